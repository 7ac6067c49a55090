### A model made this translation, and no native speaker has checked it.

classes-no-title = Geben Sie der Hausaufgabe einen Titel.
classes-long-title = Ein Titel darf bis zu { $limit } Zeichen haben.
classes-no-tasks = Wählen Sie mindestens eine Aufgabe.
classes-many-tasks = Eine Hausaufgabe darf bis zu { $limit } Aufgaben haben, damit die Abgabe kurz genug zum Einfügen bleibt.
classes-no-game = { $name } geht nicht als Aufgabe. Möglich sind { $games }.
classes-no-level = Es gibt kein Level { $written }: { $game } hat die Levels 1 bis { $top }.
classes-not-a-task = { $written } ist keine Aufgabe. Nennen Sie Spiel und Level, etwa bits:3.
classes-words-cause = { $cause }
classes-no-code = Das ist keine Hausaufgabe. Ihr Link oder Code hat einen Teil, der mit GCA1 beginnt und mit STOP endet.
classes-is-hand-in = Das ist eine Abgabe, keine Hausaufgabe. Lehrkräfte können sie in „Klassen“ einfügen.
classes-code-cut-short = Der Link zur Hausaufgabe ist unvollständig. Bitte ganz kopieren, bis zum Wort STOP.
classes-code-damaged = Der Link zur Hausaufgabe wurde verändert oder beschädigt. Kopiere ihn noch einmal aus der Nachricht deiner Lehrkraft.
classes-code-newer = Diese Hausaufgabe stammt aus einer neueren Version von Glyphcade. Zum Öffnen bitte Glyphcade aktualisieren.
classes-task-name = { $game } { $level }
classes-task-in-full = { $game }, Level { $level }: { $topic }
classes-unused-words = Die gewählten Levels können { $words } nicht nutzen.
classes-cause-in-file = { $file }: { $cause }
classes-large-class = Eine Klassenliste darf bis zu { $limit } Namen haben.
classes-bad-archive = { $file } ist beschädigt und lässt sich nicht entpacken: { $cause }
classes-large-archive = { $file } ist entpackt größer als die erlaubten { $limit } MB.
classes-is-pdf = { $file } ist ein PDF und lässt sich nicht nach Abgaben durchsuchen. Kopieren Sie den Text und fügen Sie ihn ein.
classes-many-lines = Mit { $file } hätte der Bericht mehr als die erlaubten { $limit } Abgaben.
classes-in-file = { $file }
classes-at-line = { $file }, Zeile { $line }
classes-named-place = { $name } ({ $place })
classes-added =
    { $new ->
        [one] { $new } Abgabe kam hinzu.
       *[other] { $new } Abgaben kamen hinzu.
    }
classes-added-known =
    { $known ->
        [one] { $known } war schon da.
       *[other] { $known } waren schon da.
    }
classes-added-rejected =
    { $rejected ->
        [one] { $rejected } Zeile steht unter „Nicht gezählt“.
       *[other] { $rejected } Zeilen stehen unter „Nicht gezählt“.
    }
classes-saved-hand-ins = Gespeicherte Abgaben
classes-untitled = Neue Hausaufgabe
classes-summary-set = { $title } · { $count } abgegeben
classes-summary-draft = { $title } · noch nicht geteilt
classes-words-not-text = { $file } ist keine reine Textdatei. Fügen Sie die Wörter direkt ein.
classes-no-hand-ins = { $file } enthält keine Abgaben. Eine Abgabe beginnt mit GCH1. Eine Namensliste fügen Sie im Bericht unter „Klassenliste“ hinzu.
classes-unknown-assignment = Diese Abgaben gehören zu einer Hausaufgabe, die hier nicht gespeichert ist. Fügen Sie deren Link auf der Startseite von „Klassen“ ein und dann die Abgaben erneut.
classes-paste-names = Kopieren Sie die Namen aus Ihrer Tabelle und fügen Sie sie hier ein.
classes-type-left-out = Falls jemand fehlt, geben Sie den Namen in das Feld ein.
classes-names-added =
    { $count ->
        [one] { $count } Name kam hinzu.
       *[other] { $count } Namen kamen hinzu.
    }
classes-title = Klassen
classes-tagline = Hausaufgaben stellen und sehen, wo es hakt.
classes-goal = Wählen Sie Levels aus Codejagd und Bits & Bytes und schicken Sie Ihrer Klasse einen Link. Alle schicken je eine Textzeile zurück. Fügen Sie diese Zeilen hier ein, um die Ergebnisse zu sehen.
classes-key-paste = Einfügen, Datei ablegen
classes-paste-does = Abgaben in den Bericht aufnehmen
classes-enter-does = Nächsten Schritt am Beamer zeigen
classes-key-hold = Feld halten
classes-hold-does = Abgaben in den Bericht einfügen
classes-tip-private = Es gibt keine Konten und keinen Server. Die Aufgaben stecken im Link, und der Bericht bleibt nur auf diesem Computer.
classes-tip-names = Jeder Name ergibt andere Fragen. Bei Hausaufgaben läuft keine Uhr, und bei jeder Aufgabe zählt der erste Versuch.
classes-tip-mess = Sie können einen ganzen Chat einfügen oder die Tabelle eines Formulars öffnen. Die Abgaben werden herausgesucht.
classes-tip-stuck = „Hängt fest“ heißt: eine Aufgabe nicht bestanden, viermal denselben Fehler gemacht oder nach drei falschen Antworten aufgehört.
classes-tip-proof = Zur Prüfung der Punkte werden die Züge nachgespielt. Das beweist nicht, von wem sie stammen oder dass es der erste Versuch war.
classes-pasted = Eingefügter Text
classes-file-report = Bericht
classes-file-qr = QR-Code
classes-file-worksheet = Arbeitsblatt { $number }
classes-create-first = Wählen Sie erst die Aufgaben und drücken Sie „Link erstellen“.
classes-copied = Kopiert. Fügen Sie es dort ein, wo Sie Hausaufgaben verschicken.
classes-open-assignment = { $summary } öffnen
classes-my-assignments = Meine Hausaufgaben
classes-new-assignment = Neue Hausaufgabe
classes-open-hand-ins = Datei mit Abgaben öffnen
classes-worksheets-and-projector = Arbeitsblätter und Beamer
classes-press-again = Zum Entfernen erneut drücken
classes-tab-tasks = 1. Aufgaben
classes-tab-words = 2. Ihre Wörter
classes-tab-share = 3. Teilen
classes-tab-report = 4. Bericht
classes-tab-worksheets = Arbeitsblätter
classes-heading-mark = Quote
classes-unmatch = Das ist jemand anderes
classes-which-pupil = Gehört das zu einem der fehlenden Namen? Wählen Sie ihn.
classes-dismiss = Verwerfen
classes-dismiss-line = { $place } verwerfen
classes-open-file = Datei öffnen
classes-pupil-spoken = { $name }: { $standing }.
classes-paste-here = Abgaben hier einfügen
classes-how-to-add = Fügen Sie einen Chat, E-Mails oder die Tabelle eines Formulars ein, oder ziehen Sie sie hierher. Die Abgaben werden herausgesucht.
classes-how-to-add-no-drops = Fügen Sie einen Chat, E-Mails oder die Tabelle eines Formulars ein, oder öffnen Sie sie. Die Abgaben werden herausgesucht.
classes-nobody-yet = Noch hat niemand abgegeben
classes-add-class = Mit einer Klassenliste sehen Sie, wer fehlt.
classes-choose-pupil = Wählen Sie einen Namen für die Antworten.
classes-choose-pupil-notes = Wählen Sie einen Namen für mehr. * zeigt einen Hinweis an.
classes-all-pupils = Alle Schüler
classes-nothing-handed-in = Für diesen Namen wurde keine Abgabe gezählt.
classes-remove-hand-in = Diese Abgabe entfernen
classes-remove-member = Aus der Klassenliste entfernen
classes-no-mistakes = Die Abgaben enthalten keine Fehler.
classes-by-task = Je Aufgabe
classes-use-class = Die { $count } Namen aus { $title } nutzen
classes-class-help = Mit einer Klassenliste zeigt der Bericht, wer fehlt. Fügen Sie die Namen ein, öffnen Sie eine Liste oder Tabelle, oder tippen Sie einen Namen und drücken Sie Enter. Nur die Namen werden gespeichert.
classes-class-size = Die Klasse hat { $count } Schüler.
classes-clear-class = Liste leeren
classes-names-here = Namen einfügen oder eingeben
classes-more-in-pdf =
    { $count ->
        [one] Im PDF steht noch { $count } mehr.
       *[other] Im PDF stehen noch { $count } mehr.
    }
classes-none-rejected = Hier stehen Zeilen, die beschädigt, verändert oder für eine andere Hausaufgabe sind. Es gibt keine.
classes-clear-rejected = Liste leeren
classes-tab-pupils = Schüler
classes-tab-mistakes = Häufige Fehler
classes-tab-class = Klassenliste
classes-tab-rejected = Nicht gezählt: { $count }
classes-save-pdf = Als PDF
classes-save-csv = Als CSV
classes-level-line = { $level }. { $topic }
classes-is-fixed = Der Link ist erstellt, daher bleibt diese Hausaufgabe, wie sie ist. Eine Kopie hat dieselbe Klassenliste und neue Fragen.
classes-duplicate = Kopie zum Ändern anlegen
classes-tick-tasks = Haken Sie die Levels in der Reihenfolge an, in der sie zu spielen sind.
classes-task-order =
    { $count ->
        [one] Es gibt { $count } Aufgabe: { $tasks }.
       *[other] Es gibt { $count } Aufgaben: { $tasks }.
    }
classes-create = Link erstellen
classes-title-label = Titel
classes-remove-word = { $word } entfernen
classes-no-words = Ohne Ihre Wörter nehmen die Spiele ihre eigenen.
classes-words-help = Dieser Schritt ist optional. Die Klasse bekommt Fragen zu Ihren Wörtern: zu Buchstaben, Größe und als Nachricht in Codejagd 10. Möglich sind { $most } Wörter oder Ausdrücke mit bis zu { $longest } Zeichen. Sie können eine Liste einfügen.
classes-word-label = Wort
classes-add = Hinzufügen
classes-no-qr = Der QR-Code erscheint hier, sobald es eine Adresse gibt.
classes-qr-spoken = Der QR-Code des Links
classes-address-help = Geben Sie für einen Link die Adresse ein, unter der Ihre Schule Glyphcade bereitstellt.
classes-address-label = Adresse
classes-share-link = Schicken Sie Ihrer Klasse diesen Link oder zeigen Sie den QR-Code.
classes-share-code = Wer Glyphcade auf dem eigenen Computer hat, fügt diesen Code unter „Alle Spiele“ bei „Hausaufgaben“ ein.
classes-copy-link = Link kopieren
classes-copy-code = Code kopieren
classes-share-next = Alle geben ihren Namen ein, spielen die Aufgaben und kopieren eine Zeile, die mit GCH1 beginnt. Sagen Sie ihnen, wohin damit, etwa in den Klassenchat oder ein Formular. Fügen Sie die Zeilen dann im Bericht ein.
classes-show-qr = Groß zeigen
classes-save-qr = Bild speichern
classes-close = Schließen
classes-sheet-spoken = { $game }: { $label }
classes-sheet-summary = Blatt Nummer { $number } hat { $count } Fragen und die Lösungen dazu. Es beginnt so:
classes-paper-a4 = Papier: A4
classes-paper-letter = Papier: Letter
classes-save-worksheet = PDF speichern
classes-project = Am Beamer zeigen
classes-shuffle = Neue Fragen
classes-question-number = { $task } · Frage { $number } von { $all }
classes-next-question = Nächste Frage
classes-show-answer = Lösung zeigen
classes-first-step = Ersten Schritt zeigen
classes-next-step = Nächsten Schritt zeigen
classes-skip-question = Frage überspringen
classes-previous-question = Vorige Frage
classes-marks-of-pupil =
    { $all ->
        [one]
            { $stars ->
                [one] { $percent } %, mit { $finished } von { $all } Aufgabe fertig und { $stars } Stern.
               *[other] { $percent } %, mit { $finished } von { $all } Aufgabe fertig und { $stars } Sternen.
            }
       *[other]
            { $stars ->
                [one] { $percent } %, mit { $finished } von { $all } Aufgaben fertig und { $stars } Stern.
               *[other] { $percent } %, mit { $finished } von { $all } Aufgaben fertig und { $stars } Sternen.
            }
    }
classes-heading-percent = Quote in %
classes-heading-task-percent = Aufgabe { $number } Quote in % ({ $task })
classes-commonest = Die häufigsten Fehler
classes-not-counted = Nicht gezählt
classes-heading-name = Name
classes-heading-status = Status
classes-heading-finished = Erledigte Aufgaben
classes-heading-score = Punkte
classes-heading-stars = Sterne
classes-heading-task-score = Aufgabe { $number } Punkte ({ $task })
classes-heading-task-stars = Aufgabe { $number } Sterne ({ $task })
classes-heading-notes = Hinweise
classes-fault-cut-short = Das Ende der Zeile fehlt. Lassen Sie sie noch einmal kopieren.
classes-fault-no-start = Der Anfang der Zeile fehlt. Lassen Sie sie noch einmal kopieren.
classes-fault-changed = Die Zeile wurde nach dem Kopieren verändert oder beschädigt.
classes-fault-score = Die Punktzahl wurde verändert. Die Zeile nennt { $claimed } Punkte, ihre Antworten ergeben aber { $earned }.
classes-fault-moves = Die Antworten in der Zeile passen nicht zu den Fragen für diesen Namen.
classes-fault-other = Die Zeile gehört zu einer anderen Hausaufgabe.
classes-fault-newer = Die Zeile stammt aus einer neueren Version von Glyphcade.
classes-long-word = { $word } ist zu lang. Ein Wort oder Ausdruck darf bis zu { $limit } Zeichen haben.
classes-control-in-word = { $word } enthält ein nicht darstellbares Zeichen.
classes-many-words = Eine Hausaufgabe darf bis zu { $limit } Wörter oder Ausdrücke haben.
classes-large-words = Die Wörter brauchen mehr als { $limit } Byte, zu viel für einen QR-Code. Lassen Sie einige weg.
classes-page-number = Seite { $number } von { $all }
classes-for-example = Zum Beispiel: { $example }
classes-marks-key = Jede nummerierte Spalte ist eine Aufgabe. Ein Haken heißt „fertig, ohne Stern“, ein Kreuz „hängt fest“, Punkte heißen „unfertig“, ein Strich „nicht begonnen“.
classes-class-report = Klassenbericht
classes-sheet-label = { $game }, Level { $level } · Blatt Nummer { $number }
classes-sheet-name = Name
classes-answer-key = Lösungen: { $topic }
classes-result-passed =
    { $stars ->
        [one] { $percent } % richtig, { $stars } Stern
       *[other] { $percent } % richtig, { $stars } Sterne
    }
classes-stuck = Hängt fest
classes-missing = Fehlt
classes-unfinished = Unfertig
classes-done = Fertig
classes-not-started = Nicht begonnen
classes-result-unfinished = Unfertig, { $right } richtig und { $wrong } falsch
classes-result-no-stars = { $percent } % richtig, kein Stern
classes-tally = { $pupils } Schüler, { $times }-mal
classes-typed-as = Der Name wurde als { $name } eingegeben.
classes-not-listed = Dieser Name steht nicht in der Klassenliste.
classes-several-tries = Es gibt { $count } verschiedene Abgaben mit diesem Namen.
classes-has-rejected = Eine Zeile mit diesem Namen wurde nicht gezählt.
classes-stuck-on = Hängt bei { $tasks } fest.
classes-task-summary =
    { $stuck ->
        [one] { $passed } bestanden, { $stuck } hängt fest
       *[other] { $passed } bestanden, { $stuck } hängen fest
    }
classes-summary = Fertig: { $done }. Hängt fest: { $stuck }. Unfertig: { $unfinished }. Fehlt: { $missing }.
classes-summary-no-class = Fertig: { $done }. Hängt fest: { $stuck }. Unfertig: { $unfinished }. Ohne Klassenliste ist nicht bekannt, wer fehlt.
classes-work-summary =
    { $all ->
        [one] { $title }: { $name }, { $finished } von { $all } Aufgabe erledigt
       *[other] { $title }: { $name }, { $finished } von { $all } Aufgaben erledigt
    }
classes-file-has-no-words = Sie hat keine Wörter.
classes-long-link = Der Link ist zu lang für einen QR-Code.
classes-standard-input = Standardeingabe
classes-none-in-file = { $file } enthält keine Abgaben.
classes-wrong-case = Groß- und Kleinbuchstaben verwechselt
classes-wrong-case-advice = Zeigen Sie, dass der Code des Kleinbuchstabens um 32 größer ist als der des großen.
classes-off-by-one = Um 1 daneben
classes-off-by-one-advice = Zählen Sie die Schritte gemeinsam und betonen Sie, dass Codes bei 0 beginnen.
classes-bits-for-bytes = Bits und Bytes verwechselt
classes-bits-for-bytes-advice = Lassen Sie vor dem Rechnen die Einheit unterstreichen. Ein Byte hat 8 Bit.
classes-digit-for-character = Ziffer für ihren Code gehalten
classes-digit-for-character-advice = Zeigen Sie, dass das Zeichen 5 den Code 53 hat, weil das Zeichen 0 den Code 48 hat.
classes-place-for-code = Platz im Alphabet angegeben
classes-place-for-code-advice = Erinnern Sie daran, dass die Buchstaben bei 65 und 97 beginnen, nicht bei 1.
classes-wrong-base = Falsches Zahlensystem benutzt
classes-wrong-base-advice = Schreiben Sie eine Zahl binär, dezimal und hexadezimal nebeneinander.
classes-wrong-order = Ziffern oder Bytes verkehrt herum
classes-wrong-order-advice = Schreiben Sie zuerst die Stellenwerte auf, den größten links.
classes-wrong-bit = Ein Bit falsch
classes-wrong-bit-advice = Lassen Sie die Antwort zur Probe zurückrechnen.
classes-wrong-direction = In falscher Richtung gezählt
classes-wrong-direction-advice = Ein Buchstabe weiter hinten im Alphabet hat einen größeren Code.
classes-not-doubling = Nicht für jedes Bit verdoppelt
classes-not-doubling-advice = Listen Sie gemeinsam alle Muster aus 1, 2 und 3 Bit auf und zählen Sie sie.
classes-too-few-bits = Zu wenige Bits gewählt
classes-too-few-bits-advice = Jedes Zeichen braucht ein eigenes Muster, also wird immer aufgerundet.
classes-missed-spaces = Leer- oder Satzzeichen nicht gezählt
classes-missed-spaces-advice = Geben Sie im Labor einen Satz ein und zeigen Sie den Code der Leerzeichen.
classes-wrong-character-size = Größe einer anderen Codierung benutzt
classes-wrong-character-size-advice = Vergleichen Sie im Labor die Größen eines Textes.
classes-characters-for-bytes = Zeichen statt Bytes gezählt
classes-characters-for-bytes-advice = Geben Sie im Labor é, € und ein Emoji ein und zählen Sie die Bytes.
classes-code-point-for-bytes = Code und UTF-8-Bytes verwechselt
classes-code-point-for-bytes-advice = Unicode gibt einem Zeichen seine Zahl. UTF-8 ist eine Art, diese Zahl zu speichern.
classes-wrong-markers = Falsches UTF-8-Muster benutzt
classes-wrong-markers-advice = Wählen Sie erst die Zahl der Bytes und schreiben Sie die Kennbits vor dem Rest.
classes-look-alike = Buchstaben aus anderem Alphabet gewählt
classes-look-alike-advice = Gleich aussehende Buchstaben haben in verschiedenen Alphabeten verschiedene Codes.
classes-wrong-row = Falsche Tabellenzeile gelesen
classes-wrong-row-advice = Suchen Sie gemeinsam ein Zeichen in der Tabelle, zuerst die Zeile.
classes-lost-place = Zeichen ausgelassen oder ergänzt
classes-lost-place-advice = Jeder Code ist ein Zeichen, und auch das Leerzeichen hat einen Code.
classes-wrong-fact = Wissenslücke zu ASCII oder Unicode
classes-wrong-fact-advice = Gehen Sie das Glossar durch und dann Level 7 von Bits & Bytes am Beamer.
classes-missed-pair = Beendet, obwohl noch ein Paar da war
classes-missed-pair-advice = Lassen Sie vor dem Drücken von „Fertig“ den Code jedes Zeichens ausrechnen.
classes-gave-up = Lösung zeigen lassen
classes-gave-up-advice = Rechnen Sie eine solche Frage am Beamer durch.
classes-other-mistake = Andere falsche Antworten
classes-other-mistake-advice = Sie folgen keinem üblichen Muster und sind vielleicht geraten.
classes-made-by = Gemacht von { $names }.
classes-namesakes = Dieser Name steht { $count }-mal in der Klassenliste, daher lassen sich die Arbeiten nicht unterscheiden. Vergeben Sie verschiedene Namen.
