# Bulletins and reports of either game.
subject.start: {en: "{title}: the start", fr: "{title} : le départ"}
subject.turn: {en: "{title}: turn {turn}", fr: "{title} : tour {turn}"}
subject.revised: {en: "{title}: turn {turn}, revised", fr: "{title} : tour {turn}, révisé"}
subject.final: {en: "{title}: final result", fr: "{title} : résultat final"}
