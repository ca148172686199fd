//! Decodes what the server says of mobs, vehicles and the weather.

mod metadata;
mod moves;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod vector_tests;

pub use metadata::{is_sleeping, may_be_invisible};
pub use moves::motion;
use moves::position;

use super::Release;
use super::release::{Phase, since};
use super::watcher::{Context, Direction, Incoming, Watcher};
use crate::game::Event;
use crate::game::entities::{EntityEvent, Motion};
use crate::gamedata::entities::FIRST_OBJECT;
use crate::wire::{Reader, WireError};

const MAX_IDS: usize = 1 << 16;
const DEATH: u8 = 3;

const START_RAINING: u8 = 1;
const STOP_RAINING: u8 = 2;
const RAIN_LEVEL: u8 = 7;
const THUNDER_LEVEL: u8 = 8;

pub struct EntityWatcher {
    protocol: i32,
    /// The event to give if the rest of the packet being read is malformed.
    on_failure: Option<EntityEvent>,
}

#[derive(Clone, Copy, Debug)]
pub enum Packet {
    JoinGame,
    Spawn { is_living: bool },
    Move,
    MoveAndTurn,
    Teleport,
    Sync,
    Minecart,
    Metadata,
    Status,
    Remove,
    RemoveOne,
    Attach,
    Passengers,
    GameEvent,
    Steer,
}

impl Packet {
    /// Whether `motion` reads it.
    pub fn is_move(self) -> bool {
        matches!(
            self,
            Self::Move | Self::MoveAndTurn | Self::Teleport | Self::Sync | Self::Minecart
        )
    }
}

impl EntityWatcher {
    pub fn new(release: &'static Release) -> Self {
        Self { protocol: release.protocol, on_failure: None }
    }

    fn decode(
        &mut self,
        packet: Packet,
        r: &mut Reader<'_>,
    ) -> Result<Option<EntityEvent>, WireError> {
        Ok(match packet {
            Packet::JoinGame => None,
            Packet::Spawn { is_living } => Some(self.spawn(is_living, r)?),
            Packet::Move
            | Packet::MoveAndTurn
            | Packet::Teleport
            | Packet::Sync
            | Packet::Minecart => {
                let id = r.var_int()?;
                self.on_failure = Some(EntityEvent::Moved { id, motion: Motion::To(None) });
                motion(packet, r, self.protocol)?.map(|motion| EntityEvent::Moved { id, motion })
            }
            Packet::Metadata => {
                let id = r.var_int()?;
                self.on_failure = Some(EntityEvent::Invisibility { id, is_invisible: true });
                let is_invisible = metadata::may_be_invisible(r, self.protocol)?;
                is_invisible.map(|is_invisible| EntityEvent::Invisibility { id, is_invisible })
            }
            Packet::Status => {
                let (id, status): (_, u8) = r.read()?;
                (status == DEATH).then_some(EntityEvent::Died { id })
            }
            Packet::Remove => {
                let mut ids = ids(r)?;
                ids.sort_unstable();
                ids.dedup();
                Some(EntityEvent::Removed(ids))
            }
            Packet::RemoveOne => Some(EntityEvent::Removed(vec![r.var_int()?])),
            // From 1.9 it is only for leads.
            Packet::Attach if self.protocol >= since::V1_9 => None,
            Packet::Attach => match r.read()? {
                (_, _, true) => None,
                (rider, -1, _) => Some(EntityEvent::Dismounted { rider }),
                (rider, vehicle, _) => {
                    Some(EntityEvent::Passengers { vehicle, riders: vec![rider] })
                }
            },
            Packet::Passengers => {
                Some(EntityEvent::Passengers { vehicle: r.var_int()?, riders: ids(r)? })
            }
            Packet::GameEvent => self.weather(r)?,
            Packet::Steer => Some(EntityEvent::Steered(position(r, self.protocol)?)),
        })
    }

    fn spawn(&mut self, is_living: bool, r: &mut Reader<'_>) -> Result<EntityEvent, WireError> {
        let (id, protocol) = (r.var_int()?, self.protocol);
        // No release has a type with this number.
        self.on_failure = Some(EntityEvent::Spawned {
            id,
            uuid: 0,
            kind: u32::MAX,
            at: None,
            is_invisible: true,
        });
        let [high, low] = if protocol >= since::V1_9 { r.read()? } else { [0u64; 2] };
        let kind = match protocol {
            ..since::V1_14 if !is_living => FIRST_OBJECT + u32::from(r.read::<u8>()?),
            ..since::V1_11 => r.read::<u8>()?.into(),
            _ => r.index()? as u32,
        };
        let (at, mut is_invisible) = (position(r, protocol)?, false);
        if is_living && protocol < since::V1_15 {
            let _angles_and_velocity = r.take(9)?;
            is_invisible = metadata::may_be_invisible(r, protocol)? == Some(true);
        }
        Ok(EntityEvent::Spawned { id, uuid: high ^ low, kind, at, is_invisible })
    }

    fn weather(&mut self, r: &mut Reader<'_>) -> Result<Option<EntityEvent>, WireError> {
        let event = match r.read()? {
            // Each sets the level that the change fades from, so "stop" alone brings rain.
            START_RAINING => return Ok(Some(EntityEvent::Rain(Some(0.0)))),
            STOP_RAINING => return Ok(Some(EntityEvent::Rain(Some(1.0)))),
            RAIN_LEVEL => EntityEvent::Rain,
            THUNDER_LEVEL => EntityEvent::Thunder,
            _ => return Ok(None),
        };
        self.on_failure = Some(event(None));
        Ok(Some(event(Some(r.read::<f32>()?.clamp(0.0, 1.0)))))
    }
}

impl Watcher for EntityWatcher {
    type Packet = Packet;

    fn packet(direction: Direction, phase: Phase, name: &str) -> Option<Packet> {
        if phase != Phase::Play {
            return None;
        }
        if direction == Direction::Serverbound {
            return (name == "vehicle_move").then_some(Packet::Steer);
        }
        // The server's own vehicle_move is left out: the client answers it with one of its own.
        Some(match name {
            "login" => Packet::JoinGame,
            "spawn_entity" => Packet::Spawn { is_living: false },
            "spawn_entity_living" => Packet::Spawn { is_living: true },
            "rel_entity_move" => Packet::Move,
            "entity_move_look" => Packet::MoveAndTurn,
            "entity_teleport" => Packet::Teleport,
            "sync_entity_position" => Packet::Sync,
            "move_minecart" => Packet::Minecart,
            "entity_metadata" => Packet::Metadata,
            "entity_status" => Packet::Status,
            "entity_destroy" => Packet::Remove,
            "destroy_entity" => Packet::RemoveOne,
            "attach_entity" => Packet::Attach,
            "set_passengers" => Packet::Passengers,
            "game_state_change" => Packet::GameEvent,
            _ => return None,
        })
    }

    fn read(
        &mut self,
        packet: Packet,
        incoming: &Incoming<'_>,
        context: &Context,
    ) -> Result<Option<Event>, WireError> {
        self.on_failure = None;
        let event = match packet {
            Packet::JoinGame => Some(EntityEvent::Joined { player: context.entity_id }),
            _ => self.decode(packet, &mut incoming.body()?)?,
        };
        Ok(event.map(Event::Entity))
    }

    fn unknown(&mut self, packet: Packet) -> Option<Event> {
        Some(Event::Entity(self.on_failure.take().unwrap_or(match packet {
            Packet::GameEvent => EntityEvent::Rain(None),
            Packet::Steer => EntityEvent::Steered(None),
            _ => EntityEvent::Lost,
        })))
    }
}

fn ids(r: &mut Reader<'_>) -> Result<Vec<i32>, WireError> {
    let count = r.count()?;
    if count > MAX_IDS {
        return Err(WireError::OutOfRange { what: "a number of entities", value: count as i64 });
    }
    let ids = (0..count).map(|_| r.var_int()).collect::<Result<_, _>>()?;
    r.finish()?;
    Ok(ids)
}
