from contextlib import nullcontext, suppress
from pathlib import Path
from typing import TYPE_CHECKING, get_args

import click

from adjudicator.cli.console import PATH, language_option, reading, speaking
from adjudicator.system.kind import System

if TYPE_CHECKING:
    from adjudicator.render.words import Words


@click.command("schedule")
@click.argument("folders", metavar="[DIR]...", nargs=-1, type=PATH)
@click.option("--remove", is_flag=True, help="Stop ticking these games, or with no DIR all of them.")
@click.option("--print", "prints", is_flag=True, help="Show what would be installed, and change nothing.")
@click.option("--system", type=click.Choice(get_args(System)), help="With --print: for another system.")
@language_option
def command(
    folders: tuple[Path, ...], remove: bool, prints: bool, system: System | None, language: str | None
) -> None:
    """Have this computer run tick every ten minutes.

    Your other scheduled jobs are left alone. With no DIR, shows which games are scheduled.

    \b
    Example:
      adjudicator schedule spring autumn
    """
    from adjudicator.clock.job_obstacles import obstacles
    from adjudicator.core.faults import Refusal
    from adjudicator.system.locale import system_language
    from adjudicator.system.scheduling import jobs

    if system and not prints:
        raise click.UsageError("--system goes with --print.")
    if prints and (remove or not folders):
        raise click.UsageError("--print needs a DIR, and cannot go with --remove.")
    for folder in folders:
        # A game that is deleted or damaged can still be taken off.
        with suppress(Refusal) if remove else nullcontext(), reading(folder, lenient=True) as table:
            language = language or table.language()
            table.warnings.extend(() if remove or prints else obstacles(table))
    with speaking(language or system_language()) as words:
        if prints:
            click.echo(jobs.preview(folders, system), nl=False)
            return
        if remove:
            for each in jobs.remove_games(folders):
                click.echo(words("schedule.removed", folder=each))
        elif folders:
            jobs.add_games(folders)
        _show(words)


def _show(words: "Words") -> None:
    from adjudicator.store.folder import holds_a_game
    from adjudicator.system.scheduling.jobs import scheduled
    from adjudicator.system.shell import quoted
    from adjudicator.system.user_folders import log_file

    if not (folders := scheduled()):
        click.echo(words("schedule.none"))
        return
    click.echo(words("schedule.installed"))
    for each in folders:
        click.echo(f"  {each}" if holds_a_game(Path(each)) else words("schedule.gone", dir=quoted(each)))
    click.echo(words("schedule.log", file=log_file()))
