# Ticks that run by themselves.
installed:
  en: "While it is on, this computer runs tick every ten minutes for:"
  fr: "Tant qu'il est allumé, cet ordinateur lance tick toutes les dix minutes pour :"
log:
  en: "Its log is {file}\nNext: in ten minutes, \"adjudicator status\" on a game should show its last tick."
  fr: "Son journal est {file}\nEnsuite : dans dix minutes, « adjudicator status » sur une partie doit indiquer son dernier tick."
none:
  en: "No game is scheduled. To add one: adjudicator schedule DIR"
  fr: "Aucune partie n'est programmée. Pour en ajouter une : adjudicator schedule DOSSIER"
removed: {en: "{folder} is no longer scheduled.", fr: "{folder} : programmation retirée."}
gone:
  en: "  ! {dir} holds no game now. Take it off with: adjudicator schedule --remove {dir}"
  fr: "  ! {dir} ne contient plus de partie. Retirez-le avec : adjudicator schedule --remove {dir}"
no_program:
  en: "Nothing can be scheduled, because the program {program} is missing. On Linux, install the package cron or cronie. Or leave a window open with: adjudicator tick DIR --watch"
  fr: "Rien ne peut être programmé, car il manque le programme {program}. Sous Linux, installez le paquet cron ou cronie. Ou laissez une fenêtre ouverte avec : adjudicator tick DOSSIER --watch"
refused:
  en: "{program} refused ({reason}), and the schedule is as it was. Mend that, or leave a window open with: adjudicator tick DIR --watch"
  fr: "{program} a refusé ({reason}) ; la programmation reste inchangée. Corrigez cela, ou laissez une fenêtre ouverte avec : adjudicator tick DOSSIER --watch"
edited:
  en: "Our line in your crontab has been edited, and cannot be read. Delete it with \"crontab -e\", then schedule your games again."
  fr: "Notre ligne de votre crontab a été modifiée, et elle est illisible. Supprimez-la avec « crontab -e », puis reprogrammez vos parties."
odd_name:
  en: "Cron cannot take {text:quote}, which holds a backslash or a line break. Rename that folder."
  fr: "Cron n'accepte pas {text:quote}, qui contient une barre oblique inverse ou un saut de ligne. Renommez ce dossier."
variable:
  en: "{key} takes its password from the variable {name}, and a scheduled job does not get this terminal's variables. Unless you have set it for jobs too, save the password with: adjudicator setup {dir}"
  fr: "{key} tire son mot de passe de la variable {name}, or une tâche programmée ne reçoit pas les variables de ce terminal. À moins de l'avoir aussi définie pour les tâches, enregistrez le mot de passe avec : adjudicator setup {dir}"
guarded:
  en: "macOS keeps scheduled jobs out of this folder, so ticks would fail. Use a folder straight under your home folder, or give Full Disk Access to {python} in System Settings."
  fr: "macOS interdit ce dossier aux tâches programmées : les ticks échoueraient. Prenez un dossier placé directement dans votre dossier de départ, ou accordez l'accès complet au disque à {python} dans les Réglages Système."
no_daemon:
  en: "Cron does not seem to be running, so no tick would come. Start it, for example with \"sudo service cron start\", or leave a window open with: adjudicator tick {dir} --watch"
  fr: "Cron ne semble pas tourner : aucun tick n'aurait lieu. Démarrez-le, par exemple avec « sudo service cron start », ou laissez une fenêtre ouverte avec : adjudicator tick {dir} --watch"
not_yet:
  en: "If the game is not scheduled, or was over ten minutes ago: adjudicator schedule {dir}"
  fr: "Si la partie n'est pas programmée, ou l'est depuis plus de dix minutes : adjudicator schedule {dir}"
stopped:
  en: "! Ticks have stopped: none has run for over an hour, so no mail is read and no turn is played. Unless the computer has just woken, start them again with: adjudicator schedule {dir}"
  fr: "! Les ticks sont arrêtés : aucun depuis plus d'une heure, donc ni courrier relevé ni tour joué. À moins que l'ordinateur ne sorte de veille, relancez-les avec : adjudicator schedule {dir}"
watching:
  en: Ticks go on for as long as this window is open. Ctrl+C stops them.
  fr: Les ticks continuent tant que cette fenêtre reste ouverte. Ctrl+C les arrête.
watch_ended:
  en: Stopped. No mail is read and no turn is played until the next tick.
  fr: Arrêté. Ni courrier relevé ni tour joué d'ici au prochain tick.
