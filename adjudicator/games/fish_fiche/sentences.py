"""One move inside a sentence, put into the form's own words."""

from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

from adjudicator.core.faults import Refusal, refusal
from adjudicator.core.lexicon import UNKNOWN, Lexicon, Meaning, reservation_in, without_greeting
from adjudicator.core.vocabulary import Heard
from adjudicator.games.fish_fiche import wording
from adjudicator.games.fish_fiche.board import CELLS
from adjudicator.games.fish_fiche.orders import FLIP, FORWARD, RIGHT

_SILENT = frozenset(
    {
        "filler",
        "polite",
        "hello",
        "goodbye",
        "introduction",
        "everybody",
        "now",
        "comma",
        "stop",
        "colon",
        "swap",
    }
)


@cache
def _lexicon(turn: int) -> Lexicon:
    lexicon = Lexicon(Path(__file__).with_name("grammar.yaml"), turn=turn)
    for cell in CELLS:
        lexicon.add(cell, Meaning("cell", cell))
    return lexicon


def move_in(text: str, turn: int, placing: bool) -> str:
    """Raises Refusal unless the sentence holds one move and nothing else."""
    words = without_greeting(_lexicon(turn).words(text))
    if reservation := reservation_in(words):
        raise refusal(f"read.reserved.{reservation}", text=text, turn=turn)
    ignored = _SILENT | ({"and"} if any(word.kind == "swap" for word in words) else set())
    ignored |= {"facing"} if placing else set()
    said = [word.meanings[0] for word in words if word.kind not in ignored]
    if [each.kind for each in said] == ["cell", "way", "cell"] and said[1].value == RIGHT:
        del said[1]  # an arrow
    cells, ways, colours = (
        [each.value for each in said if each.kind == kind] for kind in ("cell", "way", "colour")
    )
    if len(set(ways)) == 2 and FORWARD in ways and FLIP not in ways:
        ways.remove(FORWARD)  # "avance vers le haut"
    kinds = {each.kind for each in said}
    if "place" in kinds and not placing:
        raise refusal("fiche.all_placed")
    if not kinds <= {"cell", "way", "colour", "place"} or len(cells) + len(set(ways)) != 2 or not cells:
        raise refusal("fiche.not_a_placement" if placing else "fiche.not_a_move", text=text)
    return " ".join([*(colours if placing else ()), *cells, *ways[:1]])


def is_sentence(text: str, turn: int, placing: bool) -> bool:
    """Whether `move_in` reads it, or knows why it is no order."""
    with suppress(Refusal):
        return bool(move_in(text, turn, placing))
    return reservation_in(_lexicon(turn).words(text)) not in (None, "doubt")


@lru_cache(maxsize=20_000)
def hears(text: str, turn: int, placing: bool) -> Heard:
    kinds = [word.kind for word in _lexicon(turn).words(text)]
    if "cell" not in kinds:
        is_bare = "way" in kinds and UNKNOWN not in kinds and len(kinds) <= 5
        return "fault" if is_bare else "prose"
    try:
        move_in(text, turn, placing)
    except Refusal:
        return "order" if wording.means_something(text) else "fault"
    return "order"
