"""Mail addresses, and the header by which we know our own mail."""

import re

OUR_HEADER = "X-Adjudicator-Game"
_ADDRESS = re.compile(r"[A-Za-z0-9_][\w.%+'=-]{0,63}@[A-Za-z0-9-]+(\.[A-Za-z0-9-]+)*", re.ASCII)


def is_address(text: str) -> bool:
    return len(text) <= 254 and bool(_ADDRESS.fullmatch(text)) and ".." not in text and ".@" not in text
