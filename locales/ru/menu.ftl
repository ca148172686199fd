## Buttons and hovers

button = [{ $label }]
button-next = [Дальше]
button-forget = [Забыть]
button-goal = [Сделать целью]
button-get = [Получить: { $name }]
button-undo = [Вернуть]
hover-item =
    { $id }
    Нажми, чтобы узнать больше.
hover-place =
    { $at }
    Нажми, и появится стрелка.
page = Страница { $number } из { $count }
page-gone = Этой страницы у меня больше нет. Спроси ещё раз.

## Lengths of time, which follow in-time

in-time = через { $time }
time-gap = { " " }
minutes =
    { $count ->
        [one] { $count } минуту
        [few] { $count } минуты
       *[many] { $count } минут
    }
hours =
    { $count ->
        [one] { $count } час
        [few] { $count } часа
       *[many] { $count } часов
    }
days =
    { $count ->
        [one] { $count } день
        [few] { $count } дня
       *[many] { $count } дней
    }

## Help. Each example follows "/panda ", and must be something that Panda understands.

help-menu = меню и твои настройки
help-heading = Команды ({ $summary }):
help-example = Попробуй: { $command }
example-menu = settings sound off
example-quiet = quiet
example-recipes = recipe piston
example-find = find iron_ingot
example-places = place save ферма железа
example-guidance = guide 100 64 -200
example-status = status
example-gear = bag torch
example-here = here
example-deaths = death
example-goals = goal torch 16
example-about = about creeper
example-reminders = remind 10m проверить печь
example-notes = note купить ещё фейерверков
example-server = commands
example-proposals = cancel
example-erasure = forget me
slot-setting = НАСТРОЙКА
slot-state = on|off

## Settings

settings = Нажми, чтобы переключить:
settings-tips = Темы советов:
settings-quiet = Включён тихий режим: советов и предупреждений не будет. /panda resume выключит его.
settings-saved = Настройки сохранены.
settings-usage = Используй /panda settings или допиши одно из этих слов, а затем on или off: { $names }.
setting-tip = Советы на тему «{ $fact }»
setting-warnings = Предупреждения
setting-sound = Звук
setting-locator-bar = Локатор
setting-now-on = { $name }: вкл.
setting-now-off = { $name }: выкл.
button-is-on = [✔ { $name }]
button-is-off = [✖ { $name }]
hover-turn-on = Нажми, чтобы включить.
hover-turn-off = Нажми, чтобы выключить.
hover-locator-bar = Пока ты идёшь по стрелке, он скрывает шкалу опыта.

## The menu

menu-title = Panda
menu-question = Спроси меня о чём-нибудь
menu-ask = Спросить
menu-settings = Настройки
menu-goal = Твоя цель
menu-places = Все места
menu-help = Помощь
menu-guide = ➜ { $name }
menu-save = Сохранить
menu-close = Закрыть
