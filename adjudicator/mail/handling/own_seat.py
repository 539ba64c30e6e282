"""What a player may do to their own seat by mail: change its addresses, take a holiday, resign."""

from adjudicator.core import limits
from adjudicator.core.faults import Findings, Refusal, refusal
from adjudicator.core.nodes import Field
from adjudicator.mail import message_log
from adjudicator.mail.handling import questions
from adjudicator.mail.handling.answers import Verdict
from adjudicator.mail.replies.best_text import ChosenText
from adjudicator.publishing.drafts import Draft, words_for, write_to
from adjudicator.publishing.notices import form_header
from adjudicator.publishing.readdressing import readdress
from adjudicator.referee import entries, seats
from adjudicator.referee.table import Table
from adjudicator.store.ledger import Question


def only_signs(chosen: ChosenText, line: Field) -> bool:
    """Whether an `email:` line may only sign: it is under a farewell or a name, or in the quote."""
    above = [each for each in chosen.body.typed if each.line < line.line]
    return bool(any(each.fate == "courtesy" for each in above[1:]) or chosen.body.levels.get(line.line))


def change_addresses(table: Table, seat: int, line: Field, done: Verdict) -> None:
    """The line lists all that the team wants. Nothing changes until a new one has answered."""
    findings, holder, words = Findings(), table.seat(seat), words_for(table, seat)
    wanted = entries.read_addresses(line, findings)
    if findings.faults:
        raise Refusal(*findings.faults)
    if (table.settings.mail.address or "").lower() in map(str.lower, wanted):
        raise refusal("club.our_own_address")
    new = [each for each in wanted if not holder.has_address(each)]
    waiting = {each.address.lower(): each for each in questions.open_questions(table, "address", holder.name)}
    for earlier in waiting.values():
        earlier.wanted = []  # kept, since that address cannot be asked again
    if not new:
        _readdress(table, seat, wanted, done)
    for address in new:
        if (question := waiting.get(address.lower())) is None:
            _count_question(table, seat)
            question = questions.ask(table, "address", address, words.language, holder.name)
        question.wanted = wanted
        done.paragraphs.append(words("club.address_asked", address=address))
    done.taken = True


def confirm_address(table: Table, seat: int, question: Question) -> Verdict:
    holder, done = table.seat(seat), Verdict("confirmed", seat, "noted", taken=True)
    _readdress(
        table,
        seat,
        [each for each in question.wanted if holder.has_address(each) or each == question.address],
        done,
    )
    done.form = form_header(table, seat, words_for(table, seat))
    return done


def _readdress(table: Table, seat: int, addresses: list[str], done: Verdict) -> None:
    holder, words = table.seat(seat), words_for(table, seat)
    before = holder.addresses
    readdress(table, seat, addresses)
    about = {"name": holder.name, "addresses": holder.addresses}
    done.paragraphs.append(words("club.addresses", **about))
    if before != holder.addresses:
        done.news.append(words_for(table, None)("club.addresses", **about))
    gone = [each for each in before if not holder.has_address(each)]
    subject = words("club.subject.address_changed", title=table.title)
    _write_farewell(
        table, seat, gone, Draft(subject, [words("club.addresses", **about), words("club.not_you")])
    )


def take_holiday(table: Table, seat: int, until: int | None, done: Verdict) -> None:
    if table.over:
        raise refusal("mail.over")
    seats.set_away(table, seat, until)
    name, words = table.seat(seat).name, words_for(table, seat)
    done.paragraphs.append(words("club.back" if until is None else "club.away", turn=until))
    done.news.append(
        words_for(table, None)("cli.back" if until is None else "cli.away_until", name=name, turn=until)
    )
    done.taken = True


def ask_to_resign(table: Table, seat: int, done: Verdict) -> None:
    holder = table.seat(seat)
    if table.over:
        raise refusal("mail.over")
    _count_question(table, seat)
    questions.drop(table, "resign", holder.name)
    for address in holder.addresses:
        questions.ask(table, "resign", address, table.language(seat), holder.name)
    done.flagged |= not holder.addresses  # only the GM can do it for them


def confirm_resignation(table: Table, seat: int) -> Verdict:
    """Before the start, the entry is withdrawn instead."""
    holder, words = table.seat(seat), words_for(table, seat)
    if table.over:
        return Verdict("over", seat, "nothing", [words("mail.over")])
    code = "club.resigned" if table.started else "club.withdrew"
    farewell = words("club.you_resigned" if table.started else "club.withdrew", name=holder.name)
    subject = words("club.subject.resigned", title=table.title)
    _write_farewell(
        table,
        seat,
        holder.addresses,
        Draft(subject, [farewell, words("club.to_follow")]),
    )
    if table.started:
        seats.resign(table, seat)
    else:
        entries.withdraw(table, holder.name)
    news = [words_for(table, None)(code, name=holder.name)]
    return Verdict("confirmed", seat if table.started else None, news=news, taken=True)


def _write_farewell(table: Table, seat: int, addresses: list[str], draft: Draft) -> None:
    """Not under the seat's label, or it would be withdrawn with the other letters to a former address."""
    for number, address in enumerate(addresses):
        name = f"farewell-{table.ledger.post.received + 1:05}-{number}"
        write_to(table, address, words_for(table, seat), name, draft)


def _count_question(table: Table, seat: int) -> None:
    if message_log.count(table, f"questions {table.seat(seat).name}") > limits.QUESTIONS:
        raise refusal("club.too_many_questions", most=limits.QUESTIONS)
