player: Ana
turn: 10
move: a1 forward
