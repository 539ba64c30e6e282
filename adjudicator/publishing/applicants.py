"""Letters to those who tried to enter and are not in yet: one reminder, and word of the start."""

from adjudicator.core.faults import fault
from adjudicator.core.now import DAY, now
from adjudicator.publishing.drafts import Draft, words_for, write_to
from adjudicator.publishing.notices import tell_gm
from adjudicator.referee.table import Table
from adjudicator.store.ledger import Applicant

_PATIENCE, _BEFORE_START = 3 * DAY, 2 * DAY


def remind_applicants(table: Table) -> None:
    with table.change():
        for number, each in enumerate(_unfinished(table)):
            if not each.reminded and now() >= _reminder_time(table, each):
                each.reminded, words = True, words_for(table, None, each.language)
                code = "club.still_faulty" if each.stage == "faulty" else "club.still_proposed"
                draft = Draft(
                    words("club.subject.not_entered", title=table.title), [words(code)], form=each.form
                )
                write_to(table, each.addresses[0], words, _name(table, number), draft)


def tell_of_start(table: Table) -> None:
    """And the GM, of who they are."""
    left_out = _unfinished(table)
    for number, each in enumerate(left_out):
        words = words_for(table, None, each.language)
        paragraphs = [words("club.started_without"), words("club.to_follow")]
        draft = Draft(words("club.subject.started_without", title=table.title), paragraphs)
        write_to(table, each.addresses[0], words, _name(table, number), draft)
    if left_out:
        news = fault("club.left_out", addresses=[each.addresses[0] for each in left_out])
        table.warnings.append(news)
        tell_gm(table, "player", [words_for(table, None).cause(news)])
    table.ledger.applicants = []


def _unfinished(table: Table) -> list[Applicant]:
    """Not those who were only invited: they never asked."""
    return [each for each in table.ledger.applicants if each.stage != "invited"]


def _reminder_time(table: Table, applicant: Applicant) -> int:
    """Some days on, or in good time for the start; half-way to it at the soonest."""
    start, later = table.settings.deadline.start_time, applicant.since + _PATIENCE
    return min(later, max(start - _BEFORE_START, (applicant.since + start) // 2)) if start else later


def _name(table: Table, number: int) -> str:
    return f"entry-{table.ledger.generation:05}-{number}"
