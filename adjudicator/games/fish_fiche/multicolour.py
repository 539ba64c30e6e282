"""The multicolour variant: replacing another player's fish."""

from adjudicator.core.faults import Message, message
from adjudicator.games.fish_fiche.board import (
    CELLS,
    FISH_EACH,
    LETTERS,
    MULTI,
    SIZE,
    cells_of,
    colour_at,
    faces_right,
    put,
)
from adjudicator.games.fish_fiche.events import FicheEvent
from adjudicator.games.fish_fiche.rules import Rules
from adjudicator.games.fish_fiche.state import NOBODY, State


def why_not(rules: Rules, state: State, seat: int, cell: int) -> Message | None:
    """`state` is after the move and its scoring."""
    if not rules.multicolour:
        return message("fiche.why.no_multicolour")
    if not state.holds_replacement(seat):
        return message("fiche.why.used" if seat in state.tally.used else "fiche.why.not_earned")
    if cells_of(state.board, MULTI).bit_count() == FISH_EACH:
        return message("fiche.why.none_left")
    owner = state.players.owners[colour_at(state.board, cell)]
    if owner in (NOBODY, seat):
        return message("fiche.why.not_a_rival", cell=CELLS[cell])
    if sum(cells_of(state.board, colour).bit_count() for colour in state.players.colours[owner - 1]) == 1:
        return message("fiche.why.last_fish", cell=CELLS[cell], name=state.players.names[owner - 1])
    return None


def replaceable(rules: Rules, state: State, seat: int) -> list[int]:
    if state.tally.winners or not state.holds_replacement(seat):
        return []
    return [cell for cell in range(SIZE) if not why_not(rules, state, seat, cell)]


def replaced(state: State, seat: int, cell: int, events: list[FicheEvent]) -> State:
    board = state.board
    events.append(
        {"code": "replace", "seat": seat, "cell": CELLS[cell], "fish": LETTERS[colour_at(board, cell)]}
    )
    return state._replace(
        board=put(board, cell, MULTI, faces_right(board, cell)),
        bans=tuple(ban for ban in state.bans if ban.cell != cell),
        tally=state.tally._replace(used=(*state.tally.used, seat)),
    )
