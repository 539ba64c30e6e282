joueur: Chloé
tour: 51
coup: c2 avancer
