//! How far down a block is: under the ground, or under the world.

use super::{ChunkPos, Terrain};
use crate::game::BlockPos;
use crate::gamedata::blocks::{BlockState, Look};

/// How far up a roof is looked for. It is the height of the Overworld.
const MAX_RISE: i32 = 384;

impl Terrain {
    /// How many solid blocks are straight above this one. A tree is no roof, and is not counted.
    pub fn cover(&mut self, at: BlockPos) -> Option<usize> {
        let is_roof = |block: &&BlockState| {
            let is_tree = block.name.ends_with("leaves") || block.name.ends_with("_log");
            block.look == Look::Shaped && !block.shape.is_empty() && !is_tree
        };
        self.chunks.column(ChunkPos::of(at))?;
        let above = (1..=MAX_RISE).map(|rise| BlockPos { y: at.y.saturating_add(rise), ..at });
        Some(above.filter_map(|at| self.chunks.block(at)).filter(is_roof).count())
    }

    /// The height of the world's lowest block, if the chunk at `at` is known.
    pub fn min_y(&mut self, at: BlockPos) -> Option<i32> {
        Some(self.chunks.column(ChunkPos::of(at))?.min_y)
    }
}
