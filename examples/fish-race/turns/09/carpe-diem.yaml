team: Carpe Diem
turn: 9
default: max
