//! Finds the portal that a player is in. It ignores sight, and so looks no further than their body.

use super::terrain::{ChunkPos, Terrain};
use super::{BlockPos, Position};

/// Half of a player's width.
const BODY: f64 = 0.3;
/// The same with room for a mount, and for the steps that come before the server reacts.
const NETHER_REACH: f64 = 1.3;
/// Above an End portal's surface, and below the top of its frame.
const END_SURFACE: f64 = 0.8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PortalKind {
    Nether,
    /// Into the End, or out of it. Neither has a portal where it comes out.
    End,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PortalBlock {
    pub kind: PortalKind,
    pub at: BlockPos,
}

impl PortalBlock {
    /// The nearest that a player at `feet` is in, or has just passed or fallen through.
    pub fn touching(feet: Position, terrain: &mut Terrain) -> Option<Self> {
        let blocks = |middle: f64, reach: f64| {
            (middle - reach).floor() as i32..=(middle + reach).floor() as i32
        };
        let mut found = Vec::new();
        for x in blocks(feet.x, NETHER_REACH) {
            for z in blocks(feet.z, NETHER_REACH) {
                let is_under_body =
                    blocks(feet.x, BODY).contains(&x) && blocks(feet.z, BODY).contains(&z);
                for y in feet.block().y..=feet.block().y + 2 {
                    let at = BlockPos { x, y, z };
                    let kind = match terrain.block_name(at) {
                        Some("nether_portal") => PortalKind::Nether,
                        Some("end_portal")
                            if is_under_body && feet.y < f64::from(y) + END_SURFACE =>
                        {
                            PortalKind::End
                        }
                        _ => continue,
                    };
                    found.push(Self { kind, at });
                }
            }
        }
        let distance = |portal: &Self| portal.at.distance(feet.block());
        found.into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }
}

/// Knows the portal that a player is in, even once its chunk is gone. A server may take the chunks
/// away before it sends Respawn, as it does for the End's credits.
#[derive(Default)]
pub struct PortalTracker {
    /// The portal that the player was in when the server took its chunk away.
    unloaded: Option<PortalBlock>,
}

impl PortalTracker {
    pub fn before_unload(&mut self, chunk: ChunkPos, feet: Position, terrain: &mut Terrain) {
        let spans = |axis: f64, chunk: i32| {
            (axis - (f64::from(chunk) * 16.0 + 8.0)).abs() <= 8.0 + NETHER_REACH
        };
        if spans(feet.x, chunk.x) && spans(feet.z, chunk.z) {
            self.unloaded = PortalBlock::touching(feet, terrain).or(self.unloaded);
        }
    }

    /// The portal that the player is in, or was in before they fell through unloaded terrain.
    pub fn take(&mut self, feet: Option<Position>, terrain: &mut Terrain) -> Option<PortalBlock> {
        let (unloaded, feet) = (self.unloaded.take(), feet?);
        let is_in_line =
            |it: &PortalBlock| it.at.steps_to(BlockPos { y: it.at.y, ..feet.block() }) <= 2;
        PortalBlock::touching(feet, terrain).or(unloaded.filter(is_in_line))
    }
}
