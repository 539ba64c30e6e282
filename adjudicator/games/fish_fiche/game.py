"""Fish & fiche as the referee sees it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from typing import Self

from adjudicator.core.dice import Dice
from adjudicator.core.faults import Data, Findings, Message, message
from adjudicator.core.game import Bot, Entry, Event, FormLine, Game, Interjection, Outcome, Standing, ranked
from adjudicator.core.names import nearest
from adjudicator.core.nodes import Field
from adjudicator.core.sheet import Sheet, Terms, Vocabulary, term_of
from adjudicator.core.telling import Presenter
from adjudicator.games.fish_fiche import claims, move_sheet, setting_up
from adjudicator.games.fish_fiche.board import rows_of
from adjudicator.games.fish_fiche.orders import NO_ORDERS, Orders, dump_orders, load_orders
from adjudicator.games.fish_fiche.rules import Rules
from adjudicator.games.fish_fiche.state import NO_CARDS, Cards, State, dump_state, load_state, new_state
from adjudicator.games.fish_fiche.turn import play_turn
from adjudicator.games.fish_fiche.wording import COLOUR_WORDS

ENTRY_KEYS = Terms({"colour": ("colour", "couleur", "color")})


@lru_cache(maxsize=16)  # hands change seldom, and a view is made for every move
def _seen(hands: tuple[Cards | None, ...], own: tuple[int, ...]) -> tuple[Cards | None, ...]:
    return tuple(hand if colour in own else None for colour, hand in enumerate(hands))


class FishFiche(Game[State, Orders]):
    name = "fish-fiche"
    title = "Fish & fiche"
    Options = Rules
    simultaneous = False
    seat_word = "player"

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    @classmethod
    def configure(cls, options: Rules, river: Sequence[Field], findings: Findings) -> Self:
        return cls(options)

    @classmethod
    def from_setup(cls, setup: Data) -> Self:
        return cls(Rules.model_validate(setup))

    def setup(self) -> Data:
        return self.rules.model_dump(mode="json")

    @property
    def seats(self) -> range:
        return range(2, 4 // self.rules.colours_each + 1)

    def entry_vocabulary(self, fields: Sequence[Field]) -> Vocabulary:
        return Vocabulary(ENTRY_KEYS, lambda text: len(text) > 1 and bool(COLOUR_WORDS.get(text)))

    def read_entry(self, sheet: Sheet, others: Sequence[Entry], findings: Findings) -> Data:
        line = sheet.get("colour")
        if line is None or line.value.is_null:
            return {"colour": None}
        colour = term_of(line, COLOUR_WORDS, findings)
        asked = {entry.details["colour"]: entry.name for entry in others}
        if self.rules.colours_each == 2:
            findings.warn("fiche.colours_are_fixed", line.line)
            colour = None
        elif colour and colour in asked:
            free = [message(f"fiche.colour.{each}") for each in COLOUR_WORDS.spellings if each not in asked]
            findings.fault("fiche.colour_taken", line.line, colour=colour, name=asked[colour], free=free)
        return {"colour": colour}

    def entry_form(self, language: str) -> list[FormLine]:
        if self.rules.colours_each == 2:
            return []
        return [FormLine(note=message("fiche.form.colour")), FormLine(ENTRY_KEYS.spelt("colour", language))]

    def check_entries(self, entries: Sequence[Entry], findings: Findings) -> None:
        first, names = self.rules.first, [entry.name for entry in entries]
        if first and not setting_up.named_seat(first, names):
            findings.fault("fiche.unknown_first", name=first, names=names, suggestion=nearest(first, names))

    def start(self, entries: Sequence[Entry], dice: Dice) -> Outcome[State, Orders]:
        return setting_up.start(self.rules, entries, dice)

    def is_over(self, state: State) -> bool:
        return bool(state.tally.winners)

    def to_play(self, state: State) -> Sequence[int]:
        return () if state.tally.winners else (state.mover,)

    def order_turn(self, state: State, seat: int) -> int:
        return state.next_turn(seat)

    def dice_turn(self, turn: int) -> int:
        return 0

    def order_vocabulary(self, state: State, seat: int) -> Vocabulary:
        return move_sheet.VOCABULARY

    def read_orders(self, state: State, seat: int, sheet: Sheet, findings: Findings) -> Orders | None:
        return move_sheet.read_orders(self.rules, state, seat, sheet, findings)

    def judge(self, state: State, seat: int, orders: Orders, findings: Findings) -> Orders | None:
        return move_sheet.judge(self.rules, state, seat, orders, findings)

    def interject(self, state: State, seat: int, orders: Orders) -> Interjection[State, Orders] | None:
        if not self.rules.manual:
            return None
        events: list[Event] = []
        after, taken, left = claims.take(self.rules, state, seat, orders.claims, events)
        rest = orders._replace(claims=left) if left or orders.moves else None
        return Interjection(after, events, Orders(claims=taken), rest) if taken else None

    def form(self, state: State, seat: int, language: str) -> list[FormLine]:
        return move_sheet.form(self.rules, state, seat, language)

    def describe(self, state: State, seat: int, orders: Orders | None) -> Data:
        return move_sheet.describe(self.rules, state, seat, orders)

    def explain(self, state: State, seat: int, orders: Orders | None) -> list[Message]:
        return move_sheet.explain(self.rules, state, seat, orders)

    def resolve(self, state: State, orders: Mapping[int, Orders], dice: Dice) -> Outcome[State, Orders]:
        return play_turn(self.rules, state, orders.get(state.mover, NO_ORDERS), dice)

    def view(self, state: State, seat: int | None) -> State:
        players, turn, placements, mover, board, bans, tally, hands, _ = state
        if not self.rules.open_hands:
            hands = _seen(hands, players.colours[seat - 1] if seat else ())
        return new_state((players, turn, placements, mover, board, bans, tally, hands, NO_CARDS))

    def summary(self, view: State) -> Data:
        names, over = view.players.names, self.is_over(view)
        return {
            "game": self.name,
            "turn": view.turn,
            "over": over,
            "to_move": None if over else names[view.mover - 1],
            "winners": [names[seat - 1] for seat in view.tally.winners],
            "board": rows_of(view.board),
            "players": [
                {"player": name, "boxes": view.boxes(seat), "hand": view.hand(seat)}
                for seat, name in enumerate(names, 1)
            ],
        }

    def standings(self, view: State) -> dict[str, list[Standing]]:
        # Play stops at the first full sheet, so whoever wins also has the most boxes.
        return {"boxes": ranked(view.players.names, [view.boxes(seat) for seat in view.players.seats])}

    @property
    def present(self) -> Presenter[State]:
        from adjudicator.games.fish_fiche.presenting import FichePresenter

        return FichePresenter(self)

    def audit(self, entries: Sequence[Entry], turns: Sequence[Data]) -> int | None:
        from adjudicator.games.fish_fiche.audit import first_wrong_turn

        return first_wrong_turn(self, self.rules.open_hands, entries, turns)

    def dump_state(self, state: State) -> Data:
        return dump_state(state)

    def load_state(self, data: Data) -> State:
        return load_state(data)

    def dump_orders(self, orders: Orders) -> Data:
        return dump_orders(orders)

    def load_orders(self, data: Data) -> Orders:
        return load_orders(data)

    def bots(self) -> Mapping[str, Bot[State, Orders]]:
        from adjudicator.games.fish_fiche.bots import greedy, random
        from adjudicator.games.fish_fiche.search import search

        return {bot.__name__: partial(bot, self.rules) for bot in (random, greedy, search)}

    def bot_entry(self, bot: str, others: Sequence[Entry], dice: Dice) -> Data:
        return {"colour": None}
