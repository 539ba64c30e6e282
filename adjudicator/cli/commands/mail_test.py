from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from adjudicator.cli.console import complain, folder_argument, reading, say

if TYPE_CHECKING:
    from adjudicator.referee.table import Table


@click.command("mail-test")
@folder_argument
@click.option("--send", "sends", is_flag=True, help="Also send a test message to mail.gm.")
def command(folder: Path, sends: bool) -> None:
    """Try the mail settings, and explain what fails.

    Logs in to both servers, and changes nothing.

    \b
    Example:
      adjudicator mail-test spring --send
    """
    from adjudicator.core.faults import Fault, Refusal

    faults: list[Fault] = []
    with reading(folder) as table:
        for attempt in (_try_mailbox, partial(_try_server, sends=sends)):
            try:
                attempt(table)
            except Refusal as refused:
                faults += refused.faults
        complain(Refusal(*faults, language=table.language()))
        if not table.settings.mail.gm:
            say(table, "post.no_gm")
        say(table, "post.next.mend" if faults else "post.next.cron")
    click.get_current_context().exit(1 if faults else 0)


def _try_mailbox(table: "Table") -> None:
    from adjudicator.core.faults import refusal
    from adjudicator.mail.transport.imap import Inbox

    if not (settings := table.settings.mail.imap):
        raise refusal("post.no_mailbox", file=str(table.path / "game.yaml"))
    with Inbox(table, settings) as inbox:
        say(table, "post.imap_works", host=settings.host, security=inbox.account.security, count=inbox.count)


def _try_server(table: "Table", sends: bool) -> None:
    from adjudicator.core.faults import refusal
    from adjudicator.core.now import now
    from adjudicator.mail.transport.smtp import SmtpServer
    from adjudicator.publishing.letters import Letter, composed, for_sending
    from adjudicator.render.words import Words

    if not (settings := table.settings.mail.smtp):
        raise refusal("post.no_server", file=str(table.path / "game.yaml"))
    with SmtpServer(table, settings) as server:
        say(table, "post.smtp_works", host=settings.host, security=server.account.security)
        if sends:
            to, text = table.settings.mail.gm or server.sender, Words(table.language())("post.test_text")
            data = composed(table, Letter(f"gm-test-{now()}", to, text, text))
            if rejection := server.deliver(to, for_sending(data, server.sender)):
                raise refusal("post.test_refused", to=to, reason=rejection.reason)
            say(table, "post.test_sent", to=to)
