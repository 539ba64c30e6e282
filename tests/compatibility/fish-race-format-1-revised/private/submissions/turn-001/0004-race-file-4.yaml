team: Requins
Papa: 9
Bulle: hide