### A model made this translation, and no native speaker has checked it.

codes-my-homework = Mes devoirs
codes-new-game = Rejouer
codes-nudge = La partie n’a pas commencé. Appuie d’abord ici, sur Démarrer.
codes-under-way = Choisis Continuer pour finir ta partie en cours.
codes-click-to-start = Pour démarrer, clique sur le bord gris du haut ou fais Entrée.
codes-tap-to-start = Pour démarrer, touche le bord gris du haut.
codes-started = Pour recommencer, appuie sur Rejouer en bas
codes-spoken-code = Code { $main }
codes-spoken-digit = Chiffre { $main }
codes-spoken-small = Minuscule { $main }
codes-spoken-letter = Lettre { $main }
codes-spoken-blank = Caractère { $name }
codes-spoken-character = Caractère { $main }, { $name }
codes-spoken-note = { $name }, { $note }
codes-spoken-picked = { $name }, ton choix
codes-spoken-marked = { $name }, avec marque
codes-spoken-matched = { $name }, en paire
codes-spoken-wrong = { $name }, erreur
codes-summary-matched =
    { $count ->
        [one] { $count } paire
       *[other] { $count } paires
    }
codes-summary-letters =
    { $count ->
        [one] { $count } lettre
       *[other] { $count } lettres
    }
codes-title = Char & Codes
codes-tagline = Quelles lettres vont avec quels codes ?
codes-goal = Un ordinateur stocke chaque lettre sous forme de nombre : son code. A vaut 65, B vaut 66, et ainsi de suite jusqu’à Z, 90. Devine quelles lettres ont leur code sur le plateau. Puis appuie sur le bouton vert pour voir la réponse.
codes-level = Le plateau a de { $least } à { $most } lettres
codes-top = Bord du haut
codes-top-does = Démarrer la partie
codes-bottom = Bord du bas
codes-bottom-does = Tirer d’autres lettres et codes
codes-mark = Marquer une lettre et un code qui, selon toi, font la paire
codes-tip-code = Le code d’une majuscule vaut 64 plus son rang dans l’alphabet. C est la 3e lettre, donc son code est 67.
codes-tip-no-match = Les lettres et les codes sont tirés séparément : parfois, il n’y a aucune paire.
codes-tip-marks = Marquer des paires est facultatif. Pour enlever une marque, choisis de nouveau sa lettre.
codes-tip-forms = Après la réponse, tu peux voir chaque code écrit de trois autres façons.
codes-tip-challenge = Ce jeu n’a ni chrono ni score. Dans le Défi, c’est toi qui formes les paires, pour gagner des points.
codes-match = clique pour relier lettres et codes
codes-prompt = Quelles lettres ont leur code sur le plateau ? Devine, puis appuie sur le bouton vert.
codes-how-to-mark = Pour marquer une paire, choisis une lettre puis son code.
codes-marked =
    { $count ->
        [one] Tu as marqué { $count } paire.
       *[other] Tu as marqué { $count } paires.
    }
codes-reminder = A vaut 65, B vaut 66, etc., jusqu’à Z, 90.
codes-no-match-why = Aucune de ces lettres n’a son code sur le plateau.
codes-no-match = Aucune paire
codes-matched =
    { $count ->
        [one] { $count } paire
       *[other] { $count } paires
    }
codes-spoken-pair = Paire { $pair }
codes-unicode = Unicode
codes-hexadecimal = Hexa
codes-binary = Binaire
codes-point-for-forms = Survole une lettre ou un code pour voir ce code écrit autrement.
codes-hold-for-forms = Fais un appui long sur une lettre ou un code pour voir ce code écrit autrement.
codes-all-found = Tu as marqué toutes les paires, sans erreur.
codes-all-right = Toutes tes réponses étaient justes.
codes-wrong-marks =
    { $wrong ->
        [one] { $wrong } de tes réponses était fausse.
       *[other] { $wrong } de tes réponses étaient fausses.
    }
codes-found = Tu en as trouvé { $found } sur { $all }.
codes-quoted-sign = « { $character } »
codes-space = espace
codes-tab = tabulation
codes-new-line = saut de ligne
codes-return = retour chariot
codes-control = un code de contrôle
codes-unrelated = un autre caractère
codes-sign = { $sign }
codes-latin = latin
codes-greek = grec
codes-cyrillic = cyrillique
codes-bit = Octet { $byte }, bit { $number }
codes-marker-bit = Octet { $byte }, bit { $number }, marqueur
codes-term-ascii = ASCII
codes-means-ascii = Un jeu de 128 caractères, codés de 0 à 127. Il contient les lettres sans accent, les chiffres et un peu de ponctuation. Chaque code tient sur 7 bits et occupe en général un octet.
codes-term-binary = Binaire
codes-means-binary = Façon de compter avec seulement 0 et 1. Depuis la droite, les rangs valent 1, 2, 4, 8, etc. 1101 vaut 8 + 4 + 1, soit 13.
codes-term-bit = Bit
codes-means-bit = Un chiffre binaire, c’est-à-dire un 0 ou un 1.
codes-term-byte = Octet
codes-means-byte = Huit bits. Un octet peut contenir un nombre de 0 à 255.
codes-term-character = Caractère
codes-means-character = Une lettre, un chiffre, un signe de ponctuation, un espace ou un autre symbole.
codes-term-character-set = Jeu de caractères
codes-means-character-set = Une liste convenue de caractères, qui donne à chacun son code.
codes-term-code = Code, ou point de code
codes-means-code = Le nombre qui représente un caractère. Le code de A est 65.
codes-term-control = Caractère de contrôle
codes-means-control = Un caractère sans forme qui sert d’instruction, comme une tabulation ou un saut de ligne.
codes-term-decimal = Décimal, ou base dix
codes-means-decimal = La façon habituelle de compter, avec les dix chiffres de 0 à 9.
codes-term-encoding = Encodage
codes-means-encoding = Une façon de stocker les codes en octets. Un texte lu dans le mauvais encodage affiche de mauvais caractères.
codes-term-extended = ASCII étendu
codes-means-extended = Nom de plusieurs anciens jeux de caractères sur 8 bits. Chacun ajoute jusqu’à 128 caractères à l’ASCII.
codes-term-hexadecimal = Hexadécimal, ou hexa
codes-means-hexadecimal = Façon de compter en base seize. Après 9 viennent A, B, C, D, E et F. Un chiffre hexadécimal représente quatre bits.
codes-term-nibble = Quartet
codes-means-nibble = Quatre bits, soit un demi-octet.
codes-term-unicode = Unicode
codes-means-unicode = Un jeu de caractères pour toutes les écritures du monde et les émojis. Ses 128 premiers codes sont ceux de l’ASCII. Un code s’écrit U+ suivi d’hexadécimal : A est U+0041.
codes-term-utf8 = UTF-8
codes-means-utf8 = L’encodage d’Unicode le plus courant. Un caractère ASCII occupe un octet, les autres deux, trois ou quatre.
codes-term-utf16 = UTF-16 et UTF-32
codes-means-utf16 = Deux autres encodages d’Unicode. En UTF-16, la plupart des caractères occupent deux octets, et la plupart des émojis quatre. En UTF-32, chaque code en occupe quatre.
codes-marker-bits = { $markers }et { $count } bits
codes-up-to =
    { $count ->
        [one] Jusqu’à { $last } : { $count } octet.
       *[other] Jusqu’à { $last } : { $count } octets.
    }
