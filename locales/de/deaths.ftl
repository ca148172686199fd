## Earlier deaths

death-earlier = Du bist { $when } gestorben: { $way }.
death-entry = { $number }. { $when }: { $way }.
death-unknown =
    { $count ->
        [one] Ich erinnere mich nur an einen Tod. Nutze /panda death 1.
       *[other] Ich erinnere mich an { $count } Tode. Nimm eine Nummer von 1 bis { $count }.
    }
death-forgotten = An diesen Tod erinnere ich mich nicht mehr. /panda death list zeigt, welche ich noch kenne.
death-spot-earlier = Früherer Todesort
guess-deaths = [Deine letzten Tode]

## What was carried

button-carried = [Gegenstände]
death-carried = Du hattest dabei: { $items }
death-carried-nothing = Du hattest nichts dabei.
death-carried-unknown = Ich konnte nicht sehen, was du dabeihattest.
death-carried-partial = Vielleicht war es mehr: Ich konnte nicht jedes Feld sehen.
death-vanished = Durch den Fluch des Verschwindens nicht fallen gelassen: { $items }
death-items-kept = Du hast alles oder das meiste behalten.

## What became of it

items-timer-estimate = Das ist geschätzt: Gegenstände altern nur, solange das Gebiet geladen ist, und ich zähle nur deine Zeit in der Nähe.
items-void = Falls du etwas verloren hast, hat die Leere es zerstört.
items-lava = Lava verbrennt fast alle fallen gelassenen Gegenstände.
items-lava-but-netherite = Lava verbrennt fast alle fallen gelassenen Gegenstände außer Netherit.
items-fireproof-last =
    { $count ->
        [one] Das dürfte noch etwa { $count } Minute dort liegen: { $items }.
       *[other] Das dürfte noch etwa { $count } Minuten dort liegen: { $items }.
    }

## The action bar, when the tip is withheld

notice-items = Falls du etwas verloren hast: { $way }
notice-items-lava = Etwaige Drops fielen in Lava: { $way }
notice-items-void = Etwaige Drops hat die Leere zerstört.
