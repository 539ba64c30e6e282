joueur: Chloé
tour: 24
coup: d2 retourner, c1 avancer
