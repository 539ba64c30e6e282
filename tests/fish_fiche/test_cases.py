"""The rules, case by case. See `cases/README.md` for the keys."""

from pathlib import Path

import pytest
import yaml

from adjudicator.core.dice import seeded
from adjudicator.core.game import Entry
from adjudicator.games.fish_fiche.board import LETTERS, read_board, rows_of
from adjudicator.games.fish_fiche.game import FishFiche
from adjudicator.games.fish_fiche.rules import Rules
from adjudicator.render.words import Words
from tests.fish_fiche.support import NAMES, send

CASES = {
    f"{path.stem}: {name}": case
    for path in sorted((Path(__file__).parent / "cases").glob("*.yaml"))
    for name, case in yaml.safe_load(path.read_bytes()).items()
}
DICE = seeded("cases")


def set_up(case):
    board = {"start": case["board"].splitlines()} if "board" in case else {}
    game = FishFiche(Rules(**{"first": "Ana", **board, **case.get("settings", {})}))
    state = game.start(
        [Entry(name, {"colour": None}) for name in NAMES[: case.get("players", 2)]], DICE
    ).state
    piles = [case.get("cards", {}).get(letter, "").partition("/") for letter in LETTERS[:4]]
    tally = state.tally._replace(
        boxes=tuple(case.get("ticked", {}).get(letter, 0) for letter in LETTERS[:4]),
        earned=tuple(NAMES.index(name) + 1 for name in case.get("earned", ())),
    )
    hands, decks = (tuple(tuple(pile[part].split()) for pile in piles) for part in (0, 2))
    return game, state._replace(tally=tally, hands=hands, decks=decks)


def play(game, state, step):
    if step == "forced":
        return game.resolve(state, {}, DICE).state
    step = {"move": step} if isinstance(step, str) else dict(step)
    seat = NAMES.index(step.pop("by")) + 1 if "by" in step else state.mover
    reason = step.pop("refused", None)
    state, orders, findings = send(game, state, seat, "\n".join(f"{k}: {v}" for k, v in step.items()))
    said = " ".join(map(Words("en").fault, findings.faults))
    assert reason in said if reason else not said
    return game.resolve(state, {seat: orders}, DICE).state if orders else state


@pytest.mark.parametrize("name", CASES)
def test_case(name):
    case = CASES[name]
    game, state = set_up(case)
    for step in case["play"]:
        state = play(game, state, step)
    seats = state.players.seats
    found = {
        "then": rows_of(state.board),
        "boxes": [state.boxes(seat) for seat in seats],
        "hands": [" ".join(state.hand(seat)) for seat in seats],
        "winners": game.summary(state)["winners"],
    }
    expected = {key: case[key] for key in found if key in case}
    if "then" in expected:
        expected["then"] = rows_of(read_board(case["then"].splitlines()))
    assert expected
    assert {key: found[key] for key in expected} == expected
    assert case.keys() <= {*found, "board", "settings", "players", "cards", "ticked", "earned", "play"}
