"""Checks the public record of a game whose seed is still secret.

The record tells what the dice did in public: who went first, where fish were scattered, which cards
were shown. The game is played again with dice and hands made to agree, and must give the same record.
"""

import json
from collections.abc import Sequence

from adjudicator.core.dice import Dice
from adjudicator.core.faults import Data
from adjudicator.core.game import Entry, Event, Game, Outcome
from adjudicator.games.fish_fiche.board import COLOURS
from adjudicator.games.fish_fiche.orders import Orders
from adjudicator.games.fish_fiche.patterns import DECKS
from adjudicator.games.fish_fiche.state import State

Fiche = Game[State, Orders]


def first_wrong_turn(
    game: Fiche, open_hands: bool, entries: Sequence[Entry], turns: Sequence[Data]
) -> int | None:
    state = None
    for number, record in enumerate(turns):
        try:
            events = record["events"]
            if state is None:
                outcome = game.start(entries, _dice_behind(events))
            else:
                outcome = _play(game, _with_cards_of(state, events, open_hands), record)
            if not _agrees(game, outcome, record) or (record["interjected"] and not number):
                return number
        except (ValueError, LookupError, TypeError, AttributeError):
            return number
        state = outcome.state
    return None


def _play(game: Fiche, state: State, record: Data) -> Outcome[State, Orders]:
    events: list[Event] = []
    if game.is_over(state):
        raise ValueError("a turn after the end")
    for each in record["interjected"]:
        taken = game.interject(state, each["seat"], game.load_orders(each["orders"]))
        if (
            each["seat"] not in state.players.seats
            or not taken
            or game.dump_orders(taken.taken) != each["orders"]
        ):
            raise ValueError("a wrong claim")
        state = taken.state
        events += taken.events
    orders = {int(seat): game.load_orders(each) for seat, each in record["orders"].items()}
    outcome = game.resolve(state, orders, _dice_behind(record["events"]))
    outcome.events[:0] = events
    return outcome


def _agrees(game: Fiche, outcome: Outcome[State, Orders], record: Data) -> bool:
    view = game.view(outcome.state, None)
    expected = {
        "orders": {str(seat): game.dump_orders(orders) for seat, orders in outcome.played.items()},
        "events": outcome.events,
        "position": game.summary(view),
        "standings": {
            name: [{"rank": row.rank, "seat": row.seat, "score": row.score} for row in rows]
            for name, rows in game.standings(view).items()
        },
        "over": game.is_over(view),
        "rolls": {},
    }
    # As text, because Python takes `true` for 1.
    return json.dumps(expected, sort_keys=True) == json.dumps(
        {k: record[k] for k in expected}, sort_keys=True
    )


def _dice_behind(events: Sequence[Event]) -> Dice:
    rolls: dict[str, int] = {}
    for event in events:
        if event["code"] == "start":
            rolls["first"] = event["first"]
        elif event["code"] == "deal":
            rolls |= {f"deck:{card}": rank for rank, card in enumerate(event.get("hands", ()), 1)}
        elif event["code"] == "scatter":
            letters = ""
            for cell, (letter, facing) in sorted(event["fish"].items(), key=lambda item: item[0][::-1]):
                letters += letter
                rolls[f"scatter:{letter}{letters.count(letter)}"] = len(letters)
                rolls[f"facing:{cell}"] = 1 + (facing == ">")
    return lambda sides, label: int(rolls[label]) if rolls.get(label) in range(1, sides + 1) else sides


def _with_cards_of(state: State, events: Sequence[Event], open_hands: bool) -> State:
    """Open hands draw what the turn says they drew. A hidden hand holds each card as it is shown."""
    cards = [event for event in events if event["code"] == "card"]
    hands, decks = list(state.hands), list(state.decks)
    for colour in COLOURS:
        unseen = decks[colour] if open_hands else [c for c in DECKS[colour] if c not in state.tally.shown]
        named = dict.fromkeys(str(event.get("drew" if open_hands else "card")) for event in cards)
        coming = tuple(card for card in named if card in unseen)
        if open_hands:
            decks[colour] = (*coming, *(card for card in unseen if card not in coming))
        else:
            hands[colour], decks[colour] = coming[:1], coming[1:]
    return state._replace(hands=tuple(hands), decks=tuple(decks))
