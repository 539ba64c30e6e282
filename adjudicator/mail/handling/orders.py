"""A message to a game that has started."""

import re
from dataclasses import replace
from typing import Literal

from adjudicator.core.faults import Fault, fault
from adjudicator.core.nodes import Field, Node
from adjudicator.mail.handling.answers import (
    Verdict,
    faulty_lines,
    is_from_us,
    said_in,
    without_file,
)
from adjudicator.mail.handling.requests import in_words, nothing_new, requested, with_position
from adjudicator.mail.parsing.texts import Texts
from adjudicator.mail.replies.best_text import ChosenText, choose
from adjudicator.mail.replies.identity import Identity
from adjudicator.publishing.drafts import words_for
from adjudicator.reading.files import Source
from adjudicator.reading.replies.comparing import signature
from adjudicator.reading.replies.new_lines import Reply, Request
from adjudicator.referee.followers import follower_at
from adjudicator.referee.orders import Submission, file_orders, read_orders
from adjudicator.referee.sent import reply_reader
from adjudicator.referee.table import Table
from adjudicator.render.printer import Printer


def read(identity: Identity, texts: Texts) -> ChosenText:
    table, seat = identity.table, identity.seat

    def count_faults(reply: Reply) -> int:
        if not seat or table.over or not reply.new:
            return 0
        return len(read_orders(table, Source("", b""), reply.new, seat).findings.faults)

    # A stranger's mail is read as any seat's would be, to find its requests.
    reader = reply_reader(table, seat or 1, identity.correspondence(seat), identity.answers_us)
    return choose(texts, identity.texts, reader, count_faults)


def decide(identity: Identity, chosen: ChosenText, arrived: int) -> Verdict:
    table, seat, request = identity.table, identity.seat, chosen.request(identity.mail.subject)
    lines = _lines(identity, seat, chosen, request) if seat else []
    if request and request != "confirm" and not lines:
        return requested(table, request, seat)
    if not seat:
        return _to_a_stranger(identity)
    if not lines and is_from_us(table, identity.mail):
        return Verdict("own", seat)
    if table.over:
        return Verdict("over", seat, "nothing", [words_for(table, seat)("mail.over")])
    if not lines:
        return nothing_new(table, seat, chosen)
    verdict = _barred(identity, seat, chosen) or _submit(identity, seat, chosen, lines, arrived)
    verdict.said = said_in(chosen.reply) if verdict.taken else {}
    return verdict


def _to_a_stranger(identity: Identity) -> Verdict:
    table = identity.table
    if follower := follower_at(table, identity.mail.sender):
        words = words_for(table, None, follower.language)
        return Verdict("stranger", None, "nothing", [words("club.to_unfollow")], language=words.language)
    words = words_for(table, None)
    paragraphs = [words("mail.closed"), None if table.closed else words("club.to_follow")]
    return Verdict("stranger", None, "refused", paragraphs, flagged=True)


def _lines(identity: Identity, seat: int, chosen: ChosenText, request: Request | None) -> list[Field]:
    reply, body = chosen.reply, chosen.body
    if reply.new:
        return reply.new
    if request == "confirm":
        return [_line("confirm", "yes")]
    # An untouched form may be a quote that nothing marks, so it counts only if plainly meant to.
    pasted = [each for each in reply.standing if not reply.levels[each.line]]
    above = [each for each in body.asides if body is not reply or (pasted and each.line < pasted[0].line)]
    is_first = identity.table.orders(seat) is None and not identity.mail.parent
    is_meant = is_first or not above or reply.quotes
    return pasted if reply.pasted and is_meant and not request else []


def _barred(identity: Identity, seat: int, chosen: ChosenText) -> Verdict | None:
    table, words = identity.table, words_for(identity.table, seat)
    if seat not in identity.proven:
        sender = identity.mail.sender or words("mail.unknown_sender")
        text = words("mail.no_password", sender=sender, name=table.seat(seat).name)
        verdict = Verdict("password", seat, "refused", [text, *in_words(chosen.notes, words)], flagged=True)
        return with_position(table, verdict) if seat in identity.senders_seats else verdict
    if len(named := [each for each in identity.named(quoted=False) if each in identity.proven]) > 1:
        return _refused(table, seat, [fault("mail.two_teams", names=[table.seat(n).name for n in named])])
    if table.reopened:
        text = words("mail.reopened", turn=table.turn + 1)
        return Verdict("reopened", seat, "refused", [text, *in_words(chosen.notes, words)], flagged=True)
    return None


def _submit(identity: Identity, seat: int, chosen: ChosenText, lines: list[Field], arrived: int) -> Verdict:
    table, reply = identity.table, chosen.reply
    source = Source("mail.txt", reply.text.encode())
    header = _header(identity, seat, chosen)
    submission = read_orders(table, source, [*header, *lines])
    findings, written, turn = submission.findings, submission.written_turn, submission.turn or 0
    without_file(findings)
    if written is not None and 0 < written < turn:
        verdict = _refused(table, seat, [fault("mail.late", written=written, turn=turn)])
        return replace(verdict, outcome="late", flagged=False)
    if submission.refused:
        return _refused(table, seat, findings.faults, reply)
    if written is None and not _can_only_be_for_now(identity):
        return _refused(table, seat, [fault("mail.no_turn", turn=turn)])
    findings.faults += chosen.notes
    file_orders(table, submission, arrived)
    verdict = _receipt(table, seat, submission, reply)
    return replace(verdict, flagged=verdict.flagged or bool(chosen.notes))


def _header(identity: Identity, seat: int, chosen: ChosenText) -> list[Field]:
    """The most trusted line for each key. Two turns typed in one message are left to clash."""
    reply, header = chosen.reply, [_line("team", identity.table.seat(seat).name)]
    if identity.values("team", quoted=False) and not identity.named():
        header = [each for each in chosen.header if reply.key(each) == "team"][:1] or header
    for key in ("game", "turn"):
        header += [each for each in chosen.header if reply.key(each) == key][:1]
    typed = (each for each in reply.header if reply.key(each) == "turn" and not reply.levels[each.line])
    turns = {signature(each).partition(":")[2]: each for each in typed}
    return [replace(each, in_form=False) for each in (*header, *list(turns.values())[1:])]


def _can_only_be_for_now(identity: Identity) -> bool:
    answered = re.match(rf"<turn-(\d{{1,6}})-.*\.{identity.table.id}@", identity.parent)
    return identity.table.turn == (int(answered[1]) if answered else 0)


def _receipt(table: Table, seat: int, submission: Submission, reply: Reply) -> Verdict:
    faults, words = submission.findings.faults, words_for(table, seat)
    outcome: Literal["refused", "faulty", "filed"] = (
        "refused" if not submission.counts else "faulty" if faults else "filed"
    )
    verdict = Verdict(outcome, seat, outcome, [faulty_lines(reply, faults, words)], faults=faults[:20])
    verdict.receipt, verdict.taken = Printer(table).receipt(submission, briefly=True), submission.counts
    is_plain = not (faults or submission.findings.warnings or submission.interjection)
    if is_plain and table.settings.mail.reports == "needed" and not table.game.simultaneous:
        verdict.plain_for = submission.turn
    verdict.flagged = bool(faults) and not table.seat(seat).email  # nobody else will hear of them
    return with_position(table, verdict)


def _refused(table: Table, seat: int, faults: list[Fault], reply: Reply | None = None) -> Verdict:
    words = words_for(table, seat)
    paragraphs = [*in_words(faults[:20], words), faulty_lines(reply, faults, words) if reply else None]
    verdict = Verdict("refused", seat, "refused", paragraphs, faults=faults[:20], flagged=True)
    return with_position(table, verdict)


def _line(key: str, text: str) -> Field:
    return Field(key, Node(0, text), 0, text)
