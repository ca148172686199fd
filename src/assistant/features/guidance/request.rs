//! What the words after `guide` ask for.

use crate::assistant::features::{deaths, places};
use crate::assistant::prelude::*;
use crate::assistant::spots::{self, Coordinates, Spot, world_key};
use crate::config::{BadCoordinates, TypedCoordinates};
use crate::game::BlockPos;
use crate::profile::WorldKey;

pub const STOP: &str = "stop";
pub const DEATH: &str = "death";
pub const BACK: &str = "back";
pub const SPAWN: &str = "spawn";
/// After it, a place beats every keyword.
const TO: &str = "to";

pub enum Request {
    Stop,
    Retrace,
    /// What to call it, and where it is.
    Block(Line, WorldKey, BlockPos),
    /// The same for an X and a Z, which are reached at any height.
    Column(Line, WorldKey, [i32; 2]),
}

impl Request {
    /// `stop` and `death` beat a place of that name, as they always have. A place beats all else.
    pub fn read(words: &str, view: &View) -> Result<Self, Line> {
        let words = words.trim();
        if words.eq_ignore_ascii_case(STOP) {
            return Ok(Self::Stop);
        }
        if words.eq_ignore_ascii_case(DEATH) {
            return death(view);
        }
        let name = match words.split_once(' ') {
            Some((to, name)) if to.eq_ignore_ascii_case(TO) && !places::exists(words, view) => {
                name.trim()
            }
            _ => words,
        };
        let unknown = match places::find(name, view) {
            Ok(place) => return Ok(Self::to(places::mention(&place, view), Spot::from(&place))),
            Err(refusal) if places::exists(name, view) => return Err(refusal),
            Err(refusal) => refusal,
        };
        let lowered = name.to_ascii_lowercase();
        if let Some(number) = lowered.strip_prefix(DEATH).and_then(|it| it.trim().parse().ok()) {
            return earlier_death(number, view);
        }
        match (&*lowered, name.parse()) {
            (DEATH, _) => death(view),
            (BACK, _) => Ok(Self::Retrace),
            (SPAWN, _) => spawn(view),
            (_, Err(BadCoordinates::OtherText)) => Err(unknown),
            (_, typed) => {
                let (world, TypedCoordinates { x, y, z, .. }) = spots::typed(typed, view)?;
                let Some(at) = y.map(|y| BlockPos { x, y, z }) else {
                    let label = Line::new("coordinates-column").with("x", x).with("z", z);
                    return Ok(Self::Column(label, world, [x, z]));
                };
                let shown =
                    Coordinates::of(at, view).ok_or_else(|| Line::new("coordinates-refused"))?;
                Ok(Self::Block(shown.line(), world, at))
            }
        }
    }

    fn to(label: Line, spot: Spot) -> Self {
        Self::Block(label, spot.world.clone(), spot.at)
    }
}

/// By its number in the list, where the last is 1.
fn earlier_death(number: usize, view: &View) -> Result<Request, Line> {
    let (last, all) = (death(view), view.memory.deaths());
    if number == 1 || all.is_empty() {
        return last;
    }
    let chosen = number.checked_sub(1).and_then(|index| all.get(index));
    let chosen = chosen.ok_or_else(|| Line::new("death-unknown").with("count", all.len()))?;
    let spot = deaths::spot(chosen).ok_or_else(|| Line::new("death-nowhere"))?;
    Ok(Request::to(Line::new("death-spot-earlier"), spot))
}

/// The arguments that mean the place with this name, even if it is also a keyword.
pub fn to_place(name: &str, view: &View) -> Value {
    let with_to = format!("{TO} {name}");
    let is_keyword = [STOP, DEATH].iter().any(|word| name.eq_ignore_ascii_case(word));
    json!({ "name": if is_keyword || places::exists(&with_to, view) { &with_to } else { name } })
}

fn death(view: &View) -> Result<Request, Line> {
    let spot = deaths::spot(deaths::last(view)?).ok_or_else(|| Line::new("death-nowhere"))?;
    Ok(Request::to(Line::new("death-spot"), spot))
}

fn spawn(view: &View) -> Result<Request, Line> {
    let (world, at) = view.player.world_spawn.as_ref().ok_or_else(|| Line::new("spawn-unknown"))?;
    let spot = Spot { world: &world_key(world, view), at: *at };
    // It is at or near 0, 0 in most worlds, so the way there would give the player's coordinates.
    spot.coordinates(view).ok_or_else(|| Line::new("spawn-hidden"))?;
    Ok(Request::to(Line::new("spawn"), spot))
}
