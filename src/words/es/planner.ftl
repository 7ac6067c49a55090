### A model made this translation, and no native speaker has checked it.

planner-language-croatian = Croata
planner-language-czech = Checo
planner-language-danish = Danés
planner-language-estonian = Estonio
planner-language-finnish = Finés
planner-language-german-phone-book = Alemán (guía telefónica)
planner-language-hungarian = Húngaro
planner-language-icelandic = Islandés
planner-language-latvian = Letón
planner-language-lithuanian = Lituano
planner-language-norwegian = Noruego
planner-language-polish = Polaco
planner-language-romanian = Rumano
planner-language-slovak = Eslovaco
planner-language-spanish = Español
planner-language-swedish = Sueco
planner-language-turkish = Turco
planner-language-vietnamese = Vietnamita
planner-encoding-western-european = Europa occidental
planner-encoding-central-european = Europa central
planner-encoding-cyrillic = Cirílico
planner-encoding-greek = Griego
planner-encoding-turkish = Turco
planner-encoding-hebrew = Hebreo
planner-encoding-arabic = Árabe
planner-encoding-baltic = Báltico
planner-encoding-vietnamese = Vietnamita
planner-encoding-old-mac = Mac antiguo
planner-encoding-japanese = Japonés
planner-encoding-simplified-chinese = Chino simplificado
planner-encoding-traditional-chinese = Chino tradicional
planner-encoding-korean = Coreano
planner-ask-needs = ¿Qué columna dice qué debe tener la mesa de cada persona?
planner-ask-days = ¿Qué columna tiene los días en que viene cada persona?
planner-ask-distance = ¿A qué distancia deben sentarse?
planner-ask-mix = ¿Qué columna hay que mezclar en cada grupo?
planner-ask-wishes = ¿Qué columnas dicen con quién quiere sentarse cada persona?
planner-ask-near-by = ¿Qué columna tiene los equipos?
planner-ask-near-values = ¿Qué equipos deben sentarse cerca?
planner-ask-day = ¿Qué día quieres ver?
planner-ask-features = ¿Qué tienen estas mesas?
planner-ask-labels = ¿De dónde salen las etiquetas?
planner-ask-print-colour = ¿Qué columna decide los colores en papel?
planner-ask-print-columns = ¿Qué columnas van en la lista de nombres y en el archivo CSV?
planner-ask-marks = ¿Qué columnas muestra tu copia privada bajo cada nombre?
planner-ask-rows = ¿En qué filas pueden sentarse? La fila 1 está delante.
planner-ask-desk = ¿En qué mesa debe sentarse?
planner-test-is = Igual a…
planner-test-is-not = Distinto de…
planner-test-less-than = Menor que…
planner-test-at-most = Como mucho…
planner-test-at-least = Al menos…
planner-test-more-than = Mayor que…
planner-ask-is = ¿Para qué valores de { $column } es esta regla?
planner-ask-is-not = ¿Para qué valores de { $column } no es esta regla?
planner-ask-less-than = ¿{ $column } debe ser menor que qué número?
planner-ask-at-most = ¿Cuál es el valor máximo de { $column }?
planner-ask-at-least = ¿Cuál es el valor mínimo de { $column }?
planner-ask-more-than = ¿{ $column } debe ser mayor que qué número?
planner-years = Años
planner-name-length = Largo del nombre
planner-name = Nombre
planner-ask-colour = ¿Qué columna decide el color de cada persona?
planner-ask-order = ¿Con qué criterio se ordena cada fila?
planner-ask-language = ¿De qué idioma quieres el orden alfabético?
planner-ask-encoding = Si las letras se ven mal, elige el idioma del archivo.
planner-ask-sheet = ¿En qué hoja está la lista?
planner-ask-table = ¿En qué tabla está la lista?
planner-ask-filter = ¿Quién tiene mesa? Elige sus valores de { $column }.
planner-ask-together = ¿A quiénes hay que juntar?
planner-ask-apart = ¿A quiénes hay que separar?
planner-ask-in-rows = ¿Quién debe ir en ciertas filas?
planner-choose-together = Elige a las personas que deben sentarse juntas.
planner-choose-apart = Elige a las personas que deben sentarse separadas.
planner-choose-in-rows = Elige a las personas que deben ir en ciertas filas.
planner-ask-test = ¿Cómo debe comparar la regla el valor de { $column }?
planner-ask-pinned = ¿Quién debe ocupar siempre la misma mesa?
planner-find = Buscar a alguien
planner-to-lobby = Ir al vestíbulo
planner-door = Puerta
planner-reception = Recepción
planner-to-studio = Entrar en el estudio
planner-front = Delante
planner-no-colours = Sin colores
planner-any-order = Sin orden
planner-standard-alphabet = Orden estándar
planner-encoding-choice = { $name } ({ $label })
planner-choose-people = Las personas que yo elija…
planner-by-column = Según { $column }…
planner-same-people = Las mismas personas que ahora
planner-same-column = Quienes coinciden en { $column }
planner-empty-cell = (vacía)
planner-row = Fila { $row }
planner-arrange = Colocar
planner-day-spoken = Elegir el día que se muestra: { $day }
planner-why = ¿Por qué?
planner-exports-viewpoint = Al exportar, la sala se verá { $view }.
planner-shuffle = Barajar
planner-fix = Arreglar
planner-unpin = Soltar
planner-pin = Fijar
planner-colour = Color
planner-colour-spoken = Colorear según una columna
planner-export-spoken = Exportar un PDF, una imagen y un archivo CSV
planner-restored = Ha vuelto el reparto del { $date }. El que había está en Historial.
planner-seating-of = Este es el reparto del { $date }.
planner-seating-now = Este es el reparto actual.
planner-restore = Volver a usar este reparto
planner-keep = Guardar en el historial
planner-now = Ahora
planner-history-help = Cuando cambies el reparto otro día, el anterior se guardará aquí.
planner-separate-plan-made = Este es un plano nuevo. { $name } no ha cambiado y está en Mis planos.
planner-example-name = Ejemplo del estudio
planner-made-plans =
    { $count ->
        [one] Se ha creado { $count } plano.
       *[other] Se han creado { $count } planos.
    }
planner-sheets-skipped = No hay ninguna lista de nombres en { $sheets }.
planner-notes = Notas
planner-no-desk = Sin mesa
planner-away = Ausente
planner-filtered-out = Fuera del filtro
planner-empty-cell-spoken = { $heading } de { $name }: vacío
planner-cell-spoken = { $heading } de { $name }: { $value }
planner-choose-person = Elegir a { $name }. { $place }
planner-sort-by = Ordenar por { $heading }
planner-desk-heading = Mesa
planner-nobody-found = Nadie coincide con lo que has escrito. Pulsa Añadir para incluir a alguien con este nombre.
planner-editing = { $heading } de { $name }
planner-type-name = Busca o añade un nombre
planner-earlier-columns = Ver las columnas anteriores
planner-later-columns = Ver las columnas siguientes
planner-add-column = Añadir columna
planner-remove-everyone = Vaciar la lista
planner-show-person = Ver su mesa
planner-mark-back = Marcar presente
planner-mark-away = Marcar ausente
planner-remove-person = Quitar a esta persona
planner-paste-by-keys = Copia los nombres de una hoja de cálculo o un documento y pulsa aquí Ctrl+V.
planner-paste-by-touch = Copia los nombres de una hoja de cálculo o un documento y pégalos en el cuadro de arriba.
planner-way-paste = Pegar una lista
planner-way-open = Abrir un archivo
planner-way-open-help = Puede ser un libro de Excel, un archivo CSV o un archivo de texto con un nombre por línea.
planner-way-type = Escribir nombres
planner-way-type-help = Escribe cada nombre en el cuadro de arriba y pulsa Añadir.
planner-who-is-in = ¿Quién necesita mesa?
planner-plan-is-private = Este archivo incluye todas las columnas y reglas, así que no lo compartas.
planner-colours-show = Los colores indican { $column }.
planner-csv-columns = La lista de nombres y el archivo CSV incluyen también { $columns }.
planner-private-copy-saved = Esta es tu copia privada, así que no la compartas.
planner-a4 = A4
planner-a3 = A3
planner-letter = Carta
planner-tabloid = Tabloide
planner-pages-room = La sala
planner-pages-names = Lista de nombres
planner-print-moves = Quién cambia
planner-pages-cards = Rótulos de mesa
planner-none = no
planner-marks = Marcas: { $columns }
planner-print-title-is = Título: { $title }
planner-print-date = Imprimir la fecha de hoy
planner-print-colours = Colores: { $columns }
planner-print-columns = Más columnas: { $columns }
planner-private-copy = Copia privada, con mis marcas
planner-nothing-to-print = Estas páginas saldrían vacías. Marca otro tipo de página.
planner-preview-spoken = Vista previa de la página { $number }, con el título { $title }.
planner-save-private = Guardar el PDF privado
planner-save-pdf = Guardar el PDF
planner-print-help = Abre el PDF guardado para imprimirlo. Lo acompaña una imagen de la sala.
planner-name-label = ¿Qué etiqueta lleva la primera mesa?
planner-name-label-help = Las demás se numeran a partir de ella. Una mayúscula antes del número cambia con cada grupo o fila: tras 4.A01 viene 4.A02 y luego 4.B01. Déjalo vacío para quitar las etiquetas.
planner-label-desks = Etiquetar
planner-name-area = ¿Cómo se llama esta zona?
planner-name-area-help = El nombre aparece en el plano. Alguien puede necesitar esa zona, igual que una mesa elevable.
planner-name-plan = Nombre del plano
planner-name-plan-help = El nombre aparece en Mis planos, y es el título en papel si no eliges otro.
planner-rename = Renombrar
planner-name-room = Guardar esta sala
planner-name-room-help = Pon un nombre a la sala, como Aula 12. Así podrás usar sus mesas en cualquier otro plano.
planner-save = Guardar
planner-name-column = Añadir columna
planner-name-column-help = Escribe su encabezado, como Equipo. Una columna es privada salvo que decidas imprimirla.
planner-add = Añadir
planner-name-title = Cambiar el título
planner-name-title-help = El título se imprime arriba en cada página. Déjalo vacío para usar el nombre del plano.
planner-room-saved = Se ha guardado { $name }. Para usar la sala en otro plano, pulsa allí Mis salas.
planner-no-desk-here = Fila { $row }, sitio { $place }: sin mesa
planner-scroll-left = A la izquierda
planner-scroll-right = A la derecha
planner-scroll-up = Subir
planner-scroll-down = Bajar
planner-update-room = Usar sus mesas nuevas
planner-too-few-desks =
    { $desks ->
        [one] Solo hay { $desks } mesa para { $people }. Añade más mesas.
       *[other] Solo hay { $desks } mesas para { $people }. Añade más mesas.
    }
planner-room-is = Esta es { $name }.
planner-room-differs = Estas mesas difieren de { $name }. Guarda la sala para actualizarla.
planner-place-help = Pulsa un punto para poner una mesa, o una mesa para quitarla. Arrastra por los puntos para crear un grupo.
planner-move-help = Arrastra una mesa, o púlsala y luego pulsa su nuevo sitio.
planner-desk-count =
    { $desks ->
        [one] Hay { $desks } mesa para { $people }.
       *[other] Hay { $desks } mesas para { $people }.
    }
planner-start-from = Partir de
planner-saved-rooms = Mis salas
planner-save-room = Guardar esta sala
planner-tool-place = Poner o quitar
planner-tool-move = Mover
planner-delete-room-warning = Pulsa Borrar otra vez para borrarla. Los planos que la usan conservan sus mesas.
planner-desks =
    { $desks ->
        [one] { $desks } mesa
       *[other] { $desks } mesas
    }
planner-use-room = Usar esta sala
planner-use-room-spoken = Usar { $name }
planner-delete = Borrar
planner-delete-spoken = Borrar { $name }
planner-no-rooms = Aún no has guardado ninguna sala. Coloca las mesas y pulsa Guardar esta sala. Podrás usarla en todos tus planos.
planner-kind-needs = Necesidades
planner-kind-days = Compartir mesas
planner-kind-mix = Mezclar los grupos
planner-kind-neighbours = Compañía nueva
planner-kind-wishes = Con una amistad
planner-kind-near = Equipos cerca
planner-move-up = Subir
planner-move-up-spoken = Subir la preferencia { $number }
planner-edit-preference = Editar la preferencia { $number }
planner-remove-preference = Quitar la preferencia { $number }
planner-distance = Distancia
planner-distance-spoken = Distancia de la regla { $number }
planner-add-preference = Añadir preferencia
planner-rules-have-namesakes = Sin una columna de ID, un archivo de reglas no distingue a quienes se llaman igual, así que tendrás que editarlo: { $names }.
planner-rules-are-private = Este archivo nombra a las personas de tus reglas, así que no lo compartas.
planner-kind-together = Juntar
planner-kind-apart = Separar
planner-kind-rows = En ciertas filas
planner-kind-fixed = Fijar a una mesa
planner-kind-order = En orden
planner-rule-broken = La regla { $number } aún no se cumple.
planner-rule-followed = La regla { $number } se cumple.
planner-rule-waits =
    { $count ->
        [one] La regla { $number } espera a { $names }, que por ahora no tiene mesa.
       *[other] La regla { $number } espera a { $names }, que por ahora no tienen mesa.
    }
planner-edit = Editar
planner-edit-rule = Editar la regla { $number }
planner-remove = Quitar
planner-remove-rule = Quitar la regla { $number }
planner-alphabet = Alfabeto: { $language }
planner-alphabet-standard = Alfabeto: estándar
planner-add-rule = Añadir regla
planner-no-rules-title = No hay reglas
planner-no-rules = Cada cual puede sentarse en cualquier sitio. Una regla se cumple siempre. Una preferencia, hasta donde permitan las reglas. También puedes saltarte este paso.
planner-searching = Buscando…
planner-problem-count =
    { $problems ->
        [one] El reparto tiene { $problems } problema. Arreglar mueve al mínimo de personas.
       *[other] El reparto tiene { $problems } problemas. Arreglar mueve al mínimo de personas.
    }
planner-fix-seating = Arreglar el reparto
planner-save-rules = Guardar las reglas
planner-studio-rules = Añadir las reglas de ejemplo
planner-remove-all = Quitar las reglas
planner-summary = { $name } · { $people }
planner-copy-name = { $name } (copia)
planner-my-plans = Mis planos
planner-people = Personas
planner-room = Sala
planner-rules = Reglas
planner-seating = Reparto
planner-print = Imprimir
planner-present = Proyectar
planner-history = Historial
planner-columns = Columnas
planner-check-list = Revisar la lista
planner-cause = { $cause }
planner-nothing-chosen = Elige antes al menos un elemento.
planner-too-few-people = Elige al menos a dos personas.
planner-not-a-number = Elige o escribe un número, como 3 o 0.5.
planner-no-people-yet = Este plano aún no tiene personas. Añádelas en el paso 1.
planner-no-name = Escribe antes un nombre.
planner-no-desk-picked = Elige primero una mesa y luego su nuevo sitio.
planner-room-name-taken = Ya hay otra sala llamada { $name }. Elige otro nombre.
planner-still-searching = La búsqueda no ha terminado. Espera o pulsa Parar en Reparto.
planner-list-not-checked = Termina antes de revisar esta lista, o pulsa Cancelar.
planner-nothing-to-undo = No hay nada que deshacer.
planner-nothing-to-redo = No hay nada que rehacer.
planner-nothing-to-reset = No hay nada que reiniciar. Este ya es el reparto inicial para estas reglas.
planner-nothing-to-fix = No hay nada que arreglar.
planner-nothing-better = No se ha encontrado un reparto mejor. Prueba a cambiar una regla o la sala.
planner-same-chart = Al barajar ha salido el mismo reparto.
planner-nobody-picked = Elige primero a una persona y luego su nueva mesa.
planner-nobody-to-pin = Elige primero a una persona con mesa. Luego pulsa Fijar para dejarla ahí.
planner-not-seated = Esta persona está ausente o fuera del filtro, así que no tiene mesa.
planner-row-is-full = Esa fila no tiene mesas libres.
planner-rows-have-no-gaps = En el estudio, cada fila se llena desde la izquierda.
planner-already-kept = Este reparto ya está en el historial.
planner-last-page-kind = Hay que imprimir al menos un tipo de página.
planner-needs-column = Hace falta otra columna además de los nombres. Añádela en Personas o abre una lista que la tenga.
planner-same-preference = El plano ya tiene esa preferencia.
planner-no-desk-selected = Selecciona antes algunas mesas. Púlsalas o arrastra sobre ellas.
planner-nothing-to-erase = Ahí no hay ninguna pared, mueble ni zona.
planner-edge-of-room = El borde de la sala es para paredes y muebles. Ahí no puede ir una mesa.
planner-no-columns = Esta lista solo tiene nombres. Para añadir una columna, ve al paso 1.
planner-damaged-plan = Este plano está dañado y no se puede leer.
planner-keys-click = Clic, arrastrar
planner-move-people = Mover o cambiar personas
planner-keys-paste = Ctrl+V
planner-keys-paste-does = Pegar una lista de nombres
planner-reset = Reiniciar
planner-export = Exportar
planner-keys-edit = Deshacer, reiniciar el reparto, exportar
planner-previous-page = Página anterior
planner-next-page = Página siguiente
planner-keys-pages = Ver otra parte de una sala grande
planner-zoom-in = Acercar
planner-zoom-out = Alejar
planner-keys-zoom = Acercar, alejar, buscar a alguien
planner-touch-drag = Tocar, arrastrar
planner-touch-swipe = Deslizar
planner-touch-scroll = Recorrer una lista
planner-tip-saved = Los planos se guardan solos en este dispositivo. Deshacer anula cualquier cambio en un plano.
planner-tip-newer = Si tu lista cambia, abre la nueva dentro del plano. Puedes revisar cada cambio antes de aplicarlo.
planner-tip-classes = Con un libro que tenga una clase por hoja, o una lista con una columna Clase, puedes crear todos tus planos de una vez.
planner-tip-fix = Arreglar mueve al mínimo de personas para cumplir las reglas. Barajar recoloca a todo el mundo. Fijar deja a alguien en su mesa.
planner-tip-present = Proyectar solo muestra la sala y los nombres, así que no se ve nada privado.
planner-title = Plano de asientos
planner-tagline = Decide quién va dónde en una clase u oficina.
planner-goal = Haz un plano de clase u oficina en cinco pasos: añade las personas, organiza la sala, pon reglas si quieres, revisa el reparto e imprímelo.
planner-open-plan = Abrir { $name }: { $facts }
planner-options-of = Renombrar, copiar, guardar o borrar { $name }
planner-step-people = Pega, abre o escribe una lista de nombres.
planner-step-room = Coloca las mesas como están en tu sala.
planner-step-rules = Di a quién separar, juntar o poner delante.
planner-step-seating = Baraja, o arrastra personas para cambiarlas.
planner-step-print = Guarda un PDF o proyéctalo.
planner-start-by-drop = Aún no tienes planos. Pulsa Nuevo plano, pega una lista de nombres o suelta una hoja de cálculo en esta ventana.
planner-start-by-paste = Aún no tienes planos. Pulsa Nuevo plano o pega una lista de nombres.
planner-start-by-touch = Aún no tienes planos. Pulsa Nuevo plano para crear uno.
planner-forget-files = No usar estos archivos
planner-check-to-see = Pulsa «Revisar la lista» para ver por qué.
planner-has-classes = Tiene varias clases. Para crear un plano de cada una, pulsa «Revisar la lista».
planner-make-plan = Crear su plano
planner-given = { $file } tiene { $people }.
planner-given-names = Empieza por { $names }.
planner-duplicate = Duplicar
planner-save-plan-file = Guardar en archivo
planner-options-title = ¿Qué quieres hacer?
planner-delete-plan = Borrar este plano
planner-new-plan = Nuevo plano
planner-deleted = Se ha borrado { $name }.
planner-see-in-studio = Verlo en el estudio
planner-see-example = Ver un ejemplo
planner-begin-with = Empezar un plano nuevo por { $step }
planner-help = Ayuda
planner-or-begin = O empieza un plano por
planner-map-of-parts = La sala se imprime en { $count } partes. Esta página muestra dónde va cada una.
planner-part-of = Parte { $number } de { $count } · { $view }
planner-print-index = Quién va dónde
planner-too-many-to-print = La lista tiene { $count } personas y supera el límite de { $limit } para una imagen o un PDF.
planner-too-large-to-print = Una imagen de esta sala superaría el límite de { $limit } megapíxeles.
planner-no-font = Ninguna fuente de este ordenador tiene todas las letras de { $names }. Las que faltan salen como recuadros.
planner-print-title = Plano de asientos
planner-incomplete =
    { $count ->
        [one] Este plano está incompleto: { $count } persona no tiene mesa.
       *[other] Este plano está incompleto: { $count } personas no tienen mesa.
    }
planner-unfinished = Este plano aún no cumple todas las reglas.
planner-subject-on = { $day } · { $subject }
planner-private-label = COPIA PRIVADA. No mostrar ni compartir.
planner-rule-same-far-apart = Quienes coinciden en { $column } se sientan al menos a { $distance } sitios de distancia.
planner-rule-far-apart = { $names } van a { $distance } sitios de distancia o más.
planner-rule-needs = Cada persona tiene una mesa con lo que pide su columna { $column }.
planner-rule-days = Se puede compartir mesa si no se coincide en { $column }.
planner-prefer-mix = Cada grupo tiene una mezcla equilibrada de { $column }.
planner-prefer-new = Cada persona tiene compañía distinta a la de los últimos repartos del Historial.
planner-prefer-wishes = Cada persona se sienta con alguien que pidió en { $column }.
planner-prefer-same-near = Quienes coinciden en { $column } se sientan cerca.
planner-prefer-near = Las personas de { $values } se sientan cerca.
planner-all-days = Cada día
planner-rule-order-by = Cada fila se ordena por { $column }.
planner-rule-alphabetical = Cada fila va en orden alfabético.
planner-rule-rows-counted = Las personas con { $test } van en { $rows }.
planner-rule-rows-column = Si { $test }, la persona va en { $rows }.
planner-rule-rows-named =
    { $count ->
        [one] { $names } va en { $rows }.
       *[other] { $names } van en { $rows }.
    }
planner-rule-same-together = Quienes coinciden en { $column } se sientan al lado.
planner-rule-together = { $names } se sientan al lado.
planner-rule-same-apart = Quienes coinciden en { $column } se sientan aparte.
planner-rule-apart = { $names } se sientan aparte.
planner-rule-pinned = { $names } va siempre en { $desk }.
planner-rules-waiting = Las reglas de { $file } se usarán con la próxima lista que abras.
planner-from-back = desde atrás
planner-from-front = desde delante
planner-seen-from = Vista { $view }
planner-room-changed = La sala guardada { $name } se ha modificado en otro plano.
planner-left-out-count =
    { $count ->
        [one] Se omite { $count } línea.
       *[other] Se omiten { $count } líneas.
    }
planner-people-count =
    { $count ->
        [one] { $count } persona
       *[other] { $count } personas
    }
planner-numbered-plan = Plano { $number }
planner-keys-arrows = Flechas
planner-keys-walk = Mover el robot (o haz clic en el suelo)
planner-touch-floor = Tocar el suelo
planner-touch-walk = Llevar allí el robot
planner-studio-tip-point = Señala a una persona para ver qué regla decide su fila.
planner-studio-tip-no-entry = Al levantar a una persona, una señal de prohibido marca cada mesa que incumpliría una regla.
planner-studio-tip-planner = Para colocar a tu clase o tu oficina, abre Plano de asientos desde Juegos.
planner-studio-title = Mesas del estudio
planner-studio-tagline = Cuatro reglas para nueve personas.
planner-studio-goal = En este estudio trabajan nueve personas, y cuatro reglas deciden dónde se sientan. Cruza la puerta con el robot para verlas ocupar sus mesas. Luego mueve a alguien y mira qué regla se incumple.
planner-studio-hint = Arrastra a alguien a otra mesa y mira qué regla se incumple.
planner-walk-in = Haz clic en esta sala, o mantén la flecha arriba, para que entre el robot y se active el plano.
planner-walk-in-by-touch = Toca esta sala para que entre el robot y se active el plano.
planner-change-joins = { $name } llega.
planner-change-leaves = { $name } se va.
planner-change-leaves-rules =
    { $count ->
        [one] { $name } se va y sale de { $count } regla.
       *[other] { $name } se va y sale de { $count } reglas.
    }
planner-change-maybe-renamed = Parece que { $name } es ahora { $newer }.
planner-change-renamed = { $name } es ahora { $newer }.
planner-change-column = Se añade la columna { $heading }.
planner-change-filled = { $name }: { $heading } pasa a ser { $to }.
planner-change-cleared = { $name }: { $heading } se vacía. Era { $from }.
planner-change-cell = { $name }: { $heading } cambia de { $from } a { $to }.
planner-other-class = Nadie de esta lista está en este plano, así que parece otra clase. Puede tener su propio plano.
planner-mostly-other-class =
    { $matched ->
        [one] Solo { $matched } de las { $count } personas de esta lista está en este plano, así que parece otra clase. Puede tener su propio plano.
       *[other] Solo { $matched } de las { $count } personas de esta lista están en este plano, así que parece otra clase. Puede tener su propio plano.
    }
planner-no-changes = Esta lista no cambia nada de tu plano.
planner-changes-help = Desmarca los cambios que no quieras. Quien se queda conserva su mesa.
planner-complete-list =
    { $missing ->
        [one] Esta lista está completa, así que se va { $missing } persona que no figura en ella.
       *[other] Esta lista está completa, así que se van { $missing } personas que no figuran en ella.
    }
planner-separate-plan = Crear otro plano con ella
planner-update-plan = Actualizar el plano
planner-changes-heading = Qué cambia esta lista
planner-names = Nombres
planner-months = Meses
planner-start-date = Fecha de alta
planner-id = ID
planner-filter = Filtro
planner-printed = Impresa
planner-column-spoken = La columna { $title }
planner-column-used-spoken = La columna { $title }, usada como: { $used }
planner-delete-column = Borrar esta columna
planner-column-empty = Esta columna está vacía.
planner-examples = Por ejemplo: { $examples }
planner-use-names = Tiene los nombres, o parte de ellos.
planner-use-id = Tiene un ID que localiza a cada persona en una lista nueva.
planner-use-filter = Solo necesita mesa quien tenga ciertos valores.
planner-use-export = Incluirla en la lista de nombres y en el archivo CSV.
planner-use-service = Si una regla usa la antigüedad, di qué tiene esta columna:
planner-day-first = Día primero
planner-month-first = Mes primero
planner-headings = La primera línea tiene encabezados
planner-hidden-columns = Leer columnas ocultas
planner-encoding = Codificación: { $name }
planner-columns-heading = ¿Qué hay en cada columna?
planner-will-lose-fittings = No se conservarán todas las paredes, muebles, etiquetas y equipamiento de la sala.
planner-needs-means = Separa las necesidades con comas, como en «elevable, dos pantallas». En Sala, selecciona mesas y pulsa Equipar para indicar qué tienen.
planner-days-means = Escribe los días como «lun-mié» o «jue, vie». Una celda vacía significa todos los días. Se comparte cuando faltan mesas o cuando ayuda a cumplir una regla.
planner-distance-means = Los sitios se cuentan a lo largo de una fila o de delante atrás, y un pasillo cuenta como uno.
planner-mix-means = Cada grupo recibe su parte de cada valor, como dos chicas y dos chicos. En las filas largas, los valores se alternan.
planner-wishes-means = El mayor número posible de personas tendrá al lado a alguien que pidió. Basta el nombre de pila si nadie más lo tiene.
planner-near-means = Si no eliges ninguno, las personas de cada equipo se sientan cerca entre sí.
planner-features-means = Cuando añadas la regla Necesidades, aquí aparecerá también todo lo demás que alguien necesite.
planner-labels-means = Con una columna, cada persona va a la mesa que tiene su etiqueta. Si ninguna la tiene, se le pone a su mesa actual.
planner-will-lose-people = Se quitará de este plano a { $names }.
planner-will-lose-rules =
    { $count ->
        [one] Se quitará o cambiará esta regla:
       *[other] Se quitarán o cambiarán estas { $count } reglas:
    }
planner-can-undo = Después podrás deshacerlo.
planner-go-ahead = Sí, quitar
planner-are-you-sure = ¿Quieres quitar esto?
planner-apart-means = Las personas separadas nunca están en el mismo grupo ni en mesas que se tocan. Después puedes añadir más distancia.
planner-together-means = Las personas que van juntas tienen mesas contiguas. Si son muchas, llenan grupos enteros de mesas, uno junto a otro.
planner-filter-means = El resto sigue en el plano sin mesa, y sus reglas quedan en espera.
planner-print-is-private = Solo se verá en tu copia privada.
planner-print-is-public = Lo verá cualquiera que vea las páginas impresas.
planner-colour-is-private = Estos colores son solo para ti. No se ven en Proyectar ni se imprimen.
planner-type-number = Escribe un número o elige uno abajo
planner-type-to-search = Escribe para buscar en la lista
planner-choose = Elegir { $label }
planner-no-match = Nada de esta lista coincide con lo que has escrito.
planner-done = Listo
planner-every-sheet = Crear un plano por hoja
planner-chosen-count = Selección: { $count }
planner-desk-with = { $place } ({ $features })
planner-is-away = (ausente)
planner-desk-empty = { $place }: libre
planner-desk = { $place }: { $name }
planner-desk-picked = { $plain }, en selección
planner-desk-would-break = { $plain }, incumpliría una regla
planner-desk-free = { $plain }, puede ir en cualquier fila
planner-desk-pinned = { $plain }, sitio fijo
planner-desk-breaks = { $plain }, incumple una regla
planner-floor = Acercar la sala
planner-turn = Ver { $view }
planner-rename-this = Renombrar el plano { $name }
planner-open-file = Abrir archivo
planner-open-spoken = Abrir una lista, un plano o un archivo de reglas
planner-save-plan = Guardar copia
planner-save-plan-spoken = Guardar una copia de este plano en un archivo privado
planner-step = { $number }. { $name }
planner-where = { $name }: { $sheet }
planner-redo = Rehacer
planner-results = Balance
planner-all-preferences-met = Se cumplen todas las reglas y preferencias.
planner-rules-kept = Se cumplen las reglas.
planner-relax = Relajar una regla
planner-at-desk = Se sienta en { $desk }.
planner-has-no-rules = Ninguna regla afecta a { $name }.
planner-help-arrange = Colocar vuelve a sentar a todo el mundo y cumple las preferencias lo mejor posible. Los sitios fijos no cambian.
planner-rule-number = regla { $number }
planner-stop = Parar
planner-stop-help = Pulsa Parar para usar el mejor reparto encontrado hasta ahora.
planner-filling = Llenando las filas…
planner-success = ¡Conseguido!
planner-everyone-seated = Todo el mundo tiene mesa.
planner-no-rules-yet = No hay reglas que cumplir.
planner-all-rules-followed = El reparto cumple todas las reglas.
planner-rules-wait =
    { $count ->
        [one] No se incumple ninguna regla. { $count } regla espera a personas que por ahora no tienen mesa.
       *[other] No se incumple ninguna regla. { $count } reglas esperan a personas que por ahora no tienen mesa.
    }
planner-one-problem = Hay 1 problema.
planner-problem-number = Problema { $number } de { $count }
planner-next = Seguir
planner-next-problem = Siguiente problema
planner-fact = { $label }: { $value }.
planner-put-down = Elige una mesa para { $name }.
planner-any-desk = Ninguna regla dice dónde va { $name }.
planner-has-rules =
    { $count ->
        [one] { $name } tiene { $count } regla.
       *[other] { $name } tiene { $count } reglas.
    }
planner-help-fix = Arreglar mueve al mínimo de personas para cumplir las reglas.
planner-help-shuffle = Barajar recoloca a todo el mundo sin dejar de cumplir las reglas.
planner-help-pin = Fijar añade una regla que deja a una persona en su mesa. Elígela antes.
planner-help-reset = Reiniciar descarta tus cambios y vuelve al primer reparto para estas reglas.
planner-help-colour = Color muestra en las mesas una columna, como Equipo.
planner-help-export = Exportar guarda un PDF, una imagen y un archivo CSV, según lo elegido en el paso 5.
planner-help-present = Proyectar llena la pantalla con la sala y los nombres, y oculta todo lo privado.
planner-help-history = Historial muestra los repartos de otros días y permite recuperar uno.
planner-see-room = Ve al paso 2 para usar sus mesas nuevas.
planner-show-rules = Ver las reglas
planner-show-notes = Ver las notas
planner-moves = Cambios
planner-show-moves = Ver quién se ha movido, ha llegado o se ha ido
planner-key = Leyenda
planner-show-key = Ver qué significa cada color
planner-and-more = Hay { $count } más.
planner-numbered = { $number }. { $rule }
planner-no-moves = Nadie se ha movido, ha llegado ni se ha ido desde el último reparto del Historial.
planner-zoom-by-mouse = Para acercarte y ver los nombres, haz clic en la sala o gira la rueda del ratón.
planner-zoom-by-touch = Para acercarte y ver los nombres, toca la sala.
planner-hint = Para intercambiar a dos personas, arrastra una sobre otra, o pulsa una y luego la otra. Señala a alguien para ver sus reglas.
planner-cancel = Cancelar
planner-next-step = Ir a { $step }
planner-page-of = Página { $number } de { $pages }
planner-stop-presenting = Cerrar
planner-stop-presenting-spoken = Dejar de proyectar
planner-pick = Elegir a alguien
planner-will-be-seated =
    { $count ->
        [one] Se sentará a { $count } persona.
       *[other] Se sentará a { $count } personas.
    }
planner-rules-do-not-fit = Las reglas no encajan con esta lista.
planner-is-person = Una persona
planner-is-heading = Un encabezado
planner-one-person = Una persona
planner-different-people = Personas distintas
planner-is-grid = Cada celda es una persona en su mesa
planner-remove-rules = Quitar las reglas
planner-save-changes = Guardar los cambios
planner-see-changes = Ver los cambios
planner-use-list = Usar esta lista
planner-every-class = Crear { $count } planos, uno por { $heading }
planner-choose-names-column = Pulsa Columnas, arriba, y elige la columna de los nombres.
planner-nameless = (línea { $number } sin nombre)
planner-mark-filtered = sin mesa
planner-line-filtered = { $name }, que no necesita mesa
planner-mark-note = nota
planner-line-with-note = { $name }, que tiene una nota privada
planner-line = Línea { $number }: { $text }
planner-include = Incluir
planner-include-line = Incluir la línea { $number }
planner-notes-are-private = El texto que acompaña a un nombre se guarda como nota privada. No se imprime.
planner-choose-a-name = Elige un nombre para omitir a esa persona.
planner-print-note = Imprimir la nota con el nombre
planner-private-note = { $name } tiene esta nota privada: { $note }
planner-leave-out = Omitir
planner-preview-heading = ¿Está bien esta lista?
planner-sheet = Hoja: { $title }
planner-table = Tabla: { $title }
planner-distance-choice = Al menos a { $distance } sitios
planner-not-neighbours = Solo que no estén al lado
planner-labels-from = La columna { $column }
planner-labels-count-up = Numerar desde una etiqueta inicial
planner-feature-standing = elevable
planner-feature-two-screens = dos pantallas
planner-feature-step-free = sin escalones
planner-missing-features = Ninguna mesa ofrece { $features }. En Sala, selecciona mesas y pulsa Equipar.
planner-why-unclear = Un nombre que dio no está en la lista o podría ser de varias personas. Puedes corregirlo en Personas.
planner-why-missed = Colocar deja una preferencia sin cumplir si cumplirla iría contra una regla, una preferencia anterior o el deseo de otra persona.
planner-why-needs = Necesita una mesa con este equipamiento: { $needs }.
planner-why-shares = Comparte esta mesa con { $names }.
planner-why-mixed = La mezcla de { $column } a su alrededor es equilibrada.
planner-why-unmixed = La mezcla de { $column } a su alrededor no es equilibrada.
planner-why-near = Se sienta cerca del resto de su preferencia de { $column }.
planner-why-far = Se sienta lejos del resto de su preferencia de { $column }.
planner-why-new = Toda su compañía es nueva.
planner-why-old = Ya se ha sentado antes con { $names }.
planner-why-friends = Se sienta con { $names }, como pidió.
planner-why-no-friends = Pidió sentarse con { $names }, pero no se cumple.
planner-why-named = Aquí puede sentarse con { $names }, que dio su nombre como amistad.
planner-results-unclear = Estas personas dieron un nombre que no está en la lista o podría ser de varias, así que no cuenta: { $names }. Puedes corregirlo en Personas.
planner-results-help = Primero van las reglas y luego cada preferencia, en este orden. Sube una preferencia en Reglas para darle más peso.
planner-results-title = Cómo se cumplen las preferencias
planner-why-nothing = No le afecta ninguna regla ni preferencia, así que vale cualquier mesa libre.
planner-why-place = { $name } está en { $desk }.
planner-why-title = ¿Por qué esta mesa?
planner-relax-closer = Podrían sentarse más cerca, siempre que no estén al lado.
planner-relax-closer-button = Quitar la distancia
planner-relax-prefer = Podría pasar a ser una preferencia: { $preference }
planner-relax-prefer-button = Pasar a preferencia
planner-relax-remove = Podría quitarse. Deshacer la recupera.
planner-relax-remove-button = Quitar esta regla
planner-relax-spoken = Regla { $number }: { $label }
planner-conflict-title = Relaja una de estas reglas
planner-find-best = Buscar el mejor reparto
planner-back-to-seating = Volver al reparto
planner-or-share = Quienes vienen en días distintos también pueden compartir mesa: ve a Reglas.
planner-select-help = Pulsa mesas para seleccionarlas, o arrastra sobre varias.
planner-selected-help =
    { $count ->
        [one] Hay { $count } mesa seleccionada. Para moverla, arrástrala o pulsa un punto.
       *[other] Hay { $count } mesas seleccionadas. Para moverlas, arrástralas o pulsa un punto.
    }
planner-erase-help = Pulsa una pared, un mueble o una zona para borrarlos.
planner-put-help = Pulsa el sitio donde va.
planner-draw-end-help = Ahora pulsa el otro extremo.
planner-draw-help = Arrastra de un extremo a otro, o pulsa uno y luego el otro.
planner-select-all = Elegir todas
planner-select-none = Ninguna
planner-copy-desks = Copiar
planner-turn-desks = Girar
planner-features = Equipar
planner-erase = Borrar
planner-desk-count-days =
    { $desks ->
        [one] Hay { $desks } mesa, y el día con más gente hay { $people }.
       *[other] Hay { $desks } mesas, y el día con más gente hay { $people }.
    }
planner-pointed-desk = { $desk }.
planner-tool-select = Elegir
planner-tool-draw = Paredes y muebles
planner-fixture-here = { $title }, en la fila { $row }, sitio { $place }
planner-moves-from-here = Listar los traslados desde este reparto
planner-clear-desk = Vaciar esta mesa
planner-print-moves-from = Quién cambia respecto al { $date }
planner-row-facing-away = Fila { $row } (de espaldas al frente)
planner-needs-a-desk = Ahora alguien no tiene mesa. En Sala, pulsa un punto para añadir una. Nadie más se moverá.
planner-press-again = Pulsa otra vez para borrar
