### A model made this translation, and no native speaker has checked it.

typefaces-tell-no-serifs =
    { $count ->
        [one] La { $letters } no tiene remates (trazos finales).
       *[other] Las { $letters } no tienen remates (trazos finales).
    }
typefaces-tell-serifs =
    { $count ->
        [one] La { $letters } tiene remates (trazos finales).
       *[other] Las { $letters } tienen remates (trazos finales).
    }
typefaces-tell-one-storey =
    { $count ->
        [one] La { $letters } tiene la forma simple y redonda.
       *[other] Las { $letters } tienen la forma simple y redonda.
    }
typefaces-tell-two-storeys =
    { $count ->
        [one] La { $letters } tiene la forma de dos pisos.
       *[other] Las { $letters } tienen la forma de dos pisos.
    }
typefaces-tell-less-contrast =
    { $count ->
        [one] La { $letters } varía menos de grosor.
       *[other] Las { $letters } varían menos de grosor.
    }
typefaces-tell-more-contrast =
    { $count ->
        [one] La { $letters } varía más de grosor.
       *[other] Las { $letters } varían más de grosor.
    }
typefaces-tell-plainer-ends =
    { $count ->
        [one] La { $letters } tiene terminales más simples.
       *[other] Las { $letters } tienen terminales más simples.
    }
typefaces-tell-fatter-ends =
    { $count ->
        [one] La { $letters } tiene terminales más gruesos.
       *[other] Las { $letters } tienen terminales más gruesos.
    }
typefaces-tell-thinner-serifs =
    { $count ->
        [one] La { $letters } tiene remates más finos.
       *[other] Las { $letters } tienen remates más finos.
    }
typefaces-tell-thicker-serifs =
    { $count ->
        [one] La { $letters } tiene remates más gruesos.
       *[other] Las { $letters } tienen remates más gruesos.
    }
typefaces-tell-sharper-joins =
    { $count ->
        [one] La { $letters } une sus remates más en ángulo.
       *[other] Las { $letters } unen sus remates más en ángulo.
    }
typefaces-tell-smoother-joins =
    { $count ->
        [one] La { $letters } une sus remates más en curva.
       *[other] Las { $letters } unen sus remates más en curva.
    }
typefaces-tell-smaller-opening =
    { $count ->
        [one] La { $letters } tiene menos abertura.
       *[other] Las { $letters } tienen menos abertura.
    }
typefaces-tell-larger-opening =
    { $count ->
        [one] La { $letters } tiene más abertura.
       *[other] Las { $letters } tienen más abertura.
    }
typefaces-tell-less-tilt =
    { $count ->
        [one] La { $letters } inclina menos sus partes gruesas.
       *[other] Las { $letters } inclinan menos sus partes gruesas.
    }
typefaces-tell-more-tilt =
    { $count ->
        [one] La { $letters } inclina más sus partes gruesas.
       *[other] Las { $letters } inclinan más sus partes gruesas.
    }
typefaces-tell-level-ends =
    { $count ->
        [one] La { $letters } tiene terminales más horizontales.
       *[other] Las { $letters } tienen terminales más horizontales.
    }
typefaces-tell-upright-ends =
    { $count ->
        [one] La { $letters } tiene terminales más verticales.
       *[other] Las { $letters } tienen terminales más verticales.
    }
typefaces-tell-shorter-body =
    { $count ->
        [one] La { $letters } tiene el cuerpo más bajo.
       *[other] Las { $letters } tienen el cuerpo más bajo.
    }
typefaces-tell-taller-body =
    { $count ->
        [one] La { $letters } tiene el cuerpo más alto.
       *[other] Las { $letters } tienen el cuerpo más alto.
    }
typefaces-tell-shallower-tail =
    { $count ->
        [one] La { $letters } desciende menos.
       *[other] Las { $letters } descienden menos.
    }
typefaces-tell-deeper-tail =
    { $count ->
        [one] La { $letters } desciende más.
       *[other] Las { $letters } descienden más.
    }
typefaces-tell-thinner-lines =
    { $count ->
        [one] La { $letters } tiene trazos más finos.
       *[other] Las { $letters } tienen trazos más finos.
    }
typefaces-tell-thicker-lines =
    { $count ->
        [one] La { $letters } tiene trazos más gruesos.
       *[other] Las { $letters } tienen trazos más gruesos.
    }
typefaces-tell-narrower =
    { $count ->
        [one] La { $letters } es más estrecha.
       *[other] Las { $letters } son más estrechas.
    }
typefaces-tell-wider =
    { $count ->
        [one] La { $letters } es más ancha.
       *[other] Las { $letters } son más anchas.
    }
typefaces-book = Álbum de tipos
typefaces-class-old-style = Romana antigua
typefaces-class-old-style-look = Sus letras parecen escritas con pluma ancha, y sus remates (piececitos) se unen en curva a las astas.
typefaces-class-transitional = Romana de transición
typefaces-class-transitional-look = Es más afilada y vertical que la romana antigua, y tiene remates (piececitos) nítidos.
typefaces-class-modern = Romana moderna
typefaces-class-modern-look = Sus trazos gruesos y finos son muy distintos, y sus remates (piececitos) son líneas finas.
typefaces-class-slab = Egipcia
typefaces-class-slab-look = Sus remates (piececitos) son bloques robustos, y sus trazos tienen casi el mismo grosor.
typefaces-class-grotesque = Palo seco grotesca
typefaces-class-grotesque-look = No tiene remates (piececitos). Sus letras son sencillas y uniformes, y sus curvas se cierran.
typefaces-class-geometric = Palo seco geométrica
typefaces-class-geometric-look = No tiene remates (piececitos). Sus letras están hechas de círculos y rectas.
typefaces-class-humanist = Palo seco humanista
typefaces-class-humanist-look = No tiene remates (piececitos), pero sus formas abiertas vienen de la escritura a mano.
typefaces-class-monospaced = Monoespaciada
typefaces-class-monospaced-look = Todas las letras ocupan lo mismo, como en una máquina de escribir, así que forman columnas.
typefaces-book-count = { $count } de { $all } conseguidas jugando
typefaces-book-next-letter = Otra letra
typefaces-book-compare = Escribe una palabra. Elige dos tipografías, una tras otra, para compararlas.
typefaces-book-letters = Las letras que menos se parecen a las de otras tipografías son { $first }, { $second } y { $third }.
typefaces-book-mixed-up =
    { $times ->
        [one] La has confundido con { $other } una vez.
       *[other] La has confundido con { $other } { $times } veces.
    }
typefaces-book-about = Ficha
typefaces-book-parts = Partes de las letras
typefaces-book-word = Tu palabra
typefaces-difference-serifs = Remates
typefaces-difference-contrast = Contraste
typefaces-difference-shape = Forma
typefaces-difference-ends = Terminales
typefaces-difference-joins = Unión del remate
typefaces-difference-opening = Abertura
typefaces-difference-tilt = Inclinación
typefaces-difference-x-height = Altura de la x
typefaces-difference-weight = Grosor
typefaces-difference-width = Anchura
typefaces-difference-advice = Busca esta diferencia antes de emparejar dos cartas.
typefaces-difference-serifs-meaning = Los remates son los piececitos en que acaban los trazos de una letra.
typefaces-difference-contrast-meaning = El contraste es la diferencia entre los trazos gruesos y finos de una letra.
typefaces-difference-shape-meaning = La forma de una letra es el camino que seguiría una pluma al trazarla.
typefaces-difference-ends-meaning = Los trazos de una letra pueden acabar en bola, en punta o en corte recto.
typefaces-difference-joins-meaning = Un remate (piececito) se une a su letra en curva o en ángulo.
typefaces-difference-opening-meaning = La abertura es el hueco por el que se entra en letras como la C o la e.
typefaces-difference-tilt-meaning = Las partes gruesas de una letra redonda pueden ir rectas o inclinadas.
typefaces-difference-x-height-meaning = El cuerpo de una minúscula es tan alto como una x. Es la altura de la x.
typefaces-difference-weight-meaning = El grosor es el ancho de los trazos principales de una letra.
typefaces-difference-width-meaning = Letras de la misma altura pueden ser anchas o estrechas.
typefaces-difference-count = { $difference } ({ $times })
typefaces-most-missed = Las diferencias que más se te han escapado: { $differences }.
typefaces-named = Tipografía: { $name }
typefaces-more-letters = Más letras de esta tipografía:
typefaces-compared-with = Comparada con { $other }:
typefaces-level-1 = { $side } por { $side } piezas; tipografías muy distintas
typefaces-level-2 = { $side } por { $side } piezas, más mezcladas; { $cards } cartas
typefaces-level-3 = { $side } por { $side } piezas con menos colores; { $cards } cartas
typefaces-level-4 = { $side } por { $side } piezas, aún más mezcladas; { $cards } cartas
typefaces-level-5 = { $side } por { $side } piezas; la imagen está oculta
typefaces-level-6 = { $side } por { $side } piezas; tipografías más parecidas
typefaces-level-7 = { $side } por { $side } piezas con el mínimo de colores; { $cards } cartas
typefaces-level-8 = { $side } por { $side } piezas; las tipografías más parecidas
typefaces-pair-with-help = Pareja, con ayuda
typefaces-pair-correct = Pareja correcta
typefaces-pair-repeated = Ya probada
typefaces-pair-no-cost = Sin coste
typefaces-pair-wrong = Pareja fallida
typefaces-task-heading = Busca las parejas
typefaces-task = Busca { $pairs } parejas de letras con la misma tipografía (estilo). Las demás cartas no tienen pareja.
typefaces-task-advice = Elige dos cartas o arrastra una sobre otra. Fíjate en el grosor de los trazos y en cómo terminan.
typefaces-card-paired = Carta { $number }, letra { $letter }, emparejada
typefaces-card-chosen = Carta { $number }, letra { $letter }, elegida
typefaces-card-hinted = Carta { $number }, letra { $letter }, marcada por una pista
typefaces-card = Carta { $number }, letra { $letter }
typefaces-round-two = Ronda 2 de 2
typefaces-pairs-found = { $found } de { $all }
typefaces-mistakes-made = { $made } de { $allowed } permitidos
typefaces-pairs = Parejas
typefaces-mistakes = Errores
typefaces-hint = Pista (−{ $cost })
typefaces-back-to-cards = Volver a las cartas
typefaces-explain = Explicar
typefaces-history-eb-garamond = La crearon Georg Duffner y Octavio Pardo. Sigue las letras de Claude Garamont, tal como se imprimieron en una hoja de muestra de 1592.
typefaces-history-crimson-text = Sebastian Kosch la creó para imprimir libros. Se inspira en romanas antiguas como Garamond.
typefaces-history-cardo = David Perry la creó para quienes estudian textos antiguos y medievales. La fuente completa tiene letras de muchas lenguas antiguas.
typefaces-history-libre-baskerville = Pablo Impallari y Rodrigo Fuenzalida la crearon para leer en pantalla. Procede de una Baskerville estadounidense de 1941.
typefaces-history-tinos = Steve Matteson la creó para sustituir a Times New Roman. Sus letras tienen la misma anchura, así que la página no se descoloca.
typefaces-history-caladea = Carolina Giovagnoli y Andrés Torresi la crearon en 2012. Partieron de una tipografía llamada Cambo y la dibujaron más estrecha.
typefaces-history-bodoni-moda = Owen Earl la creó para la era de los ordenadores. Sus formas se remontan a los tipos de Giambattista Bodoni.
typefaces-history-libre-bodoni = Pablo Impallari y Rodrigo Fuenzalida la crearon para la web. Procede de la Bodoni estadounidense de Morris Fuller Benton.
typefaces-history-playfair-display = Claus Eggers Sørensen la creó para textos grandes, y salió en 2011. Bebe de los tipos de John Baskerville, del siglo XVIII.
typefaces-history-roboto-slab = Christian Robertson la creó para Google, y llegó a Google Fonts en 2013. Es compañera de Roboto, con remates en forma de bloque.
typefaces-history-zilla-slab = El estudio Typotheque la creó para el logotipo y los titulares de Mozilla. Nació de Tesla, una tipografía anterior del estudio.
typefaces-history-bitter = Sol Matas la creó para leer con comodidad en pantalla. Sus letras se planearon primero en una cuadrícula de píxeles.
typefaces-history-arimo = Steve Matteson la creó para sustituir a Arial. Sus letras tienen la misma anchura, así que la página no se descoloca.
typefaces-history-inter = Rasmus Andersson la creó para pantallas de ordenador. Sus minúsculas son altas, lo que ayuda a leerlas.
typefaces-history-roboto = Christian Robertson la creó en Google para los móviles Android. Salió en 2011 y relevó a una tipografía llamada Droid.
typefaces-history-jost = Owen Earl la creó pensando en los tipos alemanes de la década de 1920. Su principal modelo es Futura, de Paul Renner.
typefaces-history-poppins = Jonny Pinhorn y Ninad Kale la crearon para Indian Type Foundry. Sus letras se basan en formas simples, como el círculo.
typefaces-history-outfit = Rodrigo Fuenzalida la creó para una empresa llamada Outfit. La idea surgió de las letras de su logotipo.
typefaces-history-open-sans = Steve Matteson la creó para impresos, webs y móviles. Dio a sus letras formas abiertas y fáciles de leer.
typefaces-history-fira-sans = Los estudios Carrois y Edenspiekermann la crearon para los móviles Firefox de Mozilla. Debía verse clara en pantallas buenas y malas.
typefaces-history-cabin = Pablo Impallari la creó pensando en tipos anteriores. Toma ideas de las letras de Edward Johnston y Eric Gill.
typefaces-history-courier-prime = Alan Dague-Greene la creó para guiones de cine. Procede de Courier, que Howard Kettler dibujó para IBM en la década de 1950.
typefaces-history-jetbrains-mono = Philipp Nurullin y Konstantin Bulenkov la crearon para la empresa JetBrains. Está pensada para quienes programan.
typefaces-history-roboto-mono = Christian Robertson la creó para Google, y salió en 2015. Da la misma anchura a todas las letras de Roboto, para escribir código.
typefaces-line-capitals = Mayúsculas
typefaces-line-body = Altura de x
typefaces-line-base = Línea base
typefaces-book-lacking = A la copia de estas tipografías del juego le falta { $letters }. No incluye tildes ni otros alfabetos.
typefaces-book-last-two = Son las dos últimas tipografías que has elegido.
typefaces-part-spine = Espina
typefaces-part-spine-meaning = La espina es la curva central de una S.
typefaces-part-ascender = Ascendente
typefaces-part-ascender-meaning = El ascendente es la parte de una minúscula que supera la altura de la x.
typefaces-part-shoulder = Hombro
typefaces-part-shoulder-meaning = El hombro es el arco de la h, la m o la n.
typefaces-part-counter = Contraforma
typefaces-part-counter-meaning = La contraforma es el hueco interior de una letra.
typefaces-part-crossbar = Barra
typefaces-part-crossbar-meaning = La barra es el trazo que cruza una letra, como en e, A y H.
typefaces-part-terminal = Terminal
typefaces-part-terminal-meaning = El terminal es el final de un trazo curvo.
typefaces-part-serif = Remate
typefaces-part-serif-meaning = El remate es un piececito al final de un trazo.
typefaces-part-stem = Asta
typefaces-part-stem-meaning = El asta es un trazo vertical principal de una letra.
typefaces-part-descender = Descendente
typefaces-part-descender-meaning = El descendente es la parte de una letra que baja de la línea base.
typefaces-part-bowl = Anillo
typefaces-part-bowl-meaning = El anillo es una curva que encierra un hueco, como en p, b y o.
typefaces-difference-monospacing = Monoespaciado
typefaces-difference-monospacing-meaning = En una tipografía monoespaciada, cada letra ocupa lo mismo, sea cual sea su forma.
typefaces-tell-monospaced = Su tipografía es monoespaciada.
typefaces-compared-with-monospaced = Comparada con { $other }, que es monoespaciada:
typefaces-pair-revealed = Te has rendido con esta pareja
