team: Ana
bid: 3
