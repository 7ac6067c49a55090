### A model made this translation, and no native speaker has checked it.

bits-for-example = Par exemple
bits-your-pictures = Tes images
bits-digits-in-decimal = Tu as écrit une moitié en décimal. En hexadécimal, 10 à 15 s’écrivent avec un seul chiffre, de A à F.
bits-short-half = Chaque chiffre hexadécimal a besoin de ses quatre bits, y compris les zéros du début.
bits-is-code-point =
    { $count ->
        [one] C’est son code U+. En UTF-8, ce caractère occupe { $count } octet, avec des bits marqueurs.
       *[other] C’est son code U+. En UTF-8, ce caractère occupe { $count } octets, avec des bits marqueurs.
    }
bits-zero-in-front = L’UTF-8 ne met pas d’octet nul devant un caractère.
bits-wrong-case = Cela donne { $other }, pas { $wanted }. Le code d’une minuscule vaut 32 de plus que celui de sa majuscule.
bits-digit-for-character = C’est le nombre { $character }. Le caractère { $character } a un code à lui, comme tout caractère.
bits-place-for-code = C’est le rang de { $character } dans l’alphabet, pas son code.
bits-wrong-direction = Tu as compté le bon nombre de rangs, mais dans le mauvais sens.
bits-misread-base = Tu as lu le nombre dans la mauvaise base. Il est écrit en { $form }.
bits-bits-backwards = Les bits sont à l’envers. Celui qui vaut 128 est à gauche.
bits-digits-swapped = Les deux moitiés sont inversées. Celle de gauche compte les paquets de 16.
bits-wrong-bit = Seul le bit qui vaut { $difference } est faux.
bits-one-too-high = Presque ! C’est 1 de trop.
bits-one-too-low = Presque ! Il manque 1.
bits-wrong-case-utf8 = Ce sont les octets de { $other }. Majuscules et minuscules ont des codes différents.
bits-bytes-backwards = Les octets sont justes, mais dans le mauvais ordre.
bits-wrong-length =
    { $count ->
        [one] Ce code demande { $count } octet, pas { $typed }.
       *[other] Ce code demande { $count } octets, pas { $typed }.
    }
bits-wrong-markers = Les bits marqueurs au début d’un octet sont faux.
bits-one-bit = Un seul bit est faux.
bits-largest-code = C’est juste à 1 près. { $value } est le plus grand code, mais 0 est aussi un code.
bits-multiplied = Tu n’as multiplié qu’une fois. Chaque bit en plus double encore le nombre de combinaisons.
bits-one-doubling =
    { $bits ->
        [one] C’est la réponse pour { $bits } bit : tu te trompes d’un facteur 2.
       *[other] C’est la réponse pour { $bits } bits : tu te trompes d’un facteur 2.
    }
bits-too-few = C’est juste à 1 près. { $value } bits n’ont que { $patterns } combinaisons, ce qui ne suffit pas pour { $characters } caractères.
bits-too-many = C’est juste à 1 près. { $value } bits conviendraient, mais il en faut moins.
bits-not-doubled = Il faut bien moins de bits, car chaque bit double le nombre de combinaisons.
bits-bytes-for-bits = Tu as compté des octets, mais on demande des bits.
bits-bits-for-bytes = Tu as compté des bits, mais on demande des octets.
bits-counted-characters = Tu as compté les caractères. En { $encoding }, un caractère peut occuper plusieurs octets.
bits-other-encoding = C’est sa taille en { $other }, mais on la demande en { $encoding }.
bits-missed-spaces = Tu n’as pas compté les espaces. Un espace est aussi un caractère.
bits-missed-punctuation = Tu n’as pas tout compté. Les espaces et la ponctuation sont aussi des caractères.
bits-missed-pair = Au-delà de U+FFFF, un caractère occupe 4 octets en UTF-16, pas 2.
bits-miscounted = Tu as un écart de 1.
bits-other-form = C’est le bon nombre en { $typed }, mais on le demande en { $asked }.
bits-it-is = Image allumée : { $name } !
bits-what-is-it = C’est quoi ?
bits-rows-lit =
    { $lit ->
        [one] { $lit } ligne allumée sur { $all }. Une ligne est un octet.
       *[other] { $lit } lignes allumées sur { $all }. Une ligne est un octet.
    }
bits-battery =
    { $left ->
        [one] Il reste { $left } barre de batterie. Une erreur en coûte une.
       *[other] Il reste { $left } barres de batterie. Une erreur en coûte une.
    }
bits-set-question = Un jeu de caractères, c’est quoi ?
bits-set-right = Une liste qui donne un code à chaque caractère
bits-set-font = La forme des lettres sur un écran
bits-set-keys = L’ensemble des touches d’un clavier
bits-set-reason = Un jeu de caractères dit quel nombre représente quel caractère. Les formes viennent de la police.
bits-width-question = Combien de bits faut-il pour un code ASCII ?
bits-width-seven = 7 bits
bits-width-five = 5 bits
bits-width-sixteen = 16 bits
bits-width-reason = L’ASCII a 128 codes, et 7 bits ont 128 combinaisons. Les ordinateurs stockent souvent chaque code sur 8 bits.
bits-why-question = Pourquoi avoir créé Unicode ?
bits-why-right = Pour écrire toutes les langues
bits-why-smaller = Pour alléger les fichiers texte
bits-why-secret = Pour cacher des messages
bits-why-reason = L’ASCII n’a pas de place pour les autres alphabets ni pour les émojis. Unicode peut avoir plus d’un million de codes.
bits-same-question = En ASCII, le code de A est 65. Quel est son code en Unicode ?
bits-same-right = C’est aussi 65
bits-same-double = C’est 130, soit le double
bits-same-font = Cela dépend de la police
bits-same-reason = Les codes de 0 à 127 sont les mêmes en ASCII et en Unicode.
bits-cost-question = Que se passe-t-il si un texte anglais est enregistré en UTF-16 plutôt qu’en ASCII ?
bits-cost-right = Il prend plus de place
bits-cost-less = Il prend moins de place
bits-cost-lost = Il perd des lettres
bits-cost-reason = L’UTF-16 utilise 16 bits par lettre anglaise. L’ASCII en utilise 7, ou 8 si chaque lettre a son octet.
bits-extra-question = Un jeu de caractères gagne un bit par caractère. Combien de codes a-t-il maintenant ?
bits-extra-right = Deux fois plus
bits-extra-one = Un de plus
bits-extra-eight = Huit fois plus
bits-extra-reason = Chaque ancienne combinaison peut commencer par 0 ou par 1 : il y en a donc deux fois plus.
bits-extended-question = L’ASCII étendu utilise 8 bits par caractère. Combien de codes a-t-il ?
bits-extended-right = 256 codes
bits-extended-largest = 255 codes
bits-extended-half = 128 codes
bits-extended-reason = Les codes vont de 0 à 255. Cela fait 256 codes, car 0 compte aussi.
bits-meaning-question = Un fichier contient l’octet 01000001. Est-ce la lettre A ou le nombre 65 ?
bits-meaning-right = Cela dépend du programme qui le lit
bits-meaning-letter = C’est une lettre, car il commence par 01
bits-meaning-number = C’est un nombre, car il est en binaire
bits-meaning-reason = Les mêmes bits peuvent représenter une lettre, un nombre, une couleur ou un son. Le programme décide comment les lire.
bits-hex-question = Pourquoi écrit-on les codes en hexadécimal ?
bits-hex-right = C’est plus lisible que le binaire
bits-hex-memory = Cela prend moins de place en mémoire
bits-hex-faster = L’ordinateur calcule plus vite
bits-hex-reason = Deux chiffres hexadécimaux se lisent mieux que huit bits. Dans les deux cas, l’ordinateur stocke les mêmes bits.
bits-agree-question = Un message est enregistré dans un jeu de caractères, puis lu dans un autre. Que peut-il arriver ?
bits-agree-right = De mauvais caractères s’affichent
bits-agree-bits = Les bits du fichier changent
bits-agree-language = Il est traduit dans une autre langue
bits-agree-reason = Les codes ne changent pas, mais l’autre jeu peut les donner à d’autres caractères.
bits-codes-are = { $codes }.
bits-utf16-rule = L’UTF-16 utilise 2 octets par code jusqu’à U+FFFF, et 4 octets au-delà.
bits-utf32-rule = L’UTF-32 utilise 32 bits par caractère.
bits-title = Bits & Bytes
bits-tagline = Allume des images en comptant en binaire.
bits-goal = Une image est cachée sur un écran de 8 lignes. Chaque bonne réponse allume une ligne. Allume-les toutes avant que la batterie soit vide.
bits-key-type = Taper
bits-type-does = Écrire ta réponse
bits-key-click = Clic sur un bit
bits-click-does = L’allumer ou l’éteindre
bits-enter-does = Vérifier ta réponse, puis continuer
bits-key-tap-box = Toucher le champ
bits-key-tap = Toucher un bit
bits-tip-time = Il n’y a pas de chrono : prends ton temps. Un papier et un crayon sont utiles.
bits-tip-wrong = Une erreur coûte une des { $bars } barres de la batterie, tout comme Montre-moi. Tu vois alors le calcul, puis une autre question du même type.
bits-tip-points = Une bonne réponse vaut { $right } points. Tant que tu ne fais pas d’erreur, chacune vaut { $streak } de plus que la précédente. L’image entière vaut { $picture } fois le niveau.
bits-tip-stars =
    { $two ->
        [one] Tu gagnes trois étoiles sans erreur, deux avec { $two } erreur au plus, et une si tu finis l’image.
       *[other] Tu gagnes trois étoiles sans erreur, deux avec { $two } erreurs au plus, et une si tu finis l’image.
    }
bits-tip-typing = Les espaces et les zéros au début d’un nombre ne comptent pas. Tu peux ajouter une unité, comme dans 56 bits.
bits-saved =
    { $lit ->
        [one] { $lit } ligne sur { $all }
       *[other] { $lit } lignes sur { $all }
    }
bits-binary = binaire
bits-decimal = décimal
bits-hexadecimal = hexadécimal
bits-utf8 = UTF-8
bits-ascii-7 = ASCII 7 bits
bits-ascii-8 = ASCII 8 bits
bits-utf16 = UTF-16
bits-utf32 = UTF-32
bits-in-bits =
    { $count ->
        [one] { $count } bit
       *[other] { $count } bits
    }
bits-in-bytes =
    { $count ->
        [one] { $count } octet
       *[other] { $count } octets
    }
bits-ask-utf8 = Le code de { $character } est { $code }. Quels sont ses octets UTF-8, en hexadécimal ?
bits-ask-own = En ASCII, { $character } a pour code { $code } en { $from }. Comment s’écrit ce code en { $to } ?
bits-ask-other = En ASCII, { $known } a pour code { $code } en { $form }. Quel code a { $wanted } en { $form } ?
bits-ask-character = En ASCII, { $known } a pour code { $its }. Quel caractère a le code { $code } ?
bits-ask-convert = Le nombre { $number } est en { $from }. Que vaut-il en { $to } ?
bits-ask-capacity =
    { $bits ->
        [one] Un jeu de caractères utilise { $bits } bit par caractère. Combien de caractères différents peut-il avoir ?
       *[other] Un jeu de caractères utilise { $bits } bits par caractère. Combien de caractères différents peut-il avoir ?
    }
bits-ask-bits = Un jeu de caractères a { $characters } caractères différents. Combien de bits faut-il au minimum pour chacun ?
bits-ask-size-in-bits = Combien de bits ce texte occupe-t-il en { $encoding } ?
bits-ask-size-in-bytes = Combien d’octets ce texte occupe-t-il en { $encoding } ?
bits-ask-storable = Lequel peut être stocké en ASCII 7 bits ?
bits-ask-first = Un ordinateur trie ces mots selon les codes de leurs caractères. Lequel vient en premier ?
bits-the-digit = le caractère { $character }
bits-the-small = { $character } minuscule
bits-the-capital = { $character } majuscule
bits-type-characters = On demande un nombre de caractères, pas de bits ni d’octets.
bits-type-a-character = Tape un seul caractère, comme K.
bits-type-binary = Le binaire n’a que les chiffres 0 et 1. Tape-les, ou appuie sur les bits.
bits-type-decimal = Tape un seul nombre entier, comme 42. Fais d’abord le calcul.
bits-type-hexadecimal = L’hexadécimal a les chiffres 0 à 9 et A à F. Tape un nombre comme 2A.
bits-type-utf8 = Choisis un nombre d’octets et appuie sur les bits, ou tape les octets en hexadécimal, comme C2 A3.
bits-collected =
    { $count ->
        [one] Tu as allumé { $count } image sur { $all }.
       *[other] Tu as allumé { $count } images sur { $all }.
    }
bits-nothing-yet = Joue une partie, et tes bonnes réponses seront comptées ici.
bits-recent-answers =
    { $right ->
        [one] Dans tes dernières parties, tu as réussi { $right } question sur { $answers }.
       *[other] Dans tes dernières parties, tu as réussi { $right } questions sur { $answers }.
    }
bits-usual-mistakes = Voici tes erreurs les plus fréquentes : { $names }.
bits-not-lit = À découvrir
bits-advice-perfect = Tu n’as fait aucune erreur. Une autre partie t’attend, avec d’autres questions et une autre image.
bits-advice-case = Regarde si chaque lettre est une majuscule ou une minuscule. Leurs codes sont différents.
bits-advice-unit = Avant de répondre, regarde si on demande des bits ou des octets.
bits-advice-spaces = Compte aussi les espaces et la ponctuation.
bits-advice-check = Tu y étais presque. Relis chaque réponse avant d’appuyer sur Vérifier.
bits-advice-steps = Lis le calcul des questions que tu as ratées. Puis refais les mêmes étapes sur papier.
bits-summary =
    { $right ->
        [one] Tu as réussi { $right } question sur { $answers }.
       *[other] Tu as réussi { $right } questions sur { $answers }.
    }
bits-right-answers =
    { $count ->
        [one] { $count } bonne réponse
       *[other] { $count } bonnes réponses
    }
bits-streaks = Bonnes réponses de suite
bits-picture-points = Image entière allumée
bits-won = Image allumée : { $name }
bits-lost = La batterie est vide
bits-account = L’élève a répondu « { $typed } », et la réponse est « { $right } ».
bits-account-given-up = L’élève a demandé à voir la réponse, qui est « { $right } ».
bits-the-text = Le texte est « { $text } ».
bits-heart = cœur
bits-ghost = fantôme
bits-cat = chat
bits-rocket = fusée
bits-house = maison
bits-tree = arbre
bits-key = clé
bits-notes = notes de musique
bits-smile = visage souriant
bits-umbrella = parapluie
bits-boat = bateau
bits-mushroom = champignon
bits-crown = couronne
bits-robot = robot
bits-anchor = ancre
bits-cactus = cactus
bits-bell = cloche
bits-trophy = trophée
bits-lock = cadenas
bits-hourglass = sablier
bits-level-building = Construire un caractère
bits-level-binary = Binaire et décimal
bits-level-hexadecimal = Hexadécimal
bits-level-counting = D’un code à l’autre
bits-level-capacity = Combien de caractères ?
bits-level-ascii-size = La taille d’un texte ASCII
bits-level-sets = ASCII ou Unicode ?
bits-level-unicode-size = La taille d’un texte Unicode
bits-level-utf8 = L’UTF-8 à la main
bits-level-everything = Un peu de tout
bits-method-building = Un ordinateur stocke chaque caractère sous forme de nombre, fait de bits. Un bit vaut 0 (éteint) ou 1 (allumé). Les huit bits d’un octet valent 128, 64, 32, 16, 8, 4, 2 et 1. Allume les bits dont la somme donne le code du caractère.
bits-method-binary = Pour lire du binaire, additionne les valeurs des bits à 1. Pour en écrire, soustrais la plus grande valeur possible, et répète jusqu’à zéro. Le décimal, ou base dix, est la façon habituelle de compter.
bits-method-hexadecimal = L’hexadécimal a seize chiffres : 0 à 9, puis A à F pour 10 à 15. Chaque chiffre représente quatre bits, donc un octet a deux chiffres. Celui de gauche compte les paquets de 16.
bits-method-counting = En ASCII, les codes des majuscules se suivent, comme ceux des minuscules et des chiffres. Si tu connais un code, tu peux compter jusqu’aux autres. Le code d’une minuscule vaut 32 de plus que celui de sa majuscule.
bits-method-capacity = Chaque caractère doit avoir sa combinaison de bits. Un bit a 2 combinaisons, et chaque bit en plus double ce nombre. L’ASCII utilise 7 bits : il a donc de la place pour 128 caractères.
bits-method-ascii-size = Compte tous les caractères, espaces et ponctuation compris. Puis multiplie par la taille d’un caractère. L’ASCII demande 7 bits pour chacun, mais il est souvent stocké sur 8 bits, soit un octet.
bits-method-sets = Un jeu de caractères donne un code à chaque caractère. L’ASCII n’en a que 128, ce qui suffit pour l’anglais courant. Unicode a les mêmes 128, puis les autres écritures du monde et les émojis. Plus il y a de caractères, plus il faut de bits.
bits-method-unicode-size = Un texte Unicode se stocke de trois façons. L’UTF-32 utilise 4 octets par caractère. L’UTF-16 en utilise 2, ou 4 au-delà de U+FFFF. L’UTF-8 en utilise de 1 à 4 : plus le code est grand, plus il en faut.
bits-method-utf8 = La taille du code indique combien d’octets il faut. Chaque octet commence par des bits fixes, appelés marqueurs. Écris le code en binaire et range ses bits dans les places restantes, en partant de la droite.
bits-method-everything = Ces questions viennent de tous les autres niveaux. Lis chacune jusqu’au bout, et regarde la forme ou l’unité demandée.
bits-in-a-row = De suite
bits-bit-worth = Le bit qui vaut { $worth }
bits-no-total = Désormais, additionne les bits toi-même.
bits-press-a-bit = Appuie sur un bit pour l’allumer. Commence par le plus grand possible.
bits-total-is-character = Tes bits font { $byte }, ce qui est le code de { $character }.
bits-total-is = Tes bits font { $byte }.
bits-choose-bytes = Choisis d’abord le nombre d’octets.
bits-check = Vérifier
bits-your-answer = Ta réponse
bits-give-up = Montre-moi
bits-right = Bravo ! { $answer }
bits-answer-is = La réponse est : { $answer }
bits-you-answered = Tu as répondu « { $typed } ».
bits-see-results = Voir mes résultats
bits-next = Suivant
bits-try-another = Question similaire
bits-some-take-each =
    { $count ->
        [one] { $count } d’entre eux occupe { $size }.
       *[other] { $count } d’entre eux occupent chacun { $size }.
    }
bits-take-away = Soustrais le plus grand bit possible, jusqu’à zéro : { $sums }.
bits-write-ones = Écris 1 pour { $values }, et 0 pour les autres bits. Cela donne { $answer }.
bits-find-ones = Trouve ce que vaut chaque 1 : { $values }.
bits-add-up = Additionne : { $sum } = { $answer }.
bits-split-byte = Coupe l’octet en deux moitiés : { $left_bits } et { $right_bits }.
bits-halves-are = En décimal, les moitiés valent { $high } et { $low }.
bits-as-digits = Écris { $high } et { $low } avec un chiffre hexadécimal chacun. Cela donne { $answer }.
bits-sixteens = Cherche combien de fois il y a 16 : { $sum }.
bits-digits-are = En décimal, les deux chiffres valent { $high } et { $low }.
bits-four-bits-each = Écris chacun sur quatre bits : { $left_bits } et { $right_bits }. Ensemble, ils font { $answer }.
bits-left-counts = Le chiffre de gauche se multiplie par 16 : { $sum }.
bits-to-small = Le code d’une minuscule vaut 32 de plus que celui de sa majuscule, donc { $small } vaut { $sum }.
bits-places-after =
    { $places ->
        [one] { $wanted } vient { $places } rang après { $known }.
       *[other] { $wanted } vient { $places } rangs après { $known }.
    }
bits-count-on = Les codes se suivent, donc ajoute { $places } : { $sum }.
bits-places-before =
    { $places ->
        [one] { $wanted } vient { $places } rang avant { $known }.
       *[other] { $wanted } vient { $places } rangs avant { $known }.
    }
bits-count-back = Les codes se suivent, donc soustrais { $places } : { $sum }.
bits-in-decimal = En décimal, { $code } vaut { $number }.
bits-back-again = En { $form }, { $number } s’écrit { $answer }.
bits-utf8-range =
    { $count ->
        [one] { $code } est entre { $first } et { $last }, donc il occupe { $count } octet.
       *[other] { $code } est entre { $first } et { $last }, donc il occupe { $count } octets.
    }
bits-utf8-bits = Écris le code en binaire, sur { $length } bits : { $groups }.
bits-utf8-markers =
    { $count ->
        [one] Devant { $count } groupe de bits, place le marqueur { $markers } : { $binary }.
       *[other] Devant { $count } groupes de bits, place les marqueurs { $markers } : { $binary }.
    }
bits-utf8-hex = En hexadécimal, cela donne { $answer }.
bits-doubling = Un bit a 2 combinaisons, et chaque bit en plus double ce nombre : { $patterns }.
bits-count-with-spaces =
    { $spaces ->
        [one] Le texte a { $count } caractères, dont { $spaces } espace.
       *[other] Le texte a { $count } caractères, dont { $spaces } espaces.
    }
bits-count-characters =
    { $count ->
        [one] Le texte a { $count } caractère.
       *[other] Le texte a { $count } caractères.
    }
bits-each-takes = En { $name }, chacun occupe { $size }.
bits-size-total = Au total, cela fait { $sum } = { $total }.
bits-to-bits = Un octet fait 8 bits, donc { $total } × 8 = { $bits } bits.
bits-codes-apart = Calcule l’écart entre les codes : { $sum }.
bits-count-letters =
    { $places ->
        [one] Compte { $places } lettre après { $known } : { $letters }. Le caractère est { $answer }.
       *[other] Compte { $places } lettres après { $known } : { $letters }. Le caractère est { $answer }.
    }
bits-capacity-is = Donc { $bits } bits ont { $answer } combinaisons, une pour chacun des { $answer } caractères.
bits-not-enough = { $fewer } bits ont { $patterns } combinaisons : c’est trop peu pour { $characters } caractères.
bits-enough = { $answer } bits ont { $patterns } combinaisons : cela suffit.
bits-ascii-has = L’ASCII n’a que les lettres sans accent, les chiffres et un peu de ponctuation.
bits-ascii-lacks = Il n’a pas de code pour { $characters } : il faut donc Unicode.
bits-letter-is = { $letter } vaut { $code }
bits-compare-initials = Compare les codes des premières lettres : { $codes }.
bits-capitals-first = Toute majuscule a un code plus petit que toute minuscule, donc { $word } vient en premier.
