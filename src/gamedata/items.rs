//! A release's items.

use std::collections::{HashMap, HashSet};

use tiny_sort::stable::sort_by_key;

use super::Entry;
use super::imported::ImportedItem;
use super::item_names::ItemName;
use super::recipes::ITEM_LIMIT;

/// Before 1.13, an item that the table lacks has this plus its number as its id.
const FOREIGN: u32 = 1 << 15;

/// A name of today, then what it stands for in the releases that lack it.
const FORMER_NAMES: [(&str, &str); 17] = [
    ("black_dye", "ink_sac"),
    ("blue_dye", "lapis_lazuli"),
    ("brown_dye", "cocoa_beans"),
    ("dirt_path", "grass_path"),
    ("green_dye", "cactus_green"),
    ("iron_chain", "chain"),
    ("oak_sign", "sign"),
    ("red_dye", "rose_red"),
    ("short_grass", "grass"),
    ("smooth_stone_slab", "stone_slab"),
    ("turtle_scute", "scute"),
    ("white_dye", "bone_meal"),
    ("yellow_dye", "dandelion_yellow"),
    ("zombified_piglin_spawn_egg", "zombie_pigman_spawn_egg"),
    // Before 1.12 there is one bed, which players do not call red.
    ("bed", "red_bed"),
    ("white_bed", "red_bed"),
    ("boat", "oak_boat"),
];

/// An item's number in one release. An item that the table lacks has a number and no `Item`.
///
/// Before 1.13 one number on the wire covers several kinds, so each gets its row's place instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ItemId(pub u32);

impl ItemId {
    /// Marks a stand-in. It is beyond every table, so a stand-in is an unknown item.
    const STAND_IN: u32 = 1 << 30;

    /// The id for a newer item that a version translator shows to the client as this one.
    pub fn as_stand_in(self) -> Self {
        Self(self.0 | Self::STAND_IN)
    }

    /// The item that the client shows.
    pub fn shown(self) -> Self {
        Self(self.0 & !Self::STAND_IN)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub id: ItemId,
    /// Without `minecraft:`, but with a mod's namespace. Before 1.13, the name that it got in 1.13.
    pub name: &'static str,
    pub english: &'static str,
    /// `None` for an item that is known only by its name, and may be anything.
    pub stack_size: Option<u32>,
    /// Zero for what cannot be eaten.
    pub food_points: u32,
    /// `b` or `i` for a block's or an item's usual key, `-` for none, or else the key.
    key: &'static str,
    legacy: Option<Legacy>,
}

/// What an item is on the wire before 1.13.
#[derive(Clone, Debug, PartialEq)]
struct Legacy {
    registry_name: &'static str,
    number: u16,
    /// `None` if the damage value does not choose the kind.
    damage: Option<i16>,
}

impl Item {
    fn name_only(id: ItemId, name: &'static str) -> Self {
        let english = name.rsplit([':', '/']).next().unwrap_or(name).replace('_', " ").leak();
        Self { id, name, english, stack_size: None, food_points: 0, key: "-", legacy: None }
    }

    /// Smithing templates had no key of their own at first, and old releases share some keys.
    pub fn translation_key(&self) -> Option<String> {
        match self.key {
            "-" => None,
            "b" => Some(format!("block.minecraft.{}", self.name)),
            "i" => Some(format!("item.minecraft.{}", self.name)),
            key => Some(key.into()),
        }
    }
}

#[derive(Debug, Default)]
pub struct Items {
    /// In id order.
    items: Vec<Item>,
    by_name: HashMap<&'static str, ItemId>,
    by_number: HashMap<(u16, Option<i16>), ItemId>,
}

impl Items {
    pub fn get(&self, id: ItemId) -> Option<&Item> {
        self.items.binary_search_by_key(&id, |item| item.id).ok().map(|index| &self.items[index])
    }

    /// By its name in this release or today, with or without `minecraft:`.
    pub fn named(&self, name: &str) -> Option<&Item> {
        let name = name.strip_prefix("minecraft:").unwrap_or(name);
        let former = || FORMER_NAMES.iter().find(|(today, _)| *today == name);
        self.get(self.id_of(name).or_else(|| self.id_of(former()?.1))?)
    }

    /// By a number and a damage value from before 1.13. Also returns the damage, unless it chose
    /// the kind.
    pub fn numbered(&self, number: u16, damage: i16) -> (ItemId, i16) {
        if let Some(kind) = self.by_number.get(&(number, Some(damage))) {
            return (*kind, 0);
        }
        let known = self.by_number.get(&(number, None)).copied();
        (known.unwrap_or(ItemId(FOREIGN + u32::from(number))), damage)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Item> {
        self.items.iter()
    }

    pub(super) fn id_of(&self, name: &str) -> Option<ItemId> {
        self.by_name.get(name).copied()
    }

    /// By its name in any release, for a server whose release is not the client's.
    pub(super) fn id_across_releases(&self, name: &str) -> Option<ItemId> {
        let renamed = || FORMER_NAMES.iter().find(|(_, former)| *former == name);
        self.named(name).map(|item| item.id).or_else(|| self.id_of(renamed()?.0))
    }

    /// Gives the items that are known only by id their names. Unless the list `is_whole`, it also
    /// adds the items that it lacks, under ids that no packet has.
    pub(super) fn named_by(mut self, names: &'static [ItemName], is_whole: bool) -> Self {
        let mut added = Vec::new();
        for ItemName { name, translation } in names {
            let id = self.id_across_releases(name);
            let index = id.and_then(|id| self.items.binary_search_by_key(&id, |it| it.id).ok());
            match (index.map(|index| &mut self.items[index]), translation) {
                (Some(item), Some((key, english))) if item.stack_size.is_none() => {
                    (item.key, item.english) = (key, english);
                }
                (Some(item), Some((_, english))) if name.contains(':') => item.english = english,
                (None, _) if !is_whole => added.push((name, translation)),
                _ => {}
            }
        }
        let ids = (ITEM_LIMIT - added.len() as u32..).map(ItemId);
        // The client may not have the mod, so these get no translation key.
        let added = ids.zip(added).map(|(id, (name, translation))| {
            let item = Item::name_only(id, name);
            Item { english: translation.as_ref().map_or(item.english, |it| &it.1), ..item }
        });
        self.items.into_iter().chain(added).collect()
    }

    /// Whether a loader before 1.13 has left each of the game's items at its number.
    pub(super) fn has_numbers(&self, registry: &[Entry]) -> bool {
        let olds = self.items.iter().filter_map(|item| item.legacy.as_ref());
        let numbers: HashMap<_, u32> =
            olds.map(|old| (old.registry_name, old.number.into())).collect();
        let taken: HashSet<_> = numbers.values().collect();
        registry.iter().all(|(id, name)| match numbers.get(name.as_str()) {
            Some(number) => number == id,
            None => !name.contains(':') || !taken.contains(id),
        })
    }

    pub(super) fn extended_by(self, registry: &'static [Entry]) -> Self {
        let added = registry.iter().filter(|(_, name)| name.contains(':'));
        let added = added.map(|(number, name)| Item::name_only(ItemId(FOREIGN + number), name));
        self.items.into_iter().chain(added).collect()
    }

    pub(super) fn renumbered(&self, registry: &'static [Entry]) -> Self {
        registry.iter().map(|(id, name)| self.moved(name, ItemId(*id))).collect()
    }

    pub(super) fn replaced_by(&self, imported: &'static [ImportedItem]) -> Self {
        let item = |new: &'static ImportedItem| {
            let old = self.moved(&new.name, ItemId(new.id));
            let key = new.translation_key.as_deref().unwrap_or(old.key);
            match new.stack_size {
                None => old,
                stack_size => Item { stack_size, food_points: new.food_points, key, ..old },
            }
        };
        imported.iter().map(item).collect()
    }

    fn moved(&self, name: &'static str, id: ItemId) -> Item {
        let known = self.id_of(name).and_then(|old| self.get(old));
        known.map_or_else(|| Item::name_only(id, name), |item| Item { id, ..item.clone() })
    }

    pub(super) fn load(protocol: i32) -> Self {
        let rows = include_str!("../../data/items.tsv").lines().skip(1);
        let rows = rows.filter_map(|row| cells_for(row, protocol));
        rows.zip(0..).filter_map(|(cells, id)| parse_row(cells, ItemId(id))).collect()
    }
}

impl FromIterator<Item> for Items {
    fn from_iter<I: IntoIterator<Item = Item>>(items: I) -> Self {
        let mut items: Vec<Item> = items.into_iter().collect();
        if !items.is_sorted_by_key(|item| item.id) {
            sort_by_key(&mut items, |item| item.id);
        }
        let by_name = items.iter().map(|item| (item.name, item.id)).collect();
        let number = |item: &Item| item.legacy.as_ref().map(|old| (old.number, old.damage));
        let by_number = items.iter().filter_map(|item| Some((number(item)?, item.id))).collect();
        Self { items, by_name, by_number }
    }
}

/// The rest of a row that starts with its first and last protocol, if this one is among them.
pub(super) fn cells_for(row: &str, protocol: i32) -> Option<std::str::Split<'_, char>> {
    let mut cells = row.split('\t');
    let protocols = cells.next()?.parse().ok()?..=cells.next()?.parse().ok()?;
    protocols.contains(&protocol).then_some(cells)
}

fn parse_row(mut cells: impl Iterator<Item = &'static str>, id: ItemId) -> Option<Item> {
    let (name, english) = (cells.next()?, cells.next()?);
    let (stack_size, food_points) = (cells.next()?.parse().ok()?, cells.next()?.parse().ok()?);
    let key = cells.next()?;
    let legacy = cells.next().and_then(|registry_name| {
        let number = cells.next()?.parse().ok()?;
        Some(Legacy { registry_name, number, damage: cells.next().and_then(|it| it.parse().ok()) })
    });
    Some(Item { id, name, english, stack_size: Some(stack_size), food_points, key, legacy })
}

#[cfg(test)]
mod tests {
    use valence_protocol::ItemKind;

    use super::*;
    use crate::gamedata::{GameData, protocols};

    #[test]
    fn every_item_of_1_20_1_agrees_with_valence() {
        let items = GameData::of(763).items();
        for kind in ItemKind::ALL.into_iter().filter(|kind| *kind != ItemKind::Air) {
            let item = items.get(ItemId(kind.to_raw().into())).unwrap();
            let food = kind.food_component().map_or(0, |food| food.hunger.into());
            let expected = (kind.to_str(), Some(u32::from(kind.max_stack())), food);
            assert_eq!((item.name, item.stack_size, item.food_points), expected);
            let own_key = Some(kind.translation_key()).filter(|key| key.ends_with(item.name));
            assert_eq!(item.translation_key().as_deref(), own_key);
        }
    }

    #[test]
    fn bread_feeds_and_today_s_names_are_found_in_every_release() {
        for protocol in protocols() {
            let items = GameData::of(protocol).items();
            assert_eq!(items.named("minecraft:bread").unwrap().food_points, 5, "{protocol}");
            assert_eq!(items.get(ItemId(0)).unwrap().name, "air");
            assert_eq!(items.by_name.len(), items.items.len(), "{protocol}");
            for name in ["oak_planks", "oak_sign", "red_dye", "white_bed", "short_grass"] {
                assert!(items.named(name).is_some(), "{protocol} {name}");
            }
        }
    }

    #[test]
    fn a_damage_value_chooses_the_kind_or_is_wear() {
        let items = GameData::of(47).items();
        let read = |number, damage| {
            let (id, left) = items.numbered(number, damage);
            (items.get(id).map(|item| (item.name, item.translation_key().unwrap())), left)
        };
        assert_eq!(read(5, 2), (Some(("birch_planks", "tile.wood.birch.name".into())), 0));
        assert_eq!(read(263, 1), (Some(("charcoal", "item.charcoal.name".into())), 0));
        assert_eq!(read(257, 80), (Some(("iron_pickaxe", "item.pickaxeIron.name".into())), 80));
        assert_eq!([read(5, 9), read(442, 0)], [(None, 9), (None, 0)]);
    }
}
