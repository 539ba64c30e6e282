"""What a message says beside its orders: the GM gets the words, and the writer hears of each line."""

from adjudicator.core.faults import Findings
from adjudicator.core.nodes import Field
from adjudicator.core.sheet import report
from adjudicator.mail import message_log
from adjudicator.mail.handling.answers import Verdict, addressee
from adjudicator.mail.replies.best_text import ChosenText
from adjudicator.mail.replies.identity import Identity
from adjudicator.publishing.drafts import words_for
from adjudicator.reading.replies.comparing import squeezed
from adjudicator.referee.passwords import without_passwords

_PASSED = 6_000  # characters; the GM finds the rest in the log
_LISTED = 10  # lines of each kind in an answer
_WORDY = 6  # words: a faulty line this long may be meant for the GM


def account_for(identity: Identity, chosen: ChosenText, verdict: Verdict) -> None:
    table = identity.table
    words = words_for(table, verdict.seat, verdict.language)
    lines = _for_the_gm(chosen)
    # Joined first, since a password may be cut by the end of a line.
    text = without_passwords("\n".join(each.as_typed for each in lines), table.passwords)
    most = _PASSED if verdict.seat else _PASSED // 10
    texts = (text if len(text) <= most else f"{text[:most]}…").split("\n") if text else []
    correspondent = addressee(table, identity.mail, verdict.seat) or ""
    seen = {
        squeezed(line)
        for each in message_log.recent(table, correspondent)
        for line in each.passed + each.footer
    }
    # A message that starts with old words, and gives no order, is saying them again.
    insists = bool(lines) and not chosen.reply.new and lines[0] is chosen.asides[0]
    for at, line in enumerate(texts):
        (verdict.footer if squeezed(line) in seen and not (insists and not at) else verdict.passed).append(
            line
        )
    verdict.flagged |= bool(verdict.passed)

    notes = Findings()
    for each in [each for each in chosen.asides if each.fate not in ("courtesy", "prose", "side")][:_LISTED]:
        report(each, chosen.reply.vocabulary, notes)
    told = [words.cause(each) for each in notes.warnings]
    for code, listed in (("mail.passed", verdict.passed), ("mail.passed_before", verdict.footer[:1])):
        if listed:
            told.append(
                "\n".join([words(code), *(words("mail.passed_line", text=each) for each in listed[:_LISTED])])
            )
    verdict.has_notes |= bool(told)
    place = min(len(verdict.paragraphs), 1)
    verdict.paragraphs[place:place] = told


def _for_the_gm(chosen: ChosenText) -> list[Field]:
    """A complaint often names a fish. It is then a fault, and the GM gets it all the same."""
    hears = chosen.reply.vocabulary.hears
    wordy = [
        each
        for each in chosen.reply.new
        if each.fate == "sentence"
        and len(each.as_typed.split()) >= _WORDY
        and hears
        and hears(each.as_typed) != "order"
    ]
    prose = [each for each in chosen.asides if each.fate == "prose"]
    return sorted(prose + wordy, key=lambda each: each.line) if wordy else prose
