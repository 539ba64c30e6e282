team: Pike Patrol
turn: 15
default: max
