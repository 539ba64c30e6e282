# adjudicator puzzle new --moves 5 --colours RBG --spare 1 --seed perch
start:
  - G< B< R> R>
  - Y> G< G< Y>
  - R> B> B> Y<
colours: [R, B, G]
cards: none
boxes: 4
max_moves: 6
shortest: 5
