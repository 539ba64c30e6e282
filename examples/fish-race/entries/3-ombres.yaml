équipe: Les Ombres
courriel: ombres@example.org
langue: fr
gloutonnerie: 2
camouflage: 4
épines: 1
adultes: Brume, Minuit
bébés: Chut, Reflet, Mirage, Soupir, Voile, Murmure, Lueur, Frisson, Songe, Éclipse
Brume: gloutonnerie +1
Minuit: camouflage +1
Chut: gloutonnerie -1
Reflet: gloutonnerie -1
