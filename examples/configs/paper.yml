# Paper, from 1.13 on. Players keep their UUIDs, skins and addresses.
#
# server.properties:        online-mode=false, server-ip=127.0.0.1, server-port=25566
# config/paper-global.yml:  under proxies.velocity, enabled: true, online-mode: true, and the secret
#                           (before 1.19: settings.velocity-support in paper.yml)
# Put the same secret in forwarding.secret. Before 1.13, use bungeeguard with the BungeeGuard plugin.
proxy:
  backend: 127.0.0.1:25566
  forwarding: velocity
  forwarding_secret_file: forwarding.secret
