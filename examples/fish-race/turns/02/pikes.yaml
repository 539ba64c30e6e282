team: Pike Patrol
turn: 2
orders:
  Gnasher: {speed: 2, target: Carpe Diem}
