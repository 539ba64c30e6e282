from pathlib import Path

import click

from adjudicator.cli.console import PATH, language_option, reading, speaking
from adjudicator.core.languages import DEFAULT_LANGUAGE


@click.command("verify")
@click.argument("path", metavar="DIR|record.json", type=PATH)
@language_option
def command(path: Path, language: str | None) -> None:
    """Replay a game from its public record, and check every die.

    \b
    Example:
      adjudicator verify spring/site/record.json
    """
    from adjudicator.referee.verifying import verify_file, verify_folder
    from adjudicator.render.words import Words

    record = path / "record.json" if path.is_dir() else path
    with speaking(language):
        if path.is_dir() and not record.exists():
            with reading(path) as table:
                language = language or table.language()
                verified = verify_folder(table)
        else:
            verified = verify_file(record)
    words, turns = Words(language or DEFAULT_LANGUAGE), verified.record["turns"]
    stage = "nothing" if not turns else "whole" if verified.with_dice else "public"
    click.echo(words(f"cli.verified.{stage}", turn=verified.turn))
    click.echo(words("cli.next.compare", commitment=verified.record["commitment"]))
