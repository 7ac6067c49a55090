### A model made this translation, and no native speaker has checked it.

example-title = El intruso
example-tagline = Encuentra el número impar.
example-goal = Todos estos números son pares menos uno. Elige ese.
example-easy = Cuatro números
example-hard = Ocho números
example-points = Puntos por estrellas
example-found = Lo has encontrado
example-summary =
    { $count ->
        [one] { $count } error por ahora
       *[other] { $count } errores por ahora
    }
