# adjudicator puzzle new --moves 3 --colours R --cards --spare 2 --seed bleak
start:
  - Y> B< G< R>
  - G< Y> B< G>
  - R> R> Y< B>
colours: [R]
cards:
  R: [RRY, GRR, BRR, RRB, RBR, RRG, RYR, RGR, YRR]
boxes: 4
max_moves: 5
shortest: 3
