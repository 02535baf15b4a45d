## Files and errors

house-not-diagonal = Les règles maison demandent un jeu qui se joue en diagonale.
house-bad-size = Un damier a 8, 10 ou 12 cases de côté, pas { $size }.
house-bad-rows = Ce damier accepte de 1 à { $most } rangées de pions ; au-delà, il n’y a plus de place pour jouer.
house-king-ends-game = La première dame gagne ce jeu ; elle ne peut donc pas continuer la rafle.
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
