team: Sticklebacks
turn: 2
Thistle: 2, protect, target Pike Patrol
press: A reminder to diners: four spines each.
