joueur: Bastien
tour: 47
coup: c3 avancer
