### A model made this translation, and no native speaker has checked it.

store-exported = In { $path } gespeichert: { $names }.
store-too-large = { $path }: Diese Datei ist größer als die erlaubten { $limit } MB.
store-no-folder = Es gibt keinen Ordner zum Speichern.
store-made-up-name = Profil { $number }
store-file = { $path }: { $cause }
store-storage = { $cause }
store-newer = { $path } stammt aus einer neueren Version von Glyphcade und bleibt daher unverändert.
store-no-name = Gib erst einen Namen ein.
store-name-taken = Es gibt schon ein Profil namens { $name }. Wähle einen anderen Namen.
store-no-such-player = Es gibt kein Profil { $name }. Zur Wahl stehen: { $names }.
store-not-a-zip = Das ist keine vollständige ZIP-Datei, oder sie hat ein Passwort.
store-no-player-in-zip = Diese ZIP-Datei enthält kein Profil. So eine Datei erstellst du unter „Profile“ mit „Export“.
store-several-in-zip = Diese ZIP-Datei enthält mehrere Profile. Öffne „Profile“ und exportiere jedes einzeln.
store-zip-too-large = Diese ZIP-Datei ist entpackt größer als die erlaubten { $limit } MB.
store-game-not-kept = Dieses Spiel lässt sich nicht speichern. { $cause }
store-nothing-saved = Es wird nichts gespeichert. { $cause }
store-damaged-settings = { $path }: Zeile { $line } ist beschädigt. Die Datei bleibt erhalten, und ihr Rest wird verwendet.
store-unreadable-save = Ein Spielstand ist nicht lesbar. { $cause }
store-damaged-save = Der Spielstand { $path } ist beschädigt. Er wurde als { $copy } aufbewahrt.
store-damaged-save-left = Der Spielstand { $path } ist beschädigt. Er bleibt unverändert.
store-damaged-results =
    { $count ->
        [one] { $path } hat { $count } beschädigte Zeile, ab Zeile { $first }. Die Datei bleibt erhalten, und ihr Rest wird verwendet.
       *[other] { $path } hat { $count } beschädigte Zeilen, ab Zeile { $first }. Die Datei bleibt erhalten, und ihr Rest wird verwendet.
    }
store-damaged-summary = { $path } ist beschädigt. Die Datei wurde aufbewahrt und aus deinen Ergebnissen neu erstellt.
