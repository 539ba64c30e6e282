"""From the entries to a full board and a hand for each player."""

from collections.abc import Iterable, Sequence

from adjudicator.core.dice import Dice
from adjudicator.core.faults import Message, message
from adjudicator.core.game import Entry, Outcome
from adjudicator.core.names import fold, whole_number
from adjudicator.games.fish_fiche.board import (
    CELLS,
    COLOURS,
    EMPTY,
    FISH_EACH,
    LETTERS,
    MULTI,
    cells_of,
    empty_cells,
    fish_at,
    put,
    read_board,
)
from adjudicator.games.fish_fiche.events import Dealt, FicheEvent
from adjudicator.games.fish_fiche.orders import LEFT, RIGHT, Choice, Orders
from adjudicator.games.fish_fiche.patterns import DECKS
from adjudicator.games.fish_fiche.rules import Rules
from adjudicator.games.fish_fiche.state import NO_CARDS, Players, State, Tally

PAIRS = ("RG", "BY")
"""The colours of seats 1 and 2, when each has two."""


def colours_of(rules: Rules, entries: Sequence[Entry]) -> Sequence[str]:
    if rules.colours_each == 2:
        return PAIRS[: len(entries)]
    asked = [entry.details["colour"] for entry in entries]
    free = (letter for letter in LETTERS[:MULTI] if letter not in asked)
    return [letter or next(free) for letter in asked]


def named_seat(first: str, names: Sequence[str]) -> int | None:
    """A name comes before a number: a player may be called 2."""
    seats = {fold(name): seat for seat, name in enumerate(names, 1)}
    number = whole_number(first)
    return seats.get(fold(first)) or (number if number in seats.values() else None)


def start(rules: Rules, entries: Sequence[Entry], dice: Dice) -> Outcome[State, Orders, FicheEvent]:
    names, letters = [entry.name for entry in entries], colours_of(rules, entries)
    first = (rules.first and named_seat(rules.first, names)) or dice(len(names), "first")
    by_hand = rules.placement == "players" and not rules.start
    placements = FISH_EACH * rules.colours_each * len(names) if by_hand else 0
    board = read_board(rules.start) if rules.start else EMPTY
    state = State(
        Players.seated(names, letters), 0, placements, first, board, (), Tally(), NO_CARDS, NO_CARDS
    )
    events: list[FicheEvent] = [{"code": "start", "first": first, "colours": list(letters)}]
    return Outcome(state if by_hand else _finished(rules, state, dice, events), events, {})


def unplaced(state: State, seat: int) -> list[int]:
    """The seat's colours that still have a fish beside the board."""
    own = state.players.colours[seat - 1]
    return [colour for colour in own if cells_of(state.board, colour).bit_count() < FISH_EACH]


def legal_placements(state: State) -> list[Choice]:
    return [
        Choice(cell, way, colour)
        for colour in unplaced(state, state.mover)
        for cell in empty_cells(state.board)
        for way in (RIGHT, LEFT)
    ]


def why_not(state: State, choice: Choice) -> Message | None:
    if choice.cell not in empty_cells(state.board):
        return message("fiche.why.taken", cell=CELLS[choice.cell])
    if choice.colour is not None and choice.colour not in unplaced(state, state.mover):
        return message("fiche.why.none_to_place", colour=LETTERS[choice.colour])
    return None


def chosen_placement(state: State, choices: Iterable[Choice]) -> tuple[Choice, int]:
    """The first that is legal, or else the first empty cell facing right; and the fish's colour."""
    choice = next((each for each in choices if not why_not(state, each)), None) or legal_placements(state)[0]
    return choice, unplaced(state, state.mover)[0] if choice.colour is None else choice.colour


def place(rules: Rules, state: State, orders: Orders, dice: Dice) -> Outcome[State, Orders, FicheEvent]:
    choice, colour = chosen_placement(state, orders.places)
    cell, way = choice.cell, choice.way
    seat, board = state.mover, put(state.board, cell, colour, way == RIGHT)
    events: list[FicheEvent] = [
        {"code": "place", "seat": seat, "cell": CELLS[cell], "fish": fish_at(board, cell)}
    ]
    state = state.next_with(board, state.bans)
    played = Orders(places=(Choice(cell, way, colour if rules.colours_each == 2 else None),))
    return Outcome(
        state if state.setting_up else _finished(rules, state, dice, events), events, {seat: played}
    )


def shuffled(names: Iterable[str], label: str, dice: Dice) -> tuple[str, ...]:
    return tuple(sorted(names, key=lambda name: (dice(1_000_000, f"{label}:{name}"), name)))


def scattered(board: int, dice: Dice) -> int:
    """With the colours that are not on the board yet put on its empty cells."""
    absent = [LETTERS[colour] for colour in COLOURS if not cells_of(board, colour)]
    fish = shuffled((f"{letter}{n + 1}" for letter in absent for n in range(FISH_EACH)), "scatter", dice)
    for cell, name in zip(empty_cells(board), fish, strict=True):
        board = put(board, cell, LETTERS.index(name[0]), dice(2, f"facing:{CELLS[cell]}") == 2)
    return board


def _finished(rules: Rules, state: State, dice: Dice, events: list[FicheEvent]) -> State:
    """Fills the board, then deals."""
    board, size = scattered(state.board, dice), rules.hand_size
    if cells := empty_cells(state.board):
        events.append({"code": "scatter", "fish": {CELLS[cell]: fish_at(board, cell) for cell in cells}})
    decks = [
        shuffled(DECKS[colour], "deck", dice) if state.players.owners[colour] else () for colour in COLOURS
    ]
    hands = tuple(deck[:size] for deck in decks)
    deal: Dealt = {"code": "deal", "cards": size}
    if rules.open_hands:
        deal["hands"] = [card for hand in hands for card in hand]
    events.append(deal)
    return state._replace(board=board, hands=hands, decks=tuple(deck[size:] for deck in decks))
