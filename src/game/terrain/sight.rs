//! Lines of sight. Nothing here reveals what the player could not see for themselves.

use std::ops::ControlFlow::{self, Break, Continue};

use tiny_sort::stable::sort_by_key;

use super::body::{Vector, X, Y, Z, cell, corner, difference, sum};
use super::chunks::Chunks;
use super::{Sighting, View};
use crate::game::BlockPos;
use crate::gamedata::blocks::{BlockState, Contact, Cuboid, Look};

/// The longest line of sight, in blocks.
const MAX_SIGHT: f64 = 128.0;
/// The search reads every block in a cube, so its range is kept short.
const MAX_SEARCH: f64 = 16.0;
const VIEW_RANGE: f64 = 24.0;
const VIEW_COLUMNS: u32 = 32;
const VIEW_ROWS: u32 = 18;
/// The game's default vertical field of view.
const VIEW_DEGREES: f64 = 70.0;

/// What counts as being in the way.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Barrier {
    Opaque,
    /// Opaque blocks, and glass as well.
    Solid,
}

/// Whether nothing lies between the eye and the point. With `to_block`, it is enough
/// to reach the block that the point is in.
pub(super) fn is_clear(
    chunks: &mut Chunks,
    eye: Vector,
    point: Vector,
    barrier: Barrier,
    to_block: bool,
) -> bool {
    let ray = Ray { from: eye, way: difference(point, eye) };
    if length(ray.way) > MAX_SIGHT {
        return false;
    }
    let target = to_block.then(|| cell(point));
    let outcome = ray.walk(|at| {
        let Some(block) = chunks.block(at) else { return Break(false) };
        let is_in_the_way = match block.look {
            _ if Some(at) == target => return Break(true),
            Look::Murky => true,
            Look::Invisible | Look::Clear if barrier == Barrier::Opaque => false,
            _ => ray.meets(at, block),
        };
        if is_in_the_way { Break(false) } else { Continue(()) }
    });
    outcome.unwrap_or(true)
}

/// The range is measured from the feet to the block's centre.
pub(super) fn nearest(
    chunks: &mut Chunks,
    (feet, eye): (Vector, Vector),
    name: &str,
    range: f64,
) -> Option<BlockPos> {
    let range = (range >= 0.0).then_some(range.min(MAX_SEARCH))?;
    let (low, high) = (cell(sum(feet, [-range; 3])), cell(sum(feet, [range; 3])));
    let mut best: Option<(f64, BlockPos)> = None;
    for (x, z) in (low.x..=high.x).flat_map(|x| (low.z..=high.z).map(move |z| (x, z))) {
        for y in low.y..=high.y {
            let at = BlockPos { x, y, z };
            let distance = length(difference(centre(at), feet));
            if distance <= best.map_or(range, |(distance, _)| distance)
                && chunks.block(at).is_some_and(|block| apparent_name(block) == name)
                && shows_a_face(chunks, eye, at)
            {
                best = Some((distance, at));
            }
        }
    }
    best.map(|(_, at)| at)
}

/// `None` if the terrain at the eye is unknown.
pub(super) fn look_around(chunks: &mut Chunks, eye: Vector, angles: [f32; 2]) -> Option<View> {
    let is_under_water = chunks.block(cell(eye))?.contact == Contact::Water;
    let mut view = View::default();
    for way in view_rays(angles) {
        let ray = Ray { from: eye, way };
        let hit = ray.walk(|at| {
            let Some(block) = chunks.block(at) else { return Break(None) };
            let is_seen = match block.look {
                Look::Invisible | Look::Clear => false,
                Look::Murky => true,
                Look::Shaped if !block.shape.is_empty() => ray.meets(at, block),
                // The grass that the player stands in, and the water that they swim in, are left out.
                Look::Shaped => at != cell(eye) && !(is_under_water && block.name == "water"),
            };
            if is_seen { Break(Some((at, apparent_name(block)))) } else { Continue(()) }
        });
        match hit {
            None => view.open_rays += 1,
            Some(None) => view.unknown_rays += 1,
            Some(Some((at, name))) => note(&mut view.blocks, eye, at, name),
        }
    }
    sort_by_key(&mut view.blocks, |sighting| (std::cmp::Reverse(sighting.rays), sighting.name));
    Some(view)
}

fn note(sightings: &mut Vec<Sighting>, eye: Vector, at: BlockPos, name: &'static str) {
    let Some(sighting) = sightings.iter_mut().find(|sighting| sighting.name == name) else {
        return sightings.push(Sighting { name, rays: 1, nearest: at });
    };
    sighting.rays += 1;
    let distance = |at| length(difference(centre(at), eye));
    if distance(at) < distance(sighting.nearest) {
        sighting.nearest = at;
    }
}

fn view_rays(angles: [f32; 2]) -> impl Iterator<Item = Vector> {
    let [(sin_yaw, cos_yaw), (sin_pitch, cos_pitch)] =
        angles.map(|angle| f64::from(angle).to_radians().sin_cos());
    let forward = [-sin_yaw * cos_pitch, -sin_pitch, cos_yaw * cos_pitch];
    let right = [-cos_yaw, 0.0, -sin_yaw];
    let up = [-sin_yaw * sin_pitch, cos_pitch, cos_yaw * sin_pitch];
    let spacing = 2.0 * (VIEW_DEGREES / 2.0).to_radians().tan() / f64::from(VIEW_ROWS);
    let offset = move |index: u32, of: u32| (f64::from(index) - f64::from(of - 1) / 2.0) * spacing;
    (0..VIEW_COLUMNS * VIEW_ROWS).map(move |index| {
        let across = offset(index / VIEW_ROWS, VIEW_COLUMNS);
        let above = offset(index % VIEW_ROWS, VIEW_ROWS);
        let way = [X, Y, Z].map(|axis| forward[axis] + right[axis] * across + up[axis] * above);
        way.map(|axis| axis * VIEW_RANGE / length(way))
    })
}

/// A block set into a floor or a wall shows one face, and the line to its centre may miss that.
pub(super) fn shows_a_face(chunks: &mut Chunks, eye: Vector, at: BlockPos) -> bool {
    [X, Y, Z].iter().any(|&axis| {
        let mut point = centre(at);
        point[axis] += 0.499_f64.copysign(eye[axis] - point[axis]);
        is_clear(chunks, eye, point, Barrier::Solid, true)
    })
}

/// A silverfish's block looks like any other.
pub(super) fn apparent_name(block: &BlockState) -> &'static str {
    block.name.strip_prefix("infested_").unwrap_or(block.name)
}

fn centre(at: BlockPos) -> Vector {
    sum(corner(at), [0.5; 3])
}

fn length(way: Vector) -> f64 {
    way.iter().map(|axis| axis * axis).sum::<f64>().sqrt()
}

/// The segment from `from` to `from + way`.
pub(super) struct Ray {
    pub from: Vector,
    pub way: Vector,
}

impl Ray {
    /// Visits its blocks in order. Each shares a face with the last, so none is slipped past.
    pub fn walk<T>(&self, mut visit: impl FnMut(BlockPos) -> ControlFlow<T>) -> Option<T> {
        let [mut at, end] =
            [self.from, sum(self.from, self.way)].map(cell).map(|at| [at.x, at.y, at.z]);
        loop {
            if let Break(outcome) = visit(BlockPos { x: at[X], y: at[Y], z: at[Z] }) {
                return Some(outcome);
            }
            let exit = |axis: usize| {
                let face = at[axis] + i32::from(end[axis] > at[axis]);
                (f64::from(face) - self.from[axis]) / self.way[axis]
            };
            let open = [X, Y, Z].into_iter().filter(|&axis| at[axis] != end[axis]);
            let axis = open.min_by(|&a, &b| exit(a).total_cmp(&exit(b)))?;
            at[axis] += (end[axis] - at[axis]).signum();
        }
    }

    /// How far along it enters a box whose corners are relative to `origin`, from 0 to 1.
    pub fn entry(&self, origin: Vector, part: &Cuboid) -> Option<f64> {
        // Boxes are padded, so that a line exactly through the seam of two blocks meets them.
        const MARGIN: f64 = 1e-7;
        let from = difference(self.from, origin);
        let (mut enter, mut leave) = (0.0_f64, 1.0_f64);
        for axis in [X, Y, Z] {
            let [a, b] = [part.min[axis] - MARGIN, part.max[axis] + MARGIN]
                .map(|face| (face - from[axis]) / self.way[axis]);
            (enter, leave) = (enter.max(a.min(b)), leave.min(a.max(b)));
        }
        (enter <= leave).then_some(enter)
    }

    fn meets(&self, at: BlockPos, block: &BlockState) -> bool {
        block.shape.iter().any(|part| self.entry(corner(at), part).is_some())
    }
}
