from pathlib import Path

import click

from adjudicator.cli.console import folder_argument, now_option, opened_at


@click.command("extend")
@folder_argument
@click.argument("plain", metavar="[LENGTH|TIME]", nargs=-1)
@click.option("--by", "--until", "given", metavar="LENGTH|TIME", help="The same, as an option.")
@now_option
def command(folder: Path, plain: tuple[str, ...], given: str | None, now: str | None) -> None:
    """Move the coming turn's deadline, and tell the players.

    Give a length of time, which is added to the deadline, or a new date and time, which may be
    sooner. A turn that was put off is not played early.

    \b
    Example:
      adjudicator extend spring 2 days
      adjudicator extend spring 2027-03-01 20:00
    """
    from adjudicator.cli.mail_output import say_clock, say_next_by_mail
    from adjudicator.clock import deadlines

    if bool(plain) == bool(given):
        raise click.UsageError('Give one length of time, such as "2 days", or one date and time.')
    with opened_at(folder, now) as table:
        deadlines.extend(table, given or " ".join(plain))
        say_clock(table)
        say_next_by_mail(table)
