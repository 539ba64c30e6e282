name: Le Grand Fleuve
description:
  en: A whole season, from the spring to the sea. There is time to grow.
  fr: Toute une saison, de la source à la mer. On a le temps de grossir.
expected_turns: 27
weather: {8: flood, 16: drought}
sections:
  - {name: La source, width: narrow, clarity: clear}
  - {name: Le ruisseau, width: narrow, clarity: clear, repeat: 2}
  - {name: Le saut, width: narrow, current: rapid}
  - {name: Les pâtures, repeat: 3}
  - {name: La retenue, width: wide, clarity: clear, repeat: 2}
  - {name: Le déversoir, current: rapid, clarity: murky}
  - {name: Les méandres, clarity: murky, repeat: 4}
  - {name: Le pont-canal, width: narrow}
  - {name: Les bancs de sable, width: wide, clarity: clear, repeat: 3}
  - {name: Les châteaux, repeat: 3}
  - {name: Le pertuis, width: narrow, current: rapid}
  - {name: Les îles, width: wide, repeat: 2}
  - {name: Le port, width: narrow, clarity: murky, repeat: 2}
  - {name: Le jusant, current: rapid, clarity: murky}
  - {name: L'estuaire, width: wide, clarity: murky, repeat: 3}
