from pathlib import Path

import click

from adjudicator.cli.console import folder_argument, json_option, print_json, reading, say, say_next


@click.command("status")
@folder_argument
@json_option
def command(folder: Path, as_json: bool) -> None:
    """Show the coming turn, its deadline, and who is still awaited.

    \b
    Example:
      adjudicator status spring
    """
    from adjudicator.cli.mail_output import say_clock, say_flagged
    from adjudicator.referee.turn_deadline import deadline

    with reading(folder) as table:
        due = None if table.paused else deadline(table)
        coming = None if table.over else max(table.turn + 1, 1)
        if as_json:
            print_json(
                {
                    "game": table.game.name,
                    "next_turn": coming,
                    "over": table.over,
                    "waiting_for": [table.seat(seat).name for seat in table.waiting_for()],
                    "id": table.id,
                    "started": table.started,
                    "teams": table.names,
                    "paused": table.paused,
                    "deadline": due and table.settings.deadline.local(due).isoformat(),
                }
            )
            return
        stage = "over" if table.over else "playing" if table.started else "open"
        say(table, f"cli.status.{stage}", title=table.title, id=table.id, turn=coming)
        waiting, awaited = table.waiting_for(), table.awaited()
        for seat in () if table.over else table.seats:
            state = "waiting" if seat in waiting else "in" if seat in awaited else "idle"
            state = "away" if table.is_away(seat) else state if table.started else "entered"
            holder = table.seat(seat)
            say(
                table,
                f"cli.seat.{'bot' if holder.bot else state}",
                seat=seat,
                name=holder.name,
                bot=holder.bot,
            )
        say_clock(table)
        say_flagged(table)
        say_next(table)
