"""The answer to one of our questions."""

import re

from adjudicator.core.names import fold
from adjudicator.core.side_lines import word_alone
from adjudicator.mail.handling import beside_orders, following, own_seat, questions
from adjudicator.mail.handling.answers import Verdict, is_yes
from adjudicator.mail.handling.requests import with_position
from adjudicator.mail.replies.best_text import ChosenText, count_orders
from adjudicator.mail.replies.identity import Identity
from adjudicator.publishing.drafts import words_for
from adjudicator.reading.replies.new_lines import Reply
from adjudicator.store.ledger import Question

_AGREES = re.compile(r"\b(yes|oui|ok|d'accord|confirm\w*|correct|c'est (bien )?moi|(it|that)('s| is) me)\b")
_RESIGNS = re.compile(r"\b(resign|abandonne)\b")
_DOUBTS = re.compile(
    r"\b(no|non|not|pas|never|jamais|stop|wrong|erreur|but|mais|if|si|unless|sauf|cancel|annule|stay|reste)\b"
    r"|n't\b|\?"
)


def decide(identity: Identity, chosen: ChosenText) -> Verdict | None:
    """None if it answers no question."""
    table, question = identity.table, questions.answered(identity)
    is_ordinary = (
        identity.proven and (question is None or question.about == "resign") and count_orders(chosen.reply)
    )
    if is_ordinary or not (question or (identity.parent.startswith("<question-") and not identity.proven)):
        return None
    is_theirs = question is not None and identity.mail.sender.lower() == question.address.lower()
    seat = table.find_seat(question.team) if question and question.team else None
    if question and seat and question.about == "resign":
        verdict = _resignation(identity, chosen, seat)
    elif question and is_theirs and _agrees(chosen.body, question):
        verdict = _confirm(identity, chosen, question, seat)
    elif question:
        # Only a team hears of it: whoever holds that address may want no more of our mail.
        text = words_for(table, seat)("club.address_unconfirmed", address=question.address)
        verdict = Verdict("unconfirmed", seat, "nothing" if seat else None, [text], flagged=True)
    else:
        verdict = _closed(identity, next(iter(identity.senders_seats), None))
    if is_yes(chosen.body):
        chosen.asides = []  # nothing for the GM
    beside_orders.as_words(
        chosen, [each for each in chosen.asides if each.fate == "side" and not word_alone(each.as_typed)]
    )
    return verdict


def _confirm(identity: Identity, chosen: ChosenText, question: Question, seat: int | None) -> Verdict:
    table = identity.table
    questions.settle(table, question)
    if seat is None:
        return following.confirm(table, question)
    if not question.wanted:
        return _closed(identity, seat)
    verdict = own_seat.confirm_address(table, seat, question)
    if any(chosen.reply.key(each) != "confirm" for each in chosen.reply.new):
        verdict.paragraphs.append(words_for(table, seat)("club.only_confirmed"))
    return verdict


def _closed(identity: Identity, seat: int | None) -> Verdict:
    text = words_for(identity.table, seat)("club.question_closed")
    return Verdict("unconfirmed", seat, "nothing" if seat else None, [text])


def _typed(reply: Reply) -> str:
    """Less what is for somebody else, and less greetings, unless they are a yes or a no."""
    texts = [
        (each, fold(each.as_typed))
        for each in reply.typed
        if each.fate != "side" or word_alone(each.as_typed)
    ]
    return " ".join(
        text for line, text in texts if line.fate != "courtesy" or _AGREES.match(text) or _DOUBTS.match(text)
    )


def _agrees(reply: Reply, question: Question) -> bool:
    """That the letter arrived is all there is to prove, so any answer will do but a doubtful one."""
    text = _typed(reply)
    is_meant = not text or _AGREES.search(text) or word_alone(text) == question.about or reply.new
    return bool(is_meant and not _DOUBTS.search(text))


def _resignation(identity: Identity, chosen: ChosenText, seat: int) -> Verdict:
    """Anything but a plain yes keeps the seat, and closes the question."""
    table, text = identity.table, _typed(chosen.body)
    questions.drop(table, "resign", table.seat(seat).name)
    if (_AGREES.search(text) or _RESIGNS.search(text)) and not _DOUBTS.search(text):
        return own_seat.confirm_resignation(table, seat)
    return with_position(
        table, Verdict("unconfirmed", seat, "nothing", [words_for(table, seat)("club.seat_kept")])
    )
