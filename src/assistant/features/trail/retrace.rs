//! A walk back along the trail as it was when the player asked.

use super::crumbs::TOUCHING;
use crate::game::BlockPos;

/// How many crumbs to either side of the last one are looked at first. Another stretch of the trail
/// may be nearer, and behind rock.
const WINDOW: usize = 8;
/// This near a crumb, the player is pointed to the next.
const ON_TRAIL: f64 = 5.0;
/// This far from the stretch that they were on, the player is pointed to any that is nearer.
const ASTRAY: f64 = 12.0;

pub struct Retrace {
    /// Oldest first, and never empty.
    crumbs: Vec<BlockPos>,
    /// The crumb that the player was last nearest to.
    reached: usize,
    /// The trail's count of breaks when this was taken from it.
    pub(super) breaks: u32,
}

impl Retrace {
    /// `None` if the crumbs lead nowhere.
    pub(super) fn new(crumbs: Vec<BlockPos>, breaks: u32) -> Option<Self> {
        (crumbs.len() > 1).then(|| Self { reached: crumbs.len() - 1, crumbs, breaks })
    }

    /// The crumb for a player at `at` to walk to, and how far the trail goes on after it.
    pub fn next(&mut self, at: BlockPos) -> (BlockPos, f64) {
        let crumbs = &self.crumbs;
        let distance = |index: &usize| crumbs[*index].distance(at);
        let nearest = |range: std::ops::Range<usize>| {
            range.min_by(|a, b| distance(a).total_cmp(&distance(b)))
        };
        // A player on the trail never loses ground. Where it doubles back, they would go to and fro.
        let behind = if distance(&self.reached) <= ON_TRAIL { 0 } else { WINDOW };
        let window =
            self.reached.saturating_sub(WINDOW)..crumbs.len().min(self.reached + behind + 1);
        let is_touched = |crumb: &BlockPos| crumb.steps_to(at) <= TOUCHING;
        self.reached = (crumbs[..window.end].iter().position(is_touched))
            .or_else(|| nearest(window).filter(|index| distance(index) <= ASTRAY))
            .or_else(|| nearest(0..crumbs.len()))
            .unwrap_or(0);
        let next = self.reached.saturating_sub(usize::from(distance(&self.reached) <= ON_TRAIL));
        (crumbs[next], crumbs[..=next].windows(2).map(|pair| pair[0].distance(pair[1])).sum())
    }
}
