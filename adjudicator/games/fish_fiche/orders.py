"""What a player may send: placements or moves in order of preference, a replacement, and claims."""

from functools import cache
from typing import Final, Literal, NamedTuple, get_args

from adjudicator.core.faults import Data
from adjudicator.games.fish_fiche.board import CELLS, LETTERS
from adjudicator.games.fish_fiche.patterns import CARD_COLOURS, LINES_BY_NAME

Way = Literal["forward", "up", "down", "flip", "left", "right"]
FORWARD: Final = "forward"
UP: Final = "up"
DOWN: Final = "down"
FLIP: Final = "flip"
LEFT: Final = "left"
RIGHT: Final = "right"
WAYS: tuple[Way, ...] = get_args(Way)

Claim = str
"""A line such as `a1-c1`, or a card."""


class Choice(NamedTuple):
    """A move; or a placement, whose way is the facing and whose colour may be left to the rules."""

    cell: int
    way: Way
    colour: int | None = None

    def __str__(self) -> str:
        return f"{'' if self.colour is None else LETTERS[self.colour]} {CELLS[self.cell]} {self.way}".strip()


class Orders(NamedTuple):
    moves: tuple[Choice, ...] = ()
    places: tuple[Choice, ...] = ()
    replace: int | None = None
    claims: tuple[Claim, ...] = ()
    choice_line: int | None = None
    """Where they were written, for faults. Lines are not stored."""
    claim_line: int | None = None


NO_ORDERS = Orders()


@cache
def just(move: Choice) -> Orders:
    return Orders((move,))


def dump_orders(orders: Orders) -> Data:
    parts = {
        "place": list(map(str, orders.places)),
        "move": list(map(str, orders.moves)),
        "replace": None if orders.replace is None else CELLS[orders.replace],
        "claim": list(orders.claims),
    }
    return {key: value for key, value in parts.items() if value}


def load_orders(data: Data) -> Orders:
    """Raises ValueError if they are malformed."""
    claims = tuple(data.get("claim", ()))
    if not all(claim in LINES_BY_NAME or claim in CARD_COLOURS for claim in claims):
        raise ValueError(claims)
    return Orders(
        tuple(map(_load_choice, data.get("move", ()))),
        tuple(_load_choice(text, (LEFT, RIGHT)) for text in data.get("place", ())),
        CELLS.index(data["replace"]) if "replace" in data else None,
        claims,
    )


def _load_choice(text: str, ways: tuple[Way, ...] = WAYS) -> Choice:
    *letter, cell, way = text.split()
    return Choice(CELLS.index(cell), ways[ways.index(way)], LETTERS.index(letter[0]) if letter else None)
