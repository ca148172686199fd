name: PandaIdentity
main: panda.bungee.PandaIdentity
version: '1'
description: Takes players' UUIDs, skins and addresses from a panda-proxy that holds the shared secret.
