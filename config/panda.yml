# panda-proxy's settings, at their defaults. Every key is optional.
# The proxy reads panda.yml from its working directory, or the file named by --config.

proxy:
  listen: 0.0.0.0:25565
  # The Minecraft server. Only Panda should be able to reach it.
  backend: 127.0.0.1:25566
  # Check each player's account. With false, anyone can join under any name.
  online_mode: true
  session_server: https://sessionserver.mojang.com
  # As prevent-proxy-connections in server.properties: the session server also checks the player's address.
  prevent_proxy_connections: false
  # How the backend learns who a player is. docs/deployment.md helps you choose.
  #   none            a new offline-mode world; an existing one would not recognise its players
  #   session_bridge  an unmodified online-mode server, Velocity or Waterfall
  #   velocity        Paper, or a mod that reads Velocity's forwarding
  #   bungeeguard     Spigot with BungeeGuard, or BungeeCord with Panda's plugin
  #   bungeecord      the same with no secret
  #   passthrough     Panda is behind BungeeCord or Velocity
  forwarding: none
  # For velocity and bungeeguard. The variable PANDA_FORWARDING_SECRET may hold it instead.
  forwarding_secret_file: forwarding.secret
  # Whether Panda compresses what it sends to players, when the backend does not.
  #   never, always, or auto: for players who are not on this machine, except in passthrough
  compression: never
  # In passthrough, Panda refuses connections while the backend is down, and looks this often.
  # null looks only after a login or ping has failed, for a server that any connection would wake.
  backend_check_seconds: 1
  # A copy of Floodgate's key.pem, which lets Bedrock players in through Geyser. See docs/networks.md.
  floodgate_key_file: null
  # Where Geyser connects from. Its logins can be replayed, so list nothing else.
  floodgate_from: [127.0.0.0/8, '::1']
  # The same as Floodgate's username-prefix. null for none.
  floodgate_prefix: '.'
  # With velocity forwarding, Panda asks here for a Bedrock player's linked Java account, as Floodgate
  # does. Set null if Floodgate's enable-global-linking is off.
  floodgate_links: https://api.geysermc.org/v2/link/bedrock
  session_bridge:
    # Where the backend asks about logins. It must be on loopback.
    listen: 127.0.0.1:25567
    discovery_url: https://discovery.minecraftservices.com/minecraft/client
  proxy_protocol:
    # Load balancers, as addresses or networks. They must send a PROXY header, and nobody else may.
    accept_from: []
    # Send the backend a header of version 1 or 2.
    send: false
    send_version: 2
  # How long players are warned before a stop disconnects them.
  shutdown_seconds: 10
  # null lifts a limit. Loopback has none by address.
  limits:
    connections_per_address: 100
    logins_per_minute: 100
    # From connecting to having proved who one is.
    login_seconds: 30
    # What one client's compressed packets may inflate to.
    inflated_mib_per_second: 8

model:
  # none, anthropic, openai for any OpenAI-compatible endpoint, or openai_responses for OpenAI's
  # Responses API. docs/models.md has examples.
  provider: none
  base_url: null # for example http://127.0.0.1:11434/v1; anthropic needs none
  name: null
  # The environment variable that holds the key. Local models need none.
  api_key_env: PANDA_API_KEY
  # A file that holds the key, read in place of that variable.
  api_key_file: null
  # The time allowed for one whole answer, the queue and tool calls included.
  timeout_seconds: 45
  # The most tokens in one response, reasoning included.
  max_output_tokens: 2048
  # How many answers are worked on at once. Others wait, questions before tips.
  max_concurrent: 4
  # Input and output together, counted from midnight UTC. null lifts a limit.
  daily_tokens:
    per_player: 100000
    total: 2000000
  # The provider's own fields, added to every request, such as {reasoning_effort: low}.
  extra_body: {}

storage:
  # A SQLite file, or postgres://USER@HOST/DATABASE for proxies that share their players.
  url: sqlite://panda.db
  # A file that holds PostgreSQL's password. The URL or the variable PGPASSWORD may hold it instead.
  password_file: null
  # The folder that `panda-proxy import` writes to.
  tables: panda-tables

admin:
  # Health checks, metrics and a read-only page, for example on 127.0.0.1:9225.
  listen: null
  # Needed for any address but loopback. The variable PANDA_ADMIN_TOKEN may hold the token instead.
  token_file: null

log:
  format: text # or json

# Each is everyone, ops, nobody, or a list of names, UUIDs, ops and command:NAME.
# ops are players whom the backend gives operator level 2 or more.
# command:fly is whoever the backend offers /fly, so a permissions plugin can decide. From 1.13.
permissions:
  pandagpt.use: everyone
  # Confirming the commands that Panda proposes.
  pandagpt.actions: ops
  # Having Panda look around: /panda blocks, and what a model recalls of the surroundings.
  pandagpt.vision: ops
  # /pandaadmin. Plugins can fake the operator level, so list names or UUIDs. It takes no command:NAME.
  pandagpt.admin: nobody

panda:
  # A chat line that starts with this word is the same as /panda. null turns that off.
  trigger_word: '@panda'
  # Names this server in the store.
  server_id: default
  # Set false where a plugin hides or varies the hashed seed.
  worlds_by_seed: true
  # In offline mode: a pattern, or a list of them, for a login plugin's whole success line.
  # Panda does nothing until it comes.
  login_gate: null
  # Up to 100 places that every player can look up and be guided to. The dimension may be left out.
  #   - name: Market
  #     at: 120 64 -40
  #     dimension: overworld
  places: []

  agent:
    # false: tips use built-in text and cost no model call.
    proactive: true
    max_steps: 8
    max_tool_calls: 16
    # A sentence or two that is added to both prompts, such as "Speak like a pirate."
    personality: null
    # Text files that replace the built-in prompts.
    question_prompt_file: null
    tip_prompt_file: null

  # Fluent files that replace any of the messages in locales/, by key.
  # Also zh-TW, ja, ko, de, fr, es, pt-BR, ru, pl and it. One with no file gets en's, or for zh-TW zh-CN's.
  message_files:
    en: null
    zh-CN: null

  # What Panda may read about this server. Any player can learn what these say.
  sources:
    # Markdown files or folders, such as rules and a FAQ.
    knowledge: []
    # WorldGuard's regions.yml for each dimension, such as
    #   overworld: ../server/plugins/WorldGuard/worlds/world/regions.yml
    regions: {}
    # For a model: up to 8 read-only HTTP GETs.
    # The path and query may hold {name}, {uuid}, {x}, {y}, {z} and {dimension}.
    #   - name: vote_count
    #     description: How often the player has voted this month.
    #     url: "http://127.0.0.1:8080/votes/{name}"
    lookups: []

  # Where the game's facts come from, besides the server's packets and the bundled tables.
  # docs/game-facts.md explains each.
  game_data:
    # The server's own folder. Its jar, mods and data packs are read, and never changed.
    server_folder: null
    # Packs and mods by their file's name, and namespaces, that hold secrets.
    hidden_packs: []
    hidden_namespaces: []
    # Fetches the release's data and languages from Mojang. With true, you accept Mojang's terms:
    # https://www.minecraft.net/eula
    download: false
    # The release to download, such as 1.21.4, where the backend is a proxy that does not say.
    release: null
    # A server that stands in for Mojang's, with the same paths.
    mirror: null
    # The link that ends /panda about. It may hold {page}, the English title, and {id}. null for no link.
    wiki_url: "https://minecraft.wiki/w/{page}"

  economy:
    # The answer to one of these, typed with no arguments, is the player's balance.
    balance_commands: [balance, bal, money]
    # Matches that answer, or a line of the sidebar or tab list, whole. Its first group is the amount.
    # null reads lines such as "Balance: $1,234.56", in each of Panda's languages.
    balance_pattern: null

  perception:
    # false: no tips, warnings, goals, places or deaths. Questions and proposals still work.
    enabled: true
    # false: no tips or warnings.
    proactive: true
    # The least time between two tips.
    suggestion_seconds: 900
    # The most tips in any 30 minutes. 0 means none.
    routine_per_half_hour: 2
    # The least time between two looks around.
    observe_seconds: 30
    # true: the tip after a death skips the gap and the half-hour cap.
    death_tip_always: false
    # How long dropped items last. null says nothing about them, for servers with graves.
    despawn_seconds: 300
    # The most memory for all players' terrain. Beyond it, the furthest chunks are dropped.
    terrain_mib: 1024

  # Turn off any help that this server's rules forbid.
  features:
    # Urgent lines in the action bar: lava, fire, falls, and gear that is about to break.
    warnings: true
    # Remembering what was in the containers that a player opened.
    chests: true
    # Remembering the offers of the villagers that a player opened.
    trades: true
    # /panda guide back, which retraces a player's steps.
    trail: true
    # From 1.21.6: showing the arrow's target on the locator bar.
    locator_bar: true
    # From 1.21.6: showing /panda menu as a dialog. Without this it is chat.
    dialogs: true

  # Each is one of the game's 16 names, or '#rrggbb' in quotes. Before 1.16 that becomes the nearest name.
  colors:
    # null leaves plain text as the client shows it.
    text: null
    brand: dark_aqua
    button: yellow
    accept: green
    decline: red
    item: aqua
    place: gold
    muted: gray

  command_awareness:
    enabled: true
    # true lets Panda propose commands, which run only after the player confirms.
    allow_execution: false
    # The only legal value: a command runs with the player's own rights.
    executor: player
    # The most commands in one proposal.
    max_executions: 3
    confirmation_ttl_seconds: 60
    # A root, or a root with sub-commands such as "warp shop".
    allowed_commands: [help, spawn, home, warp, tpa, balance]
    blocked_commands: [op, deop, stop, restart, reload, execute, sudo, panda, pandaadmin]
    # Regular expressions. A server line that matches one whole, just after a confirmed command,
    # stops the rest of the batch. The game's own errors are known without them.
    error_patterns:
      - 'Unknown command\..*'
      - 'Error: .*'
      - 'You do not have access to that command\.'
      - "I'm sorry, but you do not have permission.*"
    # The same for lines that are not errors. A model is shown both kinds with the next question.
    reply_patterns: []

# Other settings for some hosts or worlds. Each entry overrides the keys above, and a host that no
# entry matches gets them as they are. docs/networks.md lists what may differ.
#   creative:                     # its server_id
#     hosts: [creative.example.com, '*.build.example.com']
#     fallback: default           # another entry, or the server_id above, for when this backend is down
#     proxy: { backend: 127.0.0.1:25570 }
#     permissions: { pandagpt.actions: everyone }
#   lobby:                        # in front of BungeeCord or Velocity
#     worlds: [overworld@-4201]   # as /pandaadmin status prints it
#     panda: { perception: { proactive: false } }
servers: {}
