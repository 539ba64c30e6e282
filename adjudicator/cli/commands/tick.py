from functools import partial
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

import click

from adjudicator.cli.console import PATH, complain, now_option, opened_at, say

if TYPE_CHECKING:
    from adjudicator.mail.receiving import Downloads


@click.command("tick")
@click.argument("folders", metavar="DIR...", nargs=-1, required=True, type=PATH)
@now_option
@click.option("--quiet", is_flag=True, help="Print only trouble, so that cron mails nothing else.")
@click.option("--watch", is_flag=True, help="Stay running and tick by itself, until Ctrl+C.")
@click.option(
    "--interval",
    type=click.FloatRange(0.1),
    default=600,
    metavar="SECONDS",
    help="Between two ticks of --watch.  [default: 600]",
)
@click.option("--log", metavar="FILE", type=PATH, help="Print to this file instead, which is kept short.")
def command(
    folders: tuple[Path, ...], now: str | None, quiet: bool, watch: bool, interval: float, log: Path | None
) -> None:
    """Receive, remind, play if it is time, and send.

    Trouble in one game does not stop the others. `schedule` has the computer run this.

    \b
    Example:
      adjudicator tick spring autumn
    """
    from adjudicator.cli.unattended import logged, watch_games

    if watch and now:
        raise click.UsageError("--watch goes by the real time: leave --now out.")
    tick_all = partial(_tick_all, folders, now, quiet)
    once = partial(logged, log, tick_all) if log else tick_all
    if watch:
        watch_games(folders, once, interval, quiet)
    else:
        click.get_current_context().exit(0 if once() else 1)


def _tick_all(folders: tuple[Path, ...], now: str | None, quiet: bool) -> bool:
    from adjudicator.core.faults import Refusal, refusal
    from adjudicator.mail.receiving import Downloads

    well, bugs, downloads = True, [], Downloads()
    uploads: list[Path] = []
    # Uploads come after every game's mail, since one may hang for minutes.
    steps = chain(
        ((each, partial(_tick, each, folders, downloads, uploads, quiet)) for each in folders),
        ((each, partial(_upload, each)) for each in uploads),
    )
    for folder, step in steps:
        try:
            well = step(now) and well
        except Refusal as refused:
            complain(refused)
            well = False
        except OSError as error:
            complain(refusal("folder.system_error", file=str(folder), reason=error.strerror or str(error)))
            well = False
        except Exception as error:
            bugs.append(error)  # reported once the other games have had their tick
    if bugs:
        raise bugs[0]
    return well


def _upload(folder: Path, now: str | None) -> bool:
    from adjudicator.clock.tick import Tick, upload
    from adjudicator.mail.receiving import Received

    with opened_at(folder, now, lenient=True) as table:
        return upload(table, Tick(Received()))


def _tick(
    folder: Path,
    folders: tuple[Path, ...],
    downloads: "Downloads",
    uploads: list[Path],
    quiet: bool,
    now: str | None,
) -> bool:
    from adjudicator.cli.mail_output import say_clock, say_flagged, say_next_by_mail, say_received
    from adjudicator.clock.tick import tick
    from adjudicator.core.faults import Refusal
    from adjudicator.publishing.letters import unsent

    with opened_at(folder, now, lenient=True) as table:
        table.neighbours = folders
        done = tick(table, downloads, put_online=False)
        uploads += [folder] * done.needs_upload
        found = [*done.received.faults, *done.held, *done.sent.faults]
        faults = [each for at, each in enumerate(found) if each not in found[:at]]
        table.warnings[:] = [each for each in table.warnings if each not in faults]
        if not quiet:
            say(table, "post.game", title=table.title, id=table.id)
            say_received(table, done.received)
            if done.reminded:
                say(table, "post.reminded", names=[table.seat(seat).name for seat in done.reminded])
            for turn in done.played:
                say(table, "post.played" if turn else "cli.started", turn=turn, names=table.names)
            if table.settings.mail.smtp:
                say(table, "post.sent", count=done.sent.count)
            if waiting := [table.seat(seat).name for seat in table.waiting_for()]:
                say(table, "cli.waiting", names=waiting, turn=table.turn + 1)
            say_clock(table)
            if table.closed or not table.started or unsent(table):
                say_next_by_mail(table)
            else:
                say_flagged(table)
                is_timed = table.settings.deadline.rule or table.settings.deadline.early
                say(table, "post.next.tick" if is_timed else "post.next.deadline")
        complain(Refusal(*faults, language=table.language()))
    return not faults
