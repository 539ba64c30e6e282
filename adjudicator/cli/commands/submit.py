from pathlib import Path

import click

from adjudicator.cli.console import PATH, folder_argument, opened, say_next


@click.command("submit")
@folder_argument
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=PATH)
def command(folder: Path, files: tuple[Path, ...]) -> None:
    """File orders for the coming turn and print the receipt.

    A faulty line counts as unwritten; the other lines stand.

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
            submission = submit(table, source)
            faulty = faulty or bool(submission.findings.faults)
            click.echo(printer.receipt(submission))
        say_next(table)
    click.get_current_context().exit(1 if faulty else 0)
