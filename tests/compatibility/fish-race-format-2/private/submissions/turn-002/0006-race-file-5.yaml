team: Requins
turn: 2
Papa: 1