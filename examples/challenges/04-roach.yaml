# adjudicator puzzle new --moves 3 --colours RB --spare 1 --seed roach
start:
  - B< R< Y> R>
  - R> B> Y> Y>
  - B> G> G< G>
colours: [R, B]
cards: none
boxes: 2
max_moves: 4
shortest: 3
