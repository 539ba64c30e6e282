team: Carpe Diem
turn: 6
default: max
