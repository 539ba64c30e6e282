"""A lock on a file, which the system frees if its holder is killed."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_POLL = 0.05  # seconds

if sys.platform == "win32":

    @contextmanager
    def held(path: Path, wait: float) -> Iterator[None]:
        from filelock import FileLock

        with FileLock(path, timeout=wait):
            yield

else:
    import fcntl

    @contextmanager
    def held(path: Path, wait: float) -> Iterator[None]:
        """The lock that filelock takes. Importing that would cost a twenty-fifth of a turn's time."""
        path.parent.mkdir(parents=True, exist_ok=True)
        descriptor, until = os.open(path, os.O_RDWR | os.O_CREAT, 0o644), time.monotonic() + wait
        try:
            while not _takes(descriptor):
                if time.monotonic() >= until:
                    raise TimeoutError
                time.sleep(_POLL)
            yield
        finally:
            os.close(descriptor)

    def _takes(descriptor: int) -> bool:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        return True
