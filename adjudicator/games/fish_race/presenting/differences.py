"""What a revised turn has changed for each fish."""

from adjudicator.core.faults import Message, message
from adjudicator.core.records import Results
from adjudicator.games.fish_race.storage import FishPosition


def differences(was: Results, now: Results) -> list[Message]:
    return [
        message("race_told.revised", fish=new["name"], team=team["team"], was=_state(old), now=_state(new))
        for before, team in zip(was["position"]["teams"], now["position"]["teams"], strict=True)
        for old, new in zip(before["fish"], team["fish"], strict=True)
        if _state(old) != _state(new)
    ]


def _state(fish: FishPosition) -> Message:
    if fish["status"] == "eaten":
        return message("race_told.revised.eaten")
    if fish["status"] == "arrived":
        return message("race_told.state.arrived", place=fish["place"])
    code = "race_told.revised.digesting" if fish["digesting"] else "race_told.revised.swimming"
    return message(code, section=fish["section"], size=fish["size"], turns=fish["digesting"])
