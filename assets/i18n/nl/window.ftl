## Files and errors

house-not-diagonal = Huisregels vragen om een spel dat schuin gespeeld wordt.
house-bad-size = Een bord is 8, 10 of 12 velden breed, niet { $size }.
house-bad-rows = Op dit bord passen 1 tot { $most } rijen schijven; met meer is er geen ruimte om te zetten.
house-king-ends-game = De eerste dam wint dit spel en kan dus niet verder slaan.
fault-in-game = Partij { $number } wordt getoond tot aan een fout. { $cause }
cannot-paste = De geplakte tekst is niet bruikbaar.
cannot-read-game = Kan deze partij niet lezen.
bad-position = Dat is geen stelling van dit spel.
saved = Opgeslagen als { $file }.
exported = Geëxporteerd naar { $file }.
untitled = Naamloos
default-file-name = partij
filter-games = Dampartijen
filter-all = Alle bestanden
settings-damaged = De instellingen waren beschadigd, dus de gewone zijn terug. Het oude bestand is bewaard als { $file }.
settings-not-kept = De instellingen kunnen niet bewaard worden. { $cause }
recovery-damaged = Een herstelkopie was beschadigd. Ze is bewaard als { $file }.
recovery-not-kept = Er kan geen herstelkopie bewaard worden, dus sla de partij op voor je afsluit. { $cause }
start-failed = Het venster kan niet geopend worden: { $cause }
start-install = Er ontbreekt een systeembibliotheek. Op Debian of Ubuntu: sudo apt install { $packages }
start-no-display = Er is geen beeldscherm gevonden. Start Draughts vanaf een bureaublad (X11 of Wayland), of gebruik draughts-cli.

## Menus

menu-game = Partij
menu-variant = Spelsoort
menu-moves = Zetten
menu-view = Beeld
menu-help = Help
menu-recent = Recent
menu-export = Exporteren
menu-clipboard = Kopiëren en plakken
menu-theme = Bord
menu-brightness = Licht of donker
menu-text-size = Tekstgrootte
menu-animation = Animatie
menu-language = Taal
group-small-boards = Meer op 8×8
group-large-boards = Meer op 10×10 en 12×12
group-other-goals = Anders winnen
theme-wood = Hout
theme-club = Clubgroen
theme-red-and-black = Rood en zwart
theme-high-contrast = Hoog contrast
follow-system = Zoals het systeem
brightness-light = Licht
brightness-dark = Donker
percent = { $percent }%
pace-off = Uit
pace-fast = Snel
pace-normal = Normaal
pace-slow = Langzaam
recent-none = Nog geen eerdere partijen
recent-game =
    { $moves ->
        [one] 1 zet, niet opgeslagen, { $age }
       *[other] { $moves } zetten, niet opgeslagen, { $age }
    }
age-minutes =
    { $count ->
        [0] zojuist
        [one] een minuut geleden
       *[other] { $count } minuten geleden
    }
age-hours =
    { $count ->
        [one] een uur geleden
       *[other] { $count } uur geleden
    }
age-days = { $count } dagen geleden

action-new = Nieuwe partij…
action-rematch = Revanche
action-open = Openen…
action-save = Opslaan
action-save-as = Opslaan als…
action-export-pdn = Partij als PDN…
action-export-main-line = Alleen de hoofdvariant als PDN…
action-export-png = Bord als PNG…
action-export-svg = Bord als SVG…
action-copy-pdn = Partij kopiëren als PDN
action-copy-main-line = Alleen de hoofdvariant kopiëren
action-copy-fen = Stelling kopiëren als FEN
action-paste = Partij of stelling plakken
action-details = Spelers en gegevens…
action-pause = Klok stilzetten
action-resume = Hervatten
action-offer-draw = Remise aanbieden…
action-resign = Opgeven…
action-play-on = Doorspelen
action-quit = Afsluiten
action-house-rules = Huisregels…
action-set-up = Stelling opzetten…
action-undo = Terugnemen
action-redo = Opnieuw doen
action-first = Naar het begin
action-back = Eén zet terug
action-forward = Eén zet vooruit
action-last = Naar het einde
action-autoplay = Naspelen
action-hint = Hint
action-analysis = Analyse
action-review = Nabespreken
action-study = Varianten en commentaar
action-next-variation = Volgende variant
action-main-line = Terug naar de hoofdvariant
action-promote = Dit de hoofdvariant maken
action-delete = Vanaf deze zet wissen
action-games = Lijst van partijen…
action-previous-game = Vorige partij
action-next-game = Volgende partij
action-flip = Bord draaien
action-turn-board = Draaien naar wie aan zet is
action-coordinates = Veldnamen
action-move-hints = Mogelijke zetten tonen
action-sound = Geluid
action-full-screen = Volledig scherm
action-focus-board = Naar het bord
action-focus-menus = Naar de menu’s
action-how-to-play = Spelregels
action-shortcuts = Toetsenbord
action-about = Over Draughts

## Around the board

square-empty = leeg
square-selected = gekozen
square-jumped = al geslagen
square-reachable = bereikbaar
square-must-capture = moet slaan
square-movable = kan zetten
card-to-move = Aan zet
card-winner = Winnaar
card-level = Niveau { $level }
card-match = Stand { $points }
card-captured =
    { $count ->
        [one] 1 stuk geslagen
       *[other] { $count } stukken geslagen
    }
status-to-move = { $player } is aan zet.
status-first-move = Klik op een stuk en dan op een veld, of sleep het erheen.
status-thinking = { $player } denkt na…
status-paused = De klok staat stil.
status-jump-over = Spring over dat stuk heen.
    .detail = Zet je stuk erachter, op { $square }.
status-earlier = Dit is een eerdere stand.
status-compulsory = Slaan is verplicht.
status-typing = – Enter speelt de zet, Escape wist hem.
status-choose = Welke slag?
    .detail = Ze eindigen op hetzelfde veld maar slaan andere stukken.
status-jump-on = Sla door.
    .detail = Klik op het volgende veld of het laatste. Escape neemt de zet terug.
status-hinting = Op zoek naar een goede zet…
status-hint = Probeer { $route }.
copied-game = De partij staat op het klembord.
copied-position = De stelling staat op het klembord.
deleted-moves = De zetten zijn gewist. Terugnemen haalt ze terug.
draw-declined = { $player } slaat het remiseaanbod af.
folded-away = Hier hoort commentaar of een variant bij: zie Zetten, Varianten en commentaar.
comment-on-game = Commentaar bij de partij
comment-on-move = Commentaar bij deze zet
mark-1 = Goede zet
mark-2 = Fout
mark-3 = Briljante zet
mark-4 = Blunder
mark-5 = Interessante zet
mark-6 = Twijfelachtige zet
read-as = Lezen als een andere spelsoort
progress = Voortgang
analysis-depth = diepte { $depth }
analysis-wins = { $player } wint in { $moves }
review-running = De partij wordt nagelopen…
review-summary =
    { $count ->
        [0] Geen duidelijke fouten
        [one] Nabespreking: 1 fout
       *[other] Nabespreking: { $count } fouten
    }
review-plot = Waardering door de partij heen
review-better = De computer geeft de voorkeur aan deze zet.

editor-title = Stelling opzetten
editor-status = Klik op een veld om een stuk te plaatsen of weg te halen.
    .detail = Slepen kan ook.
editor-eraser = Stukken weghalen
editor-turn = Aan zet
editor-clear = Leegmaken
editor-reset = Beginstand
editor-done = Vanaf hier spelen
editor-no-pieces = { $player } heeft geen stukken.
editor-no-move = { $player } is aan zet en staat vast.
editor-king-has-won = Een dam beëindigt dit spel, dus er kan er nog geen zijn.
editor-too-many = { $player } heeft meer dan de { $most } stukken waarmee een partij begint.
editor-stranded =
    { $count ->
        [one] De schijf op { $squares } staat op de damlijn en wordt dam.
       *[other] De schijven op { $squares } staan op de damlijn en worden dam.
    }

## Dialogs

button-ok = OK
button-cancel = Annuleren
button-close = Sluiten
button-open = Openen
button-save = Opslaan
button-discard = Niet opslaan
button-replace = Vervangen
button-start = Beginnen
button-play = Spelen
button-delete-set = Deze regels wissen
button-accept = Aannemen
button-decline = Afslaan
button-resigns = { $player } geeft op
button-jump = Slaan
button-forfeit = Verliezen
ask-forfeit = Slaan of verliezen?
    .detail = Wie kan slaan, moet dat doen, of verliest de partij.
ask-unsaved = Deze partij eerst opslaan?
    .detail = Er zijn wijzigingen die niet zijn opgeslagen. Zonder opslaan blijft ze een tijd onder Partij, Recent staan.
    .for-good = Er zijn wijzigingen die niet zijn opgeslagen. Zonder opslaan gaan ze verloren.
ask-resign = De partij opgeven?
    .detail = De andere speler wint.
ask-draw = Er is remise aangeboden
    .detail = Zijn { $white } en { $black } het eens, dan eindigt de partij in een puntendeling.
replace-title = Het bestand vervangen?
ask-replace = Er is al een bestand met de naam { $file }.
ask-replace-changed = Iets anders heeft { $file } gewijzigd sinds deze partij geopend of opgeslagen is.
problem-title = Dat is niet gelukt
opening = Het bestand wordt gelezen…
path-open = Partij openen
path-save = Opslaan als
path-explanation = Dit systeem toont geen bestandsvenster, dus typ het pad van het bestand.

new-game-title = Nieuwe partij
new-game-variant = Spelsoort
new-game-clock = Klok
details-title = Spelers en gegevens
seat-person = Persoon
seat-computer = Computer, niveau { $level }
seat-name = Naam
seat-name-of = Naam voor { $player }
seat-level =
    { $level ->
        [1] Leert het net
        [2] Beginner
        [3] Huisdammer
        [4] Liefhebber
        [5] Clubspeler
        [6] Sterke clubspeler
        [7] Expert
       *[8] Volle sterkte
    }
clock-none = Geen klok
clock-custom = Zelf instellen
clock-preset =
    { $seconds ->
        [0] { $minutes } minuten
       *[other] { $minutes } minuten + { $seconds } seconden per zet
    }
clock-of = Tijd voor { $player }
clock-minutes = min +
clock-increment = s per zet
tag-event = Toernooi
tag-site = Plaats
tag-date = Datum
tag-round = Ronde

house-title = Huisregels
house-base = Uitgaan van
house-size = Bord
house-rows = Rijen schijven
house-first = Eerste zet
house-corner = Donkere hoek
house-left = Links
house-right = Rechts
house-capturing = Slaan
house-compulsory = Verplicht
house-optional = Niet verplicht
house-forfeit = Slaan of verliezen
house-choice = Welke slag
house-any = Vrije keuze
house-most = Meerslag gaat voor
house-as-base = Zoals in de spelsoort
house-crowning = Damlijn tijdens een slag
house-stops = Wordt dam en stopt
house-passes = Gaat door als schijf
house-goes-on = Gaat door als dam
house-backwards = Schijven slaan achteruit
house-flying = Lange dam
house-draws = Vanzelf remise
house-name = Naam
house-name-hint = Voor in het menu Spelsoort

games-pasted = Geplakte partijen
games-filter = Zoek op speler, toernooi of datum
games-reaching = Alleen partijen met de stelling op het bord
games-count = { $shown } van { $count } partijen
games-open = Open partij { $number }: { $white } tegen { $black }
column-number = Nr.
column-result = Uitslag
column-length = Zetten

keys-typing = Typ een zet, zoals 32-28 of c3-d4, en druk op Enter.
keys-cursor = Pijl omhoog of omlaag zet een cursor op het bord. De pijltjes verplaatsen hem, en Enter of de spatiebalk pakt een stuk op en zet het neer.
keys-escape = Escape neemt een halve zet terug en verlaat daarna het bord. Tab gaat van knop naar knop.
about-purpose = Dammen en checkers voor twee mensen aan één computer.
about-libraries = Gebouwd met egui en andere opensourcebibliotheken en lettertypen, onder de licenties MIT, Apache 2.0, BSD, ISC, Zlib, Unicode, MPL 2.0 en Ubuntu Font.
about-licence = Het programma: MIT-licentie
about-font = Het lettertype Inter: SIL Open Font License
