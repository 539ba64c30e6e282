players place in turn, on empty cells:
  play: [{place: b2 left}, {place: b2 right, refused: b2 already holds a fish}, {place: "b2 left, d3 right"}]
  then: |
    .. .. .. ..
    .. R< .. ..
    .. .. .. B>
a forced placement is on the first empty cell, facing right:
  play: [{place: a1 left}, forced, forced]
  then: |
    R< B> R> ..
    .. .. .. ..
    .. .. .. ..
there is no moving until the board is full:
  play: [{move: a1 up, refused: still part of the setting up}]
  hands: ["", ""]
a line made while placing scores nothing:
  play: [{place: a1 left}, {place: a2 left}, {place: b1 left}, {place: b2 left}, {place: c1 left}, {place: c2 left}]
  boxes: [0, 0]
with two colours a player places either, and by default the first that is left:
  settings: {colours_each: 2}
  play: [{place: green a1 left}, {place: b1 left}, {place: blue c1 left, refused: no blue fish}, {place: c1 right}]
  then: |
    G< B< R> ..
    .. .. .. ..
    .. .. .. ..
