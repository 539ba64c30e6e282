from pathlib import Path

import click

from adjudicator.cli.console import folder_argument, named, opened, reading, say, say_next, seat_name


@click.command("password")
@folder_argument
@seat_name
@click.option("--reset", is_flag=True, help="Make a new one, and send the team its form again.")
def command(folder: Path, plain_name: str | None, name: str | None, reset: bool) -> None:
    """Show or reset a team's password.

    \b
    Example:
      adjudicator password spring Sardines --reset
    """
    from adjudicator.publishing.outputs import finish
    from adjudicator.referee.seats import reset_password

    with (opened if reset else reading)(folder) as table:
        seat = table.seat_named(named(plain_name, name))
        if reset:
            reset_password(table, seat)
            finish(table)
        say(table, "cli.password", name=table.seat(seat).name, password=table.seat(seat).password)
        say_next(table)
