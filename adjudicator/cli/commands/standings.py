from pathlib import Path

import click

from adjudicator.cli.console import folder_argument, hint, next_step, print_json, reading


@click.command("standings")
@folder_argument
@click.option(
    "--format", "kind", type=click.Choice(["text", "json", "csv"]), default="text", show_default=True
)
def command(folder: Path, kind: str) -> None:
    """Print all the standings.

    \b
    Example:
      adjudicator standings spring --format csv > standings.csv
    """
    from adjudicator.render.standings import as_csv, as_data, as_text
    from adjudicator.render.words import Words

    with reading(folder) as table:
        tables = table.game.standings(table.game.view(table.state, None))
        if kind == "json":
            print_json(as_data(tables))
        elif kind == "csv":
            click.echo(as_csv(tables), nl=False)
        else:
            click.echo(as_text(tables, Words(table.language())))
            hint(table, next_step(table))
