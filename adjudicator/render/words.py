"""The catalogues: `race.too_fast` is the entry `too_fast` of `templates/words/race.yaml`.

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

import yaml

from adjudicator.core.faults import Fault, Message, refusal
from adjudicator.core.names import fold
from adjudicator.core.resources import shipped

_QUOTED_LENGTH = 70
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_JOINS = {("en", "and"): " and ", ("en", "or"): " or ", ("fr", "and"): " et ", ("fr", "or"): " ou "}
Catalogue = dict[str, dict[str, str | list[str]]]


def _read(path: Path) -> Catalogue:
    # Composed in C and then copied: PyYAML's own constructor would take as long again.
    root = yaml.compose(path.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    entries: Catalogue = _plain(root) if root else {}
    return entries


def _plain(node: yaml.Node) -> Any:
    if isinstance(node, yaml.MappingNode):
        return {key.value: _plain(value) for key, value in node.value}
    return list(map(_plain, node.value)) if isinstance(node, yaml.SequenceNode) else node.value


@cache
def _pieces(text: str) -> list[tuple[str, str | None, str]]:
    return [(literal, name, spec or "") for literal, name, spec, _ in Formatter().parse(text)]


@cache
def catalogue(name: str) -> Catalogue:
    return _read(shipped("templates") / "words" / f"{name}.yaml")


class Words:
    """One language. `overrides` is a game folder's own `templates/`, whose entries come first."""

    def __init__(self, language: str, overrides: Path | None = None) -> None:
        self.language = language
        self._overrides = overrides
        self._own: dict[str, Catalogue] = {}
        self.phrasings = cache(self._phrasings)

    def __call__(self, code: str, /, **data: Any) -> str:
        return self.fill(self.phrasings(code)[0], data)

    def _phrasings(self, code: str) -> list[str]:
        name, _, key = code.partition(".")
        found = self._overridden(name).get(key, {}).get(self.language) or catalogue(name)[key][self.language]
        return [found] if isinstance(found, str) else found

    def fill(self, text: str, data: dict[str, Any]) -> str:
        try:
            return "".join(
                [
                    literal if name is None else literal + self.format_field(data[name], spec)
                    for literal, name, spec in _pieces(text)
                ]
            )
        except (LookupError, ValueError, TypeError) as error:
            if not any(self._own.values()):
                raise
            folder = str(self._overrides)
            raise refusal("folder.bad_words", file=folder, reason=f"{text} ({error})") from None

    def say(self, message: Message | Sequence[Any]) -> str:
        """A message, or the pair that JSON makes of one."""
        code, data = message
        return self.fill(self.phrasings(code)[0], data)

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
        return f"{text} {self('read.suggestion', word=fault.suggestion)}" if fault.suggestion else text

    def fault(self, fault: Fault, with_file: bool = True) -> str:
        """The file, the line, the cause and the remedy."""
        where = [_CONTROLS.sub("?", fault.file)] if fault.file and with_file else []
        where += [self("read.line", line=fault.line)] if fault.line else []
        return self("read.at", where=", ".join(where), what=self.cause(fault)) if where else self.cause(fault)

    def listed(self, items: Sequence[Any], join: str = "and") -> str:
        texts = [self.format_field(item, "") for item in items]
        last = _JOINS.get((self.language, join), ", ")
        return last.join(filter(None, (", ".join(texts[:-1]), *texts[-1:])))

    def format_field(self, value: Any, format_spec: str) -> str:
        if not format_spec:
            is_message = isinstance(value, (list, tuple)) and len(value) == 2 and isinstance(value[1], dict)
            return self.say(value) if is_message else str(value)
        kind, _, argument = format_spec.partition(":")
        if kind in ("and", "or", "list"):
            return self.listed(value, kind)
        if kind == "ordinal":
            return _ordinal(value, self.language)
        if kind == "de":
            return _de(self.listed(value) if isinstance(value, list) else str(value))
        if kind == "plural":
            singular = abs(value) <= 1 if self.language == "fr" else abs(value) == 1
            return argument.split("|")[not singular]
        if kind == "word":
            return self(f"{argument}.{value}")
        if kind == "quote":
            text = _CONTROLS.sub("?", str(value))
            text = text if len(text) <= _QUOTED_LENGTH else text[: _QUOTED_LENGTH - 1] + "…"
            return f"«\u00a0{text}\u00a0»" if self.language == "fr" else f'"{text}"'
        return format(value, format_spec)

    def _overridden(self, name: str) -> Catalogue:
        if name not in self._own:
            path = self._overrides / "words" / f"{name}.yaml" if self._overrides else None
            self._own[name] = _read_own(path) if path and path.is_file() else {}
        return self._own[name]


def _ordinal(number: int, language: str) -> str:
    if language == "fr":
        return "1re" if number == 1 else f"{number}e"  # of a place, which is feminine
    endings = {} if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"


def _de(name: str) -> str:
    article, _, rest = name.partition(" ")
    if rest and (joined := {"le": "du", "les": "des"}.get(article.lower())):
        return f"{joined} {rest}"
    return f"d'{name}" if fold(name).startswith(tuple("aeiou")) else f"de {name}"


def _read_own(path: Path) -> Catalogue:
    try:
        entries = _read(path)
        if not isinstance(entries, dict) or not all(isinstance(each, dict) for each in entries.values()):
            raise ValueError("key: {en: ..., fr: ...}")
    except (yaml.YAMLError, ValueError, TypeError, RecursionError) as error:
        raise refusal("folder.bad_words", file=str(path), reason=" ".join(str(error).split())) from None
    return entries
