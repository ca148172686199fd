## Connecting

login-backend-down = Al momento il server non è raggiungibile. Riprova tra un attimo.
# For a proxy in front. BungeeCord tries its next server only if this has the word "outdated" in it.
login-fall-back = Il server si è appena fermato, quindi il percorso per raggiungerlo è obsoleto (outdated). Riprova tra un attimo.
login-backend-online = Il server dietro questo proxy è in modalità online, quindi il proxy non può farti accedere. Avvisa il proprietario.
login-wrong-secret = Il server ha rifiutato il segreto di inoltro di questo proxy. Avvisa il proprietario.
login-mismatch = Il server e il suo proxy non concordano sull'inoltro, quindi il server non ti riconoscerebbe. Avvisa il proprietario: la soluzione è nel log del proxy.
login-too-old = Questo server richiede Minecraft 1.13 o successivo.
login-unverified = Impossibile verificare il tuo nome utente. Riavvia il gioco e il launcher, poi riprova.
login-auth-down = Impossibile raggiungere i server di autenticazione. Riprova più tardi.
login-malformed = Impossibile leggere la richiesta di accesso del tuo client: { $reason }.
login-too-slow = L'accesso ha richiesto troppo tempo. Riprova.
login-too-many = Ci sono troppi giocatori connessi dal tuo indirizzo.
login-too-often = Sono arrivati troppi accessi dal tuo indirizzo. Aspetta un minuto.
connection-lost = La connessione al server si è interrotta. Riprova tra un attimo.
sent-too-much = Il tuo client ha inviato più dati di quanti ne consenta questo server.
list-down = Offline
list-down-reason = Al momento il server è offline. Riprova tra un attimo.

## Running the proxy

stopping = Il proxy di questo server si sta spegnendo. Riprova tra un attimo.
stopping-in = Il proxy si sta spegnendo. Disconnessione tra { $seconds } s: mettiti al sicuro.
admin-refused = Non hai il permesso di usare /pandaadmin.
admin-usage = Usa /pandaadmin reload, /pandaadmin status o /pandaadmin forget GIOCATORE.
admin-forget-proposal = Cancello per sempre tutto ciò che conservo su { $player }?
admin-forgot = Ho cancellato tutto ciò che conservavo su { $player }.
admin-forgot-stranger = Non ricordo di aver incontrato { $player }, quindi controlla il nome e le maiuscole. Eventuali dati salvati sono stati cancellati.
admin-forget-needs-uuid = { $player } non è online, e io non conservo i nomi. Indica il suo UUID, che trovi nel file usercache.json del server.
admin-forget-failed = Non sono riuscito a cancellare i dati di { $player }. Riprova più tardi.
admin-reloaded = Le nuove impostazioni sono in uso.
admin-needs-restart = Le nuove impostazioni sono in uso, tranne queste, che richiedono un riavvio: { $keys }
admin-not-reloaded = Le vecchie impostazioni sono ancora in uso: { $reason }
admin-status =
    panda-proxy { $version }, attivo da { $minutes } min. Giocatori: { $players }.
    Server: { $backend }. Archivio: { $store }.
    { $model }
admin-server = Server { $server }: { $state }. Giocatori: { $players }.
admin-world = Sei nel mondo { $world } con le impostazioni di { $server }.
admin-up = attivo
admin-down = non risponde
admin-tokens = Token di oggi: { $used } (limite: { $budget }).
admin-no-limit = nessuno
admin-login-failed = L'ultimo accesso non è riuscito: { $cause }.
admin-model-failed = L'ultimo turno del modello è fallito { $minutes } min fa: { $cause }.
admin-log-dropped = Righe di log scartate perché nulla le leggeva: { $lines }.
