# In front of BungeeCord, with the plugin in examples/bungeecord-plugin. One Panda serves the whole network.
#
# BungeeCord's config.yml:  host: 127.0.0.1:25577, online_mode: false, ip_forward: true,
#                           connection_throttle: -1, and proxy_protocol: true on that listener
# Put the same secret in forwarding.secret and in plugins/PandaIdentity/forwarding.secret.
proxy:
  backend: 127.0.0.1:25577
  forwarding: bungeeguard
  forwarding_secret_file: forwarding.secret
  proxy_protocol: { send: true }
