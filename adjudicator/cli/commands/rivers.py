import click

from adjudicator.cli.console import language_option, speaking


@click.command("rivers")
@click.argument("name", metavar="[NAME|FILE]", required=False)
@language_option
def command(name: str | None, language: str | None) -> None:
    """List the shipped rivers, or preview one section by section.

    \b
    Example:
      adjudicator rivers torrent
    """
    from adjudicator.games import DEFAULT_GAME, game_class
    from adjudicator.referee.rivers import configure, shipped_rivers
    from adjudicator.render.environment import Renderer

    kind, renderer = game_class(DEFAULT_GAME), Renderer(language or "en")
    chosen = {name: name} if name else {short: str(path) for short, path in shipped_rivers().items()}
    with speaking(language):
        games = {short: configure(kind, kind.Options(), where) for short, where in chosen.items()}
    click.echo(renderer.render(f"{kind.name}/rivers.txt.j2", games=games, whole=bool(name)), nl=False)
