//! Floodgate's data: who a Bedrock player is, as Geyser seals it into the handshake's host.
//!
//! It is `^Floodgate^>`, a nonce in Base64, `!`, and the AES-GCM ciphertext in Base64. Inside are
//! twelve fields with NULs between them. None is a time, so the data is good for ever.

use std::net::IpAddr;

use aws_lc_rs::aead::{AES_128_GCM, Aad, LessSafeKey, Nonce, UnboundKey};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use uuid::Uuid;

use super::forwarding::Account;
use super::login::{Handshake, MAX_NAME_UNITS, is_name};

pub(super) const IDENTIFIER: &str = "^Floodgate^";
/// Stands for version 0 of the format.
const VERSION: char = '>';

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum FloodgateError {
    #[error("it is in a format that this version of Panda does not know")]
    UnknownFormat,
    #[error("it was not made with the key in proxy.floodgate_key_file")]
    Forged,
    #[error("it holds a name that a Java server cannot take")]
    BadName,
}

/// The key that Geyser and Floodgate share.
pub struct Key(LessSafeKey);

#[derive(Debug)]
pub struct BedrockPlayer {
    gamertag: String,
    pub xuid: u64,
    pub address: IpAddr,
    /// The Java account that they have linked. Geyser leaves it out, and Floodgate on a proxy adds it.
    pub link: Option<Account>,
}

/// The field of the host that claims to be Floodgate's data, if there is one.
pub fn find(handshake: &Handshake) -> Option<&str> {
    handshake.host.split('\0').find(|field| field.starts_with(IDENTIFIER))
}

/// Puts the data straight after the host, where Floodgate's own proxy plugins put it.
pub fn add(handshake: &mut Handshake, data: &str) {
    let end = handshake.host.find('\0').unwrap_or(handshake.host.len());
    handshake.host.insert_str(end, &format!("\0{data}"));
}

/// Whether Floodgate made this UUID from an Xbox id. No Java account has one like it.
pub fn is_bedrock_id(id: Uuid) -> bool {
    matches!(id.as_u64_pair(), (0, 1..))
}

/// A Java account as a link names it. `None` for a name that no login could have.
pub fn linked_account(name: &str, id: Uuid) -> Option<Account> {
    is_name(name).then(|| Account { id, name: name.to_owned(), properties: Vec::new() })
}

impl Key {
    /// `None` unless these are the 16 bytes of a `key.pem`, which in spite of its name is not text.
    pub fn new(bytes: &[u8]) -> Option<Self> {
        UnboundKey::new(&AES_128_GCM, bytes).ok().map(|key| Self(LessSafeKey::new(key)))
    }

    pub fn open(&self, data: &str) -> Result<BedrockPlayer, FloodgateError> {
        let sealed = data.strip_prefix(IDENTIFIER).and_then(|rest| rest.strip_prefix(VERSION));
        let plain = self.decrypt(sealed.ok_or(FloodgateError::UnknownFormat)?);
        let plain = plain.ok_or(FloodgateError::Forged)?;
        let player = str::from_utf8(&plain).ok().and_then(BedrockPlayer::parse);
        player.ok_or(FloodgateError::UnknownFormat)
    }

    fn decrypt(&self, sealed: &str) -> Option<Vec<u8>> {
        let (nonce, text) = sealed.split_once('!')?;
        let nonce = Nonce::try_assume_unique_for_key(&BASE64_STANDARD.decode(nonce).ok()?).ok()?;
        let mut text = BASE64_STANDARD.decode(text).ok()?;
        self.0.open_in_place(nonce, Aad::empty(), &mut text).ok().map(|plain| plain.to_vec())
    }
}

impl BedrockPlayer {
    fn parse(text: &str) -> Option<Self> {
        let fields = Vec::from_iter(text.split('\0'));
        let [_, gamertag, xuid, _, _, _, _, address, link, _, _, _] = fields[..] else {
            return None;
        };
        let link = match Vec::from_iter(link.split(';'))[..] {
            [name, java_id, _bedrock_id] => Some(linked_account(name, java_id.parse().ok()?)?),
            _ => None,
        };
        let xuid = xuid.parse().ok().filter(|xuid| *xuid != 0)?;
        Some(Self { gamertag: gamertag.to_owned(), xuid, address: address.parse().ok()?, link })
    }

    /// The identity that Floodgate gives them, where `prefix` is its `username-prefix`.
    pub fn account(self, prefix: &str) -> Result<Account, FloodgateError> {
        if let Some(link) = self.link {
            return Ok(link);
        }
        let whole = format!("{prefix}{}", self.gamertag.replace(' ', "_"));
        let name =
            String::from_utf16_lossy(&Vec::from_iter(whole.encode_utf16().take(MAX_NAME_UNITS)));
        let id = Uuid::from_u64_pair(0, self.xuid);
        is_name(&name)
            .then_some(Account { id, name, properties: Vec::new() })
            .ok_or(FloodgateError::BadName)
    }
}

#[cfg(test)]
mod tests {
    use protocol_tests::floodgate::{KEY, UNLINKED};

    use super::*;

    #[test]
    fn no_changed_or_shortened_data_opens() {
        let key = Key::new(KEY.as_bytes()).unwrap();
        assert_eq!(key.open(UNLINKED).unwrap().gamertag, "Bedrock Player 12");
        for at in 0..UNLINKED.len() {
            let (before, after) = (&UNLINKED[..at], &UNLINKED[at + 1..]);
            assert!(key.open(before).is_err(), "{at}");
            for changed in ["A", "!", "é", ""].map(|other| format!("{before}{other}{after}")) {
                assert_eq!(key.open(&changed).is_ok(), changed == UNLINKED, "{changed}");
            }
        }
    }
}
