## Joining text

verbatim = { $text }
space = { " " }
word-gap = { " " }
newline = { "\u000A" }
no-gap = { "" }
reply-line-break = { "\u000A│ " }
comma = { ", " }
unknown = sin datos

## Basics

greeting = Hola, soy Panda, el asistente de este servidor. Prueba /panda help, o /panda quiet para silenciarme. { $model }
model-on = Un modelo de IA externo recibe lo que me preguntas y datos de tu partida.
model-off = No se usa ningún modelo de IA externo.
no-permission = No tienes permiso para usar Panda.
log-in-first = Inicia sesión en el servidor primero. Si ya lo hiciste, Panda no reconoció el mensaje del servidor: avisa a un admin.
too-long =
    { $limit ->
        [one] Es demasiado largo para mí. No pases de { $limit } carácter, por favor.
       *[other] Es demasiado largo para mí. No pases de { $limit } caracteres, por favor.
    }
perception-off = Este servidor no me deja observar el juego ni recordar lugares.
task-failed = Algo salió mal y no pude resolverlo.

## Help

help =
    Escribe /panda y tu pregunta, o usa:
    { $commands }
help-line = /panda { $commands } - { $summary }
help-optional = [{ $slot }]
help-status = lo que sé
help-gear = tu equipo, inventario y salud
help-here = dónde estás y qué ves
help-quiet = parar o reanudar los consejos
help-places = tus lugares
help-deaths = dónde moriste y qué llevabas
help-guidance = una flecha que seguir, también a X Z o X Y Z
help-goals = seguir un objetivo
help-recipes = cómo fabricar cosas
help-reminders = recordatorios
help-notes = notas para guardar
help-proposals = responder a una propuesta
help-erasure = borrar lo que guardo sobre ti
slot-name = LUGAR
slot-item = OBJETO
slot-count = CANTIDAD
slot-when = CUÁNDO
slot-text = TEXTO
slot-number = NÚMERO

## Questions

no-model = Eso no lo sé. Pregúntame por recetas, objetos y criaturas, lo que llevas, tus lugares o este servidor, o mira /panda help.
nothing-run = No he ejecutado ningún comando. Solo puedo proponerte uno para que lo confirmes.
model-failed = Ahora mismo no pude conseguir una respuesta. Los comandos de /panda help siguen funcionando.
budget-own = Has agotado tus preguntas de hoy. Vuelven a medianoche UTC, y los comandos de /panda help siguen funcionando.
budget-total = Este servidor ha agotado sus preguntas de hoy. Vuelven a medianoche UTC, y los comandos de /panda help siguen funcionando.
question-too-soon = Una pregunta cada 5 segundos, por favor.
thinking = Panda está pensando…
balance-unknown = El servidor no te ha mostrado un saldo que yo pueda leer.
commands-unknown = No veo qué comandos tienes.
question-busy = Sigo con tu última pregunta.

## The store

store-unread = Ahora mismo no puedo leer tus datos guardados.
store-failed = No pude guardarlo, así que no ha cambiado nada. Inténtalo más tarde.
store-unknown = El almacenamiento no respondió, así que no sé si se guardó. Compruébalo antes de contar con ello.
store-busy = Sigo poniéndome al día con tus últimas peticiones.
quiet-saved = No diré nada salvo que me preguntes. /panda resume reactiva los consejos.
quiet-unsaved = No diré nada hasta que te desconectes, pero no pude guardarlo para la próxima vez. Seguiré intentándolo.
resume-saved = Los consejos vuelven a estar activados.
resume-unsaved = Los consejos vuelven hasta que te desconectes, pero no pude guardarlo para la próxima vez.
erase-proposal = ¿Borro para siempre tus lugares, portales, cofres, intercambios, muertes, objetivo, recordatorios, notas, ajustes e historial de consejos?
erased-by-admin = Un admin ha borrado todo lo que yo guardaba sobre ti.
erased = He borrado todo lo que guardaba sobre ti.
erase-failed = No pude borrar tus datos. Inténtalo más tarde.

## Places

home = Casa
coordinates = { $x }, { $y }, { $z }
heading =
    { $distance ->
        [one] a { $distance } bloque { $bearing }
       *[other] a { $distance } bloques { $bearing }
    }
way = { $heading }, en { $at }
way-here = aquí mismo, en { $at }
spot-elsewhere = { $at } en otro mundo ({ $dimension })
coordinates-hidden = oculta por este servidor
way-here-hidden = aquí mismo
spot-hidden = en algún lugar de este mundo
spot-elsewhere-hidden = en otro mundo ({ $dimension })
north = al norte
north-east = al noreste
east = al este
south-east = al sureste
south = al sur
south-west = al suroeste
west = al oeste
north-west = al noroeste
above = por encima de ti
below = por debajo de ti
overworld = Superficie
nether = Nether
end = End
place-entry = { $name }: { $way }
place-saved = He guardado «{ $name }» en { $at }.
place-moved = He guardado «{ $name }» en { $at }. Antes estaba en { $old }.
place-forgotten = He olvidado el lugar «{ $name }», que estaba en { $at }.
place-saved-hidden = He guardado «{ $name }».
place-moved-hidden = He guardado «{ $name }» en vez del lugar anterior.
place-forgotten-hidden = He olvidado el lugar «{ $name }», que estaba { $way }.
place-unknown = No tienes ningún lugar llamado «{ $name }».
place-bad-name =
    { $limit ->
        [one] El nombre de un lugar debe tener de 1 a { $limit } carácter.
       *[other] El nombre de un lugar debe tener de 1 a { $limit } caracteres.
    }
place-usage = Usa /panda place save NOMBRE [X Y Z], place list, place rename ANTIGUO to NUEVO o place forget NOMBRE.
places-none = No tienes lugares guardados. Guarda uno con /panda place save NOMBRE.
places-full =
    { $limit ->
        [one] Ya tienes { $limit } lugar. Olvida uno primero.
       *[other] Ya tienes { $limit } lugares. Olvida uno primero.
    }
home-proposal = ¿Guardo yo también { $at } como tu casa?
home-proposal-hidden = ¿Guardo yo también este sitio como tu casa?
home-unknown = Aún no tienes casa. Ponte allí y usa /panda home set.
position-unknown = Ahora mismo no sé dónde estás. Da un paso a pie y vuelve a intentarlo.

## Deaths

death-none = No te he visto morir.
death-nowhere = No sé dónde moriste.
death-spot = Donde moriste
death-last = Moriste por última vez { $when }: { $way }.
death-near = Está cerca de «{ $name }».
death-cause = Causa: { $cause }
minutes-ago =
    { $count ->
        [0] hace un momento
        [one] hace un minuto
       *[other] hace { $count } minutos
    }
hours-ago =
    { $count ->
        [one] hace { $count } hora
       *[other] hace { $count } horas
    }
days-ago =
    { $count ->
        [one] hace { $count } día
       *[other] hace { $count } días
    }
items-last =
    { $count ->
        [one] Si soltaste objetos, durarán cerca de 1 minuto más.
       *[other] Si soltaste objetos, durarán unos { $count } minutos más.
    }
items-maybe-gone = Si soltaste objetos, puede que ya no estén.

## Tips

tip-health = Tienes poca salud ({ $health }). Ponte a salvo y recupérate.
tip-hunger = Te mueres de hambre: comida { $food } de 20.
tip-nightfall = Está anocheciendo, y tu casa queda { $heading }.
tip-eat = Come algo pronto.
tip-meal = Tienes { $amount }.
tip-no-food = No llevas comida segura.
tip-remedy = Comer te ayudaría, y tienes { $amount }.
tip-departure = Antes de ir a minar: { $items }.
tip-materials = Tienes los materiales para { $goal }.
tip-table = Hay una mesa de trabajo { $heading }.
button-guide = [➜ Guiar]
tip-death = Moriste en { $at }.
tip-death-hidden = Moriste { $way }.

## Status

status-player =
    Salud: { $health }, comida: { $food }, modo de juego: { $mode }, nivel de operador: { $level }.
    Posición: { $at } ({ $dimension }), hora: { $time }.
survival = supervivencia
creative = creativo
adventure = aventura
spectator = espectador
status-bag = Veo todo tu inventario.
status-bag-partial = No veo todo tu inventario.
untrusted-blocks = No puedo leer los bloques de este servidor, así que no te avisaré de lava, fuego o caídas, ni veré lo que te rodea.
untrusted-items = No puedo leer los objetos de este servidor, así que no puedo ayudarte con el inventario ni con recetas.
untrusted-entities = No puedo leer las criaturas de este servidor, así que no puedo decirte qué hay cerca.
status-terrain-limit = Me quedé sin espacio para el terreno de este mundo y conservé el más cercano. Donde me falte, no te avisaré de lava, fuego o caídas.
status-mob-limit = Aquí había demasiadas criaturas para seguirlas todas, así que me quedé con las más cercanas.
status-seed = La semilla de este mundo no coincide con una que vi aquí antes, así que los lugares guardados entonces cuentan como de otro mundo. Si es el mismo, pide al dueño que ponga panda.worlds_by_seed en false.
status-tips-on = Los consejos están activados.
status-quiet = El modo silencio está activado.
status-tips-off = Este servidor ha desactivado los consejos.
status-unreadable = Este servidor envió algo que no puedo leer sobre { $subjects }. Mientras no lo sepa, no diré nada que dependa de ello.
subject-world = el mundo
subject-vitals = tu salud, comida o modo de juego
subject-position = tu posición
subject-time = la hora
subject-commands = sus comandos
subject-scoreboard = la barra lateral
subject-inventory = tu inventario
subject-terrain = el terreno
subject-entities = las criaturas
subject-recipes = las recetas
subject-effects = tus efectos, tu nivel o los biomas
status-silence = La última vez no dije nada sobre { $fact } porque { $why }.
fact-death = tu muerte
fact-departure = tu equipo de minería
fact-table = la mesa de trabajo
fact-materials = tus materiales
fact-health = la salud baja
fact-hunger = el hambre
fact-nightfall = el anochecer
silence-muted = los consejos estaban desactivados
silence-told = ya te lo había dicho
silence-gap = el último consejo era muy reciente
silence-cap = se alcanzó el límite de consejos por media hora
silence-busy = estabas en otra cosa
silence-stale = dejó de ser cierto
silence-model = no parecía valer la pena

## Gear and the player's spot

gear-main-hand = Mano principal: { $item }
gear-off-hand = Mano secundaria: { $item }
gear-head = Cabeza: { $item }
gear-chest = Torso: { $item }
gear-legs = Piernas: { $item }
gear-feet = Pies: { $item }
gear-nothing = nada
gear-no-armour = No llevas armadura.
gear-uses =
    { $left ->
        [one] queda { $left } uso de { $max }
       *[other] quedan { $left } usos de { $max }
    }
gear-unbreakable = irrompible
gear-details-unknown = desgaste y encantamientos desconocidos
gear-enchantment-unknown = un encantamiento que no conozco
gear-potion-long = { $potion } (efecto prolongado)
gear-potion-strong = { $potion } (efecto potenciado)
gear-contents = contiene { $items }
gear-contents-more =
    { $count ->
        [one] { $items } y { $count } tipo más
       *[other] { $items } y { $count } tipos más
    }
gear-effects = Efectos: { $effects }
gear-effect = { $effect } ({ $time })
gear-effect-unknown = un efecto que no conozco
gear-no-effects = No tienes efectos.
gear-level = Nivel de experiencia: { $level }
here-position = Posición: { $at } ({ $dimension }), orientación: { $facing }.
here-biome = Bioma: { $biome }.
here-time-day =
    { $minutes ->
        [0] Hora: { $clock }. Anochece en menos de un minuto.
        [one] Hora: { $clock }. Anochece en un minuto, más o menos.
       *[other] Hora: { $clock }. Anochece en unos { $minutes } minutos.
    }
here-time-night =
    { $minutes ->
        [0] Hora: { $clock }. Amanece en menos de un minuto.
        [one] Hora: { $clock }. Amanece en un minuto, más o menos.
       *[other] Hora: { $clock }. Amanece en unos { $minutes } minutos.
    }
here-time-stopped = Hora: { $clock }. El tiempo está detenido.
here-time-unknown = No sé qué hora es aquí.
here-weather = Clima: { $weather }.
weather-clear = despejado
weather-rain = lluvia
weather-thunder = tormenta
here-target =
    { $distance ->
        [one] Estás mirando: { $name }, a { $distance } bloque.
       *[other] Estás mirando: { $name }, a { $distance } bloques.
    }
here-target-none = No estás mirando ningún bloque ni criatura cerca.
here-target-unknown = No sé qué estás mirando.
here-portal = El punto equivalente ({ $dimension }) está en x { $x }, z { $z }.

## Proposals

proposal =
    { $count ->
        [one] ¿Envío este comando por ti?
       *[other] ¿Envío estos { $count } comandos por ti?
    }
proposal-reason = (motivo: «{ $reason }»)
then = luego
button-confirm = [✔ Confirmar]
button-cancel = [✖ Cancelar]
sent = Enviado: { $command }
chat-box = Este solo puedes firmarlo tú. Haz clic en él para ponerlo en tu barra de chat:
cancelled = Cancelado.
nothing-pending = No hay nada esperando tu respuesta.
wrong-token = Ese botón ya no es válido.
outdated = Eso ha cambiado desde que lo pediste, así que no lo he tocado. Pídemelo otra vez.
expired = Esa propuesta ha caducado. Pídemelo otra vez.
batch-running = Sigo enviando tus últimos comandos. Vuelve a confirmar en un momento.
batch-stopped =
    { $count ->
        [one] { $why }, así que no se envió { $count } comando.
       *[other] { $why }, así que no se enviaron { $count } comandos.
    }
batch-stopped-error = El servidor informó de un error
batch-stopped-refused = Ese fue rechazado
batch-stopped-cancelled = Cancelaste
batch-stopped-moved = Cambiaste de servidor
refused = No puedo enviar { $command } por ti: { $reason }.
refusal-off = este servidor no me deja enviar comandos
refusal-permission = no tienes permiso para que yo envíe comandos por ti
refusal-not-in-play = ahora mismo no se puede enviar con seguridad
refusal-admin = es un comando de admin, o ejecuta otros comandos
refusal-not-allowed = no está en la lista de comandos permitidos de este servidor
refusal-not-on-server = el servidor no te ofrece ese comando
refusal-characters = tiene un carácter no permitido
refusal-namespace = no se permiten comandos con espacio de nombres
refusal-too-long = es demasiado largo
refusal-too-many = el límite es de { $count } a la vez

## Warnings and guidance

warn-lava = ⚠ ¡Lava delante!
warn-fire = ⚠ ¡Fuego delante!
warn-fall =
    { $blocks ->
        [one] ⚠ ¡Caída de { $blocks } bloque delante!
       *[other] ⚠ ¡Caída de { $blocks } bloques delante!
    }
guide-usage = Usa /panda guide LUGAR, guide X Z, guide X Y Z, guide home, guide death, guide spawn, guide back o guide stop.
guide-started = { $name }: sigue la flecha sobre tu barra de acceso rápido. /panda guide stop la quita.
guide-stopped = He dejado de guiarte.
guide-none = No te estoy guiando a ningún sitio.
guide-elsewhere = No puedo guiarte allí desde aquí: está en { $at }.
guide-elsewhere-hidden = No puedo guiarte allí desde aquí: está { $way }.
guide-arrow =
    { $distance ->
        [one] { $name } { $arrow } { $distance } bloque
       *[other] { $name } { $arrow } { $distance } bloques
    }
guide-arrived = { $name }: has llegado.
nothing-seen = Aún no he mirado por aquí.

## Recipes and goals

amount = { $count } × { $item }
item-modded = objeto de un mod
item-unknown = No conozco ningún objeto llamado «{ $name }». Usa su ID en inglés, como iron_pickaxe.
item-misspelt = No conozco ningún objeto llamado «{ $name }». ¿Querías decir { $names }?
bad-count = La cantidad debe ser un número entero de 1 a { $limit }.
uncraftable = { $item }: no conozco ninguna receta de fabricación ni de horno para eso.
gathered = Hay que minar o encontrar { $item }: no llevas nada que sirva para su receta.
gathered-unless = Hay que minar o encontrar { $item }, salvo que tengas algo que sirva para su receta.
recipe-usage = Usa /panda recipe OBJETO [CANTIDAD], /panda uses OBJETO o /panda craftable.
plan-too-long = Ese es el último paso. Los anteriores son demasiados para que yo los calcule.
plan-cut-short = La búsqueda era demasiado grande para terminarla, así que quizá baste con menos.
recipe-heading = Para hacer { $amount }:
step-hand = Fabrica con { $takes } → { $makes }
step-table = En una mesa de trabajo: { $takes } → { $makes }
step-furnace = Hornea { $takes } → { $makes }
step-smithing = En una mesa de herrería, combina { $takes } → { $makes }
step-stonecutter = En un cortapiedras, corta { $takes } → { $makes }
or-smelt = { $amount } (o, para hornear: { $item })
or-similar = { $amount } (o similar)
materials-ready = Tienes todos los materiales.
materials-missing = Aún falta: { $items }.
materials-unknown = No veo todo tu inventario, así que no puedo decir qué falta.
needs-table = Hace falta una mesa de trabajo.
needs-furnace = Hacen falta un horno y combustible.
needs-smithing-table = Hace falta una mesa de herrería.
fuel-needed =
    { $count ->
        [one] Bastaría con { $amount }, o con cualquier combustible para { $count } objeto.
       *[other] Bastaría con { $amount }, o con cualquier combustible para { $count } objetos.
    }
grid-key = { $letter } = { $item }
recipe-other-way = O bien: { $step }
recipe-unreadable = { $item }: su receta es del tipo { $type }, que no puedo leer.
special-potion = Dime qué poción, por ejemplo /panda recipe potion of night vision.
special-tipped-arrow = { $item }: en una mesa de trabajo, pon 8 flechas alrededor de una poción persistente.
special-suspicious-stew = { $item }: desde la 1.14, combina un cuenco, un champiñón rojo, un champiñón marrón y una flor pequeña.
special-firework-rocket = { $item }: combina papel con 1 a 3 de pólvora y, si quieres, estrellas de fuegos artificiales.
special-firework-star = { $item }: combina pólvora con cualquier tinte.
special-filled-map = { $item }: ten un mapa en blanco en la mano y úsalo.
special-written-book = { $item }: escribe en un libro y pluma, y fírmalo.
special-shulker-box = { $item }: combina cualquier caja de shulker con un tinte de ese color.
list-and-more = { $items } y { $count } más
craftable-hand = Sin mesa puedes fabricar: { $items }.
craftable-table = En una mesa de trabajo puedes fabricar: { $items }.
craftable-none = Con lo que llevas no se fabrica nada en un solo paso.
craftable-partial = No veo todo tu inventario, así que quizá puedas fabricar más cosas.
uses-heading = Usos de { $item }:
uses-none = { $item }: no le conozco ningún uso en recetas, en pociones, como alimento animal ni como combustible.
uses-crafting = Fabricación: { $items }.
uses-smelting = En el horno da: { $items }.
uses-smithing = Herrería: { $items }.
uses-stonecutting = Cortapiedras: { $items }.
uses-brewing = Pociones: { $potions }.
uses-longer = Hace que las pociones duren más.
uses-stronger = Hace las pociones más fuertes.
uses-splash = Convierte las pociones en arrojadizas.
uses-lingering = Convierte las pociones arrojadizas en persistentes.
uses-brewing-fuel = Sirve de combustible para el soporte para pociones.
brew-heading = Para elaborar { $potion }:
step-brew = Añade { $ingredient } a { $base } → { $makes }
ingredients-ready = Tienes los ingredientes.
needs-brewing-stand = Hace falta un soporte para pociones, que admite 3 frascos con agua a la vez.
brewing-fuel = Su combustible: { $item }.
brew-longer = Con { $item } dura más.
brew-stronger = Con { $item } es más fuerte.
brew-splash = Con { $item } se vuelve arrojadiza.
brew-lingering = Con { $item } se vuelve persistente.
potion-longer = { $potion } (más duración)
potion-stronger = { $potion } (más potencia)
potion-no-longer = No tiene una versión más duradera.
potion-no-stronger = No tiene una versión más fuerte.
water-bottle = Frasco con agua
potion-named = Poción ({ $name })
splash-potion-named = Poción arrojadiza ({ $name })
goal-saved = Objetivo guardado: { $goal }.
goal-is = Tu objetivo: { $goal }.
goal-none = No tienes ningún objetivo. Fija uno con /panda goal OBJETO [CANTIDAD] o /panda goal mine.
goal-cleared = Objetivo borrado.
goal-held = Ya tienes { $amount }. Indica una cantidad mayor para conseguir más.
goal-gather = No conozco ninguna receta para eso, así que contaré lo que recojas.
goal-reached = Objetivo cumplido: { $goal }
goal-mine = una salida a minar
kit-ready = Tienes antorchas, un pico y comida.
kit-short = Aún falta algo: { $items }.
short-torches =
    { $wanted ->
        [one] tienes { $count } de { $wanted } antorcha
       *[other] tienes { $count } de { $wanted } antorchas
    }
short-pickaxe = no tienes pico
short-pickaxe-worn =
    { $count ->
        [one] a tu pico solo le queda { $count } uso
       *[other] a tu pico solo le quedan { $count } usos
    }
short-food = no tienes comida
bar = Objetivo: { $goal } ({ $percent } %)
bar-ready = Objetivo: { $goal } (todo listo)
bar-unknown = Objetivo: { $goal } (progreso desconocido)

## Notes

note-saved = Nota guardada: { $text }
note-entry = { $number }. { $text }
note-forgotten = Nota olvidada: { $text }
note-unknown = No tienes ninguna nota con ese número. Mira /panda note list.
note-bad-text =
    { $limit ->
        [one] Una nota debe tener de 1 a { $limit } carácter.
       *[other] Una nota debe tener de 1 a { $limit } caracteres.
    }
note-usage = Usa /panda note TEXTO, /panda note list o /panda note forget NÚMERO.
notes-none = No tienes notas.
notes-full =
    { $limit ->
        [one] Ya tienes { $limit } nota. Olvida una primero.
       *[other] Ya tienes { $limit } notas. Olvida una primero.
    }

## Reminders

reminder = Recordatorio: { $text }
reminder-saved = Recordatorio guardado ({ $when }): { $text }
reminder-entry = { $number }. { $when }: { $text }
reminder-cancelled = Recordatorio cancelado: { $text }
reminder-unknown = No tienes ningún recordatorio con ese número. Mira /panda remind list.
reminder-bad-text =
    { $limit ->
        [one] El texto de un recordatorio debe tener de 1 a { $limit } carácter.
       *[other] El texto de un recordatorio debe tener de 1 a { $limit } caracteres.
    }
reminder-no-clock = Aquí no veo la hora, así que un recordatorio para el atardecer o el amanecer esperará hasta que la vea.
reminders-none = No tienes recordatorios.
reminders-full =
    { $limit ->
        [one] Ya tienes { $limit } recordatorio. Cancela uno primero.
       *[other] Ya tienes { $limit } recordatorios. Cancela uno primero.
    }
remind-usage = Usa /panda remind CUÁNDO TEXTO, donde CUÁNDO es sunset (atardecer), sunrise (amanecer) o un tiempo como 10m o 2h, hasta 7 días.
in-minutes =
    { $count ->
        [one] en { $count } minuto
       *[other] en { $count } minutos
    }
at-sunset = al atardecer
at-sunrise = al amanecer
