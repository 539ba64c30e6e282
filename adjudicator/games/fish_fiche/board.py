"""The board: 4 columns by 3 rows, held in one integer so that a move is a few operations.

Cells are numbered 0 to 11 in reading order, and a set of cells is a 12-bit mask. A board is six
such masks end to end: where the R, B, G, Y and M fish are, then which fish face right.
"""

import re
from collections.abc import Iterable, Sequence

Board = int
Cells = int

COLUMNS, ROWS = 4, 3
SIZE = COLUMNS * ROWS
CELLS = tuple(column + row for row in "123" for column in "abcd")
ALL: Cells = (1 << SIZE) - 1
EMPTY: Board = 0

LETTERS = "RBGYM"
COLOURS = range(4)
MULTI = 4
FISH_EACH = 3

FACING = SIZE * len(LETTERS)
"""Where the mask of the fish that face right starts."""
ANY_COLOUR = sum(1 << SIZE * colour for colour in range(len(LETTERS)))
"""Multiplied by some cells, the bits that give the colours in those cells."""
_WHOLE_FISH = ANY_COLOUR | 1 << FACING
_COLOUR_OF = {1 << SIZE * colour: colour for colour in range(len(LETTERS))}
_FISH = re.compile(r"[RBGYM][<>]|\.\.")


def mask(cells: Iterable[int]) -> Cells:
    return sum(1 << cell for cell in cells)


def each(cells: Cells) -> list[int]:
    return [cell for cell in range(SIZE) if cells >> cell & 1]


def cells_of(board: Board, colour: int) -> Cells:
    return board >> SIZE * colour & ALL


def colour_at(board: Board, cell: int) -> int:
    """Of a cell that holds a fish."""
    return _COLOUR_OF[board >> cell & ANY_COLOUR]


def faces_right(board: Board, cell: int) -> bool:
    return bool(board >> FACING + cell & 1)


def empty_cells(board: Board) -> list[int]:
    return [cell for cell in range(SIZE) if not board >> cell & ANY_COLOUR]


def put(board: Board, cell: int, colour: int, right: bool) -> Board:
    """In place of whatever was there."""
    return board & ~(_WHOLE_FISH << cell) | (1 << SIZE * colour | right << FACING) << cell


def moved(board: Board, cell: int, to: int) -> Board:
    """With the two fish swapped; or, if the cells are the same, with that fish turned round."""
    if cell == to:
        return board ^ 1 << FACING + cell
    differences = (board >> cell ^ board >> to) & _WHOLE_FISH
    return board ^ differences << cell ^ differences << to


def fish_at(board: Board, cell: int) -> str:
    """`R>`, or `..` for an empty cell."""
    if not board >> cell & ANY_COLOUR:
        return ".."
    return LETTERS[colour_at(board, cell)] + "<>"[faces_right(board, cell)]


def rows_of(board: Board) -> list[str]:
    fish = [fish_at(board, cell) for cell in range(SIZE)]
    return [" ".join(fish[start : start + COLUMNS]) for start in range(0, SIZE, COLUMNS)]


def diagram(board: Board) -> list[str]:
    """The rows, with their numbers and the letters of the columns."""
    return ["   a  b  c  d", *(f"{number}  {row}" for number, row in enumerate(rows_of(board), 1))]


def read_board(rows: Sequence[str]) -> Board:
    """The reverse of `rows_of`, in any letter case and spacing. Raises ValueError."""
    texts = ["".join(row.upper().split()) for row in rows]
    fish = _FISH.findall("".join(texts))
    if len(texts) != ROWS or len(fish) != SIZE or any(len(text) != 2 * COLUMNS for text in texts):
        raise ValueError("fiche.bad_position")
    board = EMPTY
    for cell, (letter, facing) in enumerate(fish):
        if letter != ".":
            board = put(board, cell, LETTERS.index(letter), facing == ">")
    return board
