joueur: Bastien
tour: 44
coup: c3 avancer, a1 retourner
