## Questions in the player's own words

hello = Hallo! Frag mich etwa „wie mache ich einen Kolben“ oder „wo ist meine Basis“.
welcome = Gern geschehen.
answered-in-chat = Ich habe dir die Antwort im Chat gezeigt.
unsure = Ich bin nicht sicher, was du meinst. Vielleicht eins hiervon:
guess-recipe = [Rezept: { $name }]
guess-uses = [Verwendung: { $name }]
guess-about = [Infos: { $name }]
guess-target = [Was du anschaust]
guess-count = [Zählen: { $name }]
guess-craftable = [Was du herstellen kannst]
guess-bag = [Was du dabeihast]
guess-gear = [Deine Ausrüstung]
guess-vitals = [Gesundheit und Nahrung]
guess-here = [Wo du bist]
guess-mobs = [Kreaturen in Sicht]
guess-death = [Dein letzter Tod]
guess-locate = [Standort: { $name }]
guess-guide = [Weg zeigen: { $name }]
guess-places = [Deine Orte]
guess-goal = [Dein Ziel]
guess-reminders = [Deine Erinnerungen]
guess-notes = [Deine Notizen]
guess-quiet = [Tipps ausschalten]
guess-balance = [Dein Kontostand]
guess-commands = [Serverbefehle]
guess-command = [So geht /{ $name }]
guess-faq = [Serverhandbuch: { $name }]
guess-help = [Was ich kann]

## Asked before a match of the player's words deletes or replaces anything

ask-change = Das würde etwas ersetzen oder löschen, das du gespeichert hast. Fortfahren?
ask-forget-place = Den Ort „{ $name }“ löschen?
ask-move-place = Du hast schon einen Ort namens „{ $name }“. Hierher verschieben?
ask-clear-goal = Dein Ziel ({ $goal }) aufgeben?
ask-replace-goal = Du hast schon ein Ziel. Durch { $goal } ersetzen?
ask-cancel-reminder = Die Erinnerung „{ $text }“ löschen?
ask-forget-note = Die Notiz „{ $text }“ löschen?
reminder-which = Zum Löschen nutze /panda remind cancel NUMMER.
note-which = Zum Löschen nutze /panda note forget NUMMER.
timer = Die Zeit ist um

## The player and what they see

vitals = Gesundheit: { $health } ({ $hearts } ❤). Nahrung: { $food } von 20.
vitals-unknown = Deine Gesundheit und Nahrung kenne ich gerade nicht.
bag-has = Du hast dabei: { $items }.
bag-packed = In deinen Shulker-Kisten und Bündeln: { $items }.
bag-empty = Du hast nichts dabei.
bag-none = Davon hast du nichts dabei.
bag-none-seen = Davon sehe ich nichts.
mobs-in-sight =
    { $range ->
        [one] Frei sichtbar im Umkreis von { $range } Block:
       *[other] Frei sichtbar im Umkreis von { $range } Blöcken:
    }
mobs-none =
    { $range ->
        [one] Im Umkreis von { $range } Block sehe ich keine Kreatur. Außer Sicht kann es welche geben.
       *[other] Im Umkreis von { $range } Blöcken sehe ich keine Kreatur. Außer Sicht kann es welche geben.
    }
mobs-kind =
    { $count ->
        [one] { $mob }, { $heading }
       *[other] { $count } × { $mob }, am nächsten: { $heading }
    }
blocks-seen = In deinem Blickfeld, { $when }: { $blocks }.
blocks-none = In deinem Blickfeld war { $when } kein Block, den ich kenne.

## The server

help-server = über diesen Server
slot-command = BEFEHL
balance-on-screen = Der Server zeigt als deinen Kontostand { $balance } an.
balance-answered = Der Server hat { $when } als deinen Kontostand { $balance } genannt.
commands-list = Deine Befehle: { $commands }.
commands-similar = Du hast keinen Befehl mit genau diesem Namen, aber diese: { $commands }.
command-missing = Der Server bietet dir diesen Befehl nicht an.
command-usage =
    So gibst du ihn ein:
    { $usage }
faq-usage = Nutze /panda faq mit ein paar Wörtern, etwa /panda faq rules.
faq-off = Dieser Server hat mir kein Handbuch zum Lesen gegeben.
faq-nothing = Dazu habe ich im Handbuch dieses Servers nichts gefunden.
faq-excerpt =
    Aus dem Handbuch dieses Servers, unter „{ $heading }“:
    { $text }
regions-unknown = Ich kenne die geschützten Regionen dieser Welt nicht.
regions-none = Du bist in keiner geschützten Region, die ich kenne.
region-entry = Du bist in der Region „{ $name }“.
region-global = Für diese ganze Welt:
region-owner = Sie gehört dir.
region-member = Du bist Mitglied.
region-flags = Regeln: { $flags }.
