"""A turn as it happened, and the board after it."""

from collections import Counter
from collections.abc import Sequence
from math import atan2, degrees, hypot

from adjudicator.core.faults import Data, message
from adjudicator.core.game.presenter import Line, Step
from adjudicator.games.fish_fiche.board import CELLS, COLUMNS, LETTERS, SIZE, fish_at
from adjudicator.games.fish_fiche.events import FicheEvent, FicheRecord, Tick, ticks_in
from adjudicator.games.fish_fiche.rules import BOXES, Rules
from adjudicator.games.fish_fiche.state import State


def ticks(events: Sequence[FicheEvent]) -> Counter[int]:
    """The boxes that each seat ticked."""
    return Counter(event["seat"] for event in ticks_in(events))


def step(rules: Rules, record: FicheRecord, after: State) -> Step:
    names, events = after.players.names, record["events"]
    lines = [_line(names, event) for event in events]
    if not after.tally.winners:
        code = "fiche_told.to_place" if after.setting_up else "fiche_told.to_move"
        lines.append(Line("next", message(code, name=names[after.mover - 1]), after.mover))
        for ban in after.bans:
            about = {"name": names[ban.seat - 1], "cell": CELLS[ban.cell], "origin": CELLS[ban.origin]}
            lines.append(Line("ban", message("fiche_told.ban", **about), ban.seat, (str(ban.seat),)))
    stage = "start" if not after.turn else "move" if after.moves else "place"
    title = message(f"fiche_told.step.{stage}", number=after.turn)
    return Step(title, lines, picture(rules, after, events), list(map(after.boxes, after.players.seats)))


def news(record: FicheRecord, after: State) -> list[Line]:
    return [_line(after.players.names, event) for event in record["events"]]


def boxes_ticked(view: State, history: Sequence[FicheRecord]) -> dict[str, list[tuple[int, Line]]]:
    """By seat, how each of its boxes was ticked."""
    found: dict[str, list[tuple[int, Line]]] = {str(seat): [] for seat in view.players.seats}
    for record in history:
        for event in ticks_in(record["events"]):
            found[str(event["seat"])].append((record["turn"], _line(view.players.names, event)))
    return found


def _line(names: Sequence[str], event: FicheEvent) -> Line:
    seat = None
    code: str = event["code"]
    data: Data = {**event, "name": ""}
    match event["code"]:
        case "start":
            data["name"] = names[event["first"] - 1]
        case "won":
            code = f"won.{event['by'] if len(event['seats']) == 1 else 'shared'}"
            data["names"] = [names[each - 1] for each in event["seats"]]
        case "place" | "move" | "line" | "card" | "earn" | "replace":
            seat, data["name"] = event["seat"], names[event["seat"] - 1]
    if event["code"] == "place":
        data |= {"colour": event["fish"][0], "way": "right" if event["fish"].endswith(">") else "left"}
    elif event["code"] == "move":
        code = f"move.{event['way']}"
    return Line(event["code"], message(f"fiche_told.{code}", **data), seat, (str(seat),) if seat else ())


def _cells_touched(event: FicheEvent) -> list[str]:
    if event["code"] == "move":
        return [event["cell"], event["to"]]
    return [event["cell"]] if event["code"] == "place" or event["code"] == "replace" else []


def picture(rules: Rules, view: State, events: Sequence[FicheEvent]) -> Data:
    """Cells are numbered in reading order. What was claimed before the move is no longer marked."""
    played = next((index for index, event in enumerate(events) if event["code"] == "move"), 0)
    moved = [CELLS.index(cell) for event in events for cell in _cells_touched(event)]
    marks = [_outline(event) for event in ticks_in(events[played:])]
    fresh = Counter(event["colour"] for event in ticks_in(events))
    sheets = []
    for seat in view.players.seats:
        own = view.players.letters(seat)
        for letters in own if rules.sheets_each == 2 else [own]:
            ticked = sum(view.tally.boxes[LETTERS.index(letter)] for letter in letters)
            new = sum(fresh[letter] for letter in letters)
            sheets.append({"seat": seat, "letters": letters, "ticked": ticked, "new": new, "boxes": BOXES})
    fish = [fish_at(view.board, cell) for cell in range(SIZE)]
    return {"fish": fish, "moved": moved, "marks": marks, "sheets": sheets}


def _outline(event: Tick) -> tuple[str, int, int, int, int]:
    """Its kind, the middle of its first cell, its length and its angle, where a cell is 100 wide."""
    (row, column), (last_row, last_column) = (
        divmod(CELLS.index(end), COLUMNS) for end in event["cells"].split("-")
    )
    across, down = 100 * (last_column - column), 100 * (last_row - row)
    length, angle = round(hypot(across, down)), round(degrees(atan2(down, across)))
    return event["code"], 50 + 100 * column, 50 + 100 * row, length, angle
