from pathlib import Path

import click

from adjudicator.cli.console import folder_argument, now_option, opened_at, say


@click.command("resume")
@folder_argument
@now_option
def command(folder: Path, now: str | None) -> None:
    """Start the clock again, with the time that was left.

    \b
    Example:
      adjudicator resume spring
    """
    from adjudicator.cli.mail_output import say_clock, say_next_by_mail
    from adjudicator.clock import deadlines
    from adjudicator.publishing.outputs import finish

    with opened_at(folder, now) as table:
        deadlines.resume(table)
        finish(table, put_online=not table.is_behind)  # resuming writes the site, but uploads nothing
        say(table, "post.resumed")
        say_clock(table)
        say_next_by_mail(table)
