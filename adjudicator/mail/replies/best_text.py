"""Which text of a message to go by: an attachment, else the plain body, else the HTML."""

from collections.abc import Callable
from dataclasses import dataclass

from adjudicator.core.faults import Fault, Refusal, fault
from adjudicator.core.nodes import Field
from adjudicator.mail.parsing.texts import Texts
from adjudicator.mail.replies.comparing import signature
from adjudicator.mail.replies.new_lines import Reply, ReplyReader, Request, request_in


@dataclass(slots=True)
class ChosenText:
    reply: Reply
    body: Reply
    """The same, unless an attachment was chosen."""
    notes: list[Fault]

    @property
    def header(self) -> list[Field]:
        """An attachment may leave the password to the quote under it."""
        return self.reply.header + (self.body.header if self.body is not self.reply else [])

    def request(self, subject: str) -> Request | None:
        """A word alone on a line, or in the subject after the game's id."""
        lines = [each.written for each in self.body.prose] + [subject.rpartition("]")[2]]
        return next(filter(None, map(request_in, lines)), None)


def choose(texts: Texts, reader: ReplyReader, count_faults: Callable[[Reply], int]) -> ChosenText:
    notes = list(texts.notes)
    attached, bodies = (_read(each, reader, notes) for each in (texts.attachments, texts.bodies))
    body = _better(bodies, count_faults) if bodies else reader.read("")
    filled = [each for each in attached if _keyed(each) or (each.new and each.header)]
    untouched = [each for each in attached if each.pasted and not (body.new or body.quotes)]
    reply = next(iter(filled + untouched), body)
    taken = {signature(each) for each in (*reply.new, *reply.standing)}
    if any(signature(line) not in taken for each in (*filled, body) for line in each.new):
        notes.append(fault("mail.also_elsewhere"))
    if reply.cut_short:
        notes.append(fault("mail.cut_short"))
    return ChosenText(reply, body, [each for at, each in enumerate(notes[:20]) if each not in notes[:at]])


def _read(texts: list[str], reader: ReplyReader, notes: list[Fault]) -> list[Reply]:
    replies = []
    for text in texts:
        try:
            replies.append(reader.read(text))
        except Refusal as refused:
            notes += refused.faults
    return replies


def _keyed(reply: Reply) -> dict[str, str]:
    return {key: signature(each) for each in reply.new if (key := reply.key(each))}


def _better(bodies: list[Reply], count_faults: Callable[[Reply], int]) -> Reply:
    """The plain one, unless a client has cut its lines or glued them together."""
    plain, html = bodies[0], bodies[-1]
    if plain is html:
        return plain
    ours, theirs = _keyed(plain), _keyed(html)
    ranks = [
        (len({each.key(line) for line in each.header}), len(_keyed(each)), -count_faults(each))
        for each in (plain, html)
    ]
    if ranks[0] != ranks[1]:
        return plain if ranks[0] > ranks[1] else html
    pairs = [(text, theirs.get(key, "?")) for key, text in ours.items() if text != theirs.get(key)]
    return html if pairs and all(a.startswith(b) or b.startswith(a) for a, b in pairs) else plain
