### A model made this translation, and no native speaker has checked it.

store-exported = Se ha guardado { $names } en { $path }.
store-too-large = { $path }: Este archivo supera el límite de { $limit } MB.
store-no-folder = No hay ninguna carpeta donde guardar.
store-made-up-name = Perfil { $number }
store-file = { $path }: { $cause }
store-storage = { $cause }
store-newer = { $path } es de una versión más reciente de Glyphcade, así que se ha dejado como está.
store-no-name = Escribe antes un nombre.
store-name-taken = Ya hay un perfil llamado { $name }. Elige otro nombre.
store-no-such-player = No existe el perfil { $name }. Elige entre { $names }.
store-not-a-zip = No es un archivo zip completo, o tiene contraseña.
store-no-player-in-zip = Este zip no contiene ningún perfil. Para crear uno, abre Perfiles y elige Exportar.
store-several-in-zip = Este zip contiene varios perfiles. Abre Perfiles y exporta cada uno por separado.
store-zip-too-large = Este zip, descomprimido, supera el límite de { $limit } MB.
store-game-not-kept = Esta partida no se puede guardar. { $cause }
store-nothing-saved = No se está guardando nada. { $cause }
store-damaged-settings = { $path }: la línea { $line } está dañada. Se conserva el archivo y se usa el resto.
store-unreadable-save = No se puede leer una partida guardada. { $cause }
store-damaged-save = La partida guardada { $path } está dañada. Se conserva como { $copy }.
store-damaged-save-left = La partida guardada { $path } está dañada. Se ha dejado como está.
store-damaged-results =
    { $count ->
        [one] { $path } tiene { $count } línea dañada, desde la línea { $first }. Se conserva el archivo y se usa el resto.
       *[other] { $path } tiene { $count } líneas dañadas, desde la línea { $first }. Se conserva el archivo y se usa el resto.
    }
store-damaged-summary = { $path } está dañado. Se conserva, y se ha creado otro a partir de tus resultados.
