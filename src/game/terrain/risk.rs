//! Plays the player's movement forward, tick by tick, to see what it leads into.

use super::body::{FLUID_HEIGHT, Nearby, STEP_HEIGHT, Vector, Y, cell, corner, sum};
use super::chunks::Chunks;
use super::column::ChunkPos;
use super::fall::{FallDamage, Landing};
use super::motion::{Motion, TOUCH_MARGIN};
use super::physics::{Walker, capped, strength};
use super::sight::{self, Barrier};
use super::{Hazard, Stance};
use crate::game::BlockPos;
use crate::gamedata::blocks::{Contact, Surface};

/// One second. A jump or a fall that starts within it is followed to its end.
const HORIZON_TICKS: u32 = 20;
/// Enough to fall through the tallest world, 4,064 blocks, at the top speed of 3.92 blocks a tick.
const MAX_TICKS: u32 = 1200;
/// After falling this far, the player is taken to let go of the keys. A held key would carry a long
/// fall beyond the loaded chunks, where nothing can be said of the landing.
const STEERED_DROP: f64 = 64.0;
const CLIMBING_SPEED: f64 = 0.15;
/// A drop longer than this is a fall, and no longer a jump or a step down.
const SHORT_DROP: f64 = 3.35;
/// In blocks per tick.
const STANDSTILL: f64 = 0.003;

pub(super) fn ahead(
    motion: Motion,
    stance: &Stance,
    damage: &FallDamage,
    chunks: &mut Chunks,
    nearby: &mut Nearby,
) -> Option<Hazard> {
    let Walker { feet, velocity, push, .. } = motion.walker;
    let is_still = strength(velocity) < STANDSTILL && strength(push) < STANDSTILL;
    if !motion.is_tracked || is_still {
        return None;
    }
    nearby.gather(chunks, feet, TOUCH_MARGIN)?;
    // A warning is of no use to a player who is already falling or burning.
    let is_too_late = motion.peak - feet[Y] > SHORT_DROP
        || [Contact::Lava, Contact::Fire]
            .iter()
            .any(|&kind| nearby.touching(feet, 0.0, kind).is_some());
    if is_too_late {
        return None;
    }
    let eye = sum(feet, [0.0, stance.eye_height(), 0.0]);
    Forecast { motion, edge: feet, eye, stance, damage, chunks, nearby }.run()
}

struct Forecast<'a> {
    /// The player as they would be if they kept on.
    motion: Motion,
    /// Where they would last have stood.
    edge: Vector,
    /// Where their eyes are now.
    eye: Vector,
    stance: &'a Stance,
    damage: &'a FallDamage,
    chunks: &'a mut Chunks,
    nearby: &'a mut Nearby,
}

impl Forecast<'_> {
    fn run(&mut self) -> Option<Hazard> {
        let bottom = self.chunks.column(ChunkPos::of(cell(self.eye)))?.min_y;
        let turn = self.motion.steady_turn.to_radians().sin_cos();
        for tick in 1..=MAX_TICKS {
            let dropped = self.advance(turn)?;
            let Walker { feet, ground, velocity, .. } = self.motion.walker;
            let touching = |kind| self.nearby.touching(feet, dropped, kind);
            if touching(Contact::Water).or_else(|| touching(Contact::Snare)).is_some() {
                return None;
            }
            let is_climbing = touching(Contact::Climbable).is_some();
            let drop = self.motion.peak - feet[Y];
            let landing = |surface| Landing { drop, last_step: dropped, surface };
            match (touching(Contact::Lava), touching(Contact::Fire)) {
                (Some(_), _) if self.stance.resists_fire => return None,
                (Some(at), _) if self.sees(at, Contact::Lava) => return Some(Hazard::Lava),
                // Lava that is out of sight must not be given away, but the drop can be seen.
                (Some(_), _) if self.hurts(landing(Surface::Plain)) => return self.fall(drop),
                (Some(_), _) => return None,
                (_, Some(at)) if !self.stance.resists_fire && self.sees(at, Contact::Fire) => {
                    return Some(Hazard::Fire);
                }
                _ => {}
            }
            // Nothing softens the void.
            if feet[Y] < f64::from(bottom) {
                return Some(Hazard::Fall { blocks: drop.round() as u32 });
            }
            match ground {
                _ if is_climbing => {
                    let slowed = velocity.map(|axis| axis.clamp(-CLIMBING_SPEED, CLIMBING_SPEED));
                    self.motion.walker.velocity = slowed;
                }
                Some(surface) if self.hurts(landing(surface)) => return self.fall(drop),
                // The bounce is not modelled.
                Some(Surface::Slime) if drop > SHORT_DROP => return None,
                Some(_) => {}
                None => continue,
            }
            if tick >= HORIZON_TICKS {
                return None;
            }
            (self.motion.peak, self.edge) = (feet[Y], feet);
        }
        None
    }

    /// Plays one tick, and returns how far the player dropped in it. `None` if they are stopped, or
    /// reach unknown terrain.
    fn advance(&mut self, turn: (f64, f64)) -> Option<f64> {
        let Motion { walker, jumps, peak, .. } = &mut self.motion;
        if *peak - walker.feet[Y] > STEERED_DROP {
            walker.push = [0.0; 3];
        }
        let before = *walker;
        walker.turn(turn);
        walker.advance(jumps.predict(&before), self.chunks, self.nearby)?;
        let dropped = before.feet[Y] - walker.feet[Y];
        // Sneaking stops at an edge. `nearby` reaches half a block down, which is enough to tell.
        let is_held_back = self.stance.is_sneaking
            && before.ground.is_some()
            && dropped >= 0.0
            && self.nearby.clip(walker.feet, Y, -STEP_HEIGHT) <= -STEP_HEIGHT;
        *peak = peak.max(walker.feet[Y]);
        let is_stuck = before.is_blocked && before.ground.is_some() && before.feet == walker.feet;
        (!is_held_back && !is_stuck).then_some(dropped)
    }

    fn hurts(&self, landing: Landing) -> bool {
        !self.stance.falls_slowly && !self.stance.may_fly && self.damage.hurts(landing)
    }

    /// The warning of a harmful drop, if its edge is in sight.
    fn fall(&mut self, drop: f64) -> Option<Hazard> {
        let over_edge = [0.1, 1.0, 1.7].map(|y| sum(self.edge, [0.0, y, 0.0]));
        let is_visible = over_edge.into_iter().any(|point| self.is_in_sight(point));
        is_visible.then_some(Hazard::Fall { blocks: drop.round() as u32 })
    }

    /// Whether the lava or fire at `first` is in sight. A pool's rim hides its nearest part, so the
    /// next two blocks along the way count too.
    fn sees(&mut self, first: BlockPos, kind: Contact) -> bool {
        let onward = capped(self.motion.walker.push.map(|axis| axis * 1e3), 1.0);
        let mut point = sum(corner(first), [0.5, FLUID_HEIGHT, 0.5]);
        for _ in 0..3 {
            if self.chunks.block(cell(point)).is_none_or(|block| block.contact != kind) {
                return false;
            }
            if self.is_in_sight(point) {
                return true;
            }
            point = sum(point, onward);
        }
        false
    }

    fn is_in_sight(&mut self, point: Vector) -> bool {
        sight::is_clear(self.chunks, self.eye, point, Barrier::Opaque, true)
    }
}
