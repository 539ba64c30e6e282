"""A game's bots. It need have none."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic

from adjudicator.core.dice import Dice
from adjudicator.core.faults import Data
from adjudicator.core.game.values import Entry, O, S

Bot = Callable[[S, int, Dice], O]
"""`bot(view, seat, dice)` gives that seat's orders. The dice are the bot's own, never the turn's."""


class Bots(Generic[S, O]):
    usual_bots: tuple[str, ...] = ()
    """Quick bots that stand for ordinary players, where none are named. Empty means the first two."""
    usual_copies = 2
    """How many of each `simulate` seats."""

    def bots(self) -> Mapping[str, Bot[S, O]]:
        return {}

    def bot_entry(self, bot: str, others: Sequence[Entry], dice: Dice) -> Data:
        """The entry details with which this bot takes a seat."""
        return {}
