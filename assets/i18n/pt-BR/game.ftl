language-name = Português (Brasil)

## Sides and pieces

white = Brancas
black = Pretas
red = Vermelhas
computer = Computador
level-name =
    { $level ->
        [0] Primeiro amigo
        [1] Aprendiz
        [2] Iniciante
        [3] Jogador de praça
        [4] Bom de jogo
        [5] Jogador de clube
        [6] Campeão do clube
        [7] Craque
       *[8] Grande mestre
    }
white-man = pedra branca
white-king = dama branca
red-man = pedra vermelha
red-king = dama vermelha
black-man = pedra preta
black-king = dama preta

## Variants

variant-ga242 = Damas 10×10 (a caixa GA242)
    .short = Damas 10×10
    .pitch = Os lances da Internacional, em tabuleiro espelhado, sem empate automático.
    .also = a caixa GA242
variant-checker-it-out = Checkers (a caixa Checker It Out)
    .short = Checkers
    .pitch = Os lances das damas americanas. Coma ou perca o jogo. Sem empate automático.
    .also = Americana · Checker It Out
variant-international = Damas internacionais
    .short = Internacional
    .pitch = Os lances da caixa GA242, com os empates e o tabuleiro dos torneios.
    .also = Regras de torneio
variant-english = Damas americanas (ou inglesas)
    .short = Americana
    .pitch = Os lances de Checker It Out, com os empates dos torneios.
    .also = Damas inglesas
variant-russian = Damas russas
    .short = Russa
    .pitch = A dama voa, e a pedra pode virar dama no meio de uma captura.
    .also = Shashki
variant-brazilian = Damas brasileiras
    .short = Brasileira
    .pitch = As regras da Internacional, em um tabuleiro menor.
    .also = Damas de 64 casas
variant-pool = Damas pool
    .short = Pool
    .pitch = Como a Brasileira, mas sem lei da maioria, e as Pretas começam.
    .also = Pool americano
variant-italian = Damas italianas
    .short = Italiana
    .pitch = Como Checkers, mas pedra não come dama, e vale a lei da maioria.
    .also = Dama
variant-spanish = Damas espanholas
    .short = Espanhola
    .pitch = A pedra só vai para a frente e a dama voa. Igual à Portuguesa.
    .also = Damas
variant-portuguese = Damas portuguesas
    .short = Portuguesa
    .pitch = O mesmo jogo da Espanhola, com nome próprio.
    .also = Damas clássicas
variant-czech = Damas tchecas
    .short = Tcheca
    .pitch = A pedra só vai para a frente. A dama voa e tem prioridade para comer.
    .also = Dáma
variant-thai = Damas tailandesas
    .short = Tailandesa
    .pitch = Oito pedras de cada lado. A dama voa, mas para logo atrás do que come.
    .also = Makhos
variant-canadian = Damas canadenses
    .short = Canadense
    .pitch = As regras da Internacional, no maior dos tabuleiros.
    .also = Trinta pedras cada
variant-frisian = Damas frísias
    .short = Frísia
    .pitch = As peças também comem reto: para a frente, para trás e para os lados.
    .also = Frysk damjen
variant-frysk = Frysk! (cinco pedras cada)
    .short = Frysk!
    .pitch = As regras da Frísia, com só cinco pedras de cada lado.
    .also = Um jogo rápido
variant-turkish = Damas turcas
    .short = Turca
    .pitch = As peças andam reto e usam todas as casas.
    .also = Dama
variant-antidraughts = Perde-ganha
    .short = Perde-ganha
    .pitch = Entregue todas as suas peças para ganhar.
    .also = Antidamas
variant-breakthrough = Corrida à dama
    .short = Corrida à dama
    .pitch = Ganha quem fizer dama primeiro.
    .also = Breakthrough
house-rules-of = Regras da casa: { $variant }

brief-lose-all = ganha quem perde tudo
brief-first-king = a primeira dama vence
brief-straight = lances em linha reta
brief-eight-ways = captura em oito direções
brief-kings-immune = pedra não come dama
brief-backwards = pedra come para trás
brief-forwards = pedra só come para a frente
brief-short-kings = dama curta
brief-flying-kings = a dama voa
brief-instant-kings = a dama voa, já no meio da captura
brief-kings-land-next = a dama voa, mas para logo atrás
brief-optional = comer é opcional
brief-forfeit = coma ou perca o jogo
brief-huff = com sopro
brief-may-stop = coma até onde quiser
brief-free = qualquer captura
brief-king-first = a dama come primeiro
brief-value = coma o maior valor
brief-most = lei da maioria

## Refusals

refuse-game-over = O jogo acabou.
    .detail = Não dá para fazer mais lances.
    .pointed = Não dá para fazer mais lances.
refuse-no-piece = Essa casa está vazia.
    .detail = Não há peça em { $squares }.
    .pointed = Comece por uma das suas peças.
refuse-not-your-turn = Quem joga agora: { $player }.
    .detail = A peça em { $squares } é do adversário.
    .pointed = Essa peça é do adversário.
refuse-blocked = Essa peça está presa.
    .detail = Ela não tem casa livre para ir nem peça para comer.
    .pointed = Ela não tem para onde ir. Tente outra.
refuse-occupied = Essa casa está ocupada.
    .detail = A peça só pode parar em uma casa vazia.
    .pointed = A peça só pode parar em uma casa vazia.
refuse-not-diagonal = As peças andam na diagonal.
    .detail = Elas ficam sempre nas casas escuras.
    .pointed = Elas ficam sempre nas casas escuras.
refuse-not-straight = As peças andam em linha reta.
    .detail = Neste jogo não se anda na diagonal.
    .pointed = Neste jogo não se anda na diagonal.
refuse-man-backwards = A pedra não anda para trás.
    .detail = Só a dama pode voltar.
    .pointed = Só a dama pode voltar.
refuse-man-too-far = A pedra anda uma casa só.
    .detail = Ela só vai mais longe quando come uma peça vizinha.
    .pointed = Ela só vai mais longe quando come.
refuse-king-too-far = Neste jogo, a dama anda uma casa só.
    .detail = Ela só vai mais longe quando come uma peça vizinha.
    .pointed = Ela só vai mais longe quando come.
refuse-own-piece = Você não pode pular uma peça sua.
    .detail = A peça em { $squares } está no caminho.
    .pointed = A peça marcada está no caminho.
refuse-two-pieces = Só dá para pular uma peça por vez.
    .detail = As peças em { $squares } estão no caminho.
    .pointed = As peças marcadas estão no caminho.
refuse-capture-backwards = Neste jogo, a pedra não come para trás.
    .detail = Só a dama pode.
    .pointed = Só a dama pode.
refuse-man-takes-king = Neste jogo, pedra não come dama.
    .detail = Só outra dama pode comer a que está em { $squares }.
    .pointed = Só outra dama pode comer a que está marcada.
refuse-land-behind = Pare logo atrás da peça que você pula.
    .detail = É a casa logo depois de { $squares }.
    .pointed = É a primeira casa depois da peça marcada.
refuse-already-jumped = Não vale pular a mesma peça duas vezes.
    .detail = A peça em { $squares } fica no caminho até o fim do lance.
    .pointed = A peça desbotada fica no caminho até o fim do lance.
refuse-turning-back = Não vale dar meia-volta ao comer.
    .detail = Siga em frente ou vire para o lado.
    .pointed = Siga em frente ou vire para o lado.
refuse-crowning-ends = O lance acaba na última fileira.
    .detail = A nova dama pode comer na próxima vez.
    .pointed = A nova dama pode comer na próxima vez.
refuse-king-rests = Essa dama precisa descansar.
    .detail = Enquanto você tiver pedra, a mesma dama só pode fazer { $limit } lances seguidos sem comer.
    .pointed = Ela já fez { $limit } lances seguidos. Jogue com outra peça.
refuse-must-capture = { $player }, é preciso comer.
    .detail =
        { $count ->
            [1] A peça em { $squares } tem que comer.
           *[other] Uma das peças em { $squares } tem que comer.
        }
    .pointed =
        { $count ->
            [1] Use a peça com o anel dourado.
           *[other] Use uma das peças com anel dourado.
        }
refuse-must-capture-backwards = { $player }, é preciso comer.
    .detail = Neste jogo, a pedra também come para trás: { $best }.
    .pointed = Neste jogo, a pedra também come para trás. Procure o anel dourado.
refuse-must-capture-straight = { $player }, é preciso comer.
    .detail = Neste jogo, também se come pelas fileiras e colunas: { $best }.
    .pointed = Neste jogo, as peças também comem reto. Procure o anel dourado.
refuse-capture-goes-on = Você tem que continuar comendo.
    .detail = Coma enquanto puder, como em { $best }.
    .pointed = Siga os pontos dourados até o fim.
refuse-land-to-go-on = A dama tem que parar onde possa comer de novo.
    .detail = Por exemplo, { $best }.
    .pointed = Os pontos dourados mostram um caminho.
refuse-most-pieces = { $player }, é preciso comer o máximo de peças.
    .detail = Lei da maioria: { $tried } come { $tried_pieces }; { $best } come { $best_pieces }.
    .pointed = Esse caminho come { $tried_pieces }. O pontilhado come { $best_pieces }.
refuse-most-kings = { $player }, é preciso comer o máximo de damas.
    .detail = { $tried } come { $tried_kings }; { $best } come { $best_kings }.
    .pointed = Esse caminho come { $tried_kings }. O pontilhado come { $best_kings }.
refuse-kings-first = { $player }, é preciso comer uma dama o quanto antes.
    .detail = { $best } chega a uma dama antes de { $tried }.
    .pointed = O caminho pontilhado chega a uma dama antes.
refuse-greatest-value = { $player }, é preciso comer o que vale mais.
    .detail = A dama vale quase duas pedras, então { $best } vale mais que { $tried }.
    .pointed = A dama vale quase duas pedras, então siga o caminho pontilhado.
refuse-king-captures = É a dama que tem que comer.
    .detail = Neste jogo, { $best } tem prioridade sobre { $tried }.
    .pointed = Neste jogo, a dama tem prioridade. Siga o caminho pontilhado.

move-unreadable = “{ $text }” não é um lance. Indique a casa de onde a peça sai e a casa aonde ela chega.
move-no-such-square = Este tabuleiro não tem a casa { $square }.
move-ambiguous = Isso serve para mais de uma captura: { $routes }.
spoken-move =
    { $count ->
        [0] { $player }: de { $from } para { $to }.
       *[other] { $player }: de { $from } para { $to }, capturando { $victims }.
    }
spoken-crowning = A pedra vira dama.
spoken-huff = A peça em { $square } é soprada.

## Draws and results

countdown-repetition = Empate se esta posição se repetir mais uma vez.
countdown-quiet =
    { $moves ->
        [1] Empate em 1 lance, se não houver captura nem avanço de pedra.
       *[other] Empate em { $moves } lances, se não houver captura nem avanço de pedra.
    }
countdown-balance =
    { $moves ->
        [1] Empate em 1 lance, se não houver captura nem coroação.
       *[other] Empate em { $moves } lances, se não houver captura nem coroação.
    }
countdown-endgame =
    { $moves ->
        [1] Empate em 1 lance, se ninguém vencer.
       *[other] Empate em { $moves } lances, se ninguém vencer.
    }
draw-repetition = A mesma posição { $times } vezes.
draw-quiet = { $moves } lances de cada lado só com damas, sem captura.
draw-our-limit = { $moves } lances de cada lado sem captura nem avanço de pedra (limite próprio deste programa).
draw-lone-king = { $moves } lances de cada lado com uma dama sozinha contra até { $pieces } peças, entre elas uma dama.
draw-against-kings =
    { $kings ->
        [1] { $moves } lances de cada lado com dama contra dama.
       *[other] { $moves } lances de cada lado com { $kings } damas contra uma.
    }
draw-many-kings = { $moves } lances de três ou mais damas sem conseguir pegar uma dama sozinha.
draw-three-kings = { $moves } lances de três damas sem conseguir pegar uma dama sozinha.
draw-king-on-diagonal = { $moves } lances de cada lado com uma dama sozinha na grande diagonal contra três peças.
draw-king-holds-diagonal = { $moves } lances de cada lado com uma dama sozinha contra três peças, enquanto só ela ocupar a grande diagonal.
draw-kings-on-diagonal = { $moves } lances de cada lado com três damas, donas da grande diagonal, contra uma.
draw-two-each = { $moves } lances de cada lado com uma ou duas damas contra uma dama e, no máximo, mais uma peça.
draw-balance = { $moves } lances de cada lado sem captura nem coroação, com { $fewest } ou { $most } peças e damas dos dois lados.
draw-one-each = Uma peça de cada lado, sem captura à vista.

result-win =
    { $who ->
        [computer] O computador venceu.
        [colour] As { $player } venceram.
       *[other] { $player } venceu.
    }
result-draw = Deu empate.
cause-no-pieces =
    { $who ->
        [computer] O computador ficou sem peças.
        [colour] As { $player } ficaram sem peças.
       *[other] { $player } ficou sem peças.
    }
cause-blocked =
    { $who ->
        [computer] O computador não tem como jogar.
        [colour] As { $player } não têm como jogar.
       *[other] { $player } não tem como jogar.
    }
cause-stuck-wins = Neste jogo, ganha quem fica sem lance.
cause-first-king = A primeira dama decide o jogo.
cause-resigned =
    { $who ->
        [computer] O computador desistiu.
        [colour] As { $player } desistiram.
       *[other] { $player } desistiu.
    }
cause-forfeited =
    { $who ->
        [computer] O computador não quis comer.
        [colour] As { $player } não quiseram comer.
       *[other] { $player } não quis comer.
    }
cause-out-of-time =
    { $who ->
        [computer] O tempo do computador acabou.
        [colour] O tempo das { $player } acabou.
       *[other] O tempo de { $player } acabou.
    }
cause-agreed = Os dois lados concordaram.
cause-recorded = Foi assim que a partida foi anotada.
match-lead =
    { $who ->
        [computer] O computador lidera por { $score }
        [colour] As { $player } lideram por { $score }
       *[other] { $player } lidera por { $score }
    }
match-level = Tudo igual: { $score }
match-won = Venceu { $amount }
match-points = Pontos: { $amount }
head-start-men =
    { $count ->
        [1] Uma pedra a menos
        [2] Duas pedras a menos
        [3] Três pedras a menos
       *[other] Quatro pedras a menos
    }
head-start-hints = Sem dicas nem avisos

## How to play

rule-title-start = Preparação
rule-title-moving = Andar
rule-title-capturing = Comer
rule-title-choosing = Comer de novo
rule-title-kings = A dama
rule-title-end = Vencer
rule-board = O tabuleiro tem { $size } por { $size } casas, e cada jogador começa com { $men } pedras.
rule-all-squares = Todas as casas são usadas.
rule-dark-left = Só as casas escuras são usadas, e cada jogador tem um canto escuro à sua esquerda.
rule-dark-right = Só as casas escuras são usadas, e cada jogador tem um canto escuro à sua direita.
rule-first = As { $player } começam; depois, cada um joga na sua vez.
rule-man-diagonal = A pedra anda uma casa para a frente, na diagonal, até uma casa vazia.
rule-man-straight = A pedra anda uma casa para a frente ou para o lado, até uma casa vazia.
rule-jump = Para capturar (comer) uma peça, pule por cima dela até a casa vazia logo atrás.
rule-capture-forwards = A pedra só captura para a frente.
rule-capture-backwards = A pedra captura para a frente e para trás.
rule-capture-sideways = A pedra captura para a frente e para os lados, nunca para trás.
rule-eight-ways = Também se captura pelas fileiras e colunas, de casa escura em casa escura.
rule-kings-immune = A pedra não pode capturar a dama.
rule-compulsory = Se der para capturar, você tem que capturar.
rule-optional = Capturar não é obrigatório.
rule-forfeit = Se der para capturar, você tem que capturar, ou perde o jogo.
rule-huff = Se uma peça podia comer e você só andou, o adversário pode soprar essa peça: ele a tira do tabuleiro e depois joga.
rule-may-stop = A peça que pode comer de novo pode continuar ou parar onde está.
rule-go-on = A peça que capturou continua capturando enquanto puder.
rule-remove-at-end = As peças capturadas só saem do tabuleiro no fim do lance, e nenhuma é pulada duas vezes.
rule-remove-at-once = Cada peça sai do tabuleiro assim que é pulada.
rule-remove-at-once-no-turning = Cada peça sai do tabuleiro assim que é pulada. Não vale dar meia-volta entre dois pulos.
rule-choose-freely = Se houver mais de um jeito de capturar, você escolhe qualquer um.
rule-choose-most = Se houver mais de um jeito de capturar, você tem que tomar o máximo de peças: é a lei da maioria.
rule-choose-most-then-kings = Se houver mais de um jeito de capturar, você tem que tomar o máximo de peças e, se der igual, o máximo de damas.
rule-choose-king = Se uma dama pode capturar, ela tem prioridade sobre as pedras. Fora isso, você escolhe qualquer captura.
rule-choose-italian = Entre várias capturas, você tem que tomar o máximo de peças. Se der igual, capture com a dama; depois, tome o máximo de damas; depois, chegue às damas o quanto antes.
rule-choose-value = Entre várias capturas, você tem que tomar o maior valor, e a dama vale pouco menos que duas pedras. Se der igual, capture com a dama.
rule-crowning-stops = A pedra que chega à última fileira vira dama, e o lance acaba ali.
rule-crowning-passes = A pedra que termina o lance na última fileira vira dama. A que só passa por lá durante uma captura continua pedra.
rule-crowning-goes-on = A pedra que chega à última fileira vira dama na hora e continua capturando como dama.
rule-crown-from-pile = Ela é coroada com uma peça capturada da mesma cor.
rule-king-short = A dama anda uma casa e captura uma peça vizinha, para a frente ou para trás.
rule-king-flying = A dama desliza qualquer distância, para a frente ou para trás. Ela captura de longe e escolhe em que casa parar depois da peça, mas, se puder, tem que parar onde dê para capturar de novo.
rule-king-lands-next = A dama desliza qualquer distância, para a frente ou para trás. Ela captura de longe, mas para logo atrás da peça capturada.
rule-king-limit = Enquanto você tiver pedra, a mesma dama não pode fazer mais de { $limit } lances seguidos sem capturar.
rule-goal-stuck-loses = Você perde se, na sua vez, não tiver peça ou não tiver lance.
rule-goal-stuck-wins = Você ganha se, na sua vez, não tiver peça ou não tiver lance.
rule-goal-first-king = Ganha quem primeiro terminar um lance com uma pedra na última fileira. Você perde se ficar sem lance.
rule-no-draws = O jogo nunca empata sozinho, mas vocês podem combinar o empate.
rule-draws = Vocês podem combinar o empate. A não ser que prefiram continuar, o jogo também empata nestes casos:

## Outside engines

engine-cannot-use = Não é possível usar { $name }.
engine-failed = { $name } não pôde continuar.
engine-stopped = O motor recebeu ordem de parar.
engine-not-a-program = O arquivo não é um programa, ou você não tem permissão para executá-lo.
engine-not-hub = Ele não responde como um motor Hub.
engine-other-rules = Ele não joga com estas regras.
engine-hangs = Ele parou de responder e foi fechado.
engine-died = O programa do motor terminou.
engine-died-saying = O programa do motor terminou com “{ $text }”.
engine-floods = Ele enviou texto demais e foi fechado.
engine-refuses = Ele informou o erro “{ $text }” e foi fechado.
engine-illegal-move = O lance { $text } do motor é ilegal aqui e não foi jogado.
engine-unreadable-move = A resposta “{ $text }” do motor não contém um lance legível.
