"""What can be told of a message quickly, before any game reads it."""

import re
from contextlib import suppress

from adjudicator.mail.parsing.automatic import automatic
from adjudicator.mail.parsing.message import Email
from adjudicator.mail.parsing.texts import texts_of
from adjudicator.reading.replies.comparing import letters_of
from adjudicator.referee import backups
from adjudicator.referee.passwords import GAME_ID
from adjudicator.referee.table import Table


def is_another_games(table: Table, mail: Email) -> bool:
    """Its headers name another game, and nothing in it has this one's id or passwords."""
    if "games" not in mail.memo:
        mail.memo["games"] = re.findall(
            rf"(?:\[ ?|[<.])({GAME_ID})(?: ?\]|@)", f"{mail.subject.lower()} {mail.parent}"
        )
    if not mail.memo["games"] or table.id in mail.memo["games"]:
        return False
    letters = _letters(mail)
    return not any(each in letters for each in (letters_of(table.id), *table.passwords))


def later_turn(table: Table, mail: Email) -> int | None:
    """A turn that the folder has not played, if a player's mail, or our own, shows that it was."""
    letters = _letters(mail)
    turn = backups.later_turn(table, " ".join(mail.thread), letters)
    if turn is None:
        return None
    is_player = table.seats_at(mail.sender)
    return (
        turn
        if is_player or automatic(mail) == "own" or any(each in letters for each in table.passwords)
        else None
    )


def _letters(mail: Email) -> str:
    if "letters" not in mail.memo:
        mail.memo["letters"] = ""
        with suppress(Exception):  # its own game meets this again, and reports it
            texts = texts_of(mail)
            mail.memo["letters"] = " ".join(
                letters_of(each.text) for each in (*texts.attachments, *texts.bodies)
            )
    return str(mail.memo["letters"])
