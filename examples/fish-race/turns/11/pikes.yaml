team: Pike Patrol
turn: 11
default: max
