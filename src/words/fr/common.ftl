### A model made this translation, and no native speaker has checked it.

words-sentences = { $first } { $next }
words-list = { $first } et { $last }
words-and-more =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
keys-tab-arrows = Tab, flèches
keys-move-focus = Passer d’un bouton à l’autre
keys-enter = Entrée
keys-press-focus = Activer ce bouton
keys-tap = Toucher
keys-drag = Glisser
keys-two-clicks = Deux clics
keys-two-taps = Deux appuis
keys-left-right = ← →
card-start-again = Recommencer
card-start = Démarrer
link-help = Comment jouer
link-settings = Réglages
link-all-games = Tous les jeux
link-menu = Menu
link-exit = Quitter
card-level = Niveau { $level } : { $description }
card-setup = Niveau { $level } · Partie { $number }
game-over = Partie finie
review-open-level = Jouer au niveau { $level }
stat-mistakes = Erreurs
stat-score = Score
ui-undo = Annuler
ui-too-long = C’est trop long. Ce champ est limité à { $limit } caractères.
ui-scroll-up = Monter
ui-scroll-down = Descendre
ui-scroll-bar = Barre de défilement
ui-on = Oui
ui-off = Non
ui-option = { $label } : { $option }
ui-percent = { $percent } %
ui-pause = Pause
ui-stars =
    { $earned ->
        [one] { $earned } étoile sur { $all }
       *[other] { $earned } étoiles sur { $all }
    }
date-day-and-month =
    { $day ->
        [1] 1er { $month }
       *[other] { $day } { $month }
    }
date-with-weekday = { $weekday } { $date }
date-with-year = { $date } { $year }
link-glossary = Glossaire
card-task = Niveau { $level } · Devoir
game-start-first = Appuie sur Démarrer, puis rouvre le fichier.
ui-redo = Rétablir
