"""Reminding those who have not answered, once a turn."""

from adjudicator.core.now import now
from adjudicator.publishing.notices import notify
from adjudicator.referee.table import Table
from adjudicator.referee.turn_deadline import deadline


def remind(table: Table) -> list[int]:
    """If it is time to. Gives the seats written to."""
    if not _is_due(table):
        return []
    with table.change():
        table.ledger.clock.reminded = True
        return notify(table, "reminder", table.waiting_for())


def _is_due(table: Table) -> bool:
    clock, due = table.ledger.clock, deadline(table)
    if due is None or clock.since is None or clock.reminded or table.paused or table.reopened:
        return False
    return table.settings.deadline.reminder_time(clock.since, due) <= now() < due
