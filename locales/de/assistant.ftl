## Joining text

verbatim = { $text }
space = { " " }
word-gap = { " " }
newline = { "\u000A" }
no-gap = { "" }
reply-line-break = { "\u000A│ " }
comma = { ", " }
unknown = unbekannt

## Basics

greeting = Hi, ich bin Panda, der Assistent dieses Servers. Probier /panda help aus. Mit /panda quiet bleibe ich still. { $model }
model-on = Ein externes KI-Modell erhält deine Fragen an mich und Daten zu deinem Spiel.
model-off = Es wird kein externes KI-Modell verwendet.
no-permission = Du hast keine Berechtigung, Panda zu nutzen.
log-in-first = Melde dich zuerst am Server an. Falls du das schon getan hast, hat Panda die Nachricht des Servers nicht erkannt: Sag einem Admin Bescheid.
too-long = Das ist mir zu lang. Bitte höchstens { $limit } Zeichen.
perception-off = Auf diesem Server darf ich weder das Spiel beobachten noch mir Orte merken.
task-failed = Etwas ist schiefgelaufen, und ich konnte das nicht herausfinden.

## Help

help =
    Frag mich mit /panda und deiner Frage, oder nutze:
    { $commands }
help-line = /panda { $commands } - { $summary }
help-optional = [{ $slot }]
help-status = was ich weiß
help-gear = Ausrüstung, Inventar und Gesundheit
help-here = wo du bist und was du siehst
help-quiet = Tipps aus- oder einschalten
help-places = deine Orte
help-deaths = wo du gestorben bist und was du dabeihattest
help-guidance = ein Pfeil als Wegweiser, auch zu X Z oder X Y Z
help-goals = ein Ziel verfolgen
help-recipes = wie man Dinge herstellt
help-reminders = Erinnerungen
help-notes = Notizen
help-proposals = auf einen Vorschlag antworten
help-erasure = löschen, was ich über dich speichere
slot-name = ORT
slot-item = GEGENSTAND
slot-count = ANZAHL
slot-when = WANN
slot-text = TEXT
slot-number = NUMMER

## Questions

no-model = Das weiß ich nicht. Frag mich nach Rezepten, Gegenständen und Kreaturen, deinem Inventar, deinen Orten oder diesem Server, oder schau in /panda help.
nothing-run = Ich habe keinen Befehl ausgeführt. Ich kann dir nur einen zum Bestätigen vorschlagen.
model-failed = Ich habe gerade keine Antwort bekommen. Die Befehle aus /panda help funktionieren weiterhin.
budget-own = Du hast deine Fragen für heute aufgebraucht. Um Mitternacht UTC gibt es neue, und die Befehle aus /panda help funktionieren weiterhin.
budget-total = Dieser Server hat seine Fragen für heute aufgebraucht. Um Mitternacht UTC gibt es neue, und die Befehle aus /panda help funktionieren weiterhin.
question-too-soon = Bitte nur eine Frage alle 5 Sekunden.
thinking = Panda denkt nach…
balance-unknown = Der Server hat dir keinen Kontostand gezeigt, den ich lesen kann.
commands-unknown = Ich sehe nicht, welche Befehle du hast.
question-busy = Ich sitze noch an deiner letzten Frage.

## The store

store-unread = Ich kann deine gespeicherten Daten gerade nicht lesen.
store-failed = Ich konnte das nicht speichern, also bleibt alles, wie es war. Bitte versuch es später noch mal.
store-unknown = Der Speicher hat nicht geantwortet, daher weiß ich nicht, ob das gespeichert wurde. Bitte prüf es, bevor du dich darauf verlässt.
store-busy = Ich arbeite noch deine letzten Anfragen ab.
quiet-saved = Ich bleibe still, solange du nicht fragst. /panda resume schaltet die Tipps wieder ein.
quiet-unsaved = Ich bleibe still, bis du dich abmeldest, konnte das aber nicht fürs nächste Mal speichern. Ich versuche es weiter.
resume-saved = Die Tipps sind wieder an.
resume-unsaved = Die Tipps sind wieder an, bis du dich abmeldest, aber ich konnte das nicht fürs nächste Mal speichern.
erase-proposal = Deine Orte, Portale, Truhen, Handelsangebote, Tode, dein Ziel, deine Erinnerungen, Notizen, Einstellungen und den Tippverlauf endgültig löschen?
erased-by-admin = Ein Admin hat alles gelöscht, was ich über dich gespeichert hatte.
erased = Ich habe alles gelöscht, was ich über dich gespeichert hatte.
erase-failed = Ich konnte deine Daten nicht löschen. Bitte versuch es später noch mal.

## Places

home = Zuhause
coordinates = { $x }, { $y }, { $z }
heading =
    { $distance ->
        [one] { $distance } Block { $bearing }
       *[other] { $distance } Blöcke { $bearing }
    }
way = { $heading }, bei { $at }
way-here = genau hier, bei { $at }
spot-elsewhere = { $at } in einer anderen Welt ({ $dimension })
coordinates-hidden = von diesem Server verborgen
way-here-hidden = genau hier
spot-hidden = irgendwo in dieser Welt
spot-elsewhere-hidden = in einer anderen Welt ({ $dimension })
north = nördlich
north-east = nordöstlich
east = östlich
south-east = südöstlich
south = südlich
south-west = südwestlich
west = westlich
north-west = nordwestlich
above = über dir
below = unter dir
overworld = Oberwelt
nether = Nether
end = Ende
place-entry = { $name }: { $way }
place-saved = „{ $name }“ bei { $at } gespeichert.
place-moved = „{ $name }“ bei { $at } gespeichert. Vorher lag der Ort bei { $old }.
place-forgotten = „{ $name }“ gelöscht. Der Ort lag bei { $at }.
place-saved-hidden = „{ $name }“ gespeichert.
place-moved-hidden = „{ $name }“ gespeichert und den alten Ort ersetzt.
place-forgotten-hidden = „{ $name }“ gelöscht. Der Ort lag { $way }.
place-unknown = Du hast keinen Ort namens „{ $name }“.
place-bad-name = Ein Ortsname braucht 1 bis { $limit } Zeichen.
place-usage = Nutze /panda place save NAME [X Y Z], place list, place rename ALT to NEU oder place forget NAME.
places-none = Du hast keine gespeicherten Orte. Speichere einen mit /panda place save NAME.
places-full =
    { $limit ->
        [one] Du hast schon { $limit } Ort. Lösche erst einen.
       *[other] Du hast schon { $limit } Orte. Lösche erst einen.
    }
home-proposal = Soll auch ich mir { $at } als dein Zuhause merken?
home-proposal-hidden = Soll auch ich mir diese Stelle als dein Zuhause merken?
home-unknown = Du hast noch kein Zuhause. Stell dich dorthin und nutze /panda home set.
position-unknown = Ich weiß gerade nicht, wo du bist. Geh einen Schritt zu Fuß und versuch es noch mal.

## Deaths

death-none = Ich habe dich nicht sterben sehen.
death-nowhere = Ich weiß nicht, wo du gestorben bist.
death-spot = Todesort
death-last = Zuletzt bist du { $when } gestorben: { $way }.
death-near = Das ist nahe „{ $name }“.
death-cause = Ursache: { $cause }
minutes-ago =
    { $count ->
        [0] gerade eben
        [one] vor einer Minute
       *[other] vor { $count } Minuten
    }
hours-ago =
    { $count ->
        [one] vor { $count } Stunde
       *[other] vor { $count } Stunden
    }
days-ago =
    { $count ->
        [one] vor { $count } Tag
       *[other] vor { $count } Tagen
    }
items-last =
    { $count ->
        [one] Falls du etwas verloren hast, liegt es noch etwa { $count } Minute dort.
       *[other] Falls du etwas verloren hast, liegt es noch etwa { $count } Minuten dort.
    }
items-maybe-gone = Falls du etwas verloren hast, ist es vielleicht schon weg.

## Tips

tip-health = Deine Gesundheit ist niedrig ({ $health }). Bring dich in Sicherheit und erhol dich.
tip-hunger = Du hungerst: Nahrung { $food } von 20.
tip-nightfall = Es wird Nacht, und dein Zuhause liegt { $heading }.
tip-eat = Iss bald etwas.
tip-meal = Du hast { $amount }.
tip-no-food = Du hast kein unbedenkliches Essen dabei.
tip-remedy = Essen würde helfen, und du hast { $amount }.
tip-departure = Bevor du graben gehst – { $items }.
tip-materials = Du hast die Materialien für { $goal }.
tip-table = Eine Werkbank steht { $heading }.
button-guide = [➜ Weg zeigen]
tip-death = Du bist bei { $at } gestorben.
tip-death-hidden = Du bist { $way } gestorben.

## Status

status-player =
    Gesundheit { $health }, Nahrung { $food }, Spielmodus { $mode }, Operatorstufe { $level }.
    Position: { $at } ({ $dimension }), Tageszeit { $time }.
survival = Überleben
creative = Kreativ
adventure = Abenteuer
spectator = Zuschauer
status-bag = Ich sehe dein ganzes Inventar.
status-bag-partial = Ich sehe nicht dein ganzes Inventar.
untrusted-blocks = Ich kann die Blöcke dieses Servers nicht lesen. Daher warne ich dich nicht vor Lava, Feuer oder Stürzen und sehe deine Umgebung nicht.
untrusted-items = Ich kann die Gegenstände dieses Servers nicht lesen und dir daher bei Inventar und Rezepten nicht helfen.
untrusted-entities = Ich kann die Kreaturen dieses Servers nicht lesen und dir daher nicht sagen, was in der Nähe ist.
status-terrain-limit = Mir ging der Platz für das Gelände dieser Welt aus, also habe ich das nächstgelegene behalten. Wo es mir fehlt, warne ich dich nicht vor Lava, Feuer oder Stürzen.
status-mob-limit = Hier waren zu viele Kreaturen, um allen zu folgen, also habe ich die nächstgelegenen behalten.
status-seed = Der Startwert dieser Welt weicht von einem ab, den ich hier früher gesehen habe. Damals gespeicherte Orte zählen daher zu einer anderen Welt. Ist es dieselbe Welt, bitte den Betreiber, panda.worlds_by_seed auf false zu setzen.
status-tips-on = Die Tipps sind an.
status-quiet = Der Ruhemodus ist an.
status-tips-off = Dieser Server hat die Tipps ausgeschaltet.
status-unreadable = Dieser Server hat etwas gesendet, das ich nicht lesen kann. Es betrifft: { $subjects }. Solange mir das fehlt, sage ich nichts, was davon abhängt.
subject-world = die Welt
subject-vitals = Gesundheit, Nahrung oder Spielmodus
subject-position = deine Position
subject-time = die Zeit
subject-commands = seine Befehle
subject-scoreboard = die Seitenleiste
subject-inventory = dein Inventar
subject-terrain = das Gelände
subject-entities = Kreaturen
subject-recipes = Rezepte
subject-effects = deine Effekte, dein Level oder Biome
status-silence = Zuletzt habe ich zum Thema { $fact } geschwiegen, denn { $why }.
fact-death = Tod
fact-departure = Bergbauausrüstung
fact-table = Werkbank
fact-materials = Materialien
fact-health = niedrige Gesundheit
fact-hunger = Hunger
fact-nightfall = Einbruch der Nacht
silence-muted = die Tipps waren aus
silence-told = ich hatte es dir schon gesagt
silence-gap = der letzte Tipp war noch zu frisch
silence-cap = das Tipplimit für eine halbe Stunde war erreicht
silence-busy = du warst beschäftigt
silence-stale = es stimmte nicht mehr
silence-model = es schien nicht der Rede wert

## Gear and the player's spot

gear-main-hand = Haupthand: { $item }
gear-off-hand = Zweithand: { $item }
gear-head = Kopf: { $item }
gear-chest = Oberkörper: { $item }
gear-legs = Beine: { $item }
gear-feet = Füße: { $item }
gear-nothing = nichts
gear-no-armour = Du trägst keine Rüstung.
gear-uses =
    { $max ->
        [one] noch { $left } von { $max } Nutzung
       *[other] noch { $left } von { $max } Nutzungen
    }
gear-unbreakable = unzerstörbar
gear-details-unknown = Abnutzung und Verzauberungen unbekannt
gear-enchantment-unknown = eine mir unbekannte Verzauberung
gear-potion-long = { $potion } (verlängert)
gear-potion-strong = { $potion } (verstärkt)
gear-contents = enthält { $items }
gear-contents-more =
    { $count ->
        [one] { $items } und { $count } weitere Sorte
       *[other] { $items } und { $count } weitere Sorten
    }
gear-effects = Effekte: { $effects }
gear-effect = { $effect } ({ $time })
gear-effect-unknown = ein mir unbekannter Effekt
gear-no-effects = Du hast keine Effekte.
gear-level = Erfahrungslevel: { $level }
here-position = Position: { $at } ({ $dimension }), Blickrichtung: { $facing }.
here-biome = Biom: { $biome }.
here-time-day =
    { $minutes ->
        [0] Es ist { $clock }, und in weniger als einer Minute wird es dunkel.
        [one] Es ist { $clock }, und in etwa einer Minute wird es dunkel.
       *[other] Es ist { $clock }, und in etwa { $minutes } Minuten wird es dunkel.
    }
here-time-night =
    { $minutes ->
        [0] Es ist { $clock }, und in weniger als einer Minute wird es hell.
        [one] Es ist { $clock }, und in etwa einer Minute wird es hell.
       *[other] Es ist { $clock }, und in etwa { $minutes } Minuten wird es hell.
    }
here-time-stopped = Es ist { $clock }, und die Zeit steht still.
here-time-unknown = Ich weiß nicht, wie spät es hier ist.
here-weather = Wetter: { $weather }.
weather-clear = klar
weather-rain = Regen
weather-thunder = Gewitter
here-target =
    { $distance ->
        [one] Im Blick: { $name }, { $distance } Block entfernt.
       *[other] Im Blick: { $name }, { $distance } Blöcke entfernt.
    }
here-target-none = Du schaust auf keinen Block und keine Kreatur in der Nähe.
here-target-unknown = Ich erkenne nicht, worauf du schaust.
here-portal = Die entsprechende Stelle ({ $dimension }) liegt bei x { $x }, z { $z }.

## Proposals

proposal =
    { $count ->
        [one] Soll ich diesen Befehl für dich senden?
       *[other] Soll ich diese { $count } Befehle für dich senden?
    }
proposal-reason = (Grund: „{ $reason }“)
then = dann
button-confirm = [✔ Bestätigen]
button-cancel = [✖ Abbrechen]
sent = Gesendet: { $command }
chat-box = Diesen Befehl kannst nur du signieren. Klick ihn an, um ihn in deine Chatzeile zu setzen:
cancelled = Abgebrochen.
nothing-pending = Nichts wartet auf deine Antwort.
wrong-token = Diese Schaltfläche gilt nicht mehr.
outdated = Das hat sich seit deiner Anfrage geändert, also habe ich es so gelassen. Bitte frag noch mal.
expired = Dieser Vorschlag ist abgelaufen. Bitte frag noch mal.
batch-running = Ich sende noch deine letzten Befehle. Bestätige gleich noch mal.
batch-stopped =
    { $count ->
        [one] { $why }, daher wurde { $count } Befehl nicht gesendet.
       *[other] { $why }, daher wurden { $count } Befehle nicht gesendet.
    }
batch-stopped-error = Der Server hat einen Fehler gemeldet
batch-stopped-refused = Dieser Befehl wurde abgelehnt
batch-stopped-cancelled = Du hast abgebrochen
batch-stopped-moved = Du hast den Server gewechselt
refused = Ich kann { $command } nicht für dich senden: { $reason }.
refusal-off = Dieser Server lässt mich keine Befehle senden
refusal-permission = Du hast keine Berechtigung, mich Befehle senden zu lassen
refusal-not-in-play = Der Befehl lässt sich gerade nicht sicher senden
refusal-admin = Es ist ein Admin-Befehl, oder er führt andere Befehle aus
refusal-not-allowed = Der Befehl steht nicht auf der Liste der hier erlaubten Befehle
refusal-not-on-server = Der Server bietet dir diesen Befehl nicht an
refusal-characters = Der Befehl enthält ein unerlaubtes Zeichen
refusal-namespace = Befehle mit Namensraum sind nicht erlaubt
refusal-too-long = Der Befehl ist zu lang
refusal-too-many = Das Limit liegt bei { $count } auf einmal

## Warnings and guidance

warn-lava = ⚠ Lava voraus!
warn-fire = ⚠ Feuer voraus!
warn-fall =
    { $blocks ->
        [one] ⚠ Abgrund voraus: { $blocks } Block tief!
       *[other] ⚠ Abgrund voraus: { $blocks } Blöcke tief!
    }
guide-usage = Nutze /panda guide ORT, guide X Z, guide X Y Z, guide home, guide death, guide spawn, guide back oder guide stop.
guide-started = { $name }: Folge dem Pfeil über deiner Schnellzugriffsleiste. /panda guide stop beendet das.
guide-stopped = Ich führe dich nicht mehr.
guide-none = Ich führe dich gerade nirgendwohin.
guide-elsewhere = Von hier kann ich dich nicht hinführen: Der Ort liegt bei { $at }.
guide-elsewhere-hidden = Von hier kann ich dich nicht hinführen: Der Ort liegt { $way }.
guide-arrow =
    { $distance ->
        [one] { $name } { $arrow } { $distance } Block
       *[other] { $name } { $arrow } { $distance } Blöcke
    }
guide-arrived = { $name }: Du bist da.
nothing-seen = Ich habe mich hier noch nicht umgesehen.

## Recipes and goals

amount = { $count } × { $item }
item-modded = Gegenstand aus einer Mod
item-unknown = Ich kenne keinen Gegenstand namens „{ $name }“. Nutze seine englische ID, etwa iron_pickaxe.
item-misspelt = Ich kenne keinen Gegenstand namens „{ $name }“. Meintest du: { $names }?
bad-count = Die Anzahl muss eine ganze Zahl von 1 bis { $limit } sein.
uncraftable = { $item }: Ich kenne kein Rezept, um das herzustellen oder zu schmelzen.
gathered = { $item }: Das musst du abbauen oder finden, denn du hast nichts dabei, woraus es entsteht.
gathered-unless = { $item }: Das musst du abbauen oder finden, außer du hast etwas, woraus es entsteht.
recipe-usage = Nutze /panda recipe GEGENSTAND [ANZAHL], /panda uses GEGENSTAND oder /panda craftable.
plan-too-long = Das ist der letzte Schritt. Die Schritte davor sind zu viele, als dass ich sie berechnen könnte.
plan-cut-short = Die Suche war zu groß, um sie abzuschließen. Vielleicht reicht also weniger.
recipe-heading = So stellst du { $amount } her:
step-hand = Herstellen: { $takes } → { $makes }
step-table = An der Werkbank: { $takes } → { $makes }
step-furnace = Schmelzen: { $takes } → { $makes }
step-smithing = Am Schmiedetisch: { $takes } → { $makes }
step-stonecutter = An der Steinsäge: { $takes } → { $makes }
or-smelt = { $amount } (oder zum Schmelzen: { $item })
or-similar = { $amount } (oder Ähnliches)
materials-ready = Du hast alle Materialien.
materials-missing = Es fehlt noch: { $items }.
materials-unknown = Ich sehe nicht dein ganzes Inventar und kann daher nicht sagen, was fehlt.
needs-table = Du brauchst eine Werkbank.
needs-furnace = Du brauchst einen Ofen und Brennstoff.
needs-smithing-table = Du brauchst einen Schmiedetisch.
fuel-needed =
    { $count ->
        [one] Dafür reicht { $amount } oder anderer Brennstoff für { $count } Gegenstand.
       *[other] Dafür reicht { $amount } oder anderer Brennstoff für { $count } Gegenstände.
    }
grid-key = { $letter } = { $item }
recipe-other-way = Oder: { $step }
recipe-unreadable = { $item }: Das Rezept ist vom Typ { $type }, den ich nicht lesen kann.
special-potion = Nenne den Trank, etwa /panda recipe potion of night vision.
special-tipped-arrow = { $item }: Lege an der Werkbank 8 Pfeile um einen Verweiltrank.
special-suspicious-stew = { $item }: Kombiniere ab 1.14 eine Schüssel, einen roten Pilz, einen braunen Pilz und eine kleine Blume.
special-firework-rocket = { $item }: Kombiniere Papier mit 1 bis 3 Schwarzpulver und nach Belieben Feuerwerkssternen.
special-firework-star = { $item }: Kombiniere Schwarzpulver mit einem beliebigen Farbstoff.
special-filled-map = { $item }: Nimm eine leere Karte in die Hand und benutze sie.
special-written-book = { $item }: Nimm Buch und Feder, schreib etwas hinein und signiere es.
special-shulker-box = { $item }: Kombiniere eine beliebige Shulker-Kiste mit Farbstoff dieser Farbe.
list-and-more = { $items } und { $count } mehr
craftable-hand = Ohne Werkbank kannst du herstellen: { $items }.
craftable-table = An der Werkbank kannst du herstellen: { $items }.
craftable-none = Aus dem, was du dabeihast, lässt sich in einem Schritt nichts herstellen.
craftable-partial = Ich sehe nicht dein ganzes Inventar, vielleicht kannst du also noch mehr herstellen.
uses-heading = { $item } – Verwendung:
uses-none = { $item }: Ich kenne keine Verwendung zum Herstellen, Brauen, Füttern oder Heizen.
uses-crafting = Handwerk: { $items }.
uses-smelting = Wird im Ofen zu: { $items }.
uses-smithing = Schmieden: { $items }.
uses-stonecutting = Steinsäge: { $items }.
uses-brewing = Brauen: { $potions }.
uses-longer = Verlängert die Wirkung von Tränken.
uses-stronger = Verstärkt Tränke.
uses-splash = Macht aus Tränken Wurftränke.
uses-lingering = Macht aus Wurftränken Verweiltränke.
uses-brewing-fuel = Dient als Brennstoff im Braustand.
brew-heading = { $potion } – so wird gebraut:
step-brew = { $base } + { $ingredient } → { $makes }
ingredients-ready = Du hast die Zutaten.
needs-brewing-stand = Du brauchst einen Braustand, der 3 Wasserflaschen auf einmal fasst.
brewing-fuel = Sein Brennstoff: { $item }.
brew-longer = Für längere Wirkung: { $item }.
brew-stronger = Für stärkere Wirkung: { $item }.
brew-splash = Für einen Wurftrank: { $item }.
brew-lingering = Für einen Verweiltrank: { $item }.
potion-longer = { $potion } (länger)
potion-stronger = { $potion } (stärker)
potion-no-longer = Eine längere Variante gibt es nicht.
potion-no-stronger = Eine stärkere Variante gibt es nicht.
water-bottle = Wasserflasche
potion-named = Trank ({ $name })
splash-potion-named = Wurftrank ({ $name })
goal-saved = Ziel gespeichert: { $goal }.
goal-is = Dein Ziel: { $goal }.
goal-none = Du hast kein Ziel. Setz dir eins mit /panda goal GEGENSTAND [ANZAHL] oder /panda goal mine.
goal-cleared = Ziel gelöscht.
goal-held = Du hast schon { $amount }. Gib eine höhere Anzahl an, wenn du mehr willst.
goal-gather = Ich kenne kein Rezept dafür, also zähle ich, was du sammelst.
goal-reached = Ziel erreicht: { $goal }
goal-mine = eine Bergbautour
kit-ready = Du hast Fackeln, eine Spitzhacke und Essen.
kit-short = Noch nicht bereit – { $items }.
short-torches =
    { $wanted ->
        [one] du hast { $count } von { $wanted } Fackel
       *[other] du hast { $count } von { $wanted } Fackeln
    }
short-pickaxe = du hast keine Spitzhacke
short-pickaxe-worn =
    { $count ->
        [one] deine Spitzhacke hält nur noch { $count } Nutzung
       *[other] deine Spitzhacke hält nur noch { $count } Nutzungen
    }
short-food = du hast kein Essen
bar = Ziel: { $goal } ({ $percent } %)
bar-ready = Ziel: { $goal } (bereit)
bar-unknown = Ziel: { $goal } (Fortschritt unbekannt)

## Notes

note-saved = Notiz gespeichert: { $text }
note-entry = { $number }. { $text }
note-forgotten = Notiz gelöscht: { $text }
note-unknown = Du hast keine Notiz mit dieser Nummer. Schau in /panda note list.
note-bad-text = Eine Notiz braucht 1 bis { $limit } Zeichen.
note-usage = Nutze /panda note TEXT, /panda note list oder /panda note forget NUMMER.
notes-none = Du hast keine Notizen.
notes-full =
    { $limit ->
        [one] Du hast schon { $limit } Notiz. Lösche erst eine.
       *[other] Du hast schon { $limit } Notizen. Lösche erst eine.
    }

## Reminders

reminder = Erinnerung: { $text }
reminder-saved = Erinnerung gespeichert, fällig { $when }: { $text }
reminder-entry = { $number }. { $when }: { $text }
reminder-cancelled = Erinnerung gelöscht: { $text }
reminder-unknown = Du hast keine Erinnerung mit dieser Nummer. Schau in /panda remind list.
reminder-bad-text = Der Text einer Erinnerung braucht 1 bis { $limit } Zeichen.
reminder-no-clock = Ich sehe hier die Tageszeit nicht. Eine Erinnerung für Sonnenuntergang oder Sonnenaufgang wartet, bis ich sie sehe.
reminders-none = Du hast keine Erinnerungen.
reminders-full =
    { $limit ->
        [one] Du hast schon { $limit } Erinnerung. Lösche erst eine.
       *[other] Du hast schon { $limit } Erinnerungen. Lösche erst eine.
    }
remind-usage = Nutze /panda remind WANN TEXT. WANN ist sunset (Sonnenuntergang), sunrise (Sonnenaufgang) oder eine Dauer wie 10m oder 2h, höchstens 7 Tage.
in-minutes =
    { $count ->
        [one] in { $count } Minute
       *[other] in { $count } Minuten
    }
at-sunset = bei Sonnenuntergang
at-sunrise = bei Sonnenaufgang
