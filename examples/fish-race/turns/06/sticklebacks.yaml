team: Sticklebacks
turn: 6
Thistle: 1, protect, target Pike Patrol
