"""Bots for Fish & fiche. Under manual claims they claim all that they can, right after their own move."""

from collections.abc import Sequence
from typing import TypeVar

from adjudicator.core.dice import Dice
from adjudicator.games.fish_fiche import claims
from adjudicator.games.fish_fiche.moves import legal_moves
from adjudicator.games.fish_fiche.multicolour import replaceable
from adjudicator.games.fish_fiche.orders import Choice, Orders, just
from adjudicator.games.fish_fiche.rules import Rules
from adjudicator.games.fish_fiche.setting_up import legal_placements
from adjudicator.games.fish_fiche.state import State
from adjudicator.games.fish_fiche.turn import after_move, after_replacement

T = TypeVar("T")


def random(rules: Rules, view: State, seat: int, dice: Dice) -> Orders:
    """Any legal move, each as likely as the others."""
    if view.turn < view.placements:
        return Orders(places=(_any(legal_placements(view), view, dice),))
    move = _any([*legal_moves(view)], view, dice)
    if rules.multicolour or rules.manual:
        options = [orders for orders, _ in ways_to_play(rules, view, move)]
        return options[dice(len(options), f"replace:{view.turn}") - 1]
    return just(move)


def greedy(rules: Rules, view: State, seat: int, dice: Dice) -> Orders:
    """The best lead in boxes after this turn, as far as it can see. It places its fish anywhere."""
    if view.setting_up:
        return random(rules, view, seat, dice)
    leads = {
        orders: lead(after, seat)
        for move in legal_moves(view)
        for orders, after in ways_to_play(rules, view, move)
    }
    best = max(leads.values())
    return _any([orders for orders in leads if leads[orders] == best], view, dice)


def ways_to_play(rules: Rules, state: State, move: Choice) -> list[tuple[Orders, State]]:
    """The move alone, then with each replacement that it allows; each with the state that it leads to."""
    seat = state.mover
    after, claimed = _claiming(rules, after_move(rules, state, move, legal_moves(state)[move], []), seat)
    ways = [(Orders((move,), claims=claimed), after)]
    for cell in replaceable(rules, after, seat):
        later, more = _claiming(rules, after_replacement(rules, after, seat, cell, []), seat)
        ways.append((Orders((move,), replace=cell, claims=claimed + more), later))
    return ways


def lead(state: State, seat: int, win: int = 100) -> float:
    """Boxes ahead of the others' average, with `win` more for a win, or fewer for a loss."""
    boxes = [state.boxes(each) for each in state.players.seats]
    ahead = boxes[seat - 1] - (sum(boxes) - boxes[seat - 1]) / (len(boxes) - 1)
    if state.tally.winners:
        return ahead + (win if seat in state.tally.winners else -win)
    return ahead


def _claiming(rules: Rules, state: State, seat: int) -> tuple[State, tuple[str, ...]]:
    if not rules.manual:
        return state, ()
    claimed = claims.take(rules, state, seat, claims.claimable(state, seat), [])
    return claimed.state, claimed.taken


def _any(options: Sequence[T], view: State, dice: Dice) -> T:
    return options[dice(len(options), f"choice:{view.turn}") - 1]
