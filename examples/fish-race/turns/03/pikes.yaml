team: Pike Patrol
turn: 3
orders:
  Gnasher: {speed: 0, action: ambush, target: Carpe Diem}
