### A model made this translation, and no native speaker has checked it.

planning-seat-flag-for-list = Die Option { $flag } gilt für das Lesen einer Liste, aber dies ist eine Plandatei.
planning-seat-large-scale = Das Bild wäre größer als die erlaubten { $limit } Megapixel. Der größte Maßstab für diesen Sitzplan ist { $scale }.
planning-seat-unwritten = Glyphcade kann { $file } nicht schreiben: { $cause }
planning-seat-note = Hinweis: { $note }
planning-labelled-desk = Platz { $label }
planning-labelled-desk-label = Platz { $label }
planning-desk = Reihe { $row }, Platz { $desk }
planning-desk-label = Reihe { $row }, Platz { $desk }
planning-row = Reihe { $row }
planning-problem-no-desk = { $name } hat keinen Platz.
planning-problem-conflict = { $name } sitzt in Reihe { $row }. Keine Reihe erfüllt zugleich { $rules }.
planning-problem-wrong-row = { $name } sitzt in Reihe { $row }. Das verletzt { $rules }.
planning-problem-order = { $name } sitzt nach { $other }. Das verletzt { $rule }.
planning-problem-too-full =
    { $people ->
        [one]
            { $desks ->
                [one] Reihe { $row } hat { $people } Person, aber nur { $desks } Platz.
               *[other] Reihe { $row } hat { $people } Person, aber nur { $desks } Plätze.
            }
       *[other]
            { $desks ->
                [one] Reihe { $row } hat { $people } Personen, aber nur { $desks } Platz.
               *[other] Reihe { $row } hat { $people } Personen, aber nur { $desks } Plätze.
            }
    }
planning-problem-away = { $name } sitzt nicht bei { $other }. Das verletzt { $rule }.
planning-problem-next-to = { $name } sitzt neben { $other }. Das verletzt { $rule }.
planning-problem-wrong-desk = { $name } sitzt hier: { $desk }. Das verletzt { $rule }.
planning-answer-skip-line = Mit --skip-line { $line } lassen Sie Zeile { $line } weg.
planning-taken-out-of-rules =
    { $count ->
        [one] Diese Person steht nicht auf der neuen Liste und wurde aus den Regeln entfernt: { $names }.
       *[other] Diese Personen stehen nicht auf der neuen Liste und wurden aus den Regeln entfernt: { $names }.
    }
planning-change-moves = wechselt von { $from } zu { $to }
planning-change-joins = ist neu: { $to }
planning-change-leaves = verlässt { $from }
planning-change-no-desk = hat keinen Platz
planning-moves = { $name } wechselt von { $from } zu { $to }.
planning-joins = { $name } ist neu: { $to }.
planning-leaves = { $name } verlässt { $from }.
planning-output-preference = Wunsch { $number }: { $summary }
planning-missed-out = Für { $names } ist er nicht erfüllt.
planning-output-away = Diese Person ist als abwesend markiert.
planning-output-empty = (leer)
planning-output-row = Reihe { $row }: { $names }
planning-output-free = Frei versetzbar: { $names }
planning-output-problem = Problem: { $problem }
planning-output-success = Geschafft!
planning-output-filtered = Der Filter lässt diese Person weg.
planning-in-file = { $file }: { $cause }
planning-in-studio-list = Die Personalliste des Studios: { $cause }
planning-in-rules = Die Regeln passen nicht zu diesem Plan. { $cause }
planning-export-has-no-rules = Dieser exportierte Sitzplan enthält weder Regeln noch Raum. Ergänzen Sie die Regeln mit --rules DATEI oder geben Sie bei --previous eine Plandatei an. Eine Plandatei speichern Sie mit --plan DATEI.
planning-room-too-large = Der Raum ist größer als die erlaubten { $rows } Reihen mit je { $width } Plätzen.
planning-room-unknown-sign = Reihe { $row } des Raums enthält das Zeichen { $sign }. Nutzen Sie "x" für einen Platz und "." für eine Lücke.
planning-room-no-desks = Der Raum braucht mindestens einen Platz.
planning-room-too-many-desks = Der Raum hat mehr als die erlaubten { $limit } Plätze.
planning-layout-rows = Reihen
planning-layout-pairs = Paare
planning-layout-pods = Gruppen
planning-layout-horseshoe = U-Form
planning-name-and-line = { $name } (Zeile { $line })
planning-citation = Regel { $number } ({ $outline })
planning-ask-sheet = Welches Blatt enthält die Liste? Die Datei hat { $sheets }.
planning-table = Tabelle { $number } ({ $title })
planning-ask-table = Welche Tabelle enthält die Liste? Die Datei hat { $tables }.
planning-ask-names = Welche Spalte enthält die Namen? Die Überschriften sind nicht eindeutig.
planning-ask-names-among = Welche Spalte enthält die Namen? Diese sehen alle danach aus: { $columns }.
planning-ask-heading = Ist { $text } in Zeile { $line } eine Person oder eine Überschrift?
planning-ask-repeat = { $name } steht in { $lines } Zeilen. Ist das eine Person, oder sind es { $lines } verschiedene?
planning-ask-years = Welche Spalte nennt die Dienstjahre, { $first } oder { $second }?
planning-ask-dates = Steht beim Datum in der Spalte { $column } der Tag oder der Monat zuerst?
planning-answer-sheet = Antworten Sie mit --sheet NAME.
planning-answer-table = Antworten Sie mit --table NUMMER.
planning-answer-names = Antworten Sie mit --name-column SPALTE.
planning-answer-names-or-grid = Antworten Sie mit --name-column SPALTE. Ist jede Zelle eine Person an einem Platz, nutzen Sie --grid.
planning-answer-heading = Antworten Sie mit --seat-line { $line } für eine Person oder --skip-line { $line } für eine Überschrift.
planning-answer-repeat = Antworten Sie mit --repeated once für eine Person oder --repeated each für verschiedene.
planning-answer-start = Antworten Sie mit --start-column SPALTE.
planning-answer-years = Antworten Sie mit --years-column SPALTE.
planning-answer-dates = Antworten Sie mit --dates dmy für Tag zuerst oder --dates mdy für Monat zuerst.
planning-filtered = Der Filter lässt { $filtered } der Personen auf der Liste weg.
planning-matches-nobody = { $rule } trifft auf niemanden zu. Prüfen Sie die Schreibweise des Werts.
planning-line-and-text = { $line } ({ $text })
planning-private-remarks =
    { $count ->
        [one] Der Zusatztext neben diesem Namen bleibt privat und wird nicht gedruckt: { $names }.
       *[other] Der Zusatztext neben diesen Namen bleibt privat und wird nicht gedruckt: { $names }.
    }
planning-repeated-names =
    { $count ->
        [one] Dieser Name steht in mehreren Zeilen: { $names }. Jede Zeile bekommt einen eigenen Platz.
       *[other] Diese Namen stehen in mehreren Zeilen: { $names }. Jede Zeile bekommt einen eigenen Platz.
    }
planning-double-booking = Die Datei vergibt Reihe { $row }, Platz { $desk } an mehrere Personen: { $names }. Alle außer { $first } wurden umgesetzt.
planning-not-a-plan = Diese JSON-Datei ist weder eine Plandatei noch eine Namensliste.
planning-newer-plan = Diese Plandatei stammt aus einer neueren Version von Glyphcade. Aktualisieren Sie Glyphcade zum Öffnen.
planning-damaged-plan = Die Plandatei ist in Zeile { $line } bei Zeichen { $character } beschädigt.
planning-misfit-plan = Die Plandatei ist beschädigt. Liste, Regeln und Plätze passen nicht zusammen.
planning-matched-by-name = Der frühere Sitzplan und die neue Liste haben nicht beide die Spalte { $title }. Daher wurde nach Namen zugeordnet.
planning-matched-in-order = Personen mit gleichem Namen ({ $names }) wurden in der Reihenfolge der beiden Listen zugeordnet. Wählen Sie zum Unterscheiden eine Spalte mit IDs.
planning-at-line = Zeile { $line }: { $cause }
planning-cause = { $cause }
planning-rules-too-large = Die Regeldatei ist größer als die erlaubten { $limit } MB.
planning-rules-unreadable = Diese Zeile ist nicht lesbar ({ $cause }).
planning-unknown-key = Hier gibt es keine Einstellung { $key }. Möglich sind { $keys }.
planning-missing-key = Diese Regel braucht die Einstellung { $key }.
planning-misplaced-key = Setzen Sie die Einstellung "{ $key }" an den Anfang der Datei, über die erste Überschrift wie [[rule]].
planning-not-a-number = Dieser Wert muss eine Zahl ohne Anführungszeichen sein.
planning-not-whole = Dieser Wert muss eine ganze Zahl ohne Anführungszeichen sein.
planning-not-whole-numbers = Dieser Wert muss eine ganze Zahl oder eine Liste ganzer Zahlen ohne Anführungszeichen sein.
planning-single-brackets = Jede Regel muss mit einer Überschrift in doppelten eckigen Klammern beginnen, etwa [[rule]].
planning-not-a-list = Dieser Wert muss eine Liste in eckigen Klammern sein.
planning-damaged-heading = Dieser Sitzplan speichert seine Regeln in der letzten Überschrift. Sie ist bei Zeichen { $character } beschädigt.
planning-two-rooms = Die Einstellung "floor" legt Reihen und Plätze schon fest. Entfernen Sie "rows" und "desks_per_row".
planning-row-count = Die Zahl der Reihen muss zwischen 1 und { $limit } liegen.
planning-too-many-row-rules = Es gibt mehr als die erlaubten { $limit } Reihenregeln.
planning-too-many-rules = Es gibt insgesamt mehr als die erlaubten { $limit } Regeln.
planning-desk-counts =
    { $rows ->
        [one] Die Einstellung "desks_per_row" muss eine Zahl von 1 bis { $limit } sein oder eine Liste mit { $rows } solchen Zahl, eine je Reihe.
       *[other] Die Einstellung "desks_per_row" muss eine Zahl von 1 bis { $limit } sein oder eine Liste mit { $rows } solchen Zahlen, eine je Reihe.
    }
planning-not-a-language = { $language } ist kein Sprachcode. Der Code für Schwedisch ist zum Beispiel "sv".
planning-not-a-filter = Die Einstellung "only" braucht eine Spalte, etwa when = "Status". Sie darf keine Reihe haben.
planning-no-such-row = Es gibt keine Reihe { $row }. Die Reihen sind von 1 bis { $rows } nummeriert.
planning-no-such-desk = { $desk } gibt es im Raum nicht.
planning-not-one-preference = Jedes [[prefer]] braucht genau eines von mix, new_neighbours = true, wishes und near. Geben Sie jedem Wunsch eine eigene Zeile [[prefer]].
planning-too-many-preferences = Ein Plan darf höchstens { $limit } Wünsche haben.
planning-bad-distance = Nur [[apart]] kann einen Abstand haben, und zwar von 2 bis { $limit } Feldern.
planning-repeated-desk = { $desk } ist doppelt beschrieben.
planning-repeated-label = Zwei Plätze hätten die Kennung { $label }.
planning-label-length = Die Kennung eines Platzes muss 1 bis { $limit } Zeichen haben.
planning-too-many-fixtures = Ein Raum darf höchstens { $limit } Wände, Bereiche und Möbel haben.
planning-fixture-outside = Das hat keine Größe oder liegt außerhalb des größten Raums.
planning-fixture-on-desk = Eine Wand oder ein Möbelstück kann nicht auf einem Platz stehen ({ $desk }).
planning-unknown-choice = Erlaubt sind nur diese Werte: { $choices }.
planning-desk-zero = Es gibt keinen Platz 0. Plätze werden ab 1 gezählt.
planning-needs-row = Diese Regel braucht eine Reihe, etwa row = 1.
planning-needs-people = Diese Regel braucht entweder eine Spalte in "when" oder Namen in "people". Eine Regel mit Namen kann nicht auch eine Spalte prüfen.
planning-needs-group = Jede Regel "{ $key }" braucht entweder eine Spalte in "by" oder mindestens zwei Namen in "people".
planning-needs-test = Diese Regel braucht einen dieser Vergleiche: less_than, at_most, at_least, more_than, is oder is_not.
planning-not-finite = Eine Grenze in einer Regel muss eine normale Zahl sein, nicht inf oder nan.
planning-empty-range = Keine Zahl liegt innerhalb beider Grenzen dieser Regel. Schreiben Sie für jede Grenze eine eigene Regel.
planning-no-years = Die Liste hat keine Dienstjahre. Wählen Sie deren Spalte mit --years-column oder --start-column.
planning-no-column = Die Liste hat keine Spalte { $column }. Regeln können { $columns } nutzen.
planning-not-listed = { $name } steht nicht auf der Liste.
planning-shared-name = Mehrere Personen heißen { $name }. Wählen Sie eine Spalte mit IDs und nutzen Sie in der Regel die ID dieser Person.
planning-empty-filter = Der Filter lässt alle auf der Liste weg. Prüfen Sie die Schreibweise des Werts.
planning-outline-needs = ein passender Platz
planning-outline-days = Platz nur an verschiedenen Tagen teilen
planning-years-at-least =
    { $limit ->
        [one] mindestens { $limit } Dienstjahr
       *[other] mindestens { $limit } Dienstjahre
    }
planning-years-more-than =
    { $limit ->
        [one] mehr als { $limit } Dienstjahr
       *[other] mehr als { $limit } Dienstjahre
    }
planning-years-less-than =
    { $limit ->
        [one] weniger als { $limit } Dienstjahr
       *[other] weniger als { $limit } Dienstjahre
    }
planning-years-at-most =
    { $limit ->
        [one] höchstens { $limit } Dienstjahr
       *[other] höchstens { $limit } Dienstjahre
    }
planning-years-is = { $values } Dienstjahre
planning-years-is-not = Dienstjahre ungleich { $values }
planning-letters-at-least = Namen mit mindestens { $limit } Buchstaben
planning-letters-more-than = Namen mit mehr als { $limit } Buchstaben
planning-letters-less-than = Namen mit weniger als { $limit } Buchstaben
planning-letters-at-most = Namen mit höchstens { $limit } Buchstaben
planning-letters-is = Namen mit { $values } Buchstaben
planning-letters-is-not = Namen mit nicht genau { $values } Buchstaben
planning-column-at-least = { $column } ist mindestens { $limit }
planning-column-more-than = { $column } ist größer als { $limit }
planning-column-less-than = { $column } ist unter { $limit }
planning-column-at-most = { $column } ist höchstens { $limit }
planning-column-is = { $column } ist { $values }
planning-column-is-not = { $column } ist nicht { $values }
planning-either = { $first } oder { $last }
planning-empty-value = leer
planning-text = { $text }
planning-row-range = Reihe { $first } bis { $last }
planning-row-choice = Reihe { $rows }
planning-rule-alphabetical = alphabetische Reihenfolge
planning-rule-row = { $people }: { $rows }
planning-outline-order = die Reihenfolge je Reihe
planning-outline-together = zusammen sitzen
planning-outline-apart = getrennt sitzen
planning-outline-pinned = fixiert in Reihe { $row }, Platz { $desk }
planning-too-few-desks =
    { $desks ->
        [one] { $people } Personen passen nicht auf { $desks } Platz.
       *[other] { $people } Personen passen nicht auf { $desks } Plätze.
    }
planning-impossible = In diesem Raum lassen sich diese Regeln nicht alle einhalten: { $rules }.
planning-impossible-for = In diesem Raum lassen sich diese Regeln für { $names } nicht alle einhalten: { $rules }.
planning-conflict =
    { $desks ->
        [one]
            { $rows ->
                [one] Mit { $desks } Platz in { $rows } Reihe lassen sich diese Regeln nicht alle einhalten: { $rules }.
               *[other] Mit { $desks } Platz in { $rows } Reihen lassen sich diese Regeln nicht alle einhalten: { $rules }.
            }
       *[other]
            { $rows ->
                [one] Mit { $desks } Plätzen in { $rows } Reihe lassen sich diese Regeln nicht alle einhalten: { $rules }.
               *[other] Mit { $desks } Plätzen in { $rows } Reihen lassen sich diese Regeln nicht alle einhalten: { $rules }.
            }
    }
planning-conflict-for =
    { $desks ->
        [one]
            { $rows ->
                [one] Mit { $desks } Platz in { $rows } Reihe lassen sich diese Regeln für { $names } nicht alle einhalten: { $rules }.
               *[other] Mit { $desks } Platz in { $rows } Reihen lassen sich diese Regeln für { $names } nicht alle einhalten: { $rules }.
            }
       *[other]
            { $rows ->
                [one] Mit { $desks } Plätzen in { $rows } Reihe lassen sich diese Regeln für { $names } nicht alle einhalten: { $rules }.
               *[other] Mit { $desks } Plätzen in { $rows } Reihen lassen sich diese Regeln für { $names } nicht alle einhalten: { $rules }.
            }
    }
planning-not-found = Es wurde kein Sitzplan gefunden, der alle Regeln einhält, auch wenn es einen geben kann. Dieser kommt dem am nächsten.
planning-plan-too-many = Ein Plan darf bis zu { $limit } Personen haben. Teilen Sie die Liste oder nutzen Sie den Befehl „glyphcade seat“.
planning-no-space = Dort passen die Plätze nicht hin. Rücken Sie sie erst von anderen Plätzen und Wänden ab.
planning-no-number = Beenden Sie die erste Kennung mit einer Zahl, etwa A01, damit die anderen weiterzählen können.
planning-no-labels = Diese Spalte benennt keinen Platz. Sie ist leer, oder die Plätze haben schon andere Kennungen.
planning-type-a-name = Der Name fehlt noch.
planning-heading-taken = Es gibt schon eine Spalte namens { $heading }.
planning-column-in-use = Die Spalte { $heading } wird für Namen, einen Filter oder eine Regel genutzt. Ändern Sie das zuerst.
planning-seat-no-days = --day braucht Regeln, die die Spalte mit den Tagen nennen, etwa days = "Bürotage".
planning-problem-unsuited = Am Platz von { $name } fehlt etwas Nötiges. Das verletzt { $rule }.
planning-problem-clash = { $name } und { $other } brauchen ihren Platz am selben Tag. Das verletzt { $rule }.
planning-problem-too-close = { $name } sitzt zu nah bei { $other }. Das verletzt { $rule }.
planning-monday = Montag
planning-tuesday = Dienstag
planning-wednesday = Mittwoch
planning-thursday = Donnerstag
planning-friday = Freitag
planning-saturday = Samstag
planning-sunday = Sonntag
planning-history-unused = Ein früherer Sitzplan dient nur dazu, neue Nachbarn zu finden. Ergänzen Sie in den Regeln einen Wunsch mit new_neighbours = true.
planning-history-other-room = In diesem Sitzplan ist { $desk } besetzt, aber diesen Platz hat der Raum nicht. Geben Sie stattdessen die Plandatei an, die ihren Raum enthält.
planning-history-other-people = Niemand aus diesem Sitzplan steht auf der Liste.
planning-fixture-area = Bereich
planning-fixture-wall = Wand
planning-fixture-window = Fenster
planning-fixture-door = Tür
planning-fixture-board = Tafel
planning-fixture-teacher = Pult
planning-layout-classroom = Klassenraum
planning-layout-computers = Computerraum
planning-layout-exam = Prüfungsraum
planning-layout-office = Büro
planning-outcome-mix =
    { $of ->
        [one] Die Mischung ist an { $met } von { $of } Tisch ausgewogen.
       *[other] Die Mischung ist an { $met } von { $of } Tischen ausgewogen.
    }
planning-outcome-mix-pairs =
    { $of ->
        [one] Die Mischung ist an { $met } von { $of } Doppelplatz oder Tisch ausgewogen.
       *[other] Die Mischung ist an { $met } von { $of } Doppelplätzen oder Tischen ausgewogen.
    }
planning-outcome-no-history = Es gibt noch keinen früheren Sitzplan zum Vergleich.
planning-outcome-new =
    { $of ->
        [one]
            { $met ->
                [one] { $met } von { $of } Person hat nur neue Nachbarn.
               *[other] { $met } von { $of } Person haben nur neue Nachbarn.
            }
       *[other]
            { $met ->
                [one] { $met } von { $of } Personen hat nur neue Nachbarn.
               *[other] { $met } von { $of } Personen haben nur neue Nachbarn.
            }
    }
planning-outcome-wishes =
    { $of ->
        [one]
            { $met ->
                [one] { $met } von { $of } Person sitzt bei einer Wunschperson.
               *[other] { $met } von { $of } Person sitzen bei einer Wunschperson.
            }
       *[other]
            { $met ->
                [one] { $met } von { $of } Personen sitzt bei einer Wunschperson.
               *[other] { $met } von { $of } Personen sitzen bei einer Wunschperson.
            }
    }
planning-outcome-near =
    { $of ->
        [one]
            { $met ->
                [one] { $met } von { $of } Person sitzt nah bei den anderen.
               *[other] { $met } von { $of } Person sitzen nah bei den anderen.
            }
       *[other]
            { $met ->
                [one] { $met } von { $of } Personen sitzt nah bei den anderen.
               *[other] { $met } von { $of } Personen sitzen nah bei den anderen.
            }
    }
planning-unclear-wishes = Eine Wunschperson von { $names } steht nicht auf der Liste oder ist nicht eindeutig. Sie wird nicht gezählt, prüfen Sie also den Namen.
planning-near-matches-nobody = Einen der Werte in Wunsch { $number } hat niemand. Prüfen Sie die Schreibweise.
planning-too-few-desks-on =
    { $desks ->
        [one] Die { $people } Personen, die am { $day } kommen, passen nicht auf { $desks } Platz.
       *[other] Die { $people } Personen, die am { $day } kommen, passen nicht auf { $desks } Plätze.
    }
planning-too-few-to-share = Selbst mit Teilen fand sich nicht für alle ein fester Platz für die ganze Woche. Fügen Sie Plätze hinzu.
planning-seat-other-plan = Die Datei enthält einen anderen Plan. Wählen Sie einen anderen Namen, oder setzen Sie ihn mit --previous fort
