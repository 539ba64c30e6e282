from pathlib import Path

import click

from adjudicator.cli.console import PATH, json_option, language_option, print_json, speaking, warn
from adjudicator.core.faults import Fault
from adjudicator.core.languages import DEFAULT_LANGUAGE


@click.command("league")
@click.argument("paths", metavar="DIR...", nargs=-1, required=True, type=PATH)
@click.option(
    "--out", type=PATH, metavar="DIR", default="league", show_default=True, help="The site's folder."
)
@click.option(
    "--players", type=PATH, metavar="FILE", help="Who played under which names: `Ana: Sardines, Anchois`."
)
@click.option("--title", metavar="TEXT", help="The league's name.")
@language_option
@json_option
def command(
    paths: tuple[Path, ...],
    out: Path,
    players: Path | None,
    title: str | None,
    language: str | None,
    as_json: bool,
) -> None:
    """Write a site of standings and ratings over finished games.

    Give the games oldest first, each as its folder or its record.json. A name is one player in all of them.

    \b
    Example:
      adjudicator league spring summer autumn --out club --title "Our club"
    """
    from adjudicator.lab.league import league, read_players, read_results
    from adjudicator.lab.pages import LabRenderer, write_league

    renderer = LabRenderer(language or DEFAULT_LANGUAGE)
    warnings: list[Fault] = []
    with speaking(language):
        try:
            results = read_results(paths, read_players(players) if players else {}, warnings)
        finally:
            warn(warnings, renderer.language)
        found, title = league(results), title or renderer.words("lab.league.title")
        index = write_league(renderer, out, found, title)
    if as_json:
        print_json(found)
    else:
        click.echo(renderer.render("lab/league.txt.j2", league=found))
    click.echo(renderer.words("lab.next.open", page=index), err=as_json)
