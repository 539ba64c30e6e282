# The nested form means the same.
team: Pike Patrol
email: pikes@example.org
traits: {gluttony: 4, camouflage: 2, spines: 1}
adults:
  - {name: Jaws, gluttony: +1}
  - {name: Gnasher, camouflage: +1}
babies:
  - {name: Nibble, gluttony: -1}
  - {name: Munch, gluttony: -1}
  - Snap
  - Chomp
  - Gulp
  - Crumb
  - Morsel
  - Snack
  - Tidbit
  - Toothy
