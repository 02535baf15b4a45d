## Files that cannot be read or written

cannot-open = No se puede abrir { $file }.
cannot-save = No se puede guardar { $file }.
io-not-found = No existe ese archivo o carpeta.
io-no-folder = La carpeta no existe.
io-folder = Es una carpeta, no un archivo.
io-not-a-file = No es un archivo normal.
io-permission = Permiso denegado: el archivo o su carpeta están protegidos.
io-read-only = El disco es de solo lectura.
io-full = El disco está lleno.
io-many-games = Contiene varias partidas, que no se pueden reemplazar por una sola. Elige otro nombre.
io-too-large = Sería demasiado grande para volver a abrirlo: el límite es de { $limit }. Acorta los comentarios o las variantes.
io-bad-name = El nombre es demasiado largo o tiene un carácter que este disco no admite.
io-not-pdn = Solo se pueden añadir partidas a un archivo PDN cuyas partidas tengan etiquetas o resultados. Guárdalo antes como PDN.
io-changed-elsewhere = Algo lo ha modificado desde que se leyó.
write-no-games = No contendría ninguna partida.
write-does-not-fit = «{ $text }» no se puede escribir en la codificación del archivo, { $encoding }.
write-encoding-unclear = Con la codificación del archivo, parte del texto no se volvería a leer igual.
write-needs-variant-tags = Algunas partidas no indican su modalidad y se leerían de otra forma sin una etiqueta GameType.
write-would-change = La partida { $number } no se volvería a leer igual junto a sus nuevas vecinas. Busca un paréntesis, un corchete o una llave sin cerrar.
write-unreadable = La partida { $number } es demasiado larga, o tiene variantes demasiado anidadas, para volver a leerla.
write-too-large = Sería demasiado grande para volver a abrirlo: el límite es de { $limit }.
read-cancelled = Se ha cancelado la lectura del archivo.
read-empty = El archivo está vacío.
read-binary = No es texto, así que no es una partida guardada ni PDN. Si es UTF-16 sin marca de orden de bytes, guárdalo como UTF-8.
read-archive = Es un archivo comprimido o un documento de un procesador de textos. Descomprímelo y abre el PDN que contiene, o copia su texto y pégalo aquí.
read-rich-text = Es texto enriquecido (RTF). Guárdalo como texto sin formato, o copia su texto y pégalo aquí.
read-too-large = Es demasiado grande: el límite es de { $limit }.
read-no-game = No contiene ninguna partida de damas.
read-chess = Contiene ajedrez, y ninguna partida de damas.
read-cut-off = El archivo se corta en la línea { $line }.
read-malformed = La línea { $line } no sigue el formato de una partida guardada: { $detail }
read-newer = Se guardó con un Draughts más reciente (versión de formato { $version }). Actualiza el programa para abrirlo.
read-inconsistent = El valor de «{ $field }» no concuerda con el resto de la partida.
unknown-variant = No hay ninguna modalidad llamada «{ $id }». Las modalidades son: { $known }.
fen-no-side = El FEN debe empezar por el bando que juega, como en W:W31,32:B19,20.
fen-no-pieces = El FEN no tiene una lista de fichas, como W31,32:B19,20.
fen-no-such-square = El FEN nombra la casilla «{ $square }», que no existe en este tablero.
fen-square-twice = El FEN incluye dos veces la casilla { $square }.
fen-too-crowded = Una ficha de esta posición tiene demasiadas capturas posibles para calcularlas. Quita algunas fichas.
fault-line = Línea { $line }: { $cause }
fault-move = Línea { $line }, jugada { $number } ({ $text }): { $cause }
fault-unknown-type = Draughts no admite el tipo de juego «{ $name }».
fault-chess = Es una partida de ajedrez.
fault-set-up = Las fichas se colocan de nuevo en mitad de la partida.
fault-too-long = La partida supera el límite de 16 MiB o de un millón de jugadas y notas.
fault-too-deep = Las variantes superan el límite de 1000 niveles de anidamiento.
notice-variant-guessed = El archivo no indica la modalidad; se ha leído como { $variant }.
notice-encoding-guessed = El archivo no indica la codificación; sus letras se han leído como { $encoding }.
notice-encoding-damaged = Parte del archivo no está en { $encoding } como el resto, y puede haberse leído mal.
check-try-encoding = Con --encoding se elige otra.
notice-crowned =
    { $count ->
        [one] El peón de la casilla { $squares } estaba en su fila de coronación y se ha coronado.
       *[other] Los peones de las casillas { $squares } estaban en su fila de coronación y se han coronado.
    }
notice-capture-guessed = Línea { $line }: la jugada { $text } es ambigua y se ha leído como { $chosen }.
notice-bad-variation = El resto de una variante se conserva como comentario. { $cause }
notice-moves-unknown = A partir de la línea { $line } no se indican las jugadas.
notice-not-played = Línea { $line }: «{ $text }» parece una jugada, pero no se ha jugado. Se conserva como comentario.
notice-played-from-sentence = Línea { $line }: se ha jugado { $text }, aunque puede que el texto solo la mencione.
notice-numbers-jump = Línea { $line }: la numeración da un salto en { $text }. Puede que falten jugadas antes.
notice-unclosed = Línea { $line }: hay un paréntesis, un corchete o una llave sin cerrar. El texto se ha leído sin ese signo.
notice-reply-added = Línea { $line }: se ha añadido la captura obligada { $reply } antes de { $text }.
notice-set-up-anew = Línea { $line }: las fichas se colocan de nuevo, así que la partida se da en dos partes.
notice-turn-guessed = La posición no indica a quién le toca. Se da el turno a las { $side }.
notice-results-differ = La partida da dos resultados: { $tag } antes de las jugadas y { $closing } después. Se ha tomado el primero.
notice-result-contradicts-board = El resultado indicado es { $result } y se ha conservado. En el tablero ganan las { $winner }.
convert-extension = El nombre { $file } debe terminar en .draughts, .pdn o .pdf.
convert-append-extension = Solo se pueden añadir partidas a un archivo PDN, así que el nombre { $file } debe terminar en .pdn.
convert-try-utf8 = Añade --utf8 para pasar el archivo a UTF-8.
convert-no-such-game =
    { $count ->
        [one] { $file } solo contiene una partida.
       *[other] { $file } solo contiene { $count } partidas.
    }
convert-many-games = { $file } contiene { $count } partidas, y en un archivo .draughts solo cabe una. Elígela con --game N.
convert-remark = { $file }, partida { $number }: { $remark }
convert-left-out = Se omite.
convert-nothing = No se ha podido leer ninguna partida.
convert-keeps-original = El original tiene un error y se deja como está.
convert-kept-old = El archivo { $file } anterior se conserva como { $backup }.

## Sheets to print

pdf-problems = Problemas
pdf-games =
    { $count ->
        [one] Partida
       *[other] Partidas
    }
pdf-answers = Soluciones
pdf-name = Nombre
pdf-turn = Juegan { $side }.
pdf-round = Ronda { $round }
pdf-after = Tras { $last }
pdf-empty = No hay nada que imprimir.
pdf-too-long = Tendría más de { $limit } páginas. Imprime menos partidas cada vez.
pdf-bad-font = Una fuente está dañada y no se puede incluir en el PDF: { $cause }
pdf-left-out =
    { $count ->
        [one] La partida { $number } no se puede leer y no se imprime.
       *[other] { $count } partidas no se pueden leer y no se imprimen. La primera es la { $number }.
    }
pdf-missing-letters = Ninguna fuente instalada puede imprimir letras como { $letters }. Aparecen como recuadros.
