a row scores once while it stands, and again when remade:
  board: &row |
    R> R> G> B<
    B> G> R< Y<
    Y> B> Y< G<
  play: [c2 up, b3 flip, a1 flip, b3 flip, c1 down, b3 flip, c2 up]
  boxes: [2, 0]
a swap within a line does not remake it:
  board: *row
  play: [c2 up, b3 flip, a1 forward]
  boxes: [1, 0]
a line from the setting up does not score:
  board: |
    R> R> R> B<
    B> G> G< Y<
    Y> B> Y< G<
  play: [a1 flip]
  boxes: [0, 0]
columns and diagonals score, on turn and off:
  board: &both |
    R> G> B> G<
    Y> R> B< Y<
    Y> B> R< G<
  play: [c3 forward, c3 flip, b3 flip, c1 flip, b3 forward]
  boxes: [1, 1]
the other diagonal scores too:
  board: |
    B> G> B> R<
    Y> G> R< Y<
    R> B> Y< G<
  play: [a3 forward]
  boxes: [1, 0]
a card reads both ways, so twins score together:
  board: *row
  cards: {R: RRG RYR GRR / BRR RBR YRR}
  play: [c2 flip]
  boxes: [2, 0]
  hands: [RYR BRR RBR, ""]
a card just drawn scores at once, and an empty deck is not reshuffled:
  board: *row
  cards: {R: RRG RYR / GRR}
  play: [c2 flip, b3 flip]
  boxes: [2, 0]
  hands: [RYR, ""]
a card scores in a column and off turn, but not on a diagonal:
  board: |
    R> G> B> G<
    Y> R> B< R<
    B> Y> Y< G<
  cards: {R: RRY, B: YBB}
  play: [d2 flip]
  boxes: [0, 1]
the mover scores first, and a win ends the scoring:
  board: &tie |
    R> G> B> G<
    R> Y> B< Y<
    B> R< Y< G<
  cards: {B: BBY}
  ticked: {R: 11, B: 11}
  play: [b3 forward]
  boxes: [12, 11]
  winners: [Ana]
  hands: ["", BBY]
a player can win on another's move:
  board: *tie
  cards: {B: BBY YBB}
  ticked: {B: 11}
  play: [b3 forward]
  boxes: [1, 12]
  winners: [Bob]
  hands: ["", YBB]
after the last move the most boxes win, and equals share:
  players: 3
  board: *row
  settings: {max_moves: 2}
  ticked: {G: 1}
  play: [c2 up, b3 flip]
  winners: [Ana, Chloé]
