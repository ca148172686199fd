//! Plays the player's movement forward, tick by tick, to see what it leads into.

use super::body::{FLUID_HEIGHT, Nearby, STEP_HEIGHT, Vector, X, Y, Z, cell, corner, sum};
use super::chunks::Chunks;
use super::column::ChunkPos;
use super::motion::{GRAVITY, Motion, SPRINT, VERTICAL_DRAG, WALK, capped, strength, traction};
use super::sight::{self, Barrier};
use super::{Hazard, Stance};
use crate::game::BlockPos;
use crate::gamedata::blocks::{Contact, Cuboid, Surface};

/// One second. A fall that starts within it is followed to its end.
const HORIZON_TICKS: u32 = 20;
/// Enough to fall from the top of the overworld to its bottom.
const MAX_TICKS: u32 = 180;
const JUMP_SPEED: f64 = 0.42;
const SPRINT_JUMP_BOOST: f64 = 0.2;
const CLIMBING_SPEED: f64 = 0.15;
/// The game allows 3 blocks, and does not count the tick of the landing.
const SAFE_DROP: f64 = 3.35;
/// In blocks per tick.
const STANDSTILL: f64 = 0.003;

pub(super) fn ahead(
    motion: &Motion,
    stance: &Stance,
    chunks: &mut Chunks,
    nearby: &mut Nearby,
) -> Option<Hazard> {
    let velocity = motion.velocity?;
    let is_still = strength(velocity) < STANDSTILL && strength(motion.push) < STANDSTILL;
    // A warning is of no use to one who is already falling or burning.
    let is_too_late = motion.peak - motion.feet[Y] > SAFE_DROP
        || [Contact::Lava, Contact::Fire]
            .iter()
            .any(|&kind| nearby.touching(motion.feet, 0.0, kind).is_some());
    if is_still || is_too_late {
        return None;
    }
    let eye = sum(motion.feet, [0.0, stance.eye_height(), 0.0]);
    let ghost = Ghost { motion: *motion, velocity, edge: motion.feet, is_blocked: false };
    Forecast { ghost, eye, stance, chunks, nearby }.run()
}

/// The player as they would be if they kept on.
struct Ghost {
    motion: Motion,
    velocity: Vector,
    /// Where it last stood.
    edge: Vector,
    is_blocked: bool,
}

struct Forecast<'a> {
    ghost: Ghost,
    eye: Vector,
    stance: &'a Stance,
    chunks: &'a mut Chunks,
    nearby: &'a mut Nearby,
}

impl Forecast<'_> {
    fn run(&mut self) -> Option<Hazard> {
        let bottom = self.chunks.column(ChunkPos::of(cell(self.eye)))?.min_y;
        for tick in 1..=MAX_TICKS {
            let way = self.ghost.advance(self.stance, self.chunks, self.nearby)?;
            let Motion { feet, ground, peak, .. } = self.ghost.motion;
            let touching = |kind| self.nearby.touching(feet, -way[Y], kind);
            if touching(Contact::Water).or_else(|| touching(Contact::Snare)).is_some() {
                return None;
            }
            let is_climbing = touching(Contact::Climbable).is_some();
            let drop = peak - feet[Y];
            match (touching(Contact::Lava), touching(Contact::Fire)) {
                (Some(_), _) if self.stance.resists_fire => return None,
                (Some(at), _) if self.sees(at, Contact::Lava) => return Some(Hazard::Lava),
                // The drop is plain to see, even if what lies at its foot is not.
                (Some(_), _) => return self.fall(drop, Surface::Plain),
                (_, Some(at)) if !self.stance.resists_fire && self.sees(at, Contact::Fire) => {
                    return Some(Hazard::Fire);
                }
                _ => {}
            }
            // Nothing softens the void.
            if feet[Y] < f64::from(bottom) {
                return Some(Hazard::Fall { blocks: drop.round() as u32 });
            }
            if is_climbing {
                self.ghost.hold_on();
            } else if let Some(surface) = ground {
                if drop > SAFE_DROP {
                    return self.fall(drop, surface);
                }
                (self.ghost.motion.peak, self.ghost.edge) = (feet[Y], feet);
            }
            if tick >= HORIZON_TICKS && (ground.is_some() || is_climbing) {
                return None;
            }
        }
        None
    }

    fn fall(&mut self, drop: f64, onto: Surface) -> Option<Hazard> {
        let safe = match onto {
            Surface::Plain | Surface::Ice => SAFE_DROP,
            Surface::Bed => 7.0,
            Surface::Padded => 8.0,
            Surface::Slime => f64::INFINITY,
        };
        let hurts = drop > safe && !self.stance.falls_slowly && !self.stance.may_fly;
        let over_edge = [0.1, 1.0, 1.7].map(|y| sum(self.ghost.edge, [0.0, y, 0.0]));
        (hurts && over_edge.into_iter().any(|point| self.is_in_sight(point)))
            .then_some(Hazard::Fall { blocks: drop.round() as u32 })
    }

    /// A pool's rim hides its nearest part, so the blocks beyond that count too.
    fn sees(&mut self, first: BlockPos, kind: Contact) -> bool {
        let onward = capped(self.ghost.motion.push.map(|axis| axis * 1e3), 1.0);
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

impl Ghost {
    /// One tick of the game's movement. `None` if it meets the unknown or goes no further.
    fn advance(
        &mut self,
        stance: &Stance,
        chunks: &mut Chunks,
        nearby: &mut Nearby,
    ) -> Option<Vector> {
        let Motion { feet, ground, push, .. } = self.motion;
        let (grip, inertia) = traction(ground);
        let push = if ground.is_some() { push } else { capped(push, SPRINT) };
        let mut wanted = sum(self.velocity, push.map(|axis| axis * grip));
        let jumps = self.motion.is_hopping || self.is_blocked && self.motion.is_climbing();
        if ground.is_some() && jumps {
            if strength(push) > (WALK + SPRINT) / 2.0 {
                wanted = sum(wanted, push.map(|axis| axis * SPRINT_JUMP_BOOST / strength(push)));
            }
            wanted[Y] = JUMP_SPEED;
        }
        let mut reach =
            Cuboid { min: wanted.map(|axis| axis.min(0.0)), max: wanted.map(|axis| axis.max(0.0)) };
        reach.max[Y] = reach.max[Y].max(STEP_HEIGHT);
        if stance.is_sneaking {
            reach.min[Y] -= STEP_HEIGHT;
        }
        nearby.gather(chunks, feet, reach)?;

        let way = nearby.travel(feet, wanted, ground.is_some());
        let to = sum(feet, way);
        let is_over_edge = || nearby.clip(to, Y, -STEP_HEIGHT) <= -STEP_HEIGHT;
        if stance.is_sneaking && ground.is_some() && way[Y] <= 0.0 && is_over_edge() {
            return None;
        }
        if way == [0.0; 3] && (self.is_blocked || !self.motion.is_climbing()) && ground.is_some() {
            return None;
        }
        let kept = [X, Y, Z].map(|axis| if way[axis] == wanted[axis] { way[axis] } else { 0.0 });
        self.velocity = [kept[X] * inertia, (kept[Y] - GRAVITY) * VERTICAL_DRAG, kept[Z] * inertia];
        self.is_blocked = way[X] != wanted[X] || way[Z] != wanted[Z];
        let has_landed = wanted[Y] < 0.0 && way[Y] > wanted[Y];
        self.motion.ground = has_landed.then(|| nearby.support(to).unwrap_or(Surface::Plain));
        (self.motion.feet, self.motion.peak) = (to, self.motion.peak.max(to[Y]));
        Some(way)
    }

    fn hold_on(&mut self) {
        self.velocity = self.velocity.map(|axis| axis.clamp(-CLIMBING_SPEED, CLIMBING_SPEED));
        (self.motion.peak, self.edge) = (self.motion.feet[Y], self.motion.feet);
    }
}
