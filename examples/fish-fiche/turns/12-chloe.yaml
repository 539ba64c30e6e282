joueur: Chloé
tour: 12
coup: a2 avancer, d1 bas
presse: Mes poissons savent où ils vont. Moi, pas encore.
