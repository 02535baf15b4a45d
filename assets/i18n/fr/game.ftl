# A player may be called "Anne" or "Blancs". A verb agrees with $player only where $who says which it is.

language-name = Français

## Sides and pieces

white = Blancs
black = Noirs
red = Rouges
computer = Ordinateur
level-name =
    { $level ->
        [0] Premier copain
        [1] Apprenti
        [2] Débutant
        [3] Dilettante
        [4] Amateur
        [5] Joueur de club
        [6] Champion du club
        [7] Expert
       *[8] Grand maître
    }
white-man = pion blanc
white-king = dame blanche
red-man = pion rouge
red-king = dame rouge
black-man = pion noir
black-king = dame noire

## Variants

variant-ga242 = Dames (la boîte GA242)
    .short = Dames
    .pitch = Les coups du jeu international, sur un damier inversé, sans nulle automatique.
    .also = la boîte GA242
variant-checker-it-out = Checkers (la boîte Checker It Out)
    .short = Checkers
    .pitch = Les coups des dames américaines. Qui ne prend pas perd. Pas de nulle automatique.
    .also = américain · Checker It Out
variant-international = Dames internationales
    .short = International
    .pitch = Les coups de la boîte GA242, avec les nulles et le damier des tournois.
    .also = Règles de tournoi
variant-english = Dames américaines (ou anglaises)
    .short = Dames américaines
    .pitch = Les coups de Checker It Out, avec les nulles des tournois.
    .also = dames anglaises
variant-russian = Dames russes
    .short = Russe
    .pitch = Les dames volent, et un pion peut devenir dame en pleine rafle.
    .also = Chachki
variant-brazilian = Dames brésiliennes
    .short = Brésilien
    .pitch = Les règles du jeu international, sur un petit damier.
    .also = Damas
variant-pool = Pool checkers
    .short = Pool checkers
    .pitch = Comme le brésilien, mais la prise est au choix, et les Noirs commencent.
    .also = pool américain
variant-italian = Dames italiennes
    .short = Italien
    .pitch = Comme Checkers, mais un pion ne prend pas de dame, et la prise est majoritaire.
    .also = Dama
variant-spanish = Dames espagnoles
    .short = Espagnol
    .pitch = Les pions avancent, les dames volent. Le même jeu que le portugais.
    .also = Damas
variant-portuguese = Dames portugaises
    .short = Portugais
    .pitch = Le même jeu que l’espagnol, sous son propre nom.
    .also = Damas clássicas
variant-czech = Dames tchèques
    .short = Tchèque
    .pitch = Les pions avancent, les dames volent. La dame prend en priorité.
    .also = Dáma
variant-thai = Dames thaïlandaises
    .short = Thaï
    .pitch = Huit pions chacun. La dame vole, mais se pose juste derrière sa prise.
    .also = Makhos
variant-canadian = Dames canadiennes
    .short = Canadien
    .pitch = Les règles du jeu international, sur le plus grand damier.
    .also = Trente pions chacun
variant-frisian = Dames frisonnes
    .short = Frison
    .pitch = On prend aussi tout droit, en arrière et de côté.
    .also = Frysk damjen
variant-frysk = Frysk! (cinq pions chacun)
    .short = Frysk!
    .pitch = Les règles du frison, avec cinq pions chacun.
    .also = Une partie rapide
variant-turkish = Dames turques
    .short = Turc
    .pitch = Les pièces vont tout droit, sur toutes les cases.
    .also = Dama
variant-antidraughts = Qui perd gagne
    .short = Qui perd gagne
    .pitch = Donne toutes tes pièces pour gagner.
    .also = À l’envers
variant-breakthrough = Percée
    .short = Percée
    .pitch = La première dame gagne la partie.
    .also = Une course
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
brief-forfeit = prendre ou perdre la partie
brief-huff = on souffle
brief-may-stop = on prend autant qu’on veut
brief-free = prise au choix
brief-king-first = la dame prend d’abord
brief-value = la plus grande valeur
brief-most = prise majoritaire

## Refusals

refuse-game-over = La partie est finie.
    .detail = On ne peut plus jouer.
    .pointed = On ne peut plus jouer.
refuse-no-piece = Cette case est vide.
    .detail = Il n’y a pas de pièce en { $squares }.
    .pointed = Commence par une de tes pièces.
refuse-not-your-turn = { $player } : à toi de jouer.
    .detail = La pièce en { $squares } est à l’autre joueur.
    .pointed = Cette pièce est à l’autre joueur.
refuse-blocked = Cette pièce est bloquée.
    .detail = Elle n’a ni case libre ni prise.
    .pointed = Elle ne peut aller nulle part. Essaies-en une autre.
refuse-occupied = Cette case est occupée.
    .detail = Une pièce ne se pose que sur une case vide.
    .pointed = Une pièce ne se pose que sur une case vide.
refuse-not-diagonal = Les pièces vont en diagonale.
    .detail = Elles restent sur les cases foncées.
    .pointed = Elles restent sur les cases foncées.
refuse-not-straight = Les pièces vont en ligne droite.
    .detail = Ce jeu n’a pas de coups en diagonale.
    .pointed = Ce jeu n’a pas de coups en diagonale.
refuse-man-backwards = Un pion ne recule pas.
    .detail = Seule une dame peut revenir en arrière.
    .pointed = Seule une dame peut revenir en arrière.
refuse-man-too-far = Un pion avance d’une case.
    .detail = Il ne va plus loin qu’en sautant une pièce voisine.
    .pointed = Il ne va plus loin qu’en sautant.
refuse-king-too-far = Dans ce jeu, la dame va d’une case.
    .detail = Elle ne va plus loin qu’en sautant une pièce voisine.
    .pointed = Elle ne va plus loin qu’en sautant.
refuse-own-piece = On ne saute pas sa propre pièce.
    .detail = Celle en { $squares } barre le passage.
    .pointed = La pièce marquée barre le passage.
refuse-two-pieces = On ne saute qu’une pièce à la fois.
    .detail = Les pièces en { $squares } barrent le passage.
    .pointed = Les pièces marquées barrent le passage.
refuse-capture-backwards = Dans ce jeu, un pion ne prend pas en arrière.
    .detail = Seule une dame le peut.
    .pointed = Seule une dame le peut.
refuse-man-takes-king = Dans ce jeu, un pion ne prend pas une dame.
    .detail = Seule une dame peut prendre celle en { $squares }.
    .pointed = Seule une dame peut prendre celle qui est marquée.
refuse-land-behind = Pose-toi juste derrière la pièce sautée.
    .detail = C’est la case voisine de { $squares }.
    .pointed = C’est la première case après la pièce marquée.
refuse-already-jumped = On ne saute pas deux fois la même pièce.
    .detail = Celle en { $squares } reste en place jusqu’à la fin de la rafle.
    .pointed = La pièce pâle reste en place jusqu’à la fin de la rafle.
refuse-turning-back = Une rafle ne fait pas demi-tour.
    .detail = Continue tout droit ou de côté.
    .pointed = Continue tout droit ou de côté.
refuse-crowning-ends = Le coup s’arrête à la dernière rangée.
    .detail = La nouvelle dame pourra prendre au tour suivant.
    .pointed = La nouvelle dame pourra prendre au tour suivant.
refuse-king-rests = Cette dame doit se reposer.
    .detail = Tant que tu as un pion, une même dame ne joue que { $limit } coups de suite sans prendre.
    .pointed = Elle a joué { $limit } coups de suite. Joue une autre pièce.
refuse-must-capture = { $player }, il faut prendre.
    .detail =
        { $count ->
            [one] La pièce en { $squares } doit prendre.
           *[other] Une des pièces en { $squares } doit prendre.
        }
    .pointed =
        { $count ->
            [one] Joue la pièce entourée d’or.
           *[other] Joue une des pièces entourées d’or.
        }
refuse-must-capture-backwards = { $player }, il faut prendre.
    .detail = Dans ce jeu, le pion prend aussi en arrière : { $best }.
    .pointed = Ici, le pion prend aussi en arrière. Cherche l’anneau d’or.
refuse-must-capture-straight = { $player }, il faut prendre.
    .detail = Dans ce jeu, on prend aussi en ligne et en colonne : { $best }.
    .pointed = Ici, on prend aussi tout droit. Cherche l’anneau d’or.
refuse-capture-goes-on = La rafle doit continuer.
    .detail = Prends tant que c’est possible, comme dans { $best }.
    .pointed = Suis les points dorés jusqu’au bout.
refuse-land-to-go-on = La dame doit se poser là où elle peut encore prendre.
    .detail = Par exemple { $best }.
    .pointed = Les points dorés montrent un chemin.
refuse-most-pieces = { $player }, il faut prendre le plus de pièces.
    .detail = { $tried } en prend { $tried_pieces } ; { $best } en prend { $best_pieces }.
    .pointed = Par là, tu en prends { $tried_pieces }. En suivant les points, { $best_pieces }.
refuse-most-kings = { $player }, il faut prendre le plus de dames.
    .detail = { $tried } en prend { $tried_kings } ; { $best } en prend { $best_kings }.
    .pointed = Par là, tu en prends { $tried_kings }. En suivant les points, { $best_kings }.
refuse-kings-first = { $player }, il faut prendre une dame au plus tôt.
    .detail = { $best } en rencontre une avant { $tried }.
    .pointed = Le chemin en pointillé en rencontre une plus tôt.
refuse-greatest-value = { $player }, il faut prendre la plus grande valeur.
    .detail = Une dame vaut un peu moins de deux pions, donc { $best } l’emporte sur { $tried }.
    .pointed = Une dame vaut presque deux pions : suis les points.
refuse-king-captures = C’est à une dame de prendre.
    .detail = Dans ce jeu, { $best } passe avant { $tried }.
    .pointed = Ici, la dame passe avant le pion. Suis les points.

move-unreadable = « { $text } » n’est pas un coup. Donne la case de départ et la case d’arrivée.
move-no-such-square = Ce damier n’a pas de case { $square }.
move-ambiguous = Cela correspond à plusieurs rafles : { $routes }.
spoken-move =
    { $count ->
        [0] { $player } : de { $from } à { $to }.
       *[other] { $player } : de { $from } à { $to }, en prenant { $victims }.
    }
spoken-crowning = Le pion devient dame.
spoken-huff = La pièce en { $square } est soufflée.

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
draw-king-holds-diagonal = { $moves } coups chacun avec une dame contre trois pièces, tant qu’elle occupe seule la grande diagonale.
draw-kings-on-diagonal = { $moves } coups chacun avec trois dames tenant la grande diagonale contre une.
draw-two-each = { $moves } coups chacun avec une ou deux dames contre une dame et au plus une autre pièce.
draw-balance = { $moves } coups chacun sans prise ni promotion, avec { $fewest } ou { $most } pièces et des dames des deux côtés.
draw-one-each = Une pièce chacun, sans prise possible.

result-win =
    { $who ->
        [computer] L’ordinateur gagne.
        [colour] Les { $player } gagnent.
       *[other] { $player } gagne.
    }
result-draw = Partie nulle.
cause-no-pieces =
    { $who ->
        [computer] L’ordinateur n’a plus de pièces.
        [colour] Les { $player } n’ont plus de pièces.
       *[other] { $player } n’a plus de pièces.
    }
cause-blocked =
    { $who ->
        [computer] L’ordinateur ne peut plus jouer.
        [colour] Les { $player } ne peuvent plus jouer.
       *[other] { $player } ne peut plus jouer.
    }
cause-stuck-wins = Dans ce jeu, celui qui ne peut plus jouer gagne.
cause-first-king = La première dame décide de la partie.
cause-resigned =
    { $who ->
        [computer] L’ordinateur a abandonné.
        [colour] Les { $player } ont abandonné.
       *[other] { $player } a abandonné.
    }
cause-forfeited =
    { $who ->
        [computer] L’ordinateur n’a pas voulu prendre.
        [colour] Les { $player } n’ont pas voulu prendre.
       *[other] { $player } n’a pas voulu prendre.
    }
cause-out-of-time =
    { $who ->
        [computer] L’ordinateur n’a plus de temps.
        [colour] Les { $player } n’ont plus de temps.
       *[other] { $player } n’a plus de temps.
    }
cause-agreed = Vous êtes d’accord tous les deux.
cause-recorded = C’est le résultat noté sur la feuille.
match-lead =
    { $who ->
        [computer] L’ordinateur mène { $score }
        [colour] Les { $player } mènent { $score }
       *[other] { $player } mène { $score }
    }
match-level = Égalité, { $score }
match-won = Victoires : { $amount }
match-points = Points : { $amount }
head-start-men =
    { $count ->
        [one] Un pion de moins
        [2] Deux pions de moins
        [3] Trois pions de moins
       *[other] Quatre pions de moins
    }
head-start-hints = Sans conseils ni aide

## How to play

rule-title-start = La mise en place
rule-title-moving = Le déplacement
rule-title-capturing = La prise
rule-title-choosing = La rafle
rule-title-kings = La dame
rule-title-end = Gagner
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
rule-forfeit = Si tu peux prendre, tu dois prendre. Sinon, tu perds la partie.
rule-huff = Si une pièce pouvait prendre et que tu joues un coup simple, l’autre peut la souffler : l’enlever du damier, puis jouer.
rule-may-stop = Une pièce qui peut encore prendre peut continuer, ou s’arrêter là où elle s’est posée.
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
rule-king-limit = Tant que tu as un pion, une même dame ne peut pas jouer plus de { $limit } coups de suite sans prendre.
rule-goal-stuck-loses = Tu perds si, à ton tour, tu n’as plus de pièce ou plus de coup.
rule-goal-stuck-wins = Tu gagnes si, à ton tour, tu n’as plus de pièce ou plus de coup.
rule-goal-first-king = Tu gagnes si ton pion est le premier à finir son coup sur la dernière rangée. Tu perds si tu ne peux plus jouer.
rule-no-draws = Il n’y a pas de nulle automatique, mais les deux joueurs peuvent décider de faire nulle.
rule-draws = Les deux joueurs peuvent décider de faire nulle. Sauf s’ils veulent continuer, la partie est aussi nulle après :

## Outside engines

engine-cannot-use = Impossible d’utiliser { $name }.
engine-failed = { $name } n’a pas pu continuer.
engine-stopped = Il lui a été demandé de s’arrêter.
engine-not-a-program = Le fichier n’est pas un programme, ou son exécution n’est pas permise.
engine-not-hub = Il ne répond pas comme un moteur Hub.
engine-other-rules = Il ne joue pas selon ces règles.
engine-hangs = Il ne répondait plus et a été fermé.
engine-died = Son programme s’est arrêté.
engine-died-saying = Son programme s’est arrêté avec « { $text } ».
engine-floods = Il écrivait beaucoup trop et a été fermé.
engine-refuses = Il a signalé l’erreur « { $text } » et a été fermé.
engine-illegal-move = Son coup { $text } n’est pas permis ici et n’a pas été joué.
engine-unreadable-move = Sa réponse « { $text } » ne contient aucun coup lisible.
