# Words that mean the same in every game. Each heading is a kind of word, then its value if it has one.
# Phrases are separated by commas, and `(a|b)` is a choice. Case, accents and hyphens do not count.
# A phrase under two headings is tried in their order.
comma: {signs: ", ; / |"}
stop: {signs: ". !"}
colon: {signs: ": ： … ... = - – — > -> --> => ==> → ⇒ ➡ ➜ ➔ ⟶ ⮕ ▶ ► 👉"}
and:
  signs: "& +"
  en: and, while, whilst, as well as, along with, meanwhile
  fr: et, ainsi que, (pendant|tandis|alors) (que|qu), pendant ce temps
except:
  en: except(| for), but not, apart from, other than, excluding, save(| for), bar, minus, but, with the exception of
  fr: sauf(| pour), excepté, hormis, (|mis )à part, à l'exception (de|d|des|du), moins
but: {en: but, fr: "mais, par contre"}

question: {signs: "? ¿ ❓ ❔ ⁉", en: "(should|shall|can|could|may) I", fr: "est-ce (que|qu), (puis|dois)-je"}
condition:
  en: >-
    if, unless, when(|ever), in case, provided, as (long|soon) as, otherwise, else, depending, until, once, or else,
    plan (A|B), should the, failing that
  fr: >-
    si, s'(il|ils), sauf (si|s), quand, (lorsque|lorsqu), au cas où, en cas (de|d), à (moins|condition) (que|qu|de|d),
    (dès|tant) (que|qu), sinon, selon, à défaut, autrement, dans ce cas, le cas échéant, jusqu
other_turn:
  en: >-
    turn(|s), round(|s), (next|following|last|previous) (turn|round|time|week), later, afterwards, after that, tomorrow,
    (|my )(old|previous|earlier) orders
  fr: >-
    tour(|s), (prochain|dernier) tour, tour (suivant|prochain|d'après|précédent), (prochaine|dernière) fois,
    semaine prochaine, plus tard, ensuite, demain, après(| ça), par la suite, pour la suite, (|mes )(anciens ordres|ordres précédents)
doubt:
  signs: "🤔 🤷"
  en: or, maybe, perhaps, possibly, probably, might, could, either, not sure, I (think|guess|wonder), alternative(|ly), option(|s)
  fr: ou(| bien), peut-être, éventuellement, sans doute, probablement, pourrai(t|ent), j'hésite, je (pense|crois), soit, variante
negation:
  signs: "❌ ✖ ✗ ✘ 🚫 ⛔ 👎 🙅 ❎"
  en: not, no, never, (don|doesn|won|isn|aren|can|mustn|shouldn)'t, dont, doesnt, cannot, nobody, no one, without, cancel
  fr: ne, n, pas, plus, cess(e|ent|er), non, jamais, ni, sans, personne, aucun(|e), annul(e|er|ez)

now:
  en: this (turn|round|time|week), (|right |for )now, today, my (turn|move|go)
  fr: >-
    ce (tour|coup)(|-ci), cette fois(|-ci), cette semaine, maintenant, aujourd'hui, pour (l'instant|le moment),
    mon (tour|coup), à moi
standing:
  en: >-
    from (now|this turn) on(|ward|wards), from now, henceforth, always, (|on )(every|each) (turn|round|time),
    until (further notice|I say otherwise|I say so|told otherwise|cancelled), permanently, for good, going forward,
    (|as a )standing(| order| orders), for the rest of the (race|game), (until|till|to) the end(| of the race| of the game),
    all the time, (for|in) (all |the |)(future|coming) turns, in (|the )future, from today(| on)
  fr: >-
    désormais, dorénavant, à (partir|compter) (de maintenant|de ce tour|de ce tour-ci|d'aujourd'hui), (à |)chaque (tour|fois),
    (à |pour |)tous les tours, jusqu'à nouvel ordre, en permanence, (|comme |en )consigne(|s)(| permanente| permanentes),
    ordre(|s) permanent(|s), pour toujours, jusqu'à la fin(| de la course| de la partie), tout le temps, à l'avenir,
    pour (le reste de|toute) la (course|partie), de (façon|manière) permanente, systématiquement
confirm:
  en: (|I )confirm(|ed)(| the form| my orders)
  fr: (|je )confirm(e|er)(| le formulaire| mes ordres), confirmation, je valide

hello:
  en: (hello|hi|hey)(| there| again), dear, (|good )(morning|afternoon|evening), greetings
  fr: bonjour, bonsoir, salut, coucou, (cher|chère|chers), yo, re(|-)bonjour
goodbye:
  en: >-
    (|many )thanks(| a lot| again| so much| in advance), thank you(| very much), thx, cheers, (|best |kind |warm )regards,
    (|all the |very )best(| wishes), (good|)bye, see you(| soon| later| next turn| next week), good (luck|game|night), yours,
    sincerely, take care, have (a good|a nice|a great) (day|week|weekend|evening|one), have fun, love, xx(|x)
  fr: >-
    (|un grand )merci(| beaucoup| bien| encore| d'avance| pour tout), (|bien |très )(cordialement|amicalement), cdlt, amitiés,
    (|grosses |gros )(bises|bisous), biz, à (bientôt|plus|plus tard|la prochaine|demain|vite|la semaine prochaine), a +, a + +, @ +,
    (bonne|belle) (journée|soirée|semaine|nuit|chance|course|partie), bon (week-end|jeu|courage|dimanche), au revoir, ciao,
    bien à (toi|vous), (|sincères |meilleures )salutations, que le meilleur gagne
device:
  en: sent (from|with|via|using), get Outlook for
  fr: envoyé (de|depuis|avec|à partir), (obtenir|télécharger|téléchargez) Outlook pour
introduction:
  en: >-
    (here are|here is|here's|these are|this is) (my|our|the) (orders|order|move|moves), (|my |our )orders, here (goes|you go|it is),
    here they are
  fr: (voici|voilà)(| mes ordres| nos ordres| les ordres| mon coup), (|mes |nos )ordres
everybody:
  en: to (all|everyone|everybody|you all), folks, guys
  fr: à (tous|toutes|toutes et à tous|toutes et tous|tous et à toutes|vous tous|tout le monde), les amis
polite:
  en: >-
    please, pls, plz, ok, okay, so, well, right then, yes, lol, haha, sorry(| I'm late| for the delay), oops, actually, finally, instead, correction,
    ps, p.s, come on, let's go, in the end
  fr: >-
    s'il (te|vous) plaît, stp, svp, bon, alors, donc, allez, oui, hop, mdr, d'accord, désolé(|e)(| du retard| pour le retard), pardon, oups, finalement, en fait,
    plutôt, c'est parti, c'est tout, eh bien, ben, du coup
personal: {en: "I, me, my, we", fr: "je, j, me, mon, ma, mes, nous"}
# Words of a mail's footer, or of a line to the GM: under press, they are not part of it.
private:
  en: confidential, printing, virus(|es), disclaimer, GM, referee
  fr: confidenti(el|els|elle|elles), imprimer, antivirus, MJ, arbitre
# Alone on a line, these look like a signature and are not.
alarm:
  en: resign(|ing|ed), quit(|ting), stop, pause, holiday(|s), away, vacation, urgent, unsubscribe, forfeit, sick, help, wrong
  fr: abandon(|ne|ner), forfait, vacances, congé(|s), absen(t|te|ce), malade, erreur, démission, désinscription, réclamation
