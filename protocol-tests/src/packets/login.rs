//! The handshake and login, whose ids are the same in every release.

use anyhow::{Result, ensure};
use uuid::Uuid;

use super::{clientbound_in, serverbound_in};
use crate::version::Phase::Login;
use crate::wire::{Reader, Writer};
use crate::{Player, Version};

pub(super) const CLIENTBOUND: [&str; 6] =
    ["disconnect", "encryption_begin", "success", "compress", "plugin_request", "cookie_request"];
pub(super) const SERVERBOUND: [&str; 5] =
    ["login_start", "encryption_begin", "plugin_response", "login_acknowledged", "cookie_response"];

#[derive(Clone, Debug, PartialEq)]
pub struct Handshake {
    pub version: Version,
    pub host: String,
    pub port: u16,
    pub intent: i32,
}

impl Handshake {
    pub const STATUS: i32 = 1;
    pub const LOGIN: i32 = 2;
    pub const TRANSFER: i32 = 3;

    pub fn new(player: &Player, intent: i32) -> Self {
        Self { version: player.version, host: player.host.clone(), port: 25565, intent }
    }

    pub fn write(&self) -> Writer {
        Writer::packet(0)
            .varint(self.version.0)
            .string(&self.host)
            .u16(self.port)
            .varint(self.intent)
    }

    pub fn read(packet: &[u8]) -> Result<Self> {
        let mut input = Reader(packet);
        ensure!(input.varint()? == 0, "the first packet is not a handshake");
        let (version, host) = (Version(input.varint()?), input.string()?);
        let handshake = Self { version, host, port: input.u16()?, intent: input.varint()? };
        input.end().map(|()| handshake)
    }
}

pub fn start(player: &Player) -> Writer {
    let protocol = player.version.0;
    serverbound_in(Login, player.version, "login_start")
        .string(&player.name)
        .when(matches!(protocol, 759 | 760), |out| out.bool(false))
        .when(matches!(protocol, 760..=763), |out| out.bool(true))
        .when(protocol >= 760, |out| out.uuid(player.account_id()))
}

/// Returns the name.
pub fn read_start(version: Version, packet: &[u8]) -> Result<String> {
    let mut input = Reader(packet);
    ensure!(input.varint()? == 0, "the second packet is not Login Start");
    let name = input.string()?;
    if matches!(version.0, 759 | 760) {
        ensure!(!input.bool()?, "the scripted client has no login key");
    }
    if version.0 >= 764 || (version.0 >= 760 && input.bool()?) {
        input.uuid()?;
    }
    input.end().map(|()| name)
}

pub fn success(version: Version, id: Uuid, name: &str) -> Writer {
    let out = clientbound_in(Login, version, "success");
    let out = if version.0 < 735 { out.string(&id.to_string()) } else { out.uuid(id) };
    out.string(name)
        .when(version.0 >= 759, |out| out.varint(0))
        .when(matches!(version.0, 766 | 767), |out| out.bool(true))
        .when(version.0 >= 776, |out| out.uuid(Uuid::max()))
}

pub fn read_success(version: Version, input: &mut Reader) -> Result<Uuid> {
    let id = if version.0 < 735 { input.string()?.parse()? } else { input.uuid()? };
    input.string()?;
    if version.0 >= 759 {
        input
            .list(|input| Ok((input.string()?, input.string()?, input.option(Reader::string)?)))?;
    }
    input.take(match version.0 {
        766 | 767 => 1,
        776.. => 16,
        _ => 0,
    })?;
    input.end().map(|()| id)
}

pub(super) fn id(table: &[&str], name: &str) -> i32 {
    let position = table.iter().position(|entry| *entry == name);
    position.unwrap_or_else(|| panic!("login has no {name}")) as i32
}
