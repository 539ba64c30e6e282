joueur: Chloé
tour: 9
poser: d2 gauche
