player: Ana
turn: 7
place: c1 right
