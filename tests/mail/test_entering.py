"""Entering a game by mail."""

import pytest

from tests.mail import clients
from tests.mail.clients import gmail, setting
from tests.mail.support import (
    SARDINES,
    collect,
    game_id,
    mail_race,
    message,
    outcomes,
    prose,
    receive,
    text_of,
)
from tests.support import BABIES, team_file

NEW = "new@example.org"


@pytest.fixture
def game(tmp_path):
    return mail_race(tmp_path / "race", start=False)


def entry(game, text, sender=NEW):
    return message(text, sender=sender, subject=f"[{game_id(game)}] Inscription")


def entered(game):
    game("start")
    return game.record()["entries"][-1]


@pytest.mark.parametrize("client", clients.CLIENTS)
def test_a_newcomer_asks_enters_mends_and_corrects(game, client):
    [blank] = receive(game, entry(game, "Bonjour, puis-je jouer ?"))
    typed = f"Salut\n\néquipe: Goujons\nlangue: fr\nadultes: Papa, Maman\nbébés: {', '.join(BABIES)}"
    [refusal] = receive(game, client(blank, f"{typed}\ngloutonnerie: 3\ncamouflage: 2\népines: 3"))
    assert "pas été retenue" in prose(refusal)
    [welcome] = receive(game, client(refusal, "épines: 2"))
    receive(game, client(welcome, "Merci"))
    receive(game, client(welcome, "gloutonnerie: 1", setting("camouflage", "4")))
    assert outcomes(game) == ["help", "entry_refused", "entered", "nothing", "corrected"]
    assert entered(game)["details"]["traits"] == {"gluttony": 1, "camouflage": 4, "spines": 2}
    assert collect(game)[-1]["To"] == NEW
    receive(game, client(welcome, "Merci encore"))
    assert outcomes(game)[-1] == "nothing"


def test_a_nested_entry_survives_its_correction(game):
    nested = (
        "team: Goujons\ntraits: {gluttony: 3, camouflage: 2, spines: 2}\nadults:\n"
        "  - {name: Papa, gluttony: +1}\n  - name: Maman\n    spines: -1\n"
        f"babies: [{', '.join(BABIES)}]"
    )
    [welcome] = receive(game, entry(game, nested))
    receive(game, clients.gmail_plain(welcome, "language: fr"))
    assert outcomes(game) == ["entered", "corrected"]
    papa, maman, *_ = entered(game)["details"]["fish"]
    assert (papa["gluttony"], maman["spines"]) == (4, 1)


def test_an_entry_is_mended_by_taking_a_line_out_of_the_quote(game):
    [refusal] = receive(game, entry(game, team_file("Goujons", extra="Kiki: spines +1")))
    receive(game, gmail(refusal, edit=lambda text: text.replace("Kiki: spines +1", "")))
    assert outcomes(game) == ["entry_refused", "entered"]


def test_the_sender_is_registered_whatever_the_form_says(game):
    [welcome] = receive(game, message(team_file("Goujons", extra="email: other@example.org"), sender=NEW))
    assert welcome["To"] == NEW
    assert "not to the address in the form" in prose(welcome)


def test_an_entry_is_replaced_only_with_its_password(game):
    secret = game("password", "Requins").stdout.split()[5]
    [refusal] = receive(game, entry(game, team_file("Requins", (1, 1, 5))))
    assert (refusal["To"], "already entered" in prose(refusal), secret in text_of(refusal)) == (
        NEW,
        True,
        False,
    )
    [offer] = receive(game, entry(game, team_file("Requins", (5, 1, 1)), "team2@example.org"))
    receive(game, gmail(offer, "confirm"))
    assert outcomes(game) == ["entry_refused", "entry_refused", "corrected"]
    assert entered(game)["details"]["traits"]["gluttony"] == 5


def test_nobody_seats_a_bot_by_mail(game):
    assert "Only the GM" in prose(*receive(game, entry(game, "team: Robots\nbot: random")))
    assert game.json("status")["teams"] == ["Sardines", "Requins"]


def test_one_address_may_enter_a_second_team(game):
    receive(game, entry(game, team_file("Goujons"), SARDINES))
    assert game.json("status")["teams"] == ["Sardines", "Requins", "Goujons"]


def test_after_the_start_an_entry_is_told_that_entries_are_closed(race):
    assert "entries are closed" in prose(*receive(race, entry(race, team_file("Goujons"))))


@pytest.mark.parametrize("client", [clients.gmail, clients.outlook])
def test_a_second_correction_under_the_first_receipt_keeps_the_first_correction(game, client):
    [welcome] = receive(game, entry(game, team_file("Goujons")))
    receive(game, client(welcome, "gluttony: 2\nspines: 3"))
    receive(game, client(welcome, "adults: Dad, Mum"))
    assert entered(game)["details"]["fish"][0] == {"name": "Dad", "gluttony": 2, "camouflage": 2, "spines": 3}
