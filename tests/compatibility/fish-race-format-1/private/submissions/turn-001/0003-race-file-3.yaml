team: Sardines
Papa: 1, protect
Bulle: grow
press: Allez !