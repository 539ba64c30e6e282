team: Sticklebacks
turn: 3
Thistle: 1, protect, target Pike Patrol
