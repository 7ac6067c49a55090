### A model made this translation, and no native speaker has checked it.

planning-seat-flag-for-list = La opción { $flag } indica cómo leer una lista, pero esto es un archivo de plano.
planning-seat-large-scale = La imagen superaría el límite de { $limit } megapíxeles. La escala máxima para este plano es { $scale }.
planning-seat-unwritten = Glyphcade no puede escribir { $file }: { $cause }
planning-seat-note = nota: { $note }
planning-labelled-desk = la mesa { $label }
planning-labelled-desk-label = Mesa { $label }
planning-desk = la fila { $row }, mesa { $desk }
planning-desk-label = Fila { $row }, mesa { $desk }
planning-row = Fila { $row }
planning-problem-no-desk = { $name } no tiene mesa.
planning-problem-conflict = { $name } está en la fila { $row }. Ninguna fila cumple a la vez { $rules }.
planning-problem-wrong-row = { $name } está en la fila { $row }, lo que incumple { $rules }.
planning-problem-order = { $name } va después de { $other }, lo que incumple { $rule }.
planning-problem-too-full =
    { $people ->
        [one]
            { $desks ->
                [one] La fila { $row } tiene { $people } persona, pero solo { $desks } mesa.
               *[other] La fila { $row } tiene { $people } persona, pero solo { $desks } mesas.
            }
       *[other]
            { $desks ->
                [one] La fila { $row } tiene { $people } personas, pero solo { $desks } mesa.
               *[other] La fila { $row } tiene { $people } personas, pero solo { $desks } mesas.
            }
    }
planning-problem-away = { $name } está lejos de { $other }, lo que incumple { $rule }.
planning-problem-next-to = { $name } está junto a { $other }, lo que incumple { $rule }.
planning-problem-wrong-desk = { $name } está en { $desk }, lo que incumple { $rule }.
planning-answer-skip-line = Para omitir la línea { $line }, usa --skip-line { $line }.
planning-taken-out-of-rules =
    { $count ->
        [one] Esta persona no está en la lista nueva, así que se ha quitado de las reglas: { $names }.
       *[other] Estas personas no están en la lista nueva, así que se han quitado de las reglas: { $names }.
    }
planning-change-moves = pasa de { $from } a { $to }
planning-change-joins = llega a { $to }
planning-change-leaves = deja { $from }
planning-change-no-desk = no tiene mesa
planning-moves = { $name } pasa de { $from } a { $to }.
planning-joins = { $name } llega a { $to }.
planning-leaves = { $name } deja { $from }.
planning-output-preference = Preferencia { $number }: { $summary }
planning-missed-out = No se cumple para { $names }.
planning-output-away = Esta persona figura como ausente.
planning-output-empty = (vacía)
planning-output-row = Fila { $row }: { $names }
planning-output-free = Pueden moverse: { $names }
planning-output-problem = Problema: { $problem }
planning-output-success = ¡Conseguido!
planning-output-filtered = El filtro excluye a esta persona.
planning-in-file = { $file }: { $cause }
planning-in-studio-list = La plantilla del estudio: { $cause }
planning-in-rules = Las reglas no encajan con este plano. { $cause }
planning-export-has-no-rules = Este reparto exportado no contiene reglas ni sala. Añade las reglas con --rules ARCHIVO, o pasa a --previous un archivo de plano. Puedes guardar uno con --plan ARCHIVO.
planning-room-too-large = La sala supera el límite de { $rows } filas por { $width } mesas de ancho.
planning-room-unknown-sign = La fila { $row } de la sala tiene el carácter { $sign }. Usa "x" para una mesa y "." para un hueco.
planning-room-no-desks = La sala necesita al menos una mesa.
planning-room-too-many-desks = La sala supera el límite de { $limit } mesas.
planning-layout-rows = Filas
planning-layout-pairs = Parejas
planning-layout-pods = Grupos
planning-layout-horseshoe = En U
planning-name-and-line = { $name } (línea { $line })
planning-citation = la regla { $number } ({ $outline })
planning-ask-sheet = ¿En qué hoja está la lista? El archivo tiene { $sheets }.
planning-table = la tabla { $number } ({ $title })
planning-ask-table = ¿En qué tabla está la lista? El archivo tiene { $tables }.
planning-ask-names = ¿En qué columna están los nombres? Los encabezados no lo aclaran.
planning-ask-names-among = ¿En qué columna están los nombres? Todas estas lo parecen: { $columns }.
planning-ask-heading = ¿{ $text }, en la línea { $line }, es una persona o un encabezado?
planning-ask-repeat = { $name } aparece en { $lines } líneas. ¿Es una persona o son { $lines } distintas?
planning-ask-years = ¿Qué columna da los años de antigüedad, { $first } o { $second }?
planning-ask-dates = En las fechas de la columna { $column }, ¿va primero el día o el mes?
planning-answer-sheet = Responde con --sheet NOMBRE.
planning-answer-table = Responde con --table NÚMERO.
planning-answer-names = Responde con --name-column ENCABEZADO.
planning-answer-names-or-grid = Responde con --name-column ENCABEZADO. Si cada celda es una persona en su mesa, usa --grid.
planning-answer-heading = Responde con --seat-line { $line } si es una persona, o con --skip-line { $line } si es un encabezado.
planning-answer-repeat = Responde con --repeated once si es una persona, o con --repeated each si son distintas.
planning-answer-start = Responde con --start-column ENCABEZADO.
planning-answer-years = Responde con --years-column ENCABEZADO.
planning-answer-dates = Responde con --dates dmy si va primero el día, o con --dates mdy si va primero el mes.
planning-filtered = El filtro excluye a { $filtered } de las personas de la lista.
planning-matches-nobody = Nadie encaja en { $rule }. Revisa cómo está escrito su valor.
planning-line-and-text = { $line } ({ $text })
planning-private-remarks =
    { $count ->
        [one] El texto que acompaña a este nombre es privado y no se imprime: { $names }.
       *[other] El texto que acompaña a estos nombres es privado y no se imprime: { $names }.
    }
planning-repeated-names =
    { $count ->
        [one] Este nombre aparece en más de una línea: { $names }. Cada línea tiene su mesa.
       *[other] Estos nombres aparecen en más de una línea: { $names }. Cada línea tiene su mesa.
    }
planning-double-booking = El archivo da la mesa { $desk } de la fila { $row } a más de una persona: { $names }. Solo { $first } se queda en ella.
planning-not-a-plan = Este archivo JSON no es un plano ni una lista de personas.
planning-newer-plan = Este plano es de una versión más reciente de Glyphcade. Actualiza Glyphcade para abrirlo.
planning-damaged-plan = El archivo de plano está dañado en la línea { $line }, carácter { $character }.
planning-misfit-plan = El archivo de plano está dañado. Su lista, sus reglas y sus mesas no encajan.
planning-matched-by-name = La columna { $title } no está a la vez en el reparto anterior y en la lista nueva, así que se ha identificado a cada persona por su nombre.
planning-matched-in-order = Las personas con el mismo nombre ({ $names }) se han identificado por su orden en las dos listas. Para distinguirlas, elige una columna de ID.
planning-at-line = Línea { $line }: { $cause }
planning-cause = { $cause }
planning-rules-too-large = El archivo de reglas supera el límite de { $limit } MB.
planning-rules-unreadable = Esta línea no se puede leer ({ $cause }).
planning-unknown-key = Aquí no existe el ajuste { $key }. Puedes usar { $keys }.
planning-missing-key = Esta regla necesita el ajuste { $key }.
planning-misplaced-key = Mueve el ajuste "{ $key }" al principio del archivo, antes del primer encabezado, como [[rule]].
planning-not-a-number = Este valor debe ser un número, sin comillas.
planning-not-whole = Este valor debe ser un número entero, sin comillas.
planning-not-whole-numbers = Este valor debe ser un número entero o una lista de enteros, sin comillas.
planning-single-brackets = Cada regla debe empezar por un encabezado entre corchetes dobles, como [[rule]].
planning-not-a-list = Este valor debe ser una lista entre corchetes.
planning-damaged-heading = Este reparto guarda sus reglas en su último encabezado, que está dañado en el carácter { $character }.
planning-two-rooms = El ajuste "floor" ya indica las filas y las mesas. Quita "rows" y "desks_per_row".
planning-row-count = El número de filas debe ir de 1 al límite de { $limit }.
planning-too-many-row-rules = El número de reglas de fila supera el límite de { $limit }.
planning-too-many-rules = El número total de reglas supera el límite de { $limit }.
planning-desk-counts =
    { $rows ->
        [one] El ajuste "desks_per_row" debe ser un número de 1 a { $limit }, o una lista de { $rows } número así, uno por fila.
       *[other] El ajuste "desks_per_row" debe ser un número de 1 a { $limit }, o una lista de { $rows } números así, uno por fila.
    }
planning-not-a-language = { $language } no es un código de idioma. Por ejemplo, el del sueco es "sv".
planning-not-a-filter = El ajuste "only" necesita una columna, como when = "Estado". No puede tener fila.
planning-no-such-row = No existe la fila { $row }. Las filas van de la 1 a la { $rows }.
planning-no-such-desk = En la sala no existe { $desk }.
planning-not-one-preference = Cada [[prefer]] necesita uno y solo uno de estos: mix, new_neighbours = true, wishes o near. Da a cada preferencia su propia línea [[prefer]].
planning-too-many-preferences = Un plano puede tener hasta { $limit } preferencias.
planning-bad-distance = Solo [[apart]] puede tener distancia, y debe ser de 2 a { $limit } sitios.
planning-repeated-desk = El sitio de { $desk } se describe dos veces.
planning-repeated-label = Dos mesas tendrían la etiqueta { $label }.
planning-label-length = La etiqueta de una mesa debe tener de 1 a { $limit } caracteres.
planning-too-many-fixtures = Una sala puede tener hasta { $limit } paredes, zonas y muebles.
planning-fixture-outside = Esto no tiene tamaño o queda fuera de la sala más grande.
planning-fixture-on-desk = Una pared o un mueble no puede ocupar el mismo sitio que una mesa ({ $desk }).
planning-unknown-choice = Este valor debe ser uno de estos: { $choices }.
planning-desk-zero = No existe la mesa 0. Las mesas se numeran desde el 1.
planning-needs-row = Esta regla necesita una fila, como row = 1.
planning-needs-people = Esta regla necesita una columna en "when" o nombres en "people". Una regla con nombres no puede comprobar además una columna.
planning-needs-group = Cada regla "{ $key }" necesita una columna en "by", o dos o más nombres en "people".
planning-needs-test = Esta regla necesita una de estas condiciones: less_than, at_most, at_least, more_than, is o is_not.
planning-not-finite = El límite de una regla debe ser un número normal, no inf ni nan.
planning-empty-range = Ningún número cumple los dos límites de esta regla. Escribe una regla para cada límite.
planning-no-years = La lista no tiene años de antigüedad. Elige su columna con --years-column o --start-column.
planning-no-column = La lista no tiene la columna { $column }. Las reglas pueden usar { $columns }.
planning-not-listed = { $name } no está en la lista.
planning-shared-name = Más de una persona se llama { $name }. Elige una columna de ID y usa en la regla el ID de esta persona.
planning-empty-filter = El filtro excluye a toda la lista. Revisa cómo está escrito su valor.
planning-outline-needs = una mesa adecuada
planning-outline-days = compartir mesa solo en días distintos
planning-years-at-least = { $limit } o más años de antigüedad
planning-years-more-than =
    { $limit ->
        [one] más de { $limit } año de antigüedad
       *[other] más de { $limit } años de antigüedad
    }
planning-years-less-than =
    { $limit ->
        [one] menos de { $limit } año de antigüedad
       *[other] menos de { $limit } años de antigüedad
    }
planning-years-at-most =
    { $limit ->
        [one] hasta { $limit } año de antigüedad
       *[other] hasta { $limit } años de antigüedad
    }
planning-years-is = { $values } años de antigüedad
planning-years-is-not = antigüedad distinta de { $values } años
planning-letters-at-least = nombres de { $limit } o más letras
planning-letters-more-than =
    { $limit ->
        [one] nombres de más de { $limit } letra
       *[other] nombres de más de { $limit } letras
    }
planning-letters-less-than =
    { $limit ->
        [one] nombres de menos de { $limit } letra
       *[other] nombres de menos de { $limit } letras
    }
planning-letters-at-most =
    { $limit ->
        [one] nombres de hasta { $limit } letra
       *[other] nombres de hasta { $limit } letras
    }
planning-letters-is = nombres de { $values } letras
planning-letters-is-not = nombres que no tienen { $values } letras
planning-column-at-least = { $column } es { $limit } o más
planning-column-more-than = { $column } es mayor que { $limit }
planning-column-less-than = { $column } es menor que { $limit }
planning-column-at-most = { $column } es { $limit } o menos
planning-column-is = { $column } es { $values }
planning-column-is-not = { $column } no es { $values }
planning-either = { $first } o { $last }
planning-empty-value = vacío
planning-text = { $text }
planning-row-range = las filas { $first } a { $last }
planning-row-choice = la fila { $rows }
planning-rule-alphabetical = orden alfabético
planning-rule-row = { $people }: { $rows }
planning-outline-order = el orden de cada fila
planning-outline-together = sentarse al lado
planning-outline-apart = sentarse aparte
planning-outline-pinned = sitio fijo en la fila { $row }, mesa { $desk }
planning-too-few-desks =
    { $desks ->
        [one] Es imposible sentar a { $people } personas en { $desks } mesa.
       *[other] Es imposible sentar a { $people } personas en { $desks } mesas.
    }
planning-impossible = En esta sala es imposible cumplir todas estas reglas: { $rules }.
planning-impossible-for = En esta sala es imposible cumplir todas estas reglas para { $names }: { $rules }.
planning-conflict =
    { $desks ->
        [one]
            { $rows ->
                [one] Con { $desks } mesa en { $rows } fila, no se pueden cumplir todas estas reglas: { $rules }.
               *[other] Con { $desks } mesa en { $rows } filas, no se pueden cumplir todas estas reglas: { $rules }.
            }
       *[other]
            { $rows ->
                [one] Con { $desks } mesas en { $rows } fila, no se pueden cumplir todas estas reglas: { $rules }.
               *[other] Con { $desks } mesas en { $rows } filas, no se pueden cumplir todas estas reglas: { $rules }.
            }
    }
planning-conflict-for =
    { $desks ->
        [one]
            { $rows ->
                [one] Con { $desks } mesa en { $rows } fila, no se pueden cumplir todas estas reglas para { $names }: { $rules }.
               *[other] Con { $desks } mesa en { $rows } filas, no se pueden cumplir todas estas reglas para { $names }: { $rules }.
            }
       *[other]
            { $rows ->
                [one] Con { $desks } mesas en { $rows } fila, no se pueden cumplir todas estas reglas para { $names }: { $rules }.
               *[other] Con { $desks } mesas en { $rows } filas, no se pueden cumplir todas estas reglas para { $names }: { $rules }.
            }
    }
planning-not-found = No se ha encontrado un reparto que cumpla todas las reglas, aunque puede existir. Este es el que más se acerca.
planning-plan-too-many = Un plano puede tener hasta { $limit } personas. Divide la lista o usa el comando «glyphcade seat».
planning-no-space = Ahí no hay espacio para las mesas. Apártalas antes de otras mesas y paredes.
planning-no-number = Termina la primera etiqueta con un número, como A01, para numerar las demás a partir de ella.
planning-no-labels = Esa columna no etiqueta ninguna mesa. Está vacía, o estas mesas ya tienen otras etiquetas.
planning-type-a-name = Escribe antes un nombre.
planning-heading-taken = Ya hay una columna llamada { $heading }.
planning-column-in-use = La columna { $heading } se usa para los nombres, un filtro o una regla. Cambia eso antes.
planning-seat-no-days = --day necesita reglas que indiquen en qué columna están los días de cada persona, como days = "Días de oficina".
planning-problem-unsuited = A la mesa de { $name } le falta algo que necesita, lo que incumple { $rule }.
planning-problem-clash = { $name } y { $other } necesitan su mesa el mismo día, lo que incumple { $rule }.
planning-problem-too-close = { $name } está demasiado cerca de { $other }, lo que incumple { $rule }.
planning-monday = Lunes
planning-tuesday = Martes
planning-wednesday = Miércoles
planning-thursday = Jueves
planning-friday = Viernes
planning-saturday = Sábado
planning-sunday = Domingo
planning-history-unused = Un reparto anterior solo sirve para buscar compañía nueva. Añade a las reglas una preferencia con new_neighbours = true.
planning-history-other-room = Este reparto tiene a alguien en { $desk }, y esa mesa no existe en esta sala. Usa su archivo de plano, que incluye su propia sala.
planning-history-other-people = Nadie de este reparto está en la lista.
planning-fixture-area = Zona
planning-fixture-wall = Pared
planning-fixture-window = Ventana
planning-fixture-door = Puerta
planning-fixture-board = Pizarra
planning-fixture-teacher = Docente
planning-layout-classroom = Aula
planning-layout-computers = Aula informática
planning-layout-exam = Aula de examen
planning-layout-office = Oficina
planning-outcome-mix =
    { $of ->
        [one] La mezcla es equilibrada en { $met } de { $of } grupo.
       *[other] La mezcla es equilibrada en { $met } de { $of } grupos.
    }
planning-outcome-mix-pairs =
    { $of ->
        [one] La mezcla es equilibrada en { $met } de { $of } pareja o grupo de mesas.
       *[other] La mezcla es equilibrada en { $met } de { $of } parejas o grupos de mesas.
    }
planning-outcome-no-history = Aún no hay un reparto anterior con el que comparar.
planning-outcome-new =
    { $of ->
        [one] Solo con compañía nueva: { $met } de { $of } persona.
       *[other] Solo con compañía nueva: { $met } de { $of } personas.
    }
planning-outcome-wishes =
    { $of ->
        [one] Junto a alguien que pidieron: { $met } de { $of } persona.
       *[other] Junto a alguien que pidieron: { $met } de { $of } personas.
    }
planning-outcome-near =
    { $of ->
        [one] Cerca de las demás: { $met } de { $of } persona.
       *[other] Cerca de las demás: { $met } de { $of } personas.
    }
planning-unclear-wishes = Un nombre pedido por { $names } no está en la lista o podría ser de varias personas. Ese deseo no cuenta, así que revisa el nombre.
planning-near-matches-nobody = Nadie tiene uno de los valores de la preferencia { $number }. Revisa cómo está escrito.
planning-too-few-desks-on =
    { $desks ->
        [one] { $day }: es imposible sentar en { $desks } mesa a las { $people } personas que vienen ese día.
       *[other] { $day }: es imposible sentar en { $desks } mesas a las { $people } personas que vienen ese día.
    }
planning-too-few-to-share = No se ha encontrado forma de que cada cual conserve su mesa toda la semana, ni compartiendo. Añade mesas.
planning-seat-other-plan = contiene otro plano. Elige otro nombre, o pasa ese plano a --previous para continuarlo
