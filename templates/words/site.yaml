# The pages of either game, and what their scripts say.
nav: {en: Pages, fr: Pages}
nav.home: {en: Standings, fr: Classements}
nav.entries: {en: Entries, fr: Inscrits}
nav.replay: {en: Replay, fr: Revoir}
nav.orders: {en: Orders, fr: Ordres}
nav.join: {en: Enter, fr: S'inscrire}
nav.builder: {en: Prepare an entry, fr: Préparer une inscription}
nav.rules: {en: Rules, fr: Règles}
feed: {en: Feed, fr: Flux}
record: {en: Public record, fr: Registre public}
game_id: {en: "Game {id}", fr: "Partie {id}"}
turn: {en: "Turn {turn}", fr: "Tour {turn}"}
start: {en: The start, fr: Le départ}
final: {en: "Final result, after {turn} {turn:plural:turn|turns}", fr: "Résultat final, après {turn} {turn:plural:tour|tours}"}
read: {en: Read the bulletin, fr: Lire le bulletin}
watch: {en: Watch this turn, fr: Revoir ce tour}
watch_all: {en: Watch the whole game, fr: Revoir toute la partie}
give_orders: {en: Give your orders, fr: Donner vos ordres}
podium: {en: Podium, fr: Podium}
chart: {en: Turn by turn, fr: Tour après tour}
chart.about: {en: "Chart of the leaders' scores at each turn", fr: Courbe des scores des premiers à chaque tour}
history: {en: The story so far, fr: Le fil de la partie}
follow_them: {en: Follow them in the replay, fr: Revoir leur partie}
standing: {en: "{table}: {score} ({rank:ordinal})", fr: "{table}\u00a0: {score} ({rank:ordinal} place)"}

entries.open: {en: Entries are open, fr: Les inscriptions sont ouvertes}
entries.count: {en: "{count} entered so far", fr: "{count} {count:plural:inscription|inscriptions} à ce jour"}
entries.promise:
  en: The dice are already fixed, by a secret whose fingerprint is this. The secret is revealed at the end.
  fr: Les dés sont déjà fixés, par un secret dont voici l'empreinte. Le secret sera révélé à la fin.

replay.first: {en: To the start, fr: Au début}
replay.turn_back: {en: Previous turn, fr: Tour précédent}
replay.back: {en: Step back, fr: Étape précédente}
replay.play: {en: Play, fr: Lecture}
replay.on: {en: Step on, fr: Étape suivante}
replay.turn_on: {en: Next turn, fr: Tour suivant}
replay.last: {en: To the end, fr: À la fin}
replay.moment: {en: Moment, fr: Moment}
replay.follow: {en: Follow, fr: Suivre}
replay.everyone: {en: Everyone, fr: Tout le monde}
replay.link: {en: Link to this moment, fr: Lien vers ce moment}
replay.keys:
  en: "Keyboard: ← and → step, with Shift by a whole turn; Space plays; Home and End."
  fr: "Clavier\u00a0: ← et → pour une étape, avec Maj pour un tour\u00a0; Espace pour la lecture\u00a0; Début et Fin."
replay.no_script:
  en: The replay needs JavaScript. Each turn's bulletin tells the same, step by step.
  fr: L'animation demande JavaScript. Le bulletin de chaque tour raconte la même chose, étape par étape.

form.no_script:
  en: Choosing by clicking needs JavaScript. Without it, copy the form below into a mail and fill it in.
  fr: Le choix par clics demande JavaScript. Sinon, copiez le formulaire ci-dessous dans un courriel et remplissez-le.
form.send: {en: Send it, fr: Envoyer}
form.text: {en: The text to send, fr: Le texte à envoyer}
form.unsent:
  en: Nothing leaves this page by itself. Send this text to the GM; a receipt will tell you what was understood.
  fr: "Rien ne part tout seul de cette page. Envoyez ce texte à l'arbitre\u00a0; un accusé de réception vous dira ce qui a été compris."
form.mail: {en: Open in my mail, fr: Ouvrir dans ma messagerie}
form.copy: {en: Copy, fr: Copier}
form.copied: {en: Copied., fr: Copié.}
form.download: {en: Download, fr: Télécharger}
orders.title: {en: Give your orders, fr: Donnez vos ordres}
orders.practice:
  en: This game is over. Here is its first turn, to practise on.
  fr: Cette partie est terminée. Voici son premier tour, pour vous exercer.
orders.who: {en: "Who are you?", fr: "Qui êtes-vous\u00a0?"}
orders.choose: {en: Choose…, fr: Choisir…}
orders.press: {en: A word for the next bulletin (optional), fr: Un mot pour le prochain bulletin (facultatif)}
orders.password: {en: "Your password, from your last report", fr: "Votre mot de passe, donné dans votre dernier rapport"}
orders.no_password:
  en: Orders sent by mail do not count without it.
  fr: Sans lui, les ordres envoyés par courriel ne comptent pas.
orders.subject: {en: orders, fr: ordres}
join.title: {en: Enter the game, fr: Inscrivez-vous}
join.closed:
  en: This game has started, so entries are closed. You can still prepare one here for the next game.
  fr: Cette partie a commencé et les inscriptions sont closes. Vous pouvez tout de même préparer ici la prochaine.
join.name.team: {en: Your team's name, fr: Le nom de votre équipe}
join.name.player: {en: Your name, fr: Votre nom}
join.email: {en: "Your email address, which stays private", fr: "Votre adresse de courriel, qui reste privée"}
join.language: {en: The language of your reports, fr: La langue de vos rapports}
join.subject: {en: entry, fr: inscription}
join.no_name: {en: A name is still missing., fr: Il manque encore un nom.}
join.bad_sign: {en: 'A form cannot carry the sign "%" there.', fr: "Un formulaire ne peut pas porter le signe «\u00a0%\u00a0» à cet endroit."}
join.taken: {en: 'The name "%" is taken, or too like another.', fr: "Le nom «\u00a0%\u00a0» est déjà pris, ou trop proche d'un autre."}
join.bad_email: {en: That is not an email address., fr: Ce n'est pas une adresse de courriel.}

dice.about:
  en: The dice were fixed before the game began. Each roll follows from the seed and its label, so anyone can work it out again.
  fr: "Les dés ont été fixés avant le début de la partie. Chaque jet découle de la graine et de son étiquette\u00a0; chacun peut donc le recalculer."
dice.sealed:
  en: The seed would give away the decks, so it stays secret until the game ends. The last bulletin has a button to check it.
  fr: "La graine révélerait les pioches\u00a0; elle reste donc secrète jusqu'à la fin. Le dernier bulletin a un bouton pour la vérifier."
dice.rolls: {en: "The {count} {count:plural:roll|rolls}", fr: "Le détail\u00a0: {count} {count:plural:jet|jets}"}
dice.check: {en: Check the dice, fr: Vérifier les dés}
dice.good:
  en: "All is well: the seed is the one promised, and it gives every roll on this page."
  fr: "Tout est en ordre\u00a0: la graine est bien celle promise, et elle donne chacun des jets de cette page."
dice.bad: {en: "These do not match, so ask the GM:", fr: "Ceci ne concorde pas\u00a0; voyez avec l'arbitre\u00a0:"}
orders.typed: {en: "Your orders, as on your form", fr: "Vos ordres, comme sur votre formulaire"}
