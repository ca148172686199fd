//! The measurements of the usual run. Each adds a table and its targets to the report.

pub mod chests;
pub mod chunks;
pub mod compression;
pub mod idle;
pub mod memory;
pub mod paced;
pub mod scale;
pub mod steady;

use crate::crowd::Terrain;

pub const LOADING_PLAYERS: usize = 32;
pub const STEADY_PLAYERS: usize = 200;
/// Enough chunks to cover the walk at the centre.
pub const NEAR: Terrain = Terrain::Shared(2);
