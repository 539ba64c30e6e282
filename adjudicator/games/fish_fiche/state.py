"""Where a game stands. Boxes, hands and decks are indexed by colour, neutral ones included."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from adjudicator.games.fish_fiche.board import LETTERS, Board, Cells
from adjudicator.games.fish_fiche.patterns import Card

T = TypeVar("T")
Cards = tuple[Card, ...]
NO_CARDS: tuple[Cards, ...] = ((),) * 4
NOBODY = 0


class Players(NamedTuple):
    names: tuple[str, ...]
    colours: tuple[tuple[int, ...], ...]
    """Of seat 1, seat 2 and so on."""
    owners: tuple[int, ...]
    """The seat of each colour; NOBODY for neutral and multicolour fish."""

    @classmethod
    def seated(cls, names: Sequence[str], letters: Sequence[str]) -> "Players":
        colours = tuple(tuple(map(LETTERS.index, own)) for own in letters)
        owners = {letter: seat for seat, own in enumerate(letters, 1) for letter in own}
        return cls(tuple(names), colours, tuple(owners.get(letter, NOBODY) for letter in LETTERS))

    @property
    def seats(self) -> range:
        return range(1, len(self.names) + 1)

    def letters(self, seat: int) -> str:
        return "".join(LETTERS[colour] for colour in self.colours[seat - 1])


class Ban(NamedTuple):
    """`seat` may not swap the fish in `cell` back to `origin`, where it was until `by` pushed it."""

    seat: int
    cell: int
    origin: int
    by: int


class Tally(NamedTuple):
    """What has been scored. All of it is public."""

    boxes: tuple[int, ...] = (0, 0, 0, 0)
    shown: Cards = ()
    earned: tuple[int, ...] = ()
    """The seats that have earned their replacement."""
    used: tuple[int, ...] = ()
    unclaimed: tuple[tuple[int, Cells], ...] = ()
    """Under manual claims, the colour and cells of each run that may be claimed."""
    winners: tuple[int, ...] = ()


class State(NamedTuple):
    players: Players
    turn: int
    """The last turn played."""
    placements: int
    """How many turns the setting up takes."""
    mover: int
    board: Board
    bans: tuple[Ban, ...]
    tally: Tally
    hands: tuple[Cards | None, ...]
    """In a view, None for a hand that is hidden."""
    decks: tuple[Cards, ...]
    """Top card first. Empty in a view."""

    @property
    def moves(self) -> int:
        return self.turn - self.placements if self.turn > self.placements else 0

    @property
    def setting_up(self) -> bool:
        return self.turn < self.placements

    def boxes(self, seat: int) -> int:
        return sum(map(self.tally.boxes.__getitem__, self.players.colours[seat - 1]))

    def hand(self, seat: int) -> list[Card] | None:
        """The cards of all the seat's colours; None if they are hidden."""
        hands = [self.hands[colour] for colour in self.players.colours[seat - 1]]
        return None if None in hands else [card for hand in hands for card in hand or ()]

    def next_turn(self, seat: int) -> int:
        return self.turn + 1 + (seat - self.mover) % len(self.players.names)

    # These two do what `_replace` would, at half its cost: every move calls them.

    def next_with(self, board: Board, bans: tuple[Ban, ...]) -> "State":
        """The next player's turn."""
        mover = self.mover % len(self.players.names) + 1
        return State(
            self.players,
            self.turn + 1,
            self.placements,
            mover,
            board,
            bans,
            self.tally,
            self.hands,
            self.decks,
        )

    def with_cards(self, tally: Tally, hands: tuple[Cards | None, ...], decks: tuple[Cards, ...]) -> "State":
        return State(
            self.players, self.turn, self.placements, self.mover, self.board, self.bans, tally, hands, decks
        )

    def holds_replacement(self, seat: int) -> bool:
        return seat in self.tally.earned and seat not in self.tally.used


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
