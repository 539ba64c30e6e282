player: Ana
turn: 34
move: b2 forward
