"""Writing files so that a crash leaves the old one or the new one, never a part."""

import os
from contextlib import suppress
from pathlib import Path

PRIVATE, PUBLIC = 0o600, 0o644


def write(path: Path, data: bytes, mode: int = PRIVATE, durable: bool = True) -> None:
    flags = os.O_WRONLY | os.O_CREAT | os.O_TRUNC | getattr(os, "O_BINARY", 0)
    with os.fdopen(os.open(path, flags, mode), "wb") as file:
        file.write(data)
        if durable:
            file.flush()
            os.fsync(file.fileno())


def rebuild(path: Path, data: bytes, mode: int = PRIVATE) -> None:
    """Replaces a file that can be made again, so it need not wait for the disk."""
    with suppress(OSError):
        if path.stat().st_size == len(data) and path.read_bytes() == data:
            return  # an upload that goes by dates then skips it
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.partial")
    try:
        write(partial, data, mode, durable=False)
        partial.replace(path)
    except OSError:
        partial.unlink(missing_ok=True)
        raise


def sync_folder(path: Path) -> None:
    """Makes renames in it last. Windows cannot open a folder, and some shared drives cannot sync one."""
    with suppress(OSError):
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
