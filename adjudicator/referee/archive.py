"""Every submission, kept as it was received."""

from pathlib import PurePath

from adjudicator.core import limits
from adjudicator.core.names import slug
from adjudicator.reading.files import Source
from adjudicator.referee.table import Table
from adjudicator.store import layout


def archive(table: Table, source: Source) -> bool:
    """False for a file beyond the size limit, which we have not read whole."""
    if len(source.data) > limits.FILE_BYTES:
        return False
    table.ledger.submissions += 1
    name = PurePath(source.name)
    folder = layout.turn_name(table.turn + 1) if table.started else "entries"
    file = f"{table.ledger.submissions:04}-{slug(name.stem)}.{slug(name.suffix or 'txt')}"
    table.folder.put(f"{layout.SUBMISSIONS}/{folder}/{file}", source.data)
    return True
