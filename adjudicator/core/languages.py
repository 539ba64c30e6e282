"""All that depends on the language, apart from sentences (`templates/words/`) and keywords (`Terms`)."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple, TypeVar

from adjudicator.core.names import fold

T = TypeVar("T")
Code = Literal["en", "fr"]
DEFAULT_LANGUAGE: Code = "en"


class Language(NamedTuple):
    own_name: str
    other_names: tuple[str, ...]
    form_start: str
    form_end: str
    joins: Mapping[str, str]
    """What stands before the last item of an `and` list, and of an `or` list."""
    quoted: str
    percent_sign: str
    weekdays: tuple[str, ...]
    """As settings may name them, from Monday."""
    booleans: Mapping[str, str]
    """Its words for yes and no in settings, beyond those that pydantic knows."""
    choices_field: str
    """Under which name its sentences get a list of keywords, spelt in this language."""
    is_singular: Callable[[float], bool]
    ordinal: Callable[[int], str]


def _english_ordinal(number: int) -> str:
    endings = {} if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"


# `Terms` list their spellings in this order.
LANGUAGES: dict[str, Language] = {
    "en": Language(
        own_name="English",
        other_names=("anglais",),
        form_start="start of form",
        form_end="end of form",
        joins={"and": " and ", "or": " or "},
        quoted='"{}"',
        percent_sign="%",
        weekdays=("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"),
        booleans={},
        choices_field="choices",
        is_singular=lambda number: abs(number) == 1,
        ordinal=_english_ordinal,
    ),
    "fr": Language(
        own_name="Français",
        other_names=("french",),
        form_start="début du formulaire",
        form_end="fin du formulaire",
        joins={"and": " et ", "or": " ou "},
        quoted="«\u00a0{}\u00a0»",
        percent_sign="\u00a0%",
        weekdays=("lundi", "mardi", "mercredi", "jeudi", "vendredi", "samedi", "dimanche"),
        booleans={"oui": "yes", "non": "no", "vrai": "yes", "faux": "no"},
        choices_field="choix",
        is_singular=lambda number: abs(number) <= 1,
        ordinal=lambda number: "1re" if number == 1 else f"{number}e",  # of a place, which is feminine
    ),
}


def in_each(spell: Callable[[str], T]) -> dict[str, T]:
    return {code: spell(code) for code in LANGUAGES}


def choices_in_each(spell: Callable[[str], list[str]]) -> dict[str, list[str]]:
    """The data of a fault that lists what may be written."""
    return {language.choices_field: spell(code) for code, language in LANGUAGES.items()}


def french_de(name: str) -> str:
    """d'Olive, des Ombres."""
    article, _, rest = name.partition(" ")
    if rest and (joined := {"le": "du", "les": "des"}.get(article.lower())):
        return f"{joined} {rest}"
    return f"d'{name}" if fold(name).startswith(tuple("aeiou")) else f"de {name}"
