team: Carpe Diem
turn: 4
default: max
press: Pike Patrol, we notice that you only ever eat Latin.
