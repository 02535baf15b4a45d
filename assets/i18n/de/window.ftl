## Files and errors

house-not-diagonal = Hausregeln brauchen ein Spiel, das auf den Diagonalen gespielt wird.
house-bad-size = Ein Brett ist 8, 10 oder 12 Felder breit, nicht { $size }.
house-bad-rows = Auf dieses Brett passen 1 bis { $most } Reihen Steine; bei mehr bleibt kein Platz zum Ziehen.
house-king-ends-game = Die erste Dame gewinnt dieses Spiel, also kann sie nicht weiterschlagen.
house-bad-draw = Ein Remis kommt nach 5 bis 100 Zügen, nicht nach { $moves }.
fault-in-game = Partie { $number } wird bis zu einem Fehler gezeigt. { $cause }
more-notices =
    { $count ->
        [one] Es gibt noch einen Hinweis dieser Art.
       *[other] Es gibt noch { $count } Hinweise dieser Art.
    }
cannot-paste = Der eingefügte Text ist nicht verwendbar.
cannot-read-game = Diese Partie ist nicht lesbar.
bad-position = Das ist keine Stellung dieses Spiels.
saved = Gespeichert.
saving = Wird gespeichert…
printed = Das PDF ist druckfertig.
    .detail =
        { $count ->
            [one] { $file }, eine Seite
           *[other] { $file }, { $count } Seiten
        }
exported = Exportiert.
added =
    { $count ->
        [one] Die Partie ist angefügt und gespeichert.
       *[other] { $count } Partien sind angefügt und gespeichert.
    }
our-games = Unsere Partien
default-file-name = Partie
default-list-name = Partien
thousands-separator = .
filter-games = Damepartien
filter-save = Gespeicherte Partie
filter-all = Alle Dateien
settings-damaged = Die Einstellungen waren beschädigt und wurden zurückgesetzt. Die alte Datei bleibt als { $file } erhalten.
settings-newer = Die Einstellungen stammen aus einer neueren Version von Draughts. Was diese Version nicht kennt, bleibt unverändert.
recovery-damaged = Eine Sicherungskopie war beschädigt. Sie bleibt als { $file } erhalten.
not-kept = Partien und Einstellungen lassen sich gerade nicht speichern. { $cause } Draughts versucht es weiter.
kept-in-another-window = Diese Partie steht in einem anderen Fenster auf dem Brett.
only-pdn-together = Nur PDN-Dateien können zusammen geöffnet sein.
cannot-delete = Die Partie lässt sich nicht löschen.
kept-unreadable =
    { $count ->
        [one] { $file } ist nicht lesbar und fehlt in der Liste.
       *[other] { $count } Dateien sind nicht lesbar und fehlen in der Liste, darunter { $file }.
    }
work-failed = Im Hintergrund ist etwas schiefgegangen. Deine Partie ist sicher, und du kannst es noch einmal versuchen. Näheres steht unter „Hilfe“, „Fehlerprotokoll“.
start-failed = Das Fenster lässt sich nicht öffnen: { $cause }
start-install = Eine Systembibliothek fehlt. Unter Debian oder Ubuntu: sudo apt install { $packages }
start-no-display = Keine grafische Anzeige gefunden. Starte Draughts in einer Desktop-Sitzung (X11 oder Wayland) oder verwende draughts-cli.

## Menus

menu-game = Partie
menu-variant = Spielart
menu-moves = Züge
menu-learn = Lernen
menu-view = Ansicht
menu-help = Hilfe
menu-recent = Zuletzt geöffnet
menu-export = Export
menu-clipboard = Zwischenablage
menu-study = Untersuchen
menu-engine = Engine
menu-club = Verein
menu-paper = Papier
menu-theme = Brett
menu-brightness = Hell oder dunkel
menu-text-size = Textgröße
menu-animation = Animation
menu-language = Sprache
group-small-boards = Mehr auf 8×8
group-large-boards = Mehr auf 10×10 und 12×12
group-other-goals = Andere Spielziele
theme-wood = Holz
theme-club = Vereinsgrün
theme-red-and-black = Rot und Schwarz
theme-high-contrast = Hoher Kontrast
follow-system = Wie das System
brightness-light = Hell
brightness-dark = Dunkel
percent = { $percent } %
pace-off = Aus
pace-fast = Schnell
pace-normal = Normal
pace-slow = Langsam
recent-none = Noch keine Dateien
recent-progress = Zug { $number }, { $age }
recent-on-board = auf dem Brett
age-minutes =
    { $count ->
        [0] gerade eben
        [one] vor einer Minute
       *[other] vor { $count } Minuten
    }
age-hours =
    { $count ->
        [one] vor einer Stunde
       *[other] vor { $count } Stunden
    }
age-days =
    { $count ->
        [one] gestern
       *[other] vor { $count } Tagen
    }

action-new = Neue Partie
action-rematch = Noch einmal
action-rematch-adjusted = Noch einmal, mit anderem Vorsprung
action-rematch-at-level = Noch einmal, auf anderer Stufe
action-club-game = Vereinspartie…
action-score-sheet = Partiezettel eingeben
action-edit-as-sheet = Als Partiezettel fortsetzen
action-fill-captures = Erzwungene Schläge ergänzen
action-open = Öffnen…
action-save = Speichern
action-save-as = Speichern unter…
action-export-picture = Brett als Bild…
action-export-pdf = Partie als PDF zum Drucken…
action-copy-pdn = Partie als PDN kopieren
action-copy-main-line = Nur Hauptvariante kopieren
action-copy-fen = Stellung als FEN kopieren
action-paste = Partie oder Stellung einfügen
action-details = Spieler und Details…
action-pause = Uhr anhalten
action-resume = Fortsetzen
action-offer-draw = Remis anbieten…
action-resign = Aufgeben…
action-play-on = Weiterspielen
action-quit = Beenden
action-leave = Zurück
action-house-rules = Hausregeln…
action-set-up = Stellung aufbauen…
action-add-problem = Aufgabe anfügen…
action-correct-diagram = Diagramm korrigieren…
action-undo = Rückgängig
action-redo = Wiederholen
action-first = Zum Anfang
action-back = Einen Zug zurück
action-forward = Einen Zug vor
action-last = Zum Ende
action-autoplay = Abspielen
action-hint = Tipp
action-play-anyway = Trotzdem ziehen
action-analysis = Analyse
action-add-engine = Hub-Engine hinzufügen…
action-remove-engine = Gewählte Engine entfernen
action-review = Rückblick ansehen
action-annotate = Fehler markieren
action-study = Varianten und Kommentare
action-next-variation = Nächste Variante
action-main-line = Zurück zur Hauptvariante
action-promote = Zur Hauptvariante machen
action-keep-line = Züge in die Partie übernehmen
action-delete = Ab diesem Zug löschen
action-replace-move = Diesen Zug ersetzen
action-games = Partienliste
action-match-games = Partien dieses Matchs
action-people = Personen…
action-previous-game = Vorige Partie
action-next-game = Nächste Partie
action-add-to-open-file = Partie vom Brett anfügen
action-add-to-file = An Datei anfügen…
action-delete-games = Partie löschen
action-restore-games = Löschen rückgängig
action-save-chosen = Speichern unter…
action-add-chosen = An Datei anfügen…
action-print-chosen = Als PDF zum Drucken…
action-close-file = Datei schließen
action-move-up = Partie nach oben
action-move-down = Partie nach unten
action-open-another = Weitere Datei dazu öffnen…
action-learn = Spielen lernen
action-puzzles = Rätsel
action-solve = Lösen
action-show-answer = Lösung zeigen
action-show-me = Zeig’s mir
action-start-again = Von vorn
action-previous = Voriges
action-next = Weiter
action-keep-puzzle = Als Rätsel merken
action-add-as-problem = Als Aufgabe an die Datei anfügen
action-flip = Brett drehen
action-projector = Nur das Brett, für den Beamer
action-turn-board = Brett nach jedem Zug drehen
action-coordinates = Feldnamen
action-move-hints = Mögliche Züge zeigen
action-sound = Ton
action-helper = Fragen, bevor ich Steine verschenke
action-read-aloud = Beim Spielen vorlesen
action-say-again = Noch mal sagen
action-club-tools = Vereinswerkzeuge
action-full-screen = Vollbild
action-focus-board = Zum Brett
action-focus-menus = Zu den Menüs
action-how-to-play = Regeln
action-shortcuts = Tastatur
action-log = Fehlerprotokoll
action-about = Über Draughts

## Around the board

square-empty = leer
square-ringed = mit Ring
square-arrow = Pfeil nach { $to }
square-selected = ausgewählt
square-jumped = schon übersprungen
square-reachable = erreichbar
square-must-capture = muss schlagen
square-movable = kann ziehen
card-to-move = Am Zug
card-captured =
    { $count ->
        [one] 1 Stein geschlagen
       *[other] { $count } Steine geschlagen
    }
match-round = Partie { $number }
match-strict = streng
prompt-turn = { $player } ist am Zug.
    .detail = Klick auf einen Stein und dann auf ein Feld, oder zieh ihn dorthin.
    .ringed = Klick auf einen Stein mit weißem Ring.
prompt-your-turn = Du bist dran.
prompt-circles = Die Partie kommt nicht voran. Ihr könnt Remis machen oder weiterspielen.
prompt-far-ahead = Du liegst weit vorn. Ein Tipp hilft dir ins Ziel.
prompt-thinking = Der Computer überlegt…
prompt-paused = Die Uhr steht.
    .detail = Mach weiter, wenn du so weit bist.
prompt-earlier = Du schaust zurück.
    .detail = Das ist eine frühere Stellung. Die Partie wartet auf dich.
    .running = Das ist eine frühere Stellung. Die Uhr läuft weiter.
prompt-looking = Du schaust nur.
    .detail = Diese Züge gehören nicht zur Partie.
prompt-drawn = Die Eröffnung wird ausgelost.
prompt-choose-dot = Wohin?
    .detail = Wähl jetzt einen der weißen Punkte.
prompt-choose-jump = Wähl deinen Schlag.
    .detail = Es gibt mehrere Wege. Klick auf ein goldenes Zeichen.
prompt-take =
    { $count ->
        [one] Schlag den Stein.
        [2] Schlag beide.
        [3] Schlag alle drei.
        [4] Schlag alle vier.
        [5] Schlag alle fünf.
       *[other] Schlag alle { $count }.
    }
    .detail = Klick dorthin, wo dein Stein zuletzt landet.
    .most = Du musst möglichst viele schlagen. Klick dorthin, wo dein Stein zuletzt landet.
prompt-which-piece = Welcher Stein?
    .detail = Mehrere können dorthin. Klick auf einen Stein mit Ring.
prompt-which-way = Welcher Weg?
    .detail = Klick auf einen markierten Stein, den du schlagen willst.
prompt-which-move = Welcher Zug?
    .detail = Deine Eingabe passt zu mehreren.
prompt-jump-over = Spring über den Stein.
    .detail = Lande dahinter, auf { $square }.
    .pointed = Klick auf das leere Feld dahinter.
prompt-jump-on = Schlag weiter.
    .detail = Klick auf das nächste oder das letzte Feld.
prompt-compulsory = Wer schlagen kann, muss schlagen.
prompt-typing = Enter zieht, Esc löscht.
prompt-not-a-move = Das ist kein Zug.
prompt-hinting = Ich suche einen guten Zug…
prompt-may-huff = Du darfst pusten!
    .detail = Der markierte Stein hat nicht geschlagen. Klick ihn weg und zieh dann.
prompt-huffed = Gepustet!
    .detail = Mach jetzt deinen Zug.
prompt-was-huffed = Dein Stein wurde gepustet.
    .detail = Er konnte schlagen und hat es nicht getan.
prompt-may-stop = Schlag weiter oder hör auf.
    .detail = Zum Aufhören klick noch einmal auf deinen Stein.
prompt-solving = Der Computer berechnet Endspiele: { $percent } %.
prompt-hint = Probier { $route }.
    .more = Frag noch einmal, dann siehst du den Zug.
    .pointed = Folge dem Pfeil.
copied = Kopiert.
copied-game = Die Partie ist in der Zwischenablage.
copied-position = Die Stellung ist in der Zwischenablage.
deleted-moves = Die Züge sind gelöscht.
    .detail = „Rückgängig“ holt sie zurück.
replace-prompt = Ersetze { $wrong }.
    .detail = Spiel den richtigen Zug. Esc behält den alten.
replace-done = Der Zug ist ersetzt.
    .detail =
        { $count ->
            [0] Es war der letzte.
            [one] Der Zug danach bleibt erhalten.
           *[other] Alle { $count } Züge danach bleiben erhalten.
        }
replace-broken = Der Zug ist ersetzt, aber { $broken } ist nun regelwidrig. Ab dort bleiben die Züge als Kommentar erhalten.
result-withdrawn = Das Ergebnis hat sich geändert.
    .detail = Diese Variante endet anders. „Rückgängig“ holt das alte Ergebnis zurück.
draw-declined = Noch kein Remis.
    .detail = Der Computer möchte weiterspielen.
folded-away = Dazu gibt es einen Kommentar oder eine Variante: siehe „Züge“, „Untersuchen“.
comment-on-game = Kommentar zur Partie
comment-on-move = Kommentar zum Zug
mark-diagram = Hier Diagramm drucken
pen = Stift: mit rechter Maustaste zeichnen
pen-green = Grün
pen-red = Rot
pen-blue = Blau
pen-yellow = Gelb
pen-rub-out = Hier alles löschen
study-close = Studienwerkzeuge schließen
too-long-to-edit = Dieser Text ist zu lang, um ihn hier zu bearbeiten. Er bleibt ganz erhalten.
too-long-to-take = Das ist zu lang. In dieses Feld passen { $most } Zeichen.
mark-1 = Guter Zug
mark-2 = Fehler
mark-3 = Glanzzug
mark-4 = Patzer
mark-5 = Interessanter Zug
mark-6 = Fragwürdiger Zug
read-as = Als andere Spielart lesen
read-in = Die Zeichen stimmen nicht
import-title = { $count ->
    [one] Eine Partie in diesem Text gefunden
   *[other] { $count } Partien in diesem Text gefunden
}
import-explanation = Prüfe, was übernommen wurde. Der Rest bleibt als Kommentar erhalten, und der Text selbst wird nie verändert.
import-move = Gespielt
import-position = Stellung
import-left-out = Nicht gespielt
import-more = { $count ->
    [one] Und eine weitere Partie.
   *[other] Und { $count } weitere Partien.
}
progress = Fortschritt
analysis-wins = { $player } gewinnt in { $moves }
analysis-is-winning = { $player } gewinnt
analysis-title = Beste Varianten
analysis-off = Keine Analyse
analysis-depth = Tiefe { $depth }
analysis-solved = gelöst
analysis-beyond = geschätzt, denn Endspiele sind nur bis { $pieces } Steine gelöst
analysis-solving = berechne Endspiele, { $percent } %
analysis-draw = Remis
analysis-won = { $player } hat gewonnen. Geh zurück, um eine frühere Stellung zu analysieren.
engine-own = Mit Draughts analysieren
engine-analyses = Mit { $name } analysieren
engine-added = { $name } ist hinzugefügt.
    .detail = Die Engine übernimmt jetzt die Analyse und steht unter „Start“ bei den Robotern.
engine-missing = { $name } gehört nicht zu deinen Engines, darum wartet die Partie. Unter „Partie“, „Spieler und Details“ kannst du diese Seite neu besetzen.
analysis-waiting = Rechnet…
annotation-running = Die Partie wird geprüft…
annotation-summary =
    { $count ->
        [0] Keine klaren Fehler
        [one] 1 Fehler
       *[other] { $count } Fehler
    }
annotation-better = Der Computer bevorzugt diesen Zug.
graph-name = Bewertung im Partieverlauf
graph-share = Chancen für { $player }
ending-adjust =
    { $count ->
        [one] Ausgleich: { $player } mit einem Stein weniger
       *[other] Ausgleich: { $player } mit { $count } Steinen weniger
    }
ending-even = Noch einmal ohne Vorsprung
ending-you-win = Gewonnen!
    .named = Du gewinnst, { $player }!
ending-harder = Stärkerer Gegner: { $level }
ending-easier = Leichterer Gegner: { $level }

editor-title = Stellung aufbauen
    .detail = Klick auf ein Feld, um einen Stein zu setzen oder zu entfernen, oder verschieb einen.
editor-eraser = Steine entfernen
editor-turn = Am Zug
editor-turn-of = { $player } am Zug
editor-clear = Leeren
editor-reset = Grundstellung
editor-done = Ab hier spielen
editor-task = Die Aufgabe, in deinen Worten
editor-solution = Lösung vorspielen
editor-no-pieces = { $player } hat keine Steine.
editor-no-move = { $player } ist am Zug und kann nicht ziehen.
editor-king-has-won = Eine Dame beendet dieses Spiel, darum darf es noch keine geben.
editor-too-many = { $player } hat mehr als die { $most } Steine, mit denen eine Partie beginnt.
editor-stranded =
    { $count ->
        [one] Der markierte Stein steht auf seiner Damenreihe und wird zur Dame.
       *[other] Die markierten Steine stehen auf ihrer Damenreihe und werden zu Damen.
    }

## Dialogs

button-cancel = Abbrechen
button-close = Schließen
button-open = Öffnen
button-save = Speichern
button-discard = Verwerfen
button-replace = Ersetzen
button-merge = Beides behalten
button-utf8 = Als UTF-8 speichern
button-tags = Tags ergänzen
button-take = { $count ->
    [one] Übernehmen
   *[other] Alle übernehmen
}
button-play = Spielen
button-home = Start
button-delete-set = Regeln löschen
button-accept = Annehmen
button-decline = Ablehnen
button-resigns = { $player } gibt auf
button-jump = Schlagen
button-think-again = Neu überlegen
button-forfeit = Partie verlieren
button-way =
    { $count ->
        [one] Weg { $number }: schlägt einen Stein
       *[other] Weg { $number }: schlägt { $count } Steine
    }
button-back-to-game = Zurück zur Partie
button-show-again = Noch mal zeigen
button-next = Weiter
button-next-problem = Nächste Aufgabe…
button-next-sheet = Nächster Zettel
button-skip = Auslassen
button-done = Fertig
button-more = Mehr
button-less = Weniger
ask-forfeit = Schlagen oder verlieren?
    .detail = In diesem Spiel musst du schlagen, wenn du kannst.
ask-lose = Wirklich die Partie verlieren?
    .detail = Wenn { $player } nicht schlägt, gewinnt die andere Seite.
ask-unsaved = Änderungen an { $file } speichern?
    .detail = Die Datei wird gleich geschlossen. Ohne Speichern bleibt sie, wie sie war.
ask-not-kept = Diese Partie woanders speichern?
    .detail = In „Unsere Partien“ geht das gerade nicht. Ohne Speichern gehen die letzten Züge verloren.
ask-resign = Partie aufgeben?
    .detail = Dann gewinnt die andere Seite.
ask-draw = Remis machen?
    .detail = Wenn { $white } und { $black } einverstanden sind, endet die Partie, und niemand verliert.
ask-replace = Datei ersetzen?
    .detail = Es gibt schon eine Datei namens { $file }.
ask-changed = { $file } wurde anderweitig geändert.
    .detail = Wenn du die Datei ersetzt, bleibt die andere Fassung daneben erhalten.
ask-merge = { $file } wurde anderweitig geändert.
    .detail = „Beides behalten“ trägt deine Änderungen in die jetzige Datei ein. Wenn du sie ersetzt, bleibt die andere Fassung daneben erhalten.
ask-utf8 = Kodierung von { $file } ändern?
    .detail = { $cause } UTF-8 kennt alle Zeichen, aber manche alten Programme zeigen es falsch an.
ask-tags = Die Spielart jeder Partie in { $file } angeben?
    .detail = { $cause } Ein zusätzliches Tag in jeder dieser Partien verhindert das.
problem-title = Das hat nicht geklappt
opening = Datei wird gelesen…
path-open = Partie öffnen
path-add = Anfügen an
path-engine = Programm der Engine wählen
path-save = Speichern unter
path-export = Exportieren als
path-explanation = Dieses System zeigt keinen Dateidialog. Gib darum den Pfad der Datei ein.

details-title = Spieler und Details
seat-person = Ein Mensch
seat-computer = Computer: { $level }
seat-name-of = Name für { $player }
seat-played-by = Wer spielt { $player }
clock-none = Ohne Uhr
clock-preset =
    { $seconds ->
        [0] { $minutes } min
       *[other] { $minutes } min + { $seconds } s
    }
clock-of = Zeit für { $player }
clock-minutes = { $minutes } min
clock-increment = + { $seconds } s pro Zug
clock-chosen = Uhr: { $time }
clock-unequal = je nach Seite
clock-period = { $moves } in { $minutes } min
clock-periods =
    { $later ->
        [0] { $moves } Züge in { $time }, dann { $extra } für den Rest
       *[other] { $moves } Züge in { $time }, dann { $later } in { $extra }
    }
clock-both = Für beide Seiten
clock-first-moves = Diese Zeit gilt für { $moves } Züge
clock-then = dann { $minutes } min
clock-later-moves =
    { $moves ->
        [0] für den Rest
       *[other] je { $moves } Züge
    }
tag-event = Turnier
tag-site = Ort
tag-date = Datum
tag-round = Runde

house-title = Hausregeln
house-base = Grundlage
house-size = Brett
house-rows = Steinreihen
house-first = Erster Zug
house-corner = Dunkle Ecke
house-left = Links
house-right = Rechts
house-capturing = Schlagen
house-compulsory = Du musst
house-optional = Du darfst
house-huff = Sonst wird gepustet
house-stopping = Anhalten erlaubt
house-forfeit = Schlagen oder verlieren
house-choice = Schlagwahl
house-any = Frei
house-most = Die meisten Steine
house-as-base = Wie Grundlage
house-crowning = Letzte Reihe mitten im Schlag
house-stops = Dame, Halt
house-passes = Bleibt Stein
house-goes-on = Dame, weiter
house-backwards = Rückwärts schlagen
house-flying = Damen fliegen
house-landing = Sie landen direkt dahinter
house-yes = Ja
house-no = Nein
house-draws = Automatisch remis
house-draw-moves = Züge bis zum Remis
house-name-hint = Name, um die Regeln zu speichern

games-pasted = Eingefügte Partien
games-files = { $count } Dateien
games-new-file = Neue Datei
games-filter = Spieler, Turnier oder Jahr
games-filter-player = Name des Spielers
games-as = mit { $player }
games-more-filters = Ergebnis, Jahre
games-years = Jahre, z. B. 1990-2000
games-any-result = Jedes Ergebnis
games-won = Sieg
games-drawn = Remis
games-lost = Niederlage
games-won-by = Sieg für { $player }
games-reaching = Nur Partien mit der Stellung auf dem Brett
games-count = { $shown } von { $count } Partien
games-ticked = { $shown } von { $count } markiert
games-reach = { $shown } von { $count } mit dieser Stellung
games-all =
    { $number ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
games-none = Keine Partie passt.
    .yet = Hier findest du jede Partie, die du spielst.
games-number = Partie { $number }
games-problem = Aufgabe { $number }
games-moves =
    { $count ->
        [one] 1 Zug
       *[other] { $count } Züge
    }
games-set-up = Eigene Stellung
games-fault = Fehlerhaft
games-close = Liste schließen
games-sheet-title = Titel des Blatts
games-print = PDF erstellen…
games-close-file = { $file } schließen
games-sort = Sortierung der Liste
games-add = Anfügen
games-add-to = An { $file } anfügen
games-chosen =
    { $count ->
        [0] Diese Partien
        [one] Markierte Partie
       *[other] { $count } markiert
    }
games-tick = Partie { $number } markieren
games-untick = Auswahl aufheben
games-delete-ticked = Löschen
sort-number = Originalreihenfolge
sort-first = Erster Spieler
sort-second = Zweiter Spieler
tab-games = Partien
tab-moves = Züge
tab-lines = Analyse
played-here = Hier gespielt
played-none = Keine Partie führt hierher.
played-move = { $name }: Partien { $games }, für { $player } Siege { $won }, Remis { $drawn }, Niederlagen { $lost }
deleted-games =
    { $count ->
        [one] Gelöscht: { $game }
       *[other] { $count } Partien sind gelöscht.
    }
    .detail = Du kannst das rückgängig machen.
file-recovered = Die ungespeicherten Änderungen an { $file } sind wieder da.
file-both-changed =
    { $count ->
        [one] Eine deiner Partien wurde auch in der Datei geändert. Beide Fassungen bleiben erhalten, deine steht am Ende.
       *[other] { $count } deiner Partien wurden auch in der Datei geändert. Alle Fassungen bleiben erhalten, deine stehen am Ende.
    }
file-not-deleted =
    { $count ->
        [one] Eine Partie, die du gelöscht hast, wurde in der Datei geändert und bleibt erhalten.
       *[other] { $count } Partien, die du gelöscht hast, wurden in der Datei geändert und bleiben erhalten.
    }
file-backup = Die bisherige Datei bleibt als { $file } erhalten.
games-round = Runde { $round }
games-open = Partie { $number } öffnen: { $white } gegen { $black }
column-result = Ergebnis
column-length = Züge
result-none = Kein Ergebnis
sheet-next = Zug { $number }, { $player }
sheet-how = Tippe ihn ein, etwa { $example }, und drücke die Leertaste. Oder spiel ihn auf dem Brett.
sheet-filled = Ergänzt: { $moves }
sheet-earlier = Ein anderer Zug an dieser Stelle ersetzt den auf dem Zettel.
sheet-refused = „{ $text }“ wurde nicht eingetragen.
sheet-stopped = Drücke Esc und tippe von dort weiter. { $cause }
sheet-replace = Ersetzen
sheet-fill = Schläge
sheet-details = Details
sheet-occasion = Turnier, Runde, Datum…

keys-typing = Tippe einen Zug ein, etwa 32-28 oder c3-d4, und drücke Enter.
keys-cursor = Pfeil auf oder ab setzt einen Cursor aufs Brett. Die Pfeiltasten bewegen ihn, Enter oder die Leertaste hebt einen Stein an und setzt ihn ab.
keys-escape = Esc nimmt einen angefangenen Zug zurück und verlässt dann das Brett. Tab springt zum nächsten Bedienelement.
keys-drawing = Bei offenen Studienwerkzeugen zeichnet Umschalt+Enter auf zwei Feldern einen Pfeil, zweimal auf demselben Feld einen Ring.
keys-playing = Spielen
keys-window = Das Fenster
keys-looking-back = Zurückschauen
keys-files = Dateien
keys-club = Untersuchen und Verein
about-purpose = Dame und Checkers für zwei an einem Computer.
about-licences = Das Programm steht unter der MIT-Lizenz. Für die enthaltenen Bibliotheken und Schriften gelten die Lizenzen unten.
log-empty = Es ist nichts schiefgegangen.
log-place = Das Protokoll steht in { $file }.

## Home

home-title = Was spielen wir?
home-club = Vereinspartie
club-opening = Eröffnung auslosen
    .detail = Die ersten drei Züge werden aus ausgeglichenen Eröffnungen gelost. „Noch einmal“ wiederholt sie mit getauschten Farben.
club-strict = Streng: ohne Tipps und Rücknahme
    .detail = Keine Tipps, keine Analyse, keine Rücknahme, und beim Zurückschauen läuft die Uhr weiter.
home-draughts = 10 × 10 · Damen fliegen
home-checkers = 8 × 8 · ab fünf Jahren
home-more = Mehr Spiele
    .detail = und eigene Regeln
home-all = Alle Spiele
home-house = Eigene Regeln machen
home-swap = Farben tauschen
head-start = Vorsprung
head-start-none = Kein Vorsprung
head-start-chosen = { $player }: { $what }
head-start-explanation = Wer stärker ist, verzichtet auf etwas.
home-carry-on = Fortsetzen
    .empty = Hier findest du jede Partie, die du spielst.
home-all-kept = Alle { $count }
home-lesson = Weiter: { $lesson }
home-lessons-done = Alles geschafft
home-lessons-each = Alle im eigenen Tempo
home-puzzles = { $count ->
    [0] Fertig für heute
    [one] Noch eins für heute
    [2] Noch zwei für heute
   *[other] Drei für heute
}
home-open = Datei öffnen

## Lessons, puzzles, problems and the review

drill-preparing = Ich stelle die Steine auf…
drill-judging = Mal sehen…
drill-solved = Gut gemacht!
drill-right = Genau so.
    .detail = Mach weiter.
drill-again = Probier’s noch mal.
drill-watch = Schau zu.
drill-piece = Nimm den Stein mit dem Ring.
    .spoken = Nimm den Stein auf { $square }.
drill-arrow = Jetzt du: Folge dem Pfeil.
lessons-title = Lernen: { $game }
chapter-rules = Erste Schritte
chapter-safety = Pass auf
chapter-tricks = Tricks
lesson-praise-again = Ganz genau!
lesson-praise-more = Geschafft!
lesson-finished = { $count ->
    [one] Du hast die Lektion geschafft, mit einem Stern.
   *[other] Du hast die Lektion geschafft, mit { $count } Sternen.
}
diploma = Urkunde
diploma-learned = hat die Spielart „{ $game }“ gelernt.
diploma-learning = lernt gerade die Spielart „{ $game }“.
diploma-stars = { $count ->
    [0] Der erste Stern wartet schon.
    [one] Einen Stern gesammelt.
   *[other] { $count } Sterne gesammelt.
}
diploma-print = Drucken…
voice-missing = Für diese Sprache wurde keine Stimme gefunden.
    .linux = Für eine Stimme installiere speech-dispatcher und espeak-ng.
rules-title = Regeln: { $game }
puzzles-title = Rätsel: { $game }
puzzles-number = Rätsel { $number }
puzzles-own = Das hier ist aus deiner eigenen Partie.
puzzles-about = Ein Zug ist besser als alle anderen. Findest du ihn?
puzzles-grade = Stufe: { $grade }
puzzles-finding = Ich suche ein Rätsel…
puzzles-none = Kein Rätsel gefunden.
    .detail = Bei diesen Regeln gibt es wenige Tricks. Probier eine andere Stufe oder Spielart.
puzzles-any-theme = Alle Themen
puzzles-theme = Thema: { $theme }
puzzles-back = Das kennst du schon. Findest du jetzt die Lösung?
puzzles-today = Heute: { $number } von 3
puzzles-done = Das waren die drei für heute!
    .detail = Wenn du wiederkommst, warten drei neue auf dich.
puzzles-more = Mehr Rätsel
problems-title = Aufgabe { $number } von { $count }
problems-none = In dieser Richtung gibt es keine Aufgabe mehr.
    .detail = In den übrigen Partien dort gibt es nichts zu lösen.
problems-tally = { $solved } von { $count } gelöst
    .detail = Im ersten Versuch: { $first }.
problem-composing = Die Lösung
    .detail = Spiel sie auf dem Brett vor, für beide Seiten.
problem-unfitting = Einige Züge passen nicht mehr
    .detail = Sie bleiben als Kommentar erhalten.
problem-added = Als Nummer { $count } angefügt
    .detail = { $file }
review-title = Rückblick
review-place = Moment { $moment } von { $count } · Zug { $number } · { $player }
review-mistakes =
    { $count ->
        [0] keine Fehler
        [one] 1 Fehler
       *[other] { $count } Fehler
    }
review-missed =
    { $count ->
        [one] 1 verpasste Chance
       *[other] { $count } verpasste Chancen
    }
review-given = { $count ->
    [one] 1 Stein verschenkt
   *[other] { $count } Steine verschenkt
}
review-good = { $count ->
    [0] Zug { $number } war gut: Er war sicher.
    [one] Zug { $number } war gut: ein Stein gewonnen.
   *[other] Zug { $number } war gut: { $count } Steine gewonnen.
}
review-show-trap = Falle zeigen
review-show-played = Gespielten Zug zeigen
review-show-better = Besseren Zug zeigen
review-nothing = Kein einzelner Zug hat entschieden.
    .detail = Der Computer hat keinen klaren Fehler gefunden.
review-kept = Als Rätsel gemerkt.
    .detail = Es wartet unter „Rätsel“ auf dich.

## People and robots

animal-rabbit = Hase
animal-bear = Bär
animal-fox = Fuchs
animal-owl = Eule
animal-cat = Katze
animal-frog = Frosch
animal-lion = Löwe
animal-panda = Panda
guest = Gast
someone-new = Jemand Neues
pick-a-face = Wähl ein Tier
who-learns = Wer lernt?
who-people = Wer hier spielt
seat-who = Wer spielt { $player }?
seat-against = Wer spielt gegen { $name }?
seat-goes-first = fängt an
seat-the-computer = Der Computer
try-next = Probier mich
stars = { $count ->
    [0] noch keine Sterne
    [one] ein Stern
   *[other] { $count } Sterne
}
score-none = Noch nie gespielt
person-page = { $name }: Name, Ergebnisse und Partien
person-name = Name, wenn du magst
person-scores = Ergebnisse
person-learning = Sterne: { $stars } · Gelöste Rätsel: { $puzzles } · Stufe: { $grade }
person-names = Hast du unter einem dieser Namen gespielt?
person-games = { $count ->
    [0] Noch keine Partie
    [one] Eine Partie
   *[other] { $count } Partien
}
person-remove = Entfernen…
button-remove = Entfernen
ask-remove = { $name } entfernen?
    .detail = Die Lektionen und Rätsel dieser Person verschwinden mit. Ihre Partien bleiben unter „Unsere Partien“.
person-damaged = Die Datei einer Person war beschädigt. Sie bleibt als { $file } erhalten.
remark-hello = Hallo! Lass uns spielen.
remark-find-jump = Kannst du etwas schlagen?
remark-my-king = Ich habe eine Dame.
remark-your-king = Eine Dame! Gut gemacht.
remark-i-took = { $count ->
    [one] Ich hab einen.
   *[other] Ich hab { $count }.
}
remark-you-took = { $count ->
    [one] Du hast einen!
   *[other] Wow, { $count } auf einmal!
}
praise-winner = Gut gespielt!
praise-loser = Danke für die Partie!
praise-named = Schöne Partie, { $player }!
praise-jump = Dein Sprung über { $count } Steine war toll.
praise-king = Du hast eine Dame geholt.
praise-pieces = { $count ->
    [one] Du hast einen Stein geschlagen.
   *[other] Du hast { $count } Steine geschlagen.
}
