name: Le Torrent
description:
  en: A sprint. Rapids carry the babies past the adults.
  fr: Un sprint. Les rapides emportent les bébés devant les adultes.
sections:
  - {name: Le névé, clarity: clear}
  - {name: La cascade, width: narrow, current: rapid, clarity: clear}
  - {name: La vasque, clarity: clear}
  - {name: Le toboggan, width: narrow, current: rapid}
  - {name: La marmite, clarity: murky}
  - {name: Les éboulis, current: rapid}
  - {name: La passerelle, width: narrow, clarity: clear}
  - {name: Le lac, width: wide, clarity: clear}
