joueur: Bastien
tour: 14
coup: a2 retourner
