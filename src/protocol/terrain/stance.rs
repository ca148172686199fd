//! The packets that say how the player moves: steps, flight, sneaking, riding and effects.

use valence_protocol::VarInt;

use crate::game::Position;
use crate::game::terrain::{Condition, TerrainEvent};
use crate::protocol::release::since;
use crate::wire::{Reader, WireError};

const ON_GROUND: u8 = 0x01;
const FLYING: u8 = 0x02;
const MAY_FLY: u8 = 0x04;
const SHIFT_KEY: u8 = 0x20;
const GLIDING: u8 = 0x80;
/// The index and the type of an entity's flags in its metadata.
const FLAGS_ENTRY: [u8; 2] = [0, 0];

#[derive(Clone, Copy, Debug)]
pub enum StancePacket {
    Move { has_position: bool, has_angles: bool },
    Teleport,
    Abilities,
    Flight,
    Action,
    Input,
    Metadata,
    Passengers,
    Attach,
    EntityRemoved,
    EntitiesRemoved,
    Effect { begins: bool },
}

pub struct StanceReader {
    protocol: i32,
    pub vehicle: Option<i32>,
}

impl StanceReader {
    pub fn new(protocol: i32) -> Self {
        Self { protocol, vehicle: None }
    }

    pub fn read(
        &mut self,
        packet: StancePacket,
        r: &mut Reader<'_>,
        player: Option<i32>,
    ) -> Result<Option<TerrainEvent>, WireError> {
        let change = match packet {
            StancePacket::Move { has_position, has_angles } => {
                return movement(r, has_position, has_angles).map(Some);
            }
            StancePacket::Teleport => return Ok(Some(TerrainEvent::Displaced)),
            StancePacket::Abilities => {
                let flags: u8 = r.read()?;
                let (is_flying, may_fly) = (flags & FLYING != 0, flags & MAY_FLY != 0);
                return Ok(Some(TerrainEvent::Abilities { is_flying, may_fly }));
            }
            StancePacket::Flight => Some((Condition::Flying, r.read::<u8>()? & FLYING != 0)),
            StancePacket::Action => self.action(r)?,
            // Until then the key's state came as an action, and some clients sent only that.
            StancePacket::Input if self.protocol < since::V1_21_6 => None,
            StancePacket::Input => Some((Condition::Sneaking, r.read::<u8>()? & SHIFT_KEY != 0)),
            StancePacket::Passengers => self.passengers(r, player)?,
            // From 1.9 it is only for leads, and before then there was no gliding.
            StancePacket::Attach if self.protocol >= since::V1_9 => None,
            StancePacket::Metadata if self.protocol < since::V1_9 => None,
            StancePacket::Attach => self.attach(r, player)?,
            StancePacket::EntityRemoved => {
                let gone = r.var_int()?;
                self.vehicle.take_if(|ridden| *ridden == gone).map(|_| (Condition::Riding, false))
            }
            StancePacket::EntitiesRemoved => {
                let is_gone = self.vehicle.is_some() && lists(r, self.vehicle)?;
                self.vehicle.take_if(|_| is_gone).map(|_| (Condition::Riding, false))
            }
            StancePacket::Metadata | StancePacket::Effect { .. }
                if Some(r.var_int()?) != player =>
            {
                None
            }
            // Entries come in index order, so the flags are first if they are there.
            StancePacket::Metadata if r.rest().starts_with(&FLAGS_ENTRY) => {
                let [_index, _type, flags]: [u8; 3] = r.read()?;
                Some((Condition::Gliding, flags & GLIDING != 0))
            }
            StancePacket::Metadata => None,
            StancePacket::Effect { begins } => {
                let is_byte = self.protocol < since::V1_18_2;
                let id = if is_byte { r.read::<u8>()?.into() } else { r.var_int()? };
                self.effect(id).map(|kind| (kind, begins))
            }
        };
        Ok(change.map(|(condition, holds)| TerrainEvent::Condition(condition, holds)))
    }

    fn action(&self, r: &mut Reader<'_>) -> Result<Option<(Condition, bool)>, WireError> {
        let [_entity, VarInt(action)]: [VarInt; 2] = r.read()?;
        Ok(match (action, self.protocol >= since::V1_21_6) {
            (0 | 1, false) => Some((Condition::Sneaking, action == 0)),
            (8, false) | (6, true) => Some((Condition::Gliding, true)),
            _ => None,
        })
    }

    fn passengers(
        &mut self,
        r: &mut Reader<'_>,
        player: Option<i32>,
    ) -> Result<Option<(Condition, bool)>, WireError> {
        let vehicle = r.var_int()?;
        if lists(r, player)? {
            self.vehicle = Some(vehicle);
            return Ok(Some((Condition::Riding, true)));
        }
        Ok(self.vehicle.take_if(|ridden| *ridden == vehicle).map(|_| (Condition::Riding, false)))
    }

    fn attach(
        &mut self,
        r: &mut Reader<'_>,
        player: Option<i32>,
    ) -> Result<Option<(Condition, bool)>, WireError> {
        let (rider, vehicle, is_lead): (i32, i32, bool) = r.read()?;
        if is_lead || Some(rider) != player {
            return Ok(None);
        }
        self.vehicle = Some(vehicle).filter(|vehicle| *vehicle != -1);
        Ok(Some((Condition::Riding, self.vehicle.is_some())))
    }

    fn effect(&self, id: i32) -> Option<Condition> {
        // Effects were numbered from one until 1.20.2.
        match id.checked_sub((self.protocol < since::V1_20_2).into())? {
            11 => Some(Condition::FireResistance),
            24 => Some(Condition::Levitation),
            27 => Some(Condition::SlowFalling),
            _ => None,
        }
    }
}

fn movement(
    r: &mut Reader<'_>,
    has_position: bool,
    has_angles: bool,
) -> Result<TerrainEvent, WireError> {
    let to = has_position.then(|| r.read::<[u64; 3]>()).transpose()?;
    let angles = has_angles.then(|| r.read::<[u32; 2]>()).transpose()?;
    let on_ground = r.read::<u8>()? & ON_GROUND != 0;
    let to = match to.map(|to| to.map(f64::from_bits)).map(|[x, y, z]| Position::new(x, y, z)) {
        Some(None) => return Ok(TerrainEvent::Displaced),
        to => to.flatten(),
    };
    Ok(TerrainEvent::Moved { to, angles: angles.map(|both| both.map(f32::from_bits)), on_ground })
}

fn lists(r: &mut Reader<'_>, entity: Option<i32>) -> Result<bool, WireError> {
    (0..r.count()?).try_fold(false, |found, _| Ok(found | (Some(r.var_int()?) == entity)))
}
