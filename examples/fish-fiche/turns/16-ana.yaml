player: Ana
turn: 16
move: b1 flip, b1 down
press: Nobody touch my fish. They bruise.
