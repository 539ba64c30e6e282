"""Games as the public sees them, from `record.json` alone."""

from pathlib import Path
from typing import Any

from adjudicator.core.faults import refusal
from adjudicator.referee.passwords import new_password
from adjudicator.referee.settings import Settings
from adjudicator.referee.table import Table
from adjudicator.referee.verifying import Verified
from adjudicator.store import layout
from adjudicator.store.ledger import Ledger, Seat


def find_record(path: Path) -> Path:
    """From the record itself, a game folder, or a copy of its site."""
    if not path.is_dir():
        return path
    for record in (path / layout.RECORD, path / Path(layout.RECORD).name):
        if record.is_file():
            return record
    raise refusal("lab.no_record", file=str(path))


class PublicTable(Table):
    """Enough of a table for the referee's one reader of orders. It has no folder and no secret."""

    def __init__(self, verified: Verified) -> None:
        record = verified.record
        self.game, self.settings, self._verified = verified.game, Settings(), verified
        # The reader blanks out passwords, so each seat needs one that matches nothing.
        seats = [Seat(password=new_password(), **entry) for entry in record["entries"]]
        self._ledger = Ledger(id=str(record.get("id")), game=record["game"], secret="", seats=seats)

    @property
    def ledger(self) -> Ledger:
        return self._ledger

    @property
    def started(self) -> bool:
        return bool(self._verified.states)

    @property
    def turn(self) -> int:
        return self._verified.turn

    @property
    def state(self) -> Any:
        return self._verified.states[-1]
