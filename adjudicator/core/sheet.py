"""Sorts the lines of a file into known keys, faults, and the prose around them."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Generic, cast

from typing_extensions import TypeVar

from adjudicator.core.faults import Findings
from adjudicator.core.languages import LANGUAGES, choices_in_each
from adjudicator.core.names import NEAR_MISS, fold, nearest
from adjudicator.core.nodes import Field, Node

Sheet = dict[str, Field]
"""A file's lines by the key that we know each by, in the order written."""


T_co = TypeVar("T_co", bound=str, default=str, covariant=True)
_PLACE_OF = {code: place for place, code in enumerate(LANGUAGES)}


class Terms(Generic[T_co]):
    """Things and their spellings: one for each of `LANGUAGES` in turn, then others that we accept."""

    def __init__(self, spellings: Mapping[T_co, Sequence[str]]) -> None:
        self.spellings = dict(spellings)
        self._by_fold = {fold(word): term for term, words in spellings.items() for word in words}

    def __or__(self, other: "Terms") -> "Terms":
        return Terms(dict([*self.spellings.items(), *other.spellings.items()]))

    def get(self, text: str) -> T_co | None:
        return self._by_fold.get(fold(text))

    def spelt(self, term: str, language: str) -> str:
        words, place = cast(Terms, self).spellings[term], _PLACE_OF[language]
        return words[place if place < len(words) else 0]

    def nearest(self, text: str, likeness: float = 0.5) -> str | None:
        return nearest(text, (word for words in self.spellings.values() for word in words), likeness)


@dataclass(frozen=True, slots=True)
class Vocabulary:
    """What one kind of file may say."""

    keys: Terms
    means_something: Callable[[str], bool] | None = None
    """Whether text reads as an order. If given, lines that are nothing of ours are let by as prose."""
    headings: frozenset[str] = frozenset()
    """Keys that only group others, as `orders` does. They may be left out."""
    free_text: frozenset[str] = frozenset()
    parts: Terms = field(default_factory=lambda: Terms({}))
    """Keys that belong under the key above them, even if a mail client dropped their indentation."""

    def with_keys(self, keys: Terms, *free_text: str) -> "Vocabulary":
        return replace(self, keys=keys | self.keys, free_text=self.free_text.union(free_text))


def sort_lines(fields: Iterable[Field], vocabulary: Vocabulary, findings: Findings) -> Sheet:
    """A repeated key is a fault and the first stands; so is an unknown key, unless the line is prose."""
    sheet: Sheet = {}
    for line, strict in _rejoined(_flattened(fields, vocabulary, False), vocabulary):
        key = vocabulary.keys.get(line.key)
        if key in sheet:
            findings.fault("read.repeated", line.line, key=line.key, first=sheet[key].line)
        elif key:
            sheet[key] = line
        elif _lacks_colon(line, vocabulary) or (strict and not line.key):
            findings.fault("read.no_colon", line.line, text=line.written)
        elif strict or not is_prose(line, vocabulary):
            suggestion = vocabulary.keys.nearest(line.key, 0.4)
            findings.fault("read.unknown_key", line.line, key=line.key, suggestion=suggestion)
        else:
            findings.ignore(line.line, line.written)
    return sheet


def tidied(fields: Iterable[Field], vocabulary: Vocabulary) -> list[Field]:
    """The lines as `sort_lines` sees them: out from under their headings, and unwrapped."""
    lines = _rejoined(_flattened(fields, vocabulary, False), vocabulary)
    return [replace(line, in_form=strict) for line, strict in lines]


def peek(fields: Iterable[Field], keys: Terms) -> Sheet:
    """The lines with these keys, read before the rest of the vocabulary is known."""
    sheet: Sheet = {}
    vocabulary = Vocabulary(keys)
    for line, _ in _rejoined(_flattened(fields, vocabulary, False), vocabulary):
        if key := keys.get(line.key):
            sheet.setdefault(key, line)
    return sheet


def is_prose(line: Field, vocabulary: Vocabulary) -> bool:
    """Whether the line is nothing of ours: its key no near miss, its value no order."""
    means_something = vocabulary.means_something
    if means_something is None or _lacks_colon(line, vocabulary):
        return False
    if not line.key:
        return True
    if any(vocabulary.parts.get(part.key) for part in line.value.fields or ()):
        return False
    # "Mes ordres" is as like "ordres" as a typing slip would be, so several words must come closer.
    likeness = 0.85 if " " in line.key else NEAR_MISS
    return not (vocabulary.keys.nearest(line.key, likeness) or means_something(line.value.text or line.raw))


def _lacks_colon(line: Field, vocabulary: Vocabulary) -> bool:
    """`Papa hide`, `turn 3`, or the stray end of an order."""
    if line.key or vocabulary.means_something is None:
        return False
    words = re.sub(r"[=;,→>]", " ", line.value.text).split()
    for count in range(1, min(len(words), 6)):
        head, rest = " ".join(words[:count]), " ".join(words[count:])
        key = vocabulary.keys.get(head)
        if key in vocabulary.free_text:
            return True
        named = key or vocabulary.keys.nearest(head, NEAR_MISS)
        if named and (rest.isdigit() or vocabulary.means_something(rest)):
            return True
    return vocabulary.means_something(line.value.text)


def _below(node: Node) -> Iterator[Field]:
    yield from node.fields or ()
    for item in node.items or ():
        if item.is_text:
            yield Field("", item, item.line, item.text)
        else:
            yield from _below(item)


def _flattened(fields: Iterable[Field], vocabulary: Vocabulary, strict: bool) -> Iterator[tuple[Field, bool]]:
    """Lifts lines out from under headings: ours, and those like "Voici mes ordres :"."""
    for line in fields:
        key = vocabulary.keys.get(line.key)
        below = list(_below(line.value))
        holds_ours = any(vocabulary.keys.get(each.key) for each in below)
        strict_here = strict or line.in_form or vocabulary.means_something is None
        if key in vocabulary.headings and (not line.value.is_text or line.value.is_null):
            yield from _flattened(below, vocabulary, True)
        elif holds_ours and (key is None or key in vocabulary.free_text):
            yield replace(line, value=Node(line.line), raw=""), strict_here
            yield from _flattened(below, vocabulary, strict)
        else:
            yield line, strict_here


def _rejoined(lines: Iterable[tuple[Field, bool]], vocabulary: Vocabulary) -> list[tuple[Field, bool]]:
    """Undoes what mail clients do: lines wrapped inside the form, and indentation lost."""
    joined: list[tuple[Field, bool]] = []
    for line, strict in lines:
        above = joined[-1][0] if joined else None
        if above and _is_part(line, above, vocabulary):
            value = Node(above.line, fields=(*(above.value.fields or ()), line))
            joined[-1] = replace(above, value=value), joined[-1][1]
        elif above and _is_wrapped(line, above, vocabulary):
            text = f"{above.value.text} {line.value.text}".strip()
            raw = f"{above.free_text} {line.written}".strip()
            joined[-1] = replace(above, value=Node(above.line, text), raw=raw), joined[-1][1]
        else:
            joined.append((line, strict))
    return joined


def _is_part(line: Field, above: Field, vocabulary: Vocabulary) -> bool:
    is_open = above.value.is_empty or above.value.fields is not None
    takes_parts = above.key and vocabulary.keys.get(above.key) not in vocabulary.free_text
    return bool(is_open and takes_parts and vocabulary.parts.get(line.key))


def _is_wrapped(line: Field, above: Field, vocabulary: Vocabulary) -> bool:
    key = vocabulary.keys.get(above.key)
    if not (key and line.in_form and above.in_form) or vocabulary.keys.get(line.key):
        return False
    if key in vocabulary.free_text:
        return is_prose(line, vocabulary)
    first_word = line.value.text.partition(" ")[0]
    starts_anew = vocabulary.keys.get(first_word) and _lacks_colon(line, vocabulary)
    return above.value.is_text and not line.key and not starts_anew


def text_of(line: Field, findings: Findings) -> str | None:
    """The line's value, where only text will do."""
    if line.value.is_text:
        return line.value.text
    findings.fault("read.one_value", line.line, key=line.key)
    return None


def term_of(line: Field, terms: Terms[T_co], findings: Findings) -> T_co | None:
    """Which of these terms the line's value is."""
    text = text_of(line, findings)
    if text is None:
        return None
    term = terms.get(text.rstrip(".! "))
    if term is None:
        findings.fault(
            "read.not_a_choice",
            line.line,
            key=line.key,
            text=text,
            **choices_in_each(lambda language: [terms.spelt(each, language) for each in terms.spellings]),
            suggestion=terms.nearest(text, 0.6),
        )
    return term
