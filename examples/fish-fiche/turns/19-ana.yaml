player: Ana
turn: 19
move: b2 down
