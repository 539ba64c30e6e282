joueur: Chloé
tour: 3
poser: d1 droite
