from pathlib import Path

import click

from adjudicator.cli.console import PATH, language_option, speaking
from adjudicator.core.languages import DEFAULT_LANGUAGE


@click.command("print-kit")
@click.argument("file", metavar="[FILE]", type=PATH, default="fish-fiche-kit.html")
@language_option
def command(file: Path, language: str | None) -> None:
    """Write Fish & fiche as a page to print on A4 and cut out.

    \b
    Example:
      adjudicator print-kit kit.html --lang fr
    """
    from adjudicator.games.fish_fiche.game import FishFiche
    from adjudicator.games.fish_fiche.rules import Rules
    from adjudicator.render.environment import Renderer
    from adjudicator.render.own_pages import write_page

    renderer, game = Renderer(language or DEFAULT_LANGUAGE), FishFiche(Rules())
    with speaking(language):
        write_page(file, renderer.render(f"{game.name}/kit.html.j2", game=game))
    click.echo(renderer.words("fiche_site.kit.written", file=file))
