"""Doing what a message's side lines ask. Each is done whatever becomes of the orders beside it."""

from dataclasses import replace

from adjudicator.core.faults import Refusal, message, refusal
from adjudicator.core.nodes import Field, Node
from adjudicator.core.side_lines import SideLine, addressees, side_line, word_alone
from adjudicator.mail.handling import following, own_seat, talking
from adjudicator.mail.handling.answers import Verdict
from adjudicator.mail.handling.requests import with_position
from adjudicator.mail.replies.best_text import ChosenText
from adjudicator.mail.replies.identity import Identity
from adjudicator.publishing.drafts import words_for
from adjudicator.publishing.notices import form_header
from adjudicator.reading.replies.comparing import signature
from adjudicator.render.environment import wrap

_MOST = 25  # lines of one message


def act(identity: Identity, chosen: ChosenText) -> Verdict | None:
    """None if it has no such line."""
    table = identity.table
    seat = identity.seat if identity.seat in identity.proven else next(iter(identity.senders_seats), None)
    done, words = Verdict("noted", seat, "noted"), words_for(table, seat)
    sides = _sides(identity, chosen, seat)
    for number, (line, side) in enumerate(sides[:_MOST]):
        try:
            _do(identity, line, side, number, done)
        except Refusal as refused:
            done.faults += (replace(each, line=line.line) for each in refused.faults)
            done.paragraphs += map(words.cause, refused.faults)
        done.said[signature(line)] = 0
    if sides[_MOST:]:
        done.paragraphs.append(words("club.too_many_lines", most=_MOST))
    return done if sides else None


def _sides(identity: Identity, chosen: ChosenText, seat: int | None) -> list[tuple[Field, SideLine]]:
    """The body and an attachment may both hold a line. `again` is an entry, so it is read as one."""
    lines = {f"{each.key}:{each.raw}": each for each in chosen.asides if each.fate == "side"}.values()
    if not lines and word_alone(word := following.subject_word(identity)) == "follow":
        return [(Field("", Node(0, word), 0, word), SideLine("follow"))]
    found = [(line, side) for line in lines if (side := side_line(line, chosen.reply.vocabulary))]
    found = [(line, side) for line, side in found if side.kind != "again"]
    if seat:
        return _with_one_address_line(identity, chosen, found, seat)
    # A stranger may only follow. Their other lines are mere words, and earn no answer of their own.
    as_words(chosen, [line for line, side in found if side.kind not in ("follow", "unfollow")])
    return [(line, side) for line, side in found if side.kind in ("follow", "unfollow")]


def as_words(chosen: ChosenText, lines: list[Field]) -> None:
    chosen.asides = [replace(each, fate="prose") if each in lines else each for each in chosen.asides]


def _with_one_address_line(
    identity: Identity, chosen: ChosenText, found: list[tuple[Field, SideLine]], seat: int
) -> list[tuple[Field, SideLine]]:
    """Several are one list. One that may only sign changes nothing, and the GM sees it if it is news."""
    holder, others = identity.table.seat(seat), [each for each in found if each[1].kind != "email"]
    lines = [line for line, side in found if side.kind == "email"]
    known = [line for line in lines if holder.has_address(line.value.text)]
    signing = [line for line in lines if own_seat.only_signs(chosen, line)]
    as_words(chosen, [line for line in signing if line not in known])
    is_beside = len(chosen.body.typed) > len(lines)
    if not (asked := [line for line in lines if line not in signing]) or (is_beside and asked == known):
        return others
    whole = ", ".join(line.value.text or line.raw for line in asked)
    return [*others, (replace(asked[0], value=Node(asked[0].line, whole), raw=whole), SideLine("email"))]


def _do(identity: Identity, line: Field, side: SideLine, number: int, done: Verdict) -> None:
    table, seat = identity.table, done.seat
    if side.kind == "gm":
        talking.to_gm(table, line.free_text, done, is_proven=seat in identity.proven)
    elif side.kind == "follow":
        following.follow(identity, line, done)
    elif side.kind == "unfollow":
        raise refusal("club.not_following")  # a follower's is seen to before any line is read
    elif side.kind == "unclear":
        name = table.seat(addressees(side.value, table.names)[0]).name
        raise refusal("club.unclear", text=line.as_typed, start=message("club.to", name=name))
    elif seat is None or seat not in identity.proven:
        done.flagged = True
        raise refusal("club.needs_password", text=line.key or line.as_typed)
    elif side.kind == "to":
        talking.to_teams(table, seat, side.value, line.free_text, number, done)
    elif side.kind == "email":
        own_seat.change_addresses(table, seat, line, done)
    elif side.kind == "resign":
        own_seat.ask_to_resign(table, seat, done)
    else:
        own_seat.take_holiday(table, seat, int(side.value) if side.kind == "away" else None, done)


def merged(identity: Identity, chosen: ChosenText, verdict: Verdict, done: Verdict) -> Verdict:
    """One answer for the side lines and for the rest, if the rest asked anything."""
    table = identity.table
    if done.seat is None and not verdict.taken:
        return replace(done, subject=None)  # the sender may be forged, and gets our question at most
    is_bare = verdict.outcome in ("nothing", "over", "stranger", "help", "own") and not (
        chosen.reply.new or chosen.notes or chosen.request(identity.mail.subject)
    )
    if not is_bare:
        verdict.paragraphs[:0] = done.paragraphs
        verdict.faults, verdict.said = done.faults + verdict.faults, done.said | verdict.said
        verdict.news, verdict.for_gm, verdict.has_notes = done.news + verdict.news, done.for_gm, True
        verdict.flagged |= done.flagged
        verdict.subject = "faulty" if done.faults and verdict.subject == "filed" else verdict.subject
        if verdict.report and done.paragraphs:
            text = "\n\n".join([*map(wrap, filter(None, done.paragraphs)), verdict.report.text])
            verdict.report = verdict.report._replace(text=text, html="")
        return verdict
    done.subject = ("refused" if done.faults else done.subject) if done.paragraphs else None
    if done.seat in table.waiting_for() and done.subject:
        return with_position(table, done)  # so that nobody takes a message for their orders
    done.form = form_header(table, done.seat, words_for(table, done.seat)) if done.seat else None
    return done
