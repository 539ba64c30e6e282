"""An attack: the prey, the victim, the chance, the catch."""

from bisect import bisect_left
from collections.abc import Sequence
from sys import intern
from typing import NamedTuple, get_args

from adjudicator.core.dice import Dice
from adjudicator.games.fish_race.events import Attack, Term, Thwarted
from adjudicator.games.fish_race.orders import AMBUSH, HIDE
from adjudicator.games.fish_race.river import Clarity, Width
from adjudicator.games.fish_race.rules import PREY_GAP, Rules
from adjudicator.games.fish_race.state import EATEN, SWIMMING
from adjudicator.games.fish_race.swimmer import Swimmer

_WIDTH_KEYS = {width: intern(f"width_{width}") for width in get_args(Width)}
_HIDE_KEYS, _HUNT_KEYS, _AMBUSH_KEYS = (
    {clarity: intern(f"{kind}_{clarity}") for clarity in get_args(Clarity)}
    for kind in ("hide", "hunt", "ambush")
)


class Water(NamedTuple):
    """The attacker's section, after the weather."""

    width: Width
    clarity: Clarity


def hiding_cover(rules: Rules, clarity: Clarity) -> int:
    cover: int = getattr(rules, _HIDE_KEYS[clarity])
    return cover


def chance_terms(
    rules: Rules, water: Water, gluttony: int, cover: int, ambush_camouflage: int | None = None
) -> dict[Term, int]:
    """What the chance is the sum of. The attacker's camouflage is given for an ambush only."""
    clarity_keys = _HUNT_KEYS if ambush_camouflage is None else _AMBUSH_KEYS
    terms: dict[Term, int] = {
        "base": rules.base_chance,
        "gluttony": rules.per_gluttony * gluttony,
        "width": getattr(rules, _WIDTH_KEYS[water.width]),
        "clarity": getattr(rules, clarity_keys[water.clarity]),
    }
    if ambush_camouflage is not None:
        terms["camouflage"] = rules.per_ambush_camouflage * ambush_camouflage
    terms["cover"] = rules.per_cover * cover
    return terms


def chance_of(rules: Rules, terms: dict[Term, int], protecting: bool = False) -> int:
    total = sum(terms.values()) // (rules.protect_divisor if protecting else 1)
    return max(rules.min_chance, min(rules.max_chance, total))


def attack(
    rules: Rules,
    dice: Dice,
    phase: int,
    water: Water,
    attacker: Swimmer,
    within_reach: Sequence[Swimmer],
    protectors: Sequence[Swimmer],
) -> Attack | Thwarted | None:
    """One attack on the fish `within_reach` (in id order), carried out. None if none was small enough."""
    seat, size = attacker.seat, attacker.size
    largest = size - PREY_GAP
    small = [f for f in within_reach if f.size <= largest and f.status == SWIMMING and f.seat != seat]
    if not small:
        return None
    guards = {f.seat: f.id for f in protectors if f.size >= size and f.is_active} if protectors else {}
    prey = [f for f in small if f.seat not in guards] if guards else small
    if not prey:
        seats = sorted({f.seat for f in small})
        return {
            "code": "thwarted",
            "phase": phase,
            "attacker": attacker.id,
            "section": attacker.section,
            "protectors": [guards[each] for each in seats],
        }
    if attacker.target and rules.target_weight is None:
        prey = [f for f in prey if f.seat == attacker.target] or prey

    label = f"{phase}:{attacker.id}"
    victim, cover = _victim(rules, dice, label, water, prey, attacker.target)
    ambushing, protecting = attacker.action == AMBUSH, attacker in protectors
    camouflage = attacker.birth.camouflage if ambushing else None
    terms = chance_terms(rules, water, attacker.birth.gluttony, cover, camouflage)
    chance = chance_of(rules, terms, protecting)
    roll = dice(100, f"catch:{label}")
    if roll <= chance:
        victim.status, victim.section, victim.digesting = EATEN, attacker.section, 0
        attacker.digesting = victim.birth.spines
        attacker.meals += 1
    return {
        "code": "attack",
        "phase": phase,
        "attacker": attacker.id,
        "section": attacker.section,
        "kind": "ambush" if ambushing else "hunt",
        "victim": victim.id,
        "hiding": victim.action == HIDE,
        "width": water.width,
        "clarity": water.clarity,
        "terms": terms,
        "protecting": protecting,
        "chance": chance,
        "roll": roll,
        "caught": roll <= chance,
        "digesting": attacker.digesting,
    }


def _victim(
    rules: Rules, dice: Dice, label: str, water: Water, prey: list[Swimmer], target: int | None
) -> tuple[Swimmer, int]:
    hiding, heaviest = hiding_cover(rules, water.clarity), rules.prey_weight
    factor, tickets, running = target and rules.target_weight, 0, []
    for fish in prey:
        cover = fish.camouflage + hiding if fish.action and fish.action == HIDE else fish.camouflage
        weight = heaviest - cover if cover < heaviest else 1
        tickets += weight * factor if factor and fish.seat == target else weight
        running.append(tickets)
    victim = prey[bisect_left(running, dice(tickets, f"prey:{label}"))]
    return victim, victim.camouflage + hiding * (victim.action == HIDE)
