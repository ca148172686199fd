//! The line in the action bar that points to a block.

use crate::assistant::prelude::*;
use crate::game::{BlockPos, Heading, Position};

/// A smaller difference in height is a step or a jump, and is not mentioned.
const NOTABLE_HEIGHT: i64 = 3;

/// `further` is how many blocks the way goes on after `to`.
pub fn line(name: Line, (from, to): (Position, BlockPos), further: f64, view: &View) -> Line {
    let way = Heading::between(from.block(), to);
    let distance = way.distance + further.round() as i64;
    let line = Line::new("guide-arrow").with("name", name).with("distance", distance);
    if matches!(way.bearing, "above" | "below") {
        return line.with("arrow", Line::new(way.bearing));
    }
    let line = line.with("arrow", arrow(from, to, view).unwrap_or_else(|| Line::new(way.bearing)));
    let rise = i64::from(to.y) - i64::from(from.block().y);
    match rise {
        _ if rise.abs() < NOTABLE_HEIGHT => line,
        0.. => Line::new("guide-arrow-up").with("line", line).with("count", rise),
        _ => Line::new("guide-arrow-down").with("line", line).with("count", -rise),
    }
}

/// As the player faces. `None` if that is unknown.
fn arrow(from: Position, to: BlockPos, view: &View) -> Option<Line> {
    const ARROWS: [&str; 8] = ["↑", "↗", "→", "↘", "↓", "↙", "←", "↖"];
    let yaw = view.player.terrain.borrow().yaw()?;
    // Yaw is 0 towards positive z, and grows to the right.
    let (x, z) = (f64::from(to.x) + 0.5 - from.x, f64::from(to.z) + 0.5 - from.z);
    let turn = (-x).atan2(z).to_degrees() - f64::from(yaw);
    Some(Line::text(ARROWS[(turn / 45.0).round().rem_euclid(8.0) as usize % 8]))
}
