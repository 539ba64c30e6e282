player: Ana
turn: 22
move: b2 forward
