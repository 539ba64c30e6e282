équipe: Sardines
tour: 11
défaut: max
