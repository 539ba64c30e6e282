"""HTML mail as the text that its writer saw, with `>` before what is quoted. No depth of tags is too deep."""

import re
from html.parser import HTMLParser
from typing import NamedTuple

from adjudicator.reading.decoding import clean

# The library takes quadratic time over tags and comments that never close.
_STRAY = re.compile(r"<(?![a-zA-Z/!?][^<>]*+>)")
_COMMENT = re.compile(r"(?s)<!--.*?(?:-->|\Z)|<![^<>]*+>")
_BLOCKS = {
    *("p", "h1", "h2", "h3", "h4", "h5", "h6"),
    *("div", "pre", "blockquote", "table", "tr", "caption", "ul", "ol", "li", "hr", "dl", "dt", "dd"),
    *("section", "article", "header", "footer", "address", "center", "body"),
}
_EMPTY = frozenset({"br", "hr", "img", "meta", "link", "input", "wbr", "col", "base", "area"})
_DEEPEST = 20  # quotes


class _Style(NamedTuple):
    """What holds inside an element."""

    tag: str = ""
    quotes: int = 0
    keeps_spaces: bool = False
    struck: bool = False
    hidden: bool = False


def html_text(html: str, struck: list[str] | None = None) -> str:
    """What is struck out is left out of the text, and added to `struck`."""
    reader = _Reader()
    reader.feed(_STRAY.sub("&lt;", _COMMENT.sub("", html)))
    reader.close()
    reader.end_line()
    if struck is not None:
        struck += [clean(text) for text in reader.struck]
    return clean("\n".join(reader.lines))


class _Reader(HTMLParser):
    """Layout is dropped: margins and table cells would become indentation, which means something."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[str] = []
        self.struck: list[str] = []
        self._styles = [_Style()]
        self._open: dict[str, int] = {}
        self._line: list[str] = []
        self._struck: list[str] = []
        self._struck_classes: set[str] = set()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "br" or tag in _BLOCKS:
            self.end_line(even_empty=tag == "br")
        elif tag in ("td", "th"):
            self.handle_data(" ")
        if tag in _EMPTY:
            return
        given = dict(attrs)
        css = "".join((given.get("style") or "").lower().split())
        css += "line-through" * bool(self._struck_classes.intersection((given.get("class") or "").split()))
        _, quotes, keeps_spaces, struck, hidden = self._styles[-1]
        self._open[tag] = self._open.get(tag, 0) + 1
        self._styles.append(
            _Style(
                tag,
                quotes
                + (tag == "blockquote" and "border:none" not in css),  # without its bar, it only indents
                keeps_spaces or tag == "pre" or "white-space:pre" in css,
                struck or tag in ("s", "strike", "del") or "line-through" in css,
                hidden or tag in ("style", "script", "title"),
            )
        )

    def handle_endtag(self, tag: str) -> None:
        if tag in _BLOCKS:
            self.end_line()
        while self._open.get(tag):
            closed = self._styles.pop().tag
            self._open[closed] -= 1
            if closed == tag:
                break

    def handle_data(self, data: str) -> None:
        style = self._styles[-1]
        if style.hidden:
            rules = (rule.rpartition("{") for rule in data.split("}") if "line-through" in rule)
            self._struck_classes.update(
                name for names, _, _ in rules for name in re.findall(r"\.([\w-]+)", names)
            )
            return
        pieces = data.replace("\r", "").replace(" ", "\u00a0").split("\n") if style.keeps_spaces else [data]
        for at, piece in enumerate(pieces):
            if at:
                self.end_line(even_empty=True)
            (self._struck if style.struck else self._line).append(piece)

    def end_line(self, even_empty: bool = False) -> None:
        if not (self._line or self._struck or even_empty):
            return
        text, struck = (
            re.sub(r"[ \t\r\n]+", " ", "".join(each)).strip(" ") for each in (self._line, self._struck)
        )
        self._line, self._struck = [], []
        if struck.strip():
            self.struck.append(struck)
        if text or (even_empty and not struck):
            self.lines.append("> " * min(self._styles[-1].quotes, _DEEPEST) + text)
