"""What can happen in a race, as the record holds it. Fish are named by id."""

from typing import Literal, TypedDict

from adjudicator.core.records import TurnRecord
from adjudicator.games.fish_race.river import Clarity, Weather, Width

AttackKind = Literal["hunt", "ambush"]
Term = Literal["base", "gluttony", "width", "clarity", "camouflage", "cover"]


class Growing(TypedDict):
    code: Literal["growing"]
    fish: str
    turns: int


class Luck(TypedDict):
    code: Literal["surge", "cramp"]
    fish: str
    roll: int
    speed: int


class Move(TypedDict):
    code: Literal["move"]
    phase: int
    to: dict[str, int]
    carried: list[str]


class Thwarted(TypedDict):
    code: Literal["thwarted"]
    phase: int
    attacker: str
    section: int
    protectors: list[str]


class Attack(TypedDict):
    code: Literal["attack"]
    phase: int
    attacker: str
    section: int
    kind: AttackKind
    victim: str
    hiding: bool
    width: Width
    clarity: Clarity
    terms: dict[Term, int]
    protecting: bool
    chance: int
    roll: int
    caught: bool
    digesting: int


class Arrival(TypedDict):
    code: Literal["arrival"]
    phase: int
    fish: str
    place: int
    points: int


class Digestion(TypedDict):
    code: Literal["burp", "heartburn"]
    fish: str
    roll: int


class Grown(TypedDict):
    code: Literal["grown"]
    fish: str
    size: int


class Forecast(TypedDict):
    code: Literal["weather"]
    weather: Weather
    roll: int | None
    """None where the river fixes it."""


PhaseEvent = Move | Thwarted | Attack | Arrival
RaceEvent = PhaseEvent | Growing | Luck | Digestion | Grown | Forecast
RaceRecord = TurnRecord[RaceEvent]
