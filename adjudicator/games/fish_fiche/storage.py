"""A game as the folder and the record hold it. Stored games must go on matching all that is written here."""

from typing import Any, Self

from adjudicator.core.faults import Data
from adjudicator.core.game import Storage
from adjudicator.core.records import RULESET
from adjudicator.games.fish_fiche.board import CELLS, LETTERS, read_board, rows_of
from adjudicator.games.fish_fiche.orders import Orders, dump_orders, load_orders
from adjudicator.games.fish_fiche.patterns import LINE_NAMES, LINES_BY_NAME
from adjudicator.games.fish_fiche.rulebook import FicheRulebook
from adjudicator.games.fish_fiche.rules import Rules
from adjudicator.games.fish_fiche.state import Ban, Players, State, Tally


class FicheStorage(FicheRulebook, Storage[State, Orders]):
    rulesets = ("classic",)

    def setup(self) -> Data:
        return {RULESET: self.rulesets[0], **self.rules.model_dump(mode="json")}

    @classmethod
    def from_setup(cls, setup: Data) -> Self:
        return cls(Rules.model_validate({key: value for key, value in setup.items() if key != RULESET}))

    def dump_state(self, state: State) -> Data:
        players, tally = state.players, state.tally
        unclaimed = [(LETTERS[colour], LINE_NAMES[run]) for colour, run in tally.unclaimed]
        return state._asdict() | {
            "players": [(name, players.letters(seat)) for seat, name in enumerate(players.names, 1)],
            "board": rows_of(state.board),
            "bans": [(ban.seat, CELLS[ban.cell], CELLS[ban.origin], ban.by) for ban in state.bans],
            "tally": tally._asdict() | {"unclaimed": unclaimed},
        }

    def load_state(self, data: Data) -> State:
        tally: dict[str, Any] = {key: tuple(value) for key, value in data["tally"].items()}
        tally["unclaimed"] = tuple(
            (LETTERS.index(own), LINES_BY_NAME[run]) for own, run in tally["unclaimed"]
        )
        return State(
            Players.seated(*zip(*data["players"], strict=True)),
            data["turn"],
            data["placements"],
            data["mover"],
            read_board(data["board"]),
            tuple(
                Ban(seat, CELLS.index(cell), CELLS.index(origin), by)
                for seat, cell, origin, by in data["bans"]
            ),
            Tally(**tally),
            tuple(None if hand is None else tuple(hand) for hand in data["hands"]),
            tuple(map(tuple, data["decks"])),
        )

    def dump_orders(self, orders: Orders) -> Data:
        return dump_orders(orders)

    def load_orders(self, data: Data) -> Orders:
        return load_orders(data)

    def when_ended(self, view: State) -> Data:
        winners = [row.name for row in self.standings(view)["boxes"] if row.rank == 1]
        return {"over": True, "to_move": None, "winners": winners}

    def position(self, view: State) -> Data:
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
