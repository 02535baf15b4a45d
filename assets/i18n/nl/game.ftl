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
