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
coach-title-huffing = Souffler
coach-title-jumping-on = Prendre, et prendre encore
coach-title-choosing = Quelle prise ?
coach-title-crowning = Aller à dame
coach-title-king = Ce que sait faire la dame
coach-title-kings-are-safe = Seule une dame prend une dame
coach-title-winning = Gagner la partie
coach-title-giving-away = Qui perd gagne
coach-title-is-it-safe = Sans danger ?
coach-title-running-away = Se sauver
coach-title-guarding = Protéger un ami
coach-title-swapping = Un échange
coach-title-blocking = Bloquer
coach-title-fork = La fourchette
coach-title-in-between = La lunette
coach-title-little-game = Une petite partie
coach-title-whole-game = Une vraie partie
coach-title-diploma = Ton diplôme
coach-title-two-for-one = Un pour deux
coach-title-trapping = Piéger une pièce
coach-title-breaking-through = Percer
coach-title-last-pieces = Les dernières pièces
coach-title-race = La course
coach-title-two-kings = Deux dames contre une
coach-title-king-hunts = La dame part en chasse

## What the lessons teach

coach-teach-step = Un pion avance d’une case, en diagonale. Il reste sur les cases foncées.
coach-teach-step-straight = Un pion va d’une case, tout droit ou de côté. Il ne recule jamais.
coach-teach-jump = Pour prendre une pièce, saute par-dessus jusqu’à la case vide derrière elle.
coach-teach-jump-forwards = Un pion ne prend jamais en arrière.
coach-teach-jump-backwards = Un pion prend aussi en arrière.
coach-teach-jump-sideways = Un pion prend en avant ou de côté.
coach-teach-straight-jumps = Dans ce jeu, on prend aussi tout droit et de côté, de case foncée en case foncée.
coach-teach-must-jump = Si une de tes pièces peut prendre, tu dois prendre. Aucun autre coup n’est permis.
coach-teach-jump-or-forfeit = Si une de tes pièces peut prendre, tu dois prendre. Si tu refuses, tu perds la partie.
coach-teach-may-jump = Dans ce jeu, la prise n’est pas obligatoire. Tu peux jouer un autre coup.
coach-task-huff = La pièce marquée n’a pas pris. Souffle-la, puis joue.
coach-flaw-no-huff = Clique d’abord sur la pièce marquée.
coach-teach-jumping-on = Si tu peux encore prendre après un saut, ton tour continue. Tu peux même tourner.
coach-teach-choose-freely = Quand il y a plusieurs prises, tu choisis. Compte avant de sauter !
coach-teach-choose-most = Quand il y a plusieurs prises, il faut choisir celle qui prend le plus de pièces.
coach-teach-choose-most-then-kings = Il faut prendre le plus de pièces. À égalité, prends le plus de dames.
coach-teach-choose-king = Si une dame et un pion peuvent prendre, la dame passe d’abord. Sinon, tu choisis.
coach-teach-choose-italian = Il faut prendre le plus de pièces. À égalité, prends avec une dame ; puis le plus de dames, le plus tôt possible.
coach-teach-choose-value = Il faut prendre ce qui vaut le plus : une dame vaut plus qu’un pion, mais moins que deux. À égalité, prends avec une dame.
coach-teach-crowning = Un pion qui finit son coup sur la dernière rangée devient une dame.
coach-teach-first-king = Un pion qui finit son coup sur la dernière rangée devient une dame, et la première dame gagne.
coach-teach-crowned-at-once = Un pion qui touche la dernière rangée devient aussitôt une dame. S’il le peut, il continue de prendre en dame.
coach-teach-passing-through = S’il doit en repartir pour prendre encore, il reste un pion.
coach-teach-king-waits = La nouvelle dame attend ton prochain tour.
coach-teach-short-king = Une dame va d’une case et prend comme un pion, mais en arrière comme en avant.
coach-teach-flying-king = Une dame glisse aussi loin qu’elle veut, même en arrière. Elle peut prendre de loin.
coach-teach-king-lands-next = Une dame glisse aussi loin qu’elle veut, même en arrière. Elle peut prendre de loin, mais se pose juste derrière la pièce.
coach-teach-king-rests = Tant que tu as un pion, une dame se repose après { $limit } coups de suite sans prise.
coach-teach-kings-are-safe = Dans ce jeu, un pion ne peut pas prendre une dame. Seule une autre dame le peut.
coach-teach-winning = Tu gagnes quand l’autre ne peut plus jouer. Prends toutes ses pièces, ou bloque celles qui restent.
coach-teach-winning-without-king = Tu gagnes aussi quand l’autre ne peut plus jouer. Prends toutes ses pièces, ou bloque celles qui restent.
coach-teach-giving-away = Dans ce jeu, tu gagnes quand tu n’as plus de pièce, ou plus de coup.
coach-teach-make-them-jump = Oblige donc l’autre à prendre !
coach-teach-leave-only-a-jump = Ne laisse à l’autre qu’une prise à jouer.
coach-teach-is-it-safe = Regarde avant de jouer. L’autre pourrait-il te prendre là ?
coach-teach-running-away = Quand une de tes pièces peut être prise, mets-la à l’abri.
coach-teach-guarding = On ne peut pas prendre sans case où se poser. Place un ami derrière.
coach-teach-swapping = Perdre une pièce n’est pas grave si tu reprends aussitôt.
coach-teach-blocking = Celui qui ne peut plus jouer a perdu. Ferme toutes les issues.
coach-teach-fork = Une pièce peut en attaquer deux à la fois. Une seule pourra fuir.
coach-teach-in-between = Place-toi entre deux pièces. L’une peut fuir, mais pas les deux.
coach-teach-two-for-one = L’autre aussi est obligé de prendre. Donne une pièce pour en reprendre plus.
coach-teach-trapping = Cherche un coup qui gagne une pièce, quoi que fasse l’autre.
coach-teach-slip-past = Trouve un passage entre les gardes, jusqu’à la dernière rangée.
coach-teach-open-the-way = Parfois, on donne un pion pour ouvrir la porte à un autre.
coach-teach-last-pieces = Pense à la suite. Donne tes pièces dans le bon ordre, même la dernière.
coach-teach-race = Seule la première dame compte. Compte les pas, et choisis le pion que rien n’arrête.
coach-teach-two-kings = Avec tes deux dames, pousse la dame seule vers le bord, jusqu’à ce qu’elle n’ait plus de coup sûr. Elle va tenter de fuir !
coach-teach-king-hunts = Une dame garde toute une ligne. Place-la pour que les dernières pièces ne passent pas. Elles vont essayer !

## Tasks

coach-task-step = Va sur l’étoile.
coach-task-take =
    { $count ->
        [1] Prends une pièce.
       *[other] Prends { $pieces } d’un seul coup.
    }
coach-task-find-jump = Trouve la pièce qui doit prendre, et prends.
coach-task-take-most = Prends le plus de pièces possible.
coach-task-take-king = Prends la dame.
coach-task-take-with-king = Prends avec la pièce qui passe d’abord.
coach-task-crown = Va à dame.
coach-task-crown-in = Va à dame en { $moves }.
coach-task-block = Bloque la dernière pièce pour qu’elle ne puisse plus bouger.
coach-task-win-in =
    { $count ->
        [1] Gagne avec ce coup.
       *[other] Gagne en { $moves } au plus.
    }
coach-task-give-and-take = Donne { $given }, puis prends { $taken }.
coach-task-trap = Piège une pièce, et prends-la.
coach-task-stay-safe = Joue sans te faire prendre.
coach-task-run-away = Sauve la pièce en danger.
coach-task-guard = Protège la pièce en danger.
coach-task-swap = Laisse prendre une pièce, puis reprends.
coach-task-attack-two = Attaque deux pièces à la fois, puis prends-en une.
coach-task-gain = Trait aux { $side }. Gagne { $pieces }.
coach-task-win = Les { $side } jouent et gagnent.
coach-task-draw = Les { $side } jouent et font nulle.
coach-task-best = Trouve les meilleurs coups des { $side }.
coach-task-no-solution = Le fichier ne donne pas de solution : l’ordinateur juge tes premiers coups.
coach-task-improve = Trouve un meilleur coup pour les { $side }.

## Wrong tries

coach-flaw-misses-square = Ce n’est pas le chemin de l’étoile.
coach-flaw-takes-too-few =
    { $count ->
        [0] Ce coup ne prend rien. Cherche une prise.
       *[other] Ce coup prend seulement { $pieces }. Tu peux en prendre plus.
    }
coach-flaw-no-king = Comme ça, tu ne vas pas à dame à temps.
coach-flaw-gets-jumped = Là, on peut te prendre.
coach-flaw-no-swap = Ce n’est pas un échange égal.
coach-flaw-not-guarded = C’est sans danger aussi. Cette fois, laisse ta pièce et place un ami derrière.
coach-flaw-attacks-too-few = Cherche un coup qui attaque deux pièces pour en gagner une.
coach-flaw-does-not-block = Cette pièce peut encore bouger.
coach-flaw-too-slow = Comme ça, tu ne gagnes pas à temps.
coach-flaw-gains-nothing = Ce coup ne gagne pas de pièce.
coach-flaw-gains-less = Ce coup gagne { $pieces }, mais tu peux gagner plus.
coach-flaw-misses-win = Ce coup laisse échapper la victoire.
coach-flaw-same-as-game = C’est le coup de la partie. Cherches-en un autre.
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
coach-theme-king = Piéger une dame
coach-theme-long-shot = Une longue rafle
coach-puzzle-title = Énigme { $number }, niveau { $grade }
coach-too-few-puzzles = Énigmes trouvées : { $found } sur { $count }.

## What a move cost

coach-loses-game = Ce coup perd la partie.
coach-can-win = Ton adversaire ({ $player }) peut gagner, quoi que tu fasses.
coach-loses-pieces = Ce coup perd { $gain }.
coach-can-trade =
    { $count ->
        [0] Ton adversaire ({ $player }) peut prendre { $taken } sans rien rendre.
       *[other] Ton adversaire ({ $player }) peut donner { $given } et prendre { $taken }.
    }
coach-loses-king = Ce coup perd une dame.
coach-can-catch-king = Ton adversaire ({ $player }) peut la prendre pour un pion au plus.
coach-lets-through = Ce coup laisse passer un pion.
coach-can-crown = Ton adversaire ({ $player }) peut maintenant aller à dame.
coach-missed-win = Tu pouvais gagner.
coach-could-win = Un autre coup ne laissait aucune issue à ton adversaire ({ $player }).
coach-missed-gain = Tu pouvais prendre { $taken }.
coach-could-trade =
    { $count ->
        [0] Cela ne te coûtait rien.
       *[other] Cela te coûtait seulement { $given }.
    }
coach-missed-king = Tu pouvais aller à dame.
coach-could-crown = Un autre coup faisait passer un pion malgré ton adversaire ({ $player }).
coach-are-you-sure = Vraiment ?
coach-loses-lead = Ce coup te fait perdre ton avance.
coach-was-winning = Tu étais en train de battre ton adversaire ({ $player }).
coach-weakens = La partie devient bien plus dure.
coach-has-better-game = Un autre coup était bien meilleur contre ton adversaire ({ $player }).

## Why a hint is good

coach-hint-only-move = C’est ton seul coup.
coach-hint-wins = Ce coup gagne la partie.
coach-hint-gains =
    { $count ->
        [0] Ce coup gagne { $taken }.
       *[other] Tu donnes { $given } et tu prends { $taken }.
    }
coach-hint-crowns = Ce coup te mène à dame.
coach-hint-takes-back = On vient de te prendre une pièce. À toi de reprendre !
coach-hint-parries = Tu risquais de perdre { $gain }. Ce coup l’empêche.
coach-hint-threatens = Ce coup menace de gagner { $gain }.
coach-hint-swaps = L’échange est égal : tu prends autant que tu donnes.
coach-hint-concedes = Tu es en difficulté, et ce coup limite les dégâts.
coach-hint-safe = C’est sans danger : aucune de tes pièces ne peut être prise juste après.
