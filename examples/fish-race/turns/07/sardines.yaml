équipe: Sardines
tour: 7
Capitaine: 2, protéger
Marinade: 3, protéger
