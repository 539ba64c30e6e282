"""Fish Race written a second time, from the rulebook alone: slow, literal, and sharing no code with ours."""

import hashlib
import hmac
from types import SimpleNamespace

PLACES = [25, 20, 18, 15, 12, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1]
CLARITY = ["murky", "normal", "clear"]


class Oracle:
    def __init__(self, secret, teams, sections, fixed_weather, max_turns, tactical=False):
        """`teams` maps each name to twelve (name, gluttony, camouflage, spines)."""
        self.secret, self.names, self.river = secret, list(teams), dict(enumerate(sections, 1))
        self.fixed, self.max_turns, self.tactical = fixed_weather, max_turns, tactical
        self.turn, self.over, self.weather, self.places = 0, False, fixed_weather.get(1, "calm"), 0
        self.fish = [
            SimpleNamespace(
                id=f"{seat}.{n}", team=team, name=name, gluttony=g, camouflage=c, spines=s, baby=n > 2,
                size=1 if n > 2 else 5, section=1, digesting=0, status="swimming", place=None, meals=0,
            )
            for seat, team in enumerate(teams, 1)
            for n, (name, g, c, s) in enumerate(teams[team], 1)
        ]  # fmt: skip

    def die(self, sides, label):
        message = f"{self.turn}:{'|'.join(self.names)}"
        seed = hmac.new(self.secret.encode(), message.encode(), "sha256").hexdigest()
        return int(hashlib.sha256(f"{seed}:{label}".encode()).hexdigest()[:12], 16) % sides + 1

    def top_speed(self, fish):
        return min(5, max(1, max(1, fish.size // 2) + {"flood": 1, "drought": -1}.get(self.weather, 0)))

    def free(self):
        return [f for f in self.fish if f.status == "swimming" and f.digesting == 0]

    def play(self, orders):
        """`orders` maps a fish's id to (speed, action, target team)."""
        self.turn += 1
        was_digesting = [f for f in self.fish if f.digesting > 0]
        for f in self.fish:
            f.speed, f.action, f.target = 0, None, None
        for f in self.free():
            f.speed, f.action, f.target = orders.get(f.id, (self.top_speed(f), None, None))
            f.on_guard = f.speed if self.tactical else 0
            if f.action == "grow":
                f.digesting = -(-f.size // 2)
            if f.speed >= 1:
                luck = self.die(100, f"swim:{f.id}")
                f.speed = min(5, f.speed + (luck <= 3) - (luck >= 98))
        for phase in range(1, 6):
            self.phase(phase)
        for f in [f for f in self.fish if f.digesting > 0] if self.tactical else was_digesting:
            if f.status == "swimming":
                luck = self.die(100, f"digest:{f.id}")
                f.digesting -= 2 if luck <= 5 else 0 if luck >= 96 else 1
                if f.digesting <= 0:
                    f.digesting, f.size = 0, min(10, f.size + 1)
        drawn = (["flood", "drought", "storm", "sunshine"] + ["calm"] * 16)[
            (self.die(100, "weather") - 1) // 5
        ]
        self.over = self.turn == self.max_turns or all(f.status != "swimming" for f in self.fish)
        self.weather = None if self.over else self.fixed.get(self.turn + 1, drawn)

    def phase(self, phase):
        def in_turn(attackers):
            return sorted(attackers, key=lambda f: (f.section, self.die(10**6, f"order:{phase}:{f.id}")))

        movers = [f for f in self.free() if f.speed >= phase]
        for f in self.fish:
            f.through = None
        for f in movers:
            f.section += 1
            if f.size <= 4 and f.section in self.river and self.river[f.section]["current"] == "rapid":
                f.through, f.section = f.section, f.section + 1
        for f in in_turn(f for f in self.free() if f.action == "ambush"):
            self.attack(phase, f, [m for m in movers if f.section in (m.section, m.through)], ambush=True)
        home = [f for f in movers if f.status == "swimming" and f.section > len(self.river)]
        for f in sorted(home, key=lambda f: self.die(10**6, f"finish:{phase}:{f.id}")):
            self.places += 1
            f.status, f.place = "arrived", self.places
        for f in in_turn(f for f in movers if f.size >= 3 and f.status == "swimming"):
            self.attack(phase, f, [other for other in self.fish if other.section == f.section], ambush=False)

    def attack(self, phase, a, candidates, ambush):
        if a.status != "swimming" or a.digesting:
            return
        here = self.river[a.section]
        clarity = CLARITY.index(here["clarity"]) + {"storm": -1, "sunshine": 1}.get(self.weather, 0)
        clarity = min(2, max(0, clarity))
        guarded = {
            p.team
            for p in self.free()
            if p.action == "protect" and phase >= p.on_guard and p.size >= a.size
            if p.section == a.section or (ambush and p.through == a.section)
        }
        prey = [f for f in candidates if f.status == "swimming" and f.team != a.team]
        prey = [f for f in prey if f.size <= a.size - 2 and f.team not in guarded]
        if not self.tactical:
            prey = [f for f in prey if f.team == a.target] or prey
        if not prey:
            return

        def cover(f):
            return f.camouflage + (
                ([14, 12, 10] if self.tactical else [3, 2, 1])[clarity] if f.action == "hide" else 0
            )

        def weight(f):
            return max(1, 9 - cover(f)) * (2 if self.tactical and f.team == a.target else 1)

        tickets = [f for f in prey for _ in range(weight(f))]
        victim = tickets[self.die(len(tickets), f"prey:{phase}:{a.id}") - 1]
        base, appetite, width, light = (40, 15, 10, 5) if self.tactical else (10, 12, 15, 10)
        chance = base + appetite * a.gluttony - 4 * cover(victim)
        chance += {"narrow": width, "normal": 0, "wide": -width}[here["width"]]
        chance += [light, 0, -light][clarity] + 4 * a.camouflage if ambush else [-light, 0, light][clarity]
        chance = min(95, max(5, chance // 2 if a.action == "protect" and phase >= a.on_guard else chance))
        if self.die(100, f"catch:{phase}:{a.id}") <= chance:
            victim.status, victim.digesting = "eaten", 0
            a.digesting, a.meals = victim.spines, a.meals + 1

    def position(self):
        teams = []
        for team in self.names:
            own = [f for f in self.fish if f.team == team]
            home = [f for f in own if f.status == "arrived"]
            arrows, meals = sum(PLACES[f.place - 1] for f in home if f.place <= 15), sum(f.meals for f in own)
            teams.append(
                {
                    "team": team,
                    "points": sum(10 if f.baby else 2 for f in home) + 2 * meals + arrows,
                    "survivors": len(home) if self.over else sum(f.status != "eaten" for f in own),
                    "gluttons": meals,
                    "arrows": arrows,
                    "fish": [
                        {key: getattr(f, key) for key in ("name", "status", "size", "digesting", "place")}
                        | {"section": f.section if f.status == "swimming" else None}
                        for f in own
                    ],
                }
            )
        return {
            "game": "fish-race",
            "turn": self.turn,
            "over": self.over,
            "weather": self.weather,
            "teams": teams,
        }
