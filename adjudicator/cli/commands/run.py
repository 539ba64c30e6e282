from pathlib import Path
from typing import TYPE_CHECKING

import click

from adjudicator.cli.console import PATH, folder_argument, opened, say, say_next, warn

if TYPE_CHECKING:
    from adjudicator.referee.table import Table


@click.command("run")
@folder_argument
@click.argument("files", metavar="[FILE]...", nargs=-1, type=PATH)
@click.option("--force", is_flag=True, help="Play although orders are missing or faulty.")
@click.option("--turn", type=int, metavar="N", help="Refuse unless N is the coming turn.")
@click.option("--dry-run", is_flag=True, help="Show who plays what. Store nothing and roll no die.")
@click.option("--no-receive", is_flag=True, help="Do not read the mailbox first.")
def command(
    folder: Path, files: tuple[Path, ...], force: bool, turn: int | None, dry_run: bool, no_receive: bool
) -> None:
    """Resolve one turn; write its bulletin, reports and site.

    Takes the orders in the mailbox if one is set up, then the files in DIR/orders, then each FILE.

    \b
    Example:
      adjudicator run spring --turn 3
    """
    from adjudicator.cli.turn_output import say_outputs
    from adjudicator.core.faults import refusal
    from adjudicator.core.telling import leaders
    from adjudicator.publishing.outputs import finish
    from adjudicator.referee.running import run
    from adjudicator.referee.turns import require_turn

    with opened(folder) as table:
        require_turn(table, turn)
        if dry_run:
            _rehearse(table, files, force)
            return
        if table.folder.overtaken and turn is None:
            raise refusal("referee.overtaken", turn=table.turn)
        _receive(table, from_mailbox=not no_receive)
        run(table, files, force)
        finish(table)
        seats, score, _ = leaders(table.public(table.turn))
        code = "cli.won" if table.closed else "cli.level" if len(seats) == len(table.seats) else "cli.played"
        say(table, code, turn=table.turn, names=[table.seat(seat).name for seat in seats], score=score)
        say_outputs(table)
        say_next(table)


def _receive(table: "Table", from_mailbox: bool) -> None:
    from adjudicator.core.faults import Refusal, fault
    from adjudicator.referee.tray import saved_mail

    if not (saved_mail(table) or (from_mailbox and table.settings.mail.imap)):
        return  # and the mail libraries are never loaded
    from adjudicator.cli.mail_output import say_haul
    from adjudicator.mail.receiving import receive_waiting

    haul = receive_waiting(table, from_mailbox)
    say_haul(table, haul)
    table.warnings.extend(haul.faults)
    if haul.unreachable:
        raise Refusal(*haul.unreachable, fault("post.run_without_mailbox"))


def _rehearse(table: "Table", files: tuple[Path, ...], force: bool) -> None:
    from adjudicator.referee.running import gather
    from adjudicator.render.words import Words

    obstacles, words = gather(table, files, force), Words(table.language())
    say(table, "cli.dry.title", turn=table.turn + 1)
    for seat in table.game.to_play(table.state):
        orders, name = table.orders(seat), table.seat(seat).name
        bot = table.seat(seat).bot or table.settings.caretaker
        if orders is None and bot:
            say(table, "cli.dry.bot", name=name, bot=bot)
            continue
        say(table, "cli.dry.default" if orders is None else "cli.dry.orders", name=name)
        for line in table.game.explain(table.state, seat, orders):
            click.echo(f"  {words.say(line)}")
    warn(obstacles, table.language())
    say(table, "cli.dry.would_refuse" if obstacles else "cli.next.run")
