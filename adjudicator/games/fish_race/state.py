"""A race between two turns."""

from collections.abc import Sequence
from typing import Final, Literal, NamedTuple

from adjudicator.core.game import Entry
from adjudicator.games.fish_race.river import Weather
from adjudicator.games.fish_race.rules import ADULT_SIZE, ADULTS, BABY_SIZE, TEAM_SIZE

Status = Literal["swimming", "eaten", "arrived"]
SWIMMING: Final = "swimming"
EATEN: Final = "eaten"
ARRIVED: Final = "arrived"


class Birth(NamedTuple):
    """What never changes about a fish."""

    id: str
    seat: int
    name: str
    baby: bool
    gluttony: int
    camouflage: int
    spines: int


class Fish(NamedTuple):
    birth: Birth
    size: int
    section: int = 1
    """Once eaten, where that happened; once arrived, beyond the last section."""
    digesting: int = 0
    status: Status = SWIMMING
    place: int | None = None
    meals: int = 0

    @property
    def can_act(self) -> bool:
        return self.status == SWIMMING and not self.digesting


class Race(NamedTuple):
    teams: tuple[str, ...]
    fish: tuple[Fish, ...]
    """In id order."""
    turn: int
    """The last turn played."""
    weather: Weather | None
    """The coming turn's; None once the race is over."""
    arrivals: int = 0

    @property
    def over(self) -> bool:
        return self.weather is None

    @property
    def seats(self) -> range:
        return range(1, len(self.teams) + 1)

    def team(self, seat: int) -> tuple[Fish, ...]:
        return self.fish[(seat - 1) * TEAM_SIZE : seat * TEAM_SIZE]

    def by_id(self, fish_id: str) -> Fish:
        seat, number = map(int, fish_id.split("."))
        return self.fish[(seat - 1) * TEAM_SIZE + number - 1]


def line_up(entries: Sequence[Entry], weather: Weather) -> Race:
    fish = tuple(
        Fish(
            Birth(f"{seat}.{number}", seat, baby=number > ADULTS, **born),
            BABY_SIZE if number > ADULTS else ADULT_SIZE,
        )
        for seat, entry in enumerate(entries, 1)
        for number, born in enumerate(entry.details["fish"], 1)
    )
    return Race(tuple(entry.name for entry in entries), fish, 0, weather)
