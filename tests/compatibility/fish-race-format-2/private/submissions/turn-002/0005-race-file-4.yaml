team: Requins
turn: 2
Papa: ambush
Bulle: hide