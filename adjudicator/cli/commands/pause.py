from pathlib import Path

import click

from adjudicator.cli.console import folder_argument, now_option, opened_at, say


@click.command("pause")
@folder_argument
@now_option
def command(folder: Path, now: str | None) -> None:
    """Stop the clock: tick still answers mail, but plays no turn. The players are told.

    \b
    Example:
      adjudicator pause spring
    """
    from adjudicator.clock import deadlines

    with opened_at(folder, now) as table:
        deadlines.pause(table)
        say(table, "post.paused")
