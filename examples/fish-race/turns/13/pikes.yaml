team: Pike Patrol
turn: 13
default: max
