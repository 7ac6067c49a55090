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
system-not-text = Ce fichier est illisible comme texte. Si c’est un fichier texte, il faut le réenregistrer avec l’encodage UTF-8.
system-damaged-text = Ligne { $line } : certains caractères ne sont pas valides dans l’encodage { $encoding }.
system-language = Langue
system-translated-by-model = Un modèle d’IA a fait les traductions, et aucun locuteur natif ne les a relues.
system-goodbye = SALUT
