### A model made this translation, and no native speaker has checked it.

typefaces-tell-no-serifs =
    { $count ->
        [one] Das { $letters } hat keine Serifen (Endstriche).
       *[other] { $letters } haben keine Serifen (Endstriche).
    }
typefaces-tell-serifs =
    { $count ->
        [one] Das { $letters } hat Serifen (Endstriche).
       *[other] { $letters } haben Serifen (Endstriche).
    }
typefaces-tell-one-storey =
    { $count ->
        [one] Das { $letters } hat die einfache, runde Form.
       *[other] { $letters } haben die einfache, runde Form.
    }
typefaces-tell-two-storeys =
    { $count ->
        [one] Das { $letters } hat die zweistöckige Form.
       *[other] { $letters } haben die zweistöckige Form.
    }
typefaces-tell-less-contrast =
    { $count ->
        [one] Das { $letters } hat gleichmäßigere Striche.
       *[other] { $letters } haben gleichmäßigere Striche.
    }
typefaces-tell-more-contrast =
    { $count ->
        [one] Das { $letters } hat mehr Dick-Dünn-Kontrast.
       *[other] { $letters } haben mehr Dick-Dünn-Kontrast.
    }
typefaces-tell-plainer-ends =
    { $count ->
        [one] Das { $letters } hat schlichtere Strichenden.
       *[other] { $letters } haben schlichtere Strichenden.
    }
typefaces-tell-fatter-ends =
    { $count ->
        [one] Das { $letters } hat dickere Strichenden.
       *[other] { $letters } haben dickere Strichenden.
    }
typefaces-tell-thinner-serifs =
    { $count ->
        [one] Das { $letters } hat dünnere Serifen.
       *[other] { $letters } haben dünnere Serifen.
    }
typefaces-tell-thicker-serifs =
    { $count ->
        [one] Das { $letters } hat dickere Serifen.
       *[other] { $letters } haben dickere Serifen.
    }
typefaces-tell-sharper-joins =
    { $count ->
        [one] Das { $letters } hat eckigere Serifenansätze.
       *[other] { $letters } haben eckigere Serifenansätze.
    }
typefaces-tell-smoother-joins =
    { $count ->
        [one] Das { $letters } hat rundere Serifenansätze.
       *[other] { $letters } haben rundere Serifenansätze.
    }
typefaces-tell-smaller-opening =
    { $count ->
        [one] Das { $letters } hat eine kleinere Öffnung.
       *[other] { $letters } haben eine kleinere Öffnung.
    }
typefaces-tell-larger-opening =
    { $count ->
        [one] Das { $letters } hat eine größere Öffnung.
       *[other] { $letters } haben eine größere Öffnung.
    }
typefaces-tell-less-tilt =
    { $count ->
        [one] Das { $letters } hat weniger geneigte dicke Stellen.
       *[other] { $letters } haben weniger geneigte dicke Stellen.
    }
typefaces-tell-more-tilt =
    { $count ->
        [one] Das { $letters } hat stärker geneigte dicke Stellen.
       *[other] { $letters } haben stärker geneigte dicke Stellen.
    }
typefaces-tell-level-ends =
    { $count ->
        [one] Das { $letters } hat eher waagerechte Strichenden.
       *[other] { $letters } haben eher waagerechte Strichenden.
    }
typefaces-tell-upright-ends =
    { $count ->
        [one] Das { $letters } hat eher senkrechte Strichenden.
       *[other] { $letters } haben eher senkrechte Strichenden.
    }
typefaces-tell-shorter-body =
    { $count ->
        [one] Das { $letters } hat eine kleinere x-Höhe.
       *[other] { $letters } haben eine kleinere x-Höhe.
    }
typefaces-tell-taller-body =
    { $count ->
        [one] Das { $letters } hat eine größere x-Höhe.
       *[other] { $letters } haben eine größere x-Höhe.
    }
typefaces-tell-shallower-tail =
    { $count ->
        [one] Das { $letters } hat weniger Unterlänge.
       *[other] { $letters } haben weniger Unterlänge.
    }
typefaces-tell-deeper-tail =
    { $count ->
        [one] Das { $letters } hat mehr Unterlänge.
       *[other] { $letters } haben mehr Unterlänge.
    }
typefaces-tell-thinner-lines =
    { $count ->
        [one] Das { $letters } hat dünnere Striche.
       *[other] { $letters } haben dünnere Striche.
    }
typefaces-tell-thicker-lines =
    { $count ->
        [one] Das { $letters } hat dickere Striche.
       *[other] { $letters } haben dickere Striche.
    }
typefaces-tell-narrower =
    { $count ->
        [one] Das { $letters } ist schmaler.
       *[other] { $letters } sind schmaler.
    }
typefaces-tell-wider =
    { $count ->
        [one] Das { $letters } ist breiter.
       *[other] { $letters } sind breiter.
    }
typefaces-book = Schriftenbuch
typefaces-class-old-style = Renaissance-Antiqua
typefaces-class-old-style-look = Die Buchstaben wirken wie mit der Breitfeder geschrieben, und die Serifen (Füßchen) gehen rund in die Stämme über.
typefaces-class-transitional = Barock-Antiqua
typefaces-class-transitional-look = Sie ist schärfer und aufrechter als die Renaissance-Antiqua und hat klare Serifen (Füßchen).
typefaces-class-modern = Klassizistisch
typefaces-class-modern-look = Dicke und dünne Striche sind sehr verschieden, und die Serifen (Füßchen) sind feine Linien.
typefaces-class-slab = Serifenbetont
typefaces-class-slab-look = Die Serifen (Füßchen) sind kräftige Blöcke, und die Striche sind fast gleich dick.
typefaces-class-grotesque = Klassische Grotesk
typefaces-class-grotesque-look = Sie hat keine Serifen (Füßchen). Die Buchstaben sind schlicht und gleichmäßig, ihre Bögen eher geschlossen.
typefaces-class-geometric = Geometrische Grotesk
typefaces-class-geometric-look = Sie hat keine Serifen (Füßchen). Die Buchstaben sind aus Kreisen und Geraden gebaut.
typefaces-class-humanist = Humanistische Grotesk
typefaces-class-humanist-look = Sie hat keine Serifen (Füßchen), aber ihre offenen Formen kommen aus der Handschrift.
typefaces-class-monospaced = Festbreite
typefaces-class-monospaced-look = Jeder Buchstabe hat gleich viel Platz, wie bei der Schreibmaschine. So stehen alle genau untereinander.
typefaces-book-count = { $count } von { $all } in Spielen gesammelt
typefaces-book-next-letter = Nächstes Zeichen
typefaces-book-compare = Gib ein Wort ein. Wähle nacheinander zwei Schriften, um sie zu vergleichen.
typefaces-book-letters = Am stärksten unterscheiden sich { $first }, { $second } und { $third } von den anderen Schriften.
typefaces-book-mixed-up =
    { $times ->
        [one] Du hast sie einmal mit { $other } verwechselt.
       *[other] Du hast sie { $times }-mal mit { $other } verwechselt.
    }
typefaces-book-about = Infos
typefaces-book-parts = Buchstabenteile
typefaces-book-word = Eigenes Wort
typefaces-difference-serifs = Serifen
typefaces-difference-contrast = Kontrast
typefaces-difference-shape = Form
typefaces-difference-ends = Strichenden
typefaces-difference-joins = Serifenansatz
typefaces-difference-opening = Öffnung
typefaces-difference-tilt = Neigung
typefaces-difference-x-height = x-Höhe
typefaces-difference-weight = Stärke
typefaces-difference-width = Breite
typefaces-difference-advice = Achte auf diesen Unterschied, bevor du zwei Karten verbindest.
typefaces-difference-serifs-meaning = Serifen sind die Füßchen an den Strichenden eines Buchstabens.
typefaces-difference-contrast-meaning = Kontrast ist der Unterschied zwischen dicken und dünnen Strichen.
typefaces-difference-shape-meaning = Die Form eines Buchstabens ist der Weg, den ein Stift beim Schreiben nimmt.
typefaces-difference-ends-meaning = Striche können in einem Tropfen, einer Spitze oder einem geraden Schnitt enden.
typefaces-difference-joins-meaning = Eine Serife (Füßchen) setzt mit einer Rundung oder einer Ecke am Buchstaben an.
typefaces-difference-opening-meaning = Die Öffnung ist die Lücke, die in Buchstaben wie C oder e hineinführt.
typefaces-difference-tilt-meaning = Die dicken Stellen runder Buchstaben können aufrecht oder geneigt sein.
typefaces-difference-x-height-meaning = Der Körper eines Kleinbuchstabens ist so hoch wie ein x. Das heißt x-Höhe.
typefaces-difference-weight-meaning = Die Stärke sagt, wie dick die Hauptstriche sind.
typefaces-difference-width-meaning = Gleich hohe Buchstaben können breit oder schmal sein.
typefaces-difference-count = { $difference } ({ $times })
typefaces-most-missed = Diese Unterschiede hast du am häufigsten übersehen: { $differences }.
typefaces-named = Schrift: { $name }
typefaces-more-letters = Mehr Buchstaben in dieser Schrift:
typefaces-compared-with = Im Vergleich zu { $other }:
typefaces-level-1 = { $side } × { $side } Teile; sehr verschiedene Schriften
typefaces-level-2 = { $side } × { $side } Teile, stärker gemischt; { $cards } Karten
typefaces-level-3 = { $side } × { $side } Teile mit weniger Farben; { $cards } Karten
typefaces-level-4 = { $side } × { $side } Teile, noch stärker gemischt; { $cards } Karten
typefaces-level-5 = { $side } × { $side } Teile; das Bild ist verdeckt
typefaces-level-6 = { $side } × { $side } Teile; ähnlichere Schriften
typefaces-level-7 = { $side } × { $side } Teile mit den wenigsten Farben; { $cards } Karten
typefaces-level-8 = { $side } × { $side } Teile; die ähnlichsten Schriften
typefaces-pair-with-help = Paar, mit Hilfe
typefaces-pair-correct = Richtiges Paar
typefaces-pair-repeated = Schon versucht
typefaces-pair-no-cost = Kein Abzug
typefaces-pair-wrong = Falsches Paar
typefaces-task-heading = Finde die Paare
typefaces-task = Finde { $pairs } Paare von Buchstaben in derselben Schrift. Die anderen Karten haben kein Gegenstück.
typefaces-task-advice = Wähle zwei Karten oder ziehe eine auf die andere. Achte darauf, wie dick die Striche sind und wie sie enden.
typefaces-card-paired = Karte { $number }, Buchstabe { $letter }, verbunden
typefaces-card-chosen = Karte { $number }, Buchstabe { $letter }, gewählt
typefaces-card-hinted = Karte { $number }, Buchstabe { $letter }, durch Tipp markiert
typefaces-card = Karte { $number }, Buchstabe { $letter }
typefaces-round-two = Runde 2 von 2
typefaces-pairs-found = { $found } von { $all }
typefaces-mistakes-made = { $made } von { $allowed } erlaubten
typefaces-pairs = Paare
typefaces-mistakes = Fehler
typefaces-hint = Tipp (−{ $cost })
typefaces-back-to-cards = Zurück zu den Karten
typefaces-explain = Erklären
typefaces-history-eb-garamond = Georg Duffner und Octavio Pardo haben sie entworfen. Sie folgt Claude Garamonts Buchstaben auf einem Musterblatt von 1592.
typefaces-history-crimson-text = Sebastian Kosch hat sie für den Buchdruck entworfen. Ihr Vorbild sind Renaissance-Schriften wie die Garamond.
typefaces-history-cardo = David Perry hat sie für die Erforschung antiker und mittelalterlicher Texte entworfen. Die volle Schrift hat Zeichen für viele alte Sprachen.
typefaces-history-libre-baskerville = Pablo Impallari und Rodrigo Fuenzalida haben sie fürs Lesen am Bildschirm entworfen. Sie beruht auf einer amerikanischen Baskerville von 1941.
typefaces-history-tinos = Steve Matteson hat sie als Ersatz für Times New Roman entworfen. Die Buchstaben beider sind gleich breit, so bleibt das Layout erhalten.
typefaces-history-caladea = Carolina Giovagnoli und Andrés Torresi haben sie 2012 entworfen. Sie gingen von der Schrift Cambo aus und zeichneten sie schmaler.
typefaces-history-bodoni-moda = Owen Earl hat sie für das Computerzeitalter entworfen. Ihre Formen gehen auf die Schriften von Giambattista Bodoni zurück.
typefaces-history-libre-bodoni = Pablo Impallari und Rodrigo Fuenzalida haben sie für Websites entworfen. Sie beruht auf Morris Fuller Bentons amerikanischer Bodoni.
typefaces-history-playfair-display = Claus Eggers Sørensen hat sie für großen Text entworfen, sie erschien 2011. Sie lehnt sich an John Baskervilles Schriften des 18. Jahrhunderts an.
typefaces-history-roboto-slab = Christian Robertson hat sie für Google entworfen, 2013 kam sie zu Google Fonts. Sie ist eine Schwester der Roboto, mit blockförmigen Serifen.
typefaces-history-zilla-slab = Das Studio Typotheque hat sie für Mozillas Logo und Überschriften entworfen. Sie entstand aus seiner früheren Schrift Tesla.
typefaces-history-bitter = Sol Matas hat sie für bequemes Lesen am Bildschirm entworfen. Ihre Buchstaben wurden zuerst auf einem Pixelraster geplant.
typefaces-history-arimo = Steve Matteson hat sie als Ersatz für Arial entworfen. Die Buchstaben beider sind gleich breit, so bleibt das Layout erhalten.
typefaces-history-inter = Rasmus Andersson hat sie für Bildschirme entworfen. Ihre Kleinbuchstaben sind hoch, das hilft beim Lesen.
typefaces-history-roboto = Christian Robertson hat sie bei Google für Android-Handys entworfen. Sie erschien 2011 und löste die Schrift Droid ab.
typefaces-history-jost = Owen Earl hat sie nach deutschen Schriften der 1920er-Jahre entworfen. Ihr wichtigstes Vorbild ist Paul Renners Futura.
typefaces-history-poppins = Jonny Pinhorn und Ninad Kale haben sie für die Indian Type Foundry entworfen. Ihre Buchstaben bestehen aus einfachen Formen wie Kreisen.
typefaces-history-outfit = Rodrigo Fuenzalida hat sie für die Firma Outfit entworfen. Die Idee kam von den Buchstaben im Firmenlogo.
typefaces-history-open-sans = Steve Matteson hat sie für Druck, Websites und Handys entworfen. Er gab den Buchstaben offene, gut lesbare Formen.
typefaces-history-fira-sans = Die Studios Carrois und Edenspiekermann haben sie für Mozillas Firefox-Handys entworfen. Sie sollte auf guten wie schlechten Displays klar sein.
typefaces-history-cabin = Pablo Impallari hat sie nach älteren Schriften entworfen. Sie greift Ideen von Edward Johnston und Eric Gill auf.
typefaces-history-courier-prime = Alan Dague-Greene hat sie für Drehbücher entworfen. Sie beruht auf der Courier, die Howard Kettler in den 1950er-Jahren für IBM zeichnete.
typefaces-history-jetbrains-mono = Philipp Nurullin und Konstantin Bulenkov haben sie für die Firma JetBrains entworfen. Sie ist zum Programmieren gedacht.
typefaces-history-roboto-mono = Christian Robertson hat sie für Google entworfen, sie erschien 2015. Sie gibt allen Buchstaben der Roboto dieselbe Breite, passend für Programmcode.
typefaces-line-capitals = Versalhöhe
typefaces-line-body = x-Höhe
typefaces-line-base = Grundlinie
typefaces-book-lacking = Im Spiel fehlt diesen Schriften: { $letters }. Umlaute, Akzente und andere Alphabete sind nicht dabei.
typefaces-book-last-two = Diese beiden Schriften hast du zuletzt gewählt.
typefaces-part-spine = Rückgrat
typefaces-part-spine-meaning = Das Rückgrat ist der Schwung durch die Mitte des S.
typefaces-part-ascender = Oberlänge
typefaces-part-ascender-meaning = Die Oberlänge ist der Teil eines Kleinbuchstabens über der x-Höhe.
typefaces-part-shoulder = Schulter
typefaces-part-shoulder-meaning = Die Schulter ist der Bogen bei h, m oder n.
typefaces-part-counter = Punze
typefaces-part-counter-meaning = Die Punze ist der Innenraum eines Buchstabens.
typefaces-part-crossbar = Querstrich
typefaces-part-crossbar-meaning = Der Querstrich läuft quer durch Buchstaben wie e, A und H.
typefaces-part-terminal = Auslauf
typefaces-part-terminal-meaning = Der Auslauf ist das Ende eines gebogenen Strichs.
typefaces-part-serif = Serife
typefaces-part-serif-meaning = Die Serife ist ein Füßchen am Ende eines Strichs.
typefaces-part-stem = Stamm
typefaces-part-stem-meaning = Der Stamm ist ein senkrechter Hauptstrich.
typefaces-part-descender = Unterlänge
typefaces-part-descender-meaning = Die Unterlänge ist der Teil eines Buchstabens unter der Grundlinie.
typefaces-part-bowl = Bauch
typefaces-part-bowl-meaning = Der Bauch ist eine Rundung um einen Innenraum, wie bei p, b und o.
typefaces-difference-monospacing = Festbreite
typefaces-difference-monospacing-meaning = Eine Schrift mit Festbreite gibt jedem Buchstaben gleich viel Platz, egal welche Form er hat.
typefaces-tell-monospaced = Diese Schrift hat Festbreite.
typefaces-compared-with-monospaced = Im Vergleich zu { $other }, die Festbreite hat:
typefaces-pair-revealed = Dieses Paar hast du aufgegeben
