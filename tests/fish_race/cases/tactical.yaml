# Each ruling alone, on the classic numbers; then the tactical numbers.
a meal with one spine costs no later turn:
  rule: Tactical 1, a meal's own turn counts
  rules: {meal_turn_counts: true}
  fish: {1.1: {order: 1}, 2.3: {section: 2, spines: 1}}
  rolls: {"catch:1:1.1": 1, "digest:1.1": 50}
  then: {1.1: {size: 6, digesting: 0, meals: 1}}
heartburn can strike on the turn of the meal:
  rule: Tactical 1, a meal's own turn counts
  rules: {meal_turn_counts: true}
  fish: {1.1: {order: 1}, 2.3: {section: 2, spines: 1}}
  rolls: {"catch:1:1.1": 1, "digest:1.1": 96}
  then: {1.1: {size: 5, digesting: 1}}
a baby grows in one turn:
  rule: Tactical 1, a meal's own turn counts
  rules: {meal_turn_counts: true}
  fish: {1.3: {order: grow}, 1.1: {order: grow}}
  then: {1.3: {size: 2, digesting: 0}, 1.1: {size: 5, digesting: 2}}
at speed 2 a protector guards from phase 2:
  rule: Tactical 2, a fish on the move protects nobody
  rules: {protect_after_moving: true}
  fish: {1.1: {order: 2}, 2.1: {order: 2 protect}, 2.3: {section: 2}, 2.4: {section: 3}}
  attacks: ["1: 1.1 > 2.3 38%"]
at speed 1 it guards from phase 1, even with a surge:
  rule: Tactical 2, a fish on the move protects nobody
  rules: {protect_after_moving: true}
  fish: {1.1: {order: 1}, 2.1: {order: 1 protect}, 2.3: {section: 2}}
  rolls: {"swim:2.1": 1}
  attacks: []
a cramp does not make it guard sooner:
  rule: Tactical 2, a fish on the move protects nobody
  rules: {protect_after_moving: true}
  fish: {1.1: {order: 1}, 2.1: {order: 2 protect}, 2.3: {section: 2}}
  rolls: {"swim:2.1": 100}
  attacks: ["1: 1.1 > 2.3 38%"]
its own chance is halved only once it guards:
  rule: Tactical 2, a fish on the move protects nobody
  rules: {protect_after_moving: true}
  fish: {1.1: {order: 2 protect}, 2.3: {section: 2}, 2.4: {section: 3}}
  attacks: ["1: 1.1 > 2.3 38%", "2: 1.1 > 2.4 19%"]
a baby grows at size 2 and an adult at size 6, and no bigger:
  rule: Tactical 3, growing has a limit
  rules: {max_baby_grow_size: 2, max_grow_size: 6}
  fish: {1.1: {size: 6, order: grow}, 1.2: {size: 7, order: grow}, 1.3: {size: 2, order: grow}, 1.4: {size: 3, order: grow}}
  faults: [race.fully_grown, race.fully_grown]
  then: {1.1: {digesting: 3}, 1.2: {digesting: 0}, 1.3: {digesting: 1}, 1.4: {digesting: 0}}
a target spares nobody, and doubles its fish's weight:
  rule: Tactical 4, a target is a preference
  rules: {target_weight: 2}
  fish: {1.1: {order: 1 target B}, 2.3: {section: 2}, 3.3: {section: 2}}
  rolls: {"d21(prey:1:1.1)": 15}  # 2 x 7, then 7
  attacks: ["1: 1.1 > 3.3 38%"]
the weight is at least 1 before it is doubled:
  rule: Tactical 4, a target is a preference
  rules: {preset: tactical}
  fish: {1.1: {order: 1 target B}, 2.3: {section: 2, order: hide}, 3.3: {section: 2}}
  rolls: {"d9(prey:1:1.1)": 2}
  attacks: ["1: 1.1 > 2.3 29%"]  # 40 + 45 - 4 x (2 + 12)
a hunt and an ambush in narrow, murky water:
  rule: Tactical 6, the numbers
  rules: {preset: tactical}
  river: [plain, narrow murky]
  fish: {1.1: {order: 1, gluttony: 1}, 3.1: {section: 2, order: ambush, gluttony: 1}, 2.3: {order: 1}}
  attacks: ["1: 3.1 > 2.3 70%", "1: 1.1 > 2.3 52%"]  # 55 + 10 - 8, then + 5 + 8, or - 5
