## Files and errors

house-not-diagonal = Huisregels vragen om een spel dat schuin gespeeld wordt.
house-bad-size = Een bord is 8, 10 of 12 velden breed, niet { $size }.
house-bad-rows = Op dit bord passen 1 tot { $most } rijen schijven; met meer is er geen ruimte om te zetten.
house-king-ends-game = De eerste dam wint dit spel en kan dus niet verder slaan.
house-bad-draw = Remise volgt na 5 tot 100 zetten, niet na { $moves }.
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
printed = De PDF is klaar om af te drukken.
    .detail =
        { $count ->
            [one] { $file }, één pagina
           *[other] { $file }, { $count } pagina’s
        }
exported = Geëxporteerd.
added =
    { $count ->
        [one] De partij is toegevoegd en opgeslagen.
       *[other] { $count } partijen zijn toegevoegd en opgeslagen.
    }
our-games = Onze partijen
default-file-name = partij
default-list-name = partijen
thousands-separator = .
filter-games = Dampartijen
filter-save = Opgeslagen partij
filter-all = Alle bestanden
settings-damaged = De instellingen waren beschadigd, dus de gewone zijn terug. Het oude bestand is bewaard als { $file }.
settings-newer = De instellingen zijn van een nieuwere Draughts. Wat deze versie niet kent, blijft bewaard.
recovery-damaged = Een herstelkopie was beschadigd. Ze is bewaard als { $file }.
not-kept = Partijen en instellingen kunnen nu niet bewaard worden. { $cause } Draughts blijft het proberen.
kept-in-another-window = Die partij staat in een ander venster op het bord.
only-pdn-together = Alleen PDN-bestanden kunnen samen open zijn.
cannot-delete = Kan de partij niet verwijderen.
kept-unreadable =
    { $count ->
        [one] { $file } is niet te lezen en staat niet in de lijst.
       *[other] { $count } bestanden zijn niet te lezen en staan niet in de lijst, waaronder { $file }.
    }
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
menu-recent = Recente bestanden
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
recent-none = Nog geen bestanden
recent-progress = Zet { $number }, { $age }
recent-on-board = op het bord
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
action-export-picture = Het bord als plaatje…
action-export-pdf = De partij als PDF, om af te drukken…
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
action-add-problem = Probleem toevoegen…
action-correct-diagram = Diagram verbeteren…
action-undo = Terug
action-redo = Opnieuw doen
action-first = Naar het begin
action-back = Eén zet terug
action-forward = Eén zet vooruit
action-last = Naar het einde
action-autoplay = Naspelen
action-hint = Hint
action-play-anyway = Toch spelen
action-analysis = Analyse
action-add-engine = Een Hub-engine toevoegen…
action-remove-engine = De gekozen engine verwijderen
action-review = Kijk wat er gebeurde
action-annotate = Fouten aanstrepen
action-study = Varianten en commentaar
action-next-variation = Volgende variant
action-main-line = Terug naar de hoofdvariant
action-promote = Dit de hoofdvariant maken
action-keep-line = Deze zetten in de partij zetten
action-delete = Vanaf deze zet wissen
action-replace-move = Deze zet vervangen
action-games = Lijst van partijen
action-match-games = Partijen van deze match
action-people = Spelers…
action-previous-game = Vorige partij
action-next-game = Volgende partij
action-add-to-open-file = De partij op het bord toevoegen
action-add-to-file = Aan een bestand toevoegen…
action-delete-games = Deze partij verwijderen
action-restore-games = Verwijderen ongedaan maken
action-save-chosen = Opslaan als…
action-add-chosen = Aan een bestand toevoegen…
action-print-chosen = Exporteren als PDF, om af te drukken…
action-close-file = Het bestand sluiten
action-move-up = Partij omhoog
action-move-down = Partij omlaag
action-open-another = Nog een bestand erbij openen…
action-learn = Leer spelen
action-puzzles = Puzzels
action-solve = Oplossen
action-show-answer = Oplossing tonen
action-show-me = Doe het voor
action-start-again = Opnieuw
action-previous = Vorige
action-next = Volgende
action-keep-puzzle = Bewaar als puzzel
action-add-as-problem = Als probleem aan het bestand toevoegen
action-flip = Bord draaien
action-projector = Alleen het bord, voor een beamer
action-turn-board = Draaien naar wie aan zet is
action-coordinates = Veldnamen
action-move-hints = Mogelijke zetten tonen
action-sound = Geluid
action-helper = Waarschuwen voor weggeven
action-read-aloud = Voorlezen in partijen
action-say-again = Zeg het nog eens
action-club-tools = Clubgereedschap
action-full-screen = Volledig scherm
action-focus-board = Naar het bord
action-focus-menus = Naar de menu’s
action-how-to-play = Spelregels
action-shortcuts = Toetsenbord
action-log = Foutenlogboek
action-about = Over Draughts

## Around the board

square-empty = leeg
square-ringed = omcirkeld
square-arrow = pijl naar { $to }
square-selected = gekozen
square-jumped = al geslagen
square-reachable = bereikbaar
square-must-capture = moet slaan
square-movable = kan zetten
card-to-move = Aan zet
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
prompt-circles = De partij schiet niet op. Je kunt remise spelen of doorgaan.
prompt-far-ahead = Je staat ver voor. Een hint helpt je het af te maken.
prompt-thinking = De computer denkt na…
prompt-paused = De klok staat stil.
    .detail = Ga verder als je klaar bent.
prompt-earlier = Je kijkt terug.
    .detail = Dit is een eerdere stand. De partij wacht op je.
    .running = Dit is een eerdere stand. De klok loopt door.
prompt-looking = Je kijkt alleen.
    .detail = Deze zetten staan niet in de partij.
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
    .detail = Er kunnen er meer heen. Klik op een stuk met een ring.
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
prompt-may-huff = Je mag blazen!
    .detail = Het gemerkte stuk sloeg niet. Klik erop om het te pakken, en zet dan.
prompt-huffed = Geblazen!
    .detail = Doe nu je zet.
prompt-was-huffed = Je stuk is geblazen.
    .detail = Het kon slaan, en deed het niet.
prompt-may-stop = Sla door, of stop.
    .detail = Klik nog eens op je stuk om hier te stoppen.
prompt-solving = De computer rekent eindspelen uit: { $percent }%.
prompt-hint = Probeer { $route }.
    .more = Vraag nog eens om de zet te zien.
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
mark-diagram = Hier een diagram afdrukken
pen = Pen: teken met de rechterknop
pen-green = Groen
pen-red = Rood
pen-blue = Blauw
pen-yellow = Geel
pen-rub-out = Hier alles uitgummen
study-close = Stoppen met studeren
too-long-to-edit = Deze tekst is te lang om hier te bewerken. Hij blijft heel bewaard.
too-long-to-take = Dat is te lang. In dit veld passen { $most } letters.
mark-1 = Goede zet
mark-2 = Fout
mark-3 = Briljante zet
mark-4 = Blunder
mark-5 = Interessante zet
mark-6 = Twijfelachtige zet
read-as = Lezen als een andere spelsoort
read-in = De letters kloppen niet
import-title = { $count ->
    [one] In deze tekst is één partij gevonden
   *[other] In deze tekst zijn { $count } partijen gevonden
}
import-explanation = Kijk na wat er is overgenomen. De rest blijft als commentaar, en de tekst zelf wordt nooit gewijzigd.
import-move = Gespeeld
import-position = Stand
import-left-out = Niet gespeeld
import-more = { $count ->
    [one] En nog één partij.
   *[other] En nog { $count } partijen.
}
progress = Voortgang
analysis-wins = { $player } wint in { $moves }
analysis-is-winning = { $player } wint
analysis-title = Beste varianten
analysis-off = Geen analyse
analysis-depth = diepte { $depth }
analysis-solved = opgelost
analysis-beyond = schattingen, want eindspelen zijn maar tot { $pieces } stukken opgelost
analysis-solving = eindspelen uitrekenen, { $percent }%
analysis-draw = Remise
analysis-won = { $player } heeft gewonnen. Ga terug om een eerdere stand te analyseren.
engine-own = Analyseren met Draughts
engine-analyses = Analyseren met { $name }
engine-added = { $name } is toegevoegd.
    .detail = Die doet nu de analyse, en staat bij de robots.
engine-missing = { $name } staat niet bij je engines, dus de partij wacht. Via de spelers en details geef je die kant aan een andere speler.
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
graph-share = Kansen van { $player }
ending-adjust =
    { $count ->
        [one] Eerlijker: { $player } met één schijf minder
       *[other] Eerlijker: { $player } met { $count } schijven minder
    }
ending-even = Nog een keer zonder voorgift
ending-you-win = Je wint!
    .named = Je wint, { $player }!
ending-harder = Probeer een sterkere: { $level }
ending-easier = Probeer een makkelijkere: { $level }

editor-title = Stelling opzetten
    .detail = Klik op een veld om een stuk te plaatsen of weg te halen, of sleep er een.
editor-eraser = Stukken weghalen
editor-turn = Aan zet
editor-turn-of = { $player } aan zet
editor-clear = Leegmaken
editor-reset = Beginstand
editor-done = Vanaf hier spelen
editor-task = De opgave, in eigen woorden
editor-solution = Oplossing spelen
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
button-take = { $count ->
    [one] Partij overnemen
   *[other] Partijen overnemen
}
button-play = Spelen
button-home = Begin
button-delete-set = Deze regels wissen
button-accept = Aannemen
button-decline = Afslaan
button-resigns = { $player } geeft op
button-jump = Slaan
button-think-again = Nog eens nadenken
button-forfeit = De partij verliezen
button-way =
    { $count ->
        [one] Weg { $number }: slaat één stuk
       *[other] Weg { $number }: slaat { $count } stukken
    }
button-back-to-game = Terug naar de partij
button-show-again = Nog eens laten zien
button-next = Volgende
button-next-problem = Volgend probleem…
button-next-sheet = Volgend notatiebiljet
button-skip = Overslaan
button-done = Klaar
button-more = Meer
button-less = Minder
ask-forfeit = Slaan of verliezen?
    .detail = In dit spel moet je slaan als het kan.
ask-lose = Echt verliezen?
    .detail = Als { $player } niet slaat, wint de ander.
ask-unsaved = De wijzigingen in { $file } opslaan?
    .detail = Dat bestand wordt nu gesloten. Sla je niet op, dan blijft het zoals het was.
ask-not-kept = Deze partij ergens anders opslaan?
    .detail = Ze kan nu niet bij Onze partijen. Zonder opslaan gaan de laatste zetten verloren.
ask-resign = De partij opgeven?
    .detail = De andere speler wint.
ask-draw = Remise?
    .detail = Zijn { $white } en { $black } het eens, dan is de partij uit en verliest niemand.
ask-replace = Het bestand vervangen?
    .detail = Er is al een bestand met de naam { $file }.
ask-changed = Iets anders heeft { $file } gewijzigd.
    .detail = Als je het vervangt, blijft de andere versie ernaast bewaard.
ask-merge = Iets anders heeft { $file } gewijzigd.
    .detail = Je wijzigingen kunnen in het huidige bestand worden gezet. Als je het vervangt, blijft de andere versie ernaast bewaard.
ask-utf8 = De codering van { $file } wijzigen?
    .detail = { $cause } UTF-8 kent elke letter, maar sommige oude programma’s tonen het verkeerd.
ask-tags = De variant van elke partij in { $file } vermelden?
    .detail = { $cause } Eén extra tag in elk van die partijen voorkomt dat.
problem-title = Dat is niet gelukt
opening = Het bestand wordt gelezen…
path-open = Partij openen
path-add = Toevoegen aan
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
house-huff = Slaan, of geblazen worden
house-stopping = Halverwege stoppen mag
house-forfeit = Slaan, of de partij verliezen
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
house-landing = Ze landen er vlak achter
house-yes = Ja
house-no = Nee
house-draws = Vanzelf remise
house-draw-moves = Zetten tot remise
house-name-hint = Een naam, om deze regels te bewaren

games-pasted = Geplakte partijen
games-files = { $count } bestanden
games-new-file = Nieuw bestand
games-filter = Speler, evenement, jaar
games-filter-player = Naam van de speler
games-as = met { $player }
games-more-filters = Uitslag, jaren
games-years = Jaren, zoals 1990-2000
games-any-result = Elke uitslag
games-won = Gewonnen
games-drawn = Remise
games-lost = Verloren
games-won-by = { $player } won
games-reaching = Alleen partijen met de stelling op het bord
games-count = { $shown } van { $count } partijen
games-ticked = { $shown } van { $count } aangevinkt
games-reach = { $shown } van { $count } bereiken deze stand
games-all =
    { $number ->
        [one] { $count } partij
       *[other] { $count } partijen
    }
games-none = Geen partij past.
    .yet = Elke partij die je speelt, wordt hier bewaard.
games-number = Partij { $number }
games-problem = Probleem { $number }
games-moves =
    { $count ->
        [one] 1 zet
       *[other] { $count } zetten
    }
games-set-up = Opgezette stand
games-fault = Bevat een fout
games-close = De lijst opbergen
games-sheet-title = Titel van het blad
games-print = PDF maken…
games-close-file = { $file } sluiten
games-sort = Volgorde van de lijst
games-add = Toevoegen
games-add-to = Toevoegen aan { $file }
games-chosen =
    { $count ->
        [0] Deze partijen
        [one] De aangevinkte
       *[other] { $count } aangevinkt
    }
games-tick = Partij { $number } aanvinken
games-untick = Vinkjes weghalen
games-delete-ticked = Verwijderen
sort-number = In hun eigen volgorde
sort-first = Eerste speler
sort-second = Tweede speler
tab-games = Partijen
tab-moves = Zetten
tab-lines = Varianten
played-here = Hier gespeeld
played-none = Geen partij komt hier.
played-move = { $name }: partijen { $games }, { $player } won { $won }, remise { $drawn }, verloor { $lost }
deleted-games =
    { $count ->
        [one] Verwijderd: { $game }
       *[other] { $count } partijen zijn verwijderd.
    }
    .detail = Dat kun je ongedaan maken.
file-recovered = De niet-opgeslagen wijzigingen in { $file } zijn terug.
file-both-changed =
    { $count ->
        [one] Eén van je partijen was ook in het bestand gewijzigd. Beide zijn bewaard, de jouwe achteraan.
       *[other] { $count } van je partijen waren ook in het bestand gewijzigd. Alle zijn bewaard, de jouwe achteraan.
    }
file-not-deleted =
    { $count ->
        [one] Een partij die je verwijderde was in het bestand gewijzigd, en blijft staan.
       *[other] { $count } partijen die je verwijderde waren in het bestand gewijzigd, en blijven staan.
    }
file-backup = Het eerdere bestand is bewaard als { $file }.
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
sheet-occasion = Toernooi, ronde en datum…

keys-typing = Typ een zet, zoals 32-28 of c3-d4, en druk op Enter.
keys-cursor = Pijl omhoog of omlaag zet een cursor op het bord. De pijltjes verplaatsen hem, en Enter of de spatiebalk pakt een stuk op en zet het neer.
keys-escape = Escape neemt een halve zet terug en verlaat daarna het bord. Tab gaat van knop naar knop.
keys-drawing = Met de studiehulpmiddelen open tekent Shift+Enter op twee velden een pijl, en twee keer op één veld een cirkel.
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
home-draughts = 10 × 10 · dammen vliegen
home-checkers = 8 × 8 · vanaf vijf jaar
home-more = Meer spellen
    .detail = en eigen regels
home-all = Alle spellen
home-house = Maak je eigen regels
home-swap = Kleuren wisselen
head-start = Voorgift
head-start-none = Geen voorgift
head-start-chosen = { $player }: { $what }
head-start-explanation = De sterkste speler levert iets in.
home-carry-on = Verder spelen
    .empty = Elke partij die je speelt, wordt hier bewaard.
home-all-kept = Alle { $count }
home-lesson = Nu: { $lesson }
home-lessons-done = Alle lessen af
home-lessons-each = Ieder in eigen tempo
home-puzzles = { $count ->
    [0] Klaar voor vandaag
    [one] Nog één voor vandaag
    [2] Nog twee voor vandaag
   *[other] Drie voor vandaag
}
home-open = Bestand openen

## Lessons, puzzles, problems and the review

drill-preparing = De stukken worden opgezet…
drill-judging = Eens kijken…
drill-solved = Goed zo!
drill-right = Zo gaat het goed.
    .detail = Ga zo door.
drill-again = Probeer het nog eens.
drill-watch = Kijk maar.
drill-piece = Gebruik het stuk met de ring.
    .spoken = Gebruik het stuk op { $square }.
drill-arrow = Nu jij: volg de pijl.
lessons-title = Leren: { $game }
chapter-rules = Eerste stappen
chapter-safety = Blijf veilig
chapter-tricks = Trucs
lesson-praise-again = Precies goed!
lesson-praise-more = Het is je gelukt!
lesson-finished = { $count ->
    [one] De les is af, met één ster.
   *[other] De les is af, met { $count } sterren.
}
diploma = Diploma
diploma-learned = heeft { $game } leren spelen.
diploma-learning = leert { $game } spelen.
diploma-stars = { $count ->
    [0] De eerste ster wacht.
    [one] Eén ster verzameld.
   *[other] { $count } sterren verzameld.
}
diploma-print = Afdrukken…
voice-missing = Er is geen stem voor deze taal.
    .linux = Stem: installeer speech-dispatcher en espeak-ng.
rules-title = Regels: { $game }
puzzles-title = Puzzels: { $game }
puzzles-number = Puzzel { $number }
puzzles-own = Deze komt uit je eigen partij.
puzzles-about = Eén zet is beter dan alle andere. Kun je hem vinden?
puzzles-grade = Niveau: { $grade }
puzzles-finding = Op zoek naar een puzzel…
puzzles-none = Er is geen puzzel gevonden.
    .detail = Deze regels kennen weinig trucs. Probeer een ander niveau of spel.
puzzles-any-theme = Elk thema
puzzles-theme = Thema: { $theme }
puzzles-back = Deze heb je al eens gezien. Vind je hem nu?
puzzles-today = Vandaag: { $number } van 3
puzzles-done = Dat waren er drie voor vandaag!
    .detail = Als je terugkomt, zijn er drie nieuwe.
puzzles-more = Meer puzzels
problems-title = Opgave { $number } van { $count }
problems-none = Die kant op is geen opgave meer.
    .detail = In de andere partijen valt niets op te lossen.
problems-tally = { $solved } van { $count } opgelost
    .detail = In één keer goed: { $first }.
problem-composing = De oplossing
    .detail = Speel die op het bord, voor beide kanten.
problem-unfitting = Sommige zetten passen niet meer
    .detail = Ze staan nu in een commentaar.
problem-added = Toegevoegd als nummer { $count }
    .detail = { $file }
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
review-given = { $count ->
    [one] 1 stuk weggegeven
   *[other] { $count } stukken weggegeven
}
review-good = { $count ->
    [0] Zet { $number } was goed: lekker veilig.
    [one] Zet { $number } was goed: een stuk geslagen.
   *[other] Zet { $number } was goed: { $count } geslagen.
}
review-show-trap = Toon de val
review-show-played = Toon de gespeelde zet
review-show-better = Toon een betere zet
review-nothing = Geen enkele zet gaf de doorslag.
    .detail = De computer vond geen duidelijke fout.
review-kept = Bewaard als puzzel.
    .detail = Hij wacht op je bij Puzzels.

## Mensen en robots

animal-rabbit = Konijn
animal-bear = Beer
animal-fox = Vos
animal-owl = Uil
animal-cat = Kat
animal-frog = Kikker
animal-lion = Leeuw
animal-panda = Panda
guest = Gast
someone-new = Iemand erbij
pick-a-face = Kies een gezicht
who-learns = Wie gaat er leren?
who-people = Wie hier spelen
seat-who = Wie speelt met { $player }?
seat-against = Wie speelt tegen { $name }?
seat-goes-first = begint
seat-the-computer = De computer
try-next = Probeer deze
stars = { $count ->
    [0] nog geen sterren
    [one] één ster
   *[other] { $count } sterren
}
score-none = Nog niet gespeeld
person-page = Naam, standen en partijen van { $name }
person-name = Naam, als je wilt
person-scores = Standen
person-learning = Sterren: { $stars } · Puzzels opgelost: { $puzzles } · Niveau: { $grade }
person-names = Heb je onder een van deze namen gespeeld?
person-games = { $count ->
    [0] Nog geen partijen
    [one] Eén partij
   *[other] { $count } partijen
}
person-remove = Verwijderen…
button-remove = Verwijderen
ask-remove = { $name } verwijderen?
    .detail = De lessen en puzzels gaan mee. De partijen blijven in Onze partijen.
person-damaged = Het bestand van één persoon was beschadigd. Het is bewaard als { $file }.
remark-hello = Hallo! Zullen we?
remark-find-jump = Zie je een slag?
remark-my-king = Ik heb een dam.
remark-your-king = Een dam! Knap.
remark-i-took = { $count ->
    [one] Ik heb er één.
   *[other] Ik heb er { $count }.
}
remark-you-took = { $count ->
    [one] Je hebt er één!
   *[other] Wauw, { $count } tegelijk!
}
praise-winner = Goed gespeeld!
praise-loser = Bedankt voor het spelen!
praise-named = Leuke partij, { $player }!
praise-jump = Die slag van { $count } was mooi.
praise-king = Je hebt een dam gehaald.
praise-pieces = { $count ->
    [one] Je hebt een stuk geslagen.
   *[other] Je hebt { $count } stukken geslagen.
}
