player: Ana
turn: 40
move: c1 forward, c1 flip
