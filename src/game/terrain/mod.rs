//! The blocks around the player, and how the player moves through them.

use super::{BlockPos, Position, Time};
use crate::gamedata::GameData;

#[derive(Clone, Debug, PartialEq)]
pub enum TerrainEvent {}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hazard {
    Lava,
    Fire,
    Fall { blocks: u32 },
}

/// What one look around showed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct View {
    /// Most seen first.
    pub blocks: Vec<Sighting>,
    /// Rays that met nothing within range, and rays that met terrain that is not known.
    pub open_rays: u32,
    pub unknown_rays: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sighting {
    /// Without its namespace.
    pub name: &'static str,
    pub rays: u32,
    pub nearest: BlockPos,
}

#[derive(Debug)]
pub struct Terrain;

impl Terrain {
    pub fn new(_data: GameData) -> Self {
        Self
    }

    /// Frees everything: Join Game, or the end of play.
    pub fn leave(&mut self) {}

    /// A Respawn packet. The client keeps its chunks unless the dimension changed.
    pub fn respawn(&mut self, _changed_dimension: bool) {}

    /// Returns the hazard that the player's movement leads into, if the event was a move.
    pub fn apply(&mut self, _event: &TerrainEvent, _now: Time) -> Option<Hazard> {
        None
    }

    /// The nearest block of this name within `range` of the player, with nothing in between.
    pub fn nearest_visible(
        &mut self,
        _from: Position,
        _name: &str,
        _range: f64,
    ) -> Option<BlockPos> {
        None
    }

    /// Whether a player standing at `from` has a clear line to the point. Unknown terrain blocks it.
    pub fn can_see(&mut self, _from: Position, _point: Position) -> bool {
        false
    }

    /// 32 by 18 rays out to 24 blocks, over the player's field of view.
    pub fn look_around(&mut self, _from: Position) -> Option<View> {
        None
    }

    /// Which way the player faces, in the game's degrees.
    pub fn yaw(&self) -> Option<f32> {
        None
    }
}
