## Numbers in words

coach-number =
    { $count ->
        [1] één
        [2] twee
        [3] drie
        [4] vier
        [5] vijf
        [6] zes
        [7] zeven
        [8] acht
        [9] negen
        [10] tien
       *[other] { $count }
    }
coach-pieces =
    { $count ->
        [1] één stuk
       *[other] { $number } stukken
    }
coach-moves =
    { $count ->
        [1] één zet
       *[other] { $number } zetten
    }

## The lessons’ titles

coach-title-moving = Schuiven
coach-title-jumping = Slaan
coach-title-straight-jumps = Recht slaan
coach-title-must-jump = Slaan moet
coach-title-may-jump = Slaan mag
coach-title-huffing = Blazen
coach-title-jumping-on = Slaan en doorslaan
coach-title-choosing = Welke slag?
coach-title-crowning = Een dam halen
coach-title-king = Wat een dam kan
coach-title-kings-are-safe = Alleen een dam slaat een dam
coach-title-winning = De partij winnen
coach-title-giving-away = Wie alles kwijt is, wint
coach-title-is-it-safe = Is het veilig?
coach-title-running-away = Wegwezen
coach-title-guarding = Dek een vriend
coach-title-swapping = Eerlijk ruilen
coach-title-blocking = Vastzetten
coach-title-fork = De vork
coach-title-in-between = Ertussen
coach-title-little-game = Een klein partijtje
coach-title-whole-game = Een hele partij
coach-title-diploma = Je diploma
coach-title-two-for-one = Geef er één, sla er twee
coach-title-trapping = Een stuk vangen
coach-title-breaking-through = Doorbreken
coach-title-last-pieces = De laatste stukken
coach-title-race = De wedloop
coach-title-two-kings = Twee dammen vangen er één
coach-title-king-hunts = De dam gaat op jacht

## What the lessons teach

coach-teach-step = Een schijf gaat één veld schuin vooruit. Ze blijft op de donkere velden.
coach-teach-step-straight = Een schijf gaat één veld recht vooruit of opzij. Ze gaat nooit terug.
coach-teach-jump = Je slaat een stuk door eroverheen te springen, naar het lege veld erachter.
coach-teach-jump-forwards = Een schijf slaat nooit achteruit.
coach-teach-jump-backwards = Een schijf kan ook achteruit slaan.
coach-teach-jump-sideways = Een schijf slaat vooruit of opzij.
coach-teach-straight-jumps = In dit spel sla je ook recht vooruit en opzij, van donker veld naar donker veld.
coach-teach-must-jump = Kan een van je stukken slaan, dan moet je slaan. Een andere zet mag niet.
coach-teach-jump-or-forfeit = Kan een van je stukken slaan, dan moet je slaan. Wie niet wil slaan, verliest de partij.
coach-teach-may-jump = In dit spel hoef je niet te slaan. Je mag ook een andere zet doen.
coach-task-huff = Het gemerkte stuk sloeg niet. Blaas het, en zet dan.
coach-flaw-no-huff = Klik eerst op het gemerkte stuk.
coach-teach-jumping-on = Kun je na een sprong nog een keer slaan, dan gaat je beurt door. Je mag zelfs de hoek om.
coach-teach-choose-freely = Kun je op meer manieren slaan, dan mag je kiezen. Tel eerst goed!
coach-teach-choose-most = Kun je op meer manieren slaan, dan moet je de meeste stukken slaan.
coach-teach-choose-most-then-kings = Je moet de meeste stukken slaan. Zijn het er evenveel, sla dan de meeste dammen.
coach-teach-choose-king = Kunnen een dam en een schijf allebei slaan, dan gaat de dam voor. Verder mag je kiezen.
coach-teach-choose-italian = Je moet de meeste stukken slaan. Is dat gelijk, sla dan met een dam; daarna de meeste dammen, zo vroeg als het kan.
coach-teach-choose-value = Je moet slaan wat het meest waard is: een dam is meer dan één schijf, maar minder dan twee. Is dat gelijk, sla dan met een dam.
coach-teach-crowning = Een schijf die haar zet aan de overkant eindigt, wordt een dam.
coach-teach-first-king = Een schijf die haar zet aan de overkant eindigt, wordt een dam, en de eerste dam wint.
coach-teach-crowned-at-once = Een schijf die de overkant raakt, wordt meteen een dam. Als het kan, slaat ze als dam verder.
coach-teach-passing-through = Moet ze daar weer vandaan slaan, dan blijft ze een schijf.
coach-teach-king-waits = De nieuwe dam wacht op je volgende beurt.
coach-teach-short-king = Een dam gaat één veld en slaat als een schijf, maar dan vooruit én achteruit.
coach-teach-flying-king = Een dam schuift zo ver als hij wil, ook achteruit. Hij kan een stuk van veraf slaan.
coach-teach-king-lands-next = Een dam schuift zo ver als hij wil, ook achteruit. Hij kan een stuk van veraf slaan, maar landt er direct achter.
coach-teach-king-rests = Zolang je een schijf hebt, moet een dam rusten na { $limit } zetten achter elkaar zonder slag.
coach-teach-kings-are-safe = In dit spel kan een schijf geen dam slaan. Dat kan alleen een andere dam.
coach-teach-winning = Je wint als de ander niet meer kan zetten. Sla alle stukken, of zet de laatste vast.
coach-teach-winning-without-king = Je wint ook als de ander niet meer kan zetten. Sla alle stukken, of zet de laatste vast.
coach-teach-giving-away = In dit spel win je als je geen stuk meer hebt, of niet meer kunt zetten.
coach-teach-make-them-jump = Laat de ander dus slaan!
coach-teach-leave-only-a-jump = Zorg dat de ander alleen nog kan slaan.
coach-teach-is-it-safe = Kijk eerst, zet dan. Kan de ander je daar slaan?
coach-teach-running-away = Als een stuk van jou geslagen kan worden, zet het dan veilig weg.
coach-teach-guarding = Niemand kan slaan als er geen plek is om te landen. Zet er een vriend achter.
coach-teach-swapping = Geslagen worden is niet erg als je meteen terug kunt slaan.
coach-teach-blocking = Wie niet kan zetten, heeft verloren. Sluit elke uitweg af.
coach-teach-fork = Eén stuk kan er twee tegelijk aanvallen. Er kan er maar één weg.
coach-teach-in-between = Ga tussen twee stukken staan. Eén kan weg, maar niet allebei.
coach-teach-two-for-one = De ander moet ook slaan. Geef een stuk weg, zodat je er meer terug kunt slaan.
coach-teach-trapping = Zoek een zet waarna je een stuk kunt slaan, wat de ander ook doet.
coach-teach-slip-past = Zoek een weg langs de wachters naar de overkant.
coach-teach-open-the-way = Soms geef je een schijf weg om de deur voor een andere te openen.
coach-teach-last-pieces = Denk vooruit: geef je stukken in de goede volgorde weg, en blijf niet met het laatste zitten.
coach-teach-race = Alleen de eerste dam telt. Tel de stappen, en kies de schijf die niet te stoppen is.
coach-teach-two-kings = Drijf de dam met je twee dammen naar de rand, tot hij geen veilige zet meer heeft. Hij probeert te ontsnappen!
coach-teach-king-hunts = Een dam bewaakt een hele lijn. Zet hem zo dat de laatste stukken er niet langs komen. Ze gaan het proberen!

## Tasks

coach-task-step = Ga naar de ster.
coach-task-take =
    { $count ->
        [1] Sla een stuk.
       *[other] Sla { $pieces } in één beurt.
    }
coach-task-find-jump = Zoek het stuk dat moet slaan, en sla.
coach-task-take-most = Sla zo veel stukken als je kunt.
coach-task-take-king = Sla de dam.
coach-task-take-with-king = Sla met het stuk dat voorgaat.
coach-task-crown = Haal een dam.
coach-task-crown-in = Haal in { $moves } een dam.
coach-task-block = Zet het laatste stuk vast, zodat het niet meer kan zetten.
coach-task-win-in =
    { $count ->
        [1] Win met deze zet.
       *[other] Win in hoogstens { $moves }.
    }
coach-task-give-and-take = Geef { $given } weg en sla dan { $taken }.
coach-task-trap = Vang een stuk, en sla het.
coach-task-stay-safe = Zet zo dat je niet geslagen kunt worden.
coach-task-run-away = Red het stuk dat gevaar loopt.
coach-task-guard = Dek het stuk dat gevaar loopt.
coach-task-swap = Laat een stuk slaan, en sla dan terug.
coach-task-attack-two = Val twee stukken tegelijk aan, en sla er dan één.
coach-task-gain = { $side } is aan zet. Win { $pieces }.
coach-task-win = { $side } speelt en wint.
coach-task-draw = { $side } speelt en maakt remise.
coach-task-best = Zoek de beste zetten voor { $side }.
coach-task-no-solution = Het bestand geeft geen oplossing, dus de computer beoordeelt je eerste zetten.
coach-task-improve = Zoek een betere zet voor { $side }.

## Wrong tries

coach-flaw-misses-square = Dat is niet de weg naar de ster.
coach-flaw-takes-too-few =
    { $count ->
        [0] Zo sla je niets. Zoek een slag.
       *[other] Zo sla je maar { $pieces }. Je kunt er meer slaan.
    }
coach-flaw-no-king = Zo haal je niet op tijd een dam.
coach-flaw-gets-jumped = Dan kun je geslagen worden.
coach-flaw-no-swap = Dat is geen eerlijke ruil.
coach-flaw-not-guarded = Dat is ook veilig. Laat het nu staan, en zet er een vriend achter.
coach-flaw-attacks-too-few = Zoek een zet die één van twee stukken wint.
coach-flaw-does-not-block = Dat stuk kan nog zetten.
coach-flaw-too-slow = Zo win je niet op tijd.
coach-flaw-gains-nothing = Zo win je geen stuk.
coach-flaw-gains-less = Zo win je { $pieces }, maar je kunt er meer winnen.
coach-flaw-misses-win = Zo laat je de winst glippen.
coach-flaw-same-as-game = Dat is de zet uit de partij. Zoek een andere.
coach-flaw-weaker = Er is een betere zet.
coach-flaw-not-recorded = De oplossing van de maker heeft een andere zet.

## Puzzles

coach-grade =
    { $grade ->
        [1] Eerste stappen
        [2] Makkelijk
        [3] Gemiddeld
        [4] Lastig
        [5] Moeilijk
       *[other] Meester
    }
coach-theme-king = Een dam vangen
coach-theme-long-shot = Een lange combinatie
coach-puzzle-title = Puzzel { $number }, graad { $grade }
coach-too-few-puzzles = Puzzels gevonden: { $found } van { $count }.

## What a move cost

coach-loses-game = Dit verliest de partij.
coach-can-win = { $player } kan nu winnen, wat je ook doet.
coach-loses-pieces = Dit kost { $gain }.
coach-can-trade =
    { $count ->
        [0] { $player } kan { $taken } slaan zonder iets terug te geven.
       *[other] { $player } kan { $given } weggeven en { $taken } slaan.
    }
coach-loses-king = Dit kost een dam.
coach-can-catch-king = { $player } kan hem vangen voor hoogstens een schijf.
coach-lets-through = Dit laat een schijf door.
coach-can-crown = { $player } kan nu een dam halen.
coach-missed-win = Je had kunnen winnen.
coach-could-win = Na een andere zet had { $player } geen uitweg meer.
coach-missed-gain = Je had { $taken } kunnen slaan.
coach-could-trade =
    { $count ->
        [0] Het had je niets gekost.
       *[other] Het had je maar { $given } gekost.
    }
coach-missed-king = Je had een dam kunnen halen.
coach-could-crown = Met een andere zet was er een schijf langs { $player } gekomen.
coach-are-you-sure = Weet je het zeker?
coach-loses-lead = Zo glipt je voorsprong weg.
coach-was-winning = Je stond gewonnen tegen { $player }.
coach-weakens = Zo wordt de partij veel moeilijker.
coach-has-better-game = Een andere zet was veel beter tegen { $player }.

## Why a hint is good

coach-hint-only-move = Het is je enige zet.
coach-hint-wins = Hiermee win je de partij.
coach-hint-gains =
    { $count ->
        [0] Hiermee win je { $taken }.
       *[other] Je geeft { $given } en slaat { $taken }.
    }
coach-hint-crowns = Hiermee haal je een dam.
coach-hint-takes-back = Je bent net geslagen, en hiermee sla je terug.
coach-hint-parries = Je dreigde { $gain } te verliezen. Dit voorkomt het.
coach-hint-threatens = Hiermee dreig je { $gain } te winnen.
coach-hint-swaps = Het is een eerlijke ruil: je slaat er evenveel als je geeft.
coach-hint-concedes = Je zit in het nauw, en hiermee maak je er het beste van.
coach-hint-safe = Het is veilig: er kan daarna geen stuk van je geslagen worden.
