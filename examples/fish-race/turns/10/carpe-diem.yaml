team: Carpe Diem
turn: 10
default: max
