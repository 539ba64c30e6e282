joueur: Chloé
tour: 33
coup: d1 retourner
