from collections import Counter

import pytest

from adjudicator.core.dice import seeded
from adjudicator.core.faults import Findings
from adjudicator.games.fish_race.bots.search import search
from adjudicator.games.fish_race.orders import STILL_ACTIONS, Order
from adjudicator.lab.playing import Series
from tests.lab.support import rules, simulate
from tests.support import GameFolder, new_race, team_file

BOTS = ["rush", "random", "escort", "hunter", "dash", "search"]


def position(game, teams=2, turn=0, moved=None):
    """The start, with some fish moved: {"1.1": 4} puts fish 1.1 in section 4."""
    race = game.start(Series(game, ("rush",) * teams, "position").entries(0), None).state
    fish = (each._replace(section=(moved or {}).get(each.birth.id, 1)) for each in race.fish)
    return race._replace(fish=tuple(fish), turn=turn)


def orders_of(bot, game, race):
    return game.bots()[bot](race, 1, seeded("own dice")).named


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize("house_rule", ["rules.max_grow_size=0", "rules.flood_chance=60"])
def test_a_bot_gives_only_legal_orders_and_the_same_for_the_same_dice(bot, house_rule):
    game = rules("river=torrent", house_rule)
    race, bots = position(game, 3), game.bots()
    while not race.over:
        findings, dice = Findings(), seeded(f"turn {race.turn}")
        orders = bots[bot](race, 1, dice)
        assert game.judge(race, 1, orders, findings) == orders == bots[bot](race, 1, dice)
        assert not findings.faults and not findings.warnings
        assert not any(
            (o.speed != 0 and o.action in STILL_ACTIONS) or o.target == 1 for o in orders.named.values()
        )
        race = game.resolve(race, {1: orders, 2: bots["random"](race, 2, dice)}, dice).state


def test_bots_draw_each_of_the_fifteen_trait_splits_whatever_their_name():
    game = rules()
    drawn = Counter(tuple(game.bot_entry("rush", [], seeded(str(n)))["traits"].values()) for n in range(300))
    assert len(drawn) == 15
    assert all(sum(split) == 7 and min(split) >= 1 for split in drawn)
    assert all(
        game.bot_entry(bot, [], seeded("a")) == game.bot_entry("rush", [], seeded("a")) for bot in BOTS
    )


def test_an_escort_keeps_level_with_babies_that_a_rapid_carries():
    game = rules()  # section 3 is a rapid
    babies = {f"1.{number}": 2 for number in range(3, 13)}
    race = position(game, moved=babies | {"1.1": 2, "1.2": 5})
    assert orders_of("escort", game, race) == {"1.1": Order(2, "protect"), "1.2": Order(0, "protect")}


def test_a_hunter_waits_for_prey_that_are_near_but_not_past_the_time_to_get_home():
    game, moved = rules(), {"1.1": 2, "1.2": 7}
    assert orders_of("hunter", game, position(game, moved=moved)) == {"1.1": Order(0, "ambush")}
    assert orders_of("hunter", game, position(game, turn=18, moved=moved)) == {}


def test_search_follows_the_house_rules_and_lies_in_wait_when_only_meals_score():
    free = ("baby_points=0", "adult_points=0", "place_points=[]", "meal_points=50")
    game = rules(*(f"rules.{each}" for each in free))
    race = position(game, moved={"1.1": 11, "1.2": 11} | {f"2.{number}": 10 for number in range(3, 13)})
    assert "ambush" in {order.action for order in orders_of("search", game, race).values()}


@pytest.mark.parametrize(("teams", "most"), [(4, 40), (40, 4)])
def test_search_keeps_to_its_playouts_and_takes_fewer_on_a_crowded_river(teams, most):
    game = rules("river=torrent")
    race, resolve, playouts = position(game, teams), game.resolve, []

    def counting(state, orders, dice):
        playouts.extend([state] * (state is race))
        return resolve(state, orders, dice)

    game.resolve = counting
    search(game, race, 1, seeded("own dice"), playouts=40)
    assert most / 2 <= len(playouts) <= most


def test_search_outscores_the_scripted_bots():
    found = simulate("--bots", "search,rush,escort,hunter", "--games", 4, "--river", "torrent")
    ours, *others = (each["mean_points"] for each in found["bots"])
    assert ours > max(others)


def test_one_person_can_race_against_every_bot_and_the_record_verifies(tmp_path):
    game = GameFolder(tmp_path / "practice")
    game("new", "--river", "torrent", "--seed", "carpe")
    game("join", game.file(team_file("Sardines")), *(part for bot in BOTS for part in ("--bot", bot)))
    game("start")
    assert game.json("status")["waiting_for"] == ["Sardines"]
    game.play_to_the_end()
    game("verify")
    assert game.record()["turns"][1]["orders"]["4"]["4.1"]["action"] == "protect"


def test_a_caretaker_plays_for_the_absent_team_only(tmp_path):
    game = new_race(tmp_path / "race", "--set", "caretaker=escort")
    game.submit("team: Sardines\nconfirm: yes")
    game("run", "--force")
    turn = game.record()["turns"][1]
    assert (turn["orders"]["1"]["1.1"]["action"], turn["orders"]["2"]["2.1"]["action"]) == (None, "protect")
    assert (turn["absent"], turn["caretaker"]) == ([2], "escort")
    game("verify")
