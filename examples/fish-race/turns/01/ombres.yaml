équipe: Les Ombres
tour: 1
défaut: max
