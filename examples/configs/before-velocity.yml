# In front of Velocity. One Panda serves the whole network, and players keep their UUIDs, skins and addresses.
#
# velocity.toml:  bind = "127.0.0.1:25577", online-mode = true, force-key-authentication = false,
#                 and under [advanced], haproxy-protocol = true and login-ratelimit = 0
# Start Velocity with this after `java`:
#   -Dmojang.sessionserver=http://127.0.0.1:25567/session/minecraft/hasJoined
# Velocity's forwarding to its own servers stays as it is.
proxy:
  backend: 127.0.0.1:25577
  forwarding: session_bridge
  proxy_protocol: { send: true }
servers:
  lobby:
    worlds: [overworld@-4201337] # stand in the lobby, and copy this from /pandaadmin status
    panda: { perception: { proactive: false } }
