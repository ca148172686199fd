## Buttons and hovers

button = [{ $label }]
button-next = [Página siguiente]
button-forget = [Olvidar]
button-goal = [Fijar objetivo]
button-get = [Conseguir { $name }]
button-undo = [Deshacer]
hover-item =
    { $id }
    Haz clic para saber más.
hover-place =
    { $at }
    Haz clic para ver una flecha.
page = Página { $number } de { $count }
page-gone = Ya no tengo esa página. Pregúntame otra vez.

## Lengths of time, which follow in-time

in-time = en { $time }
time-gap = { " y " }
minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
hours =
    { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
days =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }

## Help. Each example follows "/panda ", and must be something that Panda understands.

help-menu = un menú y tus ajustes
help-heading = Comandos ({ $summary }):
help-example = Prueba: { $command }
example-menu = settings sound off
example-quiet = quiet
example-recipes = recipe piston
example-find = find iron_ingot
example-places = place save granja de hierro
example-guidance = guide 100 64 -200
example-status = status
example-gear = bag torch
example-here = here
example-deaths = death
example-goals = goal torch 16
example-about = about creeper
example-reminders = remind 10m revisar el horno
example-notes = note comprar más cohetes
example-server = commands
example-proposals = cancel
example-erasure = forget me
slot-setting = AJUSTE
slot-state = on|off

## Settings

settings = Haz clic en un ajuste para cambiarlo:
settings-tips = Consejos sobre:
settings-quiet = El modo silencio está activado, así que no recibes consejos ni avisos. /panda resume lo desactiva.
settings-saved = He guardado tus ajustes.
settings-usage = Usa /panda settings, o añade uno de estos seguido de on u off: { $names }.
setting-tip = Consejos sobre { $fact }
setting-warnings = Avisos
setting-sound = Sonido
setting-locator-bar = Barra localizadora
setting-now-on = Opción activada: { $name }.
setting-now-off = Opción desactivada: { $name }.
button-is-on = [✔ { $name }]
button-is-off = [✖ { $name }]
hover-turn-on = Haz clic para activar.
hover-turn-off = Haz clic para desactivar.
hover-locator-bar = Mientras sigues una flecha, oculta la barra de experiencia.

## The menu

menu-title = Panda
menu-question = Pregúntame algo
menu-ask = Preguntar
menu-settings = Ajustes
menu-goal = Tu objetivo
menu-places = Todos los lugares
menu-help = Ayuda
menu-guide = ➜ { $name }
menu-save = Guardar
menu-close = Cerrar
