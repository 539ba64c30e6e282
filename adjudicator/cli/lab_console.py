"""What the laboratory's commands share."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

import click

T = TypeVar("T")


def comma_separated(ctx: click.Context, parameter: click.Parameter, text: str | None) -> list[str]:
    names = (text or "").replace(",", " ").split()
    if text is not None and not names:
        raise click.BadParameter("Name at least one bot.")
    return names


def any_text(ctx: click.Context, parameter: click.Parameter, text: str | None) -> str | None:
    """Bytes that the terminal could not decode must not stop a seed from being hashed."""
    return text and text.encode(errors="replace").decode()


def with_progress(items: Iterable[T], total: int, label: str) -> Iterator[T]:
    """A bar on standard error, if someone is watching. Click's has no thread to upset forked workers."""
    with click.progressbar(items, total, label, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        yield from bar
