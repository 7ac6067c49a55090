### A model made this translation, and no native speaker has checked it.

cafe-level-1 = Trouve le calme et garde { $percent } % d’attention
cafe-level-2 = Café, deux tâches et des délais
cafe-level-3 = Un casque, des fiches et une amie
cafe-level-4 = Dire chut, et un appel
cafe-level-5 = Des brioches, dans un café sombre
cafe-title = Café Révisions
cafe-tagline = Trouve la meilleure place et finis tes devoirs.
cafe-goal = Finis tes devoirs avant d’épuiser ton attention ou ton temps. À une bonne place, tu travailles vite. À une mauvaise, tu ralentis et ton attention baisse.
cafe-keys-arrows = Flèches
cafe-keys-walk = Aller à une place libre (ou cliquer dessus)
cafe-choose-task = Choisir une tâche
cafe-keys-order = Commander café ou brioche
cafe-keys-tools = Mettre le casque ou dire chut
cafe-keys-faster = Maintenir pour accélérer
cafe-touch-seat = Toucher une place
cafe-touch-walk = Aller à cette place
cafe-touch-task = Toucher une tâche
cafe-touch-work = Faire cette tâche
cafe-touch-hold = Maintenir
cafe-touch-read = Lire l’info d’une place ou d’un bouton. Glisse pour annuler.
cafe-tip-seats = Les barres d’une place libre la notent pour ta tâche. Avec trois barres, ton attention monte ; avec moins, elle baisse. Survole un élément pour en savoir plus.
cafe-tip-flow = Dès le niveau { $level }, rester à une bonne place donne de l’élan, indiqué par des étoiles. Tu vas jusqu’à { $percent } % plus vite. Bouger l’arrête, et changer de tâche l’affaiblit.
cafe-tip-noise = Le casque divise le bruit par deux, mais use la batterie. Si tu dis chut, une personne souriante se tait, et une personne fâchée fait plus de bruit.
cafe-tip-counter = Personne ne prend ta place quand tu commandes.
cafe-saved-week = Semaine d’examen, jour { $day }
cafe-percent-done = { $percent } % faits
cafe-review-no-wins = Tu n’as encore gagné aucun niveau.
cafe-review-wins =
    { $count ->
        [one] Tu as gagné le niveau { $levels }.
       *[other] Tu as gagné les niveaux { $levels }.
    }
cafe-review-grade = Ta meilleure note en semaine d’examen est { $grade }.
cafe-review-focus =
    { $count ->
        [one] Tu as épuisé ton attention dans { $count } partie récente.
       *[other] Tu as épuisé ton attention dans { $count } parties récentes.
    }
cafe-review-time =
    { $count ->
        [one] Le temps t’a manqué dans { $count } partie récente.
       *[other] Le temps t’a manqué dans { $count } parties récentes.
    }
cafe-suggest-week = Tu as gagné dans tous les cafés. En semaine d’examen, tu changes de café chaque jour.
cafe-start-week = Lancer la semaine
cafe-week-advice-focus = { $day }, tu as épuisé ton attention. La fatigue réduit celle du lendemain : couche-toi tôt après une dure journée.
cafe-week-advice-time = { $day }, le temps t’a manqué. Joue au niveau { $number } pour t’exercer dans ce café.
cafe-week-advice-tired =
    { $lost ->
        [one] La fatigue t’a coûté { $lost } point. En cas de fatigue le vendredi, couche-toi tôt.
       *[other] La fatigue t’a coûté { $lost } points. En cas de fatigue le vendredi, couche-toi tôt.
    }
cafe-week-advice-none = Tu as tous les points de travail, de délais et de repos. Essaie maintenant le café sans fin.
cafe-points-finished = Toutes les tâches finies
cafe-points-focus = Attention restante
cafe-points-money = Argent restant
cafe-won = Tu as fini toutes les tâches
cafe-lost-focus = Attention épuisée
cafe-lost-time = Temps écoulé
cafe-exam-a = Tu as la meilleure note
cafe-exam-b = Tu as une bonne note
cafe-exam-failed = Tu as raté l’examen
cafe-exam-passed = Tu as réussi l’examen
cafe-order-coffee = Commander un café
cafe-order-bun = Commander une brioche
cafe-use-headphones = Mettre ou enlever le casque
cafe-ask-for-quiet = Dire chut
cafe-choose-task-number = Choisir la tâche { $number }
cafe-name-corner = Le Café du Coin
cafe-name-reading-room = Le Salon de Lecture
cafe-name-station = Le Bar de la Gare
cafe-name-glasshouse = La Verrière
cafe-name-night-owl = L’Oiseau de Nuit
cafe-faster = Accélérer
cafe-task-done = À temps
cafe-task-spoken = { $name } : { $percent } % faits.
cafe-coffee-price = Café { $price }
cafe-bun-price = Brioche { $price }
cafe-headphones = Casque
cafe-evening-title = { $day } soir
cafe-outlook-exam = L’examen est demain. Réviser tard rapporte des points, mais la fatigue en fait perdre.
cafe-outlook = Tu as reçu { $amount } d’argent de poche. La fatigue réduit ton attention. Pour l’instant, tu commencerais demain à { $percent } %.
cafe-evening-choose = Que fais-tu ce soir ?
cafe-tiredness = Fatigue
cafe-subtitle-evening = Semaine d’examen · Partie { $number }
cafe-percent = { $percent } %
cafe-choice-spoken-price = { $name } ({ $price }).
cafe-choice-spoken = { $name }.
cafe-counter = Aller au comptoir
cafe-time = Temps restant
cafe-money = Argent
cafe-subtitle-week = Semaine d’examen · { $day } · { $cafe }
cafe-subtitle = Niveau { $level } · { $cafe }
cafe-bars-legend = Plus il y a de barres, mieux la place convient à ta tâche.
cafe-bars-good = attention monte
cafe-bars-fair = elle baisse
cafe-bars-poor = baisse vite
cafe-bars-bad = baisse très vite
cafe-week-last-grade = Ta dernière note était { $grade }.
cafe-week-caption = Révise aux cinq niveaux et obtiens une note.
cafe-chart-title = Ton attention dans le temps
cafe-chart-task = Tâche finie
cafe-chart-move = Autre place
cafe-chart-coffee = Café
cafe-chart-bun = Brioche
cafe-chart-quiet = Chut !
cafe-grade = Note { $grade }
cafe-story-title = Ta semaine, jour par jour
cafe-status-won = Tu as fini toutes les tâches. Bravo !
cafe-status-no-focus = Ton attention est épuisée. Tu ranges ton sac et tu sors.
cafe-status-no-time = Le temps est écoulé.
cafe-a-coffee = un café
cafe-a-bun = une brioche
cafe-collecting = Tu récupères { $order }.
cafe-at-counter = Commande avec les boutons ci-dessous. Personne ne prendra ta place.
cafe-queueing =
    { $ahead ->
        [one] Tu fais la queue pour { $order }. Il y a { $ahead } personne devant toi.
       *[other] Tu fais la queue pour { $order }. Il y a { $ahead } personnes devant toi.
    }
cafe-fetching = Tu vas acheter { $order }. Personne ne prendra ta place.
cafe-about-counter = Tu peux commander au comptoir. Personne ne prend ta place pendant ce temps.
cafe-about-headphones = Le casque divise le bruit par deux, sauf en appel. La barre dessous est ta batterie, qu’une prise recharge.
cafe-about-quiet-nobody = Ce bouton demande le calme à la personne voisine la plus bruyante. Pour l’instant, il n’y en a pas.
cafe-about-quiet-friendly = La personne la plus bruyante à côté a l’air aimable. Dire chut coûte { $percent } % d’attention.
cafe-about-quiet-angry = La personne la plus bruyante à côté a l’air fâchée. Si tu dis chut, ce sera pire.
cafe-about-faster-key = Le temps passe { $times } fois plus vite. Tu peux aussi maintenir { $key }.
cafe-about-faster = Le temps passe { $times } fois plus vite.
cafe-about-task = Les barres notent maintenant les places pour cette tâche.
cafe-hint-seat = Il y a trop de bruit pour lire ici. Clique sur une place à trois barres.
cafe-hint-typing = Pour la saisie, il faut une place près d’une prise, et pas un canapé. Les barres notent maintenant les places pour la saisie.
cafe-hint-quiet = La personne à côté est bruyante, mais a l’air aimable. Essaie de dire chut.
cafe-hint-headphones = C’est bruyant ici. Le casque divise le bruit par deux, tant qu’il reste de la batterie.
cafe-hint-flow = Les étoiles autour de toi montrent ton élan. Plus tu restes à une bonne place, plus tu travailles vite.
cafe-hint-faster-key = Ton travail avance bien. Maintiens { $key } pour accélérer le temps.
cafe-hint-faster = Ton travail avance bien. Appuie sur le bouton à deux flèches pour accélérer le temps.
cafe-hint-coffee = Ton attention est basse, ce qui te ralentit. Un café la fera remonter.
cafe-monday = Lundi
cafe-tuesday = Mardi
cafe-wednesday = Mercredi
cafe-thursday = Jeudi
cafe-friday = Vendredi
cafe-monday-short = Lun
cafe-tuesday-short = Mar
cafe-wednesday-short = Mer
cafe-thursday-short = Jeu
cafe-friday-short = Ven
cafe-price = { $amount } €
cafe-reading = Lecture
cafe-typing = Saisie
cafe-cards = Fiches
cafe-call = Appel
cafe-reading-needs = Pour lire, il faut du calme.
cafe-typing-needs = La saisie demande une table et une prise. Les bavardages ne la gênent pas.
cafe-cards-needs = Les fiches demandent un peu de bruit. Elles lassent après { $seconds } secondes, jusqu’à ce que tu changes de tâche.
cafe-call-needs = Pour un appel, il faut la cabine (la place avec des cloisons) ou personne autour.
cafe-coffee-effect = Un café rend jusqu’à { $percent } % d’attention. Il faut aller le chercher au comptoir.
cafe-bun-effect = Une brioche te fait travailler { $percent } % plus vite pendant { $seconds } secondes. Puis tu ralentis pendant { $sleepy } secondes.
cafe-why-counter = Le comptoir est bruyant.
cafe-why-music = La musique est forte.
cafe-why-musician = Le musicien de rue joue fort.
cafe-why-phone = Quelqu’un téléphone.
cafe-why-typing = Quelqu’un tape bruyamment.
cafe-why-child = Un enfant crie.
cafe-why-chatting = Quelqu’un bavarde.
cafe-why-noise = Il y a trop de bruit.
cafe-why-dark = Elle manque de lumière.
cafe-why-sun = Le soleil tape sur ton écran.
cafe-why-no-power = Pas de courant ici.
cafe-why-battery = Ta batterie est vide.
cafe-why-no-table = Elle n’a pas de table.
cafe-why-quiet = C’est trop calme.
cafe-why-comfortable = Elle est trop confortable.
cafe-why-bored = Tu en as assez. Fais une autre tâche un moment.
cafe-why-not-private = On peut t’entendre.
cafe-why-shared = La table est partagée.
cafe-brief-noise = trop de bruit
cafe-brief-dark = trop sombre
cafe-brief-sun = trop de soleil
cafe-brief-no-power = sans courant
cafe-brief-battery = batterie vide
cafe-brief-no-table = sans table
cafe-brief-quiet = trop calme
cafe-brief-comfortable = trop cosy
cafe-brief-bored = ennui
cafe-brief-not-private = pas discret
cafe-rated-reading = Cette place vaut { $percent } % pour la lecture.
cafe-rated-typing = Cette place vaut { $percent } % pour la saisie.
cafe-rated-cards = Cette place vaut { $percent } % pour les fiches.
cafe-rated-call = Cette place vaut { $percent } % pour un appel.
cafe-why-good-other = Ton attention y monterait.
cafe-why-good = Ici, ton attention monte.
cafe-professor = Le professeur aime les fenêtres et ne fait pas de bruit.
cafe-banker = Le banquier parle fort au téléphone et se fâche vite.
cafe-knitter = La tricoteuse bavarde sans arrêt, mais elle est aimable.
cafe-writer = L’écrivaine aime les prises et tape fort toutes les quelques secondes.
cafe-reader = Cette personne lit sans faire de bruit.
cafe-talker = Cette personne bavarde sans arrêt.
cafe-caller = Cette personne téléphone sans arrêt.
cafe-typist = Cette personne tape bruyamment.
cafe-child = Cet enfant crie toutes les quelques secondes.
cafe-looks-angry = Son air est fâché.
cafe-free-in =
    { $seconds ->
        [one] La place sera libre dans { $seconds } seconde.
       *[other] La place sera libre dans { $seconds } secondes.
    }
cafe-table = Table
cafe-sofa = Canapé
cafe-shared-table = Table commune
cafe-stool = Tabouret
cafe-booth = Cabine
cafe-lamp = lampe
cafe-window = fenêtre
cafe-socket = prise
cafe-seat-plain = { $furniture }.
cafe-seat-with = { $furniture } ({ $features }).
cafe-no-seat-that-way = Il n’y a pas de place libre de ce côté.
cafe-seat-taken = Cette place est prise.
cafe-no-money-coffee = Tu n’as pas assez d’argent pour un café.
cafe-no-money-bun = Tu n’as pas assez d’argent pour une brioche.
cafe-ordered-nothing = Tu n’as rien commandé, donc tu retournes à ta place.
cafe-nobody-noisy = Personne ne fait de bruit près de toi.
cafe-just-asked = Attends quelques secondes avant de redire chut.
cafe-goes-quiet = « Oh, pardon ! » La personne se tait un moment.
cafe-gets-louder = « Quel culot ! » La personne fait plus de bruit.
cafe-battery-empty = Ta batterie est vide. Va près d’une prise pour la recharger.
cafe-task-already-done = Tu as déjà fini cette tâche.
cafe-grinder-soon = Le moulin à café fera du bruit près du comptoir.
cafe-grinder-now = Le moulin à café fait du bruit près du comptoir.
cafe-music-soon = La musique sera forte près de l’enceinte.
cafe-music-now = La musique est forte près de l’enceinte.
cafe-crowd-soon = Une foule bruyante prendra toutes les places libres.
cafe-crowd-now = La foule rend toutes les places bruyantes.
cafe-musician-soon = Un musicien de rue va jouer près des fenêtres.
cafe-musician-now = Un musicien de rue joue dehors.
cafe-clouds-soon = Des nuages vont assombrir les places côté fenêtre.
cafe-clouds-now = Les nuages assombrissent le côté fenêtres.
cafe-power-cut-soon = Une coupure de courant ralentira la saisie.
cafe-power-cut-now = Le courant est coupé : la saisie est lente.
cafe-quiet-soon = Un moment de calme arrive, idéal pour lire.
cafe-quiet-now = Tout le monde se tait : c’est idéal pour lire.
cafe-sun-soon = Le soleil va taper sur les places côté fenêtre.
cafe-sun-now = Le côté fenêtres est au soleil.
cafe-offer-soon = Les prix vont baisser un moment.
cafe-offer-now = Tout est moins cher au comptoir.
cafe-advice-walking = Tu as perdu environ { $seconds } secondes à passer d’une place à l’autre sans t’installer. Choisis-en une et restes-y jusqu’à ce que ses barres baissent.
cafe-advice-none = Tu n’as presque pas perdu de temps. Essaie le niveau suivant ou le café sans fin.
cafe-advice-noise = C’était bruyant. Quand tes barres baissent, cherche une place libre qui en a plus.
cafe-advice-dark = Il faisait sombre. Lis près d’une fenêtre ou d’une lampe.
cafe-advice-sun = Le soleil tapait sur ton écran. Mets-toi à l’ombre.
cafe-advice-power = Il n’y avait pas de courant. Tape près d’une prise.
cafe-advice-sofa = C’était un canapé. Tape à une table.
cafe-advice-quiet = C’était trop calme. Fais tes fiches là où il y a un peu de bruit.
cafe-advice-comfortable = C’était trop confortable. Fais tes fiches à une table ou sur un tabouret.
cafe-advice-bored = Change de tâche après { $seconds } secondes, et reviens-y plus tard.
cafe-advice-private = On pouvait t’entendre. Appelle depuis la cabine ou une place sans personne autour.
cafe-adds-tiredness = La fatigue augmente de { $points }.
cafe-sleep = Se coucher tôt
cafe-sleep-effect = Tu te reposes bien. Ta fatigue baisse des trois quarts.
cafe-power-bank = Acheter une batterie
cafe-power-bank-effect = Ta batterie dure deux fois plus, toute la semaine.
cafe-discount-card = Acheter une carte promo
cafe-discount-card-effect = Tout coûte { $amount } de moins au comptoir, toute la semaine.
cafe-study-late-exam =
    { $marks ->
        [one] Tu gagnes { $marks } point à l’examen.
       *[other] Tu gagnes { $marks } points à l’examen.
    }
cafe-study-late-effect = Demain, { $percent } % seront déjà faits.
cafe-study-late = Réviser tard
cafe-job = Faire un petit job
cafe-job-effect = Tu gagnes { $amount }.
cafe-story-finished = { $cafe } : tu as fini en { $time }.
cafe-story-no-focus = { $cafe } : attention épuisée à { $percent } % du travail.
cafe-story-no-time = { $cafe } : temps écoulé à { $percent } % du travail.
cafe-story-arguments =
    { $count ->
        [one] Tu as eu { $count } dispute.
       *[other] Tu as eu { $count } disputes.
    }
cafe-story-coffees =
    { $count ->
        [one] Tu as bu { $count } café.
       *[other] Tu as bu { $count } cafés.
    }
cafe-story-one-seat = Tu as gardé la même place.
cafe-story-moves = Tu as changé { $count } fois de place.
cafe-story-sleep = Tu as filé au lit tôt.
cafe-story-power-bank = Tu as acheté une batterie.
cafe-story-discount-card = Tu as acheté une carte promo.
cafe-story-study-late = Tu as révisé tard.
cafe-story-job = Tu as fait un petit job.
cafe-points-work = Travail fait
cafe-marks-days = Journées finies
cafe-points-time = Temps restant
cafe-marks-rest = Repos avant l’examen
cafe-marks-late = Révisions du vendredi soir
cafe-week = Semaine d’examen
cafe-endless = Café sans fin
cafe-endless-at = Café sans fin au niveau { $level }
cafe-endless-caption = Garde ton attention dans un café qui se remplit.
cafe-endless-best = Ton record à ce niveau est de { $best }.
cafe-subtitle-endless = Café sans fin · Niveau { $level }
cafe-saved-endless =
    { $count ->
        [one] Café sans fin, { $count } tâche finie
       *[other] Café sans fin, { $count } tâches finies
    }
cafe-endless-over =
    { $count ->
        [one] Tu as fini { $count } tâche
       *[other] Tu as fini { $count } tâches
    }
cafe-endless-missed =
    { $count ->
        [0] Le café s’est rempli jusqu’à épuiser ton attention.
        [one] Ton attention est épuisée. Tu as dépassé { $count } délai en route.
       *[other] Ton attention est épuisée. Tu as dépassé { $count } délais en route.
    }
cafe-busier = Le café se remplit, et le bruit monte.
cafe-missed-endless = Tu as dépassé un délai, ce qui coûte { $percent } % d’attention. Tu as une autre tâche à la place.
cafe-points-tasks = Tâches finies
cafe-points-lasted = Temps tenu
cafe-tip-endless = Dans le café sans fin, les tâches s’enchaînent. La salle se remplit toutes les { $seconds } secondes, et un délai dépassé coûte { $percent } % d’attention.
cafe-revise = Réviser à deux
cafe-revise-effect = Ta fatigue baisse d’un tiers.
cafe-story-revise = Tu as révisé avec ton amie.
cafe-story-deadlines =
    { $met ->
        [one] Tu as tenu { $met } délai sur { $all }.
       *[other] Tu as tenu { $met } délais sur { $all }.
    }
cafe-week-advice-coffee =
    { $lost ->
        [one] La fatigue t’a coûté { $lost } point. Le café et une attention basse fatiguent : reste aux bonnes places.
       *[other] La fatigue t’a coûté { $lost } points. Le café et une attention basse fatiguent : reste aux bonnes places.
    }
cafe-week-advice-late =
    { $lost ->
        [one] Les retards t’ont coûté { $lost } point. { $day } a été le pire jour : exerce-toi au niveau { $number }.
       *[other] Les retards t’ont coûté { $lost } points. { $day } a été le pire jour : exerce-toi au niveau { $number }.
    }
cafe-record-grades = Dernières notes d’examen
cafe-record-week = Record à l’examen
cafe-record-endless = Record au café sans fin (niveau { $level })
cafe-record-list = { $list }
cafe-record-score = { $score }
cafe-review-late =
    { $count ->
        [one] Tu as dépassé un délai dans { $count } victoire récente.
       *[other] Tu as dépassé un délai dans { $count } victoires récentes.
    }
cafe-focus = Attention { $percent } %
cafe-seconds = { $seconds } s
cafe-timeline-due = Délais
cafe-timeline-now = À venir
cafe-grinder = Moulin
cafe-music = Musique
cafe-crowd = Foule
cafe-musician = Musicien
cafe-clouds = Nuages
cafe-power-cut = Coupure
cafe-quiet = Calme
cafe-sun = Soleil
cafe-offer = Promo
cafe-friend-event = Amie
cafe-event-starts =
    { $seconds ->
        [one] Début dans { $seconds } seconde.
       *[other] Début dans { $seconds } secondes.
    }
cafe-friend-soon = Rejoins ton amie à la table commune : elle t’aidera pour les fiches.
cafe-friend-now = Les fiches vont { $times } fois plus vite à la table de ton amie.
cafe-friend-left = Tu n’étais pas à la table commune à temps : ton amie est partie.
cafe-friend = Ton amie est là pour t’aider avec les fiches.
cafe-rusher = Cette personne est entrée avec la foule.
cafe-rated-with-friend = Avec l’aide de ton amie, les fiches vont { $times } fois plus vite ici.
cafe-why-crowd = Toute la salle est bruyante.
cafe-why-friend = Ton amie bavarde.
cafe-task-due = Reste { $time }
cafe-task-due-spoken =
    { $seconds ->
        [one] À finir dans { $seconds } seconde.
       *[other] À finir dans { $seconds } secondes.
    }
cafe-task-late = Retard
cafe-task-done-late = Finie tard
cafe-missed = Tu as dépassé un délai. Tu dois quand même finir cette tâche.
cafe-can-wait = Choisis-la pour la réserver.
cafe-waiting = Tu iras à cette place dès qu’elle sera libre.
cafe-reading-needs-light = Pour lire, il faut du calme, et une fenêtre ou une lampe.
cafe-points-on-time = Délais tenus
cafe-points-all-on-time = Tous les délais tenus
cafe-won-late =
    { $count ->
        [one] Tu as fini, avec { $count } tâche en retard
       *[other] Tu as fini, avec { $count } tâches en retard
    }
cafe-tip-stars = Au niveau 1, les étoiles dépendent de l’attention que tu gardes. Ensuite, trois étoiles demandent toutes les tâches à temps, et deux étoiles permettent un retard.
cafe-tip-plans = Dès le niveau { $level }, la frise au-dessus de la salle montre ce qui arrive. Un compte à rebours signale une meilleure place bientôt libre : choisis-la pour la réserver.
cafe-tip-friend = Dès le niveau { $level }, une amie vient à la table commune. Sois-y à temps, et les fiches iront { $times } fois plus vite.
cafe-hint-seat-touch = Il y a trop de bruit pour lire ici. Touche une place à trois barres.
cafe-hint-move = Quelqu’un fait du bruit près de toi, et ton attention baisse. Va à une place qui a plus de barres.
cafe-hint-good-seat = Cette place est calme : tu lis vite et ton attention monte. Méfie-toi des gens bruyants.
cafe-hint-deadlines = Chaque tâche a un délai, et tu peux changer de tâche à tout moment. La frise du haut montre ce qui arrive.
cafe-hint-signs = Un éclair indique une prise, pour la saisie. Un compte à rebours sous une personne signale une meilleure place bientôt libre.
cafe-hint-rush-coming = Une foule arrive et va gêner la lecture. Prends vite une place avec une prise, et fais ta saisie en attendant.
cafe-hint-rush = La foule est trop bruyante pour lire. Passe à la saisie en attendant.
cafe-hint-wait = Une meilleure place va se libérer. Choisis celle qui a un compte à rebours pour la réserver.
cafe-hint-cards = Les fiches avancent mieux avec un peu de bruit, et encore mieux avec ton amie, annoncée sur la frise du haut.
cafe-hint-call = Pour un appel, il faut la cabine (la place avec des cloisons) ou personne autour.
cafe-hint-light = Ce café est sombre. Pour lire, il faut une fenêtre ou une lampe.
cafe-hint-bun = Un moment de calme arrive. Achète une brioche pour y travailler plus vite.
cafe-hint-friend-coming =
    { $seconds ->
        [one] Va à la table aux cœurs d’ici { $seconds } seconde. Avec ton amie, les fiches vont { $times } fois plus vite.
       *[other] Va à la table aux cœurs d’ici { $seconds } secondes. Avec ton amie, les fiches vont { $times } fois plus vite.
    }
cafe-hint-friend-wait =
    { $seconds ->
        [one] Reste à cette table. Ton amie arrive dans { $seconds } seconde.
       *[other] Reste à cette table. Ton amie arrive dans { $seconds } secondes.
    }
cafe-hint-friend-cards = Ton amie est là. Passe aux fiches, qui vont maintenant { $times } fois plus vite.
cafe-hint-friend-headphones = Enlève ton casque pour entendre ton amie.
cafe-losses = Où tu as perdu du temps
cafe-loss-walking = Marcher sans s’installer
cafe-loss-queueing = Faire la queue
cafe-loss-seat = { $task } ({ $problem })
cafe-loss-task = { $task } pendant « { $event } »
cafe-loss-friend = Rater ton amie
cafe-loss-coffee = Travailler sans attention
cafe-loss-headphones = Oublier le casque
cafe-loss-quarrel = Agacer une personne fâchée
cafe-loss-early-coffee = Prendre un café trop tôt
cafe-loss-hush = Ne pas dire chut
cafe-your-reading = ta lecture
cafe-your-typing = ta saisie
cafe-your-cards = tes fiches
cafe-your-call = ton appel
cafe-advice-seat = Tu as perdu environ { $seconds } secondes sur { $task } à une mauvaise place, alors qu’une meilleure était libre.
cafe-advice-boredom = Tu as perdu environ { $seconds } secondes à faire des fiches alors que tu en avais assez.
cafe-advice-task = Tu as perdu environ { $seconds } secondes sur { $task } pendant « { $event } ». C’était le moment pour { $better } : surveille la frise et change de tâche.
cafe-advice-friend = Rater ton amie t’a coûté environ { $seconds } secondes. Va à la table aux cœurs avant son arrivée, et faites les fiches ensemble.
cafe-advice-queueing = Tu as fait la queue { $seconds } secondes. Commande quand elle est courte, et jamais quand il y a foule.
cafe-advice-coffee = Ton attention basse t’a coûté environ { $seconds } secondes, et il te restait de l’argent. Prends un café quand elle passe sous la moitié.
cafe-advice-headphones = Le bruit t’a coûté environ { $seconds } secondes, que ton casque aurait évitées. Mets-le quand tu ne peux pas t’éloigner.
cafe-advice-quarrel = Dire chut à une personne fâchée t’a coûté environ { $seconds } secondes. Ne le dis qu’à celles qui sourient, et éloigne-toi des autres.
cafe-advice-early-coffee = Tu as perdu environ { $seconds } secondes à chercher un café alors que ton attention était haute. Attends qu’elle approche de la moitié.
cafe-advice-hush = Une personne aimable mais bruyante t’a coûté environ { $seconds } secondes. Dis chut à celles qui sourient.
cafe-advice-order =
    { $seconds ->
        [one] Tu as fini { $task } en retard, après { $seconds } seconde sur des tâches moins urgentes. Regarde les délais avant de changer de tâche.
       *[other] Tu as fini { $task } en retard, après { $seconds } secondes sur des tâches moins urgentes. Regarde les délais avant de changer de tâche.
    }
cafe-advice-ahead = Tu as fait de bons choix sur le moment. Pour gagner du temps, lis la frise et prends la bonne place avant chaque événement.
cafe-advice-early = Tu as bien choisi tes places. Pour garder plus d’attention, pars avant qu’une personne bruyante s’assoie à côté.
cafe-advice-endless = Tu n’as presque pas perdu de temps avant que le café soit trop bruyant. Essaie le café sans fin à un autre niveau.
cafe-stars-unfinished = Tu as fait { $percent } % du travail. Finis toutes les tâches pour gagner une étoile.
cafe-stars-focus = Ton attention est descendue à { $lowest } %. Garde au moins { $two } % pour deux étoiles, et { $three } % pour trois.
cafe-stars-deadlines =
    { $met ->
        [one] Tu as tenu { $met } délai sur { $all }. Il les faut tous pour trois étoiles, et deux étoiles permettent un retard.
       *[other] Tu as tenu { $met } délais sur { $all }. Il les faut tous pour trois étoiles, et deux étoiles permettent un retard.
    }
cafe-chart-missed = Délai dépassé
