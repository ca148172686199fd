## Connecting

login-backend-down = Der Server ist gerade nicht erreichbar. Bitte versuch es gleich noch mal.
# For a proxy in front. BungeeCord tries its next server only if this has the word "outdated" in it.
login-fall-back = Der Server ist eben ausgefallen, die Route zu ihm ist daher veraltet (outdated). Bitte versuch es gleich noch mal.
login-backend-online = Der Server hinter diesem Proxy läuft im Online-Modus, daher kann der Proxy dich nicht anmelden. Bitte sag dem Betreiber Bescheid.
login-wrong-secret = Der Server hat das Forwarding-Secret dieses Proxys abgelehnt. Bitte sag dem Betreiber Bescheid.
login-mismatch = Beim Forwarding passen Server und Proxy nicht zusammen, daher würde der Server dich nicht erkennen. Bitte sag dem Betreiber Bescheid: Die Lösung steht im Log des Proxys.
login-too-old = Dieser Server braucht Minecraft 1.13 oder neuer.
login-unverified = Dein Spielername ließ sich nicht bestätigen. Starte Spiel und Launcher neu und versuch es noch mal.
login-auth-down = Die Authentifizierungsserver waren nicht erreichbar. Bitte versuch es später noch mal.
login-malformed = Die Anmeldung deines Clients war nicht lesbar: { $reason }.
login-too-slow = Die Anmeldung hat zu lange gedauert. Bitte versuch es noch mal.
login-too-many = Von deiner Adresse sind zu viele Spieler verbunden.
login-too-often = Von deiner Adresse kamen zu viele Anmeldungen. Bitte warte eine Minute.
connection-lost = Die Verbindung zum Server ist abgerissen. Bitte versuch es gleich noch mal.
sent-too-much = Dein Client hat mehr Daten gesendet, als dieser Server erlaubt.
list-down = Offline
list-down-reason = Der Server ist gerade offline. Bitte versuch es gleich noch mal.

## Running the proxy

stopping = Der Proxy dieses Servers fährt herunter. Bitte versuch es gleich noch mal.
stopping-in = Der Proxy fährt herunter. Deine Verbindung wird in { $seconds } s getrennt, also bring dich in Sicherheit.
admin-refused = Du hast keine Berechtigung, /pandaadmin zu nutzen.
admin-usage = Nutze /pandaadmin reload, /pandaadmin status oder /pandaadmin forget SPIELER.
admin-forget-proposal = Alles, was ich über { $player } speichere, endgültig löschen?
admin-forgot = Ich habe alles gelöscht, was ich über { $player } gespeichert hatte.
admin-forgot-stranger = Ich erinnere mich nicht an { $player }. Prüf den Namen, auch die Groß- und Kleinschreibung. Falls dazu etwas gespeichert war, ist es gelöscht.
admin-forget-needs-uuid = { $player } ist nicht online, und ich speichere keine Namen. Gib die UUID an, sie steht in der usercache.json des Servers.
admin-forget-failed = Ich konnte die Daten von { $player } nicht löschen. Bitte versuch es später noch mal.
admin-reloaded = Die neuen Einstellungen sind aktiv.
admin-needs-restart = Die neuen Einstellungen sind aktiv, bis auf diese, die einen Neustart brauchen: { $keys }
admin-not-reloaded = Die alten Einstellungen sind weiter aktiv: { $reason }
admin-status =
    panda-proxy { $version }, läuft seit { $minutes } Min. Spieler: { $players }.
    Backend: { $backend }. Speicher: { $store }.
    { $model }
admin-server = Server { $server }: { $state }. Spieler: { $players }.
admin-world = Du bist in der Welt { $world } mit den Einstellungen von { $server }.
admin-up = läuft
admin-down = antwortet nicht
admin-tokens = Tokens heute: { $used } (Limit: { $budget }).
admin-no-limit = keins
admin-login-failed = Die letzte Anmeldung ist fehlgeschlagen: { $cause }.
admin-model-failed = Die letzte Anfrage an das Modell ist vor { $minutes } Min. fehlgeschlagen: { $cause }.
admin-log-dropped = Verworfene Logzeilen, weil nichts sie gelesen hat: { $lines }.
