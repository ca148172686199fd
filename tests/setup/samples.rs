//! Servers' files, cut down to the keys that matter and some that look like them.

pub type File = (&'static str, &'static str);

pub const ONLINE: File = (
    "server.properties",
    "#Minecraft server properties\nenable-query=false\nlevel-name=world\nmotd=Caf\\u00E9\\: open\n\
     online-mode=true\nprevent-proxy-connections=false\nserver-ip=\nserver-port=25565\n",
);
pub const OFFLINE: File =
    ("server.properties", "online-mode=false\nserver-ip=\nserver-port=25565\n");

pub const SPIGOT: File = ("spigot.yml", "settings:\n  debug: false\n  bungeecord: false\n");
pub const SPIGOT_BEHIND_BUNGEE: File = ("spigot.yml", "settings:\n  bungeecord: true\n");

pub const PAPER: File = (
    "config/paper-global.yml",
    "_version: 29
proxies:
  bungee-cord:
    online-mode: true
  proxy-protocol: false
  velocity:
    enabled: false
    online-mode: true
    secret: ''
",
);
pub const PAPER_BEHIND_VELOCITY: File = (
    "config/paper-global.yml",
    "proxies:\n  velocity:\n    enabled: true\n    online-mode: true\n    secret: hunter2\n",
);
pub const PAPER_1_16: File = (
    "paper.yml",
    "settings:
  bungee-online-mode: true
  velocity-support:
    enabled: false
    online-mode: false
    secret: ''
",
);
pub const PAPER_1_12: File = ("paper.yml", "settings:\n  bungee-online-mode: true\n");

pub const FABRIC: File = ("fabric-server-launcher.properties", "serverJar=server.jar\n");
pub const FABRIC_PROXY: File = ("mods/FabricProxy-Lite-2.9.0.jar", "");
pub const FORGE: File = ("libraries/net/minecraftforge/forge/1.20.1-47.3.0/unix_args.txt", "");
pub const NEOFORGE: File = ("libraries/net/neoforged/neoforge/21.1.77/unix_args.txt", "");
pub const FORGE_PROXY: File = ("mods/proxy-compatible-forge-1.2.0.jar", "");

pub const GEYSER: File = ("plugins/Geyser-Spigot.jar", "");
pub const FLOODGATE: File = ("plugins/floodgate-spigot.jar", "");
pub const OWN_LINKS: File =
    ("plugins/floodgate/config.yml", "player-link:\n  enabled: true\n  enable-own-linking: true\n");

pub const VELOCITY: File = (
    "velocity.toml",
    r#"config-version = "2.7"
bind = "0.0.0.0:25565"
online-mode = true
force-key-authentication = true

[servers]
lobby = "127.0.0.1:26565"
try = ["lobby"]

[advanced]
login-ratelimit = 3000
haproxy-protocol = false
"#,
);
pub const BUNGEE: File = (
    "config.yml",
    "listeners:
- query_port: 25577
  proxy_protocol: false
  bind_local_address: true
  host: 0.0.0.0:25565
online_mode: true
ip_forward: true
connection_throttle: 4000
servers:
  lobby:
    address: 192.0.2.7:25565
",
);

/// The file of a player who has an account, and of one who has none.
pub const ACCOUNT: File = ("world/playerdata/3f1c9a52-7be0-4d16-9a03-52c8e1b7d4aa.dat", "");
pub const NO_ACCOUNT: File = ("world/playerdata/5627dd98-e6be-3c21-b8a8-e92344183641.dat", "");
