import json
import shutil

import pytest

from tests.support import adjudicator, new_game, new_race, snapshot

ORDERS = "team: Sardines\nPapa: 1\nMaman: 0\nBulle: hide\n"


def odds(path, file, *options, status=0):
    return json.loads(
        adjudicator("odds", path, file, "--json", "--trials", 100, *options, status=status).stdout
    )


def test_the_odds_are_those_that_the_rules_give(tmp_path):
    river = tmp_path / "canal.yaml"
    river.write_text("name: Canal\nsections:\n  - {repeat: 2}\n")
    luck = ("--set", "rules.surge_chance=0", "--set", "rules.cramp_chance=0")
    game = new_race(tmp_path / "race", "--river", river, *luck)
    orders = game.file("team: Sardines\ndefault: 0\nPapa: 2\nBulle: 1")
    fish = odds(game.path, orders, "--others", "rush", "--trials", 2000)["fish"]
    catch = (10 + 3 * 12 - 2 * 4) / 100  # in section 2, Papa attacks once and Bulle is attacked twice
    assert fish["Papa"] == pytest.approx({"eaten": 0, "eats": catch, "arrives": 1 - catch}, abs=0.03)
    assert fish["Bulle"] == pytest.approx({"eaten": 1 - (1 - catch) ** 2, "eats": 0, "arrives": 0}, abs=0.03)
    assert fish["Pixel"] == {"eaten": 0, "eats": 0, "arrives": 0}


def test_neither_the_secret_nor_orders_on_file_change_the_odds_and_nothing_is_stored(race, tmp_path):
    other = new_race(tmp_path / "other", "--seed", "another secret")
    other.submit("team: Requins\ndefault: hide")
    other.submit("team: Sardines\nPixel: hide")
    orders, before = race.file(ORDERS), snapshot(other.path)
    assert odds(other.path, orders) == odds(race.path, orders) != odds(race.path, orders, "--seed", "other")
    assert snapshot(other.path) == before


def test_a_copy_of_the_public_record_gives_the_same_odds_as_the_folder(race, tmp_path):
    race("run", "--force")
    copy = shutil.copytree(race.path / "site", tmp_path / "copy")
    form = race.file(race("form", "--team", "Requins").stdout)
    found = odds(race.path, form)
    assert found == odds(copy / "record.json", form) == odds(copy, form)
    assert (found["team"], found["turn"]) == ("Requins", 2)


def test_what_is_assumed_of_the_others_is_stated_and_matters(race):
    orders = race.file(ORDERS)
    assert odds(race.path, orders, "--others", "escort")["fish"]["Papa"]["eats"] < 0.1
    assert odds(race.path, orders, "--others", "rush")["fish"]["Papa"]["eats"] > 0.2
    assert "rush, escort or hunter" in " ".join(race("odds", orders, "--trials", 5).stdout.split())
    assert "Pronostic pour Sardines" in race("odds", orders, "--trials", 5, "--lang", "fr").stdout


def test_a_faulty_line_is_reported_and_counts_as_unwritten(race):
    found = odds(race.path, race.file(ORDERS + "Pixel: 4"), status=1)
    assert [each["line"] for each in found["faults"]] == [5]
    assert found["fish"] == odds(race.path, race.file(ORDERS))["fish"]


@pytest.mark.parametrize("source", [".", "site/record.json"])
def test_odds_are_refused_where_there_are_none_to_give(race, tmp_path, source):
    def refused(game, text):
        result = adjudicator("odds", game.path / source, game.file(text), status=1)
        assert not result.stdout
        return result.stderr

    assert "line 5" in refused(race, ORDERS + "turn: 7")
    assert "Sardines" in refused(race, "team: Sardine\nPapa: 1")
    assert "start" in refused(new_race(tmp_path / "open", start=False), ORDERS)
    fiche = new_game(tmp_path / "fiche", ["player: Ana", "player: Bo"], "--game", "fish-fiche")
    assert "no odds" in refused(fiche, "player: Ana\nplace: a1 left")
    over = new_race(tmp_path / "over", "--set", "max_turns=1")
    over.play_to_the_end()
    assert "over" in refused(over, ORDERS).replace(str(over.path), "")
