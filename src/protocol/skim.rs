//! A short cut for the frames that are most of a server's: those that nobody reads, and mobs' moves.
//!
//! It only reads. Whatever it does not understand goes the usual way, through `Codec::clientbound`.

use super::entities::{self, EntityWatcher, Packet};
use super::release::Phase;
use super::watcher::{Direction, Watcher};
use super::watchers::{ENTITIES, Interests, TERRAIN};
use super::{Codec, Release};
use crate::game::entities::EntityEvent;
use crate::wire::{Frame, MAX_FRAME, Reader};

/// Longer metadata, such as a sign's worth of text, takes the usual way, which bounds its cost.
const MAX_METADATA: usize = 256;

/// What the short cut does with a clientbound packet of play.
#[derive(Clone, Copy)]
pub(super) enum Skim {
    Stop,
    Pass,
    Move(Packet),
    /// Passed if it is not about the player.
    Metadata,
}

impl Skim {
    pub fn of(release: &Release, interests: &Interests, id: i32) -> Self {
        let (direction, phase) = (Direction::Clientbound, Phase::Play);
        let name = release.packet_names(direction, phase).get(id as usize);
        let packet = name.and_then(|name| EntityWatcher::packet(direction, phase, name));
        match (interests.watchers((direction, phase, id)), packet) {
            _ if release.clientbound(phase, id).is_some() => Self::Stop,
            (0, _) => Self::Pass,
            (ENTITIES, Some(packet)) if packet.is_move() => Self::Move(packet),
            (bits, Some(Packet::Metadata)) if bits == ENTITIES | TERRAIN => Self::Metadata,
            _ => Self::Stop,
        }
    }
}

impl Codec {
    /// How many bytes at the start are whole frames that the caller can forward as they are, with no
    /// more work than to apply `events`. A move of `carrier`, which the player rides, is not among them.
    pub fn skim(
        &mut self,
        bytes: &[u8],
        carrier: Option<i32>,
        events: &mut Vec<EntityEvent>,
    ) -> usize {
        if self.clientbound_phase != Phase::Play || !self.held.is_empty() {
            return 0;
        }
        let (protocol, compression) = (self.release.protocol, self.compression);
        let (table, player) = (&self.interests.skims, self.decoder.context.entity_id);
        let perceives = self.watchers.is_some();
        let mut take = |frame: Frame<'_>| {
            let mut r = Reader::new(compression.raw_packet(frame)?);
            let event = match *table.get(r.var_int().ok()? as usize)? {
                Skim::Stop => return None,
                Skim::Pass => return Some(()),
                _ if !perceives => return Some(()),
                Skim::Move(packet) => {
                    let id = r.var_int().ok().filter(|id| Some(*id) != carrier)?;
                    let motion = entities::motion(packet, &mut r, protocol).ok()??;
                    EntityEvent::Moved { id, motion }
                }
                Skim::Metadata => {
                    let id = r.var_int().ok()?;
                    if Some(id) == player || r.rest().len() > MAX_METADATA {
                        return None;
                    }
                    match entities::may_be_invisible(&mut r, protocol).ok()? {
                        Some(is_invisible) => EntityEvent::Invisibility { id, is_invisible },
                        None => return Some(()),
                    }
                }
            };
            events.push(event);
            Some(())
        };
        let mut rest = bytes;
        while let Ok(Some(frame)) = Frame::first(rest, MAX_FRAME)
            && take(frame).is_some()
        {
            rest = &rest[frame.raw().len()..];
        }
        self.decoder.expects_switch &= rest.len() == bytes.len();
        bytes.len() - rest.len()
    }

    /// `clientbound`, after a check that the short cut would have given the same.
    #[cfg(any(test, fuzzing))]
    pub(super) fn clientbound_both_ways(
        &mut self,
        frame: Frame<'_>,
        out: &mut super::Outboxes<'_>,
        events: &mut Vec<crate::game::Event>,
    ) {
        let (mut skimmed, start) = (Vec::new(), out.client.len());
        let taken = self.skim(frame.raw(), None, &mut skimmed);
        let skimmed = Vec::from_iter(skimmed.into_iter().map(crate::game::Event::Entity));
        self.clientbound(frame, true, out, events);
        if taken > 0 {
            assert_eq!(&out.client[start..], frame.raw());
            // As text, since a position may be NaN.
            assert_eq!(format!("{skimmed:?}"), format!("{events:?}"));
        }
    }
}
