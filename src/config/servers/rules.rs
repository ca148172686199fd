//! What an entry may change, and what entries must agree on.

use anyhow::{Result, anyhow, bail, ensure};

use super::Entry;
use crate::config::{Config, Forwarding};

const AUTHENTICATION: &str =
    "a client chooses the host, so how players are authenticated cannot differ between servers";
/// The keys of `proxy` that concern one backend. `Entry::cover` applies them.
const BACKEND_KEYS: [&str; 6] = [
    "proxy.backend",
    "proxy.forwarding",
    "proxy.forwarding_secret_file",
    "proxy.compression",
    "proxy.proxy_protocol.send",
    "proxy.proxy_protocol.send_version",
];
const AUTHENTICATION_KEYS: &[&str] = &[
    "proxy.online_mode",
    "proxy.session_server",
    "proxy.prevent_proxy_connections",
    "proxy.floodgate_key_file",
    "proxy.floodgate_from",
    "proxy.floodgate_prefix",
    "proxy.floodgate_links",
];

impl Config {
    /// Errors start with the key's path.
    pub fn check_servers(&self) -> Result<()> {
        for (index, entry) in self.servers.all().iter().enumerate() {
            let check = || {
                check_keys(entry)?;
                check_matches(entry, &self.servers.all()[..index])?;
                self.check_fallback(entry)?;
                self.check_entry(entry)
            };
            check().map_err(|error| entry.blame(&error))?;
        }
        Ok(())
    }

    fn check_entry(&self, entry: &Entry) -> Result<()> {
        ensure!(
            entry.name != self.panda.server_id,
            "that name is the top level's panda.server_id, so rename one of them"
        );
        let is_fallback =
            self.servers.all().iter().any(|it| it.fallback.as_ref() == Some(&entry.name));
        ensure!(
            !entry.hosts.is_empty() || entry.is_by_world() || is_fallback,
            "nobody can reach it; give it hosts or worlds, or name it as a fallback"
        );
        let own = self.under(&[entry])?;
        let is_passthrough = |config: &Self| config.proxy.forwarding == Forwarding::Passthrough;
        ensure!(
            is_passthrough(&own) == is_passthrough(self),
            "proxy.forwarding: {AUTHENTICATION}; use passthrough for all of them or for none"
        );
        ensure!(
            !entry.sets("panda.login_gate")
                || own.panda.login_gate.is_empty() == self.panda.login_gate.is_empty(),
            "panda.login_gate: {AUTHENTICATION}; give all of them a gate or none"
        );
        Ok(())
    }

    fn check_fallback(&self, entry: &Entry) -> Result<()> {
        let Some(target) = &entry.fallback else { return Ok(()) };
        let backends = self.servers.backends().map(|it| it.name.as_str());
        let mut names = Vec::from_iter(backends.filter(|name| *name != entry.name));
        names.push(&self.panda.server_id);
        ensure!(
            names.contains(&target.as_str()),
            "fallback: expected another server that players can log in to, which is one of {} (the top level)",
            names.join(", ")
        );
        Ok(())
    }
}

impl Entry {
    /// Puts the entry's name in an error: in the path that starts it, if the entry has that key.
    pub fn blame(&self, error: &anyhow::Error) -> anyhow::Error {
        let message = format!("{error:#}");
        let has_key = message.split_once(": ").is_some_and(|(key, _)| self.sets(key));
        anyhow!("servers.{}{}{message}", self.name, if has_key { "." } else { ": " })
    }
}

fn check_keys(entry: &Entry) -> Result<()> {
    for key in entry.written.keys() {
        if let Some(reason) = refusal(&key, entry.is_by_world()) {
            bail!("{key}: {reason}");
        }
    }
    Ok(())
}

/// Why an entry may not have this key, if it may not.
fn refusal(key: &str, is_by_world: bool) -> Option<&'static str> {
    let is_among = |paths: &[&str]| paths.iter().any(|path| is_under(key, path));
    // An empty section is a key too, and changes nothing.
    let is_proxy = is_under(key, "proxy") && !["proxy", "proxy.proxy_protocol"].contains(&key);
    let is_game_data = key.starts_with("panda.game_data.") && key != "panda.game_data.wiki_url";
    Some(match key {
        _ if is_among(AUTHENTICATION_KEYS) => AUTHENTICATION,
        "panda.server_id" if is_by_world => "an entry by worlds keeps its backend's server_id",
        "panda.server_id" => "an entry's name is its server_id",
        "permissions.pandagpt.admin" => {
            "/pandaadmin acts on every server, so set this at the top level"
        }
        _ if is_by_world && (is_proxy || is_among(&["hosts", "fallback", "panda.login_gate"])) => {
            "an entry by worlds applies after the login, so it cannot have this key"
        }
        _ if key == "panda.perception.terrain_mib" || is_proxy && !is_among(&BACKEND_KEYS) => {
            "this holds for the whole proxy, so set it at the top level"
        }
        "panda.perception.enabled" if is_by_world => {
            "this holds for a whole connection; for no tips or warnings in a world, set proactive: false"
        }
        _ if is_by_world && is_game_data => "game data is read for a backend, and not for a world",
        _ => return None,
    })
}

fn check_matches(entry: &Entry, earlier: &[Entry]) -> Result<()> {
    for other in earlier {
        if let Some(host) = entry.hosts.iter().find(|host| other.hosts.contains(host)) {
            bail!("hosts: {host} is listed for {} too", other.name);
        }
        if let Some(world) = entry.worlds.iter().find(|world| other.worlds.contains(world)) {
            bail!("worlds: {world} is listed for {} too", other.name);
        }
    }
    Ok(())
}

/// Whether a dotted key is `path`, or lies in that section.
pub fn is_under(key: &str, path: &str) -> bool {
    key.strip_prefix(path).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}
