from pathlib import Path

import click

from adjudicator.cli.console import folder_argument, hint, language_option, reading, seat_option


@click.command("form")
@folder_argument
@seat_option
@language_option
def command(folder: Path, name: str | None, language: str | None) -> None:
    """Print a team's order form, or before the start a blank entry form.

    \b
    Example:
      adjudicator form spring --team Sardines > spring/orders/sardines.yaml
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
        click.echo(order_form(table, seat, words) if seat else entry_form(table, words), nl=False)
        hint(table, "cli.next.fill_orders" if seat else "cli.next.fill_entry")
