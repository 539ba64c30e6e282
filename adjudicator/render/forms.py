"""Entry and order forms: flat, with short lines, between two markers."""

from collections.abc import Iterable

from adjudicator.core.game import FormLine
from adjudicator.core.header import ENTRY_KEYS, ORDER_KEYS, SEAT_WORDS
from adjudicator.reading.parser import FORM_END, FORM_START
from adjudicator.referee.table import Table
from adjudicator.render.words import Words


def entry_form(table: Table, words: Words) -> str:
    language = words.language
    lines = [
        FormLine(ENTRY_KEYS.spelt("game", language), table.ledger.id),
        FormLine(SEAT_WORDS.spelt(table.game.seat_word, language)),
        FormLine(ENTRY_KEYS.spelt("email", language)),
        FormLine(ENTRY_KEYS.spelt("language", language), language),
        *table.game.entry_form(language),
    ]
    return _written(lines, words)


def order_form(table: Table, seat: int, words: Words, after: int | None = None) -> str:
    """For the seat's next turn: as the game stands, or as it stood after an earlier turn."""
    game, language = table.game, words.language
    view = game.view(table.state if after is None else table.state_after(after), seat)
    lines = [
        FormLine(ORDER_KEYS.spelt("game", language), table.ledger.id),
        FormLine(SEAT_WORDS.spelt(game.seat_word, language), table.seat(seat).name),
        FormLine(ORDER_KEYS.spelt("turn", language), str(game.order_turn(view, seat))),
        FormLine(ORDER_KEYS.spelt("password", language), table.seat(seat).password),
        *game.form(view, seat, language),
        FormLine(ORDER_KEYS.spelt("press", language)),
    ]
    return _written(lines, words)


def _written(lines: Iterable[FormLine], words: Words) -> str:
    texts = [f"# --- {FORM_START[words.language]} ---"]
    for key, value, note in lines:
        parts = [f"{key}: {value}".rstrip() if key else "", f"# {words.say(note)}" if note else ""]
        texts.append("  ".join(filter(None, parts)))
    return "\n".join([*texts, f"# --- {FORM_END[words.language]} ---", ""])
