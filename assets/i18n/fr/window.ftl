## Files and errors

house-not-diagonal = Les règles maison demandent un jeu qui se joue en diagonale.
house-bad-size = Un damier a 8, 10 ou 12 cases de côté, pas { $size }.
house-bad-rows = Ce damier accepte de 1 à { $most } rangées de pions ; au-delà, il n’y a plus de place pour jouer.
house-king-ends-game = La première dame gagne ce jeu ; elle ne peut donc pas continuer la rafle.
house-bad-draw = La nulle vient après 5 à 100 coups, pas { $moves }.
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
printed = Le PDF est prêt à imprimer.
    .detail =
        { $count ->
            [one] { $file }, une page
           *[other] { $file }, { $count } pages
        }
exported = Export terminé.
added =
    { $count ->
        [one] La partie est ajoutée et enregistrée.
       *[other] { $count } parties sont ajoutées et enregistrées.
    }
our-games = Nos parties
default-file-name = partie
default-list-name = parties
thousands-separator = {"\u00A0"}
filter-games = Parties de dames
filter-save = Partie enregistrée
filter-all = Tous les fichiers
settings-damaged = Les réglages étaient abîmés ; ceux d’origine sont rétablis. L’ancien fichier est gardé sous { $file }.
settings-newer = Les réglages viennent d’un Draughts plus récent. Ceux que cette version ignore sont gardés tels quels.
recovery-damaged = Une copie de secours était abîmée. Elle est gardée sous { $file }.
not-kept = Les parties et les réglages ne peuvent pas être gardés pour l’instant. { $cause } Draughts réessaie.
kept-in-another-window = Cette partie est ouverte dans une autre fenêtre.
only-pdn-together = Seuls des fichiers PDN peuvent être ouverts ensemble.
cannot-delete = Impossible de supprimer la partie.
kept-unreadable =
    { $count ->
        [one] { $file } est illisible et ne figure pas dans la liste.
       *[other] { $count } fichiers sont illisibles et ne figurent pas dans la liste, dont { $file }.
    }
work-failed = Un travail en arrière-plan a échoué. Ta partie est intacte et tu peux réessayer. Les détails sont dans le menu Aide, Journal des erreurs.
start-failed = La fenêtre ne peut pas s’ouvrir : { $cause }
start-install = Il manque une bibliothèque du système. Sous Debian ou Ubuntu : sudo apt install { $packages }
start-no-display = Aucun affichage n’a été trouvé. Lance Draughts depuis un bureau (X11 ou Wayland), ou utilise draughts-cli.

## Menus

menu-game = Partie
menu-variant = Variante
menu-moves = Coups
menu-learn = Apprendre
menu-view = Affichage
menu-help = Aide
menu-recent = Fichiers récents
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
recent-none = Pas encore de fichier
recent-progress = Coup { $number }, { $age }
recent-on-board = sur le damier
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
action-export-picture = Le damier en image…
action-export-pdf = La partie en PDF, à imprimer…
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
action-add-problem = Ajouter un problème…
action-correct-diagram = Corriger le diagramme…
action-undo = Annuler
action-redo = Rétablir
action-first = Aller au début
action-back = Un coup en arrière
action-forward = Un coup en avant
action-last = Aller à la fin
action-autoplay = Défilement automatique
action-hint = Conseil
action-play-anyway = Jouer quand même
action-analysis = Analyse
action-add-engine = Ajouter un moteur Hub…
action-remove-engine = Retirer le moteur choisi
action-review = Voir ce qui s’est passé
action-annotate = Annoter les fautes
action-study = Variantes et commentaires
action-next-variation = Variante suivante
action-main-line = Revenir à la ligne principale
action-promote = En faire la ligne principale
action-keep-line = Ajouter ces coups à la partie
action-delete = Supprimer à partir de ce coup
action-replace-move = Remplacer ce coup
action-games = Liste des parties
action-match-games = Parties de ce match
action-people = Joueurs…
action-previous-game = Partie précédente
action-next-game = Partie suivante
action-add-to-open-file = Ajouter la partie affichée
action-add-to-file = Ajouter à un fichier…
action-delete-games = Supprimer cette partie
action-restore-games = Annuler la suppression
action-save-chosen = Enregistrer sous…
action-add-chosen = Ajouter à un fichier…
action-print-chosen = Exporter en PDF, à imprimer…
action-close-file = Fermer le fichier
action-move-up = Monter la partie
action-move-down = Descendre la partie
action-open-another = Ouvrir un autre fichier avec…
action-learn = Apprendre à jouer
action-puzzles = Énigmes
action-solve = Résoudre
action-show-answer = Montrer la solution
action-show-me = Montre-moi
action-start-again = Recommencer
action-previous = Précédent
action-next = Suivant
action-keep-puzzle = Garder en énigme
action-add-as-problem = Ajouter au fichier comme problème
action-flip = Tourner le damier
action-projector = Le damier seul, pour un projecteur
action-turn-board = Face au joueur au trait
action-coordinates = Noms des cases
action-move-hints = Montrer les coups possibles
action-sound = Son
action-helper = M’avertir si je donne une pièce
action-read-aloud = Lire à voix haute en partie
action-say-again = Répéter
action-club-tools = Outils de club
action-full-screen = Plein écran
action-focus-board = Aller au damier
action-focus-menus = Aller aux menus
action-how-to-play = Règles
action-shortcuts = Clavier
action-log = Journal des erreurs
action-about = À propos de Draughts

## Around the board

square-empty = vide
square-ringed = entourée
square-arrow = flèche vers { $to }
square-selected = choisie
square-jumped = déjà sautée
square-reachable = accessible
square-must-capture = doit prendre
square-movable = peut jouer
card-to-move = À jouer
card-captured =
    { $count ->
        [one] { $count } pièce prise
       *[other] { $count } pièces prises
    }
match-round = partie { $number }
match-strict = stricte
prompt-turn = { $player } : à toi de jouer.
    .detail = Clique sur une pièce puis sur une case, ou fais-la glisser.
    .ringed = Clique sur une pièce entourée de blanc.
prompt-your-turn = À toi de jouer.
prompt-circles = La partie n’avance plus. Tu peux proposer la nulle ou continuer.
prompt-far-ahead = Tu as beaucoup d’avance. Un conseil peut t’aider à finir.
prompt-thinking = L’ordinateur réfléchit…
prompt-paused = La pendule est arrêtée.
    .detail = Reprends quand tu veux.
prompt-earlier = Tu regardes en arrière.
    .detail = C’est une position passée. La partie t’attend.
    .running = C’est une position passée. La pendule tourne toujours.
prompt-looking = Tu ne fais que regarder.
    .detail = Ces coups ne sont pas dans la partie.
prompt-drawn = L’ouverture est tirée au sort.
prompt-choose-dot = Où aller ?
    .detail = Choisis un des points blancs.
prompt-choose-jump = Choisis ta prise.
    .detail = Il y a plusieurs chemins. Clique sur une marque dorée.
prompt-take =
    { $count ->
        [one] Prends la pièce.
        [2] Prends les deux.
        [3] Prends les trois.
        [4] Prends les quatre.
        [5] Prends les cinq.
       *[other] Prends les { $count }.
    }
    .detail = Clique là où ta pièce arrive.
    .most = Il faut en prendre le plus possible. Clique là où ta pièce arrive.
prompt-which-piece = Quelle pièce ?
    .detail = Plusieurs peuvent y aller. Clique sur une pièce entourée.
prompt-which-way = Par où ?
    .detail = Clique sur une pièce marquée que tu veux prendre.
prompt-which-move = Quel coup ?
    .detail = Ce que tu as tapé correspond à plusieurs coups.
prompt-jump-over = Saute par-dessus cette pièce.
    .detail = Pose la tienne derrière, en { $square }.
    .pointed = Clique sur la case vide derrière elle.
prompt-jump-on = Continue la rafle.
    .detail = Clique sur la case suivante ou la dernière.
prompt-compulsory = La prise est obligatoire.
prompt-typing = Entrée joue le coup, Échap l’efface.
prompt-not-a-move = Ce n’est pas un coup.
prompt-hinting = Recherche d’un bon coup…
prompt-may-huff = Tu peux souffler !
    .detail = La pièce marquée n’a pas pris. Clique dessus pour l’enlever, puis joue.
prompt-huffed = Soufflé !
    .detail = Maintenant, joue ton coup.
prompt-was-huffed = Ta pièce a été soufflée.
    .detail = Elle pouvait prendre, et ne l’a pas fait.
prompt-may-stop = Continue, ou arrête-toi.
    .detail = Pour t’arrêter ici, clique encore sur ta pièce.
prompt-solving = L’ordinateur calcule les finales : { $percent } %.
prompt-hint = Essaie { $route }.
    .more = Redemande pour voir le coup.
    .pointed = Suis la flèche.
copied = C’est copié.
copied-game = La partie est dans le presse-papiers.
copied-position = La position est dans le presse-papiers.
deleted-moves = Les coups sont supprimés.
    .detail = « Annuler » les fait revenir.
replace-prompt = Remplacer { $wrong }.
    .detail = Joue le bon coup. Échap garde celui-ci.
replace-done = Le coup est remplacé.
    .detail =
        { $count ->
            [0] C’était le dernier.
            [one] Le coup suivant est conservé.
           *[other] Les { $count } coups suivants sont conservés.
        }
replace-broken = Le coup est remplacé, mais { $broken } n’est plus permis. La suite est gardée en commentaire.
result-withdrawn = Le résultat a changé.
    .detail = Cette ligne finit autrement. « Annuler » rétablit l’ancien résultat.
draw-declined = Pas encore de nulle.
    .detail = L’ordinateur veut continuer.
folded-away = Ce coup a un commentaire ou une variante : va dans le menu Coups, Étudier.
comment-on-game = Commentaire sur la partie
comment-on-move = Commentaire sur ce coup
mark-diagram = Imprimer un diagramme ici
pen = Crayon : dessiner avec le bouton droit
pen-green = Vert
pen-red = Rouge
pen-blue = Bleu
pen-yellow = Jaune
pen-rub-out = Tout effacer ici
study-close = Ranger les outils d’étude
too-long-to-edit = Ce texte est trop long pour être modifié ici. Il est gardé en entier.
too-long-to-take = C’est trop long. Ce champ prend { $most } lettres.
mark-1 = Bon coup
mark-2 = Faute
mark-3 = Coup brillant
mark-4 = Gaffe
mark-5 = Coup intéressant
mark-6 = Coup douteux
read-as = Lire comme un autre jeu
read-in = Les lettres sont fausses
import-title = { $count ->
    [one] Une partie a été trouvée dans ce texte
   *[other] { $count } parties ont été trouvées dans ce texte
}
import-explanation = Vérifie ce qui a été pris. Le reste est gardé en commentaire, et le texte lui-même n’est jamais modifié.
import-move = Joué
import-position = Position
import-left-out = Non joué
import-more = { $count ->
    [one] Et une autre partie.
   *[other] Et { $count } autres parties.
}
progress = Progression
analysis-wins = { $player } : gain en { $moves }
analysis-is-winning = Gain : { $player }
analysis-title = Meilleures suites
analysis-off = Sans analyse
analysis-depth = profondeur { $depth }
analysis-solved = résolu
analysis-beyond = estimations, car les finales ne sont résolues que jusqu’à { $pieces } pièces
analysis-solving = calcul des finales, { $percent } %
analysis-draw = Nulle
analysis-won = Victoire : { $player }. Reviens en arrière pour analyser une position passée.
engine-own = Analyser avec Draughts
engine-analyses = Analyser avec { $name }
engine-added = { $name } est ajouté.
    .detail = C’est lui qui analyse. Tu le trouves à l’Accueil, avec les robots.
engine-missing = { $name } n’est pas parmi tes moteurs : la partie attend. Donne son camp à un autre joueur dans le menu Partie, Joueurs et détails.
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
graph-share = Chances des { $player }
ending-adjust =
    { $count ->
        [one] Équilibrer : { $player } avec un pion de moins
       *[other] Équilibrer : { $player } avec { $count } pions de moins
    }
ending-even = Rejouer sans avantage
ending-you-win = Tu gagnes !
    .named = Gagné, { $player } !
ending-harder = Essayer plus fort : { $level }
ending-easier = Essayer plus facile : { $level }

editor-title = Composer une position
    .detail = Clique sur une case pour poser ou ôter une pièce, ou fais-la glisser.
editor-eraser = Ôter des pièces
editor-turn = Au trait
editor-turn-of = Aux { $player } de jouer
editor-clear = Vider
editor-reset = Position de départ
editor-done = Jouer d’ici
editor-task = L’énoncé, en quelques mots
editor-solution = Jouer la solution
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
button-take = { $count ->
    [one] Prendre la partie
   *[other] Prendre les parties
}
button-play = Jouer
button-home = Accueil
button-delete-set = Supprimer ces règles
button-accept = Accepter
button-decline = Refuser
button-resigns = Abandon : { $player }
button-jump = Prendre
button-think-again = Réfléchir encore
button-forfeit = Perdre la partie
button-way =
    { $count ->
        [one] Chemin { $number } : prend une pièce
       *[other] Chemin { $number } : prend { $count } pièces
    }
button-back-to-game = Revenir à la partie
button-show-again = Revoir
button-next = Suivant
button-next-problem = Problème suivant…
button-next-sheet = Feuille suivante
button-skip = Passer
button-done = Terminé
button-more = Plus
button-less = Moins
ask-forfeit = Prendre ou perdre ?
    .detail = Dans ce jeu, si tu peux prendre, tu dois prendre.
ask-lose = Vraiment perdre la partie ?
    .detail = Sans cette prise ({ $player }), l’autre joueur gagne.
ask-unsaved = Enregistrer les changements de { $file } ?
    .detail = Ce fichier va être fermé. Sinon, il reste tel qu’il était.
ask-not-kept = Enregistrer cette partie ailleurs ?
    .detail = Impossible de la garder dans « Nos parties » pour l’instant. Sinon, ses derniers coups seront perdus.
ask-resign = Abandonner la partie ?
    .detail = L’autre joueur gagne.
ask-draw = Partie nulle ?
    .detail = Si les deux joueurs ({ $white } et { $black }) sont d’accord, la partie s’arrête et personne ne perd.
ask-replace = Remplacer le fichier ?
    .detail = Il existe déjà un fichier nommé { $file }.
ask-changed = Autre chose a modifié { $file }.
    .detail = Si tu le remplaces, l’autre version est gardée à côté.
ask-merge = Autre chose a modifié { $file }.
    .detail = « Garder les deux » reporte tes modifications dans le fichier actuel. Si tu le remplaces, l’autre version est gardée à côté.
ask-utf8 = Changer l’encodage de { $file } ?
    .detail = { $cause } L’UTF-8 a toutes les lettres, mais certains vieux logiciels l’affichent mal.
ask-tags = Indiquer la variante de chaque partie de { $file } ?
    .detail = { $cause } Une balise de plus dans chacune de ces parties l’évite.
problem-title = Cela n’a pas marché
opening = Lecture du fichier…
path-open = Ouvrir une partie
path-add = Ajouter à
path-engine = Choisir le programme du moteur
path-save = Enregistrer sous
path-export = Exporter sous
path-explanation = Ce système n’affiche pas de boîte de fichiers : tape le chemin du fichier.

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
house-huff = Prendre, ou être soufflé
house-stopping = Arrêt en cours de rafle
house-forfeit = Prendre, ou perdre la partie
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
house-landing = Elles se posent juste derrière
house-yes = Oui
house-no = Non
house-draws = Nulles automatiques
house-draw-moves = Coups avant la nulle
house-name-hint = Un nom, pour garder ces règles

games-pasted = Parties collées
games-files = { $count } fichiers
games-new-file = Nouveau fichier
games-filter = Joueur, tournoi, année
games-filter-player = Nom du joueur
games-as = avec { $player }
games-more-filters = Résultat, années
games-years = Années, comme 1990-2000
games-any-result = Tous les résultats
games-won = Gagnées
games-drawn = Nulles
games-lost = Perdues
games-won-by = Gain : { $player }
games-reaching = Seulement les parties passant par la position du damier
games-count = { $shown } sur { $count } parties
games-ticked = { $shown } sur { $count } cochées
games-reach = { $shown } sur { $count } passent par ici
games-all =
    { $number ->
        [one] { $count } partie
       *[other] { $count } parties
    }
games-none = Aucune partie ne correspond.
    .yet = Chaque partie jouée est gardée ici.
games-number = Partie { $number }
games-problem = Problème { $number }
games-moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
games-set-up = Position composée
games-fault = Contient une erreur
games-close = Ranger la liste
games-sheet-title = Titre de la feuille
games-print = Créer le PDF…
games-close-file = Fermer { $file }
games-sort = Ordre de la liste
games-add = Ajouter
games-add-to = Ajouter à { $file }
games-chosen =
    { $count ->
        [0] Ces parties
        [one] La partie cochée
       *[other] { $count } cochées
    }
games-tick = Cocher la partie { $number }
games-untick = Tout décocher
games-delete-ticked = Supprimer
sort-number = Dans leur ordre
sort-first = Premier joueur
sort-second = Second joueur
tab-games = Parties
tab-moves = Coups
tab-lines = Lignes
played-here = Joué ici
played-none = Aucune partie ne passe par ici.
played-move = { $name } : parties { $games }, { $player } : gains { $won }, nulles { $drawn }, pertes { $lost }
deleted-games =
    { $count ->
        [one] Supprimée : { $game }
       *[other] { $count } parties sont supprimées.
    }
    .detail = Tu peux annuler.
file-recovered = Les modifications non enregistrées de { $file } sont de retour.
file-both-changed =
    { $count ->
        [one] Une de tes parties avait aussi changé dans le fichier. Les deux sont gardées, la tienne à la fin.
       *[other] { $count } de tes parties avaient aussi changé dans le fichier. Toutes sont gardées, les tiennes à la fin.
    }
file-not-deleted =
    { $count ->
        [one] Une partie que tu as supprimée avait changé dans le fichier, et y reste.
       *[other] { $count } parties que tu as supprimées avaient changé dans le fichier, et y restent.
    }
file-backup = L’ancien fichier est gardé sous le nom { $file }.
games-round = Ronde { $round }
games-open = Ouvrir la partie { $number } : { $white } contre { $black }
column-result = Résultat
column-length = Coups
result-none = Sans résultat
sheet-next = Coup { $number }, { $player }
sheet-how = Tape-le, comme { $example }, puis Espace. Ou joue-le sur le damier.
sheet-filled = Complété : { $moves }
sheet-earlier = Un autre coup ici remplace celui de la feuille.
sheet-refused = « { $text } » n’a pas été saisi.
sheet-stopped = Appuie sur Échap, puis reprends là. { $cause }
sheet-replace = Corriger
sheet-fill = Prises
sheet-details = Détails
sheet-occasion = Tournoi, ronde et date…

keys-typing = Tape un coup, tel que 32-28 ou c3-d4, puis Entrée.
keys-cursor = La flèche haut ou bas place un curseur sur le damier. Les flèches le déplacent, et Entrée ou Espace saisit et pose une pièce.
keys-escape = Échap annule un coup inachevé, puis quitte le damier. Tab passe d’une commande à l’autre.
keys-drawing = Avec les outils d’étude, Maj+Entrée sur deux cases trace une flèche, et deux fois sur la même un cercle.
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
    .detail = Les trois premiers coups sont tirés parmi les débuts équilibrés. « Rejouer » les reprend, couleurs inversées.
club-strict = Stricte : ni aide ni reprise
    .detail = Ni conseil, ni analyse, ni reprise, et revoir les coups n’arrête pas la pendule.
home-draughts = 10 × 10 · les dames volent
home-checkers = 8 × 8 · dès cinq ans
home-more = Autres jeux
    .detail = et tes règles
home-all = Tous les jeux
home-house = Crée tes propres règles
home-swap = Échanger les couleurs
head-start = Avantage
head-start-none = Sans avantage
head-start-chosen = { $player } : { $what }
head-start-explanation = Le plus fort des deux cède quelque chose.
home-carry-on = Reprendre
    .empty = Chaque partie jouée est gardée ici.
home-all-kept = Toutes ({ $count })
home-lesson = À suivre : { $lesson }
home-lessons-done = Toutes les leçons sont faites
home-lessons-each = Chacun à son rythme
home-puzzles = { $count ->
    [0] Fini pour aujourd’hui
    [one] Encore une aujourd’hui
    [2] Encore deux aujourd’hui
   *[other] Trois pour aujourd’hui
}
home-open = Ouvrir un fichier

## Lessons, puzzles, problems and the review

drill-preparing = Mise en place des pièces…
drill-judging = Voyons…
drill-solved = Bravo !
drill-right = C’est bien ça.
    .detail = Continue.
drill-again = Essaie encore.
drill-watch = Regarde.
drill-piece = Joue la pièce entourée.
    .spoken = Joue la pièce en { $square }.
drill-arrow = À toi : suis la flèche.
lessons-title = Apprendre : { $game }
chapter-rules = Premiers pas
chapter-safety = Rester à l’abri
chapter-tricks = Astuces
lesson-praise-again = Exactement !
lesson-praise-more = C’est réussi !
lesson-finished = { $count ->
    [one] Tu as fini la leçon, avec une étoile.
   *[other] Tu as fini la leçon, avec { $count } étoiles.
}
diploma = Diplôme
diploma-learned = a appris un jeu : { $game }.
diploma-learning = apprend un jeu : { $game }.
diploma-stars = { $count ->
    [0] La première étoile attend.
    [one] Une étoile gagnée.
   *[other] { $count } étoiles gagnées.
}
diploma-print = Imprimer…
voice-missing = Aucune voix pour cette langue.
    .linux = Voix : installe speech-dispatcher et espeak-ng.
rules-title = Règles : { $game }
puzzles-title = Énigmes : { $game }
puzzles-number = Énigme { $number }
puzzles-own = Celle-ci vient de l’une de tes parties.
puzzles-about = Un coup vaut mieux que tous les autres. Peux-tu le trouver ?
puzzles-grade = Niveau : { $grade }
puzzles-finding = Recherche d’une énigme…
puzzles-none = Aucune énigme trouvée.
    .detail = Ces règles offrent peu de pièges. Essaie un autre niveau ou un autre jeu.
puzzles-any-theme = Tout thème
puzzles-theme = Thème : { $theme }
puzzles-back = Tu l’as déjà vue. Vas-tu trouver cette fois ?
puzzles-today = Aujourd’hui : { $number } sur 3
puzzles-done = Voilà les trois du jour !
    .detail = Trois autres t’attendront à ton retour.
puzzles-more = Encore des énigmes
problems-title = Problème { $number } sur { $count }
problems-none = Pas d’autre problème par là.
    .detail = Les autres parties n’ont rien à résoudre.
problems-tally = Résolus : { $solved } sur { $count }
    .detail = Du premier coup : { $first }.
problem-composing = La solution
    .detail = Joue-la sur le damier, pour les deux camps.
problem-unfitting = Certains coups ne vont plus
    .detail = Ils sont gardés en commentaire.
problem-added = Ajouté sous le numéro { $count }
    .detail = { $file }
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
review-given = { $count ->
    [one] 1 pièce donnée
   *[other] { $count } pièces données
}
review-good = { $count ->
    [0] Le coup { $number } était bon : sans danger.
    [one] Le coup { $number } était bon : une pièce prise.
   *[other] Le coup { $number } était bon : { $count } pièces prises.
}
review-show-trap = Voir le piège
review-show-played = Voir le coup joué
review-show-better = Voir un meilleur coup
review-nothing = Aucun coup n’a tout décidé.
    .detail = L’ordinateur n’a trouvé aucune faute nette.
review-kept = Gardé en énigme.
    .detail = Tu la retrouveras dans « Énigmes ».

## Personnes et robots

animal-rabbit = Lapin
animal-bear = Ours
animal-fox = Renard
animal-owl = Hibou
animal-cat = Chat
animal-frog = Grenouille
animal-lion = Lion
animal-panda = Panda
guest = Invité
someone-new = Nouveau
pick-a-face = Choisis un visage
who-learns = Qui apprend ?
who-people = Qui joue ici
seat-who = Qui prend les { $player } ?
seat-against = Qui joue contre { $name } ?
seat-goes-first = commence
seat-the-computer = L’ordinateur
try-next = À essayer
stars = { $count ->
    [0] pas encore d’étoile
    [one] une étoile
   *[other] { $count } étoiles
}
score-none = Pas encore joué
person-page = Nom, scores et parties de { $name }
person-name = Nom, si tu veux
person-scores = Scores
person-learning = Étoiles : { $stars } · Énigmes résolues : { $puzzles } · Niveau : { $grade }
person-names = As-tu joué sous l’un de ces noms ?
person-games = { $count ->
    [0] Pas encore de partie
    [one] Une partie
   *[other] { $count } parties
}
person-remove = Retirer…
button-remove = Retirer
ask-remove = Retirer { $name } ?
    .detail = Ses leçons et ses énigmes partent aussi. Ses parties restent dans « Nos parties ».
person-damaged = Le fichier d’une personne était endommagé. Il est gardé sous { $file }.
remark-hello = Bonjour ! On joue ?
remark-find-jump = Tu vois une prise ?
remark-my-king = J’ai une dame.
remark-your-king = Une dame ! Bravo.
remark-i-took = { $count ->
    [one] J’en prends une.
   *[other] J’en prends { $count }.
}
remark-you-took = { $count ->
    [one] Bien pris !
   *[other] Oh, { $count } d’un coup !
}
praise-winner = Bien joué !
praise-loser = Merci pour la partie !
praise-named = Belle partie, { $player } !
praise-jump = Ta rafle de { $count } pièces était belle.
praise-king = Tu as fait une dame.
praise-pieces = { $count ->
    [one] Tu as pris une pièce.
   *[other] Tu as pris { $count } pièces.
}
