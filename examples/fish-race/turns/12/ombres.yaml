équipe: Les Ombres
tour: 12
défaut: max
