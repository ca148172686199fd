//! Where and when the player saw something that Panda remembers.

use md5::{Digest, Md5};
use serde::{Deserialize, Serialize};

use super::prelude::*;
use super::spots::{Spot, current_world};
use crate::game::{BlockPos, Heading};
use crate::profile::WorldKey;

/// Its fields are columns of its record, whose table gives the `server_id`.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Sighting {
    dimension: String,
    hashed_seed: i64,
    x: i32,
    y: i32,
    z: i32,
    seen_at: i64,
}

/// Where the player is, in a form that can go to another thread.
#[derive(Clone)]
pub struct Vantage {
    world: WorldKey,
    at: Option<BlockPos>,
    is_by_seed: bool,
}

impl Sighting {
    pub fn block(&self) -> BlockPos {
        BlockPos { x: self.x, y: self.y, z: self.z }
    }

    pub fn time(&self) -> Time {
        Time(self.seen_at)
    }

    pub fn world(&self, view: &View) -> WorldKey {
        let server_id = view.config.panda.server_id.clone();
        WorldKey { server_id, dimension: self.dimension.clone(), hashed_seed: self.hashed_seed }
    }

    /// The way there, in words and as data. The data also says how long ago it was.
    pub fn way(&self, view: &View) -> (Line, Value) {
        let (line, mut data) = Spot { world: &self.world(view), at: self.block() }.way(view);
        data["minutes_ago"] = (view.now.since(self.time()).as_secs() / 60).into();
        (line, data)
    }

    pub fn is_at_same_spot(&self, other: &Self) -> bool {
        (self.block(), self.hashed_seed, &self.dimension)
            == (other.block(), other.hashed_seed, &other.dimension)
    }
}

impl Vantage {
    /// `None` while the player is in no known world.
    pub fn of(view: &View) -> Option<Self> {
        let (world, at) = (current_world(view)?, view.player.position.map(|at| at.block()));
        Some(Self { world, at, is_by_seed: view.config.panda.worlds_by_seed })
    }

    /// A sighting of a block of this world.
    pub fn sight(&self, BlockPos { x, y, z }: BlockPos, now: Time) -> Sighting {
        let WorldKey { dimension, hashed_seed, .. } = self.world.clone();
        Sighting { dimension, hashed_seed, x, y, z, seen_at: now.0 }
    }

    /// The id of a record about a block of this world.
    pub fn id_of(&self, BlockPos { x, y, z }: BlockPos) -> i64 {
        let seed = if self.is_by_seed { self.world.hashed_seed } else { 0 };
        stable_id(&format!("{} {seed} {x} {y} {z}", self.world.dimension))
    }

    /// The id of a record that this world shares with its other dimensions.
    pub fn id_of_seed(&self, view: &View) -> i64 {
        let is_real = self.is_by_seed && view.player.features.sends_seed;
        stable_id(&if is_real { self.world.hashed_seed } else { 0 }.to_string())
    }

    /// Whether it is in this very world. After a server switch, that takes the same seed whatever the
    /// owner has said of seeds, since a lobby has an overworld too.
    pub fn is_surely_here(&self, sighting: &Sighting, view: &View) -> bool {
        self.shares_world(sighting)
            && (!view.player.has_changed_server || self.world.hashed_seed == sighting.hashed_seed)
    }

    pub fn shares_world(&self, sighting: &Sighting) -> bool {
        self.shares_seed(sighting) && self.world.dimension == sighting.dimension
    }

    /// Whether it is in this world or in one of its other dimensions. A release that sends no seed
    /// has a stand-in for each dimension, so there the others do not count.
    pub fn shares_seed(&self, sighting: &Sighting) -> bool {
        !self.is_by_seed || self.world.hashed_seed == sighting.hashed_seed
    }

    /// Orders this world's by distance, and then the other dimensions' and other worlds', newest first.
    pub fn remoteness(&self, sighting: &Sighting) -> (u8, i64) {
        match self.at {
            Some(at) if self.shares_world(sighting) => {
                (0, Heading::between(at, sighting.block()).distance)
            }
            _ => {
                (if self.shares_seed(sighting) { 1 } else { 2 }, sighting.seen_at.saturating_neg())
            }
        }
    }
}

/// A hash that is stored, so it must be the same in every release.
pub fn stable_id(text: &str) -> i64 {
    u128::from_be_bytes(Md5::digest(text).into()) as i64
}
