//! The blocks that a player has passed, a few apart, with each loop cut out as it closes.

use std::collections::VecDeque;

use crate::game::BlockPos;

/// At `SPACING` they reach about 3,000 blocks, and take 6 KiB.
const MAX_CRUMBS: usize = 1024;
/// Every block on the way then touches a crumb, so a path that is met again is noticed.
const SPACING: u32 = 3;
/// Blocks that touch have no wall between them. Any more would join two tunnels through one.
pub const TOUCHING: u32 = 1;
/// More than elytra or a boat on ice cover between two reports. A longer step was not seen.
const MAX_STEP: u32 = 16;

#[derive(Default)]
pub struct Crumbs {
    /// Oldest first, each as the low bits of its coordinates. `MAX_CRUMBS` steps of `MAX_STEP` are
    /// too few for two crumbs to share those.
    low_bits: VecDeque<[i16; 3]>,
    newest: Option<BlockPos>,
}

impl Crumbs {
    /// Follows the player to a block. Returns false, and changes nothing, if it is more than a step
    /// away. Most calls make one comparison, and one in every few blocks scans the crumbs.
    pub fn step(&mut self, to: BlockPos) -> bool {
        match self.newest.map(|newest| newest.steps_to(to)) {
            Some(..SPACING) => {}
            Some(steps) if steps > MAX_STEP => return false,
            _ => self.add(to),
        }
        true
    }

    /// Follows a teleport. Returns false, and changes nothing, unless it ends by the trail, as the
    /// server's correction of a move does, or a dismount.
    pub fn jump(&mut self, to: BlockPos) -> bool {
        let index = self.each().rposition(|crumb| crumb.steps_to(to) <= SPACING);
        index.inspect(|index| self.cut_after(*index)).is_some()
    }

    /// Oldest first.
    pub fn each(&self) -> impl DoubleEndedIterator<Item = BlockPos> + ExactSizeIterator {
        let near = self.newest.unwrap_or(BlockPos { x: 0, y: 0, z: 0 });
        self.low_bits.iter().map(move |crumb| whole(*crumb, near))
    }

    fn add(&mut self, at: BlockPos) {
        let met = self.each().position(|crumb| crumb.steps_to(at) <= TOUCHING);
        if let Some(index) = met {
            return self.cut_after(index);
        }
        if self.low_bits.len() == MAX_CRUMBS {
            self.low_bits.pop_front();
        }
        self.low_bits.push_back(low_bits(at));
        self.newest = Some(at);
    }

    fn cut_after(&mut self, index: usize) {
        self.low_bits.truncate(index + 1);
        let newest = self.each().next_back();
        self.newest = newest;
    }
}

fn low_bits(at: BlockPos) -> [i16; 3] {
    [at.x as i16, at.y as i16, at.z as i16]
}

/// The block with these low bits that is nearest to `near`.
fn whole([x, y, z]: [i16; 3], near: BlockPos) -> BlockPos {
    let axis = |low: i16, near: i32| near + i32::from(low.wrapping_sub(near as i16));
    BlockPos { x: axis(x, near.x), y: axis(y, near.y), z: axis(z, near.z) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_flight_keeps_its_newest_crumbs_exactly_and_no_more_room() {
        for step in [SPACING as i32, MAX_STEP as i32] {
            let block =
                |n: i32| BlockPos { x: 29_000_000 + n * step, y: -60, z: 40_000 - n * step };
            let mut crumbs = Crumbs::default();
            assert!((0..5000).all(|n| crumbs.step(block(n))));
            assert_eq!(
                Vec::from_iter(crumbs.each()),
                Vec::from_iter((5000 - 1024..5000).map(block))
            );
            assert!(crumbs.low_bits.capacity() * size_of::<[i16; 3]>() <= 6 << 10);
        }
    }

    #[test]
    fn a_block_with_a_crumbs_low_bits_is_not_that_crumb() {
        let mut crumbs = Crumbs::default();
        crumbs.step(BlockPos { x: 0, y: 64, z: 0 });
        let far = BlockPos { x: 1 << 16, y: 64, z: 0 };
        assert!(!crumbs.step(far) && !crumbs.jump(far));
    }
}
