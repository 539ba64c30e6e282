"""One message: whether it is this game's, what it changes, its answer, and its place in the log."""

import re
from dataclasses import replace

from adjudicator.core import limits
from adjudicator.core.faults import Refusal, fault
from adjudicator.mail import message_log
from adjudicator.mail.handling import entries, orders
from adjudicator.mail.handling.answers import Verdict, addressee, answer, words_for
from adjudicator.mail.handling.asides import account_for
from adjudicator.mail.handling.placing import may_be_meant, place
from adjudicator.mail.handling.requests import in_words
from adjudicator.mail.parsing.automatic import automatic
from adjudicator.mail.parsing.message import Email
from adjudicator.mail.parsing.texts import texts_of
from adjudicator.mail.replies.best_text import ChosenText, count_orders
from adjudicator.mail.replies.identity import Identity, identify
from adjudicator.publishing.dates import deadline_sentence
from adjudicator.referee import deliveries, turn_deadline
from adjudicator.referee.passwords import GAME_ID
from adjudicator.referee.table import Table
from adjudicator.render.words import Words
from adjudicator.store.log_entry import LogEntry


def take(table: Table, mail: Email, arrived: int, handed: bool) -> LogEntry | None:
    """None, and no trace, if it is not this game's. `handed`: the GM picked this very message."""
    try:
        with table.change():
            verdict = judge(table, mail, arrived, handed)
            return _record(table, mail, verdict, arrived, handed) if verdict else None
    except (Refusal, OSError):
        raise  # the folder's trouble, not the message's: it is read again next time
    except Exception as error:  # one message must never block those after it
        if not (handed or Identity(table, mail, [], []).senders_seats or table.id.encode() in mail.data):
            return None
        faults = [fault("post.bug", reason=f"{type(error).__name__}: {error}"[:200])]
        with table.change():
            return _record(table, mail, Verdict("failed", faults=faults, flagged=True), arrived, handed)


def judge(table: Table, mail: Email, arrived: int, handed: bool) -> Verdict | None:
    kind = automatic(mail)
    if kind == "own":
        return None
    if kind == "bounce":
        return _bounce(table, mail, handed)
    texts = texts_of(mail)
    identity = identify(table, mail, texts)
    is_ours = identity.is_ours
    if is_ours is False or not (is_ours or handed or may_be_meant(identity)):
        return None
    chosen = (orders if table.started else entries).read(identity, texts)
    is_typed = count_orders(chosen.reply) or chosen.request(mail.subject)
    if kind == "automatic" or (kind and not is_typed):
        return _automatic(identity, chosen, kind == "doubtful") if is_ours or identity.senders_seats else None
    placement = "here" if is_ours else place(identity, texts, chosen, handed)
    if placement == "elsewhere":
        return None
    if placement != "here":
        return Verdict(placement, next(iter(identity.senders_seats), None), flagged=True)
    if refused := _beyond_limits(identity):
        return refused
    verdict = orders.decide(identity, chosen, arrived) if table.started else entries.decide(identity, chosen)
    _allow_mending(identity, verdict, arrived)
    if verdict.outcome == "late" and arrived <= table.ledger.post.caught_up:
        verdict.subject = None  # it was answered before the backup was restored
    if verdict.outcome != "own":
        account_for(identity, chosen, verdict)
    return verdict


def _allow_mending(identity: Identity, verdict: Verdict, arrived: int) -> None:
    table = identity.table
    is_players = verdict.seat in (*identity.proven, *identity.senders_seats)
    is_wanting = verdict.subject in ("faulty", "refused") or (
        verdict.outcome == "nothing" and verdict.seat in table.waiting_for()
    )
    if is_players and is_wanting and verdict.outcome not in ("late", "reopened"):
        words = words_for(table, verdict.seat)
        before = deadline_sentence(table, words)
        turn_deadline.allow_mending(table, arrived)
        after = deadline_sentence(table, words)
        verdict.paragraphs = [after if each == before else each for each in verdict.paragraphs]
        verdict.needs_mending = True


def _beyond_limits(identity: Identity) -> Verdict | None:
    table, mail = identity.table, identity.mail
    # Counted apart, so that forging a player's address cannot shut that player out.
    over = message_log.count(table, f"from {mail.sender} {bool(identity.proven)}") - limits.MESSAGES
    why = fault("mail.too_many_messages", most=limits.MESSAGES) if over > 0 else mail.unread
    if why is None:
        return None
    seat = next(iter(identity.proven or identity.senders_seats), None)
    verdict = Verdict("unread", seat, "refused", [*in_words([why], words_for(table, seat))], faults=[why])
    return replace(verdict, subject=None) if over > 1 else replace(verdict, flagged=True)


def _automatic(identity: Identity, chosen: ChosenText, is_doubtful: bool) -> Verdict:
    """A filter or a mailing list can mark a person's mail as automatic: the GM should see what they wrote."""
    verdict = Verdict("automatic", identity.seat, flagged=bool(chosen.reply.new))
    if is_doubtful and identity.is_ours:
        account_for(identity, chosen, verdict)
    return verdict


def _bounce(table: Table, mail: Email, handed: bool) -> Verdict | None:
    text = mail.data[: limits.FILE_BYTES].decode("latin-1").lower()
    games = re.findall(rf"[\[.]({GAME_ID})[\]@]", text)
    addresses = set(re.findall(r"[\w.%+'=-]{1,64}@[\w.-]{1,190}\w", text))
    seats = [seat for seat in table.seats if (table.seat(seat).email or "").lower() in addresses]
    if not (table.id in games if games else seats or handed):
        return None
    if seats and games and table.started and not re.search(r"action: delayed|\(delay\)|delayed mail", text):
        turns = re.findall(r"<turn-(\d{1,6})-", text)
        if not turns or table.turn in map(int, turns):
            deliveries.note_report(table, seats[0], "bounced")
    return Verdict("bounce" if seats else "bounce_unknown", next(iter(seats), None), flagged=True)


def _record(table: Table, mail: Email, verdict: Verdict, arrived: int, handed: bool) -> LogEntry:
    team = table.seat(verdict.seat).name if verdict.seat else None
    entry = LogEntry(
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
        passed=verdict.passed,
        footer=verdict.footer,
    )
    answer(table, mail, verdict, entry)
    # What may be a private letter to the GM stays in the mailbox, and so does what we have not read whole.
    is_private = verdict.outcome == "unplaced" and not handed
    is_known = verdict.seat in Identity(table, mail, [], []).senders_seats or verdict.taken
    is_known &= verdict.outcome != "entered"
    most = limits.MESSAGE_BYTES if is_known else limits.STRANGER_BYTES
    data = None if is_private or len(mail.data) > most else mail.data
    message_log.keep(table, entry, data, addressee(table, mail, verdict.seat) or team)
    if entry.flagged and b"Message-ID: <gm-" not in mail.data:  # a digest that bounces must not cause another
        message_log.for_digest(
            table,
            "\n".join(
                [
                    message_log.summary(table, entry),
                    *message_log.passed_on(entry),
                    *map(Words(table.language()).cause, entry.faults[:3]),
                ]
            ),
            verdict.seat is None,
        )
    return entry
