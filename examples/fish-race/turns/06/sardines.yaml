équipe: Sardines
tour: 6
Capitaine: 2, protéger
