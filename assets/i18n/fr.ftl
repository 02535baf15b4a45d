# A player may be called "Anne" or "Blancs", so no verb here agrees with $player.

language-name = Français

## Sides and pieces

white = Blancs
black = Noirs
red = Rouges
computer = Ordinateur
white-man = pion blanc
white-king = dame blanche
red-man = pion rouge
red-king = dame rouge
black-man = pion noir
black-king = dame noire

## Variants

variant-ga242 = Dames (boîte GA242)
variant-checker-it-out = Checker It Out (boîte)
variant-international = Dames internationales
variant-english = Dames anglaises (checkers)
variant-russian = Dames russes
variant-brazilian = Dames brésiliennes
variant-pool = Pool checkers
variant-italian = Dames italiennes
variant-spanish = Dames espagnoles
variant-portuguese = Dames portugaises
variant-czech = Dames tchèques
variant-thai = Dames thaïlandaises
variant-canadian = Dames canadiennes
variant-frisian = Dames frisonnes
variant-frysk = Frysk! (cinq pions chacun)
variant-turkish = Dames turques
variant-antidraughts = Qui perd gagne
variant-breakthrough = Percée
house-rules-of = Règles maison : { $variant }

brief-lose-all = qui perd gagne
brief-first-king = la première dame gagne
brief-straight = en ligne droite
brief-eight-ways = prise en huit directions
brief-kings-immune = un pion ne prend pas de dame
brief-backwards = prise en arrière
brief-forwards = prise en avant
brief-short-kings = dame courte
brief-flying-kings = dame volante
brief-instant-kings = dame volante, même en pleine rafle
brief-kings-land-next = dame volante à arrêt court
brief-optional = prise facultative
brief-forfeit = prendre ou perdre
brief-free = prise au choix
brief-king-first = la dame prend d’abord
brief-value = la plus grande valeur
brief-most = prise majoritaire

## Refusals

refuse-game-over = La partie est finie.
    .detail = On ne peut plus jouer.
refuse-no-piece = Il n’y a pas de pièce en { $squares }.
    .detail = Au trait : { $player }.
refuse-not-your-turn = Au trait : { $player }.
    .detail = La pièce en { $squares } est à l’autre joueur.
refuse-blocked = Cette pièce est bloquée.
    .detail = Elle n’a ni case libre ni prise.
refuse-occupied = Cette case est occupée.
    .detail = Une pièce ne se pose que sur une case vide.
refuse-not-diagonal = Les pièces vont en diagonale.
    .detail = Elles restent sur les cases foncées.
refuse-not-straight = Les pièces vont en ligne droite.
    .detail = Ce jeu n’a pas de coups en diagonale.
refuse-man-backwards = Un pion ne recule pas.
    .detail = Seule une dame peut revenir en arrière.
refuse-man-too-far = Un pion avance d’une case.
    .detail = Il ne va plus loin qu’en sautant une pièce voisine.
refuse-king-too-far = Dans ce jeu, la dame va d’une case.
    .detail = Elle ne va plus loin qu’en sautant une pièce voisine.
refuse-own-piece = On ne saute pas sa propre pièce.
    .detail = Celle en { $squares } barre le passage.
refuse-two-pieces = On ne saute qu’une pièce à la fois.
    .detail = Les pièces en { $squares } barrent le passage.
refuse-capture-backwards = Dans ce jeu, un pion ne prend pas en arrière.
    .detail = Seule une dame le peut.
refuse-man-takes-king = Dans ce jeu, un pion ne prend pas une dame.
    .detail = Seule une dame peut prendre celle en { $squares }.
refuse-land-behind = Posez-vous juste derrière la pièce sautée.
    .detail = C’est la case voisine de { $squares }.
refuse-already-jumped = On ne saute pas deux fois la même pièce.
    .detail = Celle en { $squares } reste en place jusqu’à la fin de la rafle.
refuse-turning-back = Une rafle ne fait pas demi-tour.
    .detail = Continuez tout droit ou de côté.
refuse-crowning-ends = Le coup s’arrête à la dernière rangée.
    .detail = La nouvelle dame pourra prendre au tour suivant.
refuse-king-rests = Cette dame doit se reposer.
    .detail = Tant que vous avez un pion, une même dame ne joue que { $limit } coups de suite sans prendre.
refuse-must-capture = { $player } : la prise est obligatoire.
    .detail =
        { $count ->
            [one] La pièce en { $squares } doit prendre.
           *[other] Une des pièces en { $squares } doit prendre.
        }
refuse-must-capture-backwards = { $player } : la prise est obligatoire.
    .detail = Dans ce jeu, le pion prend aussi en arrière : { $best }.
refuse-must-capture-straight = { $player } : la prise est obligatoire.
    .detail = Dans ce jeu, on prend aussi en ligne et en colonne : { $best }.
refuse-capture-goes-on = La rafle doit continuer.
    .detail = Prenez tant que c’est possible, comme dans { $best }.
refuse-land-to-go-on = La dame doit se poser là où elle peut encore prendre.
    .detail = Par exemple { $best }.
refuse-most-pieces = { $player } : la prise majoritaire est obligatoire.
    .detail = { $tried } en prend { $tried_pieces } ; { $best } en prend { $best_pieces }.
refuse-most-kings = { $player } : il faut prendre le plus de dames.
    .detail = { $tried } en prend { $tried_kings } ; { $best } en prend { $best_kings }.
refuse-kings-first = { $player } : il faut prendre une dame au plus tôt.
    .detail = { $best } en rencontre une avant { $tried }.
refuse-greatest-value = { $player } : il faut prendre la plus grande valeur.
    .detail = Une dame vaut un peu moins de deux pions, donc { $best } l’emporte sur { $tried }.
refuse-king-captures = C’est à une dame de prendre.
    .detail = Dans ce jeu, { $best } passe avant { $tried }.

move-unreadable = « { $text } » n’est pas un coup. Donnez la case de départ et la case d’arrivée.
move-no-such-square = Ce damier n’a pas de case { $square }.
move-ambiguous = Cela correspond à plusieurs rafles : { $routes }.
spoken-move =
    { $count ->
        [0] { $player } : de { $from } à { $to }.
       *[other] { $player } : de { $from } à { $to }, en prenant { $victims }.
    }
spoken-crowning = Le pion devient dame.

## Draws and results

countdown-repetition = Nulle si cette position revient encore une fois.
countdown-quiet =
    { $moves ->
        [one] Nulle dans 1 coup, sauf prise ou avance d’un pion.
       *[other] Nulle dans { $moves } coups, sauf prise ou avance d’un pion.
    }
countdown-balance =
    { $moves ->
        [one] Nulle dans 1 coup, sauf prise ou promotion.
       *[other] Nulle dans { $moves } coups, sauf prise ou promotion.
    }
countdown-endgame =
    { $moves ->
        [one] Nulle dans 1 coup, sauf victoire.
       *[other] Nulle dans { $moves } coups, sauf victoire.
    }
draw-repetition = { $times } fois la même position.
draw-quiet = { $moves } coups de dame chacun, sans prise.
draw-our-limit = { $moves } coups chacun sans prise ni avance d’un pion (limite propre à ce programme).
draw-lone-king = { $moves } coups chacun avec une dame seule contre { $pieces } pièces au plus, dont une dame.
draw-against-kings =
    { $kings ->
        [one] { $moves } coups chacun à dame contre dame.
       *[other] { $moves } coups chacun à { $kings } dames contre une.
    }
draw-many-kings = { $moves } coups de trois dames ou plus sans prendre la dame seule.
draw-three-kings = { $moves } coups de trois dames sans prendre la dame seule.
draw-king-on-diagonal = { $moves } coups chacun avec une dame seule sur la grande diagonale contre trois pièces.
draw-kings-on-diagonal = { $moves } coups chacun avec trois dames tenant la grande diagonale contre une.
draw-two-each = { $moves } coups chacun avec une ou deux dames contre une dame et au plus une autre pièce.
draw-balance = { $moves } coups chacun sans prise ni promotion, avec { $fewest } ou { $most } pièces et des dames des deux côtés.
draw-one-each = Une pièce chacun, sans prise possible.

result-win = Victoire : { $player }.
result-draw = Partie nulle.
cause-no-pieces = { $player } : plus aucune pièce.
cause-blocked = { $player } : plus aucun coup possible.
cause-stuck-wins = Dans ce jeu, celui qui ne peut plus jouer gagne.
cause-first-king = La première dame décide de la partie.
cause-resigned = { $player } : abandon.
cause-forfeited = { $player } : prise refusée, partie perdue.
cause-out-of-time = { $player } : temps écoulé.
cause-agreed = Par accord des joueurs.
cause-recorded = D’après la feuille de partie.

## How to play

rule-title-start = La mise en place
rule-title-moving = Le déplacement
rule-title-capturing = La prise
rule-title-choosing = La rafle
rule-title-kings = La dame
rule-title-end = La fin de la partie
rule-board = Le damier a { $size } cases sur { $size }, et chaque joueur commence avec { $men } pions.
rule-all-squares = On joue sur toutes les cases.
rule-dark-left = On ne joue que sur les cases foncées, et chaque joueur a un coin foncé à sa gauche.
rule-dark-right = On ne joue que sur les cases foncées, et chaque joueur a un coin foncé à sa droite.
rule-first = Les { $player } commencent ; ensuite chacun joue à son tour.
rule-man-diagonal = Un pion avance d’une case en diagonale, vers une case vide.
rule-man-straight = Un pion va d’une case en avant ou de côté, vers une case vide.
rule-jump = On prend en sautant par-dessus une pièce adverse, jusqu’à la case vide derrière elle.
rule-capture-forwards = Le pion ne prend qu’en avant.
rule-capture-backwards = Le pion prend en avant comme en arrière.
rule-capture-sideways = Le pion prend en avant et de côté, jamais en arrière.
rule-eight-ways = On prend aussi en ligne et en colonne, de case foncée en case foncée.
rule-kings-immune = Un pion ne peut pas prendre une dame.
rule-compulsory = La prise est obligatoire.
rule-optional = La prise n’est pas obligatoire.
rule-forfeit = Qui peut prendre le doit, sous peine de perdre la partie.
rule-go-on = Une pièce qui a pris continue de prendre tant qu’elle le peut.
rule-remove-at-end = Les pièces sautées ne quittent le damier qu’à la fin de la rafle, et aucune n’est sautée deux fois.
rule-remove-at-once = Chaque pièce quitte le damier dès qu’elle est sautée.
rule-remove-at-once-no-turning = Chaque pièce quitte le damier dès qu’elle est sautée. On ne fait pas demi-tour entre deux sauts.
rule-choose-freely = Entre plusieurs prises, on choisit librement.
rule-choose-most = Entre plusieurs prises, il faut choisir celle qui prend le plus de pièces.
rule-choose-most-then-kings = Entre plusieurs prises, il faut prendre le plus de pièces, puis le plus de dames.
rule-choose-king = Si une dame peut prendre, elle passe avant tout pion. Sinon, on choisit librement.
rule-choose-italian = Il faut prendre le plus de pièces. À égalité, on prend avec une dame ; puis le plus de dames ; puis les dames le plus tôt.
rule-choose-value = Il faut prendre la plus grande valeur, une dame valant un peu moins de deux pions. À égalité, on prend avec une dame.
rule-crowning-stops = Un pion qui atteint la dernière rangée devient dame, et son coup s’arrête là.
rule-crowning-passes = Un pion qui finit son coup sur la dernière rangée devient dame. S’il ne fait qu’y passer pendant une rafle, il reste pion.
rule-crowning-goes-on = Un pion qui atteint la dernière rangée devient aussitôt dame et continue la rafle en dame.
rule-crown-from-pile = On le couronne d’un pion pris de sa couleur.
rule-king-short = La dame va d’une case et saute une pièce voisine, en avant ou en arrière.
rule-king-flying = La dame glisse aussi loin qu’elle veut, en avant ou en arrière. Elle prend de loin et choisit sa case d’arrivée, mais doit si possible se poser là où elle peut encore prendre.
rule-king-lands-next = La dame glisse aussi loin qu’elle veut, en avant ou en arrière. Elle prend de loin, mais se pose juste derrière la pièce prise.
rule-king-limit = Tant que vous avez un pion, une même dame ne peut pas jouer plus de { $limit } coups de suite sans prendre.
rule-goal-stuck-loses = Vous perdez si, à votre tour, vous n’avez plus de pièce ou plus de coup.
rule-goal-stuck-wins = Vous gagnez si, à votre tour, vous n’avez plus de pièce ou plus de coup.
rule-goal-first-king = Le premier dont un pion finit son coup sur la dernière rangée gagne. Qui n’a plus de coup perd.
rule-no-draws = Rien ne rend la partie nulle d’office, mais vous pouvez en convenir.
rule-draws = Vous pouvez convenir d’une nulle. Sauf si vous choisissez de continuer, la partie est aussi nulle après :

## Files and errors

cannot-open = Impossible d’ouvrir { $file }.
cannot-save = Impossible d’enregistrer { $file }.
io-not-found = Ce fichier ou ce dossier n’existe pas.
io-no-folder = Le dossier n’existe pas.
io-folder = C’est un dossier, pas un fichier.
io-not-a-file = Ce n’est pas un fichier ordinaire.
io-permission = Accès refusé : le fichier ou son dossier est protégé.
io-read-only = Le disque est en lecture seule.
io-full = Le disque est plein.
io-many-games = Il contient plusieurs parties, qu’une seule ne peut pas remplacer. Choisissez un autre nom.
read-empty = Le fichier est vide.
read-binary = Ce n’est pas du texte, donc ni une partie enregistrée ni du PDN.
read-too-large = Il est trop gros : la limite est de { $limit }.
read-no-game = Il ne contient aucune partie de dames.
read-chess = Il contient des échecs, et aucune partie de dames.
read-cut-off = Le fichier est tronqué à la ligne { $line }.
read-malformed = La ligne { $line } n’est pas celle d’une partie enregistrée : { $detail }
read-newer = Il a été enregistré par un Draughts plus récent (format version { $version }). Mettez le programme à jour pour l’ouvrir.
read-inconsistent = La valeur de « { $field } » ne s’accorde pas avec le reste de la partie.
unknown-variant = Il n’y a pas de variante « { $id } ». Les variantes sont : { $known }.
fen-no-side = Le FEN doit commencer par le camp au trait, comme dans W:W31,32:B19,20.
fen-no-pieces = Le FEN n’a pas de liste de pièces, telle que W31,32:B19,20.
fen-no-such-square = Le FEN nomme la case « { $square } », qui n’est pas sur ce damier.
fen-square-twice = Le FEN nomme deux fois la case { $square }.
house-not-diagonal = Les règles maison demandent un jeu qui se joue en diagonale.
house-bad-size = Un damier a 8, 10 ou 12 cases de côté, pas { $size }.
house-bad-rows = Ce damier accepte de 1 à { $most } rangées de pions ; au-delà, il n’y a plus de place pour jouer.
house-king-ends-game = La première dame gagne ce jeu ; elle ne peut donc pas continuer la rafle.
fault-line = Ligne { $line } : { $cause }
fault-move = Ligne { $line }, coup { $number } ({ $text }) : { $cause }
fault-unknown-type = Draughts ne joue pas au type de jeu « { $name } ».
fault-chess = C’est une partie d’échecs.
fault-set-up = Les pièces sont replacées au milieu de la partie.
fault-too-long = La partie dépasse la limite de 16 MiB.
fault-too-deep = Les variantes s’imbriquent au-delà de la limite de 1000.
notice-variant-guessed = Le fichier ne nomme pas le jeu ; lu comme { $variant }.
notice-crowned =
    { $count ->
        [one] Le pion en { $squares } était sur sa rangée de promotion et est devenu dame.
       *[other] Les pions en { $squares } étaient sur leur rangée de promotion et sont devenus dames.
    }
notice-capture-guessed = Ligne { $line } : { $text } est ambigu et a été lu comme { $chosen }.
notice-bad-variation = La fin d’une variante est gardée en commentaire. { $cause }
notice-moves-unknown = À partir de la ligne { $line }, les coups manquent.
convert-extension = Le nom { $file } doit finir par .draughts ou .pdn.
convert-no-such-game =
    { $count ->
        [one] { $file } ne contient qu’une partie.
       *[other] { $file } ne contient que { $count } parties.
    }
convert-many-games = { $file } contient { $count } parties, et un fichier .draughts n’en contient qu’une. Choisissez-la avec --game N.
convert-remark = { $file }, partie { $number } : { $remark }
convert-left-out = Elle est laissée de côté.
convert-nothing = Aucune partie n’a pu être lue.
convert-keeps-original = L’original contient une erreur et reste tel quel.
fault-in-game = La partie { $number } est montrée jusqu’à une erreur. { $cause }
cannot-paste = Le texte collé est inutilisable.
cannot-read-game = Impossible de lire cette partie.
bad-position = Ce n’est pas une position de ce jeu.
saved = Enregistré sous { $file }.
exported = Exporté vers { $file }.
untitled = Sans titre
default-file-name = partie
filter-games = Parties de dames
filter-all = Tous les fichiers
settings-damaged = Les réglages étaient abîmés ; ceux d’origine sont rétablis. L’ancien fichier est gardé sous { $file }.
settings-not-kept = Les réglages ne peuvent pas être conservés. { $cause }
recovery-damaged = Une copie de secours était abîmée. Elle est gardée sous { $file }.
recovery-not-kept = Aucune copie de secours ne peut être gardée : enregistrez la partie avant de quitter. { $cause }
start-failed = La fenêtre ne peut pas s’ouvrir : { $cause }
start-install = Il manque une bibliothèque du système. Sous Debian ou Ubuntu : sudo apt install { $packages }
start-no-display = Aucun affichage n’a été trouvé. Lancez Draughts depuis un bureau (X11 ou Wayland), ou utilisez draughts-cli.

## Menus

menu-game = Partie
menu-variant = Jeu
menu-moves = Coups
menu-view = Affichage
menu-help = Aide
menu-recent = Récents
menu-export = Exporter
menu-clipboard = Copier et coller
menu-theme = Damier
menu-brightness = Clair ou sombre
menu-text-size = Taille du texte
menu-animation = Animation
menu-language = Langue
group-small-boards = Autres jeux sur 8×8
group-large-boards = Autres jeux sur 10×10 et 12×12
group-other-goals = Autres façons de gagner
theme-wood = Bois
theme-club = Vert de club
theme-red-and-black = Rouge et noir
theme-high-contrast = Contraste élevé
follow-system = Comme le système
brightness-light = Clair
brightness-dark = Sombre
percent = { $percent } %
pace-off = Aucune
pace-fast = Rapide
pace-normal = Normale
pace-slow = Lente
recent-none = Pas encore de partie récente
recent-game =
    { $moves ->
        [one] { $moves } coup, non enregistrée, { $age }
       *[other] { $moves } coups, non enregistrée, { $age }
    }
age-minutes =
    { $count ->
        [0] à l’instant
        [one] il y a une minute
       *[other] il y a { $count } minutes
    }
age-hours =
    { $count ->
        [one] il y a une heure
       *[other] il y a { $count } heures
    }
age-days = il y a { $count } jours

action-new = Nouvelle partie…
action-rematch = Revanche
action-open = Ouvrir…
action-save = Enregistrer
action-save-as = Enregistrer sous…
action-export-pdn = Partie en PDN…
action-export-main-line = Ligne principale seule en PDN…
action-export-png = Damier en PNG…
action-export-svg = Damier en SVG…
action-copy-pdn = Copier la partie en PDN
action-copy-main-line = Copier la ligne principale seule
action-copy-fen = Copier la position en FEN
action-paste = Coller une partie ou une position
action-details = Joueurs et détails…
action-pause = Arrêter la pendule
action-resume = Reprendre
action-offer-draw = Proposer la nulle…
action-resign = Abandonner…
action-play-on = Continuer
action-quit = Quitter
action-house-rules = Règles maison…
action-set-up = Composer une position…
action-undo = Annuler le coup
action-redo = Rétablir
action-first = Aller au début
action-back = Un coup en arrière
action-forward = Un coup en avant
action-last = Aller à la fin
action-autoplay = Défilement automatique
action-hint = Conseil
action-analysis = Analyse
action-review = Revoir
action-study = Variantes et commentaires
action-next-variation = Variante suivante
action-main-line = Revenir à la ligne principale
action-promote = En faire la ligne principale
action-delete = Supprimer à partir de ce coup
action-games = Liste des parties…
action-previous-game = Partie précédente
action-next-game = Partie suivante
action-flip = Tourner le damier
action-turn-board = Face au joueur au trait
action-coordinates = Noms des cases
action-move-hints = Montrer les coups possibles
action-sound = Son
action-full-screen = Plein écran
action-focus-board = Aller au damier
action-focus-menus = Aller aux menus
action-how-to-play = Règles du jeu
action-shortcuts = Clavier
action-about = À propos de Draughts

## Around the board

square-empty = vide
square-selected = choisie
square-jumped = déjà sautée
square-reachable = accessible
square-must-capture = doit prendre
square-movable = peut jouer
card-to-move = Au trait
card-winner = Victoire
card-level = Niveau { $level }
card-match = Score { $points }
card-captured =
    { $count ->
        [one] { $count } pièce prise
       *[other] { $count } pièces prises
    }
status-to-move = Au trait : { $player }.
status-first-move = Cliquez sur une pièce puis sur une case, ou faites-la glisser.
status-thinking = { $player } : réflexion en cours…
status-paused = La pendule est arrêtée.
status-jump-over = Sautez par-dessus cette pièce.
    .detail = Posez la vôtre derrière, en { $square }.
status-earlier = Cette position est antérieure.
status-compulsory = La prise est obligatoire.
status-typing = – Entrée joue le coup, Échap l’efface.
status-choose = Quelle rafle ?
    .detail = Elles finissent sur la même case mais ne prennent pas les mêmes pièces.
status-jump-on = Continuez la rafle.
    .detail = Cliquez sur la case suivante ou la dernière. Échap reprend le coup.
status-hinting = Recherche d’un bon coup…
status-hint = Essayez { $route }.
copied-game = La partie est dans le presse-papiers.
copied-position = La position est dans le presse-papiers.
deleted-moves = Les coups sont supprimés. Annuler les fait revenir.
draw-declined = { $player } : nulle refusée.
folded-away = Ce coup a un commentaire ou une variante : voir Coups, Variantes et commentaires.
comment-on-game = Commentaire sur la partie
comment-on-move = Commentaire sur ce coup
mark-1 = Bon coup
mark-2 = Faute
mark-3 = Coup brillant
mark-4 = Gaffe
mark-5 = Coup intéressant
mark-6 = Coup douteux
read-as = Lire comme un autre jeu
progress = Progression
analysis-depth = profondeur { $depth }
analysis-wins = { $player } : gain en { $moves }
review-running = Examen de la partie…
review-summary =
    { $count ->
        [0] Bilan : aucune faute nette
        [one] Bilan : 1 faute
       *[other] Bilan : { $count } fautes
    }
review-plot = Évaluation au fil de la partie
review-better = L’ordinateur préfère ce coup.

editor-title = Composer une position
editor-status = Cliquez sur une case pour poser ou ôter une pièce.
    .detail = On peut aussi les faire glisser.
editor-eraser = Ôter des pièces
editor-turn = Au trait
editor-clear = Vider
editor-reset = Position de départ
editor-done = Jouer d’ici
editor-no-pieces = Les { $player } n’ont aucune pièce.
editor-no-move = Les { $player } ont le trait et ne peuvent pas jouer.
editor-king-has-won = Une dame met fin à ce jeu ; il ne peut donc pas encore y en avoir.
editor-too-many = Les { $player } ont plus que les { $most } pièces du début de partie.
editor-stranded =
    { $count ->
        [one] Le pion en { $squares } est sur sa rangée de promotion et deviendra dame.
       *[other] Les pions en { $squares } sont sur leur rangée de promotion et deviendront dames.
    }

## Dialogs

button-ok = OK
button-cancel = Annuler
button-close = Fermer
button-open = Ouvrir
button-save = Enregistrer
button-discard = Ne pas enregistrer
button-replace = Remplacer
button-start = Commencer
button-play = Jouer
button-delete-set = Supprimer ces règles
button-accept = Accepter
button-decline = Refuser
button-resigns = Abandon : { $player }
button-jump = Prendre
button-forfeit = Perdre
ask-forfeit = Prendre ou perdre ?
    .detail = Qui peut prendre le doit, sous peine de perdre la partie.
ask-unsaved = Enregistrer d’abord cette partie ?
    .detail = Elle a des changements non enregistrés. Sinon, elle reste quelque temps sous Partie, Récents.
    .for-good = Elle a des changements non enregistrés. Sinon, ils seront perdus.
ask-resign = Abandonner la partie ?
    .detail = L’autre joueur gagne.
ask-draw = La nulle est proposée
    .detail = Si { $white } et { $black } sont d’accord, la partie se termine par le partage des points.
replace-title = Remplacer le fichier ?
ask-replace = Il existe déjà un fichier nommé { $file }.
ask-replace-changed = Autre chose a modifié { $file } depuis l’ouverture ou l’enregistrement de cette partie.
problem-title = Cela n’a pas marché
opening = Lecture du fichier…
path-open = Ouvrir une partie
path-save = Enregistrer sous
path-explanation = Ce système n’affiche pas de boîte de fichiers : tapez le chemin du fichier.

new-game-title = Nouvelle partie
new-game-variant = Jeu
new-game-clock = Pendule
details-title = Joueurs et détails
seat-person = Personne
seat-computer = Ordinateur, niveau { $level }
seat-name = Nom
seat-name-of = Nom pour les { $player }
seat-level =
    { $level ->
        [1] Premiers pas
        [2] Débutant
        [3] Joueur du dimanche
        [4] Amateur
        [5] Joueur de club
        [6] Bon joueur de club
        [7] Expert
       *[8] Pleine force
    }
clock-none = Sans pendule
clock-custom = Sur mesure
clock-preset =
    { $seconds ->
        [0] { $minutes } minutes
       *[other] { $minutes } minutes + { $seconds } secondes par coup
    }
clock-of = Temps des { $player }
clock-minutes = min +
clock-increment = s par coup
tag-event = Tournoi
tag-site = Lieu
tag-date = Date
tag-round = Ronde

house-title = Règles maison
house-base = Partir de
house-size = Damier
house-rows = Rangées de pions
house-first = Premier coup
house-corner = Coin foncé
house-left = À gauche
house-right = À droite
house-capturing = Prise
house-compulsory = Obligatoire
house-optional = Facultative
house-forfeit = Prendre ou perdre
house-choice = Quelle prise
house-any = Au choix
house-most = Le plus de pièces
house-as-base = L’ordre propre à ce jeu
house-crowning = Dernière rangée en pleine rafle
house-stops = Devient dame et s’arrête
house-passes = Continue en pion
house-goes-on = Continue en dame
house-backwards = Le pion prend en arrière
house-flying = Dame volante
house-draws = Nulles automatiques
house-name = Nom
house-name-hint = Pour les garder dans le menu Jeu

games-pasted = Parties collées
games-filter = Chercher un joueur, un tournoi ou une date
games-reaching = Seulement les parties passant par la position du damier
games-count = { $shown } sur { $count } parties
games-open = Ouvrir la partie { $number } : { $white } contre { $black }
column-number = Nº
column-result = Résultat
column-length = Coups

keys-typing = Tapez un coup, tel que 32-28 ou c3-d4, puis Entrée.
keys-cursor = La flèche haut ou bas place un curseur sur le damier. Les flèches le déplacent, et Entrée ou Espace saisit et pose une pièce.
keys-escape = Échap reprend un coup inachevé, puis quitte le damier. Tab passe d’une commande à l’autre.
about-purpose = Le jeu de dames pour deux personnes devant un ordinateur.
about-libraries = Construit avec egui et d’autres bibliothèques et polices libres, sous les licences MIT, Apache 2.0, BSD, ISC, Zlib, Unicode, MPL 2.0 et Ubuntu Font.
about-licence = Le programme : licence MIT
about-font = La police Inter : SIL Open Font License
