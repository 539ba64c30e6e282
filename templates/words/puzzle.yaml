# Solo challenges of Fish & fiche, and its print-and-play kit.
goal:
  en: "Tick {boxes} {boxes:plural:box|boxes} in at most {moves} {moves:plural:move|moves}, moving the {colours:and} fish."
  fr: "Cochez {boxes} {boxes:plural:case|cases} en {moves} {moves:plural:coup|coups} au plus. Couleurs à jouer : {colours:and}."
hand: {en: "Hand: {cards}", fr: "Main : {cards}"}
progress:
  en: "Boxes: {boxes} of {goal}. Moves left: {left}."
  fr: "Cases : {boxes} sur {goal}. Coups restants : {left}."
how:
  en: 'Type a move such as "b2 up" (forward, up, down, flip); or hint, undo, quit.'
  fr: "Tapez un coup comme « b2 haut » (avancer, haut, bas, retourner) ; ou indice, annuler, quitter."
prompt: {en: "Move {number}: ", fr: "Coup {number} : "}
hint: {en: "Try {choice}.", fr: "Essayez {choice}."}
hopeless:
  en: It cannot be done from here in the moves that are left. Type undo.
  fr: D'ici, c'est impossible avec les coups qui restent. Tapez annuler.
nothing_to_undo: {en: No move has been made yet., fr: Aucun coup n'a encore été joué.}
out_of_moves: {en: "No moves are left. Type undo or quit.", fr: "Plus de coups. Tapez annuler ou quitter."}
solved:
  en: "Solved in {moves} {moves:plural:move|moves}."
  fr: "Défi réussi en {moves} {moves:plural:coup|coups}."
could_be_shorter: {en: "It can be done in {moves}.", fr: "On peut y arriver en {moves}."}
not_solved:
  en: "Not solved: {boxes} of {goal} {goal:plural:box|boxes} after {moves} {moves:plural:move|moves}, of {most} allowed."
  fr: "Défi manqué : {boxes} {boxes:plural:case|cases} sur {goal} après {moves} {moves:plural:coup|coups}, pour {most} permis."
extra_moves:
  en: "The attempt ends at move {moves}; the rest was not played."
  fr: "La tentative s'arrête au coup {moves} ; la suite n'a pas été jouée."
shortest:
  en: "Shortest solution, {moves} {moves:plural:move|moves}: {choices}"
  fr: "Solution la plus courte, {moves} {moves:plural:coup|coups} : {choices}"
row:
  en: "{boxes:>2} {boxes:plural:box  |boxes} in {moves:>2} moves (best {shortest:>2}), {letters:<4} {cards}"
  fr: "{boxes:>2} {boxes:plural:case |cases} en {moves:>2} coups (record {shortest:>2}), {letters:<4} {cards}"
with_cards: {en: with cards, fr: avec cartes}
next.play: {en: "Next: adjudicator puzzle play {name}", fr: "Ensuite : adjudicator puzzle play {name}"}
next.solve:
  en: "Next: try again, or see a solution: adjudicator puzzle solve {name}"
  fr: "Ensuite : réessayez, ou voyez une solution : adjudicator puzzle solve {name}"
next.another:
  en: "Next: pick another challenge: adjudicator puzzle list"
  fr: "Ensuite : choisissez un autre défi : adjudicator puzzle list"
next.save:
  en: "Next: save this as FILE, then: adjudicator puzzle play FILE"
  fr: "Ensuite : enregistrez ce texte dans FICHIER, puis : adjudicator puzzle play FICHIER"

unknown:
  en: 'There is no such file or challenge. "adjudicator puzzle list" names the shipped ones.'
  fr: "Ce n'est ni un fichier ni un défi connu. « adjudicator puzzle list » donne les défis fournis."
illegal:
  en: "Move {number}, {choice}, cannot be played: {reason}. Choose another."
  fr: "Le coup {number}, {choice}, est impossible : {reason}. Choisissez-en un autre."
no_solution:
  en: "There is no solution in {moves} {moves:plural:move|moves} or fewer. Allow more moves, or ask for fewer boxes."
  fr: "Il n'y a pas de solution en {moves} {moves:plural:coup|coups} ou moins. Permettez plus de coups, ou demandez moins de cases."
too_deep:
  en: "There is no solution in {moves} moves or fewer, and longer ones are too many to search. Ask for fewer boxes or colours."
  fr: "Il n'y a pas de solution en {moves} coups ou moins, et la recherche ne peut aller plus loin. Demandez moins de cases ou de couleurs."
none_found:
  en: "No challenge of this kind was found that takes {moves} moves. Ask for fewer moves or fewer colours."
  fr: "Aucun défi de ce genre demandant {moves} coups n'a été trouvé. Demandez moins de coups ou moins de couleurs."
wrong_shortest:
  en: "The file says that the shortest solution has {stated} moves, but it has {moves}. Correct that line."
  fr: "Le fichier annonce un record de {stated} coups, mais il est de {moves}. Corrigez cette ligne."
bad_colours:
  en: "{text:quote} is not a set of colours. Write all, or some of R, B, G and Y, each once."
  fr: "{text:quote} n'est pas une liste de couleurs. Écrivez toutes, ou des lettres parmi R, B, V et J, sans les répéter."
bad_cards:
  en: 'The cards cannot be read. Write none, or an indented line for each deck, as in "R: [RRB, RGR, YRR]".'
  fr: "Les cartes sont illisibles. Écrivez aucune, ou une ligne en retrait par pioche, comme « R: [RRB, RVR, JRR] »."
bad_card:
  en: "{text:quote} is not a {colour:word:fiche.colour} card, or is given twice. A card shows {colour} twice and one other colour."
  fr: "{text:quote} n'est pas une carte {colour:word:fiche.line_colour}, ou figure deux fois. Une carte montre deux {colour:word:fiche.letter} et une autre couleur."
deck_not_played:
  en: "There is a deck for {colour:word:fiche.colour}, which is not played. Remove it, or add {colour} to the colours."
  fr: "Il y a une pioche pour le {colour:word:fiche.colour}, qui n'est pas joué. Retirez-la, ou ajoutez {colour:word:fiche.letter} aux couleurs."
exists:
  en: This file already exists. Remove it, or choose another name.
  fr: Ce fichier existe déjà. Supprimez-le, ou choisissez un autre nom.
