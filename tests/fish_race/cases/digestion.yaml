growing takes half the size rounded up, and scores nothing:
  rule: A turn, growing
  fish: {1.1: {order: grow}, 1.2: {size: 6, order: grow}, 1.3: {order: grow}}
  then: {1.1: {digesting: 3, size: 5}, 1.2: {digesting: 3}, 1.3: {digesting: 1, size: 1}}
  teams: {1: {points: 0, gluttons: 0}}
a digesting fish neither moves nor attacks:
  rule: Orders; A turn, move
  fish: {1.1: {digesting: 3, order: 2}, 1.2: {section: 2, digesting: 3, order: ambush}, 2.3: {order: 1}}
  attacks: []
  then: {1.1: {section: 1, digesting: 2}}
a burp on 1 to 5, heartburn on 96 to 100:
  rule: A turn, digestion
  fish: {1.3: {digesting: 3}, 1.4: {digesting: 3}, 1.5: {digesting: 3}, 1.6: {digesting: 3}}
  rolls: {"d100(digest:1.3)": 5, "digest:1.4": 6, "digest:1.5": 95, "digest:1.6": 96}
  then: {1.3: {digesting: 1}, 1.4: {digesting: 2}, 1.5: {digesting: 2}, 1.6: {digesting: 3}}
a fish that has finished grows by 1, to 10 at most:
  rule: A turn, digestion
  fish: {1.1: {size: 10, digesting: 1}, 1.2: {digesting: 1}, 1.3: {digesting: 1}}
  rolls: {"digest:1.3": 1}
  then: {1.1: {size: 10, digesting: 0}, 1.2: {size: 6, digesting: 0}, 1.3: {size: 2, digesting: 0}}
a meal lasts as many turns as the victim had spines, not counting this one:
  rule: An attack, the catch; A turn, digestion
  fish: {1.1: {order: 1, spines: 1}, 2.3: {section: 2, spines: 4}}
  rolls: {"catch:1:1.1": 1}
  then: {1.1: {digesting: 4, size: 5}}
a fish eaten while digesting does not grow:
  rule: A turn, digestion; An attack, prey
  fish: {1.1: {order: 1}, 2.3: {section: 2, digesting: 1}}
  rolls: {"catch:1:1.1": 1}
  then: {2.3: {status: eaten, size: 1}}
