# Between Velocity or BungeeCord and one of its servers. Run one Panda for each server.
#
# velocity.toml:  point that server's entry at 127.0.0.1:25570. The server's own forwarding stays as it is.
# Panda trusts whoever reaches it here, so it must listen where only the proxy in front can.
proxy:
  listen: 127.0.0.1:25570
  backend: 127.0.0.1:25566
  forwarding: passthrough
  online_mode: true # the same as the proxy in front; with false, see offline-authme.yml for login_gate
storage:
  # The same for every Panda of the network, so that quiet mode, the token budget and "forget me" hold on all
  # servers. PGPASSWORD holds the password. On one machine, one sqlite:// file will do.
  url: postgres://panda@127.0.0.1/panda
panda:
  server_id: survival # a different one for each server
