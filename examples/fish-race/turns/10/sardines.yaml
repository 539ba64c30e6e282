équipe: Sardines
tour: 10
défaut: max
