"""Writes `rivers/measured.json`, which `adjudicator rivers` prints: each river between the usual bots.

python -m benchmarks.rivers
"""

import json

from adjudicator.games import game_class
from adjudicator.games.fish_race.rules import PRESETS
from adjudicator.games.rivers import shipped_rivers
from adjudicator.lab.playing import Series, cores, play_all
from adjudicator.lab.survey import survey
from adjudicator.referee.creating import rules_from
from benchmarks.processes import ROOT

GAMES = 600


def measure(river: str, rules: str) -> dict[str, object]:
    game = rules_from(game_class("fish-race"), [f"river={river}", f"rules={rules}"]).game
    series = Series.between(game, (), "rivers")
    found = survey(series, play_all(series, GAMES, cores()))
    return {
        "turns": round(found["turns"]["mean"]),
        "eaten": round(100 * found["measures"]["babies_eaten"]["mean"]),
        "verdicts": game.verdicts(found),
    }


if __name__ == "__main__":
    lines = (
        f" {json.dumps(river)}: {json.dumps({rules: measure(river, rules) for rules in PRESETS})}"
        for river in shipped_rivers()
    )
    (ROOT / "rivers" / "measured.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
