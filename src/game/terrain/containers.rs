//! What the terrain says of a container's block.

use super::{Terrain, sight};
use crate::game::{BlockPos, Position};

impl Terrain {
    /// The other half of the double chest at `at`.
    pub fn other_half(&mut self, at: BlockPos) -> Option<BlockPos> {
        let chest = self.chunks.block(at)?;
        let shape = chest.shape.first()?;
        // From 1.13, each half reaches the face that it shares with the other.
        let sides = [
            (shape.max[0] == 1.0, BlockPos { x: at.x + 1, ..at }),
            (shape.min[0] == 0.0, BlockPos { x: at.x - 1, ..at }),
            (shape.max[2] == 1.0, BlockPos { z: at.z + 1, ..at }),
            (shape.min[2] == 0.0, BlockPos { z: at.z - 1, ..at }),
        ];
        // Before then, no other chest of its kind could stand beside it.
        let has_joint = sides.iter().any(|(is_joint, _)| *is_joint);
        let candidates = sides.into_iter().filter(|(is_joint, _)| *is_joint || !has_joint);
        let mut twins = candidates
            .map(|(_, side)| side)
            .filter(|side| self.block_name(*side) == Some(chest.name));
        twins.next().filter(|_| twins.next().is_none())
    }

    /// Whether a player standing at `from` can see what is in a block's space, even if that is air.
    pub fn can_see_into(&mut self, from: Position, at: BlockPos) -> bool {
        self.eye(from).is_some_and(|eye| sight::shows_a_face(&mut self.chunks, eye, at))
    }
}
