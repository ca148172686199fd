# Forge or NeoForge, from 1.16 on, with no further mod.
#
# server.properties:  online-mode=true, server-ip=127.0.0.1, server-port=25566, prevent-proxy-connections=false
# Start Panda first, and add the JVM flags that it logs to user_jvm_args.txt.
proxy:
  backend: 127.0.0.1:25566
  forwarding: session_bridge
panda:
  perception:
    despawn_seconds: null # for a pack with graves; otherwise remove this
