language-name = Nederlands

## Sides and pieces

white = Wit
black = Zwart
red = Rood
computer = Computer
white-man = witte schijf
white-king = witte dam
red-man = rode schijf
red-king = rode dam
black-man = zwarte schijf
black-king = zwarte dam

## Variants

variant-ga242 = Dammen (doos GA242)
variant-checker-it-out = Checker It Out (doosregels)
variant-international = Internationaal dammen
variant-english = Engels dammen (checkers)
variant-russian = Russisch dammen
variant-brazilian = Braziliaans dammen
variant-pool = Pool checkers
variant-italian = Italiaans dammen
variant-spanish = Spaans dammen
variant-portuguese = Portugees dammen
variant-czech = Tsjechisch dammen
variant-thai = Thais dammen
variant-canadian = Canadees dammen
variant-frisian = Fries dammen
variant-frysk = Frysk! (elk vijf schijven)
variant-turkish = Turks dammen
variant-antidraughts = Weggeefdammen
variant-breakthrough = Doorbraak
house-rules-of = Huisregels: { $variant }

brief-lose-all = wie alles verliest, wint
brief-first-king = de eerste dam wint
brief-straight = rechte zetten
brief-eight-ways = slaan in acht richtingen
brief-kings-immune = een schijf slaat geen dam
brief-backwards = ook achteruit slaan
brief-forwards = alleen vooruit slaan
brief-short-kings = korte dam
brief-flying-kings = lange dam
brief-instant-kings = lange dam, al tijdens de slag
brief-kings-land-next = lange dam die kort landt
brief-optional = slaan mag
brief-forfeit = slaan of verliezen
brief-free = vrije keuze
brief-king-first = damslag gaat voor
brief-value = hoogste waarde gaat voor
brief-most = meerslag gaat voor

## Refusals

refuse-game-over = De partij is afgelopen.
    .detail = Er kan niet meer gezet worden.
refuse-no-piece = Op { $squares } staat geen stuk.
    .detail = { $player } is aan zet.
refuse-not-your-turn = { $player } is aan zet.
    .detail = Het stuk op { $squares } is van de andere speler.
refuse-blocked = Dat stuk staat vast.
    .detail = Het heeft geen vrij veld en niets om te slaan.
refuse-occupied = Dat veld is bezet.
    .detail = Een stuk kan alleen op een leeg veld komen.
refuse-not-diagonal = Stukken gaan schuin.
    .detail = Ze blijven op de donkere velden.
refuse-not-straight = Stukken gaan recht.
    .detail = Dit spel kent geen schuine zetten.
refuse-man-backwards = Een schijf gaat niet achteruit.
    .detail = Alleen een dam mag terug.
refuse-man-too-far = Een schijf gaat één veld.
    .detail = Verder komt ze alleen door een stuk ernaast te slaan.
refuse-king-too-far = In dit spel gaat een dam één veld.
    .detail = Verder komt hij alleen door een stuk ernaast te slaan.
refuse-own-piece = Je springt niet over je eigen stuk.
    .detail = Dat op { $squares } staat in de weg.
refuse-two-pieces = Een sprong gaat over één stuk.
    .detail = De stukken op { $squares } staan in de weg.
refuse-capture-backwards = In dit spel slaat een schijf niet achteruit.
    .detail = Alleen een dam mag dat.
refuse-man-takes-king = In dit spel slaat een schijf geen dam.
    .detail = Alleen een dam kan die op { $squares } slaan.
refuse-land-behind = Land direct achter het geslagen stuk.
    .detail = Dat is het veld naast { $squares }.
refuse-already-jumped = Een stuk wordt niet twee keer geslagen.
    .detail = Dat op { $squares } blijft staan tot de zet af is.
refuse-turning-back = Een slag mag niet rechtsomkeert maken.
    .detail = Ga rechtdoor of opzij.
refuse-crowning-ends = Op de damlijn eindigt de zet.
    .detail = De nieuwe dam mag de volgende beurt slaan.
refuse-king-rests = Die dam moet rusten.
    .detail = Zolang je een schijf hebt, mag één dam maar { $limit } zetten achtereen doen zonder te slaan.
refuse-must-capture = { $player } moet slaan.
    .detail =
        { $count ->
            [one] Sla met het stuk op { $squares }.
           *[other] Sla met een van de stukken op { $squares }.
        }
refuse-must-capture-backwards = { $player } moet slaan.
    .detail = In dit spel slaat een schijf ook achteruit: { $best }.
refuse-must-capture-straight = { $player } moet slaan.
    .detail = In dit spel sla je ook horizontaal en verticaal: { $best }.
refuse-capture-goes-on = De slag moet verder.
    .detail = Sla door zolang het kan, zoals in { $best }.
refuse-land-to-go-on = De dam moet landen waar hij verder kan slaan.
    .detail = Bijvoorbeeld { $best }.
refuse-most-pieces = Meerslag gaat voor, { $player }.
    .detail = { $tried } slaat er { $tried_pieces }; { $best } slaat er { $best_pieces }.
refuse-most-kings = { $player } moet de meeste dammen slaan.
    .detail = { $tried } slaat er { $tried_kings }; { $best } slaat er { $best_kings }.
refuse-kings-first = { $player } moet zo vroeg mogelijk een dam slaan.
    .detail = { $best } komt er eerder een tegen dan { $tried }.
refuse-greatest-value = { $player } moet de hoogste waarde slaan.
    .detail = Een dam is net geen twee schijven waard, dus { $best } gaat voor { $tried }.
refuse-king-captures = Damslag gaat voor.
    .detail = In dit spel gaat { $best } voor { $tried }.

move-unreadable = ‘{ $text }’ is geen zet. Noem het veld waar het stuk vertrekt en het veld waar het landt.
move-no-such-square = Dit bord heeft geen veld { $square }.
move-ambiguous = Dat past op meer dan één slag: { $routes }.
spoken-move =
    { $count ->
        [0] { $player } zet van { $from } naar { $to }.
       *[other] { $player } slaat van { $from } naar { $to }, over { $victims }.
    }
spoken-crowning = De schijf wordt dam.

## Draws and results

countdown-repetition = Remise als deze stelling nog eens voorkomt.
countdown-quiet =
    { $moves ->
        [one] Remise over 1 zet, tenzij er geslagen wordt of een schijf oprukt.
       *[other] Remise over { $moves } zetten, tenzij er geslagen wordt of een schijf oprukt.
    }
countdown-balance =
    { $moves ->
        [one] Remise over 1 zet, tenzij er geslagen of dam gehaald wordt.
       *[other] Remise over { $moves } zetten, tenzij er geslagen of dam gehaald wordt.
    }
countdown-endgame =
    { $moves ->
        [one] Remise over 1 zet, tenzij iemand wint.
       *[other] Remise over { $moves } zetten, tenzij iemand wint.
    }
draw-repetition = { $times } keer dezelfde stelling.
draw-quiet = Elk { $moves } zetten met alleen dammen, zonder slag.
draw-our-limit = Elk { $moves } zetten zonder slag en zonder dat een schijf oprukt (een grens van dit programma zelf).
draw-lone-king = Elk { $moves } zetten met één dam tegen hoogstens { $pieces } stukken, waaronder een dam.
draw-against-kings =
    { $kings ->
        [one] Elk { $moves } zetten met dam tegen dam.
       *[other] Elk { $moves } zetten met { $kings } dammen tegen één.
    }
draw-many-kings = { $moves } zetten van drie of meer dammen die één dam niet vangen.
draw-three-kings = { $moves } zetten van drie dammen die één dam niet vangen.
draw-king-on-diagonal = Elk { $moves } zetten met één dam op de lange lijn tegen drie stukken.
draw-kings-on-diagonal = Elk { $moves } zetten met drie dammen die de lange lijn bezetten tegen één.
draw-two-each = Elk { $moves } zetten met één of twee dammen tegen een dam en hoogstens één ander stuk.
draw-balance = Elk { $moves } zetten zonder slag of nieuwe dam, met { $fewest } of { $most } stukken en dammen aan beide kanten.
draw-one-each = Elk één stuk, zonder dat er geslagen kan worden.

result-win = { $player } wint.
result-draw = Het is remise.
cause-no-pieces = { $player } heeft geen stukken meer.
cause-blocked = { $player } staat vast.
cause-stuck-wins = In dit spel wint wie geen zet meer heeft.
cause-first-king = De eerste dam beslist de partij.
cause-resigned = { $player } heeft opgegeven.
cause-forfeited = { $player } wilde niet slaan en verliest.
cause-out-of-time = De vlag van { $player } is gevallen.
cause-agreed = De spelers zijn het eens.
cause-recorded = Zo staat het in de notatie.

## How to play

rule-title-start = De opstelling
rule-title-moving = Zetten
rule-title-capturing = Slaan
rule-title-choosing = Meer slagen
rule-title-kings = De dam
rule-title-end = Het einde van de partij
rule-board = Het bord heeft { $size } bij { $size } velden en elke speler begint met { $men } schijven.
rule-all-squares = Alle velden doen mee.
rule-dark-left = Alleen de donkere velden doen mee, en elke speler heeft links een donkere hoek.
rule-dark-right = Alleen de donkere velden doen mee, en elke speler heeft rechts een donkere hoek.
rule-first = { $player } begint; daarna zet je om de beurt.
rule-man-diagonal = Een schijf gaat één veld schuin vooruit, naar een leeg veld.
rule-man-straight = Een schijf gaat één veld vooruit of opzij, naar een leeg veld.
rule-jump = Je slaat door over een stuk van de ander te springen, naar het lege veld erachter.
rule-capture-forwards = Een schijf slaat alleen vooruit.
rule-capture-backwards = Een schijf slaat vooruit en achteruit.
rule-capture-sideways = Een schijf slaat vooruit en opzij, nooit achteruit.
rule-eight-ways = Je slaat ook horizontaal en verticaal, van donker veld naar donker veld.
rule-kings-immune = Een schijf kan geen dam slaan.
rule-compulsory = Slaan is verplicht.
rule-optional = Slaan is niet verplicht.
rule-forfeit = Wie kan slaan, moet dat doen, of verliest de partij.
rule-go-on = Een stuk dat geslagen heeft, slaat door zolang het kan.
rule-remove-at-end = Geslagen stukken gaan pas na de zet van het bord, en geen ervan wordt twee keer geslagen.
rule-remove-at-once = Elk geslagen stuk gaat meteen van het bord.
rule-remove-at-once-no-turning = Elk geslagen stuk gaat meteen van het bord. Tussen twee sprongen mag je niet rechtsomkeert maken.
rule-choose-freely = Tussen meer slagen mag je vrij kiezen.
rule-choose-most = Meerslag gaat voor: je moet de meeste stukken slaan.
rule-choose-most-then-kings = Meerslag gaat voor: je moet de meeste stukken slaan, en daarna de meeste dammen.
rule-choose-king = Kan een dam slaan, dan gaat hij voor elke schijf. Verder mag je vrij kiezen.
rule-choose-italian = Meerslag gaat voor. Bij gelijk aantal sla je met een dam; daarna de meeste dammen; daarna de dammen zo vroeg mogelijk.
rule-choose-value = Je moet de hoogste waarde slaan, waarbij een dam net geen twee schijven waard is. Bij gelijke waarde sla je met een dam.
rule-crowning-stops = Een schijf die de overkant bereikt, wordt dam, en daarmee eindigt de zet.
rule-crowning-passes = Een schijf die haar zet aan de overkant eindigt, wordt dam. Komt ze er in een slag alleen langs, dan blijft ze schijf.
rule-crowning-goes-on = Een schijf die de overkant bereikt, wordt meteen dam en slaat als dam verder.
rule-crown-from-pile = Ze wordt gekroond met een geslagen schijf van haar eigen kleur.
rule-king-short = Een dam gaat één veld en slaat een stuk ernaast, vooruit of achteruit.
rule-king-flying = Een dam schuift zo ver als hij wil, vooruit of achteruit. Hij slaat van veraf en kiest hoe ver erachter hij landt, maar moet zo mogelijk landen waar hij verder kan slaan.
rule-king-lands-next = Een dam schuift zo ver als hij wil, vooruit of achteruit. Hij slaat van veraf, maar landt direct achter het geslagen stuk.
rule-king-limit = Zolang je een schijf hebt, mag één dam niet meer dan { $limit } zetten achtereen doen zonder te slaan.
rule-goal-stuck-loses = Je verliest als je aan zet bent en geen stuk of geen zet meer hebt.
rule-goal-stuck-wins = Je wint als je aan zet bent en geen stuk of geen zet meer hebt.
rule-goal-first-king = Wie het eerst met een schijf een zet aan de overkant eindigt, wint. Wie geen zet meer heeft, verliest.
rule-no-draws = De partij wordt nooit vanzelf remise, maar jullie mogen remise afspreken.
rule-draws = Jullie mogen remise afspreken. Tenzij jullie doorspelen, is het ook remise na:

## Files and errors

cannot-open = Kan { $file } niet openen.
cannot-save = Kan { $file } niet opslaan.
io-not-found = Dat bestand of die map bestaat niet.
io-no-folder = De map bestaat niet.
io-folder = Het is een map, geen bestand.
io-not-a-file = Het is geen gewoon bestand.
io-permission = Geen toegang: het bestand of de map is beveiligd.
io-read-only = Het station is alleen-lezen.
io-full = Het station is vol.
io-many-games = Het bevat meer partijen, die niet door één vervangen mogen worden. Kies een andere naam.
read-empty = Het bestand is leeg.
read-binary = Het is geen tekst, en dus geen opgeslagen partij of PDN.
read-too-large = Het is te groot: de grens is { $limit }.
read-no-game = Het bevat geen dampartij.
read-chess = Het bevat schaak, en geen dampartij.
read-cut-off = Het bestand breekt af op regel { $line }.
read-malformed = Regel { $line } hoort niet zo in een opgeslagen partij: { $detail }
read-newer = Het is opgeslagen door een nieuwere Draughts (formaatversie { $version }). Werk het programma bij om het te openen.
read-inconsistent = De waarde van ‘{ $field }’ past niet bij de rest van de partij.
unknown-variant = Er is geen variant ‘{ $id }’. De varianten zijn: { $known }.
fen-no-side = De FEN moet beginnen met wie aan zet is, zoals in W:W31,32:B19,20.
fen-no-pieces = De FEN heeft geen lijst van stukken, zoals W31,32:B19,20.
fen-no-such-square = De FEN noemt veld ‘{ $square }’, dat niet op dit bord ligt.
fen-square-twice = De FEN noemt veld { $square } twee keer.
house-not-diagonal = Huisregels vragen om een spel dat schuin gespeeld wordt.
house-bad-size = Een bord is 8, 10 of 12 velden breed, niet { $size }.
house-bad-rows = Op dit bord passen 1 tot { $most } rijen schijven; met meer is er geen ruimte om te zetten.
house-king-ends-game = De eerste dam wint dit spel en kan dus niet verder slaan.
fault-line = Regel { $line }: { $cause }
fault-move = Regel { $line }, zet { $number } ({ $text }): { $cause }
fault-unknown-type = Het speltype ‘{ $name }’ speelt Draughts niet.
fault-chess = Dit is een schaakpartij.
fault-set-up = Midden in de partij worden de stukken opnieuw opgezet.
fault-too-long = De partij is langer dan de grens van 16 MiB.
fault-too-deep = De varianten zijn dieper genest dan de grens van 1000.
notice-variant-guessed = Het bestand noemt geen spelsoort; gelezen als { $variant }.
notice-crowned =
    { $count ->
        [one] De schijf op { $squares } stond op de damlijn en is dam geworden.
       *[other] De schijven op { $squares } stonden op de damlijn en zijn dam geworden.
    }
notice-capture-guessed = Regel { $line }: { $text } is dubbelzinnig en is gelezen als { $chosen }.
notice-bad-variation = De rest van een variant is als commentaar bewaard. { $cause }
notice-moves-unknown = Vanaf regel { $line } ontbreken de zetten.
convert-extension = De naam { $file } moet eindigen op .draughts of .pdn.
convert-no-such-game =
    { $count ->
        [one] { $file } bevat maar één partij.
       *[other] { $file } bevat maar { $count } partijen.
    }
convert-many-games = { $file } bevat { $count } partijen, en een .draughts-bestand bevat er één. Kies er een met --game N.
convert-remark = { $file }, partij { $number }: { $remark }
convert-left-out = De partij is weggelaten.
convert-nothing = Er kon geen enkele partij worden gelezen.
convert-keeps-original = Het origineel bevat een fout en blijft zoals het is.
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
