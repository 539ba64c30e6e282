team: Bob
bid: 3
