### A model made this translation, and no native speaker has checked it.

lab-remark-skin-tone = C’est une couleur de peau. Placée après un émoji de personne ou de main, elle le colore.
lab-broken = Ces octets ne font pas un caractère
lab-broken-shown = Un programme afficherait { $shown }. Change d’autres bits ou choisis Annuler.
lab-utf16-pair = UTF-16 : { $units } (stocké en deux parties)
lab-utf16-is = UTF-16 : { $units }
lab-code-point = Point de code : { $code } en décimal
lab-no-character = Aucun caractère
lab-code-before = Le code précédent
lab-code-after = Le code suivant
lab-utf8-is = UTF-8 : { $bytes }
lab-press-a-bit = Appuie sur un bit pour le changer.
lab-remark-flag = Un drapeau n’a pas de code à lui. Il est fait de deux lettres spéciales, qui forment le nom abrégé de son pays.
lab-remark-many =
    { $count ->
        [one] On dirait un seul caractère, mais il y a { $count } point de code.
       *[other] On dirait un seul caractère, mais il y a { $count } points de code.
    }
lab-remark-joined =
    { $count ->
        [one] { $letter } ressemble à une seule image, mais contient { $count } point de code. ZWJ est un code caché qui relie les images placées de chaque côté.
       *[other] { $letter } ressemble à une seule image, mais contient { $count } points de code. ZWJ est un code caché qui relie les images placées de chaque côté.
    }
lab-remark-apart = Ce { $letter } est stocké comme une lettre et un accent séparé. Il peut aussi être stocké avec le seul code { $code }, qui a le même aspect.
lab-remark-parts = On dirait un seul caractère, mais il est fait de ces points de code : { $codes }.
lab-remark-together = Ce { $letter } est un seul point de code. Il peut aussi être stocké comme { $codes }, avec le même aspect.
lab-remark-ascii = Les 128 premiers caractères forment l’ASCII. En UTF-8, chacun occupe un octet, qui commence par 0.
lab-remark-bytes = Le premier octet commence par { $count } bits à 1, car il y a { $count } octets. Chaque octet suivant commence par 10.
lab-form-misread = Écrit en { $saved }, mais lu en { $read }
lab-form-text = Texte
lab-form-code-points = Points de code
lab-form-decimal = Décimal
lab-form-utf8 = UTF-8
lab-form-utf16 = UTF-16
lab-form-binary = UTF-8 en binaire
lab-form-names = Noms
lab-form-composed = Accents intégrés
lab-form-decomposed = Accents séparés
lab-form-fixed = Texte réparé
lab-fault-stray = { $byte } commence par 10. Un tel octet ne peut que continuer un caractère, et aucun n’a commencé.
lab-fault-long = { $byte } commence par { $length } bits à 1, mais aucun caractère n’a plus de quatre octets.
lab-fault-short = { $byte } ouvre un caractère de { $length } octets, mais trop peu des octets suivants commencent par 10.
lab-fault-overlong = Ce code tiendrait sur moins d’octets, et seule la forme la plus courte est permise.
lab-fault-surrogate = C’est un code de substitution. Ces codes, réservés aux paires de l’UTF-16, ne sont pas des caractères.
lab-fault-past-the-end = Ce code dépasse U+10FFFF, où s’arrête Unicode.
lab-in-file = { $name } : { $cause }
lab-title = Le Labo
lab-tagline = Vois comment ton texte est stocké.
lab-goal = Tape, colle ou dépose un texte, et vois comment un ordinateur le stocke. Chaque caractère a un code, appelé point de code. Ce code est stocké avec des 0 et des 1, appelés bits. Huit bits font un octet.
lab-type = Taper ou coller
lab-type-does = Mettre ton texte dans le champ
lab-arrows-do = Voir un autre caractère
lab-click-a-bit = Clic sur un bit
lab-bit-does = Le changer en 0 ou en 1
lab-tab-enter = Tab, Entrée
lab-tab-does = Aller à un bouton et l’activer
lab-tap-a-letter = Toucher une lettre
lab-letter-does = Voir son stockage
lab-tap-a-bit = Toucher un bit
lab-tip-terms = Un bit est un 0 ou un 1, et un octet fait 8 bits. Un point de code est le numéro qu’Unicode donne à un caractère.
lab-tip-utf8 = UTF-8 et UTF-16 sont deux façons de stocker les points de code en octets.
lab-tip-colours = Chaque bit garde sa couleur, du point de code aux octets. Les bits blancs sont en plus : ils marquent ou complètent les octets.
lab-tip-joined = Ce qui ressemble à un caractère peut contenir plusieurs points de code. Une barre sous leurs cases les relie.
lab-tip-fix = Si tu colles un texte abîmé, comme cafÃ©, l’onglet Texte abîmé propose de le réparer.
lab-tip-limit = Le champ est limité à { $limit } caractères.
lab-summary =
    { $count ->
        [one] { $count } caractère
       *[other] { $count } caractères
    }
lab-other-reading = Choisis { $base } pour lire les mêmes chiffres comme « { $text } ».
lab-decode-help = Tape des codes dans le champ, séparés par un espace. Essaie 01001000 01101001, ou 72 105, ou 43 61 66 C3 A9.
lab-read-as-ascii = En codes ASCII, cela donne :
lab-read-as-utf8 = En octets UTF-8, cela donne :
lab-read-as-utf16 = En codes UTF-16, cela donne :
lab-read-as-code-points = En points de code Unicode, cela donne :
lab-use-decoded = Utiliser ce texte
lab-codes-label = Codes à décoder
lab-read-as = Les lire en
lab-more-changes = et { $more } de plus
lab-before-fix = Avant
lab-after-fix = Après
lab-example-accent = Un code, ou deux codes
lab-example-flag = Un drapeau : deux points de code
lab-example-family = Une famille : cinq points de code
lab-example-alike = Trois lettres de même aspect
lab-example-bytes = De un à quatre octets
lab-example-garbled = Un texte abîmé à réparer
lab-only-the-start = Seuls les { $count } premiers caractères sont affichés ici. Copier te les donne tous.
lab-copy = Copier
lab-copy-form = Copier : { $form }
lab-use = Utiliser
lab-use-form = Utiliser ce texte : { $form }
lab-looks-garbled = Ce texte semble être de l’UTF-8 qu’un programme a lu en { $encoding }. Rien ne change tant que tu n’appuies pas sur Réparer.
lab-fix = Réparer
lab-cannot-fix = Chaque { $sign } remplace des octets perdus : ce texte ne peut pas être réparé.
lab-all-ascii = Un encodage est une façon de stocker du texte en octets. Un texte sans accent est identique dans tous ceux-ci. Tape un é ou un € pour voir ce qui peut mal tourner.
lab-not-garbled = Le Labo n’a rien trouvé à réparer dans ton texte. Un encodage est une façon de stocker du texte en octets. Voici ce que donnerait ton texte s’il était lu dans le mauvais.
lab-search-help = Tape un nom anglais comme backslash, un code comme 65 ou U+00E9, ou le caractère lui-même.
lab-none-found = Aucun caractère n’a ce nom ou ce code.
lab-found =
    { $count ->
        [one] Voici { $count } caractère. Choisis-le pour l’ajouter à ton texte.
       *[other] Voici { $count } caractères. Choisis-en un pour l’ajouter à ton texte.
    }
lab-add = Ajouter { $name }, { $code }
lab-search-label = Chercher par nom ou par code
lab-choose-example = Tape ce que tu veux dans le champ ci-dessus, ou choisis un exemple.
lab-copied = Copié : { $form }.
lab-page-whole = Texte entier
lab-page-decode = Décoder
lab-back-to-text = Retour à ton texte
lab-clear = Effacer
lab-page-bits = Un caractère
lab-page-forms = Les codes
lab-page-garbling = Texte abîmé
lab-page-search = Trouver
lab-page-examples = Exemples
lab-characters = Caractères
lab-bytes = Octets
lab-subtitle = Tape ou colle un texte.
lab-later = Caractères suivants
lab-earlier = Caractères précédents
lab-binary = Binaire
lab-hexadecimal = Hexadécimal
lab-no-such-code = Aucun caractère n’a le code { $group_shown }. Mets un espace entre deux codes.
lab-not-binary = { $group_shown } n’est pas du binaire, qui n’a que les chiffres 0 et 1.
lab-not-decimal = { $group_shown } n’est pas un nombre en base dix.
lab-not-hexadecimal = { $group_shown } n’est pas de l’hexadécimal, qui a les chiffres 0 à 9 et A à F.
lab-row-code = Code
lab-size-no-ascii = L’ASCII ne code pas { $name }
lab-size-ascii =
    { $count ->
        [one] ASCII : { $bits } bits, soit { $count } octet
       *[other] ASCII : { $bits } bits, soit { $count } octets
    }
lab-size-in =
    { $count ->
        [one] { $encoding } : { $count } octet
       *[other] { $encoding } : { $count } octets
    }
lab-size = Taille
