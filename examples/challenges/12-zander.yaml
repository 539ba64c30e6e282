# adjudicator puzzle new --moves 7 --colours RBG --spare 0 --seed zander
start:
  - B< B< R> G<
  - Y> G> B< R>
  - Y< G< R< Y<
colours: [R, B, G]
cards: none
boxes: 7
max_moves: 7
shortest: 7
