"""Which game and which seat a message is for, from its header lines, its subject and its sender."""

import re
from contextlib import suppress
from dataclasses import dataclass, field

from adjudicator.core import limits
from adjudicator.core.faults import Refusal
from adjudicator.core.header import ORDER_KEYS
from adjudicator.core.names import fold
from adjudicator.core.nodes import Field
from adjudicator.core.rejoining import rejoined
from adjudicator.core.sheet import Vocabulary
from adjudicator.mail import message_log
from adjudicator.mail.parsing.message import Email
from adjudicator.mail.parsing.texts import Text, Texts
from adjudicator.publishing.notices import unkept_letters
from adjudicator.reading.replies.correspondence import Correspondence
from adjudicator.reading.replies.lines import fields_of
from adjudicator.reading.replies.quoting import Dissected
from adjudicator.referee.passwords import GAME_ID, matches
from adjudicator.referee.sent import correspondence_with, dissector_for, seats_quoted
from adjudicator.referee.table import Table


@dataclass(frozen=True, slots=True)
class Identity:
    table: Table
    mail: Email
    typed: list[Field]
    quoted: list[Field]
    texts: dict[Text, Dissected] = field(default_factory=dict)
    """Each text of the message, less what is ours."""

    def values(self, key: str, quoted: bool = True) -> list[str]:
        """What was typed comes first."""
        lines = [*self.typed, *(self.quoted if quoted else ())]
        return [each.value.text for each in lines if ORDER_KEYS.get(each.key) == key and each.value.text]

    @property
    def proven(self) -> list[int]:
        """The seats whose password it gives."""
        given = list(dict.fromkeys(self.values("password")))[:20]
        table = self.table
        return [seat for text in given for seat in table.seats if opens(text, table.seat(seat).password)]

    @property
    def senders_seats(self) -> list[int]:
        return self.table.seats_at(self.mail.sender)

    def named(self, quoted: bool = True) -> list[int]:
        names = list(dict.fromkeys(self.values("team", quoted)))[:20]
        seats = (self.table.find_seat(name) or self.table.find_seat(name.rstrip(".")) for name in names)
        return list(dict.fromkeys(filter(None, seats)))

    @property
    def seat(self) -> int | None:
        """A quoted name comes last but one: it may stand in another team's press."""
        own = self.senders_seats
        quoted = [seat for seat in self.named() if seat in own] or own or self.named()
        return next(iter(self.named(quoted=False) or self.proven or quoted), None)

    def correspondence(self, seat: int | None, text: str | None = None) -> Correspondence:
        """With this seat's player, or else with the sender."""
        table = self.table
        text = "\n".join(each.text for each in self.texts) if text is None else text
        correspondent = (table.seat(seat).email or table.seat(seat).name) if seat else self.mail.sender
        return correspondence_with(table, seat, correspondent, text, self.parent, unkept_letters(table, seat))

    @property
    def answers_us(self) -> bool:
        return f".{self.table.id}@" in self.parent

    @property
    def parent(self) -> str:
        """The Message-ID that it answers, as we wrote it. A provider may have put its own in its place."""
        mail, ours = self.mail, f".{self.table.id}@"
        before = [each for each in mail.thread if each not in (mail.parent, mail.id)][-1:]
        is_renamed = ours not in mail.parent and before and ours in before[0]
        return before[0] if is_renamed and not message_log.holds(self.table, mail.parent_key) else mail.parent

    @property
    def is_ours(self) -> bool | None:
        """None if nothing in it names a game."""
        ours, proven = self.table.id, bool(self.proven)
        for ids in (
            _ids(self.values("game", quoted=False)),
            [ours] * proven,
            _ids(self.values("game")[:1]),
            re.findall(rf"\[ ?({GAME_ID}) ?\]", self.mail.subject.lower()),
            [ours] * (fold(ours) in fold(self.mail.subject)),
            _ids([self.mail.subject]),
            re.findall(rf"[<.]({GAME_ID})@", self.mail.parent),
        ):
            if ids:
                # A slip in the id, beside this game's password, is ours to answer.
                typed = self.values("password", quoted=False)
                return ours in ids or (proven and (not typed or self._opens_any(typed[0])))
        return None

    def _opens_any(self, text: str) -> bool:
        return any(opens(text, seat.password) for seat in self.table.ledger.seats)


def identify(table: Table, mail: Email, texts: Texts) -> Identity:
    """Our own text is taken out first, so that no press can name a team, a game or a turn."""
    identity, every = Identity(table, mail, [], []), (*texts.attachments, *texts.bodies)
    whole = "\n".join(each.text for each in every)
    likely: list[int | None] = [*seats_quoted(table, whole), *identity.senders_seats]
    seats = list(dict.fromkeys(likely))[:3] or [None]
    dissector = dissector_for(table, seats[0], [identity.correspondence(seat, whole) for seat in seats])
    for text in every:
        most = limits.OWN_WORDS // (1 if text in texts.bodies else len(texts.attachments))
        dissected = identity.texts[text] = dissector.dissect(text.text, text.is_wrapped, most)
        lines = [line for line in dissected.lines if line.origin != "altered"]
        typed = {line.number for line in lines if not line.level}
        with suppress(Refusal):  # the reader of replies reports it
            for each in rejoined(fields_of(lines), Vocabulary(ORDER_KEYS)):
                if ORDER_KEYS.get(each.key):
                    (identity.typed if each.line in typed else identity.quoted).append(each)
    return identity


def opens(text: str, password: str) -> bool:
    """The first word is enough: a client may have run the next line into it."""
    return matches(text, password) or matches(text.partition(" ")[0], password)


def _ids(values: list[str]) -> list[str]:
    return [text for value in values if re.fullmatch(GAME_ID, text := fold(value).replace(" ", "-"))]
