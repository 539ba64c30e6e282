"""The chances that a set of orders gives. Only a view comes in: no secret, and nobody else's orders."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any

from adjudicator.core.dice import derive, seeded
from adjudicator.core.faults import refusal
from adjudicator.core.game import AnyGame

Fates = dict[str, tuple[bool, ...]]
_VARIANTS = 20  # sets of orders asked of one bot for one seat: asking on every trial would be slow


def require_odds(game: AnyGame) -> None:
    if not game.fate_names:
        raise refusal("lab.no_odds", game=game.title)


def trials(
    game: AnyGame, view: Any, seat: int, orders: Any, others: Sequence[str], count: int, seed: str
) -> Iterator[Fates]:
    """Plays the turn `count` times. Each time, each rival is played by one of `others`, drawn afresh."""
    bots, rivals = game.bots(), [each for each in game.to_play(view) if each != seat]

    @cache
    def guess(rival: int, bot: str, variant: int) -> Any:
        return bots[bot](view, rival, seeded(derive(seed, f"odds:rival:{rival}:{variant}")))

    for trial in range(count):
        dice = seeded(derive(seed, f"odds:trial:{trial}"))
        given = {
            rival: guess(rival, others[dice(len(others), f"bot:{rival}") - 1], trial % _VARIANTS)
            for rival in rivals
        }
        if orders is not None:
            given[seat] = orders
        yield game.fates(view, game.resolve(view, given, dice).state, seat)


def chances(game: AnyGame, results: Iterable[Fates]) -> dict[str, dict[str, float]]:
    """For each piece, the share of the trials in which each fate befell it."""
    counts: dict[str, dict[str, int]] = {}
    total = 0
    for fates in results:
        total += 1
        for piece, befell in fates.items():
            row = counts.setdefault(piece, dict.fromkeys(game.fate_names, 0))
            for name, happened in zip(game.fate_names, befell, strict=True):
                row[name] += happened
    return {piece: {name: count / total for name, count in row.items()} for piece, row in counts.items()}
