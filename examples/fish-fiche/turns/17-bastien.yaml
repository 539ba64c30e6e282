joueur: Bastien
tour: 17
coup: c2 bas
