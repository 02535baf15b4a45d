## Files that cannot be read or written

cannot-open = { $file } lässt sich nicht öffnen.
cannot-save = { $file } lässt sich nicht speichern.
io-not-found = Die Datei oder der Ordner existiert nicht.
io-no-folder = Der Ordner existiert nicht.
io-folder = Das ist ein Ordner, keine Datei.
io-not-a-file = Das ist keine gewöhnliche Datei.
io-permission = Zugriff verweigert: Die Datei oder ihr Ordner ist geschützt.
io-read-only = Der Datenträger ist schreibgeschützt.
io-full = Der Datenträger ist voll.
io-many-games = Die Datei enthält mehrere Partien und darf nicht durch eine einzelne ersetzt werden. Wähle einen anderen Namen.
io-too-large = Die Datei wäre zu groß, um sie wieder zu öffnen: Die Grenze liegt bei { $limit }. Kürze Kommentare oder Varianten.
io-bad-name = Der Name ist zu lang oder enthält ein Zeichen, das dieser Datenträger nicht erlaubt.
io-not-pdn = Partien lassen sich nur an eine PDN-Datei anfügen, deren Partien Tags oder Ergebnisse haben. Speichere die Datei zuerst als PDN.
io-changed-elsewhere = Die Datei wurde seit dem Einlesen anderweitig geändert.
write-no-games = Die Datei enthielte keine Partie.
write-does-not-fit = „{ $text }“ lässt sich in der Kodierung der Datei ({ $encoding }) nicht schreiben.
write-encoding-unclear = In der Kodierung der Datei würde ein Teil des Textes später anders gelesen.
write-needs-variant-tags = Einige Partien nennen keine Spielart und würden ohne GameType-Tag anders gelesen.
write-would-change = Partie { $number } würde neben ihren neuen Nachbarn anders gelesen. Suche nach einer Klammer, die nicht geschlossen wird.
write-unreadable = Partie { $number } ist zu lang oder hat zu tief verschachtelte Varianten, um wieder gelesen zu werden.
write-too-large = Die Datei wäre zu groß, um sie wieder zu öffnen: Die Grenze liegt bei { $limit }.
read-cancelled = Das Öffnen wurde abgebrochen.
read-empty = Die Datei ist leer.
read-binary = Das ist kein Text, also weder eine gespeicherte Partie noch PDN. Falls es UTF-16 ohne Byte Order Mark ist, speichere es als UTF-8.
read-archive = Das ist ein Archiv oder ein Dokument einer Textverarbeitung. Entpacke es und öffne die PDN-Datei darin, oder kopiere den Text und füge ihn hier ein.
read-rich-text = Das ist formatierter Text (RTF). Speichere ihn als reinen Text, oder kopiere ihn und füge ihn hier ein.
read-too-large = Der Inhalt ist zu groß: Die Grenze liegt bei { $limit }.
read-no-game = Darin steht keine Damepartie.
read-chess = Darin steht Schach, aber keine Damepartie.
read-cut-off = Die Datei bricht in Zeile { $line } ab.
read-malformed = Zeile { $line } passt nicht zum Format einer gespeicherten Partie: { $detail }
read-newer = Die Datei stammt aus einer neueren Version von Draughts (Formatversion { $version }). Aktualisiere das Programm, um sie zu öffnen.
read-inconsistent = Der Wert von „{ $field }“ passt nicht zum Rest der Partie.
unknown-variant = Es gibt keine Spielart namens „{ $id }“. Die Spielarten sind: { $known }.
fen-no-side = Die FEN muss mit der Seite am Zug beginnen, wie in W:W31,32:B19,20.
fen-no-pieces = Der FEN fehlt eine Liste der Steine, wie W31,32:B19,20.
fen-no-such-square = Die FEN nennt das Feld „{ $square }“, das es auf diesem Brett nicht gibt.
fen-square-twice = Die FEN nennt das Feld { $square } zweimal.
fen-too-crowded = Ein Stein hat in dieser Stellung zu viele Schlagwege, um sie zu berechnen. Nimm einige Steine vom Brett.
fault-line = Zeile { $line }: { $cause }
fault-move = Zeile { $line }, Zug { $number } ({ $text }): { $cause }
fault-unknown-type = Den Spieltyp „{ $name }“ unterstützt Draughts nicht.
fault-chess = Das ist eine Schachpartie.
fault-set-up = Die Steine werden mitten in der Partie neu aufgestellt.
fault-too-long = Die Partie überschreitet die Grenze von 16 MiB oder von einer Million Zügen und Anmerkungen.
fault-too-deep = Die Varianten sind tiefer als die erlaubten 1.000 Ebenen verschachtelt.
notice-variant-guessed = Die Datei nennt keine Spielart; gelesen als „{ $variant }“.
notice-encoding-guessed = Die Datei nennt keine Kodierung; ihre Zeichen wurden als { $encoding } gelesen.
notice-encoding-damaged = Ein Teil der Datei ist nicht wie der Rest in { $encoding } kodiert und wurde vielleicht falsch gelesen.
check-try-encoding = --encoding wählt eine andere.
notice-crowned =
    { $count ->
        [one] Der Stein auf { $squares } stand auf seiner Damenreihe und wurde zur Dame.
       *[other] Die Steine auf { $squares } standen auf ihrer Damenreihe und wurden zu Damen.
    }
notice-capture-guessed = Zeile { $line }: { $text } ist mehrdeutig und wurde als { $chosen } gelesen.
notice-bad-variation = Der Rest einer Variante bleibt als Kommentar erhalten. { $cause }
notice-moves-unknown = Ab Zeile { $line } sind die Züge nicht angegeben.
notice-not-played = Zeile { $line }: „{ $text }“ sieht aus wie ein Zug, wurde aber nicht gespielt. Der Text bleibt als Kommentar erhalten.
notice-played-from-sentence = Zeile { $line }: { $text } wurde gespielt, obwohl der Text den Zug vielleicht nur erwähnt.
notice-numbers-jump = Zeile { $line }: Die Zugnummern springen bei { $text }. Davor fehlen vielleicht Züge.
notice-unclosed = Zeile { $line }: Eine Klammer wird geöffnet, aber nicht geschlossen. Der Text wurde ohne sie gelesen.
notice-reply-added = Zeile { $line }: Der erzwungene Schlag { $reply } wurde vor { $text } ergänzt.
notice-set-up-anew = Zeile { $line }: Die Steine werden neu aufgestellt, darum erscheint die Partie in zwei Teilen.
notice-turn-guessed = Die Stellung gibt nicht an, wer am Zug ist. Angenommen wurde: { $side }.
notice-results-differ = Die Partie nennt zwei Ergebnisse, { $tag } vor den Zügen und { $closing } danach. Das erste wurde übernommen.
notice-result-contradicts-board = Das angegebene Ergebnis { $result } wurde beibehalten. Auf dem Brett gewinnt: { $winner }.
convert-extension = Der Name { $file } muss auf .draughts, .pdn oder .pdf enden.
convert-append-extension = Partien lassen sich nur an eine PDN-Datei anfügen, darum muss der Name { $file } auf .pdn enden.
convert-try-utf8 = Mit --utf8 wird die Datei auf UTF-8 umgestellt.
convert-no-such-game =
    { $count ->
        [one] { $file } enthält nur eine Partie.
       *[other] { $file } enthält nur { $count } Partien.
    }
convert-many-games = { $file } enthält { $count } Partien, eine .draughts-Datei fasst aber nur eine. Wähle sie mit --game N.
convert-remark = { $file }, Partie { $number }: { $remark }
convert-left-out = Die Partie wird ausgelassen.
convert-nothing = Keine Partie konnte gelesen werden.
convert-keeps-original = Das Original enthält einen Fehler und bleibt unverändert.
convert-kept-old = Die bisherige Datei { $file } bleibt als { $backup } erhalten.

## Sheets to print

pdf-problems = Aufgaben
pdf-games =
    { $count ->
        [one] Partie
       *[other] Partien
    }
pdf-answers = Lösungen
pdf-name = Name
pdf-turn = { $side } am Zug.
pdf-round = Runde { $round }
pdf-after = Nach { $last }
pdf-empty = Es gibt nichts zu drucken.
pdf-too-long = Das wären mehr als { $limit } Seiten. Drucke weniger Partien auf einmal.
pdf-bad-font = Eine Schrift ist beschädigt und lässt sich nicht ins PDF einbetten: { $cause }
pdf-left-out =
    { $count ->
        [one] Partie { $number } ist nicht lesbar und wird nicht gedruckt.
       *[other] { $count } Partien sind nicht lesbar und werden nicht gedruckt. Die erste ist Partie { $number }.
    }
pdf-missing-letters = Keine installierte Schrift enthält Zeichen wie { $letters }. Sie erscheinen als Kästchen.
