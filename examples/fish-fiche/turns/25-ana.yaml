player: Ana
turn: 25
move: b1 down
