"""One message: whether it is this game's, what it changes, its answer, and its place in the log."""

import re
from dataclasses import replace

from adjudicator.core import limits
from adjudicator.core.faults import Refusal, fault
from adjudicator.mail import entering, log, ordering
from adjudicator.mail.answers import Verdict, addressee, answer, words_for
from adjudicator.mail.automatic import automatic
from adjudicator.mail.clues import Clues, clues_in
from adjudicator.mail.message import Mail
from adjudicator.mail.parts import Texts, texts_of
from adjudicator.mail.requests import in_words
from adjudicator.referee.passwords import GAME_ID
from adjudicator.referee.table import Table


def take(table: Table, mail: Mail, arrived: int, handed: bool) -> log.Entry | None:
    """Commits. None, and no trace, if it is not this game's. `handed`: the GM picked this very message."""
    try:
        verdict = judge(table, mail, arrived, handed)
        entry = _record(table, mail, verdict, arrived, handed) if verdict else None
    except (Refusal, OSError):
        raise  # the folder's trouble, not the message's: it is read again next time
    except Exception as error:  # one message must never block those after it
        table.roll_back()
        clues = Clues(table, mail, [], [])
        if not (handed or clues.senders_seats or table.ledger.id.encode() in mail.data):
            return None
        faults = [fault("post.bug", reason=f"{type(error).__name__}: {error}"[:200])]
        entry = _record(table, mail, Verdict("failed", faults=faults, flagged=True), arrived, handed)
    if entry:
        table.folder.commit()
    return entry


def judge(table: Table, mail: Mail, arrived: int, handed: bool) -> Verdict | None:
    kind = automatic(mail)
    if kind == "own":
        return None
    if kind == "bounce":
        return _bounce(table, mail, handed)
    texts = texts_of(mail)
    clues = clues_in(table, mail, texts)
    is_ours = clues.is_ours
    if is_ours is False or not (is_ours or handed or clues.senders_seats):
        return None
    if kind:
        return _automatic(clues, texts) if is_ours or clues.senders_seats else None
    choice = (ordering if table.started else entering).read(clues, texts)
    if not is_ours and not _is_placed(clues, handed, choice.request(mail.subject), bool(choice.reply.new)):
        return Verdict("unplaced", clues.senders_seats[0], flagged=True) if clues.senders_seats else None
    if refused := _beyond_limits(clues):
        return refused
    return ordering.decide(clues, choice, arrived) if table.started else entering.decide(clues, choice)


def _is_placed(clues: Clues, handed: bool, request: str | None, has_lines: bool) -> bool:
    """For mail that names no game. A password that is not ours may be another game's."""
    if handed:
        is_entry = has_lines and clues.values("team") and not clues.table.started
        if is_entry or (clues.table.started and has_lines and (clues.named() or clues.senders_seats)):
            return True
    if clues.values("password") or not clues.senders_seats:
        return False
    return bool(request) or any(seat in clues.senders_seats for seat in clues.named())


def _beyond_limits(clues: Clues) -> Verdict | None:
    table, mail = clues.table, clues.mail
    # Counted apart, so that forging a player's address cannot shut that player out.
    over = log.count(table, f"from {mail.sender} {bool(clues.proven)}") - limits.MESSAGES
    why = fault("mail.too_many_messages", most=limits.MESSAGES) if over > 0 else mail.unread
    if why is None:
        return None
    seat = next(iter(clues.proven or clues.senders_seats), None)
    verdict = Verdict("unread", seat, "refused", [*in_words([why], words_for(table, seat))], faults=[why])
    return replace(verdict, subject=None) if over > 1 else replace(verdict, flagged=True)


def _automatic(clues: Clues, texts: Texts) -> Verdict:
    """A filter or a mailing list can mark a person's mail as automatic: the GM should see those orders."""
    has_orders = bool(clues.proven and clues.table.started and ordering.read(clues, texts).reply.new)
    return Verdict("automatic", clues.seat, flagged=has_orders)


def _bounce(table: Table, mail: Mail, handed: bool) -> Verdict | None:
    text = mail.data[: limits.FILE_BYTES].decode("latin-1").lower()
    games = re.findall(rf"[\[.]({GAME_ID})[\]@]", text)
    addresses = set(re.findall(r"[\w.%+'=-]{1,64}@[\w.-]{1,190}\w", text))
    seats = [seat for seat in table.seats if (table.seat(seat).email or "").lower() in addresses]
    if not (table.ledger.id in games if games else seats or handed):
        return None
    return Verdict("bounce" if seats else "bounce_unknown", next(iter(seats), None), flagged=True)


def _record(table: Table, mail: Mail, verdict: Verdict, arrived: int, handed: bool) -> log.Entry:
    team = table.seat(verdict.seat).name if verdict.seat else None
    entry = log.Entry(
        number=table.ledger.post.received + 1,
        key=mail.key,
        arrived=arrived,
        sender=mail.sender,
        subject=mail.subject,
        outcome=verdict.outcome,
        team=team,
        flagged=verdict.flagged,
        faults=verdict.faults,
        said=verdict.said,
    )
    answer(table, mail, verdict, entry)
    # What may be a private letter to the GM stays in the mailbox, and so does what we have not read whole.
    is_private = verdict.outcome == "unplaced" and not handed
    data = None if is_private or len(mail.data) > limits.MESSAGE_BYTES else mail.data
    log.keep(table, entry, data, addressee(table, mail, verdict.seat) or team)
    if entry.flagged and b"Message-ID: <gm-" not in mail.data:  # a digest that bounces must not cause another
        log.for_digest(table, log.summary(table, entry))
    return entry
