//! The blocks around the player, and how the player moves through them.

mod aim;
mod body;
mod budget;
mod chunks;
mod column;
mod containers;
mod depth;
mod fall;
mod motion;
mod physics;
mod risk;
mod sight;
mod stored;
#[cfg(test)]
mod tests;

pub use aim::Target;
pub use budget::{BUDGET, Charge};
pub use chunks::Gaps;
pub use column::{ChunkPos, Column, PackedChunk, Section, Unpack};
pub use fall::{AttributeValue, FallEffect};

use body::{Nearby, Vector};
use chunks::Chunks;
use fall::FallDamage;
use motion::{Motion, Report};
use sight::Barrier;

use super::entities::Mob;
use super::{BlockPos, Position};
use crate::gamedata::GameData;
use crate::gamedata::attributes::Attribute;
use crate::gamedata::blocks::StateId;

#[derive(Clone, Debug, PartialEq)]
pub enum TerrainEvent {
    Loaded(ChunkPos, PackedChunk),
    LoadedMany(Vec<(ChunkPos, PackedChunk)>),
    /// Only the sections whose bits are set were sent again, counting from the bottom.
    Patched(ChunkPos, PackedChunk, u16),
    /// The client dropped the chunk, or a packet about it could not be read.
    Unloaded(ChunkPos),
    /// The chunk cannot be read, since the height of its dimension is unknown.
    UnknownHeight(ChunkPos),
    Changed(Vec<(BlockPos, StateId)>),
    /// These chunks no longer have the biomes that they came with.
    BiomesChanged(Vec<ChunkPos>),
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
    /// An effect's new level. 0 ends it.
    Effect(FallEffect, u32),
    Attributes(Vec<(Attribute, AttributeValue)>),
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
    fall_damage: FallDamage,
    motion: Option<Motion>,
    last_forecast: Outlook,
    angles: Option<[f32; 2]>,
    nearby: Nearby,
}

impl Terrain {
    pub fn new(data: GameData) -> Self {
        Self {
            chunks: Chunks::new(data, &BUDGET),
            stance: Stance::default(),
            fall_damage: FallDamage::new(data.features()),
            motion: None,
            last_forecast: Outlook::Safe,
            angles: None,
            nearby: Nearby::default(),
        }
    }

    /// Frees everything: Join Game, or the end of play.
    pub fn leave(&mut self) {
        self.respawn(true);
        self.fall_damage.reset();
    }

    /// A Respawn packet. The client keeps its chunks unless the dimension changed.
    pub fn respawn(&mut self, changed_dimension: bool) {
        // The server sends abilities and effects again.
        (self.stance, self.motion, self.angles) = (Stance::default(), None, None);
        self.fall_damage.clear_effects();
        if changed_dimension {
            self.chunks.clear();
        }
    }

    /// For a respawn after death, when the client keeps only its attributes' base values.
    pub fn clear_attribute_modifiers(&mut self) {
        self.fall_damage.clear_modifiers();
    }

    /// The points of protection from falls that the worn armour gives.
    pub fn set_fall_protection(&mut self, points: u32) {
        self.fall_damage.protection = points;
    }

    /// Tells it where the player is, which decides the chunks to keep when over a limit.
    pub fn centre_on(&mut self, position: Position) {
        self.chunks.centre_on(ChunkPos::of(position.block()));
    }

    /// Reads the chunk at `position` first, since a corrupt chunk is found only when it is read.
    pub fn gaps(&mut self, position: Option<Position>) -> Gaps {
        if let Some(position) = position {
            self.chunks.column(ChunkPos::of(position.block()));
        }
        self.chunks.gaps
    }

    /// How many chunks have proved unreadable since the last call.
    pub fn take_failures(&mut self) -> u64 {
        std::mem::take(&mut self.chunks.uncounted_failures)
    }

    /// Without its namespace. This ignores sight, so it is only for a block that the player used.
    pub fn block_name(&mut self, at: BlockPos) -> Option<&'static str> {
        self.chunks.block(at).map(|block| block.name)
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
        let mut hazard = None;
        match *event {
            TerrainEvent::Loaded(at, ref packed) => self.chunks.load(at, packed.clone()),
            TerrainEvent::LoadedMany(ref chunks) => {
                chunks.iter().for_each(|(at, packed)| self.chunks.load(*at, packed.clone()));
            }
            TerrainEvent::Patched(at, ref packed, sections) => {
                self.chunks.patch(at, packed.clone(), sections);
            }
            TerrainEvent::Unloaded(at) => self.chunks.unload(at),
            TerrainEvent::UnknownHeight(at) => {
                self.chunks.reject(at, "the height of its dimension is unknown");
            }
            TerrainEvent::BiomesChanged(ref chunks) => {
                chunks.iter().for_each(|at| self.chunks.forget_biomes(*at));
            }
            TerrainEvent::Changed(ref blocks) => {
                blocks.iter().for_each(|&(at, state)| self.chunks.set(at, state));
            }
            TerrainEvent::Moved { to, angles, on_ground } => {
                let is_finite = |angles: &[f32; 2]| angles.iter().all(|angle| angle.is_finite());
                self.angles = angles.or(self.angles).filter(is_finite);
                self.stance.is_gliding &= !on_ground;
                if let Some(to) = to {
                    hazard = self.step(to, on_ground);
                }
            }
            TerrainEvent::Displaced => (self.motion, self.last_forecast) = (None, Outlook::Safe),
            TerrainEvent::Abilities { is_flying, may_fly } => {
                (self.stance.is_flying, self.stance.may_fly) = (is_flying, may_fly);
            }
            TerrainEvent::Condition(condition, holds) => *self.stance.flag(condition) = holds,
            TerrainEvent::Effect(effect, level) => self.fall_damage.set_effect(effect, level),
            TerrainEvent::Attributes(ref values) => {
                for &(attribute, value) in values {
                    self.fall_damage.set_attribute(attribute, value);
                }
            }
        }
        self.chunks.enforce_limits();
        hazard
    }

    /// Whether the next move gives no hazard, wherever it goes.
    pub fn is_next_move_harmless(&self) -> bool {
        self.last_forecast == Outlook::Safe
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

    /// The first block or mob along the player's line of sight. `None` if that is unknown, as it is
    /// for a player who rides or glides, whose eye is not where it would be on foot.
    pub fn target(&mut self, from: Position, range: f64, mobs: &[Mob]) -> Option<Target> {
        if self.stance.is_riding || self.stance.is_gliding {
            return None;
        }
        let eye = self.eye(from)?;
        aim::target(&mut self.chunks, eye, self.angles?, range, mobs)
    }

    /// The id of a block's biome. It inflates the chunk each time.
    pub fn biome(&self, at: BlockPos) -> Option<i32> {
        self.chunks.biome(at)
    }

    /// Which way the player faces, in the game's degrees.
    pub fn yaw(&self) -> Option<f32> {
        self.angles.map(|[yaw, _]| yaw)
    }

    /// Like `block_name`, it is only for a block that the player used.
    pub fn state(&mut self, at: BlockPos) -> Option<StateId> {
        let state = self.chunks.column(ChunkPos::of(at))?.get(at);
        self.chunks.table().get(state).map(|_| state)
    }

    /// A warning takes two risky moves in a row, since one may be only a tapped key. So the move after
    /// a safe one is forecast only if the next proves risky, which halves the work.
    fn step(&mut self, to: Position, on_ground: bool) -> Option<Hazard> {
        let last = self.motion.take();
        self.motion = self.observe(last, to, on_ground);
        let before = std::mem::replace(&mut self.last_forecast, Outlook::NotForecast);
        if before == Outlook::Safe {
            return None;
        }
        let hazard = self.forecast(self.motion);
        self.last_forecast = if hazard.is_some() { Outlook::Risky } else { Outlook::Safe };
        hazard.filter(|_| before == Outlook::Risky || self.forecast(last).is_some())
    }

    fn observe(&mut self, last: Option<Motion>, to: Position, on_ground: bool) -> Option<Motion> {
        self.nearby.expire();
        let report = Report { feet: vector(to)?, on_ground, yaw: self.yaw() };
        self.centre_on(to);
        if !self.stance.is_on_foot() {
            return None;
        }
        self.chunks.prefetch(to.block());
        Motion::observe(last, report, &mut self.chunks, &mut self.nearby)
    }

    fn forecast(&mut self, motion: Option<Motion>) -> Option<Hazard> {
        risk::ahead(motion?, &self.stance, &self.fall_damage, &mut self.chunks, &mut self.nearby)
    }

    fn eye(&self, feet: Position) -> Option<Vector> {
        vector(Position { y: feet.y + self.stance.eye_height(), ..feet })
    }
}

/// What the last move led into.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Outlook {
    Safe,
    Risky,
    NotForecast,
}

#[derive(Debug, Default)]
struct Stance {
    is_flying: bool,
    /// A player who may fly takes no fall damage.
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
