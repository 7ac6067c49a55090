### A model made this translation, and no native speaker has checked it.

list-years-guessed = L’ancienneté a été lue dans la colonne { $title }.
list-nobody = Aucune personne trouvée. Il faut une ligne avec un nom pour chaque personne.
list-too-long = La liste dépasse la limite de { $thousands } 000 personnes.
list-too-many-cells =
    { $millions ->
        [one] La liste dépasse la limite de { $millions } million de cellules.
       *[other] La liste dépasse la limite de { $millions } millions de cellules.
    }
list-not-csv = Ce fichier est illisible comme tableau ({ $cause }).
list-not-a-workbook = Ce fichier est illisible comme classeur ({ $cause }).
list-large-workbook = Le classeur dépasse la limite d’environ 1 million de cellules. Enregistrez la feuille de votre liste au format CSV, puis ouvrez ce fichier.
list-large-unpacked = Une fois décompressé, le classeur dépasse la limite de { $limit } Mo.
list-no-sheet = La feuille { $sheet } n’existe pas. Le fichier contient { $sheets }.
list-no-sheets = La feuille { $sheet } n’existe pas. Le fichier n’en a aucune.
list-no-table = Le nombre après --table doit aller de 1 à { $tables }.
list-no-column = La colonne { $column } n’existe pas. La liste contient { $columns }.
list-no-line = La ligne { $line } est vide ou contient les en-têtes.
list-not-a-chart = Ce n’est ni un fichier de plan ni un plan exporté. Un plan exporté commence par les colonnes Row et Desk.
list-at-lines =
    { $count ->
        [one] Ligne { $line } : { $cause } Il y a aussi une erreur à la ligne { $others }.
       *[other] Ligne { $line } : { $cause } Il y a aussi des erreurs aux lignes { $others }.
    }
list-open-quote = Un guillemet ouvre une cellule, mais aucun guillemet ne la ferme.
list-extra-cells = Il y a plus de cellules que d’en-têtes. Si un nom ou un nombre contient une virgule, mettez-le entre guillemets droits.
list-uncalculated = Les formules de ce fichier n’ont jamais été calculées. Ouvrez-le dans un tableur et enregistrez-le de nouveau.
list-error-cell = Une cellule contient l’erreur de tableur { $code }.
list-no-name = Le nom manque. Ajoutez-le, ou écartez la ligne.
list-long-name = Le nom dépasse la limite de { $limit } caractères.
list-no-years = L’ancienneté de { $name } manque, et les règles en ont besoin.
list-failed-years = L’ancienneté de { $name } est illisible. { $cause }
list-years-not-a-number = L’ancienneté de { $name } doit être un nombre d’années, comme 3 ou 0,5.
list-negative-years = L’ancienneté de { $name } ne peut pas être négative.
list-too-many-years = L’ancienneté de { $name } dépasse la limite de { $limit } ans.
list-start-not-a-date = La date d’entrée de { $name } doit être une date, comme 2021-06-14.
list-bad-place = La cellule de la colonne { $column } doit être un nombre entier de 1 à { $limit }.
list-needed-cell = Les règles ont besoin de la colonne { $column }. { $cause }
list-not-days = Les jours de { $names } dans la colonne { $column } ne sont pas clairs. Écrivez par exemple « lun-mer » ou « mar, jeu », ou laissez la cellule vide pour tous les jours.
list-not-a-number = La cellule de la colonne { $column } n’est pas un nombre. Une règle en demande un.
list-unclear-number = Le nombre de la colonne { $column } peut se lire avec des milliers ou des décimales, comme 52,000. Une règle l’utilise : écrivez 52000 ou 52,0.
list-repeated-id = Cette personne a le même identifiant que celle de la ligne { $first }.
list-table-from-line = Dès la ligne { $line }
list-hidden-columns = Les colonnes masquées de la feuille ont été écartées. Vous pouvez les inclure dans Colonnes, ou avec --hidden-columns.
list-one-sheet = Le fichier a plusieurs feuilles. Seule la feuille { $sheet } a été lue.
list-reason-title = Elle ressemble à un titre.
list-reason-headings = Elle répète les en-têtes.
list-reason-group = C’est l’en-tête d’un groupe.
list-reason-total = Elle ressemble à un total.
list-reason-comment = On dirait un commentaire.
list-reason-placeholder = On ne dirait pas une vraie personne.
list-reason-nameless = Elle n’a pas de nom.
list-reason-hidden = C’est une ligne masquée.
list-reason-other-table = Elle est dans un autre tableau.
list-reason-repeat = C’est un doublon.
list-reason-chosen = Vous l’avez écartée.
list-reason-maybe-heading = C’est une personne ou un en-tête.
list-reason-maybe-repeat = C’est peut-être un doublon.
list-left-out-title =
    { $count ->
        [one] La ligne { $lines } est écartée, car elle ressemble à un titre.
       *[other] Les lignes { $lines } sont écartées, car chacune ressemble à un titre.
    }
list-left-out-headings =
    { $count ->
        [one] La ligne { $lines } est écartée, car elle répète les en-têtes.
       *[other] Les lignes { $lines } sont écartées, car chacune répète les en-têtes.
    }
list-left-out-group =
    { $count ->
        [one] La ligne { $lines } est écartée, car elle est l’en-tête d’un groupe.
       *[other] Les lignes { $lines } sont écartées, car chacune est l’en-tête d’un groupe.
    }
list-left-out-total =
    { $count ->
        [one] La ligne { $lines } est écartée, car elle ressemble à un total.
       *[other] Les lignes { $lines } sont écartées, car chacune ressemble à un total.
    }
list-left-out-comment =
    { $count ->
        [one] La ligne { $lines } est écartée, car elle ressemble à un commentaire.
       *[other] Les lignes { $lines } sont écartées, car chacune ressemble à un commentaire.
    }
list-left-out-placeholder =
    { $count ->
        [one] La ligne { $lines } est écartée, car elle ne semble pas être une vraie personne.
       *[other] Les lignes { $lines } sont écartées, car chacune ne semble pas être une vraie personne.
    }
list-left-out-nameless =
    { $count ->
        [one] La ligne { $lines } est écartée, car elle est sans nom.
       *[other] Les lignes { $lines } sont écartées, car chacune est sans nom.
    }
list-left-out-hidden =
    { $count ->
        [one] La ligne { $lines } est écartée, car elle est masquée.
       *[other] Les lignes { $lines } sont écartées, car chacune est masquée.
    }
list-left-out-other-table =
    { $count ->
        [one] La ligne { $lines } est écartée, car elle appartient à un autre tableau.
       *[other] Les lignes { $lines } sont écartées, car chacune appartient à un autre tableau.
    }
list-left-out-repeat =
    { $count ->
        [one] La ligne { $lines } est écartée, car elle est un doublon.
       *[other] Les lignes { $lines } sont écartées, car chacune est un doublon.
    }
list-left-out-maybe-heading =
    { $count ->
        [one] La ligne { $lines } est écartée, car elle peut être une personne ou un en-tête.
       *[other] Les lignes { $lines } sont écartées, car chacune peut être une personne ou un en-tête.
    }
list-left-out-maybe-repeat =
    { $count ->
        [one] La ligne { $lines } est écartée, car elle est peut-être un doublon.
       *[other] Les lignes { $lines } sont écartées, car chacune est peut-être un doublon.
    }
list-more =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
list-encoding-sample = Le fichier a été lu dans l’encodage { $encoding }, ce qui donne { $name }. Si cela semble faux, choisissez un autre encodage dans Colonnes, ou avec --encoding.
list-encoding = Le fichier a été lu dans l’encodage { $encoding }. Si des lettres semblent fausses, choisissez un autre encodage dans Colonnes, ou avec --encoding.
list-headings-guessed = La ligne { $line } a été lue comme en-têtes. Si c’est une personne, indiquez-le dans Colonnes, ou avec --seat-line { $line }.
list-line-range = lignes { $first } à { $last }
list-joined-lines = Des guillemets réunissent plusieurs lignes en une seule personne : { $lines }. Si ce sont des personnes différentes, retirez les guillemets.
