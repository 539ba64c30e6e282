"""Fish Race as the referee sees it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Self

from adjudicator.core import limits
from adjudicator.core.dice import Dice
from adjudicator.core.faults import Data, Findings, Message, message
from adjudicator.core.game import Bot, Entry, FormLine, Game, Outcome, Standing, ranked
from adjudicator.core.nodes import Field
from adjudicator.core.sheet import Sheet, Vocabulary
from adjudicator.core.telling import Presenter
from adjudicator.games.fish_race import measuring, order_sheet, team
from adjudicator.games.fish_race.orders import (
    NO_ORDERS,
    Order,
    Orders,
    dump_orders,
    in_force,
    load_orders,
    merge,
)
from adjudicator.games.fish_race.river import River, read_river
from adjudicator.games.fish_race.rules import TRAITS, RaceOptions, Rules
from adjudicator.games.fish_race.scoring import Score, score
from adjudicator.games.fish_race.state import SWIMMING, Fish, Race, dump_race, line_up, load_race
from adjudicator.games.fish_race.turn import play_turn
from adjudicator.games.fish_race.weather import CALM, top_speeds


class FishRace(Game[Race, Orders]):
    name = "fish-race"
    title = "Fish Race"
    Options = RaceOptions
    simultaneous = True
    default_river = "loue"
    usual_bots = ("rush", "escort", "hunter")
    fate_names = measuring.FATES

    def __init__(self, rules: Rules, river: River) -> None:
        self.rules = rules
        self.river = river
        self._top_speeds = cache(partial(top_speeds, rules))

    @classmethod
    def configure(cls, options: RaceOptions, river: Sequence[Field], findings: Findings) -> Self | None:
        read = read_river(river, findings)
        if read is None:
            return None
        return cls(options.rules, replace(read, max_turns=options.max_turns or read.max_turns))

    @classmethod
    def from_setup(cls, setup: Data) -> Self:
        return cls(Rules.model_validate(setup["rules"]), River.load(setup["river"]))

    def setup(self) -> Data:
        return {"rules": self.rules.model_dump(mode="json"), "river": self.river.dump()}

    @property
    def seats(self) -> range:
        return range(2, limits.TEAMS + 1)

    def entry_vocabulary(self, fields: Sequence[Field]) -> Vocabulary:
        return team.vocabulary(fields)

    def read_entry(self, sheet: Sheet, others: Sequence[Entry], findings: Findings) -> Data:
        return team.read_team(sheet, findings)

    def entry_form(self, language: str) -> list[FormLine]:
        return team.entry_form(language)

    def start(self, entries: Sequence[Entry], dice: Dice) -> Outcome[Race, Orders]:
        return Outcome(line_up(entries, self.river.weather.get(1, CALM)), [], {})

    def is_over(self, state: Race) -> bool:
        return state.over

    def to_play(self, state: Race) -> Sequence[int]:
        if state.over:
            return ()
        return [seat for seat in _seats(state) if any(fish.can_act for fish in state.team(seat))]

    def order_turn(self, state: Race, seat: int) -> int:
        return state.turn + 1

    def dice_turn(self, turn: int) -> int:
        return max(turn, 1)  # the start rolls nothing, and commits to the first turn's seed

    def order_vocabulary(self, state: Race, seat: int) -> Vocabulary:
        return order_sheet.vocabulary(state, seat)

    def read_orders(self, state: Race, seat: int, sheet: Sheet, findings: Findings) -> Orders | None:
        return order_sheet.read_orders(self.rules, state, seat, sheet, findings)

    def judge(self, state: Race, seat: int, orders: Orders, findings: Findings) -> Orders:
        return order_sheet.judge(self.rules, state, orders, findings)

    def confirmed(self) -> Orders:
        return NO_ORDERS

    def merge(self, earlier: Orders, later: Orders) -> Orders:
        return merge(earlier, later)

    def form(self, state: Race, seat: int, language: str) -> list[FormLine]:
        return order_sheet.form(state.team(seat), self.top_speeds(state))

    def describe(self, state: Race, seat: int, orders: Orders | None) -> Data:
        return {
            fish.birth.name: order._asdict() | {"target": order.target and state.teams[order.target - 1]}
            for fish, order in self._in_force(state, seat, orders)
        }

    def explain(self, state: Race, seat: int, orders: Orders | None) -> list[Message]:
        lines = [order_sheet.explain(*each, state.teams) for each in self._in_force(state, seat, orders)]
        return lines or [message("race.does.nothing")]

    def resolve(self, state: Race, orders: Mapping[int, Orders], dice: Dice) -> Outcome[Race, Orders]:
        if state.over:
            return Outcome(state, [], {})
        tops, played, by_fish = self.top_speeds(state), {}, {}
        for seat in _seats(state):
            if named := in_force(self.rules, state.team(seat), tops, orders.get(seat, NO_ORDERS)):
                played[seat] = Orders(named)
                by_fish.update(named)
        return Outcome(*play_turn(self.rules, self.river, state, by_fish, dice), played)

    def summary(self, view: Race) -> Data:
        teams = [
            {
                "team": name,
                **score(self.rules, view, seat)._asdict(),
                "fish": list(map(_shown, view.team(seat))),
            }
            for seat, name in enumerate(view.teams, 1)
        ]
        return {
            "game": self.name,
            "turn": view.turn,
            "over": view.over,
            "weather": view.weather,
            "teams": teams,
        }

    def standings(self, view: Race) -> dict[str, list[Standing]]:
        columns = zip(*(score(self.rules, view, seat) for seat in _seats(view)), strict=True)
        return {name: ranked(view.teams, column) for name, column in zip(Score._fields, columns, strict=True)}

    @property
    def present(self) -> Presenter[Race]:
        from adjudicator.games.fish_race.presenting import RacePresenter

        return RacePresenter(self)

    def dump_state(self, state: Race) -> Data:
        return dump_race(state)

    def load_state(self, data: Data) -> Race:
        return load_race(data)

    def dump_orders(self, orders: Orders) -> Data:
        return dump_orders(orders)

    def load_orders(self, data: Data) -> Orders:
        return load_orders(data)

    def bots(self) -> Mapping[str, Bot[Race, Orders]]:
        from adjudicator.games.fish_race.bots import bots

        return bots(self)

    def bot_entry(self, bot: str, others: Sequence[Entry], dice: Dice) -> Data:
        from adjudicator.games.fish_race.bots import bot_team

        return bot_team(len(others) + 1, dice)

    def count_orders(self, played: Mapping[int, Orders]) -> int:
        return sum(len(orders.named) for orders in played.values())

    def entry_kind(self, entry: Entry) -> str:
        return "/".join(str(entry.details["traits"][trait]) for trait in TRAITS)

    def measures(self, end: Race) -> dict[str, float]:
        return measuring.measures(self.river, end)

    def fates(self, before: Race, after: Race, seat: int) -> dict[str, tuple[bool, ...]]:
        return measuring.fates(before, after, seat)

    def top_speeds(self, state: Race) -> tuple[int, ...]:
        """The coming turn's, indexed by size."""
        return self._top_speeds(state.weather)

    def _in_force(self, state: Race, seat: int, orders: Orders | None) -> list[tuple[Fish, Order]]:
        named = in_force(self.rules, state.team(seat), self.top_speeds(state), orders or NO_ORDERS)
        return [(state.by_id(fish_id), order) for fish_id, order in named.items()]


def _seats(race: Race) -> range:
    return range(1, len(race.teams) + 1)


def _shown(fish: Fish) -> Data:
    return {
        "name": fish.birth.name,
        "status": fish.status,
        "size": fish.size,
        "section": fish.section if fish.status == SWIMMING else None,
        "digesting": fish.digesting,
        "place": fish.place,
    }
