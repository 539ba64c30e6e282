"""Brings each place into line with `site/`."""

import json
import os
from collections.abc import Collection, Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from adjudicator.core.faults import Fault, Refusal, fault, refusal
from adjudicator.publishing.destinations.destination import Destination
from adjudicator.publishing.destinations.opening import open_destination
from adjudicator.publishing.destinations.sent_files import note_sent, places, sent_files
from adjudicator.referee.table import Table
from adjudicator.store import layout
from adjudicator.system.shell import quoted

RECORD, FRONT_PAGE = "record.json", "index.html"
_LAST = ("latest.js", FRONT_PAGE)  # they lead to the others, which must be there by then
_LITTER = ("thumbs.db", "desktop.ini")


def mirror_all(table: Table, replace: bool = False) -> list[Fault]:
    """What went wrong. One place's failure does not stop the others."""
    faults: list[Fault] = []
    for key, place in places(table.settings.site).items():
        try:
            files = dict(_site_files(table, table.path / layout.SITE))
            with open_destination(table.path, table.settings.site, key) as destination:
                _mirror(table, destination, place, files, replace)
        except Refusal as refused:
            faults += refused.faults
        except OSError as error:  # on this computer; as a hold, it too reaches the GM
            file = str(error.filename or table.path)
            faults.append(fault("folder.system_error", file=file, reason=error.strerror or str(error)))
    return faults


def _site_files(table: Table, folder: Path, prefix: str = "") -> Iterator[tuple[str, bytes]]:
    """No link is followed, since it could lead to something private."""
    for path in sorted(folder.iterdir()):
        is_hidden = path.name.startswith(".") and path.name != ".htaccess"
        if is_hidden or not path.name.isprintable() or path.name.lower() in _LITTER:
            continue
        if Path(os.path.realpath(path)) != folder.resolve() / path.name:  # a Windows junction too
            if (left_out := fault("upload.link", file=str(path))) not in table.warnings:
                table.warnings.append(left_out)
        elif path.is_dir():
            yield from _site_files(table, path, f"{prefix}{path.name}/")
        elif path.is_file():
            yield prefix + path.name, path.read_bytes()


def _mirror(
    table: Table, destination: Destination, place: str, files: dict[str, bytes], replace: bool
) -> None:
    sent = sent_files(table.path).get(place, {})
    present = destination.present({*files, *sent})
    if not replace:
        require_free(table, destination, present & files.keys(), has_sent=bool(sent))
    digests = {name: sha256(data).hexdigest() for name, data in files.items()}

    def is_there(name: str) -> bool:
        same = name in present and destination.holds(name, files[name])
        return sent.get(name) == digests[name] if same is None else same

    changed = sorted((name for name in files if not is_there(name)), key=_LAST.__contains__)
    note_sent(table.path, place, sent | dict.fromkeys(changed, ""))
    for name in changed:
        destination.write(name, files[name])
    for name in sorted(sent.keys() & present - files.keys()):
        destination.remove(name)
    destination.complete()
    note_sent(table.path, place, digests)


def require_free(table: Table, destination: Destination, present: Collection[str], has_sent: bool) -> None:
    """Refuses to write over another site: the GM's home page, or another game's. Its record tells whose."""
    is_ours = has_sent
    if RECORD in present:
        with suppress(ValueError, TypeError, KeyError):  # cut short, or not a game's
            is_ours = json.loads(destination.read(RECORD))["id"] == table.id
    if present and not is_ours:
        raise refusal(
            "upload.occupied",
            file=str(table.path / layout.SETTINGS),
            key=destination.key,
            place=destination.place,
            name=FRONT_PAGE if FRONT_PAGE in present else min(present),
            dir=quoted(table.path.resolve()),
        )
