"""Mending stored turns. Each has a second source: the public record, or playing it again."""

from hashlib import sha256
from pathlib import Path

from adjudicator.core.dice import seeded
from adjudicator.core.faults import Refusal, refusal
from adjudicator.core.records import TurnRecord
from adjudicator.core.replaying import decided, difference, replay
from adjudicator.referee.table import Table
from adjudicator.store import layout
from adjudicator.store.ledger import Filed, Kept, StoredTurn, to_json


def repair_turns(table: Table) -> list[str]:
    """Gives the names of the files that it wrote again. A damaged file is kept beside, as `.damaged`."""
    mended = []
    with table.change():
        for turn in table.ledger.turns:
            if _is_lost(table, turn.public):
                table.folder.keep(turn.public.name, _published(table, turn.public))
                mended.append(turn.public.name)
            if _is_lost(table, turn.private):
                turn.private = table.folder.keep(
                    turn.private.name,
                    played_again(table, table.public(turn.number), table.path / turn.private.name),
                )
                mended.append(turn.private.name)
    return mended


def _is_lost(table: Table, kept: Kept) -> bool:
    try:
        table.folder.read(kept)
    except Refusal:
        if (path := table.path / kept.name).is_file():
            table.folder.put(f"{kept.name}.damaged", path.read_bytes())
        return True
    return False


def _published(table: Table, kept: Kept) -> bytes:
    record = table.path / layout.RECORD
    for line in record.read_bytes().splitlines() if record.is_file() else ():
        if sha256(part := line.removesuffix(b",")).hexdigest() == kept.sha256:
            return part
    raise refusal("folder.no_second_copy", file=str(table.path / kept.name), record=str(record))


def played_again(table: Table, part: TurnRecord, file: Path) -> bytes:
    """A turn's private file. Its orders are as played; their faults and new standing orders are lost."""
    game, turn = table.game, part["turn"]
    before = table.state_after(turn - 1) if turn else None
    outcome = replay(game, table.entries, before, part, seeded(table.seed(turn)))
    if outcome is None or difference(decided(game, outcome), part):
        raise refusal("folder.beyond_repair", file=str(file))
    press = {each["seat"]: each["text"] for each in part["press"]}
    filed = [
        Filed(
            seat=seat, turn=turn, orders=part["orders"].get(str(seat)), press=press.get(seat, "")
        ).model_dump(exclude={"mailed"})
        for seat in table.seats
        if seat in press
        or (
            str(seat) in part["orders"]
            and seat not in (*part["absent"], *part["away"], *part.get("unreached", ()))
        )
    ]
    stored = StoredTurn(state=game.dump_state(outcome.state), filed=filed, notices={})
    if turn and (standing := table.private(turn - 1).get("standing")):
        stored["standing"] = standing
    return to_json(stored)
