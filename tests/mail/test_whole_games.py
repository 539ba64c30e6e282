"""Whole games with no GM command but `tick`, through real servers."""

import itertools
import re
from datetime import datetime, timedelta

from tests.mail.clients import CLIENTS, setting
from tests.mail.support import BY_MAIL, form_in, game_id, message, outcomes, settings, text_of
from tests.support import new_game, team_file

START = datetime(2040, 3, 1, 20)


def play(path, inbox, postman, entries, answer, *options):
    """`answer(letter, client)` is a player's reply, if any. Gives the game and every letter sent."""
    clock = settings("deadline.every=2 days", "deadline.early=yes", f"deadline.start={START}")
    game = new_game(
        path, [], *BY_MAIL, *clock, *settings(inbox.setting(), postman.setting()), *options, start=False
    )
    subject, clients, letters = f"[{game_id(game)}]", itertools.cycle(CLIENTS), []
    inbox.add(*(message(text, sender=f"p{n}@example.org", subject=subject) for n, text in enumerate(entries)))
    for day in range(200):
        game("tick", "--now", START + timedelta(day))
        letters += (fresh := postman.collect())
        if game.json("status")["over"]:
            game("verify")
            return game, letters
        reports = {each["To"]: each for each in fresh if "-report-" in each["Message-ID"]}
        inbox.add(*filter(None, (answer(each, next(clients)) for each in reports.values())))
    raise AssertionError("the game never ended")


def turn_of(letter):
    return int(re.search(r"(?m)^(?:turn|tour): (\d+)", form_in(letter))[1])


def keeps_its_secrets(game, letters):
    secrets = {
        each["To"]: found[1]
        for each in letters
        if (found := re.search(r"(?:password|passe): (\w+)", text_of(each)))
    }
    site = "".join(
        path.read_text("utf-8") for path in (game.path / "site").glob("*.*") if path.suffix != ".png"
    )
    return all(
        secret not in site
        and to not in site
        and all(secret not in text_of(e) for e in letters if e["To"] != to)
        for to, secret in secrets.items()
    )


def test_a_whole_race(tmp_path, inbox, postman):
    pressed = []

    def answer(report, client):
        turn = turn_of(report)
        if report["To"] == "p2@example.org" and turn > 2:
            return None
        pressed.append(f"{report['To'][:2]} says hello on turn {turn}")
        if turn % 2:
            return client(report, f"default: max\npress: {pressed[-1]}")
        return client(
            report, edit=setting("presse" if report["To"] == "p1@example.org" else "press", pressed[-1])
        )

    entries = [team_file("Sardines"), team_file("Requins", extra="langue: fr"), team_file("Goujons")]
    game, letters = play(tmp_path / "race", inbox, postman, entries, answer, "--set", "max_turns=6")
    turns = game.record()["turns"][1:]
    assert sorted(each["text"] for turn in turns for each in turn["press"]) == sorted(pressed)
    assert [turn["absent"] for turn in turns] == [[], [], [3], [3], [3], [3]]
    assert [each["To"] for each in letters if "reminder" in each["Subject"]] == ["p2@example.org"] * 4
    assert set(outcomes(game)) == {"entered", "filed"}
    assert keeps_its_secrets(game, letters)


def test_a_whole_game_of_fish_and_fiche(tmp_path, inbox, postman):
    cells = [f"{column}{row}" for column in "abcd" for row in "123"]
    sent = set()

    def answer(report, client):
        turn = turn_of(report)
        if (report["To"] == "p1@example.org" and turn > 15) or (report["To"], turn) in sent:
            return None
        sent.add((report["To"], turn))
        order = cells[turn % 12 :] + cells[: turn % 12]
        if "\nplace:" in form_in(report):
            return client(report, edit=setting("place", ", ".join(f"{cell} left" for cell in order)))
        return client(report, f"move: {', '.join(f'{cell} flip' for cell in order)}")

    options = ("--game", "fish-fiche", *settings("first=Ana", "max_moves=10"))
    game, letters = play(tmp_path / "fiche", inbox, postman, ["player: Ana", "player: Bob"], answer, *options)
    absences = [(turn["turn"], turn["absent"]) for turn in game.record()["turns"] if turn["absent"]]
    assert absences
    assert all(turn > 15 and seats == [2] for turn, seats in absences)
    assert set(outcomes(game)) == {"entered", "filed"}
    assert keeps_its_secrets(game, letters)
