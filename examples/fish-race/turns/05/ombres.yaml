équipe: Les Ombres
tour: 5
Brume: embusquer, cible Pike Patrol
