joueur: Bastien
tour: 5
poser: c2 droite
