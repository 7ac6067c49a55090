### A model made this translation, and no native speaker has checked it.

planner-language-croatian = Kroatisch
planner-language-czech = Tschechisch
planner-language-danish = Dänisch
planner-language-estonian = Estnisch
planner-language-finnish = Finnisch
planner-language-german-phone-book = Deutsch (Telefonbuch)
planner-language-hungarian = Ungarisch
planner-language-icelandic = Isländisch
planner-language-latvian = Lettisch
planner-language-lithuanian = Litauisch
planner-language-norwegian = Norwegisch
planner-language-polish = Polnisch
planner-language-romanian = Rumänisch
planner-language-slovak = Slowakisch
planner-language-spanish = Spanisch
planner-language-swedish = Schwedisch
planner-language-turkish = Türkisch
planner-language-vietnamese = Vietnamesisch
planner-encoding-western-european = Westeuropäisch
planner-encoding-central-european = Mitteleuropäisch
planner-encoding-cyrillic = Kyrillisch
planner-encoding-greek = Griechisch
planner-encoding-turkish = Türkisch
planner-encoding-hebrew = Hebräisch
planner-encoding-arabic = Arabisch
planner-encoding-baltic = Baltisch
planner-encoding-vietnamese = Vietnamesisch
planner-encoding-old-mac = Alter Mac
planner-encoding-japanese = Japanisch
planner-encoding-simplified-chinese = Chinesisch (vereinfacht)
planner-encoding-traditional-chinese = Chinesisch (traditionell)
planner-encoding-korean = Koreanisch
planner-ask-needs = Welche Spalte sagt, was der Platz jeder Person haben muss?
planner-ask-days = Welche Spalte enthält die Tage, an denen jemand kommt?
planner-ask-distance = Wie weit sollen sie auseinander sitzen?
planner-ask-mix = Welche Spalte soll an jedem Tisch gemischt sein?
planner-ask-wishes = Welche Spalten enthalten die Wunschpersonen?
planner-ask-near-by = Welche Spalte enthält die Teams?
planner-ask-near-values = Welche Teams sollen nah beieinander sitzen?
planner-ask-day = Welcher Tag soll gezeigt werden?
planner-ask-features = Was haben diese Plätze?
planner-ask-labels = Woher kommen die Kennungen?
planner-ask-print-colour = Welche Spalte soll die Farben im Druck bestimmen?
planner-ask-print-columns = Welche Spalten sollen in die Namensliste und die CSV-Datei?
planner-ask-marks = Welche Spalten soll Ihre private Kopie unter jedem Namen zeigen?
planner-ask-rows = In welchen Reihen dürfen sie sitzen? Reihe 1 ist vorn.
planner-ask-desk = Wo muss die Person sitzen?
planner-test-is = Gleich…
planner-test-is-not = Ungleich…
planner-test-less-than = Kleiner als…
planner-test-at-most = Höchstens…
planner-test-at-least = Mindestens…
planner-test-more-than = Größer als…
planner-ask-is = Für welche Werte von { $column } gilt die Regel?
planner-ask-is-not = Für welche Werte von { $column } gilt die Regel nicht?
planner-ask-less-than = Unter welcher Zahl muss { $column } liegen?
planner-ask-at-most = Wie groß darf { $column } höchstens sein?
planner-ask-at-least = Wie groß muss { $column } mindestens sein?
planner-ask-more-than = Über welcher Zahl muss { $column } liegen?
planner-years = Jahre
planner-name-length = Namenslänge
planner-name = Name
planner-ask-colour = Welche Spalte soll die Farbe jeder Person bestimmen?
planner-ask-order = Wonach soll jede Reihe sortiert sein?
planner-ask-language = Nach dem Alphabet welcher Sprache soll sortiert werden?
planner-ask-encoding = Sehen Buchstaben falsch aus, wählen Sie die Sprache der Datei.
planner-ask-sheet = Welches Blatt enthält die Liste?
planner-ask-table = Welche Tabelle enthält die Liste?
planner-ask-filter = Wer bekommt einen Platz? Wählen Sie die Werte von { $column }.
planner-ask-together = Wer muss zusammen sitzen?
planner-ask-apart = Wer muss getrennt sitzen?
planner-ask-in-rows = Wer muss in bestimmten Reihen sitzen?
planner-choose-together = Wählen Sie, wer zusammen sitzen muss.
planner-choose-apart = Wählen Sie, wer getrennt sitzen muss.
planner-choose-in-rows = Wählen Sie, wer in bestimmten Reihen sitzen muss.
planner-ask-test = Wie soll die Regel den Wert von { $column } vergleichen?
planner-ask-pinned = Wer muss immer am selben Platz sitzen?
planner-find = Person suchen
planner-to-lobby = Ins Foyer gehen
planner-door = Tür
planner-reception = Empfang
planner-to-studio = Ins Studio gehen
planner-front = Vorn
planner-no-colours = Keine Farben
planner-any-order = Beliebig
planner-standard-alphabet = Standardalphabet
planner-encoding-choice = { $name } ({ $label })
planner-choose-people = Personen meiner Wahl…
planner-by-column = Je nach { $column }…
planner-same-people = Dieselben wie jetzt
planner-same-column = Alle mit gleichem Wert bei { $column }
planner-empty-cell = (leer)
planner-row = Reihe { $row }
planner-arrange = Verteilen
planner-day-spoken = Angezeigten Tag wählen: { $day }
planner-why = Warum?
planner-exports-viewpoint = Exporte zeigen den Raum { $view }.
planner-shuffle = Mischen
planner-fix = Beheben
planner-unpin = Lösen
planner-pin = Fixieren
planner-colour = Farbe
planner-colour-spoken = Personen nach einer Spalte färben
planner-export-spoken = PDF, Bild und CSV-Datei exportieren
planner-restored = Der Sitzplan vom { $date } gilt wieder. Der ersetzte steht im Verlauf.
planner-seating-of = Das ist der Sitzplan vom { $date }.
planner-seating-now = Das ist der aktuelle Sitzplan.
planner-restore = Sitzplan wieder nutzen
planner-keep = Im Verlauf ablegen
planner-now = Jetzt
planner-history-help = Wenn Sie den Sitzplan an einem späteren Tag ändern, wird der ersetzte hier aufbewahrt.
planner-separate-plan-made = Dies ist ein neuer Plan. { $name } steht unverändert unter „Meine Pläne“.
planner-example-name = Studio-Beispiel
planner-made-plans =
    { $count ->
        [one] { $count } neuer Plan wurde erstellt.
       *[other] { $count } neue Pläne wurden erstellt.
    }
planner-sheets-skipped = Auf { $sheets } wurde keine Namensliste gefunden.
planner-notes = Notizen
planner-no-desk = Kein Platz
planner-away = Fehlt
planner-filtered-out = Ausgefiltert
planner-empty-cell-spoken = { $heading } von { $name }: leer
planner-cell-spoken = { $heading } von { $name }: { $value }
planner-choose-person = { $name } wählen. { $place }
planner-sort-by = Nach { $heading } sortieren
planner-desk-heading = Platz
planner-nobody-found = Niemand passt zu Ihrer Eingabe. „Hinzufügen“ legt eine Person mit diesem Namen an.
planner-editing = { $heading } von { $name }
planner-type-name = Namen suchen oder hinzufügen
planner-earlier-columns = Vorige Spalten zeigen
planner-later-columns = Weitere Spalten zeigen
planner-add-column = Neue Spalte
planner-remove-everyone = Alle entfernen
planner-show-person = Platz zeigen
planner-mark-back = Ist wieder da
planner-mark-away = Ist abwesend
planner-remove-person = Person entfernen
planner-paste-by-keys = Kopieren Sie die Namen aus einer Tabelle oder einem Dokument und drücken Sie hier Strg+V.
planner-paste-by-touch = Kopieren Sie die Namen aus einer Tabelle oder einem Dokument und fügen Sie sie oben ein.
planner-way-paste = Liste einfügen
planner-way-open = Datei öffnen
planner-way-open-help = Möglich sind Excel-Mappen, CSV-Dateien und Textdateien mit einem Namen pro Zeile.
planner-way-type = Namen eingeben
planner-way-type-help = Geben Sie oben jeden Namen ein und drücken Sie „Hinzufügen“.
planner-who-is-in = Wer braucht einen Platz?
planner-plan-is-private = Die Datei enthält alle Spalten und Regeln. Geben Sie sie nicht weiter.
planner-colours-show = Die Farben zeigen { $column }.
planner-csv-columns = Namensliste und CSV-Datei enthalten auch { $columns }.
planner-private-copy-saved = Das ist Ihre private Kopie. Geben Sie sie nicht weiter.
planner-a4 = A4
planner-a3 = A3
planner-letter = Letter
planner-tabloid = Tabloid
planner-pages-room = Der Raum
planner-pages-names = Namensliste
planner-print-moves = Wer wechselt
planner-pages-cards = Tischkarten
planner-none = keine
planner-marks = Vermerke: { $columns }
planner-print-title-is = Titel: { $title }
planner-print-date = Heutiges Datum drucken
planner-print-colours = Farben: { $columns }
planner-print-columns = Weitere Spalten: { $columns }
planner-private-copy = Private Kopie mit meinen Vermerken
planner-nothing-to-print = Diese Seiten wären leer. Haken Sie eine andere Seitenart an.
planner-preview-spoken = Vorschau von Seite { $number } mit dem Titel { $title }.
planner-save-private = Privates PDF speichern
planner-save-pdf = PDF speichern
planner-print-help = Öffnen Sie zum Drucken das gespeicherte PDF. Ein Bild des Raums liegt bei.
planner-name-label = Welche Kennung hat der erste Platz?
planner-name-label-help = Die anderen Plätze zählen von dort weiter. Ein Großbuchstabe vor der Zahl wechselt mit jedem Tisch oder jeder Reihe: Auf 4.A01 folgt 4.A02 und dann 4.B01. Ein leeres Feld entfernt die Kennungen.
planner-label-desks = Kennung
planner-name-area = Wie heißt dieser Bereich?
planner-name-area-help = Der Name steht im Sitzplan. Jemand kann den Bereich auch brauchen, so wie einen Stehtisch.
planner-name-plan = Plan benennen
planner-name-plan-help = Der Name steht unter „Meine Pläne“ und ist der Titel im Druck, wenn Sie keinen anderen wählen.
planner-rename = Umbenennen
planner-name-room = Raum speichern
planner-name-room-help = Geben Sie dem Raum einen Namen, etwa Raum 12. Dann können Sie seine Plätze in jedem anderen Plan nutzen.
planner-save = Speichern
planner-name-column = Neue Spalte
planner-name-column-help = Geben Sie die Überschrift ein, etwa Team. Eine Spalte bleibt privat, solange Sie sie nicht drucken lassen.
planner-add = Hinzufügen
planner-name-title = Titel ändern
planner-name-title-help = Der Titel steht oben auf jeder Seite. Bleibt das Feld leer, gilt der Name des Plans.
planner-room-saved = { $name } ist gespeichert. In anderen Plänen finden Sie ihn unter „Meine Räume“.
planner-no-desk-here = Reihe { $row }, Feld { $place }: kein Platz
planner-scroll-left = Nach links
planner-scroll-right = Nach rechts
planner-scroll-up = Nach oben
planner-scroll-down = Nach unten
planner-update-room = Neue Plätze übernehmen
planner-too-few-desks =
    { $desks ->
        [one] Es gibt nur { $desks } Platz für { $people }. Fügen Sie Plätze hinzu.
       *[other] Es gibt nur { $desks } Plätze für { $people }. Fügen Sie Plätze hinzu.
    }
planner-room-is = Das ist { $name }.
planner-room-differs = Die Plätze weichen von { $name } ab. Speichern aktualisiert den Raum.
planner-place-help = Drücken Sie einen Punkt für einen neuen Platz, einen Platz zum Entfernen. Ziehen über Punkte ergibt einen Tisch.
planner-move-help = Ziehen Sie einen Platz, oder drücken Sie ihn und dann das Ziel.
planner-desk-count =
    { $desks ->
        [one] Es gibt { $desks } Platz für { $people }.
       *[other] Es gibt { $desks } Plätze für { $people }.
    }
planner-start-from = Vorlage
planner-saved-rooms = Meine Räume
planner-save-room = Raum speichern
planner-tool-place = Setzen/entfernen
planner-tool-move = Bewegen
planner-delete-room-warning = Drücken Sie noch einmal „Löschen“. Pläne mit diesem Raum behalten ihre Plätze.
planner-desks =
    { $desks ->
        [one] { $desks } Platz
       *[other] { $desks } Plätze
    }
planner-use-room = Raum nutzen
planner-use-room-spoken = { $name } nutzen
planner-delete = Löschen
planner-delete-spoken = { $name } löschen
planner-no-rooms = Sie haben noch keinen Raum gespeichert. Ordnen Sie die Plätze an und drücken Sie „Raum speichern“. Dann kann ihn jeder Plan nutzen.
planner-kind-needs = Ausstattung
planner-kind-days = Plätze teilen
planner-kind-mix = Gemischte Tische
planner-kind-neighbours = Neue Nachbarn
planner-kind-wishes = Bei Wunschperson
planner-kind-near = Teams nah beieinander
planner-move-up = Nach oben
planner-move-up-spoken = Wunsch { $number } nach oben
planner-edit-preference = Wunsch { $number } ändern
planner-remove-preference = Wunsch { $number } entfernen
planner-distance = Abstand
planner-distance-spoken = Abstand für Regel { $number }
planner-add-preference = Neuer Wunsch
planner-rules-have-namesakes = Ohne ID-Spalte kann eine Regeldatei gleiche Namen nicht unterscheiden. Sie müssen sie daher bearbeiten: { $names }.
planner-rules-are-private = Die Datei nennt die Personen in Ihren Regeln. Geben Sie sie nicht weiter.
planner-kind-together = Zusammen
planner-kind-apart = Getrennt
planner-kind-rows = Bestimmte Reihen
planner-kind-fixed = Am Platz fixieren
planner-kind-order = Sortiert
planner-rule-broken = Regel { $number } ist noch nicht erfüllt.
planner-rule-followed = Regel { $number } ist erfüllt.
planner-rule-waits =
    { $count ->
        [one] Regel { $number } wartet auf { $names }. Diese Person hat zurzeit keinen Platz.
       *[other] Regel { $number } wartet auf { $names }. Diese Personen haben zurzeit keinen Platz.
    }
planner-edit = Ändern
planner-edit-rule = Regel { $number } ändern
planner-remove = Entfernen
planner-remove-rule = Regel { $number } entfernen
planner-alphabet = Alphabet: { $language }
planner-alphabet-standard = Alphabet: Standard
planner-add-rule = Neue Regel
planner-no-rules-title = Es gibt keine Regeln
planner-no-rules = Alle dürfen überall sitzen. Eine Regel muss immer eingehalten werden. Ein Wunsch wird erfüllt, soweit die Regeln es erlauben. Sie können diesen Schritt auch überspringen.
planner-searching = Suche läuft…
planner-problem-count =
    { $problems ->
        [one] Der Sitzplan hat { $problems } Problem. „Beheben“ setzt möglichst wenige Personen um.
       *[other] Der Sitzplan hat { $problems } Probleme. „Beheben“ setzt möglichst wenige Personen um.
    }
planner-fix-seating = Probleme beheben
planner-save-rules = Regeldatei speichern
planner-studio-rules = Beispielregeln hinzufügen
planner-remove-all = Alle Regeln entfernen
planner-summary = { $name } · { $people }
planner-copy-name = { $name } Kopie
planner-my-plans = Meine Pläne
planner-people = Personen
planner-room = Raum
planner-rules = Regeln
planner-seating = Sitzplan
planner-print = Drucken
planner-present = Vorführen
planner-history = Verlauf
planner-columns = Spalten
planner-check-list = Liste prüfen
planner-cause = { $cause }
planner-nothing-chosen = Wählen Sie erst mindestens einen Eintrag.
planner-too-few-people = Wählen Sie mindestens zwei Personen.
planner-not-a-number = Wählen oder tippen Sie eine Zahl, etwa 3 oder 0,5.
planner-no-people-yet = Der Plan hat noch keine Personen. Ergänzen Sie sie in Schritt 1.
planner-no-name = Der Name fehlt noch.
planner-no-desk-picked = Wählen Sie erst einen Platz und dann sein neues Feld.
planner-room-name-taken = Ein anderer Raum heißt schon { $name }. Wählen Sie einen anderen Namen.
planner-still-searching = Die Suche läuft noch. Warten Sie oder drücken Sie unter „Sitzplan“ auf „Stopp“.
planner-list-not-checked = Prüfen Sie erst diese Liste oder drücken Sie „Abbrechen“.
planner-nothing-to-undo = Nichts ist rückgängig zu machen.
planner-nothing-to-redo = Es gibt nichts zu wiederholen.
planner-nothing-to-reset = Es gibt nichts zurückzusetzen. Das ist schon der erste Sitzplan für diese Regeln.
planner-nothing-to-fix = Es gibt nichts zu beheben.
planner-nothing-better = Es fand sich kein besserer Sitzplan. Ändern Sie eine Regel oder den Raum.
planner-same-chart = Das Mischen ergab wieder denselben Sitzplan.
planner-nobody-picked = Wählen Sie erst eine Person und dann ihren neuen Platz.
planner-nobody-to-pin = Wählen Sie erst eine Person an einem Platz. Mit „Fixieren“ bleibt sie dann dort.
planner-not-seated = Diese Person ist abwesend oder ausgefiltert und hat daher keinen Platz.
planner-row-is-full = In dieser Reihe ist kein Platz frei.
planner-rows-have-no-gaps = Im Studio füllt sich jede Reihe von links.
planner-already-kept = Dieser Sitzplan steht schon im Verlauf.
planner-last-page-kind = Mindestens eine Seitenart muss gedruckt werden.
planner-needs-column = Dafür braucht es eine Spalte neben den Namen. Legen Sie unter „Personen“ eine an oder öffnen Sie so eine Liste.
planner-same-preference = Diesen Wunsch hat der Plan schon.
planner-no-desk-selected = Wählen Sie erst Plätze aus. Drücken Sie sie oder ziehen Sie darüber.
planner-nothing-to-erase = Dort ist weder Wand noch Möbel noch Bereich.
planner-edge-of-room = Der Rand des Raums ist für Wände und Möbel. Dort kann kein Platz stehen.
planner-no-columns = Diese Liste hat nur Namen. Eine Spalte ergänzen Sie in Schritt 1.
planner-damaged-plan = Dieser Plan ist beschädigt und nicht lesbar.
planner-keys-click = Klicken, ziehen
planner-move-people = Umsetzen oder tauschen
planner-keys-paste = Strg+V
planner-keys-paste-does = Namensliste einfügen
planner-reset = Zurücksetzen
planner-export = Export
planner-keys-edit = Rückgängig, zurücksetzen, exportieren
planner-previous-page = Vorige Seite
planner-next-page = Nächste Seite
planner-keys-pages = Anderen Teil eines großen Raums zeigen
planner-zoom-in = Größer
planner-zoom-out = Kleiner
planner-keys-zoom = Größer, kleiner, Person suchen
planner-touch-drag = Tippen, ziehen
planner-touch-swipe = Wischen
planner-touch-scroll = Liste scrollen
planner-tip-saved = Pläne speichern sich selbst auf diesem Gerät. „Rückgängig“ nimmt jede Änderung am Plan zurück.
planner-tip-newer = Ändert sich Ihre Liste, öffnen Sie die neue Liste im Plan. Sie können jede Änderung vorher prüfen.
planner-tip-classes = Aus einer Arbeitsmappe mit einer Klasse pro Blatt oder einer Liste mit der Spalte Klasse entstehen alle Ihre Pläne auf einmal.
planner-tip-fix = „Beheben“ setzt für die Regeln möglichst wenige um. „Mischen“ setzt alle neu. „Fixieren“ hält eine Person an einem Platz.
planner-tip-present = „Vorführen“ zeigt nur den Raum und die Namen und eignet sich daher für den Beamer.
planner-title = Sitzplaner
planner-tagline = Planen, wer in Klasse oder Büro wo sitzt.
planner-goal = Erstellen Sie einen Sitzplan in fünf Schritten: Personen hinzufügen, Raum einrichten, Regeln festlegen, Sitzplan prüfen und drucken.
planner-open-plan = { $name } öffnen: { $facts }
planner-options-of = { $name } umbenennen, kopieren, speichern oder löschen
planner-step-people = Namensliste einfügen, öffnen oder eingeben.
planner-step-room = Die Plätze wie in Ihrem Raum anordnen.
planner-step-rules = Festlegen, wer getrennt, zusammen oder vorn sitzt.
planner-step-seating = Mischen oder Personen durch Ziehen tauschen.
planner-step-print = Als PDF speichern oder am Beamer zeigen.
planner-start-by-drop = Sie haben noch keine Pläne. Drücken Sie „Neuer Plan“, fügen Sie eine Namensliste ein oder ziehen Sie eine Tabelle hierher.
planner-start-by-paste = Sie haben noch keine Pläne. Drücken Sie „Neuer Plan“ oder fügen Sie Namen ein.
planner-start-by-touch = Sie haben noch keine Pläne. Drücken Sie „Neuer Plan“.
planner-forget-files = Diese Dateien nicht nutzen
planner-check-to-see = „Liste prüfen“ zeigt Ihnen den Grund.
planner-has-classes = Sie enthält mehrere Klassen. Für je einen Plan drücken Sie „Liste prüfen“.
planner-make-plan = Plan daraus erstellen
planner-given = { $file } enthält { $people }.
planner-given-names = Sie beginnt mit { $names }.
planner-duplicate = Duplizieren
planner-save-plan-file = Als Datei speichern
planner-options-title = Was möchten Sie tun?
planner-delete-plan = Diesen Plan löschen
planner-new-plan = Neuer Plan
planner-deleted = { $name } wurde gelöscht.
planner-see-in-studio = Im Studio ansehen
planner-see-example = Beispiel ansehen
planner-begin-with = Neuen Plan mit „{ $step }“ beginnen
planner-help = Hilfe
planner-or-begin = Oder neuen Plan beginnen mit
planner-map-of-parts = Der Raum wird in { $count } Teilen gedruckt. Diese Seite zeigt, wohin jeder Teil gehört.
planner-part-of = Teil { $number } von { $count } · { $view }
planner-print-index = Wer sitzt wo
planner-too-many-to-print = Die Liste hat { $count } Personen. Für ein Bild oder PDF sind höchstens { $limit } erlaubt.
planner-too-large-to-print = Ein Bild dieses Raums wäre größer als die erlaubten { $limit } Megapixel.
planner-no-font = Keine Schrift auf diesem Computer hat alle Buchstaben von { $names }. Die fehlenden erscheinen als Kästchen.
planner-print-title = Sitzplan
planner-incomplete =
    { $count ->
        [one] Der Sitzplan ist unvollständig: { $count } Person hat keinen Platz.
       *[other] Der Sitzplan ist unvollständig: { $count } Personen haben keinen Platz.
    }
planner-unfinished = Dieser Sitzplan erfüllt noch nicht alle Regeln.
planner-subject-on = { $day } · { $subject }
planner-private-label = PRIVATE KOPIE. Nicht aushängen oder weitergeben.
planner-rule-same-far-apart = Personen mit gleichem Wert bei { $column } sitzen mindestens { $distance } Felder auseinander.
planner-rule-far-apart = { $names } sitzen mindestens { $distance } Felder auseinander.
planner-rule-needs = Alle bekommen einen Platz mit den Merkmalen aus der Spalte { $column }.
planner-rule-days = Wer laut { $column } an anderen Tagen kommt, darf einen Platz teilen.
planner-prefer-mix = Jeder Tisch ist nach { $column } gut gemischt.
planner-prefer-new = Alle bekommen andere Nachbarn als in den letzten Sitzplänen im Verlauf.
planner-prefer-wishes = Alle sitzen bei einer Wunschperson aus { $column }.
planner-prefer-same-near = Personen mit gleichem Wert bei { $column } sitzen nah beieinander.
planner-prefer-near = Personen aus { $values } sitzen nah beieinander.
planner-all-days = Alle Tage
planner-rule-order-by = Jede Reihe ist nach { $column } sortiert.
planner-rule-alphabetical = Jede Reihe ist alphabetisch sortiert.
planner-rule-rows-counted = Für { $test } gilt: { $rows }.
planner-rule-rows-column = Für „{ $test }“ gilt: { $rows }.
planner-rule-rows-named =
    { $count ->
        [one] { $names } sitzt in { $rows }.
       *[other] { $names } sitzen in { $rows }.
    }
planner-rule-same-together = Personen mit gleichem Wert bei { $column } sitzen zusammen.
planner-rule-together = { $names } sitzen zusammen.
planner-rule-same-apart = Personen mit gleichem Wert bei { $column } sitzen getrennt.
planner-rule-apart = { $names } sitzen getrennt.
planner-rule-pinned = { $names } ist fixiert: { $desk }.
planner-rules-waiting = Die Regeln in { $file } gelten für die nächste Liste, die Sie öffnen.
planner-from-back = von hinten
planner-from-front = von vorn
planner-seen-from = Blick { $view }
planner-room-changed = Der gespeicherte Raum { $name } wurde in einem anderen Plan geändert.
planner-left-out-count =
    { $count ->
        [one] { $count } Zeile wird weggelassen.
       *[other] { $count } Zeilen werden weggelassen.
    }
planner-people-count =
    { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
    }
planner-numbered-plan = Plan { $number }
planner-keys-arrows = Pfeile
planner-keys-walk = Roboter bewegen (oder Boden anklicken)
planner-touch-floor = Boden antippen
planner-touch-walk = Roboter dorthin bewegen
planner-studio-tip-point = Zeige auf eine Person, um zu sehen, welche Regel ihre Reihe bestimmt.
planner-studio-tip-no-entry = Hebst du eine Person hoch, markiert ein Verbotsschild jeden Platz, der eine Regel verletzen würde.
planner-studio-tip-planner = Für eine eigene Klasse oder ein Büro öffne den Sitzplaner unter „Alle Spiele“.
planner-studio-title = Studio-Sitzplan
planner-studio-tagline = Vier Regeln verteilen neun Leute.
planner-studio-goal = In diesem Studio arbeiten neun Leute, und vier Regeln bestimmen, wo sie sitzen. Führe den Roboter durch die Tür und sieh zu, wie sie Platz nehmen. Setze dann jemanden um und sieh, welche Regel verletzt wird.
planner-studio-hint = Ziehe jemanden auf einen anderen Platz und sieh, welche Regel das verletzt.
planner-walk-in = Klicke auf diesen Raum oder halte Pfeil nach oben. Dann geht der Roboter hinein und schaltet den Sitzplan an.
planner-walk-in-by-touch = Tippe auf diesen Raum. Dann geht der Roboter hinein und schaltet den Sitzplan an.
planner-change-joins = { $name } kommt dazu.
planner-change-leaves = { $name } geht.
planner-change-leaves-rules =
    { $count ->
        [one] { $name } geht und wird aus { $count } Regel entfernt.
       *[other] { $name } geht und wird aus { $count } Regeln entfernt.
    }
planner-change-maybe-renamed = { $name } heißt jetzt wohl { $newer }.
planner-change-renamed = { $name } heißt jetzt { $newer }.
planner-change-column = Die Spalte { $heading } kommt dazu.
planner-change-filled = { $name }: { $heading } wird auf { $to } gesetzt.
planner-change-cleared = { $name }: { $heading } wird geleert. Bisher: { $from }.
planner-change-cell = { $name }: { $heading } ändert sich von { $from } zu { $to }.
planner-other-class = Niemand von dieser Liste ist in diesem Plan. Es ist wohl eine andere Klasse, die einen eigenen Plan bekommen kann.
planner-mostly-other-class =
    { $matched ->
        [one] Nur { $matched } der { $count } Personen dieser Liste ist in diesem Plan. Es ist wohl eine andere Klasse, die einen eigenen Plan bekommen kann.
       *[other] Nur { $matched } der { $count } Personen dieser Liste sind in diesem Plan. Es ist wohl eine andere Klasse, die einen eigenen Plan bekommen kann.
    }
planner-no-changes = Diese Liste ändert nichts an Ihrem Plan.
planner-changes-help = Entfernen Sie den Haken bei unerwünschten Änderungen. Wer bleibt, behält den Platz.
planner-complete-list =
    { $missing ->
        [one] Diese Liste ist vollständig. Daher geht { $missing } Person, die darauf fehlt.
       *[other] Diese Liste ist vollständig. Daher gehen { $missing } Personen, die darauf fehlen.
    }
planner-separate-plan = Neuen Plan daraus erstellen
planner-update-plan = Plan aktualisieren
planner-changes-heading = Was diese Liste ändert
planner-names = Namen
planner-months = Monate
planner-start-date = Startdatum
planner-id = ID
planner-filter = Filter
planner-printed = Gedruckt
planner-column-spoken = Die Spalte { $title }
planner-column-used-spoken = Die Spalte { $title }, genutzt als: { $used }
planner-delete-column = Diese Spalte löschen
planner-column-empty = Diese Spalte ist leer.
planner-examples = Zum Beispiel: { $examples }
planner-use-names = Sie enthält die Namen oder einen Teil davon.
planner-use-id = Sie enthält eine ID, die jede Person in neueren Listen findet.
planner-use-filter = Nur Personen mit bestimmten Werten brauchen einen Platz.
planner-use-export = In Namensliste und CSV-Datei ausgeben.
planner-use-service = Falls eine Regel die Dienstzeit nutzt, was steht in dieser Spalte?
planner-day-first = Tag zuerst
planner-month-first = Monat zuerst
planner-headings = Erste Zeile hat Überschriften
planner-hidden-columns = Auch ausgeblendete Spalten
planner-encoding = Codierung: { $name }
planner-columns-heading = Was steht in welcher Spalte?
planner-will-lose-fittings = Die jetzigen Wände, Möbel, Kennungen und Merkmale des Raums bleiben nicht alle erhalten.
planner-needs-means = Trennen Sie mehrere Angaben mit Kommas, etwa „Stehtisch, zwei Monitore“. Was Plätze haben, legen Sie unter „Raum“ fest: auswählen und „Merkmale“ drücken.
planner-days-means = Schreiben Sie Tage wie „Mo-Mi“ oder „Do, Fr“. Eine leere Zelle heißt jeden Tag. Geteilt wird, wenn Plätze knapp sind oder es hilft, eine Regel einzuhalten.
planner-distance-means = Felder werden entlang einer Reihe oder von vorn nach hinten gezählt. Ein Gang zählt als eines.
planner-mix-means = Jeder Tisch bekommt seinen Anteil von jedem Wert, etwa zwei Mädchen und zwei Jungen. In langen Reihen wechseln die Werte ab.
planner-wishes-means = Möglichst viele sitzen neben einer Person, die sie genannt haben. Der Vorname reicht, wenn ihn sonst niemand hat.
planner-near-means = Wählen Sie keines, sitzen stattdessen die Personen jedes Teams nah beieinander.
planner-features-means = Was sonst jemand braucht, steht auch hier, sobald Sie die Regel „Ausstattung“ hinzugefügt haben.
planner-labels-means = Mit einer Spalte kommt jede Person an den Platz mit ihrer Kennung. Gibt es keinen, erhält ihr jetziger Platz die Kennung.
planner-will-lose-people = Das entfernt { $names } aus diesem Plan.
planner-will-lose-rules =
    { $count ->
        [one] Diese Regel wird entfernt oder geändert:
       *[other] Diese { $count } Regeln werden entfernt oder geändert:
    }
planner-can-undo = Sie können das rückgängig machen.
planner-go-ahead = Ja, entfernen
planner-are-you-sure = Möchten Sie das entfernen?
planner-apart-means = Wer getrennt sitzt, sitzt nie am selben Tisch oder an Plätzen, die sich berühren. Einen größeren Abstand können Sie danach festlegen.
planner-together-means = Wer zusammen sitzt, hat aneinandergrenzende Plätze. Eine große Gruppe füllt ganze Tische, die nebeneinander stehen.
planner-filter-means = Alle anderen bleiben ohne Platz im Plan, und ihre Regeln warten auf sie.
planner-print-is-private = Das steht nur in Ihrer privaten Kopie.
planner-print-is-public = Das sehen alle, die die gedruckten Seiten sehen.
planner-colour-is-private = Diese Farben sind nur für Sie. Sie erscheinen weder beim Vorführen noch im Druck.
planner-type-number = Zahl eingeben oder unten wählen
planner-type-to-search = In dieser Liste suchen
planner-choose = { $label } wählen
planner-no-match = Nichts in dieser Liste passt zu Ihrer Eingabe.
planner-done = Fertig
planner-every-sheet = Für jedes Blatt einen Plan erstellen
planner-chosen-count = { $count } gewählt
planner-desk-with = { $place } ({ $features })
planner-is-away = (fehlt)
planner-desk-empty = { $place }: frei
planner-desk = { $place }: { $name }
planner-desk-picked = { $plain }, aufgenommen
planner-desk-would-break = { $plain }, würde eine Regel verletzen
planner-desk-free = { $plain }, darf in jeder Reihe sitzen
planner-desk-pinned = { $plain }, fixiert
planner-desk-breaks = { $plain }, verletzt eine Regel
planner-floor = Den Raum vergrößern
planner-turn = Blick { $view }
planner-rename-this = Den Plan { $name } umbenennen
planner-open-file = Datei öffnen
planner-open-spoken = Liste, Plandatei oder Regeldatei öffnen
planner-save-plan = Kopie speichern
planner-save-plan-spoken = Eine Kopie dieses Plans als private Datei speichern
planner-step = { $number }. { $name }
planner-where = { $name }: { $sheet }
planner-redo = Erneut
planner-results = Ergebnis
planner-all-preferences-met = Alle Regeln und Wünsche sind erfüllt.
planner-rules-kept = Keine Regel ist verletzt.
planner-relax = Regel lockern
planner-at-desk = Sitzt hier: { $desk }.
planner-has-no-rules = Keine Regel betrifft { $name }.
planner-help-arrange = „Verteilen“ setzt alle neu und erfüllt die Wünsche so gut wie möglich. Fixierte Personen bleiben.
planner-rule-number = Regel { $number }
planner-stop = Stopp
planner-stop-help = Mit „Stopp“ nehmen Sie den besten bisher gefundenen Sitzplan.
planner-filling = Reihen werden gefüllt…
planner-success = Geschafft!
planner-everyone-seated = Alle haben einen Platz.
planner-no-rules-yet = Es sind keine Regeln zu beachten.
planner-all-rules-followed = Der Sitzplan erfüllt alle Regeln.
planner-rules-wait =
    { $count ->
        [one] Keine Regel ist verletzt. { $count } Regel wartet auf Personen, die zurzeit keinen Platz haben.
       *[other] Keine Regel ist verletzt. { $count } Regeln warten auf Personen, die zurzeit keinen Platz haben.
    }
planner-one-problem = Es gibt 1 Problem.
planner-problem-number = Problem { $number } von { $count }
planner-next = Weiter
planner-next-problem = Nächstes Problem
planner-fact = { $label }: { $value }.
planner-put-down = Einen Platz für { $name } wählen.
planner-any-desk = Keine Regel sagt, wo { $name } sitzt.
planner-has-rules =
    { $count ->
        [one] { $name } hat { $count } Regel.
       *[other] { $name } hat { $count } Regeln.
    }
planner-help-fix = „Beheben“ setzt möglichst wenige um, bis die Regeln erfüllt sind.
planner-help-shuffle = „Mischen“ setzt alle neu und hält dabei die Regeln ein.
planner-help-pin = „Fixieren“ legt eine Regel an, die eine Person an ihrem Platz hält. Wählen Sie erst die Person.
planner-help-reset = „Zurücksetzen“ verwirft alle Wechsel und zeigt wieder den ersten Sitzplan für diese Regeln.
planner-help-colour = „Farbe“ zeigt eine Spalte, etwa Team, auf den Plätzen.
planner-help-export = „Export“ speichert PDF, Bild und CSV-Datei, wie in Schritt 5 eingestellt.
planner-help-present = „Vorführen“ füllt den Bildschirm mit Raum und Namen und verbirgt alles Private.
planner-help-history = „Verlauf“ zeigt die Sitzpläne früherer Tage und kann einen zurückholen.
planner-see-room = In Schritt 2 übernehmen Sie die neuen Plätze.
planner-show-rules = Regeln zeigen
planner-show-notes = Notizen zeigen
planner-moves = Wechsel
planner-show-moves = Zeigen, wer gewechselt hat, neu ist oder ging
planner-key = Legende
planner-show-key = Zeigen, was jede Farbe bedeutet
planner-and-more = Es gibt noch { $count } mehr.
planner-numbered = { $number }. { $rule }
planner-no-moves = Seit dem letzten Sitzplan im Verlauf gab es keine Wechsel, Zugänge oder Abgänge.
planner-zoom-by-mouse = Klicken Sie in den Raum oder drehen Sie das Mausrad, um die Namen größer zu sehen.
planner-zoom-by-touch = Tippen Sie auf den Raum, um die Namen größer zu sehen.
planner-hint = Zum Tauschen ziehen Sie eine Person auf eine andere oder drücken beide nacheinander. Zeigen Sie auf jemanden, um die Regeln zu sehen.
planner-cancel = Abbrechen
planner-next-step = Weiter: { $step }
planner-page-of = Seite { $number } von { $pages }
planner-stop-presenting = Schließen
planner-stop-presenting-spoken = Vorführen beenden
planner-pick = Auslosen
planner-will-be-seated =
    { $count ->
        [one] { $count } Person bekommt einen Platz.
       *[other] { $count } Personen bekommen einen Platz.
    }
planner-rules-do-not-fit = Die Regeln passen nicht zu dieser Liste.
planner-is-person = Eine Person
planner-is-heading = Überschrift
planner-one-person = Eine Person
planner-different-people = Mehrere Personen
planner-is-grid = Jede Zelle ist eine Person am Platz
planner-remove-rules = Regeln entfernen
planner-save-changes = Änderungen speichern
planner-see-changes = Änderungen ansehen
planner-use-list = Liste nutzen
planner-every-class = { $count } Pläne erstellen, einen je { $heading }
planner-choose-names-column = Drücken Sie oben „Spalten“ und wählen Sie die Spalte mit den Namen.
planner-nameless = (Zeile { $number } ohne Namen)
planner-mark-filtered = kein Platz
planner-line-filtered = { $name }, braucht keinen Platz
planner-mark-note = Notiz
planner-line-with-note = { $name }, mit privater Notiz
planner-line = Zeile { $number }: { $text }
planner-include = Aufnehmen
planner-include-line = Zeile { $number } aufnehmen
planner-notes-are-private = Zusatztext neben einem Namen bleibt eine private Notiz. Er wird nicht gedruckt.
planner-choose-a-name = Wählen Sie einen Namen, um die Person wegzulassen.
planner-print-note = Notiz mit dem Namen drucken
planner-private-note = { $name } hat diese private Notiz: { $note }
planner-leave-out = Weglassen
planner-preview-heading = Stimmt diese Liste?
planner-sheet = Blatt: { $title }
planner-table = Tabelle: { $title }
planner-distance-choice = Mindestens { $distance } Felder Abstand
planner-not-neighbours = Nur nicht nebeneinander
planner-labels-from = Die Spalte { $column }
planner-labels-count-up = Ab einer ersten Kennung zählen
planner-feature-standing = Stehtisch
planner-feature-two-screens = zwei Monitore
planner-feature-step-free = stufenlos
planner-missing-features = Kein Platz hat: { $features }. Wählen Sie unter „Raum“ Plätze aus und drücken Sie „Merkmale“.
planner-why-unclear = Ein genannter Name steht nicht auf der Liste oder ist nicht eindeutig. Sie können ihn unter „Personen“ korrigieren.
planner-why-missed = „Verteilen“ lässt einen Wunsch offen, wenn er eine Regel verletzen oder einen höheren Wunsch oder den einer anderen Person kosten würde.
planner-why-needs = Die Person braucht diese Merkmale am Platz: { $needs }.
planner-why-shares = Die Person teilt den Platz mit { $names }.
planner-why-mixed = Die Mischung nach { $column } ist hier ausgewogen.
planner-why-unmixed = Die Mischung nach { $column } ist hier nicht ausgewogen.
planner-why-near = Die Person sitzt nah bei den anderen aus dem Wunsch zu { $column }.
planner-why-far = Die Person sitzt abseits der anderen aus dem Wunsch zu { $column }.
planner-why-new = Alle Nachbarn sind neu.
planner-why-old = Die Person saß schon einmal bei { $names }.
planner-why-friends = Die Person sitzt wie gewünscht bei { $names }.
planner-why-no-friends = Die Person hat { $names } genannt, sitzt aber woanders.
planner-why-named = Sie ist Wunschperson von { $names }. Hier können sie zusammen sitzen.
planner-results-unclear = Diese Personen haben einen Namen genannt, der nicht auf der Liste steht oder nicht eindeutig ist und daher nicht zählt: { $names }. Sie können ihn unter „Personen“ korrigieren.
planner-results-help = Zuerst gelten die Regeln, dann die Wünsche in dieser Reihenfolge. Weiter oben unter „Regeln“ hat ein Wunsch mehr Gewicht.
planner-results-title = Wie die Wünsche erfüllt sind
planner-why-nothing = Keine Regel und kein Wunsch betrifft die Person. Jeder freie Platz passt.
planner-why-place = { $name } sitzt hier: { $desk }.
planner-why-title = Warum dieser Platz?
planner-relax-closer = Die Personen könnten näher sitzen, nur nicht nebeneinander.
planner-relax-closer-button = Abstand aufheben
planner-relax-prefer = Daraus könnte ein Wunsch werden: { $preference }
planner-relax-prefer-button = Zum Wunsch machen
planner-relax-remove = Sie könnte entfallen. „Rückgängig“ holt sie zurück.
planner-relax-remove-button = Regel entfernen
planner-relax-spoken = Regel { $number }: { $label }
planner-conflict-title = Lockern Sie eine dieser Regeln
planner-find-best = Besten Sitzplan suchen
planner-back-to-seating = Zurück zum Sitzplan
planner-or-share = Wer an verschiedenen Tagen kommt, kann auch Plätze teilen, siehe „Regeln“.
planner-select-help = Drücken Sie Plätze zum Auswählen oder ziehen Sie über mehrere.
planner-selected-help =
    { $count ->
        [one] { $count } Platz ist ausgewählt. Zum Bewegen ziehen Sie ihn oder drücken einen Punkt.
       *[other] { $count } Plätze sind ausgewählt. Zum Bewegen ziehen Sie sie oder drücken einen Punkt.
    }
planner-erase-help = Drücken Sie eine Wand, ein Möbelstück oder einen Bereich zum Löschen.
planner-put-help = Drücken Sie das gewünschte Feld.
planner-draw-end-help = Drücken Sie nun das andere Ende.
planner-draw-help = Ziehen Sie von einem Ende zum anderen oder drücken Sie beide nacheinander.
planner-select-all = Alle wählen
planner-select-none = Keine wählen
planner-copy-desks = Kopieren
planner-turn-desks = Drehen
planner-features = Merkmale
planner-erase = Löschen
planner-desk-count-days =
    { $desks ->
        [one] Es gibt { $desks } Platz, und der vollste Tag hat { $people }.
       *[other] Es gibt { $desks } Plätze, und der vollste Tag hat { $people }.
    }
planner-pointed-desk = { $desk }.
planner-tool-select = Auswählen
planner-tool-draw = Wände und Möbel
planner-fixture-here = { $title }, in Reihe { $row }, Feld { $place }
planner-moves-from-here = Umzüge ab diesem Sitzplan auflisten
planner-clear-desk = Platz freimachen
planner-print-moves-from = Wer wechselt, verglichen mit dem { $date }
planner-row-facing-away = Reihe { $row } (Rücken nach vorn)
planner-needs-a-desk = Jemand hat jetzt keinen Platz. Drücken Sie unter „Raum“ einen Punkt für einen neuen. Sonst wechselt niemand.
planner-press-again = Zum Löschen erneut drücken
