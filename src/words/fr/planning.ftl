### A model made this translation, and no native speaker has checked it.

planning-seat-flag-for-list = L’option { $flag } indique comment lire une liste, mais ceci est un fichier de plan.
planning-seat-large-scale = L’image dépasserait la limite de { $limit } mégapixels. L’échelle maximale pour ce plan est { $scale }.
planning-seat-unwritten = Glyphcade ne peut pas écrire { $file } : { $cause }
planning-seat-note = note : { $note }
planning-labelled-desk = place { $label }
planning-labelled-desk-label = Place { $label }
planning-desk = place { $desk } du rang { $row }
planning-desk-label = Rang { $row }, place { $desk }
planning-row = Rang { $row }
planning-problem-no-desk = { $name } n’a pas de place.
planning-problem-conflict = { $name } est au rang { $row }. Aucun rang ne respecte à la fois { $rules }.
planning-problem-wrong-row = { $name } est au rang { $row }, ce qui enfreint { $rules }.
planning-problem-order = { $name } est après { $other }, ce qui enfreint { $rule }.
planning-problem-too-full =
    { $people ->
        [one]
            { $desks ->
                [one] Le rang { $row } a { $people } personne pour seulement { $desks } place.
               *[other] Le rang { $row } a { $people } personne pour seulement { $desks } places.
            }
       *[other]
            { $desks ->
                [one] Le rang { $row } a { $people } personnes pour seulement { $desks } place.
               *[other] Le rang { $row } a { $people } personnes pour seulement { $desks } places.
            }
    }
planning-problem-away = { $name } est loin de { $other }, ce qui enfreint { $rule }.
planning-problem-next-to = { $name } est à côté de { $other }, ce qui enfreint { $rule }.
planning-problem-wrong-desk = { $name } occupe la { $desk }, ce qui enfreint { $rule }.
planning-answer-skip-line = Pour écarter la ligne { $line }, utilisez --skip-line { $line }.
planning-taken-out-of-rules =
    { $count ->
        [one] Cette personne, absente de la nouvelle liste, a été retirée des règles : { $names }.
       *[other] Ces personnes, absentes de la nouvelle liste, ont été retirées des règles : { $names }.
    }
planning-change-moves = passe de la { $from } à la { $to }
planning-change-joins = arrive à la { $to }
planning-change-leaves = quitte la { $from }
planning-change-no-desk = n’a pas de place
planning-moves = { $name } passe de la { $from } à la { $to }.
planning-joins = { $name } arrive à la { $to }.
planning-leaves = { $name } quitte la { $from }.
planning-output-preference = Préférence { $number } : { $summary }
planning-missed-out = Elle n’est pas suivie pour { $names }.
planning-output-away = Cette personne est notée absente.
planning-output-empty = (libre)
planning-output-row = Rang { $row } : { $names }
planning-output-free = Rang libre : { $names }
planning-output-problem = Problème : { $problem }
planning-output-success = Réussi !
planning-output-filtered = Le filtre écarte cette personne.
planning-in-file = { $file } : { $cause }
planning-in-studio-list = Liste du personnel du studio : { $cause }
planning-in-rules = Les règles ne vont pas avec ce plan. { $cause }
planning-export-has-no-rules = Ce plan exporté ne contient ni règles ni salle. Ajoutez les règles avec --rules FICHIER, ou donnez un fichier de plan à --previous. Vous pouvez en enregistrer un avec --plan FICHIER.
planning-room-too-large = La salle dépasse la limite de { $rows } rangs sur { $width } places de large.
planning-room-unknown-sign = Le rang { $row } de la salle contient le caractère { $sign }. Utilisez « x » pour une place et « . » pour un vide.
planning-room-no-desks = La salle doit avoir au moins une place.
planning-room-too-many-desks = La salle dépasse la limite de { $limit } places.
planning-layout-rows = Rangs
planning-layout-pairs = Par deux
planning-layout-pods = Îlots
planning-layout-horseshoe = En U
planning-name-and-line = { $name } (ligne { $line })
planning-citation = la règle { $number } ({ $outline })
planning-ask-sheet = Quelle feuille contient la liste ? Le fichier a { $sheets }.
planning-table = tableau { $number } ({ $title })
planning-ask-table = Quel tableau contient la liste ? Le fichier a : { $tables }.
planning-ask-names = Quelle colonne contient les noms ? Les en-têtes ne le disent pas.
planning-ask-names-among = Quelle colonne contient les noms ? Celles-ci sont possibles : { $columns }.
planning-ask-heading = À la ligne { $line }, { $text } est-il une personne ou un en-tête ?
planning-ask-repeat = { $name } figure sur { $lines } lignes. Est-ce une seule personne, ou { $lines } homonymes ?
planning-ask-years = Quelle colonne donne l’ancienneté, { $first } ou { $second } ?
planning-ask-dates = Les dates de la colonne { $column } commencent-elles par le jour ou le mois ?
planning-answer-sheet = Répondez avec --sheet NOM.
planning-answer-table = Répondez avec --table NUMÉRO.
planning-answer-names = Répondez avec --name-column EN-TÊTE.
planning-answer-names-or-grid = Répondez avec --name-column EN-TÊTE. Si chaque cellule est une personne à sa place, utilisez --grid.
planning-answer-heading = Répondez avec --seat-line { $line } pour une personne, ou --skip-line { $line } pour un en-tête.
planning-answer-repeat = Répondez avec --repeated once pour une seule personne, ou --repeated each pour des homonymes.
planning-answer-start = Répondez avec --start-column EN-TÊTE.
planning-answer-years = Répondez avec --years-column EN-TÊTE.
planning-answer-dates = Répondez avec --dates dmy pour le jour d’abord, ou --dates mdy pour le mois d’abord.
planning-filtered =
    { $filtered ->
        [one] Le filtre écarte { $filtered } personne de la liste.
       *[other] Le filtre écarte { $filtered } personnes de la liste.
    }
planning-matches-nobody = Personne ne correspond à { $rule }. Vérifiez l’orthographe de sa valeur.
planning-line-and-text = { $line } ({ $text })
planning-private-remarks =
    { $count ->
        [one] Le texte à côté de ce nom reste privé et n’est pas imprimé : { $names }.
       *[other] Le texte à côté de ces noms reste privé et n’est pas imprimé : { $names }.
    }
planning-repeated-names =
    { $count ->
        [one] Ce nom figure sur plusieurs lignes : { $names }. Chaque ligne a sa place.
       *[other] Ces noms figurent sur plusieurs lignes : { $names }. Chaque ligne a sa place.
    }
planning-double-booking = Le fichier donne la place { $desk } du rang { $row } à plusieurs personnes : { $names }. Toutes ont été déplacées, sauf { $first }.
planning-not-a-plan = Ce fichier JSON n’est ni un plan ni une liste de personnes.
planning-newer-plan = Ce fichier de plan vient d’une version plus récente de Glyphcade. Mettez Glyphcade à jour pour l’ouvrir.
planning-damaged-plan = Le fichier de plan est endommagé à la ligne { $line }, caractère { $character }.
planning-misfit-plan = Le fichier de plan est endommagé. Sa liste, ses règles et ses places ne concordent pas.
planning-matched-by-name = La colonne { $title } n’est pas à la fois dans l’ancien plan et la nouvelle liste : les personnes ont été retrouvées par leur nom.
planning-matched-in-order = Les homonymes ({ $names }) ont été associés dans l’ordre des deux listes. Pour les distinguer, choisissez une colonne d’identifiants.
planning-at-line = Ligne { $line } : { $cause }
planning-cause = { $cause }
planning-rules-too-large = Le fichier de règles dépasse la limite de { $limit } Mo.
planning-rules-unreadable = Cette ligne est illisible ({ $cause }).
planning-unknown-key = Le réglage { $key } n’existe pas ici. Vous pouvez utiliser { $keys }.
planning-missing-key = Cette règle demande le réglage { $key }.
planning-misplaced-key = Placez le réglage « { $key } » en haut du fichier, avant le premier en-tête tel que [[rule]].
planning-not-a-number = Cette valeur doit être un nombre, sans guillemets.
planning-not-whole = Cette valeur doit être un nombre entier, sans guillemets.
planning-not-whole-numbers = Cette valeur doit être un nombre entier ou une liste d’entiers, sans guillemets.
planning-single-brackets = Chaque règle doit commencer par un en-tête entre doubles crochets, comme [[rule]].
planning-not-a-list = Cette valeur doit être une liste entre crochets.
planning-damaged-heading = Ce plan garde ses règles dans son dernier en-tête. Celui-ci est endommagé au caractère { $character }.
planning-two-rooms = Le réglage « floor » donne déjà les rangs et les places. Retirez « rows » et « desks_per_row ».
planning-row-count = Le nombre de rangs doit aller de 1 à la limite de { $limit }.
planning-too-many-row-rules = Le nombre de règles de rang dépasse la limite de { $limit }.
planning-too-many-rules = Le nombre total de règles dépasse la limite de { $limit }.
planning-desk-counts =
    { $rows ->
        [one] Le réglage « desks_per_row » doit être un nombre de 1 à { $limit }, ou une liste de { $rows } nombre de ce type, un par rang.
       *[other] Le réglage « desks_per_row » doit être un nombre de 1 à { $limit }, ou une liste de { $rows } nombres de ce type, un par rang.
    }
planning-not-a-language = { $language } n’est pas un code de langue. Par exemple, celui du suédois est « sv ».
planning-not-a-filter = Le réglage « only » demande une colonne, comme when = "Statut". Il ne peut pas avoir de rang.
planning-no-such-row = Le rang { $row } n’existe pas. Les rangs vont de 1 à { $rows }.
planning-no-such-desk = La salle n’a pas de { $desk }.
planning-not-one-preference = Chaque [[prefer]] demande un seul réglage parmi mix, new_neighbours = true, wishes et near. Donnez à chaque préférence sa ligne [[prefer]].
planning-too-many-preferences = Un plan est limité à { $limit } préférences.
planning-bad-distance = Seul [[apart]] peut avoir une distance, qui doit aller de 2 à { $limit } cases.
planning-repeated-desk = La { $desk } est décrite deux fois.
planning-repeated-label = Deux places auraient le numéro { $label }.
planning-label-length = Un numéro de place doit avoir de 1 à { $limit } caractères.
planning-too-many-fixtures = Une salle est limitée à { $limit } murs, zones et meubles.
planning-fixture-outside = Cet élément n’a pas de taille, ou sort de la plus grande salle.
planning-fixture-on-desk = Un mur ou un meuble ne peut pas être sur la même case qu’une place ({ $desk }).
planning-unknown-choice = Cette valeur doit être parmi { $choices }.
planning-desk-zero = La place 0 n’existe pas. Les places commencent à 1.
planning-needs-row = Cette règle demande un rang, comme row = 1.
planning-needs-people = Cette règle demande soit une colonne dans « when », soit des noms dans « people ». Avec des noms, elle ne peut pas aussi tester une colonne.
planning-needs-group = Chaque règle « { $key } » demande soit une colonne dans « by », soit au moins deux noms dans « people ».
planning-needs-test = Cette règle demande l’un de ces tests : less_than, at_most, at_least, more_than, is ou is_not.
planning-not-finite = La limite d’une règle doit être un nombre ordinaire, pas inf ni nan.
planning-empty-range = Aucun nombre ne respecte les deux limites de cette règle. Écrivez une règle par limite.
planning-no-years = La liste n’indique pas l’ancienneté. Choisissez sa colonne avec --years-column ou --start-column.
planning-no-column = La colonne { $column } n’existe pas. Colonnes possibles : { $columns }.
planning-not-listed = { $name } n’est pas dans la liste.
planning-shared-name = Plusieurs personnes s’appellent { $name }. Choisissez une colonne d’identifiants, et utilisez celui de cette personne dans la règle.
planning-empty-filter = Le filtre écarte toute la liste. Vérifiez l’orthographe de sa valeur.
planning-outline-needs = une place adaptée
planning-outline-days = place partagée si les jours diffèrent
planning-years-at-least =
    { $limit ->
        [one] au moins { $limit } an d’ancienneté
       *[other] au moins { $limit } ans d’ancienneté
    }
planning-years-more-than =
    { $limit ->
        [one] plus de { $limit } an d’ancienneté
       *[other] plus de { $limit } ans d’ancienneté
    }
planning-years-less-than =
    { $limit ->
        [one] moins de { $limit } an d’ancienneté
       *[other] moins de { $limit } ans d’ancienneté
    }
planning-years-at-most =
    { $limit ->
        [one] au plus { $limit } an d’ancienneté
       *[other] au plus { $limit } ans d’ancienneté
    }
planning-years-is = une ancienneté de { $values }
planning-years-is-not = une ancienneté autre que { $values }
planning-letters-at-least =
    { $limit ->
        [one] un nom d’au moins { $limit } lettre
       *[other] un nom d’au moins { $limit } lettres
    }
planning-letters-more-than =
    { $limit ->
        [one] un nom de plus de { $limit } lettre
       *[other] un nom de plus de { $limit } lettres
    }
planning-letters-less-than =
    { $limit ->
        [one] un nom de moins de { $limit } lettre
       *[other] un nom de moins de { $limit } lettres
    }
planning-letters-at-most =
    { $limit ->
        [one] un nom d’au plus { $limit } lettre
       *[other] un nom d’au plus { $limit } lettres
    }
planning-letters-is = un nom de { $values } lettres
planning-letters-is-not = un nom qui n’a pas { $values } lettres
planning-column-at-least = { $column } vaut au moins { $limit }
planning-column-more-than = { $column } vaut plus de { $limit }
planning-column-less-than = { $column } vaut moins de { $limit }
planning-column-at-most = { $column } vaut au plus { $limit }
planning-column-is = { $column } est { $values }
planning-column-is-not = { $column } n’est pas { $values }
planning-either = { $first } ou { $last }
planning-empty-value = vide
planning-text = { $text }
planning-row-range = rangs { $first } à { $last }
planning-row-choice = rang { $rows }
planning-rule-alphabetical = ordre alphabétique
planning-rule-row = { $people } : { $rows }
planning-outline-order = l’ordre dans chaque rang
planning-outline-together = ensemble
planning-outline-apart = à distance
planning-outline-pinned = place fixe { $desk } du rang { $row }
planning-too-few-desks =
    { $desks ->
        [one] Impossible de placer { $people } personnes avec { $desks } place.
       *[other] Impossible de placer { $people } personnes avec { $desks } places.
    }
planning-impossible = Dans cette salle, il est impossible de suivre à la fois { $rules }.
planning-impossible-for = Dans cette salle, pour { $names }, il est impossible de suivre à la fois { $rules }.
planning-conflict =
    { $desks ->
        [one]
            { $rows ->
                [one] Avec { $desks } place sur { $rows } rang, ces règles ne peuvent pas toutes être suivies : { $rules }.
               *[other] Avec { $desks } place sur { $rows } rangs, ces règles ne peuvent pas toutes être suivies : { $rules }.
            }
       *[other]
            { $rows ->
                [one] Avec { $desks } places sur { $rows } rang, ces règles ne peuvent pas toutes être suivies : { $rules }.
               *[other] Avec { $desks } places sur { $rows } rangs, ces règles ne peuvent pas toutes être suivies : { $rules }.
            }
    }
planning-conflict-for =
    { $desks ->
        [one]
            { $rows ->
                [one] Avec { $desks } place sur { $rows } rang, ces règles ne peuvent pas toutes être suivies pour { $names } : { $rules }.
               *[other] Avec { $desks } place sur { $rows } rangs, ces règles ne peuvent pas toutes être suivies pour { $names } : { $rules }.
            }
       *[other]
            { $rows ->
                [one] Avec { $desks } places sur { $rows } rang, ces règles ne peuvent pas toutes être suivies pour { $names } : { $rules }.
               *[other] Avec { $desks } places sur { $rows } rangs, ces règles ne peuvent pas toutes être suivies pour { $names } : { $rules }.
            }
    }
planning-not-found = Aucun plan suivant toutes les règles n’a été trouvé, mais il en existe peut-être un. Voici le plus proche.
planning-plan-too-many = Un plan est limité à { $limit } personnes. Divisez la liste, ou utilisez la commande « glyphcade seat ».
planning-no-space = Ces places ne tiennent pas ici. Éloignez-les d’abord des autres places et des murs.
planning-no-number = Terminez le premier numéro par un nombre, comme A01, pour que les autres puissent suivre.
planning-no-labels = Cette colonne ne numérote aucune place. Elle est vide, ou ces places ont déjà d’autres numéros.
planning-type-a-name = Tapez d’abord un nom.
planning-heading-taken = Une colonne s’appelle déjà { $heading }.
planning-column-in-use = La colonne { $heading } sert aux noms, à un filtre ou à une règle. Changez d’abord cela.
planning-seat-no-days = --day demande des règles qui indiquent la colonne des jours, comme days = "Jours de présence".
planning-problem-unsuited = { $name } a une place qui ne répond pas à un de ses besoins, ce qui enfreint { $rule }.
planning-problem-clash = { $name } et { $other } ont besoin de leur place le même jour, ce qui enfreint { $rule }.
planning-problem-too-close = { $name } est trop près de { $other }, ce qui enfreint { $rule }.
planning-monday = Lundi
planning-tuesday = Mardi
planning-wednesday = Mercredi
planning-thursday = Jeudi
planning-friday = Vendredi
planning-saturday = Samedi
planning-sunday = Dimanche
planning-history-unused = Un ancien plan ne sert qu’à trouver de nouveaux voisins. Ajoutez aux règles une préférence avec new_neighbours = true.
planning-history-other-room = Ce plan met quelqu’un à la { $desk }, qui n’existe pas dans cette salle. Donnez plutôt son fichier de plan, qui contient sa salle.
planning-history-other-people = Personne de ce plan n’est dans la liste.
planning-fixture-area = Zone
planning-fixture-wall = Mur
planning-fixture-window = Fenêtre
planning-fixture-door = Porte
planning-fixture-board = Tableau
planning-fixture-teacher = Prof
planning-layout-classroom = Classe
planning-layout-computers = Salle info
planning-layout-exam = Salle d’examen
planning-layout-office = Bureau
planning-outcome-mix =
    { $met ->
        [one] { $met } table est équilibrée sur { $of }.
       *[other] { $met } tables sont équilibrées sur { $of }.
    }
planning-outcome-mix-pairs =
    { $met ->
        [one] { $met } binôme ou table est équilibré sur { $of }.
       *[other] { $met } binômes ou tables sont équilibrés sur { $of }.
    }
planning-outcome-no-history = Il n’y a pas encore d’ancien placement à comparer.
planning-outcome-new =
    { $met ->
        [one] { $met } personne sur { $of } n’a que de nouveaux voisins.
       *[other] { $met } personnes sur { $of } n’ont que de nouveaux voisins.
    }
planning-outcome-wishes =
    { $met ->
        [one] { $met } personne sur { $of } est avec quelqu’un qu’elle a cité.
       *[other] { $met } personnes sur { $of } sont avec quelqu’un qu’elles ont cité.
    }
planning-outcome-near =
    { $met ->
        [one] { $met } personne sur { $of } est près des autres.
       *[other] { $met } personnes sur { $of } sont près des autres.
    }
planning-unclear-wishes = Un nom cité par { $names } n’est pas dans la liste, ou peut désigner plusieurs personnes. Ce souhait n’est pas compté : vérifiez le nom.
planning-near-matches-nobody = Personne n’a l’une des valeurs de la préférence { $number }. Vérifiez son orthographe.
planning-too-few-desks-on =
    { $desks ->
        [one] { $day }, il est impossible de placer les { $people } personnes présentes avec { $desks } place.
       *[other] { $day }, il est impossible de placer les { $people } personnes présentes avec { $desks } places.
    }
planning-too-few-to-share = Aucune solution trouvée pour que chaque personne garde sa place toute la semaine, même en partageant. Ajoutez des places.
planning-seat-other-plan = il contient un autre plan. Choisissez un autre nom, ou donnez ce plan à --previous pour le continuer
