from pathlib import Path

import click

from adjudicator.cli.console import complain, folder_argument, now_option, opened_at


@click.command("receive")
@folder_argument
@click.argument(
    "paths", metavar="[PATH]...", nargs=-1, type=click.Path(path_type=Path, readable=False, allow_dash=True)
)
@now_option
def command(folder: Path, paths: tuple[Path, ...], now: str | None) -> None:
    """Take players' mail, file its orders and write the answers.

    Each PATH is an .eml file, a folder of them, a Maildir, an mbox, or - for standard input. With no PATH,
    reads the .eml files in DIR/orders and the IMAP mailbox. A message taken twice changes nothing.

    \b
    Example:
      adjudicator receive spring reply.eml
    """
    import shutil
    import sys
    from tempfile import TemporaryDirectory

    from adjudicator.cli.mail_output import say_next_by_mail, say_received
    from adjudicator.core.faults import Refusal, refusal
    from adjudicator.mail.receiving import receive_files, receive_waiting
    from adjudicator.publishing.outputs import finish
    from adjudicator.referee.order_files import saved_mail

    with TemporaryDirectory() as scratch:
        piped = Path(scratch) / "piped"
        if Path("-") in paths:
            with piped.open("wb") as file:
                shutil.copyfileobj(sys.stdin.buffer, file)
        with opened_at(folder, now) as table:
            if paths:
                received = receive_files(table, [(piped if p == Path("-") else p, str(p)) for p in paths])
            elif table.settings.mail.imap or saved_mail(table):
                received = receive_waiting(table)
            else:
                raise refusal("post.no_mailbox", file=str(folder / "game.yaml"))
            finish(table)
            say_received(table, received)
            faults = [*received.faults, *received.unreachable, *received.withheld]
            complain(Refusal(*faults, language=table.language()))
            say_next_by_mail(table)
    click.get_current_context().exit(1 if faults else 0)
