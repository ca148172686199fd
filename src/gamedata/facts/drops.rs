//! What a block, a mob or a chest gives, and where an item comes from.

use std::collections::BTreeSet;

use tiny_sort::stable::sort_by;

use super::loot::LootTable;
use super::vanilla::CODED_DROPS;
use super::{Condition, Entry, Harvest, Lookup, Loot, Registry};

/// Tables within tables are followed this deep. Vanilla's go two deep.
const MAX_DEPTH: usize = 8;
/// Entries that are read for one table's drops. Vanilla's largest has under a hundred.
const MAX_ENTRIES: usize = 4096;

/// What a loot table belongs to.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Giver {
    Mob(String),
    Block(String),
    /// The table's id, such as `chests/desert_pyramid` or `gameplay/fishing`.
    Other(String),
}

/// A loot table with its tags and inner tables spelt out, so each entry is an item. Likeliest first.
#[derive(Clone, Debug, PartialEq)]
pub struct Drops {
    pub loot: Vec<Loot>,
    /// False if a part of the table is unknown.
    pub is_complete: bool,
    /// Whether this is vanilla's, and so may not be the server's.
    pub is_bundled: bool,
}

/// One place that an item comes from.
#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    pub giver: Giver,
    /// The first of `Harvest::ALL` that gives it.
    pub harvest: Harvest,
    pub loot: Loot,
    pub is_bundled: bool,
}

impl Giver {
    fn of(table: &str) -> Self {
        let (namespace, path) = split_namespace(table);
        match path.split_once('/') {
            Some(("blocks", block)) => Self::Block(format!("{namespace}{block}")),
            Some(("entities", mob)) if !mob.contains('/') => Self::Mob(format!("{namespace}{mob}")),
            _ => Self::Other(table.into()),
        }
    }

    /// The id of its loot table.
    pub fn table(&self) -> String {
        let (folder, name) = match self {
            Self::Mob(name) => ("entities", name),
            Self::Block(name) => ("blocks", name),
            Self::Other(table) => return table.clone(),
        };
        let (namespace, name) = split_namespace(name);
        format!("{namespace}{folder}/{name}")
    }
}

impl super::Facts {
    /// Everything that has a loot table here, readable or not.
    pub fn givers(&self) -> impl Iterator<Item = Giver> {
        self.loot.keys().map(|id| Giver::of(id))
    }
}

impl Lookup {
    /// `None` if the loot table is unknown.
    pub fn drops(&self, giver: &Giver, harvest: Harvest) -> Option<Drops> {
        let id = giver.table();
        let (table, is_bundled) = self.loot_table(&id)?;
        let mut drops = Drops { loot: Vec::new(), is_complete: true, is_bundled };
        let mut budget = MAX_ENTRIES;
        for loot in table.with(harvest) {
            self.spell_out(loot.clone(), harvest, 0, &mut budget, &mut drops);
        }
        for (_, item, is_certain) in CODED_DROPS.iter().filter(|(table, ..)| *table == id) {
            let condition = (!is_certain).then_some(Condition::Other);
            drops.add(Loot { condition, ..Loot::one(Entry::Item((*item).into())) });
        }
        sort_by(&mut drops.loot, |a, b| rank(b).total_cmp(&rank(a)));
        Some(drops)
    }

    /// Every loot table that gives an item, likeliest first.
    pub fn sources(&self, item: &str) -> Vec<Source> {
        let entry = Entry::Item(item.into());
        let source = |id: &str| {
            let giver = Giver::of(id);
            Harvest::ALL.into_iter().find_map(|harvest| {
                let drops = self.drops(&giver, harvest)?;
                let loot = drops.loot.into_iter().find(|loot| loot.entry == entry)?;
                Some(Source { giver: giver.clone(), harvest, loot, is_bundled: drops.is_bundled })
            })
        };
        let mut sources = Vec::from_iter(self.tables_with(item).into_iter().filter_map(source));
        sort_by(&mut sources, |a, b| rank(&b.loot).total_cmp(&rank(&a.loot)));
        sources
    }

    /// The tables that may give an item, without those that are only a part of another.
    fn tables_with(&self, item: &str) -> BTreeSet<&str> {
        let tags = self.tags(Registry::Item);
        let holders_of = |entry: Entry| {
            let holders = self.layers().filter_map(move |facts| facts.holders().get(&entry));
            holders.flatten().map(|id| &**id)
        };
        let mut waiting = Vec::from_iter(holders_of(Entry::Item(item.into())));
        waiting.extend(CODED_DROPS.iter().filter(|it| it.1 == item).map(|(table, ..)| *table));
        for facts in self.layers() {
            let all_tags = Entry::Tag(String::new())..Entry::Table(String::new());
            for (entry, ids) in facts.holders().range(all_tags) {
                if tags.contains(entry.name(), item) {
                    waiting.extend(ids.iter().map(|id| &**id));
                }
            }
        }
        let (mut seen, mut whole) = (BTreeSet::new(), BTreeSet::new());
        while let Some(id) = waiting.pop() {
            if !seen.insert(id) {
                continue;
            }
            let parents = Vec::from_iter(holders_of(Entry::Table(id.into())));
            // A part is named after its whole, as `gameplay/fishing/junk` is.
            if !parents.iter().any(|parent| id != *parent && id.starts_with(parent)) {
                whole.insert(id);
            }
            waiting.extend(parents);
        }
        whole
    }

    /// Also says whether the table is a bundled one.
    fn loot_table(&self, id: &str) -> Option<(&LootTable, bool)> {
        let (table, is_bundled) = self.best(|facts| facts.loot.get(id))?;
        Some((table.as_ref()?, is_bundled))
    }

    fn spell_out(
        &self,
        loot: Loot,
        harvest: Harvest,
        depth: usize,
        budget: &mut usize,
        drops: &mut Drops,
    ) {
        if *budget == 0 || depth > MAX_DEPTH {
            drops.is_complete = false;
            return;
        }
        *budget -= 1;
        let inner: Vec<Loot> = match &loot.entry {
            Entry::Item(_) => return drops.add(loot),
            Entry::Tag(tag) => {
                let tags = self.tags(Registry::Item);
                drops.is_complete &= tags.is_defined(tag);
                let member = |item: &str| Loot { entry: Entry::Item(item.into()), ..loot.clone() };
                tags.members(tag).into_iter().map(member).collect()
            }
            Entry::Table(id) => {
                let Some((table, is_bundled)) = self.loot_table(id) else {
                    drops.is_complete = false;
                    return;
                };
                drops.is_bundled |= is_bundled;
                table.with(harvest).iter().map(|inner| within(&loot, inner)).collect()
            }
        };
        for loot in inner {
            self.spell_out(loot, harvest, depth + 1, budget, drops);
        }
    }
}

impl Drops {
    fn add(&mut self, loot: Loot) {
        let is_same = |it: &&mut Loot| it.entry == loot.entry && it.condition == loot.condition;
        let Some(known) = self.loot.iter_mut().find(is_same) else { return self.loot.push(loot) };
        known.add(&loot);
        // Two inner tables may or may not exclude each other.
        if !known.is_certain() {
            known.chance = None;
        }
    }
}

/// A drop of an inner table, where `outer` counts how often that table is rolled.
fn within(outer: &Loot, inner: &Loot) -> Loot {
    let is_exact = outer.max == 1 || inner.is_certain();
    Loot {
        entry: inner.entry.clone(),
        min: inner.min.saturating_mul(if inner.is_certain() { outer.min } else { 1 }),
        max: inner.max.saturating_mul(outer.max),
        chance: outer.chance.zip(inner.chance).filter(|_| is_exact).map(|(a, b)| a * b),
        condition: outer.condition.clone().max(inner.condition.clone()),
        has_bonus: outer.has_bonus || inner.has_bonus,
    }
}

/// Higher for what a player is likelier to get, and then for more of it.
fn rank(loot: &Loot) -> f64 {
    let is_unusual = matches!(loot.condition, Some(Condition::KilledBy(_) | Condition::Other));
    let chance = loot.chance.unwrap_or(0.1) + f64::from(loot.max.min(64)) * 1e-6;
    if is_unusual { chance - 2.0 } else { chance }
}

/// The namespace with its colon, which is empty for vanilla, and the rest.
fn split_namespace(id: &str) -> (&str, &str) {
    id.split_at(id.find(':').map_or(0, |colon| colon + 1))
}
