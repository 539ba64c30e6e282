joueur: Bastien
tour: 50
coup: b3 avancer
