language-name = Español

## Sides and pieces

white = Blancas
black = Negras
red = Rojas
computer = Ordenador
level-name =
    { $level ->
        [0] Primer amigo
        [1] Aprendiz
        [2] Principiante
        [3] Jugador ocasional
        [4] Aficionado
        [5] Jugador de club
        [6] Campeón de club
        [7] Experto
       *[8] Gran maestro
    }
white-man = peón blanco
white-king = dama blanca
red-man = peón rojo
red-king = dama roja
black-man = peón negro
black-king = dama negra

## Variants

variant-ga242 = Damas 10×10 (la caja GA242)
    .short = Damas 10×10
    .pitch = Se mueve como en las internacionales, con el tablero en espejo y sin tablas automáticas.
    .also = la caja GA242
variant-checker-it-out = Damas inglesas (la caja Checker It Out)
    .short = Damas inglesas
    .pitch = Se mueve como en las americanas. Si no comes, pierdes. Sin tablas automáticas.
    .also = Checkers · Checker It Out
variant-international = Damas internacionales
    .short = Internacionales
    .pitch = Se mueve como en la caja GA242, con las tablas y el tablero de torneo.
    .also = Reglas de torneo
variant-english = Damas americanas (inglesas de torneo)
    .short = Americanas
    .pitch = Se mueve como en Checker It Out, con las tablas de torneo.
    .also = Inglesas de torneo
variant-russian = Damas rusas
    .short = Rusas
    .pitch = Las damas vuelan, y un peón puede coronar en plena captura.
    .also = Shashki
variant-brazilian = Damas brasileñas
    .short = Brasileñas
    .pitch = Las reglas internacionales, en un tablero más pequeño.
    .also = Damas brasileiras
variant-pool = Damas pool
    .short = Damas pool
    .pitch = Como las brasileñas, pero eliges qué comer y salen las negras.
    .also = Pool americano
variant-italian = Damas italianas
    .short = Italianas
    .pitch = Como las inglesas, pero el peón no come damas y hay que comer el máximo.
    .also = Dama italiana
variant-spanish = Damas españolas
    .short = Españolas
    .pitch = Los peones solo avanzan y las damas vuelan. Igual que las portuguesas.
    .also = Damas clásicas
variant-portuguese = Damas portuguesas
    .short = Portuguesas
    .pitch = El mismo juego que las españolas, con su propio nombre.
    .also = Damas clássicas
variant-czech = Damas checas
    .short = Checas
    .pitch = Los peones solo avanzan y las damas vuelan. La dama come antes que el peón.
    .also = Dáma
variant-thai = Damas tailandesas
    .short = Tailandesas
    .pitch = Ocho peones por bando. Las damas vuelan, pero caen justo tras lo que comen.
    .also = Makhos
variant-canadian = Damas canadienses
    .short = Canadienses
    .pitch = Las reglas internacionales, en el tablero más grande.
    .also = 30 peones por bando
variant-frisian = Damas frisonas
    .short = Frisonas
    .pitch = También se come en línea recta: adelante, atrás y de lado.
    .also = Frysk damjen
variant-frysk = Frysk! (cinco peones)
    .short = Frysk!
    .pitch = Las reglas frisonas, con solo cinco peones por bando.
    .also = Un juego rápido
variant-turkish = Damas turcas
    .short = Turcas
    .pitch = Las fichas van en línea recta y usan todas las casillas.
    .also = Türk daması
variant-antidraughts = Antidamas
    .short = Antidamas
    .pitch = Entrega todas tus fichas para ganar.
    .also = Ganapierde
variant-breakthrough = Primera dama
    .short = Primera dama
    .pitch = Gana quien corona primero.
    .also = Una carrera
house-rules-of = Reglas caseras: { $variant }

brief-lose-all = gana quien lo pierde todo
brief-first-king = la primera dama gana
brief-straight = se mueve en línea recta
brief-eight-ways = se come en ocho direcciones
brief-kings-immune = el peón no come damas
brief-backwards = el peón come hacia atrás
brief-forwards = el peón come hacia delante
brief-short-kings = damas cortas
brief-flying-kings = las damas vuelan
brief-instant-kings = las damas vuelan nada más coronar
brief-kings-land-next = las damas vuelan, pero caen cerca
brief-optional = comer es opcional
brief-forfeit = si no comes, pierdes
brief-huff = se sopla
brief-may-stop = comes hasta donde quieras
brief-free = captura libre
brief-king-first = la dama come primero
brief-value = se come el mayor valor
brief-most = ley de cantidad

## Refusals

refuse-game-over = La partida ha terminado.
    .detail = Ya no se puede mover.
    .pointed = Ya no se puede mover.
refuse-no-piece = Esa casilla está vacía.
    .detail = No hay ninguna ficha en { $squares }.
    .pointed = Empieza por una de tus fichas.
refuse-not-your-turn = Es el turno de { $player }.
    .detail = La ficha de la casilla { $squares } es del otro bando.
    .pointed = Esa ficha es del otro bando.
refuse-blocked = Esa ficha está bloqueada.
    .detail = No tiene casilla libre adonde ir ni nada que comer.
    .pointed = No tiene adónde ir. Prueba con otra.
refuse-occupied = Esa casilla está ocupada.
    .detail = Una ficha solo puede caer en una casilla vacía.
    .pointed = Una ficha solo puede caer en una casilla vacía.
refuse-not-diagonal = Las fichas van en diagonal.
    .detail = Siempre por las casillas oscuras.
    .pointed = Siempre por las casillas oscuras.
refuse-not-straight = Las fichas van en línea recta.
    .detail = En este juego no se mueve en diagonal.
    .pointed = En este juego no se mueve en diagonal.
refuse-man-backwards = Los peones no retroceden.
    .detail = Solo la dama puede ir hacia atrás.
    .pointed = Solo la dama puede ir hacia atrás.
refuse-man-too-far = El peón se mueve una casilla.
    .detail = Solo llega más lejos si come una ficha vecina.
    .pointed = Solo llega más lejos si come.
refuse-king-too-far = En este juego la dama se mueve una casilla.
    .detail = Solo llega más lejos si come una ficha vecina.
    .pointed = Solo llega más lejos si come.
refuse-own-piece = No puedes saltar una ficha tuya.
    .detail = La de la casilla { $squares } cierra el paso.
    .pointed = La ficha marcada cierra el paso.
refuse-two-pieces = Las fichas se saltan de una en una.
    .detail = Las de las casillas { $squares } cierran el paso.
    .pointed = Las fichas marcadas cierran el paso.
refuse-capture-backwards = En este juego el peón no come hacia atrás.
    .detail = Solo la dama puede hacerlo.
    .pointed = Solo la dama puede hacerlo.
refuse-man-takes-king = En este juego el peón no puede comer damas.
    .detail = Solo una dama puede comer la de la casilla { $squares }.
    .pointed = Solo una dama puede comer la que está marcada.
refuse-land-behind = Cae justo detrás de la ficha que comes.
    .detail = Es la casilla que sigue a la { $squares }.
    .pointed = Es la primera casilla tras la ficha marcada.
refuse-already-jumped = Ninguna ficha se salta dos veces.
    .detail = La de la casilla { $squares } cierra el paso hasta que acaba la jugada.
    .pointed = La ficha pálida cierra el paso hasta que acaba la jugada.
refuse-turning-back = Al comer no vale dar media vuelta.
    .detail = Sigue de frente o hacia un lado.
    .pointed = Sigue de frente o hacia un lado.
refuse-crowning-ends = En la última fila se acaba la jugada.
    .detail = La nueva dama podrá comer en su próximo turno.
    .pointed = La nueva dama podrá comer en su próximo turno.
refuse-king-rests = Esa dama tiene que descansar.
    .detail = Mientras tengas un peón, una misma dama solo puede hacer { $limit } jugadas seguidas sin comer.
    .pointed = Lleva { $limit } jugadas seguidas. Mueve otra ficha.
refuse-must-capture = { $player }: hay que comer.
    .detail =
        { $count ->
            [one] La ficha de la casilla { $squares } tiene que comer.
           *[other] Una de las fichas de las casillas { $squares } tiene que comer.
        }
    .pointed =
        { $count ->
            [one] Usa la ficha del aro dorado.
           *[other] Usa una de las fichas con aro dorado.
        }
refuse-must-capture-backwards = { $player }: hay que comer.
    .detail = En este juego el peón también come hacia atrás: { $best }.
    .pointed = En este juego el peón también come hacia atrás. Busca el aro dorado.
refuse-must-capture-straight = { $player }: hay que comer.
    .detail = En este juego también se come por filas y columnas: { $best }.
    .pointed = En este juego también se come en línea recta. Busca el aro dorado.
refuse-capture-goes-on = Tienes que seguir comiendo.
    .detail = Come mientras puedas, como en { $best }.
    .pointed = Sigue los puntos dorados hasta el final.
refuse-land-to-go-on = La dama debe caer donde pueda seguir comiendo.
    .detail = Por ejemplo, { $best }.
    .pointed = Los puntos dorados te enseñan un camino.
refuse-most-pieces = { $player }: hay que comer el máximo de fichas.
    .detail = { $tried } come { $tried_pieces }; { $best } come { $best_pieces }.
    .pointed = Por ahí comes { $tried_pieces }. Por el camino de puntos, { $best_pieces }.
refuse-most-kings = { $player }: hay que comer el máximo de damas.
    .detail = { $tried } come { $tried_kings }; { $best } come { $best_kings }.
    .pointed = Por ahí comes { $tried_kings }. Por el camino de puntos, { $best_kings }.
refuse-kings-first = { $player }: hay que comer una dama cuanto antes.
    .detail = { $best } llega a una dama antes que { $tried }.
    .pointed = El camino de puntos llega antes a una dama.
refuse-greatest-value = { $player }: hay que comer lo que más vale.
    .detail = Una dama vale algo menos que dos peones, así que { $best } supera a { $tried }.
    .pointed = Una dama vale algo menos que dos peones, así que ve por el camino de puntos.
refuse-king-captures = Hay que comer con una dama.
    .detail = En este juego { $best } tiene prioridad sobre { $tried }.
    .pointed = En este juego la dama come antes que el peón. Ve por el camino de puntos.

move-unreadable = «{ $text }» no es una jugada. Indica la casilla de salida y la de llegada.
move-no-such-square = Este tablero no tiene casilla { $square }.
move-ambiguous = Eso vale para más de una captura: { $routes }.
spoken-move =
    { $count ->
        [0] { $player }: de { $from } a { $to }.
       *[other] { $player }: de { $from } a { $to }, comiendo en { $victims }.
    }
spoken-crowning = El peón corona.
spoken-huff = Ficha soplada en { $square }.

## Draws and results

countdown-repetition = Tablas si esta posición se repite una vez más.
countdown-quiet =
    { $moves ->
        [one] Tablas en 1 jugada si nadie come ni avanza un peón.
       *[other] Tablas en { $moves } jugadas si nadie come ni avanza un peón.
    }
countdown-balance =
    { $moves ->
        [one] Tablas en 1 jugada si nadie come ni corona.
       *[other] Tablas en { $moves } jugadas si nadie come ni corona.
    }
countdown-endgame =
    { $moves ->
        [one] Tablas en 1 jugada si nadie gana.
       *[other] Tablas en { $moves } jugadas si nadie gana.
    }
draw-repetition = La misma posición { $times } veces.
draw-quiet = { $moves } jugadas por bando solo con damas y sin capturas.
draw-our-limit = { $moves } jugadas por bando sin capturas ni avances de peón (límite propio de este programa).
draw-lone-king = { $moves } jugadas por bando con una dama sola contra un máximo de { $pieces } fichas, entre ellas una dama.
draw-against-kings =
    { $kings ->
        [one] { $moves } jugadas por bando con dama contra dama.
       *[other] { $moves } jugadas por bando con { $kings } damas contra una.
    }
draw-many-kings = { $moves } jugadas de tres o más damas sin atrapar a una dama sola.
draw-three-kings = { $moves } jugadas de tres damas sin atrapar a una dama sola.
draw-king-on-diagonal = { $moves } jugadas por bando con una dama sola en la diagonal principal contra tres fichas.
draw-king-holds-diagonal = { $moves } jugadas por bando con una dama sola contra tres fichas, mientras solo ella ocupe la diagonal principal.
draw-kings-on-diagonal = { $moves } jugadas por bando con tres damas que dominan la diagonal principal contra una.
draw-two-each = { $moves } jugadas por bando con una o dos damas contra una dama y, como mucho, otra ficha.
draw-balance = { $moves } jugadas por bando sin comer ni coronar, con { $fewest } o { $most } fichas y damas en ambos bandos.
draw-one-each = Una ficha por bando, sin captura a la vista.

result-win =
    { $who ->
        [computer] Gana el ordenador.
        [colour] Ganan las { $player }.
       *[other] Gana { $player }.
    }
result-draw = Son tablas.
cause-no-pieces =
    { $who ->
        [computer] El ordenador se ha quedado sin fichas.
        [colour] Las { $player } se han quedado sin fichas.
       *[other] { $player } se ha quedado sin fichas.
    }
cause-blocked =
    { $who ->
        [computer] El ordenador no puede mover.
        [colour] Las { $player } no pueden mover.
       *[other] { $player } no puede mover.
    }
cause-stuck-wins = En este juego gana quien no puede mover.
cause-first-king = La primera dama decide la partida.
cause-resigned =
    { $who ->
        [computer] El ordenador se ha rendido.
        [colour] Las { $player } se han rendido.
       *[other] { $player } se ha rendido.
    }
cause-forfeited =
    { $who ->
        [computer] El ordenador no ha querido comer.
        [colour] Las { $player } no han querido comer.
       *[other] { $player } no ha querido comer.
    }
cause-out-of-time =
    { $who ->
        [computer] El ordenador se ha quedado sin tiempo.
        [colour] Las { $player } se han quedado sin tiempo.
       *[other] { $player } se ha quedado sin tiempo.
    }
cause-agreed = De común acuerdo.
cause-recorded = Así quedó anotada la partida.
match-lead =
    { $who ->
        [computer] El ordenador va ganando { $score }
        [colour] Las { $player } van ganando { $score }
       *[other] { $player } va ganando { $score }
    }
match-level = Empate: { $score }
match-won = Ganadas: { $amount }
match-points = Puntos: { $amount }
head-start-men =
    { $count ->
        [one] Un peón menos
        [2] Dos peones menos
        [3] Tres peones menos
       *[other] Cuatro peones menos
    }
head-start-hints = Sin pistas ni avisos

## How to play

rule-title-start = Preparación
rule-title-moving = Mover
rule-title-capturing = Comer
rule-title-choosing = Seguir comiendo
rule-title-kings = La dama
rule-title-end = Ganar
rule-board = El tablero tiene { $size } por { $size } casillas, y cada bando empieza con { $men } peones.
rule-all-squares = Se usan todas las casillas.
rule-dark-left = Solo se usan las casillas oscuras, y cada jugador tiene una esquina oscura a su izquierda.
rule-dark-right = Solo se usan las casillas oscuras, y cada jugador tiene una esquina oscura a su derecha.
rule-first = Empiezan las { $player }; después se juega por turnos.
rule-man-diagonal = El peón avanza un paso en diagonal, a una casilla vacía.
rule-man-straight = El peón da un paso hacia delante o hacia un lado, a una casilla vacía.
rule-jump = Para comer una ficha, salta por encima hasta la casilla vacía de detrás.
rule-capture-forwards = El peón solo come hacia delante.
rule-capture-backwards = El peón come hacia delante y hacia atrás.
rule-capture-sideways = El peón come hacia delante y hacia los lados, nunca hacia atrás.
rule-eight-ways = También se come por filas y columnas, de casilla oscura a casilla oscura.
rule-kings-immune = Un peón no puede comer una dama.
rule-compulsory = Si puedes comer, tienes que hacerlo.
rule-optional = No es obligatorio comer.
rule-forfeit = Si puedes comer, tienes que hacerlo o pierdes la partida.
rule-huff = Si una ficha podía comer y mueves sin comer, tu rival puede soplarla: la quita del tablero y después mueve.
rule-may-stop = Una ficha que puede volver a comer puede seguir o quedarse donde ha caído.
rule-go-on = Una ficha que ha comido sigue comiendo mientras pueda.
rule-remove-at-end = Las fichas comidas se retiran al acabar la jugada, y ninguna se salta dos veces.
rule-remove-at-once = Cada ficha se retira en cuanto se salta.
rule-remove-at-once-no-turning = Cada ficha se retira en cuanto se salta. No vale dar media vuelta entre dos saltos.
rule-choose-freely = Si hay varias formas de comer, eliges la que quieras.
rule-choose-most = Si hay varias formas de comer, debes comer el mayor número de fichas: es la ley de cantidad.
rule-choose-most-then-kings = Si hay varias formas de comer, debes comer el mayor número de fichas (ley de cantidad) y, si hay empate, de damas (ley de calidad).
rule-choose-king = Si una dama puede comer, va antes que cualquier peón. Si no, eliges la captura que quieras.
rule-choose-italian = Entre varias capturas, debes comer el mayor número de fichas. Si hay empate, come con una dama; luego, come el mayor número de damas; y luego, cómelas cuanto antes.
rule-choose-value = Entre varias capturas, debes elegir la de más valor; una dama vale algo menos que dos peones. Si hay empate, come con una dama.
rule-crowning-stops = El peón que llega a la última fila se convierte en dama, y ahí acaba su jugada.
rule-crowning-passes = El peón que acaba su jugada en la última fila se convierte en dama. Si solo pasa por ella al comer, sigue siendo peón.
rule-crowning-goes-on = El peón que llega a la última fila se convierte en dama al instante, y sigue comiendo como dama.
rule-crown-from-pile = Se corona con una ficha comida de su mismo color.
rule-king-short = La dama se mueve una casilla y come fichas vecinas, hacia delante o hacia atrás.
rule-king-flying = La dama recorre las casillas que quiera, hacia delante o hacia atrás. Come desde lejos y elige a qué distancia cae, pero si hay una casilla desde la que seguir comiendo, debe caer en ella.
rule-king-lands-next = La dama recorre las casillas que quiera, hacia delante o hacia atrás. Come desde lejos, pero cae justo detrás de la ficha comida.
rule-king-limit = Mientras tengas un peón, una misma dama no puede hacer más de { $limit } jugadas seguidas sin comer.
rule-goal-stuck-loses = Pierdes si te toca y no tienes fichas o no puedes mover.
rule-goal-stuck-wins = Ganas si te toca y no tienes fichas o no puedes mover.
rule-goal-first-king = Gana quien primero acabe una jugada con un peón en la última fila. Pierdes si no puedes mover.
rule-no-draws = No hay tablas automáticas, pero se pueden acordar.
rule-draws = Se pueden acordar tablas. También son tablas, salvo que elijas seguir jugando, en estos casos:

## Outside engines

engine-cannot-use = No se puede usar { $name }.
engine-failed = { $name } no ha podido continuar.
engine-stopped = Se le ordenó detenerse.
engine-not-a-program = El archivo no es un programa, o no tienes permiso para ejecutarlo.
engine-not-hub = No responde como un motor Hub.
engine-other-rules = No juega con estas reglas.
engine-hangs = Dejó de responder y se ha cerrado.
engine-died = Su programa ha terminado.
engine-died-saying = Su programa ha terminado con «{ $text }».
engine-floods = Escribía demasiados datos y se ha cerrado.
engine-refuses = Notificó el error «{ $text }» y se ha cerrado.
engine-illegal-move = Su jugada { $text } no es legal aquí y no se ha hecho.
engine-unreadable-move = Su respuesta «{ $text }» no contiene ninguna jugada legible.
