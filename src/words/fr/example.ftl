### A model made this translation, and no native speaker has checked it.

example-title = L’intrus
example-tagline = Trouve le nombre impair.
example-goal = Tous ces nombres sont pairs, sauf un. Choisis celui-là.
example-easy = Quatre nombres
example-hard = Huit nombres
example-points = Points des étoiles
example-found = Tu l’as trouvé
example-summary =
    { $count ->
        [one] { $count } erreur jusqu’ici
       *[other] { $count } erreurs jusqu’ici
    }
