## Connecting

login-backend-down = Serwer jest teraz nieosiągalny. Spróbuj za chwilę.
# For a proxy in front. BungeeCord tries its next server only if this has the word "outdated" in it.
login-fall-back = Serwer właśnie przestał działać, więc trasa do niego jest nieaktualna (outdated). Spróbuj za chwilę.
login-backend-online = Serwer za tym proxy działa w trybie online, więc proxy nie może cię zalogować. Powiedz właścicielowi.
login-wrong-secret = Serwer odrzucił sekret przekazywania tego proxy. Powiedz właścicielowi.
login-mismatch = Serwer i jego proxy mają różne ustawienia przekazywania, więc serwer by cię nie rozpoznał. Powiedz właścicielowi: rozwiązanie jest w logu proxy.
login-too-old = Ten serwer wymaga Minecrafta 1.13 lub nowszego.
login-unverified = Nie udało się zweryfikować twojej nazwy użytkownika. Uruchom ponownie grę i launcher, a potem spróbuj jeszcze raz.
login-auth-down = Nie udało się połączyć z serwerami uwierzytelniania. Spróbuj później.
login-malformed = Nie udało się odczytać danych logowania twojego klienta: { $reason }.
login-too-slow = Logowanie trwało za długo. Spróbuj ponownie.
login-too-many = Z twojego adresu jest połączonych zbyt wielu graczy.
login-too-often = Z twojego adresu było zbyt wiele logowań. Odczekaj minutę.
connection-lost = Utracono połączenie z serwerem. Spróbuj za chwilę.
sent-too-much = Twój klient wysłał więcej danych, niż pozwala ten serwer.
list-down = Offline
list-down-reason = Serwer teraz nie działa. Spróbuj za chwilę.

## Running the proxy

stopping = Proxy tego serwera się wyłącza. Spróbuj za chwilę.
stopping-in = Proxy się wyłącza. Rozłączy cię za { $seconds } s, więc schroń się w bezpiecznym miejscu.
admin-refused = Nie masz uprawnień do /pandaadmin.
admin-usage = Użyj /pandaadmin reload, /pandaadmin status lub /pandaadmin forget GRACZ.
admin-forget-proposal = Usunąć na zawsze wszystkie moje dane o graczu { $player }?
admin-forgot = Wszystkie moje dane o graczu { $player } zostały usunięte.
admin-forgot-stranger = Nie pamiętam gracza { $player }, więc sprawdź pisownię i wielkość liter. Jeśli były jakieś dane pod tą nazwą, zostały usunięte.
admin-forget-needs-uuid = Gracza { $player } nie ma w grze, a ja nie przechowuję nazw. Podaj UUID, które znajdziesz w pliku usercache.json serwera.
admin-forget-failed = Nie udało się usunąć danych gracza { $player }. Spróbuj później.
admin-reloaded = Nowe ustawienia już obowiązują.
admin-needs-restart = Nowe ustawienia już obowiązują, poza tymi, które wymagają restartu: { $keys }
admin-not-reloaded = Nadal obowiązują stare ustawienia: { $reason }
admin-status =
    panda-proxy { $version }, działa od { $minutes } min. Gracze: { $players }.
    Serwer: { $backend }. Baza danych: { $store }.
    { $model }
admin-server = Serwer { $server }: { $state }. Gracze: { $players }.
admin-world = Bieżący świat: { $world } (ustawienia: { $server }).
admin-up = działa
admin-down = nie odpowiada
admin-tokens = Tokeny dzisiaj: { $used } / { $budget }.
admin-no-limit = bez limitu
admin-login-failed = Ostatnie logowanie się nie udało: { $cause }.
admin-model-failed = Ostatnie zapytanie do modelu nie powiodło się { $minutes } min temu: { $cause }.
admin-log-dropped = Wiersze logu pominięte, bo nic ich nie odczytywało: { $lines }.
