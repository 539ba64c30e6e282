"""The settings of a game: how it is set up, and its variants."""

from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, ValidationInfo, field_validator

from adjudicator.core import limits
from adjudicator.core.validation import Model
from adjudicator.games.fish_fiche.board import (
    COLOURS,
    FISH_EACH,
    MULTI,
    SIZE,
    Board,
    cells_of,
    empty_cells,
    read_board,
    rows_of,
)

BOXES = 12
HAND, EXPRESS_HAND = 3, 5


def full_board(rows: Sequence[str], multicolour: bool = False) -> Board:
    """Raises ValueError, with a code of the catalogue, unless a game could have this position."""
    board = read_board(rows)
    counts, multi = [cells_of(board, colour).bit_count() for colour in COLOURS], cells_of(board, MULTI)
    if empty_cells(board) or min(counts) < 1 or max(counts) > FISH_EACH:
        raise ValueError("fiche.wrong_fish")
    if multi.bit_count() > (FISH_EACH if multicolour else 0):
        raise ValueError("fiche.wrong_fish")
    return board


def _position(rows: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
    return tuple(rows_of(full_board(rows, bool(info.data.get("multicolour")))))


Position = Annotated[tuple[str, ...], AfterValidator(_position)]


class Rules(Model):
    first: str | None = None
    """A player's name, or a seat number."""
    placement: Literal["players", "random"] = "players"
    max_moves: int = Field(default=300, ge=1, le=limits.TURNS - SIZE)
    claims: Literal["auto", "manual"] = "auto"
    express: bool = False
    open_hands: bool = False
    colours_each: int = Field(default=1, ge=1, le=2)
    sheets_each: int = Field(default=1, ge=1, le=2)
    multicolour: bool = False
    start: Position | None = None

    @field_validator("sheets_each")
    @classmethod
    def _a_colour_for_each_sheet(cls, sheets: int, info: ValidationInfo) -> int:
        if sheets > info.data.get("colours_each", sheets):
            raise ValueError("fiche.sheets_need_colours")
        return sheets

    @property
    def hand_size(self) -> int:
        return EXPRESS_HAND if self.express else HAND

    @cached_property
    def manual(self) -> bool:
        return self.claims == "manual"
