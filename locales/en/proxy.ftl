## Connecting

login-backend-down = The server is not reachable right now. Please try again in a moment.
# For a proxy in front. BungeeCord tries its next server only if this has the word "outdated" in it.
login-fall-back = The server has just gone down, so the route to it is outdated. Please try again in a moment.
login-backend-online = The server behind this proxy is in online mode, so the proxy cannot log you in. Please tell its owner.
login-wrong-secret = The server refused this proxy's forwarding secret. Please tell its owner.
login-mismatch = The server and its proxy disagree about forwarding, so the server would not recognise you. Please tell its owner: the proxy's log has the fix.
login-too-old = This server needs Minecraft 1.13 or later.
login-unverified = Failed to verify your username. Restart your game and launcher, then try again.
login-auth-down = The authentication servers could not be reached. Please try again later.
login-malformed = Your client's login could not be read: { $reason }.
login-too-slow = Logging in took too long. Please try again.
login-too-many = Too many players are connected from your address.
login-too-often = Too many logins have come from your address. Please wait a minute.
connection-lost = The connection to the server was lost. Please try again in a moment.
sent-too-much = Your client sent more data than this server allows.
list-down = Offline
list-down-reason = The server is down right now. Please try again in a moment.

## Running the proxy

stopping = This server's proxy is shutting down. Please try again in a moment.
stopping-in = The proxy is shutting down. You'll be disconnected in { $seconds } s, so get somewhere safe.
admin-refused = You don't have permission to use /pandaadmin.
admin-usage = Use /pandaadmin reload, /pandaadmin status or /pandaadmin forget PLAYER.
admin-forget-proposal = Erase everything that I store about { $player } for good?
admin-forgot = I've erased everything I had stored about { $player }.
admin-forgot-stranger = I don't recall meeting { $player }, so check the spelling and its capitals. Anything stored for them is erased.
admin-forget-needs-uuid = { $player } is not online, and I store no names. Give their UUID, which is in the server's usercache.json.
admin-forget-failed = I couldn't erase { $player }. Please try again later.
admin-reloaded = The new settings are in use.
admin-needs-restart = The new settings are in use, except for these, which need a restart: { $keys }
admin-not-reloaded = The old settings are still in use: { $reason }
admin-status =
    panda-proxy { $version }, up for { $minutes } min. Players: { $players }.
    Backend: { $backend }. Store: { $store }.
    { $model }
admin-server = Server { $server }: { $state }. Players: { $players }.
admin-world = You are in the world { $world } with the settings of { $server }.
admin-up = up
admin-down = not answering
admin-tokens = Tokens today: { $used } of { $budget }.
admin-no-limit = no limit
admin-login-failed = The last login failed, since { $cause }.
admin-model-failed = The model's last turn failed { $minutes } min ago: { $cause }.
admin-log-dropped = Log lines dropped because nothing read them: { $lines }.
