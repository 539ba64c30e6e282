player: Ana
turn: 1
place: b3 left
press: I won the carp impression, so I go first.
