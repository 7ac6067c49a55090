### A model made this translation, and no native speaker has checked it.

planner-language-croatian = Croate
planner-language-czech = Tchèque
planner-language-danish = Danois
planner-language-estonian = Estonien
planner-language-finnish = Finnois
planner-language-german-phone-book = Allemand (ordre de l’annuaire)
planner-language-hungarian = Hongrois
planner-language-icelandic = Islandais
planner-language-latvian = Letton
planner-language-lithuanian = Lituanien
planner-language-norwegian = Norvégien
planner-language-polish = Polonais
planner-language-romanian = Roumain
planner-language-slovak = Slovaque
planner-language-spanish = Espagnol
planner-language-swedish = Suédois
planner-language-turkish = Turc
planner-language-vietnamese = Vietnamien
planner-encoding-western-european = Europe occidentale
planner-encoding-central-european = Europe centrale
planner-encoding-cyrillic = Cyrillique
planner-encoding-greek = Grec
planner-encoding-turkish = Turc
planner-encoding-hebrew = Hébreu
planner-encoding-arabic = Arabe
planner-encoding-baltic = Balte
planner-encoding-vietnamese = Vietnamien
planner-encoding-old-mac = Ancien Mac
planner-encoding-japanese = Japonais
planner-encoding-simplified-chinese = Chinois simplifié
planner-encoding-traditional-chinese = Chinois traditionnel
planner-encoding-korean = Coréen
planner-ask-needs = Quelle colonne indique l’équipement qu’il faut à chaque personne ?
planner-ask-days = Quelle colonne indique les jours de présence de chaque personne ?
planner-ask-distance = À quelle distance les placer ?
planner-ask-mix = Quelle colonne faut-il équilibrer à chaque table ?
planner-ask-wishes = Quelles colonnes indiquent les amis cités par chaque personne ?
planner-ask-near-by = Quelle colonne indique les équipes ?
planner-ask-near-values = Quelles équipes faut-il rapprocher ?
planner-ask-day = Quel jour afficher ?
planner-ask-features = Quel équipement ont ces places ?
planner-ask-labels = D’où viennent les numéros ?
planner-ask-print-colour = Quelle colonne donne les couleurs sur papier ?
planner-ask-print-columns = Quelles colonnes mettre dans la liste des noms et le fichier CSV ?
planner-ask-marks = Quelles colonnes afficher sous chaque nom dans votre copie privée ?
planner-ask-rows = Quels rangs sont permis ? Le rang 1 est devant.
planner-ask-desk = Quelle place faut-il attribuer ?
planner-test-is = Égal à…
planner-test-is-not = Différent de…
planner-test-less-than = Moins de…
planner-test-at-most = Au plus…
planner-test-at-least = Au moins…
planner-test-more-than = Plus de…
planner-ask-is = Quelles valeurs de { $column } cette règle vise-t-elle ?
planner-ask-is-not = Quelles valeurs de { $column } cette règle exclut-elle ?
planner-ask-less-than = { $column } doit valoir moins de combien ?
planner-ask-at-most = { $column } doit valoir au plus combien ?
planner-ask-at-least = { $column } doit valoir au moins combien ?
planner-ask-more-than = { $column } doit valoir plus de combien ?
planner-years = Années
planner-name-length = Longueur du nom
planner-name = Nom
planner-ask-colour = Quelle colonne donne la couleur de chaque personne ?
planner-ask-order = Comment trier chaque rang ?
planner-ask-language = De quelle langue voulez-vous l’ordre alphabétique ?
planner-ask-encoding = Si des lettres sont fausses, choisissez la langue du fichier.
planner-ask-sheet = Quelle feuille contient la liste ?
planner-ask-table = Quel tableau contient la liste ?
planner-ask-filter = Qui a une place ? Choisissez les valeurs de { $column }.
planner-ask-together = Qui placer ensemble ?
planner-ask-apart = Qui faut-il séparer ?
planner-ask-in-rows = Qui placer à certains rangs ?
planner-choose-together = Choisissez les personnes à placer ensemble.
planner-choose-apart = Choisissez les personnes à séparer.
planner-choose-in-rows = Choisissez les personnes à placer à certains rangs.
planner-ask-test = Comment la règle doit-elle comparer la colonne { $column } ?
planner-ask-pinned = Qui doit toujours avoir la même place ?
planner-find = Chercher un nom
planner-to-lobby = Aller dans le hall
planner-door = Porte
planner-reception = Accueil
planner-to-studio = Entrer dans le studio
planner-front = Devant
planner-no-colours = Sans couleurs
planner-any-order = Ordre libre
planner-standard-alphabet = Ordre standard
planner-encoding-choice = { $name } ({ $label })
planner-choose-people = Des personnes au choix…
planner-by-column = Selon { $column }…
planner-same-people = Les mêmes personnes
planner-same-column = Même valeur de { $column }
planner-empty-cell = (vide)
planner-row = Rang { $row }
planner-arrange = Optimiser
planner-day-spoken = Choisir le jour affiché : { $day }
planner-why = Pourquoi ?
planner-exports-viewpoint = Les exports montreront la salle { $view }.
planner-shuffle = Mélanger
planner-fix = Corriger
planner-unpin = Libérer
planner-pin = Fixer
planner-colour = Couleur
planner-colour-spoken = Colorer selon une colonne
planner-export-spoken = Exporter un PDF, une image et un fichier CSV
planner-restored = Le placement du { $date } est rétabli. Celui qu’il remplace est dans l’Historique.
planner-seating-of = Voici le placement du { $date }.
planner-seating-now = Voici le placement actuel.
planner-restore = Reprendre ce placement
planner-keep = Garder dans l’historique
planner-now = Actuel
planner-history-help = Quand vous changez le placement un autre jour, l’ancien est conservé ici.
planner-separate-plan-made = Ceci est un nouveau plan. Le plan { $name }, inchangé, est dans Mes plans.
planner-example-name = Exemple du studio
planner-made-plans =
    { $count ->
        [one] { $count } plan a été créé.
       *[other] { $count } plans ont été créés.
    }
planner-sheets-skipped = Aucune liste de noms trouvée dans { $sheets }.
planner-notes = Notes
planner-no-desk = Sans place
planner-away = Absence
planner-filtered-out = Hors filtre
planner-empty-cell-spoken = { $heading } de { $name } : vide
planner-cell-spoken = { $heading } de { $name } : { $value }
planner-choose-person = Choisir { $name }. { $place }
planner-sort-by = Trier par { $heading }
planner-desk-heading = Place
planner-nobody-found = Personne ne correspond. Appuyez sur Ajouter pour ajouter une personne de ce nom.
planner-editing = { $heading } de { $name }
planner-type-name = Nom à chercher ou à ajouter
planner-earlier-columns = Voir les colonnes précédentes
planner-later-columns = Voir les colonnes suivantes
planner-add-column = Nouvelle colonne
planner-remove-everyone = Vider la liste
planner-show-person = Voir sa place
planner-mark-back = Noter le retour
planner-mark-away = Noter l’absence
planner-remove-person = Retirer cette personne
planner-paste-by-keys = Copiez les noms dans un tableur ou un document, puis faites Ctrl+V ici.
planner-paste-by-touch = Copiez les noms dans un tableur ou un document, puis collez-les dans le champ ci-dessus.
planner-way-paste = Coller une liste
planner-way-open = Ouvrir un fichier
planner-way-open-help = Ce peut être un classeur Excel, un fichier CSV ou un fichier texte avec un nom par ligne.
planner-way-type = Taper les noms
planner-way-type-help = Tapez chaque nom dans le champ ci-dessus, puis Ajouter.
planner-who-is-in = Qui faut-il placer ?
planner-plan-is-private = Ce fichier contient toutes les colonnes et règles : ne le diffusez pas.
planner-colours-show = Les couleurs indiquent { $column }.
planner-csv-columns = La liste des noms et le fichier CSV incluent aussi { $columns }.
planner-private-copy-saved = Ceci est votre copie privée : ne la diffusez pas.
planner-a4 = A4
planner-a3 = A3
planner-letter = Letter
planner-tabloid = Tabloïd
planner-pages-room = La salle
planner-pages-names = Liste des noms
planner-print-moves = Qui bouge
planner-pages-cards = Chevalets
planner-none = aucune
planner-marks = Mentions : { $columns }
planner-print-title-is = Titre : { $title }
planner-print-date = Imprimer la date du jour
planner-print-colours = Couleurs : { $columns }
planner-print-columns = Autres colonnes : { $columns }
planner-private-copy = Copie privée, avec mes mentions
planner-nothing-to-print = Ces pages seraient vides. Cochez un autre type de page.
planner-preview-spoken = Aperçu de la page { $number }, avec le titre { $title }.
planner-save-private = Enregistrer le PDF privé
planner-save-pdf = Enregistrer le PDF
planner-print-help = Ouvrez le PDF enregistré pour l’imprimer. Une image de la salle l’accompagne.
planner-name-label = Quel numéro a la première place ?
planner-name-label-help = Les autres places sont numérotées à la suite. Une majuscule avant le nombre change à chaque table ou rang : 4.A01 est suivi de 4.A02, puis de 4.B01. Laissez vide pour retirer les numéros.
planner-label-desks = Numéroter
planner-name-area = Quel est le nom de cette zone ?
planner-name-area-help = Le nom figure sur le plan. Une personne peut aussi en avoir besoin, comme d’un poste debout.
planner-name-plan = Nommer ce plan
planner-name-plan-help = Le nom figure dans Mes plans et sert de titre sur papier, sauf si vous en choisissez un autre.
planner-rename = Renommer
planner-name-room = Enregistrer la salle
planner-name-room-help = Donnez un nom à la salle, comme Salle 12. Vous pourrez l’utiliser dans tout autre plan.
planner-save = Enregistrer
planner-name-column = Nouvelle colonne
planner-name-column-help = Tapez son en-tête, comme Équipe. Une colonne reste privée, sauf si vous choisissez de l’imprimer.
planner-add = Ajouter
planner-name-title = Changer le titre
planner-name-title-help = Le titre est imprimé en haut de chaque page. Laissez vide pour utiliser le nom du plan.
planner-room-saved = La salle { $name } est enregistrée. Dans un autre plan, appuyez sur Mes salles pour l’utiliser.
planner-no-desk-here = Rang { $row }, case { $place } : pas de place
planner-scroll-left = Vers la gauche
planner-scroll-right = Vers la droite
planner-scroll-up = Monter
planner-scroll-down = Descendre
planner-update-room = Actualiser la salle
planner-too-few-desks =
    { $desks ->
        [one] Il y a seulement { $desks } place pour { $people }. Ajoutez-en.
       *[other] Il y a seulement { $desks } places pour { $people }. Ajoutez-en.
    }
planner-room-is = Salle : { $name }.
planner-room-differs = Ces places diffèrent de { $name }. Enregistrez la salle pour l’actualiser.
planner-place-help = Appuyez sur un point pour ajouter une place, sur une place pour l’ôter. Glissez pour créer une table.
planner-move-help = Faites glisser une place, ou appuyez dessus puis sur une case.
planner-desk-count =
    { $desks ->
        [one] Il y a { $desks } place pour { $people }.
       *[other] Il y a { $desks } places pour { $people }.
    }
planner-start-from = Partir de
planner-saved-rooms = Mes salles
planner-save-room = Enregistrer la salle
planner-tool-place = Ajouter, retirer
planner-tool-move = Déplacer
planner-delete-room-warning = Appuyez encore sur Supprimer. Les plans qui l’utilisent gardent leurs places.
planner-desks =
    { $desks ->
        [one] { $desks } place
       *[other] { $desks } places
    }
planner-use-room = Utiliser la salle
planner-use-room-spoken = Utiliser { $name }
planner-delete = Supprimer
planner-delete-spoken = Supprimer { $name }
planner-no-rooms = Vous n’avez pas encore de salle. Disposez les places et appuyez sur Enregistrer la salle. Tous vos plans pourront l’utiliser.
planner-kind-needs = Besoins
planner-kind-days = Places partagées
planner-kind-mix = Tables mixtes
planner-kind-neighbours = Nouveaux voisins
planner-kind-wishes = Entre amis
planner-kind-near = Équipes proches
planner-move-up = Monter
planner-move-up-spoken = Monter la préférence { $number }
planner-edit-preference = Modifier la préférence { $number }
planner-remove-preference = Retirer la préférence { $number }
planner-distance = Distance
planner-distance-spoken = Distance de la règle { $number }
planner-add-preference = Ajouter une préférence
planner-rules-have-namesakes = Sans colonne d’identifiants, un fichier de règles ne distingue pas les homonymes. Il faudra le modifier : { $names }.
planner-rules-are-private = Ce fichier nomme les personnes de vos règles : ne le diffusez pas.
planner-kind-together = Ensemble
planner-kind-apart = Séparer
planner-kind-rows = À certains rangs
planner-kind-fixed = Place fixe
planner-kind-order = Dans l’ordre
planner-rule-broken = La règle { $number } n’est pas encore suivie.
planner-rule-followed = La règle { $number } est suivie.
planner-rule-waits =
    { $count ->
        [one] La règle { $number } attend { $names }, qui n’a pas de place pour l’instant.
       *[other] La règle { $number } attend { $names }, qui n’ont pas de place pour l’instant.
    }
planner-edit = Modifier
planner-edit-rule = Modifier la règle { $number }
planner-remove = Retirer
planner-remove-rule = Retirer la règle { $number }
planner-alphabet = Alphabet : { $language }
planner-alphabet-standard = Alphabet : standard
planner-add-rule = Nouvelle règle
planner-no-rules-title = Il n’y a aucune règle
planner-no-rules = Le placement est libre. Une règle doit toujours être suivie. Une préférence l’est autant que les règles le permettent. Vous pouvez aussi passer cette étape.
planner-searching = Recherche…
planner-problem-count =
    { $problems ->
        [one] Le placement a { $problems } problème. Corriger déplace le moins de monde possible.
       *[other] Le placement a { $problems } problèmes. Corriger déplace le moins de monde possible.
    }
planner-fix-seating = Corriger le placement
planner-save-rules = Enregistrer les règles
planner-studio-rules = Ajouter les règles de l’exemple
planner-remove-all = Retirer les règles
planner-summary = { $name } · { $people }
planner-copy-name = { $name } (copie)
planner-my-plans = Mes plans
planner-people = Noms
planner-room = Salle
planner-rules = Règles
planner-seating = Placement
planner-print = Imprimer
planner-present = Projeter
planner-history = Historique
planner-columns = Colonnes
planner-check-list = Vérifier la liste
planner-cause = { $cause }
planner-nothing-chosen = Choisissez d’abord au moins un élément.
planner-too-few-people = Choisissez au moins deux personnes.
planner-not-a-number = Choisissez ou tapez un nombre, comme 3 ou 0,5.
planner-no-people-yet = Ce plan n’a encore personne. Ajoutez des noms à l’étape 1.
planner-no-name = Tapez d’abord un nom.
planner-no-desk-picked = Choisissez d’abord une place, puis sa nouvelle case.
planner-room-name-taken = Une autre salle s’appelle déjà { $name }. Choisissez un autre nom.
planner-still-searching = La recherche n’est pas finie. Attendez, ou appuyez sur Arrêter dans Placement.
planner-list-not-checked = Finissez de vérifier cette liste, ou appuyez sur Annuler.
planner-nothing-to-undo = Il n’y a rien à annuler.
planner-nothing-to-redo = Il n’y a rien à rétablir.
planner-nothing-to-reset = Il n’y a rien à réinitialiser. C’est déjà le placement de départ pour ces règles.
planner-nothing-to-fix = Il n’y a rien à corriger.
planner-nothing-better = Aucun meilleur placement trouvé. Essayez de changer une règle ou la salle.
planner-same-chart = Le mélange a redonné le même placement.
planner-nobody-picked = Choisissez d’abord une personne, puis sa nouvelle place.
planner-nobody-to-pin = Choisissez d’abord une personne placée, puis appuyez sur Fixer pour l’y garder.
planner-not-seated = Cette personne est absente ou hors filtre : elle n’a pas de place.
planner-row-is-full = Ce rang n’a pas de place libre.
planner-rows-have-no-gaps = Dans le studio, chaque rang se remplit par la gauche.
planner-already-kept = Ce placement est déjà dans l’historique.
planner-last-page-kind = Il faut imprimer au moins un type de page.
planner-needs-column = Il faut une colonne en plus des noms. Ajoutez-en une dans Noms, ou ouvrez une liste qui en a une.
planner-same-preference = Le plan a déjà cette préférence.
planner-no-desk-selected = Sélectionnez d’abord des places. Appuyez ou glissez dessus.
planner-nothing-to-erase = Il n’y a là ni mur, ni meuble, ni zone.
planner-edge-of-room = Le bord de la salle est réservé aux murs et aux meubles. Aucune place ne peut y aller.
planner-no-columns = Cette liste n’a que des noms. Pour ajouter une colonne, allez à l’étape 1.
planner-damaged-plan = Ce plan est endommagé et illisible.
planner-keys-click = Clic, glisser
planner-move-people = Déplacer, échanger des noms
planner-keys-paste = Ctrl+V
planner-keys-paste-does = Coller une liste de noms
planner-reset = Réinitialiser
planner-export = Exporter
planner-keys-edit = Annuler, réinitialiser, exporter
planner-previous-page = Page précédente
planner-next-page = Page suivante
planner-keys-pages = Voir une autre partie d’une grande salle
planner-zoom-in = Zoom avant
planner-zoom-out = Zoom arrière
planner-keys-zoom = Zoom avant, zoom arrière, chercher un nom
planner-touch-drag = Toucher, glisser
planner-touch-swipe = Balayer
planner-touch-scroll = Parcourir une liste
planner-tip-saved = Les plans s’enregistrent seuls sur cet appareil. Annuler défait toute modification d’un plan.
planner-tip-newer = Quand votre liste change, ouvrez la nouvelle dans le plan. Vous pourrez vérifier chaque changement avant qu’il s’applique.
planner-tip-classes = Un classeur avec une classe par feuille, ou une liste avec une colonne Classe, peut créer tous vos plans d’un coup.
planner-tip-fix = Corriger déplace le moins de monde possible pour suivre les règles. Mélanger replace tout le monde. Fixer garde une personne à sa place.
planner-tip-present = Projeter ne montre que la salle et les noms : rien de privé n’apparaît au tableau.
planner-title = Plan de classe
planner-tagline = Placez tout le monde, en classe ou au bureau.
planner-goal = Faites un plan de classe en cinq étapes. Ajoutez les noms, disposez la salle, ajoutez des règles si besoin, vérifiez le placement et imprimez.
planner-open-plan = Ouvrir { $name } : { $facts }
planner-options-of = Renommer, copier, enregistrer ou supprimer { $name }
planner-step-people = Collez, ouvrez ou tapez une liste de noms.
planner-step-room = Disposez les places comme dans votre salle.
planner-step-rules = Dites qui séparer, réunir ou mettre devant.
planner-step-seating = Mélangez, ou glissez des noms pour les échanger.
planner-step-print = Enregistrez un PDF, ou projetez le plan.
planner-start-by-drop = Vous n’avez pas encore de plan. Appuyez sur Nouveau plan, collez une liste de noms ou déposez un classeur sur cette fenêtre.
planner-start-by-paste = Vous n’avez pas encore de plan. Appuyez sur Nouveau plan, ou collez une liste de noms.
planner-start-by-touch = Vous n’avez pas encore de plan. Appuyez sur Nouveau plan.
planner-forget-files = Ignorer ces fichiers
planner-check-to-see = « Vérifier la liste » vous dira pourquoi.
planner-has-classes = Il contient plusieurs classes. Pour faire un plan par classe, appuyez sur « Vérifier la liste ».
planner-make-plan = En faire un plan
planner-given = { $file } contient { $people }.
planner-given-names = Il commence par { $names }.
planner-duplicate = Dupliquer
planner-save-plan-file = Créer un fichier
planner-options-title = Que voulez-vous faire ?
planner-delete-plan = Supprimer ce plan
planner-new-plan = Nouveau plan
planner-deleted = Plan supprimé : { $name }.
planner-see-in-studio = Voir dans le studio
planner-see-example = Voir un exemple
planner-begin-with = Commencer un plan par l’étape { $step }
planner-help = Aide
planner-or-begin = Ou commencez un plan par
planner-map-of-parts = La salle est imprimée en { $count } parties. Cette page montre où va chacune.
planner-part-of = Partie { $number } sur { $count } · { $view }
planner-print-index = Qui est où
planner-too-many-to-print = La liste compte { $count } personnes, ce qui dépasse la limite de { $limit } pour une image ou un PDF.
planner-too-large-to-print = Une image de cette salle dépasserait la limite de { $limit } mégapixels.
planner-no-font = Aucune police de cet ordinateur n’a toutes les lettres de { $names }. Celles qui manquent s’affichent en rectangles.
planner-print-title = Plan de classe
planner-incomplete =
    { $count ->
        [one] Ce plan est incomplet : { $count } personne n’a pas de place.
       *[other] Ce plan est incomplet : { $count } personnes n’ont pas de place.
    }
planner-unfinished = Ce plan ne suit pas encore toutes les règles.
planner-subject-on = { $day } · { $subject }
planner-private-label = COPIE PRIVÉE. Ne pas afficher ni diffuser.
planner-rule-same-far-apart = Les personnes de même { $column } sont à au moins { $distance } cases d’écart.
planner-rule-far-apart = { $names } sont à au moins { $distance } cases d’écart.
planner-rule-needs = Chaque personne a une place équipée selon sa colonne { $column }.
planner-rule-days = Une place peut être partagée sans jour commun dans { $column }.
planner-prefer-mix = Chaque table est équilibrée selon { $column }.
planner-prefer-new = Les voisins diffèrent de ceux des derniers placements de l’Historique.
planner-prefer-wishes = Chaque personne est avec quelqu’un qu’elle a cité dans { $column }.
planner-prefer-same-near = Les personnes de même { $column } sont proches.
planner-prefer-near = Les personnes de { $values } sont proches.
planner-all-days = Semaine
planner-rule-order-by = Chaque rang est trié par { $column }.
planner-rule-alphabetical = Chaque rang suit l’ordre alphabétique.
planner-rule-rows-counted = Personnes ayant { $test } : { $rows }.
planner-rule-rows-column = Si { $test } : { $rows }.
planner-rule-rows-named =
    { $count ->
        [one] Place de { $names } : { $rows }.
       *[other] Places de { $names } : { $rows }.
    }
planner-rule-same-together = Les personnes de même { $column } sont ensemble.
planner-rule-together = { $names } sont ensemble.
planner-rule-same-apart = Les personnes de même { $column } sont séparées.
planner-rule-apart = { $names } sont à distance.
planner-rule-pinned = { $names } garde la { $desk }.
planner-rules-waiting = Les règles de { $file } s’appliqueront à la prochaine liste que vous ouvrirez.
planner-from-back = du fond
planner-from-front = de devant
planner-seen-from = Vue { $view }
planner-room-changed = La salle { $name } a été modifiée dans un autre plan.
planner-left-out-count =
    { $count ->
        [one] { $count } ligne est écartée.
       *[other] { $count } lignes sont écartées.
    }
planner-people-count =
    { $count ->
        [one] { $count } personne
       *[other] { $count } personnes
    }
planner-numbered-plan = Plan { $number }
planner-keys-arrows = Flèches
planner-keys-walk = Déplacer le robot (ou cliquer au sol)
planner-touch-floor = Toucher le sol
planner-touch-walk = Y envoyer le robot
planner-studio-tip-point = Survole une personne pour voir quelle règle décide de son rang.
planner-studio-tip-no-entry = Quand tu prends une personne, un sens interdit marque chaque place qui enfreindrait une règle.
planner-studio-tip-planner = Pour placer ta classe ou ton bureau, ouvre Plan de classe depuis Tous les jeux.
planner-studio-title = Plan du studio
planner-studio-tagline = Quatre règles pour neuf personnes.
planner-studio-goal = Neuf personnes travaillent dans ce studio, et quatre règles décident de leur place. Fais passer la porte au robot pour les voir s’installer. Puis déplace quelqu’un, et vois quelle règle est enfreinte.
planner-studio-hint = Glisse une personne à une autre place, et vois quelle règle est enfreinte.
planner-walk-in = Clique sur cette salle, ou maintiens la flèche du haut, pour faire entrer le robot et allumer le plan.
planner-walk-in-by-touch = Touche cette salle pour faire entrer le robot et allumer le plan.
planner-change-joins = { $name } arrive.
planner-change-leaves = { $name } part.
planner-change-leaves-rules =
    { $count ->
        [one] { $name } part et sort de { $count } règle.
       *[other] { $name } part et sort de { $count } règles.
    }
planner-change-maybe-renamed = { $name } devient sans doute { $newer }.
planner-change-renamed = { $name } devient { $newer }.
planner-change-column = La colonne { $heading } est ajoutée.
planner-change-filled = { $name } : { $heading } devient { $to }.
planner-change-cleared = { $name } : { $heading } devient vide. C’était { $from }.
planner-change-cell = { $name } : { $heading } passe de { $from } à { $to }.
planner-other-class = Personne de cette liste n’est dans ce plan : c’est sans doute une autre classe. Elle peut avoir son propre plan.
planner-mostly-other-class =
    { $matched ->
        [one] Sur les { $count } personnes de cette liste, seulement { $matched } est dans ce plan : c’est sans doute une autre classe. Elle peut avoir son propre plan.
       *[other] Sur les { $count } personnes de cette liste, seulement { $matched } sont dans ce plan : c’est sans doute une autre classe. Elle peut avoir son propre plan.
    }
planner-no-changes = Cette liste ne change rien à votre plan.
planner-changes-help = Décochez les changements non voulus. Les personnes qui restent gardent leur place.
planner-complete-list =
    { $missing ->
        [one] Cette liste est complète : { $missing } personne qui n’y est pas part.
       *[other] Cette liste est complète : { $missing } personnes qui n’y sont pas partent.
    }
planner-separate-plan = En faire un nouveau plan
planner-update-plan = Actualiser ce plan
planner-changes-heading = Ce que change cette liste
planner-names = Noms
planner-months = Mois
planner-start-date = Date d’entrée
planner-id = ID
planner-filter = Filtre
planner-printed = Imprimée
planner-column-spoken = La colonne { $title }
planner-column-used-spoken = La colonne { $title }, usage : { $used }
planner-delete-column = Supprimer la colonne
planner-column-empty = Cette colonne est vide.
planner-examples = Par exemple : { $examples }
planner-use-names = Elle contient les noms, ou une partie.
planner-use-id = Elle contient un identifiant, pour retrouver chacun dans une autre liste.
planner-use-filter = Seules certaines valeurs donnent droit à une place.
planner-use-export = L’imprimer dans la liste des noms et le fichier CSV.
planner-use-service = Si une règle utilise l’ancienneté, indiquez ce que contient la colonne :
planner-day-first = Jour d’abord
planner-month-first = Mois d’abord
planner-headings = En-têtes en première ligne
planner-hidden-columns = Lire les colonnes masquées
planner-encoding = Encodage : { $name }
planner-columns-heading = Que contient chaque colonne ?
planner-will-lose-fittings = Les murs, meubles, numéros et équipements actuels de la salle ne seront pas tous conservés.
planner-needs-means = Séparez les besoins par des virgules, comme « poste debout, deux écrans ». Dans Salle, sélectionnez des places et appuyez sur Équipement pour les décrire.
planner-days-means = Écrivez par exemple « lun-mer » ou « jeu, ven ». Une cellule vide signifie tous les jours. Les places sont partagées s’il en manque, ou si cela aide à suivre une règle.
planner-distance-means = Les cases se comptent le long d’un rang ou d’avant en arrière, et une allée compte pour une.
planner-mix-means = Chaque table reçoit sa part de chaque valeur, par exemple deux filles et deux garçons. Dans les longs rangs, les valeurs alternent.
planner-wishes-means = Le plus de personnes possible sont à côté de quelqu’un qu’elles ont cité. Le prénom suffit s’il est unique.
planner-near-means = N’en choisissez aucune pour rapprocher plutôt les membres de chaque équipe.
planner-features-means = Les autres besoins des personnes figurent aussi ici, une fois la règle Besoins ajoutée.
planner-labels-means = Avec une colonne, chaque personne va à la place qui porte son numéro. Si aucune ne le porte, sa place actuelle le reçoit.
planner-will-lose-people = Ce plan ne contiendra plus { $names }.
planner-will-lose-rules =
    { $count ->
        [one] Cette règle sera retirée ou modifiée :
       *[other] Ces { $count } règles seront retirées ou modifiées :
    }
planner-can-undo = Vous pourrez annuler ensuite.
planner-go-ahead = Oui, retirer
planner-are-you-sure = Voulez-vous retirer ceci ?
planner-apart-means = Les personnes séparées ne sont jamais à la même table ni à des places qui se touchent. Vous pourrez ensuite ajouter une distance.
planner-together-means = Les personnes placées ensemble ont des places qui se touchent. Un grand groupe remplit des tables entières et voisines.
planner-filter-means = Les autres restent dans le plan sans place, et leurs règles les attendent.
planner-print-is-private = Seule votre copie privée le montrera.
planner-print-is-public = Quiconque voit les pages imprimées le verra.
planner-colour-is-private = Ces couleurs ne sont que pour vous. Elles ne sont ni projetées ni imprimées.
planner-type-number = Tapez un nombre, ou choisissez ci-dessous
planner-type-to-search = Chercher dans cette liste
planner-choose = Choisir { $label }
planner-no-match = Rien ne correspond dans cette liste.
planner-done = Terminé
planner-every-sheet = Faire un plan par feuille
planner-chosen-count = { $count } choix
planner-desk-with = { $place } ({ $features })
planner-is-away = (absence)
planner-desk-empty = { $place } : libre
planner-desk = { $place } : { $name }
planner-desk-picked = { $plain }, en main
planner-desk-would-break = { $plain }, enfreindrait une règle
planner-desk-free = { $plain }, tous rangs permis
planner-desk-pinned = { $plain }, place fixe
planner-desk-breaks = { $plain }, enfreint une règle
planner-floor = Zoomer sur la salle
planner-turn = Voir { $view }
planner-rename-this = Renommer le plan { $name }
planner-open-file = Ouvrir…
planner-open-spoken = Ouvrir une liste, un plan ou un fichier de règles
planner-save-plan = Exporter le plan
planner-save-plan-spoken = Enregistrer une copie de ce plan dans un fichier privé
planner-step = { $number }. { $name }
planner-where = { $name } : { $sheet }
planner-redo = Rétablir
planner-results = Résultats
planner-all-preferences-met = Règles et préférences sont toutes suivies.
planner-rules-kept = Aucune règle enfreinte.
planner-relax = Assouplir
planner-at-desk = Occupe la { $desk }.
planner-has-no-rules = Aucune règle ne vise { $name }.
planner-help-arrange = Optimiser replace tout le monde en suivant au mieux les préférences. Les places fixes ne changent pas.
planner-rule-number = la règle { $number }
planner-stop = Arrêter
planner-stop-help = Appuyez sur Arrêter pour garder le meilleur placement trouvé jusqu’ici.
planner-filling = Remplissage des rangs…
planner-success = Réussi !
planner-everyone-seated = Tout le monde a une place.
planner-no-rules-yet = Il n’y a aucune règle à suivre.
planner-all-rules-followed = Le placement suit toutes les règles.
planner-rules-wait =
    { $count ->
        [one] Aucune règle enfreinte. { $count } règle attend des personnes sans place pour l’instant.
       *[other] Aucune règle enfreinte. { $count } règles attendent des personnes sans place pour l’instant.
    }
planner-one-problem = Il y a 1 problème.
planner-problem-number = Problème { $number } sur { $count }
planner-next = Suivant
planner-next-problem = Problème suivant
planner-fact = { $label } : { $value }.
planner-put-down = Choisir une place pour { $name }.
planner-any-desk = Aucune règle ne place { $name }.
planner-has-rules =
    { $count ->
        [one] { $name } a { $count } règle.
       *[other] { $name } a { $count } règles.
    }
planner-help-fix = Corriger déplace le moins de monde possible pour suivre les règles.
planner-help-shuffle = Mélanger replace tout le monde, toujours selon les règles.
planner-help-pin = Fixer ajoute une règle qui garde une personne à sa place. Choisissez d’abord la personne.
planner-help-reset = Réinitialiser efface vos déplacements et revient au premier placement pour ces règles.
planner-help-colour = Couleur montre une colonne, comme Équipe, sur les places.
planner-help-export = Exporter enregistre un PDF, une image et un fichier CSV, tels que réglés à l’étape 5.
planner-help-present = Projeter affiche la salle et les noms en plein écran, et masque tout ce qui est privé.
planner-help-history = Historique montre les placements des jours passés et peut en rétablir un.
planner-see-room = Allez à l’étape 2 pour l’actualiser.
planner-show-rules = Voir les règles
planner-show-notes = Voir les notes
planner-moves = Qui bouge
planner-show-moves = Voir qui a bougé, qui arrive et qui part
planner-key = Légende
planner-show-key = Voir le sens de chaque couleur
planner-and-more = Il y en a { $count } de plus.
planner-numbered = { $number }. { $rule }
planner-no-moves = Aucun déplacement, arrivée ou départ depuis le dernier placement de l’Historique.
planner-zoom-by-mouse = Pour zoomer et voir les noms, cliquez sur la salle ou tournez la molette.
planner-zoom-by-touch = Pour zoomer et voir les noms, touchez la salle.
planner-hint = Pour échanger deux personnes, glissez l’une sur l’autre, ou appuyez sur l’une puis l’autre. Survolez un nom pour voir ses règles.
planner-cancel = Annuler
planner-next-step = Suite : { $step }
planner-page-of = Page { $number } sur { $pages }
planner-stop-presenting = Fermer
planner-stop-presenting-spoken = Arrêter la projection
planner-pick = Tirer au sort
planner-will-be-seated =
    { $count ->
        [one] { $count } personne sera placée.
       *[other] { $count } personnes seront placées.
    }
planner-rules-do-not-fit = Les règles ne vont pas avec cette liste.
planner-is-person = Une personne
planner-is-heading = Un en-tête
planner-one-person = Une seule
planner-different-people = Des homonymes
planner-is-grid = Chaque cellule est une personne à sa place
planner-remove-rules = Retirer les règles
planner-save-changes = Enregistrer
planner-see-changes = Voir les changements
planner-use-list = Utiliser la liste
planner-every-class = Faire { $count } plans, un par { $heading }
planner-choose-names-column = Appuyez sur Colonnes en haut, et choisissez la colonne des noms.
planner-nameless = (ligne { $number } sans nom)
planner-mark-filtered = sans place
planner-line-filtered = { $name }, sans besoin de place
planner-mark-note = note
planner-line-with-note = { $name }, qui a une note privée
planner-line = Ligne { $number } : { $text }
planner-include = Inclure
planner-include-line = Inclure la ligne { $number }
planner-notes-are-private = Le texte à côté d’un nom est gardé comme note privée. Il n’est pas imprimé.
planner-choose-a-name = Choisissez un nom pour écarter cette personne.
planner-print-note = Imprimer la note avec le nom
planner-private-note = { $name } a cette note privée : { $note }
planner-leave-out = Écarter
planner-preview-heading = La liste est-elle juste ?
planner-sheet = Feuille : { $title }
planner-table = Tableau : { $title }
planner-distance-choice = Au moins { $distance } cases d’écart
planner-not-neighbours = Juste pas côte à côte
planner-labels-from = La colonne { $column }
planner-labels-count-up = Compter depuis un premier numéro
planner-feature-standing = poste debout
planner-feature-two-screens = deux écrans
planner-feature-step-free = accès PMR
planner-missing-features = Aucune place n’a { $features }. Dans Salle, choisissez des places, puis Équipement.
planner-why-unclear = Un nom cité n’est pas dans la liste, ou peut désigner plusieurs personnes. Vous pouvez le corriger dans Noms.
planner-why-missed = Optimiser renonce à une préférence si elle enfreint une règle, ou nuit à une préférence placée avant ou au souhait de quelqu’un d’autre.
planner-why-needs = Il lui faut une place avec cet équipement : { $needs }.
planner-why-shares = Cette place est partagée avec { $names }.
planner-why-mixed = Son voisinage est équilibré selon { $column }.
planner-why-unmixed = Son voisinage est déséquilibré selon { $column }.
planner-why-near = Sa place est près des autres, selon la préférence { $column }.
planner-why-far = Sa place est loin des autres, malgré la préférence { $column }.
planner-why-new = Tous ses voisins sont nouveaux.
planner-why-old = A déjà été à côté de { $names }.
planner-why-friends = Est avec { $names }, selon son souhait.
planner-why-no-friends = A cité { $names }, mais n’est pas à leurs côtés.
planner-why-named = Son nom a été cité par { $names }, et cette place permet de les réunir.
planner-results-unclear = Ces personnes ont cité un nom absent de la liste ou ambigu, qui n’est donc pas compté : { $names }. Vous pouvez le corriger dans Noms.
planner-results-help = Les règles passent d’abord, puis chaque préférence dans cet ordre. Montez une préférence dans Règles pour lui donner plus de poids.
planner-results-title = Respect des préférences
planner-why-nothing = Aucune règle ni préférence ne vise cette personne : toute place libre convient.
planner-why-place = { $name } occupe la { $desk }.
planner-why-title = Pourquoi ici ?
planner-relax-closer = Ces personnes pourraient être plus proches, sans être voisines.
planner-relax-closer-button = Retirer la distance
planner-relax-prefer = Elle peut devenir une préférence : { $preference }
planner-relax-prefer-button = En faire une préférence
planner-relax-remove = Elle peut être retirée. Annuler la rétablit.
planner-relax-remove-button = Retirer cette règle
planner-relax-spoken = Règle { $number } : { $label }
planner-conflict-title = Assouplissez une de ces règles
planner-find-best = Trouver le meilleur placement
planner-back-to-seating = Retour au placement
planner-or-share = Des personnes présentes des jours différents peuvent aussi partager une place, dans Règles.
planner-select-help = Appuyez ou glissez sur des places pour les sélectionner.
planner-selected-help =
    { $count ->
        [one] { $count } place choisie. Pour la déplacer, faites glisser ou appuyez sur un point.
       *[other] { $count } places choisies. Pour les déplacer, faites glisser ou appuyez sur un point.
    }
planner-erase-help = Appuyez sur un mur, un meuble ou une zone pour l’effacer.
planner-put-help = Appuyez sur la case voulue.
planner-draw-end-help = Appuyez sur l’autre bout.
planner-draw-help = Glissez d’un bout à l’autre, ou appuyez sur chaque bout.
planner-select-all = Tout choisir
planner-select-none = Aucune
planner-copy-desks = Copier
planner-turn-desks = Pivoter
planner-features = Équipement
planner-erase = Effacer
planner-desk-count-days =
    { $desks ->
        [one] Il y a { $desks } place, et { $people } le jour le plus chargé.
       *[other] Il y a { $desks } places, et { $people } le jour le plus chargé.
    }
planner-pointed-desk = { $desk }.
planner-tool-select = Sélection
planner-tool-draw = Murs et meubles
planner-fixture-here = { $title }, au rang { $row }, case { $place }
planner-moves-from-here = Lister les déplacements depuis ce plan
planner-clear-desk = Vider cette place
planner-print-moves-from = Qui bouge, par rapport au { $date }
planner-row-facing-away = Rang { $row } (dos au tableau)
planner-needs-a-desk = Quelqu’un n’a plus de place. Dans Salle, appuyez sur un point pour en ajouter une. Personne d’autre ne bougera.
planner-press-again = Appuyez encore pour supprimer
