# The laboratory: simulate, generate-river, odds and league.
playing: {en: Playing, fr: Parties en cours}
bot_count:
  en: "This game seats {least} to {most}, and --bots names {count}. Name one bot for each seat, with commas between."
  fr: "Ce jeu demande de {least} à {most} joueurs, et --bots en nomme {count}. Nommez un robot par place, en les séparant par des virgules."
in_the_way:
  en: Something else is already there, and is left as it is. Choose another name, or move it away.
  fr: Il y a déjà autre chose à cet endroit, et rien n'y est changé. Choisissez un autre nom, ou déplacez-le.
no_record:
  en: "There is no record.json here. Give a game's folder or its record; `adjudicator publish` writes a lost one again."
  fr: "Il n'y a pas de record.json ici. Indiquez le dossier d'une partie ou son record.json ; `adjudicator publish` le recrée s'il a disparu."

report: {en: "{subject} on trial", fr: "{subject} au banc d'essai"}
played:
  en: "{games} {games:plural:game|games} of {title} between {bots:and}, with the seed {seed:quote}."
  fr: "{games} {games:plural:partie|parties} de {title} entre {bots:and}, avec la graine {seed:quote}."
house_rules: {en: "House rules: {rules}", fr: "Règles maison : {rules}"}
figure: {en: "{label}: {value} ({interval})", fr: "{label} : {value} ({interval})"}
turns: {en: Turns in a game, fr: Tours par partie}
babies_eaten: {en: Babies eaten, fr: Bébés mangés}
babies_arrived: {en: Babies home, fr: Bébés arrivés}
babies_stranded: {en: Babies out of time, fr: Bébés hors délai}
length: {en: Length of a game, fr: Durée d'une partie}
length.range:
  en: "Share of the games by their number of turns. The shortest took {least}, the longest {most}."
  fr: "Part des parties selon leur nombre de tours. La plus courte en a duré {least}, la plus longue {most}."
deadliest: {en: The deadliest sections, fr: Les sections les plus meurtrières}
deadliest_are: {en: "Deadliest sections: {sections:and}", fr: "Sections les plus meurtrières : {sections:and}"}
about.sections:
  en: Fish eaten in a race, from the source down. The three worst sections are in orange.
  fr: Poissons mangés par course, de l'amont vers l'aval. Les trois pires sections sont en orange.
wins.bot: {en: Wins by bot, fr: Victoires par robot}
wins.seat: {en: Wins by seat, fr: Victoires par place}
wins.traits: {en: Wins by trait split, fr: Victoires par répartition des points}
about.bot:
  en: How often a seat played by this bot won. A shared win is split.
  fr: Taux de victoire des places tenues par ce robot. Les ex æquo se partagent la victoire.
about.seat:
  en: The bots change seats with each game. Even in a fair game, one interval in twenty misses the dashed line by chance.
  fr: Les robots changent de place à chaque partie. Même dans un jeu équitable, un intervalle sur vingt passe à côté du pointillé par pur hasard.
about.traits:
  en: Gluttony / camouflage / spines. Every team draws its split at random, whatever its bot.
  fr: Gloutonnerie / camouflage / épines. Chaque équipe tire sa répartition au sort, quel que soit son robot.
row.bot: {en: "{name}", fr: "{name}"}
row.seat: {en: "Seat {name}", fr: "Place {name}"}
row.traits: {en: "{name}", fr: "{name}"}
mean_points: {en: "mean score {points}", fr: "moyenne {points}"}
intervals:
  en: Small figures and whiskers give 95% intervals; more games make them tighter.
  fr: Les petits chiffres et les traits donnent l'intervalle de confiance à 95 %, qui se resserre avec le nombre de parties.
even: {en: The dashed line is an even share of the wins., fr: Le pointillé marque un partage égal des victoires.}
only_bots: {en: "These are bots: people will play otherwise.", fr: "Ce sont des robots\u00a0: vos joueurs feront autrement."}
brackets:
  en: Wins are counted for each seat taken. Brackets give 95% intervals, so one in twenty misses the true figure.
  fr: Les victoires sont comptées par place occupée. Entre parenthèses, l'intervalle de confiance à 95 %, qui se trompe une fois sur vingt.

character.mixed: {en: A little of everything., fr: Un peu de tout.}
character.gentle: {en: Wide and murky. Most babies get home., fr: Large et trouble. La plupart des bébés arrivent.}
character.deadly: {en: Narrow and clear. Many babies are eaten., fr: Étroite et limpide. Beaucoup de bébés y sont mangés.}
character.murky: {en: "Slow and murky, without a rapid.", fr: "Lente et trouble, sans le moindre rapide."}
character.swift: {en: Rapid after rapid. The babies are soon home., fr: Les rapides s'enchaînent. Les bébés arrivent vite.}
generated:
  en: "{name}: {count} {count:plural:section|sections}, about {turns} {turns:plural:turn|turns}."
  fr: "{name} : {count} {count:plural:section|sections}, environ {turns} {turns:plural:tour|tours}."

no_odds:
  en: "{game} has no odds to give: no die decides a move. `adjudicator check` tells whether one is legal."
  fr: "{game} n'a pas de pronostic : aucun dé ne décide d'un coup. `adjudicator check` dit s'il est permis."
odds.title: {en: "Odds for {team}, turn {turn}, with these orders:", fr: "Pronostic pour {team}, tour {turn}, avec ces ordres :"}
fate.eaten: {en: Is eaten, fr: Est mangé}
fate.eats: {en: Eats, fr: Mange}
fate.arrives: {en: Arrives, fr: Arrive}
odds.method:
  en: "The turn was played {trials} {trials:plural:time|times} with fresh dice, never the game's own. Each figure is good to within about {margin} points; a dash means that it never happened."
  fr: "Le tour a été joué {trials} fois avec de nouveaux dés, jamais ceux de la partie. Chaque chiffre est juste à environ {margin} points près ; un tiret signifie que ce n'est jamais arrivé."
odds.others:
  en: "The other teams' real orders are never looked at. Each time, each of them is assumed to play as {bots:or}:"
  fr: "Les vrais ordres des autres équipes ne sont jamais consultés. À chaque essai, on suppose que chacune joue comme {bots:or} :"
style.rush: {en: "rush: every fish at top speed", fr: "rush : tout le monde à pleine vitesse"}
style.random: {en: "random: any legal orders", fr: "random : des ordres au hasard"}
style.escort: {en: "escort: the adults stay with the babies and protect them", fr: "escort : les adultes restent près des bébés et les protègent"}
style.hunter: {en: "hunter: the adults lie in ambush when prey come near", fr: "hunter : les adultes s'embusquent à l'approche d'une proie"}
style.dash: {en: "dash: top speed, with the adults protecting", fr: "dash : pleine vitesse, et les adultes protègent"}
style.sprinter: {en: "sprinter: one adult escorts for three turns, then both race", fr: "sprinter : un adulte escorte trois tours, puis les deux filent"}
style.shepherd: {en: "shepherd: both adults escort, one of them for eight turns", fr: "shepherd : les deux adultes escortent, dont un pendant huit tours"}
style.nursery: {en: "nursery: the babies grow at the source, then hide from hunters", fr: "nursery : les bébés grossissent à la source, puis se cachent des chasseurs"}
style.predator: {en: "predator: the adults hunt and ambush the leader while the babies grow", fr: "predator : les adultes traquent le meneur pendant que les bébés grossissent"}
verdict.tame:
  en: "Too tame: with these bots, fewer than one baby in five is eaten."
  fr: "Trop sage : avec ces robots, moins d'un bébé sur cinq est mangé."
verdict.deadly:
  en: "Too deadly: with these bots, well over half of the babies are eaten."
  fr: "Trop meurtrière : avec ces robots, bien plus de la moitié des bébés sont mangés."
verdict.one_style:
  en: "Won by one style: {bot} takes far more than its share."
  fr: "Un seul style l'emporte : {bot} gagne bien plus que sa part."
style.search: {en: "search: whatever looks best when played out", fr: "search : le meilleur plan, après simulation"}

unfinished: {en: "This game is not over, so it is left out.", fr: "Cette partie n'est pas finie : elle ne compte pas."}
given_twice: {en: "This game was given already, and counts once.", fr: "Cette partie a déjà été indiquée : elle ne compte qu'une fois."}
no_finished_game:
  en: None of these games is over. A league needs at least one that is.
  fr: Aucune de ces parties n'est finie. Il en faut au moins une pour faire une ligue.
players_line:
  en: "Write a player, a colon, then the names played under: `Ana: Sardines, Anchois`."
  fr: "Écrivez le joueur, deux-points, puis les noms sous lesquels il a joué : `Ana: Sardines, Anchois`."
player_is_address:
  en: "{name:quote} looks like an address, and would be published. Give the player a name."
  fr: "{name:quote} ressemble à une adresse, et serait publié. Donnez un nom à ce joueur."
team_twice:
  en: "{name:quote} is already given to {other}. Keep it on one line only."
  fr: "{name:quote} est déjà attribué à {other}. Ne le laissez que sur une seule ligne."
team_unseen:
  en: "The players file names {name:quote}, which played in none of these games."
  fr: "Le fichier des joueurs cite {name:quote}, qui n'a joué aucune de ces parties."
player_twice:
  en: "{name} would hold two seats in this game. Correct the players file."
  fr: "{name} tiendrait deux places dans cette partie. Corrigez le fichier des joueurs."
league.title: {en: The league, fr: La ligue}
league.size:
  en: "{games} finished {games:plural:game|games}, {players} players"
  fr: "{games} {games:plural:partie jouée|parties jouées}, {players} joueurs"
league.overall: {en: Overall standings, fr: Classement général}
league.about:
  en: Everyone starts at 0. A rating rises most when you finish ahead of well-rated players. It is cautious at first, and grows surer with each game. A shared win is split.
  fr: Tout le monde part de 0. La cote monte surtout quand on finit devant des joueurs bien cotés. Prudente au début, elle s'affine à chaque partie. Les ex æquo se partagent la victoire.
league.player: {en: Player, fr: Joueur}
league.rank: {en: Rank, fr: Rang}
league.rating: {en: Rating, fr: Cote}
league.games: {en: Games, fr: Parties}
league.wins: {en: Wins, fr: Victoires}
league.score: {en: Score, fr: Score}
league.one_game: {en: Game, fr: Partie}
league.results: {en: "Results, latest first", fr: Derniers résultats}
league.game: {en: "{title}, {turns} {turns:plural:turn|turns}", fr: "{title}, {turns} {turns:plural:tour|tours}"}
league.skill: {en: "skill {mu} ± {sigma}", fr: "niveau {mu} ± {sigma}"}
league.trend: {en: "Rating, game by game", fr: La cote au fil des parties}

next.open: {en: "Next: open {page}", fr: "Ensuite : ouvrez {page}"}
next.report:
  en: "Next: add --report report.html for the charts."
  fr: "Ensuite : ajoutez --report rapport.html pour voir les graphiques."
next.river:
  en: "Next: adjudicator simulate --river {file} --report report.html"
  fr: "Ensuite : adjudicator simulate --river {file} --report rapport.html"
next.send:
  en: "Next: try other orders, or send these. Nothing has been filed."
  fr: "Ensuite : essayez d'autres ordres, ou envoyez ceux-ci. Rien n'est enregistré."
next.mend:
  en: "Next: mend the faulty lines. These odds take them as unwritten."
  fr: "Ensuite : corrigez les lignes fautives. Ce pronostic n'en tient pas compte."
