from pathlib import Path

import click

from adjudicator.cli.console import folder_argument, named, opened, say, say_next, seat_name


@click.command("away")
@folder_argument
@seat_name
@click.option("--until", type=int, metavar="TURN", help="The last turn of the holiday.")
@click.option("--back", is_flag=True, help="End the holiday.")
def command(folder: Path, plain_name: str | None, name: str | None, until: int | None, back: bool) -> None:
    """Mark a team as away: nobody waits for it or blames it.

    It plays the default orders, or the caretaker bot's, unless it sends some after all.

    \b
    Example:
      adjudicator away spring Sardines --until 6
    """
    from adjudicator.referee.seats import UNTIL_FURTHER_NOTICE, set_away

    if back and until is not None:
        raise click.UsageError("Give --until or --back, not both.")
    with opened(folder) as table:
        seat = table.seat_named(named(plain_name, name))
        set_away(table, seat, None if back else UNTIL_FURTHER_NOTICE if until is None else until)
        code = "cli.back" if back else "cli.away" if until is None else "cli.away_until"
        say(table, code, name=table.seat(seat).name, turn=until)
        say_next(table)
