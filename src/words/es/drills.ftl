### A model made this translation, and no native speaker has checked it.

drills-pairs = Parejas
drills-flaw = Busca el defecto
drills-kern = Kerning
drills-limit-pairs = tipografías de nivel { $level }
drills-limit-flaw =
    { $pixels ->
        [one] defectos de { $pixels } píxel
       *[other] defectos de unos { $pixels } píxeles
    }
drills-limit-kern =
    { $pixels ->
        [one] letras movidas { $pixels } píxel
       *[other] letras movidas { $pixels } píxeles
    }
drills-flaw-edge = Borde desalineado
drills-flaw-gaps = Huecos desiguales
drills-flaw-margin = Margen desigual
drills-flaw-typeface = Letra de otro estilo
drills-flaw-stretch = Letra estirada
drills-flaw-line-spacing = Interlineado desigual
drills-flaw-centre = Parte descentrada
drills-flaw-weight = Un elemento más grueso
drills-flaw-edge-advice = Imagina una regla junto a los bordes izquierdos. Busca la parte que no se alinea.
drills-flaw-gaps-advice = Compara los huecos entre los elementos de una fila o una lista.
drills-flaw-margin-advice = El margen es el borde vacío de la página. Debe ser igual de ancho por todos lados.
drills-flaw-typeface-advice = Busca una letra que se repita en un título. Las dos deben ser iguales.
drills-flaw-stretch-advice = Busca una letra más ancha que sus vecinas y con los lados más gruesos.
drills-flaw-line-spacing-advice = Comprueba que las líneas de un párrafo están igual de separadas.
drills-flaw-centre-advice = Compara el espacio a ambos lados de todo lo que esté centrado.
drills-flaw-weight-advice = Busca un elemento de trazo más grueso que los demás de su fila o lista.
drills-answer-stretch = Una «{ $letter }» era un { $percent } % más ancha.
drills-answer-typeface = Una «{ $letter }» estaba en la tipografía { $wrong }. Las demás letras, en { $right }.
drills-answer-weight = Los trazos de un elemento tenían { $pixels } píxeles de más.
drills-answer-margin =
    { $pixels ->
        [one] Esta parte invadía { $pixels } píxel el margen.
       *[other] Esta parte invadía { $pixels } píxeles el margen.
    }
drills-answer-line-spacing =
    { $pixels ->
        [one] Una línea tenía encima { $pixels } píxel de espacio de más.
       *[other] Una línea tenía encima { $pixels } píxeles de espacio de más.
    }
drills-answer-gaps-left =
    { $pixels ->
        [one] Un elemento se iba { $pixels } píxel a la izquierda.
       *[other] Un elemento se iba { $pixels } píxeles a la izquierda.
    }
drills-answer-gaps-right =
    { $pixels ->
        [one] Un elemento se iba { $pixels } píxel a la derecha.
       *[other] Un elemento se iba { $pixels } píxeles a la derecha.
    }
drills-answer-gaps-up =
    { $pixels ->
        [one] Un elemento se iba { $pixels } píxel hacia arriba.
       *[other] Un elemento se iba { $pixels } píxeles hacia arriba.
    }
drills-answer-gaps-down =
    { $pixels ->
        [one] Un elemento se iba { $pixels } píxel hacia abajo.
       *[other] Un elemento se iba { $pixels } píxeles hacia abajo.
    }
drills-answer-centre-left =
    { $pixels ->
        [one] Esta parte estaba { $pixels } píxel a la izquierda del centro.
       *[other] Esta parte estaba { $pixels } píxeles a la izquierda del centro.
    }
drills-answer-centre-right =
    { $pixels ->
        [one] Esta parte estaba { $pixels } píxel a la derecha del centro.
       *[other] Esta parte estaba { $pixels } píxeles a la derecha del centro.
    }
drills-answer-centre-up =
    { $pixels ->
        [one] Esta parte estaba { $pixels } píxel por encima del centro.
       *[other] Esta parte estaba { $pixels } píxeles por encima del centro.
    }
drills-answer-centre-down =
    { $pixels ->
        [one] Esta parte estaba { $pixels } píxel por debajo del centro.
       *[other] Esta parte estaba { $pixels } píxeles por debajo del centro.
    }
drills-answer-edge-left =
    { $pixels ->
        [one] Esta parte empezaba { $pixels } píxel más a la izquierda.
       *[other] Esta parte empezaba { $pixels } píxeles más a la izquierda.
    }
drills-answer-edge-right =
    { $pixels ->
        [one] Esta parte empezaba { $pixels } píxel más a la derecha.
       *[other] Esta parte empezaba { $pixels } píxeles más a la derecha.
    }
drills-part-running = La línea y su texto pequeño
drills-part-title = El título
drills-part-subtitle = El subtítulo
drills-part-paragraph = El párrafo
drills-part-picture = La imagen
drills-part-emblem = El logotipo
drills-part-shapes = La fila de formas
drills-part-list = La lista
drills-kern-letter = Letra { $number } de { $word }: { $letter }
drills-kern-heading = Iguala a ojo el espacio entre letras
drills-kern-task = Arrastra una letra interior, o elígela y pulsa las flechas.
drills-kern-designers = El espaciado original
drills-kern-too-wide =
    { $pixels ->
        [one] Al peor hueco, en «{ $pair }», le sobra { $pixels } píxel.
       *[other] Al peor hueco, en «{ $pair }», le sobran { $pixels } píxeles.
    }
drills-kern-too-narrow =
    { $pixels ->
        [one] Al peor hueco, en «{ $pair }», le falta { $pixels } píxel.
       *[other] Al peor hueco, en «{ $pair }», le faltan { $pixels } píxeles.
    }
drills-kern-numbers = Cada número indica cuántos píxeles le sobran (+) o le faltan (−) a ese hueco.
drills-kern-perfect = Todos los huecos coinciden con los originales.
drills-title = Ejercicios
drills-tagline = Aprende diseño juzgando y creando.
drills-goal = Practica maquetación y tipografía con seis ejercicios breves. Si nunca has diseñado, empieza por el curso.
drills-control-click = Clic
drills-control-choose = Elegir una carta, un defecto o un diseño
drills-control-drag = Arrastrar
drills-control-drag-does = Mover una letra, un tirador o un bloque
drills-control-arrows = Flechas
drills-control-arrows-does = Moverlo un poco. En Kerning, arriba y abajo eligen letra
drills-control-enter = Intro
drills-control-enter-does = Comprobar tu trabajo o pasar a otra pregunta
drills-control-give-up = Rendirte y ver la respuesta
drills-control-tap = Tocar
drills-tip-clock = Un ejercicio se complica si aciertas y se simplifica si fallas. El reloj se para mientras se explica una respuesta.
drills-tip-limit = Tu límite es la dificultad en la que aciertas unas 3 de cada 4 respuestas. Cada ejercicio empieza cerca de tu último límite.
drills-limit = Tu límite: { $limit }
drills-pairs-caption = Empareja letras por su tipografía
drills-flaw-caption = Descubre qué falla en una página
drills-kern-caption = Iguala los huecos de una palabra
drills-chart-easy = Fácil
drills-chart-hard = Difícil
drills-no-limit = No se ha medido tu límite
drills-limit-meaning = Tu límite es el grado más difícil en el que aciertas unas 3 de cada 4.
drills-chart-answers = Tus respuestas en este ejercicio
drills-chart-limits = Evolución de tu límite
drills-play = Jugar a { $drill }
drills-review-none-known = Aún no hay ningún tema que aciertes siempre.
drills-review-known = Esto lo aciertas: { $topics }.
drills-review-missed = Lo que más has fallado: { $topics }.
drills-review-reason = Es el ejercicio que llevas más tiempo sin hacer.
drills-advice-most-missed = Lo que más has fallado: { $topic }.
drills-advice-kern = Mira las letras de tres en tres. Mueve la del medio hasta que parezca igual de unida a sus dos vecinas.
drills-advice-flaw = Comprueba que los bordes se alinean antes de leer las palabras.
drills-advice-pairs = Busca primero los remates, los piececitos de algunas letras. Luego compara cómo terminan los trazos.
drills-verdict-repeat = Ya jugada, así que es solo de práctica
drills-verdict-too-few = Demasiados fallos en preguntas fáciles para medir tu límite
drills-verdict-first = Tu primer resultado en este ejercicio
drills-verdict-better = Mejor que la última vez
drills-verdict-no-better = Sin mejora esta vez
drills-headline = { $drill }: { $right } de { $answers } bien
drills-score-right = Aciertos
drills-score-difficulty = Extra de dificultad
drills-saved = { $drill }, pregunta { $number } de { $all }
drills-stat-time = Tiempo
drills-stat-time-paused = Reloj parado
drills-stat-right = Aciertos
drills-subtitle = Pregunta { $number } de { $all } · Partida { $game }
drills-next = Seguir
drills-pairs-heading = Busca pequeñas diferencias
drills-give-up = Me rindo
drills-give-up-pair = Revelar una pareja
drills-flaw-found = Lo has encontrado
drills-flaw-elsewhere = No es esa parte
drills-flaw-shown = Este era el defecto
drills-flaw-advice-heading = Cómo detectarlo
drills-flaw-show = Reponer el defecto
drills-flaw-fix = Quitar el defecto
drills-flaw-heading = Busca el defecto
drills-flaw-task = Un defecto es un pequeño error. Una parte de esta página tiene uno. Elige esa parte.
drills-flaw-kinds = El defecto es uno de estos:
drills-portfolio = Portafolio
drills-portfolio-count = Portafolio ({ $pieces })
drills-choose = O practica una sola cosa
drills-start-daily = Hacer el ejercicio del día
drills-start-any = Elegir uno por mí
drills-daily-about = Todo el mundo tiene las mismas { $count } preguntas, de cuatro de los ejercicios. Van de fácil a difícil. No hay límite de tiempo.
drills-start-sitting = Empezar la sesión { $number }
drills-course-done = Has terminado el curso. Puedes repetir cualquier sesión, con preguntas nuevas.
drills-course = El curso
drills-course-about = Aprende diseño en { $all } sesiones de pocos minutos. Cada una enseña una idea y repasa lo que fallaste.
drills-course-count = { $done } de { $all } hechas
drills-course-all = Ver todas
drills-sitting-done = { $name }, hecha
drills-found-alignment =
    { $count ->
        [one] Las cuatro partes empiezan en el mismo borde.
       *[other] Las cuatro partes empiezan en { $count } bordes distintos.
    }
drills-found-proximity = El título central está a { $own } píxeles de su texto y a { $other } del texto de arriba.
drills-found-repetition =
    { $count ->
        [one] Los tres títulos tienen el mismo tamaño.
       *[other] Los tres títulos tienen { $count } tamaños distintos.
    }
drills-found-hierarchy = El título mide { $times } veces lo que el texto pequeño.
drills-found-contrast = El contraste entre el texto y su fondo es de { $ratio } a 1.
drills-found-margins = El margen mide { $pixels } píxeles.
drills-found-typefaces =
    { $count ->
        [one] Esta versión usa { $count } tipografía.
       *[other] Esta versión usa { $count } tipografías.
    }
drills-found-centred = El punto de equilibrio del triángulo está en el centro del círculo.
drills-found-off-centre = El punto de equilibrio del triángulo está { $pixels } píxeles a la izquierda del centro del círculo.
drills-found-overshoot = El círculo mide { $pixels } píxeles de alto, y los cuadrados, { $square }.
drills-found-figures-in-line = Los separadores decimales forman una columna.
drills-found-figures = Los separadores decimales se dispersan { $pixels } píxeles.
drills-found-letter-gaps = Los huecos entre las letras de «{ $word }» miden { $pixels } píxeles de media.
drills-found-kerned = Las letras inclinadas se encajan, y la palabra mide { $pixels } píxeles.
drills-found-unkerned = Ninguna letra se encaja: la palabra tiene huecos y mide { $pixels } píxeles.
drills-found-stretch = Las letras tienen el { $percent } % de la anchura con que se diseñaron.
drills-found-small-capitals = Los trazos de las versalitas tienen el { $percent } % del grosor de las mayúsculas.
drills-found-hanging = La primera letra empieza en el mismo borde que las líneas de abajo.
drills-found-not-hanging = Las comillas apartan la primera letra { $pixels } píxeles del borde.
drills-found-curly-marks = Las comillas de apertura y de cierre son distintas.
drills-found-straight-marks = Las comillas de apertura y de cierre son iguales.
drills-found-en-dash = El signo es una semirraya de { $pixels } píxeles.
drills-found-hyphen = El signo es un guion de { $pixels } píxeles.
drills-found-line-length = En una línea caben unos { $count } caracteres.
drills-found-leading = Las líneas distan { $pixels } píxeles, y la letra mide 14 píxeles.
drills-found-lone-word =
    { $count ->
        [one] La última línea tiene { $count } palabra.
       *[other] La última línea tiene { $count } palabras.
    }
drills-found-small-letters = El texto ocupa { $count } líneas, y sus letras tienen alturas distintas.
drills-found-capitals = El texto ocupa { $count } líneas, y sus letras tienen la misma altura.
drills-found-word-gaps = El mayor hueco entre dos palabras mide { $pixels } píxeles.
drills-found-one-start = Todas las líneas empiezan en el mismo borde.
drills-found-starts = Los comienzos de línea se dispersan { $pixels } píxeles.
drills-found-indent = Cada párrafo empieza { $pixels } píxeles más adentro.
drills-found-no-indent = Cada párrafo empieza en el mismo borde que las demás líneas.
drills-topic-alignment = Bordes izquierdos
drills-lesson-alignment = Las partes que comparten un borde parecen ir juntas. Esto se llama alineación.
drills-topic-proximity = Espacio junto a los títulos
drills-lesson-proximity = Lo que va junto debe estar cerca. Esto se llama proximidad. Pon cada título más cerca de su texto que del texto de arriba.
drills-topic-hierarchy = Tamaño del título
drills-lesson-hierarchy = En un cartel, una cosa debe ir claramente primero. Una gran diferencia de tamaño marca ese orden, que se llama jerarquía.
drills-topic-contrast = Color del texto
drills-lesson-contrast = El texto debe ser mucho más claro o más oscuro que su fondo. El texto pequeño necesita un contraste mínimo de 4,5 a 1, y el grande, de 3 a 1.
drills-topic-margins = Márgenes
drills-lesson-margins = El margen es el borde vacío de una página. Si es amplio, enmarca el diseño y protege el texto al cortar el papel.
drills-topic-repetition = Estilo de los títulos
drills-lesson-repetition = Lo que es igual de importante debe verse igual. Esto se llama repetición. Un cambio de tamaño sugiere un cambio de significado.
drills-topic-typefaces = Elección de tipografías
drills-lesson-typefaces = Una o dos tipografías bastan para casi cualquier diseño. Si hay más, compiten por la atención.
drills-topic-optical-centre = Posición del triángulo
drills-lesson-optical-centre = Una forma parece centrada cuando su peso está en el medio, aunque los huecos de los lados sean distintos. Esto se llama alineación óptica.
drills-topic-overshoot = Tamaño del círculo
drills-lesson-overshoot = Un círculo parece menor que un cuadrado de la misma altura. Para que parezcan iguales, las formas redondas se dibujan algo más altas. Esto se llama compensación óptica.
drills-topic-figures = Posición de los números
drills-lesson-figures = Alinea una columna de números por el separador decimal. Así, un número más largo siempre es mayor, y es fácil compararlos.
drills-topic-line-length = Longitud de las líneas
drills-lesson-line-length = Las líneas de 45 a 75 caracteres se leen con comodidad. Tras una mucho más larga, cuesta encontrar el principio de la siguiente.
drills-topic-leading = Interlineado
drills-lesson-leading = La distancia entre líneas se llama interlineado. En un párrafo, dale de 1,2 a 1,45 veces el tamaño de la letra.
drills-topic-lone-word = Final del párrafo
drills-lesson-lone-word = Una palabra sola en la última línea parece perdida, y suele llamarse viuda. Un pequeño cambio en el ancho de la columna le da compañía.
drills-topic-capitals = Mayúsculas o minúsculas
drills-lesson-capitals = Las mayúsculas van bien para pocas palabras. Un párrafo entero ocupa más y se lee más despacio.
drills-topic-columns = Borde derecho de las columnas
drills-lesson-columns = El texto justificado se estira para que ambos bordes queden rectos. En una columna estrecha, eso abre huecos entre palabras, así que deja irregular el borde derecho.
drills-topic-centred = Alineación del párrafo
drills-lesson-centred = Centrar va bien para unas pocas líneas cortas. En un párrafo, un borde izquierdo recto indica dónde empieza cada línea.
drills-topic-indents = Inicio de cada párrafo
drills-lesson-indents = Hay que ver dónde empieza un párrafo. Mete hacia dentro su primera línea, lo que se llama sangría, o deja un hueco encima.
drills-topic-spaced-capitals = Espaciado de las mayúsculas
drills-lesson-spaced-capitals = Una línea de mayúsculas se ve apretada si no añades algo de espacio entre las letras. Esto se llama tracking.
drills-topic-spaced-letters = Espaciado de las minúsculas
drills-lesson-spaced-letters = Las minúsculas están diseñadas para ir juntas. Con más espacio entre ellas, las palabras se deshacen.
drills-topic-kerning = Huecos entre pares de letras
drills-lesson-kerning = Las letras inclinadas, como A y V, dejan un hueco si no se acercan. Ajustar un par de letras se llama kerning o interletraje.
drills-topic-stretching = Anchura de las letras
drills-lesson-stretching = Estirar o estrechar las letras estropea sus curvas y el grosor de sus trazos. Es mejor cambiar el tamaño o la tipografía.
drills-topic-small-capitals = Grosor de las versalitas
drills-lesson-small-capitals = Las versalitas auténticas se dibujan a juego con las mayúsculas. Unas mayúsculas solo encogidas se ven finas a su lado.
drills-topic-hanging = Posición de las comillas iniciales
drills-lesson-hanging = Las comillas son tan ligeras que parecen un hueco. En un texto grande, sácalas al margen para que las letras se alineen.
drills-topic-marks = Forma de las comillas
drills-lesson-marks = Las comillas tipográficas se curvan o se inclinan hacia las palabras. Las rectas vienen de la máquina de escribir, que abría y cerraba con la misma tecla.
drills-topic-dashes = El signo entre días y entre horas
drills-lesson-dashes = La semirraya significa «a» en un intervalo, como 9–5. El guion, más corto, une palabras.
drills-compare-example = Un ejemplo: { $topic }
drills-compare-better = Mejor: { $finding }
drills-compare-worse = Peor: { $finding }
drills-compare-version = La versión { $number } es mejor
drills-compare-task = ¿Qué versión está mejor diseñada?
drills-compare-advice = Se diferencian en una cosa, que se indica arriba.
drills-compare-right = Has elegido la mejor versión
drills-compare-wrong = La otra versión es mejor
drills-compare-shown = Te has rendido en esta
drills-guides-hide = Ocultar guías
drills-guides-show = Ver guías
drills-critique-aligned = Cada bloque comparte un borde o un eje central con otro bloque o con la página.
drills-critique-strays =
    { $count ->
        [one] { $count } bloque no se alinea con nada.
       *[other] { $count } bloques no se alinean con nada.
    }
drills-critique-stray = { $block } está a { $pixels } píxeles de la línea más cercana.
drills-critique-lead-small = { $block } mide { $times } veces la altura del mayor de los otros textos. Llega al menos a { $asked } veces.
drills-critique-lead-narrow = { $block } ocupa el { $width } % del ancho de la página. Llega al menos al { $least } %.
drills-critique-picture-small = La imagen ocupa el { $cover } % de la página. Llega al menos al { $least } %.
drills-critique-lead = { $block } mide { $times } veces la altura del mayor de los otros textos, y la imagen ocupa el { $cover } % de la página.
drills-critique-crowded = El texto enmarcado toca otro bloque, o casi. Dale espacio.
drills-critique-tight =
    { $pixels ->
        [one] { $block } está a { $pixels } píxel del borde. Deja al menos { $least }.
       *[other] { $block } está a { $pixels } píxeles del borde. Deja al menos { $least }.
    }
drills-critique-bleed = Una imagen también puede llegar hasta el borde.
drills-critique-margins = Todo el texto está al menos a { $least } píxeles del borde, y nada queda apretado.
drills-critique-faint = { $block } tiene un contraste de { $ratio } a 1 con su fondo. Un texto de ese tamaño necesita { $least } a 1.
drills-critique-contrast = Todo el texto destaca sobre su fondo. El contraste más bajo es de { $ratio } a 1.
drills-critique-empty = Un lado de la página es un margen vacío que ocupa el { $empty } %. Reparte el diseño o hazlo más grande.
drills-piece = Diseño para { $title }
drills-block-picture = Imagen
drills-block-title = Título
drills-block-subtitle = Subtítulo
drills-block-details = Información
drills-block-the-picture = La imagen
drills-block-the-title = El título
drills-block-the-subtitle = El subtítulo
drills-block-the-details = La información
drills-compose-corner = Esquina que cambia el tamaño
drills-brief-picture = Haz que se vea primero la imagen y luego el título.
drills-brief-details = Debe verse primero la información, «{ $details }». Dale al menos { $times } veces la altura del resto del texto.
drills-brief-title = Debe verse primero el título. Dale al menos { $times } veces la altura del resto del texto.
drills-brief = Anuncia «{ $title }».
drills-compose-heading = Tu encargo
drills-compose-advice = Arrastra los bloques a su sitio y alinéalos. Deja el texto dentro del margen rosa y haz que se lea bien.
drills-tool-shape = Forma
drills-tool-one-line = Una línea
drills-tool-two-lines = Dos líneas
drills-tool-centre = Centrar
drills-tool-right = Derecha
drills-tool-left = Izquierda
drills-tool-smaller = Reducir
drills-tool-larger = Ampliar
drills-tool-colour = Color
drills-compose-next = Otro bloque
drills-measure-alignment = Alineación: { $score }
drills-measure-hierarchy = Jerarquía: { $score }
drills-measure-margins = Márgenes: { $score }
drills-measure-contrast = Contraste: { $score }
drills-critique-choose = Elige una medida para verla sobre tu trabajo.
drills-critique-taste = La puntuación solo mide estas cuatro cosas. No juzga el gusto.
drills-compose-finish = Añadir al portafolio
drills-compose-revise = Seguir editando
drills-export = Exportar
drills-tool-typeface = Tipografía
drills-sitting-1 = Alinea las cosas
drills-sitting-1-idea = Cuando las partes de una página comparten un borde, el ojo ve una línea que las une. Esto se llama alineación. Una parte algo desviada parece un error.
drills-sitting-2 = Agrupa lo que va junto
drills-sitting-2-idea = El espacio indica qué va junto. Pon cerca las cosas relacionadas, y deja huecos iguales entre las cosas del mismo tipo.
drills-sitting-3 = Destaca una cosa
drills-sitting-3-idea = El tamaño indica qué importa. Haz mucho más grande lo más importante, y da el mismo tamaño a lo que importa por igual. Este orden se llama jerarquía.
drills-sitting-4 = Haz resaltar el texto
drills-sitting-4-idea = El contraste indica cuánto más claro u oscuro es el texto que su fondo. El negro sobre blanco da 21 a 1. El texto pequeño necesita al menos 4,5 a 1.
drills-sitting-5 = Deja margen
drills-sitting-5-idea = El margen es el borde vacío de una página. Enmarca el diseño, así que hazlo amplio y no dejes que nada lo invada.
drills-sitting-6 = Tu primer diseño
drills-sitting-6-idea = Ahora usa lo que sabes. Tienes una imagen, tres textos y un encargo, que dice qué debe lograr el diseño. Puedes comprobar tu trabajo cuantas veces quieras.
drills-sitting-7 = Distingue tipografías
drills-sitting-7-idea = Una tipografía es un estilo de letra. Busca primero los remates, que son los piececitos de algunas letras. Luego compara los trazos gruesos y finos.
drills-sitting-8 = Usa pocas tipografías
drills-sitting-8-idea = Suele bastar una tipografía para los títulos y otra para el texto. Una vez elegido un estilo, todo lo que se aparta de él llama la atención.
drills-sitting-9 = Da aire a las líneas
drills-sitting-9-idea = La distancia entre líneas de texto se llama interlineado. En un párrafo debe ser uniforme, y de entre 1,2 y 1,45 veces el tamaño de la letra.
drills-sitting-10 = Elige el largo de línea
drills-sitting-10-idea = Una línea de 45 a 75 caracteres se lee con comodidad. Las mucho más largas son difíciles de seguir. Las mucho más cortas tienen pocos espacios que estirar para dejar recto el borde derecho.
drills-sitting-11 = Da forma a un párrafo
drills-sitting-11-idea = Un párrafo necesita un inicio claro, un borde izquierdo recto al que volver y una última línea de más de una palabra.
drills-sitting-12 = Ajusta pares de letras
drills-sitting-12-idea = Algunos pares de letras, como A y V, dejan un hueco en medio. El kerning o interletraje las acerca hasta que toda la palabra se ve uniforme. En diseño, esto se juzga a ojo.
drills-sitting-13 = Espacia palabras enteras
drills-sitting-13-idea = El tracking cambia a la vez el espacio entre todas las letras. Las mayúsculas quedan mejor con un poco más. Las minúsculas es mejor dejarlas como se diseñaron.
drills-sitting-14 = Usa bien las mayúsculas
drills-sitting-14-idea = Las mayúsculas van bien para pocas palabras, no para un párrafo entero. Las versalitas son más discretas, pero deben ser auténticas, dibujadas para ese tamaño.
drills-sitting-15 = Dibuja una curva
drills-sitting-15-idea = Las letras se dibujan con curvas entre puntos. Cada extremo de una curva tiene un tirador. Cuanto más largos son los tiradores, más abombada es la curva.
drills-sitting-16 = No estires las letras
drills-sitting-16-idea = Quien diseñó la letra equilibró cada trazo grueso y fino. Al estirarla o estrecharla cambian sus trazos verticales, pero no los horizontales, y se pierde el equilibrio.
drills-sitting-17 = Fíate de tu ojo
drills-sitting-17-idea = Las formas que miden lo mismo no siempre lo parecen. En diseño, los círculos se hacen algo mayores, y una forma asimétrica se centra por su peso.
drills-sitting-18 = Elige bien los signos
drills-sitting-18-idea = Un teclado tiene menos signos que una tipografía. Usa comillas tipográficas, pon semirraya en los intervalos y saca del borde de las letras las comillas iniciales grandes.
drills-sitting-19 = Compón listas y números
drills-sitting-19-idea = Una lista sirve para comparar. Sus filas deben parecerse y estar igual de separadas, y sus números deben alinearse por el separador decimal.
drills-sitting-20 = Tus diseños finales
drills-sitting-20-idea = Termina el curso con dos diseños más para tu portafolio. Intenta que no se parezcan. Cada encargo tiene muchas soluciones buenas.
drills-limit-step = dificultad { $step } de { $all }
drills-compare = Comparar
drills-shape = Curvas
drills-compose = Componer
drills-compare-caption = Elige el mejor de dos diseños
drills-shape-caption = Arregla las curvas de una letra
drills-compose-caption = Maqueta tu propio cartel
drills-limit-shape = curvas movidas { $pixels } píxeles
drills-advice-shape = Fíjate en el grosor del trazo, no solo en su borde. Debe engordar y afinarse con suavidad.
drills-advice-compose = Prueba una composición muy distinta, como texto centrado o un título sobre la imagen.
drills-part-button = El botón
drills-part-barcode = El código de barras
drills-flaw-named = Busca este defecto:
drills-begin = Probar
drills-kern-designer-moved = En el original, las letras de «{ $pair }» se acercaron { $pixels } píxeles.
drills-kern-change = Los huecos se desviaban { $before } píxeles en total, y ahora, { $now }.
drills-control-next = Elegir el siguiente tirador o bloque
drills-control-first = Elegir la versión 1
drills-control-second = Elegir la versión 2
drills-control-versions = Elegir una versión en Comparar
drills-control-tools = Reducir o ampliar un bloque, o cambiar su color
drills-tip-quality = Kerning, Curvas y Componer te puntúan sobre 100. A partir de { $pass } cuenta como acierto.
drills-tip-course = El curso, el ejercicio del día y Componer no tienen límite de tiempo.
drills-tip-portfolio = Los diseños que terminas en Componer se guardan en tu portafolio.
drills-sitting = Sesión { $number }
drills-daily = Ejercicio del día
drills-portfolio-empty = Tu portafolio está vacío. Cada diseño que termines en Componer se guardará aquí, y podrás exportarlo en PNG y PDF.
drills-portfolio-start = Crear un diseño
drills-portfolio-really-delete = Borrar para siempre
drills-portfolio-delete = Borrar
drills-portfolio-export = Exportar en PNG y PDF
drills-report-right = Bien
drills-report-wrong = Mal
drills-report-next = La siguiente sesión es «{ $title }».
drills-report-last = Era la última de las { $all } sesiones.
drills-report-again = Lo que has fallado volverá en otras sesiones.
drills-report-stars = Las estrellas se ganan con { $one }, { $two } y { $three } aciertos.
drills-verdict-sitting = Has terminado esta sesión
drills-verdict-kept = Tu diseño está en tu portafolio
drills-verdict-not-kept = No se ha añadido nada a tu portafolio
drills-verdict-too-short = Tu límite requiere al menos { $least } respuestas
drills-headline-made = { $drill }: { $score } sobre 100
drills-headline-average = { $drill }: { $score } sobre 100 de media
drills-score-quality = Puntos de tus creaciones
drills-review-now = Ahora: { $now }
drills-review-change = De { $first } a { $now }
drills-review-empty = Termina un ejercicio o una sesión para ver la menor diferencia que detectas.
drills-review-rising = La línea sube cuando ves diferencias menores.
drills-advice-compare = Antes de elegir, intenta decir por qué una versión es mejor.
drills-review-score = { $score } puntos
drills-subtitle-introduction =
    { $all ->
        [one] { $all } pregunta, sin límite de tiempo
       *[other] { $all } preguntas, sin límite de tiempo
    }
drills-subtitle-review = Pregunta { $number } de { $all } · Antes fallaste una parecida
drills-subtitle-brief = Partida { $game }
drills-subtitle-question = Pregunta { $number } de { $all }
drills-sitting-title = Sesión { $number }: { $title }
drills-next-sitting = Siguiente sesión
drills-shape-handle = Tirador { $number }
drills-shape-heading = Arregla la curva
drills-shape-task =
    { $count ->
        [one] Una curva de esta letra está muy plana o muy abombada. Arrastra los tiradores redondos hasta que se vea bien.
       *[other] Dos curvas de esta letra están muy planas o muy abombadas. Arrastra los tiradores redondos hasta que se vea bien.
    }
drills-shape-advice = Un tirador atrae su curva hacia él. Compara el grosor con el resto de la letra.
drills-shape-next = Otro tirador
drills-shape-close = Tu curva no se aleja más de un píxel, aproximadamente, de la original.
drills-shape-too-full = En el peor punto, tu curva sobresale { $pixels } píxeles.
drills-shape-too-flat = En el peor punto, tu curva se queda { $pixels } píxeles corta.
drills-shape-corner = Un tirador no apunta hacia donde el original. Mantén cada tirador en línea con el contorno que prolonga.
drills-shape-key-yours = Esta es la letra con tu curva.
drills-shape-key-designers = Esta es la letra original, con los tiradores que la dibujarían.
drills-shape-key = La letra original es azul, y tu curva es la línea roja.
drills-check = Comprobar
drills-nudge-left = A la izquierda
drills-nudge-right = A la derecha
drills-nudge-up = Subir
drills-nudge-down = Bajar
drills-layer-both = Ambas
drills-layer-yours = La tuya
drills-layer-designers = Original
drills-given-up = Te has rendido, así que puntúa 0.
drills-quality = { $score } sobre 100
drills-quality-too-low = { $score } sobre 100. Se aprueba con { $pass }.
