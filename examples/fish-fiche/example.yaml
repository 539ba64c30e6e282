# `adjudicator demo --game fish-fiche` creates a game with this seed and these settings,
# joins entries/, and runs turns/. The moves were chosen by the search bot.
seed: petit poisson deviendra grand
set: [first=Ana, title=Trophée de la Carpe, mail.address=arbitre@example.org]
