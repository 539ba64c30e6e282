"""The public record, `record.json`: all that is needed to play the game again, and nothing secret."""

import json
from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import Any

from adjudicator.core.dice import Dice, commitment
from adjudicator.core.faults import Data
from adjudicator.core.game import AnyGame, Entry, Event, Outcome
from adjudicator.referee.table import Table
from adjudicator.store.ledger import to_json

RECORD_FORMAT = 1
# Seeds and commitments prove themselves. Leaving them out keeps the chain free of the secret.
_UNCHAINED = ("hash", "seed", "commitment")


def canonical(value: Any) -> str:
    """Values are compared as this text, because Python takes `true` for 1."""
    return json.dumps(value, sort_keys=True, separators=(",", ":"))


def chain(previous: str, part: Mapping[str, Any]) -> str:
    """Covers this part and all before it, so that press and idle orders cannot be edited unseen."""
    covered = {key: value for key, value in part.items() if key not in _UNCHAINED}
    return sha256((previous + canonical(covered)).encode()).hexdigest()


def first_link(head: Data) -> str:
    return chain("", {key: head[key] for key in ("game", "setup", "entries")})


def results(game: AnyGame, outcome: Outcome[Any, Any]) -> Data:
    """The part of a turn's record that the rules decide, as JSON would give it back."""
    view = game.view(outcome.state, None)
    standings = {
        name: [{"rank": row.rank, "seat": row.seat, "score": row.score} for row in rows]
        for name, rows in game.standings(view).items()
    }
    part = {
        "orders": {str(seat): game.dump_orders(orders) for seat, orders in sorted(outcome.played.items())},
        "events": outcome.events,
        "position": game.summary(view),
        "standings": standings,
        "over": game.is_over(outcome.state),
    }
    plain: Data = json.loads(to_json(part))
    return plain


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


def head(table: Table) -> Data:
    """The record without its turns."""
    return {
        "format": RECORD_FORMAT,
        "game": table.game.name,
        "id": table.ledger.id,
        "commitment": commitment(table.ledger.secret),
        "secret": table.ledger.secret if table.closed else None,
        "setup": table.ledger.setup or table.game.setup(),
        "entries": [{"name": seat.name, "details": seat.details} for seat in table.ledger.seats],
    }


def whole_record(table: Table) -> bytes:
    """One turn a line, each as it was stored."""
    turns = b",\n".join(table.folder.read(turn.public) for turn in table.ledger.turns)
    return to_json(head(table))[:-1] + b',"turns":[\n' + turns + b"\n]}\n"
