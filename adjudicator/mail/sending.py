"""`send`: a letter leaves the outbox only once the server has taken it, or refused it for good."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from adjudicator.core.addresses import is_address
from adjudicator.core.faults import Fault, Refusal, fault
from adjudicator.core.now import DAY, now
from adjudicator.mail import message_log
from adjudicator.mail.transport.smtp import Rejection, SmtpServer
from adjudicator.publishing.letters import for_sending, recipient, unsent
from adjudicator.referee.settings import Server
from adjudicator.referee.table import Table
from adjudicator.render.words import Words
from adjudicator.store import layout

PATIENCE = 3 * DAY  # with a server that keeps putting off one letter


@dataclass(slots=True)
class Sent:
    count: int = 0
    faults: list[Fault] = field(default_factory=list)


def send_outbox(table: Table, settings: Server, after_each_round: Callable[[Table], None]) -> Sent:
    """Letters that `after_each_round` writes go out on the same connection."""
    sent, tried = Sent(), set[Path]()
    try:
        if unsent(table):
            with SmtpServer(table, settings) as server:
                while letters := [path for path in unsent(table) if path not in tried]:
                    tried.update(letters)
                    for path in letters:
                        _send_one(table, server, path, sent)
                    after_each_round(table)
    except Refusal as refused:
        sent.faults += refused.faults
    return sent


def file_as_sent(table: Table) -> int:
    letters = unsent(table)
    with table.change():
        for path in letters:
            _file(table, path, layout.SENT)
    return len(letters)


def retry_failed(table: Table) -> None:
    """Not what was written to a seat's former player, nor about a turn since undone."""
    with table.change():
        for path in failed(table):
            seats = [seat for seat in table.seats if path.stem.endswith(f"-{table.label(seat)}")]
            is_stale = path.name.startswith(f"{layout.turn_name(table.turn + 1)}-") or any(
                table.seat(seat).email != recipient(path.read_bytes()) for seat in seats
            )
            folder = layout.WITHDRAWN if is_stale else layout.OUTBOX
            table.folder.move(f"{layout.FAILED}/{path.name}", f"{folder}/{path.name}")


def failed(table: Table) -> list[Path]:
    return sorted((table.path / layout.FAILED).glob("*.eml"))


def _send_one(table: Table, server: SmtpServer, path: Path, sent: Sent) -> None:
    data = for_sending(path.read_bytes(), server.sender)
    to = recipient(data)
    rejection = server.deliver(to, data) if is_address(to) else Rejection(True, "To?")
    with table.change():
        if rejection is None:
            sent.count += 1
            _file(table, path, layout.SENT)
        else:
            sent.faults.append(_note_rejection(table, path, to, rejection))


def _note_rejection(table: Table, path: Path, to: str, rejection: Rejection) -> Fault:
    since = table.ledger.post.deferred.setdefault(path.name, now())
    if not rejection.for_good and now() - since <= PATIENCE:
        return fault("post.deferred", file=str(path), to=to, reason=rejection.reason)
    lost = fault(
        "post.rejected", file=str(table.path / layout.FAILED / path.name), to=to, reason=rejection.reason
    )
    _file(table, path, layout.FAILED)
    if not path.name.startswith("gm-"):
        message_log.for_digest(table, Words(table.language()).cause(lost))
    return lost


def _file(table: Table, path: Path, folder: str) -> None:
    table.ledger.post.deferred.pop(path.name, None)
    table.folder.move(f"{layout.OUTBOX}/{path.name}", f"{folder}/{path.name}")
