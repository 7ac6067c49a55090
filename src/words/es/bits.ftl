### A model made this translation, and no native speaker has checked it.

bits-for-example = Por ejemplo
bits-your-pictures = Tus dibujos
bits-digits-in-decimal = Has escrito una mitad en decimal. En hexadecimal, del 10 al 15 son las cifras de la A a la F.
bits-short-half = Cada cifra hexadecimal necesita sus cuatro bits, incluidos los ceros de delante.
bits-is-code-point =
    { $count ->
        [one] Ese es su código U+. En UTF-8, este carácter ocupa { $count } byte, con bits marcadores.
       *[other] Ese es su código U+. En UTF-8, este carácter ocupa { $count } bytes, con bits marcadores.
    }
bits-zero-in-front = UTF-8 no pone bytes a cero delante de un carácter.
bits-wrong-case = Eso da { $other }, no { $wanted }. El código de una minúscula es el de su mayúscula más 32.
bits-digit-for-character = Ese es el número { $character }. El carácter { $character } tiene otro código, como todos los caracteres.
bits-place-for-code = Esa es la posición de { $character } en el alfabeto, no su código.
bits-wrong-direction = Has contado bien las posiciones, pero en sentido contrario.
bits-misread-base = Has leído el número en otra base. Está escrito en { $form }.
bits-bits-backwards = Los bits están al revés. El que vale 128 va a la izquierda.
bits-digits-swapped = Las mitades están cambiadas. La izquierda cuenta de 16 en 16.
bits-wrong-bit = Solo está mal el bit que vale { $difference }.
bits-one-too-high = Has fallado por uno: te sobra 1.
bits-one-too-low = Has fallado por uno: te falta 1.
bits-wrong-case-utf8 = Esos son los bytes de { $other }. Las mayúsculas y las minúsculas tienen códigos distintos.
bits-bytes-backwards = Los bytes son correctos, pero están en otro orden.
bits-wrong-length =
    { $count ->
        [one] Este código necesita { $count } byte, no { $typed }.
       *[other] Este código necesita { $count } bytes, no { $typed }.
    }
bits-wrong-markers = Los bits marcadores del principio de un byte están mal.
bits-one-bit = Solo hay un bit mal.
bits-largest-code = Has fallado por uno. { $value } es el código más alto, pero el 0 también es un código.
bits-multiplied = Has multiplicado una sola vez. Cada bit más vuelve a duplicar las combinaciones.
bits-one-doubling =
    { $bits ->
        [one] Esa es la respuesta para { $bits } bit: has fallado por una duplicación.
       *[other] Esa es la respuesta para { $bits } bits: has fallado por una duplicación.
    }
bits-too-few = Has fallado por uno. { $value } bits solo dan { $patterns } combinaciones, que no bastan para { $characters } caracteres.
bits-too-many = Has fallado por uno. { $value } bits servirían, pero basta con menos.
bits-not-doubled = Hacen falta muchos menos bits, porque cada bit duplica las combinaciones.
bits-bytes-for-bits = Has contado bytes, pero la pregunta pide bits.
bits-bits-for-bytes = Has contado bits, pero la pregunta pide bytes.
bits-counted-characters = Has contado los caracteres. En { $encoding }, un carácter puede ocupar más de un byte.
bits-other-encoding = Ese es su tamaño en { $other }, pero la pregunta es sobre { $encoding }.
bits-missed-spaces = No has contado los espacios. Un espacio también es un carácter.
bits-missed-punctuation = No lo has contado todo. Los espacios y los signos de puntuación también son caracteres.
bits-missed-pair = Un carácter por encima de U+FFFF ocupa 4 bytes en UTF-16, no 2.
bits-miscounted = Tu cuenta falla por uno.
bits-other-form = Es el número correcto en { $typed }, pero la pregunta lo pide en { $asked }.
bits-it-is = ¡Iluminado: { $name }!
bits-what-is-it = ¿Qué será?
bits-rows-lit = Filas iluminadas: { $lit } de { $all }. Cada fila es un byte.
bits-battery =
    { $left ->
        [one] A la batería le queda { $left } barra. Cada fallo gasta una.
       *[other] A la batería le quedan { $left } barras. Cada fallo gasta una.
    }
bits-set-question = ¿Qué es un juego de caracteres?
bits-set-right = Una lista que da un código a cada carácter
bits-set-font = Las formas de las letras en una pantalla
bits-set-keys = Todas las teclas que tiene un teclado
bits-set-reason = Un juego de caracteres dice qué número representa cada carácter. Las formas las da la fuente.
bits-width-question = ¿Cuántos bits necesita un código ASCII?
bits-width-seven = 7 bits
bits-width-five = 5 bits
bits-width-sixteen = 16 bits
bits-width-reason = ASCII tiene 128 códigos, y 7 bits dan 128 combinaciones. Los ordenadores suelen guardar cada código en 8 bits.
bits-why-question = ¿Para qué se creó Unicode?
bits-why-right = Para abarcar todos los idiomas
bits-why-smaller = Para reducir los archivos de texto
bits-why-secret = Para enviar mensajes secretos
bits-why-reason = En ASCII no caben otros alfabetos ni los emojis. En Unicode cabe más de un millón de códigos.
bits-same-question = En ASCII, el código de la A es 65. ¿Cuál es su código en Unicode?
bits-same-right = También es 65
bits-same-double = Es 130, o sea, el doble
bits-same-font = Depende de la fuente
bits-same-reason = Los códigos del 0 al 127 son iguales en ASCII y en Unicode.
bits-cost-question = ¿Qué pasa si un texto en inglés se guarda en UTF-16 y no en ASCII?
bits-cost-right = Ocupa más espacio
bits-cost-less = Ocupa menos espacio
bits-cost-lost = Se pierden algunas letras
bits-cost-reason = UTF-16 usa 16 bits por cada letra del inglés. ASCII usa 7, u 8 si cada letra tiene su propio byte.
bits-extra-question = Un juego de caracteres gana un bit más por carácter. ¿Cuántos códigos tiene ahora?
bits-extra-right = El doble
bits-extra-one = Uno más
bits-extra-eight = Ocho veces más
bits-extra-reason = Cada combinación de antes puede empezar ahora por 0 o por 1, así que hay el doble.
bits-extended-question = El ASCII extendido usa 8 bits por carácter. ¿Cuántos códigos tiene?
bits-extended-right = 256 códigos
bits-extended-largest = 255 códigos
bits-extended-half = 128 códigos
bits-extended-reason = Los códigos van del 0 al 255. Son 256, porque el 0 también cuenta.
bits-meaning-question = Un archivo contiene el byte 01000001. ¿Es la letra A o el número 65?
bits-meaning-right = Depende del programa que lo lea
bits-meaning-letter = Es una letra, porque empieza por 01
bits-meaning-number = Es un número, porque está en binario
bits-meaning-reason = Los mismos bits pueden representar una letra, un número, un color o un sonido. El programa decide cómo leerlos.
bits-hex-question = ¿Por qué se escriben códigos en hexadecimal?
bits-hex-right = Es más fácil de leer que el binario
bits-hex-memory = Ocupa menos memoria en el ordenador
bits-hex-faster = El ordenador va más rápido con él
bits-hex-reason = Dos cifras hexadecimales se leen mejor que ocho bits. El ordenador guarda los mismos bits en ambos casos.
bits-agree-question = Un mensaje se guarda con un juego de caracteres y se lee con otro. ¿Qué puede pasar?
bits-agree-right = Aparecen caracteres equivocados
bits-agree-bits = Cambian los bits del archivo
bits-agree-language = Se traduce a otro idioma
bits-agree-reason = Los códigos no cambian, pero el otro juego puede asignarlos a otros caracteres.
bits-codes-are = { $codes }.
bits-utf16-rule = UTF-16 usa 2 bytes para un código hasta U+FFFF, y 4 bytes para uno mayor.
bits-utf32-rule = UTF-32 usa 32 bits para cada carácter.
bits-title = Bits & Bytes
bits-tagline = Ilumina dibujos con números binarios.
bits-goal = Hay un dibujo oculto en una pantalla de 8 filas. Cada acierto ilumina una fila. Ilumínalas todas antes de que se agote la batería.
bits-key-type = Teclear
bits-type-does = Escribir tu respuesta
bits-key-click = Clic en un bit
bits-click-does = Encenderlo o apagarlo
bits-enter-does = Comprobar tu respuesta y seguir
bits-key-tap-box = Tocar el cuadro
bits-key-tap = Tocar un bit
bits-tip-time = No hay reloj, así que tómate tu tiempo. El papel y el lápiz ayudan.
bits-tip-wrong = Un fallo gasta una de las { $bars } barras de la batería, y Enséñame también. Después ves los pasos y recibes otra pregunta parecida.
bits-tip-points = Un acierto da { $right } puntos. Mientras no falles, cada uno da { $streak } más que el anterior. El dibujo completo da { $picture } multiplicado por el nivel.
bits-tip-stars = Ganas tres estrellas sin errores, dos con { $two } como mucho, y una si terminas el dibujo.
bits-tip-typing = Los espacios y los ceros a la izquierda no importan. Puedes añadir la unidad, como en 56 bits.
bits-saved = { $lit } de { $all } filas iluminadas
bits-binary = binario
bits-decimal = decimal
bits-hexadecimal = hexadecimal
bits-utf8 = UTF-8
bits-ascii-7 = ASCII de 7 bits
bits-ascii-8 = ASCII de 8 bits
bits-utf16 = UTF-16
bits-utf32 = UTF-32
bits-in-bits =
    { $count ->
        [one] { $count } bit
       *[other] { $count } bits
    }
bits-in-bytes =
    { $count ->
        [one] { $count } byte
       *[other] { $count } bytes
    }
bits-ask-utf8 = El código de { $character } es { $code }. ¿Cuáles son sus bytes UTF-8, en hexadecimal?
bits-ask-own = En ASCII, el código de { $character } es { $code } en { $from }. ¿Cuál es en { $to }?
bits-ask-other = En ASCII, el código de { $known } es { $code } en { $form }. ¿Cuál es el código de { $wanted } en { $form }?
bits-ask-character = En ASCII, el código de { $known } es { $its }. ¿Qué carácter tiene el código { $code }?
bits-ask-convert = El número { $number } está en { $from }. ¿Cuánto es en { $to }?
bits-ask-capacity =
    { $bits ->
        [one] Un juego de caracteres usa { $bits } bit por carácter. ¿Cuántos caracteres distintos puede tener?
       *[other] Un juego de caracteres usa { $bits } bits por carácter. ¿Cuántos caracteres distintos puede tener?
    }
bits-ask-bits = Un juego de caracteres tiene { $characters } caracteres distintos. ¿Cuántos bits necesita cada uno como mínimo?
bits-ask-size-in-bits = ¿Cuántos bits ocupa este texto en { $encoding }?
bits-ask-size-in-bytes = ¿Cuántos bytes ocupa este texto en { $encoding }?
bits-ask-storable = ¿Cuál de estos se puede guardar en ASCII de 7 bits?
bits-ask-first = Un ordenador ordena estas palabras por sus códigos. ¿Cuál va primero?
bits-the-digit = la cifra «{ $character }»
bits-the-small = la { $character } minúscula
bits-the-capital = la { $character } mayúscula
bits-type-characters = La pregunta pide un número de caracteres, no de bits ni de bytes.
bits-type-a-character = Escribe un carácter, como K.
bits-type-binary = El binario solo tiene las cifras 0 y 1. Escríbelas o pulsa los bits.
bits-type-decimal = Escribe un número entero, como 42. Haz antes las cuentas.
bits-type-hexadecimal = El hexadecimal tiene las cifras del 0 al 9 y de la A a la F. Escribe un número como 2A.
bits-type-utf8 = Elige un número de bytes y pulsa los bits, o escribe los bytes en hexadecimal, como C2 A3.
bits-collected = Has iluminado { $count } de los { $all } dibujos.
bits-nothing-yet = Juega una partida y aquí se contarán tus aciertos.
bits-recent-answers = En tus últimas partidas has acertado { $right } de { $answers } preguntas.
bits-usual-mistakes = Tus errores más frecuentes: { $names }.
bits-not-lit = Sin iluminar
bits-advice-perfect = No has cometido errores. En otra partida tendrás preguntas nuevas y otro dibujo.
bits-advice-case = Fíjate en si cada letra es mayúscula o minúscula. Sus códigos son distintos.
bits-advice-unit = Antes de responder, mira si la pregunta pide bits o bytes.
bits-advice-spaces = Cuenta también los espacios y los signos de puntuación.
bits-advice-check = Te ha faltado poco. Repasa cada respuesta antes de pulsar Comprobar.
bits-advice-steps = Lee los pasos de las preguntas que has fallado. Luego repítelos en papel.
bits-summary = Has acertado { $right } de { $answers } preguntas.
bits-right-answers =
    { $count ->
        [one] { $count } acierto
       *[other] { $count } aciertos
    }
bits-streaks = Aciertos seguidos
bits-picture-points = Dibujo completo
bits-won = Has iluminado: { $name }
bits-lost = Se ha agotado la batería
bits-account = Respondió «{ $typed }», y la respuesta es «{ $right }».
bits-account-given-up = Pidió ver la respuesta, que es «{ $right }».
bits-the-text = El texto es «{ $text }».
bits-heart = corazón
bits-ghost = fantasma
bits-cat = gato
bits-rocket = cohete
bits-house = casa
bits-tree = árbol
bits-key = llave
bits-notes = notas musicales
bits-smile = cara sonriente
bits-umbrella = paraguas
bits-boat = barco
bits-mushroom = seta
bits-crown = corona
bits-robot = robot
bits-anchor = ancla
bits-cactus = cactus
bits-bell = campana
bits-trophy = trofeo
bits-lock = candado
bits-hourglass = reloj de arena
bits-level-building = Construye un carácter
bits-level-binary = Binario y decimal
bits-level-hexadecimal = Hexadecimal
bits-level-counting = De un código a otro
bits-level-capacity = Cuántos caracteres caben
bits-level-ascii-size = Tamaño de un texto ASCII
bits-level-sets = ¿ASCII o Unicode?
bits-level-unicode-size = Tamaño de un texto Unicode
bits-level-utf8 = UTF-8 a mano
bits-level-everything = Un poco de todo
bits-method-building = Un ordenador guarda cada carácter como un número hecho de bits. Un bit es 0 (apagado) o 1 (encendido). Los ocho bits de un byte valen 128, 64, 32, 16, 8, 4, 2 y 1. Enciende los bits que sumen el código del carácter.
bits-method-binary = Para leer en binario, suma los valores de los bits que son 1. Para escribir en binario, resta el mayor valor que quepa y repite hasta que no quede nada. El decimal, o base diez, es la forma habitual de contar.
bits-method-hexadecimal = El hexadecimal tiene dieciséis cifras: del 0 al 9, y de la A a la F para los valores del 10 al 15. Cada cifra representa cuatro bits, así que un byte tiene dos. La izquierda cuenta de 16 en 16.
bits-method-counting = En ASCII, los códigos de las mayúsculas van en orden (sin la Ñ), igual que los de las minúsculas y las cifras. Si sabes uno, puedes contar hasta los demás. El código de una minúscula es el de su mayúscula más 32.
bits-method-capacity = Cada carácter necesita su propia combinación de bits. Un bit da 2 combinaciones, y cada bit más las duplica. ASCII usa 7 bits, así que admite 128 caracteres.
bits-method-ascii-size = Cuenta todos los caracteres, incluidos los espacios y los signos. Luego multiplica por el tamaño de un carácter. ASCII necesita 7 bits para cada uno, pero suele guardarse en 8 bits, o sea, un byte.
bits-method-sets = Un juego de caracteres da un código a cada carácter. ASCII solo tiene 128, que bastan para el inglés básico. Unicode tiene esos 128, las demás escrituras del mundo y los emojis. Más caracteres necesitan más bits.
bits-method-unicode-size = Un texto Unicode se puede guardar de tres formas. UTF-32 usa 4 bytes por carácter. UTF-16 usa 2 bytes, o 4 si el código supera U+FFFF. UTF-8 usa de 1 a 4 bytes: cuanto mayor es el código, más ocupa.
bits-method-utf8 = El tamaño del código te dice cuántos bytes necesita. Cada byte empieza por unos bits fijos, llamados marcadores. Escribe el código en binario y pon sus bits en los huecos que quedan, empezando por la derecha.
bits-method-everything = Estas preguntas vienen de todos los demás niveles. Lee cada una hasta el final y fíjate en la forma o la unidad que pide.
bits-in-a-row = Seguidos
bits-bit-worth = El bit que vale { $worth }
bits-no-total = A partir de ahora, suma tú los bits.
bits-press-a-bit = Pulsa un bit para encenderlo. Empieza por el mayor que quepa.
bits-total-is-character = Tus bits suman { $byte }, que es el código de { $character }.
bits-total-is = Tus bits suman { $byte }.
bits-choose-bytes = Elige primero cuántos bytes necesita.
bits-check = Comprobar
bits-your-answer = Tu respuesta
bits-give-up = Enséñame
bits-right = ¡Bien! { $answer }
bits-answer-is = La respuesta es: { $answer }
bits-you-answered = Has respondido «{ $typed }».
bits-see-results = Ver resultados
bits-next = Seguir
bits-try-another = Otra parecida
bits-some-take-each =
    { $count ->
        [one] { $count } de ellos ocupa { $size }.
       *[other] { $count } de ellos ocupan { $size } cada uno.
    }
bits-take-away = Resta el mayor bit que quepa, hasta que no quede nada: { $sums }.
bits-write-ones = Escribe 1 en { $values }, y 0 en los demás bits. Sale { $answer }.
bits-find-ones = Mira cuánto vale cada 1: { $values }.
bits-add-up = Súmalos: { $sum } = { $answer }.
bits-split-byte = Divide el byte en dos mitades: { $left_bits } y { $right_bits }.
bits-halves-are = En decimal, las mitades son { $high } y { $low }.
bits-as-digits = Escribe { $high } y { $low } con una cifra hexadecimal cada uno. Sale { $answer }.
bits-sixteens = Mira cuántas veces cabe 16: { $sum }.
bits-digits-are = En decimal, las dos cifras son { $high } y { $low }.
bits-four-bits-each = Escribe cada una con cuatro bits: { $left_bits } y { $right_bits }. Juntas dan { $answer }.
bits-left-counts = La cifra izquierda cuenta de 16 en 16: { $sum }.
bits-to-small = El código de una minúscula es el de su mayúscula más 32, así que la { $small } minúscula es { $sum }.
bits-places-after =
    { $places ->
        [one] { $wanted } va { $places } lugar después de { $known }.
       *[other] { $wanted } va { $places } lugares después de { $known }.
    }
bits-count-on = Los códigos van en orden, así que suma { $places }: { $sum }.
bits-places-before =
    { $places ->
        [one] { $wanted } va { $places } lugar antes de { $known }.
       *[other] { $wanted } va { $places } lugares antes de { $known }.
    }
bits-count-back = Los códigos van en orden, así que resta { $places }: { $sum }.
bits-in-decimal = En decimal, { $code } es { $number }.
bits-back-again = En { $form }, { $number } es { $answer }.
bits-utf8-range =
    { $count ->
        [one] { $code } está entre { $first } y { $last }, así que ocupa { $count } byte.
       *[other] { $code } está entre { $first } y { $last }, así que ocupa { $count } bytes.
    }
bits-utf8-bits = Escribe el código en binario, con { $length } bits: { $groups }.
bits-utf8-markers =
    { $count ->
        [one] { $count } grupo de bits lleva delante el marcador { $markers }: { $binary }.
       *[other] { $count } grupos de bits llevan delante los marcadores { $markers }: { $binary }.
    }
bits-utf8-hex = En hexadecimal, eso es { $answer }.
bits-doubling = Un bit da 2 combinaciones, y cada bit más las duplica: { $patterns }.
bits-count-with-spaces =
    { $spaces ->
        [one] El texto tiene { $count } caracteres, contando { $spaces } espacio.
       *[other] El texto tiene { $count } caracteres, contando { $spaces } espacios.
    }
bits-count-characters =
    { $count ->
        [one] El texto tiene { $count } carácter.
       *[other] El texto tiene { $count } caracteres.
    }
bits-each-takes = En { $name }, cada uno ocupa { $size }.
bits-size-total = En total, son { $sum } = { $total }.
bits-to-bits = Un byte son 8 bits, así que son { $total } × 8 = { $bits } bits.
bits-codes-apart = Calcula la distancia entre los códigos: { $sum }.
bits-count-letters = Cuenta { $places } letras a partir de { $known }: { $letters }. El carácter es { $answer }.
bits-capacity-is = Así que { $bits } bits dan { $answer } combinaciones, una para cada uno de { $answer } caracteres.
bits-not-enough = { $fewer } bits dan { $patterns } combinaciones, que son pocas para { $characters } caracteres.
bits-enough = { $answer } bits dan { $patterns } combinaciones, que bastan.
bits-ascii-has = ASCII solo tiene las letras del inglés, las cifras y algunos signos.
bits-ascii-lacks = No tiene código para { $characters }, así que hace falta Unicode.
bits-letter-is = { $letter } es { $code }
bits-compare-initials = Compara los códigos de las primeras letras: { $codes }.
bits-capitals-first = Toda mayúscula tiene un código menor que cualquier minúscula, así que { $word } va primero.
