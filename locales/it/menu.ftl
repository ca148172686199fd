## Buttons and hovers

button = [{ $label }]
button-next = [Pagina successiva]
button-forget = [Dimentica]
button-goal = [Come obiettivo]
button-get = [Ottieni { $name }]
button-undo = [Annulla]
hover-item =
    { $id }
    Clicca per saperne di più.
hover-place =
    { $at }
    Clicca per avere una freccia.
page = Pagina { $number } di { $count }
page-gone = Non ho più quella pagina. Chiedimelo di nuovo.

## Lengths of time, which follow in-time

in-time = tra { $time }
time-gap = { " e " }
minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minuti
    }
hours =
    { $count ->
        [one] { $count } ora
       *[other] { $count } ore
    }
days =
    { $count ->
        [one] { $count } giorno
       *[other] { $count } giorni
    }

## Help. Each example follows "/panda ", and must be something that Panda understands.

help-menu = un menu e le tue impostazioni
help-heading = Comandi ({ $summary }):
help-example = Prova: { $command }
example-menu = settings sound off
example-quiet = quiet
example-recipes = recipe piston
example-find = find iron_ingot
example-places = place save farm di ferro
example-guidance = guide 100 64 -200
example-status = status
example-gear = bag torch
example-here = here
example-deaths = death
example-goals = goal torch 16
example-about = about creeper
example-reminders = remind 10m controlla la fornace
example-notes = note compra altri razzi
example-server = commands
example-proposals = cancel
example-erasure = forget me
slot-setting = OPZIONE
slot-state = on|off

## Settings

settings = Clicca un'opzione per cambiarla:
settings-tips = Consigli su:
settings-quiet = La modalità silenziosa è attiva, quindi non ricevi consigli né avvisi. /panda resume la disattiva.
settings-saved = Ho salvato le tue impostazioni.
settings-usage = Usa /panda settings, oppure aggiungi una di queste opzioni e poi on oppure off: { $names }.
setting-tip = Consigli ({ $fact })
setting-warnings = Avvisi
setting-sound = Suono
setting-locator-bar = Barra di localizzazione
setting-now-on = Opzione attivata: { $name }.
setting-now-off = Opzione disattivata: { $name }.
button-is-on = [✔ { $name }]
button-is-off = [✖ { $name }]
hover-turn-on = Clicca per attivare.
hover-turn-off = Clicca per disattivare.
hover-locator-bar = Mentre segui una freccia, nasconde la barra dell'esperienza.

## The menu

menu-title = Panda
menu-question = Chiedimi qualcosa
menu-ask = Chiedi
menu-settings = Impostazioni
menu-goal = Il tuo obiettivo
menu-places = Tutti i luoghi
menu-help = Aiuto
menu-guide = ➜ { $name }
menu-save = Salva
menu-close = Chiudi
