## Numbers in words

# coach-pieces and coach-moves are in the accusative, and every sentence that takes them is built for it.
coach-number =
    { $count ->
        [1] один
        [2] два
        [3] три
        [4] четыре
        [5] пять
        [6] шесть
        [7] семь
        [8] восемь
        [9] девять
        [10] десять
       *[other] { $count }
    }
coach-pieces =
    { $count ->
        [1] одну шашку
        [2] две шашки
        [one] { $number } шашку
        [few] { $number } шашки
       *[other] { $number } шашек
    }
coach-moves =
    { $count ->
        [one] { $number } ход
        [few] { $number } хода
       *[other] { $number } ходов
    }

## The lessons’ titles

coach-title-moving = Как ходить
coach-title-jumping = Как бить
coach-title-straight-jumps = Бьём по прямой
coach-title-must-jump = Надо бить
coach-title-may-jump = Можно не бить
coach-title-huffing = Берём за фук
coach-title-jumping-on = Прыг, и ещё прыг
coach-title-choosing = Куда бить?
coach-title-crowning = Идём в дамки
coach-title-king = Что умеет дамка
coach-title-kings-are-safe = Дамку бьёт лишь дамка
coach-title-winning = Как победить
coach-title-giving-away = Отдай всё и победи
coach-title-is-it-safe = Не опасно?
coach-title-running-away = Убегай
coach-title-guarding = Защити друга
coach-title-swapping = Честный размен
coach-title-blocking = Запираем
coach-title-fork = Вилка
coach-title-in-between = Любки
coach-title-little-game = Мини-партия
coach-title-whole-game = Целая партия
coach-title-diploma = Твой диплом
coach-title-two-for-one = Отдай одну, бери две
coach-title-trapping = Ловим шашку
coach-title-breaking-through = Прорыв в дамки
coach-title-last-pieces = Последние шашки
coach-title-race = Гонка
coach-title-two-kings = Две дамки ловят одну
coach-title-king-hunts = Дамка на охоте

## What the lessons teach

coach-teach-step = Простая шашка шагает на одну клетку вперёд, наискосок. Она ходит только по тёмным клеткам.
coach-teach-step-straight = Простая шашка шагает на одну клетку, прямо вперёд или вбок. Назад она не ходит.
coach-teach-jump = Чтобы побить шашку, перепрыгни через неё на пустую клетку за ней.
coach-teach-jump-forwards = Назад простая шашка не бьёт.
coach-teach-jump-backwards = Простая шашка умеет бить и назад.
coach-teach-jump-sideways = Простая шашка бьёт вперёд или вбок.
coach-teach-straight-jumps = В этой игре бьют ещё и прямо, и вбок: с тёмной клетки на тёмную.
coach-teach-must-jump = Если твоя шашка может бить, надо бить. По-другому ходить нельзя.
coach-teach-jump-or-forfeit = Если твоя шашка может бить, надо бить. Кто не хочет бить, тот проигрывает.
coach-teach-may-jump = В этой игре бить не обязательно. Можешь сделать другой ход.
coach-task-huff = Отмеченная шашка не побила. Возьми её за фук, а потом ходи.
coach-flaw-no-huff = Сначала нажми на отмеченную шашку.
coach-teach-jumping-on = Если после прыжка можно бить ещё, твой ход продолжается. Можно даже повернуть.
coach-teach-choose-freely = Если бить можно по-разному, выбираешь ты. Сначала посчитай, а потом бей!
coach-teach-choose-most = Если бить можно по-разному, надо выбрать путь, где возьмёшь больше всего шашек.
coach-teach-choose-most-then-kings = Надо бить туда, где возьмёшь больше всего шашек. А если поровну — туда, где больше дамок.
coach-teach-choose-king = Если бить могут и дамка, и простая, бьёт дамка. А в остальном выбираешь ты.
coach-teach-choose-italian = Надо взять как можно больше шашек. Если поровну, бей дамкой. А ещё бери побольше дамок, и как можно раньше.
coach-teach-choose-value = Надо брать самое ценное. Дамка дороже одной простой, но дешевле двух. Если выходит поровну, бей дамкой.
coach-teach-crowning = Шашка, которая закончила ход на последнем ряду, становится дамкой.
coach-teach-first-king = Шашка, которая закончила ход на последнем ряду, становится дамкой. Чья дамка первая, тот и победил.
coach-teach-crowned-at-once = На последнем ряду шашка сразу становится дамкой. Если можно, она бьёт дальше уже как дамка.
coach-teach-passing-through = Если ей надо бить оттуда дальше, она остаётся простой.
coach-teach-king-waits = Новая дамка ждёт твоего следующего хода.
coach-teach-short-king = Дамка шагает на одну клетку и бьёт, как простая. Зато она умеет и вперёд, и назад.
coach-teach-flying-king = Дамка ходит так далеко, как захочет, даже назад. И бить она умеет издалека.
coach-teach-king-lands-next = Дамка ходит так далеко, как захочет, даже назад. Она бьёт издалека, но встаёт сразу за шашкой.
coach-teach-king-rests = Пока у тебя есть простая, дамке нужен отдых. Ходов подряд без взятия у неё только { $limit }.
coach-teach-kings-are-safe = В этой игре простая шашка не бьёт дамку. Это может только другая дамка.
coach-teach-winning = Ты побеждаешь, когда соперник не может сделать ход. Побей все его шашки или запри те, что остались.
coach-teach-winning-without-king = А ещё ты побеждаешь, когда соперник не может сделать ход. Побей все его шашки или запри те, что остались.
coach-teach-giving-away = В этой игре ты побеждаешь, когда у тебя нет шашек или им некуда идти.
coach-teach-make-them-jump = Так заставь соперника бить!
coach-teach-leave-only-a-jump = Сделай так, чтобы сопернику оставалось только бить.
coach-teach-is-it-safe = Сначала посмотри, потом ходи. Не побьют ли там твою шашку?
coach-teach-running-away = Если твою шашку могут побить, уведи её в безопасное место.
coach-teach-guarding = Шашку не побить, если за ней некуда встать. Поставь позади неё друга.
coach-teach-swapping = Не страшно отдать шашку, если сразу побьёшь в ответ.
coach-teach-blocking = Кому некуда ходить, тот проиграл. Закрой все выходы.
coach-teach-fork = Одна шашка может напасть сразу на две. Убежать успеет только одна.
coach-teach-in-between = Встань между двумя шашками. Это называется «любки». Одна убежит, а другая не успеет.
coach-teach-two-for-one = Соперник тоже обязан бить. Отдай шашку, чтобы взять больше.
coach-teach-trapping = Найди ход, после которого ты возьмёшь шашку, как бы ни ответил соперник.
coach-teach-slip-past = Проберись мимо сторожей на последний ряд.
coach-teach-open-the-way = Иногда одну шашку отдают, чтобы открыть дорогу другой.
coach-teach-last-pieces = Думай наперёд: отдавай шашки в нужном порядке, чтобы не застрять с последней.
coach-teach-race = Важна только первая дамка. Сосчитай шаги и выбери шашку, которую не остановить.
coach-teach-two-kings = Двумя дамками тесни одинокую дамку к краю, чтобы ей некуда было деться. Она попробует убежать!
coach-teach-king-hunts = Дамка сторожит целую линию. Поставь её так, чтобы последние шашки не прошли. А они попробуют!

## Tasks

coach-task-step = Иди к звёздочке.
coach-task-take =
    { $count ->
        [1] Побей шашку.
       *[other] Побей { $pieces } за один ход.
    }
coach-task-find-jump = Найди шашку, которая должна бить, и бей.
coach-task-take-most = Побей как можно больше шашек.
coach-task-take-king = Побей дамку.
coach-task-take-with-king = Бей той шашкой, которая должна бить первой.
coach-task-crown = Пройди в дамки.
coach-task-crown-in = Пройди в дамки за { $moves }.
coach-task-block = Запри последнюю шашку, чтобы ей некуда было идти.
coach-task-win-in =
    { $count ->
        [1] Выиграй одним ходом.
       *[other] Выиграй за { $moves } или быстрее.
    }
coach-task-give-and-take = Отдай { $given }, а потом возьми { $taken }.
coach-task-trap = Поймай шашку и побей её.
coach-task-stay-safe = Сделай ход так, чтобы твою шашку не могли побить.
coach-task-run-away = Спаси шашку, которую могут побить.
coach-task-guard = Защити шашку, которую могут побить.
coach-task-swap = Отдай шашку и побей в ответ.
coach-task-attack-two = Напади сразу на две шашки, а потом побей одну.
coach-task-gain = { $side } начинают. Выиграй { $pieces }.
coach-task-win = { $side } начинают и выигрывают.
coach-task-draw = { $side } начинают и делают ничью.
coach-task-best = { $side } начинают. Найди лучшие ходы.
coach-task-no-solution = В файле нет решения, поэтому твои первые ходы оценит компьютер.
coach-task-improve = { $side } могут сыграть лучше. Найди этот ход.

## Wrong tries

coach-flaw-misses-square = Так к звёздочке не попасть.
coach-flaw-takes-too-few =
    { $count ->
        [0] Так ты ничего не берёшь. Поищи, где побить.
       *[other] Так ты берёшь только { $pieces }. Можно больше.
    }
coach-flaw-no-king = Так ты не успеешь в дамки.
coach-flaw-gets-jumped = Так твою шашку могут побить.
coach-flaw-no-swap = Это неравный размен.
coach-flaw-not-guarded = Так тоже безопасно. А теперь оставь шашку на месте и поставь позади неё друга.
coach-flaw-attacks-too-few = Поищи ход, который выигрывает одну из двух шашек.
coach-flaw-does-not-block = Эта шашка ещё может ходить.
coach-flaw-too-slow = Так ты не успеешь выиграть.
coach-flaw-gains-nothing = Так шашку не выиграть.
coach-flaw-gains-less = Так ты выигрываешь { $pieces }, а можно больше.
coach-flaw-misses-win = Так победа ускользнёт.
coach-flaw-same-as-game = Этот ход и был в партии. Поищи другой.
coach-flaw-weaker = Есть ход получше.
coach-flaw-not-recorded = В решении автора другой ход.

## Puzzles

coach-grade =
    { $grade ->
        [1] Первые шаги
        [2] Лёгкий
        [3] Средний
        [4] Хитрый
        [5] Трудный
       *[other] Мастер
    }
coach-theme-king = Ловля дамки
coach-theme-long-shot = Длинный удар
coach-puzzle-title = Задачка { $number }, уровень { $grade }
coach-too-few-puzzles = Найдено задачек: { $found } из { $count }.

## What a move cost

coach-loses-game = Этот ход проигрывает партию.
coach-can-win = Теперь соперник ({ $player }) может выиграть, как ни ходи.
coach-loses-pieces = Так ты теряешь { $gain }.
coach-can-trade =
    { $count ->
        [0] Соперник ({ $player }) может взять { $taken } и ничего не отдать.
       *[other] Соперник ({ $player }) может отдать { $given } и взять { $taken }.
    }
coach-loses-king = Так ты теряешь дамку.
coach-can-catch-king = Соперник ({ $player }) может поймать её и отдаст не больше одной простой.
coach-lets-through = Так шашка соперника прорвётся.
coach-can-crown = Теперь соперник ({ $player }) может пройти в дамки.
coach-missed-win = Здесь можно было выиграть.
coach-could-win = После другого хода соперник ({ $player }) уже не спасся бы.
coach-missed-gain = Можно было взять { $taken }.
coach-could-trade =
    { $count ->
        [0] И ничего не пришлось бы отдавать.
       *[other] Отдать пришлось бы только { $given }.
    }
coach-missed-king = Можно было пройти в дамки.
coach-could-crown = После другого хода соперник ({ $player }) не остановил бы твою шашку.
coach-are-you-sure = Точно так ходишь?
coach-loses-lead = Так ты упускаешь перевес.
coach-was-winning = До этого хода соперник ({ $player }) проигрывал.
coach-weakens = Теперь играть намного труднее.
coach-has-better-game = Против соперника ({ $player }) был ход намного сильнее.

## Why a hint is good

coach-hint-only-move = Это твой единственный ход.
coach-hint-wins = Этот ход выигрывает партию.
coach-hint-gains =
    { $count ->
        [0] Так ты выигрываешь { $taken }.
       *[other] Ты отдаёшь { $given }, а берёшь { $taken }.
    }
coach-hint-crowns = Так ты пройдёшь в дамки.
coach-hint-takes-back = Твою шашку побили, а ты бьёшь в ответ.
coach-hint-parries = Соперник грозит выиграть { $gain }. Этот ход ему помешает.
coach-hint-threatens = Так ты грозишь выиграть { $gain }.
coach-hint-swaps = Это честный размен: сколько отдаёшь, столько и берёшь.
coach-hint-concedes = Тебе сейчас трудно, и это лучшее, что есть.
coach-hint-safe = Это безопасно: в ответ твои шашки не побьют.
