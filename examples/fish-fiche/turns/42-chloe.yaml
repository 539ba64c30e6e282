joueur: Chloé
tour: 42
coup: c1 bas
