"""Deadlines in words."""

from adjudicator.referee import deadlines
from adjudicator.referee.table import Table
from adjudicator.render.words import Words


def in_words(table: Table, when: int, words: Words) -> str:
    """From our own catalogue: loading a locale's data would cost a fifth of a turn's time."""
    schedule = table.settings.deadline
    local = schedule.local(when)
    return words(
        "mail.date",
        weekday=words.phrasings("mail.weekdays")[local.weekday()],
        day=words("mail.first_of_month") if local.day == 1 else local.day,
        month=words.phrasings("mail.months")[local.month - 1],
        year=local.year,
        hour=local.hour,
        minute=local.minute,
        zone=schedule.timezone,
    )


def deadline_sentence(table: Table, words: Words) -> str | None:
    due = deadlines.deadline(table)
    if due is None:
        return None
    if table.ledger.paused:
        return words("mail.deadline_paused", turn=table.turn + 1)
    return words("mail.deadline", turn=table.turn + 1, when=in_words(table, due, words))
