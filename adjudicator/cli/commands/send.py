from pathlib import Path

import click

from adjudicator.cli.console import complain, folder_argument, now_option, opened_at, say


@click.command("send")
@folder_argument
@click.option("--mark-sent", is_flag=True, help="You have sent the outbox by hand: file it as sent.")
@click.option("--retry", is_flag=True, help="Also send again what was refused for good.")
@now_option
def command(folder: Path, mark_sent: bool, retry: bool, now: str | None) -> None:
    """Send the outbox by SMTP.

    A message leaves the outbox only when the server has taken it, or has refused it for good.

    \b
    Example:
      adjudicator send spring
    """
    from adjudicator.cli.mail_output import say_next_by_mail
    from adjudicator.clock import starting
    from adjudicator.core.faults import Refusal, refusal
    from adjudicator.mail import sending

    if mark_sent and retry:
        raise click.UsageError("Give --mark-sent or --retry, not both.")
    with opened_at(folder, now) as table:
        if mark_sent:
            say(table, "post.marked", count=starting.mark_sent(table))
            say_next_by_mail(table)
            return
        if not table.settings.mail.smtp:
            raise refusal("post.no_server", file=str(folder / "game.yaml"))
        if retry:
            sending.retry_failed(table)
        sent = starting.send(table, table.settings.mail.smtp)
        say(table, "post.sent", count=sent.count)
        complain(Refusal(*sent.faults, language=table.language()))
        say_next_by_mail(table)
    click.get_current_context().exit(1 if sent.faults else 0)
