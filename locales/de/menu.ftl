## Buttons and hovers

button = [{ $label }]
button-next = [Nächste Seite]
button-forget = [Löschen]
button-goal = [Als Ziel]
button-get = [Besorgen: { $name }]
button-undo = [Rückgängig]
hover-item =
    { $id }
    Klicke, um mehr zu erfahren.
hover-place =
    { $at }
    Klicke für einen Pfeil dorthin.
page = Seite { $number } von { $count }
page-gone = Diese Seite habe ich nicht mehr. Bitte frag noch mal.

## Lengths of time, which follow in-time

in-time = in { $time }
time-gap = { " und " }
minutes =
    { $count ->
        [one] { $count } Minute
       *[other] { $count } Minuten
    }
hours =
    { $count ->
        [one] { $count } Stunde
       *[other] { $count } Stunden
    }
days =
    { $count ->
        [one] { $count } Tag
       *[other] { $count } Tagen
    }

## Help. Each example follows "/panda ", and must be something that Panda understands.

help-menu = ein Menü und deine Einstellungen
help-heading = Befehle ({ $summary }):
help-example = Probier: { $command }
example-menu = settings sound off
example-quiet = quiet
example-recipes = recipe piston
example-find = find iron_ingot
example-places = place save Eisenfarm
example-guidance = guide 100 64 -200
example-status = status
example-gear = bag torch
example-here = here
example-deaths = death
example-goals = goal torch 16
example-about = about creeper
example-reminders = remind 10m Ofen prüfen
example-notes = note mehr Raketen kaufen
example-server = commands
example-proposals = cancel
example-erasure = forget me
slot-setting = EINSTELLUNG
slot-state = on|off

## Settings

settings = Klicke auf eine Einstellung, um sie zu ändern:
settings-tips = Tipps zum Thema:
settings-quiet = Der Ruhemodus ist an, du bekommst also keine Tipps oder Warnungen. /panda resume beendet ihn.
settings-saved = Einstellungen gespeichert.
settings-usage = Nutze /panda settings, oder hänge eins hiervon und on oder off an: { $names }.
setting-tip = Tipps zum Thema { $fact }
setting-warnings = Warnungen
setting-sound = Ton
setting-locator-bar = Ortungsleiste
setting-now-on = { $name }: an.
setting-now-off = { $name }: aus.
button-is-on = [✔ { $name }]
button-is-off = [✖ { $name }]
hover-turn-on = Klicke zum Einschalten.
hover-turn-off = Klicke zum Ausschalten.
hover-locator-bar = Solange du einem Pfeil folgst, verdeckt sie die Erfahrungsleiste.

## The menu

menu-title = Panda
menu-question = Frag mich etwas
menu-ask = Fragen
menu-settings = Einstellungen
menu-goal = Dein Ziel
menu-places = Alle Orte
menu-help = Hilfe
menu-guide = ➜ { $name }
menu-save = Speichern
menu-close = Schließen
