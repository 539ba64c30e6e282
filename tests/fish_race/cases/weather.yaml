5 on the die is flood:
  rule: Weather, the table
  fish: {1.1: {}}
  rolls: {"d100(weather)": 5}
  next_weather: flood
6 on the die is drought:
  rule: Weather, the table
  fish: {1.1: {}}
  rolls: {"d100(weather)": 6}
  next_weather: drought
10 on the die is drought:
  rule: Weather, the table
  fish: {1.1: {}}
  rolls: {"d100(weather)": 10}
  next_weather: drought
11 on the die is storm:
  rule: Weather, the table
  fish: {1.1: {}}
  rolls: {"d100(weather)": 11}
  next_weather: storm
15 on the die is storm:
  rule: Weather, the table
  fish: {1.1: {}}
  rolls: {"d100(weather)": 15}
  next_weather: storm
16 on the die is sunshine:
  rule: Weather, the table
  fish: {1.1: {}}
  rolls: {"d100(weather)": 16}
  next_weather: sunshine
20 on the die is sunshine:
  rule: Weather, the table
  fish: {1.1: {}}
  rolls: {"d100(weather)": 20}
  next_weather: sunshine
21 on the die is calm:
  rule: Weather, the table
  fish: {1.1: {}}
  rolls: {"d100(weather)": 21}
  next_weather: calm
the river can fix a turn's weather:
  rule: Weather
  forecast: {2: storm}
  fish: {1.1: {}}
  next_weather: storm
a storm makes water a step murkier, and murky stays murky:
  rule: Weather, storm
  weather: storm
  river: [plain, clear, murky, plain]
  fish: {1.1: {order: 2}, 2.3: {section: 2}, 2.4: {section: 3}}
  attacks: ["1: 1.1 > 2.3 38%", "2: 1.1 > 2.4 28%"]  # 10 + 36 - 8, then - 10
sunshine makes water a step clearer, and clear stays clear:
  rule: Weather, sunshine
  weather: sunshine
  river: [plain, murky, clear, plain]
  fish: {1.1: {order: 2}, 2.3: {section: 2}, 2.4: {section: 3}}
  attacks: ["1: 1.1 > 2.3 38%", "2: 1.1 > 2.4 48%"]
hiding goes by the clarity after the weather:
  rule: Weather; An attack, cover
  weather: storm
  fish: {1.1: {order: 1}, 2.3: {section: 2, order: hide}}
  attacks: ["1: 1.1 > 2.3 16%"]  # 10 + 36 - 10 - 4 x (2 + 3)
