équipe: Sardines
tour: 4
Capitaine: 1, protéger
Marinade: 1, protéger
