joueur: Bastien
tour: 35
coup: a1 bas
