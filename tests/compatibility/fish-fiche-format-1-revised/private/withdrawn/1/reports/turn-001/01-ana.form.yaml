# --- start of form ---
game: fish-yaguuh
player: Ana
turn: 3
password: xxpudpfk22
# A cell, then forward, up, down or flip. Example - b2 up
move:
press:
# --- end of form ---
