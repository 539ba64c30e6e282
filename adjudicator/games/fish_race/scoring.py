"""Points and the four standings."""

from typing import NamedTuple

from adjudicator.games.fish_race.rules import Rules
from adjudicator.games.fish_race.state import SWIMMING, Race


class Score(NamedTuple):
    points: int
    survivors: int
    gluttons: int
    arrows: int


def score(rules: Rules, race: Race, seat: int) -> Score:
    for_arriving = survivors = meals = arrows = 0
    for fish in race.team(seat):
        meals += fish.meals
        if fish.place is not None:
            for_arriving += rules.points_for_arriving(fish.birth.baby)
            arrows += rules.points_for_place(fish.place)
            survivors += 1
        elif fish.status == SWIMMING and not race.over:
            survivors += 1
    return Score(for_arriving + arrows + meals * rules.meal_points, survivors, meals, arrows)


class Afloat(NamedTuple):
    """What a team still has in the water, and its points if all of it arrives, places aside."""

    babies: int
    adults: int
    points: int


def afloat(rules: Rules, race: Race, seat: int) -> Afloat:
    swimming = [fish.birth.baby for fish in race.team(seat) if fish.status == SWIMMING and not race.over]
    babies, adults = sum(swimming), len(swimming) - sum(swimming)
    return Afloat(babies, adults, sum(map(rules.points_for_arriving, swimming)))
