## Buttons and hovers

button = [{ $label }]
button-next = [Następna strona]
button-forget = [Zapomnij]
button-goal = [Ustaw cel]
button-get = [Zdobądź: { $name }]
button-undo = [Cofnij]
hover-item =
    { $id }
    Kliknij, aby dowiedzieć się więcej.
hover-place =
    { $at }
    Kliknij, aby włączyć strzałkę.
page = Strona { $number } z { $count }
page-gone = Nie mam już tej strony. Zapytaj jeszcze raz.

## Lengths of time, which follow in-time

in-time = za { $time }
time-gap = { " i " }
minutes =
    { $count ->
        [one] { $count } minutę
        [few] { $count } minuty
       *[many] { $count } minut
    }
hours =
    { $count ->
        [one] { $count } godzinę
        [few] { $count } godziny
       *[many] { $count } godzin
    }
days =
    { $count ->
        [one] { $count } dzień
        [few] { $count } dni
       *[many] { $count } dni
    }

## Help. Each example follows "/panda ", and must be something that Panda understands.

help-menu = menu i twoje ustawienia
help-heading = Polecenia ({ $summary }):
help-example = Spróbuj: { $command }
example-menu = settings sound off
example-quiet = quiet
example-recipes = recipe piston
example-find = find iron_ingot
example-places = place save farma żelaza
example-guidance = guide 100 64 -200
example-status = status
example-gear = bag torch
example-here = here
example-deaths = death
example-goals = goal torch 16
example-about = about creeper
example-reminders = remind 10m sprawdź piec
example-notes = note kup więcej fajerwerków
example-server = commands
example-proposals = cancel
example-erasure = forget me
slot-setting = USTAWIENIE
slot-state = on|off

## Settings

settings = Kliknij, aby przełączyć:
settings-tips = Tematy porad:
settings-quiet = Tryb cichy jest włączony, więc nie dostajesz porad ani ostrzeżeń. /panda resume go wyłącza.
settings-saved = Zapisano ustawienia.
settings-usage = Użyj /panda settings albo dopisz jedną z tych nazw oraz on lub off: { $names }.
setting-tip = Porady na temat „{ $fact }”
setting-warnings = Ostrzeżenia
setting-sound = Dźwięk
setting-locator-bar = Pasek lokalizatora
setting-now-on = { $name }: włączono.
setting-now-off = { $name }: wyłączono.
button-is-on = [✔ { $name }]
button-is-off = [✖ { $name }]
hover-turn-on = Kliknij, aby włączyć.
hover-turn-off = Kliknij, aby wyłączyć.
hover-locator-bar = Gdy idziesz za strzałką, zasłania pasek doświadczenia.

## The menu

menu-title = Panda
menu-question = Zapytaj mnie o coś
menu-ask = Zapytaj
menu-settings = Ustawienia
menu-goal = Twój cel
menu-places = Wszystkie miejsca
menu-help = Pomoc
menu-guide = ➜ { $name }
menu-save = Zapisz
menu-close = Zamknij
