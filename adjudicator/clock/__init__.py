"""Running a game by the clock: moving deadlines, what holds a turn, and `tick`."""
