équipe: Les Ombres
tour: 10
défaut: max
