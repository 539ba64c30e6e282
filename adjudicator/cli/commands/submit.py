from pathlib import Path

import click

from adjudicator.cli.console import PATH, folder_argument, opened, say_next, seat_option


@click.command("submit")
@folder_argument
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=PATH)
@seat_option
def command(folder: Path, files: tuple[Path, ...], name: str | None) -> None:
    """File orders for the coming turn and print the receipt.

    A faulty line counts as unwritten; the other lines stand. With --team,
    the files need not name their team.

    \b
    Example:
      adjudicator submit spring sardines.yaml requins.yaml
    """
    from adjudicator.reading.files import Source
    from adjudicator.referee.orders import submit
    from adjudicator.render.printer import Printer

    faulty = False
    with opened(folder) as table:
        printer = Printer(table)
        for source in [Source.from_path(file) for file in files]:
            submission = submit(table, source, table.seat_named(name) if name else None)
            faulty = faulty or bool(submission.findings.faults)
            click.echo(printer.receipt(submission))
        say_next(table)
    click.get_current_context().exit(1 if faulty else 0)
