//! `servers`: entries that override the top level, for some hosts or in some worlds.

mod overlay;
mod patterns;
mod rules;
#[cfg(test)]
mod tests;

use std::fmt;
use std::sync::Arc;

use anyhow::Result;
use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::values::{Parsed, one_or_list, optional, section};
use super::{Config, Panda, Permissions, Proxy, validate};
use overlay::Overlay;
pub use patterns::WorldName;
use patterns::{HostPattern, plain_host};

/// Every login searches the entries, and each by `worlds` is loaded once for each backend.
const MAX_ENTRIES: usize = 64;
const MAX_NAME_CHARS: usize = 64;

/// A copy is cheap.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Servers {
    entries: Arc<Vec<Entry>>,
    /// The whole file, of which the entries cover `permissions` and `panda`.
    top_level: Arc<Overlay>,
}

#[derive(Clone, Debug, Default, Deserialize, PartialEq)]
#[serde(default, deny_unknown_fields, expecting = "indented keys, such as `hosts:`")]
pub struct Entry {
    #[serde(skip)]
    pub name: String,
    #[serde(deserialize_with = "one_or_list")]
    hosts: Vec<HostPattern>,
    #[serde(deserialize_with = "one_or_list")]
    worlds: Vec<WorldName>,
    #[serde(deserialize_with = "optional")]
    pub fallback: Option<String>,
    /// These three are parsed by themselves so that a mistake gets its line. Only `written` tells
    /// which of their values are the owner's.
    #[serde(deserialize_with = "section")]
    proxy: Proxy,
    #[serde(deserialize_with = "section")]
    permissions: Permissions,
    #[serde(deserialize_with = "section")]
    panda: Panda,
    #[serde(skip)]
    written: Overlay,
}

impl Servers {
    pub fn all(&self) -> &[Entry] {
        &self.entries
    }

    /// The entries that a player can log in to.
    pub fn backends(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| !entry.is_by_world())
    }

    pub fn by_world(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| entry.is_by_world())
    }

    pub fn named(&self, name: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.name == name)
    }

    pub fn for_host(&self, host: &str) -> Option<&Entry> {
        let host = plain_host(host);
        self.best(|entry| entry.hosts.iter().filter_map(|it| it.rank(&host)).max())
    }

    pub fn for_world(&self, world: &WorldName) -> Option<&Entry> {
        self.best(|entry| entry.worlds.iter().filter_map(|it| it.rank(world)).max())
    }

    fn best(&self, rank: impl Fn(&Entry) -> Option<usize>) -> Option<&Entry> {
        let ranked = self.entries.iter().filter_map(|entry| Some((rank(entry)?, entry)));
        ranked.max_by_key(|(rank, _)| *rank).map(|(_, entry)| entry)
    }

    /// Notes which keys the file has, which the typed settings cannot tell from their defaults.
    pub(super) fn read_written(&mut self, bytes: &[u8]) -> Result<()> {
        if self.entries.is_empty() {
            return Ok(());
        }
        let file = Overlay::read(&super::yaml::decode(bytes)?)?;
        let servers = file.get("servers");
        for (entry, (_, written)) in
            Arc::make_mut(&mut self.entries).iter_mut().zip(servers.children())
        {
            entry.written = written;
        }
        self.top_level = Arc::new(file);
        Ok(())
    }
}

impl Entry {
    pub fn is_by_world(&self) -> bool {
        !self.worlds.is_empty()
    }

    /// Its hosts or its worlds, for the owner to read.
    pub fn matches(&self) -> String {
        let hosts = self.hosts.iter().map(ToString::to_string);
        Vec::from_iter(hosts.chain(self.worlds.iter().map(ToString::to_string))).join(", ")
    }

    /// Whether the entry has this key, or one under it.
    pub fn sets(&self, path: &str) -> bool {
        self.written.keys().iter().any(|key| rules::is_under(key, path))
    }

    /// `proxy` is covered as typed values, since flags and variables change the top level's.
    fn cover(&self, proxy: &mut Proxy) {
        let own = &self.proxy;
        if self.sets("proxy.backend") {
            proxy.backend = own.backend.clone();
        }
        if self.sets("proxy.forwarding") {
            proxy.forwarding = own.forwarding;
        }
        if self.sets("proxy.forwarding_secret_file") {
            proxy.forwarding_secret_file.clone_from(&own.forwarding_secret_file);
            proxy.has_own_secret = true;
        }
        if self.sets("proxy.compression") {
            proxy.compression = own.compression;
        }
        if self.sets("proxy.proxy_protocol.send") {
            proxy.proxy_protocol.send = own.proxy_protocol.send;
        }
        if self.sets("proxy.proxy_protocol.send_version") {
            proxy.proxy_protocol.send_version = own.proxy_protocol.send_version;
        }
    }
}

impl Config {
    /// The top level with these entries laid over it in turn. The result has no `servers`.
    pub fn under(&self, entries: &[&Entry]) -> Result<Self> {
        let mut config = Self { servers: Servers::default(), ..self.clone() };
        let section = |name| {
            let mut section = self.servers.top_level.get(name);
            entries.iter().for_each(|entry| section.cover_with(&entry.written.get(name)));
            section
        };
        (config.permissions, config.panda) =
            (section("permissions").parse()?, section("panda").parse()?);
        config.panda.server_id.clone_from(&self.panda.server_id);
        for entry in entries.iter().filter(|entry| !entry.is_by_world()) {
            entry.cover(&mut config.proxy);
            config.panda.server_id.clone_from(&entry.name);
        }
        validate::check(&config)?;
        Ok(config)
    }

    /// Each entry with its settings. Those that `check_servers` refuses are left out.
    pub fn entries(&self) -> impl Iterator<Item = (&Entry, Self)> {
        self.servers.all().iter().filter_map(|entry| Some((entry, self.under(&[entry]).ok()?)))
    }
}

impl<'de> Deserialize<'de> for Servers {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Servers {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a name for each server, such as `creative:`, with no dash before it")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self, A::Error> {
        let mut entries: Vec<Entry> = Vec::new();
        while let Some((Parsed::<String>(name), entry)) = map.next_entry::<_, Option<Entry>>()? {
            if name.chars().count() > MAX_NAME_CHARS || name.contains(char::is_control) {
                let expected = format!("expected names of up to {MAX_NAME_CHARS} characters");
                return Err(A::Error::custom(expected));
            }
            if entries.iter().any(|other| other.name == name) {
                return Err(A::Error::custom(format!("{name} is listed twice")));
            }
            if entries.len() == MAX_ENTRIES {
                return Err(A::Error::custom(format!("expected at most {MAX_ENTRIES} entries")));
            }
            entries.push(Entry { name, ..entry.unwrap_or_default() });
        }
        Ok(Self { entries: Arc::new(entries), ..self })
    }
}
