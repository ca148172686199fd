//! A block in a world, as the features that remember one speak of it.
//!
//! All coordinates that a player or a model is given are made here, since a server may hide them.

use serde_json::{Value, json};

use super::core::View;
use crate::config::{BadCoordinates, TypedCoordinates};
use crate::game::{BlockPos, Heading, World};
use crate::i18n::Line;
use crate::profile::{Place, Whereabouts, WorldKey};
use crate::text::{Tone, plain_line};

/// This near, the player is at a spot, and a bearing to it is noise.
pub const ARRIVED: i64 = 2;
/// In a `WorldKey`, it stands for the world of that dimension whatever its seed. It is never stored.
pub const ANY_SEED: i64 = i64::MIN;
const OVERWORLD: &str = "minecraft:overworld";
const NETHER: &str = "minecraft:the_nether";
/// How many blocks of the Overworld match one of the Nether.
const NETHER_SCALE: i32 = 8;
/// What a model gets in place of coordinates, since a null would mean "unknown".
const HIDDEN: &str = "hidden by the server";

#[derive(Clone, Copy)]
pub struct Spot<'a> {
    pub world: &'a WorldKey,
    pub at: BlockPos,
}

impl<'a> From<&'a Place> for Spot<'a> {
    fn from(place: &'a Place) -> Self {
        Self { world: &place.world, at: place.at }
    }
}

/// Coordinates that may be shown. Only this module makes one.
#[derive(Clone, Copy)]
pub struct Coordinates(BlockPos);

impl Coordinates {
    /// Those of a block in the player's world. `None` where the server hides them.
    pub fn of(at: BlockPos, view: &View) -> Option<Self> {
        (!view.player.hides_coordinates).then_some(Self(at))
    }

    /// Those of the player's feet. `None` if they are unknown or hidden.
    pub fn of_player(view: &View) -> Option<Self> {
        Self::of(view.player.position?.block(), view)
    }

    pub fn line(self) -> Line {
        Line::new("coordinates")
            .with("x", self.0.x)
            .with("y", self.0.y)
            .with("z", self.0.z)
            .toned(Tone::Muted)
    }

    pub fn data(self) -> Value {
        json!({ "x": self.0.x, "y": self.0.y, "z": self.0.z })
    }

    pub fn array(self) -> [i32; 3] {
        [self.0.x, self.0.y, self.0.z]
    }
}

impl Spot<'_> {
    /// `None` unless the player is at a known position in its world.
    pub fn heading(self, view: &View) -> Option<Heading> {
        let from = view.player.position?;
        is_here(self.world, view).then(|| Heading::between(from.block(), self.at))
    }

    /// `None` where the server hides them. A world that hid them still does once the player has
    /// left it, or a trip to the lobby would show them.
    pub fn coordinates(self, view: &View) -> Option<Coordinates> {
        let is_its_world = |world| is_same_world(&world_key(world, view), self.world, view);
        if !is_here(self.world, view) && view.player.hiding_worlds.iter().any(is_its_world) {
            return None;
        }
        Coordinates::of(self.at, view)
    }

    /// Its coordinates, with the world if that is not the player's. `None` if they are hidden.
    pub fn location(self, view: &View) -> Option<Line> {
        let at = self.coordinates(view)?.line();
        if is_here(self.world, view) {
            return Some(at);
        }
        let line = Line::new("spot-elsewhere").with("at", at);
        Some(line.with("dimension", dimension(&self.world.dimension)))
    }

    /// Its distance, bearing and coordinates, or as much of that as is known and not hidden, in
    /// words and as data.
    pub fn way(self, view: &View) -> (Line, Value) {
        let (at, way) = (self.coordinates(view), self.heading(view));
        let mut data = at.map_or_else(|| json!({ "coordinates": HIDDEN }), Coordinates::data);
        data["dimension"] = self.world.dimension.as_str().into();
        data["in_players_world"] = is_here(self.world, view).into();
        let Some(way) = way else {
            return (self.location(view).unwrap_or_else(|| self.world_only(view)), data);
        };
        data["distance_blocks"] = way.distance.into();
        if way.distance <= ARRIVED {
            let line = at.map(|at| Line::new("way-here").with("at", at.line()));
            return (line.unwrap_or_else(|| Line::new("way-here-hidden")), data);
        }
        data["bearing"] = way.bearing.into();
        let line =
            at.map(|at| Line::new("way").with("heading", heading(way)).with("at", at.line()));
        (line.unwrap_or_else(|| heading(way)), data)
    }

    fn world_only(self, view: &View) -> Line {
        if is_here(self.world, view) {
            return Line::new("spot-hidden");
        }
        Line::new("spot-elsewhere-hidden").with("dimension", dimension(&self.world.dimension))
    }
}

/// The player's own coordinates, or why there are none, in words and as data.
pub fn position(view: &View) -> (Line, Value) {
    match Coordinates::of_player(view) {
        Some(at) => (at.line(), at.data()),
        None if view.player.hides_coordinates => (Line::new("coordinates-hidden"), HIDDEN.into()),
        None => (Line::new("unknown"), Value::Null),
    }
}

/// Coordinates that a player or a model gave, with the player's world, which is the only one that
/// they can be in. Where the server hides coordinates they are refused, since the way to a known
/// point would give the player's own.
pub fn typed(
    at: Result<TypedCoordinates, BadCoordinates>,
    view: &View,
) -> Result<(WorldKey, TypedCoordinates), Line> {
    if view.player.hides_coordinates {
        return Err(Line::new("coordinates-refused"));
    }
    let at = at.map_err(|error| match error {
        BadCoordinates::Outside(_) => Line::new("coordinates-outside"),
        BadCoordinates::OtherText | BadCoordinates::Unclear(_) => Line::new("coordinates-unclear"),
    })?;
    let world = current_world(view).ok_or_else(|| Line::new("position-unknown"))?;
    match at.dimension.as_ref().filter(|name| **name != world.dimension) {
        Some(other) => Err(Line::new("coordinates-elsewhere").with("dimension", dimension(other))),
        None => Ok((world, at)),
    }
}

/// The dimension that a Nether portal at the player's feet would lead to, and the matching x and z.
pub fn through_portal(view: &View) -> Option<(&'static str, [i32; 2])> {
    let (Coordinates(at), world) = (Coordinates::of_player(view)?, view.player.world.as_ref()?);
    if world.is_overworld {
        return Some((NETHER, [at.x, at.z].map(|axis| axis.div_euclid(NETHER_SCALE))));
    }
    (world.dimension == NETHER).then(|| (OVERWORLD, [at.x, at.z].map(|axis| axis * NETHER_SCALE)))
}

/// Where the player is, for the owner's regions and lookups.
pub fn whereabouts(view: &View) -> Option<Whereabouts> {
    let (player, by_seed) = (&view.player, view.config.panda.worlds_by_seed);
    let world = player.world.as_ref()?;
    Some(Whereabouts {
        dimension: world.dimension.clone(),
        hashed_seed: by_seed.then_some(world.hashed_seed),
        has_namesake: player.has_changed_server || by_seed && player.has_seen_namesake(),
        at: view.player.position?.block(),
        is_hidden: Coordinates::of_player(view).is_none(),
    })
}

pub fn current_world(view: &View) -> Option<WorldKey> {
    Some(world_key(view.player.world.as_ref()?, view))
}

pub fn world_key(world: &World, view: &View) -> WorldKey {
    WorldKey {
        server_id: view.config.panda.server_id.clone(),
        dimension: world.dimension.clone(),
        hashed_seed: world.hashed_seed,
    }
}

pub fn is_same_world(a: &WorldKey, b: &WorldKey, view: &View) -> bool {
    let is_same_seed = a.hashed_seed == b.hashed_seed
        || !view.config.panda.worlds_by_seed
        || [a.hashed_seed, b.hashed_seed].contains(&ANY_SEED);
    is_same_seed && a.server_id == b.server_id && a.dimension == b.dimension
}

pub fn is_here(world: &WorldKey, view: &View) -> bool {
    current_world(view).is_some_and(|here| is_same_world(&here, world, view))
}

pub fn heading(way: Heading) -> Line {
    Line::new("heading").with("distance", way.distance).with("bearing", Line::new(way.bearing))
}

pub fn dimension(name: &str) -> Line {
    match name {
        OVERWORLD => Line::new("overworld"),
        NETHER => Line::new("nether"),
        "minecraft:the_end" => Line::new("end"),
        other => Line::text(&*plain_line(other, 40)),
    }
}
