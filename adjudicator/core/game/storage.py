"""What a game stores. Once released, whatever these methods wrote must be read, and verify, for ever."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Generic, Self

from adjudicator.core.faults import Data
from adjudicator.core.game.values import Entry, O, S
from adjudicator.core.records import TurnRecord


class Storage(ABC, Generic[S, O]):
    rulesets: ClassVar[tuple[str, ...]] = ()
    """The names that a setup may give under `RULESET`. A setup that gives none is under the first."""

    @abstractmethod
    def setup(self) -> Data:
        """Every setting that affects results, defaults included. Public, and frozen at the start."""

    @classmethod
    @abstractmethod
    def from_setup(cls, setup: Data) -> Self:
        """The reverse of `setup`. Raises ValueError, KeyError or TypeError if it is malformed."""

    @abstractmethod
    def dump_state(self, state: S) -> Data: ...

    @abstractmethod
    def load_state(self, data: Data) -> S: ...

    @abstractmethod
    def dump_orders(self, orders: O) -> Data: ...

    @abstractmethod
    def load_orders(self, data: Data) -> O: ...

    @abstractmethod
    def position(self, view: S) -> Data:
        """The public position, as the record holds it and `verify` compares it."""

    def when_ended(self, view: S) -> Data:
        """What changes in `show --json` if the GM ends the game in this position."""
        return {"over": True}

    def audit(self, entries: Sequence[Entry], turns: Sequence[TurnRecord]) -> int | None:
        """The first of these turns that breaks the rules, judged without the dice.

        Only a game whose seed stays secret until the end needs this; for others, a turn
        without its seed is wrong in itself.
        """
        return 0
