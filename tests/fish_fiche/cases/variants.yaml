two colours tick one sheet, and pushing one's own fish bans nothing:
  board: &pairs |
    R> R> G> B<
    G> G> R< Y<
    Y> B> Y< B<
  settings: {colours_each: 2}
  ticked: {R: 4, G: 6}
  play: [c2 up]
  boxes: [12, 0]
  winners: [Ana]
with two sheets a full one ticks no more:
  board: *pairs
  settings: &sheets {colours_each: 2, sheets_each: 2}
  ticked: {R: 12, G: 3}
  cards: {R: RRB}
  play: [c2 up]
  boxes: [16, 0]
  winners: []
with two sheets both must be full:
  board: *pairs
  settings: *sheets
  ticked: {R: 11, G: 11}
  play: [c2 up]
  winners: [Ana]
a first horizontal line earns a replacement that very turn, and growing to four scores:
  board: &row |
    R> R> G> B<
    B> G> R< Y<
    Y> B> Y< G<
  settings: &multi {multicolour: true}
  play: [{move: c2 up, replace: d1}]
  boxes: [2, 0]
  then: |
    R> R> R< M<
    B> G> G> Y<
    Y> B> Y< G<
there is one replacement, and shrinking from four to three does not score:
  board: *row
  settings: *multi
  play: [{move: c2 up, replace: d1}, d1 down, {move: a1 flip, replace: a2, refused: have used}]
  boxes: [2, 0]
an illegal replacement makes the whole choice illegal:
  board: *row
  settings: *multi
  play:
    - {move: c2 flip, replace: d1, refused: first horizontal line}
    - {move: c2 up, replace: c2, refused: not another player's}
    - {move: c2 up, replace: a1, refused: not another player's}
  then: *row
there is no replacement without the variant:
  board: *row
  play: [{move: c2 up, replace: d1, refused: without multicolour}]
  then: *row
a column earns no replacement:
  board: |
    R> G> B> G<
    R> Y> B< Y<
    B> R< Y< G<
  settings: *multi
  play: [{move: b3 forward, replace: c1, refused: first horizontal line}]
  boxes: [0, 0]
a winning move leaves the replacement unplayed:
  board: *row
  settings: *multi
  ticked: {R: 11}
  play: [{move: c2 up, replace: d1}]
  then: |
    R> R> R< B<
    B> G> G> Y<
    Y> B> Y< G<
a player's last fish stays:
  board: |
    R> M> G> B<
    Y> G> R< Y<
    M> R> Y< G<
  settings: *multi
  earned: [Ana]
  play: [{move: a1 flip, replace: d1, refused: the last that Bob has}]
  boxes: [0, 0]
three multicolour fish are all there are, and alone they make no run:
  board: &three |
    M> M> G> Y<
    B> G> M< Y<
    R> B> Y< R<
  settings: *multi
  earned: [Ana]
  play: [{move: c2 up, replace: a2, refused: all three}, c2 up]
  boxes: [0, 0]
a card may use one multicolour fish, as either colour, but not two:
  board: |
    R> M> G> Y<
    M> G> B< Y<
    M> B> Y< R<
  settings: *multi
  cards: {R: RRG RRY RBR, B: BBY}
  play: [d3 flip]
  hands: [RRY RBR, ""]
pushing a multicolour fish bans nothing:
  board: |
    R> B> G> Y<
    M> G> R< Y<
    Y> B> G< R<
  settings: *multi
  play: [a1 down, a1 down]
  then: |
    R> B> G> Y<
    M> G> R< Y<
    Y> B> G< R<
a ban holds whichever of the two fish would be moved:
  board: |
    M> G> R> Y<
    B> G> R< Y<
    Y> B> G< R<
  settings: *multi
  play: [a1 down, {move: a2 up, refused: send back}, {move: a1 down, refused: send back}]
  boxes: [0, 0]
a ban ends when the fish is replaced:
  board: |
    R> G> B> Y<
    B> G> R< Y<
    Y> B> G< R<
  settings: *multi
  earned: [Ana]
  play: [{move: a1 down, replace: a1}, a1 down]
  then: |
    R> G> B> Y<
    M> G> R< Y<
    Y> B> G< R<
under manual claims the claimed line earns the replacement, and the four can then be claimed:
  board: *row
  settings: {multicolour: true, claims: manual}
  play:
    - {move: c2 up, replace: d1, refused: first horizontal line}
    - {move: c2 up, replace: d1, claim: "a1-c1, a1-d1"}
  boxes: [2, 0]
