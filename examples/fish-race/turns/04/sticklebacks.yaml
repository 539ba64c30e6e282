team: Sticklebacks
turn: 4
Thistle: 1, protect, target Pike Patrol
