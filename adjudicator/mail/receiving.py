"""`receive`: messages from files or from the mailbox, taken in their order of arrival."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from adjudicator.core import limits
from adjudicator.core.faults import Fault, Refusal, fault
from adjudicator.mail import log
from adjudicator.mail.desk import take
from adjudicator.mail.message import parse_mail
from adjudicator.mail.saved import Incoming, messages_in
from adjudicator.reading.files import Source
from adjudicator.referee.settings import Mailbox
from adjudicator.referee.table import Table
from adjudicator.referee.tray import saved_mail


@dataclass(slots=True)
class Haul:
    entries: list[log.Entry] = field(default_factory=list)
    repeated: int = 0
    foreign: int = 0
    """How many were not this game's."""
    faults: list[Fault] = field(default_factory=list)
    """Files that could not be read."""
    unreachable: list[Fault] = field(default_factory=list)
    """Why the mailbox could not be read to its end."""


def receive_files(table: Table, paths: Sequence[tuple[Path, str]]) -> Haul:
    """Each path comes with the name by which faults refer to it."""
    haul = Haul()
    _take_all(table, _listed(paths, haul), haul)
    return haul


def receive_waiting(table: Table, from_mailbox: bool = True) -> Haul:
    """The messages saved in `orders/`, then those in the mailbox if one is set up."""
    haul, saved = Haul(), saved_mail(table)
    _take_all(table, _listed([(path, str(path)) for path in saved], haul), haul)
    for path in saved:
        source = Source.from_path(path, limits.MESSAGE_BYTES)
        if log.holds(table, parse_mail(source.data).key):
            table.folder.remove(path.relative_to(table.path).as_posix(), source.digest)
            table.folder.commit()
    if from_mailbox and (settings := table.settings.mail.imap):
        _read_mailbox(table, settings, haul)
    return haul


def _listed(paths: Iterable[tuple[Path, str]], haul: Haul) -> list[Incoming]:
    messages = []
    for path, name in paths:
        try:
            messages += messages_in(path, name)
        except Refusal as refused:
            haul.faults += refused.faults
    return messages


def _read_mailbox(table: Table, settings: Mailbox, haul: Haul) -> None:
    from adjudicator.mail.imap import Inbox
    from adjudicator.mail.servers import ServerTrouble

    try:
        with Inbox(table, settings) as inbox:
            _take_all(table, inbox.unread(), haul)
    except ServerTrouble as refused:
        haul.unreachable += refused.faults
        return
    # Moved last: after a crash the same messages are fetched again, and known by their keys.
    post = table.ledger.post
    if (post.mailbox, post.uid, post.unreadable_since) != (inbox.name, inbox.last_uid, None):
        post.mailbox, post.uid, post.unreadable_since = inbox.name, inbox.last_uid, None
        table.folder.commit()


def _take_all(table: Table, messages: Iterable[Incoming], haul: Haul) -> None:
    taken = {each.key for each in haul.entries}
    for incoming in sorted(messages, key=lambda each: each.arrived):
        mail = parse_mail(incoming.load())
        if (key := mail.key) in taken or log.holds(table, key):
            haul.repeated += 1
        elif entry := take(table, mail, incoming.arrived, incoming.handed):
            haul.entries.append(entry)
            taken.add(key)
        else:
            haul.foreign += 1
            if incoming.handed:
                table.warnings.append(fault("post.not_ours", file=incoming.name, id=table.ledger.id))
