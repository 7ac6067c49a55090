### A model made this translation, and no native speaker has checked it.

cafe-level-1 = Finde ruhige Plätze und halte { $percent } % Fokus
cafe-level-2 = Kaffee, zwei Aufgaben und Fristen
cafe-level-3 = Kopfhörer, Lernkarten und ein Buddy
cafe-level-4 = Um Ruhe bitten und telefonieren
cafe-level-5 = Brötchen in einem Café mit wenig Licht
cafe-title = Lerncafé
cafe-tagline = Finde einen Platz für deine Hausaufgaben.
cafe-goal = Schaffe deine Hausaufgaben, bevor dir Fokus oder Zeit ausgehen. Auf einem guten Platz arbeitest du schnell. Auf einem schlechten bist du langsam und verlierst Fokus.
cafe-keys-arrows = Pfeiltasten
cafe-keys-walk = Zu einem freien Platz gehen (oder klicken)
cafe-choose-task = Aufgabe wählen
cafe-keys-order = Kaffee oder Brötchen bestellen
cafe-keys-tools = Kopfhörer nutzen oder um Ruhe bitten
cafe-keys-faster = Halten zum Vorspulen
cafe-touch-seat = Platz antippen
cafe-touch-walk = Zu diesem Platz gehen
cafe-touch-task = Aufgabe antippen
cafe-touch-work = Daran arbeiten
cafe-touch-hold = Halten
cafe-touch-read = Infos zu Platz oder Knopf lesen. Wegziehen bricht ab.
cafe-tip-seats = Die Balken auf einem freien Platz bewerten ihn für deine Aufgabe. Bei drei Balken steigt dein Fokus, bei weniger sinkt er. Zeige auf etwas, um mehr zu erfahren.
cafe-tip-flow = Ab Level { $level } kommst du auf einem guten Platz in den Flow, den Sterne anzeigen. Er macht dich bis zu { $percent } % schneller. Ein Platzwechsel beendet ihn, ein Aufgabenwechsel schwächt ihn.
cafe-tip-noise = Kopfhörer halbieren den Lärm, brauchen aber Akku. Bittest du um Ruhe, wird ein lächelnder Gast leise und ein wütender lauter.
cafe-tip-counter = Dein Platz bleibt frei, während du bestellst.
cafe-saved-week = Prüfungswoche, Tag { $day }
cafe-percent-done = { $percent } % fertig
cafe-review-no-wins = Du hast noch kein Level gewonnen.
cafe-review-wins =
    { $count ->
        [one] Du hast Level { $levels } gewonnen.
       *[other] Du hast die Levels { $levels } gewonnen.
    }
cafe-review-grade = Deine beste Note in der Prüfungswoche ist { $grade }.
cafe-review-focus =
    { $count ->
        [one] Zuletzt ging dir in { $count } Spiel der Fokus aus.
       *[other] Zuletzt ging dir in { $count } Spielen der Fokus aus.
    }
cafe-review-time =
    { $count ->
        [one] Zuletzt ging dir in { $count } Spiel die Zeit aus.
       *[other] Zuletzt ging dir in { $count } Spielen die Zeit aus.
    }
cafe-suggest-week = Du hast in jedem Café gewonnen. In der Prüfungswoche lernst du jeden Tag in einem anderen.
cafe-start-week = Zur Prüfungswoche
cafe-week-advice-focus = Am { $day } ging dir der Fokus aus. Müdigkeit senkt den Fokus am nächsten Tag. Geh nach einem harten Tag also früh ins Bett.
cafe-week-advice-time = Am { $day } ging dir die Zeit aus. In Level { $number } kannst du in diesem Café üben.
cafe-week-advice-tired =
    { $lost ->
        [one] Müdigkeit hat dich { $lost } Punkt gekostet. Bist du am Freitag müde, geh früh ins Bett.
       *[other] Müdigkeit hat dich { $lost } Punkte gekostet. Bist du am Freitag müde, geh früh ins Bett.
    }
cafe-week-advice-none = Du hast alle Punkte für Arbeit, Fristen und Erholung geholt. Probiere jetzt das Endloscafé.
cafe-points-finished = Alle Aufgaben fertig
cafe-points-focus = Übriger Fokus
cafe-points-money = Übriges Geld
cafe-won = Du hast alles geschafft
cafe-lost-focus = Dein Fokus ist weg
cafe-lost-time = Deine Zeit ist um
cafe-exam-a = Du hast die Bestnote
cafe-exam-b = Du hast eine gute Note
cafe-exam-failed = Nicht bestanden
cafe-exam-passed = Du hast bestanden
cafe-order-coffee = Kaffee bestellen
cafe-order-bun = Brötchen kaufen
cafe-use-headphones = Kopfhörer aufsetzen oder abnehmen
cafe-ask-for-quiet = Um Ruhe bitten
cafe-choose-task-number = Aufgabe { $number } wählen
cafe-name-corner = Das Eckcafé
cafe-name-reading-room = Die Lesestube
cafe-name-station = Die Bahnhofsbar
cafe-name-glasshouse = Das Glashaus
cafe-name-night-owl = Die Nachteule
cafe-faster = Vorspulen
cafe-task-done = Pünktlich
cafe-task-spoken = { $name }: { $percent } % fertig.
cafe-coffee-price = Kaffee { $price }
cafe-bun-price = Brötchen { $price }
cafe-headphones = Kopfhörer
cafe-evening-title = { $day }abend
cafe-outlook-exam = Morgen ist die Prüfung. Langes Lernen bringt Punkte, aber Müdigkeit kostet welche.
cafe-outlook = Du hast { $amount } Taschengeld bekommen. Müdigkeit senkt deinen Fokus. So würdest du morgen mit { $percent } % Fokus starten.
cafe-evening-choose = Was machst du heute Abend?
cafe-tiredness = Müdigkeit
cafe-subtitle-evening = Prüfungswoche · Spielnummer { $number }
cafe-percent = { $percent } %
cafe-choice-spoken-price = { $name } ({ $price }).
cafe-choice-spoken = { $name }.
cafe-counter = Zur Theke gehen
cafe-time = Restzeit
cafe-money = Geld
cafe-subtitle-week = Prüfungswoche · { $day } · { $cafe }
cafe-subtitle = Level { $level } · { $cafe }
cafe-bars-legend = Je mehr Balken, desto besser der Platz für deine Aufgabe.
cafe-bars-good = Fokus steigt
cafe-bars-fair = Fokus sinkt
cafe-bars-poor = sinkt schnell
cafe-bars-bad = sinkt rasant
cafe-week-last-grade = Deine letzte Note war { $grade }.
cafe-week-caption = Lerne in allen fünf Levels und hol dir eine Note.
cafe-chart-title = Dein Fokus im Verlauf
cafe-chart-task = Erledigt
cafe-chart-move = Neuer Platz
cafe-chart-coffee = Kaffee
cafe-chart-bun = Brötchen
cafe-chart-quiet = Um Ruhe gebeten
cafe-grade = Note { $grade }
cafe-story-title = Deine Woche, Tag für Tag
cafe-status-won = Du hast alle Aufgaben geschafft. Gut gemacht!
cafe-status-no-focus = Dein Fokus ist weg. Du packst deine Tasche und gehst.
cafe-status-no-time = Deine Zeit ist um.
cafe-a-coffee = einen Kaffee
cafe-a-bun = ein Brötchen
cafe-collecting = Du holst { $order } ab.
cafe-at-counter = Bestelle mit den Knöpfen unten. Dein Platz bleibt frei.
cafe-queueing =
    { $ahead ->
        [one] Du stehst für { $order } an. Vor dir ist { $ahead } Person.
       *[other] Du stehst für { $order } an. Vor dir sind { $ahead } Personen.
    }
cafe-fetching = Du gehst { $order } kaufen. Dein Platz bleibt frei.
cafe-about-counter = An der Theke kannst du bestellen. Dein Platz bleibt so lange frei.
cafe-about-headphones = Kopfhörer halbieren den Lärm, außer beim Telefonieren. Der Balken darunter ist dein Akku. Eine Steckdose lädt ihn.
cafe-about-quiet-nobody = Damit bittest du den lautesten Gast nebenan um Ruhe. Gerade ist niemand laut.
cafe-about-quiet-friendly = Der lauteste Gast nebenan wirkt freundlich. Um Ruhe zu bitten, kostet { $percent } % Fokus.
cafe-about-quiet-angry = Der lauteste Gast nebenan wirkt wütend. Bittest du um Ruhe, wird er lauter.
cafe-about-faster-key = Damit vergeht die Zeit { $times }-mal so schnell. Du kannst auch { $key } halten.
cafe-about-faster = Damit vergeht die Zeit { $times }-mal so schnell.
cafe-about-task = Die Balken bewerten die Plätze jetzt für diese Aufgabe.
cafe-hint-seat = Zum Lesen ist es hier zu laut. Klicke auf einen Platz mit drei Balken.
cafe-hint-typing = Zum Tippen brauchst du einen Platz mit Steckdose, kein Sofa. Die Balken bewerten die Plätze jetzt fürs Tippen.
cafe-hint-quiet = Der Gast nebenan ist laut, wirkt aber freundlich. Bitte ihn um Ruhe.
cafe-hint-headphones = Hier ist es laut. Kopfhörer halbieren den Lärm, solange der Akku hält.
cafe-hint-flow = Die Sterne um dich zeigen deinen Flow. Je länger du auf einem guten Platz bleibst, desto schneller arbeitest du.
cafe-hint-faster-key = Die Arbeit läuft gut. Halte { $key }, um vorzuspulen.
cafe-hint-faster = Die Arbeit läuft gut. Drücke den Knopf mit den zwei Pfeilen, um vorzuspulen.
cafe-hint-coffee = Dein Fokus ist niedrig, das bremst dich. Ein Kaffee bringt ihn zurück.
cafe-monday = Montag
cafe-tuesday = Dienstag
cafe-wednesday = Mittwoch
cafe-thursday = Donnerstag
cafe-friday = Freitag
cafe-monday-short = Mo
cafe-tuesday-short = Di
cafe-wednesday-short = Mi
cafe-thursday-short = Do
cafe-friday-short = Fr
cafe-price = { $amount } €
cafe-reading = Lesen
cafe-typing = Tippen
cafe-cards = Lernkarten
cafe-call = Telefonat
cafe-reading-needs = Lesen braucht Ruhe.
cafe-typing-needs = Tippen braucht einen Tisch und eine Steckdose. Gespräche stören dabei nicht.
cafe-cards-needs = Lernkarten brauchen etwas Lärm. Nach { $seconds } Sekunden werden sie langweilig, bis du etwas anderes machst.
cafe-call-needs = Ein Telefonat braucht die Kabine, also den Platz mit Wänden, oder niemanden in der Nähe.
cafe-coffee-effect = Kaffee bringt dir bis zu { $percent } % Fokus. Du musst dafür zur Theke gehen.
cafe-bun-effect = Mit einem Brötchen arbeitest du { $seconds } Sekunden lang { $percent } % schneller. Dann bist du { $sleepy } Sekunden langsam.
cafe-why-counter = Die Theke ist laut.
cafe-why-music = Die Musik ist laut.
cafe-why-musician = Die Straßenmusik ist laut.
cafe-why-phone = Jemand telefoniert.
cafe-why-typing = Jemand tippt laut.
cafe-why-child = Ein Kind schreit.
cafe-why-chatting = Jemand plaudert.
cafe-why-noise = Es ist zu laut.
cafe-why-dark = Es fehlt Licht.
cafe-why-sun = Die Sonne scheint auf deinen Bildschirm.
cafe-why-no-power = Es gibt keinen Strom.
cafe-why-battery = Dein Akku ist leer.
cafe-why-no-table = Es fehlt ein Tisch.
cafe-why-quiet = Es ist zu leise.
cafe-why-comfortable = Er ist zu bequem.
cafe-why-bored = Sie langweilen dich. Mach eine Weile etwas anderes.
cafe-why-not-private = Andere hören mit.
cafe-why-shared = Du teilst den Tisch.
cafe-brief-noise = zu laut
cafe-brief-dark = zu dunkel
cafe-brief-sun = zu sonnig
cafe-brief-no-power = kein Strom
cafe-brief-battery = Akku leer
cafe-brief-no-table = kein Tisch
cafe-brief-quiet = zu leise
cafe-brief-comfortable = zu bequem
cafe-brief-bored = zu öde
cafe-brief-not-private = nicht privat
cafe-rated-reading = Dieser Platz passt zu { $percent } % zum Lesen.
cafe-rated-typing = Dieser Platz passt zu { $percent } % zum Tippen.
cafe-rated-cards = Dieser Platz passt zu { $percent } % für Lernkarten.
cafe-rated-call = Dieser Platz passt zu { $percent } % zum Telefonieren.
cafe-why-good-other = Dort würde dein Fokus steigen.
cafe-why-good = Hier steigt dein Fokus.
cafe-professor = Der Professor mag Fensterplätze und macht keinen Lärm.
cafe-banker = Der Banker telefoniert laut und ist schnell gereizt.
cafe-knitter = Wer hier strickt, plaudert ständig, ist aber freundlich.
cafe-writer = Wer hier schreibt, mag Steckdosen und tippt alle paar Sekunden laut.
cafe-reader = Diese Person liest und macht keinen Lärm.
cafe-talker = Diese Person plaudert ständig.
cafe-caller = Diese Person telefoniert immer wieder.
cafe-typist = Diese Person tippt laut.
cafe-child = Dieses Kind schreit alle paar Sekunden.
cafe-looks-angry = Der Gast wirkt wütend.
cafe-free-in =
    { $seconds ->
        [one] Der Platz wird in { $seconds } Sekunde frei.
       *[other] Der Platz wird in { $seconds } Sekunden frei.
    }
cafe-table = Tisch
cafe-sofa = Sofa
cafe-shared-table = Gruppentisch
cafe-stool = Hocker
cafe-booth = Kabine
cafe-lamp = Lampe
cafe-window = Fenster
cafe-socket = Steckdose
cafe-seat-plain = { $furniture }.
cafe-seat-with = { $furniture } ({ $features }).
cafe-no-seat-that-way = In dieser Richtung ist kein Platz frei.
cafe-seat-taken = Der Platz ist besetzt.
cafe-no-money-coffee = Dein Geld reicht nicht für einen Kaffee.
cafe-no-money-bun = Dein Geld reicht nicht für ein Brötchen.
cafe-ordered-nothing = Du hast nichts bestellt und gehst zurück zu deinem Platz.
cafe-nobody-noisy = In deiner Nähe macht niemand Lärm.
cafe-just-asked = Warte ein paar Sekunden, bevor du wieder um Ruhe bittest.
cafe-goes-quiet = „Oh, Entschuldigung!“ Der Gast ist eine Weile leise.
cafe-gets-louder = „Frechheit!“ Der Gast wird lauter.
cafe-battery-empty = Dein Akku ist leer. Setz dich zum Laden an eine Steckdose.
cafe-task-already-done = Diese Aufgabe hast du schon erledigt.
cafe-grinder-soon = An der Theke wird gleich die Kaffeemühle laut.
cafe-grinder-now = An der Theke lärmt die Kaffeemühle.
cafe-music-soon = Am Lautsprecher wird gleich die Musik laut.
cafe-music-now = Am Lautsprecher ist die Musik laut.
cafe-crowd-soon = Ein lauter Andrang füllt gleich alle freien Plätze.
cafe-crowd-now = Beim Andrang ist es überall laut.
cafe-musician-soon = Vor den Fenstern gibt es gleich Straßenmusik.
cafe-musician-now = Draußen spielt jemand Straßenmusik.
cafe-clouds-soon = Wolken verdunkeln gleich die Fensterplätze.
cafe-clouds-now = Wolken verdunkeln die Fensterplätze.
cafe-power-cut-soon = Ein Stromausfall bremst gleich das Tippen.
cafe-power-cut-now = Der Strom ist weg, das bremst das Tippen.
cafe-quiet-soon = Gleich wird es ruhig. Das ist gut zum Lesen.
cafe-quiet-now = Alle sind leise. Das ist gut zum Lesen.
cafe-sun-soon = Gleich scheint die Sonne auf alle Fensterplätze.
cafe-sun-now = Alle Fensterplätze sind sonnig.
cafe-offer-soon = Gleich sinken kurz die Preise.
cafe-offer-now = An der Theke ist alles billiger.
cafe-advice-walking = Du hast etwa { $seconds } Sekunden verloren, weil du von Platz zu Platz gelaufen bist. Wähle einen Platz und bleib, bis seine Balken sinken.
cafe-advice-none = Du hast kaum Zeit verloren. Probiere das nächste Level oder das Endloscafé.
cafe-advice-noise = Dort war es laut. Wenn deine Balken sinken, such einen freien Platz mit mehr.
cafe-advice-dark = Dort war es dunkel. Lies am Fenster oder an einer Lampe.
cafe-advice-sun = Die Sonne schien auf den Bildschirm. Tippe im Schatten.
cafe-advice-power = Dort fehlte Strom. Tippe an einem Platz mit Steckdose.
cafe-advice-sofa = Das war ein Sofa. Tippe am Tisch.
cafe-advice-quiet = Dort war es zu leise. Übe mit Lernkarten, wo etwas Lärm ist.
cafe-advice-comfortable = Das war zu bequem. Übe mit Lernkarten am Tisch oder auf einem Hocker.
cafe-advice-bored = Wechsle nach { $seconds } Sekunden die Aufgabe und mach später mit ihnen weiter.
cafe-advice-private = Dort konnten andere mithören. Telefoniere in der Kabine oder da, wo niemand in der Nähe ist.
cafe-adds-tiredness = Die Müdigkeit steigt um { $points }.
cafe-sleep = Früh ins Bett gehen
cafe-sleep-effect = Du schläfst gut. Deine Müdigkeit sinkt um drei Viertel.
cafe-power-bank = Powerbank kaufen
cafe-power-bank-effect = Dein Akku hält die ganze Woche doppelt so lange.
cafe-discount-card = Rabattkarte kaufen
cafe-discount-card-effect = An der Theke kostet die ganze Woche alles { $amount } weniger.
cafe-study-late-exam =
    { $marks ->
        [one] Du bekommst { $marks } Prüfungspunkt mehr.
       *[other] Du bekommst { $marks } Prüfungspunkte mehr.
    }
cafe-study-late-effect = Für morgen sind schon { $percent } % fertig.
cafe-study-late = Lange lernen
cafe-job = Jobben gehen
cafe-job-effect = Du verdienst { $amount }.
cafe-story-finished = { $cafe }: Du warst nach { $time } fertig.
cafe-story-no-focus = { $cafe }: Bei { $percent } % der Arbeit war der Fokus weg.
cafe-story-no-time = { $cafe }: Bei { $percent } % der Arbeit war die Zeit um.
cafe-story-arguments = Du hattest { $count }-mal Streit.
cafe-story-coffees =
    { $count ->
        [one] Du hast { $count } Kaffee getrunken.
       *[other] Du hast { $count } Kaffees getrunken.
    }
cafe-story-one-seat = Du bist am Platz geblieben.
cafe-story-moves = Du hast { $count }-mal den Platz gewechselt.
cafe-story-sleep = Du warst früh im Bett.
cafe-story-power-bank = Du hast eine Powerbank gekauft.
cafe-story-discount-card = Du hast eine Rabattkarte gekauft.
cafe-story-study-late = Du hast lange gelernt.
cafe-story-job = Du hast gejobbt.
cafe-points-work = Geschafft
cafe-marks-days = Geschaffte Tage
cafe-points-time = Restzeit
cafe-marks-rest = Erholung vor der Prüfung
cafe-marks-late = Lernen am Freitagabend
cafe-week = Prüfungswoche
cafe-endless = Endloscafé
cafe-endless-at = Endloscafé in Level { $level }
cafe-endless-caption = Halte den Fokus, während das Café voller wird.
cafe-endless-best = Dein Rekord in diesem Level ist { $best }.
cafe-subtitle-endless = Endloscafé · Level { $level }
cafe-saved-endless =
    { $count ->
        [one] Endloscafé, { $count } Aufgabe fertig
       *[other] Endloscafé, { $count } Aufgaben fertig
    }
cafe-endless-over =
    { $count ->
        [one] { $count } Aufgabe geschafft
       *[other] { $count } Aufgaben geschafft
    }
cafe-endless-missed =
    { $count ->
        [0] Das Café wurde voller, bis dein Fokus weg war.
        [one] Dein Fokus ist weg. Bis dahin hast du { $count } Frist verpasst.
       *[other] Dein Fokus ist weg. Bis dahin hast du { $count } Fristen verpasst.
    }
cafe-busier = Das Café wird voller und lauter.
cafe-missed-endless = Du hast eine Frist verpasst. Das kostet { $percent } % Fokus. Dafür hast du eine neue Aufgabe.
cafe-points-tasks = Erledigte Aufgaben
cafe-points-lasted = Durchgehalten
cafe-tip-endless = Im Endloscafé folgt auf jede Aufgabe die nächste. Alle { $seconds } Sekunden wird es voller, und eine verpasste Frist kostet { $percent } % Fokus.
cafe-revise = Mit deinem Buddy lernen
cafe-revise-effect = Deine Müdigkeit sinkt um ein Drittel.
cafe-story-revise = Du hast mit deinem Buddy gelernt.
cafe-story-deadlines = Du hast { $met } von { $all } Fristen gehalten.
cafe-week-advice-coffee =
    { $lost ->
        [one] Müdigkeit hat dich { $lost } Punkt gekostet. Kaffee und wenig Fokus machen müde, bleib also auf guten Plätzen.
       *[other] Müdigkeit hat dich { $lost } Punkte gekostet. Kaffee und wenig Fokus machen müde, bleib also auf guten Plätzen.
    }
cafe-week-advice-late =
    { $lost ->
        [one] Verpasste Fristen haben dich { $lost } Punkt gekostet. Der { $day } lief am schlechtesten, übe also Level { $number }.
       *[other] Verpasste Fristen haben dich { $lost } Punkte gekostet. Der { $day } lief am schlechtesten, übe also Level { $number }.
    }
cafe-record-grades = Letzte Prüfungsnoten
cafe-record-week = Beste Prüfung
cafe-record-endless = Rekord im Endloscafé (Level { $level })
cafe-record-list = { $list }
cafe-record-score = { $score }
cafe-review-late =
    { $count ->
        [one] Zuletzt hast du bei { $count } Sieg eine Frist verpasst.
       *[other] Zuletzt hast du bei { $count } Siegen eine Frist verpasst.
    }
cafe-focus = Fokus { $percent } %
cafe-seconds = { $seconds } s
cafe-timeline-due = Fristen
cafe-timeline-now = Demnächst
cafe-grinder = Mühle
cafe-music = Musik
cafe-crowd = Andrang
cafe-musician = Musiker
cafe-clouds = Wolken
cafe-power-cut = Strom weg
cafe-quiet = Ruhe
cafe-sun = Sonne
cafe-offer = Rabatt
cafe-friend-event = Buddy
cafe-event-starts =
    { $seconds ->
        [one] Es beginnt in { $seconds } Sekunde.
       *[other] Es beginnt in { $seconds } Sekunden.
    }
cafe-friend-soon = Am Gruppentisch hilft dir gleich dein Buddy bei den Lernkarten.
cafe-friend-now = Am Tisch deines Buddys gehen Lernkarten { $times }-mal so schnell.
cafe-friend-left = Du warst nicht rechtzeitig am Gruppentisch. Dein Buddy ist gegangen.
cafe-friend = Dein Buddy ist da und hilft bei den Lernkarten.
cafe-rusher = Diese Person kam mit dem Andrang.
cafe-rated-with-friend = Mit deinem Buddy gehen Lernkarten hier { $times }-mal so schnell.
cafe-why-crowd = Der ganze Raum ist laut.
cafe-why-friend = Dein Buddy plaudert.
cafe-task-due = Noch { $time }
cafe-task-due-spoken =
    { $seconds ->
        [one] Die Frist endet in { $seconds } Sekunde.
       *[other] Die Frist endet in { $seconds } Sekunden.
    }
cafe-task-late = Zu spät
cafe-task-done-late = Spät fertig
cafe-missed = Du hast eine Frist verpasst. Die Aufgabe musst du trotzdem erledigen.
cafe-can-wait = Wähle ihn, um nachzurücken.
cafe-waiting = Du wechselst auf diesen Platz, sobald er frei ist.
cafe-reading-needs-light = Lesen braucht Ruhe und ein Fenster oder eine Lampe.
cafe-points-on-time = Gehaltene Fristen
cafe-points-all-on-time = Alle Fristen gehalten
cafe-won-late =
    { $count ->
        [one] Geschafft, { $count } Aufgabe zu spät
       *[other] Geschafft, { $count } Aufgaben zu spät
    }
cafe-tip-stars = In Level 1 hängen die Sterne davon ab, wie hoch dein Fokus bleibt. Danach muss für drei Sterne alles pünktlich sein. Für zwei darf eine Aufgabe zu spät sein.
cafe-tip-plans = Ab Level { $level } zeigt die Leiste über dem Raum, was kommt. Ein Countdown zeigt einen besseren Platz, der bald frei wird. Wähle ihn, um nachzurücken.
cafe-tip-friend = Ab Level { $level } kommt dein Buddy an den Gruppentisch. Bist du rechtzeitig dort, gehen Lernkarten { $times }-mal so schnell.
cafe-hint-seat-touch = Zum Lesen ist es hier zu laut. Tippe auf einen Platz mit drei Balken.
cafe-hint-move = In deiner Nähe ist jemand laut, und dein Fokus sinkt. Geh auf einen Platz mit mehr Balken.
cafe-hint-good-seat = Hier ist es ruhig. Du liest schnell, und dein Fokus steigt. Achte auf laute Gäste.
cafe-hint-deadlines = Jede Aufgabe hat eine Frist, und du kannst jederzeit wechseln. Die Leiste oben zeigt, was kommt.
cafe-hint-signs = Ein Blitz ist eine Steckdose zum Tippen. Ein Countdown unter einem Gast zeigt, dass bald ein besserer Platz frei wird.
cafe-hint-rush-coming = Gleich stört ein Andrang beim Lesen. Nimm jetzt einen Platz mit Steckdose und tippe so lange.
cafe-hint-rush = Der Andrang ist zu laut zum Lesen. Wechsle zum Tippen, bis er vorbei ist.
cafe-hint-wait = Bald wird ein besserer Platz frei. Wähle den Platz mit dem Countdown, dann rückst du nach.
cafe-hint-cards = Lernkarten gehen gut mit etwas Lärm und am besten mit deinem Buddy. Die Leiste oben zeigt, wann er kommt.
cafe-hint-call = Ein Telefonat braucht die Kabine, also den Platz mit Wänden, oder niemanden in der Nähe.
cafe-hint-light = Dieses Café ist dunkel. Zum Lesen brauchst du Fenster oder Lampe.
cafe-hint-bun = Gleich wird es ruhig. Kauf jetzt ein Brötchen, dann schaffst du in der Zeit mehr.
cafe-hint-friend-coming =
    { $seconds ->
        [one] Sei in spätestens { $seconds } Sekunde am Tisch mit den Herzen. Mit deinem Buddy gehen Lernkarten { $times }-mal so schnell.
       *[other] Sei in spätestens { $seconds } Sekunden am Tisch mit den Herzen. Mit deinem Buddy gehen Lernkarten { $times }-mal so schnell.
    }
cafe-hint-friend-wait =
    { $seconds ->
        [one] Bleib an diesem Tisch. Dein Buddy kommt in { $seconds } Sekunde.
       *[other] Bleib an diesem Tisch. Dein Buddy kommt in { $seconds } Sekunden.
    }
cafe-hint-friend-cards = Dein Buddy ist da. Wechsle zu den Lernkarten, sie gehen jetzt { $times }-mal so schnell.
cafe-hint-friend-headphones = Nimm die Kopfhörer ab, damit du deinen Buddy hörst.
cafe-losses = Wo du Zeit verloren hast
cafe-loss-walking = Von Platz zu Platz gelaufen
cafe-loss-queueing = Schlange gestanden
cafe-loss-seat = { $task } ({ $problem })
cafe-loss-task = { $task } bei „{ $event }“
cafe-loss-friend = Buddy verpasst
cafe-loss-coffee = Mit wenig Fokus gearbeitet
cafe-loss-headphones = Kopfhörer nicht genutzt
cafe-loss-quarrel = Wütenden Gast gereizt
cafe-loss-early-coffee = Kaffee zu früh geholt
cafe-loss-hush = Nicht um Ruhe gebeten
cafe-your-reading = Lesen
cafe-your-typing = Tippen
cafe-your-cards = Kartenlernen
cafe-your-call = Telefonieren
cafe-advice-seat = Du hast beim { $task } auf einem schlechten Platz etwa { $seconds } Sekunden verloren, obwohl ein besserer frei war.
cafe-advice-boredom = Du hast etwa { $seconds } Sekunden verloren, weil dich die Lernkarten gelangweilt haben.
cafe-advice-task = Du hast beim { $task } während „{ $event }“ etwa { $seconds } Sekunden verloren. Das war die Zeit zum { $better }. Achte auf die Leiste und wechsle.
cafe-advice-friend = Deinen Buddy zu verpassen, hat etwa { $seconds } Sekunden gekostet. Setz dich vorher an den Tisch mit den Herzen, und übt zusammen mit Lernkarten.
cafe-advice-queueing = Du hast { $seconds } Sekunden angestanden. Bestelle, wenn die Schlange kurz ist, und nie bei Andrang.
cafe-advice-coffee = Wenig Fokus hat dich etwa { $seconds } Sekunden gekostet, und du hattest noch Geld. Kauf Kaffee, wenn dein Fokus unter der Hälfte ist.
cafe-advice-headphones = Lärm hat dich etwa { $seconds } Sekunden gekostet, die Kopfhörer gespart hätten. Setz sie auf, wenn du nicht ausweichen kannst.
cafe-advice-quarrel = Einen wütenden Gast um Ruhe zu bitten, hat etwa { $seconds } Sekunden gekostet. Frag nur, wer lächelt, und geh den anderen aus dem Weg.
cafe-advice-early-coffee = Du hast etwa { $seconds } Sekunden verloren, weil du bei hohem Fokus Kaffee geholt hast. Warte, bis er etwa halb voll ist.
cafe-advice-hush = Ein netter, aber lauter Gast hat dich etwa { $seconds } Sekunden gekostet. Bitte lächelnde Gäste um Ruhe.
cafe-advice-order =
    { $seconds ->
        [one] Du warst mit dem { $task } zu spät, weil du { $seconds } Sekunde an Aufgaben mit späterer Frist gearbeitet hast. Prüfe die Fristen, bevor du wechselst.
       *[other] Du warst mit dem { $task } zu spät, weil du { $seconds } Sekunden an Aufgaben mit späterer Frist gearbeitet hast. Prüfe die Fristen, bevor du wechselst.
    }
cafe-advice-ahead = Du hast in jedem Moment gut gewählt. Noch mehr Zeit gewinnst du, wenn du die Leiste liest und dich vor jedem Ereignis auf den passenden Platz setzt.
cafe-advice-early = Du hast deine Plätze gut gewählt. Mehr Fokus behältst du, wenn du gehst, bevor sich jemand Lautes neben dich setzt.
cafe-advice-endless = Du hast kaum Zeit verloren, bis das Café zu laut wurde. Probiere das Endloscafé in einem anderen Level.
cafe-stars-unfinished = Du hast { $percent } % der Arbeit geschafft. Für einen Stern muss alles fertig sein.
cafe-stars-focus = Dein niedrigster Fokus war { $lowest } %. Halte für zwei Sterne mindestens { $two } %, für drei { $three } %.
cafe-stars-deadlines = Du hast { $met } von { $all } Fristen gehalten. Für drei Sterne brauchst du alle, für zwei darf eine Aufgabe zu spät sein.
cafe-chart-missed = Frist verpasst
