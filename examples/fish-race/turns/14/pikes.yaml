team: Pike Patrol
turn: 14
press: Go on without us, we are still chewing.
