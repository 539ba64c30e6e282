# adjudicator puzzle new --moves 2 --colours R --spare 2 --seed minnow
start:
  - Y< G> G< Y>
  - G> B< B< B<
  - R> R> Y> R>
colours: [R]
cards: none
boxes: 1
max_moves: 4
shortest: 2
