from pathlib import Path
from typing import TYPE_CHECKING

import click

from adjudicator.cli.console import folder_argument, json_option, print_json, reading, say, say_next

if TYPE_CHECKING:
    from adjudicator.referee.table import Table
    from adjudicator.render.words import Words


@click.command("status")
@folder_argument
@json_option
def command(folder: Path, as_json: bool) -> None:
    """Show the coming turn, who is awaited, and whether all is well.

    \b
    Example:
      adjudicator status spring
    """
    from adjudicator.cli.mail_output import say_clock, say_flagged
    from adjudicator.clock import health, holds
    from adjudicator.clock.last_tick import have_stopped, last_tick
    from adjudicator.core.faults import Refusal
    from adjudicator.referee.turn_deadline import deadline
    from adjudicator.render.words import Words

    with reading(folder, lenient=True) as table:
        due = None if table.paused else deadline(table)
        coming = None if table.over else max(table.turn + 1, 1)
        words, local, ticked = Words(table.language()), table.settings.deadline.local, last_tick(table)
        held = {cause: " ".join(map(words.fault, faults)) for cause, faults in holds.current(table).items()}
        reports = {seat: health.report_state(table, seat) for seat in table.seats} if table.started else {}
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
                    "holds": [{"code": cause, "message": text} for cause, text in held.items()],
                    "last_tick": ticked and local(ticked).isoformat(),
                    "ticks_stopped": have_stopped(table),
                    "reports": {table.seat(seat).name: state for seat, state in reports.items()},
                    "site": health.site_state(table),
                }
            )
        else:
            stage = "over" if table.over else "playing" if table.started else "open"
            say(table, f"cli.status.{stage}", title=table.title, id=table.id, turn=coming)
            for seat in () if table.over else table.seats:
                click.echo(_seat_line(table, seat, reports.get(seat), words))
            say_clock(table)
            say(table, f"cli.site.{health.site_state(table)}")
            if ticked:
                say(table, "cli.last_tick", when=f"{local(ticked):%Y-%m-%d %H:%M}")
            elif table.settings.mail.imap or table.settings.deadline.rule:
                say(table, "cli.no_tick")
                say(table, "schedule.not_yet")
            if have_stopped(table):
                say(table, "schedule.stopped")
            for cause, text in held.items():
                say(table, "cli.held", code=cause, text=text)
            say_flagged(table)
            if not table.is_behind:
                say_next(table)
        if table.settings_faults:
            raise Refusal(*table.settings_faults)


def _seat_line(table: "Table", seat: int, report: str | None, words: "Words") -> str:
    holder = table.seat(seat)
    state = "waiting" if seat in table.waiting_for() else "in" if seat in table.awaited() else "idle"
    state = "away" if table.is_away(seat) else state if table.started else "entered"
    line = words(f"cli.seat.{'bot' if holder.bot else state}", seat=seat, name=holder.name, bot=holder.bot)
    return f"{line} ({words(f'cli.report.{report}')})" if report and not holder.bot else line
