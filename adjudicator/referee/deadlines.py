"""The clock of the coming turn: when it started, when it runs out, and how the GM moves it.

Nothing here commits.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from adjudicator.core.faults import refusal
from adjudicator.referee.schedule import NOTICE, moment, span
from adjudicator.referee.table import Table
from adjudicator.store import layout
from adjudicator.store.ledger import Clock

_pretended: ContextVar[int | None] = ContextVar("pretended", default=None)


def now() -> int:
    return _pretended.get() or int(time.time())


@contextmanager
def pretending(when: int | None) -> Iterator[None]:
    """For `--now`."""
    token = _pretended.set(when)
    try:
        yield
    finally:
        _pretended.reset(token)


def wind(table: Table, running: bool = True) -> None:
    """A full deadline from now. If not `running`, it is a forecast until the bulletin has gone out."""
    clock, schedule = table.ledger.clock, table.settings.deadline
    clock.turn, clock.since = table.turn + 1, now() if running else None
    clock.deadline, clock.rule = schedule.deadline_after(now()), schedule.rule


def new_turn(table: Table) -> None:
    table.ledger.clock = Clock()
    wind(table, running=table.settings.mail.smtp is None)


def restart(table: Table) -> None:
    """A full deadline from now, unless the players have been promised a later one."""
    clock, promised = table.ledger.clock, deadline(table)
    wind(table)
    clock.deadline = max(promised or 0, clock.deadline or 0) or None


def deadline(table: Table) -> int | None:
    """Of the coming turn, under the settings as they now stand."""
    clock, schedule = table.ledger.clock, table.settings.deadline
    if not table.started or table.over or clock.turn != table.turn + 1:
        return None
    if clock.rule == schedule.rule:
        return clock.deadline
    # An edit must not make a turn overdue that nobody was warned of.
    edited = int((table.path / layout.SETTINGS).stat().st_mtime)
    counted = schedule.deadline_after(clock.since or edited)
    return counted if counted is None or counted > edited else schedule.deadline_after(edited)


def bring_up_to_date(table: Table) -> bool:
    """Follows an `undo` or an edit of the settings. Whether the players' deadline has moved."""
    clock = table.ledger.clock
    if clock.turn != table.turn + 1:
        table.ledger.clock = Clock()
        wind(table)
        return False
    if _pretended.get() and now() < (clock.since or 0):
        wind(table)  # a rehearsal set in the past
    before = clock.deadline
    clock.deadline, clock.rule = deadline(table), table.settings.deadline.rule
    return clock.deadline != before


def is_running(table: Table) -> bool:
    return not table.ledger.paused and table.ledger.clock.since is not None


def has_passed(table: Table, when: int) -> bool:
    due = deadline(table)
    return due is not None and is_running(table) and when >= due


def reminder_is_due(table: Table) -> bool:
    clock, due = table.ledger.clock, deadline(table)
    if due is None or clock.since is None or clock.reminded or table.ledger.paused or table.reopened:
        return False
    return table.settings.deadline.reminder_time(clock.since, due) <= now() < due


def renew(table: Table) -> None:
    """After an illegal move. Once a turn, or a player could stall for ever."""
    clock = table.ledger.clock
    if deadline(table) is not None and is_running(table) and not clock.renewed:
        restart(table)
        clock.renewed, clock.reminded = True, False


def pause(table: Table) -> None:
    if not table.ledger.paused:
        table.ledger.paused, table.ledger.clock.paused_at = True, now()


def resume(table: Table) -> bool:
    """Gives back the time that was left. Whether the deadline has moved."""
    was_paused, table.ledger.paused = table.ledger.paused, False
    if not was_paused or not table.started:
        return False
    moved = bring_up_to_date(table)
    clock, schedule = table.ledger.clock, table.settings.deadline
    stopped, clock.paused_at = max(clock.paused_at or 0, clock.since or 0), None
    if clock.deadline is None or clock.since is None:
        return moved
    before, left = clock.deadline, max(clock.deadline - stopped, 0)
    fresh = now() + left if schedule.every else schedule.deadline_after(now(), min(left, NOTICE)) or 0
    clock.deadline = max(before, fresh - fresh % 60)
    return moved or clock.deadline != before


def extend(table: Table, text: str) -> None:
    """By a length of time, or to a date and time."""
    bring_up_to_date(table)
    clock, schedule = table.ledger.clock, table.settings.deadline
    try:
        is_date = any(sign in text for sign in "-/")
        start = max(now(), clock.deadline or 0)
        until = moment(text, schedule.zone) if is_date else schedule.later(start - start % 60, span(text))
    except ValueError:
        raise refusal("post.not_an_extension", text=text) from None
    if until <= max(now(), clock.deadline or 0):
        raise refusal("mail.not_later")
    clock.deadline, clock.told, clock.reminded = until, [], False


def suspiciously_silent(table: Table) -> list[int]:
    """Most of those who played last turn have sent nothing at all: the mail is more likely at fault."""
    awaited = table.awaited()
    played = {each["seat"] for each in table.private(table.turn)["filed"] if each["orders"] is not None}
    silent = [seat for seat in awaited if seat in played and table.filed(seat) is None]
    return silent if len(awaited) >= 3 and 2 * len(silent) > len(awaited) else []
