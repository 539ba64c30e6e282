équipe: Les Ombres
tour: 13
défaut: max
