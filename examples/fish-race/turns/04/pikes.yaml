team: Pike Patrol
turn: 4
orders:
  Jaws: {speed: 3, target: Carpe Diem}
