team: Requins
turn: 1
Bulle: grow
Maman: ambush