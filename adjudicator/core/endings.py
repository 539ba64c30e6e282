"""A file that we write must not bear the ending of another kind: no program would open it."""

from pathlib import Path
from typing import Literal

from adjudicator.core.faults import refusal

FileKind = Literal["html", "yaml"]
_OWN: dict[FileKind, str] = {"html": "html htm", "yaml": "yaml yml txt"}
_OTHERS = "pdf ps doc docx odt rtf pages xls xlsx ods csv tsv json xml md png jpg jpeg gif svg webp zip eml"


def require_ending(path: Path, kind: FileKind) -> None:
    """No ending, or one that means nothing, is let by."""
    ending = path.suffix.lower().removeprefix(".")
    if ending in " ".join([_OTHERS, *(each for other, each in _OWN.items() if other != kind)]).split():
        raise refusal("folder.wrong_ending", file=str(path), kind=kind, ending=path.suffix)
