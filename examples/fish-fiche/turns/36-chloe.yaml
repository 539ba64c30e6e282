joueur: Chloé
tour: 36
coup: d2 bas, d1 avancer
