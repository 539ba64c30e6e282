team: Carpe Diem
turn: 7
default: max
