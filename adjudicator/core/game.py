"""The Game protocol: all that the referee knows of a game.

A game knows its rules and nothing of files, mail or HTML. Its states `S` and orders `O` are
immutable, and no method changes what it is given. Seats are numbered from 1.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from adjudicator.core.dice import Dice
from adjudicator.core.faults import Data, Findings, Message
from adjudicator.core.nodes import Field
from adjudicator.core.sheet import Sheet, Vocabulary
from adjudicator.core.telling import Presenter
from adjudicator.core.validation import Model

S = TypeVar("S")
O = TypeVar("O")  # noqa: E741

Event = Data
"""Something that happened: a "code" plus data. Events are public, so they never hold a secret."""


class Entry(NamedTuple):
    """A team or player as entered. All of it is public."""

    name: str
    details: Data


@dataclass(slots=True)
class Outcome(Generic[S, O]):
    state: S
    events: list[Event]
    played: dict[int, O]
    """What each seat did, defaults filled in. Public; playing it again gives the same outcome."""


@dataclass(slots=True)
class Interjection(Generic[S, O]):
    """Orders that took effect between two turns, as a claim does."""

    state: S
    events: list[Event]
    taken: O
    left: O | None
    """What remains to be filed for the seat's turn."""


class Standing(NamedTuple):
    rank: int
    seat: int
    name: str
    score: int


class FormLine(NamedTuple):
    """`key: value  # note`, or a comment on a line of its own if there is no key."""

    key: str = ""
    value: str = ""
    note: Message | None = None


def ranked(names: Sequence[str], scores: Sequence[int]) -> list[Standing]:
    """Best first. Equal scores share a rank (1, 1, 3) and stay in seat order."""
    table: list[Standing] = []
    for place, index in enumerate(sorted(range(len(names)), key=lambda each: -scores[each]), 1):
        rank = table[-1].rank if table and table[-1].score == scores[index] else place
        table.append(Standing(rank, index + 1, names[index], scores[index]))
    return table


class Game(ABC, Generic[S, O]):
    """One game's rules, with the settings that affect results already fixed."""

    name: ClassVar[str]
    title: ClassVar[str]
    Options: ClassVar[type[Model]]
    """This game's own keys of `game.yaml`."""
    simultaneous: ClassVar[bool]
    """Whether all seats give orders for each turn, rather than one after another."""
    seat_word: ClassVar[str] = "team"
    """What its forms call whoever has a seat: "team" or "player"."""
    default_river: ClassVar[str | None] = None
    """The shipped river that a new game gets, if the game is played on one."""
    usual_bots: ClassVar[tuple[str, ...]] = ()
    """Quick bots that stand for ordinary players, where none are named. Empty means the first two."""
    fate_names: ClassVar[tuple[str, ...]] = ()
    """What `odds` gives the chances of. A game with none has no odds."""

    # Setting up

    @classmethod
    @abstractmethod
    def configure(cls, options: Any, river: Sequence[Field], findings: Findings) -> Self | None:
        """The game for these `Options` and this river file; None if the river has faults."""

    @classmethod
    @abstractmethod
    def from_setup(cls, setup: Data) -> Self:
        """The reverse of `setup`. Raises ValueError, KeyError or TypeError if it is malformed."""

    @abstractmethod
    def setup(self) -> Data:
        """Every setting that affects results, defaults included. Public, and frozen at the start."""

    @property
    @abstractmethod
    def seats(self) -> range:
        """How many may play."""

    @abstractmethod
    def entry_vocabulary(self, fields: Sequence[Field]) -> Vocabulary:
        """The game's own keys in this entry file. The referee adds name, address and language."""

    @abstractmethod
    def read_entry(self, sheet: Sheet, others: Sequence[Entry], findings: Findings) -> Data:
        """An entry's details. They are used only if no fault was found."""

    @abstractmethod
    def entry_form(self, language: str) -> list[FormLine]:
        """The game's own lines of the blank entry form."""

    def check_entries(self, entries: Sequence[Entry], findings: Findings) -> None:
        """Reports why these entries cannot start under these settings, beyond their number."""

    @abstractmethod
    def start(self, entries: Sequence[Entry], dice: Dice) -> Outcome[S, O]:
        """Turn 0."""

    # Whose turn it is

    @abstractmethod
    def is_over(self, state: S) -> bool: ...

    @abstractmethod
    def to_play(self, state: S) -> Sequence[int]:
        """The seats that have a choice to make in the coming turn; none once the game is over."""

    @abstractmethod
    def order_turn(self, state: S, seat: int) -> int:
        """The number of this seat's next turn, as its form prints it."""

    @abstractmethod
    def dice_turn(self, turn: int) -> int:
        """Whose seed this turn rolls with. A seed is revealed once no later turn needs it."""

    # Orders

    @abstractmethod
    def order_vocabulary(self, state: S, seat: int) -> Vocabulary:
        """The game's own keys in this seat's orders. The referee adds team, turn, press and so on."""

    @abstractmethod
    def read_orders(self, state: S, seat: int, sheet: Sheet, findings: Findings) -> O | None:
        """The lines that stand, or None if there are none. A faulty line counts as unwritten."""

    @abstractmethod
    def judge(self, state: S, seat: int, orders: O, findings: Findings) -> O | None:
        """What stands of these orders in this state; None if the seat must send others.

        Called on arrival, and again after each turn while they wait on file.
        """

    def confirmed(self) -> O | None:
        """What the form means as it stands; None if it must be filled in."""
        return None

    def merge(self, earlier: O, later: O) -> O:
        return later

    def interject(self, state: S, seat: int, orders: O) -> Interjection[S, O] | None:
        """Applies the part of these orders that takes effect on arrival, if there is one."""
        return None

    @abstractmethod
    def form(self, state: S, seat: int, language: str) -> list[FormLine]:
        """The game's own lines of the order form: short, and harmless if sent back unchanged."""

    @abstractmethod
    def describe(self, state: S, seat: int, orders: O | None) -> Data:
        """What would be played, as `check --json` gives it. None stands for no orders."""

    @abstractmethod
    def explain(self, state: S, seat: int, orders: O | None) -> list[Message]:
        """The same in plain words, a line each."""

    # The turn

    @abstractmethod
    def resolve(self, state: S, orders: Mapping[int, O], dice: Dice) -> Outcome[S, O]:
        """Plays one turn; a seat without orders plays the default. A finished game stays as it is."""

    # Looking

    def view(self, state: S, seat: int | None) -> S:
        """The state without what this seat (None: the public) may not see. Pages and bots get only this."""
        return state

    @abstractmethod
    def summary(self, view: S) -> Data:
        """The position as `show --json` gives it."""

    @abstractmethod
    def standings(self, view: S) -> dict[str, list[Standing]]:
        """Each table by name. Rank 1 of the first table wins."""

    @property
    @abstractmethod
    def present(self) -> Presenter[S]:
        """How this game is told and drawn."""

    def audit(self, entries: Sequence[Entry], turns: Sequence[Data]) -> int | None:
        """The first of these public turn records that breaks the rules, judged without the dice.

        Only a game whose seed stays secret until the end needs this; for others, a turn
        without its seed is wrong in itself.
        """
        return 0

    # Storing

    @abstractmethod
    def dump_state(self, state: S) -> Data: ...

    @abstractmethod
    def load_state(self, data: Data) -> S: ...

    @abstractmethod
    def dump_orders(self, orders: O) -> Data: ...

    @abstractmethod
    def load_orders(self, data: Data) -> O: ...

    # Bots

    @abstractmethod
    def bots(self) -> Mapping[str, "Bot[S, O]"]: ...

    @abstractmethod
    def bot_entry(self, bot: str, others: Sequence[Entry], dice: Dice) -> Data:
        """The entry details with which this bot takes a seat."""

    # The laboratory

    def count_orders(self, played: Mapping[int, O]) -> int:
        """How many single orders or moves these are."""
        return len(played)

    def entry_kind(self, entry: Entry) -> str | None:
        """The choice made on entering, if wins are worth counting by it."""
        return None

    def measures(self, end: S) -> dict[str, float]:
        """Figures of one finished game, to be averaged over many. Always the same keys."""
        return {}

    def fates(self, before: S, after: S, seat: int) -> dict[str, tuple[bool, ...]]:
        """For each of this seat's pieces, by name: which of `fate_names` befell it in one turn."""
        return {}


Bot = Callable[[S, int, Dice], O]
"""`bot(view, seat, dice)` gives that seat's orders. The dice are the bot's own, never the turn's."""

AnyGame = Game[Any, Any]
