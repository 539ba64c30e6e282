team: Carpe Diem
turn: 8
default: max
press: Horace has finished his nap and is feeling peckish. Just so you know.
