//! The handshake and the login phase, whose ids are the same in every release.

use serde_json::json;
use uuid::Uuid;
use valence_protocol::{Decode, Encode, RawBytes, VarInt};

use super::release::since;
use super::{floodgate, text};
use crate::text::{Phrase, plain_line};
use crate::wire::{self, Reader, WireError};

/// How much of a backend's refusal is parsed, and kept for the log. The player gets all of it.
const MAX_REASON_BYTES: usize = 8 << 10;
const MAX_REASON_CHARS: usize = 200;
/// In UTF-16, as Java counts.
pub(super) const MAX_NAME_UNITS: usize = 16;

#[derive(Clone, Debug, Decode, Encode)]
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

    /// The host, and Forge's marker with its NULs if that is all that follows. Anything else after
    /// a NUL is left out: it is forwarding data, and the backend would take it for this proxy's.
    pub fn host_and_marker(&self) -> (&str, &str) {
        let (host, suffix) = self.host.split_at(self.host.find('\0').unwrap_or(self.host.len()));
        // Floodgate looks for its data in every field, the first included.
        let host = if host.starts_with(floodgate::IDENTIFIER) { "" } else { host };
        let marker = suffix.get(1..).unwrap_or_default();
        let marker = marker.strip_suffix('\0').unwrap_or(marker);
        match marker.trim_end_matches(|c: char| c.is_ascii_digit()) {
            "FML" | "FORGE" => (host, suffix),
            _ => (host, ""),
        }
    }

    pub fn drop_forwarding_data(&mut self) {
        let (host, marker) = self.host_and_marker();
        self.host = [host, marker].concat();
    }

    pub fn encode(&self) -> Result<Vec<u8>, WireError> {
        wire::packet(0, self)
    }
}

#[derive(Clone)]
pub struct LoginStart {
    pub name: String,
    pub key: Option<ChatKey>,
    /// All that follows the name.
    tail: Vec<u8>,
    pub protocol: i32,
}

/// A player's chat key. Only 1.19 to 1.19.2 send it at login, and sign the challenge with it.
#[derive(Clone, Encode)]
pub struct ChatKey {
    expires: i64,
    pub public: Vec<u8>,
    signature: Vec<u8>,
}

impl LoginStart {
    pub fn new(name: &str, id: Uuid, protocol: i32) -> Result<Self, WireError> {
        let mut start = Self { name: String::new(), key: None, tail: Vec::new(), protocol };
        start.set_identity(name, id).map(|()| start)
    }

    pub fn decode(packet: &[u8], protocol: i32) -> Result<Self, WireError> {
        let mut reader = body(packet, 0)?;
        let name: &str = reader.read()?;
        if !is_name(name) {
            return Err(WireError::Malformed("the player's name"));
        }
        let tail = reader.rest().to_vec();
        let may_have_key = (since::V1_19..since::V1_19_3).contains(&protocol);
        let mut key = None;
        if may_have_key && reader.read()? {
            key = Some(ChatKey {
                expires: reader.read()?,
                public: reader.read::<&[u8]>()?.to_vec(),
                signature: reader.read::<&[u8]>()?.to_vec(),
            });
        }
        Ok(Self { name: name.to_owned(), key, tail, protocol })
    }

    pub fn encode(&self) -> Result<Vec<u8>, WireError> {
        wire::packet(0, (&self.name, RawBytes(&self.tail)))
    }

    /// Replaces the name and UUID that the client claimed with those of its account.
    pub fn set_identity(&mut self, name: &str, id: Uuid) -> Result<(), WireError> {
        name.clone_into(&mut self.name);
        let mut tail = match self.protocol {
            ..since::V1_19 => wire::packet(0, ()),
            since::V1_19 => wire::packet(0, &self.key),
            since::V1_19_1 => wire::packet(0, (&self.key, Some(id))),
            since::V1_19_3..since::V1_20_2 => wire::packet(0, Some(id)),
            // A later release may add fields after the UUID.
            since::V1_20_2.. => {
                wire::packet(0, (id, RawBytes(self.tail.get(16..).unwrap_or_default())))
            }
        }?;
        self.tail = tail.split_off(1);
        Ok(())
    }
}

/// Whether a server would take this as a player's name, and a log or a chat line can show it.
pub(super) fn is_name(name: &str) -> bool {
    let is_odd = |c: char| c.is_control() || c.is_whitespace() || c == '§';
    (1..=MAX_NAME_UNITS).contains(&name.encode_utf16().count()) && !name.contains(is_odd)
}

pub fn encryption_request(protocol: i32, key: &[u8], token: &[u8]) -> Result<Vec<u8>, WireError> {
    match protocol {
        ..since::V1_8 => wire::packet(1, ("", short_array(key), short_array(token))),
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
        let mut reader = body(packet, 1)?;
        let secret = array(&mut reader, protocol)?;
        let may_sign = (since::V1_19..since::V1_19_3).contains(&protocol);
        let proof = if may_sign && !reader.read::<bool>()? {
            Proof::Signature { salt: reader.read()?, signature: reader.read()? }
        } else {
            Proof::EncryptedToken(array(&mut reader, protocol)?)
        };
        Ok(Self { secret, proof })
    }
}

/// An online-mode backend's challenge.
pub struct EncryptionRequest {
    pub server_id: String,
    pub key: Vec<u8>,
    pub token: Vec<u8>,
}

impl EncryptionRequest {
    /// Both values are encrypted under the request's key.
    pub fn response(protocol: i32, secret: &[u8], token: &[u8]) -> Result<Vec<u8>, WireError> {
        match protocol {
            ..since::V1_8 => wire::packet(1, (short_array(secret), short_array(token))),
            since::V1_19..since::V1_19_3 => wire::packet(1, (secret, true, token)),
            _ => wire::packet(1, (secret, token)),
        }
    }
}

/// A login plugin request.
pub struct Query {
    transaction: VarInt,
    pub channel: String,
    pub data: Vec<u8>,
}

impl Query {
    /// The response packet. With no data, it says that the channel is unknown.
    pub fn answer(&self, data: Option<&[u8]>) -> Result<Vec<u8>, WireError> {
        wire::packet(2, (self.transaction, data.map(RawBytes)))
    }
}

/// What the backend says while logging a player in.
pub enum BackendReply {
    /// With the start of its reason.
    Disconnect(String),
    EncryptionRequest(EncryptionRequest),
    /// With the UUID that the backend gave the player.
    Success(Option<Uuid>),
    Compression(i32),
    Query(Query),
    /// A cookie request, or something newer.
    Other,
}

impl BackendReply {
    pub fn decode(packet: &[u8], protocol: i32) -> Result<Self, WireError> {
        let mut reader = Reader::new(packet);
        let r = &mut reader;
        Ok(match r.var_int()? {
            0 => {
                // Login text is JSON in every release.
                let is_short = packet.len() <= MAX_REASON_BYTES;
                let reason = is_short.then(|| text::decode(r, since::V1_20)).and_then(Result::ok);
                let reason = reason.as_ref().map(with_arguments);
                Self::Disconnect(plain_line(&reason.unwrap_or_default(), MAX_REASON_CHARS))
            }
            1 => Self::EncryptionRequest(EncryptionRequest {
                server_id: r.read::<&str>()?.to_owned(),
                key: array(r, protocol)?.to_vec(),
                token: array(r, protocol)?.to_vec(),
            }),
            2 if protocol < since::V1_16 => {
                Self::Success(r.read().ok().and_then(|id: &str| id.parse().ok()))
            }
            2 => Self::Success(r.read().ok()),
            3 => Self::Compression(r.var_int()?),
            4 => match r.read::<(VarInt, String)>() {
                Ok((transaction, channel)) => {
                    Self::Query(Query { transaction, channel, data: r.rest().to_vec() })
                }
                Err(_) => Self::Other,
            },
            _ => Self::Other,
        })
    }
}

/// Plain text, with each translation key followed by its arguments.
fn with_arguments(phrase: &Phrase) -> String {
    match phrase {
        Phrase::Plain(text) => text.clone(),
        Phrase::Sequence(parts) => parts.iter().map(with_arguments).collect(),
        Phrase::Translated { translate, with } => {
            with.iter().fold(translate.clone(), |text, it| format!("{text} {}", with_arguments(it)))
        }
    }
}

/// Whether the id is Login Start's or Encryption Response's, which a client may send only once.
pub fn restarts_login(id: i32) -> bool {
    id == 0 || id == 1
}

pub(super) const ACKNOWLEDGED: i32 = 3;

pub fn set_compression(threshold: i32) -> Result<Vec<u8>, WireError> {
    wire::packet(3, VarInt(threshold))
}

pub fn disconnect(reason: &str) -> Result<Vec<u8>, WireError> {
    wire::packet(0, json!({ "text": reason }).to_string())
}

fn array<'a>(reader: &mut Reader<'a>, protocol: i32) -> Result<&'a [u8], WireError> {
    if protocol < since::V1_8 {
        reader.read::<u16>().and_then(|len| reader.take(len.into()))
    } else {
        reader.read()
    }
}

/// An array as 1.7 writes it.
fn short_array(bytes: &[u8]) -> (u16, RawBytes<'_>) {
    (bytes.len() as u16, RawBytes(bytes))
}

pub(super) fn body(packet: &[u8], expected: i32) -> Result<Reader<'_>, WireError> {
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
            ("^Floodgate^>a!b\0^Floodgate^>a!b", ""),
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
