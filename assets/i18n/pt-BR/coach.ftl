## Numbers in words

# These are feminine, for “peças” and “jogadas”. “Lances” is masculine, so coach-moves has its own 1 and 2.
coach-number =
    { $count ->
        [1] uma
        [2] duas
        [3] três
        [4] quatro
        [5] cinco
        [6] seis
        [7] sete
        [8] oito
        [9] nove
        [10] dez
       *[other] { $count }
    }
coach-pieces =
    { $count ->
        [1] uma peça
       *[other] { $number } peças
    }
coach-moves =
    { $count ->
        [1] um lance
        [2] dois lances
       *[other] { $number } lances
    }

## The lessons’ titles

coach-title-moving = Andar
coach-title-jumping = Comer
coach-title-straight-jumps = Comer em linha reta
coach-title-must-jump = Tem que comer
coach-title-may-jump = Coma se quiser
coach-title-huffing = O sopro
coach-title-jumping-on = Coma e coma de novo
coach-title-choosing = Qual comer?
coach-title-crowning = Fazer dama
coach-title-king = O que a dama faz
coach-title-kings-are-safe = Só dama come dama
coach-title-winning = Ganhar o jogo
coach-title-giving-away = Perca tudo e ganhe
coach-title-is-it-safe = É seguro?
coach-title-running-away = Fuja!
coach-title-guarding = Proteja a amiga
coach-title-swapping = Troca justa
coach-title-blocking = Bloquear
coach-title-fork = O garfo
coach-title-in-between = Entre duas
coach-title-little-game = Um joguinho
coach-title-whole-game = Um jogo inteiro
coach-title-diploma = Seu diploma
coach-title-two-for-one = Dê uma, coma duas
coach-title-trapping = Cercar uma peça
coach-title-breaking-through = Abrir passagem
coach-title-last-pieces = As últimas peças
coach-title-race = A corrida
coach-title-two-kings = Duas damas pegam uma
coach-title-king-hunts = A dama vai à caça

## What the lessons teach

coach-teach-step = A pedra anda uma casa para a frente, na diagonal. Ela fica sempre nas casas escuras.
coach-teach-step-straight = A pedra anda uma casa, para a frente ou para o lado. Ela nunca volta.
coach-teach-jump = Para comer uma peça, pule por cima dela até a casa vazia logo atrás.
coach-teach-jump-forwards = A pedra nunca come para trás.
coach-teach-jump-backwards = A pedra também pode comer para trás.
coach-teach-jump-sideways = A pedra come para a frente ou para o lado.
coach-teach-straight-jumps = Neste jogo, você também come reto, para a frente e para os lados, de casa escura em casa escura.
coach-teach-must-jump = Se uma peça sua pode comer, você tem que comer. Não vale fazer outro lance.
coach-teach-jump-or-forfeit = Se uma peça sua pode comer, você tem que comer. Quem não quiser comer perde o jogo.
coach-teach-may-jump = Neste jogo, você não precisa comer. Pode fazer outro lance, se quiser.
coach-task-huff = A peça marcada não comeu. Sopre essa peça e depois jogue.
coach-flaw-no-huff = Clique primeiro na peça marcada.
coach-teach-jumping-on = Se você cair onde dá para comer de novo, sua vez continua. Vale até fazer curva.
coach-teach-choose-freely = Quando há mais de um jeito de comer, você escolhe. Conte antes de pular!
coach-teach-choose-most = Quando há mais de um jeito de comer, você tem que escolher o que come mais peças. É a lei da maioria.
coach-teach-choose-most-then-kings = Você tem que escolher o caminho que come mais peças. Se der igual, escolha o que come mais damas.
coach-teach-choose-king = Se uma dama e uma pedra podem comer, quem come é a dama. Fora isso, você escolhe.
coach-teach-choose-italian = Você tem que comer o máximo de peças. Se der igual, coma com a dama. Depois, coma o máximo de damas, o quanto antes.
coach-teach-choose-value = Você tem que comer o que vale mais: a dama vale mais que uma pedra, mas menos que duas. Se der igual, coma com a dama.
coach-teach-crowning = A pedra que termina o lance na última fileira vira dama.
coach-teach-first-king = A pedra que termina o lance na última fileira vira dama, e a primeira dama ganha o jogo.
coach-teach-crowned-at-once = A pedra que toca a última fileira vira dama na hora. Se puder, ela continua comendo como dama.
coach-teach-passing-through = Se ela tiver que sair de lá comendo, continua pedra.
coach-teach-king-waits = A nova dama espera a sua próxima vez.
coach-teach-short-king = A dama anda uma casa e come como a pedra, mas vai para a frente e para trás.
coach-teach-flying-king = A dama desliza até onde quiser, para trás também. Ela pode comer uma peça de longe.
coach-teach-king-lands-next = A dama desliza até onde quiser, para trás também. Ela pode comer uma peça de longe, mas para logo atrás dela.
coach-teach-king-rests = Enquanto você tiver pedra, a dama precisa descansar depois de { $limit } jogadas seguidas sem comer.
coach-teach-kings-are-safe = Neste jogo, pedra não come dama. Só outra dama consegue.
coach-teach-winning = Você ganha quando o adversário não tem como jogar. Coma todas as peças ou prenda as que sobrarem.
coach-teach-winning-without-king = Você também ganha quando o adversário não tem como jogar. Coma todas as peças ou prenda as que sobrarem.
coach-teach-giving-away = Neste jogo, você ganha quando fica sem peças ou não tem como jogar.
coach-teach-make-them-jump = Então faça o adversário comer!
coach-teach-leave-only-a-jump = Deixe o adversário sem outra saída a não ser comer.
coach-teach-is-it-safe = Olhe antes de jogar. Será que o adversário pode comer sua peça ali?
coach-teach-running-away = Quando uma peça sua pode ser comida, fuja com ela para um lugar seguro.
coach-teach-guarding = Ninguém come uma peça se não tiver onde cair. Ponha uma peça amiga atrás dela.
coach-teach-swapping = Tudo bem perder uma peça, se você puder comer outra logo em seguida.
coach-teach-blocking = Quem não tem como jogar perde. Feche todas as saídas.
coach-teach-fork = Uma peça pode atacar duas ao mesmo tempo. Só uma delas consegue fugir.
coach-teach-in-between = Entre no meio de duas peças. Uma pode fugir, mas as duas não.
coach-teach-two-for-one = O adversário também tem que comer. Entregue uma peça para comer mais depois.
coach-teach-trapping = Procure um lance que deixe você comer uma peça, não importa o que o adversário faça.
coach-teach-slip-past = Ache um jeito de passar pelos guardas e chegar à última fileira.
coach-teach-open-the-way = Às vezes você entrega uma pedra para abrir a porta para outra.
coach-teach-last-pieces = Pense antes: entregue suas peças na ordem certa, para não ficar com a última sobrando.
coach-teach-race = Só a primeira dama vale. Conte os passos e escolha a pedra que ninguém consegue parar.
coach-teach-two-kings = Use suas duas damas para empurrar a outra até a borda, até ela não ter lance seguro. Ela vai tentar fugir!
coach-teach-king-hunts = A dama vigia uma linha inteira. Ponha a sua onde as últimas peças não consigam passar. Elas vão tentar!

## Tasks

coach-task-step = Vá até a estrela.
coach-task-take =
    { $count ->
        [1] Coma uma peça.
       *[other] Coma { $pieces } de uma vez.
    }
coach-task-find-jump = Ache a peça que tem que comer, e coma com ela.
coach-task-take-most = Coma o máximo de peças que puder.
coach-task-take-king = Coma a dama.
coach-task-take-with-king = Coma com a peça que tem prioridade.
coach-task-crown = Faça uma dama.
coach-task-crown-in = Faça uma dama em { $moves }.
coach-task-block = Prenda a última peça, para ela não poder andar.
coach-task-win-in =
    { $count ->
        [1] Ganhe com este lance.
       *[other] Ganhe em { $moves } ou menos.
    }
coach-task-give-and-take = Entregue { $given } e depois coma { $taken }.
coach-task-trap = Cerque uma peça e depois coma essa peça.
coach-task-stay-safe = Jogue sem deixar nenhuma peça sua ser comida.
coach-task-run-away = Salve a peça que está em perigo.
coach-task-guard = Proteja a peça que está em perigo.
coach-task-swap = Deixe comerem uma peça sua e coma outra em seguida.
coach-task-attack-two = Ataque duas peças ao mesmo tempo e depois coma uma.
coach-task-gain = Jogam as { $side }. Ganhe { $pieces }.
coach-task-win = As { $side } jogam e ganham.
coach-task-draw = As { $side } jogam e empatam.
coach-task-best = Ache os melhores lances para as { $side }.
coach-task-no-solution = O arquivo não traz a solução, então o computador avalia seus primeiros lances.
coach-task-improve = Ache um lance melhor para as { $side }.

## Wrong tries

coach-flaw-misses-square = Esse não é o caminho da estrela.
coach-flaw-takes-too-few =
    { $count ->
        [0] Assim você não come nada. Procure uma peça para pular.
       *[other] Assim você come só { $pieces }. Dá para comer mais.
    }
coach-flaw-no-king = Assim você não faz dama a tempo.
coach-flaw-gets-jumped = Assim podem comer uma peça sua.
coach-flaw-no-swap = Essa troca não é justa.
coach-flaw-not-guarded = Assim também é seguro. Agora deixe a peça no lugar e ponha uma amiga atrás dela.
coach-flaw-attacks-too-few = Procure um lance que ganhe uma de duas peças.
coach-flaw-does-not-block = Essa peça ainda pode andar.
coach-flaw-too-slow = Assim você não ganha a tempo.
coach-flaw-gains-nothing = Assim você não ganha nenhuma peça.
coach-flaw-gains-less = Assim você ganha { $pieces }, mas dá para ganhar mais.
coach-flaw-misses-win = Assim a vitória escapa.
coach-flaw-same-as-game = Esse foi o lance da partida. Procure outro.
coach-flaw-weaker = Existe um lance melhor.
coach-flaw-not-recorded = A solução do autor tem outro lance.

## Puzzles

coach-grade =
    { $grade ->
        [1] Primeiros passos
        [2] Fácil
        [3] Médio
        [4] Puxado
        [5] Difícil
       *[other] Mestre
    }
coach-theme-king = Cercar uma dama
coach-theme-long-shot = Um golpe longo
coach-puzzle-title = Desafio { $number }, nível { $grade }
coach-too-few-puzzles = Desafios encontrados: { $found } de { $count }.

## What a move cost

coach-loses-game = Este lance perde o jogo.
coach-can-win = Agora o outro lado ({ $player }) pode ganhar, não importa o que você faça.
coach-loses-pieces = Este lance perde { $gain }.
coach-can-trade =
    { $count ->
        [0] O outro lado ({ $player }) pode comer { $taken } sem dar nada em troca.
       *[other] O outro lado ({ $player }) pode entregar { $given } e comer { $taken }.
    }
coach-loses-king = Este lance perde uma dama.
coach-can-catch-king = O outro lado ({ $player }) pode pegar essa dama dando no máximo uma pedra.
coach-lets-through = Este lance deixa uma pedra passar.
coach-can-crown = Agora o outro lado ({ $player }) pode fazer dama.
coach-missed-win = Você podia ter ganhado.
coach-could-win = Outro lance deixava o adversário ({ $player }) sem saída.
coach-missed-gain = Você podia ter comido { $taken }.
coach-could-trade =
    { $count ->
        [0] E não ia custar nada.
       *[other] E ia custar só { $given }.
    }
coach-missed-king = Você podia ter feito dama.
coach-could-crown = Com outro lance, uma pedra passava pelo adversário ({ $player }).
coach-are-you-sure = Tem certeza?
coach-loses-lead = Este lance deixa sua vantagem escapar.
coach-was-winning = Você estava ganhando do adversário ({ $player }).
coach-weakens = Este lance deixa o jogo bem mais difícil.
coach-has-better-game = Outro lance era bem melhor contra o adversário ({ $player }).

## Why a hint is good

coach-hint-only-move = É o seu único lance.
coach-hint-wins = Este lance ganha o jogo.
coach-hint-gains =
    { $count ->
        [0] Este lance ganha { $taken }.
       *[other] Você entrega { $given } e come { $taken }.
    }
coach-hint-crowns = Assim você faz uma dama.
coach-hint-takes-back = O adversário acabou de comer, e assim você dá o troco.
coach-hint-parries = Você ia perder { $gain }. Este lance evita isso.
coach-hint-threatens = Este lance ameaça ganhar { $gain }.
coach-hint-swaps = É uma troca justa: você come o mesmo tanto que entrega.
coach-hint-concedes = Você está em apuros, e isto é o melhor que dá para fazer.
coach-hint-safe = É seguro: nenhuma peça sua pode ser comida em seguida.
