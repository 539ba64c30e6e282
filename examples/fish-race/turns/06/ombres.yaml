équipe: Les Ombres
tour: 6
défaut: max
presse: Merci pour l'orage, c'était délicieux.
