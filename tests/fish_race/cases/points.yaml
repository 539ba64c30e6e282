a fish arrives by moving beyond the last section:
  rule: River
  river: 2
  fish: {1.3: {order: 1}, 1.4: {section: 2, order: 1}}
  then: {1.3: {status: swimming}, 1.4: {status: arrived, place: 1}}
  teams: {1: {points: 35, arrows: 25, survivors: 2}}
places go by phase, then by lot, then in id order:
  rule: A turn, arrivals
  river: 2
  fish: {1.1: {order: 2}, 1.3: {section: 2, order: 1}, 2.3: {section: 2, order: 1}, 3.3: {section: 2, order: 1}}
  rolls: {"d1000000(finish:1:1.3)": 700, "finish:1:2.3": 700, "finish:1:3.3": 5}
  then: {3.3: {place: 1}, 1.3: {place: 2}, 2.3: {place: 3}, 1.1: {place: 4}}
  teams: {1: {points: 47, arrows: 35}, 2: {points: 28}, 3: {points: 35}}  # 10 + 20 + 2 + 15
a fish that has arrived neither hunts nor is hunted:
  rule: A turn, arrivals and hunts
  river: 1
  fish: {1.1: {order: 1}, 2.3: {order: 1}}
  attacks: []
adult and baby are fixed at birth:
  rule: Teams; Points
  river: 1
  arrivals: 20
  fish: {1.3: {size: 8, order: 1}, 2.1: {order: 1}}
  teams: {1: {points: 10}, 2: {points: 2}}
places 5 to 15 score 12 down to 1, and later ones nothing:
  rule: Points
  river: 1
  arrivals: 4
  fish: {1.3: &go {order: 1}, 1.4: *go, 1.5: *go, 1.6: *go, 1.7: *go, 2.3: *go, 2.4: *go, 2.5: *go, 2.6: *go, 2.7: *go, 3.3: *go, 3.4: *go}
  then: {3.3: {place: 15}, 3.4: {place: 16}}
  teams: {1: {arrows: 46}, 2: {arrows: 20}, 3: {arrows: 1, points: 21}}
a meal scores 2, kept when the eater is eaten:
  rule: Points
  fish: {1.1: {order: 1}, 2.3: {section: 2, size: 3, meals: 2}, 2.4: {}}
  rolls: {"catch:1:1.1": 1}
  teams: {1: {points: 2, gluttons: 1}, 2: {points: 4, gluttons: 2, survivors: 1}}
the race ends when no fish is swimming:
  rule: River, the end
  river: 1
  fish: {1.3: {order: 1}}
  next_weather: null
after the last turn allowed, only those that arrived are survivors:
  rule: River, the end; Standings
  river: 1
  max_turns: 1
  fish: {1.3: {order: 1}, 1.4: {}}
  next_weather: null
  teams: {1: {survivors: 1}}
equal teams share a rank:
  rule: Standings
  fish: {1.1: {}, 2.1: {meals: 1}, 3.1: {meals: 1}}
  ranks: [[1, 2], [1, 3], [3, 1]]
