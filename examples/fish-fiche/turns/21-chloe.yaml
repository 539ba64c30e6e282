joueur: Chloé
tour: 21
coup: b1 avancer
