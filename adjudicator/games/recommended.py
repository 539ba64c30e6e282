"""What `setup` proposes for each shipped game. A game of another package gets its own defaults."""

from collections.abc import Mapping
from typing import NamedTuple


class Recommended(NamedTuple):
    days: int = 7
    """For a turn."""
    ruleset: str | None = None
    maps: Mapping[str, str] = {}
    """By ruleset, as is the next. A game with one set of rules has it under ""."""
    caretakers: Mapping[str, str] = {}


RECOMMENDED = {
    "fish-race": Recommended(
        ruleset="tactical",
        maps={"tactical": "doubs", "classic": "loue"},
        caretakers={"tactical": "shepherd", "classic": "escort"},
    ),
    "fish-fiche": Recommended(days=2, caretakers={"": "greedy"}),
}
