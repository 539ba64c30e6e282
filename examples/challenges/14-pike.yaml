# adjudicator puzzle new --moves 8 --colours all --spare 0 --seed pike
start:
  - G> G> B< Y<
  - R< Y> G< Y<
  - R< R> B< B>
colours: [R, B, G, Y]
cards: none
boxes: 7
max_moves: 8
shortest: 8
