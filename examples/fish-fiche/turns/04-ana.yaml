player: Ana
turn: 4
place: a1 right
