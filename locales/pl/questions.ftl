## Questions in the player's own words

hello = Cześć! Zapytaj mnie na przykład „jak zrobić tłok” albo „gdzie jest moja baza”.
welcome = Nie ma za co.
answered-in-chat = Moja odpowiedź jest na czacie.
unsure = Nie wiem na pewno, o co chodzi. Może o coś z tego:
guess-recipe = [Receptura: { $name }]
guess-uses = [Zastosowania: { $name }]
guess-about = [Informacje: { $name }]
guess-target = [Na co patrzysz]
guess-count = [Policz: { $name }]
guess-craftable = [Co możesz wytworzyć]
guess-bag = [Co masz przy sobie]
guess-gear = [Twoje wyposażenie]
guess-vitals = [Zdrowie i głód]
guess-here = [Gdzie jesteś]
guess-mobs = [Moby w zasięgu wzroku]
guess-death = [Ostatnia śmierć]
guess-locate = [Gdzie jest: { $name }]
guess-guide = [Prowadź: { $name }]
guess-places = [Twoje miejsca]
guess-goal = [Twój cel]
guess-reminders = [Twoje przypomnienia]
guess-notes = [Twoje notatki]
guess-quiet = [Wyłącz porady]
guess-balance = [Twoje saldo]
guess-commands = [Polecenia serwera]
guess-command = [Jak wpisać /{ $name }]
guess-faq = [Poradnik serwera: { $name }]
guess-help = [Co potrafię]

## Asked before a match of the player's words deletes or replaces anything

ask-change = To zastąpi lub usunie coś, co masz zapisane. Kontynuować?
ask-forget-place = Usunąć miejsce „{ $name }”?
ask-move-place = Masz już miejsce o nazwie „{ $name }”. Przenieść je tutaj?
ask-clear-goal = Porzucić twój cel ({ $goal })?
ask-replace-goal = Masz już cel. Zastąpić go nowym ({ $goal })?
ask-cancel-reminder = Anulować przypomnienie „{ $text }”?
ask-forget-note = Usunąć notatkę „{ $text }”?
reminder-which = Aby któreś anulować, użyj /panda remind cancel NUMER.
note-which = Aby którąś usunąć, użyj /panda note forget NUMER.
timer = Czas minął

## The player and what they see

vitals = Zdrowie: { $health } ({ $hearts } ❤). Najedzenie: { $food } z 20.
vitals-unknown = Nie znam teraz twojego zdrowia ani najedzenia.
bag-has = Masz przy sobie: { $items }.
bag-packed = W twoich shulkerowych skrzyniach i sakwach: { $items }.
bag-empty = Nie masz nic przy sobie.
bag-none = Nie masz tego przy sobie.
bag-none-seen = Nie widzę tego.
mobs-in-sight =
    { $range ->
        [one] Na widoku w promieniu { $range } bloku:
        [few] Na widoku w promieniu { $range } bloków:
       *[many] Na widoku w promieniu { $range } bloków:
    }
mobs-none =
    { $range ->
        [one] Nie widzę mobów w promieniu { $range } bloku. Mogą być poza zasięgiem wzroku.
        [few] Nie widzę mobów w promieniu { $range } bloków. Mogą być poza zasięgiem wzroku.
       *[many] Nie widzę mobów w promieniu { $range } bloków. Mogą być poza zasięgiem wzroku.
    }
mobs-kind =
    { $count ->
        [1] { $mob }, { $heading }
       *[other] { $count } × { $mob }, najbliżej: { $heading }
    }
blocks-seen = W polu widzenia { $when }: { $blocks }.
blocks-none = W polu widzenia nie było { $when } żadnego znanego mi bloku.

## The server

help-server = o tym serwerze
slot-command = POLECENIE
balance-on-screen = Serwer pokazuje twoje saldo: { $balance }.
balance-answered = Serwer podał { $when } twoje saldo: { $balance }.
commands-list = Twoje polecenia: { $commands }.
commands-similar = Nie masz polecenia o dokładnie takiej nazwie, ale masz te: { $commands }.
command-missing = Serwer nie udostępnia ci tego polecenia.
command-usage =
    Wpisz to tak:
    { $usage }
faq-usage = Wpisz /panda faq i kilka słów, np. /panda faq rules.
faq-off = Ten serwer nie dał mi żadnego poradnika.
faq-nothing = Nie widzę nic na ten temat w poradniku serwera.
faq-excerpt =
    Z poradnika serwera, z części „{ $heading }”:
    { $text }
regions-unknown = Nie znam chronionych regionów tego świata.
regions-none = Nie jesteś w żadnym znanym mi chronionym regionie.
region-entry = Jesteś w regionie „{ $name }”.
region-global = Dla całego tego świata:
region-owner = Należy do ciebie.
region-member = Jesteś wśród jego członków.
region-flags = Zasady: { $flags }.
