équipe: Les Ombres
tour: 11
défaut: max
