"""Pages written outside a game folder, where the GM's other files are."""

from pathlib import Path

from adjudicator.core.endings import require_ending
from adjudicator.core.faults import refusal
from adjudicator.store.disk import PUBLIC, rebuild

_MARK = b'<meta name="generator" content="adjudicator">'


def write_page(path: Path, html: str) -> None:
    require_ours(path)
    rebuild(path, html.encode(errors="replace"), PUBLIC)


def require_ours(path: Path) -> None:
    """A page may replace an earlier one of ours, and no other file."""
    if path.exists() and not is_ours(path):
        raise refusal("lab.in_the_way", file=str(path))
    require_ending(path, "html")


def is_ours(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return _MARK in file.read(1024)
