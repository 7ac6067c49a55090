### A model made this translation, and no native speaker has checked it.

store-exported = Enregistré dans { $path } : { $names }.
store-too-large = { $path } : ce fichier dépasse la limite de { $limit } Mo.
store-no-folder = Il n’y a pas de dossier où enregistrer.
store-made-up-name = Profil { $number }
store-file = { $path } : { $cause }
store-storage = { $cause }
store-newer = { $path } vient d’une version plus récente de Glyphcade et n’a donc pas été modifié.
store-no-name = Tape d’abord un nom.
store-name-taken = Un profil s’appelle déjà { $name }. Choisis un autre nom.
store-no-such-player = Le profil { $name } n’existe pas. Choisis parmi { $names }.
store-not-a-zip = Ce fichier zip est incomplet ou protégé par un mot de passe.
store-no-player-in-zip = Ce fichier zip ne contient aucun profil. Pour en créer un, ouvre Profils et choisis Exporter.
store-several-in-zip = Ce fichier zip contient plusieurs profils. Ouvre Profils et exporte-les un par un.
store-zip-too-large = Une fois décompressé, ce zip dépasse la limite de { $limit } Mo.
store-game-not-kept = Impossible d’enregistrer cette partie. { $cause }
store-nothing-saved = Rien n’est enregistré. { $cause }
store-damaged-settings = { $path } : la ligne { $line } est endommagée. Le fichier est conservé, et le reste est utilisé.
store-unreadable-save = Une sauvegarde est illisible. { $cause }
store-damaged-save = La sauvegarde { $path } est endommagée. Elle est conservée sous { $copy }.
store-damaged-save-left = La sauvegarde { $path } est endommagée. Elle n’a pas été modifiée.
store-damaged-results =
    { $count ->
        [one] { $path } a { $count } ligne endommagée, à partir de la ligne { $first }. Le fichier est conservé, et le reste est utilisé.
       *[other] { $path } a { $count } lignes endommagées, à partir de la ligne { $first }. Le fichier est conservé, et le reste est utilisé.
    }
store-damaged-summary = { $path } est endommagé. Il est conservé, et un autre a été créé à partir de tes résultats.
