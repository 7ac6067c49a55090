### A model made this translation, and no native speaker has checked it.

codes-my-homework = Mis deberes
codes-new-game = Otra partida
codes-nudge = La partida no ha empezado. Pulsa Empezar, aquí arriba.
codes-under-way = Elige Continuar para terminar la partida que dejaste.
codes-click-to-start = Para empezar, haz clic en el borde gris superior o pulsa Intro.
codes-tap-to-start = Para empezar, toca el borde gris superior.
codes-started = Para reiniciar, pulsa abajo Otra partida
codes-spoken-code = Código { $main }
codes-spoken-digit = Cifra { $main }
codes-spoken-small = Letra minúscula { $main }
codes-spoken-letter = Letra { $main }
codes-spoken-blank = Carácter { $name }
codes-spoken-character = Carácter { $main }, { $name }
codes-spoken-note = { $name }, { $note }
codes-spoken-picked = { $name }, elegido
codes-spoken-marked = { $name }, con marca
codes-spoken-matched = { $name }, con pareja
codes-spoken-wrong = { $name }, error
codes-summary-matched =
    { $count ->
        [one] { $count } pareja
       *[other] { $count } parejas
    }
codes-summary-letters =
    { $count ->
        [one] { $count } letra
       *[other] { $count } letras
    }
codes-title = Char & Codes
codes-tagline = ¿Qué letras y códigos van juntos?
codes-goal = Un ordenador guarda cada letra como un número: su código. La A es 65, la B es 66, y así hasta la Z, que es 90 (sin la Ñ). Adivina qué letras tienen su código en el tablero. Luego pulsa el botón verde para ver la solución.
codes-level = El tablero tiene de { $least } a { $most } letras
codes-top = Borde superior
codes-top-does = Empezar la partida
codes-bottom = Borde inferior
codes-bottom-does = Sacar letras y códigos nuevos
codes-mark = Marcar una letra y un código que creas que son pareja
codes-tip-code = El código de una mayúscula es 64 más su posición en el alfabeto (sin la Ñ). La C es la tercera letra, así que su código es 67.
codes-tip-no-match = Las letras y los códigos se eligen por separado, así que a veces no hay parejas.
codes-tip-marks = No es obligatorio marcar parejas. Para quitar una marca, vuelve a elegir su letra.
codes-tip-forms = Después de emparejar, puedes ver cada código escrito de otras tres formas.
codes-tip-challenge = Este juego no tiene reloj ni puntos. En el Desafío formas tú las parejas y ganas puntos.
codes-match = emparejar letras y códigos
codes-prompt = ¿Qué letras tienen su código en el tablero? Intenta adivinarlo. Luego pulsa el botón verde.
codes-how-to-mark = Para marcar una pareja, elige una letra y luego su código.
codes-marked =
    { $count ->
        [one] Has marcado { $count } pareja.
       *[other] Has marcado { $count } parejas.
    }
codes-reminder = A es 65, B es 66, y así hasta Z, que es 90 (sin Ñ).
codes-no-match-why = Ninguna de estas letras tiene su código en el tablero.
codes-no-match = Sin parejas
codes-matched =
    { $count ->
        [one] { $count } pareja
       *[other] { $count } parejas
    }
codes-spoken-pair = Pareja { $pair }
codes-unicode = Unicode
codes-hexadecimal = Hex
codes-binary = Binario
codes-point-for-forms = Señala una letra o un código para ver ese código escrito de otras formas.
codes-hold-for-forms = Mantén el dedo en una letra o un código para ver ese código escrito de otras formas.
codes-all-found = Has marcado todas las parejas sin errores.
codes-all-right = Todas tus marcas eran correctas.
codes-wrong-marks =
    { $wrong ->
        [one] { $wrong } de tus marcas era incorrecta.
       *[other] { $wrong } de tus marcas eran incorrectas.
    }
codes-found = Has encontrado { $found } de { $all }.
codes-quoted-sign = «{ $character }»
codes-space = espacio
codes-tab = tab
codes-new-line = nueva línea
codes-return = retorno
codes-control = un código de control
codes-unrelated = otro carácter
codes-sign = { $sign }
codes-latin = latino
codes-greek = griego
codes-cyrillic = cirílico
codes-bit = Byte { $byte }, bit { $number }
codes-marker-bit = Byte { $byte }, bit { $number }, marcador
codes-term-ascii = ASCII
codes-means-ascii = Un juego de 128 caracteres, con códigos del 0 al 127. Tiene las letras del inglés, las cifras y algunos signos de puntuación. Cada código cabe en 7 bits y suele guardarse en un byte.
codes-term-binary = Binario
codes-means-binary = Forma de contar solo con 0 y 1. Desde la derecha, las posiciones valen 1, 2, 4, 8, etc. 1101 es 8 + 4 + 1, o sea, 13.
codes-term-bit = Bit
codes-means-bit = Una cifra binaria: un 0 o un 1.
codes-term-byte = Byte
codes-means-byte = Ocho bits. En un byte cabe un número del 0 al 255.
codes-term-character = Carácter
codes-means-character = Una letra, una cifra, un signo de puntuación, un espacio u otro símbolo.
codes-term-character-set = Juego de caracteres
codes-means-character-set = Una lista acordada de caracteres que da a cada uno su propio código.
codes-term-code = Código o punto de código
codes-means-code = El número que representa un carácter. El código de la A es 65.
codes-term-control = Carácter de control
codes-means-control = Un carácter que es una instrucción y no tiene forma, como un tabulador o una nueva línea.
codes-term-decimal = Decimal o base diez
codes-means-decimal = La forma habitual de contar, con las diez cifras del 0 al 9.
codes-term-encoding = Codificación
codes-means-encoding = Una forma de guardar códigos como bytes. Si un texto se lee con otra codificación, aparecen caracteres equivocados.
codes-term-extended = ASCII extendido
codes-means-extended = Cualquiera de los juegos de caracteres antiguos que usan los 8 bits. Cada uno añade a ASCII hasta 128 caracteres.
codes-term-hexadecimal = Hexadecimal o hex
codes-means-hexadecimal = Forma de contar en base 16. Tras el 9 vienen A, B, C, D, E y F. Cada cifra hexadecimal representa cuatro bits.
codes-term-nibble = Nibble
codes-means-nibble = Cuatro bits, o sea, medio byte.
codes-term-unicode = Unicode
codes-means-unicode = Un juego de caracteres para todas las escrituras del mundo y los emojis. Sus primeros 128 códigos son los de ASCII. Un código se escribe con U+ y un número hexadecimal: la A es U+0041.
codes-term-utf8 = UTF-8
codes-means-utf8 = La codificación más común de Unicode. Un carácter ASCII ocupa un byte, y los demás, dos, tres o cuatro.
codes-term-utf16 = UTF-16 y UTF-32
codes-means-utf16 = Otras dos codificaciones de Unicode. En UTF-16, casi todos los caracteres ocupan dos bytes, y casi todos los emojis, cuatro. En UTF-32, cada código ocupa cuatro bytes.
codes-marker-bits = { $markers }y { $count } bits
codes-up-to =
    { $count ->
        [one] Hasta { $last }: { $count } byte.
       *[other] Hasta { $last }: { $count } bytes.
    }
