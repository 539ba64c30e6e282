"""`tick`: receive, remind, play if it is time, send."""

from dataclasses import dataclass, field

from adjudicator.clock import deadlines, holds, starting
from adjudicator.clock.holds import Hold
from adjudicator.clock.reminders import remind
from adjudicator.core.faults import Fault, Refusal
from adjudicator.core.now import now
from adjudicator.mail.digest import write_digest
from adjudicator.mail.receiving import Received, receive_waiting
from adjudicator.mail.sending import Sent
from adjudicator.publishing.outputs import finish
from adjudicator.referee.deadline_settings import moment
from adjudicator.referee.order_files import collect, has_rivals
from adjudicator.referee.table import Table
from adjudicator.referee.turns import play_turn, start

_MOST_TURNS = 40  # in one tick, where bots and moves sent ahead follow each other


@dataclass(slots=True)
class Tick:
    received: Received
    played: list[int] = field(default_factory=list)
    reminded: list[int] = field(default_factory=list)
    held: list[Fault] = field(default_factory=list)
    """What keeps the game from going on by itself."""
    sent: Sent = field(default_factory=Sent)


def tick(table: Table) -> Tick:
    done = Tick(receive_waiting(table))
    try:
        if done.received.unreachable:
            _hold(table, done, holds.without_mailbox(table))
        elif not table.paused and not table.closed:
            _advance(table, done)
    except Refusal as refused:
        _hold(table, done, Hold("refused", refused.faults))
    finish(table)
    write_digest(table)
    if settings := table.settings.mail.smtp:
        done.sent = starting.send(table, settings)
    return done


def _advance(table: Table, done: Tick) -> None:
    if not table.started:
        if _is_time_to_start(table):
            start(table)
            done.played.append(0)
        return
    deadlines.follow_settings(table)
    starting.start_without_server(table)
    starting.start_clock(table)
    while len(done.played) < _MOST_TURNS and _take_order_files(table, done) and _is_time_to_play(table, done):
        play_turn(table)
        done.played.append(table.turn)
        if not finish(table, put_online=False) or table.closed or table.game.simultaneous:
            return
    done.reminded = remind(table)


def _is_time_to_start(table: Table) -> bool:
    schedule = table.settings.deadline
    return schedule.start is not None and now() >= moment(schedule.start, schedule.zone)


def _take_order_files(table: Table, done: Tick) -> bool:
    """False if two files in `orders/` speak for one team: playing on would lose both."""
    submissions = collect(table)
    current = (each for each in submissions if (each.written_turn or 0) <= (each.turn or 0))
    if faults := [found for each in current for found in each.findings.faults]:
        _hold(table, done, Hold("tray", faults[:20]))
    return not has_rivals(submissions)


def _is_time_to_play(table: Table, done: Tick) -> bool:
    if table.over or _all_are_in(table):
        return True
    if done.played or not deadlines.has_passed(table):
        return False
    hold = holds.at_the_deadline(table)
    _hold(table, done, hold)
    return hold is None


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


def _hold(table: Table, done: Tick, hold: Hold | None) -> None:
    if hold:
        done.held += [each for each in hold.faults if each not in done.held]
        holds.report(table, hold, done.received.unreachable)
