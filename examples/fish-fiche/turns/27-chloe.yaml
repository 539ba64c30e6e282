joueur: Chloé
tour: 27
coup: d2 bas
presse: Je ne triche pas, je nage en eau trouble.
