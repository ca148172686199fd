//! One portal that the player has gone through, and its row in the store.

use serde::{Deserialize, Serialize};

use crate::assistant::prelude::*;
use crate::assistant::spots::is_same_world;
use crate::game::BlockPos;
use crate::profile::{Record, WorldKey};

/// Blocks this near each other are taken for one portal's. It spans a frame of the usual size.
const SAME_PORTAL: u32 = 4;

#[derive(Clone)]
pub struct Portal {
    /// Drawn at random, so that two connections need not agree on it.
    pub id: i64,
    pub used_at: Time,
    /// There is a portal where it comes out, too.
    pub is_two_way: bool,
    pub from: End,
    pub to: End,
}

#[derive(Clone)]
pub struct End {
    pub world: WorldKey,
    pub at: BlockPos,
}

#[derive(Deserialize, Serialize)]
pub struct PortalRow {
    id: i64,
    /// In milliseconds.
    used_at: i64,
    is_two_way: u8,
    from_dimension: String,
    from_seed: i64,
    from_x: i32,
    from_y: i32,
    from_z: i32,
    to_dimension: String,
    to_seed: i64,
    to_x: i32,
    to_y: i32,
    to_z: i32,
}

impl Record for PortalRow {
    const TABLE: &'static str = "portals";
}

impl End {
    pub fn is_same(&self, other: &Self, view: &View) -> bool {
        self.at.steps_to(other.at) <= SAME_PORTAL && is_same_world(&self.world, &other.world, view)
    }
}

impl Portal {
    pub fn from_row(row: PortalRow, view: &View) -> Self {
        let end = |dimension, hashed_seed, [x, y, z]: [i32; 3]| End {
            world: WorldKey {
                server_id: view.config.panda.server_id.clone(),
                dimension,
                hashed_seed,
            },
            at: BlockPos { x, y, z },
        };
        Self {
            id: row.id,
            used_at: Time(row.used_at),
            is_two_way: row.is_two_way != 0,
            from: end(row.from_dimension, row.from_seed, [row.from_x, row.from_y, row.from_z]),
            to: end(row.to_dimension, row.to_seed, [row.to_x, row.to_y, row.to_z]),
        }
    }

    pub fn put(&self) -> Option<Write> {
        let Self { from, to, .. } = self;
        let row = PortalRow {
            id: self.id,
            used_at: self.used_at.0,
            is_two_way: self.is_two_way.into(),
            from_dimension: from.world.dimension.clone(),
            from_seed: from.world.hashed_seed,
            from_x: from.at.x,
            from_y: from.at.y,
            from_z: from.at.z,
            to_dimension: to.world.dimension.clone(),
            to_seed: to.world.hashed_seed,
            to_x: to.at.x,
            to_y: to.at.y,
            to_z: to.at.z,
        };
        let Ok(Value::Object(row)) = serde_json::to_value(row) else { return None };
        Some(Write::Put { table: PortalRow::TABLE, row })
    }

    pub fn delete(&self) -> Write {
        Write::Delete { table: PortalRow::TABLE, id: self.id }
    }

    /// Whether the two join the same ends, in either direction.
    pub fn is_same(&self, other: &Self, view: &View) -> bool {
        let joins = |from, to| self.from.is_same(from, view) && self.to.is_same(to, view);
        self.is_two_way == other.is_two_way
            && (joins(&other.from, &other.to) || self.is_two_way && joins(&other.to, &other.from))
    }

    /// Each end that can be walked into.
    pub fn entrances(&self) -> impl Iterator<Item = &End> {
        std::iter::once(&self.from).chain(self.is_two_way.then_some(&self.to))
    }
}
