"""Spectators."""

import pytest

from adjudicator.core import limits
from tests.mail.clients import gmail, thunderbird
from tests.mail.support import (
    by_address,
    collect,
    game_id,
    html_of,
    message,
    password,
    prose,
    receive,
    tapped,
    text_of,
)

FAN = "fan@example.net"


def ask(game, word="follow", sender=FAN):
    return receive(game, message(word, sender=sender, subject=game_id(game)))


def follow(game, word="follow", sender=FAN):
    [question] = ask(game, word, sender)
    return receive(game, gmail(question, "confirm"))


def next_bulletin(game):
    collect(game)
    game("run", "--force")
    return by_address(collect(game)).get(FAN)


def test_a_latecomer_is_told_how_to_follow_and_gets_bulletins_once_confirmed(race):
    [answer] = receive(race, message("team: Goujons", sender=FAN, subject=game_id(race)))
    assert "entries are closed" in prose(answer)
    [question] = receive(race, gmail(answer, "suivre"))
    assert next_bulletin(race) is None
    assert len(receive(race, gmail(question, "confirmer"))) == 2  # the welcome, and the last bulletin
    bulletin = next_bulletin(race)
    assert ("tour 2" in bulletin["Subject"], "Classements" in html_of(bulletin)) == (True, True)
    assert password(race) not in text_of(bulletin) + html_of(bulletin)


def test_a_forged_request_costs_its_victim_one_letter_only(race):
    assert [len(ask(race)) for _ in range(3)] == [1, 0, 0]
    for text in ("follow\n\nwhy do you not answer me", "follow\ngm: buy this", "unfollow"):
        assert ask(race, text) == []


@pytest.mark.parametrize(
    "leave",
    [
        lambda letter: gmail(letter, "unfollow"),
        lambda letter: gmail(letter, "Ne plus suivre"),
        lambda letter: gmail(letter, "STOP"),
        lambda letter: thunderbird(letter, "ne plus suivre, merci"),
        lambda letter: message(
            "Sent by the mail client",
            sender="alias@example.net",
            subject=tapped(letter, letter["List-Unsubscribe"].strip("<> "))["Subject"],
            Auto_Submitted="auto-replied",
        ),
        lambda letter: message(f"No such user\n\n{letter['Message-ID']}", sender="mailer-daemon@example.net"),
    ],
)
def test_one_word_or_the_clients_button_or_a_bounce_stops_it(race, leave):
    follow(race)
    receive(race, leave(next_bulletin(race)))
    assert next_bulletin(race) is None


def test_a_holiday_reply_neither_confirms_nor_stops(race):
    [question] = ask(race)
    away = {"sender": FAN, "Auto_Submitted": "auto-replied"}
    assert receive(race, message("confirm", answering=question, **away)) == []
    assert next_bulletin(race) is None
    receive(race, gmail(question, "yes"))
    bulletin = next_bulletin(race)
    assert receive(race, message(text_of(bulletin), answering=bulletin, **away)) == []
    assert next_bulletin(race) is not None


def test_followers_are_capped(fiche, monkeypatch):
    monkeypatch.setattr(limits, "FOLLOWERS", 1)
    follow(fiche, sender="first@example.net")
    [answer] = follow(fiche)
    assert "already writes to 1 spectators" in prose(answer)
    assert next_bulletin(fiche) is None
