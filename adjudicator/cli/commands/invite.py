from pathlib import Path

import click

from adjudicator.cli.console import folder_argument, language_option, opened, reading, say


@click.command("invite")
@folder_argument
@click.option("--to", "addresses", metavar="ADDRESS", multiple=True, help="Mail it there. May be repeated.")
@language_option
def command(folder: Path, addresses: tuple[str, ...], language: str | None) -> None:
    """Print an invitation to paste, or mail it.

    \b
    Example:
      adjudicator invite spring --to ana@example.org --to bob@example.org
    """
    from adjudicator.cli.mail_output import send_now
    from adjudicator.publishing.invitations import invitation, invite

    with (opened if addresses else reading)(folder) as table:
        if not addresses:
            click.echo(invitation(table, language), nl=False)
            return
        invite(table, addresses, language)
        say(table, "club.written_to", names=list(addresses))
        send_now(table)
