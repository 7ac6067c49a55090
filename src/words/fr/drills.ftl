### A model made this translation, and no native speaker has checked it.

drills-pairs = Paires
drills-flaw = Chasse au défaut
drills-kern = Crénage
drills-limit-pairs = polices de niveau { $level }
drills-limit-flaw =
    { $pixels ->
        [one] défauts d’environ { $pixels } pixel
       *[other] défauts d’environ { $pixels } pixels
    }
drills-limit-kern =
    { $pixels ->
        [one] lettres décalées de { $pixels } pixel
       *[other] lettres décalées de { $pixels } pixels
    }
drills-flaw-edge = Bord mal aligné
drills-flaw-gaps = Écarts inégaux
drills-flaw-margin = Marge inégale
drills-flaw-typeface = Lettre d’un autre style
drills-flaw-stretch = Lettre étirée
drills-flaw-line-spacing = Interlignage inégal
drills-flaw-centre = Élément décentré
drills-flaw-weight = Un élément trop gras
drills-flaw-edge-advice = Imagine une règle le long des bords gauches. Cherche l’élément qui n’est pas aligné.
drills-flaw-gaps-advice = Compare les écarts entre les éléments d’une rangée ou d’une liste.
drills-flaw-margin-advice = La marge est le bord vide de la page. Elle doit avoir la même largeur tout autour.
drills-flaw-typeface-advice = Trouve une lettre présente deux fois dans un titre. Les deux doivent être identiques.
drills-flaw-stretch-advice = Cherche une lettre plus large que ses voisines, aux côtés plus épais.
drills-flaw-line-spacing-advice = Vérifie que les lignes d’un paragraphe sont régulièrement espacées.
drills-flaw-centre-advice = Compare l’espace de part et d’autre de tout ce qui est centré.
drills-flaw-weight-advice = Cherche un élément plus gras que les autres dans sa rangée ou sa liste.
drills-answer-stretch = Un « { $letter } » était { $percent } % trop large.
drills-answer-typeface = Un « { $letter } » était dans la police { $wrong }. Les autres lettres étaient en { $right }.
drills-answer-weight = Les traits d’un élément avaient { $pixels } px de trop.
drills-answer-margin =
    { $pixels ->
        [one] Cet élément mordait de { $pixels } pixel sur la marge.
       *[other] Cet élément mordait de { $pixels } pixels sur la marge.
    }
drills-answer-line-spacing =
    { $pixels ->
        [one] Une ligne avait { $pixels } pixel d’espace en trop au-dessus.
       *[other] Une ligne avait { $pixels } pixels d’espace en trop au-dessus.
    }
drills-answer-gaps-left =
    { $pixels ->
        [one] Un élément était { $pixels } pixel trop à gauche.
       *[other] Un élément était { $pixels } pixels trop à gauche.
    }
drills-answer-gaps-right =
    { $pixels ->
        [one] Un élément était { $pixels } pixel trop à droite.
       *[other] Un élément était { $pixels } pixels trop à droite.
    }
drills-answer-gaps-up =
    { $pixels ->
        [one] Un élément était { $pixels } pixel trop haut.
       *[other] Un élément était { $pixels } pixels trop haut.
    }
drills-answer-gaps-down =
    { $pixels ->
        [one] Un élément était { $pixels } pixel trop bas.
       *[other] Un élément était { $pixels } pixels trop bas.
    }
drills-answer-centre-left =
    { $pixels ->
        [one] Cet élément était { $pixels } pixel à gauche du centre.
       *[other] Cet élément était { $pixels } pixels à gauche du centre.
    }
drills-answer-centre-right =
    { $pixels ->
        [one] Cet élément était { $pixels } pixel à droite du centre.
       *[other] Cet élément était { $pixels } pixels à droite du centre.
    }
drills-answer-centre-up =
    { $pixels ->
        [one] Cet élément était { $pixels } pixel au-dessus du centre.
       *[other] Cet élément était { $pixels } pixels au-dessus du centre.
    }
drills-answer-centre-down =
    { $pixels ->
        [one] Cet élément était { $pixels } pixel sous le centre.
       *[other] Cet élément était { $pixels } pixels sous le centre.
    }
drills-answer-edge-left =
    { $pixels ->
        [one] Cet élément commençait { $pixels } pixel trop à gauche.
       *[other] Cet élément commençait { $pixels } pixels trop à gauche.
    }
drills-answer-edge-right =
    { $pixels ->
        [one] Cet élément commençait { $pixels } pixel trop à droite.
       *[other] Cet élément commençait { $pixels } pixels trop à droite.
    }
drills-part-running = Le filet et son petit texte
drills-part-title = Le titre
drills-part-subtitle = Le sous-titre
drills-part-paragraph = Le paragraphe
drills-part-picture = L’image
drills-part-emblem = Le logo
drills-part-shapes = La rangée de formes
drills-part-list = La liste
drills-kern-letter = Lettre { $number } de { $word } : { $letter }
drills-kern-heading = Espace les lettres régulièrement
drills-kern-task = Fais glisser une lettre du milieu, ou choisis-la et utilise les flèches.
drills-kern-designers = L’espacement d’origine
drills-kern-too-wide =
    { $pixels ->
        [one] Le pire écart, dans « { $pair } », est trop large de { $pixels } pixel.
       *[other] Le pire écart, dans « { $pair } », est trop large de { $pixels } pixels.
    }
drills-kern-too-narrow =
    { $pixels ->
        [one] Le pire écart, dans « { $pair } », est trop étroit de { $pixels } pixel.
       *[other] Le pire écart, dans « { $pair } », est trop étroit de { $pixels } pixels.
    }
drills-kern-numbers = Chaque nombre indique de combien de pixels l’écart est trop large (+) ou trop étroit (−).
drills-kern-perfect = Chaque écart respecte l’espacement d’origine.
drills-title = Ateliers
drills-tagline = Juge et crée pour apprendre le graphisme.
drills-goal = Découvre la mise en page et les lettres en six courts ateliers. Si tu débutes en graphisme, commence par le cours.
drills-control-click = Clic
drills-control-choose = Choisir une carte, un défaut, une version
drills-control-drag = Glisser
drills-control-drag-does = Déplacer une lettre, une poignée, un bloc
drills-control-arrows = Flèches
drills-control-arrows-does = Déplacer un peu. Dans Crénage, haut et bas choisissent une lettre
drills-control-enter = Entrée
drills-control-enter-does = Vérifier, ou passer à la question suivante
drills-control-give-up = Abandonner et voir la réponse
drills-control-tap = Toucher
drills-tip-clock = Un atelier se complique quand tu réussis, et se simplifie quand tu te trompes. Son chrono s’arrête pendant les explications.
drills-tip-limit = Ton seuil est la difficulté à laquelle tu réussis environ 3 fois sur 4. Chaque atelier démarre près de ton dernier seuil.
drills-limit = Ton seuil : { $limit }
drills-pairs-caption = Associe les lettres par police
drills-flaw-caption = Trouve l’erreur dans une page
drills-kern-caption = Égalise les écarts d’un mot
drills-chart-easy = Facile
drills-chart-hard = Dur
drills-no-limit = Ton seuil n’a pas été mesuré
drills-limit-meaning = Ton seuil est le palier le plus dur où tu réussis environ 3 fois sur 4.
drills-chart-answers = Tes réponses dans cet atelier
drills-chart-limits = Ton seuil dans le temps
drills-play = Jouer à { $drill }
drills-review-none-known = Tu ne réussis encore aucun sujet à tous les coups.
drills-review-known = Tu réussis ces sujets : { $topics }.
drills-review-missed = Tu as surtout raté : { $topics }.
drills-review-reason = C’est l’atelier que tu n’as pas fait depuis le plus longtemps.
drills-advice-most-missed = Tu as surtout raté : { $topic }.
drills-advice-kern = Regarde trois lettres à la fois. Déplace celle du milieu jusqu’à ce qu’elle semble aussi proche de ses deux voisines.
drills-advice-flaw = Vérifie l’alignement des bords avant de lire les mots.
drills-advice-pairs = Cherche d’abord les empattements, les petits pieds de certaines lettres. Puis compare la terminaison des traits.
drills-verdict-repeat = Déjà jouée, cette partie ne compte pas
drills-verdict-too-few = Trop de questions faciles ratées pour mesurer ton seuil
drills-verdict-first = Ton premier résultat dans cet atelier
drills-verdict-better = Mieux que la dernière fois
drills-verdict-no-better = Pas mieux que la dernière fois
drills-headline =
    { $right ->
        [one] { $drill } : { $right } juste sur { $answers }
       *[other] { $drill } : { $right } justes sur { $answers }
    }
drills-score-right = Bonnes réponses
drills-score-difficulty = Bonus de difficulté
drills-saved = { $drill }, question { $number } sur { $all }
drills-stat-time = Temps
drills-stat-time-paused = Temps arrêté
drills-stat-right = Justes
drills-subtitle = Question { $number } sur { $all } · Partie { $game }
drills-next = Suivant
drills-pairs-heading = Cherche les petites différences
drills-give-up = Abandonner
drills-give-up-pair = Abandonner une paire
drills-flaw-found = Tu l’as trouvé
drills-flaw-elsewhere = Pas cet élément
drills-flaw-shown = Voici le défaut
drills-flaw-advice-heading = Comment le repérer
drills-flaw-show = Remettre le défaut
drills-flaw-fix = Corriger le défaut
drills-flaw-heading = Trouve le défaut
drills-flaw-task = Un défaut est une petite erreur. Un élément de cette page en a un. Choisis cet élément.
drills-flaw-kinds = Le défaut est l’un de ceux-ci :
drills-portfolio = Portfolio
drills-portfolio-count = Portfolio ({ $pieces })
drills-choose = Ou choisis un seul atelier
drills-start-daily = Lancer l’atelier du jour
drills-start-any = Choisir pour moi
drills-daily-about = Tout le monde a les mêmes { $count } questions, tirées de quatre ateliers. Elles sont de plus en plus dures. Le temps n’est pas limité.
drills-start-sitting = Lancer la séance { $number }
drills-course-done = Tu as fini le cours. Tu peux refaire chaque séance, avec de nouvelles questions.
drills-course = Le cours
drills-course-about = Apprends le graphisme en { $all } séances de quelques minutes. Chacune présente une idée et reprend ce que tu as raté.
drills-course-count =
    { $done ->
        [one] { $done } faite sur { $all }
       *[other] { $done } faites sur { $all }
    }
drills-course-all = Tout voir
drills-sitting-done = { $name }, faite
drills-found-alignment =
    { $count ->
        [one] Les quatre éléments partent du même bord.
       *[other] Les quatre éléments partent de { $count } bords différents.
    }
drills-found-proximity = Le titre du milieu est à { $own } pixels de son texte, et à { $other } du texte du dessus.
drills-found-repetition =
    { $count ->
        [one] Les trois titres ont la même taille.
       *[other] Les trois titres ont { $count } tailles différentes.
    }
drills-found-hierarchy = Le titre fait { $times } fois la hauteur du petit texte.
drills-found-contrast = Le contraste entre le texte et son fond est de { $ratio } pour 1.
drills-found-margins = La marge fait { $pixels } pixels de large.
drills-found-typefaces =
    { $count ->
        [one] Cette version utilise { $count } police.
       *[other] Cette version utilise { $count } polices.
    }
drills-found-centred = Le point d’équilibre du triangle est au centre du cercle.
drills-found-off-centre = Le point d’équilibre du triangle est { $pixels } pixels à gauche du centre du cercle.
drills-found-overshoot = Le cercle fait { $pixels } pixels de haut, et les carrés { $square }.
drills-found-figures-in-line = Les points décimaux sont alignés.
drills-found-figures = Les points décimaux s’étalent sur { $pixels } pixels.
drills-found-letter-gaps = Les écarts entre les lettres de « { $word } » font { $pixels } pixels en moyenne.
drills-found-kerned = Les lettres obliques s’emboîtent : le mot fait { $pixels } pixels de large.
drills-found-unkerned = Aucune lettre ne s’emboîte : le mot a des trous et fait { $pixels } pixels de large.
drills-found-stretch = Les lettres font { $percent } % de leur largeur d’origine.
drills-found-small-capitals = Les traits des petites capitales font { $percent } % de l’épaisseur de ceux des grandes.
drills-found-hanging = La première lettre part du même bord que les lignes suivantes.
drills-found-not-hanging = Le guillemet repousse la première lettre à { $pixels } pixels du bord.
drills-found-curly-marks = Les guillemets ouvrant et fermant ont des formes différentes.
drills-found-straight-marks = Les guillemets ouvrant et fermant sont identiques.
drills-found-en-dash = Le signe est un tiret moyen, de { $pixels } pixels.
drills-found-hyphen = Le signe est un trait d’union, de { $pixels } pixels.
drills-found-line-length = Une ligne compte environ { $count } caractères.
drills-found-leading = L’interlignage est de { $pixels } pixels, pour un corps de 14 pixels.
drills-found-lone-word =
    { $count ->
        [one] La dernière ligne a { $count } mot.
       *[other] La dernière ligne a { $count } mots.
    }
drills-found-small-letters = Le texte prend { $count } lignes, et ses lettres ont des hauteurs variées.
drills-found-capitals = Le texte prend { $count } lignes, et ses lettres ont toutes la même hauteur.
drills-found-word-gaps = Le plus grand écart entre deux mots fait { $pixels } pixels.
drills-found-one-start = Toutes les lignes partent du même bord.
drills-found-starts = Les débuts de ligne s’étalent sur { $pixels } pixels.
drills-found-indent = Chaque paragraphe commence en retrait de { $pixels } pixels.
drills-found-no-indent = Un nouveau paragraphe part du même bord que les autres lignes.
drills-topic-alignment = Bords gauches
drills-lesson-alignment = Des éléments qui partagent un bord semblent aller ensemble. C’est l’alignement.
drills-topic-proximity = Espace autour des titres
drills-lesson-proximity = Ce qui va ensemble doit être rapproché. C’est la proximité. Place un titre plus près de son texte que du texte du dessus.
drills-topic-hierarchy = Taille du titre
drills-lesson-hierarchy = Sur une affiche, un élément doit clairement venir en premier. Une forte différence de taille donne cet ordre à l’œil : c’est la hiérarchie.
drills-topic-contrast = Couleur du texte
drills-lesson-contrast = Un texte doit être bien plus clair ou plus foncé que son fond. Il faut un contraste d’au moins 4,5 pour 1 pour un petit texte, et de 3 pour 1 pour un grand.
drills-topic-margins = Marges
drills-lesson-margins = La marge est le bord vide d’une page. Une marge généreuse encadre la composition et protège le texte quand on coupe le papier.
drills-topic-repetition = Style des titres
drills-lesson-repetition = Ce qui a la même importance doit avoir le même aspect. C’est la répétition. Un changement de taille suggère un changement de sens.
drills-topic-typefaces = Choix des polices
drills-lesson-typefaces = Une ou deux polices suffisent le plus souvent. Au-delà, elles se disputent l’attention.
drills-topic-optical-centre = Position du triangle
drills-lesson-optical-centre = Une forme paraît centrée quand son poids est au milieu, même si les écarts à gauche et à droite diffèrent. C’est l’alignement optique.
drills-topic-overshoot = Taille du cercle
drills-lesson-overshoot = Un cercle paraît plus petit qu’un carré de même hauteur. Pour qu’ils semblent égaux, on dessine les formes rondes un peu plus hautes. C’est le débord optique.
drills-topic-figures = Position des nombres
drills-lesson-figures = Aligne une colonne de nombres sur la virgule (ici, un point). Un nombre plus long est alors toujours plus grand, et on les compare facilement.
drills-topic-line-length = Longueur des lignes
drills-lesson-line-length = Des lignes de 45 à 75 caractères se lisent bien. Après une ligne bien plus longue, on a du mal à trouver le début de la suivante.
drills-topic-leading = Interlignage
drills-lesson-leading = La distance entre les lignes s’appelle l’interlignage. Pour un paragraphe, compte 1,2 à 1,45 fois la taille du texte.
drills-topic-lone-word = Fin du paragraphe
drills-lesson-lone-word = Un mot seul sur la dernière ligne semble perdu : on parle souvent de veuve. Change un peu la largeur de la colonne pour lui donner de la compagnie.
drills-topic-capitals = Capitales ou minuscules
drills-lesson-capitals = Les capitales vont bien à quelques mots. Tout un paragraphe en capitales prend plus de place et se lit moins vite.
drills-topic-columns = Bord droit des colonnes
drills-lesson-columns = Un texte justifié est étiré pour avoir deux bords droits. Dans une colonne étroite, cela creuse des trous entre les mots : laisse le bord droit irrégulier.
drills-topic-centred = Alignement du paragraphe
drills-lesson-centred = Le centrage convient à quelques lignes courtes. Dans un paragraphe, un bord gauche net montre à l’œil où commence chaque ligne.
drills-topic-indents = Début des paragraphes
drills-lesson-indents = On doit voir où commence un paragraphe. Mets sa première ligne en retrait (c’est un alinéa), ou laisse un espace au-dessus.
drills-topic-spaced-capitals = Espacement des capitales
drills-lesson-spaced-capitals = Une ligne de capitales paraît serrée si tu n’ajoutes pas un peu d’espace entre les lettres. Cet espace s’appelle l’approche.
drills-topic-spaced-letters = Espacement des minuscules
drills-lesson-spaced-letters = Les minuscules sont dessinées pour être proches. Avec plus d’espace entre elles, les mots se défont.
drills-topic-kerning = Écarts des paires de lettres
drills-lesson-kerning = Les lettres obliques comme A et V laissent un trou si on ne les rapproche pas. Ajuster une paire de lettres s’appelle le crénage.
drills-topic-stretching = Largeur des lettres
drills-lesson-stretching = Étirer ou comprimer des lettres abîme leurs courbes et l’épaisseur de leurs traits. Change plutôt de taille ou de police.
drills-topic-small-capitals = Graisse des petites capitales
drills-lesson-small-capitals = Les vraies petites capitales sont dessinées pour aller avec les grandes. Des capitales simplement réduites paraissent maigres à côté.
drills-topic-hanging = Position du guillemet ouvrant
drills-lesson-hanging = Un guillemet est si léger qu’il ressemble à un vide. Dans un grand texte, sors-le dans la marge pour aligner les lettres.
drills-topic-marks = Forme des guillemets
drills-lesson-marks = Les vrais guillemets anglais se courbent ou penchent vers les mots. Les droits viennent de la machine à écrire, qui n’avait qu’une touche pour les deux.
drills-topic-dashes = Le signe entre jours ou heures
drills-lesson-dashes = En anglais, le tiret moyen veut dire « à », comme dans 9–5. Le trait d’union, plus court, relie des mots.
drills-compare-example = Un exemple : { $topic }
drills-compare-better = Mieux : { $finding }
drills-compare-worse = Pire : { $finding }
drills-compare-version = La version { $number } est meilleure
drills-compare-task = Quelle version est la mieux conçue ?
drills-compare-advice = Elles diffèrent sur un seul point, indiqué en haut.
drills-compare-right = Tu as choisi la meilleure version
drills-compare-wrong = L’autre version est meilleure
drills-compare-shown = Tu as abandonné celle-ci
drills-guides-hide = Sans repères
drills-guides-show = Avec repères
drills-critique-aligned = Chaque bloc partage un bord ou un axe avec un autre bloc ou avec la page.
drills-critique-strays =
    { $count ->
        [one] { $count } bloc n’est aligné sur rien.
       *[other] { $count } blocs ne sont alignés sur rien.
    }
drills-critique-stray =
    { $pixels ->
        [one] { $block } est à { $pixels } pixel de la ligne la plus proche.
       *[other] { $block } est à { $pixels } pixels de la ligne la plus proche.
    }
drills-critique-lead-small = { $block } fait { $times } fois la hauteur du plus grand des autres textes. Vise au moins { $asked } fois.
drills-critique-lead-narrow = { $block } couvre { $width } % de la largeur de la page. Vise au moins { $least } %.
drills-critique-picture-small = L’image couvre { $cover } % de la page. Vise au moins { $least } %.
drills-critique-lead = { $block } fait { $times } fois la hauteur du plus grand des autres textes, et l’image couvre { $cover } % de la page.
drills-critique-crowded = Le texte encadré touche un autre bloc, ou presque. Donne-lui de l’air.
drills-critique-tight =
    { $pixels ->
        [one] { $block } est à { $pixels } pixel du bord. Laisses-en au moins { $least }.
       *[other] { $block } est à { $pixels } pixels du bord. Laisses-en au moins { $least }.
    }
drills-critique-bleed = Une image peut aussi aller jusqu’au bord.
drills-critique-margins = Tout le texte est à au moins { $least } pixels du bord, et rien n’est serré.
drills-critique-faint = { $block } a un contraste de { $ratio } pour 1 avec son fond. À cette taille, il faut { $least } pour 1.
drills-critique-contrast = Tout le texte ressort sur son fond. Le plus faible contraste est de { $ratio } pour 1.
drills-critique-empty = Un côté de la page est une marge vide qui en prend { $empty } %. Étale ta composition, ou agrandis-la.
drills-piece = Affiche pour { $title }
drills-block-picture = Image
drills-block-title = Titre
drills-block-subtitle = Sous-titre
drills-block-details = Infos
drills-block-the-picture = L’image
drills-block-the-title = Le titre
drills-block-the-subtitle = Le sous-titre
drills-block-the-details = Le bloc d’infos
drills-compose-corner = Coin qui change la taille
drills-brief-picture = L’image doit attirer l’œil en premier, puis le titre.
drills-brief-details = On doit voir d’abord les infos, « { $details } ». Donne-leur au moins { $times } fois la hauteur des autres textes.
drills-brief-title = On doit voir d’abord le titre. Donne-lui au moins { $times } fois la hauteur des autres textes.
drills-brief = Annonce « { $title } ».
drills-compose-heading = Ta consigne
drills-compose-advice = Fais glisser les blocs et aligne-les. Garde le texte à l’intérieur de la marge rose, et rends-le facile à lire.
drills-tool-shape = Forme
drills-tool-one-line = Une ligne
drills-tool-two-lines = Deux lignes
drills-tool-centre = Centrer
drills-tool-right = À droite
drills-tool-left = À gauche
drills-tool-smaller = Réduire
drills-tool-larger = Agrandir
drills-tool-colour = Couleur
drills-compose-next = Bloc suivant
drills-measure-alignment = Alignement : { $score }
drills-measure-hierarchy = Hiérarchie : { $score }
drills-measure-margins = Marges : { $score }
drills-measure-contrast = Contraste : { $score }
drills-critique-choose = Choisis un critère pour le voir tracé sur ton travail.
drills-critique-taste = Le score ne mesure que ces quatre critères. Il ne juge pas le goût.
drills-compose-finish = Ajouter au portfolio
drills-compose-revise = Retoucher
drills-export = Exporter
drills-tool-typeface = Police
drills-sitting-1 = Aligner
drills-sitting-1-idea = Quand des éléments d’une page partagent un bord, l’œil voit une ligne qui les relie. C’est l’alignement. Un élément un peu décalé a l’air d’une erreur.
drills-sitting-2 = Regrouper
drills-sitting-2-idea = L’espace montre ce qui va ensemble. Rapproche les éléments liés, et laisse des écarts égaux entre les éléments de même nature.
drills-sitting-3 = Mettre en avant
drills-sitting-3-idea = La taille montre ce qui compte. Agrandis nettement l’élément le plus important, et donne la même taille à ceux qui comptent autant. Cet ordre s’appelle la hiérarchie.
drills-sitting-4 = Faire ressortir le texte
drills-sitting-4-idea = Le contraste dit à quel point un texte est plus clair ou plus foncé que son fond. Noir sur blanc, il est de 21 pour 1. Un petit texte demande au moins 4,5 pour 1.
drills-sitting-5 = Laisser une marge
drills-sitting-5-idea = La marge est le bord vide d’une page. Elle encadre la composition : fais-la généreuse, et ne laisse rien y déborder.
drills-sitting-6 = Ta première affiche
drills-sitting-6-idea = Utilise maintenant ce que tu sais. Tu as une image, trois textes et une consigne, qui dit ce que l’affiche doit faire. Tu peux vérifier ton travail autant que tu veux.
drills-sitting-7 = Distinguer les polices
drills-sitting-7-idea = Une police est un style d’écriture. Cherche d’abord les empattements, les petits pieds de certaines lettres. Puis compare les traits épais et fins.
drills-sitting-8 = Limiter les polices
drills-sitting-8-idea = Une police pour les titres et une pour le texte suffisent en général. Une fois le style choisi, tout ce qui s’en écarte attire l’œil.
drills-sitting-9 = Aérer les lignes
drills-sitting-9-idea = La distance entre les lignes s’appelle l’interlignage. Dans un paragraphe, il doit être régulier, et faire environ 1,2 à 1,45 fois la taille du texte.
drills-sitting-10 = La longueur des lignes
drills-sitting-10-idea = Une ligne de 45 à 75 caractères se lit bien. Bien plus longue, elle est dure à suivre. Bien plus courte, elle a trop peu d’espaces à étirer pour former un bord droit net.
drills-sitting-11 = Soigner un paragraphe
drills-sitting-11-idea = Un paragraphe a besoin d’un début clair, d’un bord gauche net où revenir, et d’une dernière ligne de plus d’un mot.
drills-sitting-12 = Créner des paires
drills-sitting-12-idea = Certaines paires de lettres, comme A et V, laissent un trou entre elles. Le crénage les rapproche, jusqu’à ce que tout le mot semble régulier. Les graphistes en jugent à l’œil.
drills-sitting-13 = Espacer tout un mot
drills-sitting-13-idea = L’approche change l’espace entre toutes les lettres à la fois. Les capitales gagnent à en avoir un peu plus. Mieux vaut laisser les minuscules comme elles sont.
drills-sitting-14 = Doser les capitales
drills-sitting-14-idea = Les capitales vont bien à quelques mots, pas à tout un paragraphe. Les petites capitales sont plus discrètes, mais il en faut de vraies, dessinées pour cette taille.
drills-sitting-15 = Tracer une courbe
drills-sitting-15-idea = Les lettres sont faites de courbes entre des points. Chaque bout d’une courbe a une poignée. Plus les poignées sont longues, plus la courbe est bombée.
drills-sitting-16 = Ne pas étirer les lettres
drills-sitting-16-idea = Chaque trait épais ou fin a été équilibré. Étirer ou comprimer une lettre change ses traits verticaux, mais pas les horizontaux : l’équilibre est perdu.
drills-sitting-17 = Te fier à ton œil
drills-sitting-17-idea = Des formes de même mesure ne paraissent pas toujours égales. Les graphistes agrandissent un peu les cercles, et centrent une forme asymétrique selon son poids.
drills-sitting-18 = Choisir les bons signes
drills-sitting-18-idea = Un clavier a moins de signes qu’une police. Utilise de vrais guillemets, le tiret plus long pour les intervalles, et sors un grand guillemet ouvrant de l’alignement des lettres.
drills-sitting-19 = Listes et nombres
drills-sitting-19-idea = Une liste sert à comparer. Ses lignes doivent se ressembler et être régulièrement espacées, et ses nombres s’aligner sur la virgule (ici, un point).
drills-sitting-20 = Tes dernières affiches
drills-sitting-20-idea = Finis le cours avec deux autres affiches pour ton portfolio. Essaie de les rendre différentes. Chaque consigne a beaucoup de bonnes réponses.
drills-limit-step = difficulté { $step } sur { $all }
drills-compare = Comparer
drills-shape = Courbes
drills-compose = Composer
drills-compare-caption = Choisis la meilleure version
drills-shape-caption = Corrige les courbes d’une lettre
drills-compose-caption = Compose ta propre affiche
drills-limit-shape =
    { $pixels ->
        [one] courbes à { $pixels } pixel près
       *[other] courbes à { $pixels } pixels près
    }
drills-advice-shape = Regarde l’épaisseur du trait, et pas seulement son bord. Il doit s’épaissir et s’affiner en douceur.
drills-advice-compose = Essaie une mise en page très différente, comme un texte centré ou un titre posé sur l’image.
drills-part-button = Le bouton
drills-part-barcode = Le code-barres
drills-flaw-named = Cherche ce défaut :
drills-begin = Essayer
drills-kern-designer-moved =
    { $pixels ->
        [one] La police crène « { $pair } » en rapprochant ses lettres de { $pixels } pixel.
       *[other] La police crène « { $pair } » en rapprochant ses lettres de { $pixels } pixels.
    }
drills-kern-change =
    { $before ->
        [one] L’erreur totale était de { $before } pixel, et elle est maintenant de { $now }.
       *[other] L’erreur totale était de { $before } pixels, et elle est maintenant de { $now }.
    }
drills-control-next = Passer à la poignée ou au bloc suivant
drills-control-first = Choisir la version 1
drills-control-second = Choisir la version 2
drills-control-versions = Choisir une version dans Comparer
drills-control-tools = Réduire ou agrandir un bloc, ou changer sa couleur
drills-tip-quality = Crénage, Courbes et Composer te donnent un score sur 100. À partir de { $pass }, c’est une bonne réponse.
drills-tip-course = Le cours, l’atelier du jour et Composer n’ont pas de limite de temps.
drills-tip-portfolio = Les affiches que tu finis dans Composer vont dans ton portfolio.
drills-sitting = Séance { $number }
drills-daily = Atelier du jour
drills-portfolio-empty = Ton portfolio est vide. Chaque affiche que tu finis dans Composer est gardée ici, et tu peux l’exporter en PNG et en PDF.
drills-portfolio-start = Créer une affiche
drills-portfolio-really-delete = Supprimer pour de bon
drills-portfolio-delete = Supprimer
drills-portfolio-export = Exporter en PNG et PDF
drills-report-right = Juste
drills-report-wrong = Faux
drills-report-next = La prochaine séance est « { $title } ».
drills-report-last = C’était la dernière des { $all } séances.
drills-report-again = Ce que tu as raté reviendra dans d’autres séances.
drills-report-stars = Les étoiles se gagnent à { $one }, { $two } et { $three } bonnes réponses.
drills-verdict-sitting = Tu as fini cette séance
drills-verdict-kept = Ton affiche est dans ton portfolio
drills-verdict-not-kept = Rien n’a été ajouté à ton portfolio
drills-verdict-too-short = Ton seuil demande au moins { $least } réponses
drills-headline-made = { $drill } : { $score } sur 100
drills-headline-average = { $drill } : { $score } sur 100 en moyenne
drills-score-quality = Scores de tes créations
drills-review-now = Actuel : { $now }
drills-review-change = Début : { $first } ; fin : { $now }
drills-review-empty = Finis un atelier ou une séance pour voir la plus petite différence que tu repères.
drills-review-rising = La courbe monte quand tu repères de plus petites différences.
drills-advice-compare = Avant de choisir, essaie de dire pourquoi une version est meilleure.
drills-review-score = un score de { $score }
drills-subtitle-introduction =
    { $all ->
        [one] { $all } question, sans limite de temps
       *[other] { $all } questions, sans limite de temps
    }
drills-subtitle-review = Question { $number } sur { $all } · Tu en as déjà raté une de ce type
drills-subtitle-brief = Partie { $game }
drills-subtitle-question = Question { $number } sur { $all }
drills-sitting-title = Séance { $number } : { $title }
drills-next-sitting = Séance suivante
drills-shape-handle = Poignée { $number }
drills-shape-heading = Corrige la courbe
drills-shape-task =
    { $count ->
        [one] Une courbe de cette lettre est trop plate ou trop bombée. Fais glisser les poignées rondes jusqu’à ce que la lettre semble juste.
       *[other] Deux courbes de cette lettre sont trop plates ou trop bombées. Fais glisser les poignées rondes jusqu’à ce que la lettre semble juste.
    }
drills-shape-advice = Une poignée attire sa courbe vers elle. Compare l’épaisseur avec le reste de la lettre.
drills-shape-next = Autre poignée
drills-shape-close = Ta courbe suit partout celle d’origine, à environ un pixel près.
drills-shape-too-full =
    { $pixels ->
        [one] Au pire endroit, ta courbe est trop bombée de { $pixels } pixel.
       *[other] Au pire endroit, ta courbe est trop bombée de { $pixels } pixels.
    }
drills-shape-too-flat =
    { $pixels ->
        [one] Au pire endroit, ta courbe est trop plate de { $pixels } pixel.
       *[other] Au pire endroit, ta courbe est trop plate de { $pixels } pixels.
    }
drills-shape-corner = Une poignée n’a pas la direction d’origine. Garde chaque poignée dans l’axe du contour qu’elle prolonge.
drills-shape-key-yours = Voici la lettre avec ta courbe.
drills-shape-key-designers = Voici la lettre d’origine, avec les poignées qui la traceraient.
drills-shape-key = La lettre d’origine est bleue, et ta courbe est le trait rouge.
drills-check = Vérifier
drills-nudge-left = Vers la gauche
drills-nudge-right = Vers la droite
drills-nudge-up = Monter
drills-nudge-down = Descendre
drills-layer-both = Les deux
drills-layer-yours = À toi
drills-layer-designers = D’origine
drills-given-up = Tu as abandonné : le score est 0.
drills-quality = { $score } sur 100
drills-quality-too-low = { $score } sur 100. Il faut { $pass } pour réussir.
