"""Rivers made up from a length, a character and a seed."""

import json
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple, TypeVar

from adjudicator.core.dice import Dice, seeded
from adjudicator.games.fish_race.river import PROPERTIES, Clarity, River, Section, Width

T = TypeVar("T")


class Character(NamedTuple):
    """Shares of the sections. They are dealt, not rolled, so that every river has its character."""

    narrow: float
    wide: float
    murky: float
    clear: float
    rapid: float


CHARACTERS = {
    "mixed": Character(narrow=0.25, wide=0.3, murky=0.3, clear=0.25, rapid=0.15),
    "gentle": Character(narrow=0.0, wide=0.8, murky=0.6, clear=0.0, rapid=0.08),
    "deadly": Character(narrow=0.75, wide=0.05, murky=0.05, clear=0.7, rapid=0.08),
    "murky": Character(narrow=0.25, wide=0.2, murky=0.85, clear=0.0, rapid=0.0),
    "swift": Character(narrow=0.35, wide=0.15, murky=0.15, clear=0.4, rapid=0.35),
}
_ONSETS = ("Bour", "Cha", "Dour", "Fré", "Gar", "Lou", "Mau", "Ro", "Sau", "Tru", "Vé", "Vou")
_ENDINGS = ("bière", "belle", "drine", "lanne", "lette", "monne", "nelle", "vette", "zance", "zonne")
# A stretch is named for the first of these that it is.
_PLACES = {
    "rapid": ("La cascade", "Le saut", "Les remous", "Le déversoir", "La chute", "Le bouillon", "Le seuil"),
    "narrow": ("Le goulet", "La passe", "Le défilé", "Le bief", "Les arches", "La cluse", "Le chenal"),
    "wide": ("L'étang", "Les îles", "La grève", "Le bassin", "L'anse", "Le grand coude", "Les bancs"),
    "murky": ("Les joncs", "La vase", "Le bras mort", "Les herbiers", "Les souches", "La fosse"),
    "clear": ("Les graviers", "La fontaine", "Le gué", "Les dalles", "La cressonnière", "Le sable blanc"),
    "normal": ("Le moulin", "Les peupliers", "Le lavoir", "Le hameau", "Les vergers", "Le ponton"),
}


def generate(length: int, character: str, seed: str) -> River:
    dice, shares = seeded(f"river:{seed}"), CHARACTERS[character]
    widths: list[Width] = _dealt(
        dice, "width", length, {"narrow": shares.narrow, "normal": 0, "wide": shares.wide}
    )
    clarities: list[Clarity] = _dealt(
        dice, "clarity", length, {"murky": shares.murky, "normal": 0, "clear": shares.clear}
    )
    rapids = _rapids(dice, length, round(length * shares.rapid))
    waters = [
        Section(width, "rapid" if index in rapids else "normal", clarity)
        for index, (width, clarity) in enumerate(zip(widths, clarities, strict=True))
    ]
    onset, ending = (each[dice(len(each), f"name:{each[0]}") - 1] for each in (_ONSETS, _ENDINGS))
    return River(f"La {onset}{ending}", _named(dice, waters), 2 * length)


def _dealt(dice: Dice, label: str, length: int, shares: dict[T, float]) -> list[T]:
    """The middle value takes the rest. Neighbours share a roll, so that like water comes in stretches."""
    low, usual, high = shares
    rolls = [dice(1_000_000, f"{label}:{index}") for index in range(length + 1)]
    order = sorted(range(length), key=lambda index: rolls[index] + rolls[index + 1])
    values = dict.fromkeys(order[: round(length * shares[low])], low)
    values |= dict.fromkeys(order[length - round(length * shares[high]) :], high)
    return [values.get(index, usual) for index in range(length)]


def _rapids(dice: Dice, length: int, count: int) -> set[int]:
    """Never the first section nor two in a row: nobody would be carried by those."""
    chosen: set[int] = set()
    for index in sorted(range(1, length), key=lambda index: dice(1_000_000, f"rapid:{index}")):
        if len(chosen) < count and chosen.isdisjoint((index - 1, index + 1)):
            chosen.add(index)
    return chosen


def _named(dice: Dice, waters: Sequence[Section]) -> tuple[Section, ...]:
    turns = {kind: dice(len(places), f"place:{kind}") for kind, places in _PLACES.items()}
    sections: list[Section] = []
    for water, stretch in groupby(waters):
        kind = next(kind for kind in _PLACES if kind in water)
        turns[kind] += 1
        sections += (water._replace(name=_PLACES[kind][turns[kind] % len(_PLACES[kind])]) for _ in stretch)
    return tuple(sections)


def river_file(river: River) -> str:
    """A generated river, laid out as the shipped ones are."""
    lines = [
        f"name: {json.dumps(river.name, ensure_ascii=False)}",
        "description:",
        *(f"  {key}: {json.dumps(text, ensure_ascii=False)}" for key, text in river.description.items()),
        f"expected_turns: {river.expected_turns}",
        "sections:",
    ]
    for section, stretch in groupby(river.sections):
        parts = [f"{key}: {value}" for key in PROPERTIES if (value := getattr(section, key)) != "normal"]
        if (repeat := len(list(stretch))) > 1:
            parts.append(f"repeat: {repeat}")
        lines.append(f"  - {{{', '.join([f'name: {section.name}', *parts])}}}")
    return "\n".join(lines) + "\n"
