"""Tells the GM what came in, what went out, and where the clock stands."""

from typing import TYPE_CHECKING

import click

from adjudicator.cli.console import say
from adjudicator.publishing.dates import deadline_sentence
from adjudicator.referee.table import Table
from adjudicator.render.words import Words

if TYPE_CHECKING:
    from adjudicator.mail.log import Entry
    from adjudicator.mail.receiving import Haul


def say_entry(table: Table, entry: "Entry") -> None:
    from adjudicator.mail import log

    click.echo(f"{'!' if log.needs_gm(table, entry) else ' '} {log.summary(table, entry)}")
    for each in entry.faults:
        click.echo(f"      {Words(table.language()).fault(each)}")


def say_haul(table: Table, haul: "Haul") -> None:
    for entry in haul.entries:
        say_entry(table, entry)
    say(table, "post.received", count=len(haul.entries), repeated=haul.repeated, foreign=haul.foreign)


def say_clock(table: Table) -> None:
    if table.closed:
        return
    words = Words(table.language())
    sentence = deadline_sentence(table, words)
    if table.started:
        click.echo(sentence or words("mail.no_deadline"))
    if table.ledger.paused:
        say(table, "post.is_paused")
    elif sentence and table.ledger.clock.since is None:
        say(table, "post.clock_waits")


def say_flagged(table: Table) -> None:
    if count := table.ledger.post.flagged:
        say(table, "post.flagged", count=count)


def say_next_by_mail(table: Table) -> None:
    from adjudicator.cli.console import say_next
    from adjudicator.publishing.letters import unsent
    from adjudicator.store import layout

    say_flagged(table)
    if count := len(unsent(table)):
        code = "post.next.send" if table.settings.mail.smtp else "post.next.by_hand"
        say(table, code, count=count, outbox=table.path / layout.OUTBOX)
    else:
        say_next(table)
