équipe: Les Ombres
tour: 2
défaut: max
presse: Vous ne nous avez pas vues. Tidbit non plus.
