"""`run`: gather the orders, and play the turn if nothing stands in the way."""

from collections.abc import Sequence
from pathlib import Path

from adjudicator.core.faults import Fault, Refusal, fault
from adjudicator.referee.table import Table
from adjudicator.referee.tray import collect, has_rivals
from adjudicator.referee.turns import check_playable, play_turn, require_turn


def gather(table: Table, files: Sequence[Path] = (), force: bool = False) -> list[Fault]:
    """Files the orders in `orders/` and in `files`, and gives what stops the turn. Does not commit."""
    require_turn(table)
    submissions = collect(table, files, force)
    faults = [found for each in submissions for found in each.findings.faults]
    for each in submissions:
        table.warnings.extend((*each.findings.warnings, *each.findings.ignored))
    if force and not has_rivals(submissions):
        table.warnings.extend(faults)
        return []
    if missing := [table.seat(seat).name for seat in table.waiting_for()]:
        faults.append(fault("referee.missing_orders", names=missing, turn=table.turn + 1))
    return faults


def run(table: Table, files: Sequence[Path] = (), force: bool = False) -> None:
    """Raises Refusal if the turn cannot be played. Valid orders are kept either way."""
    before = table.ledger.submissions
    obstacles = gather(table, files, force)
    try:
        if obstacles:
            raise Refusal(*obstacles, fault("referee.not_run", turn=table.turn + 1))
        check_playable(table)
    except Refusal:
        if table.ledger.submissions != before:
            table.folder.commit()
        raise
    play_turn(table)
