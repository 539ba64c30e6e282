joueur: Bastien
tour: 26
coup: c3 avancer
