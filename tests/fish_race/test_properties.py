from collections import Counter, defaultdict
from math import sqrt

import pytest

from tests.fish_race.oracle import Oracle
from tests.fish_race.random_races import RandomRace

SEEDS = range(60)


@pytest.fixture(scope="module")
def races():
    return [(race, list(race.turns())) for race in map(RandomRace, SEEDS)]


@pytest.fixture(scope="module")
def attacks(races):
    turns = (turn for _, turns in races for turn in turns)
    return [(turn, event) for turn in turns for event in turn[2].events if event["code"] == "attack"]


@pytest.mark.parametrize("preset", ["classic", "tactical"])
def test_a_second_program_written_from_the_rules_gets_the_same_races(preset):
    for race in (RandomRace(seed, preset) for seed in SEEDS):
        river = race.game.river
        sections = [section._asdict() for section in river.sections]
        oracle = Oracle(
            race.secret, race.teams, sections, river.weather, river.max_turns, preset == "tactical"
        )
        for before, orders, outcome in race.turns():
            oracle.play({id_: (*o[:2], o.target and before.teams[o.target - 1]) for id_, o in orders.items()})
            assert race.game.summary(outcome.state) == oracle.position(), race.secret


def test_the_random_races_reach_every_kind_of_event(races, attacks):
    codes = {event["code"] for _, turns in races for _, _, outcome in turns for event in outcome.events}
    assert codes >= {"surge", "cramp", "burp", "heartburn", "growing", "grown", "thwarted", "arrival"}
    kinds = {(event["kind"], event["protecting"], event["hiding"]) for _, event in attacks if event["caught"]}
    assert kinds >= {("ambush", False, False), ("hunt", True, False), ("hunt", False, True)}


def test_fish_are_conserved_and_never_come_back_or_swim_upstream(races):
    for _, turns in races:
        for before, _, outcome in turns:
            for was, now in zip(before.fish, outcome.state.fish, strict=True):
                assert now.birth == was.birth
                assert now == was if was.status != "swimming" else now.section >= was.section
            statuses = Counter(fish.status for fish in outcome.state.fish)
            assert statuses["eaten"] == sum(fish.meals for fish in outcome.state.fish)
            places = sorted(fish.place for fish in outcome.state.fish if fish.place)
            assert places == list(range(1, statuses["arrived"] + 1))


def test_no_fish_attacks_kin_or_a_fish_less_than_two_sizes_smaller(attacks):
    for (before, _, _), event in attacks:
        attacker, victim = before.by_id(event["attacker"]), before.by_id(event["victim"])
        assert attacker.birth.seat != victim.birth.seat
        assert attacker.size - victim.size >= 2


def test_no_protected_fish_is_attacked(races):
    for _, turns in races:
        for before, orders, outcome in turns:
            at = {fish.birth.id: fish.section for fish in before.fish}
            protectors, carried = {id_ for id_, order in orders.items() if order.action == "protect"}, ()
            for event in outcome.events:
                if event["code"] == "move":
                    at, carried = at | event["to"], event["carried"]
                if event["code"] != "attack":
                    continue
                attacker, victim = before.by_id(event["attacker"]), before.by_id(event["victim"])
                for mate in before.team(victim.birth.seat):
                    if mate.birth.id in protectors and mate.size >= attacker.size:
                        assert at[mate.birth.id] != event["section"]
                        passed = event["kind"] == "ambush" and mate.birth.id in carried
                        assert not (passed and at[mate.birth.id] - 1 == event["section"])
                if event["caught"]:
                    protectors -= {event["attacker"], event["victim"]}


def test_points_add_up_from_the_events(races):
    for race, turns in races:
        points = Counter()
        for before, _, outcome in turns:
            for event in outcome.events:
                if event["code"] == "arrival":
                    points[before.by_id(event["fish"]).birth.seat] += event["points"]
                elif event["code"] == "attack" and event["caught"]:
                    points[before.by_id(event["attacker"]).birth.seat] += 2
            assert all(row.score == points[row.seat] for row in race.game.standings(outcome.state)["points"])


def test_catch_rates_agree_with_the_stated_chances(attacks):
    bands = defaultdict(list)
    for _, event in attacks:
        bands[min(event["chance"] // 20, 3)].append(event)
    assert len(bands) == 4
    for events in bands.values():
        chances = [event["chance"] / 100 for event in events]
        deviation = sqrt(sum(p * (1 - p) for p in chances))
        assert len(events) > 150
        assert abs(sum(event["caught"] for event in events) - sum(chances)) < 3.5 * deviation
