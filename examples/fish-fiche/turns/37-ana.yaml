player: Ana
turn: 37
move: c2 up
