"""Starting and stopping to follow the public bulletin."""

import re

from adjudicator.core import limits
from adjudicator.core.faults import Refusal, refusal
from adjudicator.core.languages import LANGUAGES
from adjudicator.core.names import fold
from adjudicator.core.nodes import Field
from adjudicator.core.side_lines import WORDS, Kind, word_alone
from adjudicator.mail import message_log
from adjudicator.mail.handling import questions
from adjudicator.mail.handling.answers import Verdict, is_from_us
from adjudicator.mail.replies.identity import Identity
from adjudicator.publishing.drafts import words_for
from adjudicator.publishing.following import post_bulletins
from adjudicator.publishing.letters import unsent, withdraw
from adjudicator.referee.followers import drop_followers, follower_at
from adjudicator.referee.table import Table
from adjudicator.render.printer import Printer
from adjudicator.store.ledger import Follower, Question

_IN_SUBJECTS = r"(?i)^(?:(?:re|fwd?|tr) ?: ?)+|\[[^\[\]]*\]|\(\w*\)"


def subject_word(identity: Identity) -> str:
    """The subject, less the game's id and a follower's code."""
    return re.sub(_IN_SUBJECTS, "", identity.mail.subject).strip()


def says(identity: Identity, kind: Kind) -> bool:
    """In its subject, or on one of its first lines."""
    return any(word_alone(text) == kind for text in (subject_word(identity), *_first_lines(identity)))


def _first_lines(identity: Identity) -> list[str]:
    return [
        line.text
        for text in identity.texts.values()
        for line in [each for each in text.lines if not each.level][:5]
    ]


def follow(identity: Identity, line: Field, done: Verdict) -> None:
    """The sender may be forged, so the question is the only letter that such an address ever gets."""
    table, address = identity.table, identity.mail.sender
    if identity.senders_seats:
        raise refusal("club.already_playing")
    if table.closed:
        raise refusal("mail.over")
    done.outcome = "follow"
    if not address or is_from_us(table, identity.mail) or follower_at(table, address):
        return
    said_in = (each for each in LANGUAGES if fold(WORDS.spelt("follow", each)) in fold(line.as_typed))
    try:
        if message_log.count(table, "strangers") > limits.STRANGER_ANSWERS:
            raise refusal("post.unanswered", most=limits.STRANGER_ANSWERS)
        questions.ask(table, "follow", address, next(said_in, table.language()))
    except Refusal as refused:
        done.flagged = True  # for the GM alone: a second letter is what must not go
        done.faults += refused.faults


def confirm(table: Table, question: Question) -> Verdict:
    words = words_for(table, None, question.language)
    if len(table.ledger.followers) >= limits.FOLLOWERS:
        text = words("club.too_many_followers", most=limits.FOLLOWERS)
        return Verdict(
            "follow", None, "refused", [text, _online(table, question.language)], language=words.language
        )
    follower = Follower(address=question.address, language=question.language, code=question.code)
    table.ledger.followers.append(follower)
    if table.started:
        post_bulletins(Printer(table), table.turn, [follower])
    paragraphs = [words("club.following", title=table.title), words("club.to_unfollow")]
    return Verdict("confirmed", None, "following", [*paragraphs], language=words.language)


def _online(table: Table, language: str) -> str | None:
    return (url := table.settings.site.url) and words_for(table, None, language)("mail.status.site", url=url)


def unfollow(identity: Identity, is_automatic: bool) -> Verdict | None:
    """None unless a follower asks it. A mail client's own button may mark its message as automatic."""
    table, mail = identity.table, identity.mail
    by_code = (each for each in table.ledger.followers if each.code in f"{mail.subject} {identity.parent}")
    follower = next(by_code, None) or follower_at(table, mail.sender)
    if follower is None:
        return None
    typed = [] if is_automatic else _first_lines(identity)
    if not any(
        word_alone(text) == "unfollow" or fold(text).strip(".! ") == "stop"
        for text in (subject_word(identity), *typed)
    ):
        return None
    drop_followers(table, [follower.address])
    withdraw(table, unsent(table, f"*-follower-{follower.code}"))
    words = words_for(table, None, follower.language)
    is_answered = not is_automatic and mail.sender.lower() == follower.address.lower()
    return Verdict(
        "unfollow",
        None,
        "unfollowed" if is_answered else None,
        [words("club.unfollowed")],
        language=words.language,
    )
