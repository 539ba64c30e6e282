"""Who could attack a fish in the coming turn, and with what chance of a catch. Surges are left out."""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

from adjudicator.games.fish_race.hunting import Water, chance_of, chance_terms
from adjudicator.games.fish_race.rulebook import RaceRulebook
from adjudicator.games.fish_race.rules import HUNTER_SIZE, PREY_GAP
from adjudicator.games.fish_race.state import Fish, Race
from adjudicator.games.fish_race.weather import clarity_in


class Threat(NamedTuple):
    chance: int
    """At worst, for a fish that is neither hidden nor protected."""
    hunter: Fish


class Dangers:
    def __init__(self, game: RaceRulebook, race: Race) -> None:
        self._rules, self._river, self._race = game.rules, game.river, race
        self._tops = game.top_speeds(race)
        self._hunters = defaultdict[tuple[int, int], list[Fish]](list)
        for fish in race.fish:
            if fish.size >= HUNTER_SIZE and fish.can_act:
                self._hunters[fish.section, fish.size].append(fish)
        self._chance, self._threats = cache(self._chance_in), cache(self._threats_to)

    def to(self, fish: Fish) -> list[Threat]:
        """The worst first, whatever speed it is given."""
        top = self._tops[fish.size] if fish.can_act else 0
        found = self._threats(fish.section, fish.size, top, fish.birth.camouflage)
        return [each for each in found if each.hunter.birth.seat != fish.birth.seat]

    def _threats_to(self, section: int, size: int, top: int, cover: int) -> list[Threat]:
        reach, last = self._river.reach, len(self._river.sections)
        stops, found = [reach(section, size, speed) for speed in range(top + 1)], []
        for (lair, bigger), hunters in self._hunters.items():
            if bigger < size + PREY_GAP:
                continue
            path = ((phase, reach(lair, bigger, phase)) for phase in range(1, self._tops[bigger] + 1))
            hunts = [at for phase, at in path if at <= last and at in stops[: phase + 1]]
            ambushes = section < lair <= stops[-1]
            for hunter in hunters if hunts or ambushes else ():
                gluttony = hunter.birth.gluttony
                chances = [self._chance(at, gluttony, cover, None) for at in hunts]
                chances += [self._chance(lair, gluttony, cover, hunter.birth.camouflage)] * ambushes
                found.append(Threat(max(chances), hunter))
        return sorted(found, key=lambda each: -each.chance)

    def _chance_in(self, number: int, gluttony: int, cover: int, ambush_camouflage: int | None) -> int:
        rules, section = self._rules, self._river.sections[number - 1]
        water = Water(section.width, clarity_in(rules, self._race.weather, section.clarity))
        return chance_of(rules, chance_terms(rules, water, gluttony, cover, ambush_camouflage))
