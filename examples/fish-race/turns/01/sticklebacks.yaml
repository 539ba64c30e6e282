team: Sticklebacks
turn: 1
Thistle: 1, protect, target Pike Patrol
