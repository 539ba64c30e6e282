# adjudicator puzzle new --moves 6 --colours RB --cards --spare 0 --seed barbel
start:
  - R< Y> G< Y<
  - B> R< G< B<
  - G> R< Y< B<
colours: [R, B]
cards:
  R: [YRR, RRB, RGR, RYR, BRR, RRY]
  B: [BRB, BYB, BBY, BBR, YBB, BGB]
boxes: 12
max_moves: 6
shortest: 6
