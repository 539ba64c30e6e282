from pathlib import Path

import click

from adjudicator.cli.console import folder_argument, named, opened, say, say_next, seat_name


@click.command("withdraw")
@folder_argument
@seat_name
def command(folder: Path, plain_name: str | None, name: str | None) -> None:
    """Withdraw an entry, before the start.

    \b
    Example:
      adjudicator withdraw spring Sardines
    """
    from adjudicator.publishing.outputs import finish
    from adjudicator.referee.entries import withdraw

    with opened(folder) as table:
        say(table, "cli.withdrawn", name=withdraw(table, named(plain_name, name)).name)
        finish(table)
        say_next(table)
