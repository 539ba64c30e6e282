team: Pike Patrol
turn: 5
default: max
press: It's a classical diet.
