### A model made this translation, and no native speaker has checked it.

lab-remark-skin-tone = Das ist ein Hautton. Nach dem Emoji einer Person oder Hand gibt er diesem Emoji seine Farbe.
lab-broken = Diese Bytes sind kein einzelnes Zeichen
lab-broken-shown = Ein Programm würde { $shown } zeigen. Ändere mehr Bits oder wähle „Rückgängig“.
lab-utf16-pair = UTF-16: { $units } (in zwei Teilen gespeichert)
lab-utf16-is = UTF-16: { $units }
lab-code-point = Codepunkt: dezimal { $code }
lab-no-character = Kein Zeichen
lab-code-before = Der Code davor
lab-code-after = Der Code danach
lab-utf8-is = UTF-8: { $bytes }
lab-press-a-bit = Drücke ein Bit, um es zu ändern.
lab-remark-flag = Eine Flagge hat keinen eigenen Code. Sie besteht aus zwei besonderen Buchstaben, dem Kürzel ihres Landes.
lab-remark-many =
    { $count ->
        [one] Das sieht aus wie ein Zeichen, ist aber { $count } Codepunkt.
       *[other] Das sieht aus wie ein Zeichen, sind aber { $count } Codepunkte.
    }
lab-remark-joined =
    { $count ->
        [one] { $letter } sieht aus wie ein Bild, hat aber { $count } Codepunkt. ZWJ ist ein unsichtbarer Code, der die Bilder links und rechts von ihm verbindet.
       *[other] { $letter } sieht aus wie ein Bild, hat aber { $count } Codepunkte. ZWJ ist ein unsichtbarer Code, der die Bilder links und rechts von ihm verbindet.
    }
lab-remark-apart = Dieses { $letter } ist als Buchstabe mit getrenntem Akzent gespeichert. Es geht auch als einzelner Code { $code }, der genauso aussieht.
lab-remark-parts = Das sieht aus wie ein Zeichen, besteht aber aus diesen Codepunkten: { $codes }.
lab-remark-together = Dieses { $letter } ist ein Codepunkt. Als { $codes } gespeichert sieht es genauso aus.
lab-remark-ascii = Die ersten 128 Zeichen heißen ASCII. In UTF-8 ist jedes davon ein Byte, das mit 0 beginnt.
lab-remark-bytes = Das erste Byte beginnt mit { $count } Einsen, weil es { $count } Bytes sind. Jedes Byte danach beginnt mit 10.
lab-form-misread = Als { $saved } gespeichert, als { $read } gelesen
lab-form-text = Text
lab-form-code-points = Codepunkte
lab-form-decimal = Dezimal
lab-form-utf8 = UTF-8
lab-form-utf16 = UTF-16
lab-form-binary = UTF-8 binär
lab-form-names = Namen
lab-form-composed = Akzente verbunden
lab-form-decomposed = Akzente getrennt
lab-form-fixed = Repariert
lab-fault-stray = { $byte } beginnt mit 10. So ein Byte kann ein Zeichen nur fortsetzen, aber es hat keines begonnen.
lab-fault-long = { $byte } beginnt mit { $length } Einsen, aber kein Zeichen hat mehr als vier Byte.
lab-fault-short = { $byte } beginnt ein Zeichen aus { $length } Byte, aber zu wenige Bytes danach beginnen mit 10.
lab-fault-overlong = Dieser Code würde in weniger Bytes passen, und nur die kürzeste Form ist erlaubt.
lab-fault-surrogate = Dieser Code ist ein Surrogat. Solche Codes sind für Paare in UTF-16 reserviert und keine Zeichen.
lab-fault-past-the-end = Dieser Code liegt hinter U+10FFFF, wo Unicode endet.
lab-in-file = { $name }: { $cause }
lab-title = Das Labor
lab-tagline = Sieh, wie dein Text gespeichert wird.
lab-goal = Schreibe, kopiere oder ziehe einen Text hierher und sieh, wie ein Computer ihn speichert. Jedes Zeichen hat einen Code, seinen Codepunkt. Er wird als Nullen und Einsen gespeichert, den Bits. Acht Bit sind ein Byte.
lab-type = Tippen, einfügen
lab-type-does = Deinen Text ins Feld setzen
lab-arrows-do = Ein anderes Zeichen ansehen
lab-click-a-bit = Bit anklicken
lab-bit-does = Zwischen 0 und 1 wechseln
lab-tab-enter = Tab, Enter
lab-tab-does = Zu einem Knopf gehen und ihn drücken
lab-tap-a-letter = Zeichen antippen
lab-letter-does = Sehen, wie es gespeichert ist
lab-tap-a-bit = Bit antippen
lab-tip-terms = Ein Bit ist eine 0 oder eine 1, und ein Byte hat 8 Bit. Ein Codepunkt ist die Zahl, die Unicode einem Zeichen gibt.
lab-tip-utf8 = UTF-8 und UTF-16 sind zwei Arten, Codepunkte als Bytes zu speichern.
lab-tip-colours = Jedes Bit behält seine Farbe vom Codepunkt bis zu den Bytes. Die weißen Bits kommen dazu: Sie kennzeichnen oder füllen die Bytes.
lab-tip-joined = Was wie ein Zeichen aussieht, können mehrere Codepunkte sein. Ein Balken unter ihren Kacheln verbindet sie.
lab-tip-fix = Fügst du kaputten Text wie cafÃ© ein, kannst du ihn im Tab „Kaputter Text“ reparieren.
lab-tip-limit = In das Feld passen bis zu { $limit } Zeichen.
lab-summary = { $count } Zeichen
lab-other-reading = Wähle „{ $base }“, um dieselben Ziffern als „{ $text }“ zu lesen.
lab-decode-help = Gib Codes mit Leerzeichen dazwischen ein. Probiere 01001000 01101001 oder 72 105 oder 43 61 66 C3 A9.
lab-read-as-ascii = Als ASCII-Codes ergibt das:
lab-read-as-utf8 = Als Bytes von UTF-8 ergibt das:
lab-read-as-utf16 = Als Codes von UTF-16 ergibt das:
lab-read-as-code-points = Als Unicode-Codepunkte ergibt das:
lab-use-decoded = Text übernehmen
lab-codes-label = Codes zum Decodieren
lab-read-as = Lesen als
lab-more-changes = und { $more } weitere
lab-before-fix = Jetzt
lab-after-fix = Repariert
lab-example-accent = Ein Code oder zwei Codes
lab-example-flag = Eine Flagge hat zwei Codepunkte
lab-example-family = Eine Familie hat fünf Codepunkte
lab-example-alike = Drei Buchstaben, die gleich aussehen
lab-example-bytes = Von einem Byte bis vier
lab-example-garbled = Kaputter Text zum Reparieren
lab-only-the-start = Hier stehen nur die ersten { $count } Zeichen. Mit „Kopieren“ bekommst du alle.
lab-copy = Kopieren
lab-copy-form = Kopieren: { $form }
lab-use = Nutzen
lab-use-form = Text übernehmen: { $form }
lab-looks-garbled = Dieser Text ist wohl UTF-8, das ein Programm als { $encoding } gelesen hat. Er ändert sich erst, wenn du „Reparieren“ drückst.
lab-fix = Reparieren
lab-cannot-fix = Jedes { $sign } steht für verlorene Bytes. Dieser Text lässt sich nicht reparieren.
lab-all-ascii = Eine Codierung ist eine Art, Text als Bytes zu speichern. Text ohne Sonderzeichen ist hier überall gleich. Gib ein é oder € ein und sieh, was schiefgehen kann.
lab-not-garbled = Das Labor hat in deinem Text nichts zum Reparieren gefunden. Eine Codierung ist eine Art, Text als Bytes zu speichern. So sähe dein Text aus, wenn er in der falschen gelesen würde.
lab-search-help = Gib einen englischen Namen wie backslash ein, einen Code wie 65 oder U+00E9 oder das Zeichen selbst.
lab-none-found = Kein Zeichen hat diesen Namen oder Code.
lab-found =
    { $count ->
        [one] Du siehst { $count } Zeichen. Wähle es, um es an deinen Text anzufügen.
       *[other] Du siehst { $count } Zeichen. Wähle eines, um es an deinen Text anzufügen.
    }
lab-add = { $name } anfügen, { $code }
lab-search-label = Nach Name oder Code suchen
lab-choose-example = Schreibe oben etwas ins Feld oder wähle ein Beispiel.
lab-copied = Kopiert: { $form }.
lab-page-whole = Ganzer Text
lab-page-decode = Decodieren
lab-back-to-text = Zurück zum Text
lab-clear = Leeren
lab-page-bits = Ein Zeichen
lab-page-forms = Alle Codes
lab-page-garbling = Kaputter Text
lab-page-search = Suche
lab-page-examples = Beispiele
lab-characters = Zeichen
lab-bytes = Bytes
lab-subtitle = Schreibe oder füge Text ein.
lab-later = Spätere Zeichen
lab-earlier = Frühere Zeichen
lab-binary = Binär
lab-hexadecimal = Hexadezimal
lab-no-such-code = Kein Zeichen hat den Code { $group_shown }. Setze zwischen zwei Codes ein Leerzeichen.
lab-not-binary = { $group_shown } ist nicht binär. Binär gibt es nur die Ziffern 0 und 1.
lab-not-decimal = { $group_shown } ist keine Dezimalzahl.
lab-not-hexadecimal = { $group_shown } ist nicht hexadezimal. Erlaubt sind die Ziffern 0 bis 9 und A bis F.
lab-row-code = Code
lab-size-no-ascii = ASCII kennt { $name } nicht
lab-size-ascii = ASCII: { $bits } Bit oder { $count } Byte
lab-size-in = { $encoding }: { $count } Byte
lab-size = Größe
