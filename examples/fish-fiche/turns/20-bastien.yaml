joueur: Bastien
tour: 20
coup: a2 retourner, a2 bas
