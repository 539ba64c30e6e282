# --- start of form ---
game: fish-kq5mzn
team: Sardines
turn: 2
password: zxnf86hndp
# A speed, or grow, hide, ambush, protect.
# Example - 1, protect, target TEAM
Papa: 2
Maman: 2
Bulle: 1
Pixel: 1
Zoé: 1
Nénuphar: 1
Plouf: 1
Gigi: 1
Hugo: 1
Iris: 1
Jojo: 1
press:
# --- end of form ---
