## Numbers in words

coach-number =
    { $count ->
        [1] una
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
        [10] diez
       *[other] { $count }
    }
coach-pieces =
    { $count ->
        [1] una ficha
       *[other] { $number } fichas
    }
coach-moves =
    { $count ->
        [1] una jugada
       *[other] { $number } jugadas
    }

## The lessons’ titles

coach-title-moving = Mover
coach-title-jumping = Comer
coach-title-straight-jumps = Comer en línea recta
coach-title-must-jump = Hay que comer
coach-title-may-jump = Come si quieres
coach-title-huffing = Soplar
coach-title-jumping-on = Come y vuelve a comer
coach-title-choosing = ¿Cuál comer?
coach-title-crowning = Hacer dama
coach-title-king = Lo que hace la dama
coach-title-kings-are-safe = Solo dama come dama
coach-title-winning = Ganar la partida
coach-title-giving-away = Piérdelas y gana
coach-title-is-it-safe = ¿Hay peligro?
coach-title-running-away = ¡Escapa!
coach-title-guarding = Cuida a una amiga
coach-title-swapping = Un cambio justo
coach-title-blocking = Bloquear
coach-title-fork = Ataque doble
coach-title-in-between = En medio
coach-title-little-game = Una partidita
coach-title-whole-game = Partida entera
coach-title-diploma = Tu diploma
coach-title-two-for-one = Da una, come dos
coach-title-trapping = Atrapar una ficha
coach-title-breaking-through = Abrirse paso
coach-title-last-pieces = Las últimas fichas
coach-title-race = La carrera
coach-title-two-kings = Dos damas contra una
coach-title-king-hunts = La dama sale de caza

## What the lessons teach

coach-teach-step = El peón da un paso hacia delante, en diagonal. Siempre va por las casillas oscuras.
coach-teach-step-straight = El peón da un paso, de frente o hacia un lado. Nunca va hacia atrás.
coach-teach-jump = Para comer una ficha, salta por encima hasta la casilla vacía de detrás.
coach-teach-jump-forwards = El peón nunca come hacia atrás.
coach-teach-jump-backwards = El peón también puede comer hacia atrás.
coach-teach-jump-sideways = El peón come hacia delante o hacia los lados.
coach-teach-straight-jumps = En este juego también comes de frente y de lado, de casilla oscura a casilla oscura.
coach-teach-must-jump = Si una de tus fichas puede comer, tienes que comer. No vale ninguna otra jugada.
coach-teach-jump-or-forfeit = Si una de tus fichas puede comer, tienes que comer. Quien no quiere comer pierde la partida.
coach-teach-may-jump = En este juego no tienes por qué comer. Puedes hacer otra jugada.
coach-task-huff = La ficha marcada no ha comido. Sóplala y luego mueve.
coach-flaw-no-huff = Haz clic primero en la ficha marcada.
coach-teach-jumping-on = Si caes donde puedes volver a comer, tu turno sigue. ¡Hasta puedes girar!
coach-teach-choose-freely = Si hay varias formas de comer, tú eliges. ¡Cuenta antes de saltar!
coach-teach-choose-most = Si hay varias formas de comer, tienes que elegir la que come más fichas.
coach-teach-choose-most-then-kings = Tienes que elegir el camino que come más fichas. Si hay empate, el que come más damas.
coach-teach-choose-king = Si puedes comer con una dama o con un peón, tienes que usar la dama. En los demás casos, tú eliges.
coach-teach-choose-italian = Tienes que comer todas las fichas que puedas. Si hay empate, come con una dama; y luego, todas las damas que puedas, cuanto antes.
coach-teach-choose-value = Tienes que comer lo que más vale: una dama vale más que un peón, pero menos que dos. Si hay empate, come con una dama.
coach-teach-crowning = El peón que acaba su jugada en la última fila se convierte en dama.
coach-teach-first-king = El peón que acaba su jugada en la última fila se convierte en dama, y la primera dama gana.
coach-teach-crowned-at-once = El peón que toca la última fila se convierte en dama al instante. Si puede, sigue comiendo como dama.
coach-teach-passing-through = Si tiene que salir de ahí comiendo, sigue siendo peón.
coach-teach-king-waits = La nueva dama espera a tu próximo turno.
coach-teach-short-king = La dama da un paso y come igual que un peón, pero va hacia delante y también hacia atrás.
coach-teach-flying-king = La dama se desliza tan lejos como quiera, también hacia atrás. Puede comer una ficha desde lejos.
coach-teach-king-lands-next = La dama se desliza tan lejos como quiera, también hacia atrás. Puede comer una ficha desde lejos, pero cae justo detrás de ella.
coach-teach-king-rests = Mientras tengas un peón, la dama debe descansar tras { $limit } jugadas seguidas sin comer.
coach-teach-kings-are-safe = En este juego un peón no puede comer una dama. Solo otra dama puede hacerlo.
coach-teach-winning = Ganas cuando tu rival no puede mover. Come todas sus fichas o bloquea las que queden.
coach-teach-winning-without-king = También ganas cuando tu rival no puede mover. Come todas sus fichas o bloquea las que queden.
coach-teach-giving-away = En este juego ganas cuando te quedas sin fichas o no puedes mover.
coach-teach-make-them-jump = ¡Así que obliga a tu rival a comer!
coach-teach-leave-only-a-jump = Haz que a tu rival no le quede más remedio que comer.
coach-teach-is-it-safe = Mira antes de mover. ¿Te pueden comer ahí?
coach-teach-running-away = Si te pueden comer una ficha, llévala a un lugar seguro.
coach-teach-guarding = Nadie puede comer una ficha si no tiene dónde caer. Ponle una amiga detrás.
coach-teach-swapping = No pasa nada si te comen una ficha y enseguida comes tú otra.
coach-teach-blocking = Quien no puede mover pierde. Cierra todas las salidas.
coach-teach-fork = Una ficha puede atacar a dos a la vez. Solo una podrá escapar.
coach-teach-in-between = Métete entre dos fichas. Una puede escapar, pero las dos no.
coach-teach-two-for-one = Tu rival también tiene que comer. Regálale una ficha para comerle más después.
coach-teach-trapping = Busca una jugada que te deje comer una ficha, haga lo que haga tu rival.
coach-teach-slip-past = Esquiva a los guardias y llega a la última fila.
coach-teach-open-the-way = A veces regalas un peón para abrirle la puerta a otro.
coach-teach-last-pieces = Piénsalo bien: regala tus fichas en el orden correcto, para no quedarte con la última.
coach-teach-race = Solo vale la primera dama. Cuenta los pasos y elige el peón que nadie puede parar.
coach-teach-two-kings = Con tus dos damas, empuja a la otra hacia el borde hasta que no tenga jugada segura. ¡Intentará escapar!
coach-teach-king-hunts = La dama vigila toda una línea. Ponla donde las últimas fichas no puedan pasar. ¡Lo van a intentar!

## Tasks

coach-task-step = Ve a la estrella.
coach-task-take =
    { $count ->
        [1] Come una ficha.
       *[other] Come { $pieces } en un solo turno.
    }
coach-task-find-jump = Busca la ficha que tiene que comer, y come.
coach-task-take-most = Come todas las fichas que puedas.
coach-task-take-king = Cómete la dama.
coach-task-take-with-king = Come con la ficha que tiene preferencia.
coach-task-crown = Consigue una dama.
coach-task-crown-in = Consigue una dama en { $moves }.
coach-task-block = Bloquea la última ficha para que no pueda moverse.
coach-task-win-in =
    { $count ->
        [1] Gana con esta jugada.
       *[other] Gana en { $moves } o menos.
    }
coach-task-give-and-take = Regala { $given } y luego come { $taken }.
coach-task-trap = Atrapa una ficha y cómela.
coach-task-stay-safe = Mueve sin que te puedan comer.
coach-task-run-away = Salva la ficha que está en peligro.
coach-task-guard = Protege la ficha que está en peligro.
coach-task-swap = Deja que te coman una ficha y luego come tú.
coach-task-attack-two = Ataca dos fichas a la vez y luego come una.
coach-task-gain = Juegan { $side }. Gana { $pieces }.
coach-task-win = { $side } juegan y ganan.
coach-task-draw = { $side } juegan y hacen tablas.
coach-task-best = Busca las mejores jugadas de las { $side }.
coach-task-no-solution = El archivo no trae solución, así que el ordenador valora tus primeras jugadas.
coach-task-improve = Busca una jugada mejor para las { $side }.

## Wrong tries

coach-flaw-misses-square = Por ahí no se va a la estrella.
coach-flaw-takes-too-few =
    { $count ->
        [0] Así no comes nada. Busca un salto.
       *[other] Así solo comes { $pieces }. Puedes comer más.
    }
coach-flaw-no-king = Así no haces dama a tiempo.
coach-flaw-gets-jumped = Así te pueden comer.
coach-flaw-no-swap = Ese cambio no es justo.
coach-flaw-not-guarded = Así también se salva. Ahora déjala quieta y ponle una amiga detrás.
coach-flaw-attacks-too-few = Busca una jugada que gane una de dos fichas.
coach-flaw-does-not-block = Esa ficha todavía puede moverse.
coach-flaw-too-slow = Así no ganas a tiempo.
coach-flaw-gains-nothing = Así no ganas ninguna ficha.
coach-flaw-gains-less = Así ganas { $pieces }, pero puedes ganar más.
coach-flaw-misses-win = Así se te escapa la victoria.
coach-flaw-same-as-game = Esa jugada es la que se hizo en la partida. Busca otra.
coach-flaw-weaker = Hay una jugada mejor.
coach-flaw-not-recorded = La solución del autor tiene otra jugada.

## Puzzles

coach-grade =
    { $grade ->
        [1] Iniciación
        [2] Fácil
        [3] Medio
        [4] Avanzado
        [5] Difícil
       *[other] Maestro
    }
coach-theme-king = Atrapar una dama
coach-theme-long-shot = Combinación larga
coach-puzzle-title = Reto { $number }, nivel { $grade }
coach-too-few-puzzles = Retos encontrados: { $found } de { $count }.

## What a move cost

coach-loses-game = Así pierdes la partida.
coach-can-win = Tu rival ({ $player }) ya puede ganar, hagas lo que hagas.
coach-loses-pieces = Así pierdes { $gain }.
coach-can-trade =
    { $count ->
        [0] Tu rival ({ $player }) puede comer { $taken } sin dar nada a cambio.
       *[other] Tu rival ({ $player }) puede dar { $given } y comer { $taken }.
    }
coach-loses-king = Así pierdes una dama.
coach-can-catch-king = Tu rival ({ $player }) puede atraparla dando como mucho un peón.
coach-lets-through = Así dejas pasar un peón.
coach-can-crown = Tu rival ({ $player }) ya puede hacer dama.
coach-missed-win = Podías haber ganado.
coach-could-win = Otra jugada dejaba sin salida a tu rival ({ $player }).
coach-missed-gain = Podías haber comido { $taken }.
coach-could-trade =
    { $count ->
        [0] No te habría costado nada.
       *[other] Solo te habría costado { $given }.
    }
coach-missed-king = Podías haber hecho dama.
coach-could-crown = Con otra jugada, tu rival ({ $player }) no habría parado a tu peón.
coach-are-you-sure = ¿Seguro?
coach-loses-lead = Así se te escapa la ventaja.
coach-was-winning = Ibas ganando a tu rival ({ $player }).
coach-weakens = Así la partida se complica mucho.
coach-has-better-game = Había una jugada mucho mejor contra tu rival ({ $player }).

## Why a hint is good

coach-hint-only-move = Es tu única jugada.
coach-hint-wins = Así ganas la partida.
coach-hint-gains =
    { $count ->
        [0] Así ganas { $taken }.
       *[other] Das { $given } y comes { $taken }.
    }
coach-hint-crowns = Así haces dama.
coach-hint-takes-back = Te acaban de comer, y así comes tú también.
coach-hint-parries = Ibas a perder { $gain }. Así lo evitas.
coach-hint-threatens = Así amenazas con ganar { $gain }.
coach-hint-swaps = Es un cambio justo: comes tantas como das.
coach-hint-concedes = Estás en apuros, y esto es lo mejor que hay.
coach-hint-safe = No hay peligro: ahora no te pueden comer ninguna ficha.
