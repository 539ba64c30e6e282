équipe: Les Ombres
tour: 7
défaut: max
