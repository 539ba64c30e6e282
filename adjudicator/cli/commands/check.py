from pathlib import Path

import click

from adjudicator.cli.console import PATH, folder_argument, json_option, print_json, reading, say, seat_option
from adjudicator.system.shell import quoted


@click.command("check")
@folder_argument
@click.argument("file", type=PATH)
@seat_option
@json_option
def command(folder: Path, file: Path, name: str | None, as_json: bool) -> None:
    """Show what these orders alone would mean. Stores nothing.

    With --team, the file need not name its team.

    \b
    Example:
      adjudicator check spring sardines.yaml
    """
    from adjudicator.reading.files import Source
    from adjudicator.referee.orders import read_orders
    from adjudicator.render.printer import Printer
    from adjudicator.render.words import Words

    with reading(folder) as table:
        submission = read_orders(
            table, Source.from_path(file), named=table.seat_named(name) if name else None
        )
        seat, findings = submission.seat, submission.findings
        if as_json:
            words = Words(table.language(seat))
            notes = {"faults": findings.faults, "warnings": findings.warnings, "ignored": findings.ignored}
            read = seat is not None and not submission.refused
            orders = (
                table.with_standing(seat, submission.orders)
                if seat and submission.orders is not None
                else None
            )
            print_json(
                {
                    "team": table.seat(seat).name if seat else None,
                    "turn": submission.turn or table.turn + 1,
                    **{
                        k: [{"line": e.line, "message": words.cause(e)} for e in each]
                        for k, each in notes.items()
                    },
                    "orders": table.game.describe(table.state, seat, orders) if seat and read else {},
                    "press": submission.press or None,
                }
            )
        else:
            click.echo(Printer(table).receipt(submission, filed=False))
            say(table, "cli.next.mend" if findings.faults else "cli.next.submit", file=quoted(file))
    click.get_current_context().exit(1 if findings.faults else 0)
