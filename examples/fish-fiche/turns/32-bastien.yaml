joueur: Bastien
tour: 32
coup: c3 avancer, c2 avancer
