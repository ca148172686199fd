//! Before 1.13, the client works out the shape of fences, panes, stairs and doors from their
//! neighbours.

use super::{BlockState, Blocks, Cuboid, Look, StateId};

/// North, east, south and west: each is a right turn from the last.
const SIDES: [[i32; 3]; 4] = [[0, 0, -1], [1, 0, 0], [0, 0, 1], [-1, 0, 0]];
/// The side that stairs rise to, by their metadata.
const STAIR_SIDES: [usize; 4] = [1, 3, 2, 0];
const UPSIDE_DOWN: u16 = 4;
const UPPER_HALF: u16 = 8;
const CUBE: [Cuboid; 1] = [Cuboid { min: [0.0; 3], max: [1.0; 3] }];

impl Blocks {
    /// `around` gives the state at an offset. `None` if one that matters is unknown.
    pub fn fitted(
        &self,
        id: StateId,
        mut around: impl FnMut([i32; 3]) -> Option<StateId>,
    ) -> Option<&BlockState> {
        let name = self.get(id)?.name;
        let form = if name.ends_with("_door") {
            let (lower, upper) = match id.0 & UPPER_HALF {
                0 => (id, around([0, 1, 0])?),
                _ => (around([0, -1, 0])?, id),
            };
            usize::from(lower.0 & 7 | (upper.0 & 1) << 3)
        } else {
            let [north, east, south, west] = SIDES.map(around);
            let sides = [north?, east?, south?, west?];
            match self.stairs(id) {
                Some(stairs) => corner(stairs, sides.map(|side| self.stairs(side))),
                None => (sides.into_iter().enumerate())
                    .map(|(bit, side)| Some(usize::from(joins(name, self.get(side)?)) << bit))
                    .sum::<Option<_>>()?,
            }
        };
        self.forms.get(&id.0)?.get(form)
    }

    fn stairs(&self, id: StateId) -> Option<Stairs> {
        let (side, half) = (STAIR_SIDES[usize::from(id.0 & 3)], id.0 & UPSIDE_DOWN);
        self.get(id)?.name.ends_with("_stairs").then_some(Stairs { side, half })
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Stairs {
    side: usize,
    half: u16,
}

/// Straight, inner left, inner right, outer left or outer right.
fn corner(stairs: Stairs, sides: [Option<Stairs>; 4]) -> usize {
    let across = |side: usize| {
        sides[side % 4].filter(|it| it.half == stairs.half && it.side % 2 != stairs.side % 2)
    };
    let run_ends_at = |side: usize| sides[side % 4] != Some(stairs);
    let is_right = |other: Stairs| usize::from(other.side == (stairs.side + 1) % 4);
    match (across(stairs.side), across(stairs.side + 2)) {
        (Some(ahead), _) if run_ends_at(ahead.side + 2) => 3 + is_right(ahead),
        (_, Some(behind)) if run_ends_at(behind.side) => 1 + is_right(behind),
        _ => 0,
    }
}

fn joins(name: &str, other: &BlockState) -> bool {
    let kin =
        |name: &str| ["brick_fence", "_fence", "_wall"].iter().position(|it| name.ends_with(it));
    let is_shunned = ["_leaves", "pumpkin", "lantern", "melon", "ice", "glowstone"]
        .iter()
        .any(|end| other.name.ends_with(end));
    let is_solid = other.shape == CUBE && other.look == Look::Shaped && !is_shunned;
    is_solid
        || match kin(name) {
            None => other.look == Look::Clear,
            family => family == kin(other.name) || other.name.ends_with("_fence_gate"),
        }
}
