# The flat form, as the blank entry gives it.
équipe: Sardines
courriel: sardines@example.org
langue: fr
gloutonnerie: 2
camouflage: 2
épines: 3
adultes: Capitaine, Marinade
bébés: Citron, Olive, Câpre, Thym, Laurier, Piment, Écaille, Fleur de Sel, Tomate, Persil
Capitaine: gloutonnerie +1
Persil: gloutonnerie -1
