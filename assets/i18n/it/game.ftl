# A player may be called "Anna" or "Bianco". A name takes "il" only where it is sure to be a side’s.

language-name = Italiano

## Sides and pieces

white = Bianco
black = Nero
red = Rosso
computer = Computer
level-name =
    { $level ->
        [0] Primo amico
        [1] Alle prime armi
        [2] Principiante
        [3] Dilettante
        [4] Appassionato
        [5] Agonista
        [6] Asso del circolo
        [7] Esperto
       *[8] Gran maestro
    }
white-man = pedina bianca
white-king = dama bianca
red-man = pedina rossa
red-king = dama rossa
black-man = pedina nera
black-king = dama nera

## Variants

variant-ga242 = Dama grande (la scatola GA242)
    .short = Dama grande
    .pitch = Le mosse dell’internazionale, su damiera speculare e senza patte automatiche.
    .also = la scatola GA242
variant-checker-it-out = Checkers (la scatola Checker It Out)
    .short = Checkers
    .pitch = Le mosse della dama americana. Chi non mangia perde. Niente patte automatiche.
    .also = Americana · Checker It Out
variant-international = Dama internazionale
    .short = Internazionale
    .pitch = Le mosse della scatola GA242, con le patte e la damiera dei tornei.
    .also = Regole da torneo
variant-english = Dama americana (dama inglese)
    .short = Dama americana
    .pitch = Le mosse di Checker It Out, con le patte dei tornei.
    .also = Dama inglese
variant-russian = Dama russa
    .short = Russa
    .pitch = Le dame volano, e una pedina può diventare dama a metà di una presa.
    .also = Shashki
variant-brazilian = Dama brasiliana
    .short = Brasiliana
    .pitch = Le regole dell’internazionale, su una damiera più piccola.
    .also = Damas
variant-pool = Dama pool
    .short = Dama pool
    .pitch = Come la brasiliana, ma scegli la presa che vuoi, e comincia il Nero.
    .also = Pool checkers
variant-italian = Dama italiana
    .short = Dama italiana
    .pitch = Come Checkers, ma la pedina non mangia la dama, e devi mangiare più che puoi.
    .also = La dama classica
variant-spanish = Dama spagnola
    .short = Spagnola
    .pitch = Le pedine vanno avanti e le dame volano. È uguale alla portoghese.
    .also = Damas
variant-portuguese = Dama portoghese
    .short = Portoghese
    .pitch = È uguale alla spagnola, ma ha un nome tutto suo.
    .also = Damas clássicas
variant-czech = Dama ceca
    .short = Ceca
    .pitch = Le pedine vanno avanti e le dame volano. Nelle prese la dama ha la precedenza.
    .also = Dáma
variant-thai = Dama thailandese
    .short = Thai
    .pitch = Otto pedine a testa. Le dame volano, ma atterrano subito dietro la preda.
    .also = Makhos
variant-canadian = Dama canadese
    .short = Canadese
    .pitch = Le regole dell’internazionale, sulla damiera più grande.
    .also = Trenta pedine a testa
variant-frisian = Dama frisone
    .short = Frisone
    .pitch = Si mangia anche dritto: in avanti, all’indietro e di lato.
    .also = Frysk damjen
variant-frysk = Frysk! (cinque pedine a testa)
    .short = Frysk!
    .pitch = Le regole della frisone, con solo cinque pedine a testa.
    .also = Un gioco veloce
variant-turkish = Dama turca
    .short = Turca
    .pitch = I pezzi vanno dritti e usano tutte le caselle.
    .also = Dama
variant-antidraughts = Dama a perdere
    .short = Dama a perdere
    .pitch = Per vincere, fatti mangiare tutti i pezzi.
    .also = Vinciperdi
variant-breakthrough = Corsa a dama
    .short = Corsa a dama
    .pitch = Vince chi va a dama per primo.
    .also = Breakthrough
house-rules-of = Regole di casa: { $variant }

brief-lose-all = vince chi perde tutto
brief-first-king = vince la prima dama
brief-straight = mosse dritte
brief-eight-ways = presa in otto direzioni
brief-kings-immune = la pedina non mangia la dama
brief-backwards = presa anche all’indietro
brief-forwards = pedine solo in avanti
brief-short-kings = dame a un passo
brief-flying-kings = dame volanti
brief-instant-kings = dame volanti, anche a metà presa
brief-kings-land-next = le dame volano ma atterrano vicino
brief-optional = presa facoltativa
brief-forfeit = chi non mangia perde
brief-huff = con il soffio
brief-may-stop = mangi finché vuoi
brief-free = presa a scelta
brief-king-first = precedenza alla dama
brief-value = presa di maggior valore
brief-most = presa maggiore

## Refusals

refuse-game-over = La partita è finita.
    .detail = Non si può più muovere.
    .pointed = Non si può più muovere.
refuse-no-piece = Quella casella è vuota.
    .detail = Non c’è nessun pezzo in { $squares }.
    .pointed = Comincia da un tuo pezzo.
refuse-not-your-turn = Ora muove { $player }.
    .detail = Il pezzo in { $squares } è dell’avversario.
    .pointed = Quel pezzo è dell’avversario.
refuse-blocked = Quel pezzo è bloccato.
    .detail = Non ha caselle libere dove andare e niente da mangiare.
    .pointed = Non può andare da nessuna parte. Provane un altro.
refuse-occupied = Quella casella è occupata.
    .detail = Un pezzo può andare solo su una casella vuota.
    .pointed = Un pezzo può andare solo su una casella vuota.
refuse-not-diagonal = I pezzi vanno in diagonale.
    .detail = Restano sulle caselle scure.
    .pointed = Restano sulle caselle scure.
refuse-not-straight = I pezzi vanno dritti.
    .detail = In questo gioco non si muove in diagonale.
    .pointed = In questo gioco non si muove in diagonale.
refuse-man-backwards = Le pedine non tornano indietro.
    .detail = Solo la dama può farlo.
    .pointed = Solo la dama può farlo.
refuse-man-too-far = La pedina fa un passo solo.
    .detail = Va più lontano solo se mangia un pezzo vicino.
    .pointed = Va più lontano solo se mangia.
refuse-king-too-far = In questo gioco la dama fa un passo solo.
    .detail = Va più lontano solo se mangia un pezzo vicino.
    .pointed = Va più lontano solo se mangia.
refuse-own-piece = Non puoi saltare un tuo pezzo.
    .detail = Quello in { $squares } sbarra la strada.
    .pointed = Il pezzo segnato sbarra la strada.
refuse-two-pieces = Si salta un pezzo alla volta.
    .detail = I pezzi in { $squares } sbarrano la strada.
    .pointed = I pezzi segnati sbarrano la strada.
refuse-capture-backwards = Qui le pedine non mangiano all’indietro.
    .detail = Solo la dama può farlo.
    .pointed = Solo la dama può farlo.
refuse-man-takes-king = Qui la pedina non può mangiare la dama.
    .detail = Solo una dama può mangiare quella in { $squares }.
    .pointed = Solo una dama può mangiare quella segnata.
refuse-land-behind = Atterra subito dietro il pezzo che mangi.
    .detail = È la casella subito dopo { $squares }.
    .pointed = È la prima casella dopo il pezzo segnato.
refuse-already-jumped = Nessun pezzo si salta due volte.
    .detail = Quello in { $squares } sbarra la strada fino alla fine della mossa.
    .pointed = Il pezzo sbiadito sbarra la strada fino alla fine della mossa.
refuse-turning-back = Mentre mangi non puoi fare dietrofront.
    .detail = Continua dritto o di lato.
    .pointed = Continua dritto o di lato.
refuse-crowning-ends = Sull’ultima riga la mossa finisce.
    .detail = La nuova dama potrà mangiare al prossimo turno.
    .pointed = La nuova dama potrà mangiare al prossimo turno.
refuse-king-rests = Quella dama deve riposare.
    .detail = Finché hai una pedina, la stessa dama può fare solo { $limit } mosse di fila senza mangiare.
    .pointed = Ha fatto { $limit } mosse di fila. Muovi un altro pezzo.
refuse-must-capture = { $player }, devi mangiare.
    .detail =
        { $count ->
            [one] Il pezzo in { $squares } deve mangiare.
           *[other] Uno dei pezzi in { $squares } deve mangiare.
        }
    .pointed =
        { $count ->
            [one] Usa il pezzo con il cerchio d’oro.
           *[other] Usa uno dei pezzi con il cerchio d’oro.
        }
refuse-must-capture-backwards = { $player }, devi mangiare.
    .detail = In questo gioco le pedine mangiano anche all’indietro: { $best }.
    .pointed = Qui le pedine mangiano anche all’indietro. Cerca il cerchio d’oro.
refuse-must-capture-straight = { $player }, devi mangiare.
    .detail = In questo gioco si mangia anche lungo righe e colonne: { $best }.
    .pointed = In questo gioco si mangia anche dritto. Cerca il cerchio d’oro.
refuse-capture-goes-on = Devi mangiare ancora.
    .detail = Continua finché puoi, come in { $best }.
    .pointed = Segui i puntini d’oro fino in fondo.
refuse-land-to-go-on = La dama deve atterrare dove può mangiare ancora.
    .detail = Per esempio { $best }.
    .pointed = I puntini d’oro ti mostrano una strada.
refuse-most-pieces = { $player }, devi mangiare più pezzi che puoi.
    .detail = { $tried } ne mangia { $tried_pieces }; { $best } ne mangia { $best_pieces }.
    .pointed = Così ne mangi { $tried_pieces }. Seguendo i puntini ne mangi { $best_pieces }.
refuse-most-kings = { $player }, devi mangiare più dame che puoi.
    .detail = { $tried } ne mangia { $tried_kings }; { $best } ne mangia { $best_kings }.
    .pointed = Così ne mangi { $tried_kings }. Seguendo i puntini ne mangi { $best_kings }.
refuse-kings-first = { $player }, devi mangiare una dama il prima possibile.
    .detail = { $best } ne incontra una prima di { $tried }.
    .pointed = Seguendo i puntini la incontri prima.
refuse-greatest-value = { $player }, devi fare la presa che vale di più.
    .detail = Una dama vale poco meno di due pedine, quindi { $best } batte { $tried }.
    .pointed = Una dama vale poco meno di due pedine, quindi segui i puntini.
refuse-king-captures = Devi mangiare con la dama.
    .detail = In questo gioco { $best } ha la precedenza su { $tried }.
    .pointed = Qui la dama ha la precedenza sulla pedina. Segui i puntini.

move-unreadable = «{ $text }» non è una mossa. Indica la casella di partenza e quella di arrivo.
move-no-such-square = Su questa damiera non c’è la casella { $square }.
move-ambiguous = Corrisponde a più di una presa: { $routes }.
spoken-move =
    { $count ->
        [0] { $player } muove da { $from } a { $to }.
       *[other] { $player } salta da { $from } a { $to } e mangia in { $victims }.
    }
spoken-crowning = La pedina diventa dama.
spoken-huff = Il pezzo in { $square } viene soffiato.

## Draws and results

countdown-repetition = È patta se questa posizione si ripete ancora.
countdown-quiet =
    { $moves ->
        [one] Patta tra una mossa, se nessuno mangia o avanza una pedina.
       *[other] Patta tra { $moves } mosse, se nessuno mangia o avanza una pedina.
    }
countdown-balance =
    { $moves ->
        [one] Patta tra una mossa, se nessuno mangia o va a dama.
       *[other] Patta tra { $moves } mosse, se nessuno mangia o va a dama.
    }
countdown-endgame =
    { $moves ->
        [one] Patta tra una mossa, se nessuno vince.
       *[other] Patta tra { $moves } mosse, se nessuno vince.
    }
draw-repetition = La stessa posizione per { $times } volte.
draw-quiet = { $moves } mosse a testa di sole dame, senza prese.
draw-our-limit = { $moves } mosse a testa senza prese e senza avanzare pedine (limite di questo programma).
draw-lone-king = { $moves } mosse a testa con una dama sola contro non più di { $pieces } pezzi, tra cui una dama.
draw-against-kings =
    { $kings ->
        [one] { $moves } mosse a testa con dama contro dama.
       *[other] { $moves } mosse a testa con { $kings } dame contro una.
    }
draw-many-kings = { $moves } mosse di tre o più dame che non riescono a prendere una dama sola.
draw-three-kings = { $moves } mosse di tre dame che non riescono a prendere una dama sola.
draw-king-on-diagonal = { $moves } mosse a testa con una dama sola sulla diagonale maggiore contro tre pezzi.
draw-king-holds-diagonal = { $moves } mosse a testa con una dama sola che, contro tre pezzi, ha per sé la diagonale maggiore.
draw-kings-on-diagonal = { $moves } mosse a testa con tre dame, padrone della diagonale maggiore, contro una.
draw-two-each = { $moves } mosse a testa con una o due dame contro una dama e al massimo un altro pezzo.
draw-balance = { $moves } mosse a testa senza prese né promozioni, con { $fewest } o { $most } pezzi e dame da entrambe le parti.
draw-one-each = Un pezzo a testa, senza prese immediate.

result-win =
    { $who ->
        [computer] Vince il computer.
        [colour] Vince il { $player }.
       *[other] Vince { $player }.
    }
result-draw = È patta.
cause-no-pieces =
    { $who ->
        [computer] Il computer non ha più pezzi.
        [colour] Il { $player } non ha più pezzi.
       *[other] { $player } non ha più pezzi.
    }
cause-blocked =
    { $who ->
        [computer] Il computer non può muovere.
        [colour] Il { $player } non può muovere.
       *[other] { $player } non può muovere.
    }
cause-stuck-wins = In questo gioco vince chi resta senza mosse.
cause-first-king = La prima dama decide la partita.
cause-resigned =
    { $who ->
        [computer] Il computer ha abbandonato.
        [colour] Il { $player } ha abbandonato.
       *[other] { $player } ha abbandonato.
    }
cause-forfeited =
    { $who ->
        [computer] Il computer non ha voluto mangiare.
        [colour] Il { $player } non ha voluto mangiare.
       *[other] { $player } non ha voluto mangiare.
    }
cause-out-of-time =
    { $who ->
        [computer] Il computer ha finito il tempo.
        [colour] Il { $player } ha finito il tempo.
       *[other] { $player } ha finito il tempo.
    }
cause-agreed = L’avete deciso insieme.
cause-recorded = La partita è stata trascritta così.
match-lead =
    { $who ->
        [computer] Il computer conduce { $score }
        [colour] Il { $player } conduce { $score }
       *[other] { $player } conduce { $score }
    }
match-level = In parità: { $score }
match-won = Vinte: { $amount }
match-points = Punti: { $amount }
head-start-men =
    { $count ->
        [one] Una pedina in meno
        [2] Due pedine in meno
        [3] Tre pedine in meno
       *[other] Quattro pedine in meno
    }
head-start-hints = Né consigli né avvisi

## How to play

rule-title-start = Preparare la damiera
rule-title-moving = Muovere
rule-title-capturing = Mangiare
rule-title-choosing = Mangiare ancora
rule-title-kings = La dama
rule-title-end = Vincere
rule-board = La damiera ha { $size } caselle per { $size }, e si comincia con { $men } pedine a testa.
rule-all-squares = Si usano tutte le caselle.
rule-dark-left = Si usano solo le caselle scure, e ogni giocatore ha un angolo scuro a sinistra.
rule-dark-right = Si usano solo le caselle scure, e ogni giocatore ha un angolo scuro a destra.
rule-first = Comincia il { $player }, poi si muove a turno.
rule-man-diagonal = La pedina fa un passo avanti in diagonale, su una casella vuota.
rule-man-straight = La pedina fa un passo avanti o di lato, su una casella vuota.
rule-jump = Per mangiare un pezzo, lo salti e atterri sulla casella vuota che ha dietro.
rule-capture-forwards = Le pedine mangiano solo in avanti.
rule-capture-backwards = Le pedine mangiano sia in avanti sia all’indietro.
rule-capture-sideways = Le pedine mangiano in avanti e di lato, mai all’indietro.
rule-eight-ways = Si mangia anche lungo righe e colonne, da una casella scura all’altra.
rule-kings-immune = Una pedina non può mangiare una dama.
rule-compulsory = Se puoi mangiare, devi farlo.
rule-optional = Mangiare non è obbligatorio.
rule-forfeit = Se puoi mangiare, devi farlo, altrimenti perdi la partita.
rule-huff = Se un tuo pezzo può mangiare e tu fai una mossa semplice, l’avversario può soffiarlo: lo toglie dalla damiera e poi muove.
rule-may-stop = Un pezzo che può mangiare ancora può continuare, oppure fermarsi dov’è arrivato.
rule-go-on = Un pezzo che ha mangiato continua a mangiare finché può.
rule-remove-at-end = I pezzi mangiati si tolgono alla fine della mossa, e nessuno si salta due volte.
rule-remove-at-once = Ogni pezzo si toglie appena viene saltato.
rule-remove-at-once-no-turning = Ogni pezzo si toglie appena viene saltato. Tra un salto e l’altro non puoi fare dietrofront.
rule-choose-freely = Se ci sono più prese, scegli quella che vuoi.
rule-choose-most = Se ci sono più prese, devi mangiare più pezzi che puoi.
rule-choose-most-then-kings = Se ci sono più prese, devi mangiare più pezzi che puoi e, a parità, più dame che puoi.
rule-choose-king = Se una dama può mangiare, ha la precedenza sulle pedine. Altrimenti scegli la presa che vuoi.
rule-choose-italian = Se ci sono più prese, devi mangiare più pezzi che puoi. A parità, mangia con la dama; poi scegli la presa con più dame; infine quella che incontra prima le dame.
rule-choose-value = Se ci sono più prese, devi fare quella che vale di più: una dama vale poco meno di due pedine. A parità, mangia con la dama.
rule-crowning-stops = La pedina che arriva sull’ultima riga diventa dama, e la sua mossa finisce lì.
rule-crowning-passes = La pedina che finisce la mossa sull’ultima riga diventa dama. Se ci passa soltanto durante una presa, resta pedina.
rule-crowning-goes-on = La pedina che arriva sull’ultima riga diventa subito dama, e continua a mangiare da dama.
rule-crown-from-pile = Per fare la dama, mettile sopra una pedina già mangiata dello stesso colore.
rule-king-short = La dama fa un passo e mangia un pezzo vicino, in avanti o all’indietro.
rule-king-flying = La dama scorre quanto vuole, in avanti o all’indietro. Mangia da lontano e sceglie dove atterrare dietro il pezzo, ma se da una casella può mangiare ancora, deve atterrare lì.
rule-king-lands-next = La dama scorre quanto vuole, in avanti o all’indietro. Mangia da lontano, ma atterra subito dietro il pezzo mangiato.
rule-king-limit = Finché hai una pedina, la stessa dama non può fare più di { $limit } mosse di fila senza mangiare.
rule-goal-stuck-loses = Perdi se tocca a te e non hai più pezzi o non puoi muovere.
rule-goal-stuck-wins = Vinci se tocca a te e non hai più pezzi o non puoi muovere.
rule-goal-first-king = Vince chi per primo finisce una mossa con una pedina sull’ultima riga. Perdi se non puoi muovere.
rule-no-draws = La partita non finisce mai patta da sola, ma potete accordarvi per il pareggio.
rule-draws = Potete accordarvi per la patta, cioè il pareggio. Se non scegliete di continuare, è patta anche in questi casi:

## Outside engines

engine-cannot-use = Impossibile usare { $name }.
engine-failed = { $name } non ha potuto continuare.
engine-stopped = Ha ricevuto l’ordine di fermarsi.
engine-not-a-program = Il file non è un programma, o non hai il permesso di eseguirlo.
engine-not-hub = Non risponde come un motore Hub.
engine-other-rules = Non gioca con queste regole.
engine-hangs = Non rispondeva più ed è stato chiuso.
engine-died = Il suo programma è terminato.
engine-died-saying = Il suo programma è terminato con «{ $text }».
engine-floods = Ha scritto troppi dati ed è stato chiuso.
engine-refuses = Ha segnalato l’errore «{ $text }» ed è stato chiuso.
engine-illegal-move = La sua mossa { $text } qui è irregolare e non è stata giocata.
engine-unreadable-move = La sua risposta «{ $text }» non contiene una mossa leggibile.
