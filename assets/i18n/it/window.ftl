## Files and errors

house-not-diagonal = Le regole di casa richiedono un gioco in cui si muove in diagonale.
house-bad-size = Una damiera è larga 8, 10 o 12 caselle, non { $size }.
house-bad-rows = Su questa damiera stanno da 1 a { $most } righe di pedine; oltre, non c’è spazio per muovere.
house-king-ends-game = In questo gioco la prima dama vince, quindi non può continuare la presa.
house-bad-draw = La patta arriva dopo un numero di mosse tra 5 e 100, non { $moves }.
fault-in-game = La partita { $number } è mostrata fino a un errore. { $cause }
more-notices =
    { $count ->
        [one] C’è un altro avviso come questi.
       *[other] Ci sono altri { $count } avvisi come questi.
    }
cannot-paste = Impossibile usare il testo incollato.
cannot-read-game = Impossibile leggere questa partita.
bad-position = Non è una posizione di questo gioco.
saved = Salvato.
saving = Salvataggio…
printed = Il PDF è pronto da stampare.
    .detail =
        { $count ->
            [one] { $file }, una pagina
           *[other] { $file }, { $count } pagine
        }
exported = Esportato.
added =
    { $count ->
        [one] Partita aggiunta e salvata.
       *[other] { $count } partite aggiunte e salvate.
    }
our-games = Le nostre partite
default-file-name = partita
default-list-name = partite
thousands-separator = .
filter-games = Partite di dama
filter-save = Partita salvata
filter-all = Tutti i file
settings-damaged = Le impostazioni erano danneggiate e sono tornate quelle predefinite. Il vecchio file è conservato come { $file }.
settings-newer = Le impostazioni vengono da un Draughts più recente. Quelle che questa versione non conosce restano invariate.
recovery-damaged = Una copia di recupero era danneggiata. È conservata come { $file }.
not-kept = Al momento non si possono salvare partite e impostazioni. { $cause } Draughts continua a provare.
kept-in-another-window = Quella partita è sulla damiera in un’altra finestra.
only-pdn-together = Solo i file PDN si possono aprire insieme.
cannot-delete = Impossibile eliminare la partita.
kept-unreadable =
    { $count ->
        [one] Il file { $file } è illeggibile e non compare nell’elenco.
       *[other] { $count } file sono illeggibili e non compaiono nell’elenco. Uno è { $file }.
    }
work-failed = Qualcosa è andato storto in background. La partita è al sicuro e puoi riprovare. I dettagli sono in Aiuto, Registro errori.
start-failed = Impossibile aprire la finestra: { $cause }
start-install = Manca una libreria di sistema. Su Debian o Ubuntu: sudo apt install { $packages }
start-no-display = Nessuno schermo trovato. Avvia Draughts da una sessione grafica (X11 o Wayland), oppure usa draughts-cli.

## Menus

menu-game = Partita
menu-variant = Giochi
menu-moves = Mosse
menu-learn = Impara
menu-view = Vista
menu-help = Aiuto
menu-recent = File recenti
menu-export = Esporta
menu-clipboard = Copia e incolla
menu-study = Studio
menu-engine = Motore
menu-club = Circolo
menu-paper = Carta
menu-theme = Damiera
menu-brightness = Chiaro o scuro
menu-text-size = Dim. testo
menu-animation = Animazione
menu-language = Lingua
group-small-boards = Altri su 8×8
group-large-boards = Altri su 10×10 e 12×12
group-other-goals = Altri modi di vincere
theme-wood = Legno
theme-club = Verde circolo
theme-red-and-black = Rosso e nero
theme-high-contrast = Alto contrasto
follow-system = Come il sistema
brightness-light = Chiaro
brightness-dark = Scuro
percent = { $percent }%
pace-off = No
pace-fast = Veloce
pace-normal = Normale
pace-slow = Lenta
recent-none = Nessun file
recent-progress = Mossa { $number }, { $age }
recent-on-board = sulla damiera
age-minutes =
    { $count ->
        [0] poco fa
        [one] un minuto fa
       *[other] { $count } minuti fa
    }
age-hours =
    { $count ->
        [one] un’ora fa
       *[other] { $count } ore fa
    }
age-days =
    { $count ->
        [one] ieri
       *[other] { $count } giorni fa
    }

action-new = Nuova partita
action-rematch = Gioca ancora
action-rematch-adjusted = Gioca ancora, con un altro vantaggio
action-rematch-at-level = Gioca ancora, a un altro livello
action-club-game = Partita di circolo…
action-score-sheet = Inserisci formulario
action-edit-as-sheet = Continua come formulario
action-fill-captures = Completa le prese obbligate
action-open = Apri…
action-save = Salva
action-save-as = Salva come…
action-export-picture = La damiera come immagine…
action-export-pdf = La partita in PDF, da stampare…
action-copy-pdn = Copia partita (PDN)
action-copy-main-line = Copia senza varianti
action-copy-fen = Copia posizione (FEN)
action-paste = Incolla partita o posizione
action-details = Giocatori e dettagli…
action-pause = Ferma l’orologio
action-resume = Riprendi
action-offer-draw = Proponi patta…
action-resign = Abbandona…
action-play-on = Continua
action-quit = Esci
action-leave = Torna
action-house-rules = Regole di casa…
action-set-up = Crea una posizione…
action-add-problem = Aggiungi problema…
action-correct-diagram = Correggi il diagramma…
action-undo = Annulla
action-redo = Ripeti
action-first = Vai all’inizio
action-back = Mossa precedente
action-forward = Mossa successiva
action-last = Vai alla fine
action-autoplay = Riproduci
action-hint = Consiglio
action-play-anyway = Gioca lo stesso
action-analysis = Analisi
action-add-engine = Aggiungi motore Hub…
action-remove-engine = Rimuovi il motore scelto
action-review = Rivedi la partita
action-annotate = Segna gli errori
action-study = Varianti e commenti
action-next-variation = Prossima variante
action-main-line = Torna alla linea principale
action-promote = Rendi linea principale
action-keep-line = Aggiungi queste mosse alla partita
action-delete = Elimina da questa mossa in poi
action-replace-move = Sostituisci la mossa
action-games = Elenco partite
action-match-games = Partite dell’incontro
action-people = Persone…
action-previous-game = Partita precedente
action-next-game = Partita successiva
action-add-to-open-file = Aggiungi la partita sulla damiera
action-add-to-file = Aggiungi a un file…
action-delete-games = Elimina la partita
action-restore-games = Annulla eliminazione
action-save-chosen = Salva come…
action-add-chosen = Aggiungi a un file…
action-print-chosen = Esporta in PDF, da stampare…
action-close-file = Chiudi il file
action-move-up = Sposta più su
action-move-down = Sposta più giù
action-open-another = Apri anche un altro file…
action-learn = Impara a giocare
action-puzzles = Enigmi
action-solve = Risolvi
action-show-answer = Vedi la soluzione
action-show-me = Mostrami
action-start-again = Ricomincia
action-previous = Indietro
action-next = Avanti
action-keep-puzzle = Tieni come enigma
action-add-as-problem = Aggiungi al file come problema
action-flip = Gira la damiera
action-projector = Solo la damiera, per il proiettore
action-turn-board = Gira verso chi muove
action-coordinates = Nomi caselle
action-move-hints = Mostra mosse possibili
action-sound = Suoni
action-helper = Avvisami se regalo un pezzo
action-read-aloud = Voce durante le partite
action-say-again = Dillo ancora
action-club-tools = Strumenti circolo
action-full-screen = Schermo intero
action-focus-board = Vai alla damiera
action-focus-menus = Vai ai menu
action-how-to-play = Regole
action-shortcuts = Tastiera
action-log = Registro errori
action-about = Info su Draughts

## Around the board

square-empty = vuota
square-ringed = cerchiata
square-arrow = freccia verso { $to }
square-selected = selezionata
square-jumped = già saltata
square-reachable = raggiungibile
square-must-capture = deve mangiare
square-movable = può muovere
card-to-move = Muove
card-captured =
    { $count ->
        [one] 1 pezzo mangiato
       *[other] { $count } pezzi mangiati
    }
match-round = partita { $number }
match-strict = senza aiuti
prompt-turn = Muove { $player }.
    .detail = Clicca su un pezzo e poi su una casella, o trascinalo.
    .ringed = Clicca su un pezzo con il cerchio bianco.
prompt-your-turn = Tocca a te.
prompt-circles = Nessuno fa progressi. Puoi proporre la patta o continuare.
prompt-far-ahead = Hai un bel vantaggio. Un consiglio può aiutarti a finire.
prompt-thinking = Il computer sta pensando…
prompt-paused = L’orologio è fermo.
    .detail = Riprendi quando vuoi.
prompt-earlier = Stai guardando indietro.
    .detail = È una posizione di prima. La partita ti aspetta.
    .running = È una posizione di prima. L’orologio va avanti.
prompt-looking = Stai solo guardando.
    .detail = Queste mosse non sono nella partita.
prompt-drawn = L’apertura è sorteggiata.
prompt-choose-dot = Dove vai?
    .detail = Ora scegli uno dei puntini bianchi.
prompt-choose-jump = Scegli come mangiare.
    .detail = C’è più di una strada. Clicca su un segno d’oro.
prompt-take =
    { $count ->
        [one] Mangia il pezzo.
        [2] Mangiali tutti e due.
        [3] Mangiali tutti e tre.
        [4] Mangiali tutti e quattro.
        [5] Mangiali tutti e cinque.
       *[other] Mangiali tutti e { $count }.
    }
    .detail = Clicca dove arriva il tuo pezzo.
    .most = Devi mangiarne più che puoi. Clicca dove arriva il tuo pezzo.
prompt-which-piece = Quale pezzo?
    .detail = Può andarci più di un pezzo. Clicca su uno con il cerchio.
prompt-which-way = Quale strada?
    .detail = Clicca su un pezzo segnato che vuoi mangiare.
prompt-which-move = Quale mossa?
    .detail = Quello che hai scritto vale per più mosse.
prompt-jump-over = Salta quel pezzo.
    .detail = Atterra dietro, in { $square }.
    .pointed = Clicca sulla casella vuota che ha dietro.
prompt-jump-on = Mangia ancora.
    .detail = Clicca sulla prossima casella o sull’ultima.
prompt-compulsory = Se puoi mangiare, devi farlo.
prompt-typing = Invio la gioca, Esc la cancella.
prompt-not-a-move = Non è una mossa.
prompt-hinting = Cerco una buona mossa…
prompt-may-huff = Puoi soffiare!
    .detail = Il pezzo segnato non ha mangiato. Cliccalo per prenderlo, poi muovi.
prompt-huffed = Soffiato!
    .detail = Ora fai la tua mossa.
prompt-was-huffed = Ti hanno soffiato un pezzo.
    .detail = Poteva mangiare e non l’ha fatto.
prompt-may-stop = Mangia ancora o fermati.
    .detail = Per fermarti qui, clicca di nuovo sul tuo pezzo.
prompt-solving = Il computer sta calcolando i finali: { $percent }%.
prompt-hint = Prova { $route }.
    .more = Chiedi di nuovo per vedere la mossa.
    .pointed = Segui la freccia.
copied = Copiato.
copied-game = La partita è negli appunti.
copied-position = La posizione è negli appunti.
deleted-moves = Mosse eliminate.
    .detail = Con Annulla le recuperi.
replace-prompt = Sostituisci { $wrong }.
    .detail = Gioca la mossa giusta. Con Esc resta questa.
replace-done = Mossa sostituita.
    .detail =
        { $count ->
            [0] Era l’ultima.
            [one] La mossa successiva resta.
           *[other] Restano tutte le { $count } mosse successive.
        }
replace-broken = La mossa è sostituita, ma { $broken } non è più regolare. Da lì in poi le mosse restano come commento.
result-withdrawn = Il risultato è cambiato.
    .detail = Questa linea finisce in un altro modo. Con Annulla torna il risultato di prima.
draw-declined = Niente patta, per ora.
    .detail = Il computer vuole continuare.
folded-away = Ha un commento o una variante: vedi Mosse, Studio.
comment-on-game = Commento alla partita
comment-on-move = Commento alla mossa
mark-diagram = Stampa qui un diagramma
pen = Penna: disegna con il tasto destro
pen-green = Verde
pen-red = Rosso
pen-blue = Blu
pen-yellow = Giallo
pen-rub-out = Cancella tutto qui
study-close = Chiudi gli strumenti di studio
too-long-to-edit = Il testo è troppo lungo per modificarlo qui. Viene conservato per intero.
too-long-to-take = È troppo lungo. Questo campo accetta { $most } caratteri.
mark-1 = Buona mossa
mark-2 = Errore
mark-3 = Mossa brillante
mark-4 = Errore grave
mark-5 = Mossa interessante
mark-6 = Mossa dubbia
read-as = Leggi come un altro gioco
read-in = I caratteri sono errati
import-title = { $count ->
    [one] Nel testo è stata trovata una partita
   *[other] Nel testo sono state trovate { $count } partite
}
import-explanation = Controlla ciò che è stato importato. Il resto rimane nei commenti, e il testo non viene mai modificato.
import-move = Giocata
import-position = Posizione
import-left-out = Non giocata
import-more = { $count ->
    [one] E un’altra partita.
   *[other] E altre { $count } partite.
}
progress = Avanzamento
analysis-wins = Il { $player } vince in { $moves }
analysis-is-winning = Il { $player } vince
analysis-title = Linee migliori
analysis-off = Senza analisi
analysis-depth = profondità { $depth }
analysis-solved = risolta
analysis-beyond = stime, perché i finali sono risolti solo fino a { $pieces } pezzi
analysis-solving = calcolo dei finali, { $percent }%
analysis-draw = Patta
analysis-won = Il { $player } ha vinto. Torna indietro per analizzare una posizione precedente.
engine-own = Analizza con Draughts
engine-analyses = Analizza con { $name }
engine-added = Motore aggiunto: { $name }.
    .detail = Ora si occupa dell’analisi, e nella Home compare tra i robot.
engine-missing = { $name } non è tra i tuoi motori, quindi la partita è in attesa. In Partita, Giocatori e dettagli puoi dare il suo colore a un altro giocatore.
analysis-waiting = Sto pensando…
annotation-running = Esamino la partita…
annotation-summary =
    { $count ->
        [0] Nessun errore chiaro
        [one] 1 errore
       *[other] { $count } errori
    }
annotation-better = Il computer preferisce questa mossa.
graph-name = Valutazione durante la partita
graph-share = Chance del { $player }
ending-adjust =
    { $count ->
        [one] Riequilibra: { $player } con una pedina in meno
       *[other] Riequilibra: { $player } con { $count } pedine in meno
    }
ending-even = Gioca ancora senza vantaggio
ending-you-win = Hai vinto!
    .named = Hai vinto, { $player }!
ending-harder = Provane uno più forte: { $level }
ending-easier = Provane uno più facile: { $level }

editor-title = Crea una posizione
    .detail = Clicca su una casella per mettere o togliere un pezzo, o trascinane uno.
editor-eraser = Togli pezzi
editor-turn = Muove
editor-turn-of = Muove il { $player }
editor-clear = Svuota
editor-reset = Pos. iniziale
editor-done = Gioca da qui
editor-task = Il compito, con parole tue
editor-solution = Gioca la soluzione
editor-no-pieces = Il { $player } non ha pezzi.
editor-no-move = Tocca al { $player }, che non può muovere.
editor-king-has-won = Una dama fa finire questo gioco, quindi non può essercene già una.
editor-too-many = Il { $player } ha più pezzi di quelli di partenza, che sono { $most }.
editor-stranded =
    { $count ->
        [one] La pedina segnata è sulla base avversaria e diventerà dama.
       *[other] Le pedine segnate sono sulla base avversaria e diventeranno dame.
    }

## Dialogs

button-cancel = Annulla
button-close = Chiudi
button-open = Apri
button-save = Salva
button-discard = Non salvare
button-replace = Sostituisci
button-merge = Unisci
button-utf8 = Salva in UTF-8
button-tags = Aggiungi i tag
button-take = { $count ->
    [one] Importa partita
   *[other] Importa partite
}
button-play = Gioca
button-home = Home
button-delete-set = Elimina le regole
button-accept = Accetta
button-decline = Rifiuta
button-resigns = { $player } abbandona
button-jump = Mangia
button-think-again = Ripensaci
button-forfeit = Perdi la partita
button-way =
    { $count ->
        [one] Strada { $number }: mangia un pezzo
       *[other] Strada { $number }: mangia { $count } pezzi
    }
button-back-to-game = Torna alla partita
button-show-again = Mostra ancora
button-next = Avanti
button-next-problem = Altro problema…
button-next-sheet = Altro formulario
button-skip = Passa
button-done = Fatto
button-more = Più
button-less = Meno
ask-forfeit = Mangi o perdi la partita?
    .detail = In questo gioco, se puoi mangiare, devi farlo.
ask-lose = Vuoi davvero perdere?
    .detail = Se { $player } non mangia, vince l’avversario.
ask-unsaved = Salvare le modifiche a { $file }?
    .detail = Il file sta per essere chiuso. Se non salvi, resta com’era.
ask-not-kept = Salvare la partita altrove?
    .detail = Al momento non si può conservarla in «Le nostre partite». Se non la salvi, le ultime mosse vanno perse.
ask-resign = Abbandoni la partita?
    .detail = Vince l’avversario.
ask-draw = Facciamo patta?
    .detail = Se { $white } e { $black } sono d’accordo, la partita finisce e nessuno perde.
ask-replace = Sostituire il file?
    .detail = Esiste già un file chiamato { $file }.
ask-changed = Il file { $file } è stato modificato altrove.
    .detail = Se lo sostituisci, l’altra versione viene conservata accanto.
ask-merge = Il file { $file } è stato modificato altrove.
    .detail = «Unisci» applica le tue modifiche al file com’è ora. Se lo sostituisci, l’altra versione viene conservata accanto.
ask-utf8 = Cambiare la codifica di { $file }?
    .detail = { $cause } UTF-8 ha tutti i caratteri, ma alcuni vecchi programmi lo mostrano male.
ask-tags = Indicare il tipo di gioco di ogni partita in { $file }?
    .detail = { $cause } Per evitarlo basta un tag in più in ognuna di quelle partite.
problem-title = Non ha funzionato
opening = Lettura del file…
path-open = Apri partita
path-add = Aggiungi a
path-engine = Scegli il programma del motore
path-save = Salva come
path-export = Esporta come
path-explanation = Questo sistema non ha una finestra per scegliere i file: scrivi il percorso del file.

details-title = Giocatori e dettagli
seat-person = Una persona
seat-computer = Computer: { $level }
seat-name-of = Nome del { $player }
seat-played-by = Chi ha il { $player }
clock-none = Senza orologio
clock-preset =
    { $seconds ->
        [0] { $minutes } min
       *[other] { $minutes } min + { $seconds } s
    }
clock-of = Tempo: { $player }
clock-minutes = { $minutes } min
clock-increment = + { $seconds } s a mossa
clock-chosen = Tempo: { $time }
clock-unequal = a ognuno il suo
clock-period = { $moves } in { $minutes } min
clock-periods =
    { $later ->
        [0] { $moves } mosse in { $time }, poi { $extra } per finire
       *[other] { $moves } mosse in { $time }, poi { $later } in { $extra }
    }
clock-both = Per entrambi
clock-first-moves = Tempo valido per { $moves } mosse
clock-then = poi { $minutes } min
clock-later-moves =
    { $moves ->
        [0] per finire
       *[other] ogni { $moves } mosse
    }
tag-event = Evento
tag-site = Luogo
tag-date = Data
tag-round = Turno

house-title = Regole di casa
house-base = Parti da
house-size = Damiera
house-rows = Righe di pedine
house-first = Prima mossa
house-corner = Angolo scuro
house-left = Sinistra
house-right = Destra
house-capturing = Mangiare
house-compulsory = Devi
house-optional = Puoi
house-huff = Devi, o c’è il soffio
house-stopping = Puoi fermarti a metà
house-forfeit = Devi, o perdi
house-choice = Quale presa
house-any = Libera
house-most = Con più pezzi
house-as-base = Come nel gioco
house-crowning = Ultima riga durante una presa
house-stops = Dama e stop
house-passes = Resta pedina
house-goes-on = Dama e continua
house-backwards = Pedine: presa indietro
house-flying = Dame volanti
house-landing = Atterrano subito dietro
house-yes = Sì
house-no = No
house-draws = Patte automatiche
house-draw-moves = Mosse per la patta
house-name-hint = Un nome, per salvare le regole

games-pasted = Partite incollate
games-files = { $count } file
games-new-file = Nuovo file
games-filter = Giocatore, evento o anno
games-filter-player = Nome del giocatore
games-as = col { $player }
games-more-filters = Risultato, anni
games-years = Anni, come 1990-2000
games-any-result = Tutti i risultati
games-won = Vinte
games-drawn = Patte
games-lost = Perse
games-won-by = Vince il { $player }
games-reaching = Solo le partite che arrivano alla posizione sulla damiera
games-count = Partite: { $shown } su { $count }
games-ticked = Spuntate: { $shown } su { $count }
games-reach = Con questa posizione: { $shown } su { $count }
games-all =
    { $number ->
        [one] { $count } partita
       *[other] { $count } partite
    }
games-none = Nessuna partita trovata.
    .yet = Qui resta ogni partita che giochi.
games-number = Partita { $number }
games-problem = Problema { $number }
games-moves =
    { $count ->
        [one] 1 mossa
       *[other] { $count } mosse
    }
games-set-up = Posizione creata
games-fault = Ha un errore
games-close = Chiudi l’elenco
games-sheet-title = Titolo del foglio
games-print = Crea il PDF…
games-close-file = Chiudi { $file }
games-sort = Ordine dell’elenco
games-add = Aggiungi
games-add-to = Aggiungi a { $file }
games-chosen =
    { $count ->
        [0] Queste partite
        [one] Partita spuntata
       *[other] { $count } spuntate
    }
games-tick = Spunta la partita { $number }
games-untick = Togli le spunte
games-delete-ticked = Elimina
sort-number = Ordine originale
sort-first = Primo giocatore
sort-second = Secondo giocatore
tab-games = Partite
tab-moves = Mosse
tab-lines = Linee
played-here = Giocate qui
played-none = Nessuna partita arriva qui.
played-move = { $name }: partite { $games }; { $player }: vinte { $won }, patte { $drawn }, perse { $lost }
deleted-games =
    { $count ->
        [one] Eliminata: { $game }
       *[other] { $count } partite eliminate.
    }
    .detail = Puoi annullare.
file-recovered = Le modifiche non salvate a { $file } sono state recuperate.
file-both-changed =
    { $count ->
        [one] Una tua partita era stata modificata anche nel file. Restano entrambe le versioni, la tua in fondo.
       *[other] { $count } tue partite erano state modificate anche nel file. Restano tutte le versioni, le tue in fondo.
    }
file-not-deleted =
    { $count ->
        [one] Una partita che hai eliminato era stata modificata nel file, quindi resta.
       *[other] { $count } partite che hai eliminato erano state modificate nel file, quindi restano.
    }
file-backup = Il file precedente è conservato come { $file }.
games-round = Turno { $round }
games-open = Apri la partita { $number }: { $white } contro { $black }
column-result = Esito
column-length = Mosse
result-none = Senza risultato
sheet-next = Mossa { $number }, { $player }
sheet-how = Scrivila, per esempio { $example }, e premi Spazio. O giocala sulla damiera.
sheet-filled = Aggiunto: { $moves }
sheet-earlier = Un’altra mossa qui sostituisce quella del formulario.
sheet-refused = La mossa «{ $text }» non è stata inserita.
sheet-stopped = Premi Esc e continua a scrivere da lì. { $cause }
sheet-replace = Cambia
sheet-fill = Prese
sheet-details = Dettagli
sheet-occasion = Evento, turno e data…

keys-typing = Scrivi una mossa, come 32-28 o c3-d4, e premi Invio.
keys-cursor = Su o Giù mette un cursore sulla damiera. Le frecce lo spostano; Invio o Spazio solleva e posa un pezzo.
keys-escape = Esc ritira una mossa non finita, poi esce dalla damiera. Tab passa da un comando all’altro.
keys-drawing = Con gli strumenti di studio aperti, Maiusc+Invio su due caselle disegna una freccia; due volte sulla stessa, un cerchio.
keys-playing = Giocare
keys-window = La finestra
keys-looking-back = Rivedere
keys-files = File
keys-club = Studio e circolo
about-purpose = Tanti giochi di dama, per due persone allo stesso computer.
about-licences = Il programma ha la licenza MIT. Le librerie e i font che contiene hanno le licenze qui sotto.
log-empty = Non c’è stato nessun errore.
log-place = Il registro si trova in { $file }.

## Home

home-title = A cosa giochiamo?
home-club = Partita di circolo
club-opening = Apertura sorteggiata
    .detail = Le prime tre mosse sono sorteggiate tra quelle equilibrate. «Gioca ancora» le ripete a colori invertiti.
club-strict = Senza aiuti né Annulla
    .detail = Niente consigli, analisi o mosse annullate, e guardare indietro non ferma l’orologio.
home-draughts = 10 × 10 · dame volanti
home-checkers = 8 × 8 · dai cinque anni
home-more = Altri giochi
    .detail = e le tue regole
home-all = Tutti i giochi
home-house = Inventa le tue regole
home-swap = Scambia colori
head-start = Vantaggio
head-start-none = Senza vantaggio
head-start-chosen = { $player }: { $what }
head-start-explanation = Chi è più forte rinuncia a qualcosa.
home-carry-on = Riprendi
    .empty = Qui resta ogni partita che giochi.
home-all-kept = Tutte ({ $count })
home-lesson = Prossima: { $lesson }
home-lessons-done = Lezioni completate
home-lessons-each = Ognuno al suo ritmo
home-puzzles = { $count ->
    [0] Per oggi è tutto
    [one] Ancora uno per oggi
    [2] Ancora due per oggi
   *[other] Tre per oggi
}
home-open = Apri un file

## Lessons, puzzles, problems and the review

drill-preparing = Preparo i pezzi…
drill-judging = Vediamo…
drill-solved = Ben fatto!
drill-right = Giusto.
    .detail = Continua così.
drill-again = Riprova.
drill-watch = Guarda.
drill-piece = Usa il pezzo con il cerchio.
    .spoken = Usa il pezzo in { $square }.
drill-arrow = Ora tocca a te: segui la freccia.
lessons-title = Impara: { $game }
chapter-rules = Primi passi
chapter-safety = Al sicuro
chapter-tricks = Trucchi
lesson-praise-again = Proprio così!
lesson-praise-more = Ce l’hai fatta!
lesson-finished = { $count ->
    [one] Hai finito la lezione con una stella.
   *[other] Hai finito la lezione con { $count } stelle.
}
diploma = Diploma
diploma-learned = ha imparato a giocare: { $game }.
diploma-learning = sta imparando a giocare: { $game }.
diploma-stars = { $count ->
    [0] La prima stella ti aspetta.
    [one] Una stella raccolta.
   *[other] { $count } stelle raccolte.
}
diploma-print = Stampa…
voice-missing = Nessuna voce trovata per questa lingua.
    .linux = Per avere una voce, installa speech-dispatcher ed espeak-ng.
rules-title = Regole: { $game }
puzzles-title = Enigmi: { $game }
puzzles-number = Enigma { $number }
puzzles-own = Questo viene da una tua partita.
puzzles-about = C’è una mossa migliore di tutte le altre. Riesci a trovarla?
puzzles-grade = Livello: { $grade }
puzzles-finding = Cerco un enigma…
puzzles-none = Nessun enigma trovato.
    .detail = Con queste regole i trucchi sono pochi. Prova un altro livello o un altro gioco.
puzzles-any-theme = Tutti i temi
puzzles-theme = Tema: { $theme }
puzzles-back = Questo l’hai già visto. Ora riesci a risolverlo?
puzzles-today = Oggi: { $number } su 3
puzzles-done = Ecco fatti i tre di oggi!
    .detail = Quando torni, ne trovi altri tre.
puzzles-more = Altri enigmi
problems-title = Problema { $number } di { $count }
problems-none = Da quella parte non ci sono altri problemi.
    .detail = Nelle altre partite non c’è niente da risolvere.
problems-tally = Risolti: { $solved } su { $count }
    .detail = Al primo tentativo: { $first }.
problem-composing = La soluzione
    .detail = Giocala sulla damiera, per entrambi i colori.
problem-unfitting = Alcune mosse non sono più valide
    .detail = Restano come commento.
problem-added = Aggiunto con il numero { $count }
    .detail = { $file }
review-title = Com’è andata
review-place = Momento { $moment } di { $count } · mossa { $number } · { $player }
review-mistakes =
    { $count ->
        [0] nessun errore
        [one] 1 errore
       *[other] { $count } errori
    }
review-missed =
    { $count ->
        [one] 1 occasione persa
       *[other] { $count } occasioni perse
    }
review-given = { $count ->
    [one] 1 pezzo regalato
   *[other] { $count } pezzi regalati
}
review-good = { $count ->
    [0] Bella la mossa { $number }: non ha corso rischi.
    [one] Bella la mossa { $number }: ha preso un pezzo.
   *[other] Bella la mossa { $number }: ha preso { $count } pezzi.
}
review-show-trap = Vedi la trappola
review-show-played = Vedi la mossa giocata
review-show-better = Vedi mossa migliore
review-nothing = Nessuna mossa è stata decisiva.
    .detail = Il computer non ha trovato errori evidenti.
review-kept = Tenuto come enigma.
    .detail = Ti aspetta in Enigmi.

## People and robots

animal-rabbit = Coniglio
animal-bear = Orso
animal-fox = Volpe
animal-owl = Gufo
animal-cat = Gatto
animal-frog = Rana
animal-lion = Leone
animal-panda = Panda
guest = Ospite
someone-new = Nuova persona
pick-a-face = Scegli un volto
who-learns = Chi impara?
who-people = Chi gioca qui
seat-who = Chi prende il { $player }?
seat-against = Chi gioca contro { $name }?
seat-goes-first = comincia
seat-the-computer = Il computer
try-next = Prova questo
stars = { $count ->
    [0] nessuna stella
    [one] una stella
   *[other] { $count } stelle
}
score-none = Nessuna partita
person-page = { $name }: nome, punteggi e partite
person-name = Nome, se vuoi
person-scores = Punteggi
person-learning = Stelle: { $stars } · Enigmi risolti: { $puzzles } · Livello: { $grade }
person-names = Hai giocato con uno di questi nomi?
person-games = { $count ->
    [0] Nessuna partita
    [one] Una partita
   *[other] { $count } partite
}
person-remove = Rimuovi…
button-remove = Rimuovi
ask-remove = Rimuovere { $name }?
    .detail = Spariscono anche le sue lezioni e i suoi enigmi. Le sue partite restano in «Le nostre partite».
person-damaged = Il file di una persona era danneggiato. È conservato come { $file }.
remark-hello = Ciao! Giochiamo.
remark-find-jump = Vedi qualcosa da mangiare?
remark-my-king = Ho fatto dama.
remark-your-king = Dama! Complimenti.
remark-i-took = { $count ->
    [one] Ne ho preso uno.
   *[other] Ne ho presi { $count }.
}
remark-you-took = { $count ->
    [one] Ne hai preso uno!
   *[other] Wow, { $count } in un colpo!
}
praise-winner = Ben giocato!
praise-loser = Grazie per la partita!
praise-named = Bella partita, { $player }!
praise-jump = Che bella quella presa da { $count }!
praise-king = Hai fatto dama.
praise-pieces = { $count ->
    [one] Hai mangiato un pezzo.
   *[other] Hai mangiato { $count } pezzi.
}
