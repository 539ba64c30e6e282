"""What a game gives to those who tell it: bulletins, the commentator, the replay and the order page.

All of it is made from public records and views, so none of it can hold a secret.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from adjudicator.core.faults import Data, Message

if TYPE_CHECKING:
    from adjudicator.core.game import Entry

S = TypeVar("S")


class Livery(NamedTuple):
    """How a seat is told from the others. The emblem does it alone, for those who see no colour."""

    colour: str
    ink: str
    emblem: str
    """A symbol in the game's `art.html.j2`."""


class Line(NamedTuple):
    """One thing that happened."""

    kind: str
    says: Message
    seat: int | None = None
    about: tuple[str, ...] = ()
    """The pieces concerned, each as `seat.number`, or the seat alone."""
    detail: Message | None = None
    roll: tuple[str, int] | None = None
    """The die that decided it, and what it gave."""


class Step(NamedTuple):
    """One part of a turn: a heading of the bulletin, and a frame of the replay."""

    title: Message
    lines: list[Line]
    picture: Data
    """The position after it, as the game's templates and script draw it."""
    scores: list[int]


class Highlight(NamedTuple):
    """Something for the commentator. Its catalogue has `<code>`, and `<code>.head` for a headline."""

    code: str
    weight: int
    """From 100 for the result down to 1. A highlight of 0 is no news, and closes the story."""
    data: Data
    subject: str = ""
    """Of several highlights with one subject, only the weightiest is told."""
    later: int = 0
    """What follows from other highlights is told after them: the higher, the later."""


def leaders(record: Data) -> tuple[list[int], int, int]:
    """The seats in first place after this turn, their score, and how far ahead of the rest they are."""
    rows = next(iter(record["standings"].values()))
    seats, score = [row["seat"] for row in rows if row["rank"] == 1], rows[0]["score"]
    return seats, score, score - rows[min(len(seats), len(rows) - 1)]["score"]


class Presenter(ABC, Generic[S]):
    """Templates reach it as `game.present`, so a game adds whatever else its own templates need."""

    @abstractmethod
    def liveries(self, entries: "Sequence[Entry]") -> list[Livery]: ...

    @abstractmethod
    def steps(self, record: Data, before: S | None, after: S) -> list[Step]:
        """At least one. The last pictures the position after the turn."""

    @abstractmethod
    def highlights(self, entries: "Sequence[Entry]", history: Sequence[Data]) -> Iterator[list[Highlight]]:
        """For each turn, at least one with a weight. They may not depend on later turns."""

    @abstractmethod
    def digest(self, entries: "Sequence[Entry]", record: Data) -> Message:
        """A turn in a few words, for the list of turns."""

    @abstractmethod
    def lives(self, view: S, history: Sequence[Data]) -> dict[str, list[tuple[int, Line]]]:
        """For the seats' own pages: the turns that mattered to each piece, or to each seat."""

    @abstractmethod
    def choices(self, view: S, language: str) -> Data:
        """All that each seat may order, for the game's `orders.js`. Messages in it are put into words."""

    def rolls(self, entries: "Sequence[Entry]", history: Sequence[Data]) -> dict[str, int]:
        """The rolls that the last of these turns makes public."""
        return dict(history[-1]["rolls"])
