"""What was decided about a message, and the letter that says so."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from adjudicator.core import limits
from adjudicator.core.courtesy import is_confirmation
from adjudicator.core.faults import Fault, Findings, fault
from adjudicator.core.names import fold
from adjudicator.core.now import now
from adjudicator.mail import message_log
from adjudicator.mail.parsing.message import Email
from adjudicator.publishing.dates import start_sentence
from adjudicator.publishing.drafts import words_for
from adjudicator.publishing.letters import Letter, post
from adjudicator.publishing.notices import post_kept
from adjudicator.reading.replies.comparing import signature
from adjudicator.reading.replies.new_lines import Reply
from adjudicator.referee import deliveries
from adjudicator.referee.passwords import without_passwords
from adjudicator.referee.table import Table
from adjudicator.referee.turn_deadline import deadline
from adjudicator.render.buttons import Answers
from adjudicator.render.printer import Printed, Printer
from adjudicator.render.words import Words
from adjudicator.store.log_entry import LogEntry, MailOutcome

Subject = Literal[
    "filed",
    "faulty",
    "refused",
    "nothing",
    "entered",
    "help",
    "status",
    "report",
    "bulletin",
    "noted",
    "proposed",
    "following",
    "unfollowed",
]
_ECHOED = 20  # faulty lines
_YES = re.compile(r"(?:(?:yes|oui|ok|okay|d'accord|i accept|j'accepte)\W*){1,3}(?:merci|thanks|please)?\W*")


@dataclass(slots=True)
class Verdict:
    outcome: MailOutcome
    seat: int | None = None
    subject: Subject | None = None
    """Which subject the answer has; None for no answer."""
    paragraphs: list[str | None] = field(default_factory=list)
    receipt: str = ""
    form: str | None = None
    report: Printed | None = None
    """Sent in place of a letter."""
    language: str | None = None
    faults: list[Fault] = field(default_factory=list)
    flagged: bool = False
    taken: bool = False
    """Whether it changed the game."""
    said: dict[str, int] = field(default_factory=dict)
    passed: list[str] = field(default_factory=list)
    footer: list[str] = field(default_factory=list)
    """As in `LogEntry`."""
    needs_mending: bool = False
    """Whether a player's orders for the coming turn must be sent again."""
    tapping: Answers | None = None
    plain_for: int | None = None
    """The turn of a move that stands as it was written, if its receipt may be spared."""
    has_notes: bool = False
    """Whether the answer speaks of lines that were neither orders nor faults."""
    news: list[str] = field(default_factory=list)
    """As in `LogEntry`. The GM is told at once."""
    for_gm: list[str] = field(default_factory=list)
    """The writer's words for the GM, who gets them at once too."""


def is_yes(reply: Reply) -> bool:
    """Whether all that was typed is a yes, greetings aside."""
    texts = [each.as_typed for each in reply.typed]
    agrees = [bool(_YES.fullmatch(fold(text))) or is_confirmation(text) for text in texts]
    return any(agrees) and all(
        yes or line.fate == "courtesy" for yes, line in zip(agrees, reply.typed, strict=True)
    )


def said_in(reply: Reply) -> dict[str, int]:
    return {signature(each): reply.levels.get(each.line, 0) for each in reply.new[:100]}


def without_file(findings: Findings) -> None:
    """The name under which a message is archived means nothing to its writer."""
    findings.faults[:] = [replace(each, file=None) for each in findings.faults]


def faulty_lines(reply: Reply, faults: Sequence[Fault], words: Words) -> str | None:
    """A phone shows no line numbers."""
    texts = reply.text.split("\n")
    numbers = sorted({each.line for each in faults if each.line and each.line <= len(texts)})[:_ECHOED]
    lines = [words("mail.your_line", line=each, text=texts[each - 1].strip("> \t")) for each in numbers]
    return "\n".join([words("mail.your_lines"), *lines]) if lines else None


def addressee(table: Table, mail: Email, seat: int | None) -> str | None:
    """Whatever concerns a seat goes to its registered address alone."""
    if seat:
        return table.seat(seat).email
    return None if is_from_us(table, mail) else mail.sender or None


def is_from_us(table: Table, mail: Email) -> bool:
    return mail.sender.lower() == (table.settings.mail.address or "?").lower()


def answer(table: Table, mail: Email, verdict: Verdict, entry: LogEntry) -> None:
    """Posts the answer, if there is one to give and today's limit allows, and notes it in the entry."""
    seat, to = verdict.seat, addressee(table, mail, verdict.seat)
    if not (to and verdict.subject):
        return
    # Counted apart, so that a stranger's mail cannot use up a player's receipts.
    kind, most = (f"receipts {table.turn}", limits.RECEIPTS) if verdict.taken else ("answers", limits.ANSWERS)
    if message_log.count(table, f"{kind} {to} {to.lower() == mail.sender.lower()}") > most:
        return
    if seat is None or verdict.outcome == "entered":
        kind, most = ("welcomes", limits.WELCOMES) if seat else ("strangers", limits.STRANGER_ANSWERS)
        if (over := message_log.count(table, kind) - most) > 0:
            entry.flagged |= over == 1
            entry.faults = [*entry.faults, fault("post.unanswered", most=most)]
            return
    name = entry.answer_name + (f"-{table.label(seat)}" if seat else "")
    printer, words = Printer(table), words_for(table, seat, verdict.language)
    subject = words(f"mail.subject.{verdict.subject}", title=table.title)
    if report := verdict.report:
        post(table, Letter(name, to, subject, report.text, report.html, report.form, mail.thread, seat))
    else:
        passwords = table.passwords
        paragraphs = [without_passwords(each, passwords) for each in verdict.paragraphs if each]
        paragraphs += filter(None, [start_sentence(table, words)])
        receipt = without_passwords(verdict.receipt, passwords)
        entry.answer, html = printer.letter(
            seat, subject, paragraphs, receipt, verdict.form, verdict.tapping, words.language
        )
        post_kept(table, Letter(name, to, subject, entry.answer, html, answers=mail.thread, seat=seat))
    if verdict.plain_for and not (verdict.flagged or verdict.has_notes):
        table.ledger.post.plain_receipts[entry.key] = verdict.plain_for
    entry.answered = to
    if seat and verdict.needs_mending and (due := deadline(table)) and due > now():
        deliveries.owe(table, name, seat, min(table.settings.deadline.time_to_mend(now()), due - now()))
