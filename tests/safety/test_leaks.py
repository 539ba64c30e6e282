"""Secrets reach nobody else, and what players write is only ever text."""

import csv
import html
import io
import json
import re
from email import message_from_bytes, policy
from xml.etree import ElementTree

import pytest

from adjudicator.core.dice import turn_seed
from adjudicator.games import GAMES
from adjudicator.store.ledger import load_ledger
from tests.browsing import visit
from tests.mail.support import game_id, message, parsed
from tests.support import GameFolder, new_game, snapshot, team_file

SECRET = "an unmistakable secret"
NAMES = ["a<img src=x onerror=alert(1)>", "b</script>{{7*7}}{0}&amp;\"'", "c/../..\\x;=1+1"]
PRESS = "<script>alert(2)</script>]]>{% raw %}\x1b[31m"
PENDING, WHISPER, FAN = "my plan for next turn", "between the two of us", "fan@example.org"


def readable(name, data):
    """A file's text, with a mail's headers and parts decoded."""
    if not name.endswith(".eml"):
        return html.unescape(data.decode())
    mail = message_from_bytes(data, policy=policy.default)
    parts = [part.get_content() for part in mail.walk() if not part.is_multipart()]
    return html.unescape("\n".join([*map(str, mail.values()), *parts]))


@pytest.fixture(scope="module", params=GAMES)
def game(request, tmp_path_factory):
    """Three turns in, with orders on file that came by mail."""
    is_race = request.param == "fish-race"
    entries = [
        (
            team_file(name).replace("Maman", "M<img src=x onerror=alert(3)>")
            if is_race
            else f"player: {name}\n"
        )
        + f"email: private{seat}@example.org"
        for seat, name in enumerate(NAMES, 1)
    ]
    options = ("--seed", SECRET, "--game", request.param, *(() if is_race else ("--set", "placement=random")))
    game = new_game(tmp_path_factory.mktemp("leaks") / "game", entries, *options)
    passwords = [seat.password for seat in load_ledger(game.path / "private" / "ledger.json").seats]
    for _ in range(3):
        for name in NAMES:
            game.submit(f"team: {name}\npress: {PRESS} {' '.join(passwords)}")
        game("run", "--force")
    form = game("form", "--team", NAMES[0]).stdout.replace("press:", f"press: {PENDING}")
    game("receive", "-", stdin=f"From: private1@example.org\nSubject: orders\n\n{form}".encode())
    assert PENDING in (game.path / "private" / "ledger.json").read_text("utf-8")
    to_second = f"{form}to {NAMES[1]}: {WHISPER} {PRESS} {' '.join(passwords)}".replace(PENDING, "")
    game("receive", "-", stdin=f"From: private1@example.org\nSubject: psst\n\n{to_second}".encode())
    game("tell", " ".join([PRESS, *passwords]))
    game("receive", "-", stdin=f"From: {FAN}\nSubject: {game_id(game)}\n\nfollow".encode())
    [question] = (parsed(path.read_bytes()) for path in game.path.glob("outbox/question-*"))
    game("receive", "-", stdin=bytes(message("confirm", sender=FAN, answering=question)))
    game("publish")
    return game


def secrets_of(game):
    """By seat; those of seat 0 are for nobody."""
    ledger = load_ledger(game.path / "private" / "ledger.json")
    is_race = ledger.game == "fish-race"
    secrets = {0: {SECRET, *(turn_seed(SECRET, turn, NAMES) for turn in ((4, 5) if is_race else (0,)))}}
    for seat, holder in enumerate(ledger.seats, 1):
        hand = [] if is_race else game.json("show", "--team", holder.name)["players"][seat - 1]["hand"]
        secrets[seat] = {holder.password, holder.email, *hand}
    secrets[0].add(FAN)
    secrets[1] |= {PENDING, WHISPER}
    secrets[2].add(WHISPER)
    return secrets


def found(secrets, text):
    return {secret for secret in secrets if re.search(rf"\b{re.escape(secret)}\b", text)}


def test_no_public_file_or_output_holds_a_secret(game):
    everyones = set().union(*secrets_of(game).values())
    public = {name: readable(name, data) for name, data in snapshot(game.path / "site").items()}
    public |= {str(path): path.read_text("utf-8") for path in game.path.glob("reports/*/bulletin.txt")}
    for command in (("show",), ("show", "--json"), ("standings",), ("status",), ("status", "--json")):
        public[str(command)] = game(*command).output
    [bulletin] = game.path.glob("outbox/*-follower-*")
    public["to a follower"] = readable(bulletin.name, bulletin.read_bytes()).replace(FAN, "")
    assert len(public) > 25
    assert {name: leak for name, text in public.items() if (leak := found(everyones, text))} == {}


def test_each_seats_mail_and_reports_hold_its_own_secrets_and_no_others(game):
    secrets, files = secrets_of(game), snapshot(game.path)
    for seat in (1, 2, 3):
        own = [
            readable(name, data)
            for name, data in files.items()
            if re.match(rf"reports/.*/0{seat}-", name)
            or (name.startswith("outbox/") and f"To: private{seat}@".encode() in data)
        ]
        everything = "\n".join(own)
        assert found(set().union(*secrets.values()), everything) == secrets[seat]


def test_names_and_press_are_text_in_every_page(page, game):
    pages = [*(game.path / "site").glob("*.html"), *game.path.glob("reports/turn-003/*.html")]
    for path in pages:
        page.goto(f"{path.as_uri()}#seat=2&turn=3&step=1")
        assert page.locator("img, body script:not([type])").count() == 0, path.name
    visit(page, game, "turn-003.html")
    assert set(page.locator(".standing bdi").all_inner_texts()) == set(NAMES)
    assert page.locator(".typed").first.inner_text().startswith(PRESS.partition("\x1b")[0])
    visit(page, game, "orders.html#seat=2")
    assert page.locator("#seat option").all_inner_texts()[1:] == NAMES
    ElementTree.parse(game.path / "site" / "feed.xml")


def test_names_stay_inside_their_file_name_their_cell_and_the_terminal(game):
    assert [
        name
        for name in snapshot(game.path.parent)
        if not re.fullmatch(r"[a-z0-9./_-]+", name) or ".." in name
    ] == []
    table = game("standings", "--format", "csv").stdout
    for delimiter in ",;":
        cells = [cell for row in csv.reader(io.StringIO(table), delimiter=delimiter) for cell in row]
        assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]
    assert not any(
        b"\x1b" in data for name, data in snapshot(game.path).items() if not name.startswith("private")
    )
    assert {
        row["team"] for row in next(iter(json.loads(game("standings", "--format", "json").stdout).values()))
    } == set(NAMES)


@pytest.mark.parametrize(
    "name", ['"two\\nlines"', '"\\e[31mred"', "red\x1b[31m", "=SUM(A1)", "@cmd", "+1", "a|b", "x" * 41]
)
def test_a_name_that_could_do_harm_is_refused_at_entry(tmp_path, name):
    game = GameFolder(tmp_path / "race")
    game("new")
    said = game("join", game.file(team_file(name)), status=1).stderr
    assert "line 1" in said
    assert "\x1b" not in said


def test_a_title_stays_in_the_subject(tmp_path):
    entries = [team_file(name, extra="email: a@example.org") for name in "AB"]
    game = new_game(tmp_path / "race", entries, "--set", 'title="Cup\\r\\nBcc: spy@example.org"')
    for path in (game.path / "outbox").iterdir():
        mail = message_from_bytes(path.read_bytes(), policy=policy.default)
        assert (mail["Bcc"], "Cup Bcc: spy@example.org" in mail["Subject"]) == (None, True)
