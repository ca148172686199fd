## Typed coordinates

slot-coordinates = X Y Z
coordinates-column = x { $x }, z { $z }
coordinates-unclear = Nie umiem odczytać tych współrzędnych. Wpisz X Z lub X Y Z, np. 1200 64 -300.
coordinates-outside = To poza światem. Kolejność to X, Y (wysokość) i Z.
coordinates-elsewhere = Te współrzędne są w innym świecie ({ $dimension }). Zapytaj ponownie, gdy tam będziesz.
coordinates-refused = Ten serwer ukrywa współrzędne, więc nie mogę użyć wpisanych.

## Places

slot-new_name = NAZWA
place-needs-height = Miejsce musi mieć też wysokość: /panda place save NAZWA X Y Z.
place-renamed = Miejsce „{ $old }” nazywa się teraz „{ $name }”.
place-taken = Masz już w tamtym świecie miejsce o nazwie „{ $name }”. Najpierw je usuń lub zmień mu nazwę.
ask-rename-place = Zmienić nazwę „{ $old }” na „{ $name }”?
place-published = { $name } (miejsce serwera)
place-not-own = „{ $name }” to miejsce tego serwera, więc zmienić je może tylko właściciel serwera.
place-in-doubt = Nie umiem ustalić, w którym świecie jest miejsce „{ $name }”. Jeśli w tym, właściciel może ustawić jego dimension na { $world }.
place-proposal = Czy ja też mam zapisać { $at } jako „{ $name }”?
place-proposal-hidden = Czy ja też mam zapisać to miejsce jako „{ $name }”?

## Guidance

guide-arrow-up = { $line }, { $count } w górę
guide-arrow-down = { $line }, { $count } w dół
guide-other-world = { $name }: to w innym świecie ({ $dimension }).
guide-by-portal = { $name }: idź za strzałką do znanego ci portalu, po drodze do wymiaru { $dimension }. /panda guide stop ją wyłącza.
guide-portal = { $name }: portal
guide-enter = { $name }: przejdź przez portal.
guide-portal-gone = Portalu już tu nie ma, więc o nim zapominam.
guide-no-portal = Nie znam portalu, który tam prowadzi.
guide-paused = Strzałka ({ $name }) jest wstrzymana i wróci, gdy poznam drogę.
spawn = Spawn świata
spawn-unknown = Nie wiem, gdzie jest spawn świata.
spawn-hidden = Ten serwer ukrywa współrzędne, a droga do spawnu świata by je zdradziła. Wskazuje go kompas.
trail = Droga powrotna
trail-started = Idź za strzałką nad paskiem szybkiego wyboru, aby wrócić po swoich śladach. /panda guide stop ją wyłącza.
trail-none = Nie mam śladów, po których można wrócić. Trasa zaczyna się od nowa po wejściu do gry, odrodzeniu, teleportacji lub zmianie świata.
trail-broken = Twoje ślady tu nie prowadzą, więc przerywam powrót po nich.
trail-off = Ten serwer nie pozwala mi prowadzić cię po twoich śladach.
