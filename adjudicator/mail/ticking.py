"""`tick`: receive, remind, play if it is time, send."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass, field

from adjudicator.core.faults import Fault, Refusal, fault
from adjudicator.mail import log
from adjudicator.mail.receiving import Haul, receive_waiting
from adjudicator.mail.sending import Dispatch, send, start_clock
from adjudicator.publishing.letters import unsent_reports
from adjudicator.publishing.notices import announce_deadline, notify, tell_gm
from adjudicator.publishing.outputs import finish
from adjudicator.referee import deadlines
from adjudicator.referee.schedule import HOUR, moment
from adjudicator.referee.table import Table
from adjudicator.referee.tray import collect, has_rivals
from adjudicator.referee.turns import play_turn, start
from adjudicator.render.words import Words

_MOST_TURNS = 40  # in one tick, where bots and moves sent ahead follow each other
_OUTAGE = 3 * HOUR  # a mailbox that is back sooner is not worth a letter
_DIGESTS = 3  # a day


@dataclass(slots=True)
class Tick:
    haul: Haul
    played: list[int] = field(default_factory=list)
    reminded: list[int] = field(default_factory=list)
    held: list[Fault] = field(default_factory=list)
    """What keeps the game from going on by itself."""
    dispatch: Dispatch = field(default_factory=Dispatch)


def tick(table: Table) -> Tick:
    done = Tick(receive_waiting(table))
    before = table.ledger.model_copy(deep=True)
    try:
        if done.haul.unreachable:
            _mailbox_is_down(table, done)
        elif not table.ledger.paused and not table.closed:
            _advance(table, done)
    except Refusal as refused:
        table.roll_back()
        _hold(table, done, "refused", refused.faults)
    if table.ledger != before:
        table.folder.commit()
    finish(table)
    _write_digest(table)
    if settings := table.settings.mail.smtp:
        done.dispatch = send(table, settings)
    return done


def _advance(table: Table, done: Tick) -> None:
    if not table.started:
        if _is_time_to_start(table):
            start(table)
            done.played.append(0)
        return
    if deadlines.bring_up_to_date(table):
        announce_deadline(table)
    if not table.settings.mail.smtp and table.ledger.clock.since is None:
        deadlines.restart(table)  # the server was taken out of the settings
    start_clock(table)
    while len(done.played) < _MOST_TURNS and _take_tray(table, done) and _is_time_to_play(table, done):
        play_turn(table)
        done.played.append(table.turn)
        if not finish(table, put_online=False) or table.closed or table.game.simultaneous:
            return
    if deadlines.reminder_is_due(table):
        done.reminded = notify(table, "reminder", table.waiting_for())
        table.ledger.clock.reminded = True


def _is_time_to_start(table: Table) -> bool:
    schedule = table.settings.deadline
    return schedule.start is not None and deadlines.now() >= moment(schedule.start, schedule.zone)


def _take_tray(table: Table, done: Tick) -> bool:
    """False if two files there speak for one team: playing on would lose both."""
    submissions = collect(table)
    current = (each for each in submissions if (each.written_turn or 0) <= (each.turn or 0))
    if faults := [found for each in current for found in each.findings.faults]:
        _hold(table, done, "tray", faults[:20])
    return not has_rivals(submissions)


def _is_time_to_play(table: Table, done: Tick) -> bool:
    if table.over or _all_are_in(table):
        return True
    if done.played or not deadlines.has_passed(table, deadlines.now()):
        return False
    where = shlex.quote(str(table.path.resolve()))
    if _nobody_has_heard(table):
        _hold(table, done, "unsent", [fault("post.never_sent", turn=table.turn + 1, dir=where)])
        return False
    if silent := deadlines.suspiciously_silent(table):
        names = [table.seat(seat).name for seat in silent]
        _hold(table, done, "silent", [fault("post.silent", names=names, turn=table.turn + 1, dir=where)])
    return not silent


def _nobody_has_heard(table: Table) -> bool:
    """A GM who sends by hand may not mark the outbox as sent, so one answer is proof enough."""
    awaited = table.awaited()
    return bool(awaited) and all(unsent_reports(table, seat) and not table.filed(seat) for seat in awaited)


def _all_are_in(table: Table) -> bool:
    """Whether to play early. A team whose last mail had a fault keeps its time to mend it."""
    early, simultaneous = table.settings.deadline.early, table.game.simultaneous
    if not (not simultaneous if early is None else early) or table.waiting_for() or table.reopened:
        return False
    people = [seat for seat in table.seats if not table.seat(seat).bot]
    if people and all(map(table.is_away, people)):
        return False
    latest = (filed.mailed[-1] for seat in table.awaited() if (filed := table.filed(seat)) and filed.mailed)
    return not (simultaneous and any(each.faulty for each in latest))


def _mailbox_is_down(table: Table, done: Tick) -> None:
    post, now = table.ledger.post, deadlines.now()
    post.unreadable_since = post.unreadable_since or now
    if not table.closed and (deadlines.has_passed(table, now) or now - post.unreadable_since >= _OUTAGE):
        _hold(table, done, f"mailbox-{post.unreadable_since}", [fault("post.no_turn_without_mailbox")])


def _hold(table: Table, done: Tick, reason: str, faults: Sequence[Fault]) -> None:
    """The GM hears of each reason once a turn."""
    done.held += [each for each in faults if each not in done.held]
    if reason not in table.ledger.clock.told:
        table.ledger.clock.told.append(reason)
        words = Words(table.language())
        tell_gm(table, "held", [words.fault(each) for each in (*faults, *done.haul.unreachable)])
        table.folder.commit()


def _write_digest(table: Table) -> None:
    post = table.ledger.post
    if post.untold and table.settings.mail.gm and log.count(table, "digests") <= _DIGESTS:
        advice = Words(table.language())("post.next.flagged", dir=shlex.quote(str(table.path.resolve())))
        tell_gm(table, "digest", [*post.untold, advice])
        post.untold = []
        table.folder.commit()
