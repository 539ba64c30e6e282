"""A shortest solution, by iterative deepening.

Every legal move is tried, and a branch is cut only when it is proved hopeless: when it would fail
even if no fish ever had to turn round. That easier puzzle has far fewer positions, and is itself cut
short by counting the swaps that its lines would need.
"""

from functools import cache

from adjudicator.core.faults import refusal
from adjudicator.games.fish_fiche.board import (
    FACING,
    SIZE,
    Board,
    Cells,
    cells_of,
    moved,
)
from adjudicator.games.fish_fiche.moves import NEIGHBOURS, steps
from adjudicator.games.fish_fiche.orders import DOWN, RIGHT, Choice
from adjudicator.games.fish_fiche.patterns import LINES, Card, patterns
from adjudicator.games.fish_fiche.rules import BOXES, HAND
from adjudicator.games.fish_fiche.solo.challenge import Challenge
from adjudicator.games.fish_fiche.state import Cards, with_item

Piles = tuple[Cards, ...]
"""For each playable colour, its hand and then its deck."""

MOST_POSITIONS = 2_000_000  # remembered; about half a gigabyte
_SWAPS = [*NEIGHBOURS[RIGHT].items(), *NEIGHBOURS[DOWN].items()]
_WITHOUT_FACINGS = (1 << FACING) - 1
_THREES = frozenset(line for line in LINES if line.bit_count() == 3)
_SWAPS_TO_REMAKE = 2  # one to break a line, one to make the next


class Solver:
    """For one position, colours and decks. What it learns serves any number of boxes and moves."""

    def __init__(self, challenge: Challenge) -> None:
        self._board, self._colours = challenge.board, challenge.colours
        self._piles = tuple(challenge.decks[colour] for colour in challenge.colours)
        self._playable = sum(1 << SIZE * colour for colour in challenge.colours)
        # By position and moves left: the fewest boxes known to be out of reach, or the most within it.
        self._beyond: dict[tuple[Board, Piles, int], int] = {}
        self._beyond_freely: dict[tuple[Board, Piles, int], int] = {}
        self._within_freely: dict[tuple[Board, Piles, int], int] = {}

    def shortest(self, boxes: int, max_moves: int) -> list[Choice] | None:
        """None if there is no solution. Raises Refusal if the search outgrows its memory."""
        for length in range(1, max_moves + 1):
            try:
                if solution := self._solve(self._board, self._piles, boxes, length):
                    return solution
            except MemoryError:
                raise refusal("puzzle.too_deep", moves=length - 1) from None
        return None

    def _solve(self, board: Board, piles: Piles, boxes: int, left: int) -> list[Choice] | None:
        if boxes >= self._beyond.get((board, piles, left), BOXES + 1):
            return None
        for move, to in steps(board, self._colours).items():
            after = moved(board, move.cell, to)
            ticked, rest = self._ticks(board, after, piles)
            if ticked >= boxes:
                return [move]
            if (
                left > 1
                and self._freely(after & _WITHOUT_FACINGS, rest, boxes - ticked, left - 1)
                and (more := self._solve(after, rest, boxes - ticked, left - 1))
            ):
                return [move, *more]
        self._beyond[board, piles, left] = boxes
        return None

    def _freely(self, board: Board, piles: Piles, boxes: int, left: int) -> bool:
        """Whether the boxes could be ticked if fish swam backwards too."""
        key = board, piles, left
        if boxes >= self._beyond_freely.get(key, BOXES + 1):
            return False
        if boxes <= self._within_freely.get(key, 0):
            return True
        if len(self._beyond_freely) + len(self._beyond) > MOST_POSITIONS:
            raise MemoryError
        distances = tuple([_swaps_to_a_line()[cells_of(board, colour)] for colour in self._colours])
        if _most_lines(distances, left) + sum(map(len, piles)) >= boxes:
            for cell, to in _SWAPS:
                if (board >> cell ^ board >> to) & self._playable:
                    after = moved(board, cell, to)
                    ticked, rest = self._ticks(board, after, piles)
                    if ticked >= boxes or (left > 1 and self._freely(after, rest, boxes - ticked, left - 1)):
                        self._within_freely[key] = boxes
                        return True
        self._beyond_freely[key] = boxes
        return False

    def _ticks(self, before: Board, board: Board, piles: Piles) -> tuple[int, Piles]:
        ticked = 0
        for index, colour in enumerate(self._colours):
            runs, cards = patterns(board, colour)
            if runs and runs[0] != cells_of(before, colour):
                ticked += 1
            pile = piles[index]
            if cards and not cards.keys().isdisjoint(pile[:HAND]):
                rest = _after_showing(pile, tuple(cards))
                ticked, piles = ticked + len(pile) - len(rest), with_item(piles, index, rest)
        return ticked, piles


@cache
def _after_showing(pile: Cards, on_board: tuple[Card, ...]) -> Cards:
    while shown := [card for card in pile[:HAND] if card in on_board]:
        pile = tuple(card for card in pile if card not in shown)
    return pile


@cache
def _swaps_to_a_line() -> dict[Cells, int]:
    """For any three fish of a colour, the fewest swaps of theirs before they make a new line."""
    distances = dict.fromkeys(_THREES, 0)
    queue = list(distances)
    for cells in queue:
        for cell, to in _SWAPS:
            nearby = cells ^ (1 << cell | 1 << to)
            if nearby.bit_count() == 3 and nearby not in distances:
                distances[nearby] = distances[cells] + 1
                queue.append(nearby)
    return distances | dict.fromkeys(_THREES, _SWAPS_TO_REMAKE)


@cache
def _most_lines(distances: tuple[int, ...], moves: int) -> int:
    """A move shifts two fish, but a colour gains at most one swap by it. The cheapest lines come first."""
    costs = sorted(
        cost
        for distance in distances
        if distance <= moves
        for cost in (distance, *[_SWAPS_TO_REMAKE] * ((moves - distance) // _SWAPS_TO_REMAKE))
    )
    return sum(sum(costs[: count + 1]) <= 2 * moves for count in range(len(costs)))
