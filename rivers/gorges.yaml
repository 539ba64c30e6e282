name: Les Gorges
description:
  en: Narrow and clear, with nowhere to hide. One hunt in two ends in a meal; escort your babies.
  fr: Étroite et limpide, sans cachette. Une chasse sur deux y réussit ; escortez vos bébés.
expected_turns: 17
sections:
  - {name: Le belvédère, clarity: clear}
  - {name: Le défilé, width: narrow, clarity: clear, repeat: 3}
  - {name: Le chaos, width: narrow, current: rapid}
  - {name: La plage, width: wide, clarity: clear}
  - {name: Le couloir, width: narrow, clarity: clear, repeat: 4}
  - {name: La grotte, width: narrow, clarity: murky}
  - {name: Les mâchoires, width: narrow, clarity: clear, repeat: 2}
  - {name: La sortie, clarity: clear}
