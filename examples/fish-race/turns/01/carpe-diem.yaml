team: Carpe Diem
turn: 1
Horace: grow
Nonus: grow
Decima: grow
press: No hurry. Horace is having a nap.
