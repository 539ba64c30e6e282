"""Pebbles: everyone bids from a purse, then rolls a die. A roll no higher than the bid scores that roll."""

from pathlib import Path
from typing import NamedTuple

from adjudicator.core.faults import message
from adjudicator.core.game import FormLine, Game, Outcome, ranked
from adjudicator.core.game.presenter import Highlight, Line, Presenter, Step
from adjudicator.core.names import whole_number
from adjudicator.core.sheet import Terms, Vocabulary
from adjudicator.core.validation import Model

KEYS = Terms({"bid": ("bid", "mise")})


class Options(Model):
    purse: int = 9


class State(NamedTuple):
    names: list[str]
    purses: list[int]
    points: list[int]
    turn: int


class Telling(Presenter):
    def steps(self, record, before, after):
        lines = [
            Line("throw", message("pebbles.throw", name=after.names[each["seat"] - 1], **each), each["seat"])
            for each in record["events"]
        ]
        return [Step(message("pebbles.round"), lines, {}, after.points)]

    def highlights(self, entries, history):
        return ([Highlight("pebbles.story", 1, {"turn": record["turn"]})] for record in history)


class Pebbles(Game):
    name = "pebbles"
    title = "Pebbles"
    Options = Options
    simultaneous = True
    files = Path(__file__).parent
    seats = range(2, 7)
    present = Telling()

    def __init__(self, options):
        self.options = options

    @classmethod
    def configure(cls, options, map_lines, findings):
        return cls(options)

    def start(self, entries, dice):
        count = len(entries)
        return Outcome(State([e.name for e in entries], [self.options.purse] * count, [0] * count, 0), [], {})

    def is_over(self, state):
        return not any(state.purses)

    def to_play(self, state):
        return [seat for seat, purse in enumerate(state.purses, 1) if purse]

    def order_turn(self, state, seat):
        return state.turn + 1

    def resolve(self, state, orders, dice):
        played = {seat: min(orders.get(seat, 1), state.purses[seat - 1]) for seat in self.to_play(state)}
        purses, points, events = list(state.purses), list(state.points), []
        for seat, bid in played.items():
            roll = dice(6, f"throw:{seat}")
            purses[seat - 1] -= bid
            points[seat - 1] += roll if roll <= bid else 0
            events.append({"code": "throw", "seat": seat, "bid": bid, "roll": roll})
        return Outcome(State(state.names, purses, points, state.turn + bool(played)), events, played)

    def standings(self, view):
        return {"pebbles": ranked(view.names, view.points)}

    def order_vocabulary(self, state, seat):
        return Vocabulary(KEYS, str.isdigit)

    def read_orders(self, state, seat, sheet, findings):
        bid = whole_number(sheet["bid"].value.text) if "bid" in sheet else None
        if bid is None and "bid" in sheet:
            findings.fault("pebbles.bad_bid", sheet["bid"].line, most=state.purses[seat - 1])
        return bid

    def judge(self, state, seat, orders, findings):
        if 1 <= orders <= state.purses[seat - 1]:
            return orders
        findings.fault("pebbles.bad_bid", most=state.purses[seat - 1])
        return None

    def form(self, state, seat, language):
        return [FormLine(KEYS.spelt("bid", language), "1")]

    def describe(self, state, seat, orders):
        return {"bid": orders or 1}

    def explain(self, state, seat, orders):
        return [message("pebbles.bids", bid=orders or 1)]

    def setup(self):
        return self.options.model_dump()

    @classmethod
    def from_setup(cls, setup):
        return cls(Options(**setup))

    def dump_state(self, state):
        return state._asdict()

    summary = dump_state

    def load_state(self, data):
        return State(**data)

    def dump_orders(self, orders):
        return {"bid": orders}

    def load_orders(self, data):
        return data["bid"]

    def bots(self):
        return {"random": lambda view, seat, dice: dice(min(6, view.purses[seat - 1]), "bid")}
