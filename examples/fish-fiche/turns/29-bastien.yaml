joueur: Bastien
tour: 29
coup: a2 haut
