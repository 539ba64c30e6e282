player: Bob
email: p2@example.org