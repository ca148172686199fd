## Typed coordinates

slot-coordinates = X Y Z
coordinates-column = x { $x }, z { $z }
coordinates-unclear = Das kann ich nicht als Koordinaten lesen. Gib X Z oder X Y Z ein, etwa 1200 64 -300.
coordinates-outside = Das liegt außerhalb der Welt. Die Reihenfolge ist X, Y (die Höhe) und Z.
coordinates-elsewhere = Diese Koordinaten liegen in einer anderen Welt ({ $dimension }). Frag noch mal, wenn du dort bist.
coordinates-refused = Dieser Server verbirgt Koordinaten, daher kann ich keine eingetippten nutzen.

## Places

slot-new_name = NAME
place-needs-height = Ein Ort braucht auch seine Höhe: /panda place save NAME X Y Z.
place-renamed = „{ $old }“ heißt jetzt „{ $name }“.
place-taken = Du hast in der Welt schon einen Ort namens „{ $name }“. Lösche ihn erst oder benenne ihn um.
ask-rename-place = „{ $old }“ in „{ $name }“ umbenennen?
place-published = { $name } (vom Server)
place-not-own = „{ $name }“ ist ein Ort dieses Servers, den nur der Betreiber ändern kann.
place-in-doubt = Ich erkenne nicht, in welcher Welt „{ $name }“ liegt. Wenn es diese ist, kann der Betreiber den Wert dimension des Ortes auf { $world } setzen.
place-proposal = Soll auch ich mir { $at } als „{ $name }“ merken?
place-proposal-hidden = Soll auch ich mir diese Stelle als „{ $name }“ merken?

## Guidance

guide-arrow-up = { $line }, { $count } höher
guide-arrow-down = { $line }, { $count } tiefer
guide-other-world = { $name }: Das liegt in einer anderen Welt ({ $dimension }).
guide-by-portal = { $name }: Folge dem Pfeil zu einem Portal, das du schon benutzt hast, Richtung { $dimension }. /panda guide stop beendet das.
guide-portal = { $name }: Portal
guide-enter = { $name }: Geh durch das Portal.
guide-portal-gone = Das Portal, das hier stand, ist weg, also habe ich es vergessen.
guide-no-portal = Ich kenne kein Portal, das dorthin führt.
guide-paused = Der Pfeil ({ $name }) pausiert, bis ich den Weg kenne.
spawn = Welteinstiegspunkt
spawn-unknown = Ich weiß nicht, wo der Welteinstiegspunkt liegt.
spawn-hidden = Dieser Server verbirgt Koordinaten, und der Weg zum Welteinstiegspunkt würde sie verraten. Ein Kompass zeigt dorthin.
trail = Rückweg
trail-started = Folge dem Pfeil über deiner Schnellzugriffsleiste, um deinen Weg zurückzugehen. /panda guide stop beendet das.
trail-none = Ich habe keine Spur zum Zurückgehen. Sie beginnt neu, wenn du beitrittst, wiederbelebt wirst, dich teleportierst oder die Welt wechselst.
trail-broken = Du bist nicht zu Fuß hergekommen, daher führe ich dich nicht weiter zurück.
trail-off = Auf diesem Server darf ich deinen Weg nicht zurückverfolgen.
