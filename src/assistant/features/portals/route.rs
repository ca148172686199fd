//! Chooses the portal to take: the fewest crossings, and then the shortest walk.

use super::portal::{End, Portal};
use crate::assistant::prelude::*;
use crate::assistant::spots::{Spot, is_same_world};
use crate::game::BlockPos;
use crate::profile::WorldKey;

/// More than from the End through the Overworld to the Nether, with a plugin's worlds in between.
const MAX_CROSSINGS: usize = 6;

/// The portals of one world that lead towards a spot in another.
#[derive(Default)]
pub struct Route {
    /// Each with the blocks that are left to walk after it.
    entrances: Vec<(BlockPos, f64)>,
}

impl Route {
    pub fn plan(portals: &[Portal], from: &WorldKey, to: Spot, view: &View) -> Self {
        let mut unused = Vec::from_iter(portals.iter().map(|it| (&it.from, &it.to)));
        // The way back through a portal is assumed only until the player has been seen to take it.
        let is_seen = |end: &End| portals.iter().any(|it| it.from.is_same(end, view));
        let backwards = portals.iter().filter(|it| it.is_two_way && !is_seen(&it.to));
        unused.extend(backwards.map(|it| (&it.to, &it.from)));

        // It works back from the target, one crossing at a time.
        let mut reached = vec![(to, 0.0)];
        for _ in 0..MAX_CROSSINGS {
            let mut further = Vec::new();
            unused.retain(|(entrance, exit)| {
                let beyond =
                    reached.iter().filter(|(it, _)| is_same_world(it.world, &exit.world, view));
                let walk = beyond.map(|(it, rest)| exit.at.distance(it.at) + rest).reduce(f64::min);
                further.extend(
                    walk.map(|walk| (Spot { world: &entrance.world, at: entrance.at }, walk)),
                );
                walk.is_none()
            });
            let here = further.iter().filter(|(it, _)| is_same_world(it.world, from, view));
            let entrances = Vec::from_iter(here.map(|(it, walk)| (it.at, *walk)));
            if !entrances.is_empty() {
                return Self { entrances };
            }
            reached = further;
        }
        Self::default()
    }

    pub fn exists(&self) -> bool {
        !self.entrances.is_empty()
    }

    /// The portal that makes the whole walk from `at` shortest.
    pub fn entrance(&self, at: BlockPos) -> Option<BlockPos> {
        let walks = self
            .entrances
            .iter()
            .map(|(entrance, rest)| (*entrance, at.distance(*entrance) + rest));
        walks.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(entrance, _)| entrance)
    }
}
