//! Protocol numbers and their packet ids.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use serde_json::Value;

/// In the order of [`Table`].
const KEYS: [&str; 5] = [
    "configuration_clientbound",
    "configuration_serverbound",
    "play_clientbound",
    "play_serverbound",
    "parsers",
];

static RELEASES: LazyLock<BTreeMap<i64, [Vec<String>; 5]>> = LazyLock::new(|| {
    let release = |line| {
        let mut row: Value = serde_json::from_str(line).expect("the generated table is JSON");
        let protocol = row["protocol"].as_i64().expect("each row has a protocol number");
        (protocol, KEYS.map(|key| serde_json::from_value(row[key].take()).unwrap_or_default()))
    };
    include_str!("../../data/protocols.jsonl").lines().map(release).collect()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version(pub i32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Login,
    Configuration,
    Play,
}

/// A list of names whose positions are their ids.
#[derive(Clone, Copy, Debug)]
pub enum Table {
    ConfigurationClientbound,
    ConfigurationServerbound,
    PlayClientbound,
    PlayServerbound,
    Parsers,
}

impl Version {
    pub const OLDEST: Self = Self(763);
    pub const NEWEST: Self = Self(777);

    /// Every release that the scripted peers can play.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::range(Self::OLDEST.0..=Self::NEWEST.0)
    }

    pub fn range(protocols: RangeInclusive<i32>) -> impl Iterator<Item = Self> {
        protocols.map(Self)
    }

    /// Panics on a name that this release lacks, which is a mistake in the test.
    pub fn id(self, table: Table, name: &str) -> i32 {
        let position = self.names(table).iter().position(|entry| entry == name);
        position.unwrap_or_else(|| panic!("{self:?} has no {name} in {table:?}")) as i32
    }

    pub fn name(self, table: Table, id: i32) -> Option<&'static str> {
        self.names(table).get(usize::try_from(id).ok()?).map(String::as_str)
    }

    pub fn has_configuration(self) -> bool {
        self.0 >= 764
    }

    fn names(self, table: Table) -> &'static [String] {
        RELEASES.get(&self.0.into()).map_or(&[], |tables| &tables[table as usize])
    }
}
