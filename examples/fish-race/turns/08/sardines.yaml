équipe: Sardines
tour: 8
Marinade: 1, protéger
