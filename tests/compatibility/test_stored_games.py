"""Games stored by earlier versions open, verify and play on to the same end.

Never edit or rewrite the folders here: add a new one for a new format. Each is as its version wrote it,
less its pages, its reports and their letters. Beside it is the position in which that version ended it.
"""

import json
import shutil
from pathlib import Path

import pytest

from tests.support import GameFolder

FOLDERS = sorted(path.parent for path in Path(__file__).parent.glob("*/game.yaml"))
ANY_MOVE = ", ".join(
    f"{c}{r} {way}" for way in ("forward", "up", "down", "flip") for r in "123" for c in "abcd"
)


def play_on(game):
    """With the orders on file, and then the default ones, or the first legal move."""
    while not (status := game.json("status"))["over"]:
        if status["game"] == "fish-fiche" and status["waiting_for"]:
            game.submit(f"player: {status['waiting_for'][0]}\nmove: {ANY_MOVE}")
        game("run", "--force")
    return game.json("show")


def test_there_is_a_folder_of_each_game():
    assert {"fish-race-format-1", "fish-fiche-format-1"} <= {path.name for path in FOLDERS}


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda path: path.name)
def test_a_stored_game_verifies_and_plays_on_to_the_same_end(tmp_path, folder):
    game = GameFolder(shutil.copytree(folder, tmp_path / "game"))
    past = game.record()["turns"]
    assert "Warning" not in game("verify").stderr
    assert [entry["outcome"] for entry in game.json("mail-log")] == ["filed"]
    game("publish")
    assert play_on(game) == json.loads(folder.with_suffix(".end.json").read_bytes())
    assert game.record()["turns"][: len(past)] == past
    game("verify")
