# --- start of form ---
game: fish-kq5mzn
team: Requins
turn: 2
password: ntdg6sv3ez
# A speed, or grow, hide, ambush, protect.
# Example - 1, protect, target TEAM
Bulle: 1
Pixel: 1
Zoé: 1
Nénuphar: 1
Plouf: 1
Gigi: 1
Hugo: 1
Iris: 1
Jojo: 1
Kiki: 1
press:
# --- end of form ---
