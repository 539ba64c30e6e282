"""One turn: a placement; or a move, its scoring, and perhaps a replacement."""

from adjudicator.core.dice import Dice
from adjudicator.core.faults import Message
from adjudicator.core.game import Event, Outcome
from adjudicator.games.fish_fiche import claims, moves, multicolour, setting_up
from adjudicator.games.fish_fiche.board import CELLS, LETTERS, MULTI, Board, colour_at, moved
from adjudicator.games.fish_fiche.orders import FLIP, Choice, Orders, just
from adjudicator.games.fish_fiche.rules import Rules
from adjudicator.games.fish_fiche.scoring import out_of_moves, score
from adjudicator.games.fish_fiche.state import State, new_state


def play_turn(rules: Rules, state: State, orders: Orders, dice: Dice) -> Outcome[State, Orders]:
    if state.tally.winners:
        return Outcome(state, [], {})
    if state.turn < state.placements:
        return setting_up.place(rules, state, orders, dice)
    return play_first_legal(rules, state, orders)


def play_first_legal(rules: Rules, state: State, orders: Orders) -> Outcome[State, Orders]:
    """With no legal choice, the player flips their first fish."""
    for move in orders.moves:
        outcome = attempt(rules, state, move, orders)
        if isinstance(outcome, Outcome):
            return outcome
    flips = (move for move in moves.legal_moves(state) if move.way == FLIP)
    flip = next(move for move in flips if colour_at(state.board, move.cell) != MULTI)
    return play_first_legal(rules, state, just(flip))


def attempt(rules: Rules, state: State, move: Choice, orders: Orders) -> Outcome[State, Orders] | Message:
    """The turn with this move and the replacement and claims of these orders; or why it is illegal."""
    legal, seat = moves.legal_moves(state), state.mover
    to = legal.get(move)
    if to is None:
        move = moves.plainly(state.board, move)
        to = legal.get(move)
    if to is None:
        return moves.why_not(state, move)

    events: list[Event] = []
    after = after_move(rules, state, move, to, events)
    played = just(move)
    if orders.claims or orders.replace is not None:
        rest = _rest_of_turn(rules, after, seat, orders._replace(moves=(move,)), events)
        if isinstance(rest, Message):
            return rest
        after, played = rest
    if after.turn - after.placements >= rules.max_moves and not after.tally.winners:
        after = out_of_moves(after, events)
    return Outcome(after, events, {seat: played})


def after_move(rules: Rules, state: State, move: Choice, to: int, events: list[Event]) -> State:
    """A legal move and its scoring."""
    players, turn, placements, seat, before, _, tally, hands, decks = state
    cell, way, _ = move
    fish = colour_at(before, cell)
    pushed = fish if cell == to else colour_at(before, to)
    events.append(
        {
            "code": "move",
            "seat": seat,
            "way": way,
            "cell": CELLS[cell],
            "to": CELLS[to],
            "fish": LETTERS[fish],
            "pushed": None if cell == to else LETTERS[pushed],
        }
    )
    board, bans = moved(before, cell, to), moves.bans_after(state, cell, to, pushed)
    following = seat % len(players.names) + 1
    state = new_state((players, turn + 1, placements, following, board, bans, tally, hands, decks))
    if cell == to and turn > placements:
        return state  # a flip shows nothing new, except as the first move after the deal
    return _settled(rules, state, before, seat, events)


def after_replacement(rules: Rules, state: State, seat: int, cell: int, events: list[Event]) -> State:
    return _settled(rules, multicolour.replaced(state, seat, cell, events), state.board, seat, events)


def _rest_of_turn(
    rules: Rules, state: State, seat: int, orders: Orders, events: list[Event]
) -> tuple[State, Orders] | Message:
    """Claims, the replacement, then the claims that it makes good. Gives what was played of them."""
    state, taken, left = claims.take(rules, state, seat, orders.claims if rules.manual else (), events)
    cell = orders.replace
    # Judged even if the move wins: that may hang on hidden cards, which a refusal must not betray.
    if cell is not None and (reason := multicolour.why_not(rules, state, seat, cell)):
        return reason
    if cell is None or state.tally.winners:
        return state, Orders(orders.moves, claims=taken)
    state = after_replacement(rules, state, seat, cell, events)
    state, later, _ = claims.take(rules, state, seat, left, events)
    return state, Orders(orders.moves, replace=cell, claims=taken + later)


def _settled(rules: Rules, state: State, before: Board, seat: int, events: list[Event]) -> State:
    return claims.note_lines(state, before) if rules.manual else score(rules, state, before, seat, events)
