# The Fish & fiche commentator. `x.head` is a headline and `x` a sentence of the story.
# In French, no word may agree with a player, whose gender is unknown.
start.head:
  en: ["Pencils at the ready", "Twelve fish, one small pond"]
  fr: ["À vos crayons !", "Douze poissons dans un bocal"]
start:
  en: ["{count} players gather round the pond, and {name} has the first go.", "The sheets are blank and the {count} players still friends. {name} begins."]
  fr: ["On est {count} autour du bassin, et c'est {name} qui commence.", "Les fiches sont vierges, et les {count} joueurs encore amis. {name} se jette à l'eau."]
place.head:
  en: ["{name} takes {cell}", "A splash on {cell}", "The pond fills up", "{cell} is spoken for", "{name} moves in"]
  fr: ["{name} s'installe en {cell}", "Plouf en {cell}", "Le bassin se remplit", "La case {cell} trouve preneur", "{name} prend ses marques"]
place:
  en:
    - "{name} slips a fish onto {cell}, with the air of having a plan."
    - "{cell} has a new tenant, courtesy of {name}."
    - "After much thought, or none, {name} picks {cell}."
    - "{name} has always liked the look of {cell}."
    - "One cell fewer to argue over: {name} has {cell}."
  fr:
    - "{name} glisse un poisson en {cell}, avec l'air d'avoir un plan."
    - "La case {cell} a un nouveau locataire, envoyé par {name}."
    - "Après mûre réflexion, ou pas, {name} choisit {cell}."
    - "{name} a toujours eu un faible pour {cell}."
    - "Une case de moins à se disputer : {name} prend {cell}."
deal.head:
  en: ["The pond is full", "The cards are dealt"]
  fr: ["Le bassin est plein", "Les cartes sont données"]
deal:
  en: ["The board is full and hands of {count} are dealt. From here on it counts."]
  fr: ["Le plateau est complet, les mains de {count} cartes sont distribuées. À partir de maintenant, tout compte."]
swap.head:
  en: ["{name} shuffles the pond", "A quiet move to {to}", "{name} is up to something", "Excuse me, coming through", "Ripples on {to}", "{name} bides their time"]
  fr: ["{name} remue le bassin", "Coup discret en {to}", "{name} mijote quelque chose", "Pardon, je passe", "Des ronds dans l'eau en {to}", "{name} avance ses pions"]
swap:
  en:
    - "{name} goes from {cell} to {to} and ticks nothing, which is surely part of the plan."
    - "A fish on {to} was minding its own business when {name} wanted the seat."
    - "{name} nudges a fish to {to}. The pencil stays where it is."
    - "From {cell} to {to}: {name} is either preparing something or hoping to look so."
    - "{name} tries the view from {to}."
    - "No box for {name} this time, only a change of neighbours on {to}."
  fr:
    - "{name} va de la case {cell} en {to} sans rien cocher. C'est sûrement voulu."
    - "Le poisson en {to} ne demandait rien à personne, mais {name} voulait sa place."
    - "{name} pousse un poisson en {to}. Le crayon, lui, ne bouge pas."
    - "{cell}, puis {to} : {name} prépare un coup, ou veut le faire croire."
    - "{name} va voir si l'eau est meilleure en {to}."
    - "Pas de case pour {name} cette fois, juste de nouveaux voisins en {to}."
flip.head:
  en: ["About turn on {cell}", "{name} has second thoughts", "A fish looks back", "{name} changes tack"]
  fr: ["Demi-tour en {cell}", "{name} se ravise", "Tête-à-queue en {cell}", "{name} vire de bord"]
flip:
  en:
    - "The fish on {cell} has seen enough of that side, and {name} turns it round."
    - "{name} spends the turn admiring the other view from {cell}."
    - "{name} turns a fish round on {cell}. It is called strategy."
    - "On {cell}, a fish of {name} thinks that it left something behind."
  fr:
    - "En {cell}, un poisson en avait assez du paysage ; {name} le retourne."
    - "{name} consacre son coup à regarder de l'autre côté, en {cell}."
    - "{name} retourne un poisson en {cell}. On appelle cela de la stratégie."
    - "En {cell}, un poisson {name:de} croit avoir oublié quelque chose."
line.head:
  en: ["{name} lines them up", "Three in a row for {name}", "{name} gets in line", "Straight as a rod"]
  fr: ["{name} aligne ses poissons", "Trois à la file pour {name}", "{name} pêche à la ligne", "En rang par trois"]
line:
  en:
    - "{name} gets the fish into a row, and ticks a box before they notice."
    - "A tidy line earns {name} a box."
    - "{name} has them swimming in formation, for one box."
    - "Hook, line and pencil: one more for {name}."
  fr:
    - "{name} met ses poissons en rang et coche avant qu'ils ne s'en aperçoivent."
    - "Une ligne bien nette vaut une case à {name}."
    - "Natation synchronisée chez {name} : une case."
    - "{name} lance sa ligne, et ça mord."
card.head:
  en: ["{name} had just the card", "A card from {name}", "Snap!", "{name} plays a card", "A card comes good"]
  fr: ["{name} avait la carte qu'il fallait", "{name} abat une carte", "Bonne pioche pour {name}", "{name} joue la bonne carte", "La carte tombe à pic"]
card:
  en:
    - "Just the pattern that {name} wanted. One box."
    - "{name} matches a card, and tries to look surprised."
    - "The board happens to resemble a card held by {name}. What luck."
    - "{name} lays down a card and picks up the pencil."
    - "One card fewer, one box more for {name}."
  fr:
    - "{name} attendait ce motif, et ne s'en cache plus. Une case."
    - "{name} réalise une carte et feint la surprise."
    - "Le plateau ressemble justement à une carte {name:de}. Quel hasard."
    - "{name} pose une carte et prend le crayon."
    - "Une carte de moins, une case de plus pour {name}."
haul.head:
  en: ["{count} at a stroke for {name}", "What a haul!", "{name} fills the net", "{name} needs a sharper pencil"]
  fr: ["{count} d'un coup pour {name}", "Quel coup de filet !", "Pêche miraculeuse pour {name}", "{name} use son crayon"]
haul:
  en:
    - "One move, {count} boxes: {name} will be insufferable."
    - "{name} pulls in {count} boxes at once, and makes it look easy."
    - "It all falls into place for {name}, who ticks {count}."
    - "{name} ticks {count} boxes, slowly, so that everyone can watch."
  fr:
    - "Un coup, {count} cases : {name} n'a pas fini d'en parler."
    - "{name} remonte {count} cases d'un seul filet, sans forcer."
    - "Tout s'emboîte pour {name}, qui coche {count} cases."
    - "{name} coche {count} cases, lentement, pour que tout le monde en profite."
gift.head:
  en: ["A present for {name}", "{giver} is too kind", "{name} scores without moving", "Oops, says {giver}"]
  fr: ["Cadeau pour {name}", "{giver} régale", "{name} marque sans bouger", "La boulette {giver:de}"]
gift:
  en:
    - "{giver} hands {name} {count} {count:plural:box|boxes}, presumably by accident."
    - "{name} ticks {count} out of turn, and thanks {giver} warmly."
    - "The move suits {name}, to the tune of {count} {count:plural:box|boxes}."
    - "{name} did nothing at all, and is {count} better off for it."
  fr:
    - "{giver} offre {count} {count:plural:case|cases} à {name}, sans doute par mégarde."
    - "{name} coche {count} {count:plural:case|cases} hors de son tour, et remercie chaleureusement {giver}."
    - "Le coup fait l'affaire {name:de} : {count} {count:plural:case|cases}."
    - "{name} n'a rien fait, et y gagne {count} {count:plural:case|cases}."
claim.head:
  en: ["Well spotted, {name}", "{name} speaks up", "Nothing gets past {name}"]
  fr: ["Bien vu, {name}", "{name} a l'œil", "Rien n'échappe à {name}"]
claim:
  en: ["{name} spotted {count} {count:plural:box|boxes} before the board could change.", "Sharp eyes earn {name} {count} {count:plural:box|boxes}.", "{name} claims {count}, and the referee agrees."]
  fr: ["{name} a repéré {count} {count:plural:case|cases} avant que le plateau ne change.", "Son coup d'œil vaut {count} {count:plural:case|cases} à {name}.", "{name} annonce {count} {count:plural:case|cases}, et l'arbitre confirme."]
replace.head:
  en: ["A rainbow on {cell}", "{name} calls in a ringer"]
  fr: ["Un arc-en-ciel en {cell}", "{name} sort son joker"]
replace:
  en: ["{name} shows the fish on {cell} the door, and a multicolour one takes its place.", "A multicolour fish arrives on {cell}, invited by {name} and nobody else."]
  fr: ["{name} remercie le poisson en {cell}, et un multicolore prend sa place.", "Un multicolore débarque en {cell}, à l'invitation {name:de} et de personne d'autre."]
new_leader.head:
  en: ["{name} takes the lead", "{name} noses ahead", "Advantage {name}", "{name} is the big fish now"]
  fr: ["{name} prend la tête", "{name} passe devant", "Avantage {name}", "{name} mène la danse"]
new_leader:
  en: ["{name} now leads with {score}.", "That puts {name} in front by {gap}.", "{name} is ahead, on {score} {score:plural:box|boxes}.", "The fullest sheet now belongs to {name}."]
  fr: ["{name} mène désormais avec {score} {score:plural:case|cases}.", "Voilà {name} devant, de {gap} {gap:plural:case|cases}.", "{name} prend l'avantage, avec {score} {score:plural:case|cases}.", "La fiche la mieux remplie est maintenant celle {name:de}."]
level.head:
  en: ["All square", "Level on {score}", "Back to a dead heat"]
  fr: ["Égalité !", "{score} partout", "Tout est à refaire"]
level:
  en: ["{names:and} are level on {score}.", "Nothing separates {names:and}.", "The lead is shared by {names:and}, on {score}."]
  fr: ["{names:and} sont à égalité, avec {score} {score:plural:case|cases}.", "Plus rien ne sépare {names:and}.", "{names:and} se partagent la tête, avec {score} {score:plural:case|cases}."]
close.head:
  en: ["{name} can see the finish", "Somebody stop {name}", "{left} to go for {name}"]
  fr: ["{name} touche au but", "Qui arrêtera {name} ?", "Plus que {left} pour {name}"]
close:
  en: ["{name} needs only {left} more.", "With {left} {left:plural:box|boxes} to go, {name} has started on the speech.", "{name} is within {left} of winning."]
  fr: ["Il ne manque plus que {left} {left:plural:case|cases} à {name}.", "À {left} {left:plural:case|cases} du but, {name} prépare son discours.", "Encore {left} {left:plural:case|cases}, et {name} gagne."]
won.head:
  en: ["{name} wins!", "Game, set and fish to {name}"]
  fr: ["Victoire {name:de} !", "{name} rafle la mise"]
won:
  en: ["{name} wins with {score} {score:plural:box|boxes}, {gap} clear. The fish may now go home."]
  fr: ["{name} l'emporte avec {score} {score:plural:case|cases}, soit {gap} d'avance. Les poissons peuvent disposer."]
shared.head:
  en: ["Honours even"]
  fr: ["Match nul au bord du bassin"]
shared:
  en: ["The moves have run out with {names:and} level on {score}, so they share the win."]
  fr: ["Les coups sont épuisés ; {names:and} se partagent la victoire, avec {score} {score:plural:case|cases}."]
