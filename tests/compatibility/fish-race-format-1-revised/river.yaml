name: Le Torrent
description:
  en: A sprint. The rapids keep the babies level with the adults.
  fr: Un sprint. Portés par les rapides, les bébés font jeu égal avec les adultes.
expected_turns: 9
sections:
  - {name: Le névé, clarity: clear}
  - {name: La cascade, width: narrow, current: rapid, clarity: clear}
  - {name: La vasque, clarity: clear}
  - {name: Le toboggan, width: narrow, current: rapid}
  - {name: La marmite, clarity: murky}
  - {name: Les éboulis, current: rapid}
  - {name: La passerelle, width: narrow, clarity: clear}
  - {name: Le lac, width: wide, clarity: clear}
