équipe: Sardines
tour: 9
défaut: max
presse: On nous a mangé le Capitaine ! Les petits, tout droit, et sans se retourner.
