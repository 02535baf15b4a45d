## Files and errors

house-not-diagonal = As regras da casa precisam de um jogo disputado nas diagonais.
house-bad-size = O tabuleiro tem 8, 10 ou 12 casas de largura, não { $size }.
house-bad-rows = Neste tabuleiro cabem de 1 a { $most } fileiras de pedras; com mais, falta espaço para jogar.
house-king-ends-game = A primeira dama vence este jogo, por isso ela não pode continuar capturando.
house-bad-draw = O empate vem depois de 5 a 100 lances, não { $moves }.
fault-in-game = A partida { $number } é mostrada até o ponto em que há um erro. { $cause }
more-notices =
    { $count ->
        [1] Há mais um aviso como estes.
       *[other] Há mais { $count } avisos como estes.
    }
cannot-paste = Não é possível usar o texto colado.
cannot-read-game = Não é possível ler esta partida.
bad-position = Essa não é uma posição deste jogo.
saved = Salvo.
saving = Salvando…
printed = O PDF está pronto para imprimir.
    .detail =
        { $count ->
            [1] { $file }, uma página
           *[other] { $file }, { $count } páginas
        }
exported = Exportado.
added =
    { $count ->
        [1] A partida foi adicionada e salva.
       *[other] { $count } partidas foram adicionadas e salvas.
    }
our-games = Nossos jogos
default-file-name = partida
default-list-name = partidas
thousands-separator = .
filter-games = Partidas de damas
filter-save = Partida salva
filter-all = Todos os arquivos
settings-damaged = As configurações estavam danificadas e voltaram ao padrão. O arquivo antigo foi guardado como { $file }.
settings-newer = As configurações são de um Draughts mais novo. As que este não conhece ficam como estão.
recovery-damaged = Uma cópia de recuperação estava danificada. Ela foi guardada como { $file }.
not-kept = Não é possível guardar partidas e configurações agora. { $cause } O Draughts continua tentando.
kept-in-another-window = Essa partida está no tabuleiro de outra janela.
only-pdn-together = Só arquivos PDN podem ficar abertos juntos.
cannot-delete = Não é possível excluir a partida.
kept-unreadable =
    { $count ->
        [1] { $file } não pode ser lido e não aparece na lista.
       *[other] { $count } arquivos não podem ser lidos e não aparecem na lista. Um deles é { $file }.
    }
work-failed = Algo deu errado em segundo plano. Sua partida está a salvo, e você pode tentar de novo. Veja os detalhes em Ajuda, Registro de erros.
start-failed = Não é possível abrir a janela: { $cause }
start-install = Falta uma biblioteca do sistema. No Debian ou no Ubuntu: sudo apt install { $packages }
start-no-display = Nenhuma tela foi encontrada. Inicie o Draughts em uma sessão gráfica (X11 ou Wayland) ou use o draughts-cli.

## Menus

menu-game = Jogo
menu-variant = Modalidade
menu-moves = Lances
menu-learn = Aprender
menu-view = Ver
menu-help = Ajuda
menu-recent = Recentes
menu-export = Exportar
menu-clipboard = Copiar e colar
menu-study = Estudo
menu-engine = Motor
menu-club = Clube
menu-paper = Papel
menu-theme = Tabuleiro
menu-brightness = Claro ou escuro
menu-text-size = Tamanho do texto
menu-animation = Animação
menu-language = Idioma
group-small-boards = Mais em 8×8
group-large-boards = Mais em 10×10 e 12×12
group-other-goals = Outros jeitos de ganhar
theme-wood = Madeira
theme-club = Verde clube
theme-red-and-black = Vermelho e preto
theme-high-contrast = Alto contraste
follow-system = Como o sistema
brightness-light = Claro
brightness-dark = Escuro
percent = { $percent }%
pace-off = Nenhuma
pace-fast = Rápida
pace-normal = Normal
pace-slow = Lenta
recent-none = Nenhum arquivo
recent-progress = Lance { $number }, { $age }
recent-on-board = no tabuleiro
age-minutes =
    { $count ->
        [0] agora mesmo
        [1] há um minuto
       *[other] há { $count } minutos
    }
age-hours =
    { $count ->
        [1] há uma hora
       *[other] há { $count } horas
    }
age-days =
    { $count ->
        [1] ontem
       *[other] há { $count } dias
    }

action-new = Novo jogo
action-rematch = Jogar de novo
action-rematch-adjusted = Jogar de novo, com outra vantagem
action-rematch-at-level = Jogar de novo, em outro nível
action-club-game = Jogo de clube…
action-score-sheet = Digitar uma planilha
action-edit-as-sheet = Continuar como planilha
action-fill-captures = Incluir capturas forçadas
action-open = Abrir…
action-save = Salvar
action-save-as = Salvar como…
action-export-picture = O tabuleiro como imagem…
action-export-pdf = A partida em PDF, para imprimir…
action-copy-pdn = Copiar partida em PDN
action-copy-main-line = Copiar só a linha principal
action-copy-fen = Copiar posição em FEN
action-paste = Colar partida ou posição
action-details = Jogadores e detalhes…
action-pause = Pausar o relógio
action-resume = Continuar
action-offer-draw = Propor empate…
action-resign = Desistir…
action-play-on = Jogar mais
action-quit = Sair
action-leave = Voltar
action-house-rules = Regras da casa…
action-set-up = Montar uma posição…
action-add-problem = Novo problema…
action-correct-diagram = Corrigir o diagrama…
action-undo = Desfazer
action-redo = Refazer
action-first = Ir para o início
action-back = Voltar um lance
action-forward = Avançar um lance
action-last = Ir para o fim
action-autoplay = Reproduzir
action-hint = Dica
action-play-anyway = Jogar assim mesmo
action-analysis = Análise
action-add-engine = Adicionar motor Hub…
action-remove-engine = Remover o motor escolhido
action-review = Ver o que aconteceu
action-annotate = Marcar os erros
action-study = Variantes e comentários
action-next-variation = Próxima variante
action-main-line = Voltar à linha principal
action-promote = Tornar linha principal
action-keep-line = Incluir estes lances na partida
action-delete = Excluir a partir deste lance
action-replace-move = Trocar este lance
action-games = Lista de partidas
action-match-games = Partidas deste match
action-people = Pessoas…
action-previous-game = Partida anterior
action-next-game = Próxima partida
action-add-to-open-file = Adicionar a partida atual
action-add-to-file = Pôr em um arquivo…
action-delete-games = Excluir esta partida
action-restore-games = Desfazer a exclusão
action-save-chosen = Salvar como…
action-add-chosen = Pôr em um arquivo…
action-print-chosen = Exportar PDF para imprimir…
action-close-file = Fechar o arquivo
action-move-up = Mover para cima
action-move-down = Mover para baixo
action-open-another = Abrir outro arquivo junto…
action-learn = Aprender a jogar
action-puzzles = Desafios
action-solve = Resolver
action-show-answer = Ver a resposta
action-show-me = Mostrar
action-start-again = Recomeçar
action-previous = Anterior
action-next = Próximo
action-keep-puzzle = Guardar desafio
action-add-as-problem = Pôr no arquivo como problema
action-flip = Girar o tabuleiro
action-projector = Só o tabuleiro, para projetor
action-turn-board = Virar para quem joga
action-coordinates = Nomes das casas
action-move-hints = Ver lances possíveis
action-sound = Som
action-helper = Avisar antes de eu entregar peça
action-read-aloud = Ler em voz alta no jogo
action-say-again = Falar de novo
action-club-tools = Modo clube
action-full-screen = Tela cheia
action-focus-board = Ir ao tabuleiro
action-focus-menus = Ir aos menus
action-how-to-play = Regras
action-shortcuts = Teclado
action-log = Registro de erros
action-about = Sobre o Draughts

## Around the board

square-empty = vazia
square-ringed = com anel
square-arrow = seta para { $to }
square-selected = selecionada
square-jumped = já pulada
square-reachable = destino possível
square-must-capture = tem que comer
square-movable = pode andar
card-to-move = Na vez
card-captured =
    { $count ->
        [1] 1 peça capturada
       *[other] { $count } peças capturadas
    }
match-round = partida { $number }
match-strict = rigoroso
prompt-turn = Quem joga: { $player }.
    .detail = Clique em uma peça e depois em uma casa, ou arraste a peça.
    .ringed = Clique em uma peça com anel branco.
prompt-your-turn = Sua vez.
prompt-circles = O jogo não sai do lugar. Dá para empatar ou continuar jogando.
prompt-far-ahead = Você está bem na frente. Uma dica pode ajudar a terminar.
prompt-thinking = O computador está pensando…
prompt-paused = O relógio está parado.
    .detail = Continue quando quiser.
prompt-earlier = Você está revendo o jogo.
    .detail = Esta é uma posição anterior. O jogo espera por você.
    .running = Esta é uma posição anterior. O relógio continua correndo.
prompt-looking = Você está só olhando.
    .detail = Estes lances não fazem parte da partida.
prompt-drawn = A abertura é sorteada.
prompt-choose-dot = Para onde?
    .detail = Agora escolha um dos pontos brancos.
prompt-choose-jump = Escolha como comer.
    .detail = Há mais de um caminho. Clique em uma marca dourada.
prompt-take =
    { $count ->
        [1] Coma a peça.
        [2] Coma as duas.
        [3] Coma as três.
        [4] Coma as quatro.
        [5] Coma as cinco.
       *[other] Coma todas as { $count }.
    }
    .detail = Clique onde sua peça vai parar.
    .most = Você tem que comer o máximo que puder. Clique onde sua peça vai parar.
prompt-which-piece = Qual peça?
    .detail = Mais de uma pode ir para lá. Clique em uma peça com anel.
prompt-which-way = Por onde?
    .detail = Clique em uma peça marcada que você quer comer.
prompt-which-move = Qual lance?
    .detail = O que você digitou serve para mais de um.
prompt-jump-over = Pule por cima dessa peça.
    .detail = Pare atrás dela, em { $square }.
    .pointed = Clique na casa vazia atrás dela.
prompt-jump-on = Continue comendo.
    .detail = Clique na próxima casa ou na última.
prompt-compulsory = Se pode comer, tem que comer.
prompt-typing = Enter joga, Esc apaga.
prompt-not-a-move = Isso não é um lance.
prompt-hinting = Procurando um bom lance…
prompt-may-huff = Você pode soprar!
    .detail = A peça marcada não comeu. Clique nela para soprar e depois jogue.
prompt-huffed = Soprou!
    .detail = Agora faça seu lance.
prompt-was-huffed = Sua peça foi soprada.
    .detail = Ela podia comer e não comeu.
prompt-may-stop = Coma mais ou pare.
    .detail = Para parar aqui, clique de novo na sua peça.
prompt-solving = O computador está calculando finais: { $percent }%.
prompt-hint = Tente { $route }.
    .more = Para ver o lance, peça outra dica.
    .pointed = Siga a seta.
copied = Copiado.
copied-game = A partida está na área de transferência.
copied-position = A posição está na área de transferência.
deleted-moves = Os lances foram excluídos.
    .detail = Use Desfazer para recuperá-los.
replace-prompt = Troque { $wrong }.
    .detail = Jogue o lance certo. Esc mantém este.
replace-done = O lance foi trocado.
    .detail =
        { $count ->
            [0] Era o último.
            [1] O lance seguinte foi mantido.
           *[other] Os { $count } lances seguintes foram mantidos.
        }
replace-broken = O lance foi trocado, mas { $broken } deixou de ser legal. Dali em diante, os lances ficam como comentário.
result-withdrawn = O resultado da partida mudou.
    .detail = Esta linha termina de outro jeito. Desfazer recupera o resultado antigo.
draw-declined = Nada de empate ainda.
    .detail = O computador quer continuar jogando.
folded-away = Há um comentário ou uma variante: veja em Lances, Estudo.
comment-on-game = Comentário da partida
comment-on-move = Comentário deste lance
mark-diagram = Imprimir diagrama aqui
pen = Caneta: desenhe com o botão direito
pen-green = Verde
pen-red = Vermelho
pen-blue = Azul
pen-yellow = Amarelo
pen-rub-out = Apagar tudo aqui
study-close = Fechar o painel de estudo
too-long-to-edit = Este texto é longo demais para editar aqui. Ele fica guardado por inteiro.
too-long-to-take = Texto longo demais. Este campo aceita { $most } caracteres.
mark-1 = Bom lance
mark-2 = Erro
mark-3 = Lance brilhante
mark-4 = Erro grave
mark-5 = Lance interessante
mark-6 = Lance duvidoso
read-as = Ler como outra modalidade
read-in = As letras estão erradas
import-title = { $count ->
    [1] Uma partida foi encontrada neste texto
   *[other] { $count } partidas foram encontradas neste texto
}
import-explanation = Confira o que foi aproveitado. O resto fica como comentário, e o texto original nunca é alterado.
import-move = Jogado
import-position = Posição
import-left-out = Não jogado
import-more = { $count ->
    [1] E mais uma partida.
   *[other] E mais { $count } partidas.
}
progress = Progresso
analysis-wins = { $player } vencem em { $moves }
analysis-is-winning = { $player } vencem
analysis-title = Melhores linhas
analysis-off = Sem análise
analysis-depth = prof. { $depth }
analysis-solved = resolvido
analysis-beyond = estimativas, pois só há finais resolvidos com até { $pieces } peças
analysis-solving = calculando finais, { $percent }%
analysis-draw = Empate
analysis-won = As { $player } venceram. Volte para analisar uma posição anterior.
engine-own = Analisar com o Draughts
engine-analyses = Analisar com { $name }
engine-added = O motor { $name } foi adicionado.
    .detail = Agora é ele que faz a análise, e ele aparece entre os robôs em Início.
engine-missing = { $name } não está entre os seus motores, por isso a partida espera. Em Jogo, Jogadores e detalhes, passe o lado dele a outro jogador.
analysis-waiting = Pensando…
annotation-running = Examinando a partida…
annotation-summary =
    { $count ->
        [0] Nenhum erro claro
        [1] 1 erro
       *[other] { $count } erros
    }
annotation-better = O computador prefere este lance.
graph-name = Avaliação ao longo da partida
graph-share = Chances das { $player }
ending-adjust =
    { $count ->
        [1] Equilibrar: { $player } com uma pedra a menos
       *[other] Equilibrar: { $player } com { $count } pedras a menos
    }
ending-even = Jogar de novo sem vantagem
ending-you-win = Você venceu!
    .named = Você venceu, { $player }!
ending-harder = Tente um mais difícil: { $level }
ending-easier = Tente um mais fácil: { $level }

editor-title = Montar uma posição
    .detail = Clique em uma casa para pôr ou tirar uma peça, ou arraste uma.
editor-eraser = Tirar peças
editor-turn = Quem joga
editor-turn-of = { $player } jogam
editor-clear = Limpar
editor-reset = Posição inicial
editor-done = Jogar daqui
editor-task = O enunciado, com suas palavras
editor-solution = Jogar a solução
editor-no-pieces = As { $player } não têm peças.
editor-no-move = É a vez das { $player }, mas elas não têm lance.
editor-king-has-won = Uma dama encerra este jogo, então ainda não pode haver nenhuma.
editor-too-many = As { $player } têm mais do que as { $most } peças do início do jogo.
editor-stranded =
    { $count ->
        [1] A pedra marcada está na fileira de coroação e vai virar dama.
       *[other] As pedras marcadas estão na fileira de coroação e vão virar damas.
    }

## Dialogs

button-cancel = Cancelar
button-close = Fechar
button-open = Abrir
button-save = Salvar
button-discard = Não salvar
button-replace = Substituir
button-merge = Manter ambos
button-utf8 = Salvar em UTF-8
button-tags = Incluir as tags
button-take = { $count ->
    [1] Usar a partida
   *[other] Usar as partidas
}
button-play = Jogar
button-home = Início
button-delete-set = Excluir as regras
button-accept = Aceitar
button-decline = Recusar
button-resigns = { $player }: desistir
button-jump = Comer
button-think-again = Pensar melhor
button-forfeit = Perder o jogo
button-way =
    { $count ->
        [1] Opção { $number }: come uma peça
       *[other] Opção { $number }: come { $count } peças
    }
button-back-to-game = Voltar ao jogo
button-show-again = Mostrar de novo
button-next = Próximo
button-next-problem = Próximo problema…
button-next-sheet = Próxima planilha
button-skip = Passar
button-done = Pronto
button-more = Mais
button-less = Menos
ask-forfeit = Comer ou perder o jogo?
    .detail = Neste jogo, quem pode comer tem que comer.
ask-lose = Quer mesmo perder o jogo?
    .detail = { $player }, se você não comer, o adversário ganha.
ask-unsaved = Salvar as alterações em { $file }?
    .detail = Esse arquivo vai ser fechado. Se você não salvar, ele fica como estava.
ask-not-kept = Salvar esta partida em outro lugar?
    .detail = Não é possível guardá-la em Nossos jogos agora. Se você não salvar, os últimos lances serão perdidos.
ask-resign = Desistir do jogo?
    .detail = O adversário ganha.
ask-draw = Vamos empatar?
    .detail = Se { $white } e { $black } concordarem, o jogo acaba e ninguém perde.
ask-replace = Substituir o arquivo?
    .detail = Já existe um arquivo chamado { $file }.
ask-changed = { $file } foi alterado por fora.
    .detail = Se você o substituir, a outra versão fica guardada ao lado dele.
ask-merge = { $file } foi alterado por fora.
    .detail = Manter ambos aplica suas alterações ao arquivo como ele está agora. Se você o substituir, a outra versão fica guardada ao lado dele.
ask-utf8 = Mudar a codificação de { $file }?
    .detail = { $cause } O UTF-8 tem todas as letras, mas alguns programas antigos o exibem errado.
ask-tags = Indicar a modalidade de cada partida em { $file }?
    .detail = { $cause } Uma tag a mais em cada uma dessas partidas evita isso.
problem-title = Não deu certo
opening = Lendo o arquivo…
path-open = Abrir partida
path-add = Adicionar a
path-engine = Escolha o programa do motor
path-save = Salvar como
path-export = Exportar como
path-explanation = Este sistema não mostra a janela de arquivos, então digite o caminho do arquivo.

details-title = Jogadores e detalhes
seat-person = Uma pessoa
seat-computer = Computador: { $level }
seat-name-of = Nome ({ $player })
seat-played-by = Quem joga com as { $player }
clock-none = Sem relógio
clock-preset =
    { $seconds ->
        [0] { $minutes } min
       *[other] { $minutes } min + { $seconds } s
    }
clock-of = Tempo: { $player }
clock-minutes = { $minutes } min
clock-increment = + { $seconds } s por lance
clock-chosen = Relógio: { $time }
clock-unequal = tempos distintos
clock-period = { $moves } em { $minutes } min
clock-periods =
    { $later ->
        [0] { $moves } lances em { $time }, depois { $extra } para o resto
       *[other] { $moves } lances em { $time }, depois { $later } em { $extra }
    }
clock-both = Para os dois lados
clock-first-moves = Esse tempo é para { $moves } lances
clock-then = depois { $minutes } min
clock-later-moves =
    { $moves ->
        [0] para o resto
       *[other] a cada { $moves } lances
    }
tag-event = Evento
tag-site = Local
tag-date = Data
tag-round = Rodada

house-title = Regras da casa
house-base = Partir de
house-size = Tabuleiro
house-rows = Fileiras de pedras
house-first = Quem começa
house-corner = Canto escuro
house-left = Esquerda
house-right = Direita
house-capturing = Comer
house-compulsory = Obrigatório
house-optional = Opcional
house-huff = Coma ou leve sopro
house-stopping = Pode parar no meio
house-forfeit = Coma ou perca o jogo
house-choice = Qual captura
house-any = Qualquer
house-most = Lei da maioria
house-as-base = Regra própria
house-crowning = Última fileira no meio da captura
house-stops = Coroa e para
house-passes = Segue pedra
house-goes-on = Coroa e segue
house-backwards = Pedra come para trás
house-flying = A dama voa
house-landing = Ela para logo atrás
house-yes = Sim
house-no = Não
house-draws = Empate automático
house-draw-moves = Lances até o empate
house-name-hint = Um nome, para guardar as regras

games-pasted = Partidas coladas
games-files = { $count } arquivos
games-new-file = Novo arquivo
games-filter = Jogador, evento ou ano
games-filter-player = Nome do jogador
games-as = de { $player }
games-more-filters = Resultado, anos
games-years = Anos, como 1990-2000
games-any-result = Qualquer resultado
games-won = Vitórias
games-drawn = Empates
games-lost = Derrotas
games-won-by = { $player } vencem
games-reaching = Só partidas que chegam à posição do tabuleiro
games-count = { $shown } de { $count } partidas
games-ticked = Marcadas: { $shown } de { $count }
games-reach = Com esta posição: { $shown } de { $count }
games-all =
    { $number ->
        [1] { $count } partida
       *[other] { $count } partidas
    }
games-none = Nenhuma partida encontrada.
    .yet = Toda partida que você joga fica guardada aqui.
games-number = Partida { $number }
games-problem = Problema { $number }
games-moves =
    { $count ->
        [1] 1 lance
       *[other] { $count } lances
    }
games-set-up = Posição montada
games-fault = Contém erro
games-close = Fechar a lista
games-sheet-title = Título da folha
games-print = Gerar o PDF…
games-close-file = Fechar { $file }
games-sort = Ordem da lista
games-add = Adicionar
games-add-to = Adicionar a { $file }
games-chosen =
    { $count ->
        [0] Estas partidas
        [1] A partida marcada
       *[other] { $count } marcadas
    }
games-tick = Marcar a partida { $number }
games-untick = Desmarcar tudo
games-delete-ticked = Excluir
sort-number = Na ordem original
sort-first = 1º jogador
sort-second = 2º jogador
tab-games = Jogos
tab-moves = Lances
tab-lines = Linhas
played-here = Jogado aqui
played-none = Nenhuma partida chega aqui.
played-move = { $name }: partidas { $games }; { $player }: vitórias { $won }, empates { $drawn }, derrotas { $lost }
deleted-games =
    { $count ->
        [1] Partida excluída: { $game }
       *[other] { $count } partidas foram excluídas.
    }
    .detail = Você pode desfazer isso.
file-recovered = As alterações não salvas em { $file } foram recuperadas.
file-both-changed =
    { $count ->
        [1] Uma das suas partidas também tinha sido alterada no arquivo. As duas versões foram mantidas, a sua no fim.
       *[other] { $count } das suas partidas também tinham sido alteradas no arquivo. Todas as versões foram mantidas, as suas no fim.
    }
file-not-deleted =
    { $count ->
        [1] Uma partida que você excluiu tinha sido alterada no arquivo e continua nele.
       *[other] { $count } partidas que você excluiu tinham sido alteradas no arquivo e continuam nele.
    }
file-backup = O arquivo anterior foi guardado como { $file }.
games-round = Rodada { $round }
games-open = Abrir a partida { $number }: { $white } contra { $black }
column-result = Placar
column-length = Lances
result-none = Em aberto
sheet-next = Lance { $number }, { $player }
sheet-how = Digite o lance, como em { $example }, e aperte Espaço. Ou jogue no tabuleiro.
sheet-filled = Preenchido: { $moves }
sheet-earlier = Outro lance aqui substitui o da planilha.
sheet-refused = “{ $text }” não foi anotado.
sheet-stopped = Aperte Esc e continue digitando dali. { $cause }
sheet-replace = Trocar
sheet-fill = Capturas
sheet-details = Detalhes
sheet-occasion = Evento, rodada e data…

keys-typing = Digite um lance, como 32-28 ou c3-d4, e aperte Enter.
keys-cursor = A seta para cima ou para baixo põe um cursor no tabuleiro. As setas o movem, e Enter ou Espaço pega e solta uma peça.
keys-escape = Esc cancela um lance incompleto e, depois, sai do tabuleiro. Tab passa de um controle a outro.
keys-drawing = Com o painel de estudo aberto, Shift+Enter em duas casas desenha uma seta; duas vezes na mesma casa, um anel.
keys-playing = Jogar
keys-window = A janela
keys-looking-back = Rever lances
keys-files = Arquivos
keys-club = Estudo e clube
about-purpose = Jogo de damas para duas pessoas em um computador.
about-licences = O programa usa a licença MIT. As bibliotecas e fontes incluídas nele têm as licenças abaixo.
log-empty = Nada deu errado.
log-place = O registro fica em { $file }.

## Home

home-title = O que vamos jogar?
home-club = Jogo de clube
club-opening = Abertura sorteada
    .detail = Os três primeiros lances são sorteados entre os equilibrados. Jogar de novo os repete com as cores trocadas.
club-strict = Rigoroso: sem dicas nem desfazer
    .detail = Sem dicas, análise nem desfazer, e rever lances não para o relógio.
home-draughts = 10 × 10 · a dama voa
home-checkers = 8 × 8 · desde os 5 anos
home-more = Mais jogos
    .detail = e regras só suas
home-all = Todos os jogos
home-house = Crie suas regras
home-swap = Trocar cores
head-start = Vantagem
head-start-none = Sem vantagem
head-start-chosen = { $player }: { $what }
head-start-explanation = Quem joga melhor abre mão de alguma coisa.
home-carry-on = Continuar
    .empty = Toda partida que você joga fica guardada aqui.
home-all-kept = Todos ({ $count })
home-lesson = A seguir: { $lesson }
home-lessons-done = Todas as lições feitas
home-lessons-each = Cada um no seu ritmo
home-puzzles = { $count ->
    [0] Por hoje é só
    [1] Mais um para hoje
    [2] Mais dois para hoje
   *[other] Três para hoje
}
home-open = Abrir arquivo

## Lessons, puzzles, problems and the review

drill-preparing = Arrumando as peças…
drill-judging = Vamos ver…
drill-solved = Muito bem!
drill-right = Isso mesmo.
    .detail = Continue.
drill-again = Tente de novo.
drill-watch = Olhe só.
drill-piece = Use a peça com o anel.
    .spoken = Use a peça em { $square }.
drill-arrow = Agora é você: siga a seta.
lessons-title = Aprender: { $game }
chapter-rules = Primeiros passos
chapter-safety = Proteja-se
chapter-tricks = Truques
lesson-praise-again = Certinho!
lesson-praise-more = Você conseguiu!
lesson-finished = { $count ->
    [1] Você terminou a lição com uma estrela.
    [2] Você terminou a lição com duas estrelas.
   *[other] Você terminou a lição com { $count } estrelas.
}
diploma = Diploma
diploma-learned = aprendeu a jogar na modalidade { $game }.
diploma-learning = está aprendendo a modalidade { $game }.
diploma-stars = { $count ->
    [0] A primeira estrela está esperando.
    [1] Uma estrela conquistada.
   *[other] { $count } estrelas conquistadas.
}
diploma-print = Imprimir…
voice-missing = Nenhuma voz foi encontrada para este idioma.
    .linux = Para ter uma voz, instale speech-dispatcher e espeak-ng.
rules-title = Regras: { $game }
puzzles-title = Desafios: { $game }
puzzles-number = Desafio { $number }
puzzles-own = Este veio de uma partida sua.
puzzles-about = Um lance é melhor que todos os outros. Você consegue achar?
puzzles-grade = Nível: { $grade }
puzzles-finding = Procurando um desafio…
puzzles-none = Não apareceu nenhum desafio.
    .detail = Estas regras têm poucos truques. Tente outro nível ou outro jogo.
puzzles-any-theme = Qualquer tema
puzzles-theme = Tema: { $theme }
puzzles-back = Você já viu este. Consegue achar o lance agora?
puzzles-today = Hoje: { $number } de 3
puzzles-done = Você fez os três de hoje!
    .detail = Sempre que você voltar, vai ter mais três.
puzzles-more = Mais desafios
problems-title = Problema { $number } de { $count }
problems-none = Não há mais problemas nessa direção.
    .detail = As outras partidas ali não têm nada para resolver.
problems-tally = Resolvidos: { $solved } de { $count }
    .detail = Na primeira tentativa: { $first }.
problem-composing = A solução
    .detail = Jogue-a no tabuleiro, pelos dois lados.
problem-unfitting = Alguns lances não servem mais
    .detail = Eles ficam como comentário.
problem-added = Adicionado como nº { $count }
    .detail = { $file }
review-title = O que aconteceu
review-place = Momento { $moment } de { $count } · lance { $number } · { $player }
review-mistakes =
    { $count ->
        [0] nenhum erro
        [1] 1 erro
       *[other] { $count } erros
    }
review-missed =
    { $count ->
        [1] 1 chance perdida
       *[other] { $count } chances perdidas
    }
review-given = { $count ->
    [1] 1 peça entregue
   *[other] { $count } peças entregues
}
review-good = { $count ->
    [0] O lance { $number } foi bom: não correu perigo.
    [1] O lance { $number } foi bom: comeu uma peça.
   *[other] O lance { $number } foi bom: comeu { $count } peças.
}
review-show-trap = Ver a armadilha
review-show-played = Ver o que foi jogado
review-show-better = Ver um lance melhor
review-nothing = Nenhum lance decidiu o jogo sozinho.
    .detail = O computador não achou nenhum erro claro.
review-kept = Guardado como desafio.
    .detail = Ele espera por você em Desafios.

## People and robots

animal-rabbit = Coelho
animal-bear = Urso
animal-fox = Raposa
animal-owl = Coruja
animal-cat = Gato
animal-frog = Sapo
animal-lion = Leão
animal-panda = Panda
guest = Visita
someone-new = Nova pessoa
pick-a-face = Escolha um rosto
who-learns = Quem vai aprender?
who-people = Quem joga aqui
seat-who = Quem joga com as { $player }?
seat-against = Quem joga contra { $name }?
seat-goes-first = começa
seat-the-computer = O computador
try-next = Tente este
stars = { $count ->
    [0] ainda sem estrelas
    [1] uma estrela
   *[other] { $count } estrelas
}
score-none = Ainda não jogaram
person-page = Nome, placares e partidas de { $name }
person-name = Nome, se quiser
person-scores = Placares
person-learning = Estrelas: { $stars } · Desafios resolvidos: { $puzzles } · Nível: { $grade }
person-names = Você já jogou com algum destes nomes?
person-games = { $count ->
    [0] Nenhuma partida
    [1] Uma partida
   *[other] { $count } partidas
}
person-remove = Remover…
button-remove = Remover
ask-remove = Remover { $name }?
    .detail = As lições e os desafios dessa pessoa vão junto. As partidas ficam em Nossos jogos.
person-damaged = O arquivo de uma pessoa estava danificado. Ele foi guardado como { $file }.
remark-hello = Oi! Vamos jogar.
remark-find-jump = Consegue achar uma peça para comer?
remark-my-king = Fiz uma dama.
remark-your-king = Uma dama! Muito bem.
remark-i-took = { $count ->
    [1] Peguei uma.
    [2] Peguei duas.
   *[other] Peguei { $count }.
}
remark-you-took = { $count ->
    [1] Você pegou uma!
    [2] Uau, duas de uma vez!
   *[other] Uau, { $count } de uma vez!
}
praise-winner = Jogou bem!
praise-loser = Valeu pelo jogo!
praise-named = Bom jogo, { $player }!
praise-jump = Que linda aquela captura de { $count } peças!
praise-king = Você fez uma dama.
praise-pieces = { $count ->
    [1] Você comeu uma peça.
    [2] Você comeu duas peças.
   *[other] Você comeu { $count } peças.
}
