//! `proxy`: the two connections, and how a player's identity crosses between them.

use std::fmt;
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use ipnet::IpNet;
use serde::Deserialize;

use super::secret::read_secret;
use super::values::{flag, list, one_or_list, optional, parsed, seconds, section};
use super::{Address, HttpUrl, Limits};

/// The environment variable that overrides `forwarding_secret_file`.
const SECRET_VARIABLE: &str = "PANDA_FORWARDING_SECRET";
/// Half of a name, so that the rest still tells players apart.
const MAX_PREFIX_BYTES: usize = 8;

#[derive(Clone, Debug, Deserialize, PartialEq)]
#[serde(default, deny_unknown_fields, expecting = "indented keys")]
pub struct Proxy {
    #[serde(deserialize_with = "parsed")]
    pub listen: Address,
    #[serde(deserialize_with = "parsed")]
    pub backend: Address,
    /// In passthrough mode, whether the proxy in front checks accounts.
    #[serde(deserialize_with = "flag")]
    pub online_mode: bool,
    #[serde(deserialize_with = "parsed")]
    pub session_server: HttpUrl,
    /// Whether the session server is told the player's address, which it then checks.
    #[serde(deserialize_with = "flag")]
    pub prevent_proxy_connections: bool,
    /// In passthrough mode, the time between two checks that a running backend is still up.
    #[serde(deserialize_with = "optional")]
    pub backend_check_seconds: Option<u32>,
    #[serde(deserialize_with = "parsed")]
    pub forwarding: Forwarding,
    #[serde(deserialize_with = "parsed")]
    pub(super) forwarding_secret_file: String,
    /// An entry of `servers` named that file, so `SECRET_VARIABLE` is another server's secret.
    #[serde(skip)]
    pub(super) has_own_secret: bool,
    #[serde(deserialize_with = "parsed")]
    pub compression: CompressionMode,
    #[serde(deserialize_with = "optional")]
    pub floodgate_key_file: Option<PathBuf>,
    #[serde(deserialize_with = "one_or_list")]
    pub(super) floodgate_from: Vec<Network>,
    #[serde(deserialize_with = "optional")]
    pub floodgate_prefix: Option<String>,
    /// Where a Bedrock player's linked Java account is looked up, by their Xbox id.
    #[serde(deserialize_with = "optional")]
    pub floodgate_links: Option<HttpUrl>,
    #[serde(deserialize_with = "section")]
    pub session_bridge: SessionBridge,
    #[serde(deserialize_with = "section")]
    pub proxy_protocol: ProxyProtocol,
    #[serde(deserialize_with = "section")]
    pub limits: Limits,
    #[serde(rename = "shutdown_seconds", deserialize_with = "seconds")]
    pub countdown: Duration,
}

impl Default for Proxy {
    fn default() -> Self {
        Self {
            listen: Address::new("0.0.0.0", 25565),
            backend: Address::new("127.0.0.1", 25566),
            online_mode: true,
            session_server: url("https://sessionserver.mojang.com"),
            prevent_proxy_connections: false,
            backend_check_seconds: Some(1),
            forwarding: Forwarding::None,
            forwarding_secret_file: "forwarding.secret".into(),
            has_own_secret: false,
            compression: CompressionMode::Never,
            floodgate_key_file: None,
            floodgate_from: ["127.0.0.0/8", "::1"].into_iter().flat_map(str::parse).collect(),
            floodgate_prefix: Some(".".into()),
            floodgate_links: Some(url("https://api.geysermc.org/v2/link/bedrock")),
            session_bridge: SessionBridge::default(),
            proxy_protocol: ProxyProtocol::default(),
            limits: Limits::default(),
            countdown: Duration::from_secs(10),
        }
    }
}

impl Proxy {
    /// Whether this proxy is the one that checks accounts.
    pub fn authenticates(&self) -> bool {
        self.online_mode && self.forwarding != Forwarding::Passthrough
    }

    pub fn takes_floodgate_from(&self, address: IpAddr) -> bool {
        self.floodgate_from.iter().any(|network| network.0.contains(&address.to_canonical()))
    }

    pub fn takes_floodgate_from_anywhere(&self) -> bool {
        self.floodgate_from.iter().any(|network| network.0.prefix_len() == 0)
    }

    /// The forwarding secret, which is empty in the modes that have none.
    pub fn read_secret(&self) -> Result<String> {
        let mode = self.forwarding;
        if !matches!(mode, Forwarding::Velocity | Forwarding::BungeeGuard) {
            return Ok(String::new());
        }
        let (key, file) = ("proxy.forwarding_secret_file", self.forwarding_secret_file.as_ref());
        if self.has_own_secret {
            return read_secret(key, file);
        }
        let given = std::env::var(SECRET_VARIABLE).unwrap_or_default();
        if !given.trim().is_empty() {
            return Ok(given.trim().to_owned());
        }
        read_secret(key, file).with_context(|| {
            format!(
                "{mode} needs the backend's secret, in a file or the variable {SECRET_VARIABLE}"
            )
        })
    }

    pub fn check(&self) -> Result<()> {
        ensure!(
            self.online_mode || self.forwarding != Forwarding::SessionBridge,
            "proxy.forwarding: session_bridge needs online mode, or it would let anyone into an \
             online-mode server under any name"
        );
        let prefix = self.floodgate_prefix.as_deref().unwrap_or_default();
        ensure!(
            prefix.len() <= MAX_PREFIX_BYTES && prefix.bytes().all(|byte| byte.is_ascii_graphic()),
            "proxy.floodgate_prefix: expected up to {MAX_PREFIX_BYTES} plain characters, or null for none"
        );
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Forwarding {
    None,
    Velocity,
    BungeeCord,
    BungeeGuard,
    SessionBridge,
    Passthrough,
}

impl Forwarding {
    const NAMES: [(Self, &str); 6] = [
        (Self::None, "none"),
        (Self::Velocity, "velocity"),
        (Self::BungeeCord, "bungeecord"),
        (Self::BungeeGuard, "bungeeguard"),
        (Self::SessionBridge, "session_bridge"),
        (Self::Passthrough, "passthrough"),
    ];
}

impl FromStr for Forwarding {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.to_lowercase().replace(['-', ' '], "_");
        // Velocity's own names for the first two.
        let text = match text.as_str() {
            "modern" => "velocity",
            "legacy" => "bungeecord",
            other => other,
        };
        let found = Self::NAMES.iter().find(|(_, name)| *name == text);
        found.map(|(mode, _)| *mode).ok_or(
            "expected none, velocity, bungeecord, bungeeguard, session_bridge or passthrough",
        )
    }
}

impl fmt::Display for Forwarding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::NAMES[*self as usize].1)
    }
}

/// When the proxy compresses for a backend that does not.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CompressionMode {
    Never,
    /// For clients that are not on loopback, except in passthrough.
    Auto,
    Always,
}

impl FromStr for CompressionMode {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.to_lowercase().as_str() {
            "never" => Ok(Self::Never),
            "auto" => Ok(Self::Auto),
            "always" => Ok(Self::Always),
            _ => Err("expected never, auto or always"),
        }
    }
}

#[derive(Clone, Debug, Deserialize, PartialEq)]
#[serde(default, deny_unknown_fields, expecting = "indented keys")]
pub struct SessionBridge {
    #[serde(deserialize_with = "parsed")]
    pub listen: Loopback,
    /// The document in which 26.3 and later look up the session server.
    #[serde(deserialize_with = "parsed")]
    pub discovery_url: HttpUrl,
}

impl Default for SessionBridge {
    fn default() -> Self {
        Self {
            listen: Loopback(([127, 0, 0, 1], 25567).into()),
            discovery_url: url("https://discovery.minecraftservices.com/minecraft/client"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Loopback(pub SocketAddr);

impl FromStr for Loopback {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let address = text.to_lowercase().replace("localhost:", "127.0.0.1:").parse().ok();
        let address = address.filter(|address: &SocketAddr| address.ip().is_loopback());
        address.map(Self).ok_or("expected a loopback address and a port, such as 127.0.0.1:25567")
    }
}

#[derive(Clone, Debug, Default, Deserialize, PartialEq)]
#[serde(default, deny_unknown_fields, expecting = "indented keys")]
pub struct ProxyProtocol {
    #[serde(deserialize_with = "list")]
    accept_from: Vec<Network>,
    #[serde(deserialize_with = "flag")]
    pub send: bool,
    #[serde(deserialize_with = "parsed")]
    pub send_version: HeaderVersion,
}

impl ProxyProtocol {
    pub fn trusts(&self, address: IpAddr) -> bool {
        self.accept_from.iter().any(|network| network.0.contains(&address.to_canonical()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Network(IpNet);

impl FromStr for Network {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let network = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
        network.map(Self).map_err(|_| "expected an address or a network, such as 10.0.0.0/8")
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum HeaderVersion {
    Text,
    #[default]
    Binary,
}

impl FromStr for HeaderVersion {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim_start_matches(['v', 'V']) {
            "1" => Ok(Self::Text),
            "2" => Ok(Self::Binary),
            _ => Err("expected 1 or 2"),
        }
    }
}

fn url(literal: &str) -> HttpUrl {
    literal.parse().expect("the literal is a URL")
}
