# The name of each table of standings, in either game.
points: {en: Points, fr: Points}
survivors: {en: Survivors, fr: Survivants}
gluttons: {en: Gluttons, fr: Morfales}
arrows: {en: Arrows, fr: Flèches}
boxes: {en: Boxes, fr: Cases}
