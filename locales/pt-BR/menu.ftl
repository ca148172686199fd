## Buttons and hovers

button = [{ $label }]
button-next = [Próxima página]
button-forget = [Esquecer]
button-goal = [Definir meta]
button-get = [Obter { $name }]
button-undo = [Desfazer]
hover-item =
    { $id }
    Clique para saber mais.
hover-place =
    { $at }
    Clique para ver uma seta.
page = Página { $number } de { $count }
page-gone = Não tenho mais essa página. Pergunte de novo.

## Lengths of time, which follow in-time

in-time = em { $time }
time-gap = { " e " }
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
        [one] { $count } dia
       *[other] { $count } dias
    }

## Help. Each example follows "/panda ", and must be something that Panda understands.

help-menu = um menu e suas configurações
help-heading = Comandos ({ $summary }):
help-example = Experimente: { $command }
example-menu = settings sound off
example-quiet = quiet
example-recipes = recipe piston
example-find = find iron_ingot
example-places = place save farm de ferro
example-guidance = guide 100 64 -200
example-status = status
example-gear = bag torch
example-here = here
example-deaths = death
example-goals = goal torch 16
example-about = about creeper
example-reminders = remind 10m olhar a fornalha
example-notes = note comprar mais foguetes
example-server = commands
example-proposals = cancel
example-erasure = forget me
slot-setting = OPÇÃO
slot-state = on|off

## Settings

settings = Clique em uma opção para mudá-la:
settings-tips = Dicas sobre:
settings-quiet = O modo silencioso está ativado, então você não recebe dicas nem avisos. /panda resume o desativa.
settings-saved = Salvei suas configurações.
settings-usage = Use /panda settings, ou acrescente uma destas opções e on ou off: { $names }.
setting-tip = Dicas sobre { $fact }
setting-warnings = Avisos
setting-sound = Som
setting-locator-bar = Barra localizadora
setting-now-on = Opção ativada: { $name }.
setting-now-off = Opção desativada: { $name }.
button-is-on = [✔ { $name }]
button-is-off = [✖ { $name }]
hover-turn-on = Clique para ativar.
hover-turn-off = Clique para desativar.
hover-locator-bar = Enquanto você segue uma seta, ela esconde a barra de experiência.

## The menu

menu-title = Panda
menu-question = Pergunte alguma coisa
menu-ask = Perguntar
menu-settings = Configurações
menu-goal = Sua meta
menu-places = Todos os locais
menu-help = Ajuda
menu-guide = ➜ { $name }
menu-save = Salvar
menu-close = Fechar
