"""The answer to one of our questions."""

import re

from adjudicator.core.names import fold
from adjudicator.core.side_lines import word_alone
from adjudicator.mail.handling import following, own_seat, questions
from adjudicator.mail.handling.answers import Verdict, is_yes
from adjudicator.mail.replies.best_text import ChosenText, count_orders
from adjudicator.mail.replies.identity import Identity
from adjudicator.publishing.drafts import words_for
from adjudicator.reading.replies.new_lines import Reply

_AGREES = re.compile(r"\b(yes|oui|ok|confirm\w*|correct|c'est (bien )?moi|(it|that)('s| is) me)\b")
_DOUBTS = re.compile(r"\b(no|non|not|pas|never|jamais|stop|wrong|erreur)\b|n't\b|\?")


def decide(identity: Identity, chosen: ChosenText) -> Verdict | None:
    """None if it answers no question, or is a player's ordinary mail."""
    table, reply = identity.table, chosen.body
    if (question := questions.answered(identity)) is None:
        return None
    seat = table.find_seat(question.team) if question.team else None
    is_theirs = identity.mail.sender.lower() == question.address.lower()
    if question.about == "resign":
        is_again = [word_alone(each.as_typed) for each in reply.typed if each.fate != "courtesy"] == [
            "resign"
        ]
        return _resignation(identity, chosen, seat, is_yes(reply) or is_again) if seat else None
    if not (is_theirs and _agrees(reply)):
        # Only a team hears of it: whoever holds that address may want no more of our mail.
        text = words_for(table, seat)("club.address_unconfirmed", address=question.address)
        return Verdict("unconfirmed", seat, "nothing" if seat else None, [text], flagged=True)
    questions.settle(table, question)
    _without_the_yes(chosen)
    verdict = own_seat.confirm_address(table, seat, question) if seat else following.confirm(table, question)
    if seat and reply.new:
        verdict.paragraphs.append(words_for(table, seat)("club.only_confirmed"))
    return verdict


def _agrees(reply: Reply) -> bool:
    """That the letter arrived is all there is to prove, so any answer will do but a doubtful one."""
    lines = [
        each for each in reply.typed if each.fate != "courtesy" and word_alone(each.as_typed) != "follow"
    ]
    text = fold(
        " ".join(each.as_typed for each in lines if each.fate == "prose" or word_alone(each.as_typed))
    )
    is_refused = any(fold(each.as_typed).strip(".! ") in ("no", "non") for each in reply.typed)
    return not is_refused and (not text or bool(_AGREES.search(text) and not _DOUBTS.search(text)))


def _resignation(identity: Identity, chosen: ChosenText, seat: int, is_meant: bool) -> Verdict | None:
    """Anything but a plain yes keeps the seat, and is read as any other mail."""
    table = identity.table
    if is_meant or count_orders(chosen.reply):
        questions.drop(table, "resign", table.seat(seat).name)
    if not is_meant:
        return None
    _without_the_yes(chosen)
    return own_seat.confirm_resignation(table, seat)


def _without_the_yes(chosen: ChosenText) -> None:
    """It is no order, and nothing for the GM."""
    reply = chosen.reply
    if is_yes(reply):
        chosen.asides, reply.new = [], []
    reply.new = [each for each in reply.new if reply.key(each) != "confirm"]
