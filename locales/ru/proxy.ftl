## Connecting

login-backend-down = Сервер сейчас недоступен. Попробуй чуть позже.
# For a proxy in front. BungeeCord tries its next server only if this has the word "outdated" in it.
login-fall-back = Сервер только что отключился, и маршрут к нему устарел (outdated). Попробуй чуть позже.
login-backend-online = Сервер за этим прокси работает в режиме online mode, поэтому прокси не может тебя впустить. Сообщи владельцу.
login-wrong-secret = Сервер отклонил секрет переадресации этого прокси. Сообщи владельцу.
login-mismatch = У сервера и прокси разные настройки переадресации, поэтому сервер не сможет тебя узнать. Сообщи владельцу: решение есть в журнале прокси.
login-too-old = Для этого сервера нужен Minecraft 1.13 или новее.
login-unverified = Не удалось проверить твоё имя пользователя. Перезапусти игру и лаунчер и попробуй снова.
login-auth-down = Не удалось связаться с серверами аутентификации. Попробуй позже.
login-malformed = Не удалось прочитать данные входа твоего клиента: { $reason }.
login-too-slow = Вход занял слишком много времени. Попробуй снова.
login-too-many = С твоего адреса подключено слишком много игроков.
login-too-often = С твоего адреса было слишком много входов. Подожди минуту.
connection-lost = Соединение с сервером потеряно. Попробуй чуть позже.
sent-too-much = Твой клиент отправил больше данных, чем разрешает этот сервер.
list-down = Не в сети
list-down-reason = Сервер сейчас не работает. Попробуй чуть позже.

## Running the proxy

stopping = Прокси этого сервера выключается. Попробуй чуть позже.
stopping-in = Прокси выключается. Тебя отключит через { $seconds } с, так что укройся в безопасном месте.
admin-refused = У тебя нет прав на /pandaadmin.
admin-usage = Используй /pandaadmin reload, /pandaadmin status или /pandaadmin forget ИГРОК.
admin-forget-proposal = Навсегда стереть все мои данные об игроке { $player }?
admin-forgot = Все мои данные об игроке { $player } стёрты.
admin-forgot-stranger = Я не помню игрока { $player }: проверь написание и заглавные буквы. Если данные под этим именем были, они стёрты.
admin-forget-needs-uuid = { $player } не в сети, а имён я не храню. Укажи UUID игрока: он есть в файле сервера usercache.json.
admin-forget-failed = Не удалось стереть данные игрока { $player }. Попробуй позже.
admin-reloaded = Новые настройки действуют.
admin-needs-restart = Новые настройки действуют, кроме этих — им нужен перезапуск: { $keys }
admin-not-reloaded = По-прежнему действуют старые настройки: { $reason }
admin-status =
    panda-proxy { $version }, работает { $minutes } мин. Игроков: { $players }.
    Сервер: { $backend }. Хранилище: { $store }.
    { $model }
admin-server = Сервер { $server }: { $state }. Игроков: { $players }.
admin-world = Текущий мир: { $world } (настройки: { $server }).
admin-up = работает
admin-down = не отвечает
admin-tokens = Токенов за сегодня: { $used } / { $budget }.
admin-no-limit = без лимита
admin-login-failed = Последний вход не удался: { $cause }.
admin-model-failed = Последнее обращение к модели не удалось { $minutes } мин назад: { $cause }.
admin-log-dropped = Строк журнала отброшено, потому что их никто не читал: { $lines }.
