"""What the laboratory counts in a race."""

from collections import Counter

from adjudicator.games.fish_race.river import River
from adjudicator.games.fish_race.rules import BABIES
from adjudicator.games.fish_race.state import ARRIVED, EATEN, SWIMMING, Race

FATES = ("eaten", "eats", "arrives")


def measures(river: River, end: Race) -> dict[str, float]:
    """The babies' three ends, as shares; then the fish eaten in each section."""
    babies, born = Counter(fish.status for fish in end.fish if fish.birth.baby), BABIES * len(end.teams)
    graves = Counter(fish.section for fish in end.fish if fish.status == EATEN)
    return {
        "babies_eaten": babies[EATEN] / born,
        "babies_arrived": babies[ARRIVED] / born,
        "babies_stranded": babies[SWIMMING] / born,
        **{f"eaten_in_section_{number}": graves[number] for number in range(1, len(river.sections) + 1)},
    }


def fates(before: Race, after: Race, seat: int) -> dict[str, tuple[bool, ...]]:
    return {
        was.birth.name: (now.status == EATEN, now.meals > was.meals, now.status == ARRIVED)
        for was, now in zip(before.team(seat), after.team(seat), strict=True)
        if was.status == SWIMMING
    }
