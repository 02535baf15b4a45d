## Files that cannot be read or written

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
io-too-large = Het zou te groot worden om weer te openen: de grens is { $limit }. Kort het commentaar of de varianten in.
io-bad-name = De naam is te lang, of bevat een teken dat op dit station niet mag.
io-not-pdn = Partijen kunnen alleen worden toegevoegd aan een PDN-bestand waarvan de partijen tags of uitslagen hebben. Sla het eerst op als PDN.
io-changed-elsewhere = Iets anders heeft het gewijzigd sinds het is gelezen.
write-no-games = Het zou geen enkele partij bevatten.
write-does-not-fit = ‘{ $text }’ past niet in de codering van het bestand, { $encoding }.
write-encoding-unclear = In de eigen codering van het bestand zou een deel van de tekst anders worden teruggelezen.
write-needs-variant-tags = Sommige partijen noemen geen variant, en zouden zonder de tag GameType anders worden gelezen.
write-would-change = Partij { $number } zou naast haar nieuwe buren anders worden teruggelezen. Zoek naar een haakje dat niet wordt gesloten.
write-unreadable = Partij { $number } is te lang, of haar varianten zijn te diep genest, om weer te worden gelezen.
write-too-large = Het zou te groot worden om weer te openen: de grens is { $limit }.
read-cancelled = Het openen is afgebroken.
read-empty = Het bestand is leeg.
read-binary = Het is geen tekst, dus geen opgeslagen partij en geen PDN. Is het UTF-16 zonder byte order mark, sla het dan op als UTF-8.
read-archive = Het is een archief of een document van een tekstverwerker. Pak het uit en open het PDN-bestand erin, of kopieer de tekst en plak die hier.
read-rich-text = Het is opgemaakte tekst (RTF). Sla het op als platte tekst, of kopieer de tekst en plak die hier.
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
fen-too-crowded = Een stuk in deze stand kan op te veel manieren slaan om uit te rekenen. Haal er wat stukken af.
fault-line = Regel { $line }: { $cause }
fault-move = Regel { $line }, zet { $number } ({ $text }): { $cause }
fault-unknown-type = Het speltype ‘{ $name }’ speelt Draughts niet.
fault-chess = Dit is een schaakpartij.
fault-set-up = Midden in de partij worden de stukken opnieuw opgezet.
fault-too-long = De partij overschrijdt de grens van 16 MiB, of van een miljoen zetten en notities.
fault-too-deep = De varianten zijn dieper genest dan de grens van 1000.
notice-variant-guessed = Het bestand noemt geen spelsoort; gelezen als { $variant }.
notice-encoding-guessed = Het bestand noemt geen codering; de letters zijn gelezen als { $encoding }.
notice-encoding-damaged = Een deel van het bestand is geen { $encoding } zoals de rest, en is misschien verkeerd gelezen.
check-try-encoding = Met --encoding kies je een andere.
notice-crowned =
    { $count ->
        [one] De schijf op { $squares } stond op de damlijn en is dam geworden.
       *[other] De schijven op { $squares } stonden op de damlijn en zijn dam geworden.
    }
notice-capture-guessed = Regel { $line }: { $text } is dubbelzinnig en is gelezen als { $chosen }.
notice-bad-variation = De rest van een variant is als commentaar bewaard. { $cause }
notice-moves-unknown = Vanaf regel { $line } ontbreken de zetten.
notice-not-played = Regel { $line }: ‘{ $text }’ lijkt een zet maar is niet gespeeld. Het is als commentaar bewaard.
notice-played-from-sentence = Regel { $line }: { $text } is gespeeld, maar misschien noemt de tekst die zet alleen.
notice-numbers-jump = Regel { $line }: de zetnummers verspringen bij { $text }. Misschien ontbreken daarvoor zetten.
notice-unclosed = Regel { $line }: een haakje wordt geopend en nooit gesloten. De tekst is zonder dat haakje gelezen.
notice-reply-added = Regel { $line }: de gedwongen slag { $reply } is ingevoegd vóór { $text }.
notice-set-up-anew = Regel { $line }: de stukken worden opnieuw opgezet, dus de partij staat er in twee delen.
notice-turn-guessed = De stand zegt niet wie aan zet is. Aangenomen is: { $side }.
notice-results-differ = De partij geeft twee uitslagen, { $tag } boven de zetten en { $closing } erna. De eerste is aangehouden.
notice-result-contradicts-board = Als uitslag staat er { $result }, en die is aangehouden. Op het bord wint: { $winner }.
convert-extension = De naam { $file } moet eindigen op .draughts, .pdn of .pdf.
convert-append-extension = Partijen kunnen alleen aan een PDN-bestand worden toegevoegd, dus de naam { $file } moet eindigen op .pdn.
convert-try-utf8 = Voeg --utf8 toe om het bestand in UTF-8 om te zetten.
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
convert-kept-old = Het eerdere { $file } is bewaard als { $backup }.

## Sheets to print

pdf-problems = Opgaven
pdf-games =
    { $count ->
        [one] Partij
       *[other] Partijen
    }
pdf-answers = Oplossingen
pdf-name = Naam
pdf-turn = { $side } is aan zet.
pdf-round = Ronde { $round }
pdf-after = Na { $last }
pdf-empty = Er is niets om af te drukken.
pdf-too-long = Het zou meer dan { $limit } bladzijden tellen. Druk minder partijen tegelijk af.
pdf-bad-font = Een lettertype is beschadigd en kan niet in de PDF: { $cause }
pdf-left-out =
    { $count ->
        [one] Partij { $number } is onleesbaar en is niet afgedrukt.
       *[other] { $count } partijen zijn onleesbaar en zijn niet afgedrukt. De eerste is partij { $number }.
    }
pdf-missing-letters = Geen enkel geïnstalleerd lettertype kan tekens als { $letters } afdrukken. Ze verschijnen als hokjes.
