//! The handshake and the login phase, whose ids are the same in every release.

use serde_json::json;
use uuid::Uuid;
use valence_protocol::{Decode, Encode, RawBytes, VarInt};

use super::release::since;
use crate::wire::{self, Reader, WireError};

#[derive(Debug, Decode, Encode)]
pub struct Handshake {
    pub protocol: VarInt,
    pub host: String,
    pub port: u16,
    pub intent: VarInt,
}

impl Handshake {
    pub fn decode(packet: &[u8]) -> Result<Self, WireError> {
        let handshake: Self = body(packet, 0)?.read()?;
        match handshake.intent.0 {
            1..=3 => Ok(handshake),
            other => Err(WireError::OutOfRange { what: "the intent", value: other.into() }),
        }
    }

    pub fn is_status(&self) -> bool {
        self.intent.0 == 1
    }

    /// Keeps the host and Forge's marker. Anything else after a NUL is how proxies vouch for a
    /// player, and a backend that trusts this proxy would believe it.
    pub fn drop_forwarding_data(&mut self) {
        let Some((host, suffix)) = self.host.split_once('\0') else { return };
        let marker = suffix.strip_suffix('\0').unwrap_or(suffix);
        if !matches!(marker.trim_end_matches(|c: char| c.is_ascii_digit()), "FML" | "FORGE") {
            self.host = host.to_owned();
        }
    }

    pub fn encode(&self) -> Result<Vec<u8>, WireError> {
        wire::packet(0, self)
    }
}

pub struct LoginStart {
    pub name: String,
    /// The player's chat key, which on 1.19 to 1.19.2 signs the encryption challenge.
    pub key: Option<Vec<u8>>,
    /// All that follows the name.
    tail: Vec<u8>,
    protocol: i32,
}

impl LoginStart {
    pub fn decode(packet: &[u8], protocol: i32) -> Result<Self, WireError> {
        let mut reader = body(packet, 0)?;
        let name: &str = reader.read()?;
        let is_odd = |c: char| c.is_control() || c.is_whitespace() || c == '§';
        if !(1..=16).contains(&name.encode_utf16().count()) || name.contains(is_odd) {
            return Err(WireError::Malformed("the player's name"));
        }
        let tail = reader.rest().to_vec();
        let key = match (since::V1_19..since::V1_19_3).contains(&protocol) {
            true => reader.read::<Option<(i64, &[u8])>>()?.map(|(_, key)| key.to_vec()),
            false => None,
        };
        Ok(Self { name: name.to_owned(), key, tail, protocol })
    }

    pub fn encode(&self) -> Result<Vec<u8>, WireError> {
        wire::packet(0, (&self.name, RawBytes(&self.tail)))
    }

    /// Replaces what the client claimed with what the session server vouched for. The key goes,
    /// since it is signed for a UUID that an offline backend does not use.
    pub fn vouch(&mut self, name: String, id: Uuid) {
        let id = id.as_bytes();
        self.name = name;
        self.tail = match self.protocol {
            ..since::V1_19 => Vec::new(),
            since::V1_19 => vec![0],
            since::V1_19_1 => [&[0, 1][..], id].concat(),
            since::V1_19_3..since::V1_20_2 => [&[1][..], id].concat(),
            // A later release may add fields after the UUID.
            since::V1_20_2.. => [id, self.tail.get(16..).unwrap_or_default()].concat(),
        };
    }
}

pub fn encryption_request(protocol: i32, key: &[u8], token: &[u8]) -> Result<Vec<u8>, WireError> {
    let short = |bytes: &[u8]| bytes.len() as u16;
    match protocol {
        ..since::V1_8 => {
            wire::packet(1, ("", short(key), RawBytes(key), short(token), RawBytes(token)))
        }
        since::V1_8..since::V1_20_5 => wire::packet(1, ("", key, token)),
        since::V1_20_5.. => wire::packet(1, ("", key, token, true)),
    }
}

pub struct EncryptionResponse<'a> {
    pub secret: &'a [u8],
    pub proof: Proof<'a>,
}

pub enum Proof<'a> {
    EncryptedToken(&'a [u8]),
    /// The token and this salt, signed with the key from Login Start.
    Signature {
        salt: i64,
        signature: &'a [u8],
    },
}

impl<'a> EncryptionResponse<'a> {
    pub fn decode(packet: &'a [u8], protocol: i32) -> Result<Self, WireError> {
        let array = |reader: &mut Reader<'a>| match protocol < since::V1_8 {
            true => reader.read::<u16>().and_then(|len| reader.take(len.into())),
            false => reader.read(),
        };
        let mut reader = body(packet, 1)?;
        let secret = array(&mut reader)?;
        let may_sign = (since::V1_19..since::V1_19_3).contains(&protocol);
        let proof = match may_sign && !reader.read::<bool>()? {
            true => Proof::Signature { salt: reader.read()?, signature: reader.read()? },
            false => Proof::EncryptedToken(array(&mut reader)?),
        };
        Ok(Self { secret, proof })
    }
}

/// What the backend says while logging a player in.
pub enum BackendReply {
    Disconnect,
    EncryptionRequest,
    /// With the UUID that the backend gave the player. Only releases from 1.16 send it as bytes.
    Success(Option<Uuid>),
    Compression(i32),
    /// A plugin query, a cookie request, or something newer.
    Other,
}

impl BackendReply {
    pub fn decode(packet: &[u8]) -> Result<Self, WireError> {
        let mut reader = Reader::new(packet);
        Ok(match reader.var_int()? {
            0 => Self::Disconnect,
            1 => Self::EncryptionRequest,
            2 => Self::Success(reader.read().ok()),
            3 => Self::Compression(reader.var_int()?),
            _ => Self::Other,
        })
    }
}

/// Login Start and Encryption Response, which the proxy has already had from this client.
pub fn restarts_login(id: i32) -> bool {
    id == 0 || id == 1
}

pub(super) const ACKNOWLEDGED: i32 = 3;

pub fn disconnect(reason: &str) -> Result<Vec<u8>, WireError> {
    wire::packet(0, json!({ "text": reason }).to_string())
}

fn body(packet: &[u8], expected: i32) -> Result<Reader<'_>, WireError> {
    let mut reader = Reader::new(packet);
    match reader.var_int()? {
        id if id == expected => Ok(reader),
        id => Err(WireError::OutOfRange { what: "the packet id", value: id.into() }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_forge_markers_survive_in_the_host() {
        for (sent, forwarded) in [
            ("MC.Example.com.\0FML3\0", "MC.Example.com.\0FML3\0"),
            ("a\0FML\0", "a\0FML\0"),
            ("a\0FORGE1", "a\0FORGE1"),
            ("a\x00127.0.0.1\x000123456789abcdef0123456789abcdef", "a"),
            ("a\0FML\x000123456789abcdef0123456789abcdef", "a"),
        ] {
            let (protocol, intent) = (VarInt(763), VarInt(2));
            let mut handshake = Handshake { protocol, host: sent.into(), port: 1, intent };
            handshake.drop_forwarding_data();
            assert_eq!(handshake.host, forwarded);
        }
    }
}
