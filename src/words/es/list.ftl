### A model made this translation, and no native speaker has checked it.

list-years-guessed = Los años de antigüedad se han leído de la columna { $title }.
list-nobody = No se ha encontrado a nadie. Cada persona necesita una línea con su nombre.
list-too-long = La lista supera el límite de { $thousands } 000 personas.
list-too-many-cells =
    { $millions ->
        [one] La lista supera el límite de { $millions } millón de celdas.
       *[other] La lista supera el límite de { $millions } millones de celdas.
    }
list-not-csv = Este archivo no se puede leer como tabla ({ $cause }).
list-not-a-workbook = Este archivo no se puede leer como hoja de cálculo ({ $cause }).
list-large-workbook = La hoja de cálculo supera el límite de cerca de 1 millón de celdas. Guarda la hoja de tu lista como archivo CSV y abre ese archivo.
list-large-unpacked = La hoja de cálculo, descomprimida, supera el límite de { $limit } MB.
list-no-sheet = No existe la hoja { $sheet }. El archivo tiene { $sheets }.
list-no-sheets = No existe la hoja { $sheet }. El archivo no tiene hojas.
list-no-table = El número que sigue a --table debe ir de 1 a { $tables }.
list-no-column = No existe la columna { $column }. La lista tiene { $columns }.
list-no-line = La línea { $line } está vacía o tiene los encabezados.
list-not-a-chart = No es un archivo de plano ni un reparto exportado. Un reparto exportado empieza por las columnas Row y Desk.
list-at-lines =
    { $count ->
        [one] Línea { $line }: { $cause } También hay un error en la línea { $others }.
       *[other] Línea { $line }: { $cause } También hay errores en las líneas { $others }.
    }
list-open-quote = Unas comillas abren una celda, pero faltan las que la cierran.
list-extra-cells = Hay más celdas que encabezados. Si un nombre o un número lleva coma, ponlo entre comillas.
list-uncalculated = Las fórmulas de este archivo no se han calculado. Ábrelo con un programa de hojas de cálculo y vuelve a guardarlo.
list-error-cell = Una celda contiene el error { $code }.
list-no-name = Falta el nombre. Escríbelo u omite la línea.
list-long-name = El nombre supera el límite de { $limit } caracteres.
list-no-years = Faltan los años de antigüedad de { $name }, y las reglas los necesitan.
list-failed-years = No se pueden leer los años de antigüedad de { $name }. { $cause }
list-years-not-a-number = Los años de antigüedad de { $name } deben ser un número, como 3 o 0.5.
list-negative-years = Los años de antigüedad de { $name } no pueden ser menos de 0.
list-too-many-years = Los años de antigüedad de { $name } superan el límite de { $limit }.
list-start-not-a-date = La fecha de alta de { $name } debe ser una fecha, como 2021-06-14.
list-bad-place = La celda de la columna { $column } debe ser un número entero de 1 a { $limit }.
list-needed-cell = Las reglas necesitan la columna { $column }. { $cause }
list-not-days = Los días de { $names } en la columna { $column } no están claros. Escríbelos como «lun-mié» o «mar, jue», o deja la celda vacía si son todos.
list-not-a-number = La celda de la columna { $column } no es un número. Una regla necesita un número ahí.
list-unclear-number = El número de la columna { $column } podría llevar miles o decimales, como 52,000. Una regla lo usa, así que escríbelo como 52000 o 52.0.
list-repeated-id = Esta persona tiene el mismo ID que la de la línea { $first }.
list-table-from-line = Desde la línea { $line }
list-hidden-columns = Se han omitido las columnas ocultas de la hoja. Puedes incluirlas en Columnas o con --hidden-columns.
list-one-sheet = El archivo tiene varias hojas. Solo se ha leído la hoja { $sheet }.
list-reason-title = Parece un título.
list-reason-headings = Repite los encabezados.
list-reason-group = Es el encabezado de un grupo.
list-reason-total = Parece un total.
list-reason-comment = Parece un comentario.
list-reason-placeholder = No parece una persona real.
list-reason-nameless = No tiene nombre.
list-reason-hidden = Es una fila oculta.
list-reason-other-table = Pertenece a otra tabla.
list-reason-repeat = Repite a una persona.
list-reason-chosen = La has omitido tú.
list-reason-maybe-heading = Podría ser una persona o un encabezado.
list-reason-maybe-repeat = Puede ser la misma persona otra vez.
list-left-out-title =
    { $count ->
        [one] Se omite la línea { $lines }, porque parece un título.
       *[other] Se omiten las líneas { $lines }, porque parecen títulos.
    }
list-left-out-headings =
    { $count ->
        [one] Se omite la línea { $lines }, porque repite los encabezados.
       *[other] Se omiten las líneas { $lines }, porque repiten los encabezados.
    }
list-left-out-group =
    { $count ->
        [one] Se omite la línea { $lines }, porque es el encabezado de un grupo.
       *[other] Se omiten las líneas { $lines }, porque son encabezados de grupos.
    }
list-left-out-total =
    { $count ->
        [one] Se omite la línea { $lines }, porque parece un total.
       *[other] Se omiten las líneas { $lines }, porque parecen totales.
    }
list-left-out-comment =
    { $count ->
        [one] Se omite la línea { $lines }, porque parece un comentario.
       *[other] Se omiten las líneas { $lines }, porque parecen comentarios.
    }
list-left-out-placeholder =
    { $count ->
        [one] Se omite la línea { $lines }, porque no parece una persona real.
       *[other] Se omiten las líneas { $lines }, porque no parecen personas reales.
    }
list-left-out-nameless =
    { $count ->
        [one] Se omite la línea { $lines }, porque no tiene nombre.
       *[other] Se omiten las líneas { $lines }, porque no tienen nombre.
    }
list-left-out-hidden =
    { $count ->
        [one] Se omite la línea { $lines }, porque es una fila oculta.
       *[other] Se omiten las líneas { $lines }, porque son filas ocultas.
    }
list-left-out-other-table =
    { $count ->
        [one] Se omite la línea { $lines }, porque pertenece a otra tabla.
       *[other] Se omiten las líneas { $lines }, porque pertenecen a otra tabla.
    }
list-left-out-repeat =
    { $count ->
        [one] Se omite la línea { $lines }, porque repite a una persona.
       *[other] Se omiten las líneas { $lines }, porque repiten a una persona.
    }
list-left-out-maybe-heading =
    { $count ->
        [one] Se omite la línea { $lines }, porque podría ser una persona o un encabezado.
       *[other] Se omiten las líneas { $lines }, porque podrían ser personas o encabezados.
    }
list-left-out-maybe-repeat =
    { $count ->
        [one] Se omite la línea { $lines }, porque puede ser una persona repetida.
       *[other] Se omiten las líneas { $lines }, porque pueden ser personas repetidas.
    }
list-more = { $count } más
list-encoding-sample = El archivo se ha leído con la codificación { $encoding }, que da { $name }. Si se ve mal, elige otra en Columnas o con --encoding.
list-encoding = El archivo se ha leído con la codificación { $encoding }. Si alguna letra se ve mal, elige otra en Columnas o con --encoding.
list-headings-guessed = La línea { $line } se ha leído como encabezados. Si es una persona, cámbialo en Columnas o con --seat-line { $line }.
list-line-range = líneas { $first } a { $last }
list-joined-lines = Unas comillas unen varias líneas en una sola persona: { $lines }. Si son personas distintas, quita las comillas.
