équipe: Sardines
tour: 1
Capitaine: 1, protéger
Marinade: 1, protéger
presse: Serrées, mais jamais en boîte.
