## Questions in the player's own words

hello = ¡Hola! Pregúntame cosas como «cómo hago un pistón» o «dónde está mi base».
welcome = De nada.
answered-in-chat = Te he mostrado la respuesta en el chat.
unsure = No sé bien a qué te refieres. Quizá a algo de esto:
guess-recipe = [Cómo hacer { $name }]
guess-uses = [Usos de { $name }]
guess-about = [Sobre { $name }]
guess-target = [Sobre lo que miras]
guess-count = [Contar: { $name }]
guess-craftable = [Qué puedes fabricar]
guess-bag = [Qué llevas]
guess-gear = [Tu equipo]
guess-vitals = [Salud y comida]
guess-here = [Dónde estás]
guess-mobs = [Criaturas a la vista]
guess-death = [Tu última muerte]
guess-locate = [Ubicar: { $name }]
guess-guide = [Guiar: { $name }]
guess-places = [Tus lugares]
guess-goal = [Tu objetivo]
guess-reminders = [Tus recordatorios]
guess-notes = [Tus notas]
guess-quiet = [Parar consejos]
guess-balance = [Tu saldo]
guess-commands = [Comandos del servidor]
guess-command = [Cómo escribir /{ $name }]
guess-faq = [Guía del servidor: { $name }]
guess-help = [Qué sé hacer]

## Asked before a match of the player's words deletes or replaces anything

ask-change = Eso reemplazaría o borraría algo que guardaste. ¿Sigo?
ask-forget-place = ¿Olvido el lugar «{ $name }»?
ask-move-place = Ya tienes un lugar llamado «{ $name }». ¿Lo muevo a este sitio?
ask-clear-goal = ¿Descarto tu objetivo ({ $goal })?
ask-replace-goal = Ya tienes un objetivo. ¿Lo cambio por { $goal }?
ask-cancel-reminder = ¿Cancelo el recordatorio «{ $text }»?
ask-forget-note = ¿Olvido la nota «{ $text }»?
reminder-which = Para cancelar uno, usa /panda remind cancel NÚMERO.
note-which = Para olvidar una, usa /panda note forget NÚMERO.
timer = Se acabó el tiempo

## The player and what they see

vitals = Salud: { $health } ({ $hearts } ❤). Comida: { $food } de 20.
vitals-unknown = Ahora mismo no sé cómo vas de salud ni de comida.
bag-has = Llevas { $items }.
bag-packed = Tus cajas de shulker y sacos contienen { $items }.
bag-empty = No llevas nada.
bag-none = No llevas nada de eso.
bag-none-seen = No veo nada de eso.
mobs-in-sight =
    { $range ->
        [one] A la vista en un radio de { $range } bloque:
       *[other] A la vista en un radio de { $range } bloques:
    }
mobs-none =
    { $range ->
        [one] No veo ninguna criatura en un radio de { $range } bloque. Puede haber alguna fuera de la vista.
       *[other] No veo ninguna criatura en un radio de { $range } bloques. Puede haber alguna fuera de la vista.
    }
mobs-kind =
    { $count ->
        [one] { $mob }, { $heading }
       *[other] { $count } × { $mob }; la criatura más cercana, { $heading }
    }
blocks-seen = A tu vista { $when }: { $blocks }.
blocks-none = En lo que veías { $when } no había ningún bloque que yo conozca.

## The server

help-server = sobre este servidor
slot-command = COMANDO
balance-on-screen = El servidor muestra que tu saldo es { $balance }.
balance-answered = El servidor indicó { $when } que tu saldo era { $balance }.
commands-list = Tus comandos: { $commands }.
commands-similar = No tienes ningún comando con ese nombre exacto, pero sí estos: { $commands }.
command-missing = El servidor no te ofrece ese comando.
command-usage =
    Escríbelo así:
    { $usage }
faq-usage = Usa /panda faq y unas palabras, por ejemplo /panda faq rules.
faq-off = Este servidor no me ha dado ninguna guía que leer.
faq-nothing = No encontré nada sobre eso en la guía de este servidor.
faq-excerpt =
    De la guía de este servidor, en «{ $heading }»:
    { $text }
regions-unknown = No conozco las regiones protegidas de este mundo.
regions-none = No estás en ninguna región protegida que yo conozca.
region-entry = Estás en la región «{ $name }».
region-global = Para todo este mundo:
region-owner = Es tuya.
region-member = Eres miembro.
region-flags = Reglas: { $flags }.
