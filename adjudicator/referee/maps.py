"""Fixing a game's rules on its map, if it is played on one."""

from pathlib import Path

from adjudicator.core.faults import Findings, Refusal
from adjudicator.core.game import AnyGame
from adjudicator.core.validation import Model
from adjudicator.games import map_kind_of
from adjudicator.reading.files import Source


def find_map(kind: type[AnyGame], name: str | None, beside: Path = Path()) -> Source:
    """Empty for a game that has none."""
    wanted = map_kind_of(kind)
    return Source.from_path(wanted.find(name or wanted.default, beside)) if wanted else Source("", b"")


def configure(kind: type[AnyGame], options: Model, map_name: str | None, beside: Path = Path()) -> AnyGame:
    """Raises Refusal with every fault of the map."""
    source = find_map(kind, map_name, beside)
    findings = Findings(source.name)
    fields = source.fields(findings)
    game = None if fields is None else kind.configure(options, fields, findings)
    if game is None or findings.faults:
        raise Refusal(*findings.faults)
    return game
