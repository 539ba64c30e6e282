"""Forms of a line that survive what mail clients do to it, for telling whether two lines are the same."""

import json
import re

from adjudicator.core.names import fold
from adjudicator.core.nodes import Field, Node

_LINKS = re.compile(r"<(?:https?|mailto):[^<>]*>")  # clients write them out beside the text


def words_of(text: str) -> list[str]:
    """With the colons, so that the order `Papa: 2` is not taken for a row of a table."""
    return re.findall(r"\w+|:", fold.__wrapped__(_LINKS.sub("", text)))


def squeezed(text: str) -> str:
    return "".join(fold(text).split())


def signature(line: Field) -> str:
    """The same for a line however it was spaced, cased or wrapped."""
    return squeezed(one_line(line))


def one_line(line: Field) -> str:
    return f"{line.key}: {_inline(line.value)}".rstrip() if line.key else _inline(line.value)


def _inline(node: Node) -> str:
    if node.items is not None:
        return f"[{', '.join(map(_inline, node.items))}]"
    if node.fields is not None:
        return f"{{{', '.join(map(one_line, node.fields))}}}"
    return json.dumps(node.text, ensure_ascii=False) if node.quoted else node.text
