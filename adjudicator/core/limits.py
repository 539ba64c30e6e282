"""How much we accept from outside. Each is far above real use; the manual lists them."""

FILE_BYTES = 256 * 1024
FILE_LINES = 5_000
NESTING = 16
VALUES = 50_000  # in one file, with its aliases written out
NAME_LENGTH = 40
PRESS_LENGTH = 2_000
TEAMS = 200
SECTIONS = 500
TURNS = 2_000
RECORD_BYTES = 512 * 1024 * 1024
