joueur: Chloé
tour: 18
coup: b2 haut
