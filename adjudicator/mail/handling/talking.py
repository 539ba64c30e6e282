"""A player's words for the GM, or for another team."""

import re
from dataclasses import replace

from adjudicator.core import limits
from adjudicator.core.courtesy import is_private, signs_off
from adjudicator.core.faults import refusal
from adjudicator.core.names import nearest
from adjudicator.core.nodes import Field, Node
from adjudicator.core.side_lines import addressees, side_line, turns_to_another
from adjudicator.core.vocabulary import Vocabulary
from adjudicator.mail import message_log
from adjudicator.mail.handling.answers import Verdict
from adjudicator.mail.replies.best_text import ChosenText, count_orders
from adjudicator.mail.replies.identity import Identity
from adjudicator.publishing.drafts import words_for
from adjudicator.publishing.messages import relay
from adjudicator.publishing.notices import tell_gm
from adjudicator.reading.replies.comparing import signature
from adjudicator.referee.letter_copies import RELAYED, answered_copy
from adjudicator.referee.passwords import without_passwords
from adjudicator.referee.table import Table
from adjudicator.render.mail_html import barred
from adjudicator.render.words import Words
from adjudicator.store.log_entry import LogEntry

_CONTACT = re.compile(r"^--$|\w@\w|(?:\d[ .-]?){9}|https?://|www\.")
_WORDS_ONLY = ("sentence", "prose", "courtesy", "unsure")


def to_gm(table: Table, text: str, done: Verdict, is_proven: bool) -> None:
    text = _sendable(table, text)
    if not (is_proven or done.for_gm):
        done.news.append(words_for(table, None)("club.unproven"))
    done.for_gm += text.splitlines()
    done.paragraphs.append(f"{words_for(table, done.seat)('mail.passed')}\n{barred(text)}")


def to_teams(table: Table, seat: int, named: str, text: str, number: int, done: Verdict) -> None:
    """To all that it names, or to none."""
    readers = addressees(named, table.names)
    if not table.settings.messages:
        raise refusal("club.messages_off")
    if not readers:
        others = [name for each, name in enumerate(table.names, 1) if each != seat]
        raise refusal("club.unknown_reader", name=named, suggestion=nearest(named, others))
    if seat in readers:
        raise refusal("club.to_oneself")
    if deaf := [
        table.seat(each).name for each in readers if table.seat(each).bot or not table.seat(each).email
    ]:
        raise refusal("club.no_reader", names=deaf)
    text = _sendable(table, text)
    if (
        max(message_log.count(table, f"messages {table.seat(seat).name}") for _ in readers)
        > limits.TEAM_MESSAGES
    ):
        raise refusal("club.too_many_messages", most=limits.TEAM_MESSAGES)
    for reader in readers:
        relay(table, seat, reader, text, f"{table.ledger.post.received + 1:05}-{number}")
    sent = words_for(table, seat)("club.relayed", names=[table.seat(each).name for each in readers])
    done.paragraphs.append(f"{sent}\n{barred(text)}")
    done.taken = True


def _sendable(table: Table, text: str) -> str:
    if not text.strip():
        raise refusal("club.empty_message")
    if len(text) > limits.PRESS_LENGTH:
        raise refusal("club.long_message", length=len(text), most=limits.PRESS_LENGTH)
    return without_passwords(text.strip(), table.passwords)


def read_as_an_answer(identity: Identity, chosen: ChosenText) -> str | None:
    """Makes a message of a reply to one, if it is only words. If not, gives a note that says so."""
    table, reply, seat = identity.table, chosen.reply, identity.seat
    is_relayed = seat and identity.answers_us and identity.parent.startswith(f"<{RELAYED}-")
    copy = answered_copy(table, table.seat(seat).name, identity.parent) if seat and is_relayed else None
    sides = [side_line(each, reply.vocabulary) for each in chosen.asides if each.fate == "side"]
    if copy is None or chosen.request("") or any(each and each.kind in ("to", "unclear") for each in sides):
        return None
    lines, words = (
        _without_signature([each for each in reply.typed if each.fate != "side"]),
        words_for(table, seat),
    )
    if sides and all(each.fate == "courtesy" for each in lines):
        return None
    writer = table.find_seat(copy.writer) or 0
    start = words("club.to", name=copy.writer) if copy.writer else "gm"
    if count_orders(reply) or any(
        each.fate not in _WORDS_ONLY or (writer and _is_for_another(each, reply.vocabulary, writer))
        for each in lines
    ):
        return words("club.not_relayed", name=copy.writer, start=start) if copy.writer else None
    if lines:
        text = "\n".join(each.as_typed for each in lines)
        whole = replace(lines[0], key=start, value=Node(lines[0].line, text), raw=text, typed="", fate="side")
        reply.new = [each for each in reply.new if each not in lines]
        chosen.asides = [each for each in chosen.asides if each not in lines]
        # The same words again are a machine's, answering the answer.
        is_repeated = signature(whole) in identity.correspondence(seat).said and len(text) > 40
        chosen.asides += [] if is_repeated else [whole]
    return None


def _is_for_another(line: Field, vocabulary: Vocabulary, reader: int) -> bool:
    return is_private(line.as_typed) or turns_to_another(line, vocabulary, [reader])


def _without_signature(lines: list[Field]) -> list[Field]:
    """It starts at "--" or at a way to reach the writer. Farewells go with it, unless they are the answer."""
    ends = (at for at, each in enumerate(lines) if at and _CONTACT.search(each.as_typed))
    kept = lines[: next(ends, None)]
    while len(kept) > 1 and kept[-1].fate == "courtesy" and signs_off(kept[-1].as_typed):
        kept.pop()
    return kept


def tell_the_gm(table: Table, verdict: Verdict, entry: LogEntry) -> bool:
    """Whether its news and its words for the GM went at once. If not, they are for the digest."""
    if (
        not table.settings.mail.gm
        or message_log.count(table, f"to gm {entry.team or ''}") > limits.GM_MESSAGES
    ):
        return False
    words, paragraphs = Words(table.language()), list(verdict.news)
    if verdict.for_gm:
        writes = words("club.writes", name=entry.team or entry.sender or "?")
        paragraphs.append("\n".join([writes, *map(barred, verdict.for_gm)]))
        paragraphs.append(words("club.gm_answers", name=entry.team) if entry.team else "")
    tell_gm(table, "player", filter(None, paragraphs))
    return True
