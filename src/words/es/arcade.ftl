### A model made this translation, and no native speaker has checked it.

date-month =
    { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }
date-weekday =
    { $day ->
        [1] lunes
        [2] martes
        [3] miércoles
        [4] jueves
        [5] viernes
        [6] sábado
       *[7] domingo
    }
arcade-weekday-short =
    { $day ->
        [1] L
        [2] M
        [3] X
        [4] J
        [5] V
        [6] S
       *[7] D
    }
arcade-no-use-for-file = Esta pantalla no puede abrir ese archivo. Las imágenes se abren en Puzle gráfico; el texto, en el Laboratorio; las listas de personas, en Plano de asientos; las entregas, en Clases, y el zip de un perfil, en Juegos.
arcade-no-game = No existe el juego { $name }.
arcade-no-level = No existe el nivel { $written }. El último es el { $top }.
arcade-not-a-number = { $written } no es un número de partida. Escribe un número entero de 0 a { $largest }.
arcade-in-archive = { $name }: { $cause }
arcade-refused = { $why }
arcade-no-picture = No se ha creado la imagen. { $why }
arcade-no-pdf = No se ha creado el PDF. { $why }
arcade-nothing-exported = No se ha guardado nada. { $cause }
arcade-pasted-list = Lista pegada
arcade-key-is-taken = { $key } se usa para otra cosa. Pulsa una letra, una cifra o Espacio, o pulsa Esc para cancelar.
arcade-finished-elsewhere = Has terminado esta partida en otra ventana, así que este intento es solo de práctica.
arcade-last-not-saved = No se ha podido guardar la última partida. { $cause }
arcade-suggest-first = Empieza por el primer nivel: { $topic }
arcade-suggest-new = Ya puedes pasar a un nivel nuevo: { $topic }
arcade-suggest-best = Intenta batir tu récord en este nivel: { $topic }
arcade-suggest-stars = Aún puedes ganar más estrellas en este nivel: { $topic }
arcade-private-copy = Contiene tus planos o actividades, así que no lo compartas. Para usarlo, abre Perfiles y elige Importar perfil.
arcade-copy-kept = Para usarlo, abre Perfiles y elige Importar perfil.
arcade-was-reset = Se han borrado los resultados y las partidas de { $name }.
arcade-was-removed = Se ha eliminado a { $name }.
arcade-plans-left-out = No se han incluido tus actividades ni tus planos, porque su casilla no estaba marcada.
arcade-photos-left-out = No se han incluido tus fotos ni tus textos del Laboratorio, porque su casilla no estaba marcada.
arcade-was-merged =
    { $count ->
        [one] Se ha unido el perfil { $name }, con { $count } resultado nuevo, y ya está en uso.
       *[other] Se ha unido el perfil { $name }, con { $count } resultados nuevos, y ya está en uso.
    }
arcade-was-imported = Se ha importado el perfil { $name } y ya está en uso.
arcade-saved = Partida guardada. Elige Continuar para seguir más tarde.
arcade-not-saved = No se ha podido guardar la partida. { $cause }
arcade-continued-elsewhere = Esa partida se ha continuado en otra ventana.
arcade-next-month = Mes siguiente
arcade-previous-month = Mes anterior
arcade-calendar-key = Cada punto grande es una partida jugada.
arcade-day-played =
    { $count ->
        [one] { $day }: { $count } partida
       *[other] { $day }: { $count } partidas
    }
arcade-task-under-way = Esta es la tarea { $number } de { $all }. Seguirás donde lo dejaste.
arcade-task-number = Esta es la tarea { $number } de { $all } de tus deberes.
arcade-tasks-of = Tareas de { $name }
arcade-playing-as = Juegas como { $name }
arcade-change-player = Juegas como { $name }. Cambiar de perfil
arcade-continue = Continuar
arcade-saved-games = Guardadas
arcade-day-under-way = No has terminado tu primer intento del { $day }.
arcade-day-first-try = Es la partida del { $day }. Cuenta tu primer intento.
arcade-day-practice = Es la partida del { $day }. Este intento es solo de práctica.
arcade-number-under-way = Partida { $number }. Si la reinicias, no da estrellas.
arcade-number-seen = Partida { $number }. Ya la has visto, así que no da estrellas.
arcade-number-relaxed = Partida { $number } · Ritmo tranquilo
arcade-number = Partida { $number }
arcade-enter-number = Elegir partida por número
arcade-cancel = Cancelar
arcade-give-up-day = No has terminado tu primer intento del { $day }.
arcade-give-up-day-loss = Si reinicias, abandonas la partida de ese día. El nuevo intento será solo de práctica.
arcade-give-up-game = No has terminado esta partida.
arcade-give-up-game-loss = Ya la has visto. Si reinicias, el nuevo intento no dará estrellas ni contará como récord.
arcade-continue-my-game = Continuar mi partida
arcade-give-up = Abandonar y reiniciar
arcade-give-up-title = ¿Abandonar la partida?
arcade-number-title = Jugar la partida de alguien
arcade-number-reason = El mismo número y el mismo nivel dan la misma partida en cualquier ordenador. Escribe un número, como 4711, o pega el enlace o el fantasma que te han enviado.
arcade-number-label = Número
arcade-number-open = Abrir la partida
arcade-name-title = ¿Quién juega?
arcade-name-add = Añadir perfil
arcade-rename-title = Cambia tu nombre
arcade-rename = Renombrar
arcade-name-reason = Tu nombre solo se guarda en este dispositivo.
arcade-name-label = Nombre
arcade-level-button = { $game }. { $level }
arcade-level-button-stars =
    { $stars ->
        [one] { $game }. { $level }. Tienes { $stars } estrella.
       *[other] { $game }. { $level }. Tienes { $stars } estrellas.
    }
arcade-pause-first-try = Es tu primer intento en un juego del día. Si sales, se guarda, pero con Reiniciar lo abandonas.
arcade-game-and-number = { $game } · Partida { $number }
arcade-game-line-relaxed = { $game } · { $setup } · Ritmo tranquilo
arcade-game-line = { $game } · { $setup }
arcade-start-a-new-one = Empezar de cero
arcade-new-game = Otra partida
arcade-sharp-offer = Con Nítidos, las líneas y las letras se ven bien en una ventana grande.
arcade-resume = Reanudar
arcade-paused = En pausa
arcade-good-to-know = Conviene saber
arcade-thanks = Gracias por jugar
arcade-recent-work = Recientes
arcade-back = Volver
arcade-key-hint = Esc: volver · F1: ayuda · F11: pantalla completa
arcade-save-progress = Nivel { $level } · { $summary }
arcade-play-as = Jugar como { $name }
arcade-add-player = Añadir perfil
arcade-import-player = Importar perfil
arcade-choose-player = Elige tu nombre para jugar con tu perfil.
arcade-players-caption = Cada perfil tiene sus ajustes, partidas y resultados.
arcade-players = Perfiles
arcade-playing-now = En uso
arcade-export = Exportar
arcade-export-meaning = Guarda tus resultados y partidas en un zip para usarlos en otro dispositivo.
arcade-with-plans = Incluir planos, actividades y sus listas
arcade-with-photos = Incluir fotos y textos del Laboratorio
arcade-reset = Vaciar
arcade-reset-meaning = Borra tus resultados y partidas, y conserva tus ajustes.
arcade-remove = Eliminar
arcade-remove-meaning = Borra este perfil y todo lo que tiene guardado.
arcade-merge-results = { $name } y { $other } tienen algunos resultados iguales.
arcade-merge-name = { $name } ya está aquí.
arcade-merge-meaning = Si lo es, los resultados y las partidas del archivo se añaden a ese perfil. Si no, se crea un perfil nuevo.
arcade-merge = Sí, unirlos
arcade-keep-both = No, dejar los dos
arcade-merge-title = ¿Es la misma persona?
arcade-reset-title = ¿Vaciar este perfil?
arcade-reset-loss = { $name } perderá todos sus resultados, partidas guardadas, planos, deberes y actividades.
arcade-reset-yes = Sí, vaciar
arcade-remove-title = ¿Eliminar este perfil?
arcade-remove-loss = Se eliminará el perfil { $name }, con todos sus resultados, partidas guardadas, planos, ajustes, deberes y actividades.
arcade-remove-yes = Sí, eliminar
arcade-erase-warning = No se puede deshacer. Para conservar una copia, exporta antes el perfil con sus planos y actividades.
arcade-finished =
    { $count ->
        [one] { $count } terminada
       *[other] { $count } terminadas
    }
arcade-known = Lo que sabes
arcade-missed = Qué practicar
arcade-nothing-missed = No hay errores recientes que mostrar.
arcade-progress = Progreso
arcade-level = Nivel { $level }
arcade-brackets = Los puntos entre paréntesis son a ritmo tranquilo o con reglas antiguas.
arcade-bests = Tus estrellas y tu récord en cada nivel
arcade-games-played =
    { $count ->
        [one] { $count } partida jugada
       *[other] { $count } partidas jugadas
    }
arcade-seen-with-best = Ya habías visto esta partida, así que era solo de práctica. Tu récord en este nivel es { $best }.
arcade-seen = Ya habías visto esta partida, así que era solo de práctica.
arcade-not-counted = Esta puntuación va aparte de tus récords de los niveles.
arcade-no-points = Has terminado con 0 puntos.
arcade-first-score = Es tu primera puntuación en este nivel.
arcade-new-best = ¡Es tu nuevo récord! El anterior era { $best }.
arcade-best-here = Tu récord en este nivel es { $best }.
arcade-score-is = Tu puntuación es { $score }.
arcade-hide-points = Ocultar detalles
arcade-show-points = Ver detalles
arcade-next-time = La próxima vez
arcade-score-floor = La puntuación no baja de 0
arcade-day-counts = Era la partida del { $day }. Tu puntuación está en el calendario.
arcade-day-does-not-count = Era la partida del { $day }. Solo cuenta tu primer intento.
arcade-copy-result = Copiar resultados
arcade-share-link = Para compartir la partida, envía este enlace: { $link }
arcade-share-command = Para compartir la partida, envía esta línea: { $command }
arcade-copy-link = Copiar enlace
arcade-copy = Copiar
arcade-next-level = Siguiente nivel
arcade-try-level = Probar el nivel { $level }
arcade-daily-games = Juegos del día
arcade-try-again = Reintentar
arcade-recent-work-note = Lo último que abriste está arriba.
arcade-continue-save = Continuar: { $summary }
arcade-delete = Borrar
arcade-delete-save = Borrar: { $summary }
arcade-no-saved-games = Aquí no tienes partidas guardadas.
arcade-saved-games-note = Son partidas sin terminar. La más reciente está arriba.
arcade-delete-day = Pulsa Borrar otra vez para abandonar tu intento del { $day }.
arcade-delete-plan = Pulsa Borrar otra vez para borrar este trabajo. No se puede deshacer.
arcade-delete-week = Pulsa Borrar otra vez para borrar toda esta semana. No se puede deshacer.
arcade-save-first-try = Es tu primer intento en la partida del { $day }.
arcade-save-as-left = Sigue igual que estaba.
arcade-relaxed = Ritmo tranquilo
arcade-relaxed-meaning = Actívalo para que los juegos vayan más despacio y no terminen por tiempo. Se aplica desde tu próxima partida y consta en tus resultados.
arcade-less-motion = Menos movimiento
arcade-less-motion-meaning = Nada se desliza ni rebota, y los fondos se quedan quietos.
arcade-normal = Normal
arcade-large = Grande
arcade-high = Alto
arcade-text-size = Texto
arcade-contrast = Contraste
arcade-settings-caption = Se aplican a todos los juegos.
arcade-classic = Clásicos
arcade-sharp = Nítidos
arcade-picture = Gráficos
arcade-no-speaker = No hay sonido, porque no se detecta ningún altavoz.
arcade-mute-key = Pulsa { $key } para quitar o poner el sonido.
arcade-sound = Sonido
arcade-effects-volume = Volumen de efectos
arcade-music-volume = Volumen de música
arcade-key-up = Arriba
arcade-key-left = Izquierda
arcade-key-down = Abajo
arcade-key-right = Derecha
arcade-key-action = Acción
arcade-key-for = La tecla de { $label } es { $key }
arcade-press-a-key = Pulsa la tecla nueva, o Esc para cancelar.
arcade-keys-note = Elige una tecla para cambiarla. Las flechas e Intro funcionan siempre.
arcade-keys = Teclas
arcade-reset-keys = Restablecer
arcade-quick-start = Inicio rápido
arcade-quick-start-game = Inicio rápido: { $game }
arcade-continue-today = Continuar el juego de hoy: { $game }
arcade-continue-game = Continuar: { $game }
arcade-start-here = Empieza aquí: { $game }
arcade-todays-game = Juego de hoy: { $game }
arcade-next-level-of = Siguiente nivel: { $game }
arcade-play-again = Jugar otra vez: { $game }
arcade-more-tomorrow = Mañana, más
arcade-left-today = { $count } por jugar hoy
arcade-continue-summary = Continuar { $game }: { $summary }
arcade-best-relaxed = Tu récord es { $score }, en el nivel { $level } (tranquilo).
arcade-best = Tu récord es { $score }, en el nivel { $level }.
arcade-open = Abrir
arcade-open-game = Abrir { $game }
arcade-today-title = Hoy, { $day }
arcade-today-caption = Cada día, todo el mundo tiene los mismos juegos. Solo cuenta el primer intento.
arcade-play = Jugar
arcade-given-up = Abandonaste tu primer intento.
arcade-stars-and-score = Has ganado { $stars } de 3 estrellas y { $score } puntos.
arcade-level-relaxed = Nivel { $level }, tranquilo
arcade-daily-card = { $game }. { $level }. { $standing }
arcade-daily-mixed = Preguntas variadas
arcade-hollow = Una barra hueca es una partida a ritmo tranquilo.
arcade-highest = Máximo: { $top }
arcade-recent = Tus últimas puntuaciones
arcade-copied = Copiado: { $text }
arcade-title = Glyphcade
arcade-tagline = Pequeños juegos para fijarse en las cosas
arcade-goal = Elige la imagen de un juego para abrirlo, o un número para abrir ese nivel. Cada juego muestra primero sus reglas y espera a que empieces.
arcade-tap-a-game = Abrir un juego o uno de sus niveles
arcade-tip-level = El número de color que hay bajo un juego es el nivel que te conviene ahora.
arcade-tip-number = El mismo número y el mismo nivel dan la misma partida en cualquier ordenador, así que puedes compartirlos.
arcade-tip-saved = La partida se guarda cuando sales. Elige Continuar para volver a ella.
arcade-tip-daily = En Juegos del día hay partidas nuevas a diario, iguales para todo el mundo.
arcade-tip-players = Si compartes este dispositivo, pulsa el botón con tu nombre para añadir un perfil o cambiar a otro.
arcade-tip-settings = En Ajustes tienes texto grande, ritmo tranquilo, menos movimiento y tus propias teclas.
arcade-muted = Has quitado el sonido. Pulsa la misma tecla para ponerlo.
arcade-shared-given-up = { $stars } { $game } sin acabar
arcade-shared-relaxed = { $stars } { $game } { $score } (tranquilo)
arcade-shared-score = { $stars } { $game } { $score }
arcade-copied-day = Se han copiado tus estrellas y tus puntos. No desvelan ninguna respuesta.
arcade-nothing-to-copy = Aún no hay nada que copiar. Juega antes una partida de este día.
arcade-script-has-no-dialog = Un script no puede elegir un archivo en un diálogo. Usa el paso: drop ARCHIVO
arcade-download = Se ha pedido al navegador que descargue { $name }.
arcade-download-blocked = Si lo bloquea, elige Conservar en las descargas del navegador.
arcade-cannot-paste = No se puede pegar texto de otros programas. { $cause }
arcade-cannot-copy = No se ha podido copiar el texto para otros programas. { $cause }
arcade-no-xwayland = Este escritorio solo comparte el portapapeles mediante Xwayland, que no está en marcha.
arcade-drop-instead = Suelta el archivo en esta ventana o indícalo en la línea de comandos.
arcade-install-dialog = Instala uno de los dos o indica el archivo en la línea de comandos.
arcade-no-dialog = No se ha abierto el diálogo de archivos, porque necesita xdg-desktop-portal o zenity.
arcade-suitable-files = Archivos que se pueden abrir aquí
arcade-all-files = Todos los archivos
arcade-recording-stopped = La grabación se ha detenido: { $cause }
arcade-unavailable = No disponible
arcade-type-your-name = Escribe antes tu nombre.
arcade-task-damaged = La partida guardada de esta tarea está dañada. Aún puedes hacer las demás y entregar.
arcade-task-not-kept = No se ha podido guardar esta tarea por un fallo de Glyphcade.
arcade-homework-damaged = Estos deberes no se pueden abrir. Están dañados o se guardaron con una versión más reciente de Glyphcade.
arcade-hand-in-copied = Tu entrega está copiada. Ahora pégala donde te haya dicho tu profe.
arcade-homework-of = Deberes de { $name }
arcade-delete-homework = Pulsa Borrar otra vez para borrar estos deberes. No se puede deshacer.
arcade-paste-assignment = Pega el enlace o el código de tu profe.
arcade-homework-begun = Deberes que has empezado
arcade-homework = Deberes
arcade-your-name = Tu nombre
arcade-continue-as = Continuar como { $name }
arcade-name-help = Escribe tu nombre y tus apellidos, tal como los conoce tu profe. Usa el mismo nombre cuando vuelvas, porque con otro los deberes empiezan de cero.
arcade-task-count =
    { $count ->
        [one] Hay { $count } tarea. No hay reloj, y puedes parar y volver luego.
       *[other] Hay { $count } tareas. No hay reloj, y puedes parar y volver luego.
    }
arcade-begin-homework = Empezar los deberes
arcade-practise = Practicar
arcade-practise-task = Practicar con preguntas nuevas: { $topic }
arcade-open-task = Abrir { $topic }
arcade-play-task = Jugar
arcade-all-finished = Has terminado todas las tareas. Ahora entrega tu trabajo.
arcade-hand-in = Entregar
arcade-copy-hand-in = Copiar mi entrega
arcade-tasks-finished = Has terminado { $finished } de { $all }. En cada tarea cuenta el primer intento.
arcade-next-task = Otra tarea
arcade-hand-in-early = Entregar como está
arcade-not-me = ¿No eres tú?
arcade-hand-in-finished = Has terminado todas las tareas y has ganado { $score } puntos.
arcade-hand-in-unfinished = Has terminado { $finished } de { $all }. Puedes entregar ahora y volver a entregar cuando hayas hecho más.
arcade-hand-in-how = Tu profe aún no tiene tu trabajo. Copia esta línea y pégala donde te haya dicho. No cambies nada de ella.
arcade-hand-in-spoken = Tu entrega es una línea larga de letras y cifras.
arcade-save-hand-in = Guardar como archivo
arcade-my-tasks = Mis tareas
arcade-after-task =
    { $all ->
        [one] Has terminado { $finished } de { $all } tarea.
       *[other] Has terminado { $finished } de { $all } tareas.
    }
arcade-paste-ghost = Pegar un fantasma
arcade-paste-ghost-note = Compite con la carrera grabada de alguien.
arcade-race-own = Retar a tu fantasma
arcade-race-friend = Retar a tu colega
arcade-race-best = Ir a tu mejor carrera
arcade-ghost-score = Marca a batir: { $score }
arcade-race-again = Repetir esta pista
arcade-copy-ghost = Copiar mi fantasma
arcade-share-ghost-link = Otra persona puede retar al fantasma de esta carrera. Copia el enlace y envíaselo.
arcade-share-ghost-command = Otra persona puede retar al fantasma de esta carrera. Cópialo y envíaselo.
arcade-copied-ghost-link = Se ha copiado un enlace a tu fantasma. Quien lo abra podrá competir contigo.
arcade-copied-ghost-command = Se ha copiado tu fantasma. Tu colega puede retarlo si elige «Pegar un fantasma».
game-ghost-no-code = En ese texto no hay ningún fantasma. Su código empieza por GCG1- y termina en -STOP.
game-ghost-cut-short = Falta el final de ese fantasma. Pide que te lo envíen entero, hasta -STOP.
game-ghost-damaged = Ese fantasma se ha dañado por el camino. Pide que te lo envíen otra vez.
game-ghost-newer = Ese fantasma es de una versión más reciente de Glyphcade. Actualiza Glyphcade para retarlo.
game-ghost-older = Ese fantasma se creó con reglas antiguas, así que su pista ya no es la misma.
arcade-share-side-game = (luego elige «{ $name }»)
arcade-practice-not-saved = Una práctica es corta, así que no se guarda.
arcade-teach-detail = Deberes y fichas
arcade-plan-detail = Quién va dónde
arcade-door-play = Jugar
arcade-door-teach = Enseñar
arcade-door-plan = Organizar una sala
arcade-door-spoken = { $label }. { $detail }
