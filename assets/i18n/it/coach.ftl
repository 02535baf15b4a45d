## Numbers in words

coach-number =
    { $count ->
        [1] uno
        [2] due
        [3] tre
        [4] quattro
        [5] cinque
        [6] sei
        [7] sette
        [8] otto
        [9] nove
        [10] dieci
       *[other] { $count }
    }
coach-pieces =
    { $count ->
        [1] un pezzo
       *[other] { $number } pezzi
    }
coach-moves =
    { $count ->
        [1] una mossa
       *[other] { $number } mosse
    }

## The lessons’ titles

coach-title-moving = Muovere
coach-title-jumping = Mangiare
coach-title-straight-jumps = Mangiare dritto
coach-title-must-jump = Devi mangiare
coach-title-may-jump = Puoi mangiare
coach-title-huffing = Il soffio
coach-title-jumping-on = Mangia e mangia ancora
coach-title-choosing = Quale presa?
coach-title-crowning = Andare a dama
coach-title-king = Che cosa fa la dama
coach-title-kings-are-safe = Solo dama mangia dama
coach-title-winning = Vincere la partita
coach-title-giving-away = Perdi tutto e vinci
coach-title-is-it-safe = È al sicuro?
coach-title-running-away = Scappa!
coach-title-guarding = Difendi un amico
coach-title-swapping = Cambio alla pari
coach-title-blocking = Il blocco
coach-title-fork = La forchetta
coach-title-in-between = Nel mezzo
coach-title-little-game = Una partitina
coach-title-whole-game = Una partita vera
coach-title-diploma = Il tuo diploma
coach-title-two-for-one = Dai uno, prendi due
coach-title-trapping = Un pezzo in trappola
coach-title-breaking-through = Aprirsi un varco
coach-title-last-pieces = Gli ultimi pezzi
coach-title-race = La corsa
coach-title-two-kings = Due dame contro una
coach-title-king-hunts = La dama va a caccia

## What the lessons teach

coach-teach-step = La pedina fa un passo avanti, in diagonale. Resta sempre sulle caselle scure.
coach-teach-step-straight = La pedina fa un passo, dritto in avanti o di lato. Non torna mai indietro.
coach-teach-jump = Per mangiare un pezzo, saltalo e atterra sulla casella vuota che ha dietro.
coach-teach-jump-forwards = La pedina non mangia mai all’indietro.
coach-teach-jump-backwards = La pedina può mangiare anche all’indietro.
coach-teach-jump-sideways = La pedina mangia in avanti o di lato.
coach-teach-straight-jumps = In questo gioco mangi anche dritto in avanti e di lato, da una casella scura all’altra.
coach-teach-must-jump = Se un tuo pezzo può mangiare, devi mangiare. Le altre mosse non valgono.
coach-teach-jump-or-forfeit = Se un tuo pezzo può mangiare, devi mangiare. Chi non vuole farlo perde la partita.
coach-teach-may-jump = In questo gioco non devi mangiare per forza. Puoi anche fare un’altra mossa.
coach-task-huff = Il pezzo segnato non ha mangiato. Soffialo, poi muovi.
coach-flaw-no-huff = Prima clicca sul pezzo segnato.
coach-teach-jumping-on = Se atterri dove puoi mangiare ancora, il tuo turno continua. Puoi anche cambiare direzione.
coach-teach-choose-freely = Se puoi mangiare in più modi, scegli tu. Conta bene prima di saltare!
coach-teach-choose-most = Se puoi mangiare in più modi, devi scegliere quello che prende più pezzi.
coach-teach-choose-most-then-kings = Devi mangiare più pezzi che puoi. Se due strade ne hanno lo stesso numero, scegli quella con più dame.
coach-teach-choose-king = Se possono mangiare sia una dama sia una pedina, tocca alla dama. Altrimenti scegli tu.
coach-teach-choose-italian = Devi mangiare più pezzi che puoi. Se il numero è uguale, usa la dama. Poi mangia più dame che puoi, il prima possibile.
coach-teach-choose-value = Devi mangiare quello che vale di più: una dama vale più di una pedina, ma meno di due. Se il valore è uguale, usa la dama.
coach-teach-crowning = La pedina che finisce la mossa sull’ultima riga diventa dama.
coach-teach-first-king = La pedina che finisce la mossa sull’ultima riga diventa dama, e la prima dama vince.
coach-teach-crowned-at-once = La pedina che tocca l’ultima riga diventa subito dama. Se può, continua a mangiare da dama.
coach-teach-passing-through = Se deve saltare via per mangiare ancora, resta pedina.
coach-teach-king-waits = La nuova dama aspetta il tuo prossimo turno.
coach-teach-short-king = La dama fa un passo e mangia come la pedina, ma va sia avanti sia indietro.
coach-teach-flying-king = La dama scorre quanto vuole, anche all’indietro. Può mangiare un pezzo da lontano.
coach-teach-king-lands-next = La dama scorre quanto vuole, anche all’indietro. Può mangiare un pezzo da lontano, ma atterra subito dietro.
coach-teach-king-rests = Finché hai una pedina, la dama deve riposare dopo { $limit } mosse di fila senza mangiare.
coach-teach-kings-are-safe = In questo gioco la pedina non può mangiare la dama. Può farlo solo un’altra dama.
coach-teach-winning = Vinci quando l’avversario non può muovere. Mangia tutti i suoi pezzi, o blocca quelli che restano.
coach-teach-winning-without-king = Vinci anche quando l’avversario non può muovere. Mangia tutti i suoi pezzi, o blocca quelli che restano.
coach-teach-giving-away = In questo gioco vinci quando non hai più pezzi, o non puoi muovere.
coach-teach-make-them-jump = Allora costringi l’avversario a mangiare!
coach-teach-leave-only-a-jump = Fai in modo che l’avversario possa solo mangiare.
coach-teach-is-it-safe = Guarda bene prima di muovere. Lì l’avversario potrebbe mangiarti?
coach-teach-running-away = Quando un tuo pezzo sta per essere mangiato, portalo al sicuro.
coach-teach-guarding = Nessuno può mangiare un pezzo se non c’è posto per atterrare. Mettigli dietro un amico.
coach-teach-swapping = Puoi farti mangiare un pezzo, se subito dopo ne mangi uno anche tu.
coach-teach-blocking = Chi non può muovere ha perso. Chiudi ogni via d’uscita.
coach-teach-fork = Un pezzo può attaccarne due insieme. Solo uno riuscirà a scappare.
coach-teach-in-between = Infilati tra due pezzi. Uno può scappare, ma tutti e due no.
coach-teach-two-for-one = Anche l’avversario deve mangiare. Regalagli un pezzo per prenderne di più.
coach-teach-trapping = Cerca una mossa che poi ti faccia mangiare un pezzo, qualunque cosa faccia l’avversario.
coach-teach-slip-past = Trova la strada per superare le guardie e arrivare all’ultima riga.
coach-teach-open-the-way = A volte regali una pedina per aprire la porta a un’altra.
coach-teach-last-pieces = Pensaci prima: regala i pezzi nell’ordine giusto, così l’ultimo non resta a te.
coach-teach-race = Vale solo la prima dama. Conta i passi e scegli la pedina che nessuno può fermare.
coach-teach-two-kings = Con le tue due dame spingi l’altra verso il bordo, finché non ha più mosse sicure. Proverà a scappare!
coach-teach-king-hunts = La dama sorveglia una linea intera. Mettila dove non lascia passare gli ultimi pezzi. Loro ci proveranno!

## Tasks

coach-task-step = Vai sulla stella.
coach-task-take =
    { $count ->
        [1] Mangia un pezzo.
       *[other] Mangia { $pieces } in un solo turno.
    }
coach-task-find-jump = Trova il pezzo che deve mangiare, e mangia.
coach-task-take-most = Mangia più pezzi che puoi.
coach-task-take-king = Mangia la dama.
coach-task-take-with-king = Mangia con il pezzo che ha la precedenza.
coach-task-crown = Vai a dama.
coach-task-crown-in = Vai a dama in { $moves }.
coach-task-block = Blocca l’ultimo pezzo, così non può più muoversi.
coach-task-win-in =
    { $count ->
        [1] Vinci con questa mossa.
       *[other] Vinci in { $moves } al massimo.
    }
coach-task-give-and-take = Regala { $given }, poi mangia { $taken }.
coach-task-trap = Metti in trappola un pezzo e mangialo.
coach-task-stay-safe = Muovi senza farti mangiare.
coach-task-run-away = Salva il pezzo in pericolo.
coach-task-guard = Difendi il pezzo in pericolo.
coach-task-swap = Fatti mangiare un pezzo, poi mangia tu.
coach-task-attack-two = Attacca due pezzi insieme, poi mangiane uno.
coach-task-gain = Muove il { $side }. Guadagna { $pieces }.
coach-task-win = Il { $side } muove e vince.
coach-task-draw = Il { $side } muove e patta.
coach-task-best = Trova le mosse migliori per il { $side }.
coach-task-no-solution = Nel file non c’è la soluzione: sarà il computer a giudicare le tue prime mosse.
coach-task-improve = Trova una mossa migliore per il { $side }.

## Wrong tries

coach-flaw-misses-square = Di lì non arrivi alla stella.
coach-flaw-takes-too-few =
    { $count ->
        [0] Così non mangi niente. Cerca una presa.
       *[other] Così mangi solo { $pieces }. Puoi mangiarne di più.
    }
coach-flaw-no-king = Così non arrivi a dama in tempo.
coach-flaw-gets-jumped = Così possono mangiarti.
coach-flaw-no-swap = Non è un cambio alla pari.
coach-flaw-not-guarded = Anche così è al sicuro. Ora lascialo dov’è e mettigli dietro un amico.
coach-flaw-attacks-too-few = Cerca una mossa che ti faccia guadagnare uno dei due pezzi.
coach-flaw-does-not-block = Quel pezzo può ancora muoversi.
coach-flaw-too-slow = Così non vinci in tempo.
coach-flaw-gains-nothing = Così non guadagni nessun pezzo.
coach-flaw-gains-less = Così guadagni { $pieces }, ma puoi guadagnarne di più.
coach-flaw-misses-win = Così ti sfugge la vittoria.
coach-flaw-same-as-game = È la mossa già giocata in partita. Cercane un’altra.
coach-flaw-weaker = C’è una mossa migliore.
coach-flaw-not-recorded = La soluzione dell’autore ha un’altra mossa.

## Puzzles

coach-grade =
    { $grade ->
        [1] Primi passi
        [2] Facile
        [3] Medio
        [4] Impegnativo
        [5] Difficile
       *[other] Maestro
    }
coach-theme-king = Dama in trappola
coach-theme-long-shot = Un tiro lungo
coach-puzzle-title = Enigma { $number }, livello { $grade }
coach-too-few-puzzles = Enigmi trovati: { $found } su { $count }.

## What a move cost

coach-loses-game = Così perdi la partita.
coach-can-win = Ora il { $player } può vincere, qualunque cosa tu faccia.
coach-loses-pieces = Così perdi { $gain }.
coach-can-trade =
    { $count ->
        [0] Il { $player } può mangiare { $taken } senza dare niente in cambio.
       *[other] Il { $player } può dare { $given } e mangiare { $taken }.
    }
coach-loses-king = Così perdi una dama.
coach-can-catch-king = Il { $player } può prenderla dando al massimo una pedina.
coach-lets-through = Così lasci passare una pedina.
coach-can-crown = Ora il { $player } può andare a dama.
coach-missed-win = Potevi vincere.
coach-could-win = Con un’altra mossa non avresti lasciato scampo al { $player }.
coach-missed-gain = Potevi mangiare { $taken }.
coach-could-trade =
    { $count ->
        [0] Non ti sarebbe costato niente.
       *[other] Bastava dare { $given }.
    }
coach-missed-king = Potevi andare a dama.
coach-could-crown = C’era una mossa per far passare una tua pedina, e il { $player } non poteva fermarla.
coach-are-you-sure = Ci hai pensato bene?
coach-loses-lead = Così perdi il tuo vantaggio.
coach-was-winning = Stavi vincendo contro il { $player }.
coach-weakens = Così la partita si fa molto più difficile.
coach-has-better-game = Contro il { $player } c’era una mossa molto migliore.

## Why a hint is good

coach-hint-only-move = È la tua unica mossa.
coach-hint-wins = Così vinci la partita.
coach-hint-gains =
    { $count ->
        [0] Così guadagni { $taken }.
       *[other] Dai { $given } e mangi { $taken }.
    }
coach-hint-crowns = Così vai a dama.
coach-hint-takes-back = L’avversario ha appena mangiato, e ora mangi tu.
coach-hint-parries = Stavi per perdere { $gain }. Così lo eviti.
coach-hint-threatens = Così minacci di guadagnare { $gain }.
coach-hint-swaps = È un cambio alla pari: tanti ne dai, tanti ne mangi.
coach-hint-concedes = Sei nei guai, e così limiti i danni.
coach-hint-safe = È una mossa sicura: subito dopo nessuno può mangiarti un pezzo.
