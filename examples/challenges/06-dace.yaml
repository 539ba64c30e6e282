# adjudicator puzzle new --moves 4 --colours RB --spare 1 --seed dace
start:
  - B< B< G< R>
  - Y< R> Y> R<
  - B> G< Y> G<
colours: [R, B]
cards: none
boxes: 2
max_moves: 5
shortest: 4
