team: Carpe Diem
turn: 2
default: max
