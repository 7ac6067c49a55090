### A model made this translation, and no native speaker has checked it.

number-decimal-mark = ,
keys-space-bar = Espace
keys-with-control = Ctrl+{ $key }
system-not-found = Ce fichier ou ce dossier n’existe pas
system-denied = Accès refusé
system-full = Le disque est plein
system-read-only = Le disque est en lecture seule
system-is-folder = C’est un dossier
system-not-folder = Ce n’est pas un dossier
system-not-text = ce n’est pas un fichier texte, ou c’est de l’UTF-16 sans indicateur d’ordre des octets ; il faut l’enregistrer en UTF-8
system-damaged-text = ligne { $line } : le texte n’est pas du { $encoding } valide
system-language = Langue
system-translated-by-model = Un modèle d’IA a fait les traductions, et aucun locuteur natif ne les a relues.
system-goodbye = SALUT
