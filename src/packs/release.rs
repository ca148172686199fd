//! Which release a server's folder holds, without reading its packs.

use std::path::Path;

use super::world::World;
use super::{Report, game_jar};

/// The name of the release that the server runs, such as `1.21.4`, if its jar or its world tells.
pub fn release_in(server: &Path) -> Option<String> {
    let report = &mut Report::default();
    let world = World::read(server, report);
    let jar = game_jar::find(server, world.data_version, report);
    // Worlds have named their release since 1.9.
    let is_older = world.features.is_some() && world.data_version.is_none();
    let named = jar.and_then(|jar| jar.version.id).or(world.release);
    named.or_else(|| is_older.then(|| "1.8 or earlier".into()))
}
