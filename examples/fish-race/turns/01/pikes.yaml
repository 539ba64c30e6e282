team: Pike Patrol
turn: 1
orders:
  Jaws: {speed: 2, target: Carpe Diem}
  Gnasher: {speed: 1, target: Carpe Diem}
press: We have skipped breakfast. Good luck, everyone.
