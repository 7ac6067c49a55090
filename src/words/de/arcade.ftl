### A model made this translation, and no native speaker has checked it.

date-month =
    { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    }
date-weekday =
    { $day ->
        [1] Montag
        [2] Dienstag
        [3] Mittwoch
        [4] Donnerstag
        [5] Freitag
        [6] Samstag
       *[7] Sonntag
    }
arcade-weekday-short =
    { $day ->
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
       *[7] So
    }
arcade-no-use-for-file = Hier lässt sich diese Datei nicht öffnen. Bilder öffnest du im Grafikpuzzle, Text im Labor, Namenslisten im Sitzplaner, Abgaben in „Klassen“ und die ZIP-Datei eines Profils unter „Alle Spiele“.
arcade-no-game = Es gibt kein Spiel { $name }.
arcade-no-level = Es gibt kein Level { $written }. Das letzte Level ist { $top }.
arcade-not-a-number = { $written } ist keine Spielnummer. Gib eine ganze Zahl von 0 bis { $largest } ein.
arcade-in-archive = { $name }: { $cause }
arcade-refused = { $why }
arcade-no-picture = Es wurde kein Bild erstellt. { $why }
arcade-no-pdf = Kein PDF erstellt. { $why }
arcade-nothing-exported = Nichts gespeichert. { $cause }
arcade-pasted-list = Eingefügte Liste
arcade-key-is-taken = { $key } ist schon belegt. Drücke einen Buchstaben, eine Ziffer oder die Leertaste, oder brich mit Esc ab.
arcade-finished-elsewhere = Du hast dieses Spiel in einem anderen Fenster beendet. Dieser Versuch ist nur zum Üben.
arcade-last-not-saved = Das letzte Spiel ließ sich nicht speichern. { $cause }
arcade-suggest-first = Beginne mit dem ersten Level: { $topic }
arcade-suggest-new = Du bist bereit für ein neues Level: { $topic }
arcade-suggest-best = Knacke deinen Rekord in diesem Level: { $topic }
arcade-suggest-stars = In diesem Level kannst du noch Sterne holen: { $topic }
arcade-private-copy = Die Datei enthält deine Sitzpläne oder gestellten Hausaufgaben, gib sie also nicht weiter. Du lädst sie unter „Profile“ mit „Profil importieren“.
arcade-copy-kept = Du lädst die Datei unter „Profile“ mit „Profil importieren“.
arcade-was-reset = Die Ergebnisse und Spiele von { $name } wurden gelöscht.
arcade-was-removed = { $name } wurde entfernt.
arcade-plans-left-out = Deine gestellten Hausaufgaben und Sitzpläne fehlen, weil ihr Kästchen nicht angehakt war.
arcade-photos-left-out = Deine Fotos und deine Texte aus dem Labor fehlen, weil ihr Kästchen nicht angehakt war.
arcade-was-merged =
    { $count ->
        [one] { $name } wurde zusammengeführt, hat { $count } neues Ergebnis und spielt jetzt.
       *[other] { $name } wurde zusammengeführt, hat { $count } neue Ergebnisse und spielt jetzt.
    }
arcade-was-imported = { $name } wurde importiert und spielt jetzt.
arcade-saved = Dein Spiel ist gespeichert. Wähle später „Fortsetzen“.
arcade-not-saved = Das Spiel ließ sich nicht speichern. { $cause }
arcade-continued-elsewhere = Dieses Spiel wurde in einem anderen Fenster fortgesetzt.
arcade-next-month = Nächster Monat
arcade-previous-month = Voriger Monat
arcade-calendar-key = Jeder große Punkt ist ein gespieltes Spiel.
arcade-day-played = { $day }: { $count } gespielt
arcade-task-under-way = Das ist Aufgabe { $number } von { $all }. Es geht dort weiter, wo du aufgehört hast.
arcade-task-number = Das ist Aufgabe { $number } von { $all } deiner Hausaufgabe.
arcade-tasks-of = Aufgaben von { $name }
arcade-playing-as = Du spielst als { $name }
arcade-change-player = Du spielst als { $name }. Profil wechseln
arcade-continue = Fortsetzen
arcade-saved-games = Spielstände
arcade-day-under-way = Dein erster Versuch vom { $day } ist noch nicht beendet.
arcade-day-first-try = Das ist das Spiel vom { $day }. Der erste Versuch zählt.
arcade-day-practice = Das ist das Spiel vom { $day }. Dieser Versuch ist nur zum Üben.
arcade-number-under-way = Spielnummer { $number }. Ein Neustart bringt keine Sterne.
arcade-number-seen = Spielnummer { $number }. Du kennst sie schon, also gibt es keine Sterne.
arcade-number-relaxed = Spielnummer { $number } · Ruhiges Tempo
arcade-number = Spielnummer { $number }
arcade-enter-number = Spielnummer eingeben
arcade-cancel = Abbrechen
arcade-give-up-day = Dein erster Versuch vom { $day } ist noch nicht beendet.
arcade-give-up-day-loss = Wenn du neu startest, gibst du das Spiel für diesen Tag auf. Der neue Versuch ist nur zum Üben.
arcade-give-up-game = Du hast dieses Spiel nicht beendet.
arcade-give-up-game-loss = Du kennst es schon. Wenn du neu startest, bringt der neue Versuch keine Sterne und keinen Rekord.
arcade-continue-my-game = Spiel fortsetzen
arcade-give-up = Aufgeben und neu starten
arcade-give-up-title = Dieses Spiel aufgeben?
arcade-number-title = Geteiltes Spiel spielen
arcade-number-reason = Dieselbe Spielnummer ergibt im selben Level auf jedem Computer dasselbe Spiel. Gib eine Zahl wie 4711 ein, oder füge einen Link oder Geist ein, den du bekommen hast.
arcade-number-label = Spielnummer
arcade-number-open = Spiel öffnen
arcade-name-title = Wer spielt?
arcade-name-add = Profil anlegen
arcade-rename-title = Namen ändern
arcade-rename = Umbenennen
arcade-name-reason = Dein Name bleibt nur auf diesem Gerät.
arcade-name-label = Name
arcade-level-button = { $game }. { $level }
arcade-level-button-stars =
    { $stars ->
        [one] { $game }. { $level }. Du hast { $stars } Stern.
       *[other] { $game }. { $level }. Du hast { $stars } Sterne.
    }
arcade-pause-first-try = Das ist dein erster Versuch in einem Tagesspiel. Wenn du gehst, wird er gespeichert. Mit „Neu starten“ gibst du ihn auf.
arcade-game-and-number = { $game } · Spielnummer { $number }
arcade-game-line-relaxed = { $game } · { $setup } · Ruhiges Tempo
arcade-game-line = { $game } · { $setup }
arcade-start-a-new-one = Neu anfangen
arcade-new-game = Neues Spiel
arcade-sharp-offer = Mit „Scharf“ sind Linien und Buchstaben im großen Fenster klar.
arcade-resume = Weiter
arcade-paused = Pause
arcade-good-to-know = Gut zu wissen
arcade-thanks = Danke fürs Spielen
arcade-recent-work = Letzte Arbeiten
arcade-back = Zurück
arcade-key-hint = Esc: zurück · F1: Hilfe · F11: Vollbild
arcade-save-progress = Level { $level } · { $summary }
arcade-play-as = Als { $name } spielen
arcade-add-player = Profil anlegen
arcade-import-player = Profil importieren
arcade-choose-player = Wähle deinen Namen, um damit zu spielen.
arcade-players-caption = Jedes Profil hat eigene Optionen, Spiele und Ergebnisse.
arcade-players = Profile
arcade-playing-now = Spielt gerade
arcade-export = Export
arcade-export-meaning = Speichere Ergebnisse und Spiele als ZIP-Datei für ein anderes Gerät.
arcade-with-plans = Mit Sitzplänen, gestellten Hausaufgaben und ihren Listen
arcade-with-photos = Mit Fotos und Text aus dem Labor
arcade-reset = Leeren
arcade-reset-meaning = Lösche Ergebnisse und Spiele. Deine Optionen bleiben.
arcade-remove = Entfernen
arcade-remove-meaning = Lösche dieses Profil und alles, was darin gespeichert ist.
arcade-merge-results = { $name } hat zum Teil dieselben Ergebnisse wie { $other }.
arcade-merge-name = { $name } gibt es schon.
arcade-merge-meaning = Wenn ja, kommen die Ergebnisse und Spielstände aus der Datei zu diesem Profil dazu. Wenn nicht, entsteht ein neues Profil.
arcade-merge = Ja, verbinden
arcade-keep-both = Nein, getrennt
arcade-merge-title = Ist das dieselbe Person?
arcade-reset-title = Dieses Profil leeren?
arcade-reset-loss = { $name } verliert alle Ergebnisse, Spielstände und Sitzpläne und alle eigenen und gestellten Hausaufgaben.
arcade-reset-yes = Ja, leeren
arcade-remove-title = Dieses Profil entfernen?
arcade-remove-loss = { $name } wird entfernt, samt allen Ergebnissen, Spielständen, Sitzplänen, Optionen und eigenen und gestellten Hausaufgaben.
arcade-remove-yes = Ja, entfernen
arcade-erase-warning = Das lässt sich nicht rückgängig machen. Für eine Kopie exportiere das Profil vorher, mit Sitzplänen und gestellten Hausaufgaben.
arcade-finished = { $count } beendet
arcade-known = Das kannst du
arcade-missed = Das kannst du üben
arcade-nothing-missed = In letzter Zeit gab es keine Fehler.
arcade-progress = Fortschritt
arcade-level = Level { $level }
arcade-brackets = Punkte in Klammern wurden in ruhigem Tempo oder nach älteren Regeln erzielt.
arcade-bests = Deine Sterne und Rekorde in jedem Level
arcade-games-played =
    { $count ->
        [one] { $count } Spiel gespielt
       *[other] { $count } Spiele gespielt
    }
arcade-seen-with-best = Du kanntest das Spiel, also war es nur zum Üben. Dein Rekord in diesem Level ist { $best }.
arcade-seen = Du kanntest das Spiel, also war es nur zum Üben.
arcade-not-counted = Diese Punkte zählen nicht für deine Rekorde in den Levels.
arcade-no-points = Du hast 0 Punkte erreicht.
arcade-first-score = Das ist dein erstes Ergebnis in diesem Level.
arcade-new-best = Das ist dein neuer Rekord! Der alte war { $best }.
arcade-best-here = Dein Rekord in diesem Level ist { $best }.
arcade-score-is = Deine Punktzahl ist { $score }.
arcade-hide-points = Ohne Details
arcade-show-points = Punkte erklären
arcade-next-time = Nächstes Mal
arcade-score-floor = Weniger als 0 Punkte gibt es nicht
arcade-day-counts = Das war das Spiel vom { $day }. Deine Punkte stehen im Kalender.
arcade-day-does-not-count = Das war das Spiel vom { $day }. Nur dein erster Versuch zählt.
arcade-copy-result = Ergebnisse kopieren
arcade-share-link = Teile dieses Spiel mit diesem Link: { $link }
arcade-share-command = Teile dieses Spiel mit dieser Zeile: { $command }
arcade-copy-link = Link kopieren
arcade-copy = Kopieren
arcade-next-level = Nächstes Level
arcade-try-level = Auf zu Level { $level }
arcade-daily-games = Tagesspiele
arcade-try-again = Noch einmal
arcade-recent-work-note = Die zuletzt geöffnete Arbeit steht oben.
arcade-continue-save = Fortsetzen: { $summary }
arcade-delete = Löschen
arcade-delete-save = Löschen: { $summary }
arcade-no-saved-games = Du hast hier keine Spielstände.
arcade-saved-games-note = Diese Spiele sind noch offen. Das neueste steht oben.
arcade-delete-day = Drücke noch einmal „Löschen“, um den Versuch vom { $day } aufzugeben.
arcade-delete-plan = Drücke noch einmal „Löschen“, um diese Arbeit für immer zu löschen.
arcade-delete-week = Drücke noch einmal „Löschen“, um die ganze Woche für immer zu löschen.
arcade-save-first-try = Das ist dein erster Versuch im Spiel vom { $day }.
arcade-save-as-left = Alles ist noch wie zuvor.
arcade-relaxed = Ruhiges Tempo
arcade-relaxed-meaning = Die Spiele laufen langsamer und enden nie, weil die Zeit um ist. Das gilt ab dem nächsten Spiel und steht in deinen Ergebnissen.
arcade-less-motion = Weniger Bewegung
arcade-less-motion-meaning = Nichts gleitet oder hüpft, und Hintergründe stehen still.
arcade-normal = Normal
arcade-large = Groß
arcade-high = Hoch
arcade-text-size = Textgröße
arcade-contrast = Kontrast
arcade-settings-caption = Sie gelten für alle Spiele.
arcade-classic = Klassisch
arcade-sharp = Scharf
arcade-picture = Grafik
arcade-no-speaker = Kein Lautsprecher gefunden, daher gibt es keinen Ton.
arcade-mute-key = Mit { $key } schaltest du den Ton aus oder an.
arcade-sound = Ton
arcade-effects-volume = Effektlautstärke
arcade-music-volume = Musiklautstärke
arcade-key-up = Hoch
arcade-key-left = Links
arcade-key-down = Runter
arcade-key-right = Rechts
arcade-key-action = Aktion
arcade-key-for = Die Taste für { $label } ist { $key }
arcade-press-a-key = Drücke die neue Taste oder brich mit Esc ab.
arcade-keys-note = Wähle eine Taste, um sie zu ändern. Pfeiltasten und Enter gehen immer.
arcade-keys = Tasten
arcade-reset-keys = Standardtasten
arcade-quick-start = Schnellstart
arcade-quick-start-game = Schnellstart: { $game }
arcade-continue-today = Tagesspiel fortsetzen: { $game }
arcade-continue-game = Fortsetzen: { $game }
arcade-start-here = Fang hier an: { $game }
arcade-todays-game = Tagesspiel: { $game }
arcade-next-level-of = Nächstes Level: { $game }
arcade-play-again = Noch einmal: { $game }
arcade-more-tomorrow = Morgen mehr
arcade-left-today = Heute noch { $count }
arcade-continue-summary = { $game } fortsetzen: { $summary }
arcade-best-relaxed = Dein Rekord ist { $score }, in Level { $level } (ruhig).
arcade-best = Dein Rekord ist { $score }, in Level { $level }.
arcade-open = Öffnen
arcade-open-game = { $game } öffnen
arcade-today-title = Heute, { $day }
arcade-today-caption = Alle bekommen täglich dieselben Spiele. Nur der erste Versuch zählt.
arcade-play = Spielen
arcade-given-up = Du hast den ersten Versuch aufgegeben.
arcade-stars-and-score = Du hast { $stars } von 3 Sternen und { $score } Punkte.
arcade-level-relaxed = Level { $level }, ruhig
arcade-daily-card = { $game }. { $level }. { $standing }
arcade-daily-mixed = Gemischte Fragen
arcade-hollow = Ein hohler Balken ist ein Spiel in ruhigem Tempo.
arcade-highest = Höchstwert: { $top }
arcade-recent = Deine letzten Punkte
arcade-copied = Kopiert: { $text }
arcade-title = Glyphcade
arcade-tagline = Kleine Spiele zum genauen Hinsehen
arcade-goal = Wähle das Bild eines Spiels, um es zu öffnen, oder eine Zahl für dieses Level. Jedes Spiel zeigt zuerst seine Regeln und wartet, bis du startest.
arcade-tap-a-game = Ein Spiel oder ein Level öffnen
arcade-tip-level = Die farbige Zahl unter einem Spiel ist das Level, das als Nächstes zu dir passt.
arcade-tip-number = Dieselbe Spielnummer ergibt im selben Level auf jedem Computer dasselbe Spiel. So kannst du es mit anderen teilen.
arcade-tip-saved = Ein Spiel wird gespeichert, wenn du es verlässt. Mit „Fortsetzen“ geht es weiter.
arcade-tip-daily = Unter „Tagesspiele“ gibt es jeden Tag neue Spiele, für alle dieselben.
arcade-tip-players = Teilst du dieses Gerät? Mit dem Knopf mit deinem Namen legst du ein Profil an oder wechselst es.
arcade-tip-settings = In den Optionen gibt es großen Text, ruhiges Tempo, weniger Bewegung und eigene Tasten.
arcade-muted = Der Ton ist aus. Dieselbe Taste schaltet ihn wieder an.
arcade-shared-given-up = { $stars } { $game } aufgegeben
arcade-shared-relaxed = { $stars } { $game } { $score } (ruhig)
arcade-shared-score = { $stars } { $game } { $score }
arcade-copied-day = Deine Sterne und Punkte sind kopiert. Sie verraten keine Lösungen.
arcade-nothing-to-copy = Es gibt noch nichts zu kopieren. Spiele erst ein Spiel dieses Tages.
arcade-script-has-no-dialog = Ein Skript kann keine Datei im Dialog wählen. Nutze den Schritt: drop DATEI
arcade-download = Dein Browser soll jetzt { $name } herunterladen.
arcade-download-blocked = Wird das blockiert, wähle in den Downloads des Browsers „Behalten“.
arcade-cannot-paste = Text aus anderen Programmen lässt sich nicht einfügen. { $cause }
arcade-cannot-copy = Der Text ließ sich nicht für andere Programme kopieren. { $cause }
arcade-no-xwayland = Dieser Desktop teilt seine Zwischenablage nur über Xwayland, und das läuft nicht.
arcade-drop-instead = Ziehe die Datei auf dieses Fenster oder gib sie in der Befehlszeile an.
arcade-install-dialog = Installiere eines davon oder gib die Datei in der Befehlszeile an.
arcade-no-dialog = Es ging kein Dateidialog auf, denn er braucht xdg-desktop-portal oder zenity.
arcade-suitable-files = Dateien, die sich hier öffnen lassen
arcade-all-files = Alle Dateien
arcade-recording-stopped = Die Aufnahme wurde beendet: { $cause }
arcade-unavailable = Nicht verfügbar
arcade-type-your-name = Gib erst deinen Namen ein.
arcade-task-damaged = Der Spielstand dieser Aufgabe ist beschädigt. Du kannst die anderen Aufgaben trotzdem spielen und abgeben.
arcade-task-not-kept = Diese Aufgabe wurde wegen eines Fehlers in Glyphcade nicht gespeichert.
arcade-homework-damaged = Diese Hausaufgabe lässt sich nicht öffnen. Sie ist beschädigt oder stammt aus einer neueren Version von Glyphcade.
arcade-hand-in-copied = Deine Abgabe ist kopiert. Füge sie dort ein, wo deine Lehrkraft sie haben möchte.
arcade-homework-of = Hausaufgaben von { $name }
arcade-delete-homework = Drücke noch einmal „Löschen“, um diese Hausaufgabe für immer zu löschen.
arcade-paste-assignment = Füge den Link oder Code deiner Lehrkraft ein.
arcade-homework-begun = Angefangene Hausaufgaben
arcade-homework = Hausaufgaben
arcade-your-name = Dein Name
arcade-continue-as = Weiter als { $name }
arcade-name-help = Gib deinen Vor- und Nachnamen so ein, wie deine Lehrkraft sie kennt. Nimm später wieder denselben Namen, denn mit einem anderen beginnt die Hausaufgabe von vorn.
arcade-task-count =
    { $count ->
        [one] Es gibt { $count } Aufgabe. Es läuft keine Uhr, und du kannst später weitermachen.
       *[other] Es gibt { $count } Aufgaben. Es läuft keine Uhr, und du kannst später weitermachen.
    }
arcade-begin-homework = Hausaufgabe starten
arcade-practise = Üben
arcade-practise-task = Mit neuen Fragen üben: { $topic }
arcade-open-task = { $topic } öffnen
arcade-play-task = Spielen
arcade-all-finished = Du hast alle Aufgaben erledigt. Gib jetzt deine Arbeit ab.
arcade-hand-in = Abgeben
arcade-copy-hand-in = Abgabe kopieren
arcade-tasks-finished = Du hast { $finished } von { $all } erledigt. Bei jeder Aufgabe zählt dein erster Versuch.
arcade-next-task = Nächste Aufgabe
arcade-hand-in-early = Jetzt schon abgeben
arcade-not-me = Nicht du?
arcade-hand-in-finished = Du hast alle Aufgaben erledigt und { $score } Punkte geholt.
arcade-hand-in-unfinished = Du hast { $finished } von { $all } erledigt. Du kannst jetzt abgeben und noch einmal, wenn du mehr geschafft hast.
arcade-hand-in-how = Deine Lehrkraft hat deine Arbeit noch nicht. Kopiere diese Zeile und füge sie dort ein, wo sie sie haben möchte. Ändere nichts daran.
arcade-hand-in-spoken = Deine Abgabe ist eine lange Zeile aus Buchstaben und Ziffern.
arcade-save-hand-in = Als Datei speichern
arcade-my-tasks = Aufgaben
arcade-after-task =
    { $all ->
        [one] Du hast { $finished } von { $all } Aufgabe erledigt.
       *[other] Du hast { $finished } von { $all } Aufgaben erledigt.
    }
arcade-paste-ghost = Geist einfügen
arcade-paste-ghost-note = Tritt gegen einen aufgezeichneten Lauf an.
arcade-race-own = Gegen deinen Geist
arcade-race-friend = Gegen Gastgeist
arcade-race-best = Zu deinem besten Lauf
arcade-ghost-score = Zu schlagen: { $score }
arcade-race-again = Strecke noch mal laufen
arcade-copy-ghost = Geist kopieren
arcade-share-ghost-link = Andere können gegen den Geist dieses Laufs antreten. Kopiere den Link und verschicke ihn.
arcade-share-ghost-command = Andere können gegen den Geist dieses Laufs antreten. Kopiere und verschicke ihn.
arcade-copied-ghost-link = Ein Link zu deinem Geist ist kopiert. Wer ihn öffnet, kann gegen dich antreten.
arcade-copied-ghost-command = Dein Geist ist kopiert. Mit „Geist einfügen“ können andere gegen ihn antreten.
game-ghost-no-code = In diesem Text ist kein Geist. Der Code eines Geistes beginnt mit GCG1- und endet mit -STOP.
game-ghost-cut-short = Das Ende dieses Geistes fehlt. Lass ihn dir ganz schicken, bis -STOP.
game-ghost-damaged = Dieser Geist wurde unterwegs beschädigt. Lass ihn dir noch einmal schicken.
game-ghost-newer = Dieser Geist stammt aus einer neueren Version von Glyphcade. Aktualisiere Glyphcade, um anzutreten.
game-ghost-older = Dieser Geist entstand nach älteren Regeln. Seine Strecke ist nicht mehr dieselbe.
arcade-share-side-game = (wähle dann „{ $name }“)
arcade-practice-not-saved = Eine Übung ist kurz und wird nicht gespeichert.
arcade-teach-detail = Hausaufgaben
arcade-plan-detail = Wer sitzt wo
arcade-door-play = Spielen
arcade-door-teach = Unterrichten
arcade-door-plan = Raum planen
arcade-door-spoken = { $label }. { $detail }
