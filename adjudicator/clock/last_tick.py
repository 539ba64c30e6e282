"""When `tick` last ran. It is the date of an empty file, so that an idle tick rewrites nothing."""

import os
from contextlib import suppress

from adjudicator.core.now import DAY, HOUR, is_pretended, now
from adjudicator.referee.table import Table
from adjudicator.store import layout

_LEAP = 30 * DAY
_STOPPED = HOUR  # six ticks missed


def note_tick(table: Table) -> None:
    with suppress(OSError):
        (path := table.path / layout.LAST_TICK).touch(0o600)
        os.utime(path, (now(), now()))


def has_leapt(table: Table) -> bool:
    """Whether the computer's clock is so far past the last tick that only the next one can confirm it."""
    last = last_tick(table)
    return last is not None and not is_pretended() and now() - last > _LEAP


def have_stopped(table: Table) -> bool:
    """Whether ticks used to come, and the game still needs them."""
    last = last_tick(table)
    return last is not None and now() - last > _STOPPED and not table.closed


def last_tick(table: Table) -> int | None:
    with suppress(OSError):
        return int((table.path / layout.LAST_TICK).stat().st_mtime)
    return None
