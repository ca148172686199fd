## Typed coordinates

slot-coordinates = X Y Z
coordinates-column = x { $x }, z { $z }
coordinates-unclear = Не могу разобрать эти координаты. Введи X Z или X Y Z, например 1200 64 -300.
coordinates-outside = Это за пределами мира. Порядок такой: X, Y (высота) и Z.
coordinates-elsewhere = Эти координаты в другом мире ({ $dimension }). Спроси снова, когда будешь там.
coordinates-refused = Этот сервер скрывает координаты, поэтому введённые я использовать не могу.

## Places

slot-new_name = НАЗВАНИЕ
place-needs-height = Для места нужна ещё и высота: /panda place save НАЗВАНИЕ X Y Z.
place-renamed = Место «{ $old }» теперь называется «{ $name }».
place-taken = В том мире у тебя уже есть место «{ $name }». Сначала удали или переименуй его.
ask-rename-place = Переименовать место «{ $old }» в «{ $name }»?
place-published = { $name } (место сервера)
place-not-own = «{ $name }» — место этого сервера, изменить его может только владелец сервера.
place-in-doubt = Не могу понять, в каком мире место «{ $name }». Если в этом, владелец может указать для него dimension: { $world }.
place-proposal = Мне тоже запомнить { $at } как «{ $name }»?
place-proposal-hidden = Мне тоже запомнить это место как «{ $name }»?

## Guidance

guide-arrow-up = { $line }, выше на { $count }
guide-arrow-down = { $line }, ниже на { $count }
guide-other-world = { $name }: это в другом мире ({ $dimension }).
guide-by-portal = { $name }: иди по стрелке к знакомому тебе порталу на пути в измерение «{ $dimension }». /panda guide stop уберёт её.
guide-portal = { $name }: портал
guide-enter = { $name }: пройди через портал.
guide-portal-gone = Портала здесь больше нет, так что я его забываю.
guide-no-portal = Я не знаю портала, который туда ведёт.
guide-paused = Стрелка ({ $name }) на паузе и вернётся, когда я узнаю дорогу.
spawn = Спавн мира
spawn-unknown = Я не знаю, где спавн мира.
spawn-hidden = Этот сервер скрывает координаты, а путь к спавну мира выдал бы их. Туда указывает компас.
trail = Обратный путь
trail-started = Иди по стрелке над панелью быстрого доступа, чтобы вернуться по своим следам. /panda guide stop уберёт её.
trail-none = Следов для возвращения пока нет. След начинается заново после входа, возрождения, телепортации или смены мира.
trail-broken = Твои следы сюда не ведут, поэтому я больше не веду тебя по ним.
trail-off = Этот сервер не разрешает мне вести тебя назад по следам.
