from pathlib import Path

import click

from adjudicator.cli.console import PATH, folder_argument, opened, say, say_next


@click.command("join")
@folder_argument
@click.argument("files", metavar="FILE...", nargs=-1, type=PATH)
@click.option("--bot", "bots", metavar="NAME", multiple=True, help="Seat a bot too, after the files.")
def command(folder: Path, files: tuple[Path, ...], bots: tuple[str, ...]) -> None:
    """Enter teams or players, in the order given.

    Joining again under exactly the same name corrects an entry. If any file has a fault, nobody is entered.

    \b
    Example:
      adjudicator join spring sardines.yaml requins.yaml --bot hunter
    """
    from adjudicator.publishing.outputs import finish
    from adjudicator.reading.files import Source
    from adjudicator.referee.entries import bot_entries, join

    if not files and not bots:
        raise click.UsageError("Give at least one entry file, or --bot.")
    with opened(folder) as table:
        for each in join(table, [*map(Source.from_path, files), *bot_entries(table, bots)]):
            table.warnings.extend((*each.findings.warnings, *each.findings.ignored))
            name = each.seat.name if each.seat else ""
            say(
                table,
                "cli.corrected" if each.corrects else "cli.entered",
                name=name,
                seat=table.find_seat(name),
            )
        finish(table)
        say_next(table)
