"""The last turn's scene, brought up to date with orders that took effect on arrival, such as claims."""

from adjudicator.core.faults import Data
from adjudicator.referee.table import Table
from adjudicator.render.scenes import Bulletin, Row
from adjudicator.render.words import Words


def as_it_stands(table: Table, scene: Data, words: Words) -> Data:
    """As if they had ended that turn. Only the public view and events are used."""
    game = table.game
    bulletin: Bulletin = scene["bulletin"]
    record = bulletin.record.copy()
    record["events"] = [*record["events"], *table.interjected_events]
    before = game.view(table.state_after(table.turn - 1), None) if table.turn else None
    view = game.view(table.state, None)
    steps = game.present.steps(record, before, view)
    standings = {}
    for name, rows in game.standings(view).items():
        was = {row.seat: row for row in bulletin.standings[name]}
        standings[name] = [
            Row(row.rank, row.seat, row.score, was[row.seat].gained + row.score - was[row.seat].score, 0)
            for row in rows
        ]
    return scene | {
        "bulletin": bulletin._replace(after=view, steps=steps, standings=standings),
        "steps": [
            words.throughout(step._asdict() | {"lines": [line._asdict() for line in step.lines]})
            for step in steps
        ],
    }
