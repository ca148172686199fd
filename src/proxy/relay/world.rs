//! Follows which world a player is in, and so which entry by `worlds` applies to them.

use std::sync::Arc;

use crate::config::WorldName;
use crate::game::Event;
use crate::i18n::Line;
use crate::proxy::control::roster::EntryName;
use crate::proxy::{Backend, Settings, Shared};
use crate::text::plain_line;

/// The backend names the dimension, and may make that as long as it likes.
const MAX_SHOWN_CHARS: usize = 200;

pub struct WorldTracker {
    /// `None` before the first world, and in one that could not be read.
    world: Option<WorldName>,
    entry: EntryName,
}

impl WorldTracker {
    pub fn new(entry: EntryName) -> Self {
        Self { world: None, entry }
    }

    /// Returns whether the event put the player in another world.
    pub fn follow(&mut self, event: &Event) -> bool {
        let world = match event {
            Event::Joined(arrival) | Event::Respawned(arrival) => {
                arrival.as_ref().map(|it| WorldName::new(&it.world.dimension, it.world.hashed_seed))
            }
            Event::WorldMarked(mark) => {
                let mut world = self.world.clone();
                world.iter_mut().for_each(|it| it.hashed_seed = Some(*mark));
                world
            }
            _ => return false,
        };
        std::mem::replace(&mut self.world, world) != self.world
    }

    /// The settings that hold in this world. The roster is told whose they are.
    pub fn choose_settings(&self, shared: &Shared, backend: &Backend) -> Arc<Settings> {
        let (whole, own) = (shared.backend.settings().config.clone(), backend.settings());
        let entry = self.world.as_ref().and_then(|world| whole.servers.for_world(world));
        let found = entry.and_then(|entry| own.worlds.get_key_value(&entry.name));
        let (name, settings) = found.unwrap_or((&backend.name, &own));
        self.entry.lock().clone_from(name);
        settings.clone()
    }

    /// The last line of `/pandaadmin status`, from which the owner copies a world's name.
    pub fn describe(&self) -> Option<Line> {
        let world = plain_line(&self.world.as_ref()?.to_string(), MAX_SHOWN_CHARS);
        let entry = self.entry.lock().clone();
        Some(Line::new("admin-world").with("world", &*world).with("server", &*entry))
    }
}
