team: Requins
turn: 2
Kiki: hide