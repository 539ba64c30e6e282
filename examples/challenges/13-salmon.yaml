# adjudicator puzzle new --moves 7 --colours R --cards --spare 0 --seed salmon
start:
  - G> R> Y> Y>
  - R< Y< B< G>
  - B< R> B< G>
colours: [R]
cards:
  R: [RRG, BRR, GRR, RYR, RRY, RRB, YRR, RGR, RBR]
boxes: 11
max_moves: 7
shortest: 7
