### A model made this translation, and no native speaker has checked it.

codes-my-homework = Hausaufgaben
codes-new-game = Neues Spiel
codes-nudge = Das Spiel läuft noch nicht. Drücke erst hier oben Start.
codes-under-way = Wähle „Fortsetzen“, um dein offenes Spiel zu beenden.
codes-click-to-start = Klicke zum Starten auf den grauen Rand oben oder drücke Enter.
codes-tap-to-start = Tippe zum Starten auf den grauen Rand oben.
codes-started = Für einen Neustart drücke unten „Neues Spiel“
codes-spoken-code = Code { $main }
codes-spoken-digit = Ziffer { $main }
codes-spoken-small = Kleinbuchstabe { $main }
codes-spoken-letter = Buchstabe { $main }
codes-spoken-blank = Zeichen { $name }
codes-spoken-character = Zeichen { $main }, { $name }
codes-spoken-note = { $name }, { $note }
codes-spoken-picked = { $name }, gewählt
codes-spoken-marked = { $name }, markiert
codes-spoken-matched = { $name }, zugeordnet
codes-spoken-wrong = { $name }, falsch
codes-summary-matched = { $count } zugeordnet
codes-summary-letters =
    { $count ->
        [one] { $count } Buchstabe
       *[other] { $count } Buchstaben
    }
codes-title = Char & Codes
codes-tagline = Welcher Buchstabe hat welchen Code?
codes-goal = Ein Computer speichert jeden Buchstaben als Zahl, seinen Code. A ist 65, B ist 66 und so weiter bis Z mit 90. Rate, zu welchen Buchstaben der Code auf dem Spielfeld liegt. Der grüne Knopf zeigt dann die Lösung.
codes-level = Auf dem Feld sind { $least } bis { $most } Buchstaben
codes-top = Oberer Rand
codes-top-does = Das Spiel starten
codes-bottom = Unterer Rand
codes-bottom-does = Neue Buchstaben und Codes holen
codes-mark = Buchstabe und Code markieren, die du für ein Paar hältst
codes-tip-code = Der Code eines Großbuchstabens ist 64 plus sein Platz im Alphabet. C ist der 3. Buchstabe, also ist sein Code 67.
codes-tip-no-match = Buchstaben und Codes werden getrennt ausgelost. Deshalb passt manchmal nichts.
codes-tip-marks = Du musst keine Paare markieren. Wähle den Buchstaben noch einmal, um eine Markierung zu entfernen.
codes-tip-forms = Nach dem Zuordnen siehst du jeden Code in drei weiteren Schreibweisen.
codes-tip-challenge = Dieses Spiel hat keine Uhr und keine Punkte. In der Codejagd ordnest du selbst zu und sammelst Punkte.
codes-match = Zeichen und Codes zuordnen
codes-prompt = Zu welchen Buchstaben liegt der Code auf dem Feld? Rate erst. Drücke dann den grünen Knopf.
codes-how-to-mark = Wähle für einen Tipp einen Buchstaben und dann seinen Code.
codes-marked =
    { $count ->
        [one] Du hast { $count } Paar markiert.
       *[other] Du hast { $count } Paare markiert.
    }
codes-reminder = A ist 65, B ist 66 und so weiter bis Z mit 90.
codes-no-match-why = Zu keinem dieser Buchstaben liegt der Code auf dem Feld.
codes-no-match = Kein Paar
codes-matched =
    { $count ->
        [one] { $count } Paar
       *[other] { $count } Paare
    }
codes-spoken-pair = Paar { $pair }
codes-unicode = Unicode
codes-hexadecimal = Hex
codes-binary = Binär
codes-point-for-forms = Zeige auf einen Buchstaben oder Code, um andere Schreibweisen des Codes zu sehen.
codes-hold-for-forms = Halte einen Buchstaben oder Code gedrückt, um andere Schreibweisen des Codes zu sehen.
codes-all-found = Du hast alle Paare ohne Fehler markiert.
codes-all-right = Alle deine Tipps waren richtig.
codes-wrong-marks =
    { $wrong ->
        [one] { $wrong } deiner Tipps war falsch.
       *[other] { $wrong } deiner Tipps waren falsch.
    }
codes-found = Du hast { $found } von { $all } gefunden.
codes-quoted-sign = „{ $character }“
codes-space = Leerzeichen
codes-tab = Tab
codes-new-line = neue Zeile
codes-return = Return
codes-control = ein Steuerzeichen
codes-unrelated = ein anderes Zeichen
codes-sign = { $sign }
codes-latin = Latein.
codes-greek = Griech.
codes-cyrillic = Kyrillisch
codes-bit = Byte { $byte }, Bit { $number }
codes-marker-bit = Byte { $byte }, Bit { $number }, ein Kennbit
codes-term-ascii = ASCII
codes-means-ascii = Ein Zeichensatz mit 128 Zeichen und den Codes 0 bis 127. Er enthält die englischen Buchstaben, die Ziffern und einige Satzzeichen. Jeder Code passt in 7 Bit und wird meist in einem Byte gespeichert.
codes-term-binary = Binär
codes-means-binary = Zählen nur mit 0 und 1. Von rechts sind die Stellen 1, 2, 4, 8 und so weiter wert. 1101 ist 8 + 4 + 1, also 13.
codes-term-bit = Bit
codes-means-bit = Eine Binärziffer, also eine 0 oder eine 1.
codes-term-byte = Byte
codes-means-byte = Acht Bit. In ein Byte passt eine Zahl von 0 bis 255.
codes-term-character = Zeichen
codes-means-character = Ein Buchstabe, eine Ziffer, ein Satzzeichen, Leerzeichen oder anderes Symbol.
codes-term-character-set = Zeichensatz
codes-means-character-set = Eine vereinbarte Liste von Zeichen, die jedem einen eigenen Code gibt.
codes-term-code = Code oder Codepunkt
codes-means-code = Die Zahl, die für ein Zeichen steht. Der Code von A ist 65.
codes-term-control = Steuerzeichen
codes-means-control = Ein Zeichen, das eine Anweisung ist und keine Form hat, etwa Tab oder neue Zeile.
codes-term-decimal = Dezimal
codes-means-decimal = Das Zählen im Alltag, mit den zehn Ziffern von 0 bis 9.
codes-term-encoding = Codierung
codes-means-encoding = Eine Art, Codes als Bytes zu speichern. Wird Text in der falschen Codierung gelesen, erscheinen falsche Zeichen.
codes-term-extended = Erweitertes ASCII
codes-means-extended = Mehrere ältere Zeichensätze, die alle 8 Bit nutzen. Jeder ergänzt ASCII um bis zu 128 Zeichen.
codes-term-hexadecimal = Hexadezimal oder Hex
codes-means-hexadecimal = Zählen mit 16 Ziffern. Nach der 9 kommen A, B, C, D, E und F. Eine Hexadezimalziffer steht für vier Bit.
codes-term-nibble = Nibble
codes-means-nibble = Vier Bit, also ein halbes Byte.
codes-term-unicode = Unicode
codes-means-unicode = Ein Zeichensatz für alle Schriften der Welt und für Emojis. Die ersten 128 Codes sind dieselben wie in ASCII. Ein Code wird mit U+ und dann hexadezimal geschrieben: A ist U+0041.
codes-term-utf8 = UTF-8
codes-means-utf8 = Die häufigste Codierung von Unicode. Ein ASCII-Zeichen braucht ein Byte, jedes andere zwei, drei oder vier.
codes-term-utf16 = UTF-16 und UTF-32
codes-means-utf16 = Zwei weitere Codierungen von Unicode. In UTF-16 brauchen die meisten Zeichen zwei Byte, die meisten Emojis vier. In UTF-32 braucht jeder Code vier Byte.
codes-marker-bits = { $markers }und { $count } Bit
codes-up-to = Bis { $last }: { $count } Byte.
