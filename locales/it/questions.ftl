## Questions in the player's own words

hello = Ciao! Chiedimi cose come "come si fa un pistone" o "dov'è la mia base".
welcome = Di niente.
answered-in-chat = Ti ho mostrato la risposta in chat.
unsure = Non sono sicuro di cosa intendi. Forse una di queste:
guess-recipe = [Come fare { $name }]
guess-uses = [Usi di { $name }]
guess-about = [Info su { $name }]
guess-target = [Cosa stai guardando]
guess-count = [Conta: { $name }]
guess-craftable = [Cosa puoi fabbricare]
guess-bag = [Cosa hai con te]
guess-gear = [Il tuo equipaggiamento]
guess-vitals = [Salute e cibo]
guess-here = [Dove sei]
guess-mobs = [Mob in vista]
guess-death = [La tua ultima morte]
guess-locate = [Localizza { $name }]
guess-guide = [Guidami: { $name }]
guess-places = [I tuoi luoghi]
guess-goal = [Il tuo obiettivo]
guess-reminders = [I tuoi promemoria]
guess-notes = [Le tue note]
guess-quiet = [Ferma i consigli]
guess-balance = [Il tuo saldo]
guess-commands = [Comandi del server]
guess-command = [Come scrivere /{ $name }]
guess-faq = [Guida del server: { $name }]
guess-help = [Cosa so fare]

## Asked before a match of the player's words deletes or replaces anything

ask-change = Così sostituirei o eliminerei qualcosa che hai salvato. Procedo?
ask-forget-place = Dimentico il luogo "{ $name }"?
ask-move-place = Hai già un luogo chiamato "{ $name }". Lo sposto qui?
ask-clear-goal = Rimuovo il tuo obiettivo ({ $goal })?
ask-replace-goal = Hai già un obiettivo. Lo sostituisco con { $goal }?
ask-cancel-reminder = Annullo il promemoria "{ $text }"?
ask-forget-note = Dimentico la nota "{ $text }"?
reminder-which = Per annullarne uno, usa /panda remind cancel NUMERO.
note-which = Per dimenticarne una, usa /panda note forget NUMERO.
timer = Tempo scaduto

## The player and what they see

vitals = Salute: { $health } ({ $hearts } ❤). Cibo: { $food } su 20.
vitals-unknown = Al momento non conosco la tua salute né il tuo livello di cibo.
bag-has = Hai con te { $items }.
bag-packed = Le tue scatole di shulker e i tuoi sacchetti contengono { $items }.
bag-empty = Non hai niente con te.
bag-none = Non ne hai con te.
bag-none-seen = Non ne vedo.
mobs-in-sight =
    { $range ->
        [one] In piena vista entro { $range } blocco:
       *[other] In piena vista entro { $range } blocchi:
    }
mobs-none =
    { $range ->
        [one] Non vedo mob entro { $range } blocco. Potrebbero essercene fuori dalla visuale.
       *[other] Non vedo mob entro { $range } blocchi. Potrebbero essercene fuori dalla visuale.
    }
mobs-kind =
    { $count ->
        [one] { $mob }, { $heading }
       *[other] { $count } × { $mob }, il mob più vicino: { $heading }
    }
blocks-seen = Nella tua visuale { $when }: { $blocks }.
blocks-none = Nella tua visuale { $when } non c'era nessun blocco che conosco.

## The server

help-server = info su questo server
slot-command = COMANDO
balance-on-screen = Il server mostra che il tuo saldo è { $balance }.
balance-answered = Il server ha indicato { $when } che il tuo saldo era { $balance }.
commands-list = I tuoi comandi: { $commands }.
commands-similar = Non hai un comando con quel nome esatto, ma hai questi: { $commands }.
command-missing = Il server non ti offre quel comando.
command-usage =
    Scrivilo così:
    { $usage }
faq-usage = Usa /panda faq e qualche parola, per esempio /panda faq rules.
faq-off = Questo server non mi ha dato nessuna guida da leggere.
faq-nothing = Non ho trovato nulla al riguardo nella guida di questo server.
faq-excerpt =
    Dalla guida di questo server, alla voce "{ $heading }":
    { $text }
regions-unknown = Non conosco le regioni protette di questo mondo.
regions-none = Non sei in nessuna regione protetta che io conosca.
region-entry = Sei nella regione "{ $name }".
region-global = Per tutto questo mondo:
region-owner = È tua.
region-member = Ne fai parte.
region-flags = Regole: { $flags }.
