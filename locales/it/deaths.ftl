## Earlier deaths

death-earlier = Hai perso la vita { $when }: { $way }.
death-entry = { $number }. { $when }: { $way }.
death-unknown =
    { $count ->
        [one] Ricordo una sola morte. Usa /panda death 1.
       *[other] Ricordo { $count } morti. Usa un numero da 1 a { $count }.
    }
death-forgotten = Non ricordo più quella morte. /panda death list mostra quelle che ricordo.
death-spot-earlier = Luogo di una morte passata
guess-deaths = [Le tue ultime morti]

## What was carried

button-carried = [Oggetti]
death-carried = Avevi con te { $items }
death-carried-nothing = Non avevi niente con te.
death-carried-unknown = Non sono riuscito a vedere cosa avevi con te.
death-carried-partial = Forse c'era dell'altro: non vedevo tutti gli slot.
death-vanished = Oggetti non rilasciati per la Maledizione della scomparsa: { $items }
death-items-kept = Hai conservato tutto o quasi.

## What became of it

items-timer-estimate = È una stima: gli oggetti invecchiano solo mentre la zona è caricata, e io conto solo il tempo che passi lì vicino.
items-void = Se hai perso degli oggetti, il vuoto li ha distrutti.
items-lava = La lava brucia quasi tutti gli oggetti caduti.
items-lava-but-netherite = La lava brucia quasi tutti gli oggetti caduti, tranne la netherite.
items-fireproof-last =
    { $count ->
        [one] Questo dovrebbe restare ancora per circa { $count } minuto: { $items }.
       *[other] Questo dovrebbe restare ancora per circa { $count } minuti: { $items }.
    }

## The action bar, when the tip is withheld

notice-items = Eventuali oggetti persi: { $way }
notice-items-lava = Eventuali oggetti finiti nella lava: { $way }
notice-items-void = Il vuoto ha distrutto eventuali oggetti persi.
