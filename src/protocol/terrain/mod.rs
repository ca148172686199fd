use super::Release;
use super::release::Phase;
use super::watcher::{Context, Direction, Incoming, Watcher};
use crate::game::Event;
use crate::wire::WireError;

pub struct TerrainWatcher;

impl TerrainWatcher {
    pub fn new(_release: &'static Release) -> Self {
        Self
    }
}

impl Watcher for TerrainWatcher {
    type Packet = ();

    fn packet(_: Direction, _: Phase, _: &str) -> Option<()> {
        None
    }

    fn read(&mut self, (): (), _: &Incoming<'_>, _: &Context) -> Result<Option<Event>, WireError> {
        todo!()
    }

    fn unknown(&mut self, (): ()) -> Option<Event> {
        todo!()
    }
}
