"""The river section by section: how dangerous each is, and who is in it."""

from collections import defaultdict
from typing import NamedTuple

from adjudicator.core.faults import Message, message
from adjudicator.games.fish_race.hunting import Water, chance_of, chance_terms
from adjudicator.games.fish_race.river import PROPERTIES, River, Section, Weather
from adjudicator.games.fish_race.rules import BABY_SIZE, TRAIT_MAX, TRAIT_MIN, Rules
from adjudicator.games.fish_race.state import SWIMMING, Fish, Race
from adjudicator.games.fish_race.weather import clarity_in

_USUAL_CAMOUFLAGE = 2  # of both fish, in the plain chances; the pages say so


class Reach(NamedTuple):
    number: int
    section: Section
    nature: Message
    """Whatever is not normal about it."""
    hunt: dict[int, int]
    """The chance of a catch, by the attacker's gluttony."""
    ambush: dict[int, int]


def reaches(rules: Rules, river: River, weather: Weather | None) -> list[Reach]:
    chances: dict[Water, list[dict[int, int]]] = {}
    found = []
    for number, section in enumerate(river.sections, 1):
        water = Water(section.width, clarity_in(rules, weather, section.clarity))
        if water not in chances:
            chances[water] = [_chances(rules, water, camouflage) for camouflage in (None, _USUAL_CAMOUFLAGE)]
        found.append(
            Reach(number, section, message("bulletin.listed", items=nature(section)), *chances[water])
        )
    return found


def nature(section: Section) -> list[Message]:
    values = {key: getattr(section, key) for key in PROPERTIES}
    return [message(f"race.{key}.{value}") for key, value in values.items() if value != "normal"]


def _chances(rules: Rules, water: Water, ambush_camouflage: int | None) -> dict[int, int]:
    return {
        gluttony: chance_of(rules, chance_terms(rules, water, gluttony, _USUAL_CAMOUFLAGE, ambush_camouflage))
        for gluttony in range(TRAIT_MIN, TRAIT_MAX + 1)
    }


def shoals(race: Race) -> dict[int, list[tuple[int, Message]]]:
    """By section, each seat that is there and its fish in words. The smallest are only counted."""
    groups = defaultdict[tuple[int, int], list[Fish]](list)
    for fish in race.fish:
        if fish.status == SWIMMING:
            groups[fish.section, fish.birth.seat].append(fish)
    found = defaultdict[int, list[tuple[int, Message]]](list)
    for (section, seat), group in groups.items():
        notable = [fish for fish in group if fish.size > BABY_SIZE or fish.digesting]
        parts = [
            message(
                f"race_told.shoal.{'digesting' if f.digesting else 'fish'}", name=f.birth.name, size=f.size
            )
            for f in notable
        ]
        if fry := len(group) - len(notable):
            parts.append(message("race_told.shoal.fry", count=fry))
        found[section].append((seat, message("bulletin.listed", items=parts)))
    return dict(found)
