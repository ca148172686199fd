//! Lookups over the generated tables. A release's are loaded when they are first needed.

pub mod blocks;
pub mod entities;
mod features;
mod items;
pub mod recipes;

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

pub use features::Features;
pub use items::{Item, ItemId, Items};

/// One release's tables. Only this module and `protocol` know which release that is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GameData {
    protocol: i32,
}

impl GameData {
    /// The tables of a release that has none are empty.
    pub fn of(protocol: i32) -> Self {
        Self { protocol }
    }

    pub fn items(self) -> &'static Items {
        static TABLES: PerRelease<Items> = PerRelease::new();
        TABLES.load(self, || Items::load(self.protocol))
    }
}

/// Every protocol that has tables.
#[cfg(test)]
pub fn protocols() -> impl Iterator<Item = i32> {
    let rows = include_str!("../../data/protocols.jsonl").lines();
    rows.filter_map(|row| row.split([':', ',']).nth(1)?.parse().ok())
}

/// A table for each release, built once and kept for the life of the process.
struct PerRelease<T: 'static>(Mutex<BTreeMap<i32, &'static T>>);

impl<T> PerRelease<T> {
    const fn new() -> Self {
        Self(Mutex::new(BTreeMap::new()))
    }

    fn load(&self, data: GameData, build: impl FnOnce() -> T) -> &'static T {
        let mut tables = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        tables.entry(data.protocol).or_insert_with(|| Box::leak(Box::new(build())))
    }
}
