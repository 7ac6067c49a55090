### A model made this translation, and no native speaker has checked it.

typefaces-tell-no-serifs =
    { $count ->
        [one] Le { $letters } n’a pas d’empattements (petits pieds).
       *[other] Les { $letters } n’ont pas d’empattements (petits pieds).
    }
typefaces-tell-serifs =
    { $count ->
        [one] Le { $letters } a des empattements (petits pieds).
       *[other] Les { $letters } ont des empattements (petits pieds).
    }
typefaces-tell-one-storey =
    { $count ->
        [one] Le { $letters } a la forme simple et ronde.
       *[other] Les { $letters } ont la forme simple et ronde.
    }
typefaces-tell-two-storeys =
    { $count ->
        [one] Le { $letters } a la forme à deux étages.
       *[other] Les { $letters } ont la forme à deux étages.
    }
typefaces-tell-less-contrast =
    { $count ->
        [one] Le { $letters } varie moins en épaisseur.
       *[other] Les { $letters } varient moins en épaisseur.
    }
typefaces-tell-more-contrast =
    { $count ->
        [one] Le { $letters } varie plus en épaisseur.
       *[other] Les { $letters } varient plus en épaisseur.
    }
typefaces-tell-plainer-ends =
    { $count ->
        [one] Le { $letters } a des terminaisons plus sobres.
       *[other] Les { $letters } ont des terminaisons plus sobres.
    }
typefaces-tell-fatter-ends =
    { $count ->
        [one] Le { $letters } a des terminaisons plus grosses.
       *[other] Les { $letters } ont des terminaisons plus grosses.
    }
typefaces-tell-thinner-serifs =
    { $count ->
        [one] Le { $letters } a des empattements plus fins.
       *[other] Les { $letters } ont des empattements plus fins.
    }
typefaces-tell-thicker-serifs =
    { $count ->
        [one] Le { $letters } a des empattements plus épais.
       *[other] Les { $letters } ont des empattements plus épais.
    }
typefaces-tell-sharper-joins =
    { $count ->
        [one] Le { $letters } a des raccords plus anguleux.
       *[other] Les { $letters } ont des raccords plus anguleux.
    }
typefaces-tell-smoother-joins =
    { $count ->
        [one] Le { $letters } a des raccords plus arrondis.
       *[other] Les { $letters } ont des raccords plus arrondis.
    }
typefaces-tell-smaller-opening =
    { $count ->
        [one] Le { $letters } a une ouverture plus petite.
       *[other] Les { $letters } ont une ouverture plus petite.
    }
typefaces-tell-larger-opening =
    { $count ->
        [one] Le { $letters } a une ouverture plus grande.
       *[other] Les { $letters } ont une ouverture plus grande.
    }
typefaces-tell-less-tilt =
    { $count ->
        [one] Le { $letters } a des pleins moins inclinés.
       *[other] Les { $letters } ont des pleins moins inclinés.
    }
typefaces-tell-more-tilt =
    { $count ->
        [one] Le { $letters } a des pleins plus inclinés.
       *[other] Les { $letters } ont des pleins plus inclinés.
    }
typefaces-tell-level-ends =
    { $count ->
        [one] Le { $letters } finit plus à l’horizontale.
       *[other] Les { $letters } finissent plus à l’horizontale.
    }
typefaces-tell-upright-ends =
    { $count ->
        [one] Le { $letters } finit plus à la verticale.
       *[other] Les { $letters } finissent plus à la verticale.
    }
typefaces-tell-shorter-body =
    { $count ->
        [one] Le { $letters } a une hauteur d’x moindre.
       *[other] Les { $letters } ont une hauteur d’x moindre.
    }
typefaces-tell-taller-body =
    { $count ->
        [one] Le { $letters } a plus de hauteur d’x.
       *[other] Les { $letters } ont plus de hauteur d’x.
    }
typefaces-tell-shallower-tail =
    { $count ->
        [one] Le { $letters } descend moins bas.
       *[other] Les { $letters } descendent moins bas.
    }
typefaces-tell-deeper-tail =
    { $count ->
        [one] Le { $letters } descend plus bas.
       *[other] Les { $letters } descendent plus bas.
    }
typefaces-tell-thinner-lines =
    { $count ->
        [one] Le { $letters } a des traits plus fins.
       *[other] Les { $letters } ont des traits plus fins.
    }
typefaces-tell-thicker-lines =
    { $count ->
        [one] Le { $letters } a des traits plus épais.
       *[other] Les { $letters } ont des traits plus épais.
    }
typefaces-tell-narrower =
    { $count ->
        [one] Le { $letters } est plus étroit.
       *[other] Les { $letters } sont plus étroits.
    }
typefaces-tell-wider =
    { $count ->
        [one] Le { $letters } est plus large.
       *[other] Les { $letters } sont plus larges.
    }
typefaces-book = Livre des polices
typefaces-class-old-style = Garalde
typefaces-class-old-style-look = Ses lettres semblent tracées à la plume large, et ses empattements (petits pieds) rejoignent les fûts en courbe.
typefaces-class-transitional = Réale (de transition)
typefaces-class-transitional-look = Elle est plus nette et plus droite qu’une garalde, avec des empattements (petits pieds) bien précis.
typefaces-class-modern = Didone
typefaces-class-modern-look = Ses traits épais et fins sont très différents, et ses empattements (petits pieds) sont de fines lignes.
typefaces-class-slab = Mécane
typefaces-class-slab-look = Ses empattements (petits pieds) sont des blocs solides, et ses traits ont presque la même épaisseur.
typefaces-class-grotesque = Linéale grotesque
typefaces-class-grotesque-look = Elle n’a pas d’empattements (petits pieds). Ses lettres sont sobres et régulières, aux courbes refermées.
typefaces-class-geometric = Linéale géométrique
typefaces-class-geometric-look = Elle n’a pas d’empattements (petits pieds). Ses lettres sont faites de cercles et de droites.
typefaces-class-humanist = Linéale humaniste
typefaces-class-humanist-look = Elle n’a pas d’empattements (petits pieds), mais ses formes ouvertes imitent l’écriture.
typefaces-class-monospaced = Chasse fixe
typefaces-class-monospaced-look = Chaque lettre a la même place, comme sur une machine à écrire : les lettres s’alignent en colonnes.
typefaces-book-count =
    { $count ->
        [one] { $count } sur { $all } gagnée en jouant
       *[other] { $count } sur { $all } gagnées en jouant
    }
typefaces-book-next-letter = Autre lettre
typefaces-book-compare = Tape un mot. Choisis deux polices, l’une après l’autre, pour les comparer.
typefaces-book-letters = Les lettres qui ressemblent le moins à celles des autres polices sont { $first }, { $second } et { $third }.
typefaces-book-mixed-up = Tu l’as confondue { $times } fois avec { $other }.
typefaces-book-about = Infos
typefaces-book-parts = Anatomie
typefaces-book-word = Ton propre mot
typefaces-difference-serifs = Empattements
typefaces-difference-contrast = Contraste
typefaces-difference-shape = Forme
typefaces-difference-ends = Terminaisons
typefaces-difference-joins = Raccords
typefaces-difference-opening = Ouverture
typefaces-difference-tilt = Axe
typefaces-difference-x-height = Hauteur d’x
typefaces-difference-weight = Graisse
typefaces-difference-width = Largeur
typefaces-difference-advice = Cherche cette différence avant d’associer deux cartes.
typefaces-difference-serifs-meaning = Les empattements sont les petits pieds au bout des traits d’une lettre.
typefaces-difference-contrast-meaning = Le contraste est l’écart entre les traits épais (pleins) et fins (déliés).
typefaces-difference-shape-meaning = La forme d’une lettre est le chemin que suivrait un stylo pour la tracer.
typefaces-difference-ends-meaning = Un trait peut finir par une goutte, une pointe ou une coupe droite.
typefaces-difference-joins-meaning = Un empattement (petit pied) se raccorde à sa lettre par une courbe ou un angle vif.
typefaces-difference-opening-meaning = L’ouverture est le passage qui mène dans une lettre comme C ou e.
typefaces-difference-tilt-meaning = Les parties épaisses d’une lettre ronde suivent un axe droit ou incliné.
typefaces-difference-x-height-meaning = Sans ses jambages, une minuscule est haute comme un x. C’est la hauteur d’x.
typefaces-difference-weight-meaning = La graisse est l’épaisseur des traits principaux d’une lettre.
typefaces-difference-width-meaning = Des lettres de même hauteur peuvent être larges ou étroites.
typefaces-difference-count = { $difference } ({ $times })
typefaces-most-missed = Les différences qui t’ont le plus échappé : { $differences }.
typefaces-named = Police : { $name }
typefaces-more-letters = D’autres lettres de cette police :
typefaces-compared-with = Par rapport à { $other } :
typefaces-level-1 = { $side } × { $side } pièces ; polices très différentes
typefaces-level-2 = { $side } × { $side } pièces, plus mélangées ; { $cards } cartes
typefaces-level-3 = { $side } × { $side } pièces, moins de couleurs ; { $cards } cartes
typefaces-level-4 = { $side } × { $side } pièces, encore plus mélangées ; { $cards } cartes
typefaces-level-5 = { $side } × { $side } pièces ; l’image est cachée
typefaces-level-6 = { $side } × { $side } pièces ; polices plus proches
typefaces-level-7 = { $side } × { $side } pièces, très peu de couleurs ; { $cards } cartes
typefaces-level-8 = { $side } × { $side } pièces ; les polices les plus proches
typefaces-pair-with-help = Paire, avec aide
typefaces-pair-correct = Bonne paire
typefaces-pair-repeated = Déjà essayée
typefaces-pair-no-cost = Gratuit
typefaces-pair-wrong = Fausse paire
typefaces-task-heading = Trouve les paires
typefaces-task = Trouve { $pairs } paires de lettres de la même police (style). Les autres cartes sont seules.
typefaces-task-advice = Choisis deux cartes, ou glisse l’une sur l’autre. Regarde l’épaisseur des traits et leur terminaison.
typefaces-card-paired = Carte { $number }, lettre { $letter }, associée
typefaces-card-chosen = Carte { $number }, lettre { $letter }, choisie
typefaces-card-hinted = Carte { $number }, lettre { $letter }, marquée par un indice
typefaces-card = Carte { $number }, lettre { $letter }
typefaces-round-two = Manche 2 sur 2
typefaces-pairs-found = { $found } sur { $all }
typefaces-mistakes-made =
    { $allowed ->
        [one] { $made } sur { $allowed } permise
       *[other] { $made } sur { $allowed } permises
    }
typefaces-pairs = Paires
typefaces-mistakes = Erreurs
typefaces-hint = Indice (−{ $cost })
typefaces-back-to-cards = Retour aux cartes
typefaces-explain = Expliquer
typefaces-history-eb-garamond = Georg Duffner et Octavio Pardo l’ont créée. Elle suit les lettres de Claude Garamont, imprimées sur un spécimen de 1592.
typefaces-history-crimson-text = Sebastian Kosch l’a créée pour imprimer des livres. Elle s’inspire des garaldes comme le Garamond.
typefaces-history-cardo = David Perry l’a créée pour l’étude des écrits antiques et médiévaux. La police complète a des lettres pour beaucoup de langues anciennes.
typefaces-history-libre-baskerville = Pablo Impallari et Rodrigo Fuenzalida l’ont créée pour la lecture à l’écran. Elle vient d’un Baskerville américain de 1941.
typefaces-history-tinos = Steve Matteson l’a créée pour remplacer Times New Roman. Leurs lettres ont la même largeur, donc la mise en page ne bouge pas.
typefaces-history-caladea = Carolina Giovagnoli et Andrés Torresi l’ont créée en 2012, à partir d’une police appelée Cambo, redessinée plus étroite.
typefaces-history-bodoni-moda = Owen Earl l’a créée pour l’ère des ordinateurs. Ses formes remontent aux caractères de Giambattista Bodoni.
typefaces-history-libre-bodoni = Pablo Impallari et Rodrigo Fuenzalida l’ont créée pour le Web. Elle vient du Bodoni américain de Morris Fuller Benton.
typefaces-history-playfair-display = Claus Eggers Sørensen l’a créée pour les gros titres, et elle est sortie en 2011. Elle emprunte aux caractères de John Baskerville, du 18e siècle.
typefaces-history-roboto-slab = Christian Robertson l’a créée pour Google, et elle a rejoint Google Fonts en 2013. Elle accompagne Roboto, avec des empattements en blocs.
typefaces-history-zilla-slab = Le studio Typotheque l’a créée pour le logo et les titres de Mozilla. Elle dérive de Tesla, une police plus ancienne du studio.
typefaces-history-bitter = Sol Matas l’a créée pour une lecture confortable à l’écran. Ses lettres ont d’abord été pensées sur une grille de pixels.
typefaces-history-arimo = Steve Matteson l’a créée pour remplacer Arial. Leurs lettres ont la même largeur, donc la mise en page ne bouge pas.
typefaces-history-inter = Rasmus Andersson l’a créée pour les écrans d’ordinateur. Ses minuscules sont hautes, ce qui aide à les lire.
typefaces-history-roboto = Christian Robertson l’a créée chez Google pour les téléphones Android. Sortie en 2011, elle a remplacé une police appelée Droid.
typefaces-history-jost = Owen Earl l’a créée en pensant aux caractères allemands des années 1920. Son grand modèle est le Futura de Paul Renner.
typefaces-history-poppins = Jonny Pinhorn et Ninad Kale l’ont créée pour Indian Type Foundry. Ses lettres sont faites de formes simples, comme des cercles.
typefaces-history-outfit = Rodrigo Fuenzalida l’a créée pour une entreprise appelée Outfit. L’idée est venue des lettres de son logo.
typefaces-history-open-sans = Steve Matteson l’a créée pour l’imprimé, le Web et les téléphones. Il a donné à ses lettres des formes ouvertes, faciles à lire.
typefaces-history-fira-sans = Les studios Carrois et Edenspiekermann l’ont créée pour les téléphones Firefox de Mozilla. Elle devait être nette sur les bons écrans comme sur les mauvais.
typefaces-history-cabin = Pablo Impallari l’a créée en pensant à des caractères plus anciens. Elle s’inspire des lettres d’Edward Johnston et d’Eric Gill.
typefaces-history-courier-prime = Alan Dague-Greene l’a créée pour les scénarios de films. Elle vient du Courier, dessiné par Howard Kettler pour IBM dans les années 1950.
typefaces-history-jetbrains-mono = Philipp Nurullin et Konstantin Bulenkov l’ont créée pour l’entreprise JetBrains. Elle sert à écrire du code informatique.
typefaces-history-roboto-mono = Christian Robertson l’a créée pour Google, et elle est sortie en 2015. Elle donne la même largeur à toutes les lettres de Roboto, pour le code informatique.
typefaces-line-capitals = Capitales
typefaces-line-body = Hauteur d’x
typefaces-line-base = Ligne de base
typefaces-book-lacking = Dans le jeu, ces polices n’ont pas { $letters }. Les accents et les autres alphabets n’y sont pas.
typefaces-book-last-two = Voici les deux dernières polices que tu as choisies.
typefaces-part-spine = Épine
typefaces-part-spine-meaning = L’épine est la courbe qui traverse le milieu d’un S.
typefaces-part-ascender = Hampe
typefaces-part-ascender-meaning = La hampe est la partie d’une minuscule qui dépasse la hauteur d’x.
typefaces-part-shoulder = Épaule
typefaces-part-shoulder-meaning = L’épaule est l’arche d’un h, d’un m ou d’un n.
typefaces-part-counter = Contreforme
typefaces-part-counter-meaning = La contreforme est le vide dans une lettre.
typefaces-part-crossbar = Traverse
typefaces-part-crossbar-meaning = La traverse est le trait en travers d’une lettre, comme dans e, A et H.
typefaces-part-terminal = Terminaison
typefaces-part-terminal-meaning = La terminaison est le bout d’un trait courbe.
typefaces-part-serif = Empattement
typefaces-part-serif-meaning = L’empattement est un petit pied au bout d’un trait.
typefaces-part-stem = Fût
typefaces-part-stem-meaning = Le fût est un grand trait vertical d’une lettre.
typefaces-part-descender = Jambage
typefaces-part-descender-meaning = Le jambage est la partie d’une lettre qui descend sous la ligne de base.
typefaces-part-bowl = Panse
typefaces-part-bowl-meaning = La panse est une courbe qui enferme un vide, comme dans p, b et o.
typefaces-difference-monospacing = Chasse fixe
typefaces-difference-monospacing-meaning = Une police à chasse fixe donne la même place à chaque lettre, quelle que soit sa forme.
typefaces-tell-monospaced = Sa police est à chasse fixe.
typefaces-compared-with-monospaced = Par rapport à { $other }, à chasse fixe :
typefaces-pair-revealed = Tu as abandonné cette paire
