team: Pike Patrol
turn: 6
orders:
  Jaws: {speed: 3, target: Carpe Diem}
