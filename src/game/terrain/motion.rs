//! Works out from the client's positions how the player is moving, and which way they push.
//!
//! A moving client reports once a tick, so a packet counts as a tick. Arrival times would add the
//! network's jitter.

use super::body::{Nearby, Vector, X, Y, Z, difference};
use super::chunks::Chunks;
use crate::gamedata::blocks::{Contact, Cuboid, Surface};

pub(super) const GRAVITY: f64 = 0.08;
pub(super) const VERTICAL_DRAG: f64 = 0.98;
/// The push of a walk and of a sprint on plain ground, in blocks per tick per tick.
pub(super) const WALK: f64 = 0.098;
pub(super) const SPRINT: f64 = 0.1274;
/// Anything more is a blow and not the player's doing.
const MAX_PUSH: f64 = 0.5;
/// In blocks per tick. Anything faster is taken for a teleport.
const MAX_STEP: Vector = [2.0, 4.0, 2.0];
/// One who jumped this many ticks ago or fewer is taken to jump at the next ledge too.
const CLIMBING_TICKS: u32 = 60;

/// The player's state after a tick.
#[derive(Clone, Copy, Debug)]
pub(super) struct Motion {
    pub feet: Vector,
    /// `None` in the air.
    pub ground: Option<Surface>,
    /// What the next tick starts with. `None` until there are two positions.
    pub velocity: Option<Vector>,
    /// As it would be on plain ground.
    pub push: Vector,
    /// The height that a fall is measured from.
    pub peak: f64,
    /// The last jump came straight after a landing, and there has been no pause since.
    pub is_hopping: bool,
    ticks_on_ground: u32,
    ticks_since_jump: u32,
}

impl Motion {
    /// `None` where the terrain is unknown.
    pub fn observe(
        last: Option<Self>,
        (feet, on_ground, yaw): (Vector, bool, Option<f32>),
        chunks: &mut Chunks,
        nearby: &mut Nearby,
    ) -> Option<Self> {
        nearby.gather(chunks, feet, Cuboid { min: [-0.01; 3], max: [0.01; 3] })?;
        let support = nearby.support(feet);
        let mut next = Self {
            feet,
            ground: on_ground.then_some(support.unwrap_or(Surface::Plain)),
            velocity: None,
            push: [0.0; 3],
            peak: feet[Y],
            is_hopping: false,
            ticks_on_ground: u32::MAX,
            ticks_since_jump: u32::MAX,
        };
        let Some(last) = last else { return Some(next) };
        let step = difference(feet, last.feet);
        if [X, Y, Z].iter().any(|&axis| step[axis].abs() > MAX_STEP[axis]) {
            return Some(next);
        }
        // The step off an edge still counts as on the ground. Past that, the player stands on
        // something that is not terrain, such as a boat or a block that they have just placed.
        if on_ground && support.is_none() {
            nearby.gather(chunks, last.feet, Cuboid { min: [0.0; 3], max: [0.0; 3] })?;
            if nearby.clip(last.feet, Y, -0.5) <= -0.5 && step[Y] >= 0.0 {
                return Some(next);
            }
            nearby.gather(chunks, feet, Cuboid { min: [-0.01; 3], max: [0.01; 3] })?;
        }
        let is_held = [Contact::Water, Contact::Climbable, Contact::Snare]
            .iter()
            .any(|&kind| nearby.touching(feet, 0.0, kind).is_some());
        if !on_ground && !is_held {
            next.peak = last.peak.max(feet[Y]);
        }
        let has_jumped = last.ground.is_some() && !on_ground && step[Y] > 0.1;
        next.count_ticks(&last, has_jumped);
        next.infer_push(&last, step, has_jumped, yaw, nearby);
        Some(next)
    }

    pub fn is_climbing(&self) -> bool {
        self.ticks_since_jump <= CLIMBING_TICKS
    }

    fn count_ticks(&mut self, last: &Self, has_jumped: bool) {
        self.ticks_on_ground = self.ground.map_or(0, |_| last.ticks_on_ground.saturating_add(1));
        self.ticks_since_jump =
            if has_jumped { 0 } else { last.ticks_since_jump.saturating_add(1) };
        self.is_hopping = match has_jumped {
            true => last.ticks_on_ground <= 1,
            false => last.is_hopping && self.ticks_on_ground <= 1,
        };
    }

    /// The push is what the step adds to the momentum. So one who lets go of the keys is seen to
    /// be stopping at once, and one who sets off is seen at their full speed.
    fn infer_push(
        &mut self,
        last: &Self,
        step: Vector,
        has_jumped: bool,
        yaw: Option<f32>,
        nearby: &Nearby,
    ) {
        let (grip, inertia) = traction(last.ground);
        let rise = if self.ground.is_some() { 0.0 } else { step[Y] };
        let mut velocity = [step[X] * inertia, (rise - GRAVITY) * VERTICAL_DRAG, step[Z] * inertia];
        let momentum = last.velocity.unwrap_or(velocity);
        let mut push = difference(step, momentum).map(|axis| axis / grip);
        push[Y] = 0.0;
        // A sprinting jump has a boost of its own.
        if has_jumped && strength(push) > 1.5 * SPRINT {
            push = last.push;
        }
        let facing = yaw.map_or([0.0; 3], |yaw| {
            let (sin, cos) = f64::from(yaw).to_radians().sin_cos();
            [-sin, 0.0, cos]
        });
        let is_against = |axis: usize, way: f64| {
            way != 0.0 && nearby.clip(self.feet, axis, 0.005_f64.copysign(way)).abs() < 1e-4
        };
        for (axis, other) in [(X, Z), (Z, X)] {
            if is_against(axis, step[axis]) {
                (velocity[axis], push[axis]) = (0.0, last.push[axis]);
            } else if step[axis].abs() < 1e-4 && is_against(axis, facing[axis]) {
                // A wall hides the push against it, which tells again where the wall ends.
                let is_free = facing[other].abs() > 0.05 && !is_against(other, facing[other]);
                let effort = if is_free { push[other] / facing[other] } else { WALK };
                push[axis] = facing[axis] * effort.clamp(0.0, SPRINT);
            }
        }
        let limit = if last.ground.is_some() { MAX_PUSH } else { SPRINT };
        self.push = capped(push, limit);
        self.velocity = Some(velocity);
    }
}

/// How much of a push takes effect, and how much of the speed outlasts the tick.
pub(super) fn traction(ground: Option<Surface>) -> (f64, f64) {
    let slip: f64 = match ground {
        None => return (0.2, 0.91),
        Some(Surface::Ice) => 0.98,
        Some(Surface::Slime) => 0.8,
        Some(_) => 0.6,
    };
    ((0.6 / slip).powi(3), slip * 0.91)
}

pub(super) fn strength(way: Vector) -> f64 {
    (way[X] * way[X] + way[Z] * way[Z]).sqrt()
}

pub(super) fn capped(way: Vector, limit: f64) -> Vector {
    let scale = limit / strength(way).max(limit);
    way.map(|axis| axis * scale)
}
