//! The edits after which a server's files agree with Panda's settings.

use super::document::{Key, Switch};
use super::server::{bind_key, is_loopback};
use super::{AddOn, Kind, Server};
use crate::config::{Address, Forwarding, Proxy, read_secret};

/// Stands for the secret, which is never printed.
pub const SECRET: &str = "THE_SECRET";
const PLUGIN_SECRET: &str = "plugins/PandaIdentity/forwarding.secret";
const REMOVE_LINE: &str = "remove the line";

pub struct Edit {
    /// The file, and the section of it.
    pub place: String,
    pub line: String,
    /// The line as it was, or else what to do.
    pub undo: String,
    /// A clause that follows the line.
    pub why: &'static str,
    /// Whether nobody can join without it. An address is not vital, since a container may map it.
    pub is_vital: bool,
}

impl Edit {
    pub fn has_secret(&self) -> bool {
        self.line.contains(SECRET)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Need {
    Vital,
    Advised,
}
use Need::{Advised, Vital};

/// Lists only what is not so already. `obstacle` must have found none.
pub fn edits(server: &Server, proxy: &Proxy, secret: &str) -> Vec<Edit> {
    let mut list = List { server, proxy, secret, edits: Vec::new() };
    list.address();
    if proxy.forwarding != Forwarding::Passthrough {
        list.accounts();
        list.velocity();
        list.bungee();
        list.network();
    }
    if let Some(header) = &server.proxy_header {
        list.switch(header, proxy.proxy_protocol.send, Vital, "to match proxy.proxy_protocol.send");
    }
    list.edits
}

struct List<'a> {
    server: &'a Server,
    proxy: &'a Proxy,
    secret: &'a str,
    edits: Vec<Edit>,
}

impl List<'_> {
    fn address(&mut self) {
        const PORT: &str = "to match proxy.backend";
        let (Server { kind, main_file, address, .. }, backend) = (self.server, &self.proxy.backend);
        let is_exposed = is_loopback(backend) && !is_loopback(address);
        let ((host, port), (backend_host, backend_port)) = (address.as_pair(), backend.as_pair());
        let hidden = "so that nobody can join around Panda";
        if kind.is_proxy() {
            if is_exposed || port != backend_port {
                let (host, why) = if is_exposed { (backend_host, hidden) } else { (host, PORT) };
                let key = bind_key(*kind, main_file);
                let line = key.text_line(&Address::new(host, backend_port).to_string());
                self.set(&key, line, Advised, why);
            }
            return;
        }
        if is_exposed {
            let key = main_file.key("server-ip");
            self.set(&key, key.text_line(backend_host), Advised, hidden);
        }
        if port != backend_port {
            let key = main_file.key("server-port");
            self.set(&key, key.line(backend_port), Advised, PORT);
        }
    }

    fn accounts(&mut self) {
        let (server, mode) = (self.server, self.proxy.forwarding);
        if mode != Forwarding::SessionBridge {
            let is_allowed = server.velocity.as_ref().is_some_and(|it| it.allows_online_mode);
            if !(is_allowed && mode == Forwarding::Velocity) {
                self.switch(
                    &server.online,
                    false,
                    Vital,
                    "since Panda checks accounts in its place",
                );
            }
            return;
        }
        self.switch(&server.online, true, Vital, "or its players lose their inventories");
        let why = "since proxy.prevent_proxy_connections takes its place";
        self.switch(&server.prevents_proxies, false, Advised, why);
        // The keys of 1.19 to 1.19.2 sign the login itself, so they cannot be passed on.
        let (path, default, need) = match server.release_numbers() {
            Some([1, 19, patch @ 0..=2]) => ("enforce-secure-profile", patch > 0, Vital),
            _ if server.kind == Kind::Velocity => ("force-key-authentication", true, Advised),
            _ => return,
        };
        let key = server.main_file.key(path);
        if server.main_file.switch(path, default).map_or(true, |switch| switch.is_on) {
            self.set(&key, key.line(false), need, "or clients of 1.19 to 1.19.2 cannot join");
        }
    }

    fn velocity(&mut self) {
        let Some(velocity) = &self.server.velocity else { return };
        let is_wanted = self.proxy.forwarding == Forwarding::Velocity;
        if let Some(enabled) = &velocity.enabled {
            self.switch(enabled, is_wanted, Vital, "to match proxy.forwarding");
        }
        if !is_wanted {
            return;
        }
        self.vouch(velocity.online.as_ref());
        let (key, own) = (&velocity.secret, velocity.secret.text().unwrap_or_default());
        if own != self.secret {
            // Paper and FabricProxy-Lite can take it from their environment instead.
            let need = if own.is_empty() { Advised } else { Vital };
            let mut edit =
                edit(key, key.text_line(SECRET), need, "which is Panda's forwarding secret");
            if !own.is_empty() {
                edit.undo = "put back the old secret, so keep a copy".into();
            }
            self.edits.push(edit);
        }
    }

    fn bungee(&mut self) {
        let (Some(bungee), mode) = (&self.server.bungee, self.proxy.forwarding) else { return };
        let is_wanted = matches!(mode, Forwarding::BungeeCord | Forwarding::BungeeGuard);
        self.switch(&bungee.enabled, is_wanted, Vital, "to match proxy.forwarding");
        if is_wanted {
            self.vouch(bungee.online.as_ref());
        }
        if let (Some(tokens), Forwarding::BungeeGuard) = (&bungee.tokens, mode)
            && !tokens.lists(self.secret)
        {
            let place = format!("{} (under allowed-tokens)", tokens.place());
            let why = "which is Panda's forwarding secret";
            self.add(place, &format!("- \"{SECRET}\""), REMOVE_LINE, why);
        }
    }

    /// Paper looks up names at Mojang only if it is told that the proxy checks accounts.
    fn vouch(&mut self, online: Option<&Switch>) {
        if let Some(online) = online {
            self.switch(online, self.proxy.online_mode, Advised, "to match proxy.online_mode");
        }
    }

    /// What only a proxy behind Panda needs.
    fn network(&mut self) {
        let server = self.server;
        let (path, off) = match server.kind {
            Kind::Velocity => ("advanced/login-ratelimit", 0),
            Kind::BungeeCord | Kind::Waterfall => ("connection_throttle", -1),
            _ => return,
        };
        let key = server.main_file.key(path);
        if !key.trimmed().parse().is_ok_and(|milliseconds: i64| milliseconds <= 0) {
            self.set(&key, key.line(off), Advised, "or it throttles all players as one");
        }
        // BungeeCord connects to its servers from its listener's address.
        let is_remote = |address: Address| !is_loopback(&address);
        if server.kind != Kind::Velocity
            && is_loopback(&self.proxy.backend)
            && server.members().into_iter().any(is_remote)
            && let Ok(binds) = server.main_file.switch("listeners/0/bind_local_address", true)
        {
            self.switch(&binds, false, Advised, "or it cannot reach servers on other machines");
        }
        if self.proxy.forwarding != Forwarding::BungeeGuard {
            return;
        }
        if !server.add_ons.has(AddOn::PandaIdentity) {
            let line = "PandaIdentity.jar, built from examples/bungeecord-plugin";
            self.add("plugins".into(), line, "remove it", "which gives BungeeCord the real UUIDs");
        }
        let own = read_secret(PLUGIN_SECRET, &server.folder.join(PLUGIN_SECRET));
        if !own.is_ok_and(|own| own == self.secret) {
            let why = "which is Panda's forwarding secret";
            self.add(PLUGIN_SECRET.into(), SECRET, "remove the file", why);
        }
    }

    fn switch(&mut self, switch: &Switch, wanted: bool, need: Need, why: &'static str) {
        if switch.is_on != wanted {
            self.set(&switch.key, switch.key.line(wanted), need, why);
        }
    }

    fn set(&mut self, key: &Key, line: String, need: Need, why: &'static str) {
        self.edits.push(edit(key, line, need, why));
    }

    /// A vital addition that replaces nothing.
    fn add(&mut self, place: String, line: &str, undo: &str, why: &'static str) {
        self.edits.push(Edit { place, line: line.into(), undo: undo.into(), why, is_vital: true });
    }
}

fn edit(key: &Key, line: String, need: Need, why: &'static str) -> Edit {
    let undo = key.current_line().unwrap_or_else(|| REMOVE_LINE.into());
    Edit { place: key.place(), line, undo, why, is_vital: need == Vital }
}
