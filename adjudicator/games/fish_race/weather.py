"""The weather, and what it does to speed and clarity."""

from typing import Final

from adjudicator.games.fish_race.river import Clarity, Weather
from adjudicator.games.fish_race.rules import MAX_SIZE, MAX_SPEED, Rules

CALM: Final = "calm"
CLARITIES: tuple[Clarity, ...] = ("murky", "normal", "clear")


def draw_weather(rules: Rules, roll: int) -> Weather:
    chances: tuple[tuple[Weather, int], ...] = (
        ("flood", rules.flood_chance),
        ("drought", rules.drought_chance),
        ("storm", rules.storm_chance),
        ("sunshine", rules.sunshine_chance),
    )
    for weather, chance in chances:
        roll -= chance
        if roll <= 0:
            return weather
    return CALM


def top_speed(rules: Rules, weather: Weather | None, size: int) -> int:
    change = {"flood": rules.flood_speed, "drought": rules.drought_speed}.get(weather or CALM, 0)
    return min(MAX_SPEED, max(1, max(1, size // 2) + change))


def top_speeds(rules: Rules, weather: Weather | None) -> tuple[int, ...]:
    """Indexed by size."""
    return tuple(top_speed(rules, weather, size) for size in range(MAX_SIZE + 1))


def clarity_in(rules: Rules, weather: Weather | None, clarity: Clarity) -> Clarity:
    if weather == "storm":
        return CLARITIES[max(0, CLARITIES.index(clarity) - rules.storm_steps)]
    if weather == "sunshine":
        return CLARITIES[min(2, CLARITIES.index(clarity) + rules.sunshine_steps)]
    return clarity
