//! Works out from the client's positions how the player is moving, and which way they push.
//!
//! A moving client reports once a tick, so a packet counts as a tick. Arrival times would add the
//! network's jitter.

use super::body::{Nearby, Vector, X, Y, Z, difference};
use super::chunks::Chunks;
use super::physics::{SPRINT, WALK, Walker, capped, momentum, strength, traction};
use crate::gamedata::blocks::{Contact, Cuboid, Surface};

/// The strongest push that keys can give. Anything more is knockback.
const MAX_PUSH: f64 = 0.5;
/// In blocks per tick. Anything faster is taken for a teleport.
const MAX_STEP: Vector = [2.0, 4.0, 2.0];
/// The fastest turn that a forecast carries on, in degrees per tick. A faster one is only a glance.
const MAX_TURN: f64 = 3.0;
/// A player who jumped within this many ticks is expected to jump at the next ledge too.
const CLIMBING_TICKS: u32 = 60;
/// A held key jumps no more often than this.
const JUMP_TICKS: u32 = 10;
/// How far a reported position may be from the expected one, in blocks.
const TOLERANCE: f64 = 1e-3;
pub(super) const TOUCH_MARGIN: Cuboid = Cuboid { min: [-0.01; 3], max: [0.01; 3] };

/// One movement packet from the client.
#[derive(Clone, Copy)]
pub(super) struct Report {
    pub feet: Vector,
    pub on_ground: bool,
    pub yaw: Option<f32>,
}

/// The player's state after a tick.
#[derive(Clone, Copy, Debug)]
pub(super) struct Motion {
    pub walker: Walker,
    pub jumps: Jumps,
    /// Whether the velocity and the push are known, which takes two positions.
    pub is_tracked: bool,
    /// The height that a fall is measured from.
    pub peak: f64,
    /// In degrees per tick: as much of a turn as two ticks in a row agree on.
    pub steady_turn: f64,
    turn: f64,
    yaw: Option<f32>,
}

/// The player's recent jumps, from which the next are predicted.
#[derive(Clone, Copy, Debug)]
pub(super) struct Jumps {
    is_key_held: bool,
    ticks_since: u32,
    /// They have jumped lately. A forecast leaves this as it is.
    is_climbing: bool,
}

impl Jumps {
    const NONE: Self = Self { is_key_held: false, ticks_since: u32::MAX, is_climbing: false };

    /// Whether the walker would jump in its next tick. Each call counts as one tick.
    pub fn predict(&mut self, walker: &Walker) -> bool {
        let jumps = walker.ground.is_some()
            && if self.is_key_held {
                self.is_ready()
            } else {
                self.is_climbing && walker.is_blocked
            };
        self.count(jumps);
        jumps
    }

    fn observe(&mut self, before: &Walker, has_jumped: bool) {
        // Only a jump on open ground shows that the key is held. One at a ledge is for climbing.
        if has_jumped && !before.is_blocked {
            self.is_key_held = before.is_sprinting() || self.ticks_since <= 2 * JUMP_TICKS;
        } else if !has_jumped && before.ground.is_some() && self.is_ready() {
            self.is_key_held = false;
        }
        self.count(has_jumped);
        self.is_climbing = self.ticks_since <= CLIMBING_TICKS;
    }

    fn is_ready(&self) -> bool {
        self.ticks_since >= JUMP_TICKS - 1
    }

    fn count(&mut self, jumps: bool) {
        self.ticks_since = if jumps { 0 } else { self.ticks_since.saturating_add(1) };
    }
}

impl Motion {
    /// Leaves what is around the player in `nearby`. `None` where the terrain is unknown.
    pub fn observe(
        last: Option<Self>,
        report: Report,
        chunks: &mut Chunks,
        nearby: &mut Nearby,
    ) -> Option<Self> {
        let Report { feet, on_ground, yaw } = report;
        let is_near = |last: &Self| {
            [X, Y, Z]
                .iter()
                .all(|&axis| (feet[axis] - last.walker.feet[axis]).abs() <= MAX_STEP[axis])
        };
        let Some(last) = last.filter(is_near) else { return Some(Self::at(report)) };
        let rise = feet[Y] - last.walker.feet[Y];
        let has_jumped = last.walker.ground.is_some() && !on_ground && rise > 0.1;
        let turn = yaw.zip(last.yaw).map_or(0.0, |(now, then)| {
            (f64::from(now) - f64::from(then) + 180.0).rem_euclid(360.0) - 180.0
        });

        let mut expected = last.walker;
        expected.turn(turn.to_radians().sin_cos());
        expected.advance(has_jumped, chunks, nearby)?;
        let had_footing = nearby.support(last.walker.feet).is_some();
        nearby.gather(chunks, feet, TOUCH_MARGIN)?;
        let support = nearby.support(feet);
        // The step off an edge still counts as on the ground. Past that, the player stands on
        // something that is not terrain, such as a boat or a block that they have just placed.
        if on_ground && support.is_none() && !had_footing && rise >= 0.0 {
            return Some(Self::at(report));
        }

        let mut next = Self { is_tracked: true, jumps: last.jumps, turn, ..Self::at(report) };
        let is_held = [Contact::Water, Contact::Climbable, Contact::Snare]
            .iter()
            .any(|&kind| nearby.touching(feet, 0.0, kind).is_some());
        if !on_ground && !is_held {
            next.peak = last.peak.max(feet[Y]);
        }
        if turn * last.turn > 0.0 && turn.abs().max(last.turn.abs()) <= MAX_TURN {
            next.steady_turn = turn.abs().min(last.turn.abs()).copysign(turn);
        }
        // If the same keys explain the step, keep them: a collision hides part of the push.
        let is_as_expected =
            difference(expected.feet, feet).iter().all(|gap| gap.abs() < TOLERANCE);
        if is_as_expected && strength(expected.push) > TOLERANCE {
            next.walker = Walker { feet, ..expected };
        } else {
            next.infer(&last, expected.push, has_jumped, nearby);
        }
        next.walker.ground = on_ground.then_some(support.unwrap_or(Surface::Plain));
        next.jumps.observe(&Walker { push: next.walker.push, ..last.walker }, has_jumped);
        Some(next)
    }

    fn at(Report { feet, on_ground, yaw }: Report) -> Self {
        let ground = on_ground.then_some(Surface::Plain);
        let velocity = momentum([0.0; 3], ground);
        Self {
            walker: Walker { feet, ground, velocity, push: [0.0; 3], is_blocked: false },
            jumps: Jumps::NONE,
            is_tracked: false,
            peak: feet[Y],
            steady_turn: 0.0,
            turn: 0.0,
            yaw,
        }
    }

    /// Infers the push as what the step adds to the momentum. Unlike the speed, it shows at once
    /// that the player has pressed or released the keys.
    fn infer(&mut self, last: &Self, old_push: Vector, has_jumped: bool, nearby: &Nearby) {
        let (before, feet) = (last.walker, self.walker.feet);
        let mut step = difference(feet, before.feet);
        if self.walker.ground.is_some() {
            step[Y] = 0.0;
        }
        let mut velocity = momentum(step, before.ground);
        let carried = if last.is_tracked { before.velocity } else { velocity };
        let mut push = difference(step, carried).map(|axis| axis / traction(before.ground).0);
        push[Y] = 0.0;
        // A sprinting jump has a boost of its own.
        if has_jumped && strength(push) > WALK + SPRINT / 2.0 {
            push = capped(push, SPRINT);
        }
        let facing = self.yaw.map_or([0.0; 3], |yaw| {
            let (sin, cos) = f64::from(yaw).to_radians().sin_cos();
            [-sin, 0.0, cos]
        });
        let is_against = |axis: usize, way: f64| {
            way != 0.0 && nearby.clip(feet, axis, 0.005_f64.copysign(way)).abs() < 1e-4
        };
        for (axis, other) in [(X, Z), (Z, X)] {
            if is_against(axis, step[axis]) {
                push[axis] = old_push[axis];
            } else if step[axis].abs() < 1e-4 && is_against(axis, facing[axis]) {
                // A wall hides the push against it. Estimate it from the facing, since it moves the
                // player again where the wall ends.
                let is_free = facing[other].abs() > 0.05 && !is_against(other, facing[other]);
                let effort = if is_free { push[other] / facing[other] } else { WALK };
                push[axis] = facing[axis] * effort.clamp(0.0, SPRINT);
            } else {
                continue;
            }
            (velocity[axis], self.walker.is_blocked) = (0.0, true);
        }
        self.walker.push = capped(push, if before.ground.is_some() { MAX_PUSH } else { SPRINT });
        self.walker.velocity = velocity;
    }
}
