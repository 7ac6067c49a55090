### A model made this translation, and no native speaker has checked it.

lab-remark-skin-tone = Es un tono de piel. Tras el emoji de una persona o una mano, le da su color.
lab-broken = Estos bytes no son un carácter
lab-broken-shown = Un programa mostraría { $shown }. Cambia más bits o elige Deshacer.
lab-utf16-pair = UTF-16: { $units } (se guarda en dos partes)
lab-utf16-is = UTF-16: { $units }
lab-code-point = Punto de código: { $code } en decimal
lab-no-character = Ningún carácter
lab-code-before = El código anterior
lab-code-after = El código siguiente
lab-utf8-is = UTF-8: { $bytes }
lab-press-a-bit = Pulsa un bit para cambiarlo.
lab-remark-flag = Una bandera no tiene código propio. Se forma con dos letras especiales, que son la abreviatura de su país.
lab-remark-many =
    { $count ->
        [one] Parece un solo carácter, pero es { $count } punto de código.
       *[other] Parece un solo carácter, pero son { $count } puntos de código.
    }
lab-remark-joined =
    { $count ->
        [one] { $letter } parece un solo dibujo, pero es { $count } punto de código. ZWJ es un código oculto que une los dibujos que tiene a cada lado.
       *[other] { $letter } parece un solo dibujo, pero son { $count } puntos de código. ZWJ es un código oculto que une los dibujos que tiene a cada lado.
    }
lab-remark-apart = Esta { $letter } se guarda como una letra y un acento aparte. También puede guardarse con un solo código, { $code }, y se ve igual.
lab-remark-parts = Parece un solo carácter, pero se forma con estos puntos de código: { $codes }.
lab-remark-together = Esta { $letter } es un solo punto de código. También puede guardarse como { $codes }, y se ve igual.
lab-remark-ascii = Los primeros 128 caracteres se llaman ASCII. En UTF-8, cada uno es un byte que empieza por 0.
lab-remark-bytes = El primer byte empieza por { $count } unos, porque hay { $count } bytes. Todos los siguientes empiezan por 10.
lab-form-misread = Guardado en { $saved } y leído en { $read }
lab-form-text = Texto
lab-form-code-points = Puntos de código
lab-form-decimal = Decimal
lab-form-utf8 = UTF-8
lab-form-utf16 = UTF-16
lab-form-binary = UTF-8 en binario
lab-form-names = Nombres
lab-form-composed = Acentos unidos
lab-form-decomposed = Acentos aparte
lab-form-fixed = Texto arreglado
lab-fault-stray = { $byte } empieza por 10. Un byte así solo puede continuar un carácter, y no ha empezado ninguno.
lab-fault-long = { $byte } empieza por { $length } unos, pero ningún carácter tiene más de cuatro bytes.
lab-fault-short = { $byte } inicia un carácter de { $length } bytes, pero no le siguen suficientes bytes que empiecen por 10.
lab-fault-overlong = Este código cabría en menos bytes, y solo se permite la forma más corta.
lab-fault-surrogate = Este código es un sustituto. Esos códigos se reservan para usarlos por pares en UTF-16, y no son caracteres.
lab-fault-past-the-end = Este código supera U+10FFFF, donde acaba Unicode.
lab-in-file = { $name }: { $cause }
lab-title = Laboratorio
lab-tagline = Mira cómo se guarda tu texto.
lab-goal = Escribe, pega o suelta cualquier texto y mira cómo lo guarda un ordenador. Cada carácter tiene un código, llamado punto de código. El código se guarda como ceros y unos, llamados bits. Ocho bits forman un byte.
lab-type = Escribir o pegar
lab-type-does = Poner tu texto en el cuadro
lab-arrows-do = Ver otro carácter
lab-click-a-bit = Clic en un bit
lab-bit-does = Cambiarlo entre 0 y 1
lab-tab-enter = Tab, Intro
lab-tab-does = Ir a un botón y pulsarlo
lab-tap-a-letter = Tocar una letra
lab-letter-does = Ver cómo se guarda
lab-tap-a-bit = Tocar un bit
lab-tip-terms = Un bit es un 0 o un 1, y un byte son 8 bits. Un punto de código es el número que Unicode da a un carácter.
lab-tip-utf8 = UTF-8 y UTF-16 son dos formas de guardar puntos de código como bytes.
lab-tip-colours = Cada bit conserva su color del punto de código a los bytes. Los bits blancos son añadidos: marcan o rellenan los bytes.
lab-tip-joined = Lo que parece un carácter puede ser varios puntos de código. Los une una barra bajo sus casillas.
lab-tip-fix = Si pegas texto roto, como cafÃ©, la pestaña Texto roto te ofrece arreglarlo.
lab-tip-limit = En el cuadro caben { $limit } caracteres.
lab-summary =
    { $count ->
        [one] { $count } carácter
       *[other] { $count } caracteres
    }
lab-other-reading = Elige { $base } para leer las mismas cifras como «{ $text }».
lab-decode-help = Escribe códigos en el cuadro, separados por espacios. Prueba con 01001000 01101001, con 72 105 o con 43 61 66 C3 A9.
lab-read-as-ascii = Como códigos ASCII, dicen:
lab-read-as-utf8 = Como bytes de UTF-8, dicen:
lab-read-as-utf16 = Como códigos de UTF-16, dicen:
lab-read-as-code-points = Como puntos de código Unicode, dicen:
lab-use-decoded = Usar este texto
lab-codes-label = Códigos a descifrar
lab-read-as = Leerlos como
lab-more-changes = y { $more } más
lab-before-fix = Ahora
lab-after-fix = Arreglado
lab-example-accent = Un código o dos
lab-example-flag = Una bandera: dos puntos de código
lab-example-family = Una familia: cinco puntos de código
lab-example-alike = Tres letras que parecen iguales
lab-example-bytes = De un byte a cuatro
lab-example-garbled = Texto roto que puedes arreglar
lab-only-the-start = Aquí solo se ven los primeros { $count } caracteres. Con Copiar los tienes todos.
lab-copy = Copiar
lab-copy-form = Copiar: { $form }
lab-use = Usar
lab-use-form = Usar este texto: { $form }
lab-looks-garbled = Este texto parece UTF-8 que un programa leyó como { $encoding }. No cambia nada hasta que pulses Arreglar.
lab-fix = Arreglar
lab-cannot-fix = Cada { $sign } representa bytes perdidos, así que este texto no se puede arreglar.
lab-all-ascii = Una codificación es una forma de guardar texto como bytes. El inglés básico es igual en todas estas. Escribe una é o un € para ver qué puede fallar.
lab-not-garbled = El Laboratorio no ve nada que pueda arreglar en tu texto. Una codificación es una forma de guardar texto como bytes, y así se vería tu texto si se leyera con una equivocada.
lab-search-help = Escribe un nombre en inglés, como backslash, un código, como 65 o U+00E9, o el propio carácter.
lab-none-found = Ningún carácter tiene ese nombre o código.
lab-found =
    { $count ->
        [one] Se muestra { $count } carácter. Elígelo para añadirlo a tu texto.
       *[other] Se muestran { $count } caracteres. Elige uno para añadirlo a tu texto.
    }
lab-add = Añadir { $name }, { $code }
lab-search-label = Buscar por nombre o código
lab-choose-example = Escribe algo en el cuadro de arriba o elige un ejemplo.
lab-copied = Copiado: { $form }.
lab-page-whole = Texto entero
lab-page-decode = Descifrar
lab-back-to-text = Volver a tu texto
lab-clear = Borrar
lab-page-bits = Un carácter
lab-page-forms = Los códigos
lab-page-garbling = Texto roto
lab-page-search = Buscar
lab-page-examples = Ejemplos
lab-characters = Caracteres
lab-bytes = Bytes
lab-subtitle = Escribe o pega un texto.
lab-later = Caracteres siguientes
lab-earlier = Caracteres anteriores
lab-binary = Binario
lab-hexadecimal = Hexadecimal
lab-no-such-code = Ningún carácter tiene el código { $group_shown }. Deja un espacio entre un código y otro.
lab-not-binary = { $group_shown } no es binario, que solo tiene las cifras 0 y 1.
lab-not-decimal = { $group_shown } no es un número decimal.
lab-not-hexadecimal = { $group_shown } no es hexadecimal, que tiene las cifras del 0 al 9 y de la A a la F.
lab-row-code = Código
lab-size-no-ascii = ASCII no admite { $name }
lab-size-ascii =
    { $count ->
        [one] ASCII: { $bits } bits, o { $count } byte
       *[other] ASCII: { $bits } bits, o { $count } bytes
    }
lab-size-in =
    { $count ->
        [one] { $encoding }: { $count } byte
       *[other] { $encoding }: { $count } bytes
    }
lab-size = Tamaño
