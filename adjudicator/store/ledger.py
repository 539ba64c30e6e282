"""The ledger: all that can change in a game, in one file, so that one rename changes it all."""

import json
import time
from hashlib import sha256
from pathlib import Path
from typing import Any, NotRequired, TypedDict

import pydantic_core
from pydantic import BaseModel, ConfigDict, Field

from adjudicator.core.faults import Data, Fault, refusal
from adjudicator.core.records import RECORD_FORMAT
from adjudicator.store.migrations import FORMAT, migrated


class Stored(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class Kept(Stored):
    """A file that never changes once written."""

    name: str
    sha256: str


class Seat(Stored):
    name: str
    details: Data
    password: str
    email: str | None = None
    language: str | None = None
    bot: str | None = None
    away_until: int | None = None
    """The last turn of a holiday."""


class Mailed(Stored):
    """One message's share of what is on file."""

    arrived: int
    orders: Data | None
    press: str
    faulty: bool = False


class Filed(Stored):
    """What one seat has sent for one turn."""

    seat: int
    turn: int
    orders: Data | None = None
    press: str = ""
    faults: list[Fault] = []
    digests: list[str] = []
    undated: list[str] = []
    """The digests of those files that named no turn."""
    mailed: list[Mailed] = []
    """In order of arrival, so that a message imported late can take its place among them."""


class Interjected(Stored):
    """Orders that took effect on arrival, ahead of this turn."""

    seat: int
    turn: int
    orders: Data


class Turn(Stored):
    number: int
    public: Kept
    private: Kept
    played: str = Field(default_factory=lambda: time.strftime("%Y-%m-%d", time.gmtime()))
    """The day only, so that public files do not depend on the second at which a turn ran."""


class StoredTurn(TypedDict):
    """A turn's private file."""

    state: Data
    filed: list[Data]
    """Each a `Filed`, as it was played."""
    notices: dict[str, list[Data]]
    """By seat, each a `Fault` of orders that were sent ahead."""
    standing: NotRequired[dict[str, Data]]
    """By seat, the standing orders after the turn."""


class Due(Stored):
    """What follows from changes already made, and is still to be written."""

    turns: list[int] = []
    reports: list[int] = []
    """Seats to send their latest report again."""
    site: bool = False
    upload: bool = False

    @property
    def has_writing(self) -> bool:
        return bool(self.turns or self.reports or self.site)


class Clock(Stored):
    """The deadline of one turn. Times are seconds since 1970."""

    turn: int = 0
    since: int | None = None
    """When the bulletin went out; None while it waits in the outbox."""
    deadline: int | None = None
    rule: str = ""
    """The settings that gave the deadline, to notice later edits."""
    paused_at: int | None = None
    reminded: bool = False
    renewed: bool = False
    """Whether an illegal move has already earned its new deadline."""
    told: list[str] = []
    """The hold-ups that the GM has heard of."""


class Post(Stored):
    """Where the mail stands. The log itself is a file a message, so none of this grows with it."""

    received: int = 0
    mailbox: str = ""
    """The IMAP account, folder and UIDVALIDITY in which `uid` holds."""
    uid: int = 0
    unreadable_since: int | None = None
    recent: dict[str, list[str]] = {}
    """The log keys of each correspondent's latest messages."""
    day: int = 0
    counts: dict[str, int] = {}
    """What has been counted against the limits on that day."""
    flagged: int = 0
    """How many messages need the GM, among those after number `reviewed`."""
    reviewed: int = 0
    untold: list[str] = []
    """Lines for the GM's next digest."""
    deferred: dict[str, int] = {}
    """Since when the server has been putting off each of these letters."""


class Ledger(Stored):
    generation: int = 0
    id: str
    game: str
    secret: str
    seats: list[Seat] = []
    options: Data | None = None
    """The game's own settings as they stood at the start, to notice later edits."""
    setup: Data | None = None
    record_format: int = RECORD_FORMAT
    """A game keeps the one that it started under: its published turns are never rewritten."""
    turns: list[Turn] = []
    undone: list[Turn] = []
    filed: list[Filed] = []
    interjected: list[Interjected] = []
    submissions: int = 0
    played_undated: dict[str, int] = {}
    paused: bool = False
    clock: Clock = Field(default_factory=Clock)
    post: Post = Field(default_factory=Post)
    due: Due = Field(default_factory=Due)


def to_json(data: Any) -> bytes:
    """The same bytes for the same data, on one line."""
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")


def dump_ledger(ledger: Ledger) -> bytes:
    body = json.loads(to_json(ledger.model_dump()))
    sealed = {"format": FORMAT, "sha256": sha256(to_json(body)).hexdigest(), "ledger": body}
    return pydantic_core.to_json(sealed, indent=1)  # the standard library indents in Python, slowly


def load_ledger(path: Path) -> Ledger:
    try:
        sealed = json.loads(path.read_bytes())
        if sealed["format"] > FORMAT:
            raise refusal("folder.newer", file=str(path), found=sealed["format"], known=FORMAT)
        if sha256(to_json(sealed["ledger"])).hexdigest() == sealed["sha256"]:
            return Ledger.model_validate(migrated(sealed["ledger"], sealed["format"]))
    except FileNotFoundError:
        raise refusal("folder.missing", file=str(path)) from None
    except (ValueError, KeyError, TypeError, RecursionError):
        pass
    raise refusal("folder.damaged", file=str(path))
