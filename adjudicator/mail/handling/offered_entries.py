"""Entries that we write for someone: a team for a name alone, or last game's. One word accepts either."""

import re
from dataclasses import replace

from adjudicator.core import limits
from adjudicator.core.courtesy import is_name
from adjudicator.core.dice import seeded
from adjudicator.core.game import Entry
from adjudicator.core.header import ENTRY_KEYS, SEAT_WORDS
from adjudicator.core.languages import LANGUAGES
from adjudicator.core.lexicon import UNKNOWN, common_words
from adjudicator.core.names import fold
from adjudicator.core.nodes import Field, Node
from adjudicator.core.now import now
from adjudicator.core.side_lines import word_alone
from adjudicator.mail.handling.answers import Verdict, is_yes
from adjudicator.mail.replies.best_text import ChosenText
from adjudicator.mail.replies.identity import Identity
from adjudicator.publishing.drafts import words_for
from adjudicator.reading.files import Source
from adjudicator.reading.replies.correspondence import form_in
from adjudicator.reading.replies.new_lines import Reply
from adjudicator.referee.entries import read_entry
from adjudicator.referee.table import Table
from adjudicator.render.buttons import Answers, button
from adjudicator.render.forms import entry_form
from adjudicator.store.ledger import Applicant


def applicant_at(table: Table, address: str) -> Applicant | None:
    return next(
        (each for each in table.ledger.applicants if address.lower() in map(str.lower, each.addresses)), None
    )


def remember(table: Table, address: str, verdict: Verdict) -> None:
    """Someone who is not in yet, with the form that they were sent. They are reminded only once."""
    ledger, earlier = table.ledger, applicant_at(table, address)
    if not address or table.seats_at(address):
        return
    ledger.applicants = [each for each in ledger.applicants if each is not earlier]
    if sum(each.stage != "invited" for each in ledger.applicants) < limits.APPLICANTS:
        ledger.applicants.append(
            Applicant(
                stage="proposed" if verdict.outcome == "proposed" else "faulty",
                addresses=earlier.addresses if earlier else [address],
                language=verdict.language or table.language(),
                form=verdict.form or "",
                since=now(),
                reminded=bool(earlier and earlier.reminded),
            )
        )


def accepted(identity: Identity, chosen: ChosenText) -> list[Field] | None:
    """The lines of the entry that was offered, if the message takes it."""
    reply, applicant = chosen.reply, applicant_at(identity.table, identity.mail.sender)
    says_again = any(word_alone(each.as_typed) == "again" for each in reply.typed)
    if identity.senders_seats or not (
        says_again or is_yes(reply) or chosen.request(identity.mail.subject) == "confirm"
    ):
        return None
    if applicant is None:
        return reply.standing or None  # from another address, under the quoted form
    filled = (each for each in form_in(applicant.form) if not each.value.is_empty)
    lines = [replace(each, line=0) for each in filled if ENTRY_KEYS.get(each.key) != "game"]
    return lines if applicant.stage != "faulty" else None


def bare_name(table: Table, reply: Reply) -> Field | None:
    """As a line of the form, if all that was typed is what looks like a name."""
    lines = [each for each in reply.typed if not _is_only_known_words(each.as_typed)]
    if (
        len(lines) != 1
        or reply.typed[-1].fate == "side"
        or not is_name(lines[0].as_typed)
        or lines[0].as_typed[-1] in "?,"
    ):
        return None
    if lines[0].fate == "courtesy" and len(reply.typed) > 1:
        return None  # it signs a greeting
    name = re.sub(r"[.!]+$", "", lines[0].as_typed)
    return Field(
        SEAT_WORDS.spelt(table.game.seat_word, table.language()),
        Node(lines[0].line, name),
        lines[0].line,
        name,
    )


def _is_only_known_words(text: str) -> bool:
    kinds = [word.kind for word in common_words().words(text)]
    return UNKNOWN not in kinds or kinds[0] in ("hello", "goodbye", "device") or word_alone(text) is not None


def proposal(identity: Identity, lines: list[Field], is_guessed: bool) -> Verdict | None:
    """For an entry that is only a name. None if the game needs no more, or if the name will not do."""
    table = identity.table
    header = {key: each for each in lines if (key := ENTRY_KEYS.get(each.key))}
    if len(header) < len(lines) or "team" not in header or "bot" in header or identity.proven:
        return None
    name = header["team"].value.text
    language = read_entry(table, Source("", b""), lines).language or _language_of(table, header["team"])
    details = table.game.suggested_entry(table.entries, language, seeded(f"{table.id} {name}"))
    if details is None and not is_guessed:
        return None
    words = words_for(table, None, language)
    plain = read_entry(table, Source("", b""), lines).seat if details is None else None
    form = (
        entry_form(table, words, Entry(name, plain.details if plain else details or {}))
        if plain or details
        else ""
    )
    application = read_entry(table, Source("", b""), form_in(form))
    if application.seat is None or application.corrects:
        return None
    label = words("club.button.accept")
    yes = button(table, label, label, [words("club.yes")])
    text = words("club.proposed" if details else "club.proposed_name", name=name)
    verdict = Verdict(
        "proposed", None, "proposed", [text, words("club.to_change_proposal")], form=form, language=language
    )
    verdict.tapping = Answers([], others=[yes] if yes else [])
    return verdict


def _language_of(table: Table, line: Field) -> str:
    """That in which they wrote the word for "team"."""
    spoken = {fold(SEAT_WORDS.spelt(each, code)): code for code in LANGUAGES for each in SEAT_WORDS.spellings}
    return spoken.get(fold(line.key), table.language())
