from pathlib import Path

import click

from adjudicator.cli.console import (
    folder_argument,
    hint,
    json_option,
    next_step,
    print_json,
    reading,
    seat_option,
)


@click.command("show")
@folder_argument
@click.option("--turn", type=int, metavar="N", help="After turn N; 0 is the start.  [default: the last]")
@seat_option
@json_option
def command(folder: Path, turn: int | None, name: str | None, as_json: bool) -> None:
    """Show the bulletin and the position: public, or a team's own.

    \b
    Example:
      adjudicator show spring --turn 2 --team Sardines
    """
    from adjudicator.core.faults import refusal

    with reading(folder) as table:
        table.require_started()
        if turn is not None and not 0 <= turn <= table.turn:
            raise refusal("referee.no_such_turn", turn=turn, last=table.turn)
        game, seat = table.game, None if name is None else table.seat_named(name)
        shown = table.turn if turn is None else turn
        if as_json:
            view = game.view(table.state if turn is None else table.state_after(turn), seat)
            position = game.summary(view)
            if "ended" in table.public(shown):
                position |= game.when_ended(view)
            if seat:
                orders = table.orders(seat) if shown == table.turn and not table.over else None
                position["pending"] = None if orders is None else game.describe(table.state, seat, orders)
            print_json(position)
            return
        from adjudicator.render.printer import Printer

        printer = Printer(table)
        click.echo(printer.report(shown, seat).text if seat else printer.bulletin(shown), nl=False)
        hint(table, next_step(table))
