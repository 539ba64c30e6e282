"""The registry: the one place that names the games."""

from importlib import import_module

from adjudicator.core.game import AnyGame

DEFAULT_GAME = "fish-race"
GAMES = {
    "fish-race": ("fish_race", "FishRace"),
    "fish-fiche": ("fish_fiche", "FishFiche"),
}


def game_class(name: str) -> type[AnyGame]:
    package, class_name = GAMES[name]
    found: type[AnyGame] = getattr(import_module(f"{__name__}.{package}.game"), class_name)
    return found
