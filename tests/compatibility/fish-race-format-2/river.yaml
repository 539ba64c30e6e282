name: Le Doubs
description:
  en: Short and lively. The one for a first tactical race.
  fr: Courte et animée ; idéale pour une première course tactique.
expected_turns: 13
sections:
  - {name: La source, width: wide, clarity: clear}
  - {name: Le lac, clarity: clear}
  - {name: Le saut, width: narrow, current: rapid}
  - {name: Les bassins, clarity: murky}
  - {name: La boucle, width: wide, repeat: 2}
  - {name: La citadelle, width: narrow}
  - {name: Les roselières, width: wide, clarity: murky}
  - {name: Le gué}
  - {name: Le confluent, width: wide}
