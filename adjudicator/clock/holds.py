"""What keeps a due turn from being played, and telling the GM of it."""

import shlex
from collections.abc import Sequence
from typing import Literal, NamedTuple

from adjudicator.clock.deadlines import has_passed
from adjudicator.core.faults import Fault, fault
from adjudicator.core.now import HOUR, now
from adjudicator.publishing.letters import unsent_reports
from adjudicator.publishing.notices import tell_gm
from adjudicator.referee.table import Table
from adjudicator.render.words import Words

_OUTAGE = 3 * HOUR  # a mailbox that is back sooner is not worth a letter

Cause = Literal["refused", "tray", "unsent", "silent", "mailbox"]
"""Stored in the ledger. `tray` is a faulty file in `orders/`."""


class Hold(NamedTuple):
    cause: Cause
    faults: Sequence[Fault]
    since: int | None = None
    """Tells one outage from the next."""


def at_the_deadline(table: Table) -> Hold | None:
    """Why the turn should not be played on those who are missing."""
    where = shlex.quote(str(table.path.resolve()))
    if _nobody_has_heard(table):
        return Hold("unsent", [fault("post.never_sent", turn=table.turn + 1, dir=where)])
    if names := [table.seat(seat).name for seat in _suspiciously_silent(table)]:
        return Hold("silent", [fault("post.silent", names=names, turn=table.turn + 1, dir=where)])
    return None


def without_mailbox(table: Table) -> Hold | None:
    with table.change():
        since = table.ledger.post.unreadable_since = table.ledger.post.unreadable_since or now()
    if table.closed or not (has_passed(table) or now() - since >= _OUTAGE):
        return None
    return Hold("mailbox", [fault("post.no_turn_without_mailbox")], since)


def report(table: Table, hold: Hold, also: Sequence[Fault]) -> None:
    """The GM hears of each cause once a turn."""
    told = f"{hold.cause}-{hold.since}" if hold.since else hold.cause
    if told not in table.ledger.clock.told:
        with table.change():
            table.ledger.clock.told.append(told)
            tell_gm(table, "held", map(Words(table.language()).fault, (*hold.faults, *also)))


def _nobody_has_heard(table: Table) -> bool:
    """A GM who sends by hand may not mark the outbox as sent, so one answer is proof enough."""
    awaited = table.awaited()
    return bool(awaited) and all(unsent_reports(table, seat) and not table.filed(seat) for seat in awaited)


def _suspiciously_silent(table: Table) -> list[int]:
    """Most of those who played last turn have sent nothing at all: the mail is more likely at fault."""
    awaited = table.awaited()
    played = {each.seat for each in table.played(table.turn) if each.orders is not None}
    silent = [seat for seat in awaited if seat in played and table.filed(seat) is None]
    return silent if len(awaited) >= 3 and 2 * len(silent) > len(awaited) else []
