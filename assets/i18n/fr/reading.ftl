## Files that cannot be read or written

cannot-open = Impossible d’ouvrir { $file }.
cannot-save = Impossible d’enregistrer { $file }.
io-not-found = Ce fichier ou ce dossier n’existe pas.
io-no-folder = Le dossier n’existe pas.
io-folder = C’est un dossier, pas un fichier.
io-not-a-file = Ce n’est pas un fichier ordinaire.
io-permission = Accès refusé : le fichier ou son dossier est protégé.
io-read-only = Le disque est en lecture seule.
io-full = Le disque est plein.
io-many-games = Il contient plusieurs parties, qu’une seule ne peut pas remplacer. Choisis un autre nom.
io-too-large = Il serait trop gros pour être rouvert : la limite est de { $limit }. Raccourcis ses commentaires ou ses variantes.
io-bad-name = Le nom est trop long, ou contient un caractère que ce disque refuse.
io-not-pdn = On ne peut ajouter des parties qu’à un fichier PDN dont les parties ont des balises ou des résultats. Enregistre-le d’abord en PDN.
io-changed-elsewhere = Autre chose l’a modifié depuis sa lecture.
write-no-games = Il ne contiendrait aucune partie.
write-does-not-fit = « { $text } » ne peut pas s’écrire dans l’encodage du fichier, { $encoding }.
write-encoding-unclear = Dans l’encodage du fichier, une partie de son texte ne serait pas relue à l’identique.
write-needs-variant-tags = Certaines parties n’indiquent pas de variante et seraient lues autrement sans balise GameType.
write-would-change = La partie { $number } ne serait pas relue à l’identique à côté de ses nouvelles voisines. Cherche une parenthèse jamais fermée.
write-unreadable = La partie { $number } est trop longue, ou ses variantes trop imbriquées, pour être relue.
write-too-large = Il serait trop grand pour être rouvert : la limite est de { $limit }.
read-cancelled = L’ouverture a été annulée.
read-empty = Le fichier est vide.
read-binary = Ce n’est pas du texte, donc ni une partie enregistrée ni du PDN. Si c’est de l’UTF-16 sans indicateur d’ordre des octets, enregistre-le en UTF-8.
read-archive = C’est une archive ou un document de traitement de texte. Décompresse-la et ouvre le fichier PDN, ou copie son texte et colle-le ici.
read-rich-text = C’est du texte enrichi (RTF). Enregistre-le en texte brut, ou copie son texte et colle-le ici.
read-too-large = Il est trop gros : la limite est de { $limit }.
read-no-game = Il ne contient aucune partie de dames.
read-chess = Il contient des échecs, et aucune partie de dames.
read-cut-off = Le fichier est tronqué à la ligne { $line }.
read-malformed = La ligne { $line } n’est pas celle d’une partie enregistrée : { $detail }
read-newer = Il a été enregistré par un Draughts plus récent (format version { $version }). Mets le programme à jour pour l’ouvrir.
read-inconsistent = La valeur de « { $field } » ne s’accorde pas avec le reste de la partie.
unknown-variant = Il n’y a pas de variante « { $id } ». Les variantes sont : { $known }.
fen-no-side = Le FEN doit commencer par le camp au trait, comme dans W:W31,32:B19,20.
fen-no-pieces = Le FEN n’a pas de liste de pièces, telle que W31,32:B19,20.
fen-no-such-square = Le FEN nomme la case « { $square } », qui n’est pas sur ce damier.
fen-square-twice = Le FEN nomme deux fois la case { $square }.
fen-too-crowded = Dans cette position, une pièce a trop de façons de prendre pour les calculer. Retire quelques pièces.
fault-line = Ligne { $line } : { $cause }
fault-move = Ligne { $line }, coup { $number } ({ $text }) : { $cause }
fault-unknown-type = Draughts ne joue pas au type de jeu « { $name } ».
fault-chess = C’est une partie d’échecs.
fault-set-up = Les pièces sont replacées au milieu de la partie.
fault-too-long = La partie dépasse la limite de 16 Mio, ou d’un million de coups et de notes.
fault-too-deep = Les variantes s’imbriquent au-delà de la limite de 1000.
notice-variant-guessed = Le fichier ne nomme pas le jeu ; lu comme { $variant }.
notice-encoding-guessed = Le fichier n’indique pas son encodage ; ses lettres ont été lues en { $encoding }.
notice-encoding-damaged = Une partie du fichier n’est pas en { $encoding } comme le reste, et a pu être mal lue.
check-try-encoding = --encoding permet d’en choisir un autre.
notice-crowned =
    { $count ->
        [one] Le pion en { $squares } était sur sa rangée de promotion et est devenu dame.
       *[other] Les pions en { $squares } étaient sur leur rangée de promotion et sont devenus dames.
    }
notice-capture-guessed = Ligne { $line } : { $text } est ambigu et a été lu comme { $chosen }.
notice-bad-variation = La fin d’une variante est gardée en commentaire. { $cause }
notice-moves-unknown = À partir de la ligne { $line }, les coups manquent.
notice-not-played = Ligne { $line } : « { $text } » ressemble à un coup mais n’a pas été joué. Il est gardé en commentaire.
notice-played-from-sentence = Ligne { $line } : { $text } a été joué, mais le texte ne fait peut-être que le citer.
notice-numbers-jump = Ligne { $line } : la numérotation saute à { $text }. Il manque peut-être des coups avant.
notice-unclosed = Ligne { $line } : une parenthèse ou une accolade n’est jamais refermée. Le texte a été lu sans elle.
notice-reply-added = Ligne { $line } : la prise forcée { $reply } a été ajoutée avant { $text }.
notice-set-up-anew = Ligne { $line } : les pièces sont replacées, la partie est donc donnée en deux morceaux.
notice-turn-guessed = La position ne dit pas à qui est le trait. Camp retenu : { $side }.
notice-results-differ = La partie donne deux résultats, { $tag } avant les coups et { $closing } après. Le premier a été retenu.
notice-result-contradicts-board = Le résultat indiqué, { $result }, a été gardé. Sur le damier, le camp gagnant est : { $winner }.
convert-extension = Le nom { $file } doit finir par .draughts, .pdn ou .pdf.
convert-append-extension = On ne peut ajouter des parties qu’à un fichier PDN : le nom { $file } doit finir par .pdn.
convert-try-utf8 = Ajoute --utf8 pour convertir le fichier en UTF-8.
convert-no-such-game =
    { $count ->
        [one] { $file } ne contient qu’une partie.
       *[other] { $file } ne contient que { $count } parties.
    }
convert-many-games = { $file } contient { $count } parties, et un fichier .draughts n’en contient qu’une. Choisis-la avec --game N.
convert-remark = { $file }, partie { $number } : { $remark }
convert-left-out = Elle est laissée de côté.
convert-nothing = Aucune partie n’a pu être lue.
convert-keeps-original = L’original contient une erreur et reste tel quel.
convert-kept-old = L’ancien { $file } est conservé sous le nom { $backup }.

## Sheets to print

pdf-problems = Problèmes
pdf-games =
    { $count ->
        [one] Partie
       *[other] Parties
    }
pdf-answers = Solutions
pdf-name = Nom
pdf-turn = Trait aux { $side }.
pdf-round = Ronde { $round }
pdf-after = Après { $last }
pdf-empty = Il n’y a rien à imprimer.
pdf-too-long = Il aurait plus de { $limit } pages. Imprime moins de parties à la fois.
pdf-bad-font = Une police est endommagée et ne peut pas aller dans le PDF : { $cause }
pdf-left-out =
    { $count ->
        [one] La partie { $number } est illisible et n’est pas imprimée.
       *[other] { $count } parties sont illisibles et ne sont pas imprimées. La première est la partie { $number }.
    }
pdf-missing-letters = Aucune police installée ne peut imprimer des caractères comme { $letters }. Ils apparaissent comme des carrés.
