player: Ana
turn: 46
move: c3 forward
