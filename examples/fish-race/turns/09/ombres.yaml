équipe: Les Ombres
tour: 9
défaut: max
