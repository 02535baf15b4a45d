## Files and errors

house-not-diagonal = Huisregels vragen om een spel dat schuin gespeeld wordt.
house-bad-size = Een bord is 8, 10 of 12 velden breed, niet { $size }.
house-bad-rows = Op dit bord passen 1 tot { $most } rijen schijven; met meer is er geen ruimte om te zetten.
house-king-ends-game = De eerste dam wint dit spel en kan dus niet verder slaan.
fault-in-game = Partij { $number } wordt getoond tot aan een fout. { $cause }
more-notices =
    { $count ->
        [one] Er is nog één zo’n opmerking.
       *[other] Er zijn nog { $count } van zulke opmerkingen.
    }
cannot-paste = De geplakte tekst is niet bruikbaar.
cannot-read-game = Kan deze partij niet lezen.
bad-position = Dat is geen stelling van dit spel.
saved = Opgeslagen.
saving = Opslaan…
printing = De PDF wordt gemaakt…
printed = De PDF is klaar om af te drukken.
    .detail =
        { $count ->
            [one] { $file }, één pagina
           *[other] { $file }, { $count } pagina’s
        }
exported = Geëxporteerd.
untitled = Naamloos
default-file-name = partij
default-library-name = partijen
thousands-separator = .
not-pdn = Het is één opgeslagen partij. Partijen toevoegen kan alleen aan een PDN-bestand.
filter-games = Dampartijen
filter-all = Alle bestanden
settings-damaged = De instellingen waren beschadigd, dus de gewone zijn terug. Het oude bestand is bewaard als { $file }.
settings-newer = De instellingen zijn van een nieuwere Draughts. Wat deze versie niet kent, blijft bewaard.
settings-not-kept = De instellingen kunnen niet bewaard worden. { $cause }
recovery-damaged = Een herstelkopie was beschadigd. Ze is bewaard als { $file }.
recovery-not-kept = Er kan geen herstelkopie bewaard worden, dus sla de partij op voor je afsluit. { $cause }
journal-not-kept = De wijzigingen in het partijenbestand kunnen niet voor herstel worden bewaard, dus sla het snel op. { $cause }
work-failed = Er ging iets mis op de achtergrond. Je partij is veilig en je kunt het opnieuw proberen. Meer staat onder Help, Foutenlogboek.
start-failed = Het venster kan niet geopend worden: { $cause }
start-install = Er ontbreekt een systeembibliotheek. Op Debian of Ubuntu: sudo apt install { $packages }
start-no-display = Er is geen beeldscherm gevonden. Start Draughts vanaf een bureaublad (X11 of Wayland), of gebruik draughts-cli.

## Menus

menu-game = Partij
menu-variant = Spelsoort
menu-moves = Zetten
menu-learn = Leren
menu-view = Beeld
menu-help = Help
menu-recent = Recent
menu-export = Exporteren
menu-clipboard = Kopiëren en plakken
menu-study = Studeren
menu-engine = Engine
menu-club = Club
menu-paper = Papier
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
recent-turn = { $player } is aan zet
recent-progress = Zet { $number }, { $age }
recent-on-board = op het bord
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
age-days =
    { $count ->
        [one] gisteren
       *[other] { $count } dagen geleden
    }

action-new = Nieuwe partij
action-rematch = Nog een keer
action-rematch-adjusted = Nog een keer, met een andere voorgift
action-rematch-at-level = Nog een keer, op een ander niveau
action-club-game = Clubpartij…
action-score-sheet = Notatieformulier invoeren
action-edit-as-sheet = Verder als notatieformulier
action-fill-captures = Gedwongen slagen invullen
action-open = Openen…
action-save = Opslaan
action-save-as = Opslaan als…
action-export-pdn = Partij als PDN…
action-export-main-line = Alleen de hoofdvariant als PDN…
action-export-match = Hele match als PDN…
action-export-png = Bord als PNG…
action-export-svg = Bord als SVG…
action-copy-pdn = Partij kopiëren als PDN
action-copy-main-line = Alleen de hoofdvariant kopiëren
action-copy-fen = Stelling kopiëren als FEN
action-paste = Partij of stelling plakken
action-details = Spelers en gegevens…
action-pause = Klok stilzetten
action-resume = Verder
action-offer-draw = Remise aanbieden…
action-resign = Opgeven…
action-play-on = Doorspelen
action-quit = Afsluiten
action-leave = Terug
action-house-rules = Huisregels…
action-set-up = Stelling opzetten…
action-undo = Terug
action-redo = Opnieuw doen
action-first = Naar het begin
action-back = Eén zet terug
action-forward = Eén zet vooruit
action-last = Naar het einde
action-autoplay = Naspelen
action-hint = Hint
action-analysis = Analyse
action-solve-endings = Eindspelen uitrekenen op de achtergrond
action-add-engine = Een Hub-engine toevoegen…
action-remove-engine = De gekozen engine verwijderen
action-review = Kijk wat er gebeurde
action-annotate = Fouten aanstrepen
action-study = Varianten en commentaar
action-next-variation = Volgende variant
action-main-line = Terug naar de hoofdvariant
action-promote = Dit de hoofdvariant maken
action-delete = Vanaf deze zet wissen
action-replace-move = Deze zet vervangen
action-games = Lijst van partijen
action-previous-game = Vorige partij
action-next-game = Volgende partij
action-add-to-library = De partij op het bord toevoegen
action-add-to-file = Deze partij aan een bestand toevoegen…
action-add-to-new-file = Er een nieuw bestand mee beginnen…
action-delete-game = Deze partij verwijderen
action-restore-game = Verwijderde partij terughalen
action-save-library = Het bestand opslaan
action-save-library-as = Het bestand opslaan als…
action-export-listed = Getoonde partijen als PDN…
action-print = Deze partij afdrukken als PDF…
action-print-listed = De lijst afdrukken als PDF…
action-close-library = Het bestand sluiten
action-learn = Leer spelen
action-puzzles = Puzzels
action-solve = Oplossen
action-show-me = Doe het voor
action-start-again = Opnieuw
action-previous = Vorige
action-next = Volgende
action-keep-puzzle = Bewaar als puzzel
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
action-log = Foutenlogboek
action-about = Over Draughts

## Around the board

square-empty = leeg
square-selected = gekozen
square-jumped = al geslagen
square-reachable = bereikbaar
square-must-capture = moet slaan
square-movable = kan zetten
card-to-move = Aan zet
card-your-turn = Jouw beurt
card-captured =
    { $count ->
        [one] 1 stuk geslagen
       *[other] { $count } stukken geslagen
    }
match-round = partij { $number }
match-strict = strikt
prompt-turn = { $player } is aan zet.
    .detail = Klik op een stuk en dan op een veld, of sleep het erheen.
    .ringed = Klik op een stuk met een witte ring.
prompt-your-turn = Jij bent aan de beurt.
prompt-thinking = De computer denkt na…
prompt-paused = De klok staat stil.
    .detail = Ga verder als je klaar bent.
prompt-earlier = Je kijkt terug.
    .detail = Dit is een eerdere stand. De partij wacht op je.
    .running = Dit is een eerdere stand. De klok loopt door.
prompt-drawn = De opening is geloot.
prompt-choose-dot = Waarheen?
    .detail = Kies nu een van de witte stippen.
prompt-choose-jump = Kies je slag.
    .detail = Het kan op meer manieren. Klik op een gouden teken.
prompt-take =
    { $count ->
        [one] Sla het stuk.
        [2] Sla ze allebei.
        [3] Sla ze alle drie.
        [4] Sla ze alle vier.
        [5] Sla ze alle vijf.
       *[other] Sla ze alle { $count }.
    }
    .detail = Klik waar je stuk eindigt.
    .most = Je moet er zoveel mogelijk slaan. Klik waar je stuk eindigt.
prompt-which-piece = Welk stuk?
    .detail = Er kunnen er meer heen. Klik op een van de aangewezen stukken.
prompt-which-way = Welke kant op?
    .detail = Klik op een aangewezen stuk dat je wilt slaan.
prompt-which-move = Welke zet?
    .detail = Wat je typte past bij meer dan één zet.
prompt-jump-over = Spring over dat stuk heen.
    .detail = Zet je stuk erachter, op { $square }.
    .pointed = Klik op het lege veld erachter.
prompt-jump-on = Sla door.
    .detail = Klik op het volgende veld of het laatste.
prompt-compulsory = Slaan is verplicht.
prompt-typing = Enter speelt de zet, Escape wist hem.
prompt-not-a-move = Dat is geen zet.
prompt-hinting = Op zoek naar een goede zet…
prompt-hint = Probeer { $route }.
    .pointed = Probeer de pijl.
copied = Gekopieerd.
copied-game = De partij staat op het klembord.
copied-position = De stelling staat op het klembord.
deleted-moves = De zetten zijn gewist.
    .detail = Terug haalt ze weer op.
replace-prompt = Vervang { $wrong }.
    .detail = Speel de juiste zet. Escape laat deze staan.
replace-done = De zet is vervangen.
    .detail =
        { $count ->
            [0] Het was de laatste.
            [one] De zet erna blijft staan.
           *[other] Alle { $count } zetten erna blijven staan.
        }
replace-broken = De zet is vervangen, maar { $broken } kan niet meer. Vanaf daar staan de zetten in een commentaar.
result-withdrawn = De uitslag is veranderd.
    .detail = Deze variant loopt anders af. Terug herstelt de oude uitslag.
draw-declined = Nog geen remise.
    .detail = De computer wil doorspelen.
folded-away = Hier hoort commentaar of een variant bij: zie Zetten, Studeren.
comment-on-game = Commentaar bij de partij
comment-on-move = Commentaar bij deze zet
study-close = Stoppen met studeren
too-long-to-edit = Deze tekst is te lang om hier te bewerken. Hij blijft heel bewaard.
mark-1 = Goede zet
mark-2 = Fout
mark-3 = Briljante zet
mark-4 = Blunder
mark-5 = Interessante zet
mark-6 = Twijfelachtige zet
read-as = Lezen als een andere spelsoort
progress = Voortgang
analysis-wins = { $player } wint in { $moves }
analysis-title = Beste varianten
analysis-depth = diepte { $depth }
analysis-solved = opgelost
analysis-solving = eindspel { $percent }%
analysis-draw = Remise
analysis-won = { $player } heeft gewonnen. Ga terug om een eerdere stand te analyseren.
engine-own = Analyseren met Draughts
engine-analyses = Analyseren met { $name }
engine-added = { $name } is toegevoegd.
    .detail = Die doet nu de analyse, en staat bij een nieuwe partij onder de niveaus.
engine-stand-in = Onze eigen computer speelt verder voor { $name }, want een partij openen start geen ander programma. Via de spelers en details krijgt die de kant terug.
analysis-waiting = Aan het denken…
annotation-running = De partij wordt nagelopen…
annotation-summary =
    { $count ->
        [0] Geen duidelijke fouten
        [one] 1 fout
       *[other] { $count } fouten
    }
annotation-better = De computer geeft de voorkeur aan deze zet.
graph-name = Waardering door de partij heen
ending-jump = Grootste slag: { $count } stukken, door { $player }
ending-adjust =
    { $count ->
        [one] Eerlijker: { $player } met één schijf minder
       *[other] Eerlijker: { $player } met { $count } schijven minder
    }
ending-even = Nog een keer zonder voorgift
ending-harder = Probeer een hoger niveau: { $level }
ending-easier = Probeer een lager niveau: { $level }
ending-save-match = Match opslaan
ending-undo = Terugnemen
ending-another = Kies een spel

editor-title = Stelling opzetten
    .detail = Klik op een veld om een stuk te plaatsen of weg te halen, of sleep er een.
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
        [one] De aangewezen schijf staat op de damlijn en wordt dam.
       *[other] De aangewezen schijven staan op de damlijn en worden dam.
    }

## Dialogs

button-cancel = Annuleren
button-close = Sluiten
button-open = Openen
button-save = Opslaan
button-discard = Niet opslaan
button-replace = Vervangen
button-merge = Beide behouden
button-utf8 = Opslaan als UTF-8
button-tags = Tags toevoegen
button-play = Spelen
button-delete-set = Deze regels wissen
button-accept = Aannemen
button-decline = Afslaan
button-resigns = { $player } geeft op
button-jump = Slaan
button-forfeit = De partij verliezen
button-way =
    { $count ->
        [one] Weg { $number }: slaat één stuk
       *[other] Weg { $number }: slaat { $count } stukken
    }
button-back-to-game = Terug naar de partij
button-show-again = Nog eens laten zien
button-next = Volgende
button-skip = Overslaan
button-done = Klaar
button-more = Meer
button-less = Minder
ask-forfeit = Slaan of verliezen?
    .detail = In dit spel moet je slaan als het kan.
ask-unsaved = Deze partij eerst opslaan?
    .detail = Zonder opslaan blijft ze een tijd onder Partij, Recent staan.
    .for-good = Zonder opslaan gaan de laatste zetten verloren.
    .named = De wijzigingen in { $file } opslaan?
    .library = Zo niet, dan blijft het bestand zoals het was.
ask-resign = De partij opgeven?
    .detail = De andere speler wint.
ask-draw = Remise?
    .detail = Zijn { $white } en { $black } het eens, dan is de partij uit en verliest niemand.
replace-title = Het bestand vervangen?
ask-replace = Er is al een bestand met de naam { $file }.
ask-replace-changed = Iets anders heeft { $file } gewijzigd sinds deze partij geopend of opgeslagen is.
ask-merge = Iets anders heeft { $file } gewijzigd.
    .detail = Je wijzigingen kunnen in het huidige bestand worden gezet. Van de andere wijzigingen gaat niets verloren.
ask-utf8 = De codering van { $file } wijzigen?
    .detail = { $cause } UTF-8 kent elke letter, maar sommige oude programma’s tonen het verkeerd.
ask-tags = De variant van elke partij in { $file } vermelden?
    .detail = { $cause } Eén extra tag in elk van die partijen voorkomt dat.
problem-title = Dat is niet gelukt
opening = Het bestand wordt gelezen…
path-open = Partij openen
path-add = De partij toevoegen aan
path-engine = Kies het programma van de engine
path-save = Opslaan als
path-export = Exporteren als
path-explanation = Dit systeem toont geen bestandsvenster, dus typ het pad van het bestand.

details-title = Spelers en gegevens
seat-person = Een mens
seat-computer = Computer: { $level }
seat-name-of = Naam van { $player }
seat-played-by = Wie speelt met { $player }
clock-none = Geen klok
clock-preset =
    { $seconds ->
        [0] { $minutes } min
       *[other] { $minutes } min + { $seconds } s
    }
clock-of = Tijd voor { $player }
clock-minutes = { $minutes } min
clock-increment = + { $seconds } s per zet
clock-chosen = Klok: { $time }
clock-unequal = elk een eigen tijd
clock-period = { $moves } in { $minutes } min
clock-periods =
    { $later ->
        [0] { $moves } zetten in { $time }, dan { $extra } voor de rest
       *[other] { $moves } zetten in { $time }, dan { $later } in { $extra }
    }
clock-both = Voor beide spelers
clock-first-moves = Die tijd is voor { $moves } zetten
clock-then = dan { $minutes } min
clock-later-moves =
    { $moves ->
        [0] voor de rest
       *[other] per { $moves } zetten
    }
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
house-compulsory = Moet
house-optional = Mag
house-forfeit = Slaan of verliezen
house-choice = Welke slag
house-any = Vrije keuze
house-most = Meerslag gaat voor
house-as-base = Eigen regel
house-crowning = Damlijn tijdens een slag
house-stops = Dam, en stopt
house-passes = Door als schijf
house-goes-on = Door als dam
house-backwards = Schijven slaan achteruit
house-flying = Dammen vliegen
house-yes = Ja
house-no = Nee
house-draws = Vanzelf remise
house-name-hint = Een naam, om deze regels te bewaren

games-pasted = Geplakte partijen
games-filter = Speler, evenement, jaar
games-reaching = Alleen partijen met de stelling op het bord
games-count = { $shown } van { $count } partijen
games-reach = { $shown } van { $count } bereiken deze stand
games-all =
    { $number ->
        [one] { $count } partij
       *[other] { $count } partijen
    }
games-none = Geen partij past.
games-number = Partij { $number }
games-moves =
    { $count ->
        [one] 1 zet
       *[other] { $count } zetten
    }
games-set-up = Opgezette stand
games-fault = Bevat een fout
games-close = De lijst opbergen
games-sort = Volgorde van de lijst
games-add = Partij toevoegen
    .short = Erbij
games-add-to = Toevoegen aan { $file }
    .any = Aan een bestand toevoegen
games-print = Afdrukken…
sort-number = Zoals in het bestand
sort-first = Eerste speler
sort-second = Tweede speler
tab-games = Partijen
tab-moves = Zetten
tab-played = Gespeeld
played-here = Hier gespeeld
played-none = Geen partij gaat hier verder.
played-move = { $name }: partijen { $games }, wit won { $white }, remise { $draws }, zwart won { $black }
library-added = De partij is toegevoegd.
    .detail = Opslaan zet haar in het bestand.
library-deleted = Verwijderd: { $game }
    .detail = Het bestand houdt haar tot je opslaat.
library-recovered = De niet-opgeslagen wijzigingen in { $file } zijn terug. Sla ze op via het menu Partij.
library-both-changed =
    { $count ->
        [one] Eén van je partijen was ook in het bestand gewijzigd. Beide zijn bewaard, de jouwe achteraan.
       *[other] { $count } van je partijen waren ook in het bestand gewijzigd. Alle zijn bewaard, de jouwe achteraan.
    }
library-not-deleted =
    { $count ->
        [one] Een partij die je verwijderde was in het bestand gewijzigd, en blijft staan.
       *[other] { $count } partijen die je verwijderde waren in het bestand gewijzigd, en blijven staan.
    }
library-backup = Het eerdere bestand is bewaard als { $file }.
games-round = Ronde { $round }
games-open = Open partij { $number }: { $white } tegen { $black }
column-result = Uitslag
column-length = Zetten
result-none = Geen uitslag
sheet-next = Zet { $number }, { $player }
sheet-how = Typ hem, zoals { $example }, en druk op de spatiebalk. Of speel hem op het bord.
sheet-filled = Ingevuld: { $moves }
sheet-earlier = Een andere zet hier vervangt die op het formulier.
sheet-refused = “{ $text }” is niet ingevoerd.
sheet-stopped = Druk op Escape en typ vanaf daar verder. { $cause }
sheet-replace = Vervang
sheet-fill = Slagen
sheet-details = Details

keys-typing = Typ een zet, zoals 32-28 of c3-d4, en druk op Enter.
keys-cursor = Pijl omhoog of omlaag zet een cursor op het bord. De pijltjes verplaatsen hem, en Enter of de spatiebalk pakt een stuk op en zet het neer.
keys-escape = Escape neemt een halve zet terug en verlaat daarna het bord. Tab gaat van knop naar knop.
keys-playing = Spelen
keys-window = Het venster
keys-looking-back = Terugkijken
keys-files = Bestanden
keys-club = Studie en club
about-purpose = Dammen en checkers voor twee mensen aan één computer.
about-licences = Het programma valt onder de MIT-licentie. De bibliotheken en lettertypen erin hebben de licenties hieronder.
log-empty = Er is niets misgegaan.
log-place = Het logboek staat in { $file }.

## Home

home-title = Wat zullen we spelen?
home-club = Een clubpartij
club-opening = Gelote opening
    .detail = De eerste drie zetten worden geloot uit de gelijkwaardige. Daarna worden ze met verwisselde kleuren herhaald.
club-strict = Strikt: geen hulp of terugnemen
    .detail = Geen hints, analyse of terugnemen, en terugkijken zet de klok niet stil.
home-draughts = Ook achteruit slaan. Dammen vliegen.
home-checkers = Alleen vooruit. Een dam gaat één veld.
home-all = Alle spellen
    .detail = Keuze uit { $count }
home-house = Maak ze zelf
home-two-people = Met z’n tweeën
home-computer = Tegen de computer
home-swap = Kleuren wisselen
head-start-none = Geen voorgift
head-start-chosen = { $player }: { $what }
head-start-explanation = De sterkste speler levert iets in.
home-carry-on = Verder spelen
    .empty = Partijen die nog niet af zijn, wachten hier op je.
home-get-better = Beter worden
home-lesson = Les { $number } van { $count }
home-lessons-done = Alle lessen af
home-puzzles =
    { $count ->
        [0] Vind de winnende zet
        [one] Eén uit je eigen partijen
       *[other] { $count } uit je eigen partijen
    }
home-open = Bestand openen
    .detail = Opgeslagen partijen en PDN

## Lessons, puzzles, problems and the review

drill-preparing = De stukken worden opgezet…
drill-judging = Eens kijken…
drill-solved = Goed zo!
drill-right = Zo gaat het goed.
    .detail = Ga zo door.
drill-again = Probeer het nog eens.
drill-watch = Kijk maar.
drill-piece = Gebruik het aangewezen stuk.
    .spoken = Gebruik het stuk op { $square }.
drill-arrow = Nu jij: volg de pijl.
lessons-title = Leren: { $game }
rules-title = Regels: { $game }
lessons-all = Alle lessen
lessons-done = { $lesson }, af
lessons-finished = Dat was de laatste les.
    .detail = Goed zo! Nu een echte partij.
lessons-play = Speel een partij
puzzles-title = Puzzels: { $game }
puzzles-number = Puzzel { $number }
puzzles-own = Uit je eigen partij
puzzles-about = Eén zet is beter dan alle andere. Kun je hem vinden?
puzzles-grade = Niveau: { $grade }
puzzles-finding = Op zoek naar een puzzel…
puzzles-none = Er is geen puzzel gevonden.
    .detail = Deze regels kennen weinig trucs. Probeer een ander niveau of spel.
problems-title = Opgave { $number } van { $count }
problems-none = Die kant op is geen opgave meer.
    .detail = In de andere partijen valt niets op te lossen.
review-title = Wat er gebeurde
review-place = Moment { $moment } van { $count } · zet { $number } · { $player }
review-mistakes =
    { $count ->
        [0] geen fouten
        [one] 1 fout
       *[other] { $count } fouten
    }
review-missed =
    { $count ->
        [one] 1 gemiste kans
       *[other] { $count } gemiste kansen
    }
review-show-trap = Toon de val
review-show-played = Toon de gespeelde zet
review-show-better = Toon een betere zet
review-nothing = Geen enkele zet gaf de doorslag.
    .detail = De computer vond geen duidelijke fout.
review-kept = Bewaard als puzzel.
    .detail = Hij wacht op je bij Puzzels.
