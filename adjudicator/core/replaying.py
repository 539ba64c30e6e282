"""A turn's public record against the rules: what they decide of it, and playing it again."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from adjudicator.core.dice import Dice
from adjudicator.core.game import AnyGame, Entry, Event, Outcome
from adjudicator.core.records import Rank, Results, SeatOrders, TurnRecord


def canonical(value: Any) -> str:
    """Values are compared as this text, because Python takes `true` for 1."""
    return json.dumps(value, sort_keys=True, separators=(",", ":"))


def decided(game: AnyGame, outcome: Outcome[Any, Any]) -> Results:
    view = game.view(outcome.state, None)
    standings = {
        name: [Rank(rank=row.rank, seat=row.seat, score=row.score) for row in rows]
        for name, rows in game.standings(view).items()
    }
    return {
        "orders": {str(seat): game.dump_orders(orders) for seat, orders in sorted(outcome.played.items())},
        "events": outcome.events,
        "position": game.position(view),
        "standings": standings,
        "over": game.is_over(outcome.state),
    }


def difference(results: Mapping[str, object], record: Mapping[str, object]) -> str | None:
    """The first key of the results under which the record holds something else."""
    results = {**results, "over": True} if "ended" in record else results
    return next((key for key, value in results.items() if canonical(value) != canonical(record[key])), None)


def interject_all(
    game: AnyGame, state: Any, interjected: Iterable[SeatOrders]
) -> tuple[Any, list[Event]] | None:
    """The state and the events after these recorded orders. None unless each is taken whole."""
    events: list[Event] = []
    for each in interjected:
        taken = game.interject(state, each["seat"], game.load_orders(each["orders"]))
        if taken is None or canonical(game.dump_orders(taken.taken)) != canonical(each["orders"]):
            return None
        state = taken.state
        events += taken.events
    return state, events


def replay(
    game: AnyGame, entries: Sequence[Entry], state: Any, part: TurnRecord, dice: Dice
) -> Outcome[Any, Any] | None:
    """Plays a recorded turn again from the state before it (None at the start). None if it cannot be."""
    if state is None:
        return game.start(entries, dice)
    if game.is_over(state) or not (interjected := interject_all(game, state, part["interjected"])):
        return None
    state, events = interjected
    if "ended" in part:
        return Outcome(state, events, {})
    orders = {int(seat): game.load_orders(each) for seat, each in part["orders"].items()}
    outcome = game.resolve(state, orders, dice)
    outcome.events[:0] = events
    return outcome
