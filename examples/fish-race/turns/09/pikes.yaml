team: Pike Patrol
turn: 9
default: max
