"""Each message received, kept with what was decided about it. Nothing here commits."""

from contextlib import suppress
from pathlib import Path

from pydantic import Field

from adjudicator.core.faults import Fault
from adjudicator.referee.deadlines import now
from adjudicator.referee.passwords import without_passwords
from adjudicator.referee.schedule import DAY
from adjudicator.referee.table import Table
from adjudicator.render.words import Words
from adjudicator.store import layout
from adjudicator.store.ledger import Stored, to_json

_RECENT = 12  # messages of one correspondent
_CORRESPONDENTS = 400
_UNTOLD = 40


class Entry(Stored):
    number: int
    key: str
    arrived: int
    sender: str
    subject: str
    outcome: str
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


def message_path(table: Table, entry: Entry) -> Path:
    return _path(table, entry.key).with_suffix(".eml")


def keep(table: Table, entry: Entry, data: bytes | None, correspondent: str | None) -> None:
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


def recent(table: Table, correspondent: str) -> list[Entry]:
    return _load([_path(table, key) for key in table.ledger.post.recent.get(correspondent.lower(), ())])


def entries(table: Table) -> list[Entry]:
    return sorted(_load(list((table.path / layout.MAIL).glob("*.json"))), key=lambda each: each.number)


def needs_gm(table: Table, entry: Entry) -> bool:
    return entry.flagged and entry.number > table.ledger.post.reviewed


def summary(table: Table, entry: Entry) -> str:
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
    return without_passwords(line, (seat.password for seat in table.ledger.seats))


def count(table: Table, what: str) -> int:
    """Counts one more of these today, and gives how many that makes."""
    post = table.ledger.post
    if post.day != now() // DAY:
        post.day, post.counts = now() // DAY, {}
    post.counts[what.lower()] = post.counts.get(what.lower(), 0) + 1
    return post.counts[what.lower()]


def _path(table: Table, key: str) -> Path:
    return table.path / layout.MAIL / f"{key}.json"


def _load(paths: list[Path]) -> list[Entry]:
    loaded = []
    for path in paths:
        with suppress(OSError, ValueError):  # a damaged line of the log must not stop the mail
            loaded.append(Entry.model_validate_json(path.read_bytes()))
    return loaded
