"""Seeded random races, with legal orders of every kind."""

import random

from adjudicator.core.dice import seeded, turn_seed
from adjudicator.core.game import Entry
from adjudicator.games.fish_race.game import FishRace
from adjudicator.games.fish_race.orders import Order, Orders
from adjudicator.games.fish_race.river import River, Section
from adjudicator.games.fish_race.rules import Rules


class RandomRace:
    def __init__(self, seed, preset="classic"):
        self.secret, self.random = f"secret {seed}", random.Random(seed)
        pick, number = self.random.choice, self.random.randint
        sections = tuple(
            Section(
                pick(["narrow", "normal", "wide"]),
                pick(["normal", "normal", "rapid"]),
                pick(["murky", "normal", "clear"]),
            )
            for _ in range(number(2, 12))
        )
        weather = {number(1, 9): pick(["flood", "drought", "storm", "sunshine"]) for _ in range(4)}
        self.game = FishRace(Rules(preset=preset), River("Test", sections, number(5, 45), weather))
        self.teams = {
            f"Équipe {seat}": [(f"F{n}", number(1, 5), number(1, 5), number(1, 3)) for n in range(12)]
            for seat in range(1, pick([2, 3, 5, 11]) + 1)
        }
        keys = ("name", "gluttony", "camouflage", "spines")
        entries = [
            Entry(name, {"fish": [dict(zip(keys, fish, strict=True)) for fish in team]})
            for name, team in self.teams.items()
        ]
        self.start = self.game.start(entries, seeded("unused")).state

    def order(self, race, fish):
        most = 9 if self.game.rules.preset == "classic" else 2 if fish.birth.baby else 6
        actions = [None, None, "protect", "hide"] + ["grow"] * (fish.size <= most) * (
            3 if race.turn < 8 else 1
        )
        action = self.random.choice(actions + ["ambush"] * (fish.size >= 3))
        speed = (
            self.random.randint(0, self.game.top_speeds(race)[fish.size])
            if action in (None, "protect")
            else 0
        )
        rivals = [seat for seat in range(1, len(race.teams) + 1) if seat != fish.birth.seat]
        return Order(speed, action, self.random.choice([None, *rivals]) if fish.size >= 3 else None)

    def turns(self):
        """Each turn as (the race before, the orders written by fish id, the outcome)."""
        race = self.start
        while not race.over:
            written = {
                seat: {
                    f.birth.id: self.order(race, f)
                    for f in race.team(seat)
                    if f.can_act and self.random.random() < 0.8
                }
                for seat in self.game.to_play(race)
            }
            dice = seeded(turn_seed(self.secret, race.turn + 1, race.teams))
            outcome = self.game.resolve(race, {seat: Orders(named) for seat, named in written.items()}, dice)
            yield race, {id_: order for named in written.values() for id_, order in named.items()}, outcome
            race = outcome.state
