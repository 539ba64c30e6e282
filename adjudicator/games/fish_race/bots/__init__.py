"""Bots for Fish Race, and the teams that they enter."""

from collections.abc import Mapping
from functools import partial
from itertools import product

from adjudicator.core.dice import Dice
from adjudicator.core.faults import Data
from adjudicator.core.game import Bot
from adjudicator.games.fish_race.bots.plans import DASH, ESCORT, HUNTER, follow
from adjudicator.games.fish_race.bots.search import search
from adjudicator.games.fish_race.orders import ACTIONS, NO_ORDERS, STILL_ACTIONS, Order, Orders, can_do
from adjudicator.games.fish_race.rulebook import RaceRulebook
from adjudicator.games.fish_race.rules import HUNTER_SIZE, TRAIT_MAX, TRAIT_MIN, TRAIT_POINTS, TRAITS
from adjudicator.games.fish_race.state import Race

_NAMES = ("Alpha", "Beta", "Gamma", "Delta", "Zeta", "Eta", "Theta", "Iota", "Kappa", "Lambda", "Mu", "Nu")
_SPLITS = [
    split
    for split in product(range(TRAIT_MIN, TRAIT_MAX + 1), repeat=len(TRAITS))
    if sum(split) == TRAIT_POINTS
]


def bots(game: RaceRulebook) -> Mapping[str, Bot[Race, Orders]]:
    return {
        "rush": lambda race, seat, dice: NO_ORDERS,
        "random": partial(_at_random, game),
        "escort": lambda race, seat, dice: follow(ESCORT, game, race, seat),
        "hunter": lambda race, seat, dice: follow(HUNTER, game, race, seat),
        "dash": lambda race, seat, dice: follow(DASH, game, race, seat),
        "search": partial(search, game),
    }


def bot_team(seat: int, dice: Dice) -> Data:
    """Any legal split, unadjusted. Every bot draws alike, so none owes its wins to its traits."""
    traits = dict(zip(TRAITS, _SPLITS[dice(len(_SPLITS), "traits") - 1], strict=True))
    return {"traits": traits, "fish": [{"name": f"{name} {seat}"} | traits for name in _NAMES]}


def _at_random(game: RaceRulebook, race: Race, seat: int, dice: Dice) -> Orders:
    """For each fish, any legal speed, then any action and target that go with it."""
    tops, named = game.top_speeds(race), {}
    targets = [None, *(each for each in range(1, len(race.teams) + 1) if each != seat)]
    for fish in race.team(seat):
        if fish.can_act:
            fish_id = fish.birth.id
            speed = dice(tops[fish.size] + 1, f"speed:{fish_id}") - 1
            actions = [
                each
                for each in (None, *ACTIONS)
                if can_do(game.rules, fish.size, each) and not (speed and each in STILL_ACTIONS)
            ]
            target = (
                targets[dice(len(targets), f"target:{fish_id}") - 1] if fish.size >= HUNTER_SIZE else None
            )
            named[fish_id] = Order(speed, actions[dice(len(actions), f"action:{fish_id}") - 1], target)
    return Orders(named)
