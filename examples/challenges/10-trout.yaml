# adjudicator puzzle new --moves 6 --colours all --spare 1 --seed trout
start:
  - R> R< G> G>
  - R> Y< B> Y<
  - G> Y> B> B<
colours: [R, B, G, Y]
cards: none
boxes: 5
max_moves: 7
shortest: 6
