"""Random files, legal and not, go to the engine and to a second program; the two must agree at every turn."""

import random

import pytest

from adjudicator.core.dice import seeded, turn_seed
from adjudicator.core.game import Entry
from adjudicator.games.fish_fiche.game import FishFiche
from adjudicator.games.fish_fiche.moves import legal_moves
from adjudicator.games.fish_fiche.rules import Rules
from tests.fish_fiche.oracle import CELLS, Illegal, Oracle
from tests.fish_fiche.support import NAMES, TABLES, VARIANTS, send


def if_legal(action, *arguments):
    try:
        return action(*arguments)
    except Illegal:
        return None


def some_claims(oracle, player, chance):
    """Most of the good ones, and now and then a stab in the dark."""
    own = oracle.colours[player]
    lines = [f"{run[0]}-{run[-1]}" for colour in own for run in oracle.runs(colour)]
    cards = [card for colour in own for card in oracle.hands[colour] + oracle.decks[colour][:1]]
    return [claim for claim in lines + cards if chance.random() < 0.7]


def random_file(oracle, chance):
    """Its text, and the game after it (None if it is illegal). Claims good on arrival are made at once."""
    if len(oracle.board) < 12:
        choice = chance.choice(CELLS), chance.choice(["left", "right"]), chance.choice([None, None, *"RBGY"])
        return f"place: {choice[2] or ''} {choice[0]} {choice[1]}", if_legal(oracle.placed, *choice)
    own = [cell for cell in CELLS if oracle.board[cell][0] in oracle.colours[oracle.player] + "M"]
    cell = chance.choice(own if chance.random() < 0.9 else CELLS)
    way = chance.choice(["forward", "up", "down", "up", "down", "flip", "left", "right"])
    may_replace = oracle.settings.get("multicolour") and oracle.replacement.get(oracle.player) != "used"
    replace = chance.choice(CELLS) if chance.random() < (0.3 if may_replace else 0.02) else None
    claims = []
    if oracle.settings.get("claims") and (after := if_legal(oracle.moved, cell, way)):
        claims = some_claims(after, oracle.player, chance)
    text = f"move: {cell} {way}\nreplace: {replace or ''}\nclaim: [{', '.join(claims)}]"
    left = [claim for claim in claims if not oracle.claim(oracle.player, claim)]
    return text, None if oracle.winners else if_legal(oracle.moved, cell, way, replace, left)


def compare(settings, count, seed):
    chance, names = random.Random(seed), NAMES[:count]
    asked = [chance.choice([None, colour]) for colour in chance.sample("RBGY", count)]
    oracle, game = Oracle(seed, names, asked, **settings), FishFiche(Rules(**settings))
    dice = seeded(turn_seed(seed, 0, names))
    state = game.start([Entry(n, {"colour": c}) for n, c in zip(names, asked, strict=True)], dice).state
    while True:
        for player in range(count):
            assert game.summary(game.view(state, player + 1)) == oracle.summary(player)
        if oracle.winners:
            return
        if len(oracle.board) == 12:
            ways = [(cell, way) for cell in CELLS for way in ("forward", "up", "down", "flip")]
            legal = [" ".join(move) for move in ways if if_legal(oracle.destination, *move)]
            assert list(map(str, legal_moves(state))) == legal
        if settings.get("claims") and oracle.decks and chance.random() < 0.3:
            player = chance.randrange(count)
            for claim in some_claims(oracle, player, chance):
                state, _, findings = send(game, state, player + 1, f"claim: {claim}")
                assert oracle.winners or oracle.claim(player, claim) == (not findings.faults)
        elif chance.random() < 0.03:
            oracle, state = oracle.forced(), game.resolve(state, {}, dice).state
        else:
            text, after = random_file(oracle, chance)
            state, orders, _ = send(game, state, state.mover, text)
            assert (orders is None) == (after is None), text
            if after:
                oracle, state = after, game.resolve(state, {state.mover: orders}, dice).state


@pytest.mark.parametrize(("variant", "count"), TABLES)
def test_the_engine_agrees_with_a_second_program_move_for_move(variant, count):
    compare(VARIANTS[variant], count, f"{variant} {count}")
