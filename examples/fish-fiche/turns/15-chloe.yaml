joueur: Chloé
tour: 15
coup: d3 haut
