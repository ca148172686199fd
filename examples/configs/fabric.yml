# Fabric with the FabricProxy-Lite mod. Without that mod, use vanilla.yml.
#
# server.properties:             server-ip=127.0.0.1, server-port=25566
# config/FabricProxy-Lite.toml:  the same secret as in forwarding.secret
proxy:
  backend: 127.0.0.1:25566
  forwarding: velocity
  forwarding_secret_file: forwarding.secret
