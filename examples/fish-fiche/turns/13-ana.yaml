player: Ana
turn: 13
move: b3 flip
