joueur: Chloé
tour: 48
coup: d3 retourner, c2 avancer
