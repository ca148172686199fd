//! Who is connecting, and with what client.

use md5::{Digest, Md5};
use uuid::{Builder, Uuid};

use crate::Version;

#[derive(Clone, Debug)]
pub struct Player {
    pub version: Version,
    pub name: String,
    pub locale: String,
    /// The server address as the player typed it, with any mod loader's marker.
    pub host: String,
    pub chat_key: ChatKey,
}

/// When the client announces a key and starts signing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ChatKey {
    /// On an encrypted link whose Login Success carried the account's UUID.
    Vanilla,
    /// Always, with a key issued to the account.
    Account,
    /// Always, with a key that the backend accepts, as if it knew the player's real identity.
    Accepted,
}

impl Player {
    /// Named after the protocol, so that one player of each release can share a proxy.
    pub fn new(version: Version) -> Self {
        Self {
            version,
            name: format!("Player{}", version.0),
            locale: "en_us".to_owned(),
            host: "localhost".to_owned(),
            chat_key: ChatKey::Vanilla,
        }
    }

    pub fn numbered(self, number: usize) -> Self {
        Self { name: format!("Player{number}"), ..self }
    }

    pub fn speaking(self, locale: &str) -> Self {
        Self { locale: locale.to_owned(), ..self }
    }

    pub fn signing(self) -> Self {
        Self { chat_key: ChatKey::Accepted, ..self }
    }

    pub fn account_id(&self) -> Uuid {
        Builder::from_random_bytes(Md5::digest(&self.name).into()).into_uuid()
    }

    pub fn offline_id(&self) -> Uuid {
        offline_id(&self.name)
    }
}

impl From<Version> for Player {
    fn from(version: Version) -> Self {
        Self::new(version)
    }
}

pub(crate) fn offline_id(name: &str) -> Uuid {
    Builder::from_md5_bytes(Md5::digest(format!("OfflinePlayer:{name}")).into()).into_uuid()
}
