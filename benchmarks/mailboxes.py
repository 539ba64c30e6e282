"""Ten games and 200 replies: in one mailbox, or each game's in a mailbox of its own."""

import os
import shutil
from contextlib import ExitStack
from pathlib import Path

from benchmarks.processes import Cost, adjudicator
from benchmarks.races import Race
from tests.mail.clients import gmail
from tests.mail.scripted_imap import ScriptedImap
from tests.mail.servers import VARIABLE
from tests.mail.support import parsed

GAMES, REPLIES = 10, 20


def prepare(folder: Path, stack: ExitStack) -> tuple[Path, Path]:
    """The games that share a mailbox, and the same games with one each."""
    os.environ[VARIABLE] = "secret"
    shared = stack.enter_context(ScriptedImap())
    for number in range(GAMES):
        game, own = Race(folder / str(number), 4).game, stack.enter_context(ScriptedImap())
        reports = [parsed(path.read_bytes()) for path in (game / "outbox").iterdir()]
        for at in range(REPLIES):
            reply = gmail(reports[at % len(reports)], f"Papa: {at % 3}, protect")
            shared.add(reply)
            own.add(reply)
        for name, server in (("shared", shared), ("apart", own)):
            copy = shutil.copytree(game, folder / name / str(number))
            settings, imap = copy / "game.yaml", server.setting().partition("=")[2]
            text = settings.read_text("utf-8").replace("\nmail:\n", f"\nmail:\n  imap: {imap}\n", 1)
            settings.write_text(text, "utf-8")
    return folder / "shared", folder / "apart"


def tick_copies(games: Path) -> Cost:
    copy = shutil.copytree(games, games.with_name("copy"))
    try:
        cost = adjudicator("tick", *sorted(copy.iterdir()))
        if cost.output.count(b"orders filed") != GAMES * REPLIES:
            raise SystemExit("not every reply was filed")
        return cost
    finally:
        shutil.rmtree(copy)
