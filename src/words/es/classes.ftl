### A model made this translation, and no native speaker has checked it.

classes-no-title = Pon un título a la actividad.
classes-long-title = Un título puede tener hasta { $limit } caracteres.
classes-no-tasks = Elige al menos una tarea.
classes-many-tasks = Una actividad puede tener hasta { $limit } tareas, para que la entrega sea corta y se pueda pegar.
classes-no-game = { $name } no se puede asignar. Los juegos posibles son { $games }.
classes-no-level = No existe el nivel { $written }: { $game } tiene del 1 al { $top }.
classes-not-a-task = { $written } no es una tarea. Escribe un juego y un nivel, como bits:3.
classes-words-cause = { $cause }
classes-no-code = Eso no es una actividad. Su enlace o código tiene una parte que empieza por GCA1 y termina en STOP.
classes-is-hand-in = Eso es una entrega, no una actividad. Tu profe puede pegarla en Clases.
classes-code-cut-short = El enlace de la actividad está cortado. Cópialo entero, hasta la palabra STOP.
classes-code-damaged = El enlace de la actividad está modificado o dañado. Vuelve a copiarlo de donde lo puso tu profe.
classes-code-newer = Esta actividad se creó con una versión más reciente de Glyphcade. Actualiza Glyphcade para abrirla.
classes-task-name = { $game } { $level }
classes-task-in-full = { $game }, nivel { $level }: { $topic }
classes-unused-words = Los niveles elegidos no pueden usar { $words }.
classes-cause-in-file = { $file }: { $cause }
classes-large-class = Una lista de clase admite hasta { $limit } nombres.
classes-bad-archive = { $file } está dañado y no se puede descomprimir: { $cause }
classes-large-archive = { $file }, descomprimido, supera el límite de { $limit } MB.
classes-is-pdf = { $file } es un PDF, y en él no se pueden buscar entregas. Copia su texto y pégalo.
classes-many-lines = Con { $file }, el informe superaría el límite de { $limit } entregas.
classes-in-file = { $file }
classes-at-line = { $file }, línea { $line }
classes-named-place = { $name } ({ $place })
classes-added =
    { $new ->
        [one] Se ha añadido { $new } entrega.
       *[other] Se han añadido { $new } entregas.
    }
classes-added-known =
    { $known ->
        [one] { $known } ya estaba aquí.
       *[other] { $known } ya estaban aquí.
    }
classes-added-rejected =
    { $rejected ->
        [one] Hay { $rejected } línea en No válidas.
       *[other] Hay { $rejected } líneas en No válidas.
    }
classes-saved-hand-ins = Entregas guardadas
classes-untitled = Nueva actividad
classes-summary-set =
    { $count ->
        [one] { $title } · { $count } entrega
       *[other] { $title } · { $count } entregas
    }
classes-summary-draft = { $title } · sin compartir
classes-words-not-text = { $file } no es un archivo de texto sin formato. Pega las palabras.
classes-no-hand-ins = No hay entregas en { $file }. Una entrega empieza por GCH1. Si es una lista de nombres, añádela en Lista de clase, dentro del informe.
classes-unknown-assignment = Estas entregas son de una actividad que no está guardada aquí. Pega su enlace en la primera pantalla de Clases y vuelve a añadirlas.
classes-paste-names = Copia los nombres de tu hoja de cálculo y pégalos aquí.
classes-type-left-out = Si falta alguien, escribe su nombre en el cuadro.
classes-names-added =
    { $count ->
        [one] Se ha añadido { $count } nombre.
       *[other] Se han añadido { $count } nombres.
    }
classes-title = Clases
classes-tagline = Pon deberes y mira quién se atasca.
classes-goal = Elige niveles del Desafío y de Bits & Bytes, y envía un enlace a tu clase. Cada estudiante te devuelve una línea de texto. Pega aquí esas líneas para ver cómo les ha ido.
classes-key-paste = Pegar o soltar archivo
classes-paste-does = Añadir entregas al informe
classes-enter-does = Mostrar el siguiente paso en el proyector
classes-key-hold = Mantener el cuadro
classes-hold-does = Pegar entregas en el informe
classes-tip-private = No hay cuentas ni servidor. Las tareas van dentro del enlace, y el informe solo se guarda en este ordenador.
classes-tip-names = Cada estudiante recibe preguntas distintas según su nombre. Los deberes no tienen reloj, y en cada tarea cuenta el primer intento.
classes-tip-mess = Puedes pegar un chat entero o abrir la hoja de cálculo de un formulario. Las entregas se extraen solas.
classes-tip-stuck = Alguien se atasca si no supera una tarea, comete cuatro veces el mismo error o lo deja tras tres fallos.
classes-tip-proof = La puntuación se comprueba repitiendo las jugadas. Eso no demuestra quién las hizo ni que fuera su primer intento.
classes-pasted = Texto pegado
classes-file-report = informe
classes-file-qr = código QR
classes-file-worksheet = ficha { $number }
classes-create-first = Antes, elige las tareas y pulsa Crear el enlace.
classes-copied = Copiado. Pégalo donde sueles enviar los deberes.
classes-open-assignment = Abrir { $summary }
classes-my-assignments = Mis actividades
classes-new-assignment = Nueva actividad
classes-open-hand-ins = Abrir archivo de entregas
classes-worksheets-and-projector = Fichas y proyector
classes-press-again = Pulsa otra vez para quitar
classes-tab-tasks = 1. Tareas
classes-tab-words = 2. Tus palabras
classes-tab-share = 3. Enviar
classes-tab-report = 4. Informe
classes-tab-worksheets = Fichas
classes-heading-mark = Nota
classes-unmatch = Es otra persona
classes-which-pupil = Si es alguien que falta por entregar, elige quién.
classes-dismiss = Descartar
classes-dismiss-line = Descartar { $place }
classes-open-file = Abrir archivo
classes-pupil-spoken = { $name }: { $standing }.
classes-paste-here = Pega aquí las entregas
classes-how-to-add = Pega o suelta lo que las contenga: un chat, correos o la hoja de cálculo de un formulario. Las entregas se extraen solas.
classes-how-to-add-no-drops = Pega o abre lo que las contenga: un chat, correos o la hoja de cálculo de un formulario. Las entregas se extraen solas.
classes-nobody-yet = Aún no ha entregado nadie
classes-add-class = Añade una lista de clase para ver quién falta.
classes-choose-pupil = Elige a alguien para ver sus respuestas.
classes-choose-pupil-notes = Elige a alguien para ver más. Un * indica un aviso.
classes-all-pupils = Toda la clase
classes-nothing-handed-in = No hay ninguna entrega válida de esta persona.
classes-remove-hand-in = Quitar esta entrega
classes-remove-member = Quitar de la lista de clase
classes-no-mistakes = No hay errores en las entregas.
classes-by-task = Por tarea
classes-use-class = Usar los { $count } nombres de { $title }
classes-class-help = Con una lista de clase, el informe muestra quién falta. Pega los nombres, abre un listado o una hoja de cálculo, o escribe un nombre y pulsa Intro. Solo se guardan los nombres.
classes-class-size =
    { $count ->
        [one] La clase tiene { $count } estudiante.
       *[other] La clase tiene { $count } estudiantes.
    }
classes-clear-class = Vaciar la lista
classes-names-here = Pega o escribe aquí los nombres
classes-more-in-pdf = En el PDF hay { $count } más.
classes-none-rejected = Aquí aparecen las líneas dañadas, modificadas o de otra actividad. No hay ninguna.
classes-clear-rejected = Vaciar esta lista
classes-tab-pupils = Alumnado
classes-tab-mistakes = Errores comunes
classes-tab-class = Lista de clase
classes-tab-rejected = No válidas: { $count }
classes-save-pdf = Guardar PDF
classes-save-csv = Guardar CSV
classes-level-line = { $level }. { $topic }
classes-is-fixed = El enlace ya está creado, así que esta actividad no cambia. Una copia tiene la misma lista de clase y preguntas nuevas.
classes-duplicate = Modificar una copia
classes-tick-tasks = Marca los niveles en el orden en que deben jugarse.
classes-task-order =
    { $count ->
        [one] Hay { $count } tarea: { $tasks }.
       *[other] Hay { $count } tareas: { $tasks }.
    }
classes-create = Crear el enlace
classes-title-label = Título
classes-remove-word = Quitar { $word }
classes-no-words = Si no pones palabras, los juegos usan las suyas.
classes-words-help = Este paso es opcional. Habrá preguntas sobre tus palabras: sus letras, su tamaño y el mensaje de Desafío 10. Añade hasta { $most } palabras o frases de hasta { $longest } caracteres. Puedes pegar una lista.
classes-word-label = Palabra
classes-add = Añadir
classes-no-qr = El código QR aparece aquí cuando hay una dirección.
classes-qr-spoken = El código QR del enlace
classes-address-help = Para tener un enlace, escribe la dirección de la web de Glyphcade de tu centro.
classes-address-label = Dirección
classes-share-link = Envía este enlace a tu clase o muéstrale el código QR.
classes-share-code = Quien tenga Glyphcade en su ordenador puede pegar este código en Deberes, dentro de Juegos.
classes-copy-link = Copiar el enlace
classes-copy-code = Copiar el código
classes-share-next = Cada estudiante escribe su nombre, hace las tareas y copia una línea que empieza por GCH1. Diles dónde pegarla, por ejemplo en un chat de clase o un formulario. Luego lleva esas líneas al Informe.
classes-show-qr = Ver en grande
classes-save-qr = Guardar la imagen
classes-close = Cerrar
classes-sheet-spoken = { $game }: { $label }
classes-sheet-summary = La ficha { $number } tiene { $count } preguntas y sus soluciones. Empieza así:
classes-paper-a4 = Papel: A4
classes-paper-letter = Papel: Carta
classes-save-worksheet = Guardar en PDF
classes-project = Proyectar
classes-shuffle = Otras preguntas
classes-question-number = { $task } · Pregunta { $number } de { $all }
classes-next-question = Siguiente pregunta
classes-show-answer = Ver la respuesta
classes-first-step = Ver el primer paso
classes-next-step = Ver el siguiente paso
classes-skip-question = Saltar esta pregunta
classes-previous-question = Pregunta anterior
classes-marks-of-pupil =
    { $all ->
        [one]
            { $stars ->
                [one] { $percent } %, con { $finished } de { $all } tarea terminada y { $stars } estrella.
               *[other] { $percent } %, con { $finished } de { $all } tarea terminada y { $stars } estrellas.
            }
       *[other]
            { $stars ->
                [one] { $percent } %, con { $finished } de { $all } tareas terminadas y { $stars } estrella.
               *[other] { $percent } %, con { $finished } de { $all } tareas terminadas y { $stars } estrellas.
            }
    }
classes-heading-percent = Nota en %
classes-heading-task-percent = Nota en % de la tarea { $number } ({ $task })
classes-commonest = Los errores más comunes
classes-not-counted = No válidas
classes-heading-name = Nombre
classes-heading-status = Estado
classes-heading-finished = Tareas terminadas
classes-heading-score = Puntos
classes-heading-stars = Estrellas
classes-heading-task-score = Puntos de la tarea { $number } ({ $task })
classes-heading-task-stars = Estrellas de la tarea { $number } ({ $task })
classes-heading-notes = Avisos
classes-fault-cut-short = Falta el final de la línea. Pide que la copien otra vez.
classes-fault-no-start = Falta el principio de la línea. Pide que la copien otra vez.
classes-fault-changed = La línea se ha modificado o dañado después de copiarla.
classes-fault-score = La puntuación se ha modificado. La línea dice { $claimed } puntos, pero sus respuestas valen { $earned }.
classes-fault-moves = Las respuestas de la línea no encajan con las preguntas de esta persona.
classes-fault-other = La línea es de otra actividad.
classes-fault-newer = La línea se creó con una versión más reciente de Glyphcade.
classes-long-word = { $word } es demasiado larga. Una palabra o frase puede tener hasta { $limit } caracteres.
classes-control-in-word = { $word } tiene un carácter que no se puede mostrar.
classes-many-words = Una actividad puede tener hasta { $limit } palabras o frases.
classes-large-words = Las palabras ocupan más de { $limit } bytes, demasiado para un código QR. Quita algunas.
classes-page-number = Página { $number } de { $all }
classes-for-example = Por ejemplo: { $example }
classes-marks-key = Cada columna numerada es una tarea. Un visto indica que se acabó sin estrellas; una cruz, atasco; los puntos, que está a medias, y una raya, que está sin empezar.
classes-class-report = Informe de clase
classes-sheet-label = { $game }, nivel { $level } · Ficha { $number }
classes-sheet-name = Nombre
classes-answer-key = Soluciones: { $topic }
classes-result-passed =
    { $stars ->
        [one] { $percent } % bien, { $stars } estrella
       *[other] { $percent } % bien, { $stars } estrellas
    }
classes-stuck = Atasco
classes-missing = Falta
classes-unfinished = A medias
classes-done = Hecho
classes-not-started = Sin empezar
classes-result-unfinished = A medias, con { $right } bien y { $wrong } mal
classes-result-no-stars = { $percent } % bien, sin estrellas
classes-tally =
    { $pupils ->
        [one]
            { $times ->
                [one] { $pupils } estudiante, { $times } vez
               *[other] { $pupils } estudiante, { $times } veces
            }
       *[other]
            { $times ->
                [one] { $pupils } estudiantes, { $times } vez
               *[other] { $pupils } estudiantes, { $times } veces
            }
    }
classes-typed-as = El nombre se escribió como { $name }.
classes-not-listed = Este nombre no está en la lista de clase.
classes-several-tries = Hay { $count } entregas distintas con este nombre.
classes-has-rejected = Hay una línea no válida con este nombre.
classes-stuck-on = Se atasca en { $tasks }.
classes-task-summary = { $passed } bien, { $stuck } con atasco
classes-summary = Hecho: { $done }. Atasco: { $stuck }. A medias: { $unfinished }. Falta: { $missing }.
classes-summary-no-class = Hecho: { $done }. Atasco: { $stuck }. A medias: { $unfinished }. Sin lista de clase, no se sabe quién falta.
classes-work-summary =
    { $all ->
        [one] { $title }: { $name }, { $finished } de { $all } tarea terminada
       *[other] { $title }: { $name }, { $finished } de { $all } tareas terminadas
    }
classes-file-has-no-words = No tiene palabras.
classes-long-link = El enlace es demasiado largo para un código QR.
classes-standard-input = entrada estándar
classes-none-in-file = No hay entregas en { $file }.
classes-wrong-case = Confundir mayúsculas y minúsculas
classes-wrong-case-advice = Muestra que el código de una minúscula es el de su mayúscula más 32.
classes-off-by-one = Fallar por uno
classes-off-by-one-advice = Contad los pasos en voz alta, y recuerda que los códigos empiezan en 0.
classes-bits-for-bytes = Confundir bits y bytes
classes-bits-for-bytes-advice = Pide que subrayen la unidad antes de empezar. Un byte son 8 bits.
classes-digit-for-character = Tomar una cifra por su código
classes-digit-for-character-advice = Muestra que el carácter 5 tiene el código 53, porque el carácter 0 tiene el 48.
classes-place-for-code = Dar la posición de la letra en el alfabeto
classes-place-for-code-advice = Recuérdales que las letras empiezan en 65 y 97, no en 1.
classes-wrong-base = Usar otra base numérica
classes-wrong-base-advice = Escribe un mismo número en binario, decimal y hexadecimal, uno junto a otro.
classes-wrong-order = Escribir cifras o bytes al revés
classes-wrong-order-advice = Escribe primero el valor de cada posición, con el mayor a la izquierda.
classes-wrong-bit = Fallar un bit
classes-wrong-bit-advice = Pide que comprueben la respuesta con la conversión inversa.
classes-wrong-direction = Contar en sentido contrario
classes-wrong-direction-advice = Una letra posterior en el alfabeto tiene un código mayor.
classes-not-doubling = No duplicar con cada bit
classes-not-doubling-advice = Escribid todas las combinaciones de 1, 2 y 3 bits, y contadlas.
classes-too-few-bits = Elegir pocos bits
classes-too-few-bits-advice = Cada carácter necesita su combinación, así que siempre se redondea al alza.
classes-missed-spaces = No contar espacios o signos
classes-missed-spaces-advice = Escribe una frase en el Laboratorio y muestra el código de cada espacio.
classes-wrong-character-size = Usar el tamaño de otra codificación
classes-wrong-character-size-advice = Compara los tamaños de un texto en el Laboratorio.
classes-characters-for-bytes = Contar caracteres y no bytes
classes-characters-for-bytes-advice = Escribe é, € y un emoji en el Laboratorio, y cuenta sus bytes.
classes-code-point-for-bytes = Confundir un código y sus bytes UTF-8
classes-code-point-for-bytes-advice = Unicode da un número a cada carácter. UTF-8 es una forma de guardar ese número.
classes-wrong-markers = Usar otro patrón de UTF-8
classes-wrong-markers-advice = Elige primero el número de bytes y escribe los bits marcadores antes que el resto.
classes-look-alike = Elegir una letra de otro alfabeto
classes-look-alike-advice = Letras que parecen iguales tienen códigos distintos en cada alfabeto.
classes-wrong-row = Leer otra fila de la tabla
classes-wrong-row-advice = Buscad un carácter en la tabla, empezando por la fila.
classes-lost-place = Saltarse o añadir un carácter
classes-lost-place-advice = Cada código es un carácter, y el espacio también tiene código.
classes-wrong-fact = Fallar un dato sobre ASCII o Unicode
classes-wrong-fact-advice = Repasa el glosario y luego el nivel 7 de Bits & Bytes en el proyector.
classes-missed-pair = Terminar con una pareja aún en el tablero
classes-missed-pair-advice = Pide que calculen el código de cada carácter antes de pulsar Terminar.
classes-gave-up = Pedir ver la respuesta
classes-gave-up-advice = Resuelve una pregunta de este tipo en el proyector.
classes-other-mistake = Otros fallos
classes-other-mistake-advice = No siguen ningún patrón habitual y pueden ser al azar.
classes-made-by = Error de { $names }.
classes-namesakes = En la lista de clase hay { $count } estudiantes con este nombre, así que su trabajo no se distingue. Dales nombres distintos.
