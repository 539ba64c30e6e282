a protector as big as the attacker guards its team, and no other:
  rule: An attack, protection
  fish: {1.1: {order: 1}, 2.1: {section: 2, order: 0 protect}, 2.3: {section: 2}, 3.3: {section: 2}}
  attacks: ["1: 1.1 > 3.3 38%"]
a smaller protector does not:
  rule: An attack, protection
  fish: {1.1: {size: 6, order: 1}, 2.1: {section: 2, order: 0 protect}, 2.3: {section: 2}}
  attacks: ["1: 1.1 > 2.3 38%"]
a big team-mate that was not ordered to protect does not:
  rule: An attack, protection
  fish: {1.1: {order: 1}, 2.1: {section: 2}, 2.3: {section: 2}}
  attacks: ["1: 1.1 > 2.3 38%"]
protection goes at any speed, and ends where the protector swims on:
  rule: Orders; An attack, protection
  fish: {1.1: {order: 2}, 2.1: {section: 2, order: 2 protect}, 2.3: {section: 2, order: 1}}
  attacks: ["2: 1.1 > 2.3 38%"]
a protected target leaves the others as prey:
  rule: An attack, the target
  fish: {1.1: {order: 1 target B}, 2.1: {section: 2, order: 0 protect}, 2.3: {section: 2}, 3.3: {section: 2}}
  attacks: ["1: 1.1 > 3.3 38%"]
a protector carried through the ambush guards against it:
  rule: An attack, protection
  river: [plain, rapid, plain]
  fish: {1.3: {size: 3, section: 2, order: ambush}, 2.3: {size: 3, order: 1 protect}, 2.4: {order: 1}}
  attacks: []
a protector that stops in the rapid guards those carried through, but not beyond it:
  rule: An attack, protection
  river: [plain, rapid, plain]
  fish: {1.1: {section: 2, order: ambush}, 1.2: {section: 3, order: ambush}, 2.1: {order: 1 protect}, 2.3: {order: 1}}
  attacks: ["1: 1.2 > 2.3 46%"]
a protector hunts at half the chance, rounded down:
  rule: An attack, the chance
  river: [plain, narrow]
  fish: {1.1: {order: 1 protect}, 2.3: {section: 2}}
  attacks: ["1: 1.1 > 2.3 26%"]  # 53 / 2
the halving comes before the lower bound:
  rule: An attack, the chance
  fish: {1.1: {order: 1 protect, gluttony: 1}, 2.3: {section: 2, camouflage: 4}}
  attacks: ["1: 1.1 > 2.3 5%"]  # 6 / 2 = 3
a protector that has eaten protects no more:
  rule: An attack, the catch
  fish: {1.1: {order: 1 protect}, 1.3: {section: 2}, 2.1: {order: 1}, 2.3: {section: 2}}
  rolls: {"catch:1:1.1": 1}
  attacks: ["1: 1.1 > 2.3 19%", "1: 2.1 > 1.3 38%"]
a protector that has been eaten protects no more:
  rule: An attack, protection
  fish: {1.1: {size: 7, order: 1}, 1.2: {order: 1}, 2.1: {section: 2, order: 0 protect}, 2.3: {section: 2}}
  rolls: {"catch:1:1.1": 1}
  attacks: ["1: 1.1 > 2.1 38%", "1: 1.2 > 2.3 38%"]
