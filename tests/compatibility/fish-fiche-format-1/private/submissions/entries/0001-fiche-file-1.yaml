player: Ana
email: p1@example.org