//! Routes packets to the decoders of inventories, terrain, entities, recipes and the scoreboard.

use std::fmt::Debug;

use tracing::debug;

use super::Release;
pub use super::incoming::Incoming;
use super::release::Phase;
use crate::game::Event;
use crate::wire::WireError;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Clientbound,
    Serverbound,
}

pub type PacketId = (Direction, Phase, i32);

/// Reads one subject's packets on one connection. It never changes what is forwarded.
pub trait Watcher {
    type Packet: Copy + Debug;

    /// Which packets it wants, by their names in the table.
    fn packet(direction: Direction, phase: Phase, name: &str) -> Option<Self::Packet>;

    fn read(
        &mut self,
        packet: Self::Packet,
        incoming: &Incoming<'_>,
        context: &Context,
    ) -> Result<Option<Event>, WireError>;

    /// What becomes unknown when `read` fails.
    fn unknown(&mut self, packet: Self::Packet) -> Option<Event>;
}

/// What the latest Join Game or Respawn said, the packet being read included.
#[derive(Debug, Default)]
pub struct Context {
    pub entity_id: Option<i32>,
    pub dimension_type: Option<DimensionType>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum DimensionType {
    Named(String),
    /// In the registry, since 1.20.5.
    Index(usize),
}

/// A watcher's packets in one release, by id.
pub struct Routes<W: Watcher>([[Vec<Option<W::Packet>>; 2]; 2]);

impl<W: Watcher> Routes<W> {
    pub fn new(release: &Release) -> Self {
        Self([Direction::Clientbound, Direction::Serverbound].map(|direction| {
            [Phase::Configuration, Phase::Play].map(|phase| {
                let names = release.packet_names(direction, phase).iter();
                names.map(|name| W::packet(direction, phase, name)).collect()
            })
        }))
    }

    pub fn wants(&self, packet: PacketId) -> bool {
        self.find(packet).is_some()
    }

    /// Returns whether the packet was wanted and could not be read.
    #[inline(always)]
    pub fn show(
        &self,
        watcher: &mut W,
        packet: PacketId,
        incoming: &Incoming<'_>,
        context: &Context,
        events: &mut Vec<Event>,
    ) -> bool {
        self.find(packet).is_some_and(|packet| read(watcher, packet, incoming, context, events))
    }

    #[inline(always)]
    fn find(&self, (direction, phase, id): PacketId) -> Option<W::Packet> {
        *self.0[direction as usize][phase as usize].get(id as usize)?
    }
}

fn read<W: Watcher>(
    watcher: &mut W,
    packet: W::Packet,
    incoming: &Incoming<'_>,
    context: &Context,
    events: &mut Vec<Event>,
) -> bool {
    match watcher.read(packet, incoming, context) {
        Ok(None) => {}
        Ok(Some(event)) => events.push(event),
        Err(error) => {
            debug!(?packet, %error, "forwarded a packet that could not be decoded");
            events.extend(watcher.unknown(packet));
            return true;
        }
    }
    false
}
