//! The game's facts beyond recipes: drops, tools, foods, fuels, enchantments and ore heights.
//!
//! `Facts` holds what one source says: the bundled tables, a server's files, or its packets.
//! `Lookup` answers from several, best first. All is keyed by registry name, without `minecraft:`.

mod bundled;
mod drops;
mod enchantment;
mod lookup;
mod loot;
mod tags;
#[cfg(test)]
mod tests;
mod vanilla;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::{Arc, OnceLock};

use serde_json::Value;

pub use bundled::enchantment_names;
pub use drops::{Drops, Giver, Source};
pub use enchantment::Enchantment;
pub use lookup::{Lookup, Mining};
pub use loot::{Condition, Entry, Harvest, Loot};
use loot::{LootTable, short_name};
pub use tags::{Registry, TagView};
pub use vanilla::{Breeding, NEWEST, jobs, ores};

/// One source's facts.
#[derive(Debug, Default)]
pub struct Facts {
    /// `None` is known to exist and not to be readable, so no lower source may answer for it.
    loot: BTreeMap<Arc<str>, Option<LootTable>>,
    enchantments: BTreeMap<String, Option<Enchantment>>,
    tags: tags::Tags,
    /// The rest is in the game's code, so only the bundled tables have it.
    foods: HashMap<&'static str, Food>,
    durabilities: HashMap<&'static str, u32>,
    needs_tool: HashSet<&'static str>,
    unbreakable: HashSet<&'static str>,
    effects: Vec<&'static str>,
    /// The loot tables that hold each entry.
    holders: OnceLock<BTreeMap<Entry, Vec<Arc<str>>>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Food {
    /// In half drumsticks.
    pub points: u32,
    pub saturation: f64,
}

impl Facts {
    /// Reads a loot table, such as `minecraft:blocks/stone`, in place of any with that id. Returns
    /// whether the JSON is one. If it is not, that table is unknown.
    pub fn add_loot_table(&mut self, id: &str, json: &Value) -> bool {
        let table = LootTable::read(json);
        let is_read = table.is_some();
        self.loot.insert(short_name(id).into(), table);
        self.holders.take();
        is_read
    }

    /// As `add_loot_table`, for an enchantment.
    pub fn add_enchantment(&mut self, id: &str, json: &Value) -> bool {
        let enchantment = Enchantment::read(json);
        let is_read = enchantment.is_some();
        self.enchantments.insert(short_name(id), enchantment);
        is_read
    }

    /// Reads a tag's file. Give the lowest pack's first.
    pub fn add_tag(&mut self, registry: Registry, id: &str, json: &Value) {
        self.tags.entry(registry).or_default().entry(short_name(id)).or_default().add_file(json);
    }

    /// This source's tags, over those of `base`.
    pub fn tags<'a>(&'a self, registry: Registry, base: Option<&'a Self>) -> TagView<'a> {
        TagView([self].into_iter().chain(base).filter_map(|it| it.tags.get(&registry)).collect())
    }

    fn holders(&self) -> &BTreeMap<Entry, Vec<Arc<str>>> {
        self.holders.get_or_init(|| {
            let mut holders = BTreeMap::<_, Vec<Arc<str>>>::new();
            for (id, table) in self.loot.iter().filter_map(|(id, it)| Some((id, it.as_ref()?))) {
                for loot in Harvest::ALL.into_iter().flat_map(|harvest| table.with(harvest)) {
                    let ids = holders.entry(loot.entry.clone()).or_default();
                    if ids.last() != Some(id) {
                        ids.push(id.clone());
                    }
                }
            }
            holders
        })
    }
}
