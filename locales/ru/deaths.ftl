## Earlier deaths

death-earlier = Эта смерть была { $when }: { $way }.
death-entry = { $number }. { $when }: { $way }.
death-unknown =
    { $count ->
        [1] Я помню только одну смерть. Введи /panda death 1.
        [one] Я помню { $count } смерть. Укажи номер от 1 до { $count }.
        [few] Я помню { $count } смерти. Укажи номер от 1 до { $count }.
       *[many] Я помню { $count } смертей. Укажи номер от 1 до { $count }.
    }
death-forgotten = Эту смерть я уже не помню. /panda death list покажет те, что помню.
death-spot-earlier = Место прежней смерти
guess-deaths = [Недавние смерти]

## What was carried

button-carried = [Вещи]
death-carried = При тебе было: { $items }
death-carried-nothing = При тебе ничего не было.
death-carried-unknown = Не удалось разглядеть, что было при тебе.
death-carried-partial = Могло быть и больше: мне были видны не все ячейки.
death-vanished = Не выпало из-за проклятия утраты: { $items }
death-items-kept = Всё или почти всё осталось у тебя.

## What became of it

items-timer-estimate = Это лишь оценка: их время идёт, только пока местность загружена, а я считаю только время, когда ты рядом.
items-void = Если вещи выпали, их уничтожила пустота.
items-lava = Лава сжигает почти все выпавшие вещи.
items-lava-but-netherite = Лава сжигает почти все выпавшие вещи, кроме незеритовых.
items-fireproof-last =
    { $count ->
        [one] Эти вещи должны пролежать ещё примерно { $count } минуту: { $items }.
        [few] Эти вещи должны пролежать ещё примерно { $count } минуты: { $items }.
       *[many] Эти вещи должны пролежать ещё примерно { $count } минут: { $items }.
    }

## The action bar, when the tip is withheld

notice-items = Вещи, если выпали: { $way }
notice-items-lava = Вещи, если выпали, — в лаве: { $way }
notice-items-void = Если вещи выпали, их уничтожила пустота.
