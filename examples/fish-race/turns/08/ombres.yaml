équipe: Les Ombres
tour: 8
défaut: max
