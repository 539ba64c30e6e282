forward swaps with the fish faced, and both keep their facing:
  board: &plain |
    R> B< G> Y<
    B> G> R< G<
    Y> R> Y< B<
  play: [a1 forward]
  then: |
    B< R> G> Y<
    B> G> R< G<
    Y> R> Y< B<
up and down swap with the fish above and below, and flip turns round:
  board: *plain
  play: [c2 up, d3 flip, c1 down]
  then: |
    R> B< G> Y<
    B> G> R< G<
    Y> R> Y< B>
left and right are forward, if the fish faces that way:
  board: *plain
  play: [{move: c2 right, refused: c2 faces left}, c2 left]
  then: |
    R> B< G> Y<
    B> R< G> G<
    Y> R> Y< B<
only one's own fish move, and the board does not wrap:
  board: |
    R< B< G> Y<
    B> G> Y< R>
    Y> R> G< B<
  play:
    - {move: b1 down, refused: belongs to Bob}
    - {move: c1 down, refused: is neutral}
    - {move: a1 up, refused: top row}
    - {move: b3 down, refused: bottom row}
    - {move: a1 forward, refused: "a1 faces left, towards the edge"}
    - {move: d2 forward, refused: "d2 faces right, towards the edge"}
  boxes: [0, 0]
the first legal choice is played:
  board: *plain
  play: ["a1 up, b1 down, b3 up, a1 flip"]
  then: |
    R> B< G> Y<
    B> R> R< G<
    Y> G> Y< B<
a forced player flips their first fish:
  board: *plain
  play: [forced, forced]
  then: |
    R< B> G> Y<
    B> G> R< G<
    Y> R> Y< B<
a fish pushed vertically may not be sent back, for one turn:
  board: *plain
  play: [a1 down, {move: a1 down, refused: send back the fish that Ana just moved}, d3 flip, b3 flip, a1 down]
  then: |
    R> B< G> Y<
    B> G> R< G<
    Y> R< Y< B>
a fish pushed sideways may come back:
  board: |
    R> B> G> Y<
    B> G> R< G<
    Y> R> Y< B<
  play: [a1 forward, a1 forward]
  then: |
    R> B> G> Y<
    B> G> R< G<
    Y> R> Y< B<
a player can be under two bans:
  players: 3
  board: |
    R> B< Y> B<
    G> G> R< Y<
    Y> B> R< G<
  play:
    - a1 down
    - b1 down
    - {move: a1 down, refused: that Ana just moved}
    - {move: b1 down, refused: that Bob just moved}
    - d3 flip
  boxes: [0, 0, 0]
the ban ends when the fish is moved again:
  players: 3
  board: |
    R> B< Y> B<
    G> G> R< Y<
    Y> B> G< R<
  play: [a1 down, b1 forward, b2 up]
  then: |
    B< G> Y> B<
    R> G> R< Y<
    Y> B> G< R<
