## Joining text

verbatim = { $text }
space = { " " }
word-gap = { " " }
newline = { "\u000A" }
no-gap = { "" }
reply-line-break = { "\u000A│ " }
comma = { ", " }
unknown = brak danych

## Basics

greeting = Cześć, jestem Panda i pomagam na tym serwerze. Wpisz /panda help albo /panda quiet, jeśli mam siedzieć cicho. { $model }
model-on = Twoje pytania do mnie i dane o twojej grze trafiają do zewnętrznego modelu AI.
model-off = Żaden zewnętrzny model AI nie jest używany.
no-permission = Nie masz uprawnień do korzystania z Pandy.
log-in-first = Najpierw zaloguj się na serwerze. Jeśli to już za tobą, Panda nie rozpoznaje komunikatu serwera: powiedz administratorowi.
too-long =
    { $limit ->
        [one] To dla mnie za długie. Zmieść się w { $limit } znaku.
        [few] To dla mnie za długie. Zmieść się w { $limit } znakach.
       *[many] To dla mnie za długie. Zmieść się w { $limit } znakach.
    }
perception-off = Ten serwer nie pozwala mi obserwować gry ani zapamiętywać miejsc.
task-failed = Coś poszło nie tak i nie udało mi się tego ustalić.

## Help

help =
    Wpisz /panda i swoje pytanie albo użyj:
    { $commands }
help-line = /panda { $commands } - { $summary }
help-optional = [{ $slot }]
help-status = co wiem
help-gear = wyposażenie, ekwipunek i zdrowie
help-here = gdzie jesteś i co widzisz
help-quiet = wyłącz lub przywróć porady
help-places = twoje miejsca
help-deaths = miejsca śmierci i niesione rzeczy
help-guidance = strzałka do celu, także do X Z lub X Y Z
help-goals = śledzenie celu
help-recipes = jak coś zrobić
help-reminders = przypomnienia
help-notes = notatki na później
help-proposals = odpowiedz na propozycję
help-erasure = usuń moje dane o tobie
slot-name = MIEJSCE
slot-item = PRZEDMIOT
slot-count = ILOŚĆ
slot-when = KIEDY
slot-text = TEKST
slot-number = NUMER

## Questions

no-model = Tego nie wiem. Zapytaj o receptury, przedmioty i moby, swój ekwipunek, swoje miejsca lub ten serwer albo zobacz /panda help.
nothing-run = Żadne polecenie nie zostało przeze mnie wykonane. Mogę je tylko zaproponować, a ty je potwierdzasz.
model-failed = Nie udało mi się teraz uzyskać odpowiedzi. Polecenia z /panda help nadal działają.
budget-own = Twoje pytania na dziś się skończyły. Wrócą o północy UTC, a polecenia z /panda help nadal działają.
budget-total = Pytania tego serwera na dziś się skończyły. Wrócą o północy UTC, a polecenia z /panda help nadal działają.
question-too-soon = Jedno pytanie na 5 sekund, proszę.
thinking = Panda myśli…
balance-unknown = Serwer nie pokazał ci salda, które umiem odczytać.
commands-unknown = Nie widzę, jakie masz polecenia.
question-busy = Wciąż pracuję nad twoim poprzednim pytaniem.

## The store

store-unread = Nie mogę teraz odczytać twoich zapisanych danych.
store-failed = Nie udało się tego zapisać, więc nic się nie zmieniło. Spróbuj później.
store-unknown = Baza danych nie odpowiedziała, więc nie wiem, czy to się zapisało. Sprawdź, zanim zaczniesz na tym polegać.
store-busy = Wciąż nadrabiam twoje poprzednie prośby.
quiet-saved = Będę cicho, dopóki nie zapytasz. /panda resume przywraca porady.
quiet-unsaved = Będę cicho do twojego wyjścia z gry, ale nie udało się zapisać tego na później. Będę próbować dalej.
resume-saved = Porady są znów włączone.
resume-unsaved = Porady są włączone do twojego wyjścia z gry, ale nie udało się zapisać tego na później.
erase-proposal = Usunąć na zawsze twoje miejsca, portale, skrzynie, oferty handlu, śmierci, cel, przypomnienia, notatki, ustawienia i historię porad?
erased-by-admin = Administrator usunął wszystkie moje dane o tobie.
erased = Wszystkie moje dane o tobie zostały usunięte.
erase-failed = Nie udało się usunąć twoich danych. Spróbuj później.

## Places

home = Dom
coordinates = { $x }, { $y }, { $z }
heading =
    { $distance ->
        [one] { $distance } blok { $bearing }
        [few] { $distance } bloki { $bearing }
       *[many] { $distance } bloków { $bearing }
    }
way = { $heading }, w punkcie { $at }
way-here = tutaj, w punkcie { $at }
spot-elsewhere = { $at } w innym świecie ({ $dimension })
coordinates-hidden = ukryte przez serwer
way-here-hidden = tutaj
spot-hidden = gdzieś w tym świecie
spot-elsewhere-hidden = w innym świecie ({ $dimension })
north = na północ
north-east = na północny wschód
east = na wschód
south-east = na południowy wschód
south = na południe
south-west = na południowy zachód
west = na zachód
north-west = na północny zachód
above = nad tobą
below = pod tobą
overworld = Powierzchnia
nether = Nether
end = End
place-entry = { $name }: { $way }
place-saved = Zapisano „{ $name }”: { $at }.
place-moved = Zapisano „{ $name }”: { $at }. Poprzednio: { $old }.
place-forgotten = Usunięto miejsce „{ $name }”. Jego położenie: { $at }.
place-saved-hidden = Zapisano „{ $name }”.
place-moved-hidden = Zapisano „{ $name }” zamiast poprzedniego miejsca.
place-forgotten-hidden = Usunięto miejsce „{ $name }”, które było { $way }.
place-unknown = Nie masz miejsca o nazwie „{ $name }”.
place-bad-name =
    { $limit ->
        [one] Nazwa miejsca musi mieć od 1 do { $limit } znaku.
        [few] Nazwa miejsca musi mieć od 1 do { $limit } znaków.
       *[many] Nazwa miejsca musi mieć od 1 do { $limit } znaków.
    }
place-usage = Użyj /panda place save NAZWA [X Y Z], place list, place rename STARA to NOWA lub place forget NAZWA.
places-none = Nie masz zapisanych miejsc. Zapisz jakieś przez /panda place save NAZWA.
places-full =
    { $limit ->
        [one] Masz już { $limit } miejsce. Najpierw usuń któreś.
        [few] Masz już { $limit } miejsca. Najpierw usuń któreś.
       *[many] Masz już { $limit } miejsc. Najpierw usuń któreś.
    }
home-proposal = Czy ja też mam zapisać { $at } jako twój dom?
home-proposal-hidden = Czy ja też mam zapisać to miejsce jako twój dom?
home-unknown = Nie masz jeszcze domu. Stań w nim i wpisz /panda home set.
position-unknown = Nie wiem, gdzie teraz jesteś. Zrób krok pieszo i spróbuj ponownie.

## Deaths

death-none = Nie wiem o żadnej twojej śmierci.
death-nowhere = Nie znam miejsca twojej śmierci.
death-spot = Miejsce śmierci
death-last = Ostatnia śmierć była { $when }: { $way }.
death-near = To blisko miejsca „{ $name }”.
death-cause = Przyczyna: { $cause }
minutes-ago =
    { $count ->
        [0] przed chwilą
        [one] { $count } minutę temu
        [few] { $count } minuty temu
       *[many] { $count } minut temu
    }
hours-ago =
    { $count ->
        [one] { $count } godzinę temu
        [few] { $count } godziny temu
       *[many] { $count } godzin temu
    }
days-ago =
    { $count ->
        [one] { $count } dzień temu
        [few] { $count } dni temu
       *[many] { $count } dni temu
    }
items-last =
    { $count ->
        [one] Jeśli coś ci wypadło, poleży jeszcze około { $count } minuty.
        [few] Jeśli coś ci wypadło, poleży jeszcze około { $count } minut.
       *[many] Jeśli coś ci wypadło, poleży jeszcze około { $count } minut.
    }
items-maybe-gone = Jeśli coś ci wypadło, mogło już zniknąć.

## Tips

tip-health = Masz mało zdrowia ({ $health }). Schroń się i odzyskaj siły.
tip-hunger = Głodujesz: najedzenie { $food } z 20.
tip-nightfall = Zapada noc, a dom jest { $heading }.
tip-eat = Zjedz coś niedługo.
tip-meal = Masz przy sobie: { $amount }.
tip-no-food = Nie masz przy sobie bezpiecznego jedzenia.
tip-remedy = Jedzenie pomoże, a masz przy sobie: { $amount }.
tip-departure = Zanim pójdziesz kopać: { $items }.
tip-materials = Masz materiały na swój cel: { $goal }.
tip-table = Stół rzemieślniczy jest { $heading }.
button-guide = [➜ Prowadź]
tip-death = Miejsce śmierci: { $at }.
tip-death-hidden = Miejsce śmierci: { $way }.

## Status

status-player =
    Zdrowie: { $health }, najedzenie: { $food }, tryb gry: { $mode }, poziom operatora: { $level }.
    Pozycja: { $at } ({ $dimension }), pora dnia: { $time }.
survival = przetrwanie
creative = kreatywny
adventure = przygodowy
spectator = obserwator
status-bag = Widzę cały twój ekwipunek.
status-bag-partial = Nie widzę całego twojego ekwipunku.
untrusted-blocks = Nie umiem odczytać bloków tego serwera, więc nie ostrzegę cię przed lawą, ogniem ani upadkiem i nie widzę, co cię otacza.
untrusted-items = Nie umiem odczytać przedmiotów tego serwera, więc nie pomogę z ekwipunkiem ani recepturami.
untrusted-entities = Nie umiem rozpoznać mobów tego serwera, więc nie powiem, co jest w pobliżu.
status-terrain-limit = Zabrakło mi miejsca na teren tego świata, więc pamiętam tylko najbliższy. Poza nim nie ostrzegę cię przed lawą, ogniem ani upadkiem.
status-mob-limit = Było tu za dużo mobów, więc śledzę tylko najbliższe.
status-seed = Ziarno tego świata różni się od znanego mi stąd wcześniej, więc zapisane wtedy miejsca liczą się jako miejsca innego świata. Jeśli to ten sam świat, poproś właściciela o ustawienie panda.worlds_by_seed na false.
status-tips-on = Porady są włączone.
status-quiet = Tryb cichy jest włączony.
status-tips-off = Ten serwer wyłączył porady.
status-unreadable = Serwer przysłał dane, których nie umiem odczytać: { $subjects }. Dopóki tego nie wiem, nie mówię nic, co od tego zależy.
subject-world = świat
subject-vitals = twoje zdrowie, najedzenie lub tryb gry
subject-position = twoja pozycja
subject-time = czas
subject-commands = polecenia serwera
subject-scoreboard = panel boczny
subject-inventory = twój ekwipunek
subject-terrain = teren
subject-entities = moby
subject-recipes = receptury
subject-effects = twoje efekty, poziom lub biomy
status-silence = Ostatnia pominięta porada dotyczyła tematu „{ $fact }”. Powód: { $why }.
fact-death = śmierć
fact-departure = sprzęt do kopania
fact-table = stół rzemieślniczy
fact-materials = materiały
fact-health = mało zdrowia
fact-hunger = głód
fact-nightfall = zmierzch
silence-muted = porady były wyłączone
silence-told = już była o tym mowa
silence-gap = poprzednia porada padła chwilę wcześniej
silence-cap = wyczerpał się limit porad na pół godziny
silence-busy = zajmowało cię coś innego
silence-stale = przestała być aktualna
silence-model = nie wydawała się warta wspomnienia

## Gear and the player's spot

gear-main-hand = Główna ręka: { $item }
gear-off-hand = Druga ręka: { $item }
gear-head = Głowa: { $item }
gear-chest = Tułów: { $item }
gear-legs = Nogi: { $item }
gear-feet = Stopy: { $item }
gear-nothing = nic
gear-no-armour = Nie masz na sobie zbroi.
gear-uses = wytrzymałość { $left } z { $max }
gear-unbreakable = nie niszczy się
gear-details-unknown = zużycie i zaklęcia nieznane
gear-enchantment-unknown = nieznane mi zaklęcie
gear-potion-long = { $potion } (wydłużone działanie)
gear-potion-strong = { $potion } (wzmocnione działanie)
gear-contents = w środku: { $items }
gear-contents-more =
    { $count ->
        [one] { $items } i jeszcze { $count } rodzaj
        [few] { $items } i jeszcze { $count } rodzaje
       *[many] { $items } i jeszcze { $count } rodzajów
    }
gear-effects = Efekty: { $effects }
gear-effect = { $effect } ({ $time })
gear-effect-unknown = nieznany mi efekt
gear-no-effects = Nie masz żadnych efektów.
gear-level = Poziom doświadczenia: { $level }
here-position = Pozycja: { $at } ({ $dimension }), kierunek: { $facing }.
here-biome = Biom: { $biome }.
here-time-day =
    { $minutes ->
        [0] Jest { $clock }, zmierzch za niecałą minutę.
        [one] Jest { $clock }, zmierzch mniej więcej za { $minutes } minutę.
        [few] Jest { $clock }, zmierzch mniej więcej za { $minutes } minuty.
       *[many] Jest { $clock }, zmierzch mniej więcej za { $minutes } minut.
    }
here-time-night =
    { $minutes ->
        [0] Jest { $clock }, świt za niecałą minutę.
        [one] Jest { $clock }, świt mniej więcej za { $minutes } minutę.
        [few] Jest { $clock }, świt mniej więcej za { $minutes } minuty.
       *[many] Jest { $clock }, świt mniej więcej za { $minutes } minut.
    }
here-time-stopped = Jest { $clock }, a czas stoi w miejscu.
here-time-unknown = Nie wiem, która tu godzina.
here-weather = Pogoda: { $weather }.
weather-clear = bez opadów
weather-rain = deszcz
weather-thunder = burza
here-target =
    { $distance ->
        [one] Na celowniku: { $name }, { $distance } blok stąd.
        [few] Na celowniku: { $name }, { $distance } bloki stąd.
       *[many] Na celowniku: { $name }, { $distance } bloków stąd.
    }
here-target-none = Nie patrzysz na żaden pobliski blok ani na moba.
here-target-unknown = Nie umiem ustalić, na co patrzysz.
here-portal = Odpowiednik tego miejsca w wymiarze { $dimension }: x { $x }, z { $z }.

## Proposals

proposal =
    { $count ->
        [one] Wysłać za ciebie to polecenie?
        [few] Wysłać za ciebie te { $count } polecenia?
       *[many] Wysłać za ciebie tych { $count } poleceń?
    }
proposal-reason = (powód: „{ $reason }”)
then = potem
button-confirm = [✔ Potwierdź]
button-cancel = [✖ Anuluj]
sent = Wysłano { $command }
chat-box = To polecenie możesz podpisać tylko ty. Kliknij je, aby wstawić do pola czatu:
cancelled = Anulowano.
nothing-pending = Nic nie czeka na twoją odpowiedź.
wrong-token = Ten przycisk już nie działa.
outdated = To się zmieniło od twojej prośby, więc niczego nie ruszam. Poproś jeszcze raz.
expired = Ta propozycja wygasła. Poproś jeszcze raz.
batch-running = Wciąż wysyłam twoje poprzednie polecenia. Potwierdź ponownie za chwilę.
batch-stopped =
    { $count ->
        [one] { $why }, więc nie wysłano { $count } polecenia.
        [few] { $why }, więc nie wysłano { $count } poleceń.
       *[many] { $why }, więc nie wysłano { $count } poleceń.
    }
batch-stopped-error = Serwer zgłosił błąd
batch-stopped-refused = To polecenie odrzucono
batch-stopped-cancelled = Anulowano na twoją prośbę
batch-stopped-moved = Jesteś już na innym serwerze
refused = Nie mogę wysłać za ciebie { $command }: { $reason }.
refusal-off = ten serwer nie pozwala mi wysyłać poleceń
refusal-permission = nie masz uprawnień, by wysyłać polecenia przeze mnie
refusal-not-in-play = nie da się go teraz bezpiecznie wysłać
refusal-admin = to polecenie administratora albo uruchamia inne polecenia
refusal-not-allowed = nie ma go na liście poleceń dozwolonych na tym serwerze
refusal-not-on-server = serwer nie udostępnia ci tego polecenia
refusal-characters = zawiera niedozwolony znak
refusal-namespace = polecenia z przestrzenią nazw są niedozwolone
refusal-too-long = jest za długie
refusal-too-many = limit to { $count } naraz

## Warnings and guidance

warn-lava = ⚠ Przed tobą lawa!
warn-fire = ⚠ Przed tobą ogień!
warn-fall =
    { $blocks ->
        [one] ⚠ Przed tobą urwisko: { $blocks } blok!
        [few] ⚠ Przed tobą urwisko: { $blocks } bloki!
       *[many] ⚠ Przed tobą urwisko: { $blocks } bloków!
    }
guide-usage = Użyj /panda guide MIEJSCE, guide X Z, guide X Y Z, guide home, guide death, guide spawn, guide back lub guide stop.
guide-started = { $name }: idź za strzałką nad paskiem szybkiego wyboru. /panda guide stop ją wyłącza.
guide-stopped = Już cię nie prowadzę.
guide-none = Nigdzie cię teraz nie prowadzę.
guide-elsewhere = Stąd nie mogę cię tam zaprowadzić. Położenie: { $at }.
guide-elsewhere-hidden = Stąd nie mogę cię tam zaprowadzić: to jest { $way }.
guide-arrow =
    { $distance ->
        [one] { $name } { $arrow } { $distance } blok
        [few] { $name } { $arrow } { $distance } bloki
       *[many] { $name } { $arrow } { $distance } bloków
    }
guide-arrived = { $name }: jesteś na miejscu.
nothing-seen = Jeszcze nie było okazji się tu rozejrzeć.

## Recipes and goals

amount = { $count } × { $item }
item-modded = przedmiot z moda
item-unknown = Nie znam przedmiotu „{ $name }”. Podaj jego angielski identyfikator, np. iron_pickaxe.
item-misspelt = Nie znam przedmiotu „{ $name }”. Może to: { $names }?
bad-count = Ilość musi być liczbą całkowitą od 1 do { $limit }.
uncraftable = { $item }: nie znam receptury, by to wytworzyć lub wytopić.
gathered = { $item }: trzeba to wykopać lub znaleźć, bo nie masz z czego tego zrobić.
gathered-unless = { $item }: trzeba to wykopać lub znaleźć, chyba że masz z czego to zrobić.
recipe-usage = Użyj /panda recipe PRZEDMIOT [ILOŚĆ], /panda uses PRZEDMIOT lub /panda craftable.
plan-too-long = To ostatni krok. Wcześniejszych jest za dużo, by je wszystkie ustalić.
plan-cut-short = Możliwości było za dużo, by sprawdzić wszystkie, więc może wystarczyć mniej.
recipe-heading = { $amount } – jak zrobić:
step-hand = Wytwórz: { $takes } → { $makes }
step-table = Na stole rzemieślniczym: { $takes } → { $makes }
step-furnace = W piecu: { $takes } → { $makes }
step-smithing = Na stole kowalskim: { $takes } → { $makes }
step-stonecutter = W przecinarce: { $takes } → { $makes }
or-smelt = { $amount } (lub do przetopienia: { $item })
or-similar = { $amount } (lub podobne)
materials-ready = Masz wszystkie materiały.
materials-missing = Jeszcze brakuje: { $items }.
materials-unknown = Nie widzę całego twojego ekwipunku, więc nie powiem, czego brakuje.
needs-table = Potrzebny jest stół rzemieślniczy.
needs-furnace = Potrzebne są piec i paliwo.
needs-smithing-table = Potrzebny jest stół kowalski.
fuel-needed =
    { $count ->
        [one] Wystarczy: { $amount } albo dowolne paliwo na { $count } przedmiot.
        [few] Wystarczy: { $amount } albo dowolne paliwo na { $count } przedmioty.
       *[many] Wystarczy: { $amount } albo dowolne paliwo na { $count } przedmiotów.
    }
grid-key = { $letter } = { $item }
recipe-other-way = Jest też inny sposób. { $step }
recipe-unreadable = { $item }: powstaje z receptury typu { $type }, której nie umiem odczytać.
special-potion = Podaj nazwę mikstury, np. /panda recipe potion of night vision.
special-tipped-arrow = { $item }: na stole rzemieślniczym ułóż 8 strzał wokół trwałej mikstury.
special-suspicious-stew = { $item }: od wersji 1.14 połącz miskę, muchomora, borowika i mały kwiat.
special-firework-rocket = { $item }: połącz papier, od 1 do 3 sztuk prochu i, jeśli chcesz, gwiazdki pirotechniczne.
special-firework-star = { $item }: połącz proch z dowolnym barwnikiem.
special-filled-map = { $item }: weź do ręki pustą mapę i użyj jej.
special-written-book = { $item }: napisz coś w książce z piórem i podpisz ją.
special-shulker-box = { $item }: połącz dowolną shulkerową skrzynię z barwnikiem w tym kolorze.
list-and-more = { $items } i jeszcze { $count }
craftable-hand = Do wytworzenia bez stołu: { $items }.
craftable-table = Do wytworzenia na stole: { $items }.
craftable-none = Z tego, co masz, nie da się nic wytworzyć w jednym kroku.
craftable-partial = Nie widzę całego twojego ekwipunku, więc być może da się wytworzyć więcej.
uses-heading = { $item } – zastosowania:
uses-none = { $item }: nie znam zastosowania w recepturach ani w warzeniu, ani jako karmy czy paliwa.
uses-crafting = Wytwarzanie: { $items }.
uses-smelting = Z pieca wychodzi: { $items }.
uses-smithing = Na stole kowalskim: { $items }.
uses-stonecutting = W przecinarce: { $items }.
uses-brewing = Warzenie: { $potions }.
uses-longer = Wydłuża działanie mikstur.
uses-stronger = Wzmacnia mikstury.
uses-splash = Zmienia mikstury w miotane.
uses-lingering = Zmienia mikstury miotane w trwałe.
uses-brewing-fuel = Służy za paliwo do statywu alchemicznego.
brew-heading = { $potion } – jak uwarzyć:
step-brew = { $base } + { $ingredient } → { $makes }
ingredients-ready = Masz składniki.
needs-brewing-stand = Potrzebny jest statyw alchemiczny, który mieści naraz 3 butelki wody.
brewing-fuel = Paliwo do statywu: { $item }.
brew-longer = Na dłuższe działanie: { $item }.
brew-stronger = Na silniejsze działanie: { $item }.
brew-splash = Na miksturę miotaną: { $item }.
brew-lingering = Na trwałą miksturę: { $item }.
potion-longer = { $potion } (dłuższe działanie)
potion-stronger = { $potion } (silniejsze działanie)
potion-no-longer = Nie ma dłuższej wersji.
potion-no-stronger = Nie ma silniejszej wersji.
water-bottle = Butelka wody
potion-named = Mikstura ({ $name })
splash-potion-named = Mikstura miotana ({ $name })
goal-saved = Zapisano cel: { $goal }.
goal-is = Twój cel: { $goal }.
goal-none = Nie masz celu. Ustaw go przez /panda goal PRZEDMIOT [ILOŚĆ] lub /panda goal mine.
goal-cleared = Cel usunięty.
goal-held = Już to masz: { $amount }. Podaj większą ilość, aby zdobyć więcej.
goal-gather = Nie znam na to receptury, więc będę liczyć, ile zbierzesz.
goal-reached = Cel osiągnięty: { $goal }
goal-mine = wyprawa do kopalni
kit-ready = Masz pochodnie, kilof i jedzenie.
kit-short = Nie wszystko gotowe: { $items }.
short-torches = masz { $count } z { $wanted } pochodni
short-pickaxe = nie masz kilofa
short-pickaxe-worn =
    { $count ->
        [one] kilof wytrzyma jeszcze tylko { $count } użycie
        [few] kilof wytrzyma jeszcze tylko { $count } użycia
       *[many] kilof wytrzyma jeszcze tylko { $count } użyć
    }
short-food = nie masz jedzenia
bar = Cel: { $goal } ({ $percent }%)
bar-ready = Cel: { $goal } (masz wszystko)
bar-unknown = Cel: { $goal } (postęp nieznany)

## Notes

note-saved = Zapisano notatkę: { $text }
note-entry = { $number }. { $text }
note-forgotten = Usunięto notatkę: { $text }
note-unknown = Nie masz notatki o tym numerze. Zobacz /panda note list.
note-bad-text =
    { $limit ->
        [one] Notatka musi mieć od 1 do { $limit } znaku.
        [few] Notatka musi mieć od 1 do { $limit } znaków.
       *[many] Notatka musi mieć od 1 do { $limit } znaków.
    }
note-usage = Użyj /panda note TEKST, /panda note list lub /panda note forget NUMER.
notes-none = Nie masz notatek.
notes-full =
    { $limit ->
        [one] Masz już { $limit } notatkę. Najpierw usuń którąś.
        [few] Masz już { $limit } notatki. Najpierw usuń którąś.
       *[many] Masz już { $limit } notatek. Najpierw usuń którąś.
    }

## Reminders

reminder = Przypomnienie: { $text }
reminder-saved = Zapisano przypomnienie ({ $when }): { $text }
reminder-entry = { $number }. { $when }: { $text }
reminder-cancelled = Anulowano przypomnienie: { $text }
reminder-unknown = Nie masz przypomnienia o tym numerze. Zobacz /panda remind list.
reminder-bad-text =
    { $limit ->
        [one] Treść przypomnienia musi mieć od 1 do { $limit } znaku.
        [few] Treść przypomnienia musi mieć od 1 do { $limit } znaków.
       *[many] Treść przypomnienia musi mieć od 1 do { $limit } znaków.
    }
reminder-no-clock = Nie widzę tu pory dnia, więc przypomnienie na zachód lub wschód słońca poczeka, aż ją zobaczę.
reminders-none = Nie masz przypomnień.
reminders-full =
    { $limit ->
        [one] Masz już { $limit } przypomnienie. Najpierw anuluj któreś.
        [few] Masz już { $limit } przypomnienia. Najpierw anuluj któreś.
       *[many] Masz już { $limit } przypomnień. Najpierw anuluj któreś.
    }
remind-usage = Użyj /panda remind KIEDY TEKST, gdzie KIEDY to sunset (zachód słońca), sunrise (wschód) albo czas, np. 10m lub 2h, do 7 dni.
in-minutes =
    { $count ->
        [one] za { $count } minutę
        [few] za { $count } minuty
       *[many] za { $count } minut
    }
at-sunset = o zachodzie słońca
at-sunrise = o wschodzie słońca
