"""Which files we have put in each place, so that only changes are sent and only our own are removed."""

import json
from contextlib import suppress
from pathlib import Path

from adjudicator.core.faults import refusal
from adjudicator.referee.settings import Site
from adjudicator.store import disk

FILE = "private/uploads.json"
Digests = dict[str, str]
"""By file name. One is empty from just before its file is sent until it has arrived."""


def places(site: Site) -> dict[str, str]:
    """By the key of each that is set, the name under which its files are listed."""
    git, ftp = site.git, site.ftp
    named = {
        "git": git and f"git {git.url} {git.branch}",
        "ftp": ftp and f"ftp {ftp.user} {ftp.host} {ftp.folder.rstrip('/')}",
        "folder": site.folder and f"folder {site.folder}",
    }
    return {key: name for key, name in named.items() if name}


def sent_files(game: Path) -> dict[str, Digests]:
    """If the list is lost, all is sent again and nothing is removed."""
    with suppress(OSError, ValueError, TypeError, AttributeError):
        return {place: dict(files) for place, files in json.loads((game / FILE).read_bytes()).items()}
    return {}


def note_sent(game: Path, place: str, files: Digests) -> None:
    try:
        disk.rebuild(game / FILE, json.dumps(sent_files(game) | {place: files}, indent=1).encode())
    except OSError as error:  # or it would be blamed on the place
        raise refusal("folder.system_error", file=str(game / FILE), reason=error.strerror) from None
