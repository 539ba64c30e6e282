"""Writing a page or a report over its earlier self."""

from pathlib import Path

from adjudicator.referee.table import Table
from adjudicator.store import disk
from adjudicator.store.folder import unfinished


def replace_file(table: Table, path: Path, data: bytes, mode: int = disk.PRIVATE) -> bool:
    """False if some program holds it open, which must not keep the reports from going out."""
    try:
        disk.rebuild(path, data, mode)
    except PermissionError as error:
        if not path.is_file():
            raise
        if unfinished(error) not in table.warnings:
            table.warnings.append(unfinished(error))
        return False
    return True
