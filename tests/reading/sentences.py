"""The games in which the case files' sentences are read, and a score for a labelled set of them.

python -m tests.reading.sentences FILE.json
"""

import json
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from adjudicator.publishing.outputs import read_game
from adjudicator.reading.files import Source
from adjudicator.referee.orders import read_orders
from tests.support import new_game, team_file

ADULTS = ["Mémé", "Gros René"]
BABIES = ["Bulle", "Pixel", "Zoé", "Gigi", "Nemo", "Max", "Bébé", "Olive", "Petit Louis", "Flash"]
GROUPS = {"@others": ADULTS + BABIES, "@all": ADULTS + BABIES, "@babies": BABIES, "@adults": ADULTS}
LAST_TURN = {"speed": 0, "action": "protect", "target": None}
BOARD = "start=[R> B< G> Y<, B> R> Y< G<, G> Y> R< B<]"


def games(folder):
    """`race` and `later` are on turns 1 and 2, in calm weather."""
    own = team_file("Les Goujons").partition("adults")[0] + f"adults: {ADULTS}\nbabies: {BABIES}"
    teams = [own, *map(team_file, ("Les Thons Flingueurs", "Requins Marteaux", "Pikes"))]
    fiche = (["player: Ana\ncolour: red", "player: Bob"], "--game", "fish-fiche", "--set", "first=Ana")
    made = {
        "race": new_game(folder / "race", teams),
        "later": new_game(folder / "later", teams),
        "fiche": new_game(folder / "fiche", *fiche, "--set", BOARD),
        "fiche-place": new_game(folder / "place", *fiche),
    }
    made["later"].submit("team: Les Goujons\ndefault: 0, protect")
    made["later"]("run", "--force")
    return made


def read(game, text):
    """The first seat's faults, its orders as `check` gives them, and whether any is a standing one."""
    with read_game(game.path) as table:
        submission = read_orders(table, Source("typed", text.encode()), named=1)
        faults = [each for each in submission.findings.faults if each.code != "referee.no_orders"]
        orders = submission.orders
        described = None if orders is None else table.game.describe(table.state, 1, orders)
        return faults, described, bool(getattr(orders, "standing", None))


def expected(label, plain):
    orders = dict(plain)
    for who in sorted(label, key=lambda who: [*GROUPS, who].index(who)):
        for name in GROUPS.get(who, [who]):
            order, top, hunts = label[who], plain[name]["speed"], name in ADULTS
            if order == "same":
                orders[name] = LAST_TURN
            elif name not in order.get("except", ()):
                orders[name] = {
                    "speed": top if order["speed"] == "max" else min(order["speed"], top),
                    "action": order["action"] if hunts or order["action"] != "ambush" else None,
                    "target": order["target"] if hunts else None,
                }
    return orders, any(order != "same" and order.get("standing", False) for order in label.values())


def verdict(made, case):
    """`right`, `refused` with a fault, `passed` over as prose, or `misread`."""
    label = case["expect"]
    game = made["later" if isinstance(label, dict) and "same" in label.values() else case["game"]]
    faults, orders, standing = read(game, case["text"])
    if faults and faults[0].code == "fiche.illegal":  # the labels know no board
        faults, orders = [], {"move": [faults[0].data["choice"].data["en"]], "place": []}
    if faults or orders is None:
        return "right" if label == ("fault" if faults else "prose") else "refused" if faults else "passed"
    if isinstance(label, dict):
        return "right" if (orders, standing) == expected(label, read(game, "confirm")[1]) else "misread"
    is_right = case["game"] != "race" and (orders["move"] or orders["place"])[0].endswith(label)
    return "right" if is_right else "misread"


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        made, counts = games(Path(folder)), Counter()
        for case in json.loads(Path(sys.argv[1]).read_bytes()):
            found = verdict(made, case)
            counts[case["expect"] if case["expect"] in ("fault", "prose") else "order", found] += 1
            if found != "right":
                print(found, repr(case["text"]))
    print(sorted(counts.items()))
