"""Whom a server's refusal blames. A used-up quota is a 5xx too, so the first digit does not tell."""

import re
from typing import Literal, NamedTuple

Blame = Literal["address", "full", "letter", "account", "unknown"]
"""The recipient's address, for good; their mailbox, or this letter, for now; the game's own account."""

_STATUS = re.compile(r"\b[45]\.(\d{1,3}\.\d{1,3})\b")  # RFC 3463, less its class
_NO_SUCH_ADDRESS = re.compile(
    r"(?i)no such (user|mailbox|recipient|address)|(unknown|invalid) (user|mailbox|recipient)"
    r"|(user|mailbox|recipient)( address)? (is )?(unknown|unavailable|not found|does not exist|disabled)"
)
_ACCOUNT = re.compile(r"(?i)quota|limit|too many|sender|relay|suspend")
_TOO_BIG = 552


class Rejection(NamedTuple):
    blames: Blame
    is_temporary: bool
    reason: str


def rejection(code: int, text: str) -> Rejection:
    found = _STATUS.search(text)
    return Rejection(_blame(code, found[1] if found else "", text), code < 500, f"{code} {text}")


def _blame(code: int, status: str, text: str) -> Blame:
    if status in ("1.7", "1.8", "4.5"):  # the sender's address, or its quota
        return "account"
    if status.startswith("1.") or status == "2.1" or (not status and _NO_SUCH_ADDRESS.search(text)):
        return "account" if "sender" in text.lower() else "address" if code >= 500 else "letter"
    if status == "2.2" or (not status and "mailbox full" in text.lower()):
        return "full"
    if status in ("2.3", "3.4") or (not status and code == _TOO_BIG):
        return "letter"
    return "account" if _ACCOUNT.search(text) else "unknown"
