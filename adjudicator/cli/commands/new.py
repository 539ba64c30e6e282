import json
from pathlib import Path

import click

from adjudicator.cli.console import (
    folder_argument,
    language_option,
    opened,
    preset,
    rules_option,
    say,
    say_next,
)
from adjudicator.games import DEFAULT_GAME, game_names


@click.command("new")
@folder_argument
@click.option("--game", type=click.Choice(game_names()), default=DEFAULT_GAME, show_default=True)
@click.option("--river", metavar="NAME|FILE", help="One that `rivers` lists, or your own file.")
@rules_option
@click.option("--seed", metavar="TEXT", help="The secret of the dice. Leave it out for a real game.")
@language_option
@click.option(
    "--set", "assignments", metavar="KEY=VALUE", multiple=True, help="A key of game.yaml; VALUE is YAML."
)
def command(
    folder: Path,
    game: str,
    river: str | None,
    rules: str,
    seed: str | None,
    language: str | None,
    assignments: tuple[str, ...],
) -> None:
    """Create a game.

    \b
    Example:
      adjudicator new spring --rules tactical --river doubs --lang fr --set max_turns=16
    """
    from adjudicator.core.records import RULESET
    from adjudicator.referee.creating import create

    flags = {"river": river, "language": language}
    chosen = [f"{key}={json.dumps(value, ensure_ascii=False)}" for key, value in flags.items() if value]
    warnings = create(folder, game, [*chosen, *preset(rules), *assignments], seed)
    with opened(folder) as table:
        table.warnings.extend(warnings)
        say(
            table,
            "cli.created",
            title=table.title,
            id=table.id,
            commitment=table.commitment,
        )
        if "tactical" in table.game.rulesets and table.game.setup()[RULESET] != "tactical":
            say(table, "cli.try_tactical")
        say_next(table)
