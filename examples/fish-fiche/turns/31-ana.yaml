player: Ana
turn: 31
move: c3 forward
press: I have a plan, and it has fins.
