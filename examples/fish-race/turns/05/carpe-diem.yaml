team: Carpe Diem
turn: 5
default: max
