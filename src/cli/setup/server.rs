//! The settings of a server that bear on Panda, each with its program's own key and default.

use std::fmt;
use std::net::IpAddr;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

use super::add_ons::{AddOn, AddOns};
use super::document::{Document, Key, Switch};
use super::kind::{self, Kind};
use super::players::SavedPlayers;
use crate::config::Address;

const ANY_HOST: &str = "0.0.0.0";
const GAME_PORT: u16 = 25565;

pub struct Server {
    pub folder: PathBuf,
    pub kind: Kind,
    /// The release's name. A proxy has none.
    pub release: Option<String>,
    /// The file that holds the address.
    pub main_file: Document,
    pub address: Address,
    pub online: Switch,
    /// Whether it has the session server check the player's address.
    pub prevents_proxies: Switch,
    /// Whether it expects a PROXY header. `None` if it has no such setting.
    pub proxy_header: Option<Switch>,
    pub velocity: Option<VelocityForwarding>,
    pub bungee: Option<BungeeForwarding>,
    pub add_ons: AddOns,
    pub players: SavedPlayers,
}

/// The means to read Velocity's forwarding.
pub struct VelocityForwarding {
    /// `None` for a mod that is on whenever it is installed.
    pub enabled: Option<Switch>,
    /// Paper's setting for whether the proxy checks accounts.
    pub online: Option<Switch>,
    pub secret: Key,
    /// Whether it works while the server is in online mode.
    pub allows_online_mode: bool,
}

/// The means to read BungeeCord's forwarding.
pub struct BungeeForwarding {
    pub enabled: Switch,
    /// Paper's setting for whether the proxy checks accounts.
    pub online: Option<Switch>,
    /// BungeeGuard's list, if that is installed.
    pub tokens: Option<Key>,
}

impl Server {
    pub fn read(folder: &Path) -> Result<Self> {
        let kind = Kind::of(folder)?;
        let (file, online, prevents_proxies) = match kind {
            Kind::Velocity => (kind::VELOCITY, "online-mode", "prevent-client-proxy-connections"),
            _ if kind.is_proxy() => (kind::BUNGEE, "online_mode", "prevent_proxy_connections"),
            _ => (kind::PROPERTIES, "online-mode", "prevent-proxy-connections"),
        };
        let main_file = Document::read(folder, file)?;
        let mut server = Self {
            folder: folder.to_owned(),
            kind,
            release: None,
            address: address(kind, &main_file)?,
            online: main_file.switch(online, true)?,
            prevents_proxies: main_file.switch(prevents_proxies, false)?,
            main_file,
            proxy_header: None,
            velocity: None,
            bungee: None,
            add_ons: AddOns::read(folder),
            players: SavedPlayers::default(),
        };
        if kind.is_proxy() {
            server.proxy_header = Some(server.main_file.switch(server.header_key(), false)?);
        } else {
            server.release = crate::packs::release_in(folder);
            server.players = SavedPlayers::count(&folder.join(server.level_name()));
            server.read_spigot()?;
            server.read_paper()?;
            server.read_mods()?;
        }
        Ok(server)
    }

    fn header_key(&self) -> &'static str {
        let has = |path: &str| self.main_file.key(path).exists();
        match self.kind {
            // Velocity still reads its former name.
            Kind::Velocity
                if !has("advanced/haproxy-protocol") && has("advanced/proxy-protocol") =>
            {
                "advanced/proxy-protocol"
            }
            Kind::Velocity => "advanced/haproxy-protocol",
            _ => "listeners/0/proxy_protocol",
        }
    }

    fn read_spigot(&mut self) -> Result<()> {
        if self.kind != Kind::Paper && !self.folder.join(kind::SPIGOT).exists() {
            return Ok(());
        }
        let enabled = self.file(kind::SPIGOT)?.switch("settings/bungeecord", false)?;
        let mut tokens = None;
        if self.add_ons.has(AddOn::BungeeGuard) {
            tokens = Some(self.file("plugins/BungeeGuard/config.yml")?.key("allowed-tokens"));
        }
        self.bungee = Some(BungeeForwarding { enabled, online: None, tokens });
        Ok(())
    }

    fn read_paper(&mut self) -> Result<()> {
        if self.kind != Kind::Paper {
            return Ok(());
        }
        let is_new = self.folder.join(kind::PAPER).exists();
        let file = self.file(if is_new { kind::PAPER } else { kind::OLD_PAPER })?;
        let [velocity, bungee_online, header] = if is_new {
            ["proxies/velocity", "proxies/bungee-cord/online-mode", "proxies/proxy-protocol"]
        } else {
            ["settings/velocity-support", "settings/bungee-online-mode", "settings/proxy-protocol"]
        };
        // An older Paper writes every key that it knows, so a missing one is a missing feature.
        let knows = |path: &str| is_new || file.key(path).exists();
        if knows(velocity) && !self.is_before([1, 13, 0]) {
            self.velocity = Some(VelocityForwarding {
                enabled: Some(file.switch(&format!("{velocity}/enabled"), false)?),
                online: Some(file.switch(&format!("{velocity}/online-mode"), is_new)?),
                secret: file.key(&format!("{velocity}/secret")),
                allows_online_mode: false,
            });
        }
        if let Some(bungee) = self.bungee.as_mut().filter(|_| knows(bungee_online)) {
            bungee.online = Some(file.switch(bungee_online, true)?);
        }
        if knows(header) {
            self.proxy_header = Some(file.switch(header, false)?);
        }
        Ok(())
    }

    fn read_mods(&mut self) -> Result<()> {
        const FORGE: &str = "config/proxy-compatible-forge.toml";
        const OLD_FORGE: &str = "config/pcf-common.toml";
        let has = |file: &str| self.folder.join(file).exists();
        let (enabled, secret, allows_online_mode) = if self.add_ons.has(AddOn::FabricProxyLite) {
            let file = self.file("config/FabricProxy-Lite.toml")?;
            (None, file.key("secret"), file.switch("hackOnlineMode", true)?.is_on)
        } else if !self.add_ons.has(AddOn::ProxyCompatibleForge) {
            return Ok(());
        } else if has(OLD_FORGE) && !has(FORGE) {
            (None, self.file(OLD_FORGE)?.key("modernForwarding/forwardingSecret"), false)
        } else {
            let file = self.file(FORGE)?;
            (Some(file.switch("forwarding/enabled", true)?), file.key("forwarding/secret"), false)
        };
        self.velocity =
            Some(VelocityForwarding { enabled, online: None, secret, allows_online_mode });
        Ok(())
    }

    pub fn file(&self, name: &'static str) -> Result<Document> {
        Document::read(&self.folder, name)
    }

    pub fn level_name(&self) -> String {
        let name = self.main_file.key("level-name").trimmed();
        if name.is_empty() { "world".into() } else { name }
    }

    /// The addresses of a proxy's servers.
    pub fn members(&self) -> Vec<Address> {
        let servers = self.main_file.key("servers");
        // Velocity maps a name to an address, and BungeeCord to a section that has one.
        let entries = servers.items().into_iter().map(|it| it.get("address").unwrap_or(it));
        entries.filter_map(|address| address.as_str()?.parse().ok()).collect()
    }

    /// The release's three numbers. A snapshot such as `24w14a` has none.
    pub fn release_numbers(&self) -> Option<[u32; 3]> {
        let name = self.release.as_deref()?.split([' ', '-']).next()?;
        let mut numbers = name.split('.').map(|number| number.parse().ok());
        Some([numbers.next()??, numbers.next()??, numbers.next().flatten().unwrap_or(0)])
    }

    /// False if the release is not known.
    pub fn is_before(&self, release: [u32; 3]) -> bool {
        self.release_numbers().is_some_and(|own| own < release)
    }

    /// Whether it seems to take players only from a proxy.
    pub fn is_behind_proxy(&self) -> bool {
        self.has_forwarding_on() || (self.has_unexplained_accounts() && is_private(&self.address))
    }

    /// Whether it is in offline mode and yet knows every player by an account's UUID. Either it was
    /// switched lately, or a proxy forwards them, perhaps to a mod that is not known here.
    pub fn has_unexplained_accounts(&self) -> bool {
        !self.online.is_on && self.players.are_all_accounts()
    }

    /// A mod with no secret has only just been installed.
    pub fn has_forwarding_on(&self) -> bool {
        let is_offline = !self.online.is_on;
        let reads_velocity = self.velocity.as_ref().is_some_and(|velocity| {
            let is_set_up = self.kind == Kind::Paper || !velocity.secret.trimmed().is_empty();
            velocity.is_on() && is_set_up && (is_offline || velocity.allows_online_mode)
        });
        reads_velocity || (is_offline && self.bungee.as_ref().is_some_and(|it| it.enabled.is_on))
    }

    /// Whether it has a mod for Velocity's forwarding that no setting turns off.
    pub fn demands_velocity(&self) -> bool {
        self.velocity.as_ref().is_some_and(|velocity| velocity.enabled.is_none())
    }

    /// Whether this is its secret for Velocity's forwarding, or one of BungeeGuard's tokens.
    pub fn has_secret(&self, secret: &str) -> bool {
        let tokens = self.bungee.as_ref().and_then(|bungee| bungee.tokens.as_ref());
        !secret.is_empty()
            && (self.velocity.as_ref().is_some_and(|it| it.secret.trimmed() == secret)
                || tokens.is_some_and(|tokens| tokens.lists(secret)))
    }

    /// The name of Floodgate's settings file, if that is installed.
    pub fn floodgate_file(&self) -> Option<&'static str> {
        let is_mod = self.folder.join("mods").join(self.add_ons.find(AddOn::Floodgate)?).exists();
        Some(if is_mod { "config/floodgate/config.yml" } else { "plugins/floodgate/config.yml" })
    }

    /// Whether Floodgate links Bedrock players to Java accounts in a database of its own.
    pub fn has_own_links(&self) -> bool {
        let config = self.floodgate_file().and_then(|file| self.file(file).ok());
        config.is_some_and(|config| {
            let is_on = |path, default| config.switch(path, default).is_ok_and(|it| it.is_on);
            is_on("player-link/enabled", true) && is_on("player-link/enable-own-linking", false)
        })
    }

    /// Whether this is a BungeeCord that tells its servers nothing, so that they know every player
    /// by an offline UUID whatever its own mode is.
    pub fn withholds_identities(&self) -> bool {
        matches!(self.kind, Kind::BungeeCord | Kind::Waterfall)
            && self.main_file.switch("ip_forward", false).is_ok_and(|switch| !switch.is_on)
    }
}

impl VelocityForwarding {
    pub fn is_on(&self) -> bool {
        self.enabled.as_ref().is_none_or(|enabled| enabled.is_on)
    }
}

impl fmt::Display for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.kind)?;
        self.release.iter().try_for_each(|release| write!(f, " {}", release.escape_debug()))
    }
}

/// The key that holds a proxy's host and port together.
pub fn bind_key(kind: Kind, file: &Document) -> Key {
    file.key(if kind == Kind::Velocity { "bind" } else { "listeners/0/host" })
}

fn address(kind: Kind, file: &Document) -> Result<Address> {
    let wrong = |key: &Key, expected: &str| {
        anyhow!("{} is {:?}: {expected}", key.label(), key.text().unwrap_or_default())
    };
    if kind.is_proxy() {
        let key = bind_key(kind, file);
        let port = if kind == Kind::Velocity { GAME_PORT } else { 25577 };
        let Some(text) = key.text() else { return Ok(Address::new(ANY_HOST, port)) };
        return text.trim().parse().map_err(|expected| wrong(&key, expected));
    }
    let (ip, port) = (file.key("server-ip"), file.key("server-port"));
    let number = match port.text().filter(|text| !text.is_empty()) {
        // Java takes any other text for the default, so only that may have a space after it.
        Some(text) if text.trim() != GAME_PORT.to_string() => text
            .parse()
            .map_err(|_| wrong(&port, "write a port's number, with nothing after it"))?,
        _ => GAME_PORT,
    };
    let host = match ip.trimmed().as_str() {
        "" => Address::new(ANY_HOST, number),
        host => host.parse().map_err(|_| wrong(&ip, "write an IP address, or nothing"))?,
    };
    Ok(Address::new(host.as_pair().0, number))
}

pub fn is_loopback(address: &Address) -> bool {
    let host = address.as_pair().0;
    host == "localhost" || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
}

/// Whether only this machine or its own network reaches the address.
pub fn is_private(address: &Address) -> bool {
    is_loopback(address)
        || address.as_pair().0.parse().is_ok_and(|ip| match ip {
            IpAddr::V4(ip) => ip.is_private(),
            IpAddr::V6(ip) => ip.is_unique_local(),
        })
}
