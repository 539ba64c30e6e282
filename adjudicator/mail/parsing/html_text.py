"""HTML mail as the text that its writer saw, with `>` before what is quoted."""

import re

from adjudicator.reading.decoding import clean

# Private-use characters, which pass through the converter untouched.
_OPEN, _CLOSE, _SPACE = "\ue000", "\ue001", "\ue002"
_TAG = re.compile(r"<(/?)([a-zA-Z][\w:-]*+)([^<>]*+)>")
_KEEPS_SPACES = re.compile(r"white-space\s*:\s*pre", re.IGNORECASE)
_HARD_SPACE = re.compile(r"&nbsp;?|&#160;|&#xa0;", re.IGNORECASE)
_BREAKS = frozenset({"table", "tr", "caption", "ul", "ol", "li", "hr", "dt", "dd", "section", "article"})
_KEPT = frozenset({"div", "p", "span", "pre", "br", "style", "script", "title", "h1", "h2", "h3", "h4"})
_DEEPEST = 20  # quotes


def html_text(html: str) -> str:
    from inscriptis import get_text
    from inscriptis.css_profiles import CSS_PROFILES
    from inscriptis.model.config import ParserConfig

    simple = _TAG.sub(_simplified, _HARD_SPACE.sub(_SPACE, html))
    text = get_text(f"<html><body>{simple}", ParserConfig(css=CSS_PROFILES["strict"]))
    lines, depth = [], 0
    for line in clean(text.replace(_SPACE, " ")).split("\n"):
        if line.strip() in (_OPEN, _CLOSE):
            depth = max(depth + (1 if _OPEN in line else -1), 0)
        else:
            lines.append("> " * min(depth, _DEEPEST) + line)
    return "\n".join(lines)


def _simplified(tag: re.Match[str]) -> str:
    """Layout is dropped: margins and table cells would become indentation, which means something."""
    closing, name, attributes = tag[1], tag[2].lower(), tag[3]
    if name == "blockquote":
        return f"<div>{_CLOSE if closing else _OPEN}</div>"
    if name in ("td", "th"):
        return " "
    if name in _BREAKS:
        return "<div></div>"
    style = ' style="white-space:pre"' if _KEEPS_SPACES.search(attributes) else ""
    return f"<{closing}{name}{style}>" if name in _KEPT else ""
