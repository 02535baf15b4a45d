## Files and errors

house-not-diagonal = Les règles maison demandent un jeu qui se joue en diagonale.
house-bad-size = Un damier a 8, 10 ou 12 cases de côté, pas { $size }.
house-bad-rows = Ce damier accepte de 1 à { $most } rangées de pions ; au-delà, il n’y a plus de place pour jouer.
house-king-ends-game = La première dame gagne ce jeu ; elle ne peut donc pas continuer la rafle.
fault-in-game = La partie { $number } est montrée jusqu’à une erreur. { $cause }
more-notices =
    { $count ->
        [one] Il y a une autre remarque de ce genre.
       *[other] Il y a { $count } autres remarques de ce genre.
    }
cannot-paste = Le texte collé est inutilisable.
cannot-read-game = Impossible de lire cette partie.
bad-position = Ce n’est pas une position de ce jeu.
saved = Partie enregistrée.
saving = Enregistrement…
printing = Création du PDF…
printed = Le PDF est prêt à imprimer.
    .detail =
        { $count ->
            [one] { $file }, une page
           *[other] { $file }, { $count } pages
        }
exported = Export terminé.
untitled = Sans titre
default-file-name = partie
default-library-name = parties
thousands-separator = {"\u00A0"}
not-pdn = C’est une seule partie enregistrée. On ne peut ajouter des parties qu’à un fichier PDN.
filter-games = Parties de dames
filter-all = Tous les fichiers
settings-damaged = Les réglages étaient abîmés ; ceux d’origine sont rétablis. L’ancien fichier est gardé sous { $file }.
settings-newer = Les réglages viennent d’un Draughts plus récent. Ceux que cette version ignore sont gardés tels quels.
settings-not-kept = Les réglages ne peuvent pas être conservés. { $cause }
recovery-damaged = Une copie de secours était abîmée. Elle est gardée sous { $file }.
recovery-not-kept = Aucune copie de secours ne peut être gardée : enregistrez la partie avant de quitter. { $cause }
journal-not-kept = Les modifications du fichier de parties ne peuvent pas être gardées en secours : enregistrez-le vite. { $cause }
work-failed = Un travail en arrière-plan a échoué. Votre partie est intacte et vous pouvez réessayer. Les détails sont sous Aide, Journal des erreurs.
start-failed = La fenêtre ne peut pas s’ouvrir : { $cause }
start-install = Il manque une bibliothèque du système. Sous Debian ou Ubuntu : sudo apt install { $packages }
start-no-display = Aucun affichage n’a été trouvé. Lancez Draughts depuis un bureau (X11 ou Wayland), ou utilisez draughts-cli.

## Menus

menu-game = Partie
menu-variant = Jeu
menu-moves = Coups
menu-learn = Apprendre
menu-view = Affichage
menu-help = Aide
menu-recent = Récents
menu-export = Exporter
menu-clipboard = Copier et coller
menu-study = Étudier
menu-engine = Moteur
menu-club = Club
menu-paper = Papier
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
recent-turn = Aux { $player } de jouer
recent-progress = Coup { $number }, { $age }
recent-on-board = sur le damier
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
age-days =
    { $count ->
        [one] hier
       *[other] il y a { $count } jours
    }

action-new = Nouvelle partie
action-rematch = Rejouer
action-rematch-adjusted = Rejouer avec un autre avantage
action-rematch-at-level = Rejouer, à un autre niveau
action-club-game = Partie de club…
action-score-sheet = Saisir une feuille de partie
action-edit-as-sheet = Continuer comme feuille de partie
action-fill-captures = Compléter les prises forcées
action-open = Ouvrir…
action-save = Enregistrer
action-save-as = Enregistrer sous…
action-export-pdn = Partie en PDN…
action-export-main-line = Ligne principale seule en PDN…
action-export-match = Tout le match en PDN…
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
action-leave = Retour
action-house-rules = Règles maison…
action-set-up = Composer une position…
action-undo = Annuler
action-redo = Rétablir
action-first = Aller au début
action-back = Un coup en arrière
action-forward = Un coup en avant
action-last = Aller à la fin
action-autoplay = Défilement automatique
action-hint = Conseil
action-analysis = Analyse
action-solve-endings = Calculer les finales en arrière-plan
action-add-engine = Ajouter un moteur Hub…
action-remove-engine = Retirer le moteur choisi
action-review = Voir ce qui s’est passé
action-annotate = Annoter les fautes
action-study = Variantes et commentaires
action-next-variation = Variante suivante
action-main-line = Revenir à la ligne principale
action-promote = En faire la ligne principale
action-delete = Supprimer à partir de ce coup
action-replace-move = Remplacer ce coup
action-games = Liste des parties
action-previous-game = Partie précédente
action-next-game = Partie suivante
action-add-to-library = Ajouter la partie affichée
action-add-to-file = Ajouter cette partie à un fichier…
action-add-to-new-file = En faire un nouveau fichier…
action-delete-game = Supprimer cette partie
action-restore-game = Rétablir la partie supprimée
action-save-library = Enregistrer le fichier
action-save-library-as = Enregistrer le fichier sous…
action-export-listed = Parties de la liste en PDN…
action-print = Imprimer cette partie en PDF…
action-print-listed = Imprimer la liste en PDF…
action-close-library = Fermer le fichier
action-learn = Apprendre à jouer
action-puzzles = Énigmes
action-solve = Résoudre
action-show-me = Montrez-moi
action-start-again = Recommencer
action-previous = Précédent
action-next = Suivant
action-keep-puzzle = Garder en énigme
action-flip = Tourner le damier
action-turn-board = Face au joueur au trait
action-coordinates = Noms des cases
action-move-hints = Montrer les coups possibles
action-sound = Son
action-full-screen = Plein écran
action-focus-board = Aller au damier
action-focus-menus = Aller aux menus
action-how-to-play = Règles
action-shortcuts = Clavier
action-log = Journal des erreurs
action-about = À propos de Draughts

## Around the board

square-empty = vide
square-selected = choisie
square-jumped = déjà sautée
square-reachable = accessible
square-must-capture = doit prendre
square-movable = peut jouer
card-to-move = À jouer
card-your-turn = À vous
card-captured =
    { $count ->
        [one] { $count } pièce prise
       *[other] { $count } pièces prises
    }
match-round = partie { $number }
match-strict = stricte
prompt-turn = { $player }, à vous de jouer.
    .detail = Cliquez sur une pièce puis sur une case, ou faites-la glisser.
    .ringed = Cliquez sur une pièce entourée de blanc.
prompt-your-turn = À vous de jouer.
prompt-thinking = L’ordinateur réfléchit…
prompt-paused = La pendule est arrêtée.
    .detail = Reprenez quand vous voulez.
prompt-earlier = Vous regardez en arrière.
    .detail = C’est une position passée. La partie vous attend.
    .running = C’est une position antérieure. La pendule tourne toujours.
prompt-drawn = L’ouverture est tirée au sort.
prompt-choose-dot = Où aller ?
    .detail = Choisissez un des points blancs.
prompt-choose-jump = Choisissez votre prise.
    .detail = Il y a plusieurs chemins. Cliquez sur une marque dorée.
prompt-take =
    { $count ->
        [one] Prenez la pièce.
        [2] Prenez les deux.
        [3] Prenez les trois.
        [4] Prenez les quatre.
        [5] Prenez les cinq.
       *[other] Prenez les { $count }.
    }
    .detail = Cliquez là où votre pièce arrive.
    .most = Il faut en prendre le plus possible. Cliquez là où votre pièce arrive.
prompt-which-piece = Quelle pièce ?
    .detail = Plusieurs peuvent y aller. Cliquez sur une des pièces marquées.
prompt-which-way = Par où ?
    .detail = Cliquez sur une pièce marquée que vous voulez prendre.
prompt-which-move = Quel coup ?
    .detail = Ce qui est saisi correspond à plusieurs coups.
prompt-jump-over = Sautez par-dessus cette pièce.
    .detail = Posez la vôtre derrière, en { $square }.
    .pointed = Cliquez sur la case vide derrière elle.
prompt-jump-on = Continuez la rafle.
    .detail = Cliquez sur la case suivante ou la dernière.
prompt-compulsory = La prise est obligatoire.
prompt-typing = Entrée joue le coup, Échap l’efface.
prompt-not-a-move = Ce n’est pas un coup.
prompt-hinting = Recherche d’un bon coup…
prompt-hint = Essayez { $route }.
    .pointed = Essayez la flèche.
copied = C’est copié.
copied-game = La partie est dans le presse-papiers.
copied-position = La position est dans le presse-papiers.
deleted-moves = Les coups sont supprimés.
    .detail = Annuler les fait revenir.
replace-prompt = Remplacer { $wrong }.
    .detail = Jouez le bon coup. Échap garde celui-ci.
replace-done = Le coup est remplacé.
    .detail =
        { $count ->
            [0] C’était le dernier.
            [one] Le coup suivant est conservé.
           *[other] Les { $count } coups suivants sont conservés.
        }
replace-broken = Le coup est remplacé, mais { $broken } n’est plus permis. La suite est gardée en commentaire.
result-withdrawn = Le résultat a changé.
    .detail = Cette ligne finit autrement. Annuler rétablit l’ancien résultat.
draw-declined = Pas encore de nulle.
    .detail = L’ordinateur veut continuer.
folded-away = Ce coup a un commentaire ou une variante : voir Coups, Étudier.
comment-on-game = Commentaire sur la partie
comment-on-move = Commentaire sur ce coup
study-close = Ranger les outils d’étude
too-long-to-edit = Ce texte est trop long pour être modifié ici. Il est gardé en entier.
mark-1 = Bon coup
mark-2 = Faute
mark-3 = Coup brillant
mark-4 = Gaffe
mark-5 = Coup intéressant
mark-6 = Coup douteux
read-as = Lire comme un autre jeu
progress = Progression
analysis-wins = { $player } : gain en { $moves }
analysis-title = Meilleures suites
analysis-depth = profondeur { $depth }
analysis-solved = résolu
analysis-solving = finales { $percent } %
analysis-draw = Nulle
analysis-won = Victoire : { $player }. Revenez en arrière pour analyser une autre position.
engine-own = Analyser avec Draughts
engine-analyses = Analyser avec { $name }
engine-added = { $name } est ajouté.
    .detail = Il fait l’analyse, et figure après les niveaux d’une nouvelle partie.
engine-stand-in = Notre ordinateur continue à la place de { $name } : ouvrir une partie ne lance aucun autre programme. Les joueurs et détails lui rendent son camp.
analysis-waiting = Réflexion…
annotation-running = Examen de la partie…
annotation-summary =
    { $count ->
        [0] Aucune faute nette
        [one] 1 faute
       *[other] { $count } fautes
    }
annotation-better = L’ordinateur préfère ce coup.
graph-name = Évaluation au fil de la partie
ending-jump = Plus belle rafle : { $count } pièces ({ $player })
ending-adjust =
    { $count ->
        [one] Équilibrer : { $player } avec un pion de moins
       *[other] Équilibrer : { $player } avec { $count } pions de moins
    }
ending-even = Rejouer sans avantage
ending-harder = Essayer plus fort : { $level }
ending-easier = Essayer plus facile : { $level }
ending-save-match = Garder le match
ending-undo = Annuler le coup
ending-another = Choisir un jeu

editor-title = Composer une position
    .detail = Cliquez sur une case pour poser ou ôter une pièce, ou faites-la glisser.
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
        [one] Le pion marqué est sur sa rangée de promotion et deviendra dame.
       *[other] Les pions marqués sont sur leur rangée de promotion et deviendront dames.
    }

## Dialogs

button-cancel = Annuler
button-close = Fermer
button-open = Ouvrir
button-save = Enregistrer
button-discard = Ne pas enregistrer
button-replace = Remplacer
button-merge = Garder les deux
button-utf8 = Enregistrer en UTF-8
button-tags = Ajouter les balises
button-play = Jouer
button-delete-set = Supprimer ces règles
button-accept = Accepter
button-decline = Refuser
button-resigns = Abandon : { $player }
button-jump = Prendre
button-forfeit = Perdre la partie
button-way =
    { $count ->
        [one] Chemin { $number } : prend une pièce
       *[other] Chemin { $number } : prend { $count } pièces
    }
button-back-to-game = Revenir à la partie
button-show-again = Revoir
button-next = Suivant
button-skip = Passer
button-done = Terminé
button-more = Plus
button-less = Moins
ask-forfeit = Prendre ou perdre ?
    .detail = Dans ce jeu, qui peut prendre le doit.
ask-unsaved = Enregistrer d’abord cette partie ?
    .detail = Sinon, elle reste quelque temps sous Partie, Récents.
    .for-good = Sinon, ses derniers coups seront perdus.
    .named = Enregistrer les changements de { $file } ?
    .library = Sinon, le fichier reste tel qu’il était.
ask-resign = Abandonner la partie ?
    .detail = L’autre joueur gagne.
ask-draw = Partie nulle ?
    .detail = Si les deux joueurs ({ $white } et { $black }) sont d’accord, la partie s’arrête et personne ne perd.
replace-title = Remplacer le fichier ?
ask-replace = Il existe déjà un fichier nommé { $file }.
ask-replace-changed = Autre chose a modifié { $file } depuis l’ouverture ou l’enregistrement de cette partie.
ask-merge = Autre chose a modifié { $file }.
    .detail = Vos modifications peuvent être reportées dans le fichier actuel. Rien de l’autre version n’est perdu.
ask-utf8 = Changer l’encodage de { $file } ?
    .detail = { $cause } L’UTF-8 a toutes les lettres, mais certains vieux logiciels l’affichent mal.
ask-tags = Indiquer la variante de chaque partie de { $file } ?
    .detail = { $cause } Une balise de plus dans chacune de ces parties l’évite.
problem-title = Cela n’a pas marché
opening = Lecture du fichier…
path-open = Ouvrir une partie
path-add = Ajouter la partie à
path-engine = Choisir le programme du moteur
path-save = Enregistrer sous
path-export = Exporter sous
path-explanation = Ce système n’affiche pas de boîte de fichiers : tapez le chemin du fichier.

details-title = Joueurs et détails
seat-person = Un joueur
seat-computer = Ordinateur : { $level }
seat-name-of = Nom des { $player }
seat-played-by = Qui joue les { $player }
clock-none = Sans pendule
clock-preset =
    { $seconds ->
        [0] { $minutes } min
       *[other] { $minutes } min + { $seconds } s
    }
clock-of = Temps des { $player }
clock-minutes = { $minutes } min
clock-increment = + { $seconds } s par coup
clock-chosen = Pendule : { $time }
clock-unequal = un temps chacun
clock-period = { $moves } en { $minutes } min
clock-periods =
    { $later ->
        [0] { $moves } coups en { $time }, puis { $extra } pour finir
       *[other] { $moves } coups en { $time }, puis { $later } en { $extra }
    }
clock-both = Pour les deux joueurs
clock-first-moves = Ce temps vaut pour { $moves } coups
clock-then = puis { $minutes } min
clock-later-moves =
    { $moves ->
        [0] pour finir
       *[other] par { $moves } coups
    }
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
house-as-base = Sa propre règle
house-crowning = Dernière rangée en pleine rafle
house-stops = Dame, et s’arrête
house-passes = Continue en pion
house-goes-on = Continue en dame
house-backwards = Le pion prend en arrière
house-flying = Les dames volent
house-yes = Oui
house-no = Non
house-draws = Nulles automatiques
house-name-hint = Un nom, pour garder ces règles

games-pasted = Parties collées
games-filter = Joueur, tournoi, année
games-reaching = Seulement les parties passant par la position du damier
games-count = { $shown } sur { $count } parties
games-reach = { $shown } sur { $count } passent par ici
games-all =
    { $number ->
        [one] { $count } partie
       *[other] { $count } parties
    }
games-none = Aucune partie ne correspond.
games-number = Partie { $number }
games-moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
games-set-up = Position composée
games-fault = Contient une erreur
games-close = Ranger la liste
games-sort = Ordre de la liste
games-add = Ajouter
    .short = Ajouter
games-add-to = Ajouter à { $file }
    .any = Ajouter à un fichier
games-print = Imprimer…
sort-number = Comme dans le fichier
sort-first = Premier joueur
sort-second = Second joueur
tab-games = Parties
tab-moves = Coups
tab-played = Joués
played-here = Joué ici
played-none = Aucune partie ne continue d’ici.
played-move = { $name } : parties { $games }, gains blancs { $white }, nulles { $draws }, gains noirs { $black }
library-added = La partie est ajoutée.
    .detail = Enregistrer l’écrit dans le fichier.
library-deleted = Supprimée : { $game }
    .detail = Le fichier la garde jusqu’à l’enregistrement.
library-recovered = Les modifications non enregistrées de { $file } sont de retour. Le menu Partie permet de les enregistrer.
library-both-changed =
    { $count ->
        [one] Une de vos parties avait aussi changé dans le fichier. Les deux sont gardées, la vôtre à la fin.
       *[other] { $count } de vos parties avaient aussi changé dans le fichier. Toutes sont gardées, les vôtres à la fin.
    }
library-not-deleted =
    { $count ->
        [one] Une partie supprimée avait changé dans le fichier, et y reste.
       *[other] { $count } parties supprimées avaient changé dans le fichier, et y restent.
    }
library-backup = L’ancien fichier est gardé sous le nom { $file }.
games-round = Ronde { $round }
games-open = Ouvrir la partie { $number } : { $white } contre { $black }
column-result = Résultat
column-length = Coups
result-none = Sans résultat
sheet-next = Coup { $number }, { $player }
sheet-how = Tapez-le, comme { $example }, puis Espace. Ou jouez-le sur le damier.
sheet-filled = Complété : { $moves }
sheet-earlier = Un autre coup ici remplace celui de la feuille.
sheet-refused = « { $text } » n’a pas été saisi.
sheet-stopped = Appuyez sur Échap, puis reprenez là. { $cause }
sheet-replace = Corriger
sheet-fill = Prises
sheet-details = Détails

keys-typing = Tapez un coup, tel que 32-28 ou c3-d4, puis Entrée.
keys-cursor = La flèche haut ou bas place un curseur sur le damier. Les flèches le déplacent, et Entrée ou Espace saisit et pose une pièce.
keys-escape = Échap reprend un coup inachevé, puis quitte le damier. Tab passe d’une commande à l’autre.
keys-playing = Jouer
keys-window = La fenêtre
keys-looking-back = Revoir les coups
keys-files = Fichiers
keys-club = Étude et club
about-purpose = Le jeu de dames pour deux personnes devant un ordinateur.
about-licences = Le programme est sous licence MIT. Ses bibliothèques et ses polices ont les licences ci-dessous.
log-empty = Aucune erreur n’est survenue.
log-place = Le journal est gardé dans { $file }.

## Home

home-title = À quoi joue-t-on ?
home-club = Une partie de club
club-opening = Ouverture tirée au sort
    .detail = Les trois premiers coups sont tirés parmi les débuts équilibrés. La revanche les reprend, couleurs inversées.
club-strict = Stricte : ni aide ni reprise
    .detail = Ni indice, ni analyse, ni reprise, et revoir les coups n’arrête pas la pendule.
home-draughts = On prend aussi en arrière. La dame vole.
home-checkers = Le pion avance. La dame va d’une case.
home-all = Tous les jeux
    .detail = { $count } au choix
home-house = Inventez les vôtres
home-two-people = À deux
home-computer = Contre l’ordinateur
home-swap = Échanger les couleurs
head-start-none = Sans avantage
head-start-chosen = { $player } : { $what }
head-start-explanation = Le plus fort des deux cède quelque chose.
home-carry-on = Reprendre
    .empty = Les parties en cours vous attendent ici.
home-get-better = Progresser
home-lesson = Leçon { $number } sur { $count }
home-lessons-done = Toutes les leçons sont faites
home-puzzles =
    { $count ->
        [0] Trouvez le coup gagnant
        [one] Une de vos parties
       *[other] { $count } de vos parties
    }
home-open = Ouvrir un fichier
    .detail = Parties enregistrées et PDN

## Lessons, puzzles, problems and the review

drill-preparing = Mise en place des pièces…
drill-judging = Voyons…
drill-solved = Bravo !
drill-right = C’est bien ça.
    .detail = Continuez.
drill-again = Essayez encore.
drill-watch = Regardez.
drill-piece = Jouez la pièce marquée.
    .spoken = Jouez la pièce en { $square }.
drill-arrow = À vous : suivez la flèche.
lessons-title = Apprendre : { $game }
rules-title = Règles : { $game }
lessons-all = Toutes les leçons
lessons-done = { $lesson }, terminée
lessons-finished = C’était la dernière leçon.
    .detail = Bravo ! Place à une vraie partie.
lessons-play = Jouer une partie
puzzles-title = Énigmes : { $game }
puzzles-number = Énigme { $number }
puzzles-own = Tirée de votre partie
puzzles-about = Un coup vaut mieux que tous les autres. Le trouverez-vous ?
puzzles-grade = Niveau : { $grade }
puzzles-finding = Recherche d’une énigme…
puzzles-none = Aucune énigme trouvée.
    .detail = Ces règles offrent peu de pièges. Essayez un autre niveau ou un autre jeu.
problems-title = Problème { $number } sur { $count }
problems-none = Pas d’autre problème par là.
    .detail = Les autres parties n’ont rien à résoudre.
review-title = Ce qui s’est passé
review-place = Moment { $moment } sur { $count } · coup { $number } · { $player }
review-mistakes =
    { $count ->
        [0] aucune faute
        [one] 1 faute
       *[other] { $count } fautes
    }
review-missed =
    { $count ->
        [one] 1 occasion ratée
       *[other] { $count } occasions ratées
    }
review-show-trap = Voir le piège
review-show-played = Voir le coup joué
review-show-better = Voir un meilleur coup
review-nothing = Aucun coup n’a tout décidé.
    .detail = L’ordinateur n’a trouvé aucune faute nette.
review-kept = Gardé en énigme.
    .detail = Elle vous attend sous Énigmes.
