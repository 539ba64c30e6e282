team: Pike Patrol
turn: 8
orders:
  Jaws: {speed: 4, target: Carpe Diem}
  Gnasher: {speed: 3, target: Carpe Diem}
