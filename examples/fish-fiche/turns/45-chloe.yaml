joueur: Chloé
tour: 45
coup: d2 bas
