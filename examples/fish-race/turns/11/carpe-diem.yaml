team: Carpe Diem
turn: 11
default: max
