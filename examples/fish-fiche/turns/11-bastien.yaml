joueur: Bastien
tour: 11
coup: d3 haut
