## Files and errors

house-not-diagonal = Las reglas caseras necesitan un juego que se juegue en diagonal.
house-bad-size = Un tablero tiene 8, 10 o 12 casillas de ancho, no { $size }.
house-bad-rows = Este tablero admite de 1 a { $most } filas de peones; con más no queda sitio para mover.
house-king-ends-game = En este juego gana la primera dama, así que no puede seguir comiendo.
house-bad-draw = Las tablas llegan tras un número de jugadas entre 5 y 100, no { $moves }.
fault-in-game = La partida { $number } se muestra hasta donde hay un error. { $cause }
more-notices =
    { $count ->
        [one] Hay un aviso más de este tipo.
       *[other] Hay { $count } avisos más de este tipo.
    }
cannot-paste = No se puede usar el texto pegado.
cannot-read-game = No se puede leer esta partida.
bad-position = Esa posición no es de este juego.
saved = Guardado.
saving = Guardando…
printed = El PDF está listo para imprimir.
    .detail =
        { $count ->
            [one] { $file }, una página
           *[other] { $file }, { $count } páginas
        }
exported = Exportado.
added =
    { $count ->
        [one] Partida añadida y guardada.
       *[other] { $count } partidas añadidas y guardadas.
    }
our-games = Nuestras partidas
default-file-name = partida
default-list-name = partidas
thousands-separator = { "\u00A0" }
filter-games = Partidas de damas
filter-save = Partida guardada
filter-all = Todos los archivos
settings-damaged = Los ajustes estaban dañados y se han restablecido. El archivo anterior se conserva como { $file }.
settings-newer = Los ajustes son de un Draughts más reciente. Los que esta versión no conoce se conservan tal cual.
recovery-damaged = Una copia de recuperación estaba dañada. Se conserva como { $file }.
not-kept = Ahora no se pueden guardar las partidas ni los ajustes. { $cause } Draughts lo sigue intentando.
kept-in-another-window = Esa partida está en el tablero de otra ventana.
only-pdn-together = Solo los archivos PDN se pueden abrir juntos.
cannot-delete = No se puede borrar la partida.
kept-unreadable =
    { $count ->
        [one] { $file } no se puede leer y no aparece en la lista.
       *[other] { $count } archivos no se pueden leer y no aparecen en la lista. Uno es { $file }.
    }
work-failed = Algo ha fallado en segundo plano. Tu partida está a salvo y puedes reintentarlo. Los detalles están en Ayuda, Registro de errores.
start-failed = No se puede abrir la ventana: { $cause }
start-install = Falta una biblioteca del sistema. En Debian o Ubuntu: sudo apt install { $packages }
start-no-display = No se ha encontrado ninguna pantalla. Inicia Draughts desde una sesión de escritorio (X11 o Wayland) o usa draughts-cli.

## Menus

menu-game = Partida
menu-variant = Modalidad
menu-moves = Jugadas
menu-learn = Aprender
menu-view = Ver
menu-help = Ayuda
menu-recent = Recientes
menu-export = Exportar
menu-clipboard = Copiar y pegar
menu-study = Estudio
menu-engine = Motor
menu-club = Club
menu-paper = Papel
menu-theme = Tablero
menu-brightness = Claro u oscuro
menu-text-size = Tamaño de letra
menu-animation = Animación
menu-language = Idioma
group-small-boards = Más en 8×8
group-large-boards = Más en 10×10 y 12×12
group-other-goals = Otras formas de ganar
theme-wood = Madera
theme-club = Verde club
theme-red-and-black = Rojo y negro
theme-high-contrast = Alto contraste
follow-system = Como el sistema
brightness-light = Claro
brightness-dark = Oscuro
percent = { $percent }%
pace-off = Ninguna
pace-fast = Rápida
pace-normal = Normal
pace-slow = Lenta
recent-none = Aún sin archivos
recent-progress = Jugada { $number }, { $age }
recent-on-board = en el tablero
age-minutes =
    { $count ->
        [0] ahora mismo
        [one] hace un minuto
       *[other] hace { $count } minutos
    }
age-hours =
    { $count ->
        [one] hace una hora
       *[other] hace { $count } horas
    }
age-days =
    { $count ->
        [one] ayer
       *[other] hace { $count } días
    }

action-new = Nueva partida
action-rematch = Otra partida
action-rematch-adjusted = Otra partida, con otra ventaja
action-rematch-at-level = Otra partida, en otro nivel
action-club-game = Partida de club…
action-score-sheet = Introducir una planilla
action-edit-as-sheet = Seguir como planilla
action-fill-captures = Completar capturas obligadas
action-open = Abrir…
action-save = Guardar
action-save-as = Guardar como…
action-export-picture = El tablero como imagen…
action-export-pdf = La partida en PDF, para imprimir…
action-copy-pdn = Copiar partida en PDN
action-copy-main-line = Copiar solo la línea principal
action-copy-fen = Copiar posición en FEN
action-paste = Pegar partida o posición
action-details = Jugadores y datos…
action-pause = Parar el reloj
action-resume = Continuar
action-offer-draw = Ofrecer tablas…
action-resign = Rendirse…
action-play-on = Seguir
action-quit = Salir
action-leave = Atrás
action-house-rules = Reglas caseras…
action-set-up = Crear una posición…
action-add-problem = Añadir problema…
action-correct-diagram = Corregir el diagrama…
action-undo = Deshacer
action-redo = Rehacer
action-first = Ir al principio
action-back = Jugada anterior
action-forward = Jugada siguiente
action-last = Ir al final
action-autoplay = Reproducir
action-hint = Pista
action-play-anyway = Jugarla de todos modos
action-analysis = Análisis
action-add-engine = Añadir un motor Hub…
action-remove-engine = Quitar el motor elegido
action-review = Ver qué pasó
action-annotate = Marcar los errores
action-study = Variantes y comentarios
action-next-variation = Variante siguiente
action-main-line = Volver a la línea principal
action-promote = Convertir en línea principal
action-keep-line = Añadir estas jugadas a la partida
action-delete = Borrar desde esta jugada
action-replace-move = Cambiar esta jugada
action-games = Lista de partidas
action-match-games = Partidas del encuentro
action-people = Personas…
action-previous-game = Partida anterior
action-next-game = Partida siguiente
action-add-to-open-file = Añadir la partida del tablero
action-add-to-file = Añadir a archivo…
action-delete-games = Borrar esta partida
action-restore-games = Deshacer el borrado
action-save-chosen = Guardar como…
action-add-chosen = Añadir a archivo…
action-print-chosen = Exportar PDF para imprimir…
action-close-file = Cerrar el archivo
action-move-up = Subir en la lista
action-move-down = Bajar en la lista
action-open-another = Abrir también otro archivo…
action-learn = Aprende a jugar
action-puzzles = Retos
action-solve = Resolver
action-show-answer = Ver la solución
action-show-me = Enséñame
action-start-again = Reiniciar
action-previous = Anterior
action-next = Siguiente
action-keep-puzzle = Guardar como reto
action-add-as-problem = Añadir al archivo como problema
action-flip = Girar el tablero
action-projector = Solo el tablero, para proyectar
action-turn-board = Girar hacia quien juega
action-coordinates = Coordenadas
action-move-hints = Ver jugadas posibles
action-sound = Sonido
action-helper = Avisarme antes de regalar una ficha
action-read-aloud = Voz en las partidas
action-say-again = Repítelo
action-club-tools = Modo club
action-full-screen = Pantalla completa
action-focus-board = Ir al tablero
action-focus-menus = Ir a los menús
action-how-to-play = Reglas
action-shortcuts = Teclado
action-log = Registro de errores
action-about = Acerca de Draughts

## Around the board

square-empty = vacía
square-ringed = con aro
square-arrow = flecha a { $to }
square-selected = ficha elegida
square-jumped = ficha ya saltada
square-reachable = destino posible
square-must-capture = debe comer
square-movable = puede moverse
card-to-move = Su turno
card-captured =
    { $count ->
        [one] 1 ficha comida
       *[other] { $count } fichas comidas
    }
match-round = partida { $number }
match-strict = estricta
prompt-turn = Turno de { $player }.
    .detail = Haz clic en una ficha y luego en una casilla, o arrástrala.
    .ringed = Haz clic en una ficha con aro blanco.
prompt-your-turn = Te toca.
prompt-circles = La partida no avanza. Puedes dejarla en tablas o seguir.
prompt-far-ahead = Llevas mucha ventaja. Una pista te ayudará a terminar.
prompt-thinking = El ordenador está pensando…
prompt-paused = El reloj está parado.
    .detail = Continúa cuando quieras.
prompt-earlier = Estás mirando atrás.
    .detail = Es una posición anterior. La partida te espera.
    .running = Es una posición anterior. El reloj sigue en marcha.
prompt-looking = Solo estás mirando.
    .detail = Estas jugadas no son de la partida.
prompt-drawn = La apertura se sortea.
prompt-choose-dot = ¿Adónde?
    .detail = Ahora elige uno de los puntos blancos.
prompt-choose-jump = Elige cómo comer.
    .detail = Hay más de un camino. Haz clic en una marca dorada.
prompt-take =
    { $count ->
        [one] Come la ficha.
        [2] Come las dos.
        [3] Come las tres.
        [4] Come las cuatro.
        [5] Come las cinco.
       *[other] Come las { $count }.
    }
    .detail = Haz clic donde acaba tu ficha.
    .most = Tienes que comer todas las que puedas. Haz clic donde acaba tu ficha.
prompt-which-piece = ¿Qué ficha?
    .detail = Más de una puede ir ahí. Haz clic en una ficha con aro.
prompt-which-way = ¿Por dónde?
    .detail = Haz clic en una ficha marcada que quieras comer.
prompt-which-move = ¿Qué jugada?
    .detail = Lo que has escrito vale para más de una.
prompt-jump-over = Salta esa ficha.
    .detail = Cae detrás de ella, en { $square }.
    .pointed = Haz clic en la casilla vacía de detrás.
prompt-jump-on = Sigue comiendo.
    .detail = Haz clic en la casilla siguiente o en la última.
prompt-compulsory = Si puedes comer, tienes que hacerlo.
prompt-typing = Intro la juega, Esc la borra.
prompt-not-a-move = Eso no es una jugada.
prompt-hinting = Buscando una buena jugada…
prompt-may-huff = ¡Puedes soplar!
    .detail = La ficha marcada no ha comido. Haz clic para quitarla y luego mueve.
prompt-huffed = ¡Soplada!
    .detail = Ahora haz tu jugada.
prompt-was-huffed = Te han soplado una ficha.
    .detail = Podía comer y no comió.
prompt-may-stop = Sigue comiendo o para.
    .detail = Para quedarte aquí, haz clic otra vez en tu ficha.
prompt-solving = El ordenador está calculando finales: { $percent }%.
prompt-hint = Prueba { $route }.
    .more = Pide otra pista para ver la jugada.
    .pointed = Sigue la flecha.
copied = Copiado.
copied-game = La partida está en el portapapeles.
copied-position = La posición está en el portapapeles.
deleted-moves = Jugadas borradas.
    .detail = Con Deshacer las recuperas.
replace-prompt = Cambia { $wrong }.
    .detail = Haz la jugada correcta. Esc conserva esta.
replace-done = Jugada cambiada.
    .detail =
        { $count ->
            [0] Era la última.
            [one] Se conserva la jugada siguiente.
           *[other] Se conservan las { $count } jugadas siguientes.
        }
replace-broken = La jugada se ha cambiado, pero { $broken } ya no es legal. Desde ahí, las jugadas se conservan como comentario.
result-withdrawn = El resultado ha cambiado.
    .detail = Esta línea acaba de otra forma. Con Deshacer recuperas el resultado anterior.
draw-declined = Aún no hay tablas.
    .detail = El ordenador quiere seguir jugando.
folded-away = Tiene un comentario o una variante: mira en Jugadas, Estudio.
comment-on-game = Comentar la partida
comment-on-move = Comentar esta jugada
mark-diagram = Imprimir aquí un diagrama
pen = Lápiz: dibuja con el botón derecho
pen-green = Verde
pen-red = Rojo
pen-blue = Azul
pen-yellow = Amarillo
pen-rub-out = Borrar todo aquí
study-close = Cerrar las herramientas de estudio
too-long-to-edit = Este texto es demasiado largo para editarlo aquí. Se conserva entero.
too-long-to-take = Es demasiado largo. En este campo caben { $most } letras.
mark-1 = Buena jugada
mark-2 = Error
mark-3 = Jugada brillante
mark-4 = Error grave
mark-5 = Jugada interesante
mark-6 = Jugada dudosa
read-as = Leer como otra modalidad
read-in = Las letras se ven mal
import-title = { $count ->
    [one] Hay una partida en este texto
   *[other] Hay { $count } partidas en este texto
}
import-explanation = Comprueba lo que se ha leído. El resto se conserva como comentarios, y el texto original nunca se modifica.
import-move = Jugado
import-position = Posición
import-left-out = No jugado
import-more = { $count ->
    [one] Y una partida más.
   *[other] Y { $count } partidas más.
}
progress = Progreso
analysis-wins = { $player } ganan en { $moves }
analysis-is-winning = { $player } ganan
analysis-title = Mejores líneas
analysis-off = Sin análisis
analysis-depth = prof. { $depth }
analysis-solved = resuelto
analysis-beyond = estimaciones, pues solo se resuelven finales de hasta { $pieces } fichas
analysis-solving = calculando finales, { $percent }%
analysis-draw = Tablas
analysis-won = Victoria de { $player }. Retrocede para analizar una posición anterior.
engine-own = Analizar con Draughts
engine-analyses = Analizar con { $name }
engine-added = Se ha añadido { $name }.
    .detail = Ahora se encarga del análisis, y aparece en Inicio con los robots.
engine-missing = { $name } no está entre tus motores, así que la partida espera. En Partida, Jugadores y datos puedes dar su bando a otro jugador.
analysis-waiting = Pensando…
annotation-running = Repasando la partida…
annotation-summary =
    { $count ->
        [0] Sin errores claros
        [one] 1 error
       *[other] { $count } errores
    }
annotation-better = El ordenador prefiere esta jugada.
graph-name = Evaluación durante la partida
graph-share = Posibilidades de { $player }
ending-adjust =
    { $count ->
        [one] Igualar: { $player } con un peón menos
       *[other] Igualar: { $player } con { $count } peones menos
    }
ending-even = Otra partida, sin ventaja
ending-you-win = ¡Has ganado!
    .named = ¡Has ganado, { $player }!
ending-harder = Uno más difícil: { $level }
ending-easier = Uno más fácil: { $level }

editor-title = Crear una posición
    .detail = Haz clic en una casilla para poner o quitar una ficha, o arrastra una.
editor-eraser = Quitar fichas
editor-turn = Turno
editor-turn-of = Juegan { $player }
editor-clear = Vaciar
editor-reset = Posición inicial
editor-done = Jugar desde aquí
editor-task = El enunciado, con tus palabras
editor-solution = Jugar la solución
editor-no-pieces = Las { $player } no tienen fichas.
editor-no-move = Juegan las { $player } y no pueden mover.
editor-king-has-won = Este juego acaba con la primera dama, así que aún no puede haber ninguna.
editor-too-many = Las { $player } tienen más de las { $most } fichas con que empieza una partida.
editor-stranded =
    { $count ->
        [one] El peón marcado está en su fila de coronación y se convertirá en dama.
       *[other] Los peones marcados están en su fila de coronación y se convertirán en damas.
    }

## Dialogs

button-cancel = Cancelar
button-close = Cerrar
button-open = Abrir
button-save = Guardar
button-discard = No guardar
button-replace = Reemplazar
button-merge = Combinar
button-utf8 = Guardar en UTF-8
button-tags = Añadir etiquetas
button-take = { $count ->
    [one] Usar la partida
   *[other] Usar las partidas
}
button-play = Jugar
button-home = Inicio
button-delete-set = Borrar estas reglas
button-accept = Aceptar
button-decline = Rechazar
button-resigns = Me rindo ({ $player })
button-jump = Comer
button-think-again = Pensar más
button-forfeit = Perder la partida
button-way =
    { $count ->
        [one] Camino { $number }: come una ficha
       *[other] Camino { $number }: come { $count } fichas
    }
button-back-to-game = Volver a la partida
button-show-again = Verlo otra vez
button-next = Siguiente
button-next-problem = Siguiente problema…
button-next-sheet = Siguiente planilla
button-skip = Omitir
button-done = Listo
button-more = Más
button-less = Menos
ask-forfeit = ¿Comes o pierdes la partida?
    .detail = En este juego tienes que comer cuando puedes.
ask-lose = ¿De verdad quieres perder?
    .detail = { $player }: si no comes, gana tu rival.
ask-unsaved = ¿Guardar los cambios en { $file }?
    .detail = Ese archivo se va a cerrar. Si no los guardas, se queda como estaba.
ask-not-kept = ¿Guardar esta partida en otro lugar?
    .detail = Ahora no se puede guardar en Nuestras partidas. Si no la guardas en otro lugar, se perderán las últimas jugadas.
ask-resign = ¿Te rindes?
    .detail = Ganará tu rival.
ask-draw = ¿Lo dejamos en tablas?
    .detail = Si los dos bandos aceptan ({ $white }, { $black }), la partida acaba y nadie pierde.
ask-replace = ¿Reemplazar el archivo?
    .detail = Ya hay un archivo llamado { $file }.
ask-changed = Algo ha modificado { $file }.
    .detail = Si lo reemplazas, la otra versión se conserva a su lado.
ask-merge = Algo ha modificado { $file }.
    .detail = «Combinar» aplica tus cambios al archivo tal como está ahora. Si lo reemplazas, la otra versión se conserva a su lado.
ask-utf8 = ¿Cambiar la codificación de { $file }?
    .detail = { $cause } UTF-8 tiene todas las letras, pero algunos programas antiguos lo muestran mal.
ask-tags = ¿Indicar la modalidad de cada partida de { $file }?
    .detail = { $cause } Una etiqueta más en cada una de esas partidas lo evita.
problem-title = No ha funcionado
opening = Leyendo el archivo…
path-open = Abrir partida
path-add = Añadir a
path-engine = Elige el programa del motor
path-save = Guardar como
path-export = Exportar como
path-explanation = Este sistema no tiene selector de archivos, así que escribe la ruta del archivo.

details-title = Jugadores y datos
seat-person = Una persona
seat-computer = Ordenador: { $level }
seat-name-of = Nombre ({ $player })
seat-played-by = Quién juega con { $player }
clock-none = Sin reloj
clock-preset =
    { $seconds ->
        [0] { $minutes } min
       *[other] { $minutes } min + { $seconds } s
    }
clock-of = Tiempo de { $player }
clock-minutes = { $minutes } min
clock-increment = + { $seconds } s/jugada
clock-chosen = Reloj: { $time }
clock-unequal = tiempos distintos
clock-period = { $moves } en { $minutes } min
clock-periods =
    { $later ->
        [0] { $moves } jugadas en { $time }, luego { $extra } para el resto
       *[other] { $moves } jugadas en { $time }, luego { $later } en { $extra }
    }
clock-both = Para ambos bandos
clock-first-moves = Ese tiempo es para { $moves } jugadas
clock-then = luego { $minutes } min
clock-later-moves =
    { $moves ->
        [0] para el resto
       *[other] cada { $moves } jugadas
    }
tag-event = Evento
tag-site = Lugar
tag-date = Fecha
tag-round = Ronda

house-title = Reglas caseras
house-base = Partir de
house-size = Tablero
house-rows = Filas de peones
house-first = Empiezan
house-corner = Esquina oscura
house-left = Izquierda
house-right = Derecha
house-capturing = Comer
house-compulsory = Obligatorio
house-optional = Opcional
house-huff = Comes o te soplan
house-stopping = Vale parar a medias
house-forfeit = Comes o pierdes
house-choice = Qué captura
house-any = Libre
house-most = Ley de cantidad
house-as-base = Su propia regla
house-crowning = Al pasar por la última fila comiendo
house-stops = Corona y para
house-passes = No corona
house-goes-on = Corona y sigue
house-backwards = El peón come hacia atrás
house-flying = La dama vuela
house-landing = Cae justo detrás
house-yes = Sí
house-no = No
house-draws = Tablas automáticas
house-draw-moves = Jugadas hasta tablas
house-name-hint = Un nombre para guardarlas

games-pasted = Partidas pegadas
games-files = { $count } archivos
games-new-file = Archivo nuevo
games-filter = Jugador, evento o año
games-filter-player = Nombre del jugador
games-as = con { $player }
games-more-filters = Resultado, años
games-years = Años, como 1990-2000
games-any-result = Todas
games-won = Ganadas
games-drawn = Tablas
games-lost = Perdidas
games-won-by = Ganan { $player }
games-reaching = Solo partidas que llegan a la posición del tablero
games-count = { $shown } de { $count } partidas
games-ticked = Marcadas: { $shown } de { $count }
games-reach = Con esta posición: { $shown } de { $count }
games-all =
    { $number ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
games-none = Ninguna partida coincide.
    .yet = Aquí se guardan todas las partidas que juegas.
games-number = Partida { $number }
games-problem = Problema { $number }
games-moves =
    { $count ->
        [one] 1 jugada
       *[other] { $count } jugadas
    }
games-set-up = Posición creada
games-fault = Tiene un error
games-close = Cerrar la lista
games-sheet-title = Título de la hoja
games-print = Crear el PDF…
games-close-file = Cerrar { $file }
games-sort = Orden de la lista
games-add = Añadir
games-add-to = Añadir a { $file }
games-chosen =
    { $count ->
        [0] Estas partidas
        [one] La partida marcada
       *[other] { $count } marcadas
    }
games-tick = Marcar la partida { $number }
games-untick = Quitar las marcas
games-delete-ticked = Borrar
sort-number = En su propio orden
sort-first = Primer jugador
sort-second = Segundo jugador
tab-games = Partidas
tab-moves = Jugadas
tab-lines = Líneas
played-here = Jugado aquí
played-none = Ninguna partida llega aquí.
played-move = { $name }: partidas { $games }; { $player }: victorias { $won }, tablas { $drawn }, derrotas { $lost }
deleted-games =
    { $count ->
        [one] Borrada: { $game }
       *[other] { $count } partidas borradas.
    }
    .detail = Puedes deshacerlo.
file-recovered = Se han recuperado los cambios sin guardar de { $file }.
file-both-changed =
    { $count ->
        [one] Una de tus partidas también había cambiado en el archivo. Se conservan ambas, la tuya al final.
       *[other] { $count } de tus partidas también habían cambiado en el archivo. Se conservan todas, las tuyas al final.
    }
file-not-deleted =
    { $count ->
        [one] Una partida que borraste había cambiado en el archivo, y se conserva.
       *[other] { $count } partidas que borraste habían cambiado en el archivo, y se conservan.
    }
file-backup = El archivo anterior se conserva como { $file }.
games-round = Ronda { $round }
games-open = Abrir la partida { $number }: { $white } contra { $black }
column-result = Resultado
column-length = Jugadas
result-none = Sin acabar
sheet-next = Jugada { $number }, { $player }
sheet-how = Escríbela, como { $example }, y pulsa Espacio. O hazla en el tablero.
sheet-filled = Completado: { $moves }
sheet-earlier = Otra jugada aquí reemplaza a la de la planilla.
sheet-refused = No se ha anotado «{ $text }».
sheet-stopped = Pulsa Esc y sigue escribiendo desde ahí. { $cause }
sheet-replace = Cambiar
sheet-fill = Capturas
sheet-details = Datos
sheet-occasion = Evento, ronda y fecha…

keys-typing = Escribe una jugada, como 32-28 o c3-d4, y pulsa Intro.
keys-cursor = Arriba o Abajo pone un cursor en el tablero. Las flechas lo mueven, e Intro o Espacio levanta y suelta una ficha.
keys-escape = Esc anula una jugada a medias y, después, sale del tablero. Tab pasa de un control a otro.
keys-drawing = Con las herramientas de estudio abiertas, Mayús+Intro en dos casillas dibuja una flecha, y dos veces en la misma, un aro.
keys-playing = Jugar
keys-window = La ventana
keys-looking-back = Mirar atrás
keys-files = Archivos
keys-club = Estudio y club
about-purpose = Juegos de damas para dos personas en un mismo ordenador.
about-licences = El programa tiene licencia MIT. Las bibliotecas y fuentes que incluye tienen las licencias siguientes.
log-empty = No ha fallado nada.
log-place = El registro se guarda en { $file }.

## Home

home-title = ¿A qué jugamos?
home-club = Partida de club
club-opening = Apertura por sorteo
    .detail = Las tres primeras jugadas se sortean entre las equilibradas. «Otra partida» las repite con los colores cambiados.
club-strict = Estricta: sin pistas ni deshacer
    .detail = Sin pistas, análisis ni deshacer, y mirar atrás no para el reloj.
home-draughts = 10 × 10 · la dama vuela
home-checkers = 8 × 8 · desde los 5 años
home-more = Más juegos
    .detail = y tus propias reglas
home-all = Todos los juegos
home-house = Crea tus propias reglas
home-swap = Cambiar de bando
head-start = Ventaja
head-start-none = Sin ventaja
head-start-chosen = { $player }: { $what }
head-start-explanation = Quien juega mejor renuncia a algo.
home-carry-on = Continuar
    .empty = Aquí se guardan todas las partidas que juegas.
home-all-kept = Todas ({ $count })
home-lesson = Ahora: { $lesson }
home-lessons-done = Lecciones terminadas
home-lessons-each = Cada cual a su ritmo
home-puzzles = { $count ->
    [0] Listo por hoy
    [one] Uno más por hoy
    [2] Dos más por hoy
   *[other] Tres para hoy
}
home-open = Abrir archivo

## Lessons, puzzles, problems and the review

drill-preparing = Colocando las fichas…
drill-judging = A ver…
drill-solved = ¡Muy bien!
drill-right = Eso es.
    .detail = Sigue así.
drill-again = Prueba otra vez.
drill-watch = Mira.
drill-piece = Usa la ficha del aro.
    .spoken = Usa la ficha de la casilla { $square }.
drill-arrow = Ahora tú: sigue la flecha.
lessons-title = Aprende: { $game }
chapter-rules = Primeros pasos
chapter-safety = A salvo
chapter-tricks = Trucos
lesson-praise-again = ¡Perfecto!
lesson-praise-more = ¡Lo lograste!
lesson-finished = { $count ->
    [one] Has terminado la lección con una estrella.
   *[other] Has terminado la lección con { $count } estrellas.
}
diploma = Diploma
diploma-learned = ha aprendido a jugar a «{ $game }».
diploma-learning = está aprendiendo a jugar a «{ $game }».
diploma-stars = { $count ->
    [0] La primera estrella te espera.
    [one] Una estrella conseguida.
   *[other] { $count } estrellas conseguidas.
}
diploma-print = Imprimir…
voice-missing = No se ha encontrado ninguna voz para este idioma.
    .linux = Para tener voz, instala speech-dispatcher y espeak-ng.
rules-title = Reglas: { $game }
puzzles-title = Retos: { $game }
puzzles-number = Reto { $number }
puzzles-own = Este sale de una partida tuya.
puzzles-about = Hay una jugada mejor que todas las demás. ¿La encuentras?
puzzles-grade = Nivel: { $grade }
puzzles-finding = Buscando un reto…
puzzles-none = No ha salido ningún reto.
    .detail = Estas reglas tienen pocos trucos. Prueba otro nivel u otro juego.
puzzles-any-theme = Cualquier tema
puzzles-theme = Tema: { $theme }
puzzles-back = Este ya lo has visto. ¿Te sale ahora?
puzzles-today = Hoy: { $number } de 3
puzzles-done = ¡Ya has hecho los tres de hoy!
    .detail = Cuando vuelvas habrá otros tres.
puzzles-more = Más retos
problems-title = Problema { $number } de { $count }
problems-none = No hay más problemas por ahí.
    .detail = Las demás partidas no tienen nada que resolver.
problems-tally = Resueltos: { $solved } de { $count }
    .detail = Al primer intento: { $first }.
problem-composing = La solución
    .detail = Juégala en el tablero, con los dos bandos.
problem-unfitting = Algunas jugadas ya no encajan
    .detail = Se conservan como comentario.
problem-added = Añadido con el número { $count }
    .detail = { $file }
review-title = Qué pasó
review-place = Momento { $moment } de { $count } · jugada { $number } · { $player }
review-mistakes =
    { $count ->
        [0] sin errores
        [one] 1 error
       *[other] { $count } errores
    }
review-missed =
    { $count ->
        [one] 1 ocasión perdida
       *[other] { $count } ocasiones perdidas
    }
review-given = { $count ->
    [one] 1 ficha regalada
   *[other] { $count } fichas regaladas
}
review-good = { $count ->
    [0] La jugada { $number } fue buena: evitó el peligro.
    [one] La jugada { $number } fue buena: comió una ficha.
   *[other] La jugada { $number } fue buena: comió { $count } fichas.
}
review-show-trap = Ver la trampa
review-show-played = Ver lo que se jugó
review-show-better = Ver una jugada mejor
review-nothing = Ninguna jugada fue decisiva.
    .detail = El ordenador no ha visto ningún error claro.
review-kept = Guardado como reto.
    .detail = Te espera en Retos.

## People and robots

animal-rabbit = Conejo
animal-bear = Oso
animal-fox = Zorro
animal-owl = Búho
animal-cat = Gato
animal-frog = Rana
animal-lion = León
animal-panda = Panda
guest = Invitado
someone-new = Otra persona
pick-a-face = Elige una cara
who-learns = ¿Quién aprende?
who-people = Quién juega aquí
seat-who = ¿Quién juega con { $player }?
seat-against = ¿Quién juega contra { $name }?
seat-goes-first = empieza
seat-the-computer = El ordenador
try-next = Prueba este
stars = { $count ->
    [0] aún sin estrellas
    [one] una estrella
   *[other] { $count } estrellas
}
score-none = Aún sin jugar
person-page = Nombre, resultados y partidas de { $name }
person-name = Nombre, si quieres
person-scores = Resultados
person-learning = Estrellas: { $stars } · Retos resueltos: { $puzzles } · Nivel: { $grade }
person-names = ¿Has jugado con alguno de estos nombres?
person-games = { $count ->
    [0] Aún sin partidas
    [one] Una partida
   *[other] { $count } partidas
}
person-remove = Quitar…
button-remove = Quitar
ask-remove = ¿Quitar a { $name }?
    .detail = Se borrarán también sus lecciones y sus retos. Sus partidas se quedan en Nuestras partidas.
person-damaged = El archivo de una persona estaba dañado. Se conserva como { $file }.
remark-hello = ¡Hola! Vamos a jugar.
remark-find-jump = ¿Puedes comer alguna ficha?
remark-my-king = Tengo una dama.
remark-your-king = ¡Una dama! Muy bien.
remark-i-took = { $count ->
    [one] He comido una.
   *[other] He comido { $count }.
}
remark-you-took = { $count ->
    [one] ¡Has comido una!
   *[other] ¡Vaya, { $count } de golpe!
}
praise-winner = ¡Bien jugado!
praise-loser = ¡Gracias por la partida!
praise-named = ¡Buena partida, { $player }!
praise-jump = ¡Qué bonito ese salto de { $count } fichas!
praise-king = Has hecho dama.
praise-pieces = { $count ->
    [one] Has comido una ficha.
   *[other] Has comido { $count } fichas.
}
