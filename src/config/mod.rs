//! Typed settings. `config/panda.yml` documents every key.

mod address;
pub mod model;
mod permissions;
pub mod sources;
#[cfg(test)]
mod tests;
mod validate;
mod values;
mod yaml;

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use serde::Deserialize;

pub use address::Address;
pub use model::Model;
pub use permissions::{Grant, Permissions};
pub use values::{CommandEntry, HttpUrl, Pattern};
use values::{flag, list, optional, parsed, seconds, section};

/// The whole file. Every key is optional.
#[derive(Clone, Debug, Default, Deserialize, PartialEq)]
#[serde(default, deny_unknown_fields, expecting = "sections such as `proxy:`")]
pub struct Config {
    #[serde(deserialize_with = "section")]
    pub proxy: Proxy,
    #[serde(deserialize_with = "section")]
    pub model: Model,
    #[serde(deserialize_with = "section")]
    pub storage: Storage,
    #[serde(deserialize_with = "section")]
    admin: Admin,
    #[serde(deserialize_with = "section")]
    pub permissions: Permissions,
    #[serde(deserialize_with = "section")]
    pub panda: Panda,
}

impl Config {
    pub fn load(path: &Path) -> Result<Self> {
        let bytes =
            std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        Self::parse(&bytes).with_context(|| path.display().to_string())
    }

    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let config: Self = yaml::parse(bytes)?;
        validate::check(&config)?;
        Ok(config)
    }
}

#[derive(Clone, Debug, Deserialize, PartialEq)]
#[serde(default, deny_unknown_fields, expecting = "indented keys")]
pub struct Proxy {
    #[serde(deserialize_with = "parsed")]
    pub listen: Address,
    #[serde(deserialize_with = "parsed")]
    pub backend: Address,
    #[serde(deserialize_with = "flag")]
    pub online_mode: bool,
    #[serde(deserialize_with = "parsed")]
    pub session_server: HttpUrl,
    #[serde(deserialize_with = "parsed")]
    forwarding: String,
    #[serde(deserialize_with = "parsed")]
    forwarding_secret_file: String,
    #[serde(deserialize_with = "section")]
    proxy_protocol: ProxyProtocol,
}

impl Default for Proxy {
    fn default() -> Self {
        Self {
            listen: Address::new("0.0.0.0", 25565),
            backend: Address::new("127.0.0.1", 25566),
            online_mode: true,
            session_server: HttpUrl::mojang_session_server(),
            forwarding: "none".into(),
            forwarding_secret_file: "forwarding.secret".into(),
            proxy_protocol: ProxyProtocol::default(),
        }
    }
}

#[derive(Clone, Debug, Default, Deserialize, PartialEq)]
#[serde(default, deny_unknown_fields, expecting = "indented keys")]
struct ProxyProtocol {
    #[serde(deserialize_with = "list")]
    accept_from: Vec<String>,
    #[serde(deserialize_with = "flag")]
    send: bool,
}

#[derive(Clone, Debug, Deserialize, PartialEq)]
#[serde(default, deny_unknown_fields, expecting = "indented keys")]
pub struct Storage {
    #[serde(deserialize_with = "parsed")]
    url: String,
}

impl Storage {
    /// The SQLite file that the URL names.
    pub fn path(&self) -> &Path {
        Path::new(self.url.strip_prefix("sqlite://").unwrap_or_default())
    }
}

impl Default for Storage {
    fn default() -> Self {
        Self { url: "sqlite://panda.db".into() }
    }
}

#[derive(Clone, Debug, Default, Deserialize, PartialEq)]
#[serde(default, deny_unknown_fields, expecting = "indented keys")]
struct Admin {
    #[serde(deserialize_with = "optional")]
    listen: Option<String>,
}

#[derive(Clone, Debug, Deserialize, PartialEq)]
#[serde(default, deny_unknown_fields, expecting = "indented keys")]
pub struct Panda {
    /// `None` leaves all chat alone.
    #[serde(deserialize_with = "optional")]
    pub trigger_word: Option<String>,
    #[serde(deserialize_with = "parsed")]
    pub server_id: String,
    #[serde(deserialize_with = "flag")]
    pub worlds_by_seed: bool,
    #[serde(deserialize_with = "optional")]
    login_gate: Option<String>,
    #[serde(deserialize_with = "section")]
    pub agent: Agent,
    #[serde(deserialize_with = "section")]
    pub perception: Perception,
    #[serde(deserialize_with = "section")]
    pub command_awareness: CommandAwareness,
    #[serde(deserialize_with = "section")]
    pub sources: sources::SourceSettings,
}

impl Default for Panda {
    fn default() -> Self {
        Self {
            trigger_word: Some("@panda".into()),
            server_id: "default".into(),
            worlds_by_seed: true,
            login_gate: None,
            agent: Agent::default(),
            perception: Perception::default(),
            command_awareness: CommandAwareness::default(),
            sources: sources::SourceSettings::default(),
        }
    }
}

#[derive(Clone, Debug, Deserialize, PartialEq)]
#[serde(default, deny_unknown_fields, expecting = "indented keys")]
pub struct Agent {
    #[serde(deserialize_with = "flag")]
    pub proactive: bool,
    #[serde(deserialize_with = "parsed")]
    pub max_steps: usize,
    #[serde(deserialize_with = "parsed")]
    pub max_tool_calls: usize,
}

impl Default for Agent {
    fn default() -> Self {
        Self { proactive: true, max_steps: 8, max_tool_calls: 16 }
    }
}

#[derive(Clone, Debug, Deserialize, PartialEq)]
#[serde(default, deny_unknown_fields, expecting = "indented keys")]
pub struct Perception {
    #[serde(deserialize_with = "flag")]
    pub enabled: bool,
    #[serde(deserialize_with = "flag")]
    pub proactive: bool,
    #[serde(rename = "suggestion_seconds", deserialize_with = "seconds")]
    pub tip_gap: Duration,
    #[serde(deserialize_with = "parsed")]
    pub routine_per_half_hour: usize,
    #[serde(rename = "observe_seconds", deserialize_with = "seconds")]
    pub observe_gap: Duration,
    #[serde(deserialize_with = "flag")]
    pub death_tip_always: bool,
    #[serde(deserialize_with = "optional")]
    pub despawn_seconds: Option<u32>,
}

impl Default for Perception {
    fn default() -> Self {
        Self {
            enabled: true,
            proactive: true,
            tip_gap: Duration::from_secs(900),
            routine_per_half_hour: 2,
            observe_gap: Duration::from_secs(30),
            death_tip_always: false,
            despawn_seconds: Some(300),
        }
    }
}

#[derive(Clone, Debug, Deserialize, PartialEq)]
#[serde(default, deny_unknown_fields, expecting = "indented keys")]
pub struct CommandAwareness {
    #[serde(deserialize_with = "flag")]
    pub enabled: bool,
    #[serde(deserialize_with = "flag")]
    pub allow_execution: bool,
    #[serde(deserialize_with = "parsed")]
    executor: String,
    #[serde(deserialize_with = "parsed")]
    pub max_executions: usize,
    #[serde(rename = "confirmation_ttl_seconds", deserialize_with = "seconds")]
    pub confirmation_ttl: Duration,
    #[serde(deserialize_with = "list")]
    pub allowed_commands: Vec<CommandEntry>,
    #[serde(deserialize_with = "list")]
    pub blocked_commands: Vec<CommandEntry>,
    #[serde(deserialize_with = "list")]
    pub error_patterns: Vec<Pattern>,
}

impl Default for CommandAwareness {
    fn default() -> Self {
        let entries = |roots: &str| roots.split(' ').flat_map(str::parse).collect();
        let errors = [
            r"Unknown command\..*",
            "Error: .*",
            r"You do not have access to that command\.",
            "I'm sorry, but you do not have permission.*",
        ];
        Self {
            enabled: true,
            allow_execution: false,
            executor: "player".into(),
            max_executions: 3,
            confirmation_ttl: Duration::from_secs(60),
            allowed_commands: entries("help spawn home warp tpa balance"),
            blocked_commands: entries("op deop stop restart reload execute sudo panda pandaadmin"),
            error_patterns: errors.into_iter().flat_map(str::parse).collect(),
        }
    }
}
