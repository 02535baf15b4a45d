## Files that cannot be read or written

cannot-open = Não é possível abrir { $file }.
cannot-save = Não é possível salvar { $file }.
io-not-found = O arquivo ou a pasta não existe.
io-no-folder = A pasta não existe.
io-folder = É uma pasta, não um arquivo.
io-not-a-file = Não é um arquivo comum.
io-permission = Permissão negada: o arquivo ou sua pasta tem proteção.
io-read-only = O disco é somente leitura.
io-full = O disco está cheio.
io-many-games = O arquivo contém várias partidas, que não podem ser substituídas por uma só. Escolha outro nome.
io-too-large = O arquivo ficaria grande demais para ser reaberto: o limite é { $limit }. Encurte os comentários ou as variantes.
io-bad-name = O nome é longo demais ou tem um caractere que este disco não aceita.
io-not-pdn = Só é possível adicionar partidas a um arquivo PDN cujas partidas tenham tags ou resultados. Salve-o antes como PDN.
io-changed-elsewhere = O arquivo foi alterado por fora depois de ser lido.
write-no-games = O arquivo ficaria sem nenhuma partida.
write-does-not-fit = Não é possível gravar “{ $text }” na codificação do arquivo, { $encoding }.
write-encoding-unclear = Na codificação do próprio arquivo, parte do texto seria lida depois de outra forma.
write-needs-variant-tags = Algumas partidas não indicam a modalidade e seriam lidas de outra forma sem a tag GameType.
write-would-change = A partida { $number } seria lida de outra forma ao lado das novas vizinhas. Procure um parêntese, colchete ou chave sem fechamento.
write-unreadable = A partida { $number } é longa demais, ou tem níveis demais de variantes, para ser lida de novo.
write-too-large = O arquivo ficaria grande demais para ser reaberto: o limite é { $limit }.
read-cancelled = A abertura do arquivo foi cancelada.
read-empty = O arquivo está vazio.
read-binary = Não é texto, portanto não é partida salva nem PDN. Se for UTF-16 sem marca de ordem de bytes (BOM), salve como UTF-8.
read-archive = É um arquivo compactado ou um documento de processador de texto. Descompacte-o e abra o PDN que há dentro, ou copie o texto e cole aqui.
read-rich-text = É texto formatado (RTF). Salve como texto simples, ou copie o texto e cole aqui.
read-too-large = É grande demais: o limite é { $limit }.
read-no-game = Não contém nenhuma partida de damas.
read-chess = Contém xadrez, e nenhuma partida de damas.
read-cut-off = O arquivo está cortado na linha { $line }.
read-malformed = A linha { $line } não segue o formato de uma partida salva: { $detail }
read-newer = Foi salvo por um Draughts mais novo (versão { $version } do formato). Atualize o programa para abri-lo.
read-inconsistent = O valor de “{ $field }” não condiz com o resto da partida.
unknown-variant = Não existe a modalidade “{ $id }”. As modalidades são: { $known }.
fen-no-side = O FEN deve começar pelo lado que joga, como em W:W31,32:B19,20.
fen-no-pieces = O FEN não tem lista de peças, como W31,32:B19,20.
fen-no-such-square = O FEN cita a casa “{ $square }”, que não existe neste tabuleiro.
fen-square-twice = O FEN cita a casa { $square } duas vezes.
fen-too-crowded = Uma peça desta posição tem capturas demais para calcular. Tire algumas peças.
fault-line = Linha { $line }: { $cause }
fault-move = Linha { $line }, lance { $number } ({ $text }): { $cause }
fault-unknown-type = O Draughts não joga o tipo de jogo “{ $name }”.
fault-chess = Esta é uma partida de xadrez.
fault-set-up = As peças são recolocadas no meio da partida.
fault-too-long = A partida passa do limite de 16 MiB ou de um milhão de lances e notas.
fault-too-deep = As variantes passam do limite de 1.000 níveis.
notice-variant-guessed = O arquivo não indica a modalidade; foi lido como { $variant }.
notice-encoding-guessed = O arquivo não indica a codificação; o texto foi lido como { $encoding }.
notice-encoding-damaged = Parte do arquivo não está em { $encoding } como o resto e pode ter sido mal lida.
check-try-encoding = Use --encoding para escolher outra.
notice-crowned =
    { $count ->
        [1] A pedra em { $squares } estava na fileira de coroação e virou dama.
       *[other] As pedras em { $squares } estavam na fileira de coroação e viraram damas.
    }
notice-capture-guessed = Linha { $line }: o lance { $text } é ambíguo e foi lido como { $chosen }.
notice-bad-variation = O resto de uma variante foi mantido como comentário. { $cause }
notice-moves-unknown = A partir da linha { $line }, os lances não são informados.
notice-not-played = Linha { $line }: “{ $text }” parece um lance, mas não foi jogado. Foi mantido como comentário.
notice-played-from-sentence = Linha { $line }: { $text } foi jogado, embora o texto talvez só o mencione.
notice-numbers-jump = Linha { $line }: a numeração dá um salto em { $text }. Podem faltar lances antes dele.
notice-unclosed = Linha { $line }: há um parêntese, colchete ou chave sem fechamento. O texto foi lido sem esse sinal.
notice-reply-added = Linha { $line }: a captura obrigatória { $reply } foi incluída antes de { $text }.
notice-set-up-anew = Linha { $line }: as peças são recolocadas, por isso a partida aparece em duas partes.
notice-turn-guessed = A posição não diz de quem é a vez. Considerou-se que jogam as { $side }.
notice-results-differ = A partida traz dois resultados: { $tag } antes dos lances e { $closing } depois deles. Valeu o primeiro.
notice-result-contradicts-board = O resultado informado é { $result } e foi mantido. No tabuleiro, vencem as { $winner }.
convert-extension = O nome { $file } deve terminar em .draughts, .pdn ou .pdf.
convert-append-extension = Só é possível adicionar partidas a um arquivo PDN, por isso o nome { $file } deve terminar em .pdn.
convert-try-utf8 = Acrescente --utf8 para converter o arquivo para UTF-8.
convert-no-such-game =
    { $count ->
        [1] { $file } contém apenas uma partida.
       *[other] { $file } contém apenas { $count } partidas.
    }
convert-many-games = { $file } contém { $count } partidas, e um arquivo .draughts guarda só uma. Escolha uma com --game N.
convert-remark = { $file }, partida { $number }: { $remark }
convert-left-out = Ela ficou de fora.
convert-nothing = Nenhuma partida pôde ser lida.
convert-keeps-original = O original tem um erro e fica como está.
convert-kept-old = A versão anterior de { $file } foi guardada como { $backup }.

## Sheets to print

pdf-problems = Problemas
pdf-games =
    { $count ->
        [1] Partida
       *[other] Partidas
    }
pdf-answers = Soluções
pdf-name = Nome
pdf-turn = Jogam as { $side }.
pdf-round = Rodada { $round }
pdf-after = Após { $last }
pdf-empty = Não há nada para imprimir.
pdf-too-long = O PDF teria mais de { $limit } páginas. Imprima menos partidas por vez.
pdf-bad-font = Uma fonte está danificada e não pode ser incluída no PDF: { $cause }
pdf-left-out =
    { $count ->
        [1] A partida { $number } não pode ser lida e não será impressa.
       *[other] { $count } partidas não podem ser lidas e não serão impressas. A primeira é a partida { $number }.
    }
pdf-missing-letters = Nenhuma fonte instalada imprime caracteres como { $letters }. Eles aparecem como quadrados.
