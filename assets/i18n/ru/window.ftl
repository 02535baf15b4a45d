## Files and errors

house-not-diagonal = Для своих правил нужна игра, в которой ходят по диагоналям.
house-bad-size = Ширина доски — 8, 10 или 12 клеток, а не { $size }.
house-bad-rows = Рядов шашек на этой доске может быть от 1 до { $most }; иначе негде ходить.
house-king-ends-game = В этой игре первая дамка побеждает, поэтому бить дальше она не может.
house-bad-draw = Ходов до ничьей может быть от 5 до 100, а не { $moves }.
fault-in-game = Партия { $number } показана до места ошибки. { $cause }
more-notices =
    { $count ->
        [one] Есть ещё { $count } подобное замечание.
        [few] Есть ещё { $count } подобных замечания.
       *[other] Есть ещё { $count } подобных замечаний.
    }
cannot-paste = Не удаётся использовать вставленный текст.
cannot-read-game = Не удаётся прочитать эту партию.
bad-position = Это не позиция из этой игры.
saved = Сохранено.
saving = Сохранение…
printed = PDF готов к печати.
    .detail =
        { $count ->
            [one] { $file }, { $count } страница
            [few] { $file }, { $count } страницы
           *[other] { $file }, { $count } страниц
        }
exported = Экспорт завершён.
added =
    { $count ->
        [1] Партия добавлена и сохранена.
        [one] { $count } партия добавлена и сохранена.
        [few] { $count } партии добавлены и сохранены.
       *[other] { $count } партий добавлены и сохранены.
    }
our-games = Наши партии
default-file-name = партия
default-list-name = партии
thousands-separator = {"\u00A0"}
filter-games = Шашечные партии
filter-save = Сохранённая партия
filter-all = Все файлы
settings-damaged = Настройки были повреждены, поэтому восстановлены стандартные. Прежний файл сохранён как { $file }.
settings-newer = Настройки созданы более новой версией Draughts. Незнакомые этой версии оставлены как есть.
recovery-damaged = Копия для восстановления повреждена. Она сохранена как { $file }.
not-kept = Сейчас не удаётся сохранить партии и настройки. { $cause } Draughts повторяет попытки.
kept-in-another-window = Эта партия открыта в другом окне.
only-pdn-together = Вместе можно открыть только файлы PDN.
cannot-delete = Не удаётся удалить партию.
kept-unreadable =
    { $count ->
        [1] Файл { $file } не читается, и в списке его нет.
        [one] { $count } файл не читается, и в списке их нет. Один из них — { $file }.
        [few] { $count } файла не читаются, и в списке их нет. Один из них — { $file }.
       *[other] { $count } файлов не читаются, и в списке их нет. Один из них — { $file }.
    }
work-failed = Сбой в фоновой работе. Партия цела, можно попробовать снова. Подробности: «Справка», «Журнал ошибок».
start-failed = Не удаётся открыть окно: { $cause }
start-install = Не хватает системной библиотеки. В Debian или Ubuntu: sudo apt install { $packages }
start-no-display = Дисплей не найден. Нужно запустить Draughts в графическом сеансе (X11 или Wayland) или использовать draughts-cli.

## Menus

menu-game = Партия
menu-variant = Шашки
menu-moves = Ходы
menu-learn = Учёба
menu-view = Вид
menu-help = Справка
menu-recent = Недавние файлы
menu-export = Экспорт
menu-clipboard = Буфер обмена
menu-study = Разбор
menu-engine = Движок
menu-club = Клуб
menu-paper = Бумага
menu-theme = Доска
menu-brightness = Оформление
menu-text-size = Размер букв
menu-animation = Анимация
menu-language = Язык
group-small-boards = Ещё на 8×8
group-large-boards = Ещё на 10×10 и 12×12
group-other-goals = С другой целью
theme-wood = Дерево
theme-club = Клубная зелёная
theme-red-and-black = Красно-чёрная
theme-high-contrast = Контрастная
follow-system = Как в системе
brightness-light = Светлое
brightness-dark = Тёмное
percent = { $percent }%
pace-off = Нет
pace-fast = Быстро
pace-normal = Обычно
pace-slow = Медленно
recent-none = Файлов пока нет
recent-progress = Ход { $number }, { $age }
recent-on-board = на доске
age-minutes =
    { $count ->
        [0] только что
        [1] минуту назад
        [one] { $count } минуту назад
        [few] { $count } минуты назад
       *[other] { $count } минут назад
    }
age-hours =
    { $count ->
        [1] час назад
        [one] { $count } час назад
        [few] { $count } часа назад
       *[other] { $count } часов назад
    }
age-days =
    { $count ->
        [1] вчера
        [one] { $count } день назад
        [few] { $count } дня назад
       *[other] { $count } дней назад
    }

action-new = Новая игра
action-rematch = Ещё раз
action-rematch-adjusted = Ещё раз, с другой форой
action-rematch-at-level = Ещё раз, на другом уровне
action-club-game = Клубная партия…
action-score-sheet = Ввести с бланка
action-edit-as-sheet = Продолжить как бланк
action-fill-captures = Дописывать вынужденный бой
action-open = Открыть…
action-save = Сохранить
action-save-as = Сохранить как…
action-export-picture = Доска как картинка…
action-export-pdf = Партия в PDF для печати…
action-copy-pdn = Копировать как PDN
action-copy-main-line = Копировать без вариантов
action-copy-fen = Копировать позицию (FEN)
action-paste = Вставить партию или позицию
action-details = Игроки и сведения…
action-pause = Остановить часы
action-resume = Продолжить
action-offer-draw = Предложить ничью…
action-resign = Сдаться…
action-play-on = Играть дальше
action-quit = Выход
action-leave = Назад
action-house-rules = Свои правила…
action-set-up = Расставить позицию…
action-add-problem = Добавить задачу…
action-correct-diagram = Исправить диаграмму…
action-undo = Отменить
action-redo = Вернуть
action-first = В начало
action-back = На ход назад
action-forward = На ход вперёд
action-last = В конец
action-autoplay = Автопоказ
action-hint = Совет
action-play-anyway = Всё равно пойти
action-analysis = Анализ
action-add-engine = Добавить движок Hub…
action-remove-engine = Убрать выбранный движок
action-review = Как это было
action-annotate = Отметить ошибки
action-study = Варианты и комментарии
action-next-variation = Следующий вариант
action-main-line = К главному варианту
action-promote = Сделать вариант главным
action-keep-line = Добавить эти ходы в партию
action-delete = Удалить с этого хода
action-replace-move = Заменить этот ход
action-games = Список партий
action-match-games = Партии этого матча
action-people = Игроки…
action-previous-game = Предыдущая партия
action-next-game = Следующая партия
action-add-to-open-file = Добавить партию с доски
action-add-to-file = Добавить в файл…
action-delete-games = Удалить эту партию
action-restore-games = Отменить удаление
action-save-chosen = Сохранить как…
action-add-chosen = Добавить в файл…
action-print-chosen = В PDF для печати…
action-close-file = Закрыть файл
action-move-up = Сдвинуть выше
action-move-down = Сдвинуть ниже
action-open-another = Открыть с ним ещё файл…
action-learn = Учимся играть
action-puzzles = Задачки
action-solve = Решать
action-show-answer = Показать ответ
action-show-me = Покажи
action-start-again = Сначала
action-previous = Предыдущее
action-next = Далее
action-keep-puzzle = В задачки
action-add-as-problem = Добавить в файл как задачу
action-flip = Повернуть доску
action-projector = Только доска, для проектора
action-turn-board = Доска к тому, кто ходит
action-coordinates = Имена клеток
action-move-hints = Показывать, куда ходить
action-sound = Звук
action-helper = Предупреждать о потере шашки
action-read-aloud = Читать вслух в игре
action-say-again = Повтори
action-club-tools = Для клуба
action-full-screen = Весь экран
action-focus-board = Перейти к доске
action-focus-menus = Перейти к меню
action-how-to-play = Правила
action-shortcuts = Клавиши
action-log = Журнал ошибок
action-about = О программе

## Around the board

square-empty = пусто
square-ringed = в кольце
square-arrow = стрелка на { $to }
square-selected = выбрана
square-jumped = уже побита
square-reachable = сюда можно пойти
square-must-capture = должна бить
square-movable = может ходить
card-to-move = Ход
card-captured =
    { $count ->
        [one] взята { $count } шашка
        [few] взяты { $count } шашки
       *[other] взято { $count } шашек
    }
match-round = партия { $number }
match-strict = строго
prompt-turn = Ход: { $player }.
    .detail = Нажми на шашку, потом на клетку. Или перетащи её.
    .ringed = Нажми на шашку в белом кольце.
prompt-your-turn = Твой ход.
prompt-circles = Игра стоит на месте. Можно согласиться на ничью или играть дальше.
prompt-far-ahead = Ты далеко впереди. Совет поможет довести игру до победы.
prompt-thinking = Компьютер думает…
prompt-paused = Часы остановлены.
    .detail = Продолжай, когда захочешь.
prompt-earlier = Ты смотришь прошлые ходы.
    .detail = Эта позиция была раньше. Партия тебя ждёт.
    .running = Эта позиция была раньше. Часы по-прежнему идут.
prompt-looking = Ты только смотришь.
    .detail = Этих ходов в партии нет.
prompt-drawn = Дебют выбран жребием.
prompt-choose-dot = Куда?
    .detail = Теперь выбери одну из белых точек.
prompt-choose-jump = Выбери, куда бить.
    .detail = Путей несколько. Нажми на золотую метку.
prompt-take =
    { $count ->
        [1] Бей шашку.
        [2] Бей обе.
        [3] Бей все три.
        [4] Бей все четыре.
        [5] Бей все пять.
       *[other] Бей все { $count }.
    }
    .detail = Нажми туда, где остановится твоя шашка.
    .most = Надо взять как можно больше. Нажми туда, где остановится твоя шашка.
prompt-which-piece = Какой шашкой?
    .detail = Туда могут пойти несколько. Нажми на шашку в кольце.
prompt-which-way = Каким путём?
    .detail = Нажми на отмеченную шашку, которую хочешь взять.
prompt-which-move = Какой ход?
    .detail = К этой записи подходит несколько ходов.
prompt-jump-over = Перепрыгни эту шашку.
    .detail = Встань за ней, на клетку { $square }.
    .pointed = Нажми на пустую клетку за ней.
prompt-jump-on = Бей дальше.
    .detail = Нажми на следующую клетку или на последнюю.
prompt-compulsory = Можешь бить — надо бить.
prompt-typing = Enter — сделать ход, Escape — стереть.
prompt-not-a-move = Это не ход.
prompt-hinting = Ищу хороший ход…
prompt-may-huff = Можно взять за фук!
    .detail = Отмеченная шашка не побила. Нажми на неё, чтобы взять, а потом ходи.
prompt-huffed = Фук!
    .detail = Теперь делай ход.
prompt-was-huffed = Твою шашку взяли за фук.
    .detail = Она могла бить, но не побила.
prompt-may-stop = Бей дальше или стой.
    .detail = Чтобы остаться здесь, нажми на свою шашку ещё раз.
prompt-solving = Компьютер рассчитывает окончания: { $percent }%.
prompt-hint = Попробуй { $route }.
    .more = Спроси ещё раз, и увидишь ход.
    .pointed = Попробуй пойти по стрелке.
copied = Скопировано.
copied-game = Партия в буфере обмена.
copied-position = Позиция в буфере обмена.
deleted-moves = Ходы удалены.
    .detail = Кнопка «Отменить» восстановит их.
replace-prompt = Замена хода { $wrong }.
    .detail = Сделай верный ход. Escape оставит прежний.
replace-done = Ход заменён.
    .detail =
        { $count ->
            [0] Он был последним.
            [1] Следующий ход сохранён.
            [one] После него сохранён { $count } ход.
            [few] После него сохранены { $count } хода.
           *[other] После него сохранено { $count } ходов.
        }
replace-broken = Ход заменён, но { $broken } теперь невозможен. Ходы с этого места сохранены как комментарий.
result-withdrawn = Результат партии изменился.
    .detail = Этот вариант кончается иначе. Кнопка «Отменить» восстановит прежний результат.
draw-declined = Для ничьей рано.
    .detail = Компьютер хочет играть дальше.
folded-away = Здесь есть комментарий или вариант: см. «Ходы», «Разбор».
comment-on-game = Комментарий к партии
comment-on-move = Комментарий к ходу
mark-diagram = Печатать здесь диаграмму
pen = Перо: рисует правой кнопкой
pen-green = Зелёный
pen-red = Красный
pen-blue = Синий
pen-yellow = Жёлтый
pen-rub-out = Стереть здесь всё
study-close = Убрать инструменты разбора
too-long-to-edit = Текст слишком длинный, чтобы править его здесь. Он сохранён целиком.
too-long-to-take =
    { $most ->
        [one] Слишком длинно. Сюда помещается { $most } знак.
        [few] Слишком длинно. Сюда помещается { $most } знака.
       *[other] Слишком длинно. Сюда помещается { $most } знаков.
    }
mark-1 = Хороший ход
mark-2 = Ошибка
mark-3 = Отличный ход
mark-4 = Грубая ошибка
mark-5 = Интересный ход
mark-6 = Сомнительный ход
read-as = Читать как другую игру
read-in = Буквы искажены
import-title =
    { $count ->
        [one] В тексте найдена { $count } партия
        [few] В тексте найдены { $count } партии
       *[other] В тексте найдено { $count } партий
    }
import-explanation = Проверь, что распознано. Остальное сохранится в комментариях, а сам текст не изменится.
import-move = Сыграно
import-position = Позиция
import-left-out = Не сыграно
import-more =
    { $count ->
        [one] И ещё { $count } партия.
        [few] И ещё { $count } партии.
       *[other] И ещё { $count } партий.
    }
progress = Выполнено
analysis-wins =
    { $moves ->
        [one] { $player } выигрывают в { $moves } ход
        [few] { $player } выигрывают в { $moves } хода
       *[other] { $player } выигрывают в { $moves } ходов
    }
analysis-is-winning = { $player } выигрывают
analysis-title = Лучшие ходы
analysis-off = Без анализа
analysis-depth = глубина { $depth }
analysis-solved = решено
analysis-beyond = оценки приблизительны: окончания решены лишь до { $pieces } шашек
analysis-solving = расчёт окончаний, { $percent }%
analysis-draw = Ничья
analysis-won = { $player } выиграли. Для анализа вернись к более ранней позиции.
engine-own = Анализирует Draughts
engine-analyses = Анализирует { $name }
engine-added = Движок { $name } добавлен.
    .detail = Теперь анализ ведёт он, а на главном экране он стоит рядом с роботами.
engine-missing = Движка { $name } нет в списке, поэтому партия ждёт. Передать его сторону другому игроку: «Партия», «Игроки и сведения».
analysis-waiting = Идёт расчёт…
annotation-running = Идёт проверка партии…
annotation-summary =
    { $count ->
        [0] Явных ошибок нет
        [one] { $count } ошибка
        [few] { $count } ошибки
       *[other] { $count } ошибок
    }
annotation-better = Компьютер предпочитает этот ход.
graph-name = Оценка по ходу партии
graph-share = { $player }: шансы
ending-adjust =
    { $count ->
        [1] Уравнять: { $player } без одной шашки
       *[other] Уравнять: { $player } без { $count } шашек
    }
ending-even = Ещё раз, без форы
ending-you-win = Ты побеждаешь!
    .named = { $player }, победа твоя!
ending-harder = Попробуй потруднее: { $level }
ending-easier = Попробуй полегче: { $level }

editor-title = Расстановка позиции
    .detail = Нажми на клетку, чтобы поставить или убрать шашку, или перетащи её.
editor-eraser = Убирать шашки
editor-turn = Чей ход
editor-turn-of = { $player } ходят
editor-clear = Очистить
editor-reset = Как в начале
editor-done = Играть отсюда
editor-task = Задание своими словами
editor-solution = Ввести решение
editor-no-pieces = { $player } остались без шашек.
editor-no-move = { $player } должны ходить, но ходов нет.
editor-king-has-won = С дамкой эта игра кончается, поэтому дамок пока быть не может.
editor-too-many = { $player }: шашек больше, чем в начале партии ({ $most }).
editor-stranded =
    { $count ->
        [1] Отмеченная шашка стоит в дамочном ряду и станет дамкой.
       *[other] Отмеченные шашки стоят в дамочном ряду и станут дамками.
    }

## Dialogs

button-cancel = Отмена
button-close = Закрыть
button-open = Открыть
button-save = Сохранить
button-discard = Не сохранять
button-replace = Заменить
button-merge = Объединить
button-utf8 = Записать в UTF-8
button-tags = Добавить теги
button-take =
    { $count ->
        [1] Взять партию
       *[other] Взять партии
    }
button-play = Играть
button-home = Домой
button-delete-set = Удалить правила
button-accept = Принять
button-decline = Отклонить
button-resigns = { $player }: сдаться
button-jump = Побить
button-think-again = Подумать ещё
button-forfeit = Проиграть
button-way =
    { $count ->
        [one] Путь { $number }: берёт { $count } шашку
        [few] Путь { $number }: берёт { $count } шашки
       *[other] Путь { $number }: берёт { $count } шашек
    }
button-back-to-game = Назад к партии
button-show-again = Показать снова
button-next = Далее
button-next-problem = Ещё задача…
button-next-sheet = Следующий бланк
button-skip = Пропустить
button-done = Готово
button-more = Больше
button-less = Меньше
ask-forfeit = Побить или проиграть?
    .detail = В этой игре надо бить, когда можешь.
ask-lose = Точно проиграть партию?
    .detail = { $player }, если не побить, победит соперник.
ask-unsaved = Сохранить изменения в { $file }?
    .detail = Этот файл сейчас закроется. Если не сохранить, он останется прежним.
ask-not-kept = Сохранить партию в другом месте?
    .detail = Сейчас её не удаётся записать в «Наши партии». Если не сохранить, последние ходы пропадут.
ask-resign = Сдать партию?
    .detail = Победит соперник.
ask-draw = Пусть будет ничья?
    .detail = Если { $white } и { $black } согласны, партия закончится и никто не проиграет.
ask-replace = Заменить файл?
    .detail = Файл с именем { $file } уже есть.
ask-changed = Файл { $file } изменён извне.
    .detail = Если заменить его, другая версия сохранится рядом.
ask-merge = Файл { $file } изменён извне.
    .detail = «Объединить» внесёт твои изменения в нынешний файл. Если заменить его, другая версия сохранится рядом.
ask-utf8 = Сменить кодировку файла { $file }?
    .detail = { $cause } В UTF-8 есть все буквы, но некоторые старые программы показывают её неверно.
ask-tags = Указать вид шашек для каждой партии в { $file }?
    .detail = { $cause } Ещё один тег в каждой такой партии это предотвратит.
problem-title = Не получилось
opening = Чтение файла…
path-open = Открыть партию
path-add = Добавить в
path-engine = Выбор программы движка
path-save = Сохранить как
path-export = Экспорт в
path-explanation = В этой системе нет окна выбора файла, поэтому путь нужно ввести.

details-title = Игроки и сведения
seat-person = Человек
seat-computer = Компьютер: { $level }
seat-name-of = { $player }: имя
seat-played-by = { $player }: кто играет
clock-none = Без часов
clock-preset =
    { $seconds ->
        [0] { $minutes } мин
       *[other] { $minutes } мин + { $seconds } с
    }
clock-of = Время: { $player }
clock-minutes = { $minutes } мин
clock-increment = + { $seconds } с на ход
clock-chosen = Часы: { $time }
clock-unequal = у каждого свои
clock-period = { $moves } за { $minutes } мин
clock-periods =
    { $later ->
        [0]
            { $moves ->
                [one] { $time } на { $moves } ход, затем { $extra } до конца
                [few] { $time } на { $moves } хода, затем { $extra } до конца
               *[other] { $time } на { $moves } ходов, затем { $extra } до конца
            }
       *[other]
            { $moves ->
                [one] { $time } на { $moves } ход, затем { $extra } на { $later }
                [few] { $time } на { $moves } хода, затем { $extra } на { $later }
               *[other] { $time } на { $moves } ходов, затем { $extra } на { $later }
            }
    }
clock-both = Для обоих игроков
clock-first-moves =
    { $moves ->
        [one] Это время на { $moves } ход
        [few] Это время на { $moves } хода
       *[other] Это время на { $moves } ходов
    }
clock-then = затем { $minutes } мин
clock-later-moves =
    { $moves ->
        [0] до конца
        [one] на { $moves } ход
        [few] на { $moves } хода
       *[other] на { $moves } ходов
    }
tag-event = Турнир
tag-site = Место
tag-date = Дата
tag-round = Тур

house-title = Свои правила
house-base = Основа
house-size = Доска
house-rows = Рядов шашек
house-first = Первый ход
house-corner = Тёмный угол
house-left = Слева
house-right = Справа
house-capturing = Бить
house-compulsory = Надо
house-optional = Можно
house-huff = Надо, иначе фук
house-stopping = Можно прервать бой
house-forfeit = Надо, иначе проигрыш
house-choice = Выбор боя
house-any = Любой
house-most = Большинство
house-as-base = Как в основе
house-crowning = Последний ряд посреди боя
house-stops = Дамка, стоп
house-passes = Не дамка
house-goes-on = Дамка, бьёт
house-backwards = Простые бьют назад
house-flying = Дальнобойные дамки
house-landing = Встают сразу за шашкой
house-yes = Да
house-no = Нет
house-draws = Ничья по правилам
house-draw-moves = Ходов до ничьей
house-name-hint = Название, чтобы сохранить

games-pasted = Партии из буфера
games-files =
    { $count ->
        [one] { $count } файл
        [few] { $count } файла
       *[other] { $count } файлов
    }
games-new-file = Новый файл
games-filter = Игрок, турнир или год
games-filter-player = Имя игрока
games-as = { $player }
games-more-filters = Результат, годы
games-years = Годы, например 1990-2000
games-any-result = Любой итог
games-won = Победа
games-drawn = Ничья
games-lost = Поражение
games-won-by = { $player } выиграли
games-reaching = Только партии с позицией, стоящей на доске
games-count = Партий: { $shown } из { $count }
games-ticked = Отмечено { $shown } из { $count }
games-reach = С этой позицией: { $shown } из { $count }
games-all =
    { $number ->
        [one] { $count } партия
        [few] { $count } партии
       *[other] { $count } партий
    }
games-none = Подходящих партий нет.
    .yet = Здесь хранятся все твои партии.
games-number = Партия { $number }
games-problem = Задача { $number }
games-moves =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[other] { $count } ходов
    }
games-set-up = Своя позиция
games-fault = Есть ошибка
games-close = Убрать список
games-sheet-title = Заголовок листа
games-print = Создать PDF…
games-close-file = Закрыть { $file }
games-sort = Порядок в списке
games-add = Добавить
games-add-to = Добавить в { $file }
games-chosen =
    { $count ->
        [0] Эти партии
        [1] Отмеченная партия
       *[other] Отмечено: { $count }
    }
games-tick = Отметить партию { $number }
games-untick = Снять отметки
games-delete-ticked = Удалить
sort-number = В исходном порядке
sort-first = Первый игрок
sort-second = Второй игрок
tab-games = Партии
tab-moves = Ходы
tab-lines = Анализ
played-here = Как играли
played-none = Партий с этой позицией нет.
played-move = { $name }: партий { $games }; { $player }: побед { $won }, ничьих { $drawn }, поражений { $lost }
deleted-games =
    { $count ->
        [1] Удалено: { $game }
        [one] Удалена { $count } партия.
        [few] Удалены { $count } партии.
       *[other] Удалено { $count } партий.
    }
    .detail = Это можно отменить.
file-recovered = Несохранённые изменения в { $file } восстановлены.
file-both-changed =
    { $count ->
        [1] Одна из твоих партий была изменена и в файле. Сохранены обе версии, твоя — в конце.
        [one] { $count } из твоих партий была изменена и в файле. Сохранены все версии, твои — в конце.
        [few] { $count } из твоих партий были изменены и в файле. Сохранены все версии, твои — в конце.
       *[other] { $count } из твоих партий были изменены и в файле. Сохранены все версии, твои — в конце.
    }
file-not-deleted =
    { $count ->
        [1] Удалённая тобой партия была изменена в файле, поэтому оставлена.
        [one] { $count } из удалённых тобой партий была изменена в файле, поэтому оставлена.
        [few] { $count } из удалённых тобой партий были изменены в файле, поэтому оставлены.
       *[other] { $count } из удалённых тобой партий были изменены в файле, поэтому оставлены.
    }
file-backup = Прежний файл сохранён как { $file }.
games-round = Тур { $round }
games-open = Открыть партию { $number }: { $white } — { $black }
column-result = Итог
column-length = Ходы
result-none = Без итога
sheet-next = Ход { $number }, { $player }
sheet-how = Введи ход, например { $example }, и нажми пробел. Или сделай его на доске.
sheet-filled = Дописано: { $moves }
sheet-earlier = Другой ход здесь заменит ход на бланке.
sheet-refused = Запись «{ $text }» не введена.
sheet-stopped = Нажми Escape и продолжай ввод с этого места. { $cause }
sheet-replace = Заменить
sheet-fill = Взятия
sheet-details = Сведения
sheet-occasion = Турнир, тур и дата…

keys-typing = Введи ход, например 32-28 или c3-d4, и нажми Enter.
keys-cursor = Стрелка вверх или вниз ставит курсор на доску. Стрелки двигают его, а Enter или пробел берёт и ставит шашку.
keys-escape = Escape отменяет незаконченный ход, а затем уводит с доски. Tab переходит от элемента к элементу.
keys-drawing = Когда открыт разбор, Shift+Enter на двух клетках рисует стрелку, а дважды на одной — кольцо.
keys-playing = Игра
keys-window = Окно
keys-looking-back = Просмотр ходов
keys-files = Файлы
keys-club = Разбор и клуб
about-purpose = Шашки и чекерс для двоих за одним компьютером.
about-licences = Программа распространяется по лицензии MIT. Лицензии её библиотек и шрифтов приведены ниже.
log-empty = Ошибок не было.
log-place = Журнал хранится в { $file }.

## Home

home-title = Во что сыграем?
home-club = Клубная партия
club-opening = Дебют по жребию
    .detail = Первые три хода выбираются жребием из равных начал. «Ещё раз» повторяет их со сменой цвета.
club-strict = Строго: без советов и отмены
    .detail = Нет советов, анализа и отмены ходов, а при просмотре ходов часы идут.
home-draughts = 10 × 10 · дамки летают
home-checkers = 8 × 8 · с пяти лет
home-more = Другие игры
    .detail = и свои правила
home-all = Все игры
home-house = Придумай свои правила
home-swap = Сменить цвет
head-start = Фора
head-start-none = Без форы
head-start-chosen = { $player }: { $what }
head-start-explanation = Кто сильнее, тот даёт фору.
home-carry-on = Продолжить
    .empty = Здесь хранятся все твои партии.
home-all-kept = Все: { $count }
home-lesson = Далее: { $lesson }
home-lessons-done = Все уроки пройдены
home-lessons-each = Каждый в своём темпе
home-puzzles =
    { $count ->
        [0] На сегодня всё
        [1] Сегодня ещё одна
        [2] Сегодня ещё две
       *[other] Три на сегодня
    }
home-open = Открыть файл

## Lessons, puzzles, problems and the review

drill-preparing = Расставляю шашки…
drill-judging = Посмотрим…
drill-solved = Молодец!
drill-right = Верно.
    .detail = Продолжай.
drill-again = Попробуй ещё.
drill-watch = Смотри.
drill-piece = Ходи шашкой в кольце.
    .spoken = Ходи шашкой с клетки { $square }.
drill-arrow = Теперь ты: иди по стрелке.
lessons-title = Учёба: { $game }
chapter-rules = Первые шаги
chapter-safety = Береги шашки
chapter-tricks = Приёмы
lesson-praise-again = Всё правильно!
lesson-praise-more = Получилось!
lesson-finished =
    { $count ->
        [1] Урок пройден, у тебя одна звезда.
        [2] Урок пройден, у тебя две звезды.
        [one] Урок пройден, у тебя { $count } звезда.
        [few] Урок пройден, у тебя { $count } звезды.
       *[other] Урок пройден, у тебя { $count } звёзд.
    }
diploma = Диплом
diploma-learned = умеет играть в шашки «{ $game }».
diploma-learning = учится играть в шашки «{ $game }».
diploma-stars =
    { $count ->
        [0] Первая звезда ещё впереди.
        [one] Собрана { $count } звезда.
        [few] Собраны { $count } звезды.
       *[other] Собрано { $count } звёзд.
    }
diploma-print = Печать…
voice-missing = Голос для этого языка не найден.
    .linux = Для голоса нужно установить speech-dispatcher и espeak-ng.
rules-title = Правила: { $game }
puzzles-title = Задачки: { $game }
puzzles-number = Задачка { $number }
puzzles-own = Эта задачка — из твоей партии.
puzzles-about = Один ход здесь лучше всех. Найдёшь его?
puzzles-grade = Уровень: { $grade }
puzzles-finding = Ищу задачку…
puzzles-none = Задачка не нашлась.
    .detail = В этих правилах мало хитростей. Попробуй другой уровень или другую игру.
puzzles-any-theme = Любая тема
puzzles-theme = Тема: { $theme }
puzzles-back = Эта задачка тебе уже встречалась. Решишь её теперь?
puzzles-today = Сегодня: { $number } из 3
puzzles-done = Вот и все три на сегодня!
    .detail = Возвращайся, когда захочешь: будут три новые.
puzzles-more = Ещё задачки
problems-title = Задача { $number } из { $count }
problems-none = В той стороне задач больше нет.
    .detail = В остальных партиях там нечего решать.
problems-tally = Решено { $solved } из { $count }
    .detail = С первой попытки: { $first }.
problem-composing = Решение
    .detail = Сыграй его на доске за обе стороны.
problem-unfitting = Часть ходов больше не подходит
    .detail = Они сохранены как комментарий.
problem-added = Добавлена под номером { $count }
    .detail = { $file }
review-title = Как это было
review-place = Момент { $moment } из { $count } · ход { $number } · { $player }
review-mistakes =
    { $count ->
        [0] без ошибок
        [one] { $count } ошибка
        [few] { $count } ошибки
       *[other] { $count } ошибок
    }
review-missed =
    { $count ->
        [one] { $count } упущенный шанс
        [few] { $count } упущенных шанса
       *[other] { $count } упущенных шансов
    }
review-given =
    { $count ->
        [one] { $count } шашка отдана
        [few] { $count } шашки отданы
       *[other] { $count } шашек отдано
    }
review-good =
    { $count ->
        [0] Ход { $number } хорош: шашки целы.
        [1] Ход { $number } хорош: удалось взять шашку.
        [2] Ход { $number } хорош: удалось взять две шашки.
        [one] Ход { $number } хорош: удалось взять { $count } шашку.
        [few] Ход { $number } хорош: удалось взять { $count } шашки.
       *[other] Ход { $number } хорош: удалось взять { $count } шашек.
    }
review-show-trap = Показать ловушку
review-show-played = Показать ход из партии
review-show-better = Показать ход получше
review-nothing = Решающего хода не было.
    .detail = Компьютер не нашёл явных ошибок.
review-kept = Сохранено как задачка.
    .detail = Она ждёт тебя в разделе «Задачки».

## People and robots

animal-rabbit = Зайка
animal-bear = Мишка
animal-fox = Лиса
animal-owl = Сова
animal-cat = Кот
animal-frog = Лягушка
animal-lion = Лев
animal-panda = Панда
guest = Гость
someone-new = Новый игрок
pick-a-face = Выбери зверька
who-learns = Кто учится?
who-people = Кто здесь играет
seat-who = { $player }: кто играет?
seat-against = С кем играет { $name }?
seat-goes-first = начинает
seat-the-computer = Компьютер
try-next = Сыграй с ним
stars =
    { $count ->
        [0] звёзд пока нет
        [1] одна звезда
        [2] две звезды
        [one] { $count } звезда
        [few] { $count } звезды
       *[other] { $count } звёзд
    }
score-none = Ещё не играли
person-page = { $name }: имя, счёт и партии
person-name = Имя, если хочешь
person-scores = Счёт
person-learning = Звёзд: { $stars } · Решено задачек: { $puzzles } · Уровень: { $grade }
person-names = Есть ли среди этих имён твоё?
person-games =
    { $count ->
        [0] Партий пока нет
        [one] { $count } партия
        [few] { $count } партии
       *[other] { $count } партий
    }
person-remove = Удалить…
button-remove = Удалить
ask-remove = Удалить игрока «{ $name }»?
    .detail = Его уроки и задачки тоже удалятся. Партии останутся в разделе «Наши партии».
person-damaged = Файл одного из игроков повреждён. Он сохранён как { $file }.
remark-hello = Привет! Давай играть.
remark-find-jump = Найдёшь, где побить?
remark-my-king = У меня дамка.
remark-your-king = Дамка! Молодец.
remark-i-took =
    { $count ->
        [1] Беру одну.
        [2] Беру две.
       *[other] Беру { $count }.
    }
remark-you-took =
    { $count ->
        [1] Есть одна!
        [2] Ого, сразу две!
       *[other] Ого, сразу { $count }!
    }
praise-winner = Отличная игра!
praise-loser = Спасибо за игру!
praise-named = Хорошая партия, { $player }!
praise-jump =
    { $count ->
        [2] Две шашки за один ход — красота!
        [one] { $count } шашка за один ход — красота!
        [few] { $count } шашки за один ход — красота!
       *[other] { $count } шашек за один ход — красота!
    }
praise-king = Тебе удалось пройти в дамки.
praise-pieces =
    { $count ->
        [1] Тебе удалось взять шашку.
        [2] Тебе удалось взять две шашки.
        [one] Тебе удалось взять { $count } шашку.
        [few] Тебе удалось взять { $count } шашки.
       *[other] Тебе удалось взять { $count } шашек.
    }
