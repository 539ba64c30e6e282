"""Tells the GM where a turn's files are."""

from adjudicator.cli.console import say
from adjudicator.publishing.letters import unsent
from adjudicator.publishing.outputs import is_written
from adjudicator.referee.table import Table
from adjudicator.store import layout


def say_outputs(table: Table) -> None:
    if not is_written(table):
        return  # a warning says why
    reports = table.path / layout.REPORTS / layout.turn_name(table.turn)
    say(table, "cli.outputs", site=table.path / layout.SITE / "index.html", reports=reports)
    if letters := len(unsent(table)):
        say(table, "cli.outbox", count=letters, outbox=table.path / layout.OUTBOX)
        if table.settings.mail.smtp:
            say(table, "post.to_send")
