### A model made this translation, and no native speaker has checked it.

date-month =
    { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    }
date-weekday =
    { $day ->
        [1] lundi
        [2] mardi
        [3] mercredi
        [4] jeudi
        [5] vendredi
        [6] samedi
       *[7] dimanche
    }
arcade-weekday-short =
    { $day ->
        [1] lu
        [2] ma
        [3] me
        [4] je
        [5] ve
        [6] sa
       *[7] di
    }
arcade-no-use-for-file = Cet écran ne peut pas ouvrir ce fichier. Les images s’ouvrent dans Puzzle graphique, les textes dans le Labo, les listes de noms dans Plan de classe, les rendus dans Classes et le zip d’un profil dans Tous les jeux.
arcade-no-game = Le jeu { $name } n’existe pas.
arcade-no-level = Le niveau { $written } n’existe pas. Le dernier est le { $top }.
arcade-not-a-number = { $written } n’est pas un numéro de partie. Tape un nombre entier de 0 à { $largest }.
arcade-in-archive = { $name } : { $cause }
arcade-refused = { $why }
arcade-no-picture = Aucune image n’a été créée. { $why }
arcade-no-pdf = Aucun PDF n’a été créé. { $why }
arcade-nothing-exported = Rien n’a été enregistré. { $cause }
arcade-pasted-list = Liste collée
arcade-key-is-taken = { $key } sert déjà à autre chose. Appuie sur une lettre, un chiffre ou Espace, ou sur Échap pour annuler.
arcade-finished-elsewhere = Tu as fini cette partie dans une autre fenêtre, donc cet essai ne compte pas.
arcade-last-not-saved = La dernière partie n’a pas été enregistrée. { $cause }
arcade-suggest-first = Commence par le premier niveau : { $topic }
arcade-suggest-new = Tu peux passer à un nouveau niveau : { $topic }
arcade-suggest-best = Essaie de battre ton record à ce niveau : { $topic }
arcade-suggest-stars = Il te reste des étoiles à gagner à ce niveau : { $topic }
arcade-private-copy = Ce fichier contient tes plans de classe ou tes devoirs : ne le partage pas. Pour l’utiliser, ouvre Profils, puis Importer un profil.
arcade-copy-kept = Pour l’utiliser, ouvre Profils, puis Importer un profil.
arcade-was-reset = Les résultats et les parties de { $name } sont supprimés.
arcade-was-removed = Le profil { $name } est supprimé.
arcade-plans-left-out = Tes devoirs et tes plans de classe ne sont pas inclus, car leur case n’était pas cochée.
arcade-photos-left-out = Tes photos et tes textes du Labo ne sont pas inclus, car leur case n’était pas cochée.
arcade-was-merged =
    { $count ->
        [one] Le profil { $name } est fusionné, avec { $count } nouveau résultat, et il est actif.
       *[other] Le profil { $name } est fusionné, avec { $count } nouveaux résultats, et il est actif.
    }
arcade-was-imported = Le profil { $name } est importé, et il est actif.
arcade-saved = Ta partie est enregistrée. Choisis Continuer pour la reprendre.
arcade-not-saved = Cette partie n’a pas été enregistrée. { $cause }
arcade-continued-elsewhere = Cette partie a été reprise dans une autre fenêtre.
arcade-next-month = Mois suivant
arcade-previous-month = Mois précédent
arcade-calendar-key = Chaque gros point est une partie jouée.
arcade-day-played =
    { $count ->
        [one] { $day } : { $count } partie
       *[other] { $day } : { $count } parties
    }
arcade-task-under-way = C’est la tâche { $number } sur { $all }. Tu reprends là où tu en étais.
arcade-task-number = C’est la tâche { $number } sur { $all } de ton devoir.
arcade-tasks-of = Tâches de { $name }
arcade-playing-as = Profil : { $name }
arcade-change-player = Profil : { $name }. Changer de profil
arcade-continue = Continuer
arcade-saved-games = Sauvegardes
arcade-day-under-way = Tu n’as pas fini ton premier essai du { $day }.
arcade-day-first-try = C’est la partie du { $day }. Ton premier essai compte.
arcade-day-practice = C’est la partie du { $day }. Cet essai ne compte pas.
arcade-number-under-way = Partie { $number }. Recommencer ne rapporte pas d’étoile.
arcade-number-seen = Partie { $number }. Tu l’as déjà vue : elle ne rapporte pas d’étoile.
arcade-number-relaxed = Partie { $number } · Mode détente
arcade-number = Partie { $number }
arcade-enter-number = Taper un numéro de partie
arcade-cancel = Annuler
arcade-give-up-day = Tu n’as pas fini ton premier essai du { $day }.
arcade-give-up-day-loss = Si tu recommences, tu abandonnes la partie de ce jour-là. Le nouvel essai ne comptera pas.
arcade-give-up-game = Tu n’as pas fini cette partie.
arcade-give-up-game-loss = Tu l’as déjà vue. Si tu recommences, le nouvel essai ne donnera ni étoile ni record.
arcade-continue-my-game = Continuer ma partie
arcade-give-up = Abandonner et recommencer
arcade-give-up-title = Abandonner la partie ?
arcade-number-title = Jouer une partie partagée
arcade-number-reason = Un même numéro et un même niveau donnent la même partie sur tout ordinateur. Tape un numéro, comme 4711, ou colle le lien ou le fantôme que tu as reçu.
arcade-number-label = Numéro de partie
arcade-number-open = Ouvrir la partie
arcade-name-title = Qui joue ?
arcade-name-add = Ajouter
arcade-rename-title = Changer de nom
arcade-rename = Renommer
arcade-name-reason = Ton nom reste uniquement sur cet appareil.
arcade-name-label = Nom
arcade-level-button = { $game }. { $level }
arcade-level-button-stars =
    { $stars ->
        [one] { $game }. { $level }. Tu as { $stars } étoile.
       *[other] { $game }. { $level }. Tu as { $stars } étoiles.
    }
arcade-pause-first-try = C’est ton premier essai à un jeu du jour. Il est enregistré si tu quittes, mais Recommencer l’abandonne.
arcade-game-and-number = { $game } · Partie { $number }
arcade-game-line-relaxed = { $game } · { $setup } · Mode détente
arcade-game-line = { $game } · { $setup }
arcade-start-a-new-one = En lancer une autre
arcade-new-game = Autre partie
arcade-sharp-offer = Le mode Net affine les traits et les lettres dans une grande fenêtre.
arcade-resume = Reprendre
arcade-paused = En pause
arcade-good-to-know = Bon à savoir
arcade-thanks = Merci d’avoir joué
arcade-recent-work = Travaux récents
arcade-back = Retour
arcade-key-hint = Échap : retour · F1 : aide · F11 : plein écran
arcade-save-progress = Niveau { $level } · { $summary }
arcade-play-as = Choisir { $name }
arcade-add-player = Ajouter un profil
arcade-import-player = Importer un profil
arcade-choose-player = Choisis ton nom pour jouer avec ton profil.
arcade-players-caption = Chaque profil a ses réglages, ses parties et ses résultats.
arcade-players = Profils
arcade-playing-now = Profil actif
arcade-export = Exporter
arcade-export-meaning = Enregistre tes résultats et tes parties dans un zip, pour un autre appareil.
arcade-with-plans = Inclure les plans de classe, les devoirs et leurs listes
arcade-with-photos = Inclure les photos et les textes du Labo
arcade-reset = Effacer
arcade-reset-meaning = Supprime tes résultats et tes parties, mais garde tes réglages.
arcade-remove = Supprimer
arcade-remove-meaning = Supprime ce profil et tout ce qu’il contient.
arcade-merge-results = { $name } et { $other } ont des résultats en commun.
arcade-merge-name = { $name } existe déjà.
arcade-merge-meaning = Si oui, les résultats et les sauvegardes du fichier s’ajoutent à ce profil. Sinon, un nouveau profil est créé.
arcade-merge = Oui, les fusionner
arcade-keep-both = Non, garder les 2
arcade-merge-title = Est-ce la même personne ?
arcade-reset-title = Effacer ses données ?
arcade-reset-loss = { $name } perdra tous ses résultats, sauvegardes et plans de classe, et tous ses devoirs, reçus ou donnés.
arcade-reset-yes = Oui, effacer
arcade-remove-title = Supprimer ce profil ?
arcade-remove-loss = Le profil { $name } sera supprimé, avec tous ses résultats, sauvegardes, plans de classe, réglages et devoirs, reçus ou donnés.
arcade-remove-yes = Oui, supprimer
arcade-erase-warning = C’est définitif. Pour garder une copie, exporte d’abord le profil, en incluant les plans de classe et les devoirs.
arcade-finished =
    { $count ->
        [one] { $count } finie
       *[other] { $count } finies
    }
arcade-known = Ce que tu sais
arcade-missed = À travailler
arcade-nothing-missed = Il n’y a aucune erreur récente.
arcade-progress = Progrès
arcade-level = Niveau { $level }
arcade-brackets = Un score entre parenthèses a été fait en mode détente ou avec d’anciennes règles.
arcade-bests = Tes étoiles et ton record à chaque niveau
arcade-games-played =
    { $count ->
        [one] { $count } partie jouée
       *[other] { $count } parties jouées
    }
arcade-seen-with-best = Tu avais déjà vu cette partie, donc elle ne compte pas. Ton record à ce niveau est de { $best }.
arcade-seen = Tu avais déjà vu cette partie, donc elle ne compte pas.
arcade-not-counted = Ce score est compté à part de tes records par niveau.
arcade-no-points = Tu finis avec 0 point.
arcade-first-score = C’est ton premier score à ce niveau.
arcade-new-best = C’est ton nouveau record ! L’ancien était de { $best }.
arcade-best-here = Ton record à ce niveau est de { $best }.
arcade-score-is = Ton score est de { $score }.
arcade-hide-points = Masquer le détail
arcade-show-points = Détail du score
arcade-next-time = Un conseil
arcade-score-floor = Un score ne descend pas sous 0
arcade-day-counts = C’était la partie du { $day }. Ton score est dans le calendrier.
arcade-day-does-not-count = C’était la partie du { $day }. Seul ton premier essai compte.
arcade-copy-result = Copier mes résultats
arcade-share-link = Pour partager cette partie, envoie ce lien : { $link }
arcade-share-command = Pour partager cette partie, envoie cette ligne : { $command }
arcade-copy-link = Copier le lien
arcade-copy = Copier
arcade-next-level = Niveau suivant
arcade-try-level = Tenter niveau { $level }
arcade-daily-games = Jeux du jour
arcade-try-again = Réessayer
arcade-recent-work-note = Le dernier travail ouvert est en haut.
arcade-continue-save = Continuer : { $summary }
arcade-delete = Supprimer
arcade-delete-save = Supprimer : { $summary }
arcade-no-saved-games = Tu n’as aucune sauvegarde ici.
arcade-saved-games-note = Ces parties ne sont pas finies. La plus récente est en haut.
arcade-delete-day = Appuie encore sur Supprimer pour abandonner ton essai du { $day }.
arcade-delete-plan = Appuie encore sur Supprimer pour effacer ce travail. C’est définitif.
arcade-delete-week = Appuie encore sur Supprimer pour effacer toute la semaine. C’est définitif.
arcade-save-first-try = C’est ton premier essai à la partie du { $day }.
arcade-save-as-left = Rien n’a bougé depuis.
arcade-relaxed = Mode détente
arcade-relaxed-meaning = Les jeux sont plus lents et ne s’arrêtent jamais faute de temps. Cela vaut dès ta prochaine partie, et tes résultats l’indiquent.
arcade-less-motion = Animations réduites
arcade-less-motion-meaning = Rien ne glisse ni ne rebondit, et les fonds restent fixes.
arcade-normal = Normal
arcade-large = Grand
arcade-high = Élevé
arcade-text-size = Texte
arcade-contrast = Contraste
arcade-settings-caption = Ils valent pour tous les jeux.
arcade-classic = Classique
arcade-sharp = Net
arcade-picture = Affichage
arcade-no-speaker = Aucun haut-parleur détecté : il n’y a pas de son.
arcade-mute-key = Appuie sur { $key } pour couper ou remettre le son.
arcade-sound = Son
arcade-effects-volume = Volume des effets
arcade-music-volume = Volume musique
arcade-key-up = Haut
arcade-key-left = Gauche
arcade-key-down = Bas
arcade-key-right = Droite
arcade-key-action = Action
arcade-key-for = La touche pour { $label } est { $key }
arcade-press-a-key = Appuie sur la nouvelle touche, ou sur Échap pour annuler.
arcade-keys-note = Choisis une touche pour la changer. Les flèches et Entrée marchent toujours.
arcade-keys = Touches
arcade-reset-keys = Par défaut
arcade-quick-start = Partie rapide
arcade-quick-start-game = Partie rapide : { $game }
arcade-continue-today = Continuer le jeu du jour : { $game }
arcade-continue-game = Continuer : { $game }
arcade-start-here = Pour débuter : { $game }
arcade-todays-game = Jeu du jour : { $game }
arcade-next-level-of = Niveau suivant : { $game }
arcade-play-again = Rejouer : { $game }
arcade-more-tomorrow = La suite demain
arcade-left-today = Encore { $count } aujourd’hui
arcade-continue-summary = Continuer { $game } : { $summary }
arcade-best-relaxed = Ton record est de { $score }, au niveau { $level } (détente).
arcade-best = Ton record est de { $score }, au niveau { $level }.
arcade-open = Ouvrir
arcade-open-game = Ouvrir { $game }
arcade-today-title = Aujourd’hui, { $day }
arcade-today-caption = Chaque jour, tout le monde a les mêmes parties. Seul ton premier essai compte.
arcade-play = Jouer
arcade-given-up = Tu as abandonné ton premier essai.
arcade-stars-and-score =
    { $stars ->
        [one] Tu as { $stars } étoile sur 3 et un score de { $score }.
       *[other] Tu as { $stars } étoiles sur 3 et un score de { $score }.
    }
arcade-level-relaxed = Niveau { $level }, détente
arcade-daily-card = { $game }. { $level }. { $standing }
arcade-daily-mixed = Questions variées
arcade-hollow = Une barre creuse est une partie en mode détente.
arcade-highest = Record : { $top }
arcade-recent = Tes derniers scores
arcade-copied = Copié : { $text }
arcade-title = Glyphcade
arcade-tagline = De petits jeux d’observation
arcade-goal = Choisis l’image d’un jeu pour l’ouvrir, ou un numéro pour ouvrir ce niveau. Chaque jeu montre d’abord ses règles et attend que tu démarres.
arcade-tap-a-game = Ouvrir un jeu ou l’un de ses niveaux
arcade-tip-level = Sous un jeu, le numéro en couleur est le niveau qui te convient maintenant.
arcade-tip-number = Un même numéro et un même niveau donnent la même partie sur tout ordinateur : tu peux donc les partager.
arcade-tip-saved = Une partie est enregistrée quand tu la quittes. Choisis Continuer pour y revenir.
arcade-tip-daily = Jeux du jour propose chaque jour de nouvelles parties, les mêmes pour tout le monde.
arcade-tip-players = Si tu partages cet appareil, choisis le bouton à ton nom pour ajouter un profil ou en changer.
arcade-tip-settings = Dans Réglages : grand texte, mode détente, animations réduites et choix des touches.
arcade-muted = Le son est coupé. Appuie sur la même touche pour le remettre.
arcade-shared-given-up = { $stars } { $game } abandon
arcade-shared-relaxed = { $stars } { $game } { $score } (détente)
arcade-shared-score = { $stars } { $game } { $score }
arcade-copied-day = Tes étoiles et tes scores sont copiés. Ils ne dévoilent aucune réponse.
arcade-nothing-to-copy = Il n’y a encore rien à copier. Joue d’abord à un jeu de ce jour.
arcade-script-has-no-dialog = Un script ne peut pas choisir un fichier dans une fenêtre. Utilise l’étape : drop FILE
arcade-download = Ton navigateur doit télécharger { $name }.
arcade-download-blocked = En cas de blocage, choisis Conserver dans ses téléchargements.
arcade-cannot-paste = Impossible de coller le texte d’un autre programme. { $cause }
arcade-cannot-copy = Le texte n’a pas pu être copié pour d’autres programmes. { $cause }
arcade-no-xwayland = Ce bureau ne partage son presse-papiers que par Xwayland, qui n’est pas lancé.
arcade-drop-instead = Dépose le fichier sur cette fenêtre, ou indique-le en ligne de commande.
arcade-install-dialog = Installe l’un des deux, ou indique le fichier en ligne de commande.
arcade-no-dialog = Le sélecteur de fichiers ne s’est pas ouvert : il lui faut xdg-desktop-portal ou zenity.
arcade-suitable-files = Fichiers compatibles
arcade-all-files = Tous les fichiers
arcade-recording-stopped = L’enregistrement s’est arrêté : { $cause }
arcade-unavailable = Indisponible
arcade-type-your-name = Tape d’abord ton nom.
arcade-task-damaged = La sauvegarde de cette tâche est endommagée. Tu peux quand même faire les autres et rendre ton devoir.
arcade-task-not-kept = Cette tâche n’a pas pu être enregistrée, à cause d’une erreur de Glyphcade.
arcade-homework-damaged = Impossible d’ouvrir ce devoir. Il est endommagé ou vient d’une version plus récente de Glyphcade.
arcade-hand-in-copied = Ton rendu est copié. Colle-le maintenant à l’endroit indiqué par ton ou ta prof.
arcade-homework-of = Devoirs de { $name }
arcade-delete-homework = Appuie encore sur Supprimer pour effacer ce devoir. C’est définitif.
arcade-paste-assignment = Colle le lien ou le code de ton ou ta prof.
arcade-homework-begun = Devoirs que tu as commencés
arcade-homework = Devoirs
arcade-your-name = Ton nom
arcade-continue-as = Continuer : { $name }
arcade-name-help = Tape ton prénom et ton nom, comme sur la liste de la classe. Garde le même nom quand tu reviens, car un autre nom fait recommencer le devoir.
arcade-task-count =
    { $count ->
        [one] Il y a { $count } tâche. Il n’y a pas de chrono, et tu peux t’arrêter puis revenir.
       *[other] Il y a { $count } tâches. Il n’y a pas de chrono, et tu peux t’arrêter puis revenir.
    }
arcade-begin-homework = Commencer mon devoir
arcade-practise = S’exercer
arcade-practise-task = S’exercer sur d’autres questions : { $topic }
arcade-open-task = Ouvrir { $topic }
arcade-play-task = Jouer
arcade-all-finished = Tu as fini toutes les tâches. Rends maintenant ton devoir.
arcade-hand-in = Rendre
arcade-copy-hand-in = Copier mon rendu
arcade-tasks-finished = Tu en as fini { $finished } sur { $all }. Pour chaque tâche, c’est ton premier essai qui compte.
arcade-next-task = Tâche suivante
arcade-hand-in-early = Rendre tel quel
arcade-not-me = Pas toi ?
arcade-hand-in-finished =
    { $score ->
        [one] Tu as fini toutes les tâches et gagné { $score } point.
       *[other] Tu as fini toutes les tâches et gagné { $score } points.
    }
arcade-hand-in-unfinished = Tu en as fini { $finished } sur { $all }. Tu peux rendre ton devoir maintenant, puis de nouveau quand tu auras avancé.
arcade-hand-in-how = Ton ou ta prof n’a pas encore ton travail. Copie cette ligne et colle-la à l’endroit demandé. N’y change rien.
arcade-hand-in-spoken = Ton rendu est une longue ligne de lettres et de chiffres.
arcade-save-hand-in = Enregistrer un fichier
arcade-my-tasks = Mes tâches
arcade-after-task =
    { $finished ->
        [one] Tu as fini { $finished } tâche sur { $all }.
       *[other] Tu as fini { $finished } tâches sur { $all }.
    }
arcade-paste-ghost = Coller un fantôme
arcade-paste-ghost-note = Défie une course qu’on t’a envoyée.
arcade-race-own = Défier ton fantôme
arcade-race-friend = Défier le fantôme reçu
arcade-race-best = Aller à ton record
arcade-ghost-score = Score à battre : { $score }
arcade-race-again = Refaire cette route
arcade-copy-ghost = Copier mon fantôme
arcade-share-ghost-link = Tes camarades peuvent défier le fantôme de cette course. Copie le lien et envoie-le.
arcade-share-ghost-command = Tes camarades peuvent défier le fantôme de cette course. Copie-le et envoie-le.
arcade-copied-ghost-link = Le lien de ton fantôme est copié. Il suffit de l’ouvrir pour te défier.
arcade-copied-ghost-command = Ton fantôme est copié. Pour le défier, il suffit de choisir « Coller un fantôme ».
game-ghost-no-code = Ce texte ne contient pas de fantôme. Un code de fantôme commence par GCG1- et finit par -STOP.
game-ghost-cut-short = Il manque la fin de ce fantôme. Demande qu’on te l’envoie en entier, jusqu’à -STOP.
game-ghost-damaged = Ce fantôme a été endommagé en route. Demande qu’on te le renvoie.
game-ghost-newer = Ce fantôme vient d’une version plus récente de Glyphcade. Mets Glyphcade à jour pour le défier.
game-ghost-older = Ce fantôme date d’anciennes règles : sa route n’est plus la même.
arcade-share-side-game = (puis choisis « { $name } »)
arcade-practice-not-saved = Un essai est court, donc il n’est pas enregistré.
arcade-teach-detail = Devoirs et fiches
arcade-plan-detail = Qui s’assoit où
arcade-door-play = Jouer
arcade-door-teach = Enseigner
arcade-door-plan = Plan de classe
arcade-door-spoken = { $label }. { $detail }
