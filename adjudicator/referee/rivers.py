"""Finding a river, and fixing a game's rules on it."""

from pathlib import Path

from adjudicator.core.faults import Findings, Refusal, refusal
from adjudicator.core.game import AnyGame
from adjudicator.core.names import nearest, slug
from adjudicator.core.resources import shipped
from adjudicator.core.validation import Model
from adjudicator.reading.files import Source


def shipped_rivers() -> dict[str, Path]:
    return {path.stem: path for path in sorted(shipped("rivers").glob("*.yaml"))}


def find_river(name: str, beside: Path = Path()) -> Source:
    """A file, or a shipped river by its short name or its own ("loue", "La Loue")."""
    if (beside / name).is_file():
        return Source.from_path(beside / name)
    rivers = shipped_rivers()
    if "." not in name and (found := rivers.get(slug(name).rpartition("-")[2])):
        return Source.from_path(found)
    raise refusal("referee.no_river", name=name, rivers=list(rivers), suggestion=nearest(name, rivers))


def configure(kind: type[AnyGame], options: Model, river: str | None, beside: Path = Path()) -> AnyGame:
    """Raises Refusal with every fault of the river."""
    name = river or kind.default_river
    source = find_river(name, beside) if name else Source("", b"")
    findings = Findings(source.name)
    fields = source.fields(findings)
    game = None if fields is None else kind.configure(options, fields, findings)
    if game is None or findings.faults:
        raise Refusal(*findings.faults)
    return game
