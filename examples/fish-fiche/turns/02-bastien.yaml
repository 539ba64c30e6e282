joueur: Bastien
tour: 2
poser: b2 gauche
presse: Je conteste : la carpe ne cligne pas des yeux.
