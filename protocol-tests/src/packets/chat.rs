//! Chat and commands, with the secure chat fields that travel on them.

use anyhow::{Result, ensure};
use serde_json::{Value, json};
use uuid::Uuid;

use super::{clientbound, serverbound};
use crate::Version;
use crate::signing::{self, Signature};
use crate::wire::{Reader, Writer};

/// How many signed messages the last-seen window covers.
pub const WINDOW: usize = 20;

/// A chat line or command from the player.
#[derive(Clone, Debug, PartialEq)]
pub struct Utterance {
    pub is_command: bool,
    pub text: String,
    /// From 1.20.5 an unsigned command has none.
    pub seal: Option<Seal>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Seal {
    pub millis: i64,
    pub salt: i64,
    /// With the argument's name, which is empty for a chat line.
    pub signature: Option<(String, Signature)>,
    pub offset: i32,
    /// Bit 0 is the oldest message in the window.
    pub acknowledged: u32,
    pub checksum: u8,
}

impl Utterance {
    pub fn write(&self, version: Version) -> Writer {
        let name = match (self.is_command, &self.seal) {
            (false, _) => "chat_message",
            (true, Some(_)) if version.0 >= 766 => "chat_command_signed",
            (true, _) => "chat_command",
        };
        let out = serverbound(version, name).string(&self.text);
        let Some(seal) = &self.seal else { return out };
        // An option and a list of at most one have the same prefix.
        out.i64(seal.millis)
            .i64(seal.salt)
            .option(seal.signature.as_ref(), |out, (argument, signature)| {
                out.when(self.is_command, |out| out.string(argument)).raw(signature)
            })
            .varint(seal.offset)
            .raw(&seal.acknowledged.to_le_bytes()[..3])
            .when(version.0 >= 770, |out| out.u8(seal.checksum))
    }

    pub fn read(version: Version, packet: &str, input: &mut Reader) -> Result<Self> {
        let is_command = packet != "chat_message";
        let text = input.string()?;
        let limit = if is_command && version.0 >= 766 { 32_767 } else { 256 };
        ensure!(text.encode_utf16().count() <= limit, "the text is over {limit} characters");
        let sealed = packet != "chat_command" || version.0 < 766;
        let seal = sealed.then(|| Seal::read(version, is_command, input)).transpose()?;
        input.end().map(|()| Self { is_command, text, seal })
    }
}

impl Seal {
    fn read(version: Version, is_command: bool, input: &mut Reader) -> Result<Self> {
        Ok(Self {
            millis: input.i64()?,
            salt: input.i64()?,
            signature: input.option(|input| {
                Ok((if is_command { input.string()? } else { String::new() }, input.array()?))
            })?,
            offset: input.varint()?,
            acknowledged: input.array().map(|[a, b, c]| u32::from_le_bytes([a, b, c, 0]))?,
            checksum: if version.0 >= 770 { input.u8()? } else { 0 },
        })
    }
}

pub fn acknowledgement(version: Version, offset: i32) -> Writer {
    serverbound(version, "message_acknowledgement").varint(offset)
}

pub fn session(version: Version, session: Uuid, key_owner: Uuid) -> Writer {
    let out = serverbound(version, "chat_session_update").uuid(session).i64(i64::MAX);
    out.bytes(&[0x30; 294]).bytes(&signing::key_certificate(key_owner))
}

pub fn system(version: Version, component: &Value) -> Writer {
    clientbound(version, "system_chat").text(version, component).bool(false)
}

/// Another player's signed line, the `index`th that this client has been sent.
pub fn from_player(version: Version, index: i32, text: &str, signature: &Signature) -> Writer {
    clientbound(version, "player_chat")
        .when(version.0 >= 770, |out| out.varint(index))
        .uuid(Uuid::from_u128(2))
        .varint(index)
        .option(Some(signature), |out, signature| out.raw(signature))
        .string(text)
        .i64(1_700_000_000_000)
        .i64(0)
        .varint(0)
        .bool(false)
        .varint(0)
        .varint((version.0 >= 767).into())
        .text(version, &json!({ "text": "Player2" }))
        .bool(false)
}

/// Returns the signature, if the line has one.
pub fn read_from_player(version: Version, input: &mut Reader) -> Result<Option<Signature>> {
    if version.0 >= 770 {
        input.varint()?;
    }
    input.uuid()?;
    input.varint()?;
    input.option(Reader::array)
}
