joueur: Chloé
tour: 39
coup: d1 retourner
