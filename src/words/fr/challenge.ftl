### A model made this translation, and no native speaker has checked it.

challenge-capitals = Une lettre, un nombre
challenge-capitals-lesson = Un ordinateur stocke chaque lettre sous forme de nombre : son code. Dans les jeux de caractères ASCII et Unicode, A vaut 65 et B vaut 66. Pour trouver le code d’une majuscule, ajoute 64 à son rang dans l’alphabet.
challenge-cases = Les minuscules ont leurs codes
challenge-cases-lesson = Pour un ordinateur, G et g sont deux caractères différents. En ASCII, a minuscule vaut 97. Pour trouver le code d’une minuscule, ajoute 96 à son rang dans l’alphabet. C’est toujours 32 de plus que sa majuscule.
challenge-digits = Les chiffres ont aussi un code
challenge-digits-lesson = Dans un texte, 7 est un caractère comme un autre, et son code n’est pas 7. En ASCII, le chiffre 0 a le code 48. Pour trouver le code d’un chiffre, ajoute-lui 48.
challenge-hexadecimal = Compter en base seize
challenge-hexadecimal-lesson = Unicode écrit ses codes avec U+ suivi d’hexadécimal, qui compte en base seize. Après 9 viennent A, B, C, D, E, F, puis 10. Écris ainsi le rang de la lettre. En hexadécimal, ajoute 40 pour une majuscule, 60 pour une minuscule ou 30 pour un chiffre.
challenge-binary = Compter en base deux
challenge-binary-lesson = Le binaire a deux chiffres, 0 et 1, appelés bits. Les majuscules commencent par 010, et les minuscules par 011. Les cinq derniers bits valent 16, 8, 4, 2 et 1, et leur somme donne le rang de la lettre dans l’alphabet. Les chiffres commencent par 0011.
challenge-punctuation = L’espace aussi est un caractère
challenge-punctuation-lesson = L’ASCII a 128 codes, dont les espaces et la ponctuation. L’espace vaut 32, et le saut de ligne 10. Trouve le caractère dans le tableau. Puis additionne le nombre de sa ligne et celui de sa colonne.
challenge-scripts = Une liste pour tous les alphabets
challenge-scripts-lesson = L’ASCII n’a que les lettres de l’anglais. Unicode a tous les alphabets. Le A latin, le Α grec et le А cyrillique se ressemblent, mais leurs codes diffèrent. Trouve le caractère dans le tableau. Sa ligne donne les trois premiers chiffres, et sa colonne le dernier.
challenge-utf8 = Un caractère, plusieurs octets
challenge-utf8-lesson = Un octet fait 8 bits. L’UTF-8 stocke un code ASCII, de 0 à 127, sur un octet. Un code plus grand en occupe deux, trois ou quatre. À s’écrit C3 80. Le caractère suivant, Á, s’écrit C3 81. Le tableau donne un code de départ. Compte à partir de là dans le dernier octet.
challenge-garbling = Pourquoi café devient cafÃ©
challenge-garbling-lesson = L’UTF-8 stocke é sur deux octets. Un vieux programme lit chaque octet comme un caractère, et en affiche donc deux faux. Trouve chaque octet dans le tableau. Son premier chiffre donne la ligne, et le second la colonne.
challenge-message = Lire un message entier
challenge-message-lesson = Un ordinateur ne stocke que des bits, mais on écrit aussi les codes en décimal et en hexadécimal U+. Ce message utilise les trois. En binaire, les quatre premiers bits donnent la ligne du tableau, et les quatre derniers la colonne. Les majuscules et les espaces comptent.
challenge-message-goal = Tape le message et vérifie-le. S’il est juste du premier coup, tu gagnes trois étoiles.
challenge-for-example = Par exemple
challenge-what-you-know = Ce que tu sais
challenge-level-capitals = Les majuscules
challenge-level-cases = Majuscules et minuscules
challenge-level-digits = Lettres et chiffres
challenge-level-hexadecimal = Codes en hexadécimal
challenge-level-binary = Codes en binaire
challenge-level-punctuation = Ponctuation et espaces
challenge-level-scripts = Autres alphabets
challenge-level-utf8 = Octets UTF-8
challenge-level-garbling = Texte abîmé
challenge-level-message = Un message entier
challenge-is-digit = Ce { $character } est un chiffre.
challenge-is-letter = { $character } est la lettre numéro { $place }.
challenge-sum-hexadecimal = En hexadécimal, { $sum }.
challenge-sum-hexadecimal-place = En hexadécimal, cela fait { $digits }, et { $sum }.
challenge-sum-binary = Son code est { $start } suivi de { $rest }, c’est-à-dire { $place } en binaire.
challenge-sum-decimal = Son code est { $sum }.
challenge-with-script = { $name } { $script }
challenge-working-garbled = { $name } se stocke ainsi : { $bytes }. Un vieux programme affiche { $written }.
challenge-slip-capital = Tu as choisi { $written }, qui est la majuscule, { $owner }.
challenge-slip-small = Tu as choisi { $written }, qui est la minuscule, { $owner }.
challenge-slip-look-alike = Tu as choisi { $written }, qui a le même aspect mais vient d’un autre alphabet.
challenge-slip-decimal = Tu as choisi { $code }, qui est son code en décimal, pas en hexadécimal.
challenge-slip-hexadecimal = Tu as choisi { $written }, qui est son code en hexadécimal, pas en décimal.
challenge-slip-code-point = Tu as choisi { $written }, qui est son code U+, pas ses octets UTF-8.
challenge-slip-bytes = Tu as choisi { $bytes }, qui sont ses octets UTF-8, pas son code U+.
challenge-slip-latin-1 = Tu as choisi { $byte }, qui est son octet dans un ancien système, le Latin-1.
challenge-slip-backwards = Tu as choisi { $written }, dont les octets sont dans le mauvais ordre.
challenge-slip-other = Tu as choisi { $written }, qui correspond à { $owner }.
challenge-slip-nothing = Tu as choisi { $written }, qui n’est pas un caractère en UTF-8.
challenge-got-right =
    { $right ->
        [one] Tu as trouvé { $right } caractère du premier coup. Un caractère est acquis quand tu l’as trouvé quatre fois, avec d’autres parties entre-temps.
       *[other] Tu as trouvé { $right } caractères différents du premier coup. Un caractère est acquis quand tu l’as trouvé quatre fois, avec d’autres parties entre-temps.
    }
challenge-got-right-often = Tu as trouvé { $right } caractères différents du premier coup, et tu en connais bien { $known }.
challenge-map-found =
    { $pairs ->
        [one] La dernière fois, tu as trouvé { $pairs } paire sur { $all }.
       *[other] La dernière fois, tu as trouvé { $pairs } paires sur { $all }.
    }
challenge-map-read = La dernière fois, tu as lu le message.
challenge-map-not-read = La dernière fois, tu n’as pas fini le message.
challenge-map-untested = Pas encore compté
challenge-map-missed = Raté
challenge-map-learning = En cours
challenge-map-learnt = Acquis
challenge-right-so-far =
    { $count ->
        [one] Jusqu’ici, c’est juste. Il reste { $count } code à lire.
       *[other] Jusqu’ici, c’est juste. Il reste { $count } codes à lire.
    }
challenge-code-skipped = Tu as sauté le code { $number }.
challenge-code-extra = Le caractère { $number } de ta réponse est en trop. Aucun code ne donne { $name } à cet endroit.
challenge-code-at = Code { $number } : { $code }
challenge-message-prompt = Trouve chaque code dans le tableau et tape son caractère. Les majuscules et les espaces comptent.
challenge-code-wrong = Le caractère { $number } est faux
challenge-code-is-not = Le code { $number } ne donne pas { $name }. Tous les caractères du message sont dans le tableau.
challenge-typed = Tapés
challenge-give-up = Abandonner
challenge-the-message = Le message
challenge-check = Vérifier
challenge-message-was = Le message était :
challenge-summary-typed =
    { $typed ->
        [one] { $typed } tapé sur { $all }
       *[other] { $typed } tapés sur { $all }
    }
challenge-wrong-answers =
    { $count ->
        [one] { $count } réponse fausse
       *[other] { $count } réponses fausses
    }
challenge-characters-read =
    { $length ->
        [one] { $length } caractère lu
       *[other] { $length } caractères lus
    }
challenge-message-points = Message lu en entier
challenge-message-read = Tu as lu le message
challenge-message-given-up = Tu as abandonné
challenge-title = Défi
challenge-tagline = Apprends l’ASCII et Unicode, pas à pas.
challenge-goal = Associe chaque caractère à son code. Certains caractères n’ont pas leur code sur le plateau, et certains faux codes semblent presque justes. Quand tu as toutes les paires, appuie sur Terminer.
challenge-pair = Associer un caractère à un code
challenge-drag = Les associer d’un geste
challenge-move = Parcourir les caractères et les codes
challenge-pick = Choisir celui qui est entouré
challenge-tip-method = Tu n’as aucun code à retenir. Chaque niveau commence par un exemple, et un rappel reste à l’écran.
challenge-tip-points = Une bonne paire vaut { $pair } points, et jusqu’à { $speed } de plus pour la vitesse. Tant que tu ne fais pas d’erreur, chaque paire vaut { $streak } de plus que la précédente.
challenge-tip-costs = Une fausse paire coûte { $wrong } points et une étoile. Une paire oubliée coûte { $missed } points.
challenge-tip-first = Chaque nouvelle partie peut rapporter des étoiles. Si tu rejoues le même numéro, elle ne compte pas.
challenge-tip-again = Les caractères que tu as ratés reviennent dans d’autres parties.
challenge-columns-in-binary = Les quatre derniers bits donnent la colonne hexa.
challenge-up-to = max. { $last }
challenge-spoken-column = Colonne { $column } : { $name }.
challenge-spoken-row = Ligne { $label }.
challenge-last-digit = Chiffre final
challenge-in-decimal = Décimal
challenge-in-hex = Hexa
challenge-column = Colonne
challenge-bytes =
    { $count ->
        [one] { $count } octet
       *[other] { $count } octets
    }
challenge-stored-as = { $code } donne { $bytes }
challenge-count-up = Pars de l’un d’eux, et compte dans le dernier octet.
challenge-fill-the-dots = Ou mets les bits du code U+ à la place des points.
challenge-start-is = { $character } vaut { $code }
challenge-furthest = Ton plus haut niveau avec au moins deux étoiles est le niveau { $level }.
challenge-none-known = Les caractères que tu trouves seront comptés ici.
challenge-brings-back = Ta prochaine partie reprendra des caractères que tu as ratés.
challenge-still-missed = La dernière fois, tu as raté : { $names }
challenge-advice-last = Tu n’as fait aucune erreur. Au dernier niveau, tu lis un message entier.
challenge-advice-next = Tu n’as fait aucune erreur. Essaie le niveau suivant pour apprendre du nouveau.
challenge-advice-early = Avant d’appuyer sur Terminer, calcule le code de chaque caractère restant.
challenge-advice-near = Certains faux codes semblent presque justes. Trouve d’abord le code du caractère, puis cherche-le sur le plateau.
challenge-advice-guessing = Le hasard ne rapporte rien. Suis l’exemple du premier écran du niveau, un caractère à la fois.
challenge-advice-forms = Regarde d’abord comment chaque code est écrit : sur huit bits, en hexadécimal U+ ou en décimal.
challenge-advice-misread = Recalcule les codes que tu as ratés. Le code d’une minuscule vaut 32 de plus que celui de sa majuscule.
challenge-too-many-guesses = Trop d’essais ratés
challenge-cleared-points = Toutes les paires
challenge-pairs-missed =
    { $missed ->
        [one] { $missed } paire oubliée
       *[other] { $missed } paires oubliées
    }
challenge-cleared = Tu as toutes les paires
challenge-you-missed =
    { $count ->
        [one] Tu as oublié { $count } paire
       *[other] Tu as oublié { $count } paires
    }
challenge-pairs-found =
    { $count ->
        [one] { $count } paire trouvée
       *[other] { $count } paires trouvées
    }
challenge-speed = Bonus de vitesse
challenge-streaks = Bonnes paires de suite
challenge-wrong-pairs =
    { $mistakes ->
        [one] { $mistakes } fausse paire
       *[other] { $mistakes } fausses paires
    }
challenge-time = Temps
challenge-points-with-no-clock = Tu gagnes { $pair } pour la paire et { $streak } pour la série.
challenge-in-a-row = De suite
challenge-finish = Terminer
challenge-finish-spoken = Terminer. J’ai trouvé toutes les paires.
challenge-prompt = Choisis un caractère, puis son code. Quand tu as toutes les paires, appuie sur Terminer.
challenge-points-earned = Tu gagnes { $pair } pour la paire, { $speed } pour la vitesse et { $streak } pour la série.
challenge-not-a-pair = Fausse paire
challenge-was-missed = { $name } vaut { $code }. Tu ne l’as pas trouvé.
challenge-was-mistaken = { $name } vaut { $code }. Tu as choisi un mauvais code.
challenge-was-found = { $name } vaut { $code }. Tu l’as trouvé.
challenge-how-to-work-out = Comment calculer les codes
challenge-in-table = Dans le tableau, { $name } est à la ligne { $row }, colonne { $column }.
challenge-joined-bits = Ensemble, ces bits font { $written }.
challenge-joined-digits = Son code en hexadécimal est { $written }.
challenge-utf8-from = { $first } donne { $bytes }, et { $code } vaut { $places } de plus en hexadécimal.
challenge-utf8-added = Donc { $name } donne { $written }.
challenge-slip-by-one = Tu as choisi { $written }, qui est décalé de 1 et correspond à { $owner }.
challenge-account-code = Le code pour { $name } est { $code }.
challenge-account-chose = L’élève a choisi { $code }.
challenge-account-left =
    { $count ->
        [one] L’élève a laissé { $count } paire sur le plateau.
       *[other] L’élève a laissé { $count } paires sur le plateau.
    }
challenge-account-misread = Le code { $code } donne { $name }, et l’élève a tapé { $typed }.
challenge-account-skipped = L’élève a sauté le code { $code }, qui donne { $name }.
challenge-account-extra = L’élève a ajouté { $typed }, qui n’a pas de code dans le message.
challenge-account-given-up = L’élève a abandonné le message « { $message } ».
challenge-ask-decimal = Quel est le code ASCII pour { $name }, en décimal ?
challenge-ask-unicode = Quel est le code U+ pour { $name } ?
challenge-ask-binary = Quel est le code ASCII pour { $name }, en binaire ?
challenge-ask-utf8 = Le code pour { $name } est { $code }. Quels sont ses octets UTF-8, en hexadécimal ?
challenge-ask-garbled = En UTF-8, { $name } s’écrit { $bytes }. Qu’affiche un vieux programme ?
challenge-ask-character = Quel caractère a ce code ?
