from pathlib import Path

import click

from adjudicator.cli.console import PATH, folder_argument, hint, language_option, reading, say, seat_option


@click.command("form")
@folder_argument
@seat_option
@language_option
@click.option(
    "--output", "-o", metavar="FILE", type=PATH, help="Write it there, in UTF-8, instead of printing it."
)
def command(folder: Path, name: str | None, language: str | None, output: Path | None) -> None:
    """Print a team's order form, or before the start a blank entry form.

    \b
    Example:
      adjudicator form spring --team Sardines --output spring/orders/sardines.yaml
    """
    from adjudicator.core.faults import refusal
    from adjudicator.referee.position import require_playing
    from adjudicator.render.forms import entry_form, order_form
    from adjudicator.render.words import Words
    from adjudicator.store import layout

    with reading(folder) as table:
        seat = None if name is None else table.seat_named(name)
        words = Words(language or table.language(seat), folder / layout.TEMPLATES)
        if seat:
            require_playing(table)
        elif table.started:
            raise refusal("referee.whose_form", names=table.names)
        text = order_form(table, seat, words) if seat else entry_form(table, words)
        if output:
            _write(output, text.encode())
            say(table, "system.form_written", file=output)
        else:
            click.echo(text, nl=False)
        hint(table, "cli.next.fill_orders" if seat else "cli.next.fill_entry")


def _write(path: Path, data: bytes) -> None:
    """Windows PowerShell spoils accents in what `>` writes."""
    from adjudicator.core.endings import require_ending
    from adjudicator.core.faults import refusal
    from adjudicator.store import disk

    require_ending(path, "yaml")
    if path.exists() and path.read_bytes() not in (b"", data):
        raise refusal("system.form_exists", file=str(path))
    disk.rebuild(path, data)
