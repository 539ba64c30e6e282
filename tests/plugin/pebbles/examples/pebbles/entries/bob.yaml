team: Bob
