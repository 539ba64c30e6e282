"""Moving the coming turn's deadline: by the GM's hand, or after an edit of the settings."""

from adjudicator.core.faults import refusal
from adjudicator.core.now import is_pretended, now
from adjudicator.publishing.notices import announce_deadline
from adjudicator.referee.deadline_settings import NOTICE, moment, span
from adjudicator.referee.position import require_playing
from adjudicator.referee.table import Table
from adjudicator.referee.turn_deadline import deadline, is_running, set_full_deadline
from adjudicator.store.ledger import Clock


def has_passed(table: Table) -> bool:
    due = deadline(table)
    return due is not None and is_running(table) and now() >= due


def follow_settings(table: Table) -> None:
    """After an `undo` or an edit of the settings."""
    with table.change():
        if _bring_up_to_date(table):
            announce_deadline(table)


def pause(table: Table) -> None:
    with table.change():
        if not table.paused:
            table.ledger.paused, table.ledger.clock.paused_at = True, now()


def resume(table: Table) -> None:
    with table.change():
        was_paused, table.ledger.paused = table.paused, False
        if was_paused and table.started:
            edited = _bring_up_to_date(table)
            if _give_back_time(table) or edited:
                announce_deadline(table)


def extend(table: Table, text: str) -> None:
    """By a length of time, or to a date and time."""
    with table.change():
        require_playing(table)
        _bring_up_to_date(table)
        clock, schedule = table.ledger.clock, table.settings.deadline
        start = max(now(), clock.deadline or 0)
        try:
            is_date = any(sign in text for sign in "-/")
            until = moment(text, schedule.zone) if is_date else schedule.later(start - start % 60, span(text))
        except ValueError:
            raise refusal("post.not_an_extension", text=text) from None
        if until <= start:
            raise refusal("mail.not_later")
        clock.deadline, clock.told, clock.reminded = until, [], False
        announce_deadline(table)


def _bring_up_to_date(table: Table) -> bool:
    """Whether the players' deadline has moved."""
    clock = table.ledger.clock
    if clock.turn != table.turn + 1:
        table.ledger.clock = Clock()
        set_full_deadline(table)
        return False
    if is_pretended() and now() < (clock.since or 0):
        set_full_deadline(table)  # a rehearsal set in the past
    before = clock.deadline
    clock.deadline, clock.rule = deadline(table), table.settings.deadline.rule
    return clock.deadline != before


def _give_back_time(table: Table) -> bool:
    """What was left when the game was paused. Whether the deadline has moved."""
    clock, schedule = table.ledger.clock, table.settings.deadline
    stopped, clock.paused_at = max(clock.paused_at or 0, clock.since or 0), None
    if clock.deadline is None or clock.since is None:
        return False
    before, left = clock.deadline, max(clock.deadline - stopped, 0)
    fresh = now() + left if schedule.every else schedule.deadline_after(now(), min(left, NOTICE)) or 0
    clock.deadline = max(before, fresh - fresh % 60)
    return clock.deadline != before
