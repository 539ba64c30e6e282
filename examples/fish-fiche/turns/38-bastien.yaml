joueur: Bastien
tour: 38
coup: a2 haut
