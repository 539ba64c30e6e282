"""Files that must appear, move or go together with a new ledger.

They are staged under the ledger's generation before it is renamed into place. Whoever opens the
folder next carries out the staging of the current generation, and discards any other.
"""

import json
import shutil
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path

from adjudicator.core.faults import refusal
from adjudicator.store import disk, layout

_JOURNAL = "journal.json"


@dataclass(slots=True)
class Changes:
    """Names are relative to the game folder. Moves are made first, then writes, then removals."""

    moves: dict[str, str] = field(default_factory=dict)
    writes: dict[str, bytes] = field(default_factory=dict)
    removals: dict[str, str] = field(default_factory=dict)
    """With the digest that each must still have: a file saved again meanwhile is spared."""

    def __bool__(self) -> bool:
        return bool(self.moves or self.writes or self.removals)

    def copy(self) -> "Changes":
        return Changes(dict(self.moves), dict(self.writes), dict(self.removals))


def stage(root: Path, generation: int, changes: Changes) -> Path:
    name = f"{layout.STAGING}/{generation}"
    staging = root / name
    shutil.rmtree(staging, ignore_errors=True)
    staging.mkdir(parents=True)
    moves = list(changes.moves.items())
    for number, (destination, data) in enumerate(changes.writes.items()):
        disk.write(staging / str(number), data)
        moves.append((f"{name}/{number}", destination))
    disk.write(staging / _JOURNAL, json.dumps({"moves": moves, "removals": changes.removals}).encode())
    return staging


def staged(root: Path, generation: int) -> list[Path]:
    try:
        return list((root / layout.STAGING / str(generation)).iterdir())
    except (FileNotFoundError, NotADirectoryError):
        return []


def settle(root: Path, generation: int) -> None:
    """Safe to repeat from any point at which it was cut short."""
    area = root / layout.STAGING
    for staging in sorted(area.iterdir()) if area.is_dir() else ():
        if staging.name == str(generation) and (staging / _JOURNAL).exists():
            _carry_out(root, staging / _JOURNAL)
        if staging.is_dir():
            shutil.rmtree(staging)


def _carry_out(root: Path, path: Path) -> None:
    try:
        journal = json.loads(path.read_bytes())
    except ValueError:
        raise refusal("folder.damaged_journal", file=str(path)) from None
    touched = set()
    for source, destination in journal["moves"]:
        if (root / source).exists():
            (root / destination).parent.mkdir(parents=True, exist_ok=True)
            (root / source).replace(root / destination)
            touched.add((root / destination).parent)
    for name, digest in journal["removals"].items():
        if (root / name).is_file() and sha256((root / name).read_bytes()).hexdigest() == digest:
            (root / name).unlink()
            touched.add((root / name).parent)
    for folder in touched:
        disk.sync_folder(folder)
    path.unlink()
