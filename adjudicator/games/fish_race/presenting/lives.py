"""Each fish's story."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from adjudicator.core.faults import message
from adjudicator.core.game.presenter import Line
from adjudicator.games.fish_race.events import Attack, RaceRecord
from adjudicator.games.fish_race.presenting.account import named
from adjudicator.games.fish_race.state import Race


class _Told(NamedTuple):
    turn: int
    line: Line


class _Miss(NamedTuple):
    turn: int
    attack: Attack


def lives(race: Race, history: Sequence[RaceRecord]) -> dict[str, list[tuple[int, Line]]]:
    """By fish id, the turns that mattered to it. Of its escapes, only the narrowest is told."""
    stories = defaultdict[str, list[_Told]](list)
    escapes = defaultdict[str, list[_Miss]](list)

    def tell(fish_id: str, turn: int, kind: str, /, **data: object) -> None:
        stories[fish_id].append(_Told(turn, Line(kind, message(f"race_told.life.{kind}", **data))))

    for record in history:
        turn = record["turn"]
        for event in record["events"]:
            if event["code"] == "grown" or event["code"] == "arrival":
                tell(event["fish"], turn, event["code"], **event)
            elif event["code"] == "attack" and event["caught"]:
                tell(event["attacker"], turn, "catch", other=named(race, event["victim"]), **event)
                tell(event["victim"], turn, "eaten", other=named(race, event["attacker"]), **event)
            elif event["code"] == "attack":
                escapes[event["victim"]].append(_Miss(turn, event))
    for fish_id, misses in escapes.items():
        narrowest = min(misses, key=lambda miss: miss.attack["roll"] - miss.attack["chance"])
        attack = narrowest.attack
        kind = "escape" if len(misses) == 1 else "escapes"
        tell(
            fish_id, narrowest.turn, kind, other=named(race, attack["attacker"]), count=len(misses), **attack
        )
        stories[fish_id].sort(key=lambda told: (told.turn, told.line.kind != kind))
    return {fish_id: list(story) for fish_id, story in stories.items()}
