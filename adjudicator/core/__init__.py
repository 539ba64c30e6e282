"""What every layer shares: the Game protocol, dice, faults and the shape of a written sheet."""
