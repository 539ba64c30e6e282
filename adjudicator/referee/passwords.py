"""Passwords and ids: random, independent of the secret, and easy to type on a phone."""

import hmac
import re
import secrets
from collections.abc import Iterable

_LETTERS = "abcdefghjkmnpqrstuvwxyz"  # no i, l or o
_SIGNS = _LETTERS + "23456789"
GAME_ID = f"fish-[{_SIGNS}]{{6}}"
"""As a regular expression."""
HIDDEN = "********"


def _code(length: int) -> str:
    """Starts with a letter, so that nothing takes it for a number."""
    return secrets.choice(_LETTERS) + "".join(secrets.choice(_SIGNS) for _ in range(length - 1))


def new_password() -> str:
    return _code(10)


def new_code() -> str:
    """For a letter whose answer must prove that it was read."""
    return _code(8)


def new_game_id() -> str:
    return f"fish-{_code(6)}"


def matches(typed: str, password: str) -> bool:
    return hmac.compare_digest(re.sub(r"\W", "", typed).lower().encode(), password.encode())


def without_passwords(text: str, passwords: Iterable[str]) -> str:
    """Hides them in every spelling that `matches` takes: any case, and any signs between the letters."""
    squeezed = re.sub(r"[\W_]", "", text).lower()
    for password in passwords:
        if password in squeezed:
            text = re.sub(r"[\W_]*+".join(password), HIDDEN, text, flags=re.IGNORECASE)
    return text
