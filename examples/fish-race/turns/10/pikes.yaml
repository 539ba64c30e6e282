team: Pike Patrol
turn: 10
default: max
