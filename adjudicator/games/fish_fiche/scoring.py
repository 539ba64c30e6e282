"""Ticking boxes, for lines and for cards. Each function adds what it does to `events`."""

from adjudicator.games.fish_fiche.board import LETTERS, Board, Cells
from adjudicator.games.fish_fiche.events import CardShown, FicheEvent
from adjudicator.games.fish_fiche.patterns import HORIZONTALS, LINE_NAMES, Card, new_runs, patterns
from adjudicator.games.fish_fiche.rules import BOXES, Rules
from adjudicator.games.fish_fiche.state import State, Tally, with_item


def score(rules: Rules, state: State, before: Board, mover: int, events: list[FicheEvent]) -> State:
    """Everyone scores in turn, the mover first, until someone wins."""
    board, seats = state.board, state.players.colours
    for colours in seats[mover - 1 :] + seats[: mover - 1]:
        holds_a_card = False
        for colour in colours:
            found = patterns(board, colour)
            if found.runs:
                for run in new_runs(before, found.runs, colour):
                    state = tick_line(rules, state, colour, run, events)
            if found.cards and not found.cards.keys().isdisjoint(state.hands[colour] or ()):
                holds_a_card = True
        if holds_a_card:
            for colour in colours:
                state = _show_cards(rules, state, colour, events)
    return state


def has_room(state: State, colour: int) -> bool:
    """Whether the colour can still tick a box. Of two sheets, one may be full before the end."""
    return not state.tally.winners and state.tally.boxes[colour] < BOXES


def tick_line(rules: Rules, state: State, colour: int, run: Cells, events: list[FicheEvent]) -> State:
    if not has_room(state, colour):
        return state
    seat, tally = state.players.owners[colour], state.tally
    events.append({"code": "line", "seat": seat, "colour": LETTERS[colour], "cells": LINE_NAMES[run]})
    if rules.multicolour and run in HORIZONTALS and seat not in tally.earned:
        tally = tally._replace(earned=(*tally.earned, seat))
        events.append({"code": "earn", "seat": seat})
    return state._replace(tally=_ticked(rules, state, tally, colour, (), events))


def show_card(
    rules: Rules, state: State, colour: int, card: Card, place: Cells, events: list[FicheEvent]
) -> State:
    hand, deck = state.hands[colour] or (), state.decks[colour]
    event: CardShown = {
        "code": "card",
        "seat": state.players.owners[colour],
        "colour": LETTERS[colour],
        "card": card,
        "cells": LINE_NAMES[place],
    }
    if rules.open_hands and deck:
        event["drew"] = deck[0]
    events.append(event)
    at = hand.index(card)
    hands = with_item(state.hands, colour, hand[:at] + hand[at + 1 :] + deck[:1])
    tally = _ticked(rules, state, state.tally, colour, (card,), events)
    return state.with_cards(tally, hands, with_item(state.decks, colour, deck[1:]))


def out_of_moves(state: State, events: list[FicheEvent]) -> State:
    """The most boxes win."""
    most = max(map(state.boxes, state.players.seats))
    winners = tuple(seat for seat in state.players.seats if state.boxes(seat) == most)
    events.append({"code": "won", "seats": list(winners), "by": "boxes"})
    return state._replace(tally=state.tally._replace(winners=winners))


def _show_cards(rules: Rules, state: State, colour: int, events: list[FicheEvent]) -> State:
    on_board = patterns(state.board, colour).cards
    while has_room(state, colour):
        card = next(filter(on_board.__contains__, state.hands[colour] or ()), None)
        if card is None:
            break
        state = show_card(rules, state, colour, card, on_board[card], events)
    return state


def _ticked(
    rules: Rules, state: State, tally: Tally, colour: int, cards: tuple[Card, ...], events: list[FicheEvent]
) -> Tally:
    seat, winners = state.players.owners[colour], tally.winners
    if state.boxes(seat) + 1 == BOXES * rules.sheets_each:
        winners = (seat,)
        events.append({"code": "won", "seats": [seat], "by": "sheet"})
    boxes = with_item(tally.boxes, colour, tally.boxes[colour] + 1)
    return Tally(boxes, tally.shown + cards, tally.earned, tally.used, tally.unclaimed, winners)
