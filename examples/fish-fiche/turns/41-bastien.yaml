joueur: Bastien
tour: 41
coup: a1 retourner
