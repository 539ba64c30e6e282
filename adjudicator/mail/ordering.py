"""A message to a game that has started. Nothing here commits."""

import re
from dataclasses import replace

from adjudicator.core.faults import Fault, fault
from adjudicator.core.header import ORDER_KEYS
from adjudicator.core.nodes import Field, Node
from adjudicator.mail.answers import Verdict, faulty_lines, is_from_us, said_in, without_file, words_for
from adjudicator.mail.choosing import Choice, choose
from adjudicator.mail.clues import Clues
from adjudicator.mail.parts import Texts
from adjudicator.mail.quoting import Line
from adjudicator.mail.replies import Reader, Reply
from adjudicator.mail.requests import in_words, nothing_new, requested, with_position
from adjudicator.mail.sent import sent_to, signature, squeezed
from adjudicator.reading.files import Source
from adjudicator.referee.orders import Submission, file_orders, read_orders
from adjudicator.referee.passwords import GAME_ID
from adjudicator.referee.table import Table
from adjudicator.render.printer import Printer

_HEADER = frozenset({"game", "team", "turn", "password"})


def read(clues: Clues, texts: Texts) -> Choice:
    table, seat = clues.table, clues.seat
    holder = table.seat(seat or 1)  # a stranger's mail is searched for requests only
    vocabulary = table.game.order_vocabulary(table.state, seat or 1).with_keys(ORDER_KEYS, "press")

    def is_genuine(form: list[Line]) -> bool:
        return holder.password in squeezed("".join(line.text for line in form))

    def is_foreign(line: Field) -> bool:
        key, text = ORDER_KEYS.get(line.key), line.value.text
        is_other_game = key == "game" and re.fullmatch(GAME_ID, text) and text != table.ledger.id
        return bool(is_other_game or (key == "team" and table.find_seat(text) not in (None, seat)))

    def count_faults(reply: Reply) -> int:
        if not seat or table.over or not reply.new:
            return 0
        return len(
            read_orders(table, Source("", b""), [_line("team", holder.name), *reply.new]).findings.faults
        )

    correspondent = (holder.email or holder.name) if seat else clues.mail.sender
    sent = sent_to(table, seat, correspondent, clues.quoted_turn, clues.mail.parent)
    answers_us = f".{table.ledger.id}@" in clues.mail.parent
    reader = Reader(sent, lambda _: vocabulary, _HEADER, is_genuine, answers_us, is_foreign)
    return choose(texts, reader, count_faults)


def decide(clues: Clues, choice: Choice, arrived: int) -> Verdict:
    table, seat, request = clues.table, clues.seat, choice.request(clues.mail.subject)
    lines = _lines(clues, seat, choice, request) if seat else []
    if request and request != "confirm" and not lines:
        return requested(table, request, seat)
    if not seat:
        return Verdict("stranger", None, "refused", [words_for(table, None)("mail.closed")], flagged=True)
    if not lines and is_from_us(table, clues.mail):
        return Verdict("own", seat)
    if table.over:
        return Verdict("over", seat, "nothing", [words_for(table, seat)("mail.over")])
    if not lines:
        return nothing_new(table, seat, choice)
    verdict = _barred(clues, seat, choice) or _submit(clues, seat, choice, lines, arrived)
    verdict.said = said_in(choice.reply) if verdict.taken else {}
    return verdict


def _lines(clues: Clues, seat: int, choice: Choice, request: str | None) -> list[Field]:
    reply, body = choice.reply, choice.body
    if reply.new:
        return _with_key(clues.table, seat, reply)
    if request == "confirm":
        return [_line("confirm", "yes")]
    # An untouched form may be a quote that nothing marks, so it counts only if plainly meant to.
    pasted = [each for each in reply.standing if not reply.levels[each.line]]
    above = [each for each in body.prose if body is not reply or (pasted and each.line < pasted[0].line)]
    is_first = clues.table.orders(seat) is None and not clues.mail.parent
    is_meant = is_first or not above or reply.quotes
    return pasted if reply.pasted and is_meant and not request else []


def _with_key(table: Table, seat: int, reply: Reply) -> list[Field]:
    """A lone `b2 up` fills in the first blank of the form, where the form has blanks."""
    form = table.game.form(table.game.view(table.state, seat), seat, table.language(seat))
    blank = next((each.key for each in form if each.key and not each.value), None)
    lines = [each for each in reply.new if reply.key(each) != "press"]
    if (
        not blank
        or len(lines) != 1
        or lines[0].key
        or reply.vocabulary.keys.get(lines[0].raw.partition(" ")[0])
    ):
        return reply.new
    return [replace(each, key=blank) if each is lines[0] else each for each in reply.new]


def _barred(clues: Clues, seat: int, choice: Choice) -> Verdict | None:
    table, words = clues.table, words_for(clues.table, seat)
    if seat not in clues.proven:
        sender = clues.mail.sender or words("mail.unknown_sender")
        text = words("mail.no_password", sender=sender, name=table.seat(seat).name)
        verdict = Verdict("password", seat, "refused", [text, *in_words(choice.notes, words)], flagged=True)
        return with_position(table, verdict) if seat in clues.senders_seats else verdict
    if len(named := [each for each in clues.named(quoted=False) if each in clues.proven]) > 1:
        return _refused(table, seat, [fault("mail.two_teams", names=[table.seat(n).name for n in named])])
    if table.reopened:
        text = words("mail.reopened", turn=table.turn + 1)
        return Verdict("reopened", seat, "refused", [text, *in_words(choice.notes, words)], flagged=True)
    return None


def _submit(clues: Clues, seat: int, choice: Choice, lines: list[Field], arrived: int) -> Verdict:
    table, reply = clues.table, choice.reply
    source = Source("mail.txt", reply.text.encode())
    header = _header(clues, seat, choice)
    submission = read_orders(table, source, [*header, *lines])
    findings, written, turn = submission.findings, submission.written_turn, submission.turn or 0
    without_file(findings)
    if written is not None and 0 < written < turn:
        verdict = _refused(table, seat, [fault("mail.late", written=written, turn=turn)])
        return replace(verdict, outcome="late", flagged=False)
    if submission.refused:
        return _refused(table, seat, findings.faults, reply)
    if written is None and not _can_only_be_for_now(clues):
        return _refused(table, seat, [fault("mail.no_turn", turn=turn)])
    findings.warnings += choice.notes
    for each in reply.prose:
        findings.ignore(each.line, each.written)
    file_orders(table, submission, arrived)
    return _receipt(table, seat, submission, reply)


def _header(clues: Clues, seat: int, choice: Choice) -> list[Field]:
    """The most trusted line for each key. Two turns typed in one message are left to clash."""
    reply, header = choice.reply, [_line("team", clues.table.seat(seat).name)]
    if clues.values("team", quoted=False) and not clues.named():
        header = [each for each in choice.header if reply.key(each) == "team"][:1] or header
    for key in ("game", "turn"):
        header += [each for each in choice.header if reply.key(each) == key][:1]
    typed = (each for each in reply.header if reply.key(each) == "turn" and not reply.levels[each.line])
    turns = {signature(each).partition(":")[2]: each for each in typed}
    return [replace(each, in_form=False) for each in (*header, *list(turns.values())[1:])]


def _can_only_be_for_now(clues: Clues) -> bool:
    answered = re.match(rf"<turn-(\d{{1,6}})-.*\.{clues.table.ledger.id}@", clues.mail.parent)
    return clues.table.turn == (int(answered[1]) if answered else 0)


def _receipt(table: Table, seat: int, submission: Submission, reply: Reply) -> Verdict:
    faults, words = submission.findings.faults, words_for(table, seat)
    outcome = "refused" if not submission.counts else "faulty" if faults else "filed"
    verdict = Verdict(outcome, seat, outcome, [faulty_lines(reply, faults, words)], faults=faults[:20])
    verdict.receipt, verdict.taken = Printer(table).receipt(submission), submission.counts
    verdict.flagged = bool(faults) and not table.seat(seat).email  # nobody else will hear of them
    return with_position(table, verdict)


def _refused(table: Table, seat: int, faults: list[Fault], reply: Reply | None = None) -> Verdict:
    words = words_for(table, seat)
    paragraphs = [*in_words(faults[:20], words), faulty_lines(reply, faults, words) if reply else None]
    verdict = Verdict("refused", seat, "refused", paragraphs, faults=faults[:20], flagged=True)
    return with_position(table, verdict)


def _line(key: str, text: str) -> Field:
    return Field(key, Node(0, text), 0, text)
