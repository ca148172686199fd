use std::collections::HashMap;

/// An item's number in one release. A mod's item has a number and no `Item`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ItemId(pub u32);

#[derive(Debug, PartialEq)]
pub struct Item {
    pub id: ItemId,
    /// Without its namespace.
    pub name: &'static str,
    pub english: &'static str,
    pub stack_size: u32,
    /// Zero for what cannot be eaten.
    pub food_points: u32,
    key_prefix: Option<&'static str>,
}

impl Item {
    /// Smithing templates had no key of their own at first.
    pub fn translation_key(&self) -> Option<String> {
        Some(format!("{}.minecraft.{}", self.key_prefix?, self.name))
    }
}

#[derive(Debug, Default)]
pub struct Items {
    /// In id order.
    items: Vec<Item>,
    by_name: HashMap<&'static str, ItemId>,
}

impl Items {
    pub fn get(&self, id: ItemId) -> Option<&Item> {
        self.items.binary_search_by_key(&id, |item| item.id).ok().map(|index| &self.items[index])
    }

    /// By its name in the game's registry, with or without `minecraft:`.
    pub fn named(&self, name: &str) -> Option<&Item> {
        self.get(*self.by_name.get(name.strip_prefix("minecraft:").unwrap_or(name))?)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Item> {
        self.items.iter()
    }

    pub(super) fn load(protocol: i32) -> Self {
        let mut rows = include_str!("../../data/items.tsv").lines();
        let header = rows.next().unwrap_or_default();
        let Some(column) = header.split('\t').position(|cell| cell.parse() == Ok(protocol)) else {
            return Self::default();
        };
        let mut items: Vec<Item> = rows.filter_map(|row| parse_row(row, column)).collect();
        items.sort_by_key(|item| item.id);
        Self { by_name: items.iter().map(|item| (item.name, item.id)).collect(), items }
    }
}

/// A cell is the id, the stack size, the food points, and the translation key's first letter.
fn parse_row(row: &'static str, column: usize) -> Option<Item> {
    let mut cells = row.split('\t');
    let (name, english) = (cells.next()?, cells.next()?);
    let mut fields = cells.nth(column - 2)?.split(',');
    let mut number = || fields.next()?.parse().ok();
    let (id, stack_size, food_points) = (ItemId(number()?), number()?, number()?);
    let letter = fields.next()?;
    let key_prefix = ["block", "item"].into_iter().find(|prefix| prefix.starts_with(letter));
    Some(Item { id, name, english, stack_size, food_points, key_prefix })
}

#[cfg(test)]
mod tests {
    use valence_protocol::ItemKind;

    use super::*;
    use crate::gamedata::GameData;

    #[test]
    fn every_item_of_1_20_1_agrees_with_valence() {
        let items = GameData::of(763).items();
        for kind in ItemKind::ALL.into_iter().filter(|kind| *kind != ItemKind::Air) {
            let item = items.get(ItemId(kind.to_raw().into())).unwrap();
            let food = kind.food_component().map_or(0, |food| food.hunger.into());
            let expected = (kind.to_str(), u32::from(kind.max_stack()), food);
            assert_eq!((item.name, item.stack_size, item.food_points), expected);
            let own_key = Some(kind.translation_key()).filter(|key| key.ends_with(item.name));
            assert_eq!(item.translation_key().as_deref(), own_key);
        }
    }

    #[test]
    fn bread_feeds_in_every_release() {
        for protocol in 763..=775 {
            let bread = GameData::of(protocol).items().named("minecraft:bread").unwrap();
            assert_eq!(bread.food_points, 5, "{protocol}");
        }
    }
}
