"""Copies of letters other than reports, by which a reply's own lines are told from ours."""

import json
import re
from contextlib import suppress
from hashlib import sha256
from html import unescape
from typing import NamedTuple

from adjudicator.referee.table import Table
from adjudicator.store import layout
from adjudicator.store.ledger import to_json

_RECENT = 12
_NOT_SHOWN = re.compile(r"(?s)<head>.*?</head>|<pre[^<>]*>\s*# ---.*?</pre>|<[^<>]*>")


class Copy(NamedTuple):
    text: str
    """Empty for an answer: the log has that."""
    shown: str
    """The words of its HTML, without the form."""


def shown_in(html: str) -> str:
    return " ".join(unescape(_NOT_SHOWN.sub(" ", html)).split())


def keep_copy(table: Table, name: str, to: str, copy: Copy) -> None:
    path = f"{layout.LETTERS}/{table.ledger.generation:07}.{name}.{_key(to)}.json"
    table.folder.put(path, to_json(copy._asdict()))


def copies(table: Table, correspondent: str, parent: str = "") -> list[Copy]:
    """Their latest letters, and the one with the Message-ID `parent`."""
    paths = sorted((table.path / layout.LETTERS).glob(f"*.{_key(correspondent)}.json"))
    answered = parent.removeprefix("<").partition(".")[0]
    found = []
    for path in (
        each
        for at, each in enumerate(paths)
        if at >= len(paths) - _RECENT or each.name.split(".")[1] == answered
    ):
        with suppress(OSError, ValueError, TypeError):  # a damaged copy must not stop the mail
            found.append(Copy(**json.loads(path.read_bytes())))
    return found


def _key(address: str) -> str:
    return sha256(address.lower().encode(errors="replace")).hexdigest()[:12]
