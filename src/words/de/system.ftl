### A model made this translation, and no native speaker has checked it.

number-decimal-mark = ,
keys-space-bar = Leertaste
keys-with-control = Strg+{ $key }
system-not-found = Die Datei oder der Ordner existiert nicht
system-denied = Der Zugriff wurde verweigert
system-full = Der Datenträger ist voll
system-read-only = Der Datenträger ist schreibgeschützt
system-is-folder = Das ist ein Ordner
system-not-folder = Das ist kein Ordner
system-not-text = das ist keine Textdatei, oder es ist UTF-16 ohne Byte-Order-Mark; bitte als UTF-8 speichern
system-damaged-text = Zeile { $line }: Der Text ist kein gültiges { $encoding }
system-language = Sprache
system-translated-by-model = Ein KI-Modell hat übersetzt. Kein Muttersprachler hat die Texte geprüft.
system-goodbye = TSCHÜSS
