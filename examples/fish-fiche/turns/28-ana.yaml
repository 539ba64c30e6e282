player: Ana
turn: 28
move: c2 up, b2 up
