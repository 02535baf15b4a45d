## Numbers in words

coach-number =
    { $count ->
        [1] un
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
        [10] dix
       *[other] { $count }
    }
coach-pieces =
    { $count ->
        [1] une pièce
       *[other] { $number } pièces
    }
coach-moves =
    { $count ->
        [1] un coup
       *[other] { $number } coups
    }

## The lessons’ titles

coach-title-moving = Avancer
coach-title-jumping = Prendre
coach-title-straight-jumps = Prendre tout droit
coach-title-must-jump = Il faut prendre
coach-title-may-jump = On peut prendre
coach-title-jumping-on = Prendre, et prendre encore
coach-title-choosing = Quelle prise ?
coach-title-crowning = Aller à dame
coach-title-king = Ce que sait faire la dame
coach-title-kings-are-safe = Seule une dame prend une dame
coach-title-winning = Gagner la partie
coach-title-giving-away = Qui perd gagne
coach-title-two-for-one = Une donnée, deux prises
coach-title-trapping = Piéger une pièce
coach-title-breaking-through = Percer
coach-title-last-pieces = Les dernières pièces
coach-title-race = La course
coach-title-two-kings = Deux dames contre une
coach-title-king-hunts = La dame part en chasse

## What the lessons teach

coach-teach-step = Un pion avance d’une case, en diagonale. Il reste sur les cases foncées.
coach-teach-step-straight = Un pion va d’une case, tout droit ou de côté. Il ne recule jamais.
coach-teach-jump = Pour prendre une pièce, sautez par-dessus jusqu’à la case vide derrière elle.
coach-teach-jump-forwards = Un pion ne prend jamais en arrière.
coach-teach-jump-backwards = Un pion prend aussi en arrière.
coach-teach-jump-sideways = Un pion prend en avant ou de côté.
coach-teach-straight-jumps = Dans ce jeu, on prend aussi tout droit et de côté, de case foncée en case foncée.
coach-teach-must-jump = Si une de vos pièces peut prendre, vous devez prendre. Aucun autre coup n’est permis.
coach-teach-jump-or-forfeit = Si une de vos pièces peut prendre, vous devez prendre. Qui refuse perd la partie.
coach-teach-may-jump = Dans ce jeu, vous n’êtes pas obligé de prendre. Vous pouvez jouer un autre coup.
coach-teach-jumping-on = Si vous pouvez encore prendre après un saut, votre tour continue. Vous pouvez même tourner.
coach-teach-choose-freely = Quand il y a plusieurs prises, vous choisissez. Comptez avant de sauter !
coach-teach-choose-most = Quand il y a plusieurs prises, il faut choisir celle qui prend le plus de pièces.
coach-teach-choose-most-then-kings = Il faut prendre le plus de pièces. À égalité, prenez le plus de dames.
coach-teach-choose-king = Si une dame et un pion peuvent prendre, la dame passe d’abord. Sinon, vous choisissez.
coach-teach-choose-italian = Il faut prendre le plus de pièces. À égalité, prenez avec une dame ; puis le plus de dames, le plus tôt possible.
coach-teach-choose-value = Il faut prendre ce qui vaut le plus : une dame vaut plus qu’un pion, mais moins que deux. À égalité, prenez avec une dame.
coach-teach-crowning = Un pion qui finit son coup sur la dernière rangée devient une dame.
coach-teach-first-king = Un pion qui finit son coup sur la dernière rangée devient une dame, et la première dame gagne.
coach-teach-crowned-at-once = Un pion qui touche la dernière rangée devient aussitôt une dame. S’il le peut, il continue de prendre en dame.
coach-teach-passing-through = S’il doit en repartir pour prendre encore, il reste un pion.
coach-teach-king-waits = La nouvelle dame attend votre prochain tour.
coach-teach-short-king = Une dame va d’une case et prend comme un pion, mais en arrière comme en avant.
coach-teach-flying-king = Une dame glisse aussi loin qu’elle veut, même en arrière. Elle peut prendre de loin.
coach-teach-king-lands-next = Une dame glisse aussi loin qu’elle veut, même en arrière. Elle peut prendre de loin, mais se pose juste derrière la pièce.
coach-teach-king-rests = Tant que vous avez un pion, une dame se repose après { $limit } coups de suite sans prise.
coach-teach-kings-are-safe = Dans ce jeu, un pion ne peut pas prendre une dame. Seule une autre dame le peut.
coach-teach-winning = Vous gagnez quand l’autre ne peut plus jouer. Prenez toutes ses pièces, ou bloquez celles qui restent.
coach-teach-winning-without-king = Vous gagnez aussi quand l’autre ne peut plus jouer. Prenez toutes ses pièces, ou bloquez celles qui restent.
coach-teach-giving-away = Dans ce jeu, vous gagnez quand vous n’avez plus de pièce, ou plus de coup.
coach-teach-make-them-jump = Obligez donc l’autre à prendre !
coach-teach-leave-only-a-jump = Ne laissez à l’autre qu’une prise à jouer.
coach-teach-two-for-one = L’autre aussi est obligé de prendre. Donnez une pièce pour en reprendre davantage.
coach-teach-trapping = Cherchez un coup après lequel vous prenez une pièce, quoi que fasse l’autre.
coach-teach-slip-past = Trouvez un passage entre les gardes, jusqu’à la dernière rangée.
coach-teach-open-the-way = Parfois, on donne un pion pour ouvrir la porte à un autre.
coach-teach-last-pieces = Prévoyez la suite : donnez vos pièces dans le bon ordre, sans garder la dernière sur les bras.
coach-teach-race = Seule la première dame compte. Comptez les pas, et choisissez le pion que rien n’arrête.
coach-teach-two-kings = Avec vos deux dames, poussez la dame seule vers le bord, jusqu’à ce qu’elle n’ait plus de coup sûr. Elle va tenter de fuir !
coach-teach-king-hunts = Une dame garde toute une ligne. Placez-la pour que les dernières pièces ne passent pas. Elles vont essayer !

## Tasks

coach-task-step = Allez sur la case marquée.
coach-task-walk = Allez sur la case marquée en { $moves }.
coach-task-take =
    { $count ->
        [1] Prenez une pièce.
       *[other] Prenez { $pieces } d’un seul coup.
    }
coach-task-find-jump = Trouvez la pièce qui doit prendre, et prenez.
coach-task-take-most = Prenez le plus de pièces possible.
coach-task-take-king = Prenez la dame.
coach-task-take-with-king = Prenez avec la pièce qui passe d’abord.
coach-task-crown = Allez à dame.
coach-task-crown-in = Allez à dame en { $moves }.
coach-task-block = Bloquez la dernière pièce pour qu’elle ne puisse plus bouger.
coach-task-win-in =
    { $count ->
        [1] Gagnez avec ce coup.
       *[other] Gagnez en { $moves } au plus.
    }
coach-task-give-and-take = Donnez { $given }, puis prenez { $taken }.
coach-task-trap = Piégez une pièce, et prenez-la.
coach-task-gain = Trait aux { $side }. Gagnez { $pieces }.
coach-task-win = Les { $side } jouent et gagnent.
coach-task-draw = Les { $side } jouent et font nulle.
coach-task-best = Trouvez les meilleurs coups des { $side }.
coach-task-no-solution = Le fichier ne donne pas de solution : l’ordinateur juge vos premiers coups.
coach-task-improve = Trouvez un meilleur coup pour les { $side }.

## Wrong tries

coach-flaw-misses-square = Ce n’est pas le chemin de la case marquée.
coach-flaw-takes-too-few =
    { $count ->
        [0] Ce coup ne prend rien. Cherchez une prise.
       *[other] Ce coup prend seulement { $pieces }. Vous pouvez en prendre plus.
    }
coach-flaw-no-king = Ainsi, vous n’allez pas à dame à temps.
coach-flaw-does-not-block = Cette pièce peut encore bouger.
coach-flaw-too-slow = Ainsi, vous ne gagnez pas à temps.
coach-flaw-gains-nothing = Ce coup ne gagne pas de pièce.
coach-flaw-gains-less = Ce coup gagne { $pieces }, mais vous pouvez gagner plus.
coach-flaw-misses-win = Ce coup laisse échapper la victoire.
coach-flaw-same-as-game = C’est le coup de la partie. Cherchez-en un autre.
coach-flaw-weaker = Il y a un meilleur coup.
coach-flaw-not-recorded = La solution de l’auteur donne un autre coup.

## Puzzles

coach-grade =
    { $grade ->
        [1] Premiers pas
        [2] Facile
        [3] Moyen
        [4] Corsé
        [5] Difficile
       *[other] Maître
    }
coach-puzzle-title = Exercice { $number }, niveau { $grade }
coach-too-few-puzzles = Exercices trouvés : { $found } sur { $count }.

## What a move cost

coach-loses-game = Ce coup perd la partie.
coach-can-win = L’adversaire ({ $player }) peut gagner, quoi que vous fassiez.
coach-loses-pieces = Ce coup perd { $gain }.
coach-can-trade =
    { $count ->
        [0] L’adversaire ({ $player }) peut prendre { $taken } sans rien rendre.
       *[other] L’adversaire ({ $player }) peut donner { $given } et prendre { $taken }.
    }
coach-loses-king = Ce coup perd une dame.
coach-can-catch-king = L’adversaire ({ $player }) peut la prendre pour un pion au plus.
coach-lets-through = Ce coup laisse passer un pion.
coach-can-crown = L’adversaire ({ $player }) peut maintenant aller à dame.
coach-missed-win = Vous pouviez gagner.
coach-could-win = Un autre coup ne laissait aucune issue à l’adversaire ({ $player }).
coach-missed-gain = Vous pouviez prendre { $taken }.
coach-could-trade =
    { $count ->
        [0] Cela ne vous coûtait rien.
       *[other] Cela vous coûtait seulement { $given }.
    }
coach-missed-king = Vous pouviez aller à dame.
coach-could-crown = Un autre coup faisait passer un pion malgré l’adversaire ({ $player }).

## Why a hint is good

coach-hint-only-move = C’est votre seul coup.
coach-hint-wins = Ce coup gagne la partie.
coach-hint-gains =
    { $count ->
        [0] Ce coup gagne { $taken }.
       *[other] Vous donnez { $given } et prenez { $taken }.
    }
coach-hint-crowns = Ce coup vous mène à dame.
coach-hint-takes-back = On vient de vous prendre, et ce coup reprend.
coach-hint-parries = Vous risquiez de perdre { $gain }. Ce coup l’empêche.
coach-hint-threatens = Ce coup menace de gagner { $gain }.
coach-hint-swaps = L’échange est égal : vous prenez autant que vous donnez.
coach-hint-concedes = Vous êtes en difficulté, et ce coup limite les dégâts.
coach-hint-safe = C’est un coup sûr : aucune de vos pièces ne peut être prise juste après.
