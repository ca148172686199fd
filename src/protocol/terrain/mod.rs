//! Chunks, block changes, and the player's way of moving among them.

mod chunk;
mod heights;
mod shared;
mod stance;
#[cfg(test)]
mod tests;

use valence_protocol::VarLong;

use heights::Heights;
use stance::{StancePacket, StanceReader};

use super::Release;
use super::release::{Phase, since};
use super::watcher::{Context, Direction, Incoming, Watcher};
use crate::game::terrain::{ChunkPos, Condition, TerrainEvent};
use crate::game::{BlockPos, Event};
use crate::gamedata::blocks::StateId;
use crate::wire::{Reader, WireError, nbt};

const SECTION_BLOCKS: usize = 4096;

#[derive(Clone, Copy, Debug)]
pub enum TerrainPacket {
    Registry,
    JoinGame,
    Respawn,
    Chunk,
    Unload,
    Block,
    Section,
    Stance(StancePacket),
}

pub struct TerrainWatcher {
    protocol: i32,
    heights: Heights,
    stance: StanceReader,
    /// The chunk that the packet being read is about, once that much has been read.
    subject: Option<ChunkPos>,
}

impl TerrainWatcher {
    pub fn new(release: &'static Release) -> Self {
        let (protocol, heights) = (release.protocol, Heights::default());
        Self { protocol, heights, stance: StanceReader::new(protocol), subject: None }
    }

    fn registry(&mut self, r: &mut Reader<'_>) -> Result<(), WireError> {
        match self.protocol >= since::V1_20_5 {
            true => self.heights.read_registry(r),
            false => self.heights.read_codec(r, nbt::Root::Nameless),
        }
    }

    fn chunk(&self, incoming: &Incoming<'_>, context: &Context) -> Result<TerrainEvent, WireError> {
        let at = chunk::position(incoming)?;
        Ok(match context.dimension_type.as_ref().and_then(|kind| self.heights.of(kind)) {
            Some(height) => {
                TerrainEvent::Loaded(at, chunk::keep(at, incoming, self.protocol, height))
            }
            None => TerrainEvent::Unloaded(at),
        })
    }

    fn unload(&self, r: &mut Reader<'_>) -> Result<TerrainEvent, WireError> {
        let [first, second] = r.read()?;
        let (x, z) =
            if self.protocol >= since::V1_20_2 { (second, first) } else { (first, second) };
        Ok(TerrainEvent::Unloaded(ChunkPos { x, z }))
    }

    fn block(&mut self, r: &mut Reader<'_>) -> Result<TerrainEvent, WireError> {
        let valence_protocol::BlockPos { x, y, z } = r.read()?;
        let at = BlockPos { x, y, z };
        self.subject = Some(ChunkPos::of(at));
        Ok(TerrainEvent::Changed(vec![(at, StateId::new(r.var_int()?))]))
    }

    fn section(&mut self, r: &mut Reader<'_>) -> Result<TerrainEvent, WireError> {
        let packed: i64 = r.read()?;
        let [x, z, y] = [packed >> 42, packed << 22 >> 42, packed << 44 >> 44].map(|n| n as i32);
        self.subject = Some(ChunkPos { x, z });
        let count = r.count()?;
        if count > SECTION_BLOCKS {
            return Err(WireError::TooLarge { size: count, limit: SECTION_BLOCKS });
        }
        let changes = (0..count).map(|_| {
            let VarLong(record) = r.read()?;
            let axis = |section: i32, shift: u32| section * 16 + (record >> shift & 15) as i32;
            let at = BlockPos { x: axis(x, 8), y: axis(y, 0), z: axis(z, 4) };
            Ok((at, StateId::new(record >> 12)))
        });
        changes.collect::<Result<_, _>>().map(TerrainEvent::Changed)
    }
}

impl Watcher for TerrainWatcher {
    type Packet = TerrainPacket;

    fn packet(direction: Direction, phase: Phase, name: &str) -> Option<TerrainPacket> {
        use Direction::{Clientbound, Serverbound};
        use TerrainPacket::Stance;
        let step =
            |has_position, has_angles| Stance(StancePacket::Move { has_position, has_angles });
        Some(match (direction, name) {
            (Clientbound, "registry_data") => TerrainPacket::Registry,
            _ if phase != Phase::Play => return None,
            (Clientbound, "login") => TerrainPacket::JoinGame,
            (Clientbound, "respawn") => TerrainPacket::Respawn,
            (Clientbound, "map_chunk") => TerrainPacket::Chunk,
            (Clientbound, "unload_chunk") => TerrainPacket::Unload,
            (Clientbound, "block_change") => TerrainPacket::Block,
            (Clientbound, "multi_block_change") => TerrainPacket::Section,
            (Clientbound, "abilities") => Stance(StancePacket::Abilities),
            (Clientbound, "entity_metadata") => Stance(StancePacket::Metadata),
            (Clientbound, "set_passengers") => Stance(StancePacket::Passengers),
            (Clientbound, "entity_destroy") => Stance(StancePacket::EntitiesRemoved),
            (Clientbound, "entity_effect") => Stance(StancePacket::Effect { begins: true }),
            (Clientbound, "remove_entity_effect") => Stance(StancePacket::Effect { begins: false }),
            // Moves from before a teleport may still arrive between these two.
            (Clientbound, "position") | (Serverbound, "teleport_confirm") => {
                Stance(StancePacket::Teleport)
            }
            (Serverbound, "position") => step(true, false),
            (Serverbound, "position_look") => step(true, true),
            (Serverbound, "look") => step(false, true),
            (Serverbound, "abilities") => Stance(StancePacket::Flight),
            (Serverbound, "entity_action") => Stance(StancePacket::Action),
            (Serverbound, "player_input") => Stance(StancePacket::Input),
            _ => return None,
        })
    }

    fn read(
        &mut self,
        packet: TerrainPacket,
        incoming: &Incoming<'_>,
        context: &Context,
    ) -> Result<Option<Event>, WireError> {
        self.subject = None;
        let event = match packet {
            TerrainPacket::Registry => self.registry(&mut incoming.body()?).map(|()| None)?,
            TerrainPacket::JoinGame if self.protocol < since::V1_20_2 => {
                self.stance.vehicle = None;
                self.heights.read_join_game(&mut incoming.body()?).map(|()| None)?
            }
            TerrainPacket::JoinGame | TerrainPacket::Respawn => {
                self.stance.vehicle = None;
                None
            }
            TerrainPacket::Chunk => Some(self.chunk(incoming, context)?),
            TerrainPacket::Unload => Some(self.unload(&mut incoming.body()?)?),
            TerrainPacket::Block => Some(self.block(&mut incoming.body()?)?),
            TerrainPacket::Section => Some(self.section(&mut incoming.body()?)?),
            TerrainPacket::Stance(packet) => {
                self.stance.read(packet, &mut incoming.body()?, context.entity_id)?
            }
        };
        Ok(event.map(Event::Terrain))
    }

    fn unknown(&mut self, packet: TerrainPacket) -> Option<Event> {
        let event = match packet {
            TerrainPacket::Stance(StancePacket::Move { .. } | StancePacket::Teleport) => {
                TerrainEvent::Displaced
            }
            // A player who may be flying is not warned.
            TerrainPacket::Stance(StancePacket::Abilities | StancePacket::Flight) => {
                TerrainEvent::Condition(Condition::Flying, true)
            }
            _ => TerrainEvent::Unloaded(self.subject?),
        };
        Some(Event::Terrain(event))
    }
}
