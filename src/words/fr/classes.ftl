### A model made this translation, and no native speaker has checked it.

classes-no-title = Donnez un titre au devoir.
classes-long-title = Un titre est limité à { $limit } caractères.
classes-no-tasks = Choisissez au moins une tâche.
classes-many-tasks = Un devoir est limité à { $limit } tâches, pour qu’un rendu reste assez court pour être collé.
classes-no-game = { $name } ne se donne pas en devoir. Jeux possibles : { $games }.
classes-no-level = Le niveau { $written } n’existe pas : { $game } a les niveaux 1 à { $top }.
classes-not-a-task = { $written } n’est pas une tâche. Écrivez un jeu et un niveau, comme bits:3.
classes-words-cause = { $cause }
classes-no-code = Ce n’est pas un devoir. Son lien ou son code a une partie qui commence par GCA1 et finit par STOP.
classes-is-hand-in = C’est un rendu, pas un devoir. Les profs peuvent le coller dans Classes.
classes-code-cut-short = Le lien du devoir est coupé. Il faut le copier en entier, jusqu’au mot STOP.
classes-code-damaged = Le lien du devoir a été modifié ou endommagé. Recopie-le depuis l’endroit où ton ou ta prof l’a mis.
classes-code-newer = Ce devoir vient d’une version plus récente de Glyphcade. Il faut mettre Glyphcade à jour pour l’ouvrir.
classes-task-name = { $game } { $level }
classes-task-in-full = { $game }, niveau { $level } : { $topic }
classes-unused-words = Les niveaux choisis n’utilisent pas { $words }.
classes-cause-in-file = { $file } : { $cause }
classes-large-class = Une liste de classe est limitée à { $limit } élèves.
classes-bad-archive = { $file } est endommagé et ne peut pas être décompressé : { $cause }
classes-large-archive = Décompressé, { $file } dépasse la limite de { $limit } Mo.
classes-is-pdf = { $file } est un PDF : impossible d’y chercher des rendus. Copiez son texte et collez-le.
classes-many-lines = Avec { $file }, le bilan dépasserait la limite de { $limit } rendus.
classes-in-file = { $file }
classes-at-line = { $file }, ligne { $line }
classes-named-place = { $name } ({ $place })
classes-added =
    { $new ->
        [one] { $new } rendu a été ajouté.
       *[other] { $new } rendus ont été ajoutés.
    }
classes-added-known =
    { $known ->
        [one] { $known } était déjà là.
       *[other] { $known } étaient déjà là.
    }
classes-added-rejected =
    { $rejected ->
        [one] { $rejected } ligne figure dans Non comptés.
       *[other] { $rejected } lignes figurent dans Non comptés.
    }
classes-saved-hand-ins = Rendus enregistrés
classes-untitled = Nouveau devoir
classes-summary-set =
    { $count ->
        [one] { $title } · { $count } rendu
       *[other] { $title } · { $count } rendus
    }
classes-summary-draft = { $title } · pas encore partagé
classes-words-not-text = { $file } n’est pas un fichier en texte brut. Collez plutôt les mots.
classes-no-hand-ins = Aucun rendu trouvé dans { $file }. Un rendu commence par GCH1. Si c’est une liste de noms, ajoutez-la dans Liste de classe, dans le bilan.
classes-unknown-assignment = Ces rendus concernent un devoir qui n’est pas enregistré ici. Collez son lien sur le premier écran de Classes, puis ajoutez-les de nouveau.
classes-paste-names = Copiez les noms dans votre tableur et collez-les ici.
classes-type-left-out = S’il manque un nom d’élève, tapez-le dans le champ.
classes-names-added =
    { $count ->
        [one] { $count } nom a été ajouté.
       *[other] { $count } noms ont été ajoutés.
    }
classes-title = Classes
classes-tagline = Donnez des devoirs et voyez qui bloque.
classes-goal = Choisissez des niveaux du Défi et de Bits & Bytes, et envoyez un lien à votre classe. Chaque élève renvoie une ligne de texte. Collez ces lignes ici pour voir les résultats.
classes-key-paste = Coller, ou déposer un fichier
classes-paste-does = Ajouter des rendus au bilan
classes-enter-does = Projeter l’étape suivante
classes-key-hold = Appui long (champ)
classes-hold-does = Coller des rendus dans le bilan
classes-tip-private = Il n’y a ni compte ni serveur. Les tâches sont dans le lien, et le bilan reste uniquement sur cet ordinateur.
classes-tip-names = Chaque élève a des questions différentes, selon son nom. Les devoirs n’ont pas de chrono, et seul le premier essai de chaque tâche compte.
classes-tip-mess = Vous pouvez coller toute une discussion ou ouvrir le tableau d’un formulaire. Les rendus en sont extraits.
classes-tip-stuck = Un ou une élève bloque après une tâche échouée, quatre fois la même erreur, ou un arrêt après trois réponses fausses.
classes-tip-proof = Un score est vérifié en rejouant les actions de l’élève. Cela ne prouve ni qui a joué, ni que c’était un premier essai.
classes-pasted = Texte collé
classes-file-report = bilan
classes-file-qr = QR code
classes-file-worksheet = fiche { $number }
classes-create-first = Choisissez d’abord les tâches, puis appuyez sur Créer le lien.
classes-copied = C’est copié. Collez-le là où vous envoyez les devoirs.
classes-open-assignment = Ouvrir { $summary }
classes-my-assignments = Devoirs donnés
classes-new-assignment = Nouveau devoir
classes-open-hand-ins = Ouvrir un fichier de rendus
classes-worksheets-and-projector = Fiches et projection
classes-press-again = Appuyez encore pour retirer
classes-tab-tasks = 1. Tâches
classes-tab-words = 2. Vos mots
classes-tab-share = 3. Partage
classes-tab-report = 4. Bilan
classes-tab-worksheets = Fiches
classes-heading-mark = Note
classes-unmatch = C’est quelqu’un d’autre
classes-which-pupil = Si c’est l’un des élèves sans rendu, choisissez son nom.
classes-dismiss = Ignorer
classes-dismiss-line = Ignorer { $place }
classes-open-file = Ouvrir…
classes-pupil-spoken = { $name } : { $standing }.
classes-paste-here = Collez les rendus ici
classes-how-to-add = Collez ou déposez ce qui les contient : discussion, e-mails ou tableau d’un formulaire. Les rendus en sont extraits pour vous.
classes-how-to-add-no-drops = Collez ou ouvrez ce qui les contient : discussion, e-mails ou tableau d’un formulaire. Les rendus en sont extraits pour vous.
classes-nobody-yet = Personne n’a encore rendu
classes-add-class = Ajoutez une liste de classe pour voir qui manque.
classes-choose-pupil = Choisissez un nom pour voir ses réponses.
classes-choose-pupil-notes = Choisissez un nom pour le détail. Un * signale une remarque.
classes-all-pupils = Tous les élèves
classes-nothing-handed-in = Aucun rendu n’a été compté à ce nom.
classes-remove-hand-in = Retirer ce rendu
classes-remove-member = Retirer de la liste de classe
classes-no-mistakes = Les rendus ne contiennent aucune erreur.
classes-by-task = Par tâche
classes-use-class = Reprendre les { $count } noms de { $title }
classes-class-help = Avec une liste de classe, le bilan montre qui manque. Collez les noms, ouvrez une liste d’appel ou un classeur, ou tapez un nom puis Entrée. Seuls les noms sont conservés.
classes-class-size =
    { $count ->
        [one] La classe a { $count } élève.
       *[other] La classe a { $count } élèves.
    }
classes-clear-class = Vider la liste
classes-names-here = Collez ou tapez les noms ici
classes-more-in-pdf = Le PDF en contient { $count } de plus.
classes-none-rejected = Les lignes endommagées, modifiées ou d’un autre devoir figurent ici. Il n’y en a aucune.
classes-clear-rejected = Vider cette liste
classes-tab-pupils = Élèves
classes-tab-mistakes = Erreurs fréquentes
classes-tab-class = Liste de classe
classes-tab-rejected = Non comptés : { $count }
classes-save-pdf = Export PDF
classes-save-csv = Export CSV
classes-level-line = { $level }. { $topic }
classes-is-fixed = Le lien est créé, donc ce devoir ne change plus. Une copie a la même liste de classe et de nouvelles questions.
classes-duplicate = Modifier une copie
classes-tick-tasks = Cochez les niveaux dans l’ordre où les élèves doivent les faire.
classes-task-order =
    { $count ->
        [one] Il y a { $count } tâche : { $tasks }.
       *[other] Il y a { $count } tâches : { $tasks }.
    }
classes-create = Créer le lien
classes-title-label = Titre
classes-remove-word = Retirer { $word }
classes-no-words = Sans mots ici, les jeux utilisent les leurs.
classes-words-help = Cette étape est facultative. Les questions portent sur vos mots : leurs lettres, leur taille et le message du Défi 10. Ajoutez jusqu’à { $most } mots ou expressions de { $longest } caractères au plus. Vous pouvez coller une liste.
classes-word-label = Mot
classes-add = Ajouter
classes-no-qr = Le QR code apparaît ici dès qu’il y a une adresse.
classes-qr-spoken = Le QR code du lien
classes-address-help = Pour un lien, tapez l’adresse où votre établissement a mis la page web de Glyphcade.
classes-address-label = Adresse
classes-share-link = Envoyez ce lien à votre classe, ou montrez-lui le QR code.
classes-share-code = Les élèves qui ont Glyphcade sur leur ordinateur peuvent coller ce code dans Devoirs, depuis Tous les jeux.
classes-copy-link = Copier le lien
classes-copy-code = Copier le code
classes-share-next = Chaque élève tape son nom, fait les tâches et copie une ligne qui commence par GCH1. Dites-leur où la coller, par exemple dans la messagerie de la classe ou un formulaire. Puis collez ces lignes dans le Bilan.
classes-show-qr = Agrandir
classes-save-qr = Enregistrer l’image
classes-close = Fermer
classes-sheet-spoken = { $game } : { $label }
classes-sheet-summary = La fiche { $number } a { $count } questions et un corrigé. Elle commence ainsi :
classes-paper-a4 = Papier : A4
classes-paper-letter = Papier : Letter
classes-save-worksheet = Export PDF
classes-project = Projeter
classes-shuffle = Autres questions
classes-question-number = { $task } · Question { $number } sur { $all }
classes-next-question = Question suivante
classes-show-answer = Voir la réponse
classes-first-step = Voir la première étape
classes-next-step = Voir l’étape suivante
classes-skip-question = Passer la question
classes-previous-question = Question précédente
classes-marks-of-pupil =
    { $finished ->
        [one]
            { $stars ->
                [one] { $percent } %, avec { $finished } tâche finie sur { $all } et { $stars } étoile.
               *[other] { $percent } %, avec { $finished } tâche finie sur { $all } et { $stars } étoiles.
            }
       *[other]
            { $stars ->
                [one] { $percent } %, avec { $finished } tâches finies sur { $all } et { $stars } étoile.
               *[other] { $percent } %, avec { $finished } tâches finies sur { $all } et { $stars } étoiles.
            }
    }
classes-heading-percent = Note en %
classes-heading-task-percent = Tâche { $number }, note en % ({ $task })
classes-commonest = Les erreurs les plus fréquentes
classes-not-counted = Non comptés
classes-heading-name = Nom
classes-heading-status = État
classes-heading-finished = Tâches finies
classes-heading-score = Score
classes-heading-stars = Étoiles
classes-heading-task-score = Tâche { $number }, score ({ $task })
classes-heading-task-stars = Tâche { $number }, étoiles ({ $task })
classes-heading-notes = Remarques
classes-fault-cut-short = Il manque la fin de la ligne. Demandez à l’élève de la recopier.
classes-fault-no-start = Il manque le début de la ligne. Demandez à l’élève de la recopier.
classes-fault-changed = La ligne a été modifiée ou endommagée depuis sa copie.
classes-fault-score =
    { $claimed ->
        [one] Le score a été modifié. La ligne indique { $claimed } point, mais ses réponses en valent { $earned }.
       *[other] Le score a été modifié. La ligne indique { $claimed } points, mais ses réponses en valent { $earned }.
    }
classes-fault-moves = Les réponses de la ligne ne correspondent pas aux questions de l’élève.
classes-fault-other = La ligne concerne un autre devoir.
classes-fault-newer = La ligne vient d’une version plus récente de Glyphcade.
classes-long-word = { $word } est trop long. Un mot ou une expression a au plus { $limit } caractères.
classes-control-in-word = { $word } contient un caractère impossible à afficher.
classes-many-words = Un devoir est limité à { $limit } mots ou expressions.
classes-large-words = Les mots occupent plus de { $limit } octets, ce qui est trop pour un QR code. Retirez-en.
classes-page-number = Page { $number } sur { $all }
classes-for-example = Par exemple : { $example }
classes-marks-key = Chaque colonne numérotée est une tâche. Une coche signale une tâche finie sans étoile, une croix un blocage, des points une tâche en cours, et un tiret une tâche non commencée.
classes-class-report = Bilan de classe
classes-sheet-label = { $game }, niveau { $level } · Fiche { $number }
classes-sheet-name = Nom
classes-answer-key = Corrigé : { $topic }
classes-result-passed =
    { $stars ->
        [one] { $percent } % de réussite, { $stars } étoile
       *[other] { $percent } % de réussite, { $stars } étoiles
    }
classes-stuck = Bloque
classes-missing = Non rendu
classes-unfinished = En cours
classes-done = Fini
classes-not-started = Non commencé
classes-result-unfinished =
    { $right ->
        [one]
            { $wrong ->
                [one] En cours, avec { $right } juste et { $wrong } fausse
               *[other] En cours, avec { $right } juste et { $wrong } fausses
            }
       *[other]
            { $wrong ->
                [one] En cours, avec { $right } justes et { $wrong } fausse
               *[other] En cours, avec { $right } justes et { $wrong } fausses
            }
    }
classes-result-no-stars = { $percent } % de réussite, 0 étoile
classes-tally =
    { $pupils ->
        [one] { $pupils } élève, { $times } fois
       *[other] { $pupils } élèves, { $times } fois
    }
classes-typed-as = Le nom tapé était { $name }.
classes-not-listed = Ce nom n’est pas dans la liste de classe.
classes-several-tries = Il y a { $count } rendus différents à ce nom.
classes-has-rejected = Une ligne à ce nom n’a pas pu être comptée.
classes-stuck-on = Bloque sur { $tasks }.
classes-task-summary =
    { $passed ->
        [one]
            { $stuck ->
                [one] { $passed } réussite, { $stuck } blocage
               *[other] { $passed } réussite, { $stuck } blocages
            }
       *[other]
            { $stuck ->
                [one] { $passed } réussites, { $stuck } blocage
               *[other] { $passed } réussites, { $stuck } blocages
            }
    }
classes-summary = Fini : { $done }. Bloque : { $stuck }. En cours : { $unfinished }. Non rendu : { $missing }.
classes-summary-no-class = Fini : { $done }. Bloque : { $stuck }. En cours : { $unfinished }. Sans liste de classe, on ne sait pas qui manque.
classes-work-summary =
    { $finished ->
        [one] { $title } : { $name }, { $finished } tâche finie sur { $all }
       *[other] { $title } : { $name }, { $finished } tâches finies sur { $all }
    }
classes-file-has-no-words = Il n’a aucun mot.
classes-long-link = Le lien est trop long pour un QR code.
classes-standard-input = entrée standard
classes-none-in-file = Aucun rendu trouvé dans { $file }.
classes-wrong-case = Confusion entre majuscule et minuscule
classes-wrong-case-advice = Montrez que le code d’une minuscule vaut 32 de plus que celui de sa majuscule.
classes-off-by-one = Écart de 1
classes-off-by-one-advice = Comptez les pas ensemble, et rappelez que les codes commencent à 0.
classes-bits-for-bytes = Confusion entre bits et octets
classes-bits-for-bytes-advice = Faites souligner l’unité avant de commencer. Un octet fait 8 bits.
classes-digit-for-character = Chiffre pris pour son code
classes-digit-for-character-advice = Montrez que le caractère 5 a le code 53, car le caractère 0 a le code 48.
classes-place-for-code = Rang dans l’alphabet au lieu du code
classes-place-for-code-advice = Rappelez que les lettres commencent à 65 et à 97, pas à 1.
classes-wrong-base = Mauvaise base de numération
classes-wrong-base-advice = Écrivez un même nombre en binaire, en décimal et en hexadécimal, côte à côte.
classes-wrong-order = Chiffres ou octets à l’envers
classes-wrong-order-advice = Écrivez d’abord la valeur des rangs, la plus grande à gauche.
classes-wrong-bit = Un bit faux
classes-wrong-bit-advice = Faites vérifier la réponse par la conversion inverse.
classes-wrong-direction = Comptage à l’envers
classes-wrong-direction-advice = Plus une lettre est loin dans l’alphabet, plus son code est grand.
classes-not-doubling = Oubli de doubler à chaque bit
classes-not-doubling-advice = Listez ensemble toutes les combinaisons de 1, 2 et 3 bits, et comptez-les.
classes-too-few-bits = Pas assez de bits
classes-too-few-bits-advice = Chaque caractère doit avoir sa combinaison : arrondissez toujours au-dessus.
classes-missed-spaces = Espaces ou ponctuation oubliés
classes-missed-spaces-advice = Tapez une phrase dans le Labo et montrez le code de chaque espace.
classes-wrong-character-size = Taille d’un autre encodage
classes-wrong-character-size-advice = Comparez les tailles d’un même texte dans le Labo.
classes-characters-for-bytes = Caractères comptés au lieu des octets
classes-characters-for-bytes-advice = Tapez é, € et un émoji dans le Labo, et comptez leurs octets.
classes-code-point-for-bytes = Confusion entre code et octets UTF-8
classes-code-point-for-bytes-advice = Unicode donne son numéro à un caractère. L’UTF-8 est une façon de stocker ce numéro.
classes-wrong-markers = Mauvais modèle UTF-8
classes-wrong-markers-advice = Choisissez d’abord le nombre d’octets, et écrivez les bits marqueurs avant le reste.
classes-look-alike = Lettre d’un autre alphabet
classes-look-alike-advice = Des lettres de même aspect ont des codes différents selon l’alphabet.
classes-wrong-row = Mauvaise ligne du tableau
classes-wrong-row-advice = Cherchez ensemble un caractère dans le tableau, la ligne d’abord.
classes-lost-place = Caractère sauté ou ajouté
classes-lost-place-advice = Chaque code est un caractère, et l’espace a aussi un code.
classes-wrong-fact = Erreur de cours sur ASCII ou Unicode
classes-wrong-fact-advice = Parcourez le glossaire, puis projetez le niveau 7 de Bits & Bytes.
classes-missed-pair = Paire laissée sur le plateau
classes-missed-pair-advice = Faites calculer le code de chaque caractère avant d’appuyer sur Terminer.
classes-gave-up = Demande à voir la réponse
classes-gave-up-advice = Projetez une question de ce type et résolvez-la ensemble.
classes-other-mistake = Autres réponses fausses
classes-other-mistake-advice = Elles ne suivent aucun schéma connu et sont peut-être au hasard.
classes-made-by = Erreur faite par { $names }.
classes-namesakes = { $count } élèves de la liste de classe ont ce nom : impossible de distinguer leur travail. Donnez-leur des noms différents.
