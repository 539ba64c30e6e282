"""Each fish's story."""

from collections import defaultdict
from collections.abc import Sequence

from adjudicator.core.faults import Data, message
from adjudicator.core.telling import Line
from adjudicator.games.fish_race.presenting.account import named
from adjudicator.games.fish_race.state import Race


def lives(race: Race, history: Sequence[Data]) -> dict[str, list[tuple[int, Line]]]:
    """By fish id, the turns that mattered to it. Of its escapes, only the narrowest is told."""
    stories = defaultdict[str, list[tuple[int, Line]]](list)
    escapes = defaultdict[str, list[tuple[int, int, Data]]](list)

    def tell(fish_id: str, turn: int, kind: str, /, **data: object) -> None:
        stories[fish_id].append((turn, Line(kind, message(f"race_told.life.{kind}", **data))))

    for record in history:
        turn = record["turn"]
        for event in record["events"]:
            code = event["code"]
            if code in ("grown", "arrival"):
                tell(event["fish"], turn, code, **event)
            elif code == "attack" and event["caught"]:
                tell(event["attacker"], turn, "catch", other=named(race, event["victim"]), **event)
                tell(event["victim"], turn, "eaten", other=named(race, event["attacker"]), **event)
            elif code == "attack":
                escapes[event["victim"]].append((event["roll"] - event["chance"], turn, event))
    for fish_id, misses in escapes.items():
        _, turn, event = min(misses, key=lambda miss: miss[:2])
        kind = "escape" if len(misses) == 1 else "escapes"
        tell(fish_id, turn, kind, other=named(race, event["attacker"]), count=len(misses), **event)
        stories[fish_id].sort(key=lambda told: (told[0], told[1].kind != kind))
    return dict(stories)
