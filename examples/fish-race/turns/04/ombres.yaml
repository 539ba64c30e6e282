équipe: Les Ombres
tour: 4
défaut: max
