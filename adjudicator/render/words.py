"""Codes put into words: `race.too_fast` is the entry `too_fast` of `templates/words/race.yaml`.

An entry holds `en` and `fr` side by side, each a text or a list of phrasings. Texts are format
strings with these additions:

    {turns:plural:turn|turns}    the form that suits the number
    {names:and}  {names:or}      a list; `{names:list}` has commas only
    {place:ordinal}              2nd, or 2e
    {name:de}                    French "de" and the name: d'Olive, des Ombres
    {action:word:race.action}    the entry `race.action.<value>`
    {text:quote}                 what someone typed, shortened, in the language's quotation marks

A value that is itself a `Message` is put into words first. Values are never read as formats.
"""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

from adjudicator.core.faults import Fault, Message
from adjudicator.core.languages import LANGUAGES, french_de
from adjudicator.render.catalogues import OwnWords, catalogue, entry

_QUOTED_LENGTH = 70
_CONTROLS = "[\x00-\x1f\x7f-\x9f\ud800-\udfff]"  # slow to compile, and seldom needed


@cache
def _pieces(text: str) -> list[tuple[str, str | None, str]]:
    return [(literal, name, spec or "") for literal, name, spec, _ in Formatter().parse(text)]


__all__ = ["Words", "catalogue"]


class Words:
    """One language. `overrides` is a game folder's own `templates/`, whose entries come first."""

    def __init__(self, language: str, overrides: Path | None = None) -> None:
        self.language = language
        self._rules = LANGUAGES[language]
        self._own = OwnWords(overrides)
        self.phrasings = cache(self._phrasings)

    def __call__(self, code: str, /, **data: Any) -> str:
        return self.say(Message(code, data))

    def _phrasings(self, code: str) -> list[str]:
        found = self._own.phrasings(code, self.language) or entry(code)[self.language]
        return [found] if isinstance(found, str) else found

    def item(self, code: str, index: int) -> str:
        """Of an entry that is a list of things, such as the months, rather than of phrasings."""
        items, wanted = self.phrasings(code), len(entry(code)[self.language])
        if len(items) < wanted:
            raise self._own.refusal(code, "folder.short_list", count=len(items), wanted=wanted)
        return items[index]

    def fill(self, text: str, data: dict[str, Any], code: str = "") -> str:
        """`code` is the entry that the text is from, to blame if it is the GM's own."""
        try:
            return "".join(
                [
                    literal if name is None else literal + self.format_field(data[name], spec)
                    for literal, name, spec in _pieces(text)
                ]
            )
        except (LookupError, ValueError, TypeError, RecursionError) as error:
            if not self._own.phrasings(code, self.language):
                raise
            raise self._own.refusal(code, "folder.bad_words", reason=f"{text} ({error})") from None

    def say(self, message: Message | Sequence[Any]) -> str:
        """A message, or the pair that JSON makes of one."""
        code, data = message
        return self.fill(self.phrasings(code)[0], data, code)

    def throughout(self, value: Any) -> Any:
        """The same data with every message in it put into words."""
        if isinstance(value, Message):
            return self.say(value)
        if isinstance(value, dict):
            return {key: self.throughout(each) for key, each in value.items()}
        return list(map(self.throughout, value)) if isinstance(value, list) else value

    def cause(self, fault: Fault) -> str:
        """The cause and the remedy."""
        text = self(fault.code, **fault.data)
        if suggestion := fault.data.get("suggested", {}).get(self.language, fault.suggestion):
            text += f" {self('read.suggestion', word=suggestion)}"
        if example := fault.data.get("example", {}).get(self.language):
            text += f" {self('read.example', line=self._rules.quoted.format(example))}"
        return text

    def fault(self, fault: Fault, with_file: bool = True) -> str:
        """The file, the line, the cause and the remedy."""
        where = [re.sub(_CONTROLS, "?", fault.file)] if fault.file and with_file else []
        where += [self("read.line", line=fault.line)] if fault.line else []
        return self("read.at", where=", ".join(where), what=self.cause(fault)) if where else self.cause(fault)

    def listed(self, items: Sequence[Any], join: str = "and") -> str:
        texts = [self.format_field(item, "") for item in items]
        last = self._rules.joins.get(join, ", ")
        return last.join(filter(None, (", ".join(texts[:-1]), *texts[-1:])))

    def format_field(self, value: Any, format_spec: str) -> str:
        if not format_spec:
            is_message = isinstance(value, (list, tuple)) and len(value) == 2 and isinstance(value[1], dict)
            return self.say(value) if is_message else str(value)
        kind, _, argument = format_spec.partition(":")
        if kind in ("and", "or", "list"):
            return self.listed(value, kind)
        if kind == "ordinal":
            return self._rules.ordinal(value)
        if kind == "de":
            return french_de(self.listed(value) if isinstance(value, list) else str(value))
        if kind == "plural":
            return argument.split("|")[not self._rules.is_singular(value)]
        if kind == "word":
            return self(f"{argument}.{value}")
        if kind == "quote":
            text = re.sub(_CONTROLS, "?", str(value))
            text = text if len(text) <= _QUOTED_LENGTH else text[: _QUOTED_LENGTH - 1] + "…"
            return self._rules.quoted.format(text)
        return format(value, format_spec)
