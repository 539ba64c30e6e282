from pathlib import Path

import click

from adjudicator.cli.console import folder_argument, opened, say, seat_option


@click.command("tell")
@folder_argument
@click.argument("text")
@seat_option
def command(folder: Path, text: str, name: str | None) -> None:
    """Write to all the players now, or to one team.

    \b
    Example:
      adjudicator tell spring "No turn next week: I am at sea."
    """
    from adjudicator.cli.mail_output import send_now
    from adjudicator.core.faults import fault, refusal
    from adjudicator.publishing.messages import tell

    with opened(folder) as table:
        seats = (
            [table.seat_named(name)] if name else [each for each in table.seats if not table.seat(each).bot]
        )
        reached = tell(table, text, seats)
        if missed := [table.seat(seat).name for seat in seats if seat not in reached]:
            table.warnings.append(fault("club.no_address", names=missed))
        if not reached:
            raise refusal("club.nobody_told")
        say(table, "club.written_to", names=[table.seat(seat).name for seat in reached])
        send_now(table)
