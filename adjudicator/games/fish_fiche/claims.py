"""Manual claims: nothing scores until its owner says so."""

from collections.abc import Iterable
from typing import NamedTuple

from adjudicator.core.faults import Message, message
from adjudicator.games.fish_fiche.board import Board, Cells
from adjudicator.games.fish_fiche.events import FicheEvent
from adjudicator.games.fish_fiche.orders import Claim
from adjudicator.games.fish_fiche.patterns import (
    CARD_COLOURS,
    LINE_NAMES,
    LINES_BY_NAME,
    new_runs,
    patterns,
    within,
)
from adjudicator.games.fish_fiche.rules import Rules
from adjudicator.games.fish_fiche.scoring import has_room, show_card, tick_line
from adjudicator.games.fish_fiche.state import State

NOT_IN_HAND = "fiche.why.not_in_hand"


class Claimed(NamedTuple):
    state: State
    taken: tuple[Claim, ...]
    left: tuple[Claim, ...]


def note_lines(state: State, before: Board) -> State:
    """After the board has changed: new runs may be claimed, and broken ones no longer."""
    unclaimed = []
    for colours in state.players.colours:
        for colour in colours:
            runs = patterns(state.board, colour).runs
            made = new_runs(before, runs, colour)
            waiting = [run for own, run in state.tally.unclaimed if own == colour]
            unclaimed += [
                (colour, run) for run in runs if run in made or any(within(run, w) for w in waiting)
            ]
    return state._replace(tally=state.tally._replace(unclaimed=tuple(unclaimed)))


def claimable(state: State, seat: int) -> list[Claim]:
    """All that the seat could claim now, as far as this state shows its hand."""
    lines = [LINE_NAMES[run] for _, run in state.tally.unclaimed]
    return [claim for claim in lines + (state.hand(seat) or []) if not why_not(state, seat, claim)]


def take(rules: Rules, state: State, seat: int, claims: Iterable[Claim], events: list[FicheEvent]) -> Claimed:
    """Scores the valid claims in order."""
    taken: list[Claim] = []
    left: list[Claim] = []
    for claim in claims:
        if why_not(state, seat, claim):
            left.append(claim)
        else:
            taken.append(claim)
            state = _scored(rules, state, seat, claim, events)
    return Claimed(state, tuple(taken), tuple(left))


def why_not(state: State, seat: int, claim: Claim) -> Message | None:
    if state.setting_up:
        return message("fiche.why.setting_up")
    own = state.players.colours[seat - 1]
    if claim in CARD_COLOURS:
        colour = CARD_COLOURS[claim]
        if colour not in own or claim in state.tally.shown:
            return message("fiche.why.shown" if colour in own else "fiche.why.not_your_card")
        if claim not in patterns(state.board, colour).cards:
            return message("fiche.why.not_on_board")
        if claim not in (state.hands[colour] or ()):
            return message(NOT_IN_HAND)
    elif found := _unclaimed(state, seat, claim):
        colour, _ = found
    else:
        runs = (run for each in own for run in patterns(state.board, each).runs)
        stands = any(within(LINES_BY_NAME[claim], run) for run in runs)
        return message("fiche.why.not_new" if stands else "fiche.why.no_line")
    return None if has_room(state, colour) else message("fiche.why.sheet_full")


def _unclaimed(state: State, seat: int, claim: Claim) -> tuple[int, Cells] | None:
    """Three cells of a run of four name it well enough."""
    own, cells = state.players.colours[seat - 1], LINES_BY_NAME[claim]
    return next(
        ((colour, run) for colour, run in state.tally.unclaimed if colour in own and within(cells, run)), None
    )


def _scored(rules: Rules, state: State, seat: int, claim: Claim, events: list[FicheEvent]) -> State:
    if claim in LINES_BY_NAME and (found := _unclaimed(state, seat, claim)):
        others = tuple(each for each in state.tally.unclaimed if each != found)
        return tick_line(rules, state._replace(tally=state.tally._replace(unclaimed=others)), *found, events)
    colour = CARD_COLOURS[claim]
    return show_card(rules, state, colour, claim, patterns(state.board, colour).cards[claim], events)
