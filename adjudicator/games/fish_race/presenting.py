"""What the Fish Race templates call, as `game.present`."""

from adjudicator.games.fish_race.state import Race


def named(race: Race, fish_id: str) -> str:
    birth = race.by_id(fish_id).birth
    return f"{birth.name} ({race.teams[birth.seat - 1]})"
