nothing scores unclaimed, and a line that leaves the board is lost:
  board: &row |
    R> R> G> B<
    B> G> R< Y<
    Y> B> Y< G<
  settings: &manual {claims: manual}
  cards: {R: RRG}
  play: [c2 up, b3 flip, c1 down, {by: Ana, claim: a1-c1, refused: no line on those cells}]
  boxes: [0, 0]
a line is claimed once each time that it is made, with the move or later:
  board: *row
  settings: *manual
  play:
    - {move: c2 up, claim: a1-c1}
    - {by: Ana, claim: a1-c1, refused: already ticked}
    - b3 flip
    - c1 down
    - b3 flip
    - c2 up
    - b3 flip
    - {by: Ana, claim: c1-a1}
  boxes: [2, 0]
a claim that is good on arrival is taken before the move spoils it:
  board: *row
  settings: *manual
  cards: {R: RRG / GRR RBR}
  play: [{move: c2 up, claim: "RRG, GRR, a1-c1"}]
  boxes: [3, 0]
  hands: [RBR, ""]
a wrong claim costs nothing, and the move stands:
  board: *row
  settings: *manual
  cards: {R: RRY}
  play:
    - {claim: RRY, refused: no row or column shows}
    - {claim: RRG, refused: not in your hand}
    - {claim: BBY, refused: not of your colour}
    - {move: c2 up, claim: "a2-c2, a1-c1", refused: a2-c2 is refused}
  boxes: [1, 0]
a claim off turn can win:
  board: *row
  settings: *manual
  ticked: {R: 11}
  play: [c2 up, {by: Ana, claim: a1-c1}]
  winners: [Ana]
a claim with the last move counts before the boxes are compared:
  board: *row
  settings: {claims: manual, max_moves: 1}
  play: [{move: c2 up, claim: a1-c1}]
  winners: [Ana]
