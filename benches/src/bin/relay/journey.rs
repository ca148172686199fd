//! An explorer's way out and back along a line, and the chunks that a server sends along it.

use std::collections::VecDeque;

use protocol_tests::packets::{clientbound, serverbound};

use crate::crowd::TICK;
use crate::traffic::{FULL_VIEW, Traffic, VERSION, framed, unload};

pub const EXPLORERS: usize = 100;
/// The first line's western chunk, which is clear of the regions.
const FIRST_LINE: i32 = 2048;
/// Chunks between two lines' starts, so that no chunk is in sight of both.
const LINE_GAP: i32 = 64;
/// At this pace a new row is complete before the fastest explorer reaches the next chunk.
const CHUNKS_PER_TICK: usize = 3;
/// The middle of a chunk, where the line runs and where it ends.
const MIDDLE: f64 = 8.0;
const FLYING_HEIGHT: f64 = 160.0;
/// An id that no other entity has.
const HORSE: i32 = 999;
/// Out of every ten explorers.
const MIX: [Gait; 10] = {
    use Gait::*;
    [Walking, Sprinting, Riding, Walking, Sprinting, Gliding, Walking, Sprinting, Riding, Walking]
};

#[derive(Clone, Copy)]
enum Gait {
    Walking,
    Sprinting,
    Riding,
    Gliding,
}

/// Both lists have an entry for each tick, and repeat after the last.
pub struct Journey {
    /// Puts the player on their horse or in the air, if they are to be.
    pub outfit: Vec<u8>,
    /// The chunks in sight at the start.
    pub view: Vec<u8>,
    /// What the client sends.
    pub steps: Vec<Vec<u8>>,
    /// What the server sends.
    pub terrain: Vec<Vec<u8>>,
}

impl Gait {
    /// In blocks a second, and the line's length in chunks.
    fn speed_and_reach(self) -> (f64, i32) {
        match self {
            Self::Walking => (4.317, 2),
            Self::Sprinting => (5.612, 2),
            Self::Riding => (9.5, 3),
            Self::Gliding => (30.0, 8),
        }
    }

    fn outfit(self, player: i32) -> Vec<u8> {
        // The entity's flags, as a byte, with the one for gliding set.
        let gliding = [0, 0, 0x80, 0xff];
        match self {
            Self::Walking | Self::Sprinting => Vec::new(),
            Self::Riding => {
                framed(&clientbound(VERSION, "set_passengers").varint(HORSE).u8(1).varint(player))
            }
            Self::Gliding => {
                framed(&clientbound(VERSION, "entity_metadata").varint(player).raw(&gliding))
            }
        }
    }

    fn step(self, traffic: &Traffic, x: f64, yaw: f32) -> Vec<u8> {
        let to = |name, y| serverbound(VERSION, name).f64(x).f64(y).f64(MIDDLE).f32(yaw).f32(10.0);
        let ground = traffic.ground(x, MIDDLE);
        framed(&match self {
            Self::Walking | Self::Sprinting => to("position_look", ground).bool(true),
            Self::Riding => to("vehicle_move", ground),
            Self::Gliding => to("position_look", FLYING_HEIGHT).bool(false),
        })
    }
}

impl Journey {
    pub fn new(traffic: &Traffic, explorer: usize) -> Self {
        let (gait, start) = (MIX[explorer % MIX.len()], FIRST_LINE + explorer as i32 * LINE_GAP);
        let (speed, reach) = gait.speed_and_reach();
        let length = f64::from(16 * reach);
        let ticks = (2.0 * length / speed / TICK.as_secs_f64()).round() as usize;
        let across = || -FULL_VIEW..=FULL_VIEW;
        let row = |x| across().map(move |z| framed(&traffic.chunk(x, z)));

        let (mut steps, mut terrain) = (Vec::new(), Vec::new());
        let (mut centre, mut unsent) = (start, VecDeque::new());
        for tick in 0..ticks {
            let gone = 2.0 * length * tick as f64 / ticks as f64;
            let x = f64::from(16 * start) + MIDDLE + length - (length - gone).abs();
            steps.push(gait.step(traffic, x, if gone < length { -90.0 } else { 90.0 }));

            let (mut frames, heading) = (Vec::new(), (x as i32 >> 4) - centre);
            if heading != 0 {
                let behind = centre - heading * FULL_VIEW;
                centre += heading;
                frames = framed(&clientbound(VERSION, "update_view_position").varint(centre).u8(0));
                frames.extend(across().flat_map(|z| framed(&unload(behind, z))));
                unsent.extend(row(centre + heading * FULL_VIEW));
            }
            // The last tick takes what is left, so that the journey ends with the view that it began with.
            let count = if tick + 1 < ticks { CHUNKS_PER_TICK } else { usize::MAX };
            frames.extend(unsent.drain(..count.min(unsent.len())).flatten());
            terrain.push(frames);
        }

        // Each starts at another point of the stay in the first chunk, so that they cross out of step.
        let stay = ticks / (2 * reach as usize) - 1;
        let head_start = (ticks - stay / 2 + stay * explorer / EXPLORERS) % ticks;
        steps.rotate_left(head_start);
        terrain.rotate_left(head_start);
        let view: Vec<_> = across().flat_map(|x| row(start + x)).collect();
        Self { outfit: gait.outfit(traffic.own_entity), view: view.concat(), steps, terrain }
    }
}
