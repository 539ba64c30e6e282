"""Taking a turn back, and saying what changed when it is played again."""

import json
from pathlib import PurePosixPath

from adjudicator.core.faults import Data, Message, Refusal, refusal
from adjudicator.referee.table import Table
from adjudicator.store import layout
from adjudicator.store.ledger import Filed, Interjected


def undo(table: Table) -> int:
    """Sets the last turn aside, deleting nothing, and gives its number."""
    if table.turn < 1:
        raise refusal("referee.nothing_to_undo")
    ledger, turn = table.ledger, table.turn
    public, private = table.public(turn), table.private(turn)
    table.private(turn - 1)  # better refused now than left on a damaged turn
    ledger.filed[:0] = map(Filed.model_validate, private["filed"])
    ledger.interjected[:0] = (Interjected(turn=turn, **each) for each in public["interjected"])
    ledger.played_undated = {digest: on for digest, on in ledger.played_undated.items() if on != turn}
    ledger.undone.append(ledger.turns.pop())
    ledger.paused = True
    ledger.due.turns = [each for each in ledger.due.turns if each != turn]
    ledger.due.site = ledger.due.upload = True
    if public["editorial"] and not (table.path / layout.EDITORIAL).exists():
        table.folder.put(layout.EDITORIAL, public["editorial"].encode())
    _withdraw_outputs(table, turn)
    table.state_changed()
    table.folder.commit()
    return turn


def _withdraw_outputs(table: Table, turn: int) -> None:
    """Unsent bulletins, reports and pages. They are kept, out of the way."""
    name = layout.turn_name(turn)
    aside = PurePosixPath(layout.WITHDRAWN, str(len(table.ledger.undone)))
    for folder in (layout.OUTBOX, layout.REPORTS, layout.SITE):
        for pattern in (name, f"{name}[!0-9]*"):
            for path in sorted((table.path / folder).glob(pattern)):
                table.folder.move(f"{folder}/{path.name}", str(aside / folder / path.name))


def revision(table: Table, results: Data) -> Data | None:
    """How the coming turn, with these results, differs from the last time that it was played."""
    earlier = [each for each in table.ledger.undone if each.number == table.turn + 1]
    if not earlier:
        return None
    try:
        was = json.loads(table.folder.read(earlier[-1].public))
    except Refusal:
        was = results  # losing a turn that was set aside must not stop the game
    orders = []
    for seat in table.seats:
        old, new = (_explained(table, each["orders"], seat) for each in (was, results))
        if old != new:
            dropped, added = (
                [line for line in old if line not in new],
                [line for line in new if line not in old],
            )
            orders.append({"seat": seat, "was": dropped, "now": added})
    old_scores, new_scores = _scores(was), _scores(results)
    return {
        "number": len(earlier),
        "orders": orders,
        "scores": [
            {"seat": seat, "was": old_scores[seat], "now": new_scores[seat]}
            for seat in table.seats
            if old_scores[seat] != new_scores[seat]
        ],
    }


def _explained(table: Table, orders: Data, seat: int) -> list[Message]:
    if str(seat) not in orders:
        return []
    game = table.game
    return game.explain(game.view(table.state, None), seat, game.load_orders(orders[str(seat)]))


def _scores(record: Data) -> dict[int, int]:
    return {row["seat"]: row["score"] for row in next(iter(record["standings"].values()))}
