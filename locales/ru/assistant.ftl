## Joining text

verbatim = { $text }
space = { " " }
word-gap = { " " }
newline = { "\u000A" }
no-gap = { "" }
reply-line-break = { "\u000A│ " }
comma = { ", " }
unknown = неизвестно

## Basics

greeting = Привет! Я Panda, помогаю игрокам на этом сервере. Попробуй /panda help, а чтобы отключить мои советы — /panda quiet. { $model }
model-on = Твои вопросы ко мне и сведения о твоей игре получает внешняя ИИ-модель.
model-off = Внешняя ИИ-модель не используется.
no-permission = У тебя нет прав, чтобы пользоваться Panda.
log-in-first = Сначала авторизуйся на сервере. Если это уже сделано, значит, Panda не распознаёт сообщение сервера: скажи администратору.
too-long =
    { $limit ->
        [one] Для меня это слишком длинно. Уложись, пожалуйста, в { $limit } символ.
        [few] Для меня это слишком длинно. Уложись, пожалуйста, в { $limit } символа.
       *[many] Для меня это слишком длинно. Уложись, пожалуйста, в { $limit } символов.
    }
perception-off = Этот сервер не разрешает мне следить за игрой и запоминать места.
task-failed = Что-то пошло не так, и разобраться не получилось.

## Help

help =
    Напиши /panda и свой вопрос или используй:
    { $commands }
help-line = /panda { $commands } - { $summary }
help-optional = [{ $slot }]
help-status = что я знаю
help-gear = снаряжение, инвентарь и здоровье
help-here = где ты и что видишь
help-quiet = выключить или вернуть советы
help-places = твои места
help-deaths = места смерти и вещи при себе
help-guidance = стрелка-указатель, в том числе к X Z или X Y Z
help-goals = следить за целью
help-recipes = как что сделать
help-reminders = напоминания
help-notes = заметки на память
help-proposals = ответить на предложение
help-erasure = стереть мои данные о тебе
slot-name = МЕСТО
slot-item = ПРЕДМЕТ
slot-count = КОЛИЧЕСТВО
slot-when = КОГДА
slot-text = ТЕКСТ
slot-number = НОМЕР

## Questions

no-model = Этого я не знаю. Спроси о рецептах, предметах и мобах, своих вещах и местах или об этом сервере. Или загляни в /panda help.
nothing-run = Никаких команд от меня не было. Я могу только предложить команду, а подтверждаешь её ты.
model-failed = Сейчас не удалось получить ответ. Команды из /panda help по-прежнему работают.
budget-own = Твои вопросы на сегодня закончились. Они вернутся в полночь по UTC, а команды из /panda help по-прежнему работают.
budget-total = Вопросы этого сервера на сегодня закончились. Они вернутся в полночь по UTC, а команды из /panda help по-прежнему работают.
question-too-soon = Не чаще одного вопроса в 5 секунд, пожалуйста.
thinking = Panda думает…
balance-unknown = Сервер не показывал тебе баланс в понятном мне виде.
commands-unknown = Я не вижу, какие команды тебе доступны.
question-busy = Я ещё думаю над твоим прошлым вопросом.

## The store

store-unread = Сейчас я не могу прочитать твои сохранённые данные.
store-failed = Сохранить не удалось, так что ничего не изменилось. Попробуй позже.
store-unknown = Хранилище не ответило, и я не знаю, сохранилось ли это. Лучше проверь, прежде чем на это полагаться.
store-busy = Я ещё разбираю твои прошлые запросы.
quiet-saved = Буду молчать, пока не спросишь. /panda resume вернёт советы.
quiet-unsaved = Буду молчать до твоего выхода, но сохранить это на будущее не удалось. Буду пробовать ещё.
resume-saved = Советы снова включены.
resume-unsaved = Советы включены до твоего выхода, но сохранить это на будущее не удалось.
erase-proposal = Навсегда стереть твои места, порталы, сундуки, сделки, смерти, цель, напоминания, заметки, настройки и историю советов?
erased-by-admin = Администратор стёр все мои данные о тебе.
erased = Все мои данные о тебе стёрты.
erase-failed = Не удалось стереть твои данные. Попробуй позже.

## Places

home = Дом
coordinates = { $x }, { $y }, { $z }
heading =
    { $distance ->
        [one] { $distance } блок { $bearing }
        [few] { $distance } блока { $bearing }
       *[many] { $distance } блоков { $bearing }
    }
way = { $heading }, в точке { $at }
way-here = прямо здесь, в точке { $at }
spot-elsewhere = { $at } в другом мире ({ $dimension })
coordinates-hidden = скрыто сервером
way-here-hidden = прямо здесь
spot-hidden = где-то в этом мире
spot-elsewhere-hidden = в другом мире ({ $dimension })
north = на север
north-east = на северо-восток
east = на восток
south-east = на юго-восток
south = на юг
south-west = на юго-запад
west = на запад
north-west = на северо-запад
above = вверх
below = вниз
overworld = Обычный мир
nether = Незер
end = Энд
place-entry = { $name }: { $way }
place-saved = Место «{ $name }» сохранено: { $at }.
place-moved = Место «{ $name }» сохранено: { $at }. Раньше было: { $old }.
place-forgotten = Место «{ $name }» забыто. Где оно было: { $at }.
place-saved-hidden = Место «{ $name }» сохранено.
place-moved-hidden = Место «{ $name }» сохранено вместо прежнего.
place-forgotten-hidden = Место «{ $name }» забыто. Где оно было: { $way }.
place-unknown = У тебя нет места с названием «{ $name }».
place-bad-name =
    { $limit ->
        [one] В названии места должно быть от 1 до { $limit } символа.
        [few] В названии места должно быть от 1 до { $limit } символов.
       *[many] В названии места должно быть от 1 до { $limit } символов.
    }
place-usage = Используй /panda place save НАЗВАНИЕ [X Y Z], place list, place rename СТАРОЕ to НОВОЕ или place forget НАЗВАНИЕ.
places-none = У тебя нет сохранённых мест. Чтобы сохранить: /panda place save НАЗВАНИЕ.
places-full =
    { $limit ->
        [one] У тебя уже { $limit } место. Сначала удали одно.
        [few] У тебя уже { $limit } места. Сначала удали одно.
       *[many] У тебя уже { $limit } мест. Сначала удали одно.
    }
home-proposal = Мне тоже запомнить { $at } как твой дом?
home-proposal-hidden = Мне тоже запомнить это место как твой дом?
home-unknown = У тебя пока нет дома. Встань там и введи /panda home set.
position-unknown = Я не знаю, где ты сейчас. Сделай шаг пешком и попробуй снова.

## Deaths

death-none = Я не помню ни одной твоей смерти.
death-nowhere = Я не знаю места твоей смерти.
death-spot = Место смерти
death-last = Последняя смерть была { $when }: { $way }.
death-near = Это рядом с местом «{ $name }».
death-cause = Причина: { $cause }
minutes-ago =
    { $count ->
        [0] только что
        [one] { $count } минуту назад
        [few] { $count } минуты назад
       *[many] { $count } минут назад
    }
hours-ago =
    { $count ->
        [one] { $count } час назад
        [few] { $count } часа назад
       *[many] { $count } часов назад
    }
days-ago =
    { $count ->
        [one] { $count } день назад
        [few] { $count } дня назад
       *[many] { $count } дней назад
    }
items-last =
    { $count ->
        [one] Если вещи выпали, они пролежат ещё примерно { $count } минуту.
        [few] Если вещи выпали, они пролежат ещё примерно { $count } минуты.
       *[many] Если вещи выпали, они пролежат ещё примерно { $count } минут.
    }
items-maybe-gone = Если вещи выпали, они могли уже исчезнуть.

## Tips

tip-health = У тебя мало здоровья ({ $health }). Укройся и восстановись.
tip-hunger = Ты голодаешь: сытость { $food } из 20.
tip-nightfall = Темнеет, а до дома { $heading }.
tip-eat = Поешь поскорее.
tip-meal = У тебя есть: { $amount }.
tip-no-food = У тебя с собой нет безопасной еды.
tip-remedy = Поможет еда, а у тебя есть: { $amount }.
tip-departure = Прежде чем идти в шахту: { $items }.
tip-materials = Материалов хватает для цели: { $goal }.
tip-table = До верстака { $heading }.
button-guide = [➜ Вести]
tip-death = Место смерти: { $at }.
tip-death-hidden = Место смерти: { $way }.

## Status

status-player =
    Здоровье: { $health }, сытость: { $food }, режим: { $mode }, уровень оператора: { $level }.
    Позиция: { $at } ({ $dimension }), время суток: { $time }.
survival = выживание
creative = творческий
adventure = приключение
spectator = наблюдатель
status-bag = Я вижу весь твой инвентарь.
status-bag-partial = Я вижу не весь твой инвентарь.
untrusted-blocks = Я не могу прочитать блоки этого сервера, поэтому не предупрежу о лаве, огне и обрывах и не вижу, что вокруг.
untrusted-items = Я не могу прочитать предметы этого сервера, поэтому не помогу с инвентарём и рецептами.
untrusted-entities = Я не могу распознать мобов этого сервера, поэтому не скажу, кто рядом.
status-terrain-limit = Мне не хватило памяти на всю местность этого мира, и я помню только ближайшую. За её пределами я не предупрежу о лаве, огне и обрывах.
status-mob-limit = Мобов здесь оказалось слишком много, поэтому я слежу только за ближайшими.
status-seed = Сид этого мира не тот, что встречался мне здесь раньше, поэтому сохранённые тогда места относятся к другому миру. Если мир тот же, попроси владельца задать для panda.worlds_by_seed значение false.
status-tips-on = Советы включены.
status-quiet = Включён тихий режим.
status-tips-off = На этом сервере советы отключены.
status-unreadable = Сервер прислал данные, которые я не могу прочитать: { $subjects }. Пока я этого не знаю, молчу обо всём, что от этого зависит.
subject-world = мир
subject-vitals = твоё здоровье, сытость или режим игры
subject-position = твоя позиция
subject-time = время
subject-commands = команды сервера
subject-scoreboard = боковая панель
subject-inventory = твой инвентарь
subject-terrain = местность
subject-entities = мобы
subject-recipes = рецепты
subject-effects = твои эффекты, уровень или биомы
status-silence = Последний пропущенный совет был на тему «{ $fact }»: { $why }.
fact-death = смерть
fact-departure = сборы в шахту
fact-table = верстак
fact-materials = материалы
fact-health = мало здоровья
fact-hunger = голод
fact-nightfall = наступление ночи
silence-muted = советы были выключены
silence-told = об этом уже говорилось
silence-gap = прошлый совет был совсем недавно
silence-cap = лимит советов на полчаса был исчерпан
silence-busy = тебе было не до того
silence-stale = он устарел
silence-model = он показался лишним

## Gear and the player's spot

gear-main-hand = Ведущая рука: { $item }
gear-off-hand = Вторая рука: { $item }
gear-head = Голова: { $item }
gear-chest = Тело: { $item }
gear-legs = Ноги: { $item }
gear-feet = Ступни: { $item }
gear-nothing = ничего
gear-no-armour = На тебе нет брони.
gear-uses = прочность { $left } из { $max }
gear-unbreakable = не ломается
gear-details-unknown = износ и чары неизвестны
gear-enchantment-unknown = незнакомые мне чары
gear-potion-long = { $potion } (продлённое действие)
gear-potion-strong = { $potion } (усиленное действие)
gear-contents = внутри: { $items }
gear-contents-more =
    { $count ->
        [one] { $items } и ещё { $count } вид
        [few] { $items } и ещё { $count } вида
       *[many] { $items } и ещё { $count } видов
    }
gear-effects = Эффекты: { $effects }
gear-effect = { $effect } ({ $time })
gear-effect-unknown = незнакомый мне эффект
gear-no-effects = На тебе нет эффектов.
gear-level = Уровень опыта: { $level }
here-position = Позиция: { $at } ({ $dimension }), взгляд: { $facing }.
here-biome = Биом: { $biome }.
here-time-day =
    { $minutes ->
        [0] Сейчас { $clock }, до заката меньше минуты.
        [one] Сейчас { $clock }, закат примерно через { $minutes } минуту.
        [few] Сейчас { $clock }, закат примерно через { $minutes } минуты.
       *[many] Сейчас { $clock }, закат примерно через { $minutes } минут.
    }
here-time-night =
    { $minutes ->
        [0] Сейчас { $clock }, до рассвета меньше минуты.
        [one] Сейчас { $clock }, рассвет примерно через { $minutes } минуту.
        [few] Сейчас { $clock }, рассвет примерно через { $minutes } минуты.
       *[many] Сейчас { $clock }, рассвет примерно через { $minutes } минут.
    }
here-time-stopped = Сейчас { $clock }, и время стоит на месте.
here-time-unknown = Я не знаю, который здесь час.
here-weather = Погода: { $weather }.
weather-clear = ясно
weather-rain = дождь
weather-thunder = гроза
here-target =
    { $distance ->
        [one] Под прицелом: { $name }, в { $distance } блоке от тебя.
        [few] Под прицелом: { $name }, в { $distance } блоках от тебя.
       *[many] Под прицелом: { $name }, в { $distance } блоках от тебя.
    }
here-target-none = Вблизи под прицелом нет ни блока, ни моба.
here-target-unknown = Не могу понять, на что ты смотришь.
here-portal = Соответствующая точка в измерении «{ $dimension }»: x { $x }, z { $z }.

## Proposals

proposal =
    { $count ->
        [1] Отправить за тебя эту команду?
        [one] Отправить за тебя { $count } команду?
        [few] Отправить за тебя { $count } команды?
       *[many] Отправить за тебя { $count } команд?
    }
proposal-reason = (зачем: «{ $reason }»)
then = затем
button-confirm = [✔ Подтвердить]
button-cancel = [✖ Отмена]
sent = Отправлено: { $command }
chat-box = Эту команду можешь подписать только ты. Нажми, чтобы вставить её в строку чата:
cancelled = Отменено.
nothing-pending = Сейчас ничто не ждёт твоего ответа.
wrong-token = Эта кнопка больше не действует.
outdated = После твоего запроса там что-то изменилось, поэтому я ничего не трогаю. Попроси ещё раз.
expired = Срок этого предложения истёк. Попроси ещё раз.
batch-running = Я ещё отправляю твои прошлые команды. Подтверди снова чуть позже.
batch-stopped =
    { $count ->
        [one] { $why }, поэтому не отправлена { $count } команда.
        [few] { $why }, поэтому не отправлены { $count } команды.
       *[many] { $why }, поэтому не отправлено { $count } команд.
    }
batch-stopped-error = Сервер сообщил об ошибке
batch-stopped-refused = Эта команда отклонена
batch-stopped-cancelled = Отменено по твоей просьбе
batch-stopped-moved = Ты теперь на другом сервере
refused = Не могу отправить за тебя { $command }: { $reason }.
refusal-off = этот сервер не разрешает мне отправлять команды
refusal-permission = у тебя нет прав отправлять команды через меня
refusal-not-in-play = сейчас отправлять её небезопасно
refusal-admin = это команда администратора или она запускает другие команды
refusal-not-allowed = её нет в списке разрешённых на этом сервере
refusal-not-on-server = сервер не предлагает тебе такой команды
refusal-characters = в ней есть недопустимый символ
refusal-namespace = команды с пространством имён запрещены
refusal-too-long = она слишком длинная
refusal-too-many = за раз можно не больше { $count }

## Warnings and guidance

warn-lava = ⚠ Впереди лава!
warn-fire = ⚠ Впереди огонь!
warn-fall =
    { $blocks ->
        [one] ⚠ Впереди обрыв: { $blocks } блок!
        [few] ⚠ Впереди обрыв: { $blocks } блока!
       *[many] ⚠ Впереди обрыв: { $blocks } блоков!
    }
guide-usage = Используй /panda guide МЕСТО, guide X Z, guide X Y Z, guide home, guide death, guide spawn, guide back или guide stop.
guide-started = { $name }: иди по стрелке над панелью быстрого доступа. /panda guide stop уберёт её.
guide-stopped = Больше тебя не веду.
guide-none = Я тебя сейчас никуда не веду.
guide-elsewhere = Отсюда я не могу тебя туда провести. Где это: { $at }.
guide-elsewhere-hidden = Отсюда я не могу тебя туда провести: это { $way }.
guide-arrow =
    { $distance ->
        [one] { $name } { $arrow } { $distance } блок
        [few] { $name } { $arrow } { $distance } блока
       *[many] { $name } { $arrow } { $distance } блоков
    }
guide-arrived = { $name }: ты на месте.
nothing-seen = Мне ещё не довелось здесь осмотреться.

## Recipes and goals

amount = { $count } × { $item }
item-modded = предмет из мода
item-unknown = Я не знаю предмета «{ $name }». Укажи его английский ID, например iron_pickaxe.
item-misspelt = Я не знаю предмета «{ $name }». Может быть, { $names }?
bad-count = Количество должно быть целым числом от 1 до { $limit }.
uncraftable = { $item }: я не знаю рецепта, чтобы это создать или выплавить.
gathered = { $item }: придётся добыть или найти. Сделать это тебе не из чего.
gathered-unless = { $item }: придётся добыть или найти, если у тебя нет того, из чего это делается.
recipe-usage = Используй /panda recipe ПРЕДМЕТ [КОЛИЧЕСТВО], /panda uses ПРЕДМЕТ или /panda craftable.
plan-too-long = Это последний шаг. Шагов до него слишком много, мне их не просчитать.
plan-cut-short = Вариантов слишком много, чтобы перебрать все, так что может хватить и меньшего.
recipe-heading = { $amount } — как сделать:
step-hand = Создай: { $takes } → { $makes }
step-table = На верстаке: { $takes } → { $makes }
step-furnace = В печи: { $takes } → { $makes }
step-smithing = На столе кузнеца: { $takes } → { $makes }
step-stonecutter = На камнерезе: { $takes } → { $makes }
or-smelt = { $amount } (или на переплавку: { $item })
or-similar = { $amount } (или похожее)
materials-ready = У тебя есть все материалы.
materials-missing = Ещё не хватает: { $items }.
materials-unknown = Я вижу не весь твой инвентарь, поэтому не скажу, чего не хватает.
needs-table = Нужен верстак.
needs-furnace = Нужны печь и топливо.
needs-smithing-table = Нужен стол кузнеца.
fuel-needed =
    { $count ->
        [one] Подойдёт { $amount } или любое топливо на { $count } предмет.
        [few] Подойдёт { $amount } или любое топливо на { $count } предмета.
       *[many] Подойдёт { $amount } или любое топливо на { $count } предметов.
    }
grid-key = { $letter } = { $item }
recipe-other-way = Есть и другой способ. { $step }
recipe-unreadable = { $item }: рецепт относится к типу { $type }, а его я читать не умею.
special-potion = Назови зелье, например /panda recipe potion of night vision.
special-tipped-arrow = { $item }: на верстаке положи 8 стрел вокруг туманного зелья.
special-suspicious-stew = { $item }: с версии 1.14 соедини миску, красный гриб, коричневый гриб и маленький цветок.
special-firework-rocket = { $item }: соедини бумагу и от 1 до 3 единиц пороха, по желанию — с пиротехническими звёздами.
special-firework-star = { $item }: соедини порох с любым красителем.
special-filled-map = { $item }: возьми в руку чистую карту и используй её.
special-written-book = { $item }: напиши что-нибудь в книге с пером и подпиши её.
special-shulker-box = { $item }: соедини любой шалкеровый ящик с красителем этого цвета.
list-and-more = { $items } и ещё { $count }
craftable-hand = Без верстака можно создать: { $items }.
craftable-table = На верстаке можно создать: { $items }.
craftable-none = Из твоих вещей ничего не создать за один шаг.
craftable-partial = Я вижу не весь твой инвентарь, так что, возможно, создать можно и больше.
uses-heading = { $item } — применение:
uses-none = { $item }: не знаю применения ни в рецептах, ни в зельях, ни как корма или топлива.
uses-crafting = Создание: { $items }.
uses-smelting = В печи даёт: { $items }.
uses-smithing = На столе кузнеца: { $items }.
uses-stonecutting = На камнерезе: { $items }.
uses-brewing = Зельеварение: { $potions }.
uses-longer = Продлевает действие зелий.
uses-stronger = Усиливает зелья.
uses-splash = Делает зелья взрывными.
uses-lingering = Делает взрывные зелья туманными.
uses-brewing-fuel = Служит топливом для зельеварки.
brew-heading = { $potion } — как сварить:
step-brew = { $base } + { $ingredient } → { $makes }
ingredients-ready = Ингредиенты у тебя есть.
needs-brewing-stand = Нужна зельеварка, в неё помещаются сразу 3 бутылочки воды.
brewing-fuel = Топливо для зельеварки: { $item }.
brew-longer = Чтобы продлить действие: { $item }.
brew-stronger = Чтобы усилить: { $item }.
brew-splash = Чтобы сделать взрывным: { $item }.
brew-lingering = Чтобы сделать туманным: { $item }.
potion-longer = { $potion } (дольше)
potion-stronger = { $potion } (сильнее)
potion-no-longer = Продлить его нельзя.
potion-no-stronger = Усилить его нельзя.
water-bottle = Бутылочка воды
potion-named = Зелье ({ $name })
splash-potion-named = Взрывное зелье ({ $name })
goal-saved = Цель сохранена: { $goal }.
goal-is = Твоя цель: { $goal }.
goal-none = У тебя нет цели. Задай её: /panda goal ПРЕДМЕТ [КОЛИЧЕСТВО] или /panda goal mine.
goal-cleared = Цель снята.
goal-held = У тебя уже есть: { $amount }. Если нужно ещё, укажи количество побольше.
goal-gather = Рецепта я не знаю, так что буду считать, сколько ты соберёшь.
goal-reached = Цель достигнута: { $goal }
goal-mine = поход в шахту
kit-ready = У тебя есть факелы, кирка и еда.
kit-short = Не всё готово: { $items }.
short-torches = факелов у тебя { $count } из { $wanted }
short-pickaxe = у тебя нет кирки
short-pickaxe-worn =
    { $count ->
        [one] кирки хватит лишь на { $count } использование
        [few] кирки хватит лишь на { $count } использования
       *[many] кирки хватит лишь на { $count } использований
    }
short-food = у тебя нет еды
bar = Цель: { $goal } ({ $percent }%)
bar-ready = Цель: { $goal } (всё готово)
bar-unknown = Цель: { $goal } (прогресс неизвестен)

## Notes

note-saved = Заметка сохранена: { $text }
note-entry = { $number }. { $text }
note-forgotten = Заметка удалена: { $text }
note-unknown = Заметки с таким номером нет. Загляни в /panda note list.
note-bad-text =
    { $limit ->
        [one] В заметке должно быть от 1 до { $limit } символа.
        [few] В заметке должно быть от 1 до { $limit } символов.
       *[many] В заметке должно быть от 1 до { $limit } символов.
    }
note-usage = Используй /panda note ТЕКСТ, /panda note list или /panda note forget НОМЕР.
notes-none = У тебя нет заметок.
notes-full =
    { $limit ->
        [one] У тебя уже { $limit } заметка. Сначала удали одну.
        [few] У тебя уже { $limit } заметки. Сначала удали одну.
       *[many] У тебя уже { $limit } заметок. Сначала удали одну.
    }

## Reminders

reminder = Напоминаю: { $text }
reminder-saved = Напоминание сохранено ({ $when }): { $text }
reminder-entry = { $number }. { $when }: { $text }
reminder-cancelled = Напоминание отменено: { $text }
reminder-unknown = Напоминания с таким номером нет. Загляни в /panda remind list.
reminder-bad-text =
    { $limit ->
        [one] В напоминании должно быть от 1 до { $limit } символа.
        [few] В напоминании должно быть от 1 до { $limit } символов.
       *[many] В напоминании должно быть от 1 до { $limit } символов.
    }
reminder-no-clock = Здесь я не вижу времени суток, так что напоминание на закат или рассвет подождёт, пока не увижу.
reminders-none = У тебя нет напоминаний.
reminders-full =
    { $limit ->
        [one] У тебя уже { $limit } напоминание. Сначала отмени одно.
        [few] У тебя уже { $limit } напоминания. Сначала отмени одно.
       *[many] У тебя уже { $limit } напоминаний. Сначала отмени одно.
    }
remind-usage = Используй /panda remind КОГДА ТЕКСТ, где КОГДА — это sunset (закат), sunrise (рассвет) или срок вроде 10m или 2h, до 7 дней.
in-minutes =
    { $count ->
        [one] через { $count } минуту
        [few] через { $count } минуты
       *[many] через { $count } минут
    }
at-sunset = на закате
at-sunrise = на рассвете
