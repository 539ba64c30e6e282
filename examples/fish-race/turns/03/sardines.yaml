équipe: Sardines
tour: 3
Capitaine: 2, protéger
Marinade: 3, protéger
presse: Minute de silence pour Laurier et Écaille. Pas plus, on a un rapide à prendre.
