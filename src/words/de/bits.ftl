### A model made this translation, and no native speaker has checked it.

bits-for-example = Zum Beispiel
bits-your-pictures = Deine Bilder
bits-digits-in-decimal = Du hast eine Hälfte dezimal geschrieben. Hexadezimal sind 10 bis 15 die Ziffern A bis F.
bits-short-half = Jede Hexadezimalziffer braucht alle vier Bits, auch die Nullen vorn.
bits-is-code-point = Das ist der U+-Code. In UTF-8 braucht dieses Zeichen { $count } Byte, mit Kennbits.
bits-zero-in-front = UTF-8 setzt keine Nullbytes vor ein Zeichen.
bits-wrong-case = Das ergibt { $other }, nicht { $wanted }. Der Code des Kleinbuchstabens ist um 32 größer als der des großen.
bits-digit-for-character = Das ist die Zahl { $character }. Das Zeichen { $character } hat wie jedes Zeichen einen eigenen Code.
bits-place-for-code = Das ist der Platz von { $character } im Alphabet, nicht der Code.
bits-wrong-direction = Du hast richtig weit gezählt, aber in die falsche Richtung.
bits-misread-base = Du hast die Zahl im falschen Zahlensystem gelesen. Sie ist { $form } geschrieben.
bits-bits-backwards = Die Bits stehen verkehrt herum. Das mit dem Wert 128 steht links.
bits-digits-swapped = Die Hälften sind vertauscht. Die linke zählt die Sechzehner.
bits-wrong-bit = Nur das Bit mit dem Wert { $difference } ist falsch.
bits-one-too-high = Knapp daneben. Das ist um 1 zu hoch.
bits-one-too-low = Knapp daneben. Das ist um 1 zu niedrig.
bits-wrong-case-utf8 = Das sind die Bytes von { $other }. Groß- und Kleinbuchstaben haben verschiedene Codes.
bits-bytes-backwards = Die Bytes stimmen, aber die Reihenfolge ist falsch.
bits-wrong-length = Dieser Code braucht { $count } Byte, nicht { $typed }.
bits-wrong-markers = Die Kennbits am Anfang eines Bytes sind falsch.
bits-one-bit = Nur ein Bit ist falsch.
bits-largest-code = Um 1 daneben. { $value } ist der größte Code, aber 0 ist auch ein Code.
bits-multiplied = Du hast nur einmal multipliziert. Jedes weitere Bit verdoppelt die Zahl der Muster.
bits-one-doubling = Das ist die Lösung für { $bits } Bit. Du liegst eine Verdopplung daneben.
bits-too-few = Um 1 daneben. { $value } Bit haben nur { $patterns } Muster. Das reicht nicht für { $characters } Zeichen.
bits-too-many = Um 1 daneben. Mit { $value } Bit geht es, aber weniger reichen auch.
bits-not-doubled = Du brauchst viel weniger Bits, denn jedes Bit verdoppelt die Zahl der Muster.
bits-bytes-for-bits = Das sind Bytes, gefragt ist aber nach Bits.
bits-bits-for-bytes = Das sind Bits, gefragt ist aber nach Bytes.
bits-counted-characters = Du hast die Zeichen gezählt. In { $encoding } kann ein Zeichen mehr als ein Byte brauchen.
bits-other-encoding = Das ist die Größe in { $other }, gefragt ist aber nach { $encoding }.
bits-missed-spaces = Du hast die Leerzeichen nicht gezählt. Auch sie sind Zeichen.
bits-missed-punctuation = Du hast nicht alles gezählt. Auch Leerzeichen und Satzzeichen sind Zeichen.
bits-missed-pair = Ein Zeichen über U+FFFF braucht in UTF-16 4 Byte, nicht 2.
bits-miscounted = Du hast dich um 1 verzählt.
bits-other-form = Die Zahl stimmt, ist aber { $typed } statt { $asked } geschrieben.
bits-it-is = Dein Bild leuchtet: { $name }!
bits-what-is-it = Was ist das?
bits-rows-lit =
    { $lit ->
        [one] { $lit } von { $all } Zeilen leuchtet. Jede Zeile ist ein Byte.
       *[other] { $lit } von { $all } Zeilen leuchten. Jede Zeile ist ein Byte.
    }
bits-battery = Der Akku hat noch { $left } Balken. Eine falsche Antwort kostet einen.
bits-set-question = Was ist ein Zeichensatz?
bits-set-right = Eine Liste, die jedem Zeichen einen Code gibt
bits-set-font = Die Formen der Buchstaben auf dem Bildschirm
bits-set-keys = Alle Tasten, die eine Tastatur hat
bits-set-reason = Ein Zeichensatz sagt, welche Zahl für welches Zeichen steht. Eine Schriftart liefert die Formen.
bits-width-question = Wie viele Bit braucht ein ASCII-Code?
bits-width-seven = 7 Bit
bits-width-five = 5 Bit
bits-width-sixteen = 16 Bit
bits-width-reason = ASCII hat 128 Codes, und 7 Bit haben 128 Muster. Computer speichern jeden Code oft in 8 Bit.
bits-why-question = Wozu gibt es Unicode?
bits-why-right = Um alle Sprachen abzudecken
bits-why-smaller = Um Textdateien zu verkleinern
bits-why-secret = Um Nachrichten geheim zu halten
bits-why-reason = ASCII hat keinen Platz für andere Alphabete oder Emojis. Unicode hat Platz für über eine Million Codes.
bits-same-question = In ASCII hat A den Code 65. Welchen Code hat es in Unicode?
bits-same-right = Ebenfalls 65
bits-same-double = 130, also doppelt so viel
bits-same-font = Das hängt von der Schrift ab
bits-same-reason = Die Codes von 0 bis 127 sind in ASCII und Unicode gleich.
bits-cost-question = Was passiert, wenn englischer Text als UTF-16 statt als ASCII gespeichert wird?
bits-cost-right = Er braucht mehr Platz
bits-cost-less = Er braucht weniger Platz
bits-cost-lost = Buchstaben gehen verloren
bits-cost-reason = UTF-16 nutzt 16 Bit für jeden englischen Buchstaben. ASCII nutzt 7, oder 8, wenn jeder ein eigenes Byte hat.
bits-extra-question = Ein Zeichensatz bekommt pro Zeichen ein Bit mehr. Wie viele Codes hat er jetzt?
bits-extra-right = Doppelt so viele
bits-extra-one = Einen mehr
bits-extra-eight = Achtmal so viele
bits-extra-reason = Jedes alte Muster kann jetzt mit 0 oder mit 1 beginnen. Also gibt es doppelt so viele.
bits-extended-question = Erweitertes ASCII nutzt 8 Bit pro Zeichen. Wie viele Codes hat es?
bits-extended-right = 256 Codes
bits-extended-largest = 255 Codes
bits-extended-half = 128 Codes
bits-extended-reason = Die Codes gehen von 0 bis 255. Das sind 256 Codes, denn die 0 zählt mit.
bits-meaning-question = Eine Datei enthält das Byte 01000001. Ist das der Buchstabe A oder die Zahl 65?
bits-meaning-right = Das hängt vom Programm ab, das es liest
bits-meaning-letter = Ein Buchstabe, denn es beginnt mit 01
bits-meaning-number = Eine Zahl, denn es ist binär geschrieben
bits-meaning-reason = Dieselben Bits können für einen Buchstaben, eine Zahl, eine Farbe oder einen Ton stehen. Das Programm entscheidet, wie es sie liest.
bits-hex-question = Warum schreibt man Codes hexadezimal?
bits-hex-right = Es ist leichter zu lesen als binär
bits-hex-memory = Es braucht im Computer weniger Speicher
bits-hex-faster = Computer rechnen damit schneller
bits-hex-reason = Zwei Hexadezimalziffern sind leichter zu lesen als acht Bits. Der Computer speichert so oder so dieselben Bits.
bits-agree-question = Eine Nachricht wird in einem Zeichensatz gespeichert und in einem anderen gelesen. Was kann passieren?
bits-agree-right = Es erscheinen falsche Zeichen
bits-agree-bits = Die Bits in der Datei ändern sich
bits-agree-language = Sie wird in eine andere Sprache übersetzt
bits-agree-reason = Die Codes bleiben gleich, aber im anderen Zeichensatz können sie für andere Zeichen stehen.
bits-codes-are = { $codes }.
bits-utf16-rule = UTF-16 nutzt 2 Byte für Codes bis U+FFFF und 4 Byte für größere.
bits-utf32-rule = UTF-32 nutzt 32 Bit für jedes Zeichen.
bits-title = Bits & Bytes
bits-tagline = Rechne binär und lass Bilder leuchten.
bits-goal = Auf einer Anzeige mit 8 Zeilen ist ein Bild versteckt. Jede richtige Antwort lässt eine Zeile leuchten. Schaffe alle, bevor der Akku leer ist.
bits-key-type = Tastatur
bits-type-does = Deine Antwort eingeben
bits-key-click = Bit anklicken
bits-click-does = Es an- oder ausschalten
bits-enter-does = Antwort prüfen und dann weitergehen
bits-key-tap-box = Feld antippen
bits-key-tap = Bit antippen
bits-tip-time = Es läuft keine Uhr, lass dir also Zeit. Papier und Stift helfen.
bits-tip-wrong = Eine falsche Antwort kostet einen der { $bars } Akkubalken, „Zeig mir, wie“ auch. Dann siehst du den Rechenweg und bekommst eine ähnliche Frage.
bits-tip-points = Eine richtige Antwort bringt { $right } Punkte. Solange du keinen Fehler machst, bringt jede { $streak } mehr als die vorige. Das ganze Bild bringt { $picture } mal das Level.
bits-tip-stars = Drei Sterne gibt es ohne Fehler, zwei Sterne mit höchstens { $two } und einen Stern, wenn du das Bild schaffst.
bits-tip-typing = Lücken und Nullen vor einer Zahl sind egal. Du darfst eine Einheit anhängen, etwa 56 Bit.
bits-saved = { $lit } von { $all } Zeilen an
bits-binary = binär
bits-decimal = dezimal
bits-hexadecimal = hexadezimal
bits-utf8 = UTF-8
bits-ascii-7 = 7-Bit-ASCII
bits-ascii-8 = 8-Bit-ASCII
bits-utf16 = UTF-16
bits-utf32 = UTF-32
bits-in-bits = { $count } Bit
bits-in-bytes = { $count } Byte
bits-ask-utf8 = Der Code von { $character } ist { $code }. Wie lauten die UTF-8-Bytes hexadezimal?
bits-ask-own = In ASCII hat { $character } den Code { $code } ({ $from }). Wie lautet er { $to }?
bits-ask-other = In ASCII hat { $known } den Code { $code } ({ $form }). Wie lautet der Code von { $wanted } { $form }?
bits-ask-character = In ASCII hat { $known } den Code { $its }. Welches Zeichen hat den Code { $code }?
bits-ask-convert = Die Zahl { $number } ist { $from } geschrieben. Wie lautet sie { $to }?
bits-ask-capacity = Ein Zeichensatz nutzt { $bits } Bit pro Zeichen. Wie viele verschiedene Zeichen kann er haben?
bits-ask-bits = Ein Zeichensatz hat { $characters } verschiedene Zeichen. Wie viele Bit braucht jedes mindestens?
bits-ask-size-in-bits = Wie viele Bit braucht dieser Text in { $encoding }?
bits-ask-size-in-bytes = Wie viele Byte braucht dieser Text in { $encoding }?
bits-ask-storable = Was davon lässt sich in 7-Bit-ASCII speichern?
bits-ask-first = Ein Computer sortiert diese Wörter nach ihren Zeichencodes. Welches kommt zuerst?
bits-the-digit = Zeichen { $character }
bits-the-small = Klein-{ $character }
bits-the-capital = Groß-{ $character }
bits-type-characters = Gefragt ist nach einer Anzahl von Zeichen, nicht von Bits oder Bytes.
bits-type-a-character = Gib ein Zeichen ein, etwa K.
bits-type-binary = Binär gibt es nur die Ziffern 0 und 1. Gib sie ein oder drücke die Bits.
bits-type-decimal = Gib eine ganze Zahl ein, etwa 42. Rechne Terme vorher aus.
bits-type-hexadecimal = Hexadezimal gibt es die Ziffern 0 bis 9 und A bis F. Gib eine Zahl wie 2A ein.
bits-type-utf8 = Wähle die Zahl der Bytes und drücke die Bits, oder gib die Bytes hexadezimal ein, etwa C2 A3.
bits-collected = Du hast { $count } der { $all } Bilder aufgedeckt.
bits-nothing-yet = Spiele ein Spiel, dann werden hier deine richtigen Antworten gezählt.
bits-recent-answers = In deinen letzten Spielen hattest du { $right } von { $answers } Fragen richtig.
bits-usual-mistakes = Das waren deine häufigsten Fehler: { $names }.
bits-not-lit = Noch dunkel
bits-advice-perfect = Du hast keinen Fehler gemacht. Im nächsten Spiel warten neue Fragen und ein neues Bild.
bits-advice-case = Achte darauf, ob ein Buchstabe groß oder klein ist. Die Codes sind verschieden.
bits-advice-unit = Schau vor dem Antworten, ob nach Bits oder nach Bytes gefragt ist.
bits-advice-spaces = Zähle auch die Leerzeichen und Satzzeichen mit.
bits-advice-check = Das war sehr knapp. Rechne jede Antwort nach, bevor du „Prüfen“ drückst.
bits-advice-steps = Lies den Rechenweg zu den Fragen, die falsch waren. Rechne dieselben Schritte dann auf Papier.
bits-summary = Du hattest { $right } von { $answers } Fragen richtig.
bits-right-answers =
    { $count ->
        [one] { $count } richtige Antwort
       *[other] { $count } richtige Antworten
    }
bits-streaks = Richtige Antworten in Folge
bits-picture-points = Ganzes Bild leuchtet
bits-won = Dein Bild leuchtet: { $name }
bits-lost = Der Akku ist leer
bits-account = Die Antwort war „{ $typed }“, richtig ist „{ $right }“.
bits-account-given-up = Die Lösung wurde angefordert. Sie lautet „{ $right }“.
bits-the-text = Der Text ist „{ $text }“.
bits-heart = Herz
bits-ghost = Geist
bits-cat = Katze
bits-rocket = Rakete
bits-house = Haus
bits-tree = Baum
bits-key = Schlüssel
bits-notes = Musiknoten
bits-smile = Smiley
bits-umbrella = Schirm
bits-boat = Boot
bits-mushroom = Pilz
bits-crown = Krone
bits-robot = Roboter
bits-anchor = Anker
bits-cactus = Kaktus
bits-bell = Glocke
bits-trophy = Pokal
bits-lock = Schloss
bits-hourglass = Sanduhr
bits-level-building = Ein Zeichen bauen
bits-level-binary = Binär und dezimal
bits-level-hexadecimal = Hexadezimal
bits-level-counting = Von einem Code zum anderen
bits-level-capacity = Wie viele Zeichen passen?
bits-level-ascii-size = Die Größe von ASCII-Text
bits-level-sets = ASCII oder Unicode?
bits-level-unicode-size = Die Größe von Unicode-Text
bits-level-utf8 = UTF-8 von Hand
bits-level-everything = Von allem etwas
bits-method-building = Ein Computer speichert jedes Zeichen als Zahl aus Bits. Ein Bit ist 0 (aus) oder 1 (an). Die acht Bits eines Bytes sind 128, 64, 32, 16, 8, 4, 2 und 1 wert. Schalte die Bits an, die zusammen den Code des Zeichens ergeben.
bits-method-binary = Eine Binärzahl liest du, indem du die Werte der Bits addierst, die 1 sind. Zum Schreiben ziehst du immer den größten passenden Wert ab, bis nichts übrig ist. Dezimal ist das Zählen im Alltag.
bits-method-hexadecimal = Hexadezimal gibt es sechzehn Ziffern: 0 bis 9 und dann A bis F für 10 bis 15. Jede Ziffer steht für vier Bit, ein Byte hat also zwei Ziffern. Die linke zählt die Sechzehner.
bits-method-counting = In ASCII folgen die Codes der Großbuchstaben aufeinander, ebenso die der Kleinbuchstaben und Ziffern. Kennst du einen Code, kannst du zu den anderen zählen. Der Code des Kleinbuchstabens ist um 32 größer als der des großen.
bits-method-capacity = Jedes Zeichen braucht sein eigenes Bitmuster. Ein Bit hat 2 Muster, und jedes weitere Bit verdoppelt die Anzahl. ASCII nutzt 7 Bit und hat also Platz für 128 Zeichen.
bits-method-ascii-size = Zähle alle Zeichen, auch Leerzeichen und Satzzeichen. Multipliziere dann mit der Größe eines Zeichens. ASCII braucht je 7 Bit, wird aber oft in 8 Bit gespeichert, also einem Byte.
bits-method-sets = Ein Zeichensatz gibt jedem Zeichen einen Code. ASCII hat nur 128 Zeichen, genug für einfaches Englisch. Unicode hat dieselben 128, dazu die anderen Schriften der Welt und Emojis. Mehr Zeichen brauchen mehr Bits.
bits-method-unicode-size = Unicode-Text lässt sich auf drei Arten speichern. UTF-32 nutzt 4 Byte für jedes Zeichen. UTF-16 nutzt 2 Byte, für Codes über U+FFFF aber 4. UTF-8 nutzt 1 bis 4 Byte, größere Codes brauchen mehr.
bits-method-utf8 = Die Größe des Codes sagt dir, wie viele Byte er braucht. Jedes Byte beginnt mit festen Bits, den Kennbits. Schreibe den Code binär und setze seine Bits von rechts her in die freien Stellen.
bits-method-everything = Diese Fragen stammen aus allen anderen Levels. Lies jede bis zum Ende und achte auf die verlangte Schreibweise oder Einheit.
bits-in-a-row = In Folge
bits-bit-worth = Das Bit mit dem Wert { $worth }
bits-no-total = Ab jetzt addierst du die Bits selbst.
bits-press-a-bit = Drücke ein Bit, um es anzuschalten. Beginne mit dem größten, das passt.
bits-total-is-character = Deine Bits ergeben { $byte }. Das ist der Code für { $character }.
bits-total-is = Deine Bits ergeben { $byte }.
bits-choose-bytes = Wähle zuerst, wie viele Byte nötig sind.
bits-check = Prüfen
bits-your-answer = Deine Antwort
bits-give-up = Zeig mir, wie
bits-right = Richtig! { $answer }
bits-answer-is = Die Lösung ist: { $answer }
bits-you-answered = Deine Antwort war „{ $typed }“.
bits-see-results = Zum Ergebnis
bits-next = Weiter
bits-try-another = Ähnliche Frage
bits-some-take-each =
    { $count ->
        [one] { $count } davon braucht { $size }.
       *[other] { $count } davon brauchen je { $size }.
    }
bits-take-away = Ziehe das größte passende Bit ab, bis nichts übrig ist: { $sums }.
bits-write-ones = Schreibe 1 für { $values } und 0 für die anderen Bits. Das ergibt { $answer }.
bits-find-ones = Bestimme den Wert jeder 1: { $values }.
bits-add-up = Addiere sie: { $sum } = { $answer }.
bits-split-byte = Teile das Byte in zwei Hälften: { $left_bits } und { $right_bits }.
bits-halves-are = Dezimal sind die Hälften { $high } und { $low }.
bits-as-digits = Schreibe { $high } und { $low } als je eine Hexadezimalziffer. Das ergibt { $answer }.
bits-sixteens = Rechne, wie oft 16 hineinpasst: { $sum }.
bits-digits-are = Dezimal sind die beiden Ziffern { $high } und { $low }.
bits-four-bits-each = Schreibe jede mit vier Bit: { $left_bits } und { $right_bits }. Zusammen ist das { $answer }.
bits-left-counts = Die linke Ziffer zählt die Sechzehner: { $sum }.
bits-to-small = Der Code des Kleinbuchstabens ist um 32 größer als der des großen. Klein-{ $small } ist also { $sum }.
bits-places-after =
    { $places ->
        [one] { $wanted } kommt { $places } Platz nach { $known }.
       *[other] { $wanted } kommt { $places } Plätze nach { $known }.
    }
bits-count-on = Die Codes folgen aufeinander, addiere also { $places }: { $sum }.
bits-places-before =
    { $places ->
        [one] { $wanted } kommt { $places } Platz vor { $known }.
       *[other] { $wanted } kommt { $places } Plätze vor { $known }.
    }
bits-count-back = Die Codes folgen aufeinander, ziehe also { $places } ab: { $sum }.
bits-in-decimal = { $code } ist dezimal { $number }.
bits-back-again = { $number } ist { $form } { $answer }.
bits-utf8-range = { $code } liegt zwischen { $first } und { $last } und braucht also { $count } Byte.
bits-utf8-bits = Schreibe den Code binär mit { $length } Bit: { $groups }.
bits-utf8-markers =
    { $count ->
        [one] Vor { $count } Bitgruppe kommen die Kennbits { $markers }: { $binary }.
       *[other] Vor { $count } Bitgruppen kommen die Kennbits { $markers }: { $binary }.
    }
bits-utf8-hex = Hexadezimal ist das { $answer }.
bits-doubling = Ein Bit hat 2 Muster, und jedes weitere Bit verdoppelt das: { $patterns }.
bits-count-with-spaces = Der Text hat { $count } Zeichen, davon { $spaces } Leerzeichen.
bits-count-characters = Der Text hat { $count } Zeichen.
bits-each-takes = In { $name } braucht jedes davon { $size }.
bits-size-total = Zusammen sind das { $sum } = { $total }.
bits-to-bits = Ein Byte hat 8 Bit, also sind das { $total } × 8 = { $bits } Bit.
bits-codes-apart = Berechne den Abstand der Codes: { $sum }.
bits-count-letters = Zähle von { $known } aus um { $places } weiter: { $letters }. Das Zeichen ist { $answer }.
bits-capacity-is = { $bits } Bit haben also { $answer } Muster, je eines für { $answer } Zeichen.
bits-not-enough = { $fewer } Bit haben { $patterns } Muster. Das ist zu wenig für { $characters } Zeichen.
bits-enough = { $answer } Bit haben { $patterns } Muster. Das reicht.
bits-ascii-has = ASCII hat nur die englischen Buchstaben, die Ziffern und einige Satzzeichen.
bits-ascii-lacks = Es hat keinen Code für { $characters }. Dafür braucht man Unicode.
bits-letter-is = { $letter } ist { $code }
bits-compare-initials = Vergleiche die Codes der Anfangsbuchstaben: { $codes }.
bits-capitals-first = Jeder Großbuchstabe hat einen kleineren Code als jeder Kleinbuchstabe. Also kommt { $word } zuerst.
