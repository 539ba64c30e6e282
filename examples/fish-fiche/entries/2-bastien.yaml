joueur: Bastien
courriel: bastien@example.org
langue: fr
