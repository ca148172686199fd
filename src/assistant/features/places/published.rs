//! The places in `panda.places`, which every player has and none can change.

use crate::assistant::prelude::*;
use crate::assistant::spots::{ANY_SEED, is_here};
use crate::config::PublishedPlace;
use crate::game::BlockPos;
use crate::profile::{Place, WorldKey};

pub fn names(view: &View) -> impl Iterator<Item = &str> {
    view.config.panda.places.iter().map(|place| place.name.as_str())
}

/// Those whose world is not in doubt.
pub fn all(view: &View) -> impl Iterator<Item = Place> {
    view.config.panda.places.iter().filter_map(|entry| place(entry, view).ok())
}

/// The one in this world, or else the first elsewhere. `None` if none has the name.
pub fn find(key: &str, view: &View) -> Option<Result<Place, Line>> {
    let named = view.config.panda.places.iter().filter(|entry| entry.name.to_lowercase() == key);
    named.map(|entry| place(entry, view)).min_by_key(|place| match place {
        Ok(place) if is_here(&place.world, view) => 0,
        Err(_) => 1,
        Ok(_) => 2,
    })
}

/// A dimension's id alone names no world once the player has been in two that have it.
fn place(entry: &PublishedPlace, view: &View) -> Result<Place, Line> {
    let (PublishedPlace { name, at: [x, y, z], dimension }, panda) = (entry, &view.config.panda);
    if let Some(here) = view.player.world.as_ref().filter(|it| it.dimension == dimension.id)
        && dimension.hashed_seed.is_none()
        && panda.worlds_by_seed
        && view.player.has_seen_namesake()
    {
        let world = format!("{}@{}", here.dimension, here.hashed_seed);
        return Err(Line::new("place-in-doubt").with("name", &**name).with("world", &*world));
    }
    let world = WorldKey {
        server_id: panda.server_id.clone(),
        dimension: dimension.id.clone(),
        hashed_seed: dimension.hashed_seed.unwrap_or(ANY_SEED),
    };
    Ok(Place {
        name: name.clone(),
        world,
        at: BlockPos { x: *x, y: *y, z: *z },
        is_spawn_point: false,
    })
}
