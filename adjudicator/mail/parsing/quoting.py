"""How deep each line of a message is quoted, and where its forms are."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from adjudicator.core.names import fold
from adjudicator.core.nodes import Field
from adjudicator.reading.parser import FORM_END, FORM_START, is_marker, parse

_MARKS = re.compile(r"(?:[ \t]*+>)++ ?")
_RULE = re.compile(r"[_=—-]{8,}")
_SEPARATOR = re.compile(
    r"(original message|message d'origine|(mail|message|courriel) (original|initial|transfere)"
    r"|(begin )?forwarded message|debut du message (reexpedie|transfere)|ursprungliche nachricht) ?:?"
    r"|message du \d.*"
)
_WROTE = re.compile(r"\b(wrote|a ecrit|escribio|ha scritto|(schrieb|schreef) .{0,120}) ?:$")
_DATED = re.compile(r"(on|le|am|el|il|op) .*\d")
_SIGN_OFF = re.compile(
    r"(envoye (de|depuis)|sent from|(bien )?cordialement|amicalement|amities|bises|merci|a bientot|a\+"
    r"|thanks|thank you|cheers|(best |kind )?regards)(?!\w)"
)
_SENDER = ("from", "de", "von", "expediteur")
_SUBJECT = ("subject", "objet", "sujet", "betreff")
_HEADERS = (
    *_SENDER,
    *_SUBJECT,
    *("sent", "envoye", "envoye le", "gesendet", "date", "to", "a", "pour", "an", "cc", "copie a"),
    *("reply to", "repondre a", "importance"),
)
_NARROWEST, _WIDEST = 70, 80  # the columns at which clients cut a line


@dataclass(slots=True)
class MailLine:
    number: int
    text: str
    """Without its quote marks."""
    marks: int
    level: int
    """How many messages back it was written. Some clients quote without marks, under a heading."""
    form: int = 0
    """Which form it is in, from 1."""


def dissect(text: str) -> list[MailLine]:
    """The lines that say something, without those that a client adds to introduce a quote."""
    lines = []
    for number, line in enumerate(text.split("\n"), 1):
        marks = found[0] if (found := _MARKS.match(line)) else ""
        if rest := line[len(marks) :].rstrip():
            lines.append(MailLine(number, rest, marks.count(">"), marks.count(">")))
    _number_forms(lines)
    return _unwrapped(_without_headings(lines))


def fields_of(lines: Iterable[MailLine]) -> tuple[Field, ...]:
    """Each keeps its line number in the message. Raises Refusal beyond the limits."""
    texts = {line.number: line.text for line in lines}
    return parse("\n".join(texts.get(number, "") for number in range(1, max(texts, default=0) + 1)))


def _number_forms(lines: list[MailLine]) -> None:
    start, count = None, 0
    for index, line in enumerate(lines):
        if is_marker(line.text, FORM_START):
            start = index
        elif start is not None and is_marker(line.text, FORM_END):
            count += 1
            for each in lines[start : index + 1]:
                each.form = count
            start = None


def _without_headings(lines: list[MailLine]) -> list[MailLine]:
    kept: list[MailLine] = []
    folded = [fold(line.text[:300].replace("*", "")) for line in lines]
    unmarked: list[int] = []  # for each quote that has no marks of its own, the marks around it
    at = 0
    while at < len(lines):
        end, quotes = at, 0
        while end < len(lines) and not lines[end].form and (length := _heading(lines, folded, end)):
            quotes += length > 1 or bool(_WROTE.search(folded[end]))  # a rule only adds to a heading
            end += length
        if end == at:
            lines[at].level += sum(marks <= lines[at].marks for marks in unmarked)
            kept.append(lines[at])
        elif end < len(lines):
            around = min(kept[-1].marks if kept else 0, lines[end].marks)
            unmarked = (unmarked + [around] * (max(quotes, 1) - lines[end].marks + around))[:20]
        at = max(end, at + 1)
    return kept


def _heading(lines: list[MailLine], folded: list[str], at: int) -> int:
    """How many lines from here introduce a quote."""
    if _RULE.fullmatch(lines[at].text.strip()):
        return bool(_header_block(folded, at + 1))
    if _SEPARATOR.fullmatch(folded[at]):
        return 1
    for count in (1, 2, 3) if _DATED.match(folded[at]) else (1,):
        last = "".join(folded[at + count - 1 : at + count])
        # "Le Gros: 2" begins like a heading, and so may a sentence above the real one.
        if ":" in re.sub(r"\d:\d\d|mailto:|:$", "", last) or (count > 1 and _DATED.match(last)):
            break
        if _WROTE.search(" ".join(folded[at : at + count])):
            return count
    return _header_block(folded, at)


def _header_block(folded: list[str], at: int) -> int:
    keys: list[str] = []
    for line in folded[at : at + 8]:
        key, colon, _ = line.partition(":")
        if not colon or key.strip() not in _HEADERS:
            break
        keys.append(key.strip())
    # A fish may be called A, or De.
    is_long = len(keys) > 2 or (len(keys) == 2 and len(folded[at]) > 8)
    return len(keys) if is_long and keys[0] in _SENDER + _SUBJECT and set(keys) & set(_SENDER) else 0


def _unwrapped(lines: list[MailLine]) -> list[MailLine]:
    """Outside a form, a `key: value` goes on in the next line if that line's first word had no room."""
    joined: list[MailLine] = []
    before = None
    for line in lines:
        word = line.text.strip().partition(" ")[0]
        if (
            before
            and not (line.form or before.form)
            and (line.number, line.level) == (before.number + 1, before.level)
            and len(before.text) <= _WIDEST
            and len(before.text) + 2 * before.marks + len(word) >= _NARROWEST
            and re.match(r"[^:#]{1,40}:", joined[-1].text)
            and not re.match(r"[^:]{1,40}:|\s*[#-]", line.text)
            and not _SIGN_OFF.match(fold(line.text[:40]))
        ):
            joined[-1].text += f" {line.text.strip()}"
        else:
            joined.append(MailLine(line.number, line.text, line.marks, line.level, line.form))
        before = line
    return joined
