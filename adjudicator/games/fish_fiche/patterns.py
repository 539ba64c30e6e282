"""What a board shows for one colour: its runs, and which of its cards."""

from functools import lru_cache
from typing import NamedTuple

from adjudicator.games.fish_fiche.board import (
    ALL,
    ANY_COLOUR,
    CELLS,
    COLOURS,
    COLUMNS,
    LETTERS,
    MULTI,
    ROWS,
    SIZE,
    Board,
    Cells,
    cells_of,
    colour_at,
    each,
    mask,
)

Card = str
"""Three colours in a row, such as `RRB`. It belongs to the colour that it shows twice."""


def _stretches(length: int, *directions: tuple[int, int]) -> tuple[Cells, ...]:
    return tuple(
        mask((row + down * step) * COLUMNS + column + across * step for step in range(length))
        for across, down in directions
        for row in range(ROWS)
        for column in range(COLUMNS)
        if 0 <= column + across * (length - 1) < COLUMNS and row + down * (length - 1) < ROWS
    )


_FOURS = _stretches(4, (1, 0))
HORIZONTALS = _FOURS + _stretches(3, (1, 0))
LINES = HORIZONTALS + _stretches(3, (0, 1), (1, 1), (-1, 1))
"""Wherever a run can lie: rows (fours first), columns, diagonals."""
LINE_NAMES = {line: f"{CELLS[each(line)[0]]}-{CELLS[each(line)[-1]]}" for line in LINES}
LINES_BY_NAME = {name: line for line, name in LINE_NAMES.items()}
_CARD_PLACES = {place: each(place) for place in _stretches(3, (1, 0), (0, 1))}

DECKS: tuple[tuple[Card, ...], ...] = tuple(
    tuple(
        card
        for other in LETTERS[:MULTI].replace(own, "")
        for card in (own + own + other, own + other + own, other + own + own)
    )
    for own in LETTERS[:MULTI]
)
CARD_COLOURS = {card: colour for colour in COLOURS for card in DECKS[colour]}

_OWN_OR_MULTI = tuple(ALL << SIZE * colour | ALL << SIZE * MULTI for colour in COLOURS)
_REMEMBERED = 1 << 15  # more than all the cases without multicolour fish


class Patterns(NamedTuple):
    runs: tuple[Cells, ...]
    cards: dict[Card, Cells]
    """Each card that is on the board, with the first place that shows it."""


def patterns(board: Board, colour: int) -> Patterns:
    # Most fish are irrelevant to a colour. Without them few boards differ, so each is worked out once.
    return _patterns(board & _relevant(board & _OWN_OR_MULTI[colour]), colour)


def new_runs(before: Board, runs: tuple[Cells, ...], colour: int) -> list[Cells]:
    """Those that did not lie within one of the colour's runs before."""
    earlier = patterns(before, colour).runs
    if earlier == runs:
        return []
    return [run for run in runs if not any(within(run, old) for old in earlier)] if earlier else list(runs)


def within(cells: Cells, others: Cells) -> bool:
    return cells & others == cells


@lru_cache(_REMEMBERED)
def _relevant(fish: Board) -> Board:
    """These fish, and any fish in a cell that makes three in a row with two of them."""
    cells = mask(cell for cell in range(SIZE) if fish >> cell & ANY_COLOUR)
    for place in _CARD_PLACES:
        if (place & cells).bit_count() == 2:
            fish |= (place & ~cells) * ANY_COLOUR
    return fish


@lru_cache(_REMEMBERED)
def _patterns(board: Board, colour: int) -> Patterns:
    own, multi = cells_of(board, colour), cells_of(board, MULTI)
    either = own | multi
    stretches = [line for line in LINES if line & either == line and line & own]
    runs = [run for run in stretches if not any(run != other and within(run, other) for other in stretches)]
    cards: dict[Card, Cells] = {}
    for place, cells in _CARD_PLACES.items():
        if (place & either).bit_count() >= 2 and (place & multi).bit_count() <= 1:
            for card in _cards_showing("".join([LETTERS[colour_at(board, cell)] for cell in cells]), colour):
                cards.setdefault(card, place)
    return Patterns(tuple(runs), cards)


@lru_cache(_REMEMBERED)
def _cards_showing(fish: str, colour: int) -> list[Card]:
    return [
        card
        for card in DECKS[colour]
        for reading in (card, card[::-1])
        if all(seen in (wanted, LETTERS[MULTI]) for seen, wanted in zip(fish, reading, strict=True))
    ]
