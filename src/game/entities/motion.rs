use crate::game::Position;

const STEPS_PER_BLOCK: f64 = 4096.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    /// In 4096ths of a block, from where the last `By` or `To` ended.
    By([i32; 3]),
    To(Option<Position>),
    /// Each axis is an offset where `relative` says so. The next `By` does not start from here.
    Teleport {
        to: [f64; 3],
        relative: [bool; 3],
    },
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Track {
    pub position: Option<Position>,
    /// Where the server's next offset starts. A teleport or a driver moves only `position`.
    base: Option<Position>,
}

impl Track {
    pub fn at(position: Option<Position>) -> Self {
        Self { position, base: position }
    }

    #[inline(always)]
    pub fn follow(&mut self, motion: Motion) {
        match motion {
            Motion::By(steps) => *self = Self::at(self.base.and_then(|at| stepped(at, steps))),
            Motion::To(position) => *self = Self::at(position),
            Motion::Teleport { to, relative } => self.position = self.teleported(to, relative),
        }
    }

    fn teleported(&self, to: [f64; 3], relative: [bool; 3]) -> Option<Position> {
        let from = self.position.map(|at| [at.x, at.y, at.z]);
        let axis = |i: usize| if relative[i] { Some(from?[i] + to[i]) } else { Some(to[i]) };
        Position::new(axis(0)?, axis(1)?, axis(2)?)
    }
}

#[inline]
fn stepped(from: Position, [x, y, z]: [i32; 3]) -> Option<Position> {
    // The server subtracts rounded coordinates, and Java rounds halves up.
    let axis = |from: f64, steps: i32| match steps {
        0 => from,
        _ => (floor(from * STEPS_PER_BLOCK + 0.5) + f64::from(steps)) / STEPS_PER_BLOCK,
    };
    Position::new(axis(from.x, x), axis(from.y, y), axis(from.z, z))
}

/// For a coordinate in steps. `f64::floor` is a library call on baseline x86-64.
#[inline]
fn floor(value: f64) -> f64 {
    let whole = value as i64 as f64;
    if whole > value { whole - 1.0 } else { whole }
}
