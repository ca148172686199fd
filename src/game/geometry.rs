/// The game clamps coordinates to about this.
const WORLD_LIMIT: f64 = 3.2e7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Position {
    pub x: f64,
    pub y: f64,
    pub z: f64,
}

impl Position {
    /// `None` unless the point is finite and inside the world.
    #[inline]
    pub fn new(x: f64, y: f64, z: f64) -> Option<Self> {
        [x, y, z].iter().all(|axis| axis.abs() <= WORLD_LIMIT).then_some(Self { x, y, z })
    }

    pub fn block(self) -> BlockPos {
        BlockPos { x: self.x.floor() as i32, y: self.y.floor() as i32, z: self.z.floor() as i32 }
    }

    pub fn distance(self, other: Self) -> f64 {
        let (x, y, z) = (other.x - self.x, other.y - self.y, other.z - self.z);
        (x * x + y * y + z * z).sqrt()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BlockPos {
    pub x: i32,
    pub y: i32,
    pub z: i32,
}

impl BlockPos {
    /// In a straight line.
    pub fn distance(self, other: Self) -> f64 {
        let delta = |from: i32, to: i32| f64::from(to) - f64::from(from);
        let (x, y, z) = (delta(self.x, other.x), delta(self.y, other.y), delta(self.z, other.z));
        (x * x + y * y + z * z).sqrt()
    }

    /// Along the axis on which they differ most. It is 1 for blocks that touch, even by a corner.
    pub fn steps_to(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y)).max(self.z.abs_diff(other.z))
    }
}

/// The way from one block to another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Heading {
    /// In a straight line, to the nearest block.
    pub distance: i64,
    /// One of eight compass points, or `above` or `below` where there is little else to it.
    pub bearing: &'static str,
}

impl Heading {
    pub fn between(from: BlockPos, to: BlockPos) -> Self {
        const POINTS: [&str; 8] = [
            "north",
            "north-east",
            "east",
            "south-east",
            "south",
            "south-west",
            "west",
            "north-west",
        ];
        let delta = |from: i32, to: i32| f64::from(to) - f64::from(from);
        let (x, y, z) = (delta(from.x, to.x), delta(from.y, to.y), delta(from.z, to.z));
        let level = x.hypot(z);
        let bearing = match level * 4.0 < y.abs() {
            true if y > 0.0 => "above",
            true => "below",
            // North is towards negative z, east towards positive x.
            false => POINTS[(x.atan2(-z).to_degrees() / 45.0).round().rem_euclid(8.0) as usize % 8],
        };
        Self { distance: level.hypot(y).round() as i64, bearing }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bearings_follow_the_games_axes() {
        for ((x, y, z), distance, bearing) in [
            ((0, 0, -100), 100, "north"),
            ((-10, 0, -100), 100, "north"),
            ((30, 0, -40), 50, "north-east"),
            ((100, 0, 0), 100, "east"),
            ((0, 0, 100), 100, "south"),
            ((-30, 0, 40), 50, "south-west"),
            ((-100, 0, 0), 100, "west"),
            ((1, -60, 1), 60, "below"),
        ] {
            let heading = Heading::between(BlockPos { x: 0, y: 0, z: 0 }, BlockPos { x, y, z });
            assert_eq!(heading, Heading { distance, bearing });
        }
    }

    #[test]
    fn points_outside_the_world_are_unknown() {
        for x in [f64::NAN, f64::INFINITY, -1e300] {
            assert_eq!(Position::new(x, 0.0, 0.0), None);
        }
        let block = Position::new(-0.5, 64.9, 0.5).unwrap().block();
        assert_eq!(block, BlockPos { x: -1, y: 64, z: 0 });
    }
}
