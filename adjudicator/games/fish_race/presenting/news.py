"""What one turn did to one team's fish. A line for each kind of event, however many there were."""

from collections import Counter, defaultdict

from adjudicator.core.faults import Message, message
from adjudicator.core.game.presenter import Line
from adjudicator.games.fish_race.events import RaceRecord
from adjudicator.games.fish_race.presenting.account import named
from adjudicator.games.fish_race.state import SWIMMING, Race

_KINDS = {
    "eaten": "catch",
    "arrival": "arrival",
    "meal": "arrival",
    "escape": "miss",
    "thwarted": "miss",
    "miss": "miss",
    "grown": "grown",
    "surge": "luck",
    "cramp": "luck",
}
"""In the order told, each with the kind of line that gives its colour."""


def news(record: RaceRecord, after: Race, seat: int) -> list[Line]:
    own = {fish.birth.id: fish.birth.name for fish in after.team(seat)}
    found = defaultdict[str, list[Message | str]](list)
    for event in record["events"]:
        match event["code"]:
            case "attack" if event["victim"] in own and event["caught"]:
                about = {"fish": own[event["victim"]], "other": named(after, event["attacker"])}
                found["eaten"].append(message("race_told.news.by", **about))
            case "attack" if event["victim"] in own:
                found["escape"].append(own[event["victim"]])
            case "attack" if event["attacker"] in own and event["caught"]:
                about = {"fish": own[event["attacker"]], "other": named(after, event["victim"])}
                found["meal"].append(message("race_told.news.ate", **about))
            case "attack" if event["attacker"] in own:
                found["miss"].append(own[event["attacker"]])
            case "thwarted":
                found["thwarted"] += (own[each] for each in event["protectors"] if each in own)
            case "arrival" if event["fish"] in own:
                found["arrival"].append(
                    message("race_told.news.placed", **{**event, "fish": own[event["fish"]]})
                )
            case "grown" | "surge" | "cramp" if event["fish"] in own:
                found[event["code"]].append(own[event["fish"]])
    lines = [_line(code, found[code]) for code in _KINDS if found[code]]
    swimming = sum(fish.status == SWIMMING for fish in after.team(seat))
    if not record["turn"]:
        return [Line("move", message("race_told.news.start", count=swimming))]
    if swimming and not any(found[code] for code in ("eaten", "escape", "thwarted")):
        lines.append(Line("move", message("race_told.news.calm")))
    return lines


def _line(code: str, items: list[Message | str]) -> Line:
    names = list(Counter(each for each in items if isinstance(each, str)))
    who = names or items
    return Line(_KINDS[code], message(f"race_told.news.{code}", who=who, count=len(who), times=len(items)))
