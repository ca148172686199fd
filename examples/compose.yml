# Panda in front of a server on the same Linux host: docker compose -f examples/compose.yml up --detach
name: panda
services:
  panda:
    build: ..
    command: [--config, /etc/panda/vanilla.yml]
    # The server stays on loopback, it can reach the session bridge, and players keep their addresses.
    network_mode: host
    volumes:
      # A folder, since a mounted file does not follow an editor that replaces it.
      - ./configs:/etc/panda:ro
      - data:/data
    environment: [PANDA_API_KEY, PANDA_FORWARDING_SECRET, PANDA_ADMIN_TOKEN]
    restart: unless-stopped
    # At least proxy.shutdown_seconds plus 15 s.
    stop_grace_period: 30s
volumes:
  data:
