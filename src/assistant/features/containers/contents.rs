//! What was in a container.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::assistant::goods::Goods;
use crate::game::inventory::{Container as Holder, DetailedStack};
use crate::gamedata::Items;

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Contents {
    /// Counts by registry name, of stacks with no enchantment or potion.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    plain: BTreeMap<String, u32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    special: Vec<Goods>,
    /// What is inside the shulker boxes and bundles among them.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    packed: BTreeMap<String, u32>,
    /// A slot was unknown, so there may have been more.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_partial: bool,
}

impl Contents {
    pub fn add(&mut self, stack: DetailedStack<'_>, items: &Items) {
        match Goods::of(stack, items) {
            Some(goods) if goods.is_plain() => add(&mut self.plain, goods.item, goods.count),
            Some(goods) => goods.add_to(&mut self.special),
            None => {}
        }
        if items.get(stack.stack.item).and_then(Holder::of).is_some() {
            self.is_partial |= stack.details.is_none();
            let inside = stack.details.into_iter().flat_map(|details| details.contents.iter());
            for (item, count) in inside.filter_map(|(id, count)| Some((items.get(id)?, count))) {
                add(&mut self.packed, item.name.into(), count);
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.plain.is_empty() && self.special.is_empty()
    }

    /// Each with whether it is inside a box or a bundle.
    pub fn into_goods(self) -> impl Iterator<Item = (Goods, bool)> {
        let goods = |(item, count)| Goods::plain(item, count);
        let loose = self.plain.into_iter().map(goods).chain(self.special);
        loose.map(|it| (it, false)).chain(self.packed.into_iter().map(move |it| (goods(it), true)))
    }
}

fn add(counts: &mut BTreeMap<String, u32>, item: String, count: u32) {
    let total = counts.entry(item).or_default();
    *total = total.saturating_add(count);
}
