//! Lookups over the generated tables. A release's are loaded when they are first needed.

pub mod blocks;
pub mod entities;
mod features;
pub mod imported;
mod items;
mod numbering;
pub mod recipes;

use std::collections::BTreeMap;

pub use features::Features;
use imported::Imported;
pub use items::{Item, ItemId, Items};
pub use numbering::Entry;

use crate::lock::Lock;

/// The last release that has tables of its own. An imported later one is read like it.
pub const NEWEST: i32 = 777;

/// One release's tables. Only this module and `protocol` know which release that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameData {
    protocol: i32,
    /// Which of the mod loaders' item registries applies.
    numbering: Option<usize>,
}

impl GameData {
    /// The tables of a release that has none are empty.
    pub fn of(protocol: i32) -> Self {
        Self { protocol, numbering: None }
    }

    pub fn items(self) -> &'static Items {
        static TABLES: PerRelease<Items> = PerRelease::new();
        TABLES.load(self, || {
            let mut items = Items::load(self.bundled());
            if let Some(imported) = self.imported() {
                items = items.replaced_by(&imported.items);
            }
            numbering::apply(self, items)
        })
    }

    fn imported(self) -> Option<&'static Imported> {
        imported::find(self.protocol)
    }

    /// The protocol whose generated rows apply.
    fn bundled(self) -> i32 {
        self.imported().map_or(self.protocol, |_| self.protocol.min(NEWEST))
    }
}

/// Every protocol that has generated tables.
#[cfg(test)]
pub fn protocols() -> impl Iterator<Item = i32> {
    let rows = include_str!("../../data/protocols.jsonl").lines();
    rows.filter_map(|row| row.split([':', ',']).nth(1)?.parse().ok())
}

/// A table for each release, built once and kept for the life of the process.
struct PerRelease<T: 'static>(Lock<BTreeMap<GameData, &'static T>>);

impl<T> PerRelease<T> {
    const fn new() -> Self {
        Self(Lock::new(BTreeMap::new()))
    }

    fn load(&self, data: GameData, build: impl FnOnce() -> T) -> &'static T {
        self.0.lock().entry(data).or_insert_with(|| Box::leak(Box::new(build())))
    }
}
