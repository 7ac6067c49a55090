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
system-not-text = Diese Datei ist nicht als Text lesbar. Falls es eine Textdatei ist, bitte in der Codierung UTF-8 neu speichern.
system-damaged-text = Zeile { $line }: Einige Zeichen sind in der Codierung { $encoding } ungültig.
system-language = Sprache
system-translated-by-model = Ein KI-Modell hat übersetzt. Kein Muttersprachler hat die Texte geprüft.
system-goodbye = TSCHÜSS
