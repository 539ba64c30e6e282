joueuse: Chloé
couleur: jaune
courriel: chloe@example.org
langue: fr
