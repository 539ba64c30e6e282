"""The time, in seconds since 1970. `--now` can set it."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

HOUR, DAY = 3600, 86400
_pretended: ContextVar[int | None] = ContextVar("pretended", default=None)


def now() -> int:
    return _pretended.get() or int(time.time())


def is_pretended() -> bool:
    return _pretended.get() is not None


@contextmanager
def pretending(when: int | None) -> Iterator[None]:
    token = _pretended.set(when)
    try:
        yield
    finally:
        _pretended.reset(token)
