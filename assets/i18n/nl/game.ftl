language-name = Nederlands

## Sides and pieces

white = Wit
black = Zwart
red = Rood
computer = Computer
level-name =
    { $level ->
        [0] Eerste vriendje
        [1] Leert het net
        [2] Beginner
        [3] Huisdammer
        [4] Liefhebber
        [5] Clubspeler
        [6] Clubkampioen
        [7] Expert
       *[8] Grootmeester
    }
white-man = witte schijf
white-king = witte dam
red-man = rode schijf
red-king = rode dam
black-man = zwarte schijf
black-king = zwarte dam

## Variants

variant-ga242 = Dammen (de doos GA242)
    .short = Dammen
    .pitch = De zetten van Internationaal, op een gespiegeld bord, zonder vanzelf remise.
    .also = de doos GA242
variant-checker-it-out = Checkers (de doos Checker It Out)
    .short = Checkers
    .pitch = De zetten van Amerikaans checkers. Wie niet slaat, verliest. Nooit vanzelf remise.
    .also = Amerikaans · Checker It Out
variant-international = Internationaal dammen
    .short = Internationaal
    .pitch = De zetten van de doos GA242, met de remises en het bord van wedstrijden.
    .also = Wedstrijdregels
variant-english = Amerikaans checkers (Engels dammen)
    .short = Amerikaans checkers
    .pitch = De zetten van Checker It Out, met de remises van wedstrijden.
    .also = Engels dammen
variant-russian = Russisch dammen
    .short = Russisch
    .pitch = Dammen vliegen, en een schijf kan midden in een slag dam worden.
    .also = Sjasjki
variant-brazilian = Braziliaans dammen
    .short = Braziliaans
    .pitch = De regels van Internationaal, op een kleiner bord.
    .also = Damas
variant-pool = Pool checkers
    .short = Pool checkers
    .pitch = Als Braziliaans, maar je mag elke slag kiezen, en Zwart begint.
    .also = Amerikaans pool
variant-italian = Italiaans dammen
    .short = Italiaans
    .pitch = Als Checkers, maar een schijf slaat geen dam, en meerslag gaat voor.
    .also = Dama
variant-spanish = Spaans dammen
    .short = Spaans
    .pitch = Schijven gaan vooruit en dammen vliegen. Hetzelfde spel als Portugees.
    .also = Damas
variant-portuguese = Portugees dammen
    .short = Portugees
    .pitch = Hetzelfde spel als Spaans, onder een eigen naam.
    .also = Damas clássicas
variant-czech = Tsjechisch dammen
    .short = Tsjechisch
    .pitch = Schijven gaan vooruit en dammen vliegen. Damslag gaat voor.
    .also = Dáma
variant-thai = Thais dammen
    .short = Thais
    .pitch = Elk acht schijven. Dammen vliegen, maar landen vlak achter wat ze slaan.
    .also = Makhos
variant-canadian = Canadees dammen
    .short = Canadees
    .pitch = De regels van Internationaal, op het grootste bord.
    .also = Elk dertig schijven
variant-frisian = Fries dammen
    .short = Fries
    .pitch = Stukken slaan ook recht vooruit, achteruit en opzij.
    .also = Frysk damjen
variant-frysk = Frysk! (elk vijf schijven)
    .short = Frysk!
    .pitch = De regels van Fries, met elk maar vijf schijven.
    .also = Een snel spel
variant-turkish = Turks dammen
    .short = Turks
    .pitch = Stukken gaan recht, over alle velden.
    .also = Dama
variant-antidraughts = Weggeefdammen
    .short = Weggeefdammen
    .pitch = Geef al je stukken weg om te winnen.
    .also = Wie verliest, wint
variant-breakthrough = Doorbraak
    .short = Doorbraak
    .pitch = Wie het eerst een dam haalt, wint.
    .also = Een race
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
brief-forfeit = slaan of de partij verliezen
brief-huff = blazen
brief-may-stop = slaan zo ver je wilt
brief-free = vrije keuze
brief-king-first = damslag gaat voor
brief-value = hoogste waarde gaat voor
brief-most = meerslag gaat voor

## Refusals

refuse-game-over = De partij is afgelopen.
    .detail = Er kan niet meer gezet worden.
    .pointed = Er kan niet meer gezet worden.
refuse-no-piece = Dat veld is leeg.
    .detail = Op { $squares } staat geen stuk.
    .pointed = Begin met een van je stukken.
refuse-not-your-turn = { $player } is aan zet.
    .detail = Het stuk op { $squares } is van de andere speler.
    .pointed = Dat stuk is van de andere speler.
refuse-blocked = Dat stuk staat vast.
    .detail = Het heeft geen vrij veld en niets om te slaan.
    .pointed = Het kan nergens heen. Probeer een ander.
refuse-occupied = Dat veld is bezet.
    .detail = Een stuk kan alleen op een leeg veld komen.
    .pointed = Een stuk kan alleen op een leeg veld komen.
refuse-not-diagonal = Stukken gaan schuin.
    .detail = Ze blijven op de donkere velden.
    .pointed = Ze blijven op de donkere velden.
refuse-not-straight = Stukken gaan recht.
    .detail = Dit spel kent geen schuine zetten.
    .pointed = Dit spel kent geen schuine zetten.
refuse-man-backwards = Een schijf gaat niet achteruit.
    .detail = Alleen een dam mag terug.
    .pointed = Alleen een dam mag terug.
refuse-man-too-far = Een schijf gaat één veld.
    .detail = Verder komt ze alleen door een stuk ernaast te slaan.
    .pointed = Verder komt ze alleen door te slaan.
refuse-king-too-far = In dit spel gaat een dam één veld.
    .detail = Verder komt hij alleen door een stuk ernaast te slaan.
    .pointed = Verder komt hij alleen door te slaan.
refuse-own-piece = Je springt niet over je eigen stuk.
    .detail = Dat op { $squares } staat in de weg.
    .pointed = Het aangewezen stuk staat in de weg.
refuse-two-pieces = Een sprong gaat over één stuk.
    .detail = De stukken op { $squares } staan in de weg.
    .pointed = De aangewezen stukken staan in de weg.
refuse-capture-backwards = In dit spel slaat een schijf niet achteruit.
    .detail = Alleen een dam mag dat.
    .pointed = Alleen een dam mag dat.
refuse-man-takes-king = In dit spel slaat een schijf geen dam.
    .detail = Alleen een dam kan die op { $squares } slaan.
    .pointed = Alleen een dam kan de aangewezen dam slaan.
refuse-land-behind = Land direct achter het geslagen stuk.
    .detail = Dat is het veld naast { $squares }.
    .pointed = Dat is het eerste veld na het aangewezen stuk.
refuse-already-jumped = Een stuk wordt niet twee keer geslagen.
    .detail = Dat op { $squares } blijft staan tot de zet af is.
    .pointed = Het bleke stuk blijft staan tot de zet af is.
refuse-turning-back = Een slag mag niet rechtsomkeert maken.
    .detail = Ga rechtdoor of opzij.
    .pointed = Ga rechtdoor of opzij.
refuse-crowning-ends = Op de damlijn eindigt de zet.
    .detail = De nieuwe dam mag de volgende beurt slaan.
    .pointed = De nieuwe dam mag de volgende beurt slaan.
refuse-king-rests = Die dam moet rusten.
    .detail = Zolang je een schijf hebt, mag één dam maar { $limit } zetten achtereen doen zonder te slaan.
    .pointed = Hij heeft { $limit } zetten achtereen gedaan. Zet een ander stuk.
refuse-must-capture = { $player } moet slaan.
    .detail =
        { $count ->
            [one] Sla met het stuk op { $squares }.
           *[other] Sla met een van de stukken op { $squares }.
        }
    .pointed =
        { $count ->
            [one] Sla met het stuk met de gouden ring.
           *[other] Sla met een stuk met een gouden ring.
        }
refuse-must-capture-backwards = { $player } moet slaan.
    .detail = In dit spel slaat een schijf ook achteruit: { $best }.
    .pointed = In dit spel slaat een schijf ook achteruit. Zoek de gouden ring.
refuse-must-capture-straight = { $player } moet slaan.
    .detail = In dit spel sla je ook horizontaal en verticaal: { $best }.
    .pointed = In dit spel sla je ook recht. Zoek de gouden ring.
refuse-capture-goes-on = Je moet doorslaan.
    .detail = Sla door zolang het kan, zoals in { $best }.
    .pointed = Volg de gouden stippen tot het eind.
refuse-land-to-go-on = De dam moet landen waar hij verder kan slaan.
    .detail = Bijvoorbeeld { $best }.
    .pointed = De gouden stippen wijzen de weg.
refuse-most-pieces = Meerslag gaat voor, { $player }.
    .detail = { $tried } slaat er { $tried_pieces }; { $best } slaat er { $best_pieces }.
    .pointed = Zo sla je er { $tried_pieces }. Langs de stippen sla je er { $best_pieces }.
refuse-most-kings = { $player } moet de meeste dammen slaan.
    .detail = { $tried } slaat er { $tried_kings }; { $best } slaat er { $best_kings }.
    .pointed = Zo sla je er { $tried_kings }. Langs de stippen sla je er { $best_kings }.
refuse-kings-first = { $player } moet zo vroeg mogelijk een dam slaan.
    .detail = { $best } komt er eerder een tegen dan { $tried }.
    .pointed = Langs de stippen kom je er eerder een tegen.
refuse-greatest-value = { $player } moet de hoogste waarde slaan.
    .detail = Een dam is net geen twee schijven waard, dus { $best } gaat voor { $tried }.
    .pointed = Een dam is net geen twee schijven waard, dus volg de stippen.
refuse-king-captures = Damslag gaat voor.
    .detail = In dit spel gaat { $best } voor { $tried }.
    .pointed = In dit spel gaat een dam voor een schijf. Volg de stippen.

move-unreadable = ‘{ $text }’ is geen zet. Noem het veld waar het stuk vertrekt en het veld waar het landt.
move-no-such-square = Dit bord heeft geen veld { $square }.
move-ambiguous = Dat past op meer dan één slag: { $routes }.
spoken-move =
    { $count ->
        [0] { $player } zet van { $from } naar { $to }.
       *[other] { $player } slaat van { $from } naar { $to }, over { $victims }.
    }
spoken-crowning = De schijf wordt dam.
spoken-huff = Het stuk op { $square } wordt geblazen.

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
draw-king-holds-diagonal = Elk { $moves } zetten met één dam tegen drie stukken, zolang die dam alleen op de lange lijn staat.
draw-kings-on-diagonal = Elk { $moves } zetten met drie dammen die de lange lijn bezetten tegen één.
draw-two-each = Elk { $moves } zetten met één of twee dammen tegen een dam en hoogstens één ander stuk.
draw-balance = Elk { $moves } zetten zonder slag of nieuwe dam, met { $fewest } of { $most } stukken en dammen aan beide kanten.
draw-one-each = Elk één stuk, zonder dat er geslagen kan worden.

result-win =
    { $who ->
        [computer] De computer wint.
       *[other] { $player } wint.
    }
result-draw = Het is remise.
cause-no-pieces =
    { $who ->
        [computer] De computer heeft geen stukken meer.
       *[other] { $player } heeft geen stukken meer.
    }
cause-blocked =
    { $who ->
        [computer] De computer staat vast.
       *[other] { $player } staat vast.
    }
cause-stuck-wins = In dit spel wint wie geen zet meer heeft.
cause-first-king = De eerste dam beslist de partij.
cause-resigned =
    { $who ->
        [computer] De computer heeft opgegeven.
       *[other] { $player } heeft opgegeven.
    }
cause-forfeited =
    { $who ->
        [computer] De computer wilde niet slaan.
       *[other] { $player } wilde niet slaan.
    }
cause-out-of-time =
    { $who ->
        [computer] De tijd van de computer is om.
       *[other] De tijd van { $player } is om.
    }
cause-agreed = Jullie zijn het eens.
cause-recorded = Zo is de partij opgeschreven.
match-lead =
    { $who ->
        [computer] De computer staat { $score } voor
       *[other] { $player } staat { $score } voor
    }
match-level = Het staat { $score }
match-won = { $amount } gewonnen
match-points = Punten: { $amount }
head-start-men =
    { $count ->
        [one] Eén schijf minder
        [2] Twee schijven minder
        [3] Drie schijven minder
       *[other] Vier schijven minder
    }
head-start-hints = Geen hints of hulp

## How to play

rule-title-start = De opstelling
rule-title-moving = Zetten
rule-title-capturing = Slaan
rule-title-choosing = Doorslaan
rule-title-kings = De dam
rule-title-end = Winnen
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
rule-huff = Kon een stuk slaan en doe je een gewone zet, dan mag de ander het blazen: van het bord pakken, en daarna zetten.
rule-may-stop = Een stuk dat nog eens kan slaan, mag doorgaan of stoppen waar het is geland.
rule-go-on = Een stuk dat geslagen heeft, slaat door zolang het kan.
rule-remove-at-end = Geslagen stukken gaan pas na de zet van het bord, en geen ervan wordt twee keer geslagen.
rule-remove-at-once = Elk geslagen stuk gaat meteen van het bord.
rule-remove-at-once-no-turning = Elk geslagen stuk gaat meteen van het bord. Tussen twee sprongen mag je niet rechtsomkeert maken.
rule-choose-freely = Kun je op meer manieren slaan, dan mag je kiezen.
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

## Outside engines

engine-cannot-use = Kan { $name } niet gebruiken.
engine-failed = { $name } kon niet verder.
engine-stopped = Het programma moest stoppen.
engine-not-a-program = Het bestand is geen programma, of mag niet worden uitgevoerd.
engine-not-hub = Het antwoordt niet zoals een Hub-engine.
engine-other-rules = Het speelt niet volgens deze regels.
engine-hangs = Het antwoordde niet meer en is afgesloten.
engine-died = Het programma is gestopt.
engine-died-saying = Het programma is gestopt met “{ $text }”.
engine-floods = Het schreef veel te veel en is afgesloten.
engine-refuses = Het meldde de fout “{ $text }” en is afgesloten.
engine-illegal-move = De zet { $text } is hier niet toegestaan en is niet gespeeld.
engine-unreadable-move = Het antwoord “{ $text }” bevat geen leesbare zet.
