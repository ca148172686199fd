//! The mobs and vehicles that the client knows of, and the weather.

use super::Position;
use crate::gamedata::GameData;

#[derive(Clone, Debug, PartialEq)]
pub enum EntityEvent {}

#[derive(Clone, Debug, PartialEq)]
pub struct Mob {
    /// Without its namespace.
    pub name: &'static str,
    pub is_hostile: bool,
    /// Of its feet.
    pub position: Position,
    pub height: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Weather {
    Clear,
    Rain,
    Thunder,
}

#[derive(Debug)]
pub struct Entities;

impl Entities {
    pub fn new(_data: GameData) -> Self {
        Self
    }

    /// Frees everything: Join Game, or the end of play.
    pub fn leave(&mut self) {}

    /// A Respawn packet. The client keeps its entities unless the dimension changed.
    pub fn respawn(&mut self, _changed_dimension: bool) {}

    /// Returns the player's new position if the event moved what they ride.
    pub fn apply(&mut self, _event: &EntityEvent) -> Option<Position> {
        None
    }

    /// The name of what the player rides, or `Some("unknown")`.
    pub fn vehicle(&self) -> Option<&'static str> {
        None
    }

    /// Nearest first. Never a player, an invisible mob, or one whose state could not be read.
    pub fn mobs_near(&self, _at: Position, _range: f64) -> Vec<Mob> {
        Vec::new()
    }

    pub fn weather(&self) -> Option<Weather> {
        None
    }
}
