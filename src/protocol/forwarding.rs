//! The formats in which a proxy tells a backend who a player is.

use std::net::IpAddr;

use aws_lc_rs::hmac;
use serde::{Deserialize, Serialize};
use uuid::Uuid;
use valence_protocol::{Encode, RawBytes, VarInt};

use super::login::{Handshake, LoginStart, Query};
use super::release::since;
use crate::profile::Identity;
use crate::wire::{self, WireError};

pub const VELOCITY_CHANNEL: &str = "velocity:player_info";

/// A profile, in the session server's JSON.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Account {
    #[serde(serialize_with = "uuid::serde::simple::serialize")]
    pub id: Uuid,
    pub name: String,
    /// The skin is one of these.
    #[serde(default)]
    pub properties: Vec<Property>,
}

#[derive(Clone, Debug, Deserialize, Encode, Serialize)]
pub struct Property {
    name: String,
    value: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    signature: Option<String>,
}

impl Account {
    pub fn offline(name: &str) -> Self {
        let Identity { name, id, .. } = Identity::offline(name);
        Self { id, name, properties: Vec::new() }
    }

    pub fn identity(&self) -> Identity {
        Identity { name: self.name.clone(), id: self.id, is_bedrock: false }
    }
}

/// Login queries, which Velocity's format needs, came with 1.13.
pub fn has_queries(protocol: i32) -> bool {
    protocol >= since::V1_13
}

/// Puts BungeeCord's fields in the host, with BungeeGuard's token if there is one.
pub fn add_bungee_data(
    handshake: &mut Handshake,
    address: IpAddr,
    account: &Account,
    token: Option<&str>,
) {
    let unsigned = |name: &str, value: &str| Property {
        name: name.into(),
        value: value.into(),
        signature: Some(String::new()),
    };
    let (host, marker) = handshake.host_and_marker();
    let mut properties = account.properties.clone();
    // The marker's NULs would add fields, so Forge's forwarding mods look for it here.
    if !marker.is_empty() {
        properties.push(unsigned("forgeClient", "true"));
        properties.push(unsigned("extraData", &marker.replace('\0', "\u{1}")));
    }
    properties.extend(token.map(|token| unsigned("bungeeguard-token", token)));
    let (id, properties) = (account.id.simple(), serde_json::json!(properties));
    handshake.host = format!("{host}\0{address}\0{id}\0{properties}");
}

/// The answer to a query on `VELOCITY_CHANNEL`, whose one byte is the newest version it reads.
pub fn velocity_answer(
    query: &Query,
    secret: &str,
    address: IpAddr,
    account: &Account,
    start: &LoginStart,
) -> Result<Vec<u8>, WireError> {
    let asked = query.data.first().copied().unwrap_or(1);
    let (version, key) = match (start.protocol, &start.key) {
        (since::V1_19_3.., _) if asked >= 4 => (4, Vec::new()),
        (since::V1_19, Some(key)) if asked >= 2 => (2, encoded(key)?),
        (since::V1_19_1, Some(key)) if asked >= 3 => (3, encoded((key, Some(account.id)))?),
        _ => (1, Vec::new()),
    };
    let Account { id, name, properties } = account;
    let data =
        encoded((VarInt(version), address.to_string(), id, name, properties, RawBytes(&key)))?;
    let signature = hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, secret.as_bytes()), &data);
    query.answer(Some(&[signature.as_ref(), &data].concat()))
}

fn encoded(fields: impl Encode) -> Result<Vec<u8>, WireError> {
    Ok(wire::packet(0, fields)?.split_off(1))
}
