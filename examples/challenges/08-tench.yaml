# adjudicator puzzle new --moves 5 --colours RB --cards --spare 1 --seed tench
start:
  - R< Y> R> B<
  - Y> G< G< R<
  - G> B< Y> B>
colours: [R, B]
cards:
  R: [RGR, BRR, GRR, RRY, RRB, RRG]
  B: [BGB, BBY, YBB, BBR, RBB, BYB]
boxes: 9
max_moves: 6
shortest: 5
