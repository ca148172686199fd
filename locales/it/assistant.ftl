## Joining text

verbatim = { $text }
space = { " " }
word-gap = { " " }
newline = { "\u000A" }
no-gap = { "" }
reply-line-break = { "\u000A│ " }
comma = { ", " }
unknown = nessun dato

## Basics

greeting = Ciao, sono Panda, l'assistente di questo server. Prova /panda help, o /panda quiet per farmi tacere. { $model }
model-on = Un modello di IA esterno riceve ciò che mi chiedi e dati sulla tua partita.
model-off = Non è in uso alcun modello di IA esterno.
no-permission = Non hai il permesso di usare Panda.
log-in-first = Prima accedi al server. Se l'hai già fatto, Panda non ha riconosciuto il messaggio del server: avvisa un admin.
too-long =
    { $limit ->
        [one] È troppo lungo per me. Non superare { $limit } carattere, per favore.
       *[other] È troppo lungo per me. Non superare { $limit } caratteri, per favore.
    }
perception-off = Questo server non mi lascia osservare il gioco né ricordare luoghi.
task-failed = Qualcosa è andato storto e non ne sono venuto a capo.

## Help

help =
    Scrivi /panda e la tua domanda, oppure usa:
    { $commands }
help-line = /panda { $commands } - { $summary }
help-optional = [{ $slot }]
help-status = quello che so
help-gear = equipaggiamento, inventario e salute
help-here = dove sei e cosa vedi
help-quiet = ferma o riattiva i consigli
help-places = i tuoi luoghi
help-deaths = i luoghi delle tue morti e cosa avevi con te
help-guidance = una freccia da seguire, anche verso X Z o X Y Z
help-goals = segui un obiettivo
help-recipes = come fabbricare le cose
help-reminders = promemoria
help-notes = note da conservare
help-proposals = rispondi a una proposta
help-erasure = cancella ciò che conservo su di te
slot-name = LUOGO
slot-item = OGGETTO
slot-count = QUANTITÀ
slot-when = QUANDO
slot-text = TESTO
slot-number = NUMERO

## Questions

no-model = Questa non la so. Chiedimi di ricette, oggetti e mob, di ciò che hai con te, dei tuoi luoghi o di questo server, oppure guarda /panda help.
nothing-run = Non ho eseguito alcun comando. Posso solo proportene uno da confermare.
model-failed = Al momento non sono riuscito a ottenere una risposta. I comandi di /panda help funzionano comunque.
budget-own = Hai esaurito le domande di oggi. Tornano a mezzanotte UTC, e i comandi di /panda help funzionano comunque.
budget-total = Questo server ha esaurito le domande di oggi. Tornano a mezzanotte UTC, e i comandi di /panda help funzionano comunque.
question-too-soon = Una domanda ogni 5 secondi, per favore.
thinking = Panda sta pensando…
balance-unknown = Il server non ti ha mostrato un saldo che io sappia leggere.
commands-unknown = Non vedo quali comandi hai.
question-busy = Sto ancora lavorando alla tua ultima domanda.

## The store

store-unread = Al momento non riesco a leggere i tuoi dati salvati.
store-failed = Non sono riuscito a salvare, quindi non è cambiato nulla. Riprova più tardi.
store-unknown = L'archivio non ha risposto, quindi non so se è stato salvato. Controlla prima di farci affidamento.
store-busy = Sto ancora smaltendo le tue ultime richieste.
quiet-saved = Starò zitto finché non mi chiedi qualcosa. /panda resume riattiva i consigli.
quiet-unsaved = Starò zitto finché non esci, ma non sono riuscito a salvarlo per la prossima volta. Continuerò a provarci.
resume-saved = I consigli sono di nuovo attivi.
resume-unsaved = I consigli sono di nuovo attivi finché non esci, ma non sono riuscito a salvarlo per la prossima volta.
erase-proposal = Cancello per sempre i tuoi luoghi, portali, bauli, scambi, morti, obiettivo, promemoria, note, impostazioni e la cronologia dei consigli?
erased-by-admin = Un admin ha cancellato tutto ciò che conservavo su di te.
erased = Ho cancellato tutto ciò che conservavo su di te.
erase-failed = Non sono riuscito a cancellare i tuoi dati. Riprova più tardi.

## Places

home = Casa
coordinates = { $x }, { $y }, { $z }
heading =
    { $distance ->
        [one] { $distance } blocco { $bearing }
       *[other] { $distance } blocchi { $bearing }
    }
way = { $heading }, a { $at }
way-here = proprio qui, a { $at }
spot-elsewhere = { $at } in un altro mondo ({ $dimension })
coordinates-hidden = nascosta da questo server
way-here-hidden = proprio qui
spot-hidden = da qualche parte in questo mondo
spot-elsewhere-hidden = in un altro mondo ({ $dimension })
north = a nord
north-east = a nord-est
east = a est
south-east = a sud-est
south = a sud
south-west = a sud-ovest
west = a ovest
north-west = a nord-ovest
above = sopra di te
below = sotto di te
overworld = Overworld
nether = Nether
end = End
place-entry = { $name }: { $way }
place-saved = Ho salvato "{ $name }" a { $at }.
place-moved = Ho salvato "{ $name }" a { $at }. Prima era a { $old }.
place-forgotten = Ho dimenticato il luogo "{ $name }", che era a { $at }.
place-saved-hidden = Ho salvato "{ $name }".
place-moved-hidden = Ho salvato "{ $name }" al posto del luogo precedente.
place-forgotten-hidden = Ho dimenticato il luogo "{ $name }", che era { $way }.
place-unknown = Non hai nessun luogo chiamato "{ $name }".
place-bad-name =
    { $limit ->
        [one] Il nome di un luogo deve avere da 1 a { $limit } carattere.
       *[other] Il nome di un luogo deve avere da 1 a { $limit } caratteri.
    }
place-usage = Usa /panda place save NOME [X Y Z], place list, place rename VECCHIO to NUOVO o place forget NOME.
places-none = Non hai luoghi salvati. Salvane uno con /panda place save NOME.
places-full =
    { $limit ->
        [one] Hai già { $limit } luogo. Prima dimenticane uno.
       *[other] Hai già { $limit } luoghi. Prima dimenticane uno.
    }
home-proposal = Salvo anch'io { $at } come casa tua?
home-proposal-hidden = Salvo anch'io questo punto come casa tua?
home-unknown = Non hai ancora una casa. Vai sul posto e usa /panda home set.
position-unknown = Al momento non so dove sei. Fai un passo a piedi e riprova.

## Deaths

death-none = Non ti ho visto morire.
death-nowhere = Non conosco il luogo della tua morte.
death-spot = Luogo della morte
death-last = La tua ultima morte, { $when }: { $way }.
death-near = È vicino a "{ $name }".
death-cause = Causa: { $cause }
minutes-ago =
    { $count ->
        [0] poco fa
        [one] un minuto fa
       *[other] { $count } minuti fa
    }
hours-ago =
    { $count ->
        [one] { $count } ora fa
       *[other] { $count } ore fa
    }
days-ago =
    { $count ->
        [one] { $count } giorno fa
       *[other] { $count } giorni fa
    }
items-last =
    { $count ->
        [one] Se hai perso degli oggetti, restano ancora per circa { $count } minuto.
       *[other] Se hai perso degli oggetti, restano ancora per circa { $count } minuti.
    }
items-maybe-gone = Se hai perso degli oggetti, potrebbero essere già spariti.

## Tips

tip-health = Hai poca salute ({ $health }). Mettiti al sicuro e riprenditi.
tip-hunger = Stai morendo di fame: cibo a { $food } su 20.
tip-nightfall = Sta calando la notte, e casa tua si trova { $heading }.
tip-eat = Mangia qualcosa al più presto.
tip-meal = Hai { $amount }.
tip-no-food = Non hai cibo sicuro con te.
tip-remedy = Mangiare ti aiuterebbe, e hai { $amount }.
tip-departure = Prima di andare in miniera: { $items }.
tip-materials = Hai i materiali per { $goal }.
tip-table = C'è un banco da lavoro { $heading }.
button-guide = [➜ Guidami]
tip-death = Hai perso la vita a { $at }.
tip-death-hidden = Hai perso la vita { $way }.

## Status

status-player =
    Salute: { $health }, cibo: { $food }, modalità: { $mode }, livello operatore: { $level }.
    Posizione: { $at } ({ $dimension }), ora: { $time }.
survival = sopravvivenza
creative = creativa
adventure = avventura
spectator = spettatore
status-bag = Vedo tutto il tuo inventario.
status-bag-partial = Non vedo tutto il tuo inventario.
untrusted-blocks = Non riesco a leggere i blocchi di questo server, quindi non ti avviserò di lava, fuoco o cadute e non vedo cosa ti circonda.
untrusted-items = Non riesco a leggere gli oggetti di questo server, quindi non posso aiutarti con l'inventario o le ricette.
untrusted-entities = Non riesco a leggere i mob di questo server, quindi non posso dirti cosa c'è vicino.
status-terrain-limit = Ho finito lo spazio per il terreno di questo mondo e ho tenuto quello più vicino. Dove mi manca, non ti avviserò di lava, fuoco o cadute.
status-mob-limit = Qui c'erano troppi mob da seguire, quindi ho tenuto i più vicini.
status-seed = Il seme di questo mondo è diverso da uno che ho già visto qui, quindi i luoghi salvati allora contano come di un altro mondo. Se il mondo è lo stesso, chiedi al proprietario di impostare panda.worlds_by_seed su false.
status-tips-on = I consigli sono attivi.
status-quiet = La modalità silenziosa è attiva.
status-tips-off = Questo server ha disattivato i consigli.
status-unreadable = Questo server ha inviato qualcosa che non so leggere e che riguarda { $subjects }. Finché non lo so, non dico nulla che ne dipenda.
subject-world = il mondo
subject-vitals = la salute, il cibo o la modalità di gioco
subject-position = la tua posizione
subject-time = l'ora
subject-commands = i suoi comandi
subject-scoreboard = la barra laterale
subject-inventory = il tuo inventario
subject-terrain = il terreno
subject-entities = i mob
subject-recipes = le ricette
subject-effects = i tuoi effetti, il tuo livello o i biomi
status-silence = L'ultima volta ho taciuto sul tema "{ $fact }" perché { $why }.
fact-death = morte
fact-departure = kit da miniera
fact-table = banco da lavoro
fact-materials = materiali
fact-health = salute bassa
fact-hunger = fame
fact-nightfall = arrivo della notte
silence-muted = i consigli erano disattivati
silence-told = te l'avevo già detto
silence-gap = l'ultimo consiglio era troppo recente
silence-cap = era stato raggiunto il limite di consigli per mezz'ora
silence-busy = avevi da fare
silence-stale = non era più vero
silence-model = non sembrava valerne la pena

## Gear and the player's spot

gear-main-hand = Mano principale: { $item }
gear-off-hand = Mano secondaria: { $item }
gear-head = Testa: { $item }
gear-chest = Busto: { $item }
gear-legs = Gambe: { $item }
gear-feet = Piedi: { $item }
gear-nothing = niente
gear-no-armour = Non indossi armatura.
gear-uses =
    { $left ->
        [one] ancora { $left } uso su { $max }
       *[other] ancora { $left } usi su { $max }
    }
gear-unbreakable = indistruttibile
gear-details-unknown = usura e incantesimi sconosciuti
gear-enchantment-unknown = un incantesimo che non conosco
gear-potion-long = { $potion } (effetto prolungato)
gear-potion-strong = { $potion } (effetto potenziato)
gear-contents = contiene { $items }
gear-contents-more =
    { $count ->
        [one] { $items } e un altro tipo
       *[other] { $items } e altri { $count } tipi
    }
gear-effects = Effetti: { $effects }
gear-effect = { $effect } ({ $time })
gear-effect-unknown = un effetto che non conosco
gear-no-effects = Non hai effetti attivi.
gear-level = Livello di esperienza: { $level }
here-position = Posizione: { $at } ({ $dimension }), direzione: { $facing }.
here-biome = Bioma: { $biome }.
here-time-day =
    { $minutes ->
        [0] Ora: { $clock }. Il sole tramonta tra meno di un minuto.
        [one] Ora: { $clock }. Il sole tramonta tra circa un minuto.
       *[other] Ora: { $clock }. Il sole tramonta tra circa { $minutes } minuti.
    }
here-time-night =
    { $minutes ->
        [0] Ora: { $clock }. Il sole sorge tra meno di un minuto.
        [one] Ora: { $clock }. Il sole sorge tra circa un minuto.
       *[other] Ora: { $clock }. Il sole sorge tra circa { $minutes } minuti.
    }
here-time-stopped = Ora: { $clock }. Il tempo è fermo.
here-time-unknown = Non so che ore sono qui.
here-weather = Meteo: { $weather }.
weather-clear = sereno
weather-rain = pioggia
weather-thunder = temporale
here-target =
    { $distance ->
        [one] Stai guardando: { $name }, a { $distance } blocco.
       *[other] Stai guardando: { $name }, a { $distance } blocchi.
    }
here-target-none = Non stai guardando nessun blocco o mob vicino.
here-target-unknown = Non capisco cosa stai guardando.
here-portal = Il punto corrispondente ({ $dimension }) è a x { $x }, z { $z }.

## Proposals

proposal =
    { $count ->
        [one] Invio questo comando per te?
       *[other] Invio questi { $count } comandi per te?
    }
proposal-reason = (motivo: "{ $reason }")
then = poi
button-confirm = [✔ Conferma]
button-cancel = [✖ Annulla]
sent = Inviato: { $command }
chat-box = Questo puoi firmarlo solo tu. Cliccalo per metterlo nella tua barra della chat:
cancelled = Annullato.
nothing-pending = Non c'è nulla in attesa di una tua risposta.
wrong-token = Quel pulsante non è più valido.
outdated = È cambiato qualcosa da quando l'hai chiesto, quindi non ho toccato nulla. Chiedimelo di nuovo.
expired = Quella proposta è scaduta. Chiedimelo di nuovo.
batch-running = Sto ancora inviando i tuoi ultimi comandi. Conferma di nuovo tra un attimo.
batch-stopped =
    { $count ->
        [one] { $why }, quindi { $count } comando non è stato inviato.
       *[other] { $why }, quindi { $count } comandi non sono stati inviati.
    }
batch-stopped-error = Il server ha segnalato un errore
batch-stopped-refused = Quello è stato rifiutato
batch-stopped-cancelled = Hai annullato
batch-stopped-moved = Hai cambiato server
refused = Non posso inviare { $command } per te: { $reason }.
refusal-off = questo server non mi lascia inviare comandi
refusal-permission = non hai il permesso di farmi inviare comandi
refusal-not-in-play = al momento non si può inviare in sicurezza
refusal-admin = è un comando da admin, o esegue altri comandi
refusal-not-allowed = non è nell'elenco dei comandi consentiti di questo server
refusal-not-on-server = il server non ti offre quel comando
refusal-characters = contiene un carattere non consentito
refusal-namespace = i comandi con un namespace non sono consentiti
refusal-too-long = è troppo lungo
refusal-too-many = il limite è di { $count } alla volta

## Warnings and guidance

warn-lava = ⚠ Lava davanti!
warn-fire = ⚠ Fuoco davanti!
warn-fall =
    { $blocks ->
        [one] ⚠ Caduta di { $blocks } blocco davanti!
       *[other] ⚠ Caduta di { $blocks } blocchi davanti!
    }
guide-usage = Usa /panda guide LUOGO, guide X Z, guide X Y Z, guide home, guide death, guide spawn, guide back o guide stop.
guide-started = { $name }: segui la freccia sopra la barra di scelta rapida. /panda guide stop la toglie.
guide-stopped = Ho smesso di guidarti.
guide-none = Non ti sto guidando da nessuna parte.
guide-elsewhere = Da qui non posso guidarti fin lì: si trova a { $at }.
guide-elsewhere-hidden = Da qui non posso guidarti fin lì: si trova { $way }.
guide-arrow =
    { $distance ->
        [one] { $name } { $arrow } { $distance } blocco
       *[other] { $name } { $arrow } { $distance } blocchi
    }
guide-arrived = { $name }: sei a destinazione.
nothing-seen = Qui non mi sono ancora guardato intorno.

## Recipes and goals

amount = { $count } × { $item }
item-modded = oggetto di una mod
item-unknown = Non conosco nessun oggetto chiamato "{ $name }". Usa il suo ID inglese, come iron_pickaxe.
item-misspelt = Non conosco nessun oggetto chiamato "{ $name }". Intendevi { $names }?
bad-count = La quantità deve essere un numero intero da 1 a { $limit }.
uncraftable = { $item }: non conosco ricette per fabbricare o cuocere questo oggetto.
gathered = { $item }: bisogna scavare o cercare, perché non hai con te nulla da cui ricavarne.
gathered-unless = { $item }: bisogna scavare o cercare, a meno che tu non abbia qualcosa da cui ricavarne.
recipe-usage = Usa /panda recipe OGGETTO [QUANTITÀ], /panda uses OGGETTO o /panda craftable.
plan-too-long = Questo è l'ultimo passaggio. Quelli prima sono troppi perché io li calcoli.
plan-cut-short = La ricerca era troppo grande per finirla, quindi potrebbe bastare meno.
recipe-heading = Per fare { $amount }:
step-hand = Fabbrica con { $takes } → { $makes }
step-table = Al banco da lavoro: { $takes } → { $makes }
step-furnace = Cuoci { $takes } → { $makes }
step-smithing = Al banco da forgiatura, combina { $takes } → { $makes }
step-stonecutter = Al tagliapietre, taglia { $takes } → { $makes }
or-smelt = { $amount } (o { $item } da cuocere)
or-similar = { $amount } (o simili)
materials-ready = Hai tutti i materiali.
materials-missing = Manca ancora: { $items }.
materials-unknown = Non vedo tutto il tuo inventario, quindi non so dire cosa manca.
needs-table = Serve un banco da lavoro.
needs-furnace = Servono una fornace e del combustibile.
needs-smithing-table = Serve un banco da forgiatura.
fuel-needed =
    { $count ->
        [one] Puoi cavartela con { $amount }, o con qualsiasi combustibile per { $count } oggetto.
       *[other] Puoi cavartela con { $amount }, o con qualsiasi combustibile per { $count } oggetti.
    }
grid-key = { $letter } = { $item }
recipe-other-way = Oppure: { $step }
recipe-unreadable = { $item }: la ricetta è del tipo { $type }, che non so leggere.
special-potion = Dimmi quale pozione, per esempio /panda recipe potion of night vision.
special-tipped-arrow = { $item }: al banco da lavoro, metti 8 frecce intorno a una pozione persistente.
special-suspicious-stew = { $item }: dalla 1.14, combina una ciotola, un fungo rosso, un fungo marrone e un fiore piccolo.
special-firework-rocket = { $item }: combina carta, da 1 a 3 polveri da sparo e, se vuoi, stelle pirotecniche.
special-firework-star = { $item }: combina polvere da sparo e un colorante qualsiasi.
special-filled-map = { $item }: tieni in mano una mappa vuota e usala.
special-written-book = { $item }: scrivi in un libro e penna, poi firmalo.
special-shulker-box = { $item }: combina una scatola di shulker qualsiasi e un colorante di quel colore.
list-and-more = { $items } e { $count } in più
craftable-hand = Senza banco puoi fabbricare: { $items }.
craftable-table = Al banco da lavoro puoi fabbricare: { $items }.
craftable-none = Con ciò che hai non si fabbrica nulla in un solo passaggio.
craftable-partial = Non vedo tutto il tuo inventario, quindi forse puoi fabbricare anche altro.
uses-heading = Usi di { $item }:
uses-none = Non conosco usi di { $item } in ricette, in pozioni, come mangime o come combustibile.
uses-crafting = Fabbricazione: { $items }.
uses-smelting = In fornace dà: { $items }.
uses-smithing = Forgiatura: { $items }.
uses-stonecutting = Tagliapietre: { $items }.
uses-brewing = Pozioni: { $potions }.
uses-longer = Fa durare di più le pozioni.
uses-stronger = Rende le pozioni più forti.
uses-splash = Trasforma le pozioni in pozioni da lancio.
uses-lingering = Trasforma le pozioni da lancio in persistenti.
uses-brewing-fuel = Fa da combustibile per l'alambicco.
brew-heading = Per preparare { $potion }:
step-brew = { $base } + { $ingredient } → { $makes }
ingredients-ready = Hai gli ingredienti.
needs-brewing-stand = Serve un alambicco, che tiene 3 ampolle d'acqua alla volta.
brewing-fuel = L'alambicco brucia { $item }.
brew-longer = Con { $item } dura di più.
brew-stronger = Con { $item } diventa più forte.
brew-splash = Con { $item } diventa una pozione da lancio.
brew-lingering = Con { $item } diventa una pozione persistente.
potion-longer = { $potion } (più durata)
potion-stronger = { $potion } (più forte)
potion-no-longer = Non ne esiste una versione più lunga.
potion-no-stronger = Non ne esiste una versione più forte.
water-bottle = Ampolla d'acqua
potion-named = Pozione ({ $name })
splash-potion-named = Pozione da lancio ({ $name })
goal-saved = Obiettivo salvato: { $goal }.
goal-is = Il tuo obiettivo: { $goal }.
goal-none = Non hai un obiettivo. Scegline uno con /panda goal OGGETTO [QUANTITÀ] o /panda goal mine.
goal-cleared = Obiettivo rimosso.
goal-held = Hai già { $amount }. Indica una quantità più alta per averne di più.
goal-gather = Non ne conosco la ricetta, quindi conterò quello che raccogli.
goal-reached = Obiettivo raggiunto: { $goal }
goal-mine = un giro in miniera
kit-ready = Hai torce, un piccone e del cibo.
kit-short = Manca qualcosa: { $items }.
short-torches =
    { $count ->
        [one] hai { $count } torcia su { $wanted }
       *[other] hai { $count } torce su { $wanted }
    }
short-pickaxe = non hai un piccone
short-pickaxe-worn =
    { $count ->
        [one] al tuo piccone resta solo { $count } uso
       *[other] al tuo piccone restano solo { $count } usi
    }
short-food = non hai cibo
bar = Obiettivo: { $goal } ({ $percent }%)
bar-ready = Obiettivo: { $goal } (tutto pronto)
bar-unknown = Obiettivo: { $goal } (progresso sconosciuto)

## Notes

note-saved = Nota salvata: { $text }
note-entry = { $number }. { $text }
note-forgotten = Nota dimenticata: { $text }
note-unknown = Non hai nessuna nota con quel numero. Guarda /panda note list.
note-bad-text =
    { $limit ->
        [one] Una nota deve avere da 1 a { $limit } carattere.
       *[other] Una nota deve avere da 1 a { $limit } caratteri.
    }
note-usage = Usa /panda note TESTO, /panda note list o /panda note forget NUMERO.
notes-none = Non hai note.
notes-full =
    { $limit ->
        [one] Hai già { $limit } nota. Prima dimenticane una.
       *[other] Hai già { $limit } note. Prima dimenticane una.
    }

## Reminders

reminder = Promemoria: { $text }
reminder-saved = Promemoria salvato ({ $when }): { $text }
reminder-entry = { $number }. { $when }: { $text }
reminder-cancelled = Promemoria annullato: { $text }
reminder-unknown = Non hai nessun promemoria con quel numero. Guarda /panda remind list.
reminder-bad-text =
    { $limit ->
        [one] Il testo di un promemoria deve avere da 1 a { $limit } carattere.
       *[other] Il testo di un promemoria deve avere da 1 a { $limit } caratteri.
    }
reminder-no-clock = Qui non vedo l'ora, quindi un promemoria per il tramonto o l'alba aspetterà finché non la vedrò.
reminders-none = Non hai promemoria.
reminders-full = Hai già { $limit } promemoria. Prima annullane uno.
remind-usage = Usa /panda remind QUANDO TESTO, dove QUANDO è sunset (tramonto), sunrise (alba) o una durata come 10m o 2h, fino a 7 giorni.
in-minutes =
    { $count ->
        [one] tra { $count } minuto
       *[other] tra { $count } minuti
    }
at-sunset = al tramonto
at-sunrise = all'alba
