"""Each message received, kept with what was decided about it."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

from pydantic import Field

from adjudicator.core.faults import Fault
from adjudicator.core.now import DAY, now
from adjudicator.referee.passwords import without_passwords
from adjudicator.referee.table import Table
from adjudicator.render.recalling import recalled_fault
from adjudicator.render.words import Words
from adjudicator.store import layout
from adjudicator.store.ledger import Stored, to_json

_RECENT = 12  # messages of one correspondent
_CORRESPONDENTS = 400
_UNTOLD = 40


MailOutcome = Literal[
    "filed",
    "faulty",
    "refused",
    "late",
    "password",
    "reopened",
    "over",
    "nothing",
    "entered",
    "corrected",
    "entry_refused",
    "help",
    "status",
    "report",
    "stranger",
    "unplaced",
    "unread",
    "own",
    "automatic",
    "bounce",
    "bounce_unknown",
    "failed",
]
"""What became of a message. Stored, and printed by `mail-log --json`."""


class LogEntry(Stored):
    number: int
    key: str
    arrived: int
    sender: str
    subject: str
    outcome: MailOutcome
    team: str | None = None
    flagged: bool = False
    """Whether it needs the GM."""
    faults: list[Fault] = Field(default_factory=list)
    answered: str | None = None
    """The address that the answer went to."""
    answer: str = ""
    said: dict[str, int] = Field(default_factory=dict)

    @property
    def answer_name(self) -> str:
        """Starts the file name and the Message-ID of its answer."""
        return f"reply-{self.number:05}"


def holds(table: Table, key: str) -> bool:
    return _path(table, key).exists()


def message_path(table: Table, entry: LogEntry) -> Path:
    return _path(table, entry.key).with_suffix(".eml")


def keep(table: Table, entry: LogEntry, data: bytes | None, correspondent: str | None) -> None:
    post = table.ledger.post
    post.received = entry.number
    table.folder.put(f"{layout.MAIL}/{entry.key}.json", to_json(entry.model_dump()))
    if data is not None:
        table.folder.put(f"{layout.MAIL}/{entry.key}.eml", data)
    if correspondent and (entry.answer or entry.said):
        earlier = post.recent.pop(correspondent.lower(), [])
        post.recent[correspondent.lower()] = [*earlier, entry.key][-_RECENT:]
        post.recent = dict(list(post.recent.items())[-_CORRESPONDENTS:])
    post.flagged += entry.flagged


def for_digest(table: Table, line: str) -> None:
    post = table.ledger.post
    post.untold = [*post.untold, line][-_UNTOLD:]


def recent(table: Table, correspondent: str) -> list[LogEntry]:
    return _load([_path(table, key) for key in table.ledger.post.recent.get(correspondent.lower(), ())])


def entries(table: Table) -> list[LogEntry]:
    return sorted(_load(list((table.path / layout.MAIL).glob("*.json"))), key=lambda each: each.number)


def needs_gm(table: Table, entry: LogEntry) -> bool:
    return entry.flagged and entry.number > table.ledger.post.reviewed


def count_flagged(table: Table) -> int:
    return table.ledger.post.flagged


def mark_reviewed(table: Table) -> None:
    with table.change():
        post = table.ledger.post
        post.reviewed, post.flagged, post.untold = post.received, 0, []


def summary(table: Table, entry: LogEntry) -> str:
    """One line, for the GM."""
    words = Words(table.language())
    line = words(
        "post.entry",
        number=entry.number,
        when=f"{table.settings.deadline.local(entry.arrived):%Y-%m-%d %H:%M}",
        sender=entry.sender or "?",
        subject=entry.subject,
        outcome=words(f"post.outcome.{entry.outcome}", name=entry.team or "?"),
    )
    return without_passwords(line, table.passwords)


def count(table: Table, what: str) -> int:
    """Counts one more of these today, and gives how many that makes."""
    post = table.ledger.post
    if post.day != now() // DAY:
        post.day, post.counts = now() // DAY, {}
    post.counts[what.lower()] = post.counts.get(what.lower(), 0) + 1
    return post.counts[what.lower()]


def _path(table: Table, key: str) -> Path:
    return table.path / layout.MAIL / f"{key}.json"


def _load(paths: list[Path]) -> list[LogEntry]:
    loaded = []
    for path in paths:
        with suppress(OSError, ValueError):  # a damaged line of the log must not stop the mail
            entry = LogEntry.model_validate_json(path.read_bytes())
            entry.faults = list(map(recalled_fault, entry.faults))
            loaded.append(entry)
    return loaded
