équipe: Sardines
tour: 5
Capitaine: 1, protéger
Marinade: 1, protéger
