team: Sardines
turn: 1
The adults protect at speed 1 from now on
press: Slowly does it.