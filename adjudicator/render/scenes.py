"""What templates are given. Only views and public records come through here, so a page cannot leak."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from adjudicator.core.faults import Fault, Message, message
from adjudicator.core.game import AnyGame, Entry
from adjudicator.core.game.presenter import Line, Livery, Step
from adjudicator.core.names import fold
from adjudicator.core.records import Rank, TurnRecord
from adjudicator.referee.deliveries import first_untold
from adjudicator.referee.settings import page_address
from adjudicator.referee.table import Table
from adjudicator.render import ending
from adjudicator.render.recalling import recalled_fault


class Meet(NamedTuple):
    """The game as a whole, as the public knows it."""

    game: AnyGame
    id: str
    title: str
    entries: list[Entry]
    commitment: str
    url: str | None
    address: str | None
    liveries: list[Livery]
    initials: Sequence[str] = ()
    """For badges in mail, which has no emblems. No two are the same."""

    def name(self, seat: int | str) -> str:
        return self.entries[int(seat) - 1].name

    def page(self, name: str) -> str:
        """A page's address: in full if the site's is known, else as another page would link to it."""
        return page_address(self.url, name) or name


class Row(NamedTuple):
    """A line of the standings, with what the turn changed."""

    rank: int
    seat: int
    score: int
    gained: int
    climbed: int


class Bulletin(NamedTuple):
    """One turn, as the public knows it."""

    turn: int
    record: TurnRecord
    history: list[TurnRecord]
    """The public records of turns 0 to this one, but for an ending, which no game knows of."""
    after: Any
    steps: list[Step]
    standings: dict[str, list[Row]]
    dice: dict[str, str]
    """The commitments, and the seed and the secret once they are out."""


class Report(NamedTuple):
    """What one seat alone may know after a turn."""

    seat: int
    name: str
    view: Any
    played: list[Message]
    faults: list[Fault]
    notices: list[Fault]
    """About orders sent ahead."""
    to_play: bool
    news: Sequence[tuple[int, Line]] = ()
    """Since the seat's last letter, each with its turn."""
    since: int = 0
    """The first turn that this report tells of."""
    missed: bool = False
    """Whether the turn was played without its orders."""


def meet_of(table: Table) -> Meet:
    settings = table.settings
    promise = table.commitment
    return Meet(
        table.game,
        table.id,
        table.title,
        table.entries,
        promise,
        settings.site.url,
        settings.mail.address,
        table.game.present.liveries(table.entries),
        _initials(table.names),
    )


def _initials(names: Sequence[str]) -> list[str]:
    """One letter, or two, or else one and the seat's number. An article does not count."""
    words = [
        re.findall(r"[^\W\d_]+", re.sub(r"(?i)^(?:(?:les?|la|the) |l['’])", "", each)) or ["?"]
        for each in names
    ]
    short = [each[0][0].upper() for each in words]
    longer = [
        first + (each[1][0].upper() if each[1:] else each[0][1:2].lower())
        for first, each in zip(short, words, strict=True)
    ]
    taken = Counter(map(fold, [*short, *(two for one, two in zip(short, longer, strict=True) if two != one)]))
    return [
        next((each for each in choices if taken[fold(each)] == 1), f"{choices[0]}{seat}")
        for seat, choices in enumerate(zip(short, longer, strict=True), 1)
    ]


def bulletin_of(table: Table, turn: int) -> Bulletin:
    game, record = table.game, table.public(turn)
    after = game.view(table.state_after(turn), None)
    history = [table.public(each) for each in range(turn + 1)]
    earlier = history[max(0, turn - 1)]["standings"]
    standings = {name: _rows(rows, earlier[name]) for name, rows in record["standings"].items()}
    dice = {
        "promise": table.commitment if record["over"] or not turn else None,
        "secret": table.ledger.secret if record["over"] else None,
        "promised": history[turn - 1]["commitment"] if record["seed"] else None,
        "seed": record["seed"],
        "next": record["commitment"],
    }
    shown = {name: value for name, value in dice.items() if value is not None}
    played = [each for each in history if "ended" not in each]
    return Bulletin(turn, record, played, after, _steps(table, turn, after), standings, shown)


def _steps(table: Table, turn: int, after: Any) -> list[Step]:
    game, record = table.game, table.public(turn)
    if "ended" in record:
        return [ending.step(record, _steps(table, turn - 1, after)[-1])]
    return game.present.steps(record, game.view(table.state_after(turn - 1), None) if turn else None, after)


def _rows(now: list[Rank], before: list[Rank]) -> list[Row]:
    was = {row["seat"]: row for row in before}
    all_level = before[-1]["rank"] == 1  # then nobody had a place to lose
    return [
        Row(
            **row,
            gained=row["score"] - was[row["seat"]]["score"],
            climbed=0 if all_level else was[row["seat"]]["rank"] - row["rank"],
        )
        for row in now
    ]


def report_of(table: Table, turn: int, seat: int) -> Report:
    game, private = table.game, table.private(turn)
    state = table.state if turn == table.turn else table.state_after(turn)
    orders = table.public(turn)["orders"].get(str(seat))
    played = []
    if orders is not None:
        view = game.view(table.state_after(turn - 1), seat)
        played = game.explain_briefly(view, seat, game.load_orders(orders))
    turns = range(first_untold(table, seat, turn), turn + 1)
    return Report(
        seat=seat,
        name=table.seat(seat).name,
        view=game.view(state, seat),
        played=played,
        faults=[
            recalled_fault(Fault(**each))
            for told in turns
            for filed in table.private(told)["filed"]
            if filed["seat"] == seat
            for each in filed["faults"]
        ],
        notices=[recalled_fault(Fault(**each)) for each in private["notices"].get(str(seat), ())],
        to_play=seat in game.to_play(state) and not table.public(turn)["over"],
        news=[(each, line) for each in turns for line in _news(table, each, seat)],
        since=turns[0],
        missed=any(seat in table.public(each)["absent"] for each in turns),
    )


def _news(table: Table, turn: int, seat: int) -> list[Line]:
    game, record = table.game, table.public(turn)
    if "ended" in record:
        return [Line("won", ending.announcement(record))]
    before = game.view(table.state_after(turn - 1), None) if turn else None
    news = game.present.news(record, before, game.view(table.state_after(turn), None), seat)
    goes_on = any(each.is_ending and each.number == turn + 1 for each in table.ledger.undone)
    return [Line("won", message("bulletin.ended.undone"))] * goes_on + news
