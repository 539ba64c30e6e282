team: Pike Patrol
turn: 7
orders:
  Gnasher: {speed: 3, target: Carpe Diem}
