joueur: Bastien
tour: 23
coup: c3 avancer
presse: Qui a encore poussé mon poisson ?
