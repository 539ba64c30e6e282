"""What a correspondent has had from us, and has written before. Only this tells old lines from new."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from html import unescape

from adjudicator.core.faults import Refusal
from adjudicator.core.languages import LANGUAGES
from adjudicator.core.nodes import Field
from adjudicator.mail import message_log
from adjudicator.mail.parsing.quoting import MailLine, dissect, fields_of
from adjudicator.mail.replies.comparing import squeezed, words_of
from adjudicator.publishing.letters import seat_label
from adjudicator.referee.table import Table
from adjudicator.render.forms import entry_form, order_form
from adjudicator.render.words import Words
from adjudicator.store import layout

_TURNS_BACK = 5  # a player may answer any report since their last move
_OPENING = 7  # words that identify a line, whatever a client did to the rest


@dataclass(slots=True)
class Correspondence:
    forms: list[list[MailLine]] = field(default_factory=list)
    prose: str = ""
    """The words of all the rest, other teams' press included."""
    said: dict[str, int] = field(default_factory=dict)
    """The signature of each line taken from their earlier messages, and its lowest level there."""
    answered: list[Field] = field(default_factory=list)
    """The form of the receipt that the message says it answers."""

    def add(self, text: str) -> None:
        """Only the first form is ours: another is an imitation in someone's press."""
        lines = dissect(text)
        if form := [line for line in lines if line.form == 1]:
            self.forms.append(form)
        own = {line.number for line in form}
        self.add_prose(" ".join(line for at, line in enumerate(text.split("\n"), 1) if at not in own))

    def add_prose(self, text: str) -> None:
        self.prose += f" {' '.join(words_of(text))} |"

    def holds(self, text: str) -> bool:
        return f" {' '.join(words_of(text[:300])[:_OPENING])} " in self.prose

    def has_form(self, form: list[MailLine]) -> bool:
        return _whole(form) in map(_whole, self.forms)

    def is_hint(self, text: str) -> bool:
        """Whether a comment in one of our forms starts so."""
        start = squeezed(text)
        hints = (line.text for form in self.forms for line in form if line.text.startswith("#"))
        return any(squeezed(hint).startswith(start) for hint in hints)

    def baselines(self) -> list[list[Field]]:
        readable = []
        for form in self.forms:
            with suppress(Refusal):
                readable.append(list(fields_of(form)))
        return readable


def correspondence_with(
    table: Table, seat: int | None, correspondent: str, turn: int | None, parent: str
) -> Correspondence:
    """`turn` is the one named in the form that they quote, and `parent` the Message-ID that they answer."""
    sent = Correspondence()
    for words in (Words(language, table.path / layout.TEMPLATES) for language in LANGUAGES):
        if not table.started:
            sent.add(entry_form(table, words))
        elif seat and not table.over:
            sent.add(order_form(table, seat, words))
    for entry in message_log.recent(table, correspondent):
        sent.add(entry.answer)
        if parent.startswith(f"<{entry.answer_name}") and f".{table.id}@" in parent:
            sent.answered = form_in(entry.answer)
        for text, level in entry.said.items():
            sent.said[text] = min(level, sent.said.get(text, level))
    if seat and table.started:
        ends = (table.turn + 2, turn or 0)
        _add_reports(table, seat, {each for end in ends for each in range(end - _TURNS_BACK - 1, end)}, sent)
        for record in table.history():
            sent.add_prose(" | ".join([record["editorial"], *(each["text"] for each in record["press"])]))
    return sent


def form_in(letter: str) -> list[Field]:
    with suppress(Refusal):
        return list(fields_of(line for line in dissect(letter) if line.form == 1))
    return []


def _add_reports(table: Table, seat: int, turns: Iterable[int], sent: Correspondence) -> None:
    """Those that `undo` took back too."""
    undone = range(1, len(table.ledger.undone) + 1)
    for root in (table.path, *(table.path / layout.WITHDRAWN / str(each) for each in undone)):
        for turn in sorted(turns):
            path = root / layout.REPORTS / layout.turn_name(turn) / seat_label(table, seat)
            with suppress(OSError):
                sent.add(path.with_suffix(".txt").read_text("utf-8", "replace"))
                html = path.with_suffix(".html").read_text("utf-8", "replace")
                without_form = re.sub(r"(?s)<pre[^<>]*>\s*# ---.*?</pre>", " ", html, count=1)
                sent.add_prose(unescape(re.sub(r"<[^<>]*>", " ", without_form)))


def _whole(form: list[MailLine]) -> str:
    return "".join(squeezed(line.text) for line in form)
