"""An order file that is a whole report, or a reply with its quote, is read as it would be by mail."""

from dataclasses import replace

from adjudicator.core.nodes import Field
from adjudicator.referee.sent import correspondence_with, dissector_for, reply_reader, seats_quoted
from adjudicator.referee.table import Table


def reply_lines(table: Table, text: str, named: int | None) -> list[Field] | None:
    """None if the text quotes nothing. `named` is the seat that the GM gave."""
    seat = next(iter(seats_quoted(table, text)), named)
    if seat is None:
        return None
    holder = table.seat(seat)
    sent = correspondence_with(table, seat, holder.email or holder.name, text)
    dissected = dissector_for(table, seat, [sent]).dissect(text)
    if dissected.our_level is None and not any(line.form and line.level for line in dissected.lines):
        return None
    reply = reply_reader(table, seat, sent, answers_us=True).read(dissected)
    header = {reply.key(line): replace(line, in_form=False) for line in reversed(reply.header)}
    # A report saved as it is stands for its form; one under "thanks" gives no order.
    is_saved = not (reply.new or any(not line.level for line in dissected.lines))
    return [*header.values(), *(reply.standing if is_saved else reply.new), *reply.asides]
