//! Typed settings. `config/panda.yml` documents every key.

mod address;
mod colors;
mod coordinates;
mod game_data;
mod message_files;
pub mod model;
mod operations;
mod panda;
mod permissions;
mod places;
pub mod proxy;
mod secret;
mod servers;
mod source;
pub mod sources;
mod storage;
#[cfg(test)]
mod tests;
mod unfinished;
pub mod url_template;
mod validate;
mod values;
mod yaml;

use std::path::Path;

use anyhow::{Context, Result};
use serde::Deserialize;

pub use address::Address;
pub use coordinates::{BadCoordinates, TypedCoordinates};
pub use game_data::{GameDataSettings, WikiUrl};
pub use model::Model;
pub use operations::{Admin, Limits, Log, LogFormat};
pub use panda::{Panda, Perception};
pub use permissions::{Grant, Permissions};
pub use places::{MAX_PLACE_NAME_CHARS, PublishedPlace};
pub use proxy::{CompressionMode, Forwarding, Proxy};
pub use secret::read_secret;
pub use servers::{Entry, Servers, WorldName};
pub use source::{DEFAULT_FILE, Source};
pub use storage::{Storage, StoreUrl};
use values::section;
pub use values::{CommandEntry, HttpUrl, Pattern};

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
    pub admin: Admin,
    #[serde(deserialize_with = "section")]
    pub log: Log,
    #[serde(deserialize_with = "section")]
    pub permissions: Permissions,
    #[serde(deserialize_with = "section")]
    pub panda: Panda,
    #[serde(deserialize_with = "section")]
    pub servers: Servers,
}

impl Config {
    fn load(path: &Path, complete: impl FnOnce(&mut Self)) -> Result<Self> {
        let bytes =
            std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        Self::parse_with(&bytes, complete).with_context(|| path.display().to_string())
    }

    pub fn parse(bytes: &[u8]) -> Result<Self> {
        Self::parse_with(bytes, |_| {})
    }

    /// Calls `complete` before the settings are validated, since it may supply a missing one.
    fn parse_with(bytes: &[u8], complete: impl FnOnce(&mut Self)) -> Result<Self> {
        let mut config: Self = yaml::parse(bytes)?;
        complete(&mut config);
        validate::check(&config).map_err(|error| yaml::with_line(bytes, error))?;
        config.servers.read_written(bytes)?;
        config.check_servers().map_err(|error| yaml::with_line(bytes, error))?;
        Ok(config)
    }
}

/// A text file of the owner's, in any encoding that the config itself may have.
pub fn read_text(path: &Path) -> Result<String> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    yaml::decode(&bytes).with_context(|| path.display().to_string())
}
