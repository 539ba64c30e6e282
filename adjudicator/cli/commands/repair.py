from pathlib import Path

import click

from adjudicator.cli.console import PATH, folder_argument, say, say_next, warn


@click.command("repair")
@folder_argument
@click.option(
    "--record", type=PATH, metavar="FILE", help="Take the turns that a backup lacks from this record.json."
)
def command(folder: Path, record: Path | None) -> None:
    """Mend damaged or missing records, and rebuild what follows.

    \b
    Example:
      adjudicator repair spring
    """
    from adjudicator.clock.deadlines import catch_up
    from adjudicator.publishing.outputs import finish, rebuild
    from adjudicator.referee.repair import repair_turns
    from adjudicator.referee.table import open_table
    from adjudicator.store import layout
    from adjudicator.store.folder import restore_ledger

    mended = [layout.LEDGER] if restore_ledger(folder) else []
    with open_table(folder) as table:
        mended += repair_turns(table)
        if record:
            say(table, "cli.caught_up", count=len(catch_up(table, record)), turn=table.turn)
        rebuild(table)
        finish(table)
        for name in mended:
            say(table, "cli.mended", file=folder / name)
        say(table, "cli.whole")
        warn(table.warnings, table.language())
        say_next(table)
