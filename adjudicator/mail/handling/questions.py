"""Asking one address to confirm something, with a code that its answer brings back."""

from typing import Literal

from adjudicator.core import limits
from adjudicator.core.faults import refusal
from adjudicator.core.header import ORDER_KEYS
from adjudicator.mail.replies.identity import Identity
from adjudicator.publishing.drafts import Draft, words_for, write_to
from adjudicator.referee.passwords import new_code
from adjudicator.referee.table import Table
from adjudicator.render.buttons import button
from adjudicator.store.ledger import Question

About = Literal["address", "resign", "follow"]


def ask(table: Table, about: About, address: str, language: str, team: str | None = None) -> Question:
    """The letter holds no password: the address may be a slip. One that never answers is asked once."""
    ledger, words = table.ledger, words_for(table, None, language)
    if about != "resign":
        if address.lower() in ledger.asked or len(ledger.asked) >= limits.UNCONFIRMED:
            raise refusal("club.asked_before", address=address)
        ledger.asked.append(address.lower())
    question = Question(about=about, code=new_code(), address=address, language=language, team=team)
    ledger.questions.append(question)
    subject = words(f"club.subject.confirm.{about}", title=table.title)
    yes = button(
        table,
        words(f"club.button.confirm.{about}"),
        f"{subject} ({question.code})",
        [ORDER_KEYS.spelt("confirm", language)],
    )
    paragraphs = [words(f"club.confirm.{about}", name=team, title=table.title), words("club.or_ignore")]
    write_to(
        table,
        address,
        words,
        f"question-{question.code}",
        Draft(subject, paragraphs, [yes], code=question.code),
    )
    return question


def answered(identity: Identity) -> Question | None:
    """By the subject or the parent alone: a code that is quoted further down is of an older letter."""
    where = f"{identity.mail.subject} {identity.parent}".lower()
    return next((each for each in identity.table.ledger.questions if each.code in where), None)


def settle(table: Table, question: Question) -> None:
    ledger = table.ledger
    ledger.questions = [each for each in ledger.questions if each.code != question.code]
    ledger.asked = [each for each in ledger.asked if each != question.address.lower()]


def open_questions(table: Table, about: About, team: str | None) -> list[Question]:
    return [each for each in table.ledger.questions if (each.about, each.team) == (about, team)]


def drop(table: Table, about: About, team: str) -> None:
    table.ledger.questions = [
        each for each in table.ledger.questions if (each.about, each.team) != (about, team)
    ]
