### A model made this translation, and no native speaker has checked it.

example-title = Was passt nicht?
example-tagline = Finde die ungerade Zahl.
example-goal = Alle diese Zahlen sind gerade, bis auf eine. Wähle sie.
example-easy = Vier Zahlen
example-hard = Acht Zahlen
example-points = Punkte für Sterne
example-found = Gefunden
example-summary = Bisher { $count } Fehler
