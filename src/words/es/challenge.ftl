### A model made this translation, and no native speaker has checked it.

challenge-capitals = Las letras son números
challenge-capitals-lesson = Un ordenador guarda cada letra como un número: su código. En los juegos de caracteres ASCII y Unicode, la A es 65 y la B es 66. Para hallar el código de una mayúscula, suma 64 a su posición en el alfabeto, sin contar la Ñ.
challenge-cases = Las minúsculas tienen otros códigos
challenge-cases-lesson = Para un ordenador, G y g son caracteres distintos. En ASCII, la a minúscula es 97. Para hallar el código de una minúscula, suma 96 a su posición en el alfabeto (sin la ñ). Siempre es el de su mayúscula más 32.
challenge-digits = Las cifras tienen código
challenge-digits-lesson = En un texto, el 7 es un carácter como cualquier letra, y su código no es 7. En ASCII, la cifra 0 es 48. Para hallar el código de una cifra, súmale 48.
challenge-hexadecimal = Contar de 16 en 16
challenge-hexadecimal-lesson = Unicode escribe sus códigos con U+ y un número hexadecimal, que cuenta de 16 en 16. Tras el 9 vienen A, B, C, D, E, F y luego 10. Escribe así la posición de la letra. En hexadecimal, suma 40 si es mayúscula, 60 si es minúscula o 30 si es una cifra.
challenge-binary = Contar de 2 en 2
challenge-binary-lesson = El binario tiene dos cifras, 0 y 1, llamadas bits. Las mayúsculas empiezan por 010, y las minúsculas, por 011. Los últimos cinco bits valen 16, 8, 4, 2 y 1, y suman la posición de la letra en el alfabeto. Las cifras empiezan por 0011.
challenge-punctuation = El espacio también es un carácter
challenge-punctuation-lesson = ASCII tiene 128 códigos, que incluyen espacios y signos de puntuación. El espacio es 32, y la nueva línea, 10. Busca el carácter en la tabla. Luego suma el número de su fila al de su columna.
challenge-scripts = Una lista para todo alfabeto
challenge-scripts-lesson = ASCII solo tiene las letras del inglés. Unicode tiene todos los alfabetos. La A latina, la Α griega y la А cirílica parecen iguales, pero sus códigos son distintos. Busca el carácter en la tabla. Su fila da las tres primeras cifras, y su columna, la última.
challenge-utf8 = Un carácter, varios bytes
challenge-utf8-lesson = Un byte son 8 bits. UTF-8 guarda un código ASCII, del 0 al 127, en un byte. Un código mayor ocupa dos, tres o cuatro. À es C3 80. El carácter siguiente, Á, es C3 81. La tabla te da un código de partida. Cuenta desde él en el último byte.
challenge-garbling = Por qué café acaba en cafÃ©
challenge-garbling-lesson = UTF-8 guarda la é en dos bytes. Un programa antiguo lee cada byte como un carácter, así que muestra dos equivocados. Busca cada byte en la tabla. Su primera cifra es la fila, y la segunda, la columna.
challenge-message = Lee un mensaje entero
challenge-message-lesson = Un ordenador solo guarda bits, pero las personas también escriben los códigos en decimal y en hexadecimal con U+. Este mensaje usa las tres formas. En binario, los cuatro primeros bits dan la fila de la tabla, y los cuatro últimos, la columna. Las mayúsculas y los espacios cuentan.
challenge-message-goal = Escribe el mensaje y compruébalo. Si aciertas a la primera, ganas tres estrellas.
challenge-for-example = Por ejemplo
challenge-what-you-know = Lo que sabes
challenge-level-capitals = Mayúsculas
challenge-level-cases = Mayúsculas y minúsculas
challenge-level-digits = Letras y cifras
challenge-level-hexadecimal = Códigos en hexadecimal
challenge-level-binary = Códigos en binario
challenge-level-punctuation = Puntuación y espacios
challenge-level-scripts = Otros alfabetos
challenge-level-utf8 = Bytes UTF-8
challenge-level-garbling = Texto roto
challenge-level-message = Un mensaje entero
challenge-is-digit = Este { $character } es una cifra.
challenge-is-letter = { $character } es la letra número { $place }.
challenge-sum-hexadecimal = En hexadecimal, { $sum }.
challenge-sum-hexadecimal-place = En hexadecimal es { $digits }, y { $sum }.
challenge-sum-binary = Su código es { $start } seguido de { $rest }, que es { $place } en binario.
challenge-sum-decimal = Su código es { $sum }.
challenge-with-script = { $name } ({ $script })
challenge-working-garbled = { $name } se guarda como { $bytes }, que un programa antiguo muestra como { $written }.
challenge-slip-capital = Has elegido { $written }, que es la mayúscula, { $owner }.
challenge-slip-small = Has elegido { $written }, que es la minúscula, { $owner }.
challenge-slip-look-alike = Has elegido { $written }, que parece igual, pero es de otro alfabeto.
challenge-slip-decimal = Has elegido { $code }, que es su código en decimal, no en hexadecimal.
challenge-slip-hexadecimal = Has elegido { $written }, que es su código en hexadecimal, no en decimal.
challenge-slip-code-point = Has elegido { $written }, que es su código U+, no sus bytes UTF-8.
challenge-slip-bytes = Has elegido { $bytes }, que son sus bytes UTF-8, no su código U+.
challenge-slip-latin-1 = Has elegido { $byte }, que es su byte en un sistema antiguo llamado Latin-1.
challenge-slip-backwards = Has elegido { $written }, que tiene los bytes en otro orden.
challenge-slip-other = Has elegido { $written }, que corresponde a { $owner }.
challenge-slip-nothing = Has elegido { $written }, que no es un carácter en UTF-8.
challenge-got-right =
    { $right ->
        [one] Has acertado { $right } carácter a la primera. Cada uno cuenta como sabido cuando lo aciertas cuatro veces, con otras partidas entre medias.
       *[other] Has acertado { $right } caracteres distintos a la primera. Cada uno cuenta como sabido cuando lo aciertas cuatro veces, con otras partidas entre medias.
    }
challenge-got-right-often = Has acertado { $right } caracteres distintos a la primera, y te sabes bien { $known }.
challenge-map-found = La última vez encontraste { $pairs } de { $all } parejas.
challenge-map-read = La última vez leíste el mensaje.
challenge-map-not-read = La última vez no terminaste el mensaje.
challenge-map-untested = Aún sin contar
challenge-map-missed = Fallado
challenge-map-learning = En proceso
challenge-map-learnt = Sabido
challenge-right-so-far =
    { $count ->
        [one] Hasta aquí está bien. Queda { $count } código por leer.
       *[other] Hasta aquí está bien. Quedan { $count } códigos por leer.
    }
challenge-code-skipped = Te has saltado el código { $number }.
challenge-code-extra = El carácter { $number } de tu respuesta sobra. Ahí ningún código representa { $name }.
challenge-code-at = Código { $number }: { $code }
challenge-message-prompt = Busca cada código en la tabla y escribe su carácter. Las mayúsculas y los espacios cuentan.
challenge-code-wrong = El carácter { $number } está mal
challenge-code-is-not = El código { $number } no es { $name }. Todos los caracteres del mensaje están en la tabla.
challenge-typed = Escritos
challenge-give-up = Me rindo
challenge-the-message = El mensaje
challenge-check = Comprobar
challenge-message-was = El mensaje era:
challenge-summary-typed = { $typed } de { $all } escritos
challenge-wrong-answers =
    { $count ->
        [one] { $count } fallo
       *[other] { $count } fallos
    }
challenge-characters-read =
    { $length ->
        [one] { $length } carácter leído
       *[other] { $length } caracteres leídos
    }
challenge-message-points = Mensaje entero leído
challenge-message-read = Has leído el mensaje
challenge-message-given-up = Te has rendido
challenge-title = Desafío
challenge-tagline = Aprende ASCII y Unicode paso a paso.
challenge-goal = Empareja cada carácter con su código. Algunos no tienen su código en el tablero, y hay códigos falsos que casi parecen correctos. Cuando tengas todas las parejas, pulsa Terminar.
challenge-pair = Emparejar un carácter y un código
challenge-drag = Emparejarlos de una vez
challenge-move = Moverte entre caracteres y códigos
challenge-pick = Elegir el que tiene un aro alrededor
challenge-tip-method = No hace falta memorizar códigos. Cada nivel empieza con un ejemplo, y en la pantalla queda un recordatorio.
challenge-tip-points = Una pareja correcta da { $pair } puntos, y hasta { $speed } más por rapidez. Mientras no falles, cada pareja da { $streak } más que la anterior.
challenge-tip-costs = Una pareja incorrecta cuesta { $wrong } puntos y una estrella. Una pareja sin encontrar cuesta { $missed } puntos.
challenge-tip-first = Toda partida nueva puede dar estrellas. Si repites un número de partida, es solo de práctica.
challenge-tip-again = Los caracteres que fallas vuelven en otras partidas.
challenge-columns-in-binary = Los últimos cuatro bits dan la columna hex.
challenge-up-to = a { $last }
challenge-spoken-column = Columna { $column }: { $name }.
challenge-spoken-row = Fila { $label }.
challenge-last-digit = Última cifra
challenge-in-decimal = Decimal
challenge-in-hex = Hex
challenge-column = Columna
challenge-bytes =
    { $count ->
        [one] { $count } byte
       *[other] { $count } bytes
    }
challenge-stored-as = { $code } es { $bytes }
challenge-count-up = Parte de uno de estos y cuenta en el último byte.
challenge-fill-the-dots = O pon los bits del código U+ en lugar de los puntos.
challenge-start-is = { $character } es { $code }
challenge-furthest = Tu nivel más alto con dos estrellas o más es el { $level }.
challenge-none-known = Aquí se contarán los caracteres que aciertes.
challenge-brings-back = En tu próxima partida volverán caracteres que has fallado.
challenge-still-missed = La última vez fallaste estos: { $names }
challenge-advice-last = No has cometido errores. En el último nivel lees un mensaje entero.
challenge-advice-next = No has cometido errores. Prueba el siguiente nivel, que enseña algo nuevo.
challenge-advice-early = Antes de pulsar Terminar, calcula el código de cada carácter que quede.
challenge-advice-near = Hay códigos falsos que casi parecen correctos. Halla primero el código del carácter y luego búscalo en el tablero.
challenge-advice-guessing = Responder al azar no da puntos. Sigue el ejemplo de la primera pantalla del nivel, carácter a carácter.
challenge-advice-forms = Mira primero cómo está escrito cada código: con ocho bits, en hexadecimal con U+ o en decimal.
challenge-advice-misread = Vuelve a calcular los códigos que has fallado. El código de una minúscula es el de su mayúscula más 32.
challenge-too-many-guesses = Demasiados intentos
challenge-cleared-points = Todas las parejas
challenge-pairs-missed =
    { $missed ->
        [one] { $missed } pareja sin hallar
       *[other] { $missed } parejas sin hallar
    }
challenge-cleared = Tienes todas las parejas
challenge-you-missed =
    { $count ->
        [one] Te ha faltado { $count } pareja
       *[other] Te han faltado { $count } parejas
    }
challenge-pairs-found =
    { $count ->
        [one] { $count } pareja hallada
       *[other] { $count } parejas halladas
    }
challenge-speed = Extra de rapidez
challenge-streaks = Aciertos seguidos
challenge-wrong-pairs =
    { $mistakes ->
        [one] { $mistakes } pareja fallida
       *[other] { $mistakes } parejas fallidas
    }
challenge-time = Tiempo
challenge-points-with-no-clock = Ganas { $pair } por la pareja y { $streak } por aciertos seguidos.
challenge-in-a-row = Seguidos
challenge-finish = Terminar
challenge-finish-spoken = Terminar. Ya tengo todas las parejas.
challenge-prompt = Elige un carácter y luego su código. Cuando tengas todas las parejas, pulsa Terminar.
challenge-points-earned = Ganas { $pair } por la pareja, { $speed } por rapidez y { $streak } por aciertos seguidos.
challenge-not-a-pair = No son pareja
challenge-was-missed = { $name } es { $code }. No lo has encontrado.
challenge-was-mistaken = { $name } es { $code }. Has elegido otro código.
challenge-was-found = { $name } es { $code }. Lo has encontrado.
challenge-how-to-work-out = Cómo calcular los códigos
challenge-in-table = En la tabla, { $name } está en la fila { $row } y la columna { $column }.
challenge-joined-bits = Juntos, esos bits son { $written }.
challenge-joined-digits = Su código en hexadecimal es { $written }.
challenge-utf8-from = { $first } es { $bytes }, y { $code } es { $places } más en hexadecimal.
challenge-utf8-added = Así que { $name } es { $written }.
challenge-slip-by-one = Has elegido { $written }, que falla por uno y corresponde a { $owner }.
challenge-account-code = El código de { $name } es { $code }.
challenge-account-chose = Eligió { $code }.
challenge-account-left =
    { $count ->
        [one] Dejó { $count } pareja en el tablero.
       *[other] Dejó { $count } parejas en el tablero.
    }
challenge-account-misread = El código { $code } es { $name }, pero escribió { $typed }.
challenge-account-skipped = Se saltó el código { $code }, que es { $name }.
challenge-account-extra = Añadió { $typed }, que no tiene código en el mensaje.
challenge-account-given-up = Se rindió con el mensaje «{ $message }».
challenge-ask-decimal = ¿Cuál es el código ASCII de { $name }, en decimal?
challenge-ask-unicode = ¿Cuál es el código U+ de { $name }?
challenge-ask-binary = ¿Cuál es el código ASCII de { $name }, en binario?
challenge-ask-utf8 = El código de { $name } es { $code }. ¿Cuáles son sus bytes UTF-8, en hexadecimal?
challenge-ask-garbled = UTF-8 guarda { $name } como { $bytes }. ¿Qué muestra un programa antiguo?
challenge-ask-character = ¿Qué carácter tiene este código?
