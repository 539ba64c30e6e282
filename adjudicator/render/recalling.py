"""Messages and faults that were stored, perhaps by a version whose words were not ours."""

from dataclasses import replace

from adjudicator.core.faults import Fault, Message, message
from adjudicator.core.languages import DEFAULT_LANGUAGE
from adjudicator.render.words import Words


def recalled(stored: Message) -> Message:
    """The same; or, if we have no words for it, one that shows its code and its data."""
    try:
        Words(DEFAULT_LANGUAGE).say(stored)
    except (LookupError, ValueError, TypeError):
        return message("read.old_note", code=stored.code, values=list(map(str, stored.data.values())))
    return stored


def recalled_fault(stored: Fault) -> Fault:
    said = recalled(Message(stored.code, stored.data))
    return replace(stored, code=said.code, data=said.data)
