a mover attacks once in each phase in which it moves:
  rule: A turn, hunts
  fish: {1.1: {order: 2}, 2.3: {section: 2}, 2.4: {section: 3}, 2.5: {section: 4}}
  attacks: ["1: 1.1 > 2.3 38%", "2: 1.1 > 2.4 38%"]  # 10 + 3 x 12 - 2 x 4
a fish that does not move does not hunt:
  rule: A turn, hunts
  fish: {1.1: {section: 2}, 2.3: {order: 1}}
  attacks: []
all move at once, so a fish that leaves is missed and one that keeps pace is not:
  rule: A turn, move
  fish: {1.1: {order: 1}, 2.3: {section: 2, order: 1}, 2.4: {order: 1}}
  attacks: ["1: 1.1 > 2.4 38%"]
size 3 hunts and size 2 does not:
  rule: A turn, hunts
  fish: {1.3: {size: 3, order: 1}, 1.4: {size: 2, order: 1}, 2.3: {section: 2}}
  attacks: ["1: 1.3 > 2.3 38%"]
prey are of another team and at least 2 sizes smaller:
  rule: An attack, prey
  fish: {1.1: {order: 1}, 1.3: {section: 2}, 2.3: {section: 2, size: 4}, 2.4: {section: 2, size: 3}}
  rolls: {"d7(prey:1:1.1)": 1}
  attacks: ["1: 1.1 > 2.4 38%"]
a hunter carried through a rapid hunts only where it ends:
  rule: A turn, hunts
  river: [plain, rapid, plain, plain]
  fish: {1.3: {size: 3, order: 1}, 2.3: {section: 2}, 2.4: {section: 3}}
  attacks: ["1: 1.3 > 2.4 38%"]
a fish that passed through the hunter's section is out of its reach:
  rule: A turn, hunts
  river: [plain, rapid, plain]
  fish: {1.1: {order: 1}, 2.3: {order: 1}}
  attacks: []
the target team comes first:
  rule: An attack, the target
  fish: {1.1: {order: 1 target C}, 2.3: {section: 2}, 3.3: {section: 2}}
  rolls: {"d7(prey:1:1.1)": 1}
  attacks: ["1: 1.1 > 3.3 38%"]
with none of the target team there, any prey will do:
  rule: An attack, the target
  fish: {1.1: {order: 1 target C}, 2.3: {section: 2}, 3.3: {section: 5}}
  attacks: ["1: 1.1 > 2.3 38%"]
the victim is where the running sum of weights reaches the roll:
  rule: An attack, cover  # weights 8, 4, 7
  fish: {1.1: {order: 1}, 1.2: {order: 1}, 2.3: {section: 2, camouflage: 1}, 2.4: {section: 2, camouflage: 5}, 3.3: {section: 2}}
  rolls: {"d19(prey:1:1.1)": 8, "d19(prey:1:1.2)": 9}
  attacks: ["1: 1.1 > 2.3 42%", "1: 1.2 > 2.4 26%"]
id order goes by number, not by spelling:
  rule: Teams, id order
  fish: {1.1: {order: 1}, "2.10": {section: 2}, 2.9: {section: 2}}
  attacks: ["1: 1.1 > 2.9 38%"]
a weight is at least 1:
  rule: An attack, cover
  rules: {prey_weight: 4}
  fish: {1.1: {order: 1}, 2.3: {section: 2, camouflage: 5}, 2.4: {section: 2}}
  rolls: {"d3(prey:1:1.1)": 2}
  attacks: ["1: 1.1 > 2.4 38%"]
hiding adds 3, 2 or 1 to cover:
  rule: An attack, cover
  river: [plain, murky, plain, clear, plain]
  fish: {1.1: {size: 6, order: 3}, 2.3: {section: 2, order: hide}, 2.4: {section: 3, order: hide}, 2.5: {section: 4, order: hide}}
  rolls: {"d4(prey:1:1.1)": 1, "d5(prey:2:1.1)": 1, "d6(prey:3:1.1)": 1}
  attacks: ["1: 1.1 > 2.3 16%", "2: 1.1 > 2.4 30%", "3: 1.1 > 2.5 44%"]  # 46 - 10 - 20, 46 - 16, 46 + 10 - 12
narrow water adds 15 and wide water takes 15:
  rule: An attack, the chance
  river: [plain, narrow, wide, plain]
  fish: {1.1: {order: 2, gluttony: 4}, 2.3: {section: 2}, 2.4: {section: 3}}
  attacks: ["1: 1.1 > 2.3 65%", "2: 1.1 > 2.4 35%"]
the chance is at least 5:
  rule: An attack, the chance
  river: [plain, wide murky]
  fish: {1.1: {order: 1, gluttony: 1}, 2.3: {section: 2}}
  attacks: ["1: 1.1 > 2.3 5%"]  # 10 + 12 - 15 - 10 - 8 = -11
a roll equal to the chance catches, and one above it misses:
  rule: An attack, the catch
  fish: {1.1: {order: 1}, 1.2: {section: 4, order: 1}, 2.3: {section: 2}, 2.4: {section: 5}}
  rolls: {"d100(catch:1:1.1)": 38, "catch:1:1.2": 39}
  then: {2.3: {status: eaten}, 2.4: {status: swimming}}
a fish that has eaten stops at once:
  rule: An attack, the catch
  fish: {1.1: {order: 2}, 2.3: {section: 2}, 2.4: {section: 3}}
  rolls: {"catch:1:1.1": 1}
  attacks: ["1: 1.1 > 2.3 38%"]
  then: {1.1: {section: 2}}
attackers go upstream first, then by lot, then in id order:
  rule: A turn, the order of attackers
  fish: {1.1: {section: 4, order: 1}, 1.2: {order: 1}, 2.1: {order: 1}, 2.2: {order: 1}, 3.3: {section: 2}, 3.4: {section: 5}}
  rolls: {"d1000000(order:1:1.2)": 900, "order:1:2.1": 900, "order:1:2.2": 20}
  attacks: ["1: 2.2 > 3.3 38%", "1: 1.2 > 3.3 38%", "1: 2.1 > 3.3 38%", "1: 1.1 > 3.4 38%"]
an eaten fish does nothing more, and is not eaten twice:
  rule: A turn, the order of attackers; An attack, prey
  fish: {1.1: {order: 1}, 1.2: {order: 1}, 2.3: {size: 3, order: 1}, 1.3: {section: 2}}
  rolls: {"catch:1:1.1": 1}
  attacks: ["1: 1.1 > 2.3 38%"]
the GM can change the house numbers:
  rule: House numbers
  rules: {base_chance: 20, per_gluttony: 5, per_cover: -1}
  fish: {1.1: {order: 1}, 2.3: {section: 2}}
  attacks: ["1: 1.1 > 2.3 33%"]
