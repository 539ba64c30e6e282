team: Sticklebacks
turn: 5
Thistle: 1, protect, target Pike Patrol
