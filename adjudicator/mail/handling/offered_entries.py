"""Entries that we write for someone: a team for a name alone, or last game's. One word accepts either."""

from dataclasses import replace

from adjudicator.core import limits
from adjudicator.core.courtesy import is_name, signs_off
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

_OFFERS = ("<invitation-", "<entry-")  # how the Message-IDs of an invitation and of a reminder start


def applicant_at(table: Table, address: str, is_invited: bool) -> Applicant | None:
    """One address may have both an invitation and an entry of its own under way."""
    of_kind = (each for each in table.ledger.applicants if (each.stage == "invited") == is_invited)
    return next((each for each in of_kind if address.lower() in map(str.lower, each.addresses)), None)


def language_of(identity: Identity) -> str | None:
    """That of our last letter to someone who has no seat."""
    found = (applicant_at(identity.table, identity.mail.sender, each) for each in (False, True))
    return next((each.language for each in found if each), None)


def remember(table: Table, address: str, verdict: Verdict) -> None:
    """Someone who is not in yet, with the form that they were sent. They are reminded only once."""
    ledger, earlier = table.ledger, applicant_at(table, address, is_invited=False)
    if not address or table.seats_at(address):
        return
    ledger.applicants = [each for each in ledger.applicants if each is not earlier]
    if sum(each.stage != "invited" for each in ledger.applicants) < limits.APPLICANTS:
        ledger.applicants.append(
            Applicant(
                stage="proposed" if verdict.outcome == "proposed" else "faulty",
                addresses=[address],
                language=verdict.language or table.language(),
                form=verdict.form or "",
                since=now(),
                reminded=bool(earlier and earlier.reminded),
            )
        )


def team_addresses(identity: Identity, name: str) -> list[str]:
    """Last game's team brings all its addresses. Any other has the sender's alone."""
    invited = applicant_at(identity.table, identity.mail.sender, is_invited=True)
    names = [each.value.text for each in _lines(invited) if ENTRY_KEYS.get(each.key) == "team"]
    return list(invited.addresses) if invited and name in names else [identity.mail.sender]


def accepted(identity: Identity, chosen: ChosenText) -> list[Field]:
    """The lines of the entry that was offered, if the message takes it."""
    table, reply, sender = identity.table, chosen.reply, identity.mail.sender
    says_again = any(word_alone(each.as_typed) == "again" for each in reply.typed)
    confirms = chosen.request(identity.mail.subject) == "confirm"
    # A mere "ok" must answer the offer itself, and not some later letter of ours.
    is_about_it = _is_filled(reply.standing) or not identity.answers_us or identity.parent.startswith(_OFFERS)
    agrees = is_yes(reply) and (is_about_it or _is_filled(identity.correspondence(None).answered))
    if identity.senders_seats or not (says_again or confirms or agrees):
        return []
    invited, own = (applicant_at(table, sender, each) for each in (True, False))
    if invited and (says_again or identity.parent.startswith("<invitation-") or not own):
        return _lines(invited)
    if own:
        return _lines(own) if own.stage == "proposed" else []
    return reply.standing if _is_filled(reply.standing) else []  # from another address, under the form


def _is_filled(form: list[Field]) -> bool:
    return any(ENTRY_KEYS.get(each.key) == "team" and each.raw for each in form)


def _lines(applicant: Applicant | None) -> list[Field]:
    filled = (each for each in form_in(applicant.form if applicant else "") if not each.value.is_empty)
    return [replace(each, line=0) for each in filled if ENTRY_KEYS.get(each.key) != "game"]


def bare_name(identity: Identity, reply: Reply) -> Field | None:
    """As a line of the form, if all that was typed between the greetings is what looks like a name."""
    table, typed = identity.table, reply.typed
    end = next((at for at, each in enumerate(typed) if signs_off(each.as_typed)), None)
    lines = [each for each in typed[:end] if not _is_only_known_words(each.as_typed)]
    if len(lines) != 1 or not is_name(name := lines[0].as_typed.rstrip(".!")) or name.endswith(("?", ",")):
        return None
    may_sign = lines[0] is not typed[0] and not identity.parent.startswith("<invitation-")
    if may_sign or any(word.kind == "negation" for word in common_words().words(name)):
        return None
    key = SEAT_WORDS.spelt(table.game.seat_word, language_of(identity) or table.language())
    return Field(key, Node(lines[0].line, name), lines[0].line, name)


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
