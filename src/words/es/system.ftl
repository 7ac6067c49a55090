### A model made this translation, and no native speaker has checked it.

number-decimal-mark = ,
keys-space-bar = Espacio
keys-with-control = Ctrl+{ $key }
system-not-found = No existe el archivo o la carpeta
system-denied = Permiso denegado
system-full = No queda espacio en el disco
system-read-only = El disco es de solo lectura
system-is-folder = Es una carpeta
system-not-folder = No es una carpeta
system-not-text = Este archivo no se puede leer como texto. Si lo es, vuelve a guardarlo con la codificación UTF-8.
system-damaged-text = Línea { $line }: Algunos caracteres no son válidos en la codificación { $encoding }.
system-language = Idioma
system-translated-by-model = Un modelo de IA hizo las traducciones, y ningún hablante nativo las ha revisado.
system-goodbye = ADIÓS
