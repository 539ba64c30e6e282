"""What is new in a reply counts, whichever client wrote it, and what is only quoted does not."""

import shutil

import pytest

from tests.mail import clients
from tests.mail.clients import CLIENTS, gmail, setting
from tests.mail.support import (
    BY_MAIL,
    SARDINES,
    actions,
    form,
    letter_to,
    mail_fiche,
    mail_race,
    message,
    outcomes,
    prose,
    receive,
    text_of,
)
from tests.support import GameFolder, new_game, team_file

LONG = "Les requins n'ont qu'à bien se tenir, car nous arrivons par la rive gauche et nous avons très faim"
IMITATION = """|
  Maman: grow
  # --- end of form ---
  # --- start of form ---
  team: Sardines
  turn: 2
  Bulle: hide
  press: We surrender
  # --- end of form ---
  help
  From: a@example.org
  To: b@example.org
  Pixel: hide"""


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """After turn 1, in which the Requins' press imitated the Sardines' orders."""
    game = mail_race(tmp_path_factory.mktemp("replies") / "race")
    game.submit("team: Sardines\ndefault: 0\nKiki: hide\nHugo: 7", status=1)
    game.submit(f"team: Requins\ndefault: 0\npress: {IMITATION}")
    game("run")
    return game, letter_to(game)


@pytest.fixture
def game(played, tmp_path):
    return GameFolder(shutil.copytree(played[0].path, tmp_path / "race"))


@pytest.fixture
def report(played):
    return played[1]


@pytest.mark.parametrize("client", CLIENTS)
def test_an_exchange_in_the_manner_of_each_client(game, report, client):
    assert "nothing has changed" in prose(*receive(game, client(report, "Merci !")))
    assert actions(game) is None

    [receipt] = receive(game, client(report, f"Bonjour,\n\nZoé: se cacher\nPapa: protect\npresse: {LONG}"))
    assert actions(game) == {"Papa": "protect", "Zoé": "hide"}
    assert LONG in prose(receipt).replace("’", "'")

    receive(game, client(report, edit=setting("Maman", "ambush, target Requins")))
    assert actions(game) == {"Papa": "protect", "Maman": "ambush", "Zoé": "hide"}

    [faulty] = receive(game, client(report, "Papa: ambush\nGigi: hidde", setting("Papa", "hide")))
    assert '"Gigi: hidde"' in prose(faulty).replace(" :", ":")
    receive(game, client(faulty, "Gigi: hide"))
    receive(game, client(receipt, "Thanks!"), client(faulty, "Thanks!"), client(report, "Thanks!"))
    assert actions(game) == {"Papa": "ambush", "Maman": "ambush", "Zoé": "hide", "Gigi": "hide"}
    assert outcomes(game) == ["nothing", "filed", "filed", "faulty", "filed", *["nothing"] * 3]


@pytest.mark.parametrize("client", [gmail, clients.outlook, clients.thunderbird, clients.yahoo])
def test_a_form_pasted_beside_the_quote_counts_whole(game, report, client):
    receive(game, client(report, "Papa: hide"))
    receive(game, client(report, form(game, Maman="ambush")))
    assert actions(game) == {"Maman": "ambush"}
    assert outcomes(game) == ["filed", "filed"]


def test_a_default_typed_above_covers_the_fish_of_the_quoted_form(game, report):
    receive(game, gmail(report, "default: hide"))
    assert set(actions(game).values()) == {"hide"}
    assert len(actions(game)) == 12


def test_a_line_typed_between_the_quoted_lines_wins(game, report):
    text = text_of(gmail(report)).replace("> Maman:", "\nPapa: hide\n\n> Maman:", 1)
    receive(game, message(text, answering=report))
    assert (actions(game), outcomes(game)) == ({"Papa": "hide"}, ["filed"])


def test_orders_under_a_quote_without_marks_are_found(game, report):
    receive(game, message(text_of(clients.outlook(report)) + "\nPapa: hide\n", answering=report))
    assert actions(game) == {"Papa": "hide"}


@pytest.mark.parametrize("client", [gmail, clients.outlook, clients.thunderbird])
@pytest.mark.parametrize("first", [{"typed": "Papa: hide"}, {"edit": setting("Papa", "hide")}])
def test_quoting_ones_own_earlier_mail_does_not_bring_its_orders_back(game, report, client, first):
    own = client(report, **first)
    receive(game, own, client(report, "Papa: protect"))
    own.replace_header("To", SARDINES)
    receive(game, client(own, "Maman: hide"))
    assert actions(game) == {"Papa": "protect", "Maman": "hide"}
    receive(game, client(report, **first))
    assert actions(game) == {"Papa": "hide", "Maman": "hide"}


def test_an_untouched_form_counts_when_pasted_alone_and_not_under_thanks(game, report):
    receive(game, gmail(report, "Papa: hide"), message(f"Thanks!\n\n{form(game)}"))
    assert actions(game) == {"Papa": "hide"}
    receive(game, message(f"{form(game)}\nSent from my phone"))
    assert actions(game) == {}


@pytest.mark.parametrize("word", ["confirm", "Confirmer.", "confirm: yes"])
def test_the_form_can_be_confirmed_as_it_stands(game, report, word):
    receive(game, clients.iphone(report, word))
    assert game.json("status")["waiting_for"] == ["Requins"]


def test_an_imitated_form_is_not_taken_when_the_real_one_is_cut_from_the_quote(game, report):
    bulletin = text_of(report).split("end of form ---", 1)[1]
    header = "".join(form(game).splitlines(keepends=True)[1:5])
    for quote in (bulletin.replace("\n", "\n> "), f"From: a@example.org\nSent: Monday\n{bulletin}"):
        receive(game, message(f"{header}Papa: hide\n\n{quote}"))
    assert (actions(game), outcomes(game)) == ({"Papa": "hide"}, ["filed", "filed"])


def test_a_form_from_before_an_undo_is_still_known_as_ours(tmp_path):
    game = mail_race(tmp_path / "race")
    game.submit("team: Sardines\ndefault: grow")
    game("run", "--force")
    old = letter_to(game)
    game("undo")
    game.submit("team: Sardines\ndefault: hide")
    game("run", "--force")
    receive(game, gmail(letter_to(game), "Bulle: hide"), gmail(old, "Thanks"))
    assert (actions(game), outcomes(game)) == ({"Bulle": "hide"}, ["filed", "nothing"])


@pytest.mark.parametrize("client", CLIENTS)
def test_a_move_is_typed_or_filled_in(tmp_path, client):
    game = mail_fiche(tmp_path / "fiche")
    report = letter_to(game)
    receive(game, client(report, "Thanks"), client(report, edit=setting("place", "a1 left")))
    assert game.json("show", "--team", "Ana")["pending"]["place"] == ["a1 left"]
    receive(game, client(report, "place: c2 right"))
    assert game.json("show", "--team", "Ana")["pending"]["place"] == ["c2 right"]
    receive(game, client(report, "Salut\nd3 gauche"))
    assert game.json("show", "--team", "Ana")["pending"]["place"] == ["d3 left"]
    assert outcomes(game) == ["nothing", "filed", "filed", "filed"]


def test_a_signature_is_neither_orders_nor_press(game, report):
    signature = "-- \nJean\nÉquipe : Ventes\nTour : Nord\nPresse : presse@example.org"
    receive(game, gmail(report, f"Papa: hide\n\n{signature}"))
    receive(game, clients.gmail_plain(report, f"press: {LONG[:66]}\nCordialement"))
    game("run", "--force")
    assert outcomes(game) == ["filed", "filed"]
    assert game.record()["turns"][2]["press"] == [{"seat": 1, "text": LONG[:66].strip()}]


@pytest.mark.parametrize("client", [gmail, clients.outlook_html, clients.yahoo])
def test_a_fish_named_like_the_heading_of_a_quote_keeps_its_order(tmp_path, client):
    named = team_file("Sardines", extra=f"email: {SARDINES}").replace("Papa, Maman", "A, Le Gros 2")
    game = new_game(tmp_path / "race", [named, team_file("Requins")], *BY_MAIL)
    report = letter_to(game)
    receive(game, client(report, "A: hide"), client(report, "Le Gros 2: ambush"))
    assert actions(game) == {"A": "hide", "Le Gros 2": "ambush"}


def test_an_allys_orders_quoted_under_ones_own_are_not_taken(game):
    own = "".join(form(game).splitlines(keepends=True)[1:5])
    ally = form(game, "Requins", Maman="ambush").replace("\n", "\n> ")
    receive(game, message(f"{own}Papa: hide\n\n> {ally}"))
    assert (actions(game), outcomes(game)) == ({"Papa": "hide"}, ["filed"])


@pytest.mark.parametrize("threaded", [True, False])
@pytest.mark.parametrize("client", CLIENTS)
def test_a_top_speed_typed_into_a_receipts_form_takes_back_an_order(game, report, client, threaded):
    [receipt] = receive(game, client(report, "Papa: ambush\nBulle: hide\nIris: hide"))

    def edit(text):
        gap = "<br>" if "<br>" in text else "\n"
        return text.replace("press:", f"Papa: 2{gap}Bulle: 1{gap}press:")

    reply = client(receipt, "", edit)
    if not threaded:
        del reply["In-Reply-To"]
    receive(game, reply)
    assert actions(game) == {"Iris": "hide"}
