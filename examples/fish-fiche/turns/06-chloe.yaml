joueur: Chloé
tour: 6
poser: a2 droite
