"""Which text of a message to go by: an attachment, else the HTML body, else the plain one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from adjudicator.core.faults import Fault, Refusal, fault
from adjudicator.core.nodes import Field, Node
from adjudicator.mail.parsing.texts import Text, Texts
from adjudicator.reading.replies.comparing import letters_of, signature
from adjudicator.reading.replies.new_lines import Reply, ReplyReader, Request, request_in
from adjudicator.reading.replies.quoting import Dissected

_NOTES = 20


@dataclass(slots=True)
class ChosenText:
    reply: Reply
    body: Reply
    """The same, unless an attachment was chosen."""
    notes: list[Fault]
    """What could not be read."""
    asides: list[Field]
    """Of the body and of every attachment."""

    @property
    def header(self) -> list[Field]:
        """An attachment may leave the password to the quote under it."""
        return self.reply.header + (self.body.header if self.body is not self.reply else [])

    @property
    def has_side_lines(self) -> bool:
        return any(each.fate == "side" for each in self.asides)

    def request(self, subject: str) -> Request | None:
        """A word alone on a line, or in the subject beside the game's id."""
        lines = [each.written for each in self.body.asides if each.fate == "courtesy"]
        return next(
            filter(None, map(request_in, [*lines, subject.rpartition("]")[2], subject.partition("[")[0]])),
            None,
        )


def choose(
    texts: Texts,
    dissected: Mapping[Text, Dissected],
    reader: ReplyReader,
    count_faults: Callable[[Reply], int],
) -> ChosenText:
    notes = list(texts.notes)

    def read(text: Text, troubles: list[Fault]) -> Reply:
        troubles += [fault("mail.too_long")] * dissected[text].is_cut
        try:
            reply = reader.read(dissected[text])
        except Refusal as refused:
            troubles += refused.faults
            return reader.read(Dissected("", [], None))
        reply.asides += [Field("", Node(0, each), 0, each, fate="struck") for each in text.struck]
        return reply

    attached = [read(each, notes) for each in texts.attachments]
    body = read(texts.bodies[-1], notes) if texts.bodies else reader.read(Dissected("", [], None))
    if len(texts.bodies) > 1 and not _says_it_all(texts.bodies[1], texts.bodies[0], body):
        body = _better(read(texts.bodies[0], []), body, count_faults)
    filled = [each for each in attached if count_orders(each) or (each.new and each.header)]
    untouched = [each for each in attached if each.pasted and not (body.new or body.quotes)]
    reply = next(iter(filled + untouched), body)
    taken = {signature(each) for each in (*reply.new, *reply.standing)}
    if any(signature(line) not in taken for each in (*attached, body) for line in each.new):
        notes.append(fault("mail.also_elsewhere"))
    if reply.cut_short:
        notes.append(fault("mail.cut_short"))
    notes = [each for at, each in enumerate(notes[: 10 * _NOTES]) if each not in notes[:at]][:_NOTES]
    return ChosenText(reply, body, notes, [line for each in (body, *attached) for line in each.asides])


def count_orders(reply: Reply) -> int:
    hears = reply.vocabulary.hears
    return sum(bool(reply.key(each) or (hears and hears(each.as_typed) == "order")) for each in reply.new)


def _says_it_all(html: Text, plain: Text, reply: Reply) -> bool:
    """Whether the two parts are the same text, so that the HTML's surer line breaks decide."""
    return bool(html.struck and reply.header) or letters_of(plain.text) == letters_of(html.text)


def _better(plain: Reply, html: Reply, count_faults: Callable[[Reply], int]) -> Reply:
    """The HTML, unless the plain part has lines that it lacks."""
    headers = [len({each.key(line) for line in each.header}) for each in (plain, html)]
    if headers[0] != headers[1]:
        return plain if headers[0] > headers[1] else html
    shown = letters_of(
        " ".join(each.as_typed for each in sorted((*html.new, *html.asides), key=lambda e: e.line))
    )
    if all(letters_of(each.as_typed) in shown for each in plain.new):
        return html
    ranks = [(count_orders(each), -count_faults(each)) for each in (plain, html)]
    return plain if ranks[0] > ranks[1] or (ranks[0] == ranks[1] and ranks[0][0]) else html
