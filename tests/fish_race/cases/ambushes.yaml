an ambusher attacks movers that end in its section, with its own camouflage:
  rule: A turn, ambushes; An attack, the chance
  fish: {1.1: {section: 2, order: ambush, camouflage: 3}, 2.3: {section: 2}, 2.4: {order: 1}}
  attacks: ["1: 1.1 > 2.4 50%"]  # 10 + 36 + 12 - 8
a fish that leaves the ambusher's section is safe:
  rule: A turn, ambushes
  fish: {1.1: {order: ambush}, 2.3: {order: 1}}
  attacks: []
a fish carried through is attacked, in the attacker's water:
  rule: A turn, ambushes; An attack
  river: [plain, narrow rapid murky, wide clear]
  fish: {1.1: {section: 2, order: ambush}, 2.3: {order: 1}}
  attacks: ["1: 1.1 > 2.3 71%"]  # 10 + 36 + 15 + 10 + 8 - 8
clear water spoils an ambush:
  rule: An attack, the chance
  river: [plain, clear]
  fish: {1.1: {section: 2, order: ambush}, 2.3: {order: 1}}
  attacks: ["1: 1.1 > 2.3 36%"]
the chance is at most 95:
  rule: An attack, the chance
  river: [plain, narrow murky]
  fish: {1.1: {section: 2, order: ambush, gluttony: 5, camouflage: 2}, 2.3: {order: 1, camouflage: 1}}
  attacks: ["1: 1.1 > 2.3 95%"]  # 10 + 60 + 15 + 10 + 8 - 4 = 99
an ambusher attacks once a phase:
  rule: A turn, ambushes
  fish: {1.1: {size: 6, section: 3, order: ambush}, 2.3: {section: 2, order: 1}, 2.4: {section: 2, order: 1}, 2.5: {size: 4, order: 2}}
  attacks: ["1: 1.1 > 2.3 46%", "2: 1.1 > 2.5 46%"]
an ambusher that has eaten attacks no more:
  rule: A turn, ambushes
  fish: {1.1: {size: 6, section: 3, order: ambush}, 2.3: {section: 2, order: 1}, 2.5: {size: 4, order: 2}}
  rolls: {"catch:1:1.1": 1}
  attacks: ["1: 1.1 > 2.3 46%"]
ambushes come before hunts:
  rule: A turn, phases
  fish: {2.1: {section: 2, order: ambush}, 1.3: {size: 3, order: 1}, 2.3: {section: 2}}
  rolls: {"catch:1:2.1": 1}
  attacks: ["1: 2.1 > 1.3 46%"]
a carried fish runs both ambushes, upstream first:
  rule: A turn, the order of attackers
  river: [plain, rapid, plain]
  fish: {1.1: {section: 3, order: ambush}, 3.1: {section: 2, order: ambush}, 2.3: {order: 1}}
  attacks: ["1: 3.1 > 2.3 46%", "1: 1.1 > 2.3 46%"]
a fish carried through the last section can still be caught there:
  rule: A turn, ambushes
  river: [plain, rapid]
  fish: {1.1: {section: 2, order: ambush}, 2.3: {order: 1}, 2.4: {order: 1}}
  rolls: {"catch:1:1.1": 1}
  then: {2.3: {status: eaten, place: null}, 2.4: {status: arrived, place: 1}}
