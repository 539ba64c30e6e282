équipe: Sardines
tour: 2
Capitaine: 2, protéger
