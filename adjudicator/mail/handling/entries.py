"""A message to a game whose entries are open."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from adjudicator.core import limits
from adjudicator.core.faults import Refusal, fault
from adjudicator.core.header import ENTRY_KEYS
from adjudicator.core.nodes import Field
from adjudicator.core.sheet import Vocabulary
from adjudicator.mail import message_log
from adjudicator.mail.handling import offered_entries, own_seat
from adjudicator.mail.handling.answers import Verdict, faulty_lines, is_from_us, is_yes, said_in
from adjudicator.mail.handling.requests import in_words, nothing_new, requested
from adjudicator.mail.parsing.texts import Texts
from adjudicator.mail.replies.best_text import ChosenText, choose
from adjudicator.mail.replies.identity import Identity
from adjudicator.publishing.drafts import words_for
from adjudicator.publishing.notices import form_header
from adjudicator.reading.files import Source
from adjudicator.reading.replies.comparing import one_line, signature
from adjudicator.reading.replies.correspondence import form_in
from adjudicator.reading.replies.lines import MailLine, fields_of
from adjudicator.reading.replies.new_lines import Reply, ReplyReader, with_standing
from adjudicator.referee.entries import Application, enter, read_entry
from adjudicator.referee.passwords import without_passwords
from adjudicator.referee.table import Table
from adjudicator.render.forms import entry_form
from adjudicator.render.words import Words
from adjudicator.store.ledger import Seat

_HEADER = frozenset({"game", "password"})


def read(identity: Identity, texts: Texts) -> ChosenText:
    table = identity.table

    def vocabulary_for(lines: list[MailLine]) -> Vocabulary:
        typed_first = (
            *fields_of(each for each in lines if not each.level),
            *fields_of(each for each in lines if each.level),
        )
        return _vocabulary(table, typed_first)

    def count_faults(reply: Reply) -> int:
        return len(read_entry(table, Source("", b""), with_standing(reply)).findings.faults)

    sent = identity.correspondence(next(iter(identity.proven), None))
    reader = ReplyReader(sent, vocabulary_for, _HEADER, lambda _: True, identity.answers_us)
    return choose(texts, identity.texts, reader, count_faults)


def _vocabulary(table: Table, lines: Sequence[Field]) -> Vocabulary:
    return replace(table.game.entry_vocabulary(lines).with_keys(ENTRY_KEYS), teams=table.names)


def decide(identity: Identity, chosen: ChosenText) -> Verdict:
    table, reply = identity.table, chosen.reply
    seat = next(iter(identity.proven or identity.senders_seats), None)
    request = chosen.request(identity.mail.subject)
    # An entry that was refused for want of its password can be sent again as it stands.
    typed = [reply.key(each) for each in reply.header if not reply.levels[each.line]]
    insists = request == "confirm" or "password" in typed
    if [reply.key(each) for each in reply.new] == ["email"]:
        if seat in identity.proven and not own_seat.only_signs(chosen, reply.new[0]):
            return _readdress(identity, reply.new[0], Verdict("noted", seat, "noted"))
        own = offered_entries.applicant_at(table, identity.mail.sender, is_invited=False)
        if not (own and own.stage == "faulty"):  # an address alone may be a signature, and enters nobody
            chosen.asides.append(replace(reply.new.pop(), fate="prose"))
    if offered := offered_entries.accepted(identity, chosen):
        reply.standing = offered
        chosen.asides = [] if is_yes(reply) else chosen.asides
    if offered or reply.new or (reply.standing and (reply.trimmed or (insists and identity.proven))):
        return _apply(identity, chosen)
    language = None if seat else offered_entries.language_of(identity)
    if request:
        return requested(table, request, seat, language)
    if seat:
        return nothing_new(table, seat, chosen)
    name = offered_entries.bare_name(identity, reply)
    if name and (proposed := offered_entries.proposal(identity, [name], is_guessed=True)):
        chosen.asides = [each for each in chosen.asides if each.line != name.line]
        return proposed
    verdict = requested(table, "help", None, language)
    verdict.paragraphs[:0] = in_words(chosen.notes, words_for(table, None, language))
    return replace(verdict, flagged=bool(chosen.notes), faults=chosen.notes)


def _apply(identity: Identity, chosen: ChosenText) -> Verdict:
    table, reply = identity.table, chosen.reply
    reply.standing = _up_to_date(identity, reply)
    # Those lines may name fish that the message did not.
    reply.vocabulary = _vocabulary(table, [*reply.new, *reply.standing])
    lines = [*[each for each in chosen.header if reply.key(each) == "game"][:1], *with_standing(reply)]
    if proposed := offered_entries.proposal(identity, lines, is_guessed=False):
        return proposed
    application = read_entry(table, Source("mail.txt", reply.text.encode()), lines)
    _check_rights(identity, application, next((each for each in lines if reply.key(each) == "bot"), None))
    faults, wanted = application.findings.faults, application.seat
    if faults or wanted is None:
        seat = next(iter(identity.proven), None)
        words = words_for(table, seat, application.language or offered_entries.language_of(identity))
        paragraphs = [words("mail.entry.refused"), *in_words([*faults[:20], *chosen.notes], words)]
        verdict = Verdict("entry_refused", seat, "refused", [*paragraphs], language=words.language)
        verdict.paragraphs += [faulty_lines(reply, faults, words), words("mail.entry.to_mend")]
        # Its own player, writing from the registered address, gets the password with the form.
        own = application.corrects if application.corrects in identity.senders_seats else None
        verdict.form = _filled(table, reply, lines, seat, words)
        if own and not seat:
            verdict.seat, verdict.form = own, _filled(table, reply, lines, own, words)
            verdict.paragraphs[-1] = words("mail.entry.yours")
        verdict.faults = [replace(each, file=None) for each in faults[:20]]
        return verdict

    asked = wanted.addresses
    addresses = _addresses(identity, application.corrects, wanted)
    wanted.email, wanted.also = next(iter(addresses), None), addresses[1:]
    seat = enter(table, application)
    words = words_for(table, seat)
    outcome: Literal["corrected", "entered"] = "corrected" if application.corrects else "entered"
    verdict = Verdict(outcome, seat, "entered", taken=True, said=said_in(reply))
    count = len(table.seats_at(wanted.email or ""))
    if count > limits.ENTRIES and not application.corrects:
        verdict.flagged, verdict.faults = (
            True,
            [fault("post.many_entries", count=count, address=wanted.email)],
        )
    verdict.paragraphs = [
        words(f"mail.entry.{outcome}", name=wanted.name, title=table.title),
        words("mail.entry.address", address=wanted.email)
        if len(asked) == 1 and not wanted.has_address(asked[0])
        else None,
        *in_words([*application.findings.warnings, *chosen.notes], words),
        words("mail.entry.to_correct"),
    ]
    verdict.form = _filled(table, reply, [each for each in lines if reply.key(each) != "email"], seat, words)
    if len(asked) > 1 and not all(map(wanted.has_address, asked)):
        _readdress(identity, next(each for each in lines if reply.key(each) == "email"), verdict)
    return verdict


def _addresses(identity: Identity, corrects: int | None, wanted: Seat) -> list[str]:
    """The sender's, or those that the team had. The GM, writing from the game's own address, may give any."""
    table, sender = identity.table, identity.mail.sender
    if corrects:
        return table.seat(corrects).addresses or [sender] * bool(sender)
    if not sender or (wanted.email and is_from_us(table, identity.mail)):
        return wanted.addresses
    return offered_entries.team_addresses(identity, wanted.name)


def _readdress(identity: Identity, line: Field, verdict: Verdict) -> Verdict:
    table, seat = identity.table, verdict.seat or 0
    words = words_for(table, seat)
    try:
        own_seat.change_addresses(table, seat, line, verdict)
    except Refusal as refused:
        verdict.faults += refused.faults
        verdict.paragraphs += map(words.cause, refused.faults)
    verdict.form = verdict.form or form_header(table, seat, words)
    return verdict


def _up_to_date(identity: Identity, reply: Reply) -> list[Field]:
    """The lines left as they were: those of the entry as it stands, if an older receipt is quoted."""
    is_whole = any(reply.key(each) == "team" for each in reply.new)
    if not identity.proven or (is_whole and not reply.standing):
        return reply.standing
    seat = identity.table.seat(identity.proven[0])
    own = [
        each for each in message_log.recent(identity.table, seat.email or seat.name) if each.team == seat.name
    ]
    taken = [at for at, each in enumerate(own) if each.outcome in ("entered", "corrected")]
    forms = [form_in(each.answer) for each in own[taken[-1] :]] if taken else []
    quoted = set(map(signature, reply.standing))
    if not (forms and forms[0]) or any(quoted and quoted <= set(map(signature, form)) for form in forms):
        return reply.standing
    filled = (each for each in forms[0] if not each.value.is_empty and reply.key(each) not in _HEADER)
    return [replace(each, line=0) for each in filled]


def _check_rights(identity: Identity, application: Application, bot: Field | None) -> None:
    """What the GM may do with a file, and a stranger may not."""
    table, findings, corrects = identity.table, application.findings, application.corrects
    if bot:
        findings.add(fault("mail.entry.no_bot", bot.line))
    if corrects and corrects not in identity.proven:
        findings.fault("mail.entry.name_taken", name=table.seat(corrects).name)
    elif application.seat and identity.proven and not corrects:
        findings.fault("mail.entry.no_renaming", name=table.seat(identity.proven[0]).name)


def _filled(table: Table, reply: Reply, lines: list[Field], seat: int | None, words: Words) -> str:
    """The entry form with their own lines in it, so that a reply need only change what is wrong."""
    passwords = table.passwords
    given = {
        key: without_passwords(one_line(each)[:900], passwords)
        for each in reversed(lines)
        if (key := reply.key(each)) and key not in ("game", "bot")
    }
    *blank, end = entry_form(table, words).splitlines()
    filled = [given.pop(reply.vocabulary.keys.get(line.partition(":")[0]) or "", line) for line in blank]
    if seat:
        filled = [line for line in filled if line != f"{ENTRY_KEYS.spelt('email', words.language)}:"]
        filled.insert(3, f"{ENTRY_KEYS.spelt('password', words.language)}: {table.seat(seat).password}")
    return "\n".join([*filled, *reversed(given.values()), end, ""])
