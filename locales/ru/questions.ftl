## Questions in the player's own words

hello = Привет! Спроси меня, например, «как сделать поршень» или «где моя база».
welcome = Пожалуйста!
answered-in-chat = Мой ответ — в чате.
unsure = Не совсем понимаю. Может быть, что-то из этого:
guess-recipe = [Рецепт: { $name }]
guess-uses = [Применение: { $name }]
guess-about = [Справка: { $name }]
guess-target = [На что ты смотришь]
guess-count = [Посчитать: { $name }]
guess-craftable = [Что можно создать]
guess-bag = [Что у тебя с собой]
guess-gear = [Твоё снаряжение]
guess-vitals = [Здоровье и сытость]
guess-here = [Где ты]
guess-mobs = [Мобы на виду]
guess-death = [Последняя смерть]
guess-locate = [Где: { $name }]
guess-guide = [Вести: { $name }]
guess-places = [Твои места]
guess-goal = [Твоя цель]
guess-reminders = [Твои напоминания]
guess-notes = [Твои заметки]
guess-quiet = [Выключить советы]
guess-balance = [Твой баланс]
guess-commands = [Команды сервера]
guess-command = [Как вводить /{ $name }]
guess-faq = [Справка сервера: { $name }]
guess-help = [Что я умею]

## Asked before a match of the player's words deletes or replaces anything

ask-change = Это заменит или удалит что-то из сохранённого тобой. Продолжить?
ask-forget-place = Забыть место «{ $name }»?
ask-move-place = У тебя уже есть место «{ $name }». Перенести его сюда?
ask-clear-goal = Снять твою цель ({ $goal })?
ask-replace-goal = У тебя уже есть цель. Заменить её новой ({ $goal })?
ask-cancel-reminder = Отменить напоминание «{ $text }»?
ask-forget-note = Удалить заметку «{ $text }»?
reminder-which = Чтобы отменить одно из них: /panda remind cancel НОМЕР.
note-which = Чтобы удалить одну из них: /panda note forget НОМЕР.
timer = Время вышло

## The player and what they see

vitals = Здоровье: { $health } ({ $hearts } ❤). Сытость: { $food } из 20.
vitals-unknown = Сейчас я не знаю твоего здоровья и сытости.
bag-has = У тебя с собой: { $items }.
bag-packed = В твоих шалкеровых ящиках и мешках: { $items }.
bag-empty = У тебя с собой ничего нет.
bag-none = У тебя с собой этого нет.
bag-none-seen = Я этого не вижу.
mobs-in-sight =
    { $range ->
        [one] На виду в радиусе { $range } блока:
        [few] На виду в радиусе { $range } блоков:
       *[many] На виду в радиусе { $range } блоков:
    }
mobs-none =
    { $range ->
        [one] В радиусе { $range } блока я не вижу мобов. Но они могут быть вне поля зрения.
        [few] В радиусе { $range } блоков я не вижу мобов. Но они могут быть вне поля зрения.
       *[many] В радиусе { $range } блоков я не вижу мобов. Но они могут быть вне поля зрения.
    }
mobs-kind =
    { $count ->
        [1] { $mob }, { $heading }
       *[other] { $count } × { $mob }, ближе всего: { $heading }
    }
blocks-seen = В поле зрения { $when }: { $blocks }.
blocks-none = Знакомых мне блоков в поле зрения { $when } не было.

## The server

help-server = об этом сервере
slot-command = КОМАНДА
balance-on-screen = Сервер показывает твой баланс: { $balance }.
balance-answered = Сервер { $when } сообщил твой баланс: { $balance }.
commands-list = Твои команды: { $commands }.
commands-similar = Команды именно с таким названием у тебя нет, но есть эти: { $commands }.
command-missing = Сервер не предлагает тебе такой команды.
command-usage =
    Вводи так:
    { $usage }
faq-usage = Напиши /panda faq и пару слов, например /panda faq rules.
faq-off = Этот сервер не дал мне своей справки.
faq-nothing = В справке сервера об этом ничего не нашлось.
faq-excerpt =
    Из справки сервера, раздел «{ $heading }»:
    { $text }
regions-unknown = Я не знаю защищённых регионов этого мира.
regions-none = Ты вне известных мне защищённых регионов.
region-entry = Ты в регионе «{ $name }».
region-global = Для всего этого мира:
region-owner = Он принадлежит тебе.
region-member = Ты в числе участников.
region-flags = Правила: { $flags }.
