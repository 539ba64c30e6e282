"""Gives each thing that was said a line of its own, whatever its writer or a mail client did to the lines."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from adjudicator.core import limits
from adjudicator.core.courtesy import is_confirmation, is_name, is_private, signs_off
from adjudicator.core.lexicon import common_words
from adjudicator.core.likeness import heard, is_prose, lacks_colon
from adjudicator.core.nodes import Field, Node
from adjudicator.core.side_lines import addressees, side_line, turns_to_another
from adjudicator.core.vocabulary import Vocabulary

_SHORT = 4  # words: under press, so short a last line may be a signature
_LONGEST = 2 * limits.PRESS_LENGTH  # past this a line is a fault anyway, and joining more would be slow


def rejoined(fields: Iterable[Field], vocabulary: Vocabulary) -> list[Field]:
    """`in_form` then tells whether a line may not be prose. Lines that have a fate are left as they are."""
    lines = _with_messages_whole(_flattened(fields, vocabulary, False), vocabulary)
    joined: list[tuple[Field, bool]] = []
    for at, (line, strict) in enumerate(lines):
        above = joined[-1][0] if joined else None
        below = lines[at + 1][0] if at + 1 < len(lines) else None
        if above is None or above.fate or line.fate or len(above.raw) > _LONGEST:
            joined.append((line, strict))
        elif _is_part(line, above, vocabulary):
            value = Node(above.line, fields=(*(above.value.fields or ()), line))
            joined[-1] = replace(above, value=value, typed=f"{above.as_typed} {line.as_typed}"), joined[-1][1]
        elif _is_wrapped(line, above, vocabulary) or _qualifies(
            line, above, not below or bool(below.gap), vocabulary
        ):
            joined[-1] = _continued(above, line, " "), joined[-1][1]
        elif not _may_go_on(line, above, vocabulary):
            joined.append((line, strict))
        elif _may_be_signature(line, not (below and _may_go_on(below, above, vocabulary))):
            joined.append((replace(line, fate="unsure"), strict))
        else:
            joined[-1] = _continued(above, line, "\n"), joined[-1][1]
    return [line if line.in_form == strict else replace(line, in_form=strict) for line, strict in joined]


def _with_messages_whole(
    lines: Iterable[tuple[Field, bool]], vocabulary: Vocabulary
) -> list[tuple[Field, bool]]:
    """A message to the GM or to a team runs down to a blank line, a farewell, or what may be an order."""
    joined: list[tuple[Field, bool]] = []
    for line, strict in lines:
        above = joined[-1][0] if joined else None
        if above and above.fate == "side" and _is_more_of(above, line, vocabulary):
            joined[-1] = _continued(above, line, "\n"), joined[-1][1]
        else:
            joined.append((line, strict))
    return joined


def _is_more_of(message: Field, line: Field, vocabulary: Vocabulary) -> bool:
    side, text = side_line(message, vocabulary), line.as_typed
    if not side or side.kind not in ("gm", "to") or line.fate or line.in_form != message.in_form:
        return False
    if vocabulary.keys.get(line.key) or len(message.raw) > _LONGEST:
        return False
    if not message.raw:
        return not signs_off(text)
    if side.kind == "to" and turns_to_another(
        line, vocabulary, addressees(side.value, vocabulary.teams or ())
    ):
        return False
    hears, is_apart = heard(line, vocabulary), line.gap and not message.raw.endswith((",", ":"))
    may_be_order = hears == "order" or (hears == "fault" and len(text.split()) <= _SHORT)
    return not (is_apart or may_be_order or signs_off(text) or "@" in text) and is_prose(line, vocabulary)


def _below(node: Node) -> Iterator[Field]:
    yield from node.fields or node.lines
    for item in node.items or ():
        if item.is_text:
            yield Field("", item, item.line, item.text)
        else:
            yield from _below(item)


def _flattened(fields: Iterable[Field], vocabulary: Vocabulary, strict: bool) -> Iterator[tuple[Field, bool]]:
    """Lifts lines out from under headings: ours, and those like "Voici mes ordres :"."""
    for line in fields:
        if not line.fate and side_line(line, vocabulary):
            line = replace(line, fate="side")
        key = vocabulary.keys.get(line.key)
        below = [] if line.fate else list(_below(line.value))
        # Text that starts beside its key is one value, however many lines it takes.
        stands_below = bool(below) and not (line.value.is_text and line.value.line == line.line)
        if key in vocabulary.headings and (stands_below or not line.value.is_text or line.value.is_null):
            yield from _flattened(below, vocabulary, True)
        elif stands_below and _is_heading(line, key, below, vocabulary):
            yield replace(line, value=Node(line.line), raw="", typed=f"{line.key}:"), strict or line.in_form
            yield from _flattened(below, vocabulary, strict)
        else:
            yield line, strict or line.in_form


def _is_heading(line: Field, key: str | None, below: list[Field], vocabulary: Vocabulary) -> bool:
    if any(vocabulary.keys.get(each.key) for each in below):
        return key is None or key in vocabulary.free_text
    return key is None and any(heard(each, vocabulary) == "order" for each in below)


def _continued(above: Field, line: Field, gap: str) -> Field:
    value = Node(above.line, f"{above.value.text} {line.value.text}".strip())
    raw = f"{above.free_text}{gap}{line.written if line.in_form else line.as_typed}".strip()
    return replace(above, value=value, raw=raw, typed=f"{above.as_typed} {line.as_typed}")


def _is_part(line: Field, above: Field, vocabulary: Vocabulary) -> bool:
    is_open = above.value.is_empty or above.value.fields is not None
    takes_parts = above.key and vocabulary.keys.get(above.key) not in vocabulary.free_text
    return bool(is_open and takes_parts and vocabulary.parts.get(line.key))


def _is_wrapped(line: Field, above: Field, vocabulary: Vocabulary) -> bool:
    """Inside the form, a line that is nothing by itself is the end of the one above."""
    key = vocabulary.keys.get(above.key)
    if not (key and line.in_form and above.in_form) or _stands_alone(line, vocabulary):
        return False
    if key in vocabulary.free_text:
        return is_prose(line, vocabulary) and bool(above.raw or heard(line, vocabulary) != "fault")
    if line.key or not above.value.is_text:
        return False
    if vocabulary.keys.get(line.value.text.partition(" ")[0]) and lacks_colon(line, vocabulary):
        return False
    whole = _continued(above, line, " ")
    return (
        heard(line, vocabulary) == "prose"
        or not is_prose(line, vocabulary)
        or heard(whole, vocabulary) == "order"
    )


def _stands_alone(line: Field, vocabulary: Vocabulary) -> bool:
    if vocabulary.keys.get(line.key):
        return True
    is_confirming = vocabulary.turn is not None and is_confirmation(line.as_typed)
    # Under `move:`, a move is its value; it means the same alone, unless it ends a list.
    return is_confirming or (heard(line, vocabulary) == "order" and not _is_bare_value(line, vocabulary))


def _is_bare_value(line: Field, vocabulary: Vocabulary) -> bool:
    return bool(not line.key and vocabulary.means_something and vocabulary.means_something(line.value.text))


def _qualifies(line: Field, above: Field, is_last: bool, vocabulary: Vocabulary) -> bool:
    """Straight under an order, "except Zoé" belongs to it; so does "if they come", with nothing below."""
    if not vocabulary.hears or line.gap or vocabulary.keys.get(line.key) or not above.value.is_text:
        return False
    text = line.as_typed
    kinds = [word.kind for word in common_words(vocabulary.turn).words(text)]
    is_reservation = is_last and bool({"condition", "doubt", "other_turn"} & set(kinds[:3]))
    if text.endswith(":") or not (kinds[:1] == ["except"] or is_reservation):
        return False
    hears = heard(line, vocabulary)
    is_fragment = not text[0].isupper() or (is_reservation and len(kinds) == 1)
    goes_on = (hears in ("fault", "mention") and not _starts_anew(line, vocabulary)) or (
        hears == "prose" and is_fragment
    )
    return goes_on and heard(above, vocabulary) == "order"


def _starts_anew(line: Field, vocabulary: Vocabulary) -> bool:
    """Whether its first word is a name of the game's."""
    first = line.as_typed.partition(" ")[0]
    return bool(vocabulary.keys.get(first) or (vocabulary.hears and vocabulary.hears(first) != "prose"))


def _may_go_on(line: Field, above: Field, vocabulary: Vocabulary) -> bool:
    """Outside the form, press runs down to a blank line, a farewell, or what may be an order."""
    if vocabulary.keys.get(above.key) not in vocabulary.free_text or above.in_form or above.value.quoted:
        return False
    if line.gap or line.fate or vocabulary.keys.get(line.key) or line.as_typed.endswith(":"):
        return False
    if turns_to_another(line, vocabulary):
        return False
    is_words = heard(line, vocabulary) in ("prose", "mention") and is_prose(line, vocabulary)
    return is_words and not (
        signs_off(line.as_typed) or is_private(line.as_typed) or is_confirmation(line.as_typed)
    )


def _may_be_signature(line: Field, is_last: bool) -> bool:
    text = line.as_typed
    is_unfinished = len(text.split()) <= _SHORT and not text.endswith((".", "!", "?", "…"))
    return (is_name(text) and not text.endswith(("!", "?"))) or (is_last and is_unfinished) or "@" in text
