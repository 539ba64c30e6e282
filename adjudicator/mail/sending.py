"""`send`: a letter leaves the outbox only once the server has taken it, or refused it for good."""

from dataclasses import dataclass, field
from pathlib import Path

from adjudicator.core.faults import Fault, Refusal, fault
from adjudicator.mail import log
from adjudicator.mail.smtp import Courier, Rejection
from adjudicator.publishing.letters import for_sending, recipient, seat_label, unsent, unsent_reports
from adjudicator.publishing.notices import announce_deadline
from adjudicator.referee import deadlines
from adjudicator.referee.schedule import DAY, HOUR
from adjudicator.referee.settings import Server, is_address
from adjudicator.referee.table import Table
from adjudicator.render.words import Words
from adjudicator.store import layout

PATIENCE = 3 * DAY  # with a server that keeps putting off one letter


@dataclass(slots=True)
class Dispatch:
    sent: int = 0
    faults: list[Fault] = field(default_factory=list)


def send(table: Table, settings: Server) -> Dispatch:
    dispatch, tried = Dispatch(), set[Path]()
    try:
        if unsent(table):
            with Courier(table, settings) as courier:
                # Starting the clock late may write more letters.
                while letters := [path for path in unsent(table) if path not in tried]:
                    tried.update(letters)
                    for path in letters:
                        _send_one(table, courier, path, dispatch)
                    start_clock(table)
    except Refusal as refused:
        dispatch.faults += refused.faults
    start_clock(table)
    return dispatch


def mark_sent(table: Table) -> int:
    """For a GM who has sent the outbox by hand."""
    letters, clock = unsent(table), table.ledger.clock
    has_bulletin = any(unsent_reports(table, seat) for seat in table.seats)
    for path in letters:
        _file(table, path, layout.SENT)
    if has_bulletin and clock.turn == table.turn + 1:
        deadlines.restart(table)
    table.folder.commit()
    return len(letters)


def retry_failed(table: Table) -> None:
    """Not what was written to a seat's former player, nor about a turn since undone."""
    for path in failed(table):
        seats = [seat for seat in table.seats if path.stem.endswith(f"-{seat_label(table, seat)}")]
        is_stale = path.name.startswith(f"{layout.turn_name(table.turn + 1)}-") or any(
            table.seat(seat).email != recipient(path.read_bytes()) for seat in seats
        )
        folder = layout.WITHDRAWN if is_stale else layout.OUTBOX
        table.folder.move(f"{layout.FAILED}/{path.name}", f"{folder}/{path.name}")
    table.folder.commit()


def failed(table: Table) -> list[Path]:
    return sorted((table.path / layout.FAILED).glob("*.eml"))


def start_clock(table: Table) -> None:
    """Once the bulletin has reached most of those awaited: one full mailbox must not stop the game."""
    clock, reports = table.ledger.clock, f"{layout.turn_name(table.turn)}-*-report-*.eml"
    if clock.since is not None or clock.turn != table.turn + 1 or not table.started:
        return
    awaited = table.awaited()
    held = [seat for seat in awaited if unsent_reports(table, seat)]
    gone, lost = (any((table.path / each).glob(reports)) for each in (layout.SENT, layout.FAILED))
    if (held and 2 * len(held) >= len(awaited)) or (lost and not gone):
        return
    promised = clock.deadline or 0
    deadlines.restart(table)
    if (clock.deadline or 0) - promised > HOUR:
        announce_deadline(table)
    table.folder.commit()


def _send_one(table: Table, courier: Courier, path: Path, dispatch: Dispatch) -> None:
    data = for_sending(path.read_bytes(), courier.sender)
    to = recipient(data)
    rejection = courier.deliver(to, data) if is_address(to) else Rejection(True, "To?")
    if rejection is None:
        dispatch.sent += 1
        _file(table, path, layout.SENT)
    else:
        since = table.ledger.post.deferred.setdefault(path.name, deadlines.now())
        for_good = rejection.for_good or deadlines.now() - since > PATIENCE
        where = table.path / layout.FAILED / path.name if for_good else path
        code = "post.rejected" if for_good else "post.deferred"
        dispatch.faults.append(fault(code, file=str(where), to=to, reason=rejection.reason))
        if for_good:
            _file(table, path, layout.FAILED)
            if not path.name.startswith("gm-"):
                log.for_digest(table, Words(table.language()).cause(dispatch.faults[-1]))
    table.folder.commit()


def _file(table: Table, path: Path, folder: str) -> None:
    table.ledger.post.deferred.pop(path.name, None)
    table.folder.move(f"{layout.OUTBOX}/{path.name}", f"{folder}/{path.name}")
