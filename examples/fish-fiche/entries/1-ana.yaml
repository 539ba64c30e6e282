player: Ana
colour: red
email: ana@example.org
