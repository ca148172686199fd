# An unmodified online-mode server, from 1.16 on. Players keep their UUIDs and skins.
#
# server.properties:  online-mode=true, server-ip=127.0.0.1, server-port=25566, prevent-proxy-connections=false
# Start Panda first, and add the JVM flags that it logs to the server's command line.
proxy:
  backend: 127.0.0.1:25566
  forwarding: session_bridge
