"""Bots for Fish Race."""

from collections.abc import Mapping

from adjudicator.core.dice import Dice
from adjudicator.core.faults import Data
from adjudicator.core.game import Bot
from adjudicator.games.fish_race.orders import NO_ORDERS, Orders
from adjudicator.games.fish_race.river import River
from adjudicator.games.fish_race.rules import Rules
from adjudicator.games.fish_race.state import Race

_NAMES = ("Alpha", "Beta", "Gamma", "Delta", "Zeta", "Eta", "Theta", "Iota", "Kappa", "Lambda", "Mu", "Nu")


def rush(race: Race, seat: int, dice: Dice) -> Orders:
    return NO_ORDERS


def bots(rules: Rules, river: River) -> Mapping[str, Bot[Race, Orders]]:
    return {"rush": rush}


def bot_team(bot: str, dice: Dice) -> Data:
    traits = {"gluttony": 3, "camouflage": 2, "spines": 2}
    return {"traits": traits, "fish": [{"name": name} | traits for name in _NAMES]}
