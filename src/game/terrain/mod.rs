//! The blocks around the player, and how the player moves through them.

mod body;
mod chunks;
mod column;
mod held;
mod motion;
mod physics;
mod risk;
mod sight;
#[cfg(test)]
mod tests;

pub use column::{ChunkPos, Column, PackedChunk, Section, Unpack};

use body::{Nearby, Vector};
use chunks::Chunks;
use motion::{Motion, Report};
use sight::Barrier;

use super::{BlockPos, Position};
use crate::gamedata::GameData;
use crate::gamedata::blocks::StateId;

#[derive(Clone, Debug, PartialEq)]
pub enum TerrainEvent {
    Loaded(ChunkPos, PackedChunk),
    LoadedMany(Vec<(ChunkPos, PackedChunk)>),
    /// Only the sections whose bits are set were sent again, counting from the bottom.
    Patched(ChunkPos, PackedChunk, u16),
    /// The client dropped the chunk, or what became of it could not be read.
    Unloaded(ChunkPos),
    Changed(Vec<(BlockPos, StateId)>),
    /// One tick of the client's own movement. The angles are yaw and pitch.
    Moved {
        to: Option<Position>,
        angles: Option<[f32; 2]>,
        on_ground: bool,
    },
    /// The next position does not follow from the last: a teleport, or a move that was unreadable.
    Displaced,
    Abilities {
        is_flying: bool,
        may_fly: bool,
    },
    /// A condition began or ended.
    Condition(Condition, bool),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Condition {
    Flying,
    Gliding,
    Riding,
    Sneaking,
    FireResistance,
    SlowFalling,
    Levitation,
}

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
pub struct Terrain {
    chunks: Chunks,
    stance: Stance,
    motion: Option<Motion>,
    /// The last move led into a hazard.
    is_at_risk: bool,
    angles: Option<[f32; 2]>,
    nearby: Nearby,
}

impl Terrain {
    pub fn new(data: GameData) -> Self {
        let (chunks, stance, nearby) = (Chunks::new(data), Stance::default(), Nearby::default());
        Self { chunks, stance, motion: None, is_at_risk: false, angles: None, nearby }
    }

    /// Frees everything: Join Game, or the end of play.
    pub fn leave(&mut self) {
        self.respawn(true);
    }

    /// A Respawn packet. The client keeps its chunks unless the dimension changed.
    pub fn respawn(&mut self, changed_dimension: bool) {
        // The server sends abilities and effects again.
        (self.stance, self.motion, self.angles) = (Stance::default(), None, None);
        if changed_dimension {
            self.chunks.clear();
        }
    }

    /// From now on no block is known.
    pub fn distrust(&mut self, cause: &str) {
        self.chunks.distrust(cause);
    }

    pub fn is_trusted(&self) -> bool {
        self.chunks.trust.holds()
    }

    /// Returns the hazard that the player's movement leads into, if the event was a move.
    pub fn apply(&mut self, event: &TerrainEvent) -> Option<Hazard> {
        match *event {
            TerrainEvent::Loaded(at, ref packed) => self.chunks.load(at, packed.clone()),
            TerrainEvent::LoadedMany(ref chunks) => {
                chunks.iter().for_each(|(at, packed)| self.chunks.load(*at, packed.clone()));
            }
            TerrainEvent::Patched(at, ref packed, sections) => {
                self.chunks.patch(at, packed.clone(), sections);
            }
            TerrainEvent::Unloaded(at) => self.chunks.forget(at),
            TerrainEvent::Changed(ref blocks) => {
                blocks.iter().for_each(|&(at, state)| self.chunks.set(at, state));
            }
            TerrainEvent::Moved { to, angles, on_ground } => {
                let is_finite = |angles: &[f32; 2]| angles.iter().all(|angle| angle.is_finite());
                self.angles = angles.or(self.angles).filter(is_finite);
                self.stance.is_gliding &= !on_ground;
                let hazard = self.step(to?, on_ground);
                // One tick alone may mislead: a corner brushed, a key tapped, a glance aside.
                let was_at_risk = std::mem::replace(&mut self.is_at_risk, hazard.is_some());
                return hazard.filter(|_| was_at_risk);
            }
            TerrainEvent::Displaced => self.motion = None,
            TerrainEvent::Abilities { is_flying, may_fly } => {
                (self.stance.is_flying, self.stance.may_fly) = (is_flying, may_fly);
            }
            TerrainEvent::Condition(condition, holds) => *self.stance.flag(condition) = holds,
        }
        None
    }

    /// The nearest block of this name within `range` of the player, with nothing in between.
    pub fn nearest_visible(&mut self, from: Position, name: &str, range: f64) -> Option<BlockPos> {
        let place = (vector(from)?, self.eye(from)?);
        sight::nearest(&mut self.chunks, place, name, range)
    }

    /// Whether a player standing at `from` has a clear line to the point. Unknown terrain blocks it.
    pub fn can_see(&mut self, from: Position, point: Position) -> bool {
        let Some((eye, point)) = self.eye(from).zip(vector(point)) else { return false };
        sight::is_clear(&mut self.chunks, eye, point, Barrier::Opaque, false)
    }

    /// 32 by 18 rays out to 24 blocks, over the player's field of view.
    pub fn look_around(&mut self, from: Position) -> Option<View> {
        let eye = self.eye(from)?;
        sight::look_around(&mut self.chunks, eye, self.angles?)
    }

    /// Which way the player faces, in the game's degrees.
    pub fn yaw(&self) -> Option<f32> {
        self.angles.map(|[yaw, _]| yaw)
    }

    #[cfg(test)]
    pub fn state(&mut self, at: BlockPos) -> Option<StateId> {
        let state = self.chunks.column(ChunkPos::of(at))?.get(at);
        self.chunks.table().get(state).map(|_| state)
    }

    fn step(&mut self, to: Position, on_ground: bool) -> Option<Hazard> {
        let last = self.motion.take();
        self.nearby.expire();
        let report = Report { feet: vector(to)?, on_ground, yaw: self.yaw() };
        self.chunks.centre_on(ChunkPos::of(to.block()));
        if !self.stance.is_on_foot() {
            return None;
        }
        self.motion = Motion::observe(last, report, &mut self.chunks, &mut self.nearby);
        risk::ahead(self.motion?, &self.stance, &mut self.chunks, &mut self.nearby)
    }

    /// Every look starts here, so this also lets go of the chunks that the player has left.
    fn eye(&mut self, feet: Position) -> Option<Vector> {
        self.chunks.centre_on(ChunkPos::of(feet.block()));
        vector(Position { y: feet.y + self.stance.eye_height(), ..feet })
    }
}

#[derive(Debug, Default)]
struct Stance {
    is_flying: bool,
    /// Such a player takes no damage from falls.
    may_fly: bool,
    is_gliding: bool,
    is_riding: bool,
    is_sneaking: bool,
    resists_fire: bool,
    falls_slowly: bool,
    levitates: bool,
}

impl Stance {
    fn flag(&mut self, condition: Condition) -> &mut bool {
        match condition {
            Condition::Flying => &mut self.is_flying,
            Condition::Gliding => &mut self.is_gliding,
            Condition::Riding => &mut self.is_riding,
            Condition::Sneaking => &mut self.is_sneaking,
            Condition::FireResistance => &mut self.resists_fire,
            Condition::SlowFalling => &mut self.falls_slowly,
            Condition::Levitation => &mut self.levitates,
        }
    }

    fn is_on_foot(&self) -> bool {
        !(self.is_flying || self.is_gliding || self.is_riding || self.levitates)
    }

    fn eye_height(&self) -> f64 {
        if self.is_sneaking { 1.27 } else { 1.62 }
    }
}

/// A position's fields are public, so it is checked again before any loop depends on it.
fn vector(Position { x, y, z }: Position) -> Option<Vector> {
    Position::new(x, y, z).map(|_| [x, y, z])
}
