joueur: Chloé
tour: 30
coup: c2 avancer
