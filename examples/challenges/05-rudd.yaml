# adjudicator puzzle new --moves 4 --colours R --cards --spare 1 --seed rudd
start:
  - B< G> R< R<
  - G> B< R> B>
  - Y> G< Y< Y<
colours: [R]
cards:
  R: [YRR, RRG, RGR, RRB, RBR, GRR, RYR, RRY, BRR]
boxes: 9
max_moves: 5
shortest: 4
