joueur: Bastien
tour: 8
poser: d3 gauche
