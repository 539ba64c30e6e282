team: Carpe Diem
turn: 3
default: max
