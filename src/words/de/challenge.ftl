### A model made this translation, and no native speaker has checked it.

challenge-capitals = Buchstaben sind Zahlen
challenge-capitals-lesson = Ein Computer speichert jeden Buchstaben als Zahl, seinen Code. In den Zeichensätzen ASCII und Unicode ist A 65 und B 66. Für den Code eines Großbuchstabens addierst du 64 zu seinem Platz im Alphabet.
challenge-cases = Kleinbuchstaben haben eigene Codes
challenge-cases-lesson = Für einen Computer sind G und g verschiedene Zeichen. In ASCII ist das kleine a 97. Für den Code eines Kleinbuchstabens addierst du 96 zu seinem Platz im Alphabet. Das sind immer 32 mehr als beim Großbuchstaben.
challenge-digits = Auch Ziffern haben Codes
challenge-digits-lesson = Im Text ist 7 ein Zeichen wie jeder Buchstabe, und sein Code ist nicht 7. In ASCII ist die Ziffer 0 die 48. Für den Code einer Ziffer addierst du 48 dazu.
challenge-hexadecimal = Zählen mit 16 Ziffern
challenge-hexadecimal-lesson = Unicode schreibt Codes mit U+ und dann hexadezimal, also mit 16 Ziffern. Nach 9 kommen A, B, C, D, E, F und dann 10. Schreibe so den Platz des Buchstabens. Addiere hexadezimal 40 für Großbuchstaben, 60 für Kleinbuchstaben oder 30 für Ziffern.
challenge-binary = Zählen mit 2 Ziffern
challenge-binary-lesson = Binär gibt es zwei Ziffern, 0 und 1, die Bits. Großbuchstaben beginnen mit 010, Kleinbuchstaben mit 011. Die letzten fünf Bits sind 16, 8, 4, 2 und 1 wert und ergeben zusammen den Platz im Alphabet. Ziffern beginnen mit 0011.
challenge-punctuation = Auch Leerzeichen sind Zeichen
challenge-punctuation-lesson = ASCII hat 128 Codes, auch für Leerzeichen und Satzzeichen. Ein Leerzeichen ist 32, eine neue Zeile ist 10. Suche das Zeichen in der Tabelle. Addiere dann die Zahl seiner Zeile zur Zahl seiner Spalte.
challenge-scripts = Eine Liste für alle Alphabete
challenge-scripts-lesson = ASCII hat nur englische Buchstaben, Unicode jedes Alphabet. Lateinisches A, griechisches Α und kyrillisches А sehen gleich aus, haben aber verschiedene Codes. Suche das Zeichen in der Tabelle. Die Zeile liefert die ersten drei Ziffern, die Spalte die letzte.
challenge-utf8 = Ein Zeichen, mehrere Bytes
challenge-utf8-lesson = Ein Byte hat 8 Bit. UTF-8 speichert einen ASCII-Code, 0 bis 127, in einem Byte. Größere Codes brauchen zwei, drei oder vier. À ist C3 80. Das nächste Zeichen, Á, ist C3 81. Die Tabelle nennt einen Startcode. Zähle von dort im letzten Byte weiter.
challenge-garbling = Warum aus café cafÃ© wird
challenge-garbling-lesson = UTF-8 speichert é als zwei Bytes. Ein altes Programm liest jedes Byte als ein Zeichen und zeigt daher zwei falsche. Suche jedes Byte in der Tabelle. Seine erste Ziffer ist die Zeile, die zweite die Spalte.
challenge-message = Lies eine ganze Nachricht
challenge-message-lesson = Ein Computer speichert nur Bits, aber Menschen schreiben Codes auch dezimal und hexadezimal mit U+. Diese Nachricht nutzt alle drei. Binär nennen die ersten vier Bits die Zeile der Tabelle, die letzten vier die Spalte. Großbuchstaben und Leerzeichen zählen.
challenge-message-goal = Gib die Nachricht ein und prüfe sie. Stimmt sie auf Anhieb, bekommst du drei Sterne.
challenge-for-example = Zum Beispiel
challenge-what-you-know = Das kannst du
challenge-level-capitals = Großbuchstaben
challenge-level-cases = Groß- und Kleinbuchstaben
challenge-level-digits = Buchstaben und Ziffern
challenge-level-hexadecimal = Hexadezimale Codes
challenge-level-binary = Binäre Codes
challenge-level-punctuation = Satz- und Leerzeichen
challenge-level-scripts = Andere Alphabete
challenge-level-utf8 = UTF-8-Bytes
challenge-level-garbling = Kaputter Text
challenge-level-message = Eine ganze Nachricht
challenge-is-digit = Diese { $character } ist eine Ziffer.
challenge-is-letter = { $character } ist der { $place }. Buchstabe.
challenge-sum-hexadecimal = Hexadezimal gilt { $sum }.
challenge-sum-hexadecimal-place = Hexadezimal ist das { $digits }, und { $sum }.
challenge-sum-binary = Der Code ist { $start } und dann { $rest }, also { $place } als Binärzahl.
challenge-sum-decimal = Der Code ist { $sum }.
challenge-with-script = { $name } ({ $script })
challenge-working-garbled = { $name } wird als { $bytes } gespeichert. Ein altes Programm zeigt das als { $written }.
challenge-slip-capital = Du hast { $written } gewählt. Das ist der Großbuchstabe { $owner }.
challenge-slip-small = Du hast { $written } gewählt. Das ist der Kleinbuchstabe { $owner }.
challenge-slip-look-alike = Du hast { $written } gewählt. Das sieht gleich aus, ist aber aus einem anderen Alphabet.
challenge-slip-decimal = Du hast { $code } gewählt. Das ist der dezimale Code, nicht der hexadezimale.
challenge-slip-hexadecimal = Du hast { $written } gewählt. Das ist der hexadezimale Code, nicht der dezimale.
challenge-slip-code-point = Du hast { $written } gewählt. Das ist der U+-Code, nicht die UTF-8-Bytes.
challenge-slip-bytes = Du hast { $bytes } gewählt. Das sind die UTF-8-Bytes, nicht der U+-Code.
challenge-slip-latin-1 = Du hast { $byte } gewählt. Das ist das Byte im älteren System Latin-1.
challenge-slip-backwards = Du hast { $written } gewählt. Da stehen die Bytes in falscher Reihenfolge.
challenge-slip-other = Du hast { $written } gewählt. Das steht für { $owner }.
challenge-slip-nothing = Du hast { $written } gewählt. Das ist in UTF-8 kein Zeichen.
challenge-got-right =
    { $right ->
        [one] Du hattest { $right } Zeichen auf Anhieb richtig. Ein Zeichen gilt als gelernt, wenn du es viermal richtig hattest, mit anderen Spielen dazwischen.
       *[other] Du hattest { $right } verschiedene Zeichen auf Anhieb richtig. Ein Zeichen gilt als gelernt, wenn du es viermal richtig hattest, mit anderen Spielen dazwischen.
    }
challenge-got-right-often = Du hattest { $right } verschiedene Zeichen auf Anhieb richtig, und { $known } davon kennst du gut.
challenge-map-found = Zuletzt hast du { $pairs } von { $all } Paaren gefunden.
challenge-map-read = Zuletzt hast du die Nachricht gelesen.
challenge-map-not-read = Zuletzt hast du die Nachricht nicht geschafft.
challenge-map-untested = Noch offen
challenge-map-missed = Verfehlt
challenge-map-learning = In Arbeit
challenge-map-learnt = Gelernt
challenge-right-so-far =
    { $count ->
        [one] Bis hier stimmt es. Es fehlt noch { $count } Code.
       *[other] Bis hier stimmt es. Es fehlen noch { $count } Codes.
    }
challenge-code-skipped = Du hast Code { $number } ausgelassen.
challenge-code-extra = Zeichen { $number } deiner Antwort ist zu viel. Dort steht kein Code für { $name }.
challenge-code-at = Code { $number }: { $code }
challenge-message-prompt = Suche jeden Code in der Tabelle und gib sein Zeichen ein. Großbuchstaben und Leerzeichen zählen.
challenge-code-wrong = Zeichen { $number } ist falsch
challenge-code-is-not = Code { $number } steht nicht für { $name }. Jedes Zeichen der Nachricht ist in der Tabelle.
challenge-typed = Getippt
challenge-give-up = Aufgeben
challenge-the-message = Die Nachricht
challenge-check = Prüfen
challenge-message-was = Die Nachricht war:
challenge-summary-typed = { $typed } von { $all } getippt
challenge-wrong-answers =
    { $count ->
        [one] { $count } falsche Antwort
       *[other] { $count } falsche Antworten
    }
challenge-characters-read = { $length } Zeichen gelesen
challenge-message-points = Ganze Nachricht gelesen
challenge-message-read = Du hast sie entschlüsselt
challenge-message-given-up = Aufgegeben
challenge-title = Codejagd
challenge-tagline = Lerne ASCII und Unicode in Schritten.
challenge-goal = Ordne jedem Zeichen seinen Code zu. Manche Zeichen haben keinen Code auf dem Feld, und manche falschen Codes sehen fast richtig aus. Hast du alle Paare gefunden, drücke „Fertig“.
challenge-pair = Ein Zeichen einem Code zuordnen
challenge-drag = In einem Zug zuordnen
challenge-move = Zwischen Zeichen und Codes wechseln
challenge-pick = Das wählen, was eingekreist ist
challenge-tip-method = Du musst dir keine Codes merken. Jedes Level beginnt mit einem Beispiel, und eine Hilfe bleibt auf dem Bildschirm.
challenge-tip-points = Ein richtiges Paar bringt { $pair } Punkte und bis zu { $speed } mehr für Tempo. Solange du keinen Fehler machst, bringt jedes Paar { $streak } mehr als das vorige.
challenge-tip-costs = Ein falsches Paar kostet { $wrong } Punkte und einen Stern. Ein übersehenes Paar kostet { $missed } Punkte.
challenge-tip-first = Jedes neue Spiel kann Sterne bringen. Dieselbe Spielnummer noch einmal ist nur zum Üben.
challenge-tip-again = Zeichen, die du falsch hattest, kommen in späteren Spielen wieder.
challenge-columns-in-binary = Die letzten vier Bits nennen die Hex-Spalte.
challenge-up-to = bis { $last }
challenge-spoken-column = Spalte { $column }: { $name }.
challenge-spoken-row = Zeile { $label }.
challenge-last-digit = Endziffer
challenge-in-decimal = Dezimal
challenge-in-hex = Hex
challenge-column = Spalte
challenge-bytes = { $count } Byte
challenge-stored-as = { $code } ist { $bytes }
challenge-count-up = Beginne bei einem davon und zähle im letzten Byte weiter.
challenge-fill-the-dots = Oder setze die Bits des U+-Codes für die Punkte ein.
challenge-start-is = { $character } ist { $code }
challenge-furthest = Dein höchstes Level mit mindestens zwei Sternen ist Level { $level }.
challenge-none-known = Hier werden die Zeichen gezählt, die du richtig hast.
challenge-brings-back = Im nächsten Spiel kommen Zeichen wieder, die du verfehlt hast.
challenge-still-missed = Diese hast du zuletzt verfehlt: { $names }
challenge-advice-last = Du hast keinen Fehler gemacht. Im letzten Level liest du eine ganze Nachricht.
challenge-advice-next = Du hast keinen Fehler gemacht. Im nächsten Level lernst du etwas Neues.
challenge-advice-early = Rechne den Code jedes übrigen Zeichens aus, bevor du „Fertig“ drückst.
challenge-advice-near = Manche falschen Codes sehen fast richtig aus. Bestimme erst den Code des Zeichens und suche ihn dann auf dem Feld.
challenge-advice-guessing = Raten bringt keine Punkte. Folge dem Beispiel auf der ersten Seite des Levels, Zeichen für Zeichen.
challenge-advice-forms = Schau zuerst, wie jeder Code geschrieben ist: als acht Bits, hexadezimal mit U+ oder als Dezimalzahl.
challenge-advice-misread = Rechne die Codes nach, die falsch waren. Der Code des Kleinbuchstabens ist um 32 größer als der des großen.
challenge-too-many-guesses = Zu oft geraten
challenge-cleared-points = Alle Paare gefunden
challenge-pairs-missed =
    { $missed ->
        [one] { $missed } Paar übersehen
       *[other] { $missed } Paare übersehen
    }
challenge-cleared = Du hast alle Paare gefunden
challenge-you-missed =
    { $count ->
        [one] Du hast { $count } Paar übersehen
       *[other] Du hast { $count } Paare übersehen
    }
challenge-pairs-found =
    { $count ->
        [one] { $count } Paar gefunden
       *[other] { $count } Paare gefunden
    }
challenge-speed = Tempobonus
challenge-streaks = Richtige Paare in Folge
challenge-wrong-pairs =
    { $mistakes ->
        [one] { $mistakes } falsches Paar
       *[other] { $mistakes } falsche Paare
    }
challenge-time = Zeit
challenge-points-with-no-clock = Du bekommst { $pair } für das Paar und { $streak } für Paare in Folge.
challenge-in-a-row = In Folge
challenge-finish = Fertig
challenge-finish-spoken = Fertig. Ich habe alle Paare gefunden.
challenge-prompt = Wähle ein Zeichen und dann seinen Code. Hast du alle Paare gefunden, drücke „Fertig“.
challenge-points-earned = Du bekommst { $pair } für das Paar, { $speed } für Tempo und { $streak } für Paare in Folge.
challenge-not-a-pair = Kein Paar
challenge-was-missed = { $name } ist { $code }. Das hast du übersehen.
challenge-was-mistaken = { $name } ist { $code }. Du hast einen falschen Code gewählt.
challenge-was-found = { $name } ist { $code }. Das hast du gefunden.
challenge-how-to-work-out = So berechnest du die Codes
challenge-in-table = In der Tabelle steht { $name } in Zeile { $row } und Spalte { $column }.
challenge-joined-bits = Zusammen ergeben die Bits { $written }.
challenge-joined-digits = Der Code ist hexadezimal { $written }.
challenge-utf8-from = { $first } ist { $bytes }, und { $code } ist hexadezimal um { $places } größer.
challenge-utf8-added = Also ist { $name } { $written }.
challenge-slip-by-one = Du hast { $written } gewählt. Das liegt um 1 daneben und steht für { $owner }.
challenge-account-code = Der Code für { $name } ist { $code }.
challenge-account-chose = Gewählt wurde { $code }.
challenge-account-left =
    { $count ->
        [one] { $count } Paar blieb auf dem Feld liegen.
       *[other] { $count } Paare blieben auf dem Feld liegen.
    }
challenge-account-misread = Der Code { $code } steht für { $name }, eingegeben wurde { $typed }.
challenge-account-skipped = Der Code { $code } für { $name } wurde ausgelassen.
challenge-account-extra = Ergänzt wurde { $typed }, doch dafür hat die Nachricht keinen Code.
challenge-account-given-up = Bei der Nachricht „{ $message }“ wurde aufgegeben.
challenge-ask-decimal = Wie lautet der ASCII-Code für { $name } dezimal?
challenge-ask-unicode = Wie lautet der U+-Code für { $name }?
challenge-ask-binary = Wie lautet der ASCII-Code für { $name } binär?
challenge-ask-utf8 = Der Code für { $name } ist { $code }. Wie lauten die UTF-8-Bytes hexadezimal?
challenge-ask-garbled = UTF-8 speichert { $name } als { $bytes }. Was zeigt ein altes Programm?
challenge-ask-character = Welches Zeichen hat diesen Code?
