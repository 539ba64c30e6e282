"""Fish Race, told and drawn."""

from collections import Counter
from collections.abc import Iterator, Sequence

from adjudicator.core.faults import Data, Message, message
from adjudicator.core.game import Entry
from adjudicator.core.telling import Highlight, Line, Livery, Presenter, Step
from adjudicator.games.fish_race.game import FishRace
from adjudicator.games.fish_race.presenting import account, choices, highlights, lives, reaches
from adjudicator.games.fish_race.scoring import score
from adjudicator.games.fish_race.state import SWIMMING, Birth, Fish, Race

__all__ = ["RacePresenter"]

_DARK, _LIGHT = "#10222a", "#fff"
# From the palettes of Okabe and Ito and of Paul Tol, which colour-blind readers can tell apart.
_COLOURS = (
    ("#e69f00", _DARK),
    ("#0072b2", _LIGHT),
    ("#cc79a7", _DARK),
    ("#007a59", _LIGHT),
    ("#f0e442", _DARK),
    ("#c24e00", _LIGHT),
    ("#f4f4f4", _DARK),
    ("#332288", _LIGHT),
    ("#56b4e9", _DARK),
)
_EMBLEMS = 20


class RacePresenter(Presenter[Race]):
    def __init__(self, game: FishRace) -> None:
        self.game = game

    def liveries(self, entries: Sequence[Entry]) -> list[Livery]:
        """Colours and emblems go round together; once they are back in step, the colours skip one."""
        pairs = len(_COLOURS) * _EMBLEMS
        return [
            Livery(*_COLOURS[(index + index // pairs) % len(_COLOURS)], str(index % _EMBLEMS))
            for index in range(len(entries))
        ]

    def steps(self, record: Data, before: Race | None, after: Race) -> list[Step]:
        return account.steps(self.game.rules, record, before, after)

    def highlights(self, entries: Sequence[Entry], history: Sequence[Data]) -> Iterator[list[Highlight]]:
        return map(highlights.Spotter(self.game.river, entries).spot, history)

    def digest(self, entries: Sequence[Entry], record: Data) -> Message:
        counts = Counter("meal" if each.get("caught") else each["code"] for each in record["events"])
        parts = [message(f"race_told.digest.{k}", count=counts[k]) for k in ("meal", "arrival") if counts[k]]
        return message("bulletin.listed", items=parts)

    def choices(self, view: Race, language: str) -> Data:
        return choices.order_choices(self.game, view, language)

    def team_limits(self, language: str) -> Data:
        return choices.team_limits(language)

    def reaches(self, weather: str | None) -> list[reaches.Reach]:
        return reaches.reaches(self.game.rules, self.game.river, weather)

    def shoals(self, race: Race) -> dict[int, list[tuple[int, Message]]]:
        return reaches.shoals(race)

    def waters(self, race: Race, picture: Data) -> dict[int, list[tuple[Birth, int, str]]]:
        """The fish of a step's picture by section, each with its size and mark. Those home are in order."""
        found: dict[int, list[tuple[Birth, int, str]]] = {}
        for fish, (where, size, mark, _) in sorted(
            zip(race.fish, picture["fish"], strict=True), key=lambda each: each[1][3]
        ):
            found.setdefault(where, []).append((fish.birth, size, mark))
        return found

    def state(self, race: Race, fish: Fish) -> Message:
        code = fish.status
        if code == SWIMMING:
            code = "stranded" if race.over else "digesting" if fish.digesting else "ready"
        about = {"section": fish.section, "turns": fish.digesting, "place": fish.place}
        return message(f"race_told.state.{code}", top=self.game.top_speeds(race)[fish.size], **about)

    def lives(self, view: Race, history: Sequence[Data]) -> dict[str, list[tuple[int, Line]]]:
        return lives.lives(view, history)

    def memorial(self, history: Sequence[Data]) -> list[Data]:
        """The attacks that ended in a meal, each with its turn."""
        return [
            event | {"turn": record["turn"]}
            for record in history
            for event in record["events"]
            if event.get("caught")
        ]

    def points_from(self, race: Race, seat: int) -> Message:
        """What the team's points are made of."""
        points, _, meals, places = score(self.game.rules, race, seat)
        meals *= self.game.rules.meal_points
        sources = {"arrivals": points - places - meals, "places": places, "meals": meals}
        parts = [message(f"race_told.points.{name}", points=each) for name, each in sources.items() if each]
        return message("bulletin.listed", items=parts)
