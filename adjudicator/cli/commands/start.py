from pathlib import Path

import click

from adjudicator.cli.console import folder_argument, opened, say, say_next


@click.command("start")
@folder_argument
def command(folder: Path) -> None:
    """Close entries; write the opening bulletin and the first forms.

    \b
    Example:
      adjudicator start spring
    """
    from adjudicator.cli.turn_output import say_outputs
    from adjudicator.publishing.outputs import finish
    from adjudicator.referee.turns import start

    with opened(folder) as table:
        start(table)
        finish(table)
        say(table, "cli.started", names=table.names)
        say_outputs(table)
        say_next(table)
