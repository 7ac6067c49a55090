### A model made this translation, and no native speaker has checked it.

cafe-level-1 = Busca calma y mantén un { $percent } % de atención
cafe-level-2 = Café, dos tareas y plazos
cafe-level-3 = Cascos, tarjetas y tu colega
cafe-level-4 = Pedir silencio y hacer una llamada
cafe-level-5 = Bollos, en un café con poca luz
cafe-title = Café y apuntes
cafe-tagline = Busca el mejor sitio y termina los deberes.
cafe-goal = Termina los deberes antes de quedarte sin atención o sin tiempo. En un buen sitio trabajas rápido. En uno malo vas despacio y pierdes atención.
cafe-keys-arrows = Flechas
cafe-keys-walk = Ir a un sitio libre (o haz clic en él)
cafe-choose-task = Elegir una tarea
cafe-keys-order = Pedir un café o un bollo
cafe-keys-tools = Usar los cascos o pedir silencio
cafe-keys-faster = Mantener para ir más rápido
cafe-touch-seat = Tocar un sitio
cafe-touch-walk = Ir a ese sitio
cafe-touch-task = Tocar una tarea
cafe-touch-work = Trabajar en esa tarea
cafe-touch-hold = Mantener
cafe-touch-read = Leer sobre un sitio o un botón. Aparta el dedo para cancelar.
cafe-tip-seats = Las barras de un sitio libre lo puntúan para tu tarea. Con tres barras ganas atención, y con menos la pierdes. Señala cualquier cosa para leer sobre ella.
cafe-tip-flow = Desde el nivel { $level }, si sigues en un buen sitio coges ritmo, que se ve como estrellas. Vas hasta un { $percent } % más rápido. Si te mueves, lo pierdes, y si cambias de tarea, baja.
cafe-tip-noise = Los cascos reducen el ruido a la mitad, pero gastan batería. Si pides silencio, quien sonríe se calla y quien tiene mala cara hace más ruido.
cafe-tip-counter = Nadie te quita el sitio mientras pides.
cafe-saved-week = Semana de examen, día { $day }
cafe-percent-done = { $percent } % hecho
cafe-review-no-wins = Aún no has ganado ningún nivel.
cafe-review-wins =
    { $count ->
        [one] Has ganado el nivel { $levels }.
       *[other] Has ganado los niveles { $levels }.
    }
cafe-review-grade = Tu mejor nota en la semana de examen es { $grade }.
cafe-review-focus =
    { $count ->
        [one] Te has quedado sin atención en { $count } partida reciente.
       *[other] Te has quedado sin atención en { $count } partidas recientes.
    }
cafe-review-time =
    { $count ->
        [one] Te has quedado sin tiempo en { $count } partida reciente.
       *[other] Te has quedado sin tiempo en { $count } partidas recientes.
    }
cafe-suggest-week = Has ganado en todos los cafés. En la semana de examen estudias cada día en uno.
cafe-start-week = Empezar la semana
cafe-week-advice-focus = El { $day } te quedaste sin atención. El cansancio baja la del día siguiente, así que acuéstate pronto tras un día duro.
cafe-week-advice-time = El { $day } te quedaste sin tiempo. Juega al nivel { $number } para practicar en ese café.
cafe-week-advice-tired =
    { $lost ->
        [one] El cansancio te ha costado { $lost } punto. Si el viernes notas cansancio, acuéstate pronto.
       *[other] El cansancio te ha costado { $lost } puntos. Si el viernes notas cansancio, acuéstate pronto.
    }
cafe-week-advice-none = Tienes todos los puntos de trabajo, plazos y descanso. Prueba ahora el café sin fin.
cafe-points-finished = Todas las tareas hechas
cafe-points-focus = Atención final
cafe-points-money = Dinero restante
cafe-won = Has hecho todas las tareas
cafe-lost-focus = No te queda atención
cafe-lost-time = No te queda tiempo
cafe-exam-a = Has sacado la nota máxima
cafe-exam-b = Has sacado buena nota
cafe-exam-failed = No has aprobado
cafe-exam-passed = Has aprobado el examen
cafe-order-coffee = Pedir un café
cafe-order-bun = Pedir un bollo
cafe-use-headphones = Ponerte o quitarte los cascos
cafe-ask-for-quiet = Pedir silencio
cafe-choose-task-number = Elegir la tarea { $number }
cafe-name-corner = La Esquina
cafe-name-reading-room = La Sala de Lectura
cafe-name-station = La Estación
cafe-name-glasshouse = El Invernadero
cafe-name-night-owl = El Búho
cafe-faster = Acelerar el tiempo
cafe-task-done = A tiempo
cafe-task-spoken = { $name }: { $percent } % hecho.
cafe-coffee-price = Café { $price }
cafe-bun-price = Bollo { $price }
cafe-headphones = Cascos
cafe-evening-title = Noche del { $day }
cafe-outlook-exam = El examen es mañana. Estudiar hasta tarde da puntos, pero el cansancio los quita.
cafe-outlook = Has recibido { $amount } de paga. El cansancio baja tu atención. Tal como estás, mañana empezarías con un { $percent } %.
cafe-evening-choose = ¿Qué vas a hacer esta noche?
cafe-tiredness = Cansancio
cafe-subtitle-evening = Semana de examen · Partida { $number }
cafe-percent = { $percent } %
cafe-choice-spoken-price = { $name } ({ $price }).
cafe-choice-spoken = { $name }.
cafe-counter = Ir al mostrador
cafe-time = Tiempo
cafe-money = Dinero
cafe-subtitle-week = Semana de examen · { $day } · { $cafe }
cafe-subtitle = Nivel { $level } · { $cafe }
cafe-bars-legend = Con más barras, el sitio es mejor para tu tarea.
cafe-bars-good = sube atención
cafe-bars-fair = baja atención
cafe-bars-poor = baja rápido
cafe-bars-bad = se desploma
cafe-week-last-grade = Tu última nota fue { $grade }.
cafe-week-caption = Estudia en los cinco niveles y saca nota.
cafe-chart-title = Evolución de tu atención
cafe-chart-task = Tarea hecha
cafe-chart-move = Otro sitio
cafe-chart-coffee = Café
cafe-chart-bun = Bollo
cafe-chart-quiet = Silencio pedido
cafe-grade = Nota: { $grade }
cafe-story-title = Tu semana, día a día
cafe-status-won = Has terminado todas las tareas. ¡Muy bien!
cafe-status-no-focus = No te queda atención. Recoges la mochila y te vas.
cafe-status-no-time = Se te ha acabado el tiempo.
cafe-a-coffee = un café
cafe-a-bun = un bollo
cafe-collecting = Estás recogiendo { $order }.
cafe-at-counter = Elige qué pedir con los botones de abajo. Nadie te quitará el sitio.
cafe-queueing =
    { $ahead ->
        [one] Haces cola para pedir { $order }. Tienes { $ahead } persona delante.
       *[other] Haces cola para pedir { $order }. Tienes { $ahead } personas delante.
    }
cafe-fetching = Vas a comprar { $order }. Nadie te quitará el sitio.
cafe-about-counter = Puedes pedir en el mostrador. Nadie te quita el sitio mientras estás allí.
cafe-about-headphones = Los cascos quitan la mitad del ruido, salvo en llamadas. La barra de debajo es tu batería, que se carga en un enchufe.
cafe-about-quiet-nobody = Pide silencio a quien más ruido hace a tu lado. Ahora nadie hace ruido cerca.
cafe-about-quiet-friendly = Quien más ruido hace parece amable. Pedir silencio cuesta un { $percent } % de atención.
cafe-about-quiet-angry = Quien más ruido hace tiene mala cara, y haría aún más si le pidieras silencio.
cafe-about-faster-key = El tiempo pasa { $times } veces más rápido. También puedes mantener { $key }.
cafe-about-faster = El tiempo pasa { $times } veces más rápido.
cafe-about-task = Ahora las barras puntúan cada sitio para esta tarea.
cafe-hint-seat = Aquí hay mucho ruido para leer. Haz clic en un sitio con tres barras.
cafe-hint-typing = Para teclear necesitas un sitio con enchufe que no sea un sofá. Ahora las barras puntúan cada sitio para teclear.
cafe-hint-quiet = Quien tienes al lado hace ruido, pero parece amable. Pídele silencio.
cafe-hint-headphones = Aquí hay ruido. Los cascos lo reducen a la mitad mientras dure la batería.
cafe-hint-flow = Las estrellas que te rodean son tu ritmo. Cuanto más sigas en un buen sitio, más rápido trabajas.
cafe-hint-faster-key = El trabajo va bien. Mantén { $key } para acelerar el tiempo.
cafe-hint-faster = El trabajo va bien. Pulsa el botón de las dos flechas para acelerar el tiempo.
cafe-hint-coffee = Tienes poca atención y eso te frena. Con un café la recuperas.
cafe-monday = lunes
cafe-tuesday = martes
cafe-wednesday = miércoles
cafe-thursday = jueves
cafe-friday = viernes
cafe-monday-short = Lun
cafe-tuesday-short = Mar
cafe-wednesday-short = Mié
cafe-thursday-short = Jue
cafe-friday-short = Vie
cafe-price = { $amount } €
cafe-reading = Leer
cafe-typing = Teclear
cafe-cards = Tarjetas
cafe-call = Llamada
cafe-reading-needs = Leer requiere silencio.
cafe-typing-needs = Teclear requiere una mesa y un enchufe. Las charlas no molestan.
cafe-cards-needs = Las tarjetas requieren algo de ruido. A los { $seconds } segundos aburren, hasta que haces otra tarea.
cafe-call-needs = Una llamada requiere la cabina, que es el sitio con paredes, o que no haya nadie cerca.
cafe-coffee-effect = El café suma hasta un { $percent } % a tu atención. Tienes que ir a buscarlo al mostrador.
cafe-bun-effect = Con un bollo trabajas un { $percent } % más rápido durante { $seconds } segundos. Luego vas despacio durante { $sleepy } segundos.
cafe-why-counter = Hay ruido en el mostrador.
cafe-why-music = La música está alta.
cafe-why-musician = El músico callejero toca fuerte.
cafe-why-phone = Alguien habla por teléfono.
cafe-why-typing = Alguien teclea fuerte.
cafe-why-child = Hay un niño gritando.
cafe-why-chatting = Hay alguien charlando.
cafe-why-noise = Hay mucho ruido.
cafe-why-dark = Le falta luz.
cafe-why-sun = El sol te da en la pantalla.
cafe-why-no-power = No tiene corriente.
cafe-why-battery = No te queda batería.
cafe-why-no-table = No tiene mesa.
cafe-why-quiet = Hay demasiada calma.
cafe-why-comfortable = Es demasiado cómodo.
cafe-why-bored = Ya te aburren. Haz otra tarea un rato.
cafe-why-not-private = No hay intimidad.
cafe-why-shared = La mesa es compartida.
cafe-brief-noise = mucho ruido
cafe-brief-dark = poca luz
cafe-brief-sun = mucho sol
cafe-brief-no-power = sin enchufe
cafe-brief-battery = sin batería
cafe-brief-no-table = sin mesa
cafe-brief-quiet = poco ruido
cafe-brief-comfortable = muy cómodo
cafe-brief-bored = aburren
cafe-brief-not-private = sin intimidad
cafe-rated-reading = Este sitio vale un { $percent } % para leer.
cafe-rated-typing = Este sitio vale un { $percent } % para teclear.
cafe-rated-cards = Este sitio vale un { $percent } % para las tarjetas.
cafe-rated-call = Este sitio vale un { $percent } % para llamar.
cafe-why-good-other = Allí subiría tu atención.
cafe-why-good = Aquí sube tu atención.
cafe-professor = El catedrático prefiere las ventanas y no hace ruido.
cafe-banker = El banquero habla alto por teléfono y se enfada enseguida.
cafe-knitter = La tejedora no para de charlar, pero es amable.
cafe-writer = La escritora busca enchufes y teclea fuerte cada pocos segundos.
cafe-reader = Esta persona lee y no hace ruido.
cafe-talker = Esta persona no para de charlar.
cafe-caller = Esta persona no para de hacer llamadas.
cafe-typist = Esta persona teclea fuerte.
cafe-child = Este niño grita cada pocos segundos.
cafe-looks-angry = Tiene mala cara.
cafe-free-in =
    { $seconds ->
        [one] El sitio quedará libre en { $seconds } segundo.
       *[other] El sitio quedará libre en { $seconds } segundos.
    }
cafe-table = Mesa
cafe-sofa = Sofá
cafe-shared-table = Mesa común
cafe-stool = Taburete
cafe-booth = Cabina
cafe-lamp = lámpara
cafe-window = ventana
cafe-socket = enchufe
cafe-seat-plain = { $furniture }.
cafe-seat-with = { $furniture } ({ $features }).
cafe-no-seat-that-way = No hay sitios libres en esa dirección.
cafe-seat-taken = Ese sitio está ocupado.
cafe-no-money-coffee = No te llega el dinero para un café.
cafe-no-money-bun = No te llega el dinero para un bollo.
cafe-ordered-nothing = No has pedido nada, así que vuelves a tu sitio.
cafe-nobody-noisy = Nadie hace ruido cerca de ti.
cafe-just-asked = Espera unos segundos antes de volver a pedir silencio.
cafe-goes-quiet = «¡Ay, perdón!». Deja de hacer ruido un rato.
cafe-gets-louder = «¡Qué descaro!». Ahora hace más ruido.
cafe-battery-empty = No te queda batería. Siéntate junto a un enchufe para cargarla.
cafe-task-already-done = Ya has terminado esa tarea.
cafe-grinder-soon = El molinillo hará ruido cerca del mostrador.
cafe-grinder-now = El molinillo hace ruido cerca del mostrador.
cafe-music-soon = La música sonará alta cerca del altavoz.
cafe-music-now = La música suena alta cerca del altavoz.
cafe-crowd-soon = Un gentío ruidoso ocupará todos los sitios libres.
cafe-crowd-now = Con el gentío hay ruido en todos los sitios.
cafe-musician-soon = Un músico callejero tocará junto a las ventanas.
cafe-musician-now = Un músico callejero está tocando fuera.
cafe-clouds-soon = Las nubes oscurecerán los sitios con ventana.
cafe-clouds-now = Las nubes oscurecen los sitios con ventana.
cafe-power-cut-soon = Habrá un apagón y teclearás despacio.
cafe-power-cut-now = Se ha ido la luz y tecleas despacio.
cafe-quiet-soon = Viene un rato de calma, que va bien para leer.
cafe-quiet-now = Nadie hace ruido, y eso va bien para leer.
cafe-sun-soon = El sol dará en todos los sitios con ventana.
cafe-sun-now = Da el sol en los sitios con ventana.
cafe-offer-soon = Los precios bajarán un rato.
cafe-offer-now = Todo está más barato en el mostrador.
cafe-advice-walking = Has perdido unos { $seconds } segundos yendo de sitio en sitio sin quedarte. Elige uno y quédate hasta que bajen sus barras.
cafe-advice-none = Apenas has perdido tiempo. Prueba el siguiente nivel o el café sin fin.
cafe-advice-noise = Allí había ruido. Cuando bajen tus barras, busca un sitio libre con más.
cafe-advice-dark = Allí faltaba luz. Lee junto a una ventana o una lámpara.
cafe-advice-sun = El sol te daba en la pantalla. Teclea a la sombra.
cafe-advice-power = No tenía corriente. Teclea en un sitio con enchufe.
cafe-advice-sofa = Era un sofá. Teclea en una mesa.
cafe-advice-quiet = Había demasiada calma. Repasa las tarjetas donde haya algo de ruido.
cafe-advice-comfortable = Era demasiado cómodo. Repasa las tarjetas en una mesa o en un taburete.
cafe-advice-bored = Cambia de tarea a los { $seconds } segundos y vuelve a ellas más tarde.
cafe-advice-private = Allí podían oírte. Llama desde la cabina o desde un sitio sin nadie cerca.
cafe-adds-tiredness = El cansancio sube { $points }.
cafe-sleep = Acostarte pronto
cafe-sleep-effect = Descansas bien. Tu cansancio baja tres cuartos.
cafe-power-bank = Comprar batería externa
cafe-power-bank-effect = Tu batería dura el doble toda la semana.
cafe-discount-card = Comprar bono descuento
cafe-discount-card-effect = En el mostrador todo cuesta { $amount } menos toda la semana.
cafe-study-late-exam =
    { $marks ->
        [one] Ganas { $marks } punto más en el examen.
       *[other] Ganas { $marks } puntos más en el examen.
    }
cafe-study-late-effect = Mañana empiezas con un { $percent } % hecho.
cafe-study-late = Estudiar más
cafe-job = Trabajar por dinero
cafe-job-effect = Ganas { $amount }.
cafe-story-finished = Terminaste en { $time } en { $cafe }.
cafe-story-no-focus = Se agotó tu atención en { $cafe }, con un { $percent } % hecho.
cafe-story-no-time = Se agotó el tiempo en { $cafe }, con un { $percent } % hecho.
cafe-story-arguments =
    { $count ->
        [one] Tuviste { $count } discusión.
       *[other] Tuviste { $count } discusiones.
    }
cafe-story-coffees =
    { $count ->
        [one] Tomaste { $count } café.
       *[other] Tomaste { $count } cafés.
    }
cafe-story-one-seat = No cambiaste de sitio.
cafe-story-moves =
    { $count ->
        [one] Cambiaste de sitio { $count } vez.
       *[other] Cambiaste de sitio { $count } veces.
    }
cafe-story-sleep = Te acostaste pronto.
cafe-story-power-bank = Compraste una batería externa.
cafe-story-discount-card = Compraste un bono descuento.
cafe-story-study-late = Estudiaste hasta tarde.
cafe-story-job = Trabajaste por dinero.
cafe-points-work = Trabajo hecho
cafe-marks-days = Días terminados
cafe-points-time = Tiempo restante
cafe-marks-rest = Descanso antes del examen
cafe-marks-late = Estudio del viernes noche
cafe-week = Semana de examen
cafe-endless = Café sin fin
cafe-endless-at = Café sin fin en el nivel { $level }
cafe-endless-caption = Mantén la atención mientras se llena el café.
cafe-endless-best = Tu récord en este nivel es { $best }.
cafe-subtitle-endless = Café sin fin · Nivel { $level }
cafe-saved-endless =
    { $count ->
        [one] Café sin fin, { $count } tarea hecha
       *[other] Café sin fin, { $count } tareas hechas
    }
cafe-endless-over =
    { $count ->
        [one] Has terminado { $count } tarea
       *[other] Has terminado { $count } tareas
    }
cafe-endless-missed =
    { $count ->
        [0] El café se fue llenando hasta agotar tu atención.
        [one] Se ha agotado tu atención. Por el camino se te pasó { $count } plazo.
       *[other] Se ha agotado tu atención. Por el camino se te pasaron { $count } plazos.
    }
cafe-busier = Cada vez hay más gente y más ruido.
cafe-missed-endless = Se te ha pasado un plazo y pierdes un { $percent } % de atención. Ahora tienes otra tarea.
cafe-points-tasks = Tareas terminadas
cafe-points-lasted = Tiempo aguantado
cafe-tip-endless = En el café sin fin, tras cada tarea llega otra. Hay más gente cada { $seconds } segundos, y un plazo incumplido cuesta un { $percent } % de atención.
cafe-revise = Repasar con tu colega
cafe-revise-effect = Tu cansancio baja un tercio.
cafe-story-revise = Repasaste con tu colega.
cafe-story-deadlines = Cumpliste { $met } de { $all } plazos.
cafe-week-advice-coffee =
    { $lost ->
        [one] El cansancio te ha costado { $lost } punto. El café y la atención baja cansan, así que busca buenos sitios.
       *[other] El cansancio te ha costado { $lost } puntos. El café y la atención baja cansan, así que busca buenos sitios.
    }
cafe-week-advice-late =
    { $lost ->
        [one] Los retrasos te han costado { $lost } punto. El { $day } fue el peor día, así que practica el nivel { $number }.
       *[other] Los retrasos te han costado { $lost } puntos. El { $day } fue el peor día, así que practica el nivel { $number }.
    }
cafe-record-grades = Últimas notas de examen
cafe-record-week = Mejor examen
cafe-record-endless = Récord en el café sin fin (nivel { $level })
cafe-record-list = { $list }
cafe-record-score = { $score }
cafe-review-late =
    { $count ->
        [one] Se te pasó un plazo en { $count } victoria reciente.
       *[other] Se te pasó un plazo en { $count } victorias recientes.
    }
cafe-focus = Atención { $percent } %
cafe-seconds = { $seconds } s
cafe-timeline-due = Plazos
cafe-timeline-now = Se acerca
cafe-grinder = Molinillo
cafe-music = Música
cafe-crowd = Gentío
cafe-musician = Músico
cafe-clouds = Nubes
cafe-power-cut = Apagón
cafe-quiet = Calma
cafe-sun = Sol
cafe-offer = Ofertas
cafe-friend-event = Colega
cafe-event-starts =
    { $seconds ->
        [one] Empieza en { $seconds } segundo.
       *[other] Empieza en { $seconds } segundos.
    }
cafe-friend-soon = Ve a la mesa común y tu colega te ayudará con las tarjetas.
cafe-friend-now = Las tarjetas van { $times } veces más rápido en la mesa de tu colega.
cafe-friend-left = No has llegado a tiempo a la mesa común, y tu colega se ha ido.
cafe-friend = Tu colega ha venido a ayudarte con las tarjetas.
cafe-rusher = Esta persona ha entrado con el gentío.
cafe-rated-with-friend = Con la ayuda de tu colega, aquí las tarjetas van { $times } veces más rápido.
cafe-why-crowd = Hay ruido en toda la sala.
cafe-why-friend = Tu colega está charlando.
cafe-task-due = Plazo: { $time }
cafe-task-due-spoken =
    { $seconds ->
        [one] El plazo vence en { $seconds } segundo.
       *[other] El plazo vence en { $seconds } segundos.
    }
cafe-task-late = Tarde
cafe-task-done-late = Hecha tarde
cafe-missed = Se te ha pasado un plazo. Aún tienes que terminar esa tarea.
cafe-can-wait = Elígelo para ir después.
cafe-waiting = Irás a ese sitio en cuanto quede libre.
cafe-reading-needs-light = Leer requiere silencio y una ventana o una lámpara.
cafe-points-on-time = Plazos cumplidos
cafe-points-all-on-time = Todo dentro de plazo
cafe-won-late =
    { $count ->
        [one] Has terminado, con { $count } tarea atrasada
       *[other] Has terminado, con { $count } tareas atrasadas
    }
cafe-tip-stars = En el nivel 1, las estrellas dependen de lo alta que mantengas la atención. Después, tres estrellas exigen todas las tareas a tiempo, y dos permiten un retraso.
cafe-tip-plans = Desde el nivel { $level }, la franja sobre la sala muestra lo que se acerca. Una cuenta atrás marca un sitio mejor que pronto quedará libre, y puedes elegirlo para ir después.
cafe-tip-friend = Desde el nivel { $level }, tu colega viene a la mesa común. Si llegas a tiempo, las tarjetas van { $times } veces más rápido.
cafe-hint-seat-touch = Aquí hay mucho ruido para leer. Toca un sitio con tres barras.
cafe-hint-move = Alguien hace ruido cerca y tu atención baja. Vete a un sitio con más barras.
cafe-hint-good-seat = Este sitio es tranquilo: lees rápido y tu atención sube. Ojo con la gente ruidosa.
cafe-hint-deadlines = Cada tarea tiene un plazo, y puedes cambiar de tarea cuando quieras. La franja de arriba muestra lo que se acerca.
cafe-hint-signs = Un rayo indica un enchufe, para teclear. Una cuenta atrás bajo alguien indica que pronto quedará libre un sitio mejor.
cafe-hint-rush-coming = Viene un gentío que no te dejará leer. Coge ya un sitio con enchufe y teclea mientras dure.
cafe-hint-rush = Con el gentío no se puede leer. Ponte a teclear hasta que pase.
cafe-hint-wait = Pronto quedará libre un sitio mejor. Elige el de la cuenta atrás e irás allí después.
cafe-hint-cards = Las tarjetas van mejor con algo de ruido, y aún mejor con tu colega, que aparece en la franja de arriba.
cafe-hint-call = Una llamada requiere la cabina, que es el sitio con paredes, o que no haya nadie cerca.
cafe-hint-light = Este café es oscuro. Leer requiere una ventana o una lámpara.
cafe-hint-bun = Viene un rato de calma. Compra ya un bollo para aprovecharlo mejor.
cafe-hint-friend-coming =
    { $seconds ->
        [one] Tienes { $seconds } segundo para sentarte en la mesa de los corazones. Con tu colega, las tarjetas van { $times } veces más rápido.
       *[other] Tienes { $seconds } segundos para sentarte en la mesa de los corazones. Con tu colega, las tarjetas van { $times } veces más rápido.
    }
cafe-hint-friend-wait =
    { $seconds ->
        [one] Quédate en esta mesa. Tu colega llegará en { $seconds } segundo.
       *[other] Quédate en esta mesa. Tu colega llegará en { $seconds } segundos.
    }
cafe-hint-friend-cards = Ha llegado tu colega. Pasa a las tarjetas, que ahora van { $times } veces más rápido.
cafe-hint-friend-headphones = Quítate los cascos para poder oír a tu colega.
cafe-losses = Dónde has perdido tiempo
cafe-loss-walking = Ir de sitio en sitio
cafe-loss-queueing = Hacer cola
cafe-loss-seat = { $task } ({ $problem })
cafe-loss-task = { $task } durante «{ $event }»
cafe-loss-friend = No ver a tu colega
cafe-loss-coffee = Trabajar con poca atención
cafe-loss-headphones = No usar los cascos
cafe-loss-quarrel = Enfadar a quien tenía mala cara
cafe-loss-early-coffee = Pedir café demasiado pronto
cafe-loss-hush = No pedir silencio
cafe-your-reading = leer
cafe-your-typing = teclear
cafe-your-cards = repasar las tarjetas
cafe-your-call = hacer la llamada
cafe-advice-seat = Has perdido unos { $seconds } segundos por { $task } en un mal sitio cuando había otro mejor libre.
cafe-advice-boredom = Has perdido unos { $seconds } segundos por repasar las tarjetas cuando ya te aburrían.
cafe-advice-task = Has perdido unos { $seconds } segundos por { $task } durante «{ $event }». Era el momento de { $better }, así que mira la franja y cambia de tarea.
cafe-advice-friend = No ver a tu colega te ha costado unos { $seconds } segundos. Siéntate en la mesa de los corazones antes de que llegue y repasad las tarjetas.
cafe-advice-queueing = Has pasado { $seconds } segundos en la cola. Pide cuando sea corta, y nunca con gentío.
cafe-advice-coffee = La atención baja te ha costado unos { $seconds } segundos, y te quedaba dinero. Compra un café cuando baje de la mitad.
cafe-advice-headphones = El ruido te ha costado unos { $seconds } segundos que habrías ahorrado con los cascos. Póntelos cuando no puedas alejarte.
cafe-advice-quarrel = Pedir silencio a alguien con mala cara te ha costado unos { $seconds } segundos. Pídeselo solo a quien sonría y aléjate del resto.
cafe-advice-early-coffee = Has perdido unos { $seconds } segundos por pedir un café con la atención alta. Espera a que esté cerca de la mitad.
cafe-advice-hush = Una persona amable pero ruidosa te ha costado unos { $seconds } segundos. Pide silencio a quien sonría.
cafe-advice-order =
    { $seconds ->
        [one] Has acabado tarde de { $task }, tras dedicar { $seconds } segundo a tareas menos urgentes. Mira los plazos antes de cambiar.
       *[other] Has acabado tarde de { $task }, tras dedicar { $seconds } segundos a tareas menos urgentes. Mira los plazos antes de cambiar.
    }
cafe-advice-ahead = Has elegido bien en cada momento. Para ganar más tiempo, mira la franja y ocupa el sitio que vas a necesitar antes de cada suceso.
cafe-advice-early = Has elegido bien los sitios. Para conservar más atención, muévete antes de que se siente a tu lado alguien ruidoso.
cafe-advice-endless = Apenas has perdido tiempo hasta que hubo demasiado ruido. Prueba el café sin fin en otro nivel.
cafe-stars-unfinished = Has hecho el { $percent } % del trabajo. Termina todas las tareas para ganar una estrella.
cafe-stars-focus = Tu atención mínima ha sido del { $lowest } %. No bajes del { $two } % para dos estrellas, ni del { $three } % para tres.
cafe-stars-deadlines = Has cumplido { $met } de { $all } plazos. Tres estrellas exigen cumplirlos todos, y dos permiten un retraso.
cafe-chart-missed = Plazo incumplido
