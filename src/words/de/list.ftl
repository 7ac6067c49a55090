### A model made this translation, and no native speaker has checked it.

list-years-guessed = Die Dienstjahre wurden aus der Spalte { $title } gelesen.
list-nobody = Es wurde niemand gefunden. Jede Person braucht eine Zeile mit ihrem Namen.
list-too-long = Die Liste hat mehr als die erlaubten { $thousands }.000 Personen.
list-too-many-cells =
    { $millions ->
        [one] Die Liste überschreitet die Grenze von { $millions } Million Zellen.
       *[other] Die Liste überschreitet die Grenze von { $millions } Millionen Zellen.
    }
list-not-csv = Diese Datei ist nicht als Tabelle lesbar ({ $cause }).
list-not-a-workbook = Diese Datei ist nicht als Arbeitsmappe lesbar ({ $cause }).
list-large-workbook = Die Arbeitsmappe überschreitet die Grenze von etwa 1 Million Zellen. Speichern Sie das Blatt mit Ihrer Liste als CSV-Datei und öffnen Sie diese.
list-large-unpacked = Die Arbeitsmappe ist entpackt größer als die erlaubten { $limit } MB.
list-no-sheet = Es gibt kein Blatt { $sheet }. Die Datei hat { $sheets }.
list-no-sheets = Es gibt kein Blatt { $sheet }. Die Datei hat keine Blätter.
list-no-table = Die Zahl nach --table muss zwischen 1 und { $tables } liegen.
list-no-column = Es gibt keine Spalte { $column }. Die Liste hat { $columns }.
list-no-line = Zeile { $line } ist leer oder enthält die Überschriften.
list-not-a-chart = Das ist weder eine Plandatei noch ein exportierter Sitzplan. Ein exportierter Sitzplan beginnt mit den Spalten Row und Desk.
list-at-lines =
    { $count ->
        [one] Zeile { $line }: { $cause } Auch Zeile { $others } enthält einen Fehler.
       *[other] Zeile { $line }: { $cause } Auch die Zeilen { $others } enthalten Fehler.
    }
list-open-quote = Ein Anführungszeichen öffnet eine Zelle, aber keines schließt sie.
list-extra-cells = Es gibt mehr Zellen als Überschriften. Setzen Sie Namen oder Zahlen, die ein Komma enthalten, in Anführungszeichen.
list-uncalculated = Die Formeln in dieser Datei wurden nie berechnet. Öffnen Sie die Datei in einer Tabellenkalkulation und speichern Sie sie neu.
list-error-cell = Eine Zelle enthält den Tabellenfehler { $code }.
list-no-name = Der Name fehlt. Tragen Sie ihn ein oder lassen Sie die Zeile weg.
list-long-name = Der Name ist länger als die erlaubten { $limit } Zeichen.
list-no-years = Für { $name } fehlen die Dienstjahre, aber die Regeln brauchen sie.
list-failed-years = Die Dienstjahre von { $name } sind nicht lesbar. { $cause }
list-years-not-a-number = Die Dienstjahre von { $name } müssen eine Zahl sein, etwa 3 oder 0,5.
list-negative-years = Die Dienstjahre von { $name } dürfen nicht unter 0 liegen.
list-too-many-years = Die Dienstjahre von { $name } liegen über der Grenze von { $limit }.
list-start-not-a-date = Das Startdatum von { $name } muss ein Datum sein, etwa 2021-06-14.
list-bad-place = Die Zelle in der Spalte { $column } muss eine ganze Zahl von 1 bis { $limit } sein.
list-needed-cell = Die Regeln brauchen die Spalte { $column }. { $cause }
list-not-days = Die Tage von { $names } in der Spalte { $column } sind unklar. Schreiben Sie etwa „Mo-Mi“ oder „Di, Do“, oder lassen Sie die Zelle für alle Tage leer.
list-not-a-number = Die Zelle in der Spalte { $column } ist keine Zahl. Eine Regel braucht dort eine Zahl.
list-unclear-number = Die Zahl in der Spalte { $column } kann wie 52.000 Tausender oder Dezimalstellen meinen. Eine Regel nutzt sie, schreiben Sie daher 52000 oder 52,0.
list-repeated-id = Diese Person hat dieselbe ID wie die Person in Zeile { $first }.
list-table-from-line = Ab Zeile { $line }
list-hidden-columns = Ausgeblendete Spalten des Blatts wurden weggelassen. Sie können sie unter „Spalten“ oder mit --hidden-columns einbeziehen.
list-one-sheet = Die Datei hat mehrere Blätter. Nur das Blatt { $sheet } wurde gelesen.
list-reason-title = Sie sieht wie ein Titel aus.
list-reason-headings = Sie wiederholt die Überschriften.
list-reason-group = Sie ist die Überschrift einer Gruppe.
list-reason-total = Sie sieht wie eine Summe aus.
list-reason-comment = Sie sieht wie ein Kommentar aus.
list-reason-placeholder = Sie sieht nicht wie eine echte Person aus.
list-reason-nameless = Der Name fehlt.
list-reason-hidden = Sie ist ausgeblendet.
list-reason-other-table = Sie gehört zu einer anderen Tabelle.
list-reason-repeat = Sie wiederholt eine Person.
list-reason-chosen = Von Ihnen weggelassen.
list-reason-maybe-heading = Sie kann Person oder Überschrift sein.
list-reason-maybe-repeat = Vielleicht ist es dieselbe Person.
list-left-out-title =
    { $count ->
        [one] Zeile { $lines } wurde weggelassen, weil sie wie ein Titel aussieht.
       *[other] Die Zeilen { $lines } wurden weggelassen, weil jede wie ein Titel aussieht.
    }
list-left-out-headings =
    { $count ->
        [one] Zeile { $lines } wurde weggelassen, weil sie die Überschriften wiederholt.
       *[other] Die Zeilen { $lines } wurden weggelassen, weil jede die Überschriften wiederholt.
    }
list-left-out-group =
    { $count ->
        [one] Zeile { $lines } wurde weggelassen, weil sie die Überschrift einer Gruppe ist.
       *[other] Die Zeilen { $lines } wurden weggelassen, weil jede die Überschrift einer Gruppe ist.
    }
list-left-out-total =
    { $count ->
        [one] Zeile { $lines } wurde weggelassen, weil sie wie eine Summe aussieht.
       *[other] Die Zeilen { $lines } wurden weggelassen, weil jede wie eine Summe aussieht.
    }
list-left-out-comment =
    { $count ->
        [one] Zeile { $lines } wurde weggelassen, weil sie wie ein Kommentar aussieht.
       *[other] Die Zeilen { $lines } wurden weggelassen, weil jede wie ein Kommentar aussieht.
    }
list-left-out-placeholder =
    { $count ->
        [one] Zeile { $lines } wurde weggelassen, weil sie nicht wie eine echte Person aussieht.
       *[other] Die Zeilen { $lines } wurden weggelassen, weil jede nicht wie eine echte Person aussieht.
    }
list-left-out-nameless =
    { $count ->
        [one] Zeile { $lines } wurde weggelassen, weil sie ohne Namen ist.
       *[other] Die Zeilen { $lines } wurden weggelassen, weil jede ohne Namen ist.
    }
list-left-out-hidden =
    { $count ->
        [one] Zeile { $lines } wurde weggelassen, weil sie ausgeblendet ist.
       *[other] Die Zeilen { $lines } wurden weggelassen, weil jede ausgeblendet ist.
    }
list-left-out-other-table =
    { $count ->
        [one] Zeile { $lines } wurde weggelassen, weil sie zu einer anderen Tabelle gehört.
       *[other] Die Zeilen { $lines } wurden weggelassen, weil jede zu einer anderen Tabelle gehört.
    }
list-left-out-repeat =
    { $count ->
        [one] Zeile { $lines } wurde weggelassen, weil sie eine Person wiederholt.
       *[other] Die Zeilen { $lines } wurden weggelassen, weil jede eine Person wiederholt.
    }
list-left-out-maybe-heading =
    { $count ->
        [one] Zeile { $lines } wurde weggelassen, weil sie eine Person oder eine Überschrift sein kann.
       *[other] Die Zeilen { $lines } wurden weggelassen, weil jede eine Person oder eine Überschrift sein kann.
    }
list-left-out-maybe-repeat =
    { $count ->
        [one] Zeile { $lines } wurde weggelassen, weil sie vielleicht eine Person wiederholt.
       *[other] Die Zeilen { $lines } wurden weggelassen, weil jede vielleicht eine Person wiederholt.
    }
list-more = { $count } weitere
list-encoding-sample = Die Datei wurde in der Codierung { $encoding } gelesen, das ergibt { $name }. Sieht das falsch aus, wählen Sie unter „Spalten“ oder mit --encoding eine andere.
list-encoding = Die Datei wurde in der Codierung { $encoding } gelesen. Sehen Buchstaben falsch aus, wählen Sie unter „Spalten“ oder mit --encoding eine andere.
list-headings-guessed = Zeile { $line } wurde als Überschriften gelesen. Ist es eine Person, ändern Sie das unter „Spalten“ oder mit --seat-line { $line }.
list-line-range = Zeilen { $first } bis { $last }
list-joined-lines = Anführungszeichen verbinden mehrere Zeilen zu einer Person: { $lines }. Sind es verschiedene Personen, entfernen Sie die Anführungszeichen.
