"""New challenges, each fixed by its seed."""

from dataclasses import replace

from adjudicator.core.dice import derive, seeded
from adjudicator.core.faults import refusal
from adjudicator.games.fish_fiche.board import COLOURS, EMPTY
from adjudicator.games.fish_fiche.patterns import DECKS
from adjudicator.games.fish_fiche.rules import BOXES
from adjudicator.games.fish_fiche.setting_up import scattered, shuffled
from adjudicator.games.fish_fiche.solo.challenge import Challenge
from adjudicator.games.fish_fiche.solo.solver import Solver

_TRIES = 200


def generate(seed: str, length: int, colours: tuple[int, ...], cards: bool, spare: int = 1) -> Challenge:
    """A challenge whose shortest solution has `length` moves, with `spare` more allowed."""
    size = BOXES // len(colours)  # several whole decks fill a sheet in a few moves
    for number in range(_TRIES):
        dice = seeded(derive(seed, f"puzzle:{number}"))
        decks = tuple(
            shuffled(DECKS[c], "deck", dice)[:size] if cards and c in colours else () for c in COLOURS
        )
        challenge = Challenge(scattered(EMPTY, dice), colours, decks, BOXES, length + spare, length)
        solver = Solver(challenge)
        # The fewest boxes that one move less cannot tick.
        boxes = next((count for count in range(1, BOXES + 1) if not solver.shortest(count, length - 1)), None)
        if boxes and solver.shortest(boxes, length):
            return replace(challenge, boxes=boxes)
    raise refusal("puzzle.none_found", moves=length)
