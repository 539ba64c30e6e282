player: Ana
turn: 49
move: d1 down
