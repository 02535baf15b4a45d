## Files that cannot be read or written

cannot-open = Impossibile aprire { $file }.
cannot-save = Impossibile salvare { $file }.
io-not-found = Il file o la cartella non esiste.
io-no-folder = La cartella non esiste.
io-folder = È una cartella, non un file.
io-not-a-file = Non è un file normale.
io-permission = Permesso negato: il file o la sua cartella sono protetti.
io-read-only = Il disco è di sola lettura.
io-full = Il disco è pieno.
io-many-games = Contiene più partite, che non si possono sostituire con una sola. Scegli un altro nome.
io-too-large = Sarebbe troppo grande per riaprirlo: il limite è { $limit }. Accorcia i commenti o le varianti.
io-bad-name = Il nome è troppo lungo, o contiene un carattere che questo disco non ammette.
io-not-pdn = Si possono aggiungere partite solo a un file PDN le cui partite abbiano tag o risultati. Prima salvalo come PDN.
io-changed-elsewhere = È stato modificato altrove dopo la lettura.
write-no-games = Non conterrebbe nessuna partita.
write-does-not-fit = Non si può scrivere «{ $text }» nella codifica del file, { $encoding }.
write-encoding-unclear = Nella codifica del file, una parte del testo verrebbe riletta in modo diverso.
write-needs-variant-tags = Alcune partite non indicano il tipo di gioco, e senza un tag GameType verrebbero lette in modo diverso.
write-would-change = Tra le partite che ora ha accanto, la partita { $number } verrebbe riletta in modo diverso. Cerca una parentesi rimasta aperta.
write-unreadable = La partita { $number } è troppo lunga, o ha varianti troppo annidate, per essere riletta.
write-too-large = Sarebbe troppo grande per riaprirlo: il limite è { $limit }.
read-cancelled = L’apertura del file è stata annullata.
read-empty = Il file è vuoto.
read-binary = Non è testo, quindi non è né una partita salvata né un PDN. Se è in UTF-16 senza BOM, salvalo in UTF-8.
read-archive = È un archivio o un documento di videoscrittura. Estrailo e apri il file PDN che contiene, oppure copia il testo e incollalo qui.
read-rich-text = È testo formattato (RTF). Salvalo come testo semplice, oppure copia il testo e incollalo qui.
read-too-large = È troppo grande: il limite è { $limit }.
read-no-game = Non contiene partite di dama.
read-chess = Contiene scacchi, e nessuna partita di dama.
read-cut-off = Il file si interrompe alla riga { $line }.
read-malformed = La riga { $line } non ha il formato di una partita salvata: { $detail }
read-newer = È stato salvato da un Draughts più recente (formato versione { $version }). Aggiorna il programma per aprirlo.
read-inconsistent = Il valore di «{ $field }» non concorda con il resto della partita.
unknown-variant = Nessun gioco si chiama «{ $id }». I giochi sono: { $known }.
fen-no-side = Il FEN deve iniziare con il colore che ha la mossa, come in W:W31,32:B19,20.
fen-no-pieces = Nel FEN manca l’elenco dei pezzi, come W31,32:B19,20.
fen-no-such-square = Il FEN indica la casella «{ $square }», che non esiste su questa damiera.
fen-square-twice = Il FEN elenca due volte la casella { $square }.
fen-too-crowded = In questa posizione un pezzo ha troppe prese possibili per calcolarle. Togli qualche pezzo.
fault-line = Riga { $line }: { $cause }
fault-move = Riga { $line }, mossa { $number } ({ $text }): { $cause }
fault-unknown-type = Il tipo di gioco «{ $name }» non è tra quelli di Draughts.
fault-chess = Questa è una partita di scacchi.
fault-set-up = I pezzi vengono ridisposti a metà partita.
fault-too-long = La partita supera il limite di 16 MiB, o di un milione di mosse e note.
fault-too-deep = Le varianti sono annidate oltre il limite di 1.000 livelli.
notice-variant-guessed = Il file non indica il tipo di gioco; è stato letto come { $variant }.
notice-encoding-guessed = Il file non indica la codifica; i caratteri sono stati letti come { $encoding }.
notice-encoding-damaged = Una parte del file non è in { $encoding } come il resto, e potrebbe essere stata letta male.
check-try-encoding = Con --encoding se ne sceglie un’altra.
notice-crowned =
    { $count ->
        [one] La pedina in { $squares } era sulla base avversaria ed è diventata dama.
       *[other] Le pedine in { $squares } erano sulla base avversaria e sono diventate dame.
    }
notice-capture-guessed = Riga { $line }: la presa { $text } è ambigua ed è stata letta come { $chosen }.
notice-bad-variation = Il resto di una variante è conservato come commento. { $cause }
notice-moves-unknown = Dalla riga { $line } in poi, le mosse non sono indicate.
notice-not-played = Riga { $line }: «{ $text }» sembra una mossa, ma non è stata giocata. Resta come commento.
notice-played-from-sentence = Riga { $line }: è stata giocata { $text }, anche se forse il testo la cita soltanto.
notice-numbers-jump = Riga { $line }: la numerazione salta in avanti alla mossa { $text }. Prima potrebbero mancare delle mosse.
notice-unclosed = Riga { $line }: una parentesi viene aperta e mai chiusa. Il testo è stato letto ignorandola.
notice-reply-added = Riga { $line }: la presa obbligata { $reply } è stata aggiunta prima di { $text }.
notice-set-up-anew = Riga { $line }: i pezzi vengono ridisposti, quindi la partita è divisa in due parti.
notice-turn-guessed = La posizione non indica a chi tocca. Si presume che muova il { $side }.
notice-results-differ = La partita riporta due risultati: { $tag } prima delle mosse e { $closing } dopo. È stato preso il primo.
notice-result-contradicts-board = Il risultato indicato è { $result }, ed è stato mantenuto. Sulla damiera vince il { $winner }.
convert-extension = Il nome { $file } deve finire con .draughts, .pdn o .pdf.
convert-append-extension = Si possono aggiungere partite solo a un file PDN, quindi il nome { $file } deve finire con .pdn.
convert-try-utf8 = Aggiungi --utf8 per convertire il file in UTF-8.
convert-no-such-game =
    { $count ->
        [one] { $file } contiene una sola partita.
       *[other] { $file } contiene solo { $count } partite.
    }
convert-many-games = { $file } contiene { $count } partite, ma un file .draughts ne contiene una. Scegline una con --game N.
convert-remark = { $file }, partita { $number }: { $remark }
convert-left-out = Viene tralasciata.
convert-nothing = Non è stato possibile leggere nessuna partita.
convert-keeps-original = L’originale contiene un errore e resta com’è.
convert-kept-old = La versione precedente di { $file } è conservata come { $backup }.

## Sheets to print

pdf-problems = Problemi
pdf-games =
    { $count ->
        [one] Partita
       *[other] Partite
    }
pdf-answers = Soluzioni
pdf-name = Nome
pdf-turn = Muove il { $side }.
pdf-round = Turno { $round }
pdf-after = Dopo { $last }
pdf-empty = Non c’è niente da stampare.
pdf-too-long = Avrebbe più di { $limit } pagine. Stampa meno partite alla volta.
pdf-bad-font = Un font è danneggiato e non si può inserire nel PDF: { $cause }
pdf-left-out =
    { $count ->
        [one] La partita { $number } è illeggibile e non viene stampata.
       *[other] { $count } partite sono illeggibili e non vengono stampate. La prima è la numero { $number }.
    }
pdf-missing-letters = Nessun font installato può stampare caratteri come { $letters }. Al loro posto compaiono dei riquadri.
