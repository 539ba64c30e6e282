"""A turn's public record against the rules: what they decide of it, and playing it again."""

import json
from collections.abc import Sequence
from typing import Any

from adjudicator.core.dice import Dice
from adjudicator.core.faults import Data
from adjudicator.core.game import AnyGame, Entry, Event, Outcome


def canonical(value: Any) -> str:
    """Values are compared as this text, because Python takes `true` for 1."""
    return json.dumps(value, sort_keys=True, separators=(",", ":"))


def decided(game: AnyGame, outcome: Outcome[Any, Any]) -> Data:
    """The part of a turn's record that the rules decide."""
    view = game.view(outcome.state, None)
    standings = {
        name: [{"rank": row.rank, "seat": row.seat, "score": row.score} for row in rows]
        for name, rows in game.standings(view).items()
    }
    return {
        "orders": {str(seat): game.dump_orders(orders) for seat, orders in sorted(outcome.played.items())},
        "events": outcome.events,
        "position": game.summary(view),
        "standings": standings,
        "over": game.is_over(outcome.state),
    }


def replay(
    game: AnyGame, entries: Sequence[Entry], state: Any, part: Data, dice: Dice
) -> Outcome[Any, Any] | None:
    """Plays a recorded turn again from the state before it (None at the start). None if it cannot be."""
    if state is None:
        return game.start(entries, dice)
    if game.is_over(state):
        return None
    events: list[Event] = []
    for each in part["interjected"]:
        taken = game.interject(state, each["seat"], game.load_orders(each["orders"]))
        if taken is None or canonical(game.dump_orders(taken.taken)) != canonical(each["orders"]):
            return None
        state = taken.state
        events += taken.events
    outcome = game.resolve(
        state, {int(seat): game.load_orders(each) for seat, each in part["orders"].items()}, dice
    )
    outcome.events[:0] = events
    return outcome
