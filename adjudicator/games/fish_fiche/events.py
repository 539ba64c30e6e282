"""What can happen in a game, as the record holds it. Cells are named, and colours are letters."""

from collections.abc import Iterable
from typing import Literal, NotRequired, TypedDict

from adjudicator.core.records import TurnRecord
from adjudicator.games.fish_fiche.orders import Way


class Start(TypedDict):
    code: Literal["start"]
    first: int
    colours: list[str]


class Placed(TypedDict):
    code: Literal["place"]
    seat: int
    cell: str
    fish: str
    """With its facing, as `R>`."""


class Scattered(TypedDict):
    code: Literal["scatter"]
    fish: dict[str, str]


class Dealt(TypedDict):
    code: Literal["deal"]
    cards: int
    hands: NotRequired[list[str]]
    """With open hands only."""


class Moved(TypedDict):
    code: Literal["move"]
    seat: int
    way: Way
    cell: str
    to: str
    fish: str
    pushed: str | None


class LineTicked(TypedDict):
    code: Literal["line"]
    seat: int
    colour: str
    cells: str


class CardShown(TypedDict):
    code: Literal["card"]
    seat: int
    colour: str
    card: str
    cells: str
    drew: NotRequired[str]
    """With open hands only."""


class Earned(TypedDict):
    code: Literal["earn"]
    seat: int


class Replaced(TypedDict):
    code: Literal["replace"]
    seat: int
    cell: str
    fish: str


class Won(TypedDict):
    code: Literal["won"]
    seats: list[int]
    by: Literal["sheet", "boxes"]


Tick = LineTicked | CardShown
FicheEvent = Start | Placed | Scattered | Dealt | Moved | Tick | Earned | Replaced | Won
FicheRecord = TurnRecord[FicheEvent]


def ticks_in(events: Iterable[FicheEvent]) -> list[Tick]:
    return [each for each in events if each["code"] == "line" or each["code"] == "card"]
