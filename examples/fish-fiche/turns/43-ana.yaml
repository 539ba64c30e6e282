player: Ana
turn: 43
move: c3 forward
