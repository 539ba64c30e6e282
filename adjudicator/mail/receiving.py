"""`receive`: messages from files or from the mailbox, taken in their order of arrival."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from adjudicator.core import limits
from adjudicator.core.faults import Fault, Refusal, fault
from adjudicator.mail import message_log
from adjudicator.mail.handling.one_message import take
from adjudicator.mail.parsing.message import parse_mail
from adjudicator.mail.transport.files import Incoming, messages_in
from adjudicator.reading.files import Source
from adjudicator.referee.order_files import saved_mail
from adjudicator.referee.settings import Mailbox
from adjudicator.referee.table import Table
from adjudicator.store.log_entry import LogEntry


@dataclass(slots=True)
class Received:
    entries: list[LogEntry] = field(default_factory=list)
    repeated: int = 0
    foreign: int = 0
    """How many were not this game's."""
    faults: list[Fault] = field(default_factory=list)
    """Files that could not be read."""
    unreachable: list[Fault] = field(default_factory=list)
    """Why the mailbox could not be read to its end."""


def receive_files(table: Table, paths: Sequence[tuple[Path, str]]) -> Received:
    """Each path comes with the name by which faults refer to it."""
    received = Received()
    _take_all(table, _listed(paths, received), received)
    return received


def receive_waiting(table: Table, from_mailbox: bool = True) -> Received:
    """The messages saved in `orders/`, then those in the mailbox if one is set up."""
    received, saved = Received(), saved_mail(table)
    _take_all(table, _listed([(path, str(path)) for path in saved], received), received)
    for path in saved:
        source = Source.from_path(path, limits.MESSAGE_BYTES)
        if message_log.holds(table, parse_mail(source.data).key):
            with table.change():
                table.folder.remove(path.relative_to(table.path).as_posix(), source.digest)
    if from_mailbox and (settings := table.settings.mail.imap):
        _read_mailbox(table, settings, received)
    return received


def _listed(paths: Iterable[tuple[Path, str]], received: Received) -> list[Incoming]:
    messages = []
    for path, name in paths:
        try:
            messages += messages_in(path, name)
        except Refusal as refused:
            received.faults += refused.faults
    return messages


def _read_mailbox(table: Table, settings: Mailbox, received: Received) -> None:
    from adjudicator.mail.transport.accounts import ServerTrouble
    from adjudicator.mail.transport.imap import Inbox

    try:
        with Inbox(table, settings) as inbox:
            _take_all(table, inbox.unread(), received)
    except ServerTrouble as refused:
        received.unreachable += refused.faults
        return
    # Moved last: after a crash the same messages are fetched again, and known by their keys.
    with table.change():
        post = table.ledger.post
        post.mailbox, post.uid, post.unreadable_since = inbox.name, inbox.last_uid, None


def _take_all(table: Table, messages: Iterable[Incoming], received: Received) -> None:
    taken = {each.key for each in received.entries}
    for incoming in sorted(messages, key=lambda each: each.arrived):
        mail = parse_mail(incoming.load())
        is_known = message_log.holds(table, key := mail.key)
        if key in taken or (is_known and not (incoming.handed and message_log.is_unplaced(table, key))):
            received.repeated += 1
        elif entry := take(table, mail, incoming.arrived, incoming.handed):
            received.entries.append(entry)
            taken.add(key)
        else:
            received.foreign += 1
            if incoming.handed:
                table.warnings.append(fault("post.not_ours", file=incoming.name, id=table.id))
