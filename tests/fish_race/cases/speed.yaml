base speed is half the size, and at least 1:
  rule: Speed
  fish: {1.1: {size: 10, order: max}, 1.2: {size: 5, order: max}, 1.3: {order: max}, 1.4: {size: 3, order: max}, 1.5: {size: 4, order: max}}
  then: {1.1: {section: 6}, 1.2: {section: 3}, 1.3: {section: 2}, 1.4: {section: 2}, 1.5: {section: 3}}
a flood adds 1, up to 5:
  rule: Weather, flood
  weather: flood
  fish: {1.1: {size: 10, order: max}, 1.3: {order: 2}}
  then: {1.1: {section: 6}, 1.3: {section: 3}}
a drought takes 1, down to 1:
  rule: Weather, drought
  weather: drought
  fish: {1.1: {size: 6, order: max}, 1.3: {order: max}}
  then: {1.1: {section: 3}, 1.3: {section: 2}}
a fish may swim slower than it can:
  rule: Orders
  fish: {1.1: {order: 1}, 1.2: {order: 0}}
  then: {1.1: {section: 2}, 1.2: {section: 1}}
a fish with no valid order swims at top speed and takes no action:
  rule: Orders, the default
  fish: {1.1: {order: "3, protect"}, 1.2: {order: ""}, 1.3: {order: "1, hide"}}
  faults: [race.too_fast, race.needs_speed_0]
  then: {1.1: {section: 3}, 1.2: {section: 3}, 1.3: {section: 2}}
ambush and a target need size 3, and growing needs size 9 or less:
  rule: Orders
  fish: {1.1: {size: 10, order: grow}, 1.2: {size: 9, order: grow}, 1.3: {size: 2, order: ambush}, 1.4: {size: 2, order: 0 target B}, 1.5: {size: 3, order: ambush target B}}
  faults: [race.too_big_to_grow, race.too_small_to_ambush, race.too_small_to_target]
  then: {1.1: {section: 6}, 1.2: {digesting: 5}, 1.3: {section: 2}, 1.4: {section: 2}, 1.5: {section: 1}}
the target is another team of this race:
  rule: Orders, the target
  fish: {1.1: {order: 0 target A}, 1.2: {order: 0 target Z}}
  faults: [race.own_team, race.unknown_target]
  then: {1.1: {section: 3}, 1.2: {section: 3}}
a surge on 1 to 3, a cramp on 98 to 100:
  rule: A turn, luck in the water
  fish: {1.3: {order: 1}, 1.4: {order: 1}, 1.5: {order: 1}, 1.6: {order: 1}}
  rolls: {"d100(swim:1.3)": 3, "swim:1.4": 4, "swim:1.5": 97, "swim:1.6": 98}
  then: {1.3: {section: 3}, 1.4: {section: 2}, 1.5: {section: 2}, 1.6: {section: 1}}
a surge never passes speed 5:
  rule: A turn, luck in the water
  fish: {1.1: {size: 10, order: 5}}
  rolls: {"swim:1.1": 1}
  then: {1.1: {section: 6}}
a fish at speed 0 has no luck:
  rule: A turn, luck in the water
  rules: {surge_chance: 97}
  fish: {1.3: {order: 0}, 1.4: {order: 1}}
  then: {1.3: {section: 1}, 1.4: {section: 3}}
a rapid carries size 4 but not size 5:
  rule: A turn, move
  river: [plain, rapid, plain, plain]
  fish: {1.1: {order: 1}, 1.3: {size: 4, order: 1}}
  then: {1.1: {section: 2}, 1.3: {section: 3}}
two rapids in a row carry one section, never more:
  rule: A turn, move
  river: [plain, rapid, rapid, plain, plain]
  fish: {1.3: {order: 1}}
  then: {1.3: {section: 3}}
leaving a rapid gives nothing:
  rule: A turn, move
  river: [plain, rapid, plain, plain]
  fish: {1.3: {section: 2, order: 1}}
  then: {1.3: {section: 3}}
a rapid can carry a fish in each phase:
  rule: A turn, move
  river: [plain, rapid, plain, rapid, plain, plain]
  fish: {1.3: {size: 4, order: 2}}
  then: {1.3: {section: 5}}
