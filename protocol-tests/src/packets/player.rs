//! The player's own state: vitals, position, rank and settings.

use anyhow::Result;
use serde_json::Value;

use super::world::{self, DAMAGE_TYPES, ENTITY_ID, GameMode};
use super::{clientbound, serverbound, serverbound_in};
use crate::Version;
use crate::version::Phase;
use crate::wire::{Reader, Writer};

pub type Position = [f64; 3];

pub fn vitals(version: Version, health: f32, food: i32) -> Writer {
    clientbound(version, "update_health").f32(health).varint(food).f32(0.0)
}

pub fn operator_level(version: Version, entity: i32, level: u8) -> Writer {
    clientbound(version, "entity_status").i32(entity).u8(24 + level)
}

pub fn game_mode(version: Version, mode: GameMode) -> Writer {
    clientbound(version, "game_state_change").u8(3).f32((mode as u8).into())
}

pub fn damage(version: Version, kind: &str, attacker: Option<i32>) -> Writer {
    let source = attacker.map_or(0, |entity| entity + 1);
    let out = clientbound(version, "damage_event").varint(ENTITY_ID);
    out.varint(world::index(&DAMAGE_TYPES, kind)).varint(source).varint(source).bool(false)
}

pub fn death(version: Version, message: &Value) -> Writer {
    clientbound(version, "death_combat_event").varint(ENTITY_ID).text(version, message)
}

pub fn teleport(version: Version, id: i32, to: Position) -> Writer {
    let out = clientbound(version, "position");
    match version.0 {
        ..768 => facing(vector(out, to)).u8(0).varint(id),
        _ => facing(vector(vector(out.varint(id), to), [0.0; 3])).i32(0),
    }
}

pub fn read_teleport(version: Version, input: &mut Reader) -> Result<(i32, Position)> {
    let leading_id = (version.0 >= 768).then(|| input.varint()).transpose()?;
    let to = [input.f64()?, input.f64()?, input.f64()?];
    match leading_id {
        Some(id) => Ok((id, to)),
        None => input.take(9).and_then(|_| Ok((input.varint()?, to))),
    }
}

/// From 26.3 the acceptance holds the position, and no move follows it.
pub fn accept_teleport(version: Version, id: i32, to: Position) -> Vec<Writer> {
    let out = serverbound(version, "teleport_confirm").varint(id);
    match version.0 {
        ..777 => vec![out, step_and_turn(version, to)],
        _ => vec![facing(vector(out, to))],
    }
}

pub fn step(version: Version, to: Position) -> Writer {
    vector(serverbound(version, "position"), to).bool(true)
}

pub fn step_and_turn(version: Version, to: Position) -> Writer {
    facing(vector(serverbound(version, "position_look"), to)).bool(true)
}

pub fn start_digging(version: Version) -> Writer {
    serverbound(version, "block_dig").varint(0).i64(63).u8(1).varint(1)
}

pub fn settings(phase: Phase, version: Version, locale: &str) -> Writer {
    let out = serverbound_in(phase, version, "settings").string(locale).u8(10).varint(0);
    out.bool(true)
        .u8(0x7f)
        .varint(1)
        .bool(false)
        .bool(true)
        .when(version.0 >= 768, |out| out.varint(0))
}

fn vector(out: Writer, vector: Position) -> Writer {
    vector.into_iter().fold(out, Writer::f64)
}

fn facing(out: Writer) -> Writer {
    out.f32(90.0).f32(0.0)
}
