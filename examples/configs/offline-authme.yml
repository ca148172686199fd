# An offline-mode server with AuthMe. Panda does nothing for a player until AuthMe has let them in.
#
# server.properties:  online-mode=false, server-ip=127.0.0.1, server-port=25566
# spigot.yml:         bungeecord: true, so that AuthMe sees each player's own address
proxy:
  backend: 127.0.0.1:25566
  online_mode: false
  forwarding: bungeecord
panda:
  # It must match AuthMe's whole line, in the server's language, and no line that a player can write.
  login_gate: 'Successful login!|Logged-in due to Session Reconnection\.'
